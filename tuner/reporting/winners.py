"""`winners.csv`: a row per problem."""

from collections.abc import Iterable
from dataclasses import dataclass

from tuner.gemm.problem import PROBLEM_FIELDS, Problem
from tuner.reporting.files import csv_text
from tuner.reporting.standings import Winner
from tuner.reporting.trial import LEADING_COLUMNS

_FROM_CONFIRMATION = (
    *("clock_mhz", "power_w", "temperature_c", "energy_mj", "error", "bound"),
    *("sensor", "sensor_window_s", "sensor_samples"),
)
_OTHER = ("reason", "spread", "samples", "count", "family", "parameters")

WINNER_COLUMNS = tuple(
    dict.fromkeys((*LEADING_COLUMNS, *_OTHER, *_FROM_CONFIRMATION, *PROBLEM_FIELDS))
)


@dataclass(frozen=True)
class Result:
    """How a problem ended. `validation` is passed, failed, skipped, empty or pending."""

    problem: Problem
    count: int
    winner: Winner | None
    validation: str
    reason: str = ""


def winners_text(results: Iterable[Result]) -> str:
    rows = []
    for result in results:
        row = result.problem.to_record()
        if winner := result.winner:
            row = winner.timed.to_row()
            row |= {name: getattr(winner.confirmed, name) for name in _FROM_CONFIRMATION}
        row |= {"count": result.count, "validation": result.validation, "reason": result.reason}
        rows.append([row.get(column) for column in WINNER_COLUMNS])
    return csv_text([WINNER_COLUMNS, *rows])
