"""What a later run reuses, and what it refuses to."""

import json
import shutil
from dataclasses import replace

import pandas as pd
import pytest

import tuner
from tuner.device.program import Program
from tuner.engine import tuning
from tuner.families.stored import restore_solution
from tuner.families.tiled import Tiled
from tuner.library.file import read_library
from tuner.reporting.folder import claim
from tuner.targets.stored import restore_device

FORKS = {"X": [1, 2, 3]}
A, B, C = (8, 8, 8), (9, 9, 9), (10, 10, 10)


@pytest.fixture(autouse=True)
def times(simulated):
    simulated.time_us = lambda p: 1000.0 + 10 * p.X


@pytest.mark.parametrize("budget_s", [None, 60])
def test_adding_a_size_and_reordering_the_rest_runs_only_that_size(simulated, budget_s):
    before = len(simulated.tune(FORKS, [A, B]).trials)
    result = simulated.tune(FORKS, [B, C, A], budget_s=budget_s)
    assert set(result.trials.m[before:]) == {10}
    assert list(result.winners.m) == [9, 10, 8]
    assert len(simulated.tune(FORKS, [A, B, C]).trials) == before * 3 // 2


def test_a_finished_guided_search_is_not_begun_again(simulated):
    forks = {"X": range(200), "Y": range(200)}
    first = simulated.tune(forks).trials
    assert 100 < len(first) < 500
    assert simulated.tune(forks).trials.equals(first)


def test_another_type_is_timed_afresh_with_a_notice(simulated, notices):
    simulated.tune(FORKS, [A])
    result = simulated.tune(FORKS, [A], {"ProblemType": {"DataType": "d"}}, observer=notices)
    assert list(result.trials.problem_type.value_counts()) == [7, 7]
    assert list(result.winners["count"]) == [1, 0]
    assert any("never reused for another type" in notice for notice in notices)


def test_changed_conditions_are_refused_by_name_and_nothing_is_lost(simulated):
    simulated.watts = lambda p: 100
    folder = simulated.tune(FORKS).folder
    before = {path: path.read_bytes() for path in folder.iterdir()}

    def refused(message, forks=FORKS, keys=None):
        with pytest.raises(tuner.InputError, match=f"{message}.*--fresh"):
            simulated.tune(forks, keys=keys)
        assert {path: path.read_bytes() for path in folder.iterdir()} == before

    refused("warmups was automatic and is now 7", keys={"GlobalParameters": {"NumWarmups": 7}})
    refused("cache was cold and is now warm", keys={"Cache": "warm"})
    refused("objective was time and is now energy", keys={"Objective": "energy"})
    refused("the kernel k has changed in its source", forks=FORKS | {"Y": [1]})
    info = simulated.info
    changes = {"vector_bytes": 64, "compute_units": 999, "driver": "new", "name": "new"}
    for key, new in changes.items():
        simulated.info = replace(info, **{key: new})
        refused(f"{key} was {getattr(info, key)} and is now {new}")

    (folder / "Cij_Aik_Bjk_SB_00_my_notes.csv").write_text("mine")
    assert set(simulated.tune(FORKS, [B], fresh=True).trials.m) == {9}
    assert (folder / "Cij_Aik_Bjk_SB_00_my_notes.csv").read_text() == "mine"


def test_a_changed_template_is_refused(simulated, monkeypatch):
    simulated.time_us = lambda p: 1000.0
    simulated.tune({"DepthU": [8]}, keys={"CustomKernel": None})
    program = Tiled.program
    monkeypatch.setattr(Tiled, "program", lambda *a: replace(program(*a), options=("-w",)))
    with pytest.raises(tuner.InputError, match="source of the tiled kernels has changed"):
        simulated.tune({"DepthU": [16]}, keys={"CustomKernel": None})


def test_an_unknown_format_and_a_folder_in_use_are_refused(simulated):
    result = simulated.tune(FORKS)
    with claim(result.folder, False), pytest.raises(tuner.InputError, match="another run"):
        simulated.tune(FORKS, fresh=True)
    (result.folder / "run.json").write_text(json.dumps(result.record | {"format_version": 99}))
    with pytest.raises(tuner.InputError, match="version 99"):
        simulated.tune(FORKS)


def test_a_folder_is_refused_before_any_wait_for_workers(simulated, monkeypatch):
    folder = simulated.tune(FORKS).folder
    monkeypatch.setattr(tuning, "select_devices", lambda *_: pytest.fail("it looked for devices"))
    with claim(folder, False), pytest.raises(tuner.InputError, match="another run"):
        simulated.tune(FORKS, fresh=True)
    (folder / "run.json").write_text("{")
    with pytest.raises(tuner.InputError, match="damaged"):
        simulated.tune(FORKS)
    (folder / "run.json").unlink()
    with pytest.raises(tuner.InputError, match=r"trials\.csv but no run\.json"):
        simulated.tune(FORKS)


def test_fresh_removes_nothing_until_there_is_a_device(simulated):
    result = simulated.tune(FORKS)
    before = result.trials
    with pytest.raises(tuner.InputError, match="no such card"):
        simulated.tune(FORKS, fresh=True, device="no such card")
    assert result.trials.equals(before)


