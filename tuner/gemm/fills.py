"""Tensile's fill codes: what A, B and C may hold while a kernel is timed. No check uses them."""

from collections.abc import Mapping

import numpy as np

from tuner.gemm.datatypes import Array, DataType
from tuner.gemm.problem import Layout

Fills = Mapping[str, str]  # by operand. One that is left out keeps its random values

# By code.
FILLS = (
    *("zero", "one", "two", "random", "nan", "inf", "nan", "inf", "serial", "row", "column"),
    *("identity", "sin", "cos", "abs sin", "abs cos", "random", "minus one", "largest"),
    *("smallest subnormal", "largest subnormal"),
)

_WHOLE = {"zero": 0, "one": 1, "two": 2, "minus one": -1}


def constant(fill: str, data_type: DataType) -> np.generic | None:
    """The value of every element, unless they differ. Integers take the nearest that they have."""
    values: dict[str, float] = dict(_WHOLE)
    if data_type.is_integer:
        values |= dict.fromkeys(("nan", "inf", "largest"), np.iinfo(data_type.dtype).max)
        values |= dict.fromkeys(("smallest subnormal", "largest subnormal"), 1)
    else:
        limits = data_type.part.limits
        least = float(limits.smallest_subnormal)
        values |= {"nan": np.nan, "inf": np.inf, "largest": float(limits.max)}
        values |= {"smallest subnormal": least}
        values |= {"largest subnormal": float(limits.smallest_normal) - least}
    return data_type.dtype.type(values[fill]) if fill in values else None


def pattern(fill: str, data_type: DataType, at: Layout, start: int, stop: int) -> Array:
    """Those elements of an operand's buffer, for a fill that is no constant."""
    place = np.arange(start, stop) - at.offset
    batch, place = np.divmod(place, at.stride) if at.distinct > 1 else (0, place)
    column, row = np.divmod(place, max(at.ld, 1))
    serial = row + at.rows * (column + at.columns * batch)
    values = {"serial": serial, "row": row, "column": column, "identity": row == column}.get(fill)
    if values is None:
        wave = np.sin(serial) if fill.endswith("sin") else np.cos(serial)
        values = np.abs(wave) if fill.startswith("abs") else wave
    return data_type.encode(values)
