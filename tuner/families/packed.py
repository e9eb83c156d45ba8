"""The `packed` family: it reads packed weights once, as they are, and widens them in registers."""

from dataclasses import replace
from math import gcd

from tuner.device.program import Call, Program
from tuner.families import cpu, split_k
from tuner.families.base import MAPPING, Parameter, Support, Values, doubling
from tuner.families.cost import overlapped
from tuner.families.launches import gemm_arguments
from tuner.families.packed_design import Decoding
from tuner.families.rules import (
    local_memory,
    register_cap,
    register_options,
    register_shortfall,
    work_group_size,
)
from tuner.gemm.datatypes import EVERY_PRECISION, F32, PACKED_PRECISIONS, precision_of
from tuner.gemm.formula import where
from tuner.gemm.packing import PANEL
from tuner.gemm.problem import PIECE_BYTES, Problem, ceil_div
from tuner.gemm.problem_type import ProblemType
from tuner.resources import render_kernel
from tuner.targets import FOUND_ON
from tuner.targets.target import Target

_OTHER_REGISTERS = 24
_MISALIGNED_SLOWDOWN = 3.0
_STORE_CYCLES = 3.0  # on a CPU, for an output


def tensor_cores(t: Decoding) -> str | None:
    if not t.tensor_cores:
        return None
    precision = t.type.precision
    if precision.b.bits != 16 or not (precision.a.is_integer or precision.a == precision.b):
        return "TensorCores takes whole-number codes, or weights of B's type, times h or b"
    if not t.target.instructions(precision.b):
        return f"TensorCores needs {FOUND_ON['mma']}"
    if t.group[0] % 8 or t.group[1] % 4 or t.thread_tile[0] % 4 or t.thread_tile[1] % 2:
        return "TensorCores needs multiples of [8, 4, 1] in WorkGroup and of [4, 2] in ThreadTile"
    if t.width != 4 or t.ahead[0] % t.ahead[1]:
        return "TensorCores needs VectorWidth 4, and RunsAhead's second to divide its first"
    return None


def vector_width(t: Decoding) -> str | None:
    if t.thread_tile[0] % t.width:
        return f"VectorWidth {t.width} does not divide ThreadTile's {t.thread_tile[0]} rows"
    return None


def registers(t: Decoding) -> str | None:
    words = t.type.precision.compute.bytes_for(t.accumulators) // 4 + t.operand_registers
    if t.on_a_cpu:
        return cpu.too_many_registers(ceil_div(4 * words, t.target.vector_bytes), t.target)
    return register_shortfall(t, words + _OTHER_REGISTERS)


class Packed(split_k.SplitKFamily[Decoding]):
    name = "packed"
    made_for = runs_on = ("gpu", "accelerator", "cpu")
    precisions = (*EVERY_PRECISION, *(precision_of(p.a, F32, p.output) for p in PACKED_PRECISIONS))
    parameters = (
        Parameter("WorkGroup", (-1,) * 3, range(1, 1025), automatic=True, searched=doubling(1, 32)),
        Parameter("ThreadTile", (4, 2), range(1, 257), searched=(1, 2, 4, 6, 8, 12, 16, 32, 64)),
        Parameter("VectorWidth", -1, (1, 2, 4, 8, 16), automatic=True),
        Parameter("TensorCores", -1, (0, 1), automatic=True, switch=True, searched=(0, 1)),
        Parameter("RunsAhead", (1, 1), range(1, 17), searched=(1, 2, 3, 4, 6, 8)),
        # With 128, two work-groups of 256 share a compute unit, and hide each other's waits.
        Parameter("MaxRegisters", 0, range(257), quiet=True, searched=(0, 64, 128)),
        MAPPING,
        split_k.GLOBAL_SPLIT,
        split_k.TAIL_SPLIT,
        split_k.COMPUTE_UNITS,
        split_k.FUSE_REDUCTION,
    )
    tile_parameters = ("ThreadTile", "TailSplit")
    design_type = Decoding
    rules = (
        work_group_size,
        vector_width,
        tensor_cores,
        split_k.fused_reduction,
        local_memory,
        register_cap,
        registers,
    )

    def is_meant_for(self, problem: Problem) -> bool:
        return bool(problem.type.packing)

    def kernel_type(self, of: ProblemType, target: Target) -> ProblemType:
        """A CPU multiplies by one element of B at a time, and would widen each many times over."""
        precision = of.precision
        if target.kind == "cpu" and precision.b.bits < precision.compute.bits:
            return replace(of, precision=precision_of(precision.a, F32, precision.output))
        return of

    def supports(self, problem_type: ProblemType, target: Target) -> Support:
        if not problem_type.packing:
            return Support("it takes only packed weights")
        return super().supports(problem_type, target)

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        v = dict(super().resolve(problem_type, values, target))
        precision, on_a_cpu = problem_type.precision, target.kind == "cpu"
        if v["WorkGroup"] == (-1,) * 3:
            v["WorkGroup"] = (1, 1, 1) if on_a_cpu else (8, 1, 8)
        if v["VectorWidth"] == -1:
            widest = PIECE_BYTES // precision.compute.size_bytes
            widest = cpu.lanes(precision, target) if on_a_cpu else widest
            v["VectorWidth"] = gcd(widest, v["ThreadTile"][0])
        if v["TensorCores"] == -1:
            v["TensorCores"] = int(not tensor_cores(self.design(problem_type, v, target)))
        if not v["TensorCores"]:
            v["RunsAhead"] = 1, 1
        return self.with_reduction(problem_type, v, target)

    def truncates(self, design: Decoding) -> bool:
        return bool(design.tensor_cores)

    def program(self, design: Decoding) -> Program:
        return Program(render_kernel("packed", t=design), register_options(design))

    def call(self, design: Decoding, problem: Problem) -> Call:
        return self.plain_call(design, problem, gemm_arguments(problem))

    def cycles(self, design: Decoding, problem: Problem) -> float:
        if design.on_a_cpu:
            return self._cycles_on_a_cpu(design, problem)
        piece = PIECE_BYTES // problem.type.precision.b.size_bytes
        slowdown = where(problem.layout("b").starts_off(piece), _MISALIGNED_SLOWDOWN, 1.0)
        return slowdown * super().cycles(design, problem)

    def _cycles_on_a_cpu(self, t: Decoding, problem: Problem) -> float:
        (rows, columns, _), cores = t.macro_tile, t.target.compute_units
        vectors, columns_each = t.thread_tile[0] // t.width, t.thread_tile[1]
        step = cpu.step_cycles(vectors * (columns_each + t.decoding), vectors + columns_each)
        tile = t.threads * step * ceil_div(problem.effective_k, t.depth) * PANEL
        working = ceil_div(self.work_units(t, problem), cores) * (
            tile + rows * columns * _STORE_CYCLES
        )
        reading = problem.bytes_moved * cpu.MEMORY_CYCLES / cores
        return 2 * cpu.LAUNCH_CYCLES + overlapped(working, reading)
