"""`winners.csv`: a row per problem."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import model_validator

from tuner.gemm.problem import PROBLEM_FIELDS, Problem
from tuner.reporting.files import table_text
from tuner.reporting.folder import WINNERS
from tuner.reporting.schema import Count, Figure, Row, Spread, Time, read_rows, refusing
from tuner.reporting.trial import ENERGY_DETAILS, LEADING_COLUMNS, Trial, rounded
from tuner.targets.device import DeviceInfo

_OTHER = (
    *("reason", "spread", "samples", "count", "family", "parameters", "error", "bound"),
    *("sensor", "sensor_window_s", "sensor_samples", "throttle", "cache", "ties", "kernel"),
    *("gflops_per_w", "gbytes_per_s"),
)
_ADDED_LATER = ("device", "driver", "host", "device_id", "unchecked", *ENERGY_DETAILS)

WINNER_COLUMNS = tuple(dict.fromkeys((*LEADING_COLUMNS, *_OTHER, *PROBLEM_FIELDS, *_ADDED_LATER)))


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


class WinnerRow(Row):
    validation: str
    count: Count
    reason: str = ""
    time_us: Time | None = None
    gflops: Figure | None = None
    gbytes_per_s: Figure | None = None
    clock_mhz: Figure | None = None
    power_w: Figure | None = None
    temperature_c: Figure | None = None
    energy_mj: Figure | None = None
    energy_error_mj: Spread | None = None
    gflops_per_w: Figure | None = None
    sensor: str = ""
    throttle: str = ""
    ties: str = ""
    cache: str = ""
    device: str = ""
    driver: str = ""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if bool(self.solution) != bool(self.time_us):
            raise ValueError("a winner needs both a solution and a time")
        return self


def read_winners(folder: Path) -> list[WinnerRow]:
    advice = "Run `tune CONFIG` on this folder again to rewrite it."
    with refusing(f"{folder / WINNERS}: missing, or not as it was written", advice):
        return read_rows(folder / WINNERS, WinnerRow)


def read_counts(folder: Path) -> dict[Problem, int]:
    """Each problem's calls in the user's workload. A library on its own has none."""
    rows = read_winners(folder) if (folder / WINNERS).exists() else ()
    return {row.problem: row.count for row in rows}
