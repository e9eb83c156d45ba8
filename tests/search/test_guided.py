"""Guided search, replayed over a recorded GPU run."""

import math

import pytest

from tests.support import recording
from tuner.search import guided
from tuner.search.guided import PATIENCE, Guided


@pytest.fixture(scope="module")
def problem():
    return recording.problems()[1]


@pytest.mark.parametrize("seed", range(3))
def test_it_nears_the_optimum_and_then_stops(problem, seed):
    times = recording.times_us(problem)
    met = recording.replay(Guided(recording.space(), problem, seed), times, len(times))
    assert min(met[:100]) < 1.015 * min(times.values())
    assert PATIENCE < len(met) < 4 * PATIENCE


@pytest.mark.parametrize("pool", [300, 2500])
def test_hints_come_first_and_every_solution_comes_once(problem, monkeypatch, pool):
    monkeypatch.setattr(guided, "_POOL", pool)
    hints = recording.space().solutions[700:702]
    strategy = Guided(recording.space(), problem, 0, hints, stops=False)
    proposed = strategy.propose(5)
    assert proposed[:2] == hints
    for _ in range(50):
        proposed += strategy.propose(1)
    while not strategy.finished:
        proposed += (batch := strategy.propose(400))
        for solution in batch:
            strategy.tell(solution, math.inf)
    assert sorted(each.name for each in proposed) == sorted(recording.times_us(problem))
