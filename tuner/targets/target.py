"""What a kernel may rely on in a device. A family asks this record, and never whose it is."""

import math
from dataclasses import dataclass
from typing import Literal

from tuner.gemm.datatypes import DataType

DeviceKind = Literal["gpu", "accelerator", "cpu"]

# Copies from global to local memory that a work-item does not wait for; an atomic count that orders
# memory between work-groups; copies of whole tiles, which a `TensorMap` describes; loads of
# vectors from any address at full width; and matrix instructions that take subnormal halves for 0.
Feature = Literal["async_copy", "fused_split_k", "tensor_maps", "unaligned_loads", "flushes_halves"]

# Both are above any device's: four multipliers of 512 bits in each core, at 6 GHz.
_CPU_BITS_PER_CYCLE, _HIGHEST_MHZ = 4 * 512, 6000


@dataclass(frozen=True)
class Fragment:
    """A lane's share of an operand: adjacent `terms` along K, of each of its adjacent `rows`.

    The columns of the second operand count as its rows. Lanes take the rows in turn, and then the
    terms. Any that are left over hold copies.
    """

    rows: int
    terms: int
    sharers: int = 1  # neighbouring lanes that hold the same


@dataclass(frozen=True)
class LaneLayout:
    """Where a matrix instruction has its elements, up to an order along K that both operands share.

    Lane l holds sums of column l % n. The lanes of a column take its rows in turn, `run` at a time.
    """

    first: Fragment
    second: Fragment
    run: int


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
    layout: LaneLayout | None = None  # unless its operands have loads of their own
    options: tuple[str, ...] = ()  # that the compiler needs for it

    @property
    def is_dot_product(self) -> bool:
        """Whether each lane has just one sum, which it works out alone."""
        return self.layout is not None and self.layout.first.sharers > 1


@dataclass(frozen=True)
class LaneCheck:
    """How an export tells whether a device has a target's sub-group size and lane layouts.

    A compiler may accept a kernel that was written for others, and its results are then undefined.
    """

    sizes_query: int  # of clGetDeviceInfo. The least size that it lists is the one that kernels get
    names: tuple[str, ...] = ("",)  # the ways in which such a device's name may begin


@dataclass(frozen=True)
class Registers:
    """Of 32 bits."""

    per_work_item: int = 255
    per_work_group: int | None = None
    cap_option: str = ""  # the compiler's, with {} for the number
    accumulators: int = 0  # of a work-item besides, which only matrix instructions can use
    large_option: str = ""  # the compiler's, for twice as many in half as many work-items

    def limit(self, work_items: int, asked: int = 0, matrix_sums: int = 0) -> int:
        """For each work-item of a work-group, if it asks for so many and some hold such sums."""
        own = self.per_work_item * (1 + self._is_large(work_items, asked))
        own += min(matrix_sums, self.accumulators)
        return min(self.per_work_group // work_items, own) if self.per_work_group else own

    def options(self, work_items: int, asked: int) -> tuple[str, ...]:
        """The compiler's, to ask for so many. With 0 it chooses."""
        if self._is_large(work_items, asked):
            return (self.large_option,)
        return (self.cap_option.format(asked),) if asked and self.cap_option else ()

    def _is_large(self, work_items: int, asked: int) -> bool:
        fits = 2 * self.per_work_item * work_items <= (self.per_work_group or 0)
        return bool(self.large_option) and asked > self.per_work_item and fits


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
    lane_check: LaneCheck | None = None  # unless all its maker's devices have the same lanes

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
            fastest = (each for each in self.matrix_instructions if not each.is_dot_product)
            rates = (each.products_per_cycle * each.input.bits for each in fastest)
            bits_per_cycle = max(rates, default=math.inf)
        return flops / 2 * of.part.bits / bits_per_cycle / self.compute_units / _HIGHEST_MHZ

    def instructions(self, of: DataType | None, subgroups: int = 1) -> list[MatrixInstruction]:
        """Those whose operands have loads of their own, for inputs of one format or of any."""
        issued = (each for each in self.matrix_instructions if each.subgroups == subgroups)
        return [each for each in issued if of in (None, each.input) and not each.layout]

    def laid_out_instructions(self, of: DataType | None) -> list[MatrixInstruction]:
        """Those whose operands come by ordinary loads, for inputs of one format or of any."""
        return [x for x in self.matrix_instructions if of in (None, x.input) and x.layout]


def dot_product(
    mnemonic: str, of: DataType, accumulator: DataType, lanes: int, rate: float
) -> MatrixInstruction:
    """Of two words of inputs in each lane. A sub-group's are a block of sums, eight wide."""
    k = 32 // of.bits
    layout = LaneLayout(Fragment(1, k, sharers=8), Fragment(1, k), run=1)
    return MatrixInstruction(mnemonic, lanes // 8, 8, k, of, accumulator, rate, layout=layout)
