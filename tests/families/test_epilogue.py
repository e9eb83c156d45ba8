"""Complex types, and the bias and activation that are applied as D is stored."""

import random

import numpy as np
import pytest

from tests.support.kernels import (
    CPU_FAMILIES,
    assert_exact,
    multiply,
    random_problem,
    random_solution,
)
from tuner.families import FAMILIES
from tuner.gemm.datatypes import BBS, COMPLEX, DOUBLE, DOUBLE_COMPLEX, HHS, I8II, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType

SMALL = {"WorkGroup": (4, 4, 1), "DepthU": 8, "CacheDepth": 64}


def assert_sound(cpu, solution, rng):
    program = cpu.compile(solution.program())
    for _ in range(10):
        assert_exact(cpu, program, solution, random_problem(rng, solution))


@pytest.mark.parametrize("family", ["tiled", "blocked"])
@pytest.mark.parametrize(
    ("precision", "transposes", "bias"),
    [(COMPLEX, "NN", ""), (COMPLEX, "CR", "row"), (DOUBLE_COMPLEX, "RT", ""), (COMPLEX, "TC", "")],
    ids=["c NN", "c CR", "z RT", "c TC"],
)
def test_complex_products_are_exact(cpu, family, precision, transposes, bias):
    rng = random.Random(transposes)
    assert_sound(
        cpu, random_solution(rng, family, cpu.info, transposes, precision, (bias, "")), rng
    )


@pytest.mark.parametrize("family", CPU_FAMILIES)
@pytest.mark.parametrize(
    ("precision", "bias", "activation"),
    [(SINGLE, "row", "gelu"), (DOUBLE, "", "silu"), (BBS, "column", ""), (I8II, "row", "relu")],
    ids=["s", "d", "b", "i8"],
)
def test_a_fused_result_is_right(cpu, family, precision, bias, activation):
    rng = random.Random(family + precision.label)
    assert_sound(
        cpu, random_solution(rng, family, cpu.info, None, precision, (bias, activation)), rng
    )


@pytest.mark.parametrize(
    ("family", "parts"), [("tiled", 1), ("tiled", 2), ("skinny", 2), ("blocked", 1)]
)
def test_the_bias_and_the_activation_come_once_and_after_all_of_k(cpu, family, parts):
    problem = Problem.of(ProblemType(SINGLE, bias="column", activation="relu"), 33, 65, 128)
    solution = FAMILIES[family].solution(problem.type, SMALL | {"GlobalSplitU": parts}, cpu.info)
    b = np.zeros((128, 1))
    b[0], b[127] = 3, -5
    bias = np.resize([1, 4], 65)
    d = multiply(cpu, cpu.compile(solution.program()), solution, problem, 1, b, np.nan, bias)
    assert (d == np.resize([0, 2], 65)).all()


@pytest.mark.parametrize(
    ("activation", "expected"),
    [
        ("relu", [0, 0, 0, 1, 60000]),
        ("gelu", [0, -0.158808, 0, 0.841192, 60000]),
        ("silu", [0, -0.268941, 0, 0.731059, 60000]),
    ],
)
def test_activations_have_their_known_values_and_keep_a_nan(cpu, activation, expected):
    problem = Problem.of(ProblemType(HHS, activation=activation), 1, 6, 1)
    solution = FAMILIES["blocked"].solution(problem.type, {"RegisterTile": (1, 1)}, cpu.info)
    x = [-60000, -1, 0, 1, 60000, np.nan]
    d = multiply(cpu, cpu.compile(solution.program()), solution, problem, 1, x, np.nan)
    np.testing.assert_allclose(d[0, 0], [*expected, np.nan], 2**-11)
