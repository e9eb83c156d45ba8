"""Strategies and budgets in a whole run."""

import json
import threading
import time

import pytest

import tuner
from tests.support import simulated_device
from tests.support.planted import names
from tuner.engine import builds, tuning
from tuner.engine.final_round import FinalRound
from tuner.engine.observer import Observer
from tuner.engine.worker import Outcome
from tuner.errors import DeviceError
from tuner.search import budget
from tuner.search.budget import Budget
from tuner.targets.driver import DriverError

HUGE = {name: range(1, 11) for name in "PQRSTUV"}  # 10^7 points
SIZES = [(64, 64, 64), (65, 65, 65), (66, 66, 66)]


def bowl(p):
    return 1000.0 + 10 * sum((getattr(p, name) - best) ** 2 for best, name in enumerate(HUGE, 2))


def searched(result):
    return result.trials.query("stage == 'search'")


def test_guided_search_finds_the_best_of_ten_million_and_starts_the_next_size_from_it(simulated):
    simulated.time_us = bowl
    result = simulated.tune(HUGE, SIZES[:2])
    assert list(result.record["strategies"].values()) == ["guided"]
    assert list(result.winners.time_us) == [1000, 1000]
    first, second = (searched(result).query(f"m == {m}") for m in (64, 65))
    assert len(first) < 600
    assert second.time_us[:5].min() == 1000


def test_a_seed_fixes_a_random_sample(simulated):
    class Stopper(Observer):
        def progress(self, progress):
            if progress.done == 20:
                raise KeyboardInterrupt

    def sample(seed):
        with pytest.raises(KeyboardInterrupt):
            keys = {"Search": {"Strategy": "random"}}
            simulated.tune(HUGE, keys=keys, seed=seed, fresh=True, observer=Stopper())
        return tuner.Run(simulated.folder / "out", {}, 0).trials.solution.tolist()

    assert sample(1) == sample(1) != sample(2)


def test_a_clear_loser_gets_at_most_two_timed_calls_unless_samples_are_asked_for(simulated):
    simulated.time_us = lambda p: (100.0, 1000.0, 160.0, 140.0)[p.X]
    trials = searched(simulated.tune({"X": range(4)}))
    assert list(trials.status) == ["ok", "pruned", "pruned", "ok"]
    assert list(trials.samples) == [15, 1, 2, 15]
    keys = {"GlobalParameters": {"SyncsPerBenchmark": 5}}
    assert set(searched(simulated.tune({"X": range(4)}, keys=keys, fresh=True)).samples) == {5}


def test_a_budget_is_shared_out_over_a_million_real_kernels(write_config, tmp_path):
    path = write_config(f"""
        ProblemType: {{DataType: s}}
        ProblemSizes: [Exact: [64, 64, 64], Exact: [200, 100, 50], Exact: [8, 300, 300]]
        ForkParameters:
          - CacheDepth: {list(range(8, 1008))}
          - CacheTile: {[[32 * i, 12 * j] for i in range(1, 26) for j in range(1, 41)]}
    """)
    seen, observer = [], Observer()
    observer.progress = seen.append
    result = tuner.tune(path, tmp_path / "out", device="cpu", budget_s=10, observer=observer)
    assert list(result.winners.validation) == ["passed"] * 3
    assert result.record["untried"] > 10**6
    left = [progress.seconds_left for progress in seen]
    assert left == sorted(left, reverse=True)
    assert left[0] < 10


def test_even_the_shortest_budget_gives_each_problem_a_valid_winner(run_planted):
    kernels = ["writes_a_nan", "drops_k_remainder", "sound", "sound_and_quick"]
    extra = "Search: {Strategy: exhaustive}"
    result = run_planted(kernels, (8, 8, 8), (16, 16, 16), extra=extra, budget_s=0.001)
    assert names(result.winners.solution) == ["sound", "sound"]
    assert result.record["untried"] == 2


@pytest.mark.parametrize(
    ("budget_s", "spent_s", "is_late"), [(10, 0, False), (None, 500, False), (10, 500, True)]
)
def test_an_overrun_is_reported(simulated, notices, budget_s, spent_s, is_late):
    simulated.tune({"X": [0]}, budget_s=budget_s, spent_s=spent_s, observer=notices)
    assert any("past its budget of 10 s" in each for each in notices) == is_late


@pytest.mark.parametrize(("scheduler", "searches"), [(None, 1), ("tcp://127.0.0.1:1", 3)])
def test_only_a_wait_for_workers_is_not_charged(simulated, monkeypatch, now, scheduler, searches):
    select = tuning.select_devices

    def select_slowly(plan, selectors, scheduler, *more):
        time.sleep(1000)
        return select(plan, selectors, None, *more)

    monkeypatch.setattr(tuning, "select_devices", select_slowly)
    result = simulated.tune({"X": range(3)}, budget_s=100, scheduler=scheduler)
    assert len(searched(result)) == searches


def test_a_search_in_which_nothing_passes_ends_soon_after_its_budget(simulated, monkeypatch):
    monkeypatch.setattr(budget, "_OVERTIME_S", 0)
    monkeypatch.setattr(simulated_device._Worker, "measure", lambda *_: Outcome("wrong"))
    result = simulated.tune(HUGE, budget_s=0.001)
    assert (result.unsolved, len(result.trials)) == (1, 12)


def test_time_left_over_goes_back_to_a_problem_that_was_cut_short(simulated, monkeypatch):
    ends = iter([0.0])  # the first task ends at once; the others have all the time left

    def start_task(self, problem, elsewhere_s):
        self._task_end = next(ends, self._end)

    monkeypatch.setattr(Budget, "start_task", start_task)
    result = simulated.tune({"X": [1, 2]}, SIZES[:2], budget_s=600)
    assert list(searched(result).m) == [64, 65, 65, 64]
    assert result.record["untried"] == 0


