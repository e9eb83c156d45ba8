import itertools
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.devices import CPU
from tests.support.kernels import positions, random_problem, random_solution
from tuner.gemm.datatypes import DOUBLE, SINGLE
from tuner.gemm.problem import Problem, ProblemType
from tuner.gemm.reference import error_bound, make_dataset


@given(st.integers(0, 10**6))
def test_the_reference_is_the_product_of_the_data(seed):
    rng = random.Random(seed)
    problem = random_problem(rng, random_solution(rng, "blocked", CPU), tiles=1)
    data = make_dataset(problem, "exact", seed, guard=16)
    a, b, c = (np.nan_to_num(data.inputs[x][16 + positions(problem, x)]) for x in "abc")
    at = 16 + positions(problem, "d")
    expected = problem.alpha * np.einsum("bik,bkj->bij", a, b) + problem.beta * c
    np.testing.assert_array_equal(data.expected[at], expected)
    assert np.isnan(np.delete(data.expected, at.ravel())).all()


def test_timing_data_is_seeded_and_not_friendly():
    problem = Problem.of(ProblemType(SINGLE), 64, 64, 64)
    first, again, other = (make_dataset(problem, "random", s, 0).inputs["a"] for s in (1, 1, 2))
    assert (first == again).all()
    assert (first != other).any()
    assert len(set(first)) > 4000


@pytest.mark.parametrize("k", [1, 2, 7, 100, 4096, 65536])
def test_the_bound_admits_the_least_accurate_order_of_summing(k):
    problem = Problem.of(ProblemType(SINGLE), 16, 16, k)
    data = make_dataset(problem, "random", 0, 0)
    a, b = (data.inputs[x][positions(problem, x)][0] for x in "ab")
    one_by_one = np.cumsum(a[:, :, None] * b[None], axis=1, dtype=np.float32)[:, -1]
    error = np.abs(one_by_one - data.expected[positions(problem, "d")][0]).max()
    assert error < data.bound / 2
    assert np.abs(a[:, -1:] * b[-1:]).max() > 2 * data.bound, "a lost term must show"


def test_the_bound_follows_the_type_and_k():
    single, double = (Problem.of(ProblemType(t), 8, 8, 1022) for t in (SINGLE, DOUBLE))
    assert error_bound(single, "random") == pytest.approx(2.0**-12)
    assert error_bound(double, "random") == pytest.approx(2.0**-40, abs=0)
    assert error_bound(single, "exact") == 0


def test_type_names_are_tensiles():
    assert ProblemType(SINGLE, False, False, True).name == "Cijk_Ailk_Bljk_SB"
    assert ProblemType(DOUBLE, True, True, True, False).name == "Cijk_Alik_Bjlk_D"
    assert ProblemType(SINGLE, True, False).name == "Cij_Aki_Bkj_SB"
    for flags in itertools.product([False, True], repeat=4):
        assert ProblemType.from_name(ProblemType(DOUBLE, *flags).name) == ProblemType(
            DOUBLE, *flags
        )
