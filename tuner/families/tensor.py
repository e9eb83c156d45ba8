"""What the two tensor-core families share.

Both hold tiles in local memory as lines of 128 bytes, swizzled in 16-byte pieces, and step along K
by one line. Both give B to the instruction as its first operand: each work-item's accumulator pairs
then lie along M, as D does.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from tuner.device.program import Argument, Call, Launch
from tuner.families.base import Parameter, Support, Values, Violation
from tuner.families.cost import Cost, matrix_rate
from tuner.families.launches import gemm_arguments, longs
from tuner.families.repack import LINE_BYTES, Repacked, reads_along_k, repack
from tuner.families.split_k import SplitK, SplitKFamily, vector_width
from tuner.gemm.datatypes import TF32
from tuner.gemm.formula import minimum, only_if, where
from tuner.gemm.problem import Problem, ceil_div
from tuner.gemm.problem_type import ProblemType
from tuner.targets import FOUND_ON
from tuner.targets.target import MatrixInstruction, Target

MACRO_TILE = Parameter("MacroTile", (128, 128), tuple(range(16, 257, 16)))
STAGES = Parameter("Stages", -1, range(2, 13), automatic=True)
PROMOTE = Parameter("PromoteEvery", -1, range(1, 9), automatic=True)

# A TF32x3 input has twice the elements, and sizes are 32-bit.
_MAX_TF32X3_K = 2**29

_SCALING_GROUP, _MOST_SCALING_GROUPS = 256, 2**16


@dataclass(frozen=True)
class TensorTiling(ABC):
    share_of_peak: ClassVar[float]
    subgroups: ClassVar[int]  # that issue its instruction
    type: ProblemType
    target: Target
    tile: tuple[int, int]
    stages: int
    mapping: int
    split_k: SplitK
    promote_every: int

    @property
    def depth(self) -> int:
        """Elements along K in one step, counting both parts of a TF32x3 input."""
        return LINE_BYTES // self.type.precision.input.size_bytes

    @property
    def stage_bytes(self) -> int:
        return sum(self.tile) * LINE_BYTES

    @property
    def along_k(self) -> dict[str, bool]:
        return {x: reads_along_k(self.type, x) for x in "ab"}

    @property
    def products(self) -> tuple[tuple[int, int], ...]:
        """Which 32-byte quarters of a line of A and of B are multiplied."""
        if self.type.precision.tf32x3:  # low by high, high by low, then high by high
            return (2, 0), (3, 1), (0, 2), (1, 3), (0, 0), (1, 1)
        return (0, 0), (1, 1), (2, 2), (3, 3)

    @property
    def instructions(self) -> list[MatrixInstruction]:
        precision = self.type.precision
        return self.target.instructions(
            TF32 if precision.tf32x3 else precision.input, self.subgroups
        )

    @property
    def instruction(self) -> MatrixInstruction:
        return self.instructions[0]

    @property
    @abstractmethod
    def threads(self) -> int: ...

    @property
    @abstractmethod
    def owners(self) -> int: ...

    @property
    def accumulators(self) -> int:
        """In one work-item."""
        return self.tile[0] * self.tile[1] // self.owners

    @property
    def partial_width(self) -> int:
        return vector_width(self.type.precision, self.accumulators)

    @property
    def steps_ahead(self) -> int:
        return self.stages - 1

    @cached_property
    def cost(self) -> Cost:
        precision = self.type.precision
        tile = *self.tile, self.depth // (1 + precision.tf32x3)
        rate = self.share_of_peak * matrix_rate(self.instruction, precision)
        return Cost.of(self.target.rates, precision, tile, rate)

    def registers_for(self, accumulators: int) -> int:
        """Promotion keeps a second set."""
        precision = self.type.precision
        return accumulators * precision.compute.size_bytes // 4 * (1 + precision.tf32x3)


Design = TypeVar("Design", bound=TensorTiling)


def shared_fields(problem_type: ProblemType, values: Values, target: Target) -> dict[str, Any]:
    return {
        "type": problem_type,
        "target": target,
        "tile": values["MacroTile"],
        "stages": values["Stages"],
        "mapping": values["WorkGroupMapping"],
        "split_k": SplitK.of(values),
        "promote_every": values["PromoteEvery"],
    }


class TensorFamily(SplitKFamily[Design]):
    made_for = runs_on = ("gpu",)
    uses_matrix_instructions = True
    subgroups: ClassVar[int]

    @abstractmethod
    def multiply(
        self, design: Design, problem: Problem, inputs: Repacked, arguments: tuple[Argument, ...]
    ) -> Launch:
        """The main launch, given the arguments that both families take."""

    def supports(self, problem_type: ProblemType, target: Target) -> Support:
        if not target.instructions(None, self.subgroups):
            return Support(f"it needs {FOUND_ON[self.name]}")
        return super().supports(problem_type, target)

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        v = dict(super().resolve(problem_type, values, target))
        if not problem_type.precision.tf32x3:
            v["PromoteEvery"] = 1  # nothing is promoted
        elif v["PromoteEvery"] == -1:
            v["PromoteEvery"] = 4
        return v

    def macro_tile(self, design: Design) -> tuple[int, int, int]:
        return *design.tile, design.depth // (1 + design.type.precision.tf32x3)

    def split_bytes(self, design: Design) -> int:
        return design.cost.accumulator_bytes

    def cycles(self, design: Design, problem: Problem, target: Target) -> float:
        copied_bytes = repack(problem, 0).workspace_bytes
        copying = 2 * copied_bytes / target.compute_units / target.rates.memory_bytes_per_cycle
        return copying + super().cycles(design, problem, target)

    def violations(self, design: Design, problem: Problem) -> Iterator[Violation]:
        if problem.type.precision.tf32x3:
            yield (
                problem.k > _MAX_TF32X3_K,
                f"split precision needs K to be at most {_MAX_TF32X3_K}",
            )
        yield from super().violations(design, problem)

    def call(self, design: Design, problem: Problem) -> Call:
        at = self.split_plan(design, problem)
        inputs = repack(problem, at.split_tiles * at.splits * self.split_bytes(design))
        arguments = gemm_arguments(problem, inputs.operands, inputs.k)
        arguments += self.split_arguments(design, at)
        launches = (*inputs.launches, self.multiply(design, problem, inputs, arguments))
        return Call(
            only_if(problem.effective_k, *launches)
            + only_if(problem.effective_k == 0, _scaling(problem)),
            where(problem.effective_k, inputs.workspace_bytes, 0),
            self.counters(design, at),
        )


def _scaling(problem: Problem) -> Launch:
    """All that there is to do where nothing is multiplied."""
    outputs = problem.m * problem.n * problem.batch
    size = minimum(ceil_div(outputs, _SCALING_GROUP), _MOST_SCALING_GROUPS) * _SCALING_GROUP
    return Launch("scale", (size,), (_SCALING_GROUP,), gemm_arguments(problem) + longs(outputs))
