"""Narrow types on the portable families, with no help from cl_khr_fp16."""

import random

import numpy as np
import pytest

from tests.support.kernels import assert_exact, multiply, random_problem, random_solution
from tuner.families import FAMILIES
from tuner.gemm.datatypes import BBS, BSS, HHH, HSS, I8II, XSS
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType

SMALL = {
    "tiled": {"WorkGroup": (4, 4, 1), "DepthU": 4},
    "blocked": {"CacheDepth": 24},
    "unpacked": {"CacheTile": (8, 8), "SplitK": 1},
}


@pytest.mark.parametrize("family", SMALL)
@pytest.mark.parametrize(
    ("precision", "a", "b", "k", "expected"),
    [(HHH, 1, 1, 4096, 4096), (BBS, 2**20, 2**-10, 256, 262144), (I8II, 127, 127, 4097, 66080513)],
    ids=["h", "b", "i8"],
)
def test_sums_are_wider_than_the_inputs(cpu, family, precision, a, b, k, expected):
    problem = Problem.of(ProblemType(precision), 8, 8, k)
    solution = FAMILIES[family].solution(problem.type, SMALL[family], cpu.info)
    d = multiply(cpu, cpu.compile(solution.program()), solution, problem, a, b, np.nan)
    assert (d == expected).all()


@pytest.mark.parametrize("family", SMALL)
@pytest.mark.parametrize("precision", [HHH, HSS, BBS, BSS, I8II, XSS], ids=lambda p: p.label)
def test_random_solutions_are_exact(cpu, family, precision):
    rng = random.Random(precision.label)
    solution = random_solution(rng, family, cpu.info, None, precision)
    program = cpu.compile(solution.program())
    for _ in range(20):
        assert_exact(cpu, program, solution, random_problem(rng, solution))
    deep = Problem.of(solution.problem_type, 9, 9, 5000, alpha=3.0, beta=1.0)  # so that D rounds
    assert_exact(cpu, program, solution, deep)
