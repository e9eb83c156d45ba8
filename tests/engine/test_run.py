"""The course of a run: what is on disk when, repeats, and limits."""

import json
import time

import pandas as pd
import pytest

from tests.support.planted import names
from tuner.device.runtime import Runtime
from tuner.engine import builds
from tuner.engine.observer import Observer
from tuner.engine.worker import Worker

KERNELS = ["sound", "sound_and_quick"]
STACK = "Cij_Aik_Bkj_SB_00.csv"


@pytest.fixture
def run(run_planted):
    def tune(*sizes, kernels=KERNELS, **options):
        return run_planted(kernels, *sizes, **options)

    return tune


def searched(trials):
    return trials.query("stage == 'search'")


def test_rows_reach_the_disk_as_problems_end_and_an_interrupted_run_resumes(run, tmp_path, command):
    class Interrupter(Observer):
        def progress(self, progress):
            if progress.done == 3:
                self.stack = pd.read_csv(tmp_path / "out" / STACK)
                self.trials = pd.read_csv(tmp_path / "out/trials.csv")
                raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run((8, 8, 8), (9, 9, 9), observer=(seen := Interrupter()))
    assert list(seen.stack.SizeI) == [8]
    assert list(searched(seen.trials).m) == [8, 8, 9]
    assert "partial" in command("show", tmp_path / "out").out

    result = run((8, 8, 8), (9, 9, 9))
    assert list(searched(result.trials).m) == [8, 8, 9, 9]
    assert list(pd.read_csv(result.folder / STACK).SizeI) == [8, 9]
    assert "partial" not in command("show", tmp_path / "out").out


def test_files_are_true_at_every_moment_in_case_the_run_is_killed(run, tmp_path):
    seen = []

    class Watcher(Observer):
        def progress(self, progress):
            complete = json.loads((tmp_path / "out/run.json").read_text())["complete"]
            library = (tmp_path / "out/library.yaml").read_text()
            seen.append((progress.done, complete, first in library))

    kernels = ["wrong_when_large", "sound"]
    first = run((40, 40, 40), kernels=kernels).winners.solution[0]
    assert names([first]) == ["wrong_when_large"]
    run((40, 40, 40), (200, 8, 8), kernels=kernels, observer=Watcher())
    assert seen == [(0, False, True), (1, False, False), (2, False, False)]


def test_timeouts_are_tried_again_only_under_a_longer_limit(run):
    assert run((8, 8, 8), timeout_s=1e-4).unsolved == 1
    assert list(run((8, 8, 8), timeout_s=1e-4).trials.status) == ["timeout"] * 2
    assert run((8, 8, 8)).unsolved == 0
    assert run((8, 8, 8), timeout_s=1e-4).unsolved == 0
    more = [run((8, 8, 8), kernels=["sound_but_slower"], timeout_s=1e-4).trials for _ in range(2)]
    assert len(more[0]) == len(more[1])


@pytest.mark.parametrize(("merge", "numbers"), [(True, [0, 1]), (False, [0, 1, 0, 1])])
def test_repeats_follow_tensiles_loop_order_and_build_once(run, merge, numbers):
    settings = f"NumBenchmarks: 2, SyncsPerBenchmark: 4, CSVMergeSameProblemID: {merge}"
    result = run((8, 8, 8), (9, 9, 9), extra=f"GlobalParameters: {{{settings}}}")
    assert list(searched(result.trials).m) == [8, 8, 9, 9] * 2
    assert set(searched(result.trials).samples) == {4}
    assert list(pd.read_csv(result.folder / STACK).GFlops) == numbers
    finals = result.trials.query("stage == 'final'")
    assert list(result.winners.time_us) == list(finals.groupby("m").time_us.min())
    steps = {row["name"]: row["count"] for row in result.record["phases"]["steps"]["rows"]}
    assert steps["generate"] == steps["build"] == 2


def test_empty_and_oversized_problems_leave_the_others_alone(run):
    result = run((0, 8, 8), (200_000, 200_000, 8), (8, 8, 0))
    assert list(result.winners.validation) == ["empty", "skipped", "passed"]
    assert "160000032768 bytes" in result.winners.reason[1]
    assert result.unsolved == 1


def test_on_a_cpu_device_no_build_overlaps_timing(run, monkeypatch):
    spans = {"build": [], "measure": []}

    def record(kind, owner, name):
        original = getattr(owner, name)

        def recorded(*arguments):
            start = time.monotonic()
            result = original(*arguments)
            spans[kind].append((start, time.monotonic()))
            return result

        monkeypatch.setattr(owner, name, recorded)

    record("build", builds.BuildPool, "_build")
    record("measure", Worker, "measure")
    monkeypatch.setattr(builds, "builder_count", lambda *_: 2)
    monkeypatch.setattr(Runtime, "compile", None)  # the parent builds and launches nothing
    run((8, 8, 8), kernels=[*KERNELS, "sound_but_slower", "drops_k_remainder", "wrong_when_large"])
    assert len(spans["build"]) == 5 < len(spans["measure"])
    for start, end in spans["build"]:
        assert all(
            end <= other_start or other_end <= start for other_start, other_end in spans["measure"]
        )
