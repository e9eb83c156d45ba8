"""What the two tensor-core families share.

Both hold tiles in local memory as lines of 128 bytes, swizzled in 16-byte pieces, and step along K
by one line. Both give B to the instruction as its first operand: each work-item's pairs of sums
then lie along M, as D does.
"""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from tuner.device.info import DeviceInfo
from tuner.device.program import Argument, Call, Launch
from tuner.families.base import Family, Parameter, Values
from tuner.families.launches import PartialSums, gemm_arguments
from tuner.families.repack import LINE_BYTES, Repacked, reads_along_k, repack
from tuner.gemm.problem import Problem, ProblemType

MACRO_TILE = Parameter("MacroTile", (128, 128), (64, 128, 192, 256))
STAGES = Parameter("Stages", -1, range(2, 13), automatic=True)
PROMOTE = Parameter("PromoteEvery", -1, range(1, 9), automatic=True)

_PTX_TYPES = {"h": "f16", "b": "bf16", "x": "tf32", "s": "tf32", "i8": "s8", "d": "f64"}

# A split input has twice the elements, and sizes are 32-bit.
_MAX_SPLIT_K = 2**29
_MAX_TILES = 2**31


@dataclass(frozen=True)
class TensorTiling:
    type: ProblemType
    tile: tuple[int, int]
    stages: int
    mapping: int
    global_split: int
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
    def ptx_input(self) -> str:
        return _PTX_TYPES[self.type.precision.input.letter]

    @property
    def ptx_sum(self) -> str:
        return {"s": "f32", "d": "f64", "i": "s32"}[self.type.precision.compute.letter]

    @property
    def sum_constraint(self) -> str:
        """The letter for a sum's register in inline PTX."""
        return {"f32": "f", "f64": "d", "s32": "r"}[self.ptx_sum]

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
        "global_split": values["GlobalSplitU"],
        "promote_every": values["PromoteEvery"],
    }


class TensorFamily(Family[Design]):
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

    def tiles(self, design: Design, problem: Problem) -> int:
        return super().tiles(design, problem) * design.global_split

    def refusal(self, design: Design, problem: Problem) -> str | None:
        if problem.type.precision.split and problem.k > _MAX_SPLIT_K:
            return f"split precision needs K to be at most {_MAX_SPLIT_K}"
        if (tiles := self.tiles(design, problem)) > _MAX_TILES:
            return f"needs {tiles} tiles; the limit is {_MAX_TILES}"
        return None

    def call(self, design: Design, problem: Problem) -> Call:
        if not problem.terms:
            return Call((PartialSums(problem, 0).add_up(),))
        splits = design.global_split if design.global_split > 1 else 0
        partials = PartialSums(problem, splits)
        inputs = repack(problem, partials.size_bytes)
        arguments = gemm_arguments(problem, inputs.operands, inputs.terms)
        if splits:
            arguments += partials.arguments
        launches = (*inputs.launches, self.multiply(design, problem, inputs, arguments))
        return Call(launches + (partials.add_up(),) * bool(splits), inputs.workspace_bytes)
