"""The command that tunes the shipped libraries, on a simulated device."""

from dataclasses import replace

import pytest

from tests.benchmarks import configs, libraries, tables
from tests.benchmarks.pieces import in_order
from tests.benchmarks.runs import tuning
from tests.benchmarks.work import Hardware, State
from tests.support.devices import CPU
from tuner.library.file import read_library


def small_run(size):
    listed = configs.problems("single", "NN", (size, 64, 64), (size + 1, 64, 64))
    config = configs.default_search(listed, "warm")
    config["BenchmarkProblems"][0][1]["ForkParameters"] = [{"CacheDepth": [64, 128]}]
    return tuning(f"small-{size}", "cpu", 10, config)


RUNS = small_run(100), small_run(200)


@pytest.fixture
def tune(simulated, monkeypatch, work):
    monkeypatch.setitem(libraries.LIBRARIES, "cpu", RUNS)
    simulated.info = replace(CPU, name="Made-up CPU", vector_bytes=64)

    def run(*pieces):
        for piece in pieces:
            work.begin(piece, Hardware.of(simulated.info))
            work.measure(piece)

    return run


@pytest.fixture
def write(work, checkout, capsys):
    """The status, what was printed, and whether the library was replaced."""
    path = checkout / "solutions/libraries/cpu.yaml"
    before = path.read_bytes()

    def run():
        words = "write", "cpu", "--work", str(work.folder), "--checkout", str(checkout)
        status = libraries.COMMAND.main(words)
        return status, "".join(capsys.readouterr()), path.read_bytes() != before

    return run


@pytest.mark.parametrize("name", libraries.LIBRARIES)
def test_the_runs_cover_what_is_shipped(repository, problems_of, name):
    (shipped,) = read_library(repository / f"solutions/libraries/{name}.yaml")
    planned = {problem for run in libraries.LIBRARIES[name] for problem in problems_of(run)}
    assert planned == {entry.problem for entry in shipped.entries}


def test_the_commands_share_the_workloads_runs_and_no_other_name():
    ours = {*in_order(run for runs in libraries.LIBRARIES.values() for run in runs)}
    theirs = {*in_order(piece for pieces in tables.TABLES.values() for piece in pieces)}
    assert {piece.after[0] for piece in tables.TABLES["workloads"]} <= ours
    assert len({piece.name for piece in ours | theirs}) == len(ours | theirs)


def test_a_library_is_replaced_only_once_an_interrupted_run_has_ended(
    tune, write, simulated, work, checkout, problems_of
):
    def time_us(parameters):
        if parameters.m == 201:
            raise KeyboardInterrupt
        return 1000.0

    simulated.time_us = time_us
    with pytest.raises(KeyboardInterrupt):
        tune(*RUNS)
    status, printed, is_replaced = write()
    assert (status, is_replaced, work.state(RUNS[1])) == (1, False, State.BEGUN)
    assert "cpu: left as it is, for want of tune-small-200 (begun)" in printed

    simulated.time_us = lambda parameters: 2000.0
    tune(RUNS[1])
    assert write()[0] == 0
    (library,) = read_library(checkout / "solutions/libraries/cpu.yaml")
    assert [entry.problem for entry in library.entries] == [p for r in RUNS for p in problems_of(r)]
    assert [entry.time_us for entry in library.entries] == [1000, 1000, 1000, 2000]
    assert "cores of Made-up CPU with 512-bit" in (checkout / "docs/library.md").read_text()


def test_an_unlike_device_does_not_replace_a_library(tune, write, simulated):
    simulated.info = replace(simulated.info, vector_bytes=32)
    tune(*RUNS)
    status, printed, is_replaced = write()
    assert (status, is_replaced) == (2, False)
    assert "would not serve" in printed


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("config.yaml", "- 101", "- 102", "no winner for s NN 102x64x64"),
        ("library.yaml", "source_hash: ", "source_hash: x", "the kernels have changed"),
    ],
)
def test_a_lost_or_outdated_winner_stops_it(tune, write, work, file, old, new, cause):
    tune(*RUNS)
    path = work.folder_of(RUNS[0]) / file
    path.write_text(path.read_text().replace(old, new))
    status, printed, is_replaced = write()
    assert (status, is_replaced) == (2, False)
    assert cause in printed
