"""The coordinator and its runners, on simulated devices of one machine."""

import os
import pickle
import subprocess
import sys
import threading
import time
from dataclasses import replace

import pandas as pd
import pytest

import tuner
from tests.support.devices import GPU, HOPPER
from tuner.config.plan import load_plan
from tuner.engine.cluster.device_runner import DeviceRunner
from tuner.engine.cluster.locks import own
from tuner.engine.worker import DeviceLost, DoesNotFit
from tuner.search.enumerator import enumerate_solutions

SIZES = [(64 + i, 64, 64) for i in range(6)]
ROW = ["m", "solution", "stage", "repeat"]


@pytest.fixture
def three(simulated):
    simulated.others, simulated.trial_s = [{}, {}], 0.005
    simulated.time_us = lambda p: 1000.0 + 20 * abs(p.X - p.m % 4)
    return simulated


def best(run):
    return [int(name.rsplit("X", 1)[1]) for name in run.winners.solution]


def test_several_devices_give_what_one_gives(three):
    keys = {"GlobalParameters": {"NumBenchmarks": 2}}
    alone = three.tune({"X": range(5)}, SIZES, keys)
    trials, stack = alone.trials, (alone.folder / "Cij_Aik_Bjk_SB_00.csv").read_text()
    shared = three.tune({"X": range(5)}, SIZES, keys, device="all", fresh=True)
    assert best(shared) == [0, 1, 2, 3, 0, 1]
    assert sorted(shared.trials[ROW].values.tolist()) == sorted(trials[ROW].values.tolist())
    assert (shared.folder / "Cij_Aik_Bjk_SB_00.csv").read_text() == stack
    assert set(shared.trials.device_id) == {0, 1, 2}
    assert set(shared.trials.groupby("m").device_id.nunique()) == {1}
    assert shared.winners[["host", "device", "device_id"]].notna().all().all()
    assert len(three.tune({"X": range(5)}, SIZES, keys, device="0,1").trials) == len(trials)


def test_models_are_never_ranked_together(three, notices):
    three.others[1] = {"name": "Another", "compute_units": 2}
    with pytest.raises(tuner.InputError, match=r"(?s)Device 0 and 1 more.*Another.*Device 2"):
        three.tune({"X": [0]}, SIZES, device=["0,1", "2"])
    assert not (three.folder / "out").exists()
    run = three.tune({"X": range(3)}, SIZES, device="all", observer=notices)
    assert set(run.trials.device) == {GPU.name}
    assert any("Device 2 is left out" in notice for notice in notices)


def test_nor_are_other_chips_of_one_name(three):
    three.others[1] = {"vector_bytes": 64}
    with pytest.raises(tuner.InputError, match=r"(?s)4-byte vectors.*64-byte vectors.*Device 2"):
        three.tune({"X": [0]}, SIZES, device="0,1,2")
    assert set(three.tune({"X": [0]}, SIZES, device="all").trials.device_id) == {0, 1}


@pytest.mark.parametrize("calls", [3, 9], ids=["in the search", "in the final round"])
def test_a_lost_devices_problem_goes_to_another(three, notices, calls):
    time_us, made = three.time_us, []

    def failing(p):
        if p.device == 1 and len(made) == calls:
            raise DeviceLost("it fell off the bus")
        made.extend([p] * (p.device == 1))
        return time_us(p)

    three.time_us = failing
    run = three.tune({"X": range(5)}, SIZES, device="all", observer=notices)
    assert best(run) == [0, 1, 2, 3, 0, 1]
    assert not run.trials.duplicated(ROW).any()
    assert sum(run.trials.device_id == 1) == min(calls, 5)
    assert "Device 1 is out: it fell off the bus" in notices


def test_a_round_whose_winner_was_never_confirmed_is_run_again_as_another(three):
    def is_right(p):
        if p.device == 1:
            raise DeviceLost("gone")
        return True

    three.is_right = is_right
    run = three.tune({"X": range(5)}, SIZES, device="all")
    (m,) = set(run.trials.query("device_id == 1").m)
    rounds = run.trials[run.trials.m == m].dropna(subset="round")
    assert set(zip(rounds.device_id == 1, rounds["round"], rounds.stage, strict=True)) == {
        (True, 1, "final"),
        (False, 2, "final"),
        (False, 2, "confirm"),
    }
    assert run.unsolved == 0 and not run.trials.duplicated([*ROW, "round"]).any()


def test_with_every_device_lost_the_run_stops_and_can_go_on(three):
    def lost(p):
        raise DeviceLost("gone")

    time_us, three.time_us = three.time_us, lost
    with pytest.raises(tuner.DeviceError, match="No device is left"):
        three.tune({"X": range(5)}, SIZES, device="all")
    three.time_us = time_us
    assert best(three.tune({"X": range(5)}, SIZES, device="all")) == [0, 1, 2, 3, 0, 1]


def test_a_problem_that_takes_down_every_device_is_given_up(three):
    def fatal(p):
        if p.m == 66:
            raise DeviceLost("gone")
        return 1000.0

    three.others, three.time_us = [{}] * 5, fatal
    run = three.tune({"X": [0]}, SIZES, device="all")
    assert list(run.winners.query("validation != 'passed'").m) == [66]
    assert run.unsolved == 1


