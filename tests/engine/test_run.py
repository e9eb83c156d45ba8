"""The course of a run: what is on disk when, repeats, budgets and resuming."""

import json
import time
from types import SimpleNamespace

import pandas as pd
import pytest

import tuner
from tests.support import planted as plant
from tests.support.planted import config
from tuner.device.runtime import Runtime
from tuner.engine import builds
from tuner.engine.observer import Observer
from tuner.engine.worker import Worker
from tuner.reporting.folder import claim
from tuner.search.strategy import Budget

pytestmark = pytest.mark.usefixtures("planted")

KERNELS = ["sound", "sound_and_quick"]
STACK = "Cij_Aik_Bkj_SB_00.csv"


@pytest.fixture
def run(write_config, tmp_path):
    def tune(*sizes, kernels=KERNELS, extra="", **options):
        path = write_config(config(kernels, *sizes, extra=extra))
        return tuner.tune(path, tmp_path / "out", device="cpu", **options)

    return tune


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
    assert list(seen.trials.m) == [8, 8, 8, 9]
    assert "partial" in command("show", tmp_path / "out").out

    result = run((8, 8, 8), (9, 9, 9))
    assert list(result.trials.m) == [8, 8, 8, 9, 9, 9]
    assert list(pd.read_csv(result.folder / STACK).SizeI) == [8, 9]
    assert "partial" not in command("show", tmp_path / "out").out


def test_another_size_runs_alone_and_the_old_winner_stays(run):
    run((8, 8, 8))
    result = run((9, 9, 9))
    assert list(result.trials.m) == [8, 8, 8, 9, 9, 9]
    assert list(result.winners.m) == [9, 8]


def test_changed_conditions_are_never_mixed_with_old_timings(run, monkeypatch):
    folder = run((8, 8, 8)).folder
    before = (folder / "trials.csv").read_text()
    with pytest.raises(tuner.InputError, match="timing method has changed"):
        run((8, 8, 8), extra="GlobalParameters: {NumWarmups: 7}")
    monkeypatch.setattr(plant, "SOURCE", plant.SOURCE + "\n")
    with pytest.raises(tuner.InputError, match="source of the planted kernels has changed"):
        run((8, 8, 8), kernels=["sound_but_slower"])
    record = json.loads((folder / "run.json").read_text())
    record["device"]["driver"] = "0.1"
    (folder / "run.json").write_text(json.dumps(record))
    with pytest.raises(tuner.InputError, match=r"driver was 0\.1"):
        run((8, 8, 8))
    (folder / "run.json").write_text(json.dumps(record | {"format_version": 99}))
    with pytest.raises(tuner.InputError, match="version 99"):
        run((8, 8, 8))
    assert (folder / "trials.csv").read_text() == before

    (folder / "Cij_Aik_Bkj_SB_00_my_notes.csv").write_text("mine")
    assert list(run((9, 9, 9), fresh=True).trials.m) == [9, 9, 9]
    assert (folder / "Cij_Aik_Bkj_SB_00_my_notes.csv").read_text() == "mine"


def test_files_are_true_at_every_moment_in_case_the_run_is_killed(run, tmp_path):
    seen = []

    class Watcher(Observer):
        def progress(self, progress):
            complete = json.loads((tmp_path / "out/run.json").read_text())["complete"]
            library = (tmp_path / "out/library.yaml").read_text()
            seen.append((progress.done, complete, first.winners.solution[0] in library))

    kernels = ["wrong_when_large", "sound"]
    first = run((40, 40, 40), kernels=kernels)
    first = SimpleNamespace(winners=first.winners)
    run((40, 40, 40), (200, 8, 8), kernels=kernels, observer=Watcher())
    assert seen == [(0, False, True), (1, False, False), (2, False, False)]


def test_timeouts_are_tried_again_only_under_a_longer_limit(run):
    assert run((8, 8, 8), timeout_s=1e-4).unsolved == 1
    assert list(run((8, 8, 8), timeout_s=1e-4).trials.status) == ["timeout"] * 2
    assert run((8, 8, 8)).unsolved == 0
    assert run((8, 8, 8), timeout_s=1e-4).unsolved == 0
    more = [run((8, 8, 8), kernels=["sound_but_slower"], timeout_s=1e-4).trials for _ in range(2)]
    assert len(more[0]) == len(more[1])


def test_a_faster_winner_from_an_earlier_config_is_kept_with_a_notice(run):
    notices, observer = [], Observer()
    observer.notice = notices.append
    run((32, 32, 8), kernels=["sound_and_quick"])
    result = run((32, 32, 8), kernels=["sound_but_slower"], observer=observer, seed=3)
    assert plant.names(result.winners.solution) == ["sound_and_quick"]
    assert "from an earlier config" in notices[-1]
    assert list(result.trials.seed) == [0, 0, 3, 3]


def test_time_left_over_goes_back_to_a_problem_that_was_cut_short(run, monkeypatch):
    shares = iter([0.0])  # the first turn ends at once; the others have all the time left

    def start_turn(budget):
        budget._turn_end = next(shares, budget._end)

    monkeypatch.setattr(Budget, "start_turn", start_turn)
    result = run((8, 8, 8), (9, 9, 9), budget_s=600)
    assert list(result.trials.query("stage == 'search'").m) == [8, 9, 9, 8]
    assert result.record["untried"] == 0


def test_a_folder_in_use_is_refused(run, tmp_path):
    with claim(tmp_path / "out", False), pytest.raises(tuner.InputError, match="another run"):
        run((8, 8, 8), fresh=True)


@pytest.mark.parametrize(("merge", "numbers"), [(True, [0, 1]), (False, [0, 1, 0, 1])])
def test_repeats_follow_tensiles_loop_order_and_build_once(run, merge, numbers):
    settings = f"NumBenchmarks: 2, SyncsPerBenchmark: 4, CSVMergeSameProblemID: {merge}"
    result = run((8, 8, 8), (9, 9, 9), extra=f"GlobalParameters: {{{settings}}}")
    searched = result.trials.query("stage == 'search'")
    assert list(searched.m) == [8, 8, 9, 9] * 2
    assert set(searched.samples) == {4}
    assert list(pd.read_csv(result.folder / STACK).GFlops) == numbers
    assert list(result.winners.time_us) == list(searched.groupby("m").time_us.min())
    steps = {row["name"]: row["count"] for row in result.record["phases"]["steps"]["rows"]}
    assert steps["generate"] == steps["build"] == 2


def test_even_the_shortest_budget_gives_each_problem_a_valid_winner(run):
    kernels = ["writes_a_nan", "drops_k_remainder", *KERNELS]
    extra = "Search: {Strategy: exhaustive}"
    result = run((8, 8, 8), (16, 16, 16), kernels=kernels, extra=extra, budget_s=0.001)
    assert plant.names(result.winners.solution) == ["sound", "sound"]
    assert result.record["untried"] == 2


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
    monkeypatch.setattr(builds, "builder_count", lambda device: 2)
    monkeypatch.setattr(Runtime, "compile", None)  # the parent builds and launches nothing
    run((8, 8, 8), kernels=[*KERNELS, "sound_but_slower", "drops_k_remainder", "wrong_when_large"])
    assert len(spans["build"]) == len(spans["measure"]) == 5
    for start, end in spans["build"]:
        assert all(
            end <= other_start or other_end <= start for other_start, other_end in spans["measure"]
        )
