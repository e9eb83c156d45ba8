"""Descriptions of matrices for Hopper's tensor memory accelerator (TMA)."""

from dataclasses import dataclass

from tuner.gemm.datatypes import DataType
from tuner.gemm.formula import both, where
from tuner.gemm.problem import Layout

# CUtensorMapDataType. With TFLOAT32, the TMA rounds what it loads.
_TYPE_CODES = {"i8": 0, "f8": 0, "b8": 0, "u": 2, "i": 3, "h": 6, "s": 7, "b": 9, "x": 11}


@dataclass(frozen=True)
class TensorMap:
    """A batch of matrices, to be moved in boxes."""

    buffer: str
    layout: Layout
    data_type: DataType
    box: tuple[int, int]  # rows and columns
    is_swizzled: bool = True  # in lines of 128 bytes. Else a box lies densely in local memory

    @property
    def type_code(self) -> int:
        return _TYPE_CODES[self.data_type.letter]

    @property
    def swizzle_code(self) -> int:
        """CUtensorMapSwizzle."""
        return 3 if self.is_swizzled else 0

    @property
    def geometry(self) -> tuple[int, tuple[int, int, int], tuple[int, int]]:
        """Its offset, its sizes, and the strides of its columns and batches. Steps are in bytes."""
        at, size = self.layout, self.data_type.size_bytes
        steps = both(at.batch > 1, at.stride)
        batches, stride = where(steps, at.batch, 1), where(steps, at.stride, at.ld)
        return at.offset * size, (at.rows, at.columns, batches), (at.ld * size, stride * size)


@dataclass(frozen=True)
class TensorMaps:
    """An argument by value, with room for three maps. It is encoded when the buffers are known."""

    maps: tuple[TensorMap, ...]
