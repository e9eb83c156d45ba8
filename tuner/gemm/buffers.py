"""How operands lie in the guarded buffers on which kernels are checked."""

import numpy as np

from tuner.gemm.datatypes import Array, DataType
from tuner.gemm.problem import Layout, Problem, round_up

GUARD_ELEMENTS = 4096


def blank(data_type: DataType) -> complex:
    """What fills every element that a GEMM must not use."""
    if data_type.is_complex:
        return complex(np.nan, np.nan)
    if data_type.is_integer:  # a word of ones is NaN in whatever format it holds
        return data_type.whole_numbers[0] or data_type.whole_numbers[-1]
    return np.nan


def sentinel(data_type: DataType) -> complex:
    """What surrounds D. It is finite so that adding to it shows, as adding to a NaN would not."""
    if data_type.is_complex:
        return sentinel(data_type.part) * (1 + 1j)
    if data_type.is_integer:
        return -12345
    return float(data_type.decode(data_type.encode(-0.71875)))


def largest(data_type: DataType) -> float:
    return float(data_type.limits.max)


def buffer_elements(problem: Problem, operand: str, guard: int) -> int:
    return round_up(max(problem.layout(operand).span, 1), 4) + 2 * guard  # checksums read words


def matrices(flat: Array, layout: Layout, guard: int) -> Array:
    """A (batch, row, column) view of an operand in its guarded buffer."""
    bits = np.lib.stride_tricks.as_strided(  # it cannot carry bfloat16
        flat[guard + layout.offset :].view(f"V{flat.itemsize}"),
        (layout.batch, layout.rows, layout.columns),
        [flat.itemsize * step for step in (layout.stride, 1, layout.ld)],
    )
    return bits.view(flat.dtype)
