"""Looking at one trial, and running it alone."""

import json
import shutil

import pytest

import tuner
from tests.support import planted

KERNELS = [planted.NAMES[0], "skips_last_row", "does_not_compile"]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")
    planted.write(folder)
    (folder / "config.yaml").write_text(planted.config(KERNELS, (20, 10, 30)))
    found = tuner.tune(folder / "config.yaml", folder / "out", device="cpu", seed=7)
    (folder / "planted.cl").unlink()
    return found


def first(run, status):
    return run.trials.query("status == @status").index[0]


def test_failures_are_listed_under_the_ids_that_pandas_gives(command, run):
    lines = command("show", run.folder, "--failures").out.splitlines()[3:-1]
    listed = {line.split()[4]: int(line.split()[0]) for line in lines}
    assert listed == {status: first(run, status) for status in ("wrong", "build_failed")}


def test_a_failed_build_has_its_log_and_its_source(command, run):
    out = command("show", run.folder, "--trial", number := first(run, "build_failed")).out
    facts, rest = out.split("\nBuild log, from the run\n")
    log, source = rest.split("\nSource\n")
    assert "build_failed" in facts and f"KERNEL: {planted.NAMES.index(KERNELS[2])}\n" in facts
    assert "error" in log and "this is not C" in source
    assert command("show", run.folder, "--trial", number, "--source").out + "\n" == source


def test_a_wrong_kernel_fails_alone_as_it_did_in_the_run(command, run):
    reason = run.trials.reason[number := first(run, "wrong")]
    out = command("show", run.folder, "--trial", number).out
    assert reason in out and "gemm: global [10, 1], local [1, 1]" in out
    assert "Build log, of a build just now\n" in out
    ended = command(*out.split("rerun:")[1].splitlines()[0].split()[1:])
    assert ended.status == 1 and reason in ended.out and "seed 7" in ended.err


def test_a_trial_that_passed_runs_alone_too(command, run):
    ended = command("validate", run.folder, "--trial", first(run, "ok"))
    assert ended.status == 0 and run.winners.solution[0].split("_", 4)[4] in ended.out


def test_an_old_trial_says_that_its_source_has_changed(command, repository):
    ended = command("show", repository / "tests/fixtures/version_1", "--trial", 0)
    assert ended.status == 0 and "reqd_work_group_size" in ended.out
    assert "Source, which has changed since the trial" in ended.out


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--trial", 999], "Its IDs are from 0 to "),
        (["--trial", -1], "Its IDs are from 0 to "),
        (["--source"], "--trial ID"),
        (["--trial", 0, "--failures"], "--failures alone"),
    ],
)
def test_bad_usage(command, run, words, complaint):
    ended = command("show", run.folder, *words)
    assert ended.status == 2 and complaint in ended.err


def test_a_kernel_that_run_json_has_lost_is_bad_input(command, run, tmp_path):
    folder = shutil.copytree(run.folder, tmp_path / "out")
    record = json.loads((folder / "run.json").read_text())
    (folder / "run.json").write_text(json.dumps(record | {"custom_kernels": {}}))
    ended = command("show", folder, "--trial", 0)
    assert ended.status == 2 and "cannot be rebuilt" in ended.err


def test_a_missing_journal_is_not_a_clean_one(command, repository, tmp_path):
    shutil.copy(repository / "results/reference/run.json", tmp_path)
    ended = command("show", tmp_path, "--failures")
    assert ended.status == 2 and "holds no trials.csv" in ended.err
