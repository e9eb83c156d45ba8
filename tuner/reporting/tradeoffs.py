"""`tradeoffs.csv`: the steps from the fastest solution to the most frugal, without the noise."""

from collections.abc import Iterator

from tuner.gemm.problem import PROBLEM_FIELDS, Problem
from tuner.reporting.files import table_text
from tuner.reporting.measures import is_clearly_less, leaders, measured, value
from tuner.reporting.standings import Standings
from tuner.reporting.trial import LEADING_COLUMNS, Trial

_OTHER = "gflops_per_w", "throttle", "stage", *PROBLEM_FIELDS, "spread", "energy_error_mj"
COLUMNS = tuple(dict.fromkeys((*LEADING_COLUMNS, *_OTHER)))


def front(standings: Standings, problem: Problem) -> Iterator[list[Trial]]:
    """Each step is a solution, then those that cannot be told from it in time or in energy.

    It is the most frugal of those that tie in time. Only clearly more frugal ones go on.
    """
    left = sorted(measured(standings, problem, "energy"), key=lambda each: value(each, "time"))
    while left:
        step = leaders(leaders(left, "time", None), "energy", standings.winner(problem))
        yield step
        left = [t for t in left if t not in step and is_clearly_less(t, step[0], "energy")]


def tradeoffs_text(standings: Standings) -> str:
    rows = (
        first.to_row() | {"ties": " ".join(each.solution for each in others)}
        for problem in standings.problems
        for first, *others in front(standings, problem)
    )
    return table_text((*COLUMNS, "ties"), rows)
