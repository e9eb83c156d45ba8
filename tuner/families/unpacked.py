"""The `unpacked` family, for CPU devices: it has no packing pass, and can split K.

Packing pays only if each element is then used many times. So a work unit reads A and B where they
lie, or packs its own part of one just before it needs it.
"""

import itertools
import math
from functools import cache

from tuner.device.program import WORKSPACE, Call, Launch, Program
from tuner.families import cpu
from tuner.families.base import Family, Parameter, Values, doubling
from tuner.families.launches import gemm_arguments, ints
from tuner.families.rules import local_memory
from tuner.families.unpacked_design import AXES, Unpacking, long_and_short
from tuner.gemm.datatypes import REAL_PRECISIONS
from tuner.gemm.formula import either, minimum, only_if, where
from tuner.gemm.problem import Problem, ceil_div, round_up
from tuner.gemm.problem_type import ProblemType
from tuner.resources import render_kernel
from tuner.targets.target import Target

_SCALAR_CYCLES = 1.3  # for a product outside any vector
_STORE_CYCLES, _TRANSPOSED_STORE_CYCLES = 0.5, 4.5  # for an output


def simd_width(t: Unpacking) -> str | None:
    for axis, size, step in zip(AXES, t.register_tile, t.steps, strict=False):
        if size % step:
            return f"SimdWidth {step} does not divide RegisterTile's {size} along {axis.upper()}"
    return None


def vector_registers(t: Unpacking) -> str | None:
    needed = (math.prod(t.loads) + min(t.loads) + 1) * t.registers_for(t.simd_width)
    return cpu.too_many_registers(needed, t.target)


class Unpacked(Family[Unpacking]):
    name = "unpacked"
    made_for = runs_on = ("cpu",)
    precisions = REAL_PRECISIONS
    parameters = (
        Parameter("VectorAxis", -1, range(3), automatic=True, searched=range(3)),
        cpu.REGISTER_TILE,
        Parameter("CacheTile", (64, 64), range(1, 8193), searched=cpu.CACHE_SIDES),
        Parameter("CacheDepth", -1, range(1, 8193), automatic=True, searched=doubling(4, 8192)),
        cpu.SIMD_WIDTH,
        Parameter("PackA", -1, (0, 1), automatic=True, switch=True, searched=(0, 1)),
        Parameter("PackB", -1, (0, 1), automatic=True, switch=True, searched=(0, 1)),
        Parameter("PrefetchLines", 2, range(65), searched=(0, 2, 4, 8, 16)),
        Parameter("SplitK", 0, (0, 1), switch=True, searched=(0, 1)),
        Parameter("UnitsPerCore", 1, range(1, 65), searched=(1, 2, 4)),
    )
    tile_parameters = ("CacheTile", "SplitK")
    design_type = Unpacking
    rules = (simd_width, vector_registers, local_memory)

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        v = dict(values)
        if v["VectorAxis"] == -1:
            v["VectorAxis"] = _best_axis(problem_type, v["CacheTile"])
        if v["SimdWidth"] == -1:
            v["SimdWidth"] = cpu.lanes(problem_type.precision, target)
        axis = v["VectorAxis"]
        steps = tuple(v["SimdWidth"] if i == axis else 1 for i in range(3))
        if v["RegisterTile"] == (-1, -1):
            v["RegisterTile"] = _best_tile(v["CacheTile"], steps, cpu.register_count(target))
        for x in "ab":
            if v[name := f"Pack{x.upper()}"] == -1:
                v[name] = int(_is_worth_packing(self.design(problem_type, v, target), x))
        if v["CacheDepth"] == -1:
            v["CacheDepth"] = _best_depth(problem_type, v["CacheTile"])
        if problem_type.along_k(self.design(problem_type, v, target).long):
            v["PrefetchLines"] = 0
        v["CacheDepth"] = round_up(v["CacheDepth"], steps[2])
        return v

    def macro_tile(self, design: Unpacking) -> tuple[int, int, int]:
        return *design.cache_tile, design.depth

    def min_tile(self, design: Unpacking) -> tuple[int, int]:
        return design.register_tile

    def work_units(self, design: Unpacking, problem: Problem) -> int:
        parts = design.partition(problem)
        return math.prod(parts.blocks) * parts.splits * problem.batch

    def program(self, design: Unpacking) -> Program:
        return Program(render_kernel("unpacked", t=design))

    def call(self, design: Unpacking, problem: Problem) -> Call:
        parts = design.partition(problem)
        is_split, units = parts.splits > 1, problem.batch * parts.splits
        figures = ints(*parts.block, parts.splits, parts.split_depth)
        arguments = (*gemm_arguments(problem), where(is_split, WORKSPACE, "d"), *figures)
        multiply = Launch("gemm", (*parts.blocks, units), (1, 1, 1), arguments)
        reduce = Launch("reduce", (*parts.blocks, problem.batch), (1, 1, 1), arguments)
        sums = where(is_split, problem.m * problem.n * units, 0)
        size = problem.type.precision.compute.size_bytes
        return Call((multiply, *only_if(is_split, reduce)), sums * size)

    def cycles(self, design: Unpacking, problem: Problem) -> float:
        t, parts = design, design.partition(problem)
        m, n = map(minimum, parts.block, (problem.m, problem.n))
        k = minimum(parts.split_depth, problem.effective_k)
        tiles = math.prod(map(ceil_div, parts.block, t.register_tile))
        step, slab, (packing_a, packing_b) = t.costs
        computing = tiles * (k * step + ceil_div(k, t.depth) * slab)
        is_scalar = either(problem.m < t.steps[0], problem.n < t.steps[1])
        scalar_terms = where(is_scalar, k, problem.effective_k % t.steps[2])
        computing = where(is_scalar, 0.0, computing) + m * n * scalar_terms * _SCALAR_CYCLES
        packing = (parts.block[0] * packing_a + parts.block[1] * packing_b) * k
        reading = (m + n) * k * (t.type.precision.input.size_bytes * cpu.MEMORY_CYCLES)
        storing = m * n * (_TRANSPOSED_STORE_CYCLES if t.axis == "n" else _STORE_CYCLES)
        units = math.prod(parts.blocks) * parts.splits * problem.batch
        rounds = ceil_div(units, t.target.compute_units)
        reducing = 2 * cpu.LAUNCH_CYCLES + m * n * parts.splits * _STORE_CYCLES
        rest = where(units > 1, cpu.LAUNCH_CYCLES, 0) + where(parts.splits > 1, reducing, 0)
        each: float = computing + packing + reading + storing
        return rounds * each + rest + cpu.LAUNCH_CYCLES


