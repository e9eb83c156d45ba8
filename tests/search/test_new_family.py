"""A family that is added changes nothing for those that are there."""

import random

import pytest

from tests.support.devices import HOPPER, device_for
from tests.support.kernels import SPACES
from tuner.config.plan import load_plan
from tuner.families import FAMILIES, GENERATIONS
from tuner.families.base import Parameter
from tuner.families.mma import Mma
from tuner.families.tiled import Tiled
from tuner.gemm.problem import Problem
from tuner.library.defaults import default_solutions
from tuner.reporting.trial import Trial
from tuner.search.enumerator import enumerate_solutions
from tuner.search.shortlist import shortlist

HALF = """
ProblemType: {DataType: h, HighPrecisionAccumulate: true}
ProblemSizes: [Exact: [4096, 4096, 4096]]
"""


def space_of(write_config, text, device=HOPPER):
    return enumerate_solutions(load_plan(write_config(HALF + text)).groups[0], device)


class Newcomer(Tiled):
    name = "newcomer"
    parameters = (
        *Tiled.parameters,
        Parameter("MacroTile", (24, 24), (24, 40)),
        Parameter("Stages", 1, (1,)),
        Parameter("TensorCores", 0, (0,)),
        Parameter("Novel", 0, (0, 1)),
    )


@pytest.fixture
def add_newcomer(monkeypatch):
    def add():
        monkeypatch.setitem(FAMILIES, "newcomer", family := Newcomer())
        monkeypatch.setitem(GENERATIONS, family, max(GENERATIONS.values()) + 1)

    return add


@pytest.mark.parametrize(
    "forks",
    [
        "MacroTile: [[128, 128], [64, 128]]",
        "MacroTile: [[128, 128]], Stages: [3], DepthU: [16]",
        "DepthU: [8, 16], ThreadTile: [[4, 4]]",
        "TensorCores: [0, 1], DepthU: [128]",
    ],
)
def test_a_config_with_no_family_searches_what_it_did(write_config, add_newcomer, forks):
    before = space_of(write_config, f"ForkParameters: [{forks}]")
    add_newcomer()
    after = space_of(write_config, f"ForkParameters: [{forks}]")
    assert before.solutions and after.solutions == before.solutions
    assert (after.rejected, after.notices) == (before.rejected, before.notices)


def test_its_own_parameter_asks_for_it(write_config, add_newcomer):
    add_newcomer()
    space = space_of(write_config, "ForkParameters: [Novel: [0, 1], MacroTile: [[24, 40]]]")
    assert [each.family.name for each in space.solutions] == ["newcomer"] * 2


def test_one_with_no_cost_model_is_tried_whole_and_displaces_no_other(write_config, monkeypatch):
    def choices():
        space = space_of(write_config, "")
        (problem,) = space.group.problems
        kept = shortlist(space, problem).solutions
        return space.solutions, kept, next(default_solutions(problem, HOPPER))

    every, before, default = choices()
    monkeypatch.setattr(Mma, "cycles", lambda *_: None)
    _, after, still = choices()
    modelled = [each for each in before if each.family.name != "mma"]
    assert after == modelled + [each for each in every if each.family.name == "mma"]
    assert still == default and default.family.name == "wgmma"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("family", FAMILIES)
def test_a_space_too_large_to_list_knows_its_own_solutions(write_config, family, seed):
    """That needs a family's `resolve` to leave resolved values as they are."""
    rng, device = random.Random(seed), device_for(FAMILIES[family])

    def listed(values):
        return [list(each) if isinstance(each, tuple) else each for each in values]

    def random_space():
        every = {k: listed(v) for k, v in SPACES[family].items() if k in names}
        forks = [{k: rng.sample(v, min(len(v), 3))} for k, v in every.items()]
        group = [{k: rng.choice(every[k]) for k in rng.sample(names, 2)} for _ in range(3)]
        text = f"Family: {family}\nForkParameters: {[*forks, {'Groups': [group]}]}"
        return space_of(write_config, text, device)

    names = rng.sample(list(SPACES[family]), min(len(SPACES[family]), 5))
    whole, other = random_space(), random_space()
    problem = Problem.of(whole.group.problem_type, 8, 8, 8)
    for each in (*whole.solutions, *other.solutions):
        trial = Trial(problem, each.name, "ok", family=family, parameters=each.values)
        assert whole.space.holds(trial) == (each.name in whole.names)
