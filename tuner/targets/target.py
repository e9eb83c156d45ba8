"""What a kernel may rely on in a device. A family asks this record, and never whose it is."""

import math
from dataclasses import dataclass
from typing import Literal

from tuner.gemm.datatypes import DataType

DeviceKind = Literal["gpu", "accelerator", "cpu"]

# Copies from global to local memory that a work-item does not wait for; an atomic count that orders
# memory between work-groups; and copies of whole tiles, which a `TensorMap` describes.
Feature = Literal["async_copy", "fused_split_k", "tensor_maps"]

# Both are above any device's: four multipliers of 512 bits in each core, at 6 GHz.
_CPU_BITS_PER_CYCLE, _HIGHEST_MHZ = 4 * 512, 6000


@dataclass(frozen=True)
class MatrixInstruction:
    """Its work-items together add an m x k by k x n product to their accumulators."""

    mnemonic: str  # as the target's macro file spells it. {n} stands for a chosen n
    m: int
    n: int  # the largest, where it can be chosen
    k: int
    input: DataType
    accumulator: DataType
    products_per_cycle: float  # of one compute unit, at its peak
    subgroups: int = 1  # that issue it together


@dataclass(frozen=True)
class Registers:
    """Of 32 bits."""

    per_work_item: int = 255
    per_work_group: int | None = None
    cap_option: str = ""  # the compiler's, with {} for the number

    def limit(self, work_items: int) -> int:
        """For each work-item of a work-group."""
        shared = self.per_work_group // work_items if self.per_work_group else self.per_work_item
        return min(shared, self.per_work_item)


@dataclass(frozen=True)
class Rates:
    """For the cost model, in cycles of one compute unit. The defaults were measured on Hopper."""

    memory_bytes_per_cycle: float = 17  # while all compute units are reading
    cache_bytes_per_cycle: float = 40
    writing_bytes_per_cycle: float = 14  # to the cache, while all compute units are writing
    products_per_cycle: float = 128  # in single precision, without matrix instructions
    launch_cycles: float = 5000
    latency_cycles: float = 900  # of a load from memory
    prologue_cycles: float = 600  # to fill a pipeline, at the start of a work unit
    reduction_cycles: float = 2000  # of split-K: a round trip each for stores, count and loads
    second_launch_cycles: float = 7000  # of split-K, if it adds the splits that way
    least_reading_cycles: float = 50  # of one split's accumulators, several being read at once


@dataclass(frozen=True, kw_only=True)
class Target:
    """The defaults are those of a device that has only what OpenCL 1.2 promises."""

    name: str
    kind: DeviceKind
    vendor: str
    architecture: str = ""  # such as sm_90
    compute_units: int
    max_work_group_size: int
    subgroup_sizes: tuple[int, ...]  # the one that kernels get comes first
    local_memory_bytes: int
    vector_bytes: int
    has_double: bool
    registers: Registers = Registers()
    rates: Rates = Rates()
    features: frozenset[Feature] = frozenset()
    matrix_instructions: tuple[MatrixInstruction, ...] = ()  # the fastest first
    macros: str = "portable"  # its file in kernels/arch

    @property
    def subgroup_size(self) -> int:
        return self.subgroup_sizes[0]

    def least_us(self, flops: int, of: DataType) -> float:
        """No kernel can do that much arithmetic in less time. It is 0 where that is not known.

        Some drivers of GPUs report one compute unit, so those of an unknown GPU say nothing.
        """
        if self.kind == "cpu":
            bits_per_cycle: float = _CPU_BITS_PER_CYCLE
        else:  # a wide product can be made from narrow ones
            rates = (each.products_per_cycle * each.input.bits for each in self.matrix_instructions)
            bits_per_cycle = max(rates, default=math.inf)
        return flops / 2 * of.part.bits / bits_per_cycle / self.compute_units / _HIGHEST_MHZ

    def instructions(self, of: DataType | None, subgroups: int = 1) -> list[MatrixInstruction]:
        """Those for inputs of one format, or of any."""
        issued = (each for each in self.matrix_instructions if each.subgroups == subgroups)
        return [each for each in issued if of in (None, each.input)]
