"""One solution on one problem, and its row in `trials.csv`."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from pydantic import TypeAdapter

from tuner.device.sustained import Sample
from tuner.families.base import Parameters, Solution
from tuner.families.custom_kernel import CustomKernel
from tuner.families.stored import restore_solution
from tuner.gemm.problem import PROBLEM_FIELDS, Problem
from tuner.gemm.properties import PROPERTIES
from tuner.targets.device import DeviceInfo
from tuner.targets.sensor import Reading

# A trial that passed becomes "disqualified" once another trial bars its solution from its problem.
Status = Literal[
    "ok", "pruned", "wrong", "build_failed", "launch_failed", "timeout", "crashed", "disqualified"
]

# Every candidate has a "search" trial, and each of the best few a "final" one. The first of those
# has a "confirm" trial: the thorough checks, and the sustained run in which the sensors are read.
# If it passes, it repeats the final trial's figures.
Stage = Literal["search", "final", "confirm"]

LEADING_COLUMNS = (
    *("problem_type", "m", "n", "k", "batch", "solution", "time_us", "gflops"),
    *("clock_mhz", "power_w", "temperature_c", "energy_mj", "validation"),
)


def rounded(value: float) -> float:
    """To more digits than any measurement has, but few enough to read."""
    return float(f"{value:.8g}")


def reading_cells(reading: Reading) -> dict[str, Any]:
    figures = {name: getattr(reading, name) for name in ("clock_mhz", "power_w", "temperature_c")}
    throttle = "" if reading.throttle is None else " ".join(sorted(reading.throttle)) or "none"
    return {name: x and rounded(x) for name, x in figures.items()} | {"throttle": throttle}


@dataclass(frozen=True)
class Trial:
    problem: Problem
    solution: str
    status: Status
    reason: str = ""
    error: float | None = None
    bound: float | None = None
    time_us: float | None = None
    spread: float | None = None
    samples: int | None = None
    family: str = ""
    parameters: Parameters = ()
    stage: Stage = "search"
    repeat: int = 0
    seed: int = 0
    timeout_s: float | None = None
    compute_units: int = 1  # how many of them the problem's tiles can occupy
    source_hash: str = ""
    clock_mhz: float | None = None
    power_w: float | None = None
    temperature_c: float | None = None
    energy_mj: float | None = None
    sensor: str = ""
    sensor_window_s: float | None = None
    sensor_samples: int | None = None
    throttle: str = ""  # the reasons, or "none"
    cache: str = "warm"
    ties: str = ""  # the finalists that could not be told from it
    kernel: str = ""  # the label of a user's own kernel
    host: str = ""
    device: str = ""  # its name
    device_id: str = ""
    round: int | None = None  # a problem's final rounds count from 1, confirmations included
    unchecked: str = ""  # the properties that its confirmation could not try
    energy_error_mj: float | None = None  # one standard error
    idle_power_w: float | None = None
    power_limit_w: float | None = None
    objective: str = ""  # that of its final round
    # On its way to a file of its own. It is no column.
    series: tuple[Sample, ...] = field(default=(), compare=False, repr=False)

    @property
    def passed(self) -> bool:
        return self.status in ("ok", "pruned")

    @property
    def gflops_per_w(self) -> float | None:
        return rounded(self.problem.flops / self.energy_mj / 1e6) if self.energy_mj else None

    @property
    def gflops(self) -> float | None:
        return rounded(self.problem.flops / self.time_us / 1000) if self.time_us else None

    def restored(self, kernels: Mapping[str, CustomKernel], device: DeviceInfo) -> Solution:
        """Raises as `restore_solution` does."""
        stored = self.family, self.kernel, dict(self.parameters)
        return restore_solution(self.problem.type, *stored, kernels, device)

    def to_row(self) -> dict[str, Any]:
        is_wrong = self.status in ("wrong", "disqualified")
        validation = "passed" if self.passed else "failed" if is_wrong else None
        return {
            **self.problem.to_record(),
            **{name: getattr(self, name) for name in _PARSERS},
            "parameters": json.dumps(dict(self.parameters)),
            "gflops": self.gflops,
            "gflops_per_w": self.gflops_per_w,
            "validation": validation,
        }

    @classmethod
    def from_row(cls, row: dict[str, str]) -> "Trial":
        """Raises `ValueError`, `KeyError` or `TypeError` for a damaged row."""
        if None in row.values():
            raise ValueError("the row is too short")
        given = {name: parse(row[name]) for name, parse in _PARSERS.items() if row.get(name)}
        trial = cls(Problem.from_record(row), **given)
        if trial.passed and not (trial.time_us or 0) > 0:
            raise ValueError("a trial that passed has no time")
        if not set(trial.unchecked.split()) <= PROPERTIES.keys():
            raise ValueError("an unchecked property is unknown")
        return trial


def _parameters(cell: str) -> Parameters:
    return tuple(_LISTED.validate_json(cell, strict=True).items())


_LISTED = TypeAdapter(dict[str, int | tuple[int, ...]])
_TYPES: dict[str, Any] = {each.name: each.type for each in fields(Trial)[1:-1]}
_PARSERS: dict[str, Any] = {name: TypeAdapter(of).validate_python for name, of in _TYPES.items()}
_PARSERS["parameters"] = _parameters

_ADDED_IN_VERSION_2 = ("throttle", "cache", "ties", "kernel", "gflops_per_w")
ENERGY_DETAILS = "energy_error_mj", "idle_power_w", "power_limit_w"  # which version 4 may lack
_ADDED_LATER = ("device", "host", "device_id", "round", "unchecked", *ENERGY_DETAILS, "objective")

_VERSION_2 = tuple(
    name
    for name in dict.fromkeys((*LEADING_COLUMNS, *_PARSERS, "gflops_per_w", *PROBLEM_FIELDS))
    if name not in _ADDED_LATER
)
TRIAL_COLUMNS = (*_VERSION_2, *_ADDED_LATER)
_VERSION_1 = tuple(name for name in _VERSION_2 if name not in _ADDED_IN_VERSION_2)
_VERSIONS_3_AND_4 = ((*_VERSION_2, *_ADDED_LATER[:count]) for count in (3, 5, 8))
EARLIER_COLUMNS = _VERSION_1, _VERSION_2, *_VERSIONS_3_AND_4
