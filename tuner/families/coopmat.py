"""The `coopmat` family: any sub-group instruction whose lane layout the target's table gives.

No layout of A or B needs repacking. Sums are never kept in half precision, which would break the
error bound, so plain half arithmetic is not used.
"""

import itertools
from functools import lru_cache

from tuner.device.program import Call, Program
from tuner.families import split_k
from tuner.families.base import MAPPING, Parameter, Support, Value, Values, doubling
from tuner.families.coopmat_design import WORD_BYTES, CoopmatTiling, multiplied_as
from tuner.families.launches import gemm_arguments
from tuner.families.rules import local_memory, work_group_size
from tuner.families.tensor import MACRO_TILE
from tuner.gemm.datatypes import BBS, BSS, DOUBLE, HHH, HHS, HSS, I8II, SINGLE, TF32X3, XSS
from tuner.gemm.formula import either, where
from tuner.gemm.problem import Problem, round_up
from tuner.gemm.problem_type import ProblemType
from tuner.resources import render_kernel
from tuner.targets import FOUND_ON
from tuner.targets.target import Target

_STEP_BYTES = 64  # of a row, unless DepthU is given
_WAVES = doubling(1, 16)
_SHAPE = "MacroTile", "InstructionSide", "DepthU", "LocalBuffers"  # which WaveGroup follows

# With fewer in a work-group, a compute unit has idle SIMDs or too few loads on their way.
_AMPLE_WAVES, _AMPLE_THREADS = 4, 128

# In guesses at the time: of copying single elements, and of loads that may start inside a word.
_UNALIGNED_SLOWDOWN, _NARROW_SLOWDOWN = 6.0, 2.0


def wave_tile(t: CoopmatTiling) -> str | None:
    unit = [t.instruction.n, t.instruction.m]
    if t.tile[0] % (unit[0] * t.waves[0]) or t.tile[1] % (unit[1] * t.waves[1]):
        return (
            f"WaveGroup {list(t.waves)} must cut MacroTile {list(t.tile)} into multiples of {unit}"
        )
    return None


def registers(t: CoopmatTiling) -> str | None:
    if t.registers > t.register_limit:
        return f"needs about {t.registers} registers; a work-item has {t.register_limit}"
    return None


RULES = (work_group_size, wave_tile, local_memory, registers)


@lru_cache(4096)
def _waves(of: ProblemType, target: Target, shape: tuple[Value, ...]) -> tuple[int, int]:
    """Of the ample work-groups that fit, the one whose sub-groups read the least local memory."""
    ample = max(_AMPLE_WAVES * target.subgroup_size, _AMPLE_THREADS)
    values = dict(zip(_SHAPE, shape, strict=True))
    groups = itertools.product(_WAVES, repeat=2)
    designs = (CoopmatTiling(of, values | {"WaveGroup": each}, target) for each in groups)
    ranks = {
        t.waves: (t.may_spill, max(ample - t.threads, 0), t.threads * t.fragment_registers)
        for t in designs
        if not any(rule(t) for rule in RULES)
    }
    return min(ranks, key=ranks.__getitem__, default=(1, 1))


class Coopmat(split_k.SplitKFamily[CoopmatTiling]):
    name = "coopmat"
    made_for = runs_on = ("gpu",)
    uses_matrix_instructions = True
    precisions = (SINGLE, DOUBLE, TF32X3, XSS, HHH, HHS, HSS, BBS, BSS, I8II)
    design_type = CoopmatTiling
    parameters = (
        MACRO_TILE,
        Parameter("WaveGroup", (-1, -1), _WAVES, automatic=True, searched=doubling(1, 8)),
        Parameter("InstructionSide", -1, (8, 16, 32), automatic=True, searched=(16, 32)),
        Parameter("DepthU", -1, range(1, 513), automatic=True, searched=doubling(8, 256)),
        Parameter("LocalBuffers", -1, (1, 2), automatic=True, searched=(1, 2)),
        Parameter("AlignedReads", -1, (0, 1), automatic=True, switch=True, searched=(0, 1)),
        MAPPING,
        split_k.GLOBAL_SPLIT,
        split_k.TAIL_SPLIT,
        split_k.COMPUTE_UNITS,
    )
    tile_parameters = ("MacroTile", "TailSplit")
    rules = RULES

    def supports(self, problem_type: ProblemType, target: Target) -> Support:
        if not target.laid_out_instructions(None):
            return Support(f"it needs {FOUND_ON[self.name]}")
        support = super().supports(problem_type, target)
        precision = self.kernel_type(problem_type, target).precision
        if support and not target.laid_out_instructions(multiplied_as(precision)):
            return Support(f"{target.name} has no instruction for {precision.input.name}")
        return support

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        v = dict(super().resolve(problem_type, values, target))
        if not (t := self.design(problem_type, v, target)).instructions:
            return v  # a stored solution may be read for any device
        if t.element_bytes >= WORD_BYTES or "unaligned_loads" in target.features:
            v["AlignedReads"] = 0
        elif v["AlignedReads"] == -1:
            v["AlignedReads"] = 1
        v["InstructionSide"] = t.instruction.n
        depth = _STEP_BYTES // t.element_bytes if v["DepthU"] == -1 else v["DepthU"]
        v["DepthU"] = round_up(depth, t.part_depth)
        if v["LocalBuffers"] == -1:
            v["LocalBuffers"] = 2 if 2 * t.buffer_bytes <= target.local_memory_bytes else 1
        if v["WaveGroup"] == (-1, -1):
            v["WaveGroup"] = _waves(problem_type, target, tuple(v[name] for name in _SHAPE))
        return v

    def cycles(self, design: CoopmatTiling, problem: Problem) -> float:
        cycles, word = super().cycles(design, problem), WORD_BYTES // design.element_bytes
        if design.aligned_reads:
            is_slow = either(*(problem.layout(x).starts_off(word) for x in "ab"))
            return cycles * where(is_slow, _UNALIGNED_SLOWDOWN, 1.0)
        is_narrow = word > 1 and "unaligned_loads" not in design.target.features
        return cycles * (_NARROW_SLOWDOWN if is_narrow else 1.0)

    def program(self, design: CoopmatTiling) -> Program:
        options = design.target.registers.options(design.threads, design.most_registers)
        return Program(render_kernel("coopmat", t=design), design.instruction.options + options)

    def call(self, design: CoopmatTiling, problem: Problem) -> Call:
        return self.plain_call(design, problem, gemm_arguments(problem))
