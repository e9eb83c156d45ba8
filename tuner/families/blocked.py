"""The `blocked` family: packed panels, cache blocks and SIMD register tiles, for CPU devices."""

from math import gcd

from tuner.device.program import WORKSPACE, Call, Launch, Program
from tuner.families.base import Design, Family, Parameter, Values, given
from tuner.families.launches import gemm_arguments, longs
from tuner.gemm.formula import maximum, only_if
from tuner.gemm.problem import Problem, ceil_div, round_up
from tuner.gemm.problem_type import ProblemType
from tuner.resources import render_kernel
from tuner.targets.target import Target

_PANELS_PER_ITEM = 16


class Blocking(Design):
    register_tile: tuple[int, int] = given("RegisterTile")
    cache_tile: tuple[int, int] = given("CacheTile")
    depth: int = given("CacheDepth")
    simd_width: int = given("SimdWidth")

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
    per_column = ceil_div(
        rows * t.type.precision.compute.size_bytes, max(t.target.vector_bytes, 16)
    )
    # AVX and AVX2 have 16 vector registers. AVX-512 and 64-bit Arm have 32.
    limit = 16 if t.target.vector_bytes == 32 else 32
    if (needed := per_column * (columns + 1 + t.type.precision.is_complex) + 1) > limit:
        return f"needs {needed} vector registers; the CPU has at most {limit}"
    return None


class Blocked(Family[Blocking]):
    name = "blocked"
    made_for = ("cpu",)
    runs_on = ("cpu",)
    parameters = (
        Parameter("RegisterTile", (-1, -1), range(1, 129), automatic=True),
        Parameter("CacheTile", (128, 384), range(1, 8193)),
        Parameter("CacheDepth", 256, range(1, 8193)),
        Parameter("SimdWidth", -1, (1, 2, 4, 8, 16), automatic=True),
    )
    design_type = Blocking
    rules = (simd_width, vector_registers)

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        v = dict(values)
        lanes = gcd(64, max(target.vector_bytes, 16)) // problem_type.precision.compute.size_bytes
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
