"""What the two tensor-core families share.

Both hold tiles in local memory as lines of 128 bytes, swizzled in 16-byte pieces, and step along K
by one line. Both give B to the instruction as its first operand: each work-item's pairs of sums
then lie along M, as D does.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from tuner.device.info import DeviceInfo
from tuner.device.program import Argument, Call, Launch
from tuner.families.base import Objection, Parameter, Values
from tuner.families.cost import MEMORY_RATE, Cost, tensor_rate
from tuner.families.instruction import Instruction
from tuner.families.launches import gemm_arguments, longs
from tuner.families.parts import WARP, Cutting, CuttingFamily, vector_width
from tuner.families.repack import LINE_BYTES, Repacked, reads_along_k, repack
from tuner.gemm.formula import minimum, only_if, where
from tuner.gemm.problem import Problem, ceil_div
from tuner.gemm.problem_type import ProblemType

MACRO_TILE = Parameter("MacroTile", (128, 128), tuple(range(16, 257, 16)))
STAGES = Parameter("Stages", -1, range(2, 13), automatic=True)
PROMOTE = Parameter("PromoteEvery", -1, range(1, 9), automatic=True)

# A split input has twice the elements, and sizes are 32-bit.
_MAX_SPLIT_K = 2**29

_SCALING_GROUP, _MOST_SCALING_GROUPS = 256, 2**16


@dataclass(frozen=True)
class TensorTiling(ABC):
    share_of_peak: ClassVar[float]
    type: ProblemType
    tile: tuple[int, int]
    stages: int
    mapping: int
    cutting: Cutting
    promote_every: int

    @property
    def depth(self) -> int:
        """Elements along K in one step, counting both parts of a split input."""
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
        if self.type.precision.split:  # low by high, high by low, then high by high
            return (2, 0), (3, 1), (0, 2), (1, 3), (0, 0), (1, 1)
        return (0, 0), (1, 1), (2, 2), (3, 3)

    @property
    def instruction(self) -> Instruction:
        return Instruction(self.type.precision)

    @property
    @abstractmethod
    def threads(self) -> int: ...

    @property
    @abstractmethod
    def owners(self) -> int: ...

    @property
    def sums(self) -> int:
        """In one work-item."""
        return self.tile[0] * self.tile[1] // self.owners

    @property
    def part_width(self) -> int:
        return vector_width(self.type.precision, self.sums)

    @property
    def steps_ahead(self) -> int:
        return self.stages - 1

    @cached_property
    def cost(self) -> Cost:
        precision = self.type.precision
        tile = *self.tile, self.depth // (1 + precision.split)
        return Cost.of(precision, tile, tensor_rate(precision, self.share_of_peak))

    def registers_for(self, sums: int) -> int:
        """Promotion keeps a second set of sums."""
        precision = self.type.precision
        return sums * precision.compute.size_bytes // 4 * (1 + precision.split)


Design = TypeVar("Design", bound=TensorTiling)


def shared_fields(problem_type: ProblemType, values: Values) -> dict[str, Any]:
    return {
        "type": problem_type,
        "tile": values["MacroTile"],
        "stages": values["Stages"],
        "mapping": values["WorkGroupMapping"],
        "cutting": Cutting.of(values),
        "promote_every": values["PromoteEvery"],
    }


class TensorFamily(CuttingFamily[Design]):
    made_for = runs_on = ("gpu",)
    needs: ClassVar[str]

    @abstractmethod
    def suits(self, device: DeviceInfo) -> bool: ...

    @abstractmethod
    def multiply(
        self, design: Design, problem: Problem, inputs: Repacked, arguments: tuple[Argument, ...]
    ) -> Launch:
        """The main launch, given the arguments that both families take."""

    def unusable(self, problem_type: ProblemType, device: DeviceInfo) -> str | None:
        return super().unusable(problem_type, device) if self.suits(device) else self.needs

    def resolve(self, problem_type: ProblemType, values: Values, device: DeviceInfo) -> Values:
        v = dict(super().resolve(problem_type, values, device))
        if not problem_type.precision.split:
            v["PromoteEvery"] = 1  # nothing is promoted
        elif v["PromoteEvery"] == -1:
            v["PromoteEvery"] = 4
        return v

    def macro_tile(self, design: Design) -> tuple[int, int, int]:
        return *design.tile, design.depth // (1 + design.type.precision.split)

    def part_bytes(self, design: Design) -> int:
        return design.cost.sums_bytes

    def cycles(self, design: Design, problem: Problem, device: DeviceInfo) -> float:
        copied_bytes = repack(problem, 0).workspace_bytes
        copying = 2 * copied_bytes / device.compute_units / MEMORY_RATE
        return copying + super().cycles(design, problem, device)

    def objections(self, design: Design, problem: Problem) -> Iterator[Objection]:
        if problem.type.precision.split:
            yield problem.k > _MAX_SPLIT_K, f"split precision needs K to be at most {_MAX_SPLIT_K}"
        yield from super().objections(design, problem)

    def call(self, design: Design, problem: Problem) -> Call:
        at = self.division(design, problem)
        inputs = repack(problem, at.cut_tiles * at.parts * self.part_bytes(design))
        arguments = gemm_arguments(problem, inputs.operands, inputs.terms)
        arguments += self.part_arguments(design, at)
        launches = (*inputs.launches, self.multiply(design, problem, inputs, arguments))
        return Call(
            only_if(problem.terms, *launches) + only_if(problem.terms == 0, _scaling(problem)),
            where(problem.terms, inputs.workspace_bytes, 0),
            at.cut_tiles * design.owners // WARP,
        )


def _scaling(problem: Problem) -> Launch:
    """All that there is to do where nothing is multiplied."""
    outputs = problem.m * problem.n * problem.batch
    size = minimum(ceil_div(outputs, _SCALING_GROUP), _MOST_SCALING_GROUPS) * _SCALING_GROUP
    return Launch("scale", (size,), (_SCALING_GROUP,), gemm_arguments(problem) + longs(outputs))
