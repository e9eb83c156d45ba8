"""The cost model and the selection, against times that were recorded on an H100.

Each of 384 seeded shapes has the times of about 47 solutions that the model favoured: the median of
five calls with warm caches, on random data. The model's figures were fitted to them, so these tests
guard against a change for the worse, and say nothing of other shapes.
"""

import gzip
import json
from functools import cache
from statistics import mean

import pytest

from tuner.families import FAMILIES
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.file import read_library
from tuner.library.selection import Selector


@pytest.fixture(scope="module")
def hopper(repository):
    return read_library(repository / "solutions/libraries/hopper.yaml")


@pytest.fixture(scope="module")
def shares(repository, hopper):
    """By problem: each solution's speed, as a share of the fastest one's."""
    packed = (repository / "tests/benchmarks/recordings/h100.json.gz").read_bytes()
    recording, found = json.loads(gzip.decompress(packed)), {}

    @cache
    def solution(of, number):
        family, values = recording["solutions"][number]
        values = {name: tuple(x) if isinstance(x, list) else x for name, x in values.items()}
        return FAMILIES[family].solution(of, values, hopper[0].device)

    for name, *sizes, times in recording["problems"]:
        of, best = ProblemType.from_name(name), min(time for _, time in times)
        found[Problem.of(of, *sizes)] = {solution(of, n): best / time for n, time in times}
    return found


def test_the_solution_that_the_model_favours_is_near_the_fastest(shares):
    favoured = [its[min(its, key=lambda each: each.cycles(p))] for p, its in shares.items()]
    assert mean(favoured) > 0.945


def test_so_is_the_shipped_librarys_choice_in_half(shares, hopper):
    selector, chosen = Selector(hopper, hopper[0].device, is_shipped=True), []
    for problem in (each for each in shares if str(each.type) == "hhs TN"):
        by_values = {each.values: share for each, share in shares[problem].items()}
        chosen.append(by_values.get(next(selector.candidates(problem)).solution.values, 0.5))
    assert len(chosen) > 100
    assert mean(chosen) > 0.91


@pytest.mark.parametrize(
    ("sizes", "least"),
    [
        ((2048, 32, 8192), 96),  # on an H200, 64 whole tiles take 1.7 times as long as split ones
        ((7635, 15, 3587), 200),  # misaligned: two work-groups on a unit hide each other's loads
    ],
)
def test_a_thin_problem_gets_enough_work_groups(hopper, sizes, least):
    problem = Problem.of(ProblemType.from_name("Cij_Aki_Bkj_HHS_BH"), *sizes)
    choice = next(Selector(hopper, hopper[0].device, is_shipped=True).candidates(problem))
    assert choice.solution.family.work_units(choice.solution.design, problem) >= least