def test_devices_that_never_worked_are_no_problems_fault(three):
    def broken(p):
        if p.device < 3:
            raise DeviceLost("gone")
        return 1000.0

    three.others, three.time_us = [{}] * 3, broken
    assert list(three.tune({"X": [0]}, SIZES[:1], device="all").winners.device_id) == [3]


def test_a_problem_is_skipped_only_if_no_device_has_room(three, notices):
    def crowded(p):
        if p.device == 0 or p.m == 66:
            raise DoesNotFit("no room")
        return 1000.0

    three.time_us = crowded
    run = three.tune({"X": range(3)}, SIZES, device="all", observer=notices)
    assert list(run.winners.query("validation != 'passed'").m) == [66]
    assert [n for n in notices if "Skipped" in n] == ["Skipped s NT 66x64x64: no room."]


def test_devices_with_the_same_hardware_divide_the_budget(three, now):
    three.info, three.trial_s = replace(GPU, uuid=str(os.getpid())), 0.02
    three.time_us, keys = lambda p: 1000.0 + p.X % 100, {"Search": {"Strategy": "random"}}
    run = three.tune({"X": range(1000)}, SIZES[:2], keys, device="all", budget_s=6)
    assert run.trials.groupby("m").size().min() > 40
    assert now[0] <= 6


@pytest.mark.parametrize("is_first", [True, False], ids=["before", "after"])
def test_a_solution_that_is_wrong_on_one_device_wins_on_no_other(three, is_first):
    """It is found wrong before or after another device, unaware, has confirmed it."""
    has_begun, has_judged = threading.Barrier(2), threading.Event()

    def is_right(p):
        if p.X == 0:
            has_begun.wait(10)
            if (p.m == 64) == is_first:
                has_judged.set()
            elif has_judged.wait(10):
                time.sleep(0.3)
        return (p.X, p.m) != (0, 64)

    three.time_us, three.is_right = lambda p: 1000.0 + 50 * p.X, is_right
    assert best(three.tune({"X": range(3)}, SIZES[:2], device="0,1")) == [1, 1]


def test_a_run_leaves_no_thread_behind(three):
    before = set(threading.enumerate())
    three.tune({"X": range(3)}, SIZES, device="all")
    assert set(threading.enumerate()) <= before


def test_a_bug_in_a_runner_propagates(three):
    three.time_us = lambda p: 1 / 0
    with pytest.raises(ZeroDivisionError):
        three.tune({"X": [0]}, SIZES, device="all")


def test_each_device_has_the_whole_budget(three, now, monkeypatch):
    begin, allowed_s = DeviceRunner.begin, []

    def noting(runner, assignment):
        allowed_s.append(assignment.seconds)
        begin(runner, assignment)

    monkeypatch.setattr(DeviceRunner, "begin", noting)
    three.trial_s = 0
    three.tune({"X": range(3)}, SIZES[:3], device="all", budget_s=6)
    assert allowed_s == pytest.approx([6, 6, 6])


def test_what_runners_try_of_a_sampled_space_is_in_the_stack(three, now):
    """With a seed of 0, they would try only what is in the coordinator's own sample."""
    three.trial_s, keys = 0.05, {"Search": {"Strategy": "random"}}
    three.time_us = lambda p: 1000.0 + p.X % 100
    run = three.tune({"X": range(30_000)}, SIZES[:3], keys, device="all", budget_s=6, seed=1)
    assert run.unsolved == 0 and run.record["untried"]
    stack = pd.read_csv(run.folder / "Cij_Aik_Bjk_SB_00.csv")
    assert set(run.trials.solution) < set(stack)


def test_a_guided_search_starts_from_another_devices_leaders(three):
    three.time_us, keys = lambda p: 1000.0 + abs(p.X - 137), {"Search": {"Strategy": "guided"}}
    three.trial_s, forks = 0, {"X": range(400)}
    (leader,) = three.tune(forks, SIZES[:1], keys).winners.solution
    trials = three.tune(forks, SIZES[:2], keys, device="1,2").trials
    assert leader in list(trials.query("m == 65").solution[:6])


@pytest.mark.parametrize("name", ["sgemm", "custom", "hgemm"])
def test_a_plan_means_the_same_in_another_process(repository, name):
    (group,) = load_plan(repository / f"configs/{name}.yaml").groups
    here, there = (
        enumerate_solutions(each, HOPPER).solutions
        for each in (group, pickle.loads(pickle.dumps(group)))
    )
    assert [(s.name, s.program()) for s in here[:5]] == [(s.name, s.program()) for s in there[:5]]
    assert len(here) == len(there)


def test_each_process_owns_another_device():
    devices = [replace(GPU, index=i, uuid=f"{os.getpid()}-{i}") for i in range(2)]
    assert own(devices) == own(devices[::-1]) == devices[0]
    script = (
        "import pickle, sys; from tuner.engine.cluster.locks import own;"
        "print(own(pickle.load(sys.stdin.buffer)).index)"
    )
    other = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps(devices), capture_output=True
    )
    assert other.stdout == b"1\n"


def test_the_python_api_checks_its_arguments(three):
    for given in ({"seed": -1}, {"timeout_s": -1}, {"budget_s": "soon"}):
        with pytest.raises(tuner.InputError, match=next(iter(given))):
            three.tune({"X": [0]}, **given)
    assert list(three.tune({"X": [0]}, device=2, budget_s="1m").winners.device_id) == [2]
