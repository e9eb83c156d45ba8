"""What release 0.2 stored, and programs that were written against it."""

import json
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pandas as pd
import pytest

import tuner
from tuner.errors import InputError
from tuner.families import stored
from tuner.families.stored import _AS_IN_RELEASE_0_2
from tuner.library.file import has_changed, read_library
from tuner.library.runs import read_trials
from tuner.library.selection import Selector
from tuner.targets.stored import restore_device

FIXTURES = Path(__file__).parents[1] / "fixtures"

# Of the solutions in release_0_2/library.yaml, when they compiled as they did in that release.
DIGESTS = {
    "skinny": "5ea0a1d2e4e8684dd2a89123",
    "tiled": "3999a7",
    "wgmma": "ef2612",
    "mma": "f73286",
    "blocked": "345f70",
}


@pytest.fixture
def release(tmp_path, cpu):
    """Its results get this CPU's vector width, because no release uses winners of another."""
    copy = shutil.copytree(FIXTURES / "release_0_2", tmp_path / "release")
    library, width = copy / "results/library.yaml", f"vector_bytes: {cpu.info.vector_bytes}"
    library.write_text(library.read_text().replace("vector_bytes: 64", width))
    return copy


def test_its_winners_are_selected_and_not_taken_for_changed():
    for library in read_library(FIXTURES / "release_0_2/library.yaml"):
        selector = Selector([library], library.device)
        for entry in library.entries:
            choice = next(selector.candidates(entry.problem))
            assert (choice.solution, choice.kind) == (entry.solution, "exact")
            assert has_changed([entry]) == (entry.solution.family.name not in _AS_IN_RELEASE_0_2)


def test_its_hashes_are_honoured_only_for_kernels_that_have_not_changed():
    digests = defaultdict(str)
    for library in read_library(FIXTURES / "release_0_2/library.yaml"):
        for entry in library.entries:
            digests[entry.solution.family.name] += entry.solution.program().digest[:6]
    changed = {name for name in digests if digests[name] != DIGESTS[name]}
    assert not changed & _AS_IN_RELEASE_0_2, "take these out of _AS_IN_RELEASE_0_2"


@pytest.mark.parametrize("version", [1, 2])
def test_the_hashes_of_earlier_releases_are_not(version):
    (library,) = read_library(FIXTURES / f"version_{version}/library.yaml")
    assert all(has_changed([entry]) for entry in library.entries)


def test_its_gpu_run_resumes_with_nothing_lost_or_repeated_only_if_its_kernels_are_the_same(
    simulated, tmp_path, write_config, monkeypatch
):
    folder = shutil.copytree(FIXTURES / "version_3", tmp_path / "old")
    record = json.loads((folder / "run.json").read_text())
    winners, trials = (pd.read_csv(folder / f"{name}.csv") for name in ("winners", "trials"))
    simulated.info = restore_device(record["device"])
    record["config"]["ProblemSizes"].append({"Exact": [8, 8, 8]})
    config = write_config(json.dumps(record["config"]))
    with pytest.raises(InputError, match="the source of the tiled kernels has changed"):
        tuner.tune(config, folder)
    for kept in (FIXTURES / "version_3").iterdir():
        assert (folder / kept.name).read_bytes() == kept.read_bytes()
    monkeypatch.setattr(stored, "_AS_IN_RELEASE_0_2", {"tiled"})
    run = tuner.tune(config, folder)
    assert run.trials[list(trials)][: len(trials)].equals(trials)
    assert run.winners[list(winners)][:-1].astype(winners.dtypes).equals(winners)
    assert set(run.trials.m[len(trials) :]) == {8}
    assert run.record["device"].items() >= record["device"].items()
    assert not has_changed(read_library(folder / "library.yaml")[0].entries)


@pytest.mark.parametrize("version", [2, 3])
def test_rounds_are_numbered_in_a_journal_that_had_no_column_for_them(version):
    trials = read_trials(FIXTURES / f"version_{version}")
    assert {trial.round for trial in trials if trial.stage == "search"} == {None}
    finals = {(t.problem, t.round, t.solution) for t in trials if t.stage == "final"}
    confirmed = {(t.problem, t.round, t.solution) for t in trials if t.stage == "confirm"}
    assert confirmed and confirmed <= finals
    assert {number for _, number, _ in finals} == {1}


def test_its_folder_is_shown_and_reported(command, tmp_path):
    folder = shutil.copytree(FIXTURES / "version_3", tmp_path / "old")
    assert "has changed since the trial" in command("show", folder, "--trial", 0).out
    assert command("report", folder).status == 0
    assert "cuBLAS" in (folder / "report.html").read_text()


def test_its_winners_validate(command, release):
    ended = command("validate", release / "results", "--device", "cpu")
    assert ended.status == 0 and "source has changed" not in ended.err


def test_a_python_program_still_runs(release):
    command = [sys.executable, release / "program.py", release]
    quiet = os.environ | {"PYTHONWARNINGS": "ignore"}  # it was tuned on another CPU
    ended = subprocess.run(command, capture_output=True, text=True, env=quiet)
    assert ended.stdout == "finished\n", ended.stderr
