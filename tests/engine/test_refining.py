"""What is left of a budget after the shortlists goes to solutions that no space lists."""

import random
from dataclasses import replace
from functools import partial

import pandas as pd
import pytest

import tuner
from tests.support.devices import CPU, HOPPER, device_for
from tests.support.kernels import random_solution
from tuner.config.forks import default_spaces
from tuner.config.plan import load_plan
from tuner.families import FAMILIES
from tuner.gemm.datatypes import HHS
from tuner.gemm.problem import Problem
from tuner.reporting.trial import Trial
from tuner.search import space
from tuner.search.enumerator import enumerate_solutions
from tuner.search.refining import Refining
from tuner.search.strategy import accept_all

# 132 tiles of 144 x 256 cover it, and no listed tile fills the device so well.
HALF_TN = "{DataType: h, HighPrecisionAccumulate: true, TransposeA: T, TransposeB: N}"
SIZES = "[Exact: [4752, 1024, 4096]]"


def by_the_model(p):
    """But for one parameter that the model does not know."""
    cycles = p.job.solution.cycles(p.job.problem)
    return round(cycles / 1000 * (0.9 if abs(getattr(p, "WorkGroupMapping", 0)) == 4 else 1), 2)


@pytest.fixture
def tune(simulated, write_config, now, monkeypatch):
    """With only the few tiles that the library chooses from, so that much is left to find."""
    monkeypatch.setattr(space, "default_spaces", partial(default_spaces, is_tuning=False))
    simulated.info, simulated.trial_s = replace(HOPPER, compute_units=132), 0.5

    def run(sizes=SIZES, more="", time_us=by_the_model, text=None, **options):
        simulated.time_us = time_us
        path = write_config(text or f"ProblemType: {HALF_TN}\nProblemSizes: {sizes}\n{more}")
        return tuner.tune(path, simulated.folder / "out", **options)

    return run


def test_it_finds_a_tile_that_fills_the_device_and_a_later_run_keeps_it(tune, now, notices):
    def time_us(p):
        return round(p.job.solution.cycles(p.job.problem) / 1000, 2)

    listed = tune(time_us=time_us).winners.iloc[0]
    run = tune(time_us=time_us, budget_s=15)
    best, trials = run.winners.iloc[0], len(run.trials)
    assert "MT144x256x64" in best.solution and best.time_us < 0.95 * listed.time_us
    assert run.record["untried"] == 0
    again = tune(time_us=time_us, observer=notices)
    assert (again.winners.solution[0], len(again.trials)) == (best.solution, trials)
    assert not any("earlier config" in each for each in notices)
    (stack,) = again.folder.glob("Cij*.csv")
    assert best.solution in pd.read_csv(stack, skipinitialspace=True).columns


@pytest.mark.parametrize("devices", [1, 2])
def test_it_finds_what_the_model_cannot_see_within_its_budget(tune, simulated, now, devices):
    simulated.others = [{}] * (devices - 1)
    sizes = "[Exact: [4096, 4096, 4096], Exact: [4096, 2048, 4096]]"
    run = tune(sizes, budget_s=120, device=list(range(devices)))
    assert all(name.endswith(("_WGM4", "_WGMn4")) for name in run.winners.solution)
    assert devices > 1 or 0.9 * 120 < now[0] < 1.05 * 120


@pytest.mark.parametrize(
    "more", ["Search: {Strategy: exhaustive}", "ForkParameters: [MacroTile: [[128, 128]]]"]
)
def test_a_named_strategy_or_a_listed_space_is_left_as_it_is(tune, more):
    assert len(tune(more=more, budget_s=9999).trials) == len(tune(more=more, fresh=True).trials)


def test_one_group_never_takes_in_anothers_solutions(tune):
    sizes = f"BenchmarkFinalParameters: [ProblemSizes: {SIZES}]"
    groups = f"{{{sizes}, ForkParameters: [MacroTile: [[144, 256]]]}}, {{{sizes}}}"
    run = tune(text=f"BenchmarkProblems: [[{HALF_TN}, {groups}]]", budget_s=99)
    own, default = (path.read_text() for path in sorted(run.folder.glob("Cij*.csv")))
    assert "MT144x256" in own and "MT144x256" not in default


def test_an_earlier_configs_winner_does_not_keep_a_problem_from_its_shortlist(tune):
    poor = tune(more="ForkParameters: [MacroTile: [[32, 128]]]").winners.time_us[0]
    run = tune(f"{SIZES[:-1]}, Exact: [2048, 2048, 2048]]", budget_s=100)
    assert run.winners.time_us[0] < poor / 2 and run.record["untried"] == 0


def test_an_earlier_configs_lower_precision_is_not_taken_up(tune):
    def time_us(p):
        return by_the_model(p) * (0.5 if getattr(p, "PromoteEvery", 0) == 8 else 1)

    config = "ProblemType: {{DataType: s, SplitPrecision: true}}\nProblemSizes: [Exact: {}]\n"
    tune(text=config.format([4096] * 3) + "ForkParameters: [PromoteEvery: [8]]", time_us=time_us)
    run = tune(text=config.format([3072] * 3), time_us=time_us, budget_s=40)
    tried = run.trials.query("m == 3072 and family == 'wgmma'").solution
    assert tried.nunique() > 20 and tried.str.contains("_PE4_").all()


@pytest.mark.parametrize("family", FAMILIES)
def test_every_step_is_legal_and_new_and_leaves_the_precision_alone(family):
    rng, device = random.Random(0), device_for(FAMILIES[family])
    first = random_solution(rng, family, device, precision=FAMILIES[family].precisions[1])
    problem, seen = Problem.of(first.problem_type, 700, 300, 900), {first}
    strategy = Refining(problem, [], accept_all)
    strategy.tell(first, first.cycles(problem))
    while len(seen) < 40:
        proposed = strategy.propose(4)
        assert proposed
        for each in proposed:
            assert each not in seen and not each.rejection(device)
            assert each.parameters.get("PromoteEvery") == first.parameters.get("PromoteEvery")
            strategy.tell(each, each.cycles(problem) * rng.uniform(1, 1.1))
            seen.add(each)


def test_it_ends_once_nothing_near_the_leader_is_left():
    first = random_solution(random.Random(0), "wgmma", HOPPER, precision=HHS)
    strategy, tried = Refining(Problem.of(first.problem_type, 99, 99, 99), [], accept_all), 0
    strategy.tell(first, 1.0)
    while not strategy.finished:
        for each in strategy.propose(4):
            strategy.tell(each, float("inf"))
            tried += 1
    assert 5 < tried < 100


@pytest.mark.parametrize("data_type", ["s", "d", "h", "i8", "z", "s, SplitPrecision: true"])
@pytest.mark.parametrize("device", [HOPPER, CPU], ids=["gpu", "cpu"])
def test_what_it_finds_from_the_default_spaces_counts_as_the_groups_own(
    write_config, device, data_type
):
    path = write_config(f"ProblemType: {{DataType: {data_type}}}\nProblemSizes: {SIZES}")
    space = enumerate_solutions(load_plan(path).groups[0], device)
    (problem,) = space.group.problems
    for first in {each.family: each for each in space.solutions}.values():
        strategy = Refining(problem, [], accept_all)
        strategy.tell(first, 1.0)
        for each in strategy.propose(100):
            about = {"family": each.family.name, "parameters": each.values}
            assert Trial(problem, each.name, "ok", **about) in space
