"""Descriptions of what to build and what to launch. They hold no driver objects."""

import hashlib
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any

import numpy as np

from tuner.gemm.datatypes import DataType
from tuner.gemm.formula import both, where
from tuner.gemm.problem import Layout


@dataclass(frozen=True)
class Program:
    source: str
    options: tuple[str, ...] = ()
    retarget: bool = False  # it holds instructions for sm_90a; see retarget.py

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256("\0".join([self.source, *self.options]).encode()).hexdigest()[:16]


class Memory(Enum):
    """A buffer argument, which is bound at launch."""

    A = "a"
    B = "b"
    C = "c"
    D = "d"
    BIAS = "bias"
    WORKSPACE = "workspace"
    COUNTERS = "counters"  # 32-bit words, which a call finds at zero and leaves at zero


@dataclass(frozen=True)
class TensorMap:
    """A batch of matrices, for Hopper's copy engine to move in boxes with a 128-byte swizzle."""

    memory: Memory
    layout: Layout
    data_type: DataType
    box: tuple[int, int]  # rows and columns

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


Argument = Memory | TensorMaps | np.number[Any]


@dataclass(frozen=True)
class Launch:
    kernel: str
    global_size: tuple[int, ...]
    local_size: tuple[int, ...]  # if empty, the driver chooses
    arguments: tuple[Argument, ...]


@dataclass(frozen=True)
class Call:
    """One GEMM: launches to run in order, and the scratch memory that they share."""

    launches: tuple[Launch, ...]
    workspace_bytes: int = 0
    counters: int = 0