def test_an_earlier_winner_is_timed_again_beside_new_rivals(simulated, notices):
    simulated.tune({"X": [0]})
    simulated.time_us = lambda p: 1500.0 + 300 * p.X  # the machine has become slower
    result = simulated.tune({"X": [1, 2]}, observer=notices, seed=3)
    winner = result.winners.iloc[0]
    assert (winner.parameters, winner.time_us) == ('{"X": 0}', 1500)
    assert "from an earlier config" in notices[-1]
    assert pd.read_csv(result.folder / "Cij_Aik_Bjk_SB_00.csv").WinnerTimeUS.item() == 1800

    simulated.time_us = lambda p: 2000.0 + 300 * p.X  # slower again, with a better kernel
    winner = simulated.tune({"X": [-1]}).winners.iloc[0]
    assert (winner.parameters, winner.time_us) == ('{"X": -1}', 1700)


def test_another_metric_chooses_again_from_the_same_trials(simulated):
    kernel = {"Source": "kernel.cl", "Name": "k", "Arguments": "D", "GlobalSize": "X"}
    simulated.time_us = lambda p: 1000.0 - p.X
    keys = {"CustomKernel": kernel}
    assert simulated.tune(FORKS, keys=keys).winners.time_us.item() == 997
    keys["GlobalParameters"] = {"PerformanceMetric": "CUEfficiency"}
    result = simulated.tune(FORKS, keys=keys)
    assert result.winners.time_us.item() == 999
    assert sum(result.trials.stage == "search") == 3


@pytest.mark.parametrize("version", [1, 2])
def test_results_of_an_earlier_format_open_whole_and_can_be_added_to(
    version, simulated, repository, tmp_path, command, write_config
):
    folder = shutil.copytree(repository / f"tests/fixtures/version_{version}", tmp_path / "old")
    record = json.loads((folder / "run.json").read_text())
    winners, trials = (pd.read_csv(folder / f"{name}.csv") for name in ("winners", "trials"))
    assert record["format_version"] == version
    assert f"{winners.gflops.max():,.1f}" in command("show", folder).out
    (library,) = read_library(folder / "library.yaml")
    assert [entry.time_us for entry in library.entries] == list(winners.time_us)

    simulated.info, simulated.time_us = restore_device(record["device"]), lambda p: 1000.0
    record["config"]["ProblemSizes"].append({"Exact": list(A)})
    config = write_config(json.dumps(record["config"]))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(tuner.InputError, match="source of the tiled kernels has changed"):
        tuner.tune(config, folder)
    assert {path: path.read_bytes() for path in before} == before

    # As if the kernels had not changed, which leaves only the format to be upgraded.
    journal = (folder / "trials.csv").read_text()
    for old, parameters in set(zip(trials.source_hash, trials.parameters, strict=True)):
        of = library.entries[0].problem.type
        today = restore_solution(of, "tiled", "", json.loads(parameters), {}, simulated.info)
        journal = journal.replace(old, today.program().digest)
    (folder / "trials.csv").write_text(journal)
    trials = pd.read_csv(folder / "trials.csv")
    result = tuner.tune(config, folder)
    assert result.trials[list(trials)][: len(trials)].equals(trials)
    assert result.winners[list(winners)][:-1].astype(winners.dtypes).equals(winners)
    assert set(result.trials.m[len(trials) :]) == {8}
    assert set(result.trials.cache) == {"warm" if version == 1 else "cold"}
    assert result.trials.host.notna().sum() == len(result.trials) - len(trials)
    assert json.loads((folder / "run.json").read_text())["format_version"] == 4


def test_a_better_newcomer_wins_on_a_device_that_has_slowed(simulated):
    simulated.tune({"X": [0]})
    simulated.time_us = lambda p: 1400.0 - 100 * p.X
    assert simulated.tune({"X": [0, 1]}).winners.time_us.item() == 1300


def test_a_leader_left_by_an_interruption_is_not_forgotten_by_a_narrower_run(simulated):
    def time_us(p):
        if p.X == 3:
            raise KeyboardInterrupt
        return 500.0 if p.X == 2 else 1000.0

    simulated.time_us = time_us
    with pytest.raises(KeyboardInterrupt):
        simulated.tune({"X": range(4)})
    simulated.tune({"X": range(2)})
    assert simulated.tune({"X": range(3)}).winners.time_us.item() == 500


def test_editing_a_comment_in_a_kernel_does_not_end_a_run(simulated, monkeypatch, write_config):
    config = write_config("""
        ProblemType: {DataType: s}
        ProblemSizes: [Exact: [8, 8, 8]]
        ForkParameters: [DepthU: [8, 16]]
    """)
    simulated.time_us = lambda p: 1000.0
    before, program = tuner.tune(config, simulated.folder / "tiled").trials, Tiled.program

    def commented(*arguments):
        source = program(*arguments).source.replace("// Store.", "/* Now\n store. */ // At last.")
        return Program(f"// New.\n{source}")

    monkeypatch.setattr(Tiled, "program", commented)
    assert tuner.tune(config, simulated.folder / "tiled").trials.equals(before)


def test_nor_does_editing_one_in_a_users_kernel(simulated):
    before = simulated.tune(FORKS).trials
    (simulated.folder / "kernel.cl").write_text(f"// Mine.\n{' '.join(FORKS)}  /* too */")
    assert tuner.tune(simulated.folder / "simulated.yaml", simulated.folder / "out").trials.equals(
        before
    )


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ('f("//a");', 'f("//b");'),
        ("x = '\"'; y = 1; // \"", "x = '\"'; y = 2; // \""),
        ("#define A 1\nx;", "#define A 1 x;"),
        ("#define F/**/(x)", "#define F(x)"),
        ("// a \\\nx;", "// a\nx;"),
        ('f("a  b");', 'f("a b");'),
    ],
)
def test_what_only_looks_like_a_comment_or_a_gap_changes_the_hash(one, other):
    assert Program(one).digest != Program(other).digest
