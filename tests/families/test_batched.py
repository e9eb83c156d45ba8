"""Batches of tiny matrices, many to a work-group."""

import random
from dataclasses import replace

import pytest

from tests.support.devices import GPU, STAND_IN
from tests.support.kernels import assert_exact, random_solution
from tuner.config.plan import load_plan
from tuner.families import FAMILIES
from tuner.gemm.datatypes import COMPLEX, HHS, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.search.enumerator import enumerate_solutions


@pytest.mark.parametrize(
    ("precision", "transposes", "width"), [(SINGLE, "NN", 1), (HHS, "TT", 4), (COMPLEX, "CR", 1)]
)
def test_its_edge_cases_are_exact_and_reach_every_layout(cpu, precision, transposes, width):
    device, rng = replace(STAND_IN, compute_units=1), random.Random(transposes)
    values = {"VectorWidth": [width], "NumThreads": [32], "LocalKiB": [16]}
    solution = random_solution(rng, "batched", device, transposes, precision, **values)
    problems = solution.edge_cases(Problem.of(solution.problem_type, 8, 8, 8))
    program, design = cpu.compile(solution.program()), solution.design
    for problem in problems:
        assert_exact(cpu, program, solution, problem)
    assert any(design.per_group(p) > design.threads for p in problems)
    assert any(p.batch > design.per_group(p) > 1 and p.m % 32 == 0 for p in problems)


def test_it_declares_what_it_needs():
    solution = FAMILIES["batched"].solution(ProblemType(SINGLE), {"VectorWidth": 2}, GPU)

    def reason(*sizes):
        return solution.can_implement(Problem.of(solution.problem_type, *sizes)).reason

    assert reason(32, 32, 32) == reason(2, 2, 0) == ""
    assert "must divide" in reason(4, 4, 3)
    assert all("local memory" in reason(*s) for s in [(40, 40, 40), (2**30, 2, 0), (2, 2, 2**30)])


@pytest.mark.parametrize(
    ("rest", "is_searched"),
    [
        ("ProblemSizes: [Exact: [4, 4, 1000, 4]]", True),
        ("ProblemSizes: [Exact: [4, 4, 1, 4], Exact: [400, 4, 1000, 4]]", False),
        ("ProblemSizes: [Exact: [4, 4, 1000, 4]]\nForkParameters: [VectorWidth: [1]]", False),
        ("ProblemSizes: [Exact: [4, 4, 1, 4]]\nForkParameters: [LocalKiB: [8]]", True),
    ],
)
def test_it_is_searched_for_tiny_batches_or_if_it_is_asked_for(write_config, rest, is_searched):
    plan = load_plan(write_config(f"ProblemType: {{DataType: s, Batched: true}}\n{rest}"))
    families = enumerate_solutions(plan.groups[0], GPU).space.families
    assert (FAMILIES["batched"] in families) == is_searched
