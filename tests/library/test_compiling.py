"""Formulas as Python functions."""

from tuner.gemm.formula import Formula, both, cheapest, either, only_if, where
from tuner.library.compiling import compiled

M, N = Formula("m"), Formula("n")


def test_a_branch_that_is_not_taken_is_not_worked_out():
    share = M // N  # each of these reads it twice
    for value, at_zero, at_two in [
        (where(N, share * share, -1), -1, 16),
        (where(N == 0, -1, where(M, share * share, share)), -1, 16),
        (both(N, share * share > 9), False, True),
        (either(N == 0, share * share < 9), True, False),
        (only_if(N, share * share), (), (16,)),
    ]:
        function = compiled(value, "mn")
        assert (function(8, 0), function(8, 2)) == (at_zero, at_two)


def test_a_value_is_shared_between_a_branch_and_what_follows_it():
    function = compiled((where(N, (M + 1) * (M + 1), 0), M + 1), "mn")
    assert (function(2, 0), function(2, 1)) == ((0, 3), (9, 3))


def test_a_remembered_choice_follows_all_that_its_cost_reads():
    function = compiled(cheapest(M, lambda choice: abs(choice - 2 * N)), "mn")
    assert [function(m, n) for m, n in [(9, 2), (9, 3), (5, 3), (9, 2)]] == [4, 6, 5, 4]
