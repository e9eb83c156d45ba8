import itertools
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.devices import CPU
from tests.support.kernels import positions, random_problem, random_solution
from tuner.gemm.bounds import error_bound
from tuner.gemm.buffers import matrices, sentinel
from tuner.gemm.datatypes import BBS, DOUBLE, HHH, HHS, I8II, PRECISIONS, SINGLE, TF32X3, XSS
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.gemm.reference import make_dataset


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
    assert [ProblemType(p, batched=True).name[15:] for p in (HHH, HHS, I8II, TF32X3)] == [
        "HB",
        "HHS_BH",
        "I8II_BH",
        "SB_Split",
    ]
    for precision, *flags in itertools.product(PRECISIONS, *[[False, True]] * 4):
        problem_type = ProblemType(precision, *flags)
        assert ProblemType.from_name(problem_type.name) == problem_type


@pytest.mark.parametrize("precision", [HHS, BBS, I8II], ids=lambda p: p.label)
def test_a_narrow_output_may_be_rounded_but_not_be_one_step_further_off(precision):
    problem = Problem.of(ProblemType(precision), 32, 32, 64)
    data = make_dataset(problem, "random", 0, 8)
    d = np.full(data.expected.size, sentinel(precision.output), precision.output.dtype)
    inside, expected = (matrices(flat, problem.layout("d"), 8) for flat in (d, data.expected))
    inside[...] = expected
    assert data.judge(d).fault is None
    inside.view(f"u{d.itemsize}")[np.unravel_index(np.abs(expected).argmax(), expected.shape)] += 2
    assert "1 of 1024 elements" in data.judge(d).fault


@pytest.mark.parametrize(
    ("half_step", "mask", "passes"),
    [(0x1000, 0xFFFFE000, True), (0, 0xFFFFE000, False), (0x8000, 0xFFFF0000, False)],
    ids=["rounded", "truncated", "bfloat16"],
)
def test_tf32_must_round_its_inputs_to_11_bits(half_step, mask, passes):
    problem = Problem.of(ProblemType(XSS), 512, 512, 256)
    data = make_dataset(problem, "random", 0, 0)
    a, b = (((data.inputs[x].view("u4") + half_step) & mask).view("f4") for x in "ab")
    d = b.reshape(512, 256) @ a.reshape(256, 512)
    assert (data.judge(d.ravel()).fault is None) == passes


def test_with_alpha_0_there_is_no_arithmetic_to_count():
    assert Problem.of(ProblemType(SINGLE), 8, 8, 8, alpha=0.0).flops == 0