@pytest.mark.parametrize(
    "sizes",
    [
        [{"M": 65, "Count": 1}, {"M": 64, "Count": 1000}],
        [{"M": 64, "Count": 1000}, {"M": 65}],
        [{"M": 65, "Count": 3}, {"M": 64, "N": 100_000}],
    ],
)
def test_a_workloads_budget_follows_calls_times_work(simulated, now, sizes):
    simulated.time_us, simulated.trial_s = bowl, 0.4
    keys = {"ProblemSizes": [{"N": 64, "K": 64} | size for size in sizes]}
    result = simulated.tune(HUGE, keys=keys | {"Search": {"Strategy": "random"}}, budget_s=60)
    tried = searched(result).m.value_counts()
    assert 5 * tried[65] < tried[64] < 15 * tried[65]
    assert 0.85 * 60 < now[0] < 1.15 * 60


@pytest.mark.parametrize("strategy", ["guided", "random"])
def test_a_budget_is_used_and_kept(simulated, now, strategy):
    simulated.time_us, simulated.trial_s = bowl, 0.4
    result = simulated.tune(HUGE, SIZES, {"Search": {"Strategy": strategy}}, budget_s=60)
    assert 0.85 * 60 < now[0] < 1.15 * 60
    assert searched(result).groupby("m").size().min() > 30


def test_a_long_final_round_does_not_starve_the_next_problem(simulated, monkeypatch, now):
    run = FinalRound.run

    def run_slowly(final):
        time.sleep(5.0 if final.entrants[0].problem.k % 5 == 1 else 2.0)
        return run(final)

    monkeypatch.setattr(FinalRound, "run", run_slowly)
    simulated.time_us, simulated.trial_s = bowl, 0.1
    sizes = [(64, 64, 64 + i) for i in range(57)]
    result = simulated.tune(HUGE, sizes, {"Search": {"Strategy": "random"}}, budget_s=210)
    assert searched(result).groupby("k").size().min() > 1
    assert 0.95 * 210 < now[0] < 1.05 * 210


def test_finalists_that_all_fail_are_given_up_soon_after_the_budget(simulated, now, notices):
    simulated.is_right = lambda p: time.sleep(700)  # the first uses up the budget
    result = simulated.tune({"X": range(100)}, budget_s=600, observer=notices)
    assert len(searched(result)) == 100
    assert sum(result.trials.status == "wrong") == 12
    assert "say which in its Restrictions" in notices[-1]


def test_a_problem_that_cannot_be_solved_does_not_starve_the_others(simulated):
    keys = {"ProblemSizes": [{"M": 8, "N": 8, "K": 8, "LDA": 9}, {"M": 9, "N": 9, "K": 9}]}
    keys["Search"] = {"Strategy": "exhaustive"}
    simulated.tune({"X": range(50)}, keys=keys, budget_s=0.001)
    result = simulated.tune({"X": range(50)}, keys=keys, budget_s=600)
    assert dict(searched(result).m.value_counts()) == {9: 50}


def test_under_a_budget_a_hang_is_cut_short_wherever_it_is_and_not_repeated(
    run_planted, monkeypatch
):
    monkeypatch.setattr(budget, "_LEAST_LIMIT_S", 3)
    kernels, extra = ["hangs", "hangs_when_tiny", "sound"], "Search: {Strategy: exhaustive}"
    for _ in range(2):
        result = run_planted(kernels, (16, 16, 16), extra=extra, budget_s=30)
        hung = result.trials.query("status == 'timeout'")
        assert list(zip(hung.stage, hung.timeout_s, strict=True)) == [("search", 3), ("confirm", 3)]
        assert names(result.winners.solution) == ["sound"]


def test_on_a_gpu_the_search_goes_on_past_a_build_that_hangs(simulated, monkeypatch):
    attempt, the_rest_have_run = builds.BuildPool._attempt, threading.Event()

    def hang_on_the_first(pool, child, program):
        if "#define X 0\n" in program.source:
            the_rest_have_run.wait(30)
        return attempt(pool, child, program)

    monkeypatch.setattr(builds.BuildPool, "_attempt", hang_on_the_first)
    simulated.time_us = lambda p: (p.X == 39 and the_rest_have_run.set()) or 1000.0
    order = [
        json.loads(each)["X"] for each in searched(simulated.tune({"X": range(40)})).parameters
    ]
    assert order == [*range(1, 40), 0]


@pytest.mark.parametrize("refused", [3, 4])
def test_one_builder_of_four_that_can_open_the_device_is_enough(simulated, monkeypatch, refused):
    attempt = builds.BuildPool._attempt

    def refuse(pool, child, program):
        if child in pool._children[-refused:]:
            raise DriverError("no room for a context")
        return attempt(pool, child, program)

    monkeypatch.setattr(builds.BuildPool, "_attempt", refuse)
    if refused == 4:
        with pytest.raises(DeviceError, match="A builder cannot open the device: no room"):
            simulated.tune({"X": range(12)})
    else:
        assert list(searched(simulated.tune({"X": range(12)})).status) == ["ok"] * 12


def test_plan_estimates_a_huge_space(simulated, command):
    simulated.tune(HUGE, budget_s=0.001)
    (group,) = json.loads(command("plan", simulated.folder / "simulated.yaml", "--json").out)[
        "groups"
    ]
    assert (group["solutions"], group["estimated"]) == (10**7, True)
