"""`winners.csv`: a row per problem."""

from collections.abc import Iterable
from dataclasses import dataclass

from tuner.gemm.problem import PROBLEM_FIELDS, Problem
from tuner.reporting.files import csv_text
from tuner.reporting.trial import LEADING_COLUMNS, Trial

_OTHER = (
    *("reason", "spread", "samples", "count", "family", "parameters", "error", "bound"),
    *("sensor", "sensor_window_s", "sensor_samples", "throttle", "cache", "ties", "kernel"),
    "gflops_per_w",
)

WINNER_COLUMNS = tuple(dict.fromkeys((*LEADING_COLUMNS, *_OTHER, *PROBLEM_FIELDS)))


@dataclass(frozen=True)
class Result:
    """How a problem ended. `validation` is passed, failed, skipped, empty or pending."""

    problem: Problem
    count: int
    winner: Trial | None
    validation: str
    reason: str = ""


def winners_text(results: Iterable[Result]) -> str:
    rows = []
    for result in results:
        row = result.winner.to_row() if result.winner else result.problem.to_record()
        row |= {"count": result.count, "validation": result.validation, "reason": result.reason}
        rows.append([row.get(column) for column in WINNER_COLUMNS])
    return csv_text([WINNER_COLUMNS, *rows])