def _is_thin(cache_tile: tuple[int, int]) -> bool:
    """Then the operand with the long side is streamed from memory, and hardly used again."""
    return max(cache_tile) >= 16 * min(cache_tile)


def _best_depth(of: ProblemType, cache_tile: tuple[int, int]) -> int:
    """An operand that lies along K is read in runs as long as a slab is deep.

    Any other is read in that many streams, and a CPU's prefetcher follows only a few.
    """
    if not _is_thin(cache_tile):
        return 256
    if not of.along_k(long_and_short(cache_tile)[0]):
        return 8 if min(cache_tile) == 1 else 16
    return 4096 if min(cache_tile) <= 4 else 1024


def _best_axis(of: ProblemType, cache_tile: tuple[int, int]) -> int:
    """A streamed operand is read as it lies. Otherwise vectors run along the short side."""
    long, short = long_and_short(cache_tile)
    if _is_thin(cache_tile):
        return AXES.index(of.operands[long].axes[0])
    return "ab".index(short) if cache_tile[0] != cache_tile[1] else 0


@cache
def _best_tile(
    cache_tile: tuple[int, int], steps: tuple[int, ...], registers: int
) -> tuple[int, int]:
    """The register tile that covers the block in the fewest cycles."""
    most_m, most_n = map(ceil_div, cache_tile, steps)

    def cycles(tile: tuple[int, ...]) -> tuple[float, int]:
        rows, columns = tile
        tiles = ceil_div(most_m, rows) * ceil_div(most_n, columns)
        return tiles * cpu.step_cycles(rows * columns, rows + columns), rows + columns

    sides = (range(1, min(most, 8) + 1) for most in (most_m, most_n))
    fitting = (t for t in itertools.product(*sides) if math.prod(t) + min(t) < registers)
    rows, columns = min(fitting, key=cycles)
    return rows * steps[0], columns * steps[1]


def _is_worth_packing(t: Unpacking, operand: str) -> bool:
    other = "ba".index(operand)
    is_used_again = operand == t.short or t.cache_tile[other] > t.register_tile[other]
    is_costly = t.is_gathered(operand) or t.type.precision.narrow_input
    is_strided = not t.type.along_k(operand) and not _is_thin(t.values["CacheTile"])
    return t.is_gathered(operand) or (is_used_again and (is_costly or is_strided))
