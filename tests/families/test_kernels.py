"""Real kernels against integer arithmetic."""

import random
import subprocess
import sys
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.kernels import (
    CPU_FAMILIES,
    assert_all_exact,
    assert_exact,
    multiply,
    random_problem,
    random_solution,
)
from tuner.families import FAMILIES
from tuner.gemm.datatypes import SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType

TRANSPOSES = ["NN", "NT", "TN", "TT"]


@cache
def built(runtime, solution):
    return runtime.compile(solution.program())


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("transposes", TRANSPOSES)
@pytest.mark.parametrize("family", CPU_FAMILIES)
@settings(max_examples=25)
@given(rng=st.randoms(use_true_random=True))
def test_random_solutions_are_exact_on_random_problems(cpu, family, transposes, seed, rng):
    solution = random_solution(random.Random(f"{transposes}{seed}"), family, cpu.info, transposes)
    assert_exact(cpu, built(cpu, solution), solution, random_problem(rng, solution))


@pytest.mark.parametrize("transposes", TRANSPOSES)
@pytest.mark.parametrize("family", [name for name in CPU_FAMILIES if name != "batched"])
def test_odd_sizes_need_no_padding(cpu, family, transposes):
    solution = random_solution(random.Random(f"{transposes}0"), family, cpu.info, transposes)
    for sizes in [(1, 1, 1), (5, 7, 3), (5, 11, 3), (130, 293, 237), (10, 500, 800)]:
        problem = Problem.of(solution.problem_type, *sizes)
        assert_exact(cpu, built(cpu, solution), solution, problem)


@pytest.mark.parametrize(
    ("family", "values"),
    [
        ("tiled", {"WorkGroup": (4, 4, 1), "DepthU": 4}),
        ("tiled", {"WorkGroup": (4, 4, 1), "DepthU": 4, "GlobalSplitU": 2}),
        ("skinny", {"WorkGroup": (4, 2, 2), "DepthU": 8, "GlobalSplitU": 2}),
        ("blocked", {"CacheDepth": 8}),
        ("unpacked", {"CacheDepth": 8, "SplitK": 1, "UnitsPerCore": 4}),
    ],
)
def test_what_blas_treats_apart(cpu, family, values):
    nn = ProblemType(SINGLE)
    solution = FAMILIES[family].solution(nn, values, cpu.info)

    def d(sizes, a, b, c, **given):
        return multiply(
            cpu, built(cpu, solution), solution, Problem.of(nn, *sizes, **given), a, b, c
        )

    assert (d((65, 33, 17), 1, 1, np.nan) == 17).all()
    assert (d((65, 33, 17), np.nan, np.nan, 3, alpha=0.0, beta=2.0) == 6).all()
    assert (d((65, 33, 0), 1, 1, 4, beta=0.5) == 2).all()
    assert d((0, 33, 17), 1, 1, 1).size == 0
    wide = 2049 + np.arange(64 * 64).reshape(64, 64)
    assert (d((64, 64, 64), np.eye(64), wide, np.nan) == wide).all()
    sliced = {
        "lda": 36,
        "ldb": 12,
        "ldc": 36,
        "ldd": 36,
        "offset_a": 1,
        "offset_b": 3,
        "offset_d": 5,
    }
    assert_exact(cpu, built(cpu, solution), solution, Problem.of(nn, 33, 17, 9, beta=1.0, **sliced))


@pytest.mark.parametrize("transposes", TRANSPOSES)
def test_skinny_with_no_stages_is_exact_by_whole_pieces_and_by_elements(cpu, transposes):
    values = {"Stages": [0], "WorkGroup": [(4, 2, 8)], "ThreadTile": [(4, 4)]}
    solution = random_solution(random.Random(transposes), "skinny", cpu.info, transposes, **values)
    for sizes, is_aligned in [((44, 12, 332), True), ((43, 11, 331), False)]:
        problem = Problem.of(solution.problem_type, *sizes)
        assert solution.design.is_misaligned(problem) != is_aligned
        assert_exact(cpu, built(cpu, solution), solution, problem)


@pytest.mark.parametrize("tile", [(4, 1), (1, 4)], ids=["narrow N", "narrow M"])
def test_a_skinny_tile_covers_a_problem_that_is_wide_both_ways(cpu, tile):
    values = {"WorkGroup": (2, 2, 2), "ThreadTile": tile, "DepthU": 8}
    solution = FAMILIES["skinny"].solution(ProblemType(SINGLE, batched=True), values, cpu.info)
    problem = Problem.of(solution.problem_type, 21, 19, 9, 2)
    assert_exact(cpu, built(cpu, solution), solution, problem)


@pytest.mark.optimised
def test_optimised_solutions_built_by_the_pool_are_exact(repository):
    """In a process of its own, because PoCL reads its options once."""
    script = "from tests.support.kernels import check_each_cpu_family as check; check()"
    subprocess.run([sys.executable, "-c", script], cwd=repository, check=True)


@pytest.mark.gpu
def test_random_solutions_are_exact_on_the_gpu(gpu):
    rng = random.Random(0)
    large = {
        "WorkGroup": [(8, 16, 1), (16, 16, 1), (16, 8, 2), (8, 8, 1)],
        "ThreadTile": [(16, 8), (8, 8), (8, 16)],
        "WarpShape": [(-1, -1)],
        "DepthU": [8, 16, 32],
        "MaxRegisters": [0, 0, 168] if gpu.info.architecture else [0],
    }
    solutions = [random_solution(rng, "tiled", gpu.info, **o) for o in [{}] * 64 + [large] * 32]
    assert_all_exact(gpu, solutions, rng, problems=8)
