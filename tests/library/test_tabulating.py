"""Formulas on many problems at once, against the same arithmetic on numbers."""

import random

import numpy as np

from tuner.gemm.formula import Formula, both, cheapest, either, maximum, minimum, where
from tuner.gemm.problem import PROBLEM_FIELDS, Problem, ceil_div
from tuner.library.file import read_library
from tuner.library.formulas import any_problem, figures
from tuner.library.tabulating import tabulated


def test_each_operation_gives_what_it_does_on_numbers():
    rows = [(m, n) for m in (-7, 0, 1, 6, 2**40 + 1) for n in (1, 2, 3, 6)]
    columns = dict(zip("mn", np.array(rows, float).T, strict=True))
    for function in (
        lambda m, n: -m + m // n * 3 - m % n + ceil_div(m, n) / 2,
        lambda m, n: (m < n) + (m <= n) + (m == n) - (m > n) - (m >= n) * (m != 0),
        lambda m, n: where(both(m, either(n > 2, m % 2)), minimum(m, n), maximum(m, n)),
        lambda m, n: cheapest(n, lambda choice: abs(choice - m) // 2),  # ties go to the first
        lambda m, n: 5,
    ):
        found = tabulated(function(Formula("m"), Formula("n")), columns)
        assert found.tolist() == [function(*row) for row in rows]


def test_a_branch_that_is_not_taken_may_divide_by_zero():
    n = Formula("n")
    formula = where(n, cheapest(6 // n, lambda choice: -choice), -1)
    assert tabulated(formula, {"n": np.array([0.0, 2, 3])}).tolist() == [-1, 3, 2]


def test_the_cost_models_give_what_the_families_own_code_does(repository):
    (hopper,), rng = read_library(repository / "solutions/libraries/hopper.yaml"), random.Random(0)
    for solution in dict.fromkeys(entry.solution for entry in hopper.entries[::8]):
        of = solution.problem_type
        sizes = [[int(2 ** rng.uniform(0, 14)) for _ in "mnk"] for _ in range(8)]
        problems = [p for p in (Problem.of(of, *x) for x in sizes) if solution.can_implement(p)]
        table = np.array(list(map(figures, problems)), float).reshape(-1, len(PROBLEM_FIELDS))
        columns = dict(zip(PROBLEM_FIELDS, table.T, strict=True))
        found = tabulated(solution.cycles(any_problem(of)), columns)
        np.testing.assert_allclose(found, [solution.cycles(p) for p in problems], rtol=1e-12)
