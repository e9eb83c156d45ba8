"""`tradeoffs.csv`: the solutions that no other beats in both time and energy."""

import math
from collections.abc import Iterable, Iterator

from tuner.gemm.problem import PROBLEM_FIELDS
from tuner.reporting.files import table_text
from tuner.reporting.standings import Standings
from tuner.reporting.trial import LEADING_COLUMNS, Trial

_COLUMNS = tuple(
    dict.fromkeys((*LEADING_COLUMNS, "gflops_per_w", "throttle", "stage", *PROBLEM_FIELDS))
)


def front(trials: Iterable[Trial]) -> Iterator[Trial]:
    """From the fastest to the most frugal."""
    least = math.inf
    for trial in sorted(trials, key=lambda t: (t.time_us, t.energy_mj or math.inf)):
        if trial.energy_mj and trial.energy_mj < least:
            least = trial.energy_mj
            yield trial


def tradeoffs_text(standings: Standings) -> str:
    rows = (t.to_row() for problem in standings.problems for t in front(standings.ranked(problem)))
    return table_text(_COLUMNS, rows)
