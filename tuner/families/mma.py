"""The `mma` family: a sub-group's matrix instruction, fed by asynchronous copies.

Single precision uses the instruction for doubles. On an H100 that has the same peak as plain single
precision, and is easier to keep busy.

A complex product is four real ones. Three would be about a tenth faster, but would lose the digits
of an imaginary part that is far smaller than the real part.
"""

from tuner.device.program import Argument, Launch, Program
from tuner.families.base import MAPPING, PREFETCH_LOCAL, Parameter, Values, given
from tuner.families.repack import Repacked
from tuner.families.rules import local_memory, register_shortfall
from tuner.families.split_k import COMPUTE_UNITS, GLOBAL_SPLIT, TAIL_SPLIT
from tuner.families.tensor import MACRO_TILE, PROMOTE, STAGES, TensorFamily, TensorTiling
from tuner.gemm.datatypes import DOUBLE, F64
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.resources import render_kernel
from tuner.targets import FOUND_ON
from tuner.targets.target import MatrixInstruction, Target

# Registers that fragments and addresses need beside the accumulators.
_OTHER_REGISTERS = 64

# More accumulators than these gain nothing where terms are widened, since fewer warps then fit.
_ENOUGH_TO_WIDEN = 64


class MmaTiling(TensorTiling):
    subgroups = 1
    starting_cycles = 1400
    warps: tuple[int, int] = given("Warps")
    prefetch_local: int = given("PrefetchLocalRead")
    wide_doubles: int = given("WideDoubles")

    @property
    def share_of_peak(self) -> float:
        """A warp with few accumulators spends more of its time on reading terms."""
        own = self.accumulator_registers
        if not self.sums_doubles:
            return 0.5 * own / (own + 8)
        if self.type.precision.of_parts != DOUBLE:
            own = min(own, _ENOUGH_TO_WIDEN)
        return own / (own + 6)

    @property
    def instruction(self) -> MatrixInstruction:
        return self.instructions[0 if self.wide_doubles else -1]

    @property
    def threads(self) -> int:
        return self.target.subgroup_size * self.warps[0] * self.warps[1]

    @property
    def warp_tile(self) -> tuple[int, int]:
        return self.tile[0] // self.warps[0], self.tile[1] // self.warps[1]

    @property
    def local_bytes(self) -> int:
        staging = self.threads * 16 * self.type.precision.compute.size_bytes
        return max(self.stages * self.stage_bytes, staging)


def warp_tile(t: MmaTiling) -> str | None:
    unit = max(t.threads // 8, 32) if t.sums_doubles else 64
    if t.tile[0] % unit or t.tile[1] % unit:
        return f"MacroTile {list(t.tile)} must be in multiples of {unit}"
    if not 64 <= t.threads <= 512:
        return f"Warps {list(t.warps)} must come to between 2 and 16"
    if t.tile[0] % (32 * t.warps[0]) or t.tile[1] % (16 * t.warps[1]):
        return f"Warps {list(t.warps)} must cut MacroTile {list(t.tile)} into multiples of [32, 16]"
    return None


def _has_wide_doubles(target: Target) -> bool:
    return any(each.m == 16 for each in target.instructions(F64))


def wide_doubles(t: MmaTiling) -> str | None:
    if t.wide_doubles and not _has_wide_doubles(t.target):
        return f"WideDoubles needs {FOUND_ON['wide_doubles']}"
    return None


def registers(t: MmaTiling) -> str | None:
    needed = t.accumulator_registers + _OTHER_REGISTERS
    return register_shortfall(t, needed)


class Mma(TensorFamily[MmaTiling]):
    name = "mma"
    design_type = MmaTiling
    parameters = (
        MACRO_TILE,
        Parameter("Warps", (2, 4), (1, 2, 4, 8), searched=(1, 2, 4, 8)),
        STAGES,
        PREFETCH_LOCAL,
        MAPPING,
        GLOBAL_SPLIT,
        TAIL_SPLIT,
        COMPUTE_UNITS,
        PROMOTE,
        Parameter("WideDoubles", -1, (0, 1), automatic=True, switch=True),
    )
    tile_parameters = ("MacroTile", "TailSplit")
    rules = (warp_tile, wide_doubles, registers, local_memory)

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        v = dict(super().resolve(problem_type, values, target))
        v["PrefetchLocalRead"] = min(v["PrefetchLocalRead"], 1)
        if not self.design(problem_type, v, target).sums_doubles:
            v["WideDoubles"] = 0
        elif v["WideDoubles"] == -1:
            v["WideDoubles"] = int(_has_wide_doubles(target))
        if v["Stages"] == -1:
            fitting = target.local_memory_bytes // self.design(problem_type, v, target).stage_bytes
            v["Stages"] = min(max(fitting, 2), 3)
        return v

    def program(self, design: MmaTiling) -> Program:
        return Program(render_kernel("mma", t=design))

    def multiply(
        self, design: MmaTiling, problem: Problem, inputs: Repacked, arguments: tuple[Argument, ...]
    ) -> Launch:
        size = self.work_units(design, problem) * design.threads
        return Launch("gemm", (size,), (design.threads,), arguments)
