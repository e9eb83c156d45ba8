"""`tune merge`."""

import shutil
from dataclasses import replace

import pandas as pd
import pytest

from tests.support.devices import CPU
from tests.support.libraries import blocked, entry, write_library
from tuner.families.custom import Custom
from tuner.families.custom_kernel import CustomKernel
from tuner.gemm.datatypes import SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.borrowing import general
from tuner.library.defaults import defaults
from tuner.library.file import read_library
from tuner.library.selection import Selector
from tuner.reporting.journal import Journal

NN = ProblemType(SINGLE)
SMALL, LARGE = Problem.of(NN, 8, 8, 8), Problem.of(NN, 64, 64, 64)
ONE, TWO = blocked(NN, CPU, 8), blocked(NN, CPU, 16)


@pytest.fixture
def merged(command, tmp_path):
    def merge(*runs):
        """Each is a folder, or the arguments of `write_library`."""
        folders = [
            write_library(tmp_path / f"run{i}", *run) if isinstance(run, tuple) else run
            for i, run in enumerate(runs)
        ]
        ended = command("merge", *folders, "-o", tmp_path / "out")
        assert ended.status == 0, ended.err
        return read_library(tmp_path / "out/library.yaml"), ended.out

    return merge


def test_the_faster_wins_and_the_conflict_is_told(merged):
    (library,), out = merged(
        (CPU, [entry(SMALL, ONE, 5.0), entry(LARGE, ONE, 50.0, count=7)]),
        (CPU, [entry(SMALL, ONE, 4.0), entry(LARGE, TWO, 40.0)]),
    )
    found = [(e.solution, e.time_us, e.count, e.rivals) for e in library.entries]
    assert found == [(ONE, 4, 1, ()), (TWO, 40, 7, ((ONE.name, 50),))]
    (conflict,) = [line for line in out.splitlines() if line.startswith("conflict")]
    assert f"64x64x64: kept {TWO.name}" in conflict and "(50.0 us)" in conflict


def test_devices_drivers_and_cache_states_stay_apart(merged, command, tmp_path):
    runs = [(CPU, "warm"), (replace(CPU, name="B"), "warm"), (replace(CPU, driver="2"), "warm")]
    libraries, out = merged(*((d, [entry(SMALL, ONE)], c) for d, c in [*runs, (CPU, "cold")]))
    assert [len(each.entries) for each in libraries] == [1] * 4
    assert out.count("conflict: CPU: times under") == out.count("conflict") == 1
    assert list(pd.read_csv(tmp_path / "out/winners.csv").device) == ["CPU", "B", "CPU", "CPU"]
    assert command("show", tmp_path / "out").out.count("Winners on") == 4


@pytest.mark.parametrize(
    ("change", "words"),
    [({"vector_bytes": 64}, "64-byte vectors"), ({"compute_units": 1}, "1 compute unit")],
)
def test_other_chips_of_one_name_stay_apart(merged, change, words):
    runs = (CPU, [entry(SMALL, ONE)]), (replace(CPU, **change), [entry(SMALL, TWO, 1.0)])
    libraries, out = merged(*runs)
    assert [e.solution for each in libraries for e in each.entries] == [ONE, TWO]
    assert f"on CPU with {words}," in out


def test_a_time_on_zeros_does_not_beat_one_on_random_data(merged):
    zeros = CPU, [entry(SMALL, TWO, 1.0)], "warm", (("a", "zero"),)
    libraries, out = merged((CPU, [entry(SMALL, ONE)]), zeros)
    assert [each.fills for each in libraries] == [(), (("a", "zero"),)] and "A zero" in out


def test_near_identical_problems_stay_apart(merged):
    biased = replace(NN, bias="row")
    entries = [entry(SMALL, ONE), entry(replace(SMALL, type=biased), blocked(biased, CPU))]
    (library,), out = merged((CPU, entries), (CPU, [entry(replace(SMALL, beta=1.0), TWO)]))
    assert len(library.entries) == 3 and "conflict" not in out


def test_a_time_for_source_that_has_changed_loses(merged):
    old = replace(entry(SMALL, ONE, 1.0), source_hash="old")
    (library,), out = merged((CPU, [old, replace(old, problem=LARGE)]), (CPU, [entry(SMALL, ONE)]))
    assert [e.source_hash for e in library.entries] == [ONE.program().digest, "old"]
    assert "whose source has changed" in out


def test_two_kernels_of_one_name_both_survive(merged):
    def run(problem, source):
        kernel = CustomKernel("gemm", source, ("D",), ("M",))
        return CPU, [entry(problem, Custom("gemm", kernel, ()).solution(NN, {}, CPU))]

    (library,), out = merged(run(SMALL, "// one"), run(LARGE, "// two"))
    assert [e.solution.program().source[-3:] for e in library.entries] == ["one", "two"]
    assert "now gemm_2" in out


def test_real_runs_keep_their_readings_and_a_winner_proved_wrong_is_dropped(
    merged, repository, tmp_path
):
    first, second = repository / "tests/fixtures/version_1", tmp_path / "later"
    shutil.copytree(first, second)
    (before,) = read_library(first / "library.yaml")
    journal = Journal(second / "trials.csv")
    spoilt = next(t for t in journal.read() if t.solution == before.entries[0].solution.name)
    journal.rewrite()
    journal.append(replace(spoilt, status="wrong"))
    (library,), out = merged(first, second)
    left = [e.problem for e in before.entries if e.solution.name != spoilt.solution]
    assert left and [e.problem for e in library.entries] == left
    assert f"wrong or crashed in {second}" in out
    assert pd.read_csv(tmp_path / "out/winners.csv").power_w.notna().all()
    assert all(e.rivals for e in library.entries)


@pytest.mark.parametrize("status", ["wrong", "crashed", "timeout"])
def test_a_loser_that_failed_in_any_form_of_its_type_no_longer_competes(
    merged, repository, tmp_path, status
):
    shutil.copytree(repository / "tests/fixtures/version_1", failing := tmp_path / "failing")
    (before,) = read_library(failing / "library.yaml")
    journal, of = Journal(failing / "trials.csv"), before.entries[0].problem.type
    other, device = replace(of, use_beta=not of.use_beta), before.device
    winner, bad, good = (x.kernel_name for x in defaults(general(of), device)[:3])
    trial = journal.read()[0]
    journal.rewrite()
    journal.append(replace(trial, solution=of.name + bad, status=status))
    first = replace(defaults(general(of), device)[0], problem_type=other)
    won = entry(Problem.of(other, 8, 8, 8), first, is_open=True)
    (library,), _ = merged(failing, (device, [won], before.timing.cache))
    assert library.failed == {bad}
    offered = {x.solution.kernel_name for x in Selector([library], device).candidates(won.problem)}
    assert {winner, bad, good} - offered == {bad}


def test_no_results_are_lost(command, tmp_path):
    a, b = (
        write_library(tmp_path / x, CPU, [entry(SMALL, s)]) for x, s in [("a", ONE), ("b", TWO)]
    )
    before = (b / "library.yaml").read_bytes()
    for words, message in [
        ((a, b, "-o", b, "--fresh"), "is one of those"),
        ((a, b / "library.yaml", "-o", b, "--fresh"), "is one of those"),
        ((a, "-o", b), "holds results"),
        ((a, tmp_path / "none", "-o", b, "--fresh"), "holds no library.yaml"),
    ]:
        ended = command("merge", *words)
        assert ended.status == 2 and message in ended.err
    assert (b / "library.yaml").read_bytes() == before
    assert command("merge", a, "-o", b, "--fresh").status == 0
