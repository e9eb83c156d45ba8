"""The `skinny` family: it streams the large operand of a problem whose M or N is small.

Without tensor cores, arithmetic becomes the limit at about 16 columns in single precision.
"""

from dataclasses import replace

from tuner.device.program import Call, Program
from tuner.families import split_k
from tuner.families.base import Parameter, Values, doubling
from tuner.families.cost import Cost
from tuner.families.launches import gemm_arguments
from tuner.families.rules import async_copy, local_memory, register_shortfall, work_group_size
from tuner.families.skinny_design import Streaming
from tuner.families.skinny_direct import Direct
from tuner.gemm.datatypes import REAL_PRECISIONS, TF32
from tuner.gemm.formula import where
from tuner.gemm.problem import Problem, ceil_div, round_up
from tuner.gemm.problem_type import ProblemType
from tuner.resources import render_kernel
from tuner.targets import FOUND_ON
from tuner.targets.target import Target

# Enough on its way from memory to keep a compute unit's share of it busy.
_IN_FLIGHT_BYTES = 2**16
_LARGE_OPERAND_BYTES = 2**15  # in one step
_MAX_STAGES = 12
_OTHER_REGISTERS = 24

# With no stages: the units that a slice has on their way, and the cost of misaligned operands.
_DIRECT_UNITS, _SINGLE_LOADS_COST = 2, 4

# Of a later pass over the large operand.
_UNCACHED_SHARE = 0.45

# Of the time of a step that passes through local memory.
_DIRECT_SHARE = 0.7

Design = Streaming | Direct


def tensor_cores(t: Design) -> str | None:
    if not t.tensor_cores:
        return None
    given, runs_along_k = t.type.precision.input, t.type.along_k("a") and t.type.along_k("b")
    if not t.target.instructions(None):
        return f"TensorCores needs {FOUND_ON['mma']}"
    if not (given.size_bytes == 2 or (runs_along_k and (given == TF32 or given.is_integer))):
        return "TensorCores takes h and b, or x and i8 in TN"
    if t.group[0] % 8 or t.group[1] % 4 or t.thread_tile[0] % 2 or t.thread_tile[1] % 2:
        return "TensorCores needs multiples of [8, 4, 1] in WorkGroup and of [2, 2] in ThreadTile"
    return None


def local_split(t: Design) -> str | None:
    if t.depth % (t.group[2] * t.unit):
        return f"{t.group[2]} slices cannot share DepthU {t.depth} in units of {t.unit}"
    return None


def registers(t: Design) -> str | None:
    accumulators = t.accumulators * t.type.precision.compute.size_bytes // 4
    needed = accumulators + t.operand_registers + _OTHER_REGISTERS
    return register_shortfall(t, needed)


class Skinny(split_k.SplitKFamily[Design]):
    name = "skinny"
    made_for = ("gpu", "accelerator")  # on a CPU, `unpacked` is several times faster
    runs_on = ("gpu", "accelerator", "cpu")
    precisions = REAL_PRECISIONS
    parameters = (
        Parameter("WorkGroup", (16, 4, 2), range(1, 1025), searched=doubling(1, 64)),
        Parameter("ThreadTile", (4, 2), range(1, 257), searched=(1, 2, 4, 6, 8, 12, 16)),
        Parameter("DepthU", -1, range(1, 4097), automatic=True, searched=doubling(16, 4096)),
        Parameter(
            "Stages",
            -1,
            (0, *range(2, _MAX_STAGES + 1)),
            automatic=True,
            searched=(0, 2, 3, 4, 6, 8, 12),
        ),
        Parameter("TensorCores", -1, (0, 1), automatic=True, switch=True, searched=(0, 1)),
        Parameter("AsyncCopy", -1, range(3), automatic=True, switch=True),
        # In TN, transposing the small operand avoids register bank conflicts.
        Parameter("SmallAcrossK", 0, (0, 1), switch=True, searched=(0, 1)),
        split_k.GLOBAL_SPLIT,
        split_k.TAIL_SPLIT,
        split_k.COMPUTE_UNITS,
        split_k.FUSE_REDUCTION,
    )
    tile_parameters = ("ThreadTile", "TailSplit")
    rules = (
        work_group_size,
        tensor_cores,
        async_copy,
        local_split,
        split_k.fused_reduction,
        local_memory,
        registers,
    )

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        v = dict(super().resolve(problem_type, values, target))
        is_async = "async_copy" in target.features if v["AsyncCopy"] == -1 else v["AsyncCopy"] > 0
        v["AsyncCopy"] = int(is_async)
        if v["TensorCores"] == -1:
            v["TensorCores"] = int(not tensor_cores(self.design(problem_type, v, target)))
        bare = self.design(problem_type, v, target)
        if v["TensorCores"] or not (v["Stages"] and problem_type.along_k(bare.small_operand)):
            v["SmallAcrossK"] = 0
        if v["DepthU"] == -1 and isinstance(bare, Direct):
            v["DepthU"] = _DIRECT_UNITS * bare.group[2] * bare.unit
        elif v["DepthU"] == -1:
            room = min(_LARGE_OPERAND_BYTES, target.local_memory_bytes // 6)
            fitting = room // (max(bare.macro_tile[:2]) * problem_type.precision.input.size_bytes)
            depth = min(1 << max(fitting.bit_length() - 1, 0), 1024)
            v["DepthU"] = round_up(depth, bare.group[2] * bare.unit)
        if v["Stages"] == -1 and isinstance(
            staged := self.design(problem_type, v, target), Streaming
        ):
            stage_bytes = staged.stage_bytes
            fitting = (
                min(_IN_FLIGHT_BYTES + 2 * stage_bytes, target.local_memory_bytes) // stage_bytes
            )
            v["Stages"] = min(max(fitting, 2), _MAX_STAGES) if v["AsyncCopy"] else 2
        return self.with_reduction(problem_type, v, target)

    def design(self, problem_type: ProblemType, values: Values, target: Target) -> Design:
        return (Streaming if values["Stages"] else Direct)(problem_type, values, target)

    def truncates(self, design: Design) -> bool:
        return bool(design.values["TensorCores"])

    def program(self, design: Design) -> Program:
        return Program(render_kernel("skinny" if design.stages else "skinny_direct", t=design))

    def cost(self, design: Design, problem: Problem | None = None) -> Cost:
        cost = super().cost(design, problem)
        if problem and isinstance(design, Direct):
            return replace(cost, step_cycles=_DIRECT_SHARE * cost.step_cycles)
        return cost

    def bytes_moved(self, design: Design, problem: Problem) -> float:
        """Each further tile across the short side is another pass over the large operand."""
        (tile_m, tile_n, _), is_tall = design.macro_tile, design.long_side == "m"
        passes = ceil_div(problem.n, tile_n) if is_tall else ceil_div(problem.m, tile_m)
        length = problem.m if is_tall else problem.n
        large = problem.type.precision.input.bytes_for(length * problem.k * problem.batch)
        return super().bytes_moved(design, problem) + _UNCACHED_SHARE * (passes - 1) * large

    def cycles(self, design: Design, problem: Problem) -> float:
        is_slow = isinstance(design, Direct) and design.is_misaligned(problem)
        return super().cycles(design, problem) * where(is_slow, _SINGLE_LOADS_COST, 1)

    def call(self, design: Design, problem: Problem) -> Call:
        return self.plain_call(design, problem, gemm_arguments(problem))
