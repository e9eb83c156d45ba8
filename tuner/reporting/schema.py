"""What stored files may hold. Each is checked where it is read, so later code can rely on it."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, PlainValidator, ValidationError, create_model

from tuner.config.schema import MAX_SCALAR, SENSING_S, Elements
from tuner.device.sustained import Sensing
from tuner.device.timing import TimingMethod
from tuner.errors import InputError
from tuner.gemm.fills import FILLS
from tuner.gemm.problem import PROBLEM_FIELDS, Problem, scalar
from tuner.reporting.files import read_table
from tuner.targets.device import DeviceInfo
from tuner.targets.stored import restore_device
from tuner.wording import brief

Number = TypeVar("Number", int, float)

# No measurement comes near these, and a product or ratio of a few still fits a float.
_LEAST, _MOST = 1e-30, 1e30

_DEVICE_RANGES = {
    "compute_units": (1, 2**20),
    "max_work_group_size": (1, 2**32),
    "subgroup_size": (1, 2**10),
    "vector_bytes": (1, 2**10),
    **dict.fromkeys(("local_memory_bytes", "global_memory_bytes", "max_buffer_bytes"), (0, 2**64)),
}


def _within(what: str, value: Number, low: float, high: float) -> Number:
    if not low <= value <= high:
        raise ValueError(f"{what} is {brief(value, 30)}, but must be from {low:g} to {high:g}")
    return value


def _figure(value: float) -> float:
    _within("its size", abs(value) or _LEAST, _LEAST, _MOST)
    return value


def _scalar(value: Any) -> complex:
    try:
        number = scalar(value)
    except (TypeError, OverflowError) as error:
        raise ValueError(error) from None
    for part in number.real, number.imag:
        _within("it", part, -MAX_SCALAR, MAX_SCALAR)
    return number


_FIELDS: dict[str, Any] = {
    **dict.fromkeys(PROBLEM_FIELDS, (Elements, ...)),
    **dict.fromkeys(("alpha", "beta"), (Annotated[Any, PlainValidator(_scalar)], ...)),
}
_ProblemRecord = create_model("problem", problem_type=(str, ...), **_FIELDS)


def stored_problem(record: object) -> Problem:
    """Within a config's limits."""
    return Problem.from_record(dict(_ProblemRecord.model_validate(record)))


def _device(record: object) -> DeviceInfo:
    try:
        device = restore_device(record)
    except (KeyError, TypeError) as error:
        raise ValueError(cause(error)) from None
    for name, limits in _DEVICE_RANGES.items():
        _within(name, getattr(device, name), *limits)
    return device


def _timing(method: TimingMethod) -> TimingMethod:
    for name in "warmups", "calls_per_sample", "samples":
        _within(name, getattr(method, name) or 0, 0, 10**6)
    return method


def _sensing(sensing: Sensing) -> Sensing:
    _within("the window", sensing.window_s, *SENSING_S)
    _within("the lag", sensing.lag_s or SENSING_S[0], *SENSING_S)
    return sensing


def _fills(fills: dict[str, str]) -> dict[str, str]:
    if any(x not in ("a", "b", "c") or fill not in FILLS for x, fill in fills.items()):
        raise ValueError("a fill is unknown")
    return fills


Time = Annotated[float, AfterValidator(lambda value: _within("a time", value, _LEAST, _MOST))]
Positive = Annotated[float, AfterValidator(lambda value: _within("it", value, _LEAST, _MOST))]
Spread = Annotated[float, AfterValidator(lambda value: _within("a spread", value, 0, _MOST))]
Count = Annotated[int, AfterValidator(lambda value: _within("a count", value, 0, _MOST))]
Figure = Annotated[float, AfterValidator(_figure)]  # it may be 0, or negative
StoredProblem = Annotated[Problem, PlainValidator(stored_problem)]
StoredDevice = Annotated[DeviceInfo, PlainValidator(_device)]
StoredTiming = Annotated[TimingMethod, AfterValidator(_timing)]
StoredSensing = Annotated[Sensing, AfterValidator(_sensing)]
StoredFills = Annotated[dict[str, str], AfterValidator(_fills)]


class Row(BaseModel):
    """Of a table that has a problem's columns. An empty cell counts as missing."""

    cells: dict[str, str]  # as they were written
    problem: StoredProblem
    solution: str = ""


AnyRow = TypeVar("AnyRow", bound=Row)


def read_rows(path: Path, model: type[AnyRow]) -> list[AnyRow]:
    """Raises one of `DAMAGE`."""
    rows = []
    for number, cells in enumerate(read_table(path), start=1):
        filled = {name: cell for name, cell in cells.items() if cell}
        try:
            rows.append(model.model_validate(filled | {"cells": cells, "problem": filled}))
        except ValidationError as error:
            raise ValueError(f"row {number}: {cause(error)}") from None
    return rows


def cause(error: Exception) -> str:
    """In one line, with the key at fault if that is known."""
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        key, message = ".".join(map(str, first["loc"])), first["msg"].removeprefix("Value error, ")
        return brief(f"{key}: {message}" if key else message, 300)
    return brief(f"{error} is missing or unknown" if isinstance(error, KeyError) else error, 300)


# What parsing raises, and the families' arithmetic on values that do not belong together.
DAMAGE = OSError, ValueError, LookupError, ArithmeticError, RecursionError, csv.Error


@contextmanager
def refusing(complaint: str, advice: str) -> Iterator[None]:
    """Around the reading of a stored file."""
    try:
        yield
    except DAMAGE as error:
        raise InputError(f"{complaint} ({cause(error)}). {advice}".strip()) from None
