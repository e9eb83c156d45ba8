"""`winners.csv`: a row per problem."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from tuner.gemm.problem import PROBLEM_FIELDS, Problem
from tuner.reporting.files import read_table, refusing, table_text
from tuner.reporting.folder import WINNERS
from tuner.reporting.trial import LEADING_COLUMNS, Trial, rounded
from tuner.targets.device import DeviceInfo

Parsed = TypeVar("Parsed")

_OTHER = (
    *("reason", "spread", "samples", "count", "family", "parameters", "error", "bound"),
    *("sensor", "sensor_window_s", "sensor_samples", "throttle", "cache", "ties", "kernel"),
    *("gflops_per_w", "gbytes_per_s"),
)
_WHERE = ("device", "driver", "host", "device_id")

WINNER_COLUMNS = tuple(dict.fromkeys((*LEADING_COLUMNS, *_OTHER, *PROBLEM_FIELDS, *_WHERE)))


@dataclass(frozen=True)
class Result:
    """How a problem ended. `validation` is passed, failed, skipped, empty or pending."""

    problem: Problem
    count: int
    winner: Trial | None
    validation: str
    reason: str = ""


def winners_text(results: Iterable[Result], device: DeviceInfo) -> str:
    rows = []
    for result in results:
        row = result.winner.to_row() if result.winner else result.problem.to_record()
        row |= {"count": result.count, "validation": result.validation, "reason": result.reason}
        row |= {"device": device.name, "driver": device.driver}
        if time_us := row.get("time_us"):
            row["gbytes_per_s"] = rounded(result.problem.bytes_moved / time_us / 1000)
        rows.append(row)
    return table_text(WINNER_COLUMNS, rows)


def read_winners(folder: Path, parse: Callable[[dict[str, str]], Parsed]) -> list[Parsed]:
    advice = "Run `tune CONFIG` on this folder again to rewrite it."
    with refusing(f"{folder / WINNERS}: missing, or not as it was written", advice):
        return list(map(parse, read_table(folder / WINNERS)))


def read_counts(folder: Path) -> dict[Problem, int]:
    """Each problem's calls in the user's workload. A library on its own has none."""
    if not (folder / WINNERS).exists():
        return {}
    return dict(read_winners(folder, lambda row: (Problem.from_record(row), int(row["count"]))))
