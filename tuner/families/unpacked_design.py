"""One solution of the `unpacked` family: its vectors, its panels, and how it divides a problem."""

import math
from dataclasses import dataclass
from functools import cached_property

from tuner.families import cpu
from tuner.gemm.formula import maximum
from tuner.gemm.problem import Problem, ceil_div, round_up

AXES = "mnk"

# To start a register tile, and to add one accumulator to its sums, as it is or folded.
_TILE_CYCLES, _ADDING_CYCLES, _FOLDING_CYCLES = 20.0, 1.0, 8.0
_WIDENING_CYCLES = 1.0  # more for a load from a narrow type
_STRIDED_CYCLES = 0.5  # more for a load across K in a slab too deep for the CPU's prefetcher
_FOLLOWED_STREAMS = 32


def long_and_short(cache_tile: tuple[int, int]) -> tuple[str, str]:
    """A and B, the one with the block's longer side first."""
    return ("a", "b") if cache_tile[0] >= cache_tile[1] else ("b", "a")


@dataclass(frozen=True)
class Partition:
    """A work unit is one block of D, over one split of K."""

    block: tuple[int, int]
    blocks: tuple[int, int]
    splits: int
    split_depth: int  # of each but the last


class Unpacking(cpu.CpuDesign):
    @cached_property
    def cache_tile(self) -> tuple[int, int]:  # type: ignore[override]
        """In whole register tiles. The parameter stays as given, since others follow from it."""
        m, n = map(round_up, self.values["CacheTile"], self.register_tile)
        return m, n

    @cached_property
    def axis(self) -> str:
        """Along which its vectors run."""
        return AXES[int(self.values["VectorAxis"])]

    @cached_property
    def steps(self) -> tuple[int, ...]:
        """What a vector spans along M, N and K."""
        return tuple(self.simd_width if each == self.axis else 1 for each in AXES)

    @cached_property
    def loads(self) -> tuple[int, ...]:
        """Of A and of B, in one step of a register tile."""
        return tuple(map(ceil_div, self.register_tile, self.steps))

    @property
    def long(self) -> str:
        return long_and_short(self.cache_tile)[0]

    @property
    def short(self) -> str:
        return long_and_short(self.cache_tile)[1]

    @property
    def prefetches(self) -> range:
        """What a step asks for of the long operand, in elements from its register tile's first."""
        line = cpu.LINE_BYTES // self.type.precision.input.size_bytes
        side, lines = self.register_tile["ab".index(self.long)], self.values["PrefetchLines"]
        first = max(side, lines * line)
        return range(first, first + side * bool(lines), line)

    def is_gathered(self, operand: str) -> bool:
        """Whether the elements of its vectors lie apart."""
        return self.simd_width > 1 and self.axis == self.type.operands[operand].axes[1]

    def packs(self, operand: str) -> bool:
        return bool(self.values[f"Pack{operand.upper()}"])

    def panels(self, operand: str) -> int:
        """How many it keeps at once, each of one register tile's side and one slab."""
        side = "ab".index(operand)
        return 1 if operand == self.long else self.cache_tile[side] // self.register_tile[side]

    @property
    def local_bytes(self) -> int:
        sides = zip("ab", self.register_tile, strict=True)
        lines = sum(self.panels(x) * side for x, side in sides if self.packs(x))
        sums = round_up(math.prod(self.cache_tile), self.simd_width)
        return self.type.precision.compute.bytes_for(sums + lines * self.depth)

    @cached_property
    def costs(self) -> tuple[float, float, tuple[float, ...]]:
        """A register tile's cycles for each term and each slab, and those to pack A's and B's."""
        products, is_narrow = math.prod(self.loads), self.type.precision.narrow_input
        step = cpu.step_cycles(products * self.registers_for(self.simd_width), sum(self.loads))
        packing = []
        for x, loads in zip("ab", self.loads, strict=True):
            is_gathered = self.is_gathered(x)
            is_scattered = is_gathered or self.axis not in self.type.operands[x].axes
            packing.append(
                self.packs(x) * (cpu.TRANSPOSE_CYCLES if is_scattered else cpu.COPY_CYCLES)
            )
            if not self.packs(x):
                is_strided = not self.type.along_k(x) and self.depth > _FOLLOWED_STREAMS
                each = is_narrow * _WIDENING_CYCLES + is_strided * _STRIDED_CYCLES
                step += loads * (each + is_gathered * self.simd_width)
        adding = _FOLDING_CYCLES if self.axis == "k" else _ADDING_CYCLES
        return step / self.steps[2], _TILE_CYCLES + products * adding, tuple(packing)

    def partition(self, problem: Problem) -> Partition:
        """Blocks are equal, and no larger than the CacheTile.

        If they would leave cores idle, there are more of them, or else K is split.
        """
        sizes, k = (problem.m, problem.n), problem.effective_k
        counts, long = list(map(ceil_div, sizes, self.cache_tile)), "ab".index(self.long)
        wave = self.target.compute_units * self.values["UnitsPerCore"]
        splits = 1
        if self.values["SplitK"]:
            splits = maximum(wave // (counts[0] * counts[1] * problem.batch), 1)
        else:
            others = counts[1 - long] * problem.batch
            counts[long] = round_up(counts[long] * others, wave) // others
        m, n = map(round_up, map(ceil_div, sizes, counts), self.register_tile)
        depth = round_up(maximum(ceil_div(k, splits), 1), self.depth)
        blocks = ceil_div(problem.m, m), ceil_div(problem.n, n)
        return Partition((m, n), blocks, maximum(ceil_div(k, depth), 1), depth)
