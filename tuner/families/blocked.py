"""The `blocked` family: packed panels, cache blocks and SIMD register tiles, for CPU devices."""

from math import gcd, prod

from tuner.device.program import WORKSPACE, Call, Launch, Program
from tuner.families import cpu
from tuner.families.base import Family, Parameter, Values
from tuner.families.launches import gemm_arguments, longs
from tuner.gemm.formula import maximum, minimum, only_if
from tuner.gemm.problem import Problem, ceil_div, round_up
from tuner.gemm.problem_type import ProblemType
from tuner.resources import render_kernel
from tuner.targets.target import Target

_PANELS_PER_ITEM = 16

# For a byte's way into the workspace and back, a vector's into D, and an element's at D's edge.
_PACKING_CYCLES, _STORE_CYCLES, _EDGE_CYCLES = 1.0, 20.0, 3.0


class Blocking(cpu.CpuDesign):
    @property
    def accumulates_apart(self) -> bool:
        """Whether accumulators wait in the workspace, and D is written only at the end."""
        precision = self.type.precision
        return precision.narrow_output or precision.is_complex or self.type.has_epilogue


def simd_width(t: Blocking) -> str | None:
    if t.register_tile[0] % t.simd_width:
        return f"SimdWidth {t.simd_width} does not divide RegisterTile's {t.register_tile[0]} rows"
    if t.type.precision.is_complex and t.simd_width > 8:
        return "a vector holds at most 8 complex numbers"
    return None


def vector_registers(t: Blocking) -> str | None:
    rows, columns = t.register_tile
    needed = t.registers_for(rows) * (columns + 1 + t.type.precision.is_complex) + 1
    return cpu.too_many_registers(needed, t.target)


class Blocked(Family[Blocking]):
    name = "blocked"
    made_for = ("cpu",)
    runs_on = ("cpu",)
    parameters = (
        cpu.REGISTER_TILE,
        Parameter("CacheTile", (128, 384), range(1, 8193), searched=cpu.CACHE_SIDES),
        Parameter(
            "CacheDepth", 256, range(1, 8193), searched=(64, 128, 192, 256, 384, 512, 768, 1024)
        ),
        cpu.SIMD_WIDTH,
    )
    tile_parameters = ("CacheTile",)
    design_type = Blocking
    rules = (simd_width, vector_registers)

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        v = dict(values)
        lanes = cpu.lanes(problem_type.precision, target)
        if v["RegisterTile"] == (-1, -1):
            columns = 12 if target.vector_bytes >= 64 else 6
            v["RegisterTile"] = (2 * lanes, columns - 2 * problem_type.precision.is_complex)
        if v["SimdWidth"] == -1:
            v["SimdWidth"] = gcd(lanes, v["RegisterTile"][0])
        v["CacheTile"] = tuple(map(round_up, v["CacheTile"], v["RegisterTile"]))
        return v

    def macro_tile(self, design: Blocking) -> tuple[int, int, int]:
        return *design.cache_tile, design.depth

    def min_tile(self, design: Blocking) -> tuple[int, int]:
        return design.register_tile

    def program(self, design: Blocking) -> Program:
        return Program(render_kernel("blocked", t=design, panels_per_item=_PANELS_PER_ITEM))

    def cycles(self, design: Blocking, problem: Problem) -> float:
        t, k, cores = design, problem.effective_k, design.target.compute_units
        (rows, columns), sizes = t.register_tile, (problem.m, problem.n)
        vectors = ceil_div(rows, t.simd_width) * t.registers_for(t.simd_width)
        products = vectors * columns * (1 + t.type.precision.is_complex)
        tiles = prod(map(ceil_div, map(minimum, sizes, t.cache_tile), t.register_tile))
        tile = k * cpu.step_cycles(products, vectors + columns)
        tile += ceil_div(k, t.depth) * products * _STORE_CYCLES
        m, n = map(round_up, sizes, t.register_tile)
        element = _PACKING_CYCLES * t.type.precision.compute.size_bytes
        packing = (m + n) * k * problem.batch * element / cores
        whole = (problem.m - problem.m % rows) * (problem.n - problem.n % columns)
        edges = (problem.m * problem.n - whole) * ceil_div(k, t.depth) * problem.batch
        rounds = ceil_div(self.work_units(t, problem), cores)
        return (
            rounds * tiles * tile + packing + edges * _EDGE_CYCLES / cores + 4 * cpu.LAUNCH_CYCLES
        )

    def call(self, design: Blocking, problem: Problem) -> Call:
        rows, columns = design.register_tile
        k = problem.effective_k
        m, n = round_up(problem.m, rows), round_up(problem.n, columns)
        running = m * n if design.accumulates_apart else 0
        stride = round_up(maximum(running + (m + n) * k, 1), design.simd_width)
        arguments = (*gemm_arguments(problem), WORKSPACE, *longs(stride))
        panels = ceil_div(problem.m, rows) + ceil_div(problem.n, columns)
        packers = (ceil_div(panels, _PANELS_PER_ITEM), ceil_div(k, design.depth), problem.batch)
        blocks = (*map(ceil_div, (problem.m, problem.n), design.cache_tile), problem.batch)
        pack = Launch("pack", packers, (1, 1, 1), arguments)
        multiply = Launch("gemm", blocks, (1, 1, 1), arguments)
        return Call(
            (*only_if(k, pack), multiply),
            stride * problem.batch * problem.type.precision.compute.size_bytes,
        )
