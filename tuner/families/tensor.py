"""What the two tensor-core families share.

Both hold tiles in local memory as lines of 128 bytes, swizzled in 16-byte pieces, and step along K
by one line. B is the instruction's first operand, so that each work-item's accumulator pairs lie
along M, as D does. `wgmma` may have it the other way round.
"""

from abc import abstractmethod
from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar, TypeVar

from tuner.device.program import Argument, Call, Launch
from tuner.families.base import Parameter, Support, Values, Violation, given
from tuner.families.cost import matrix_rate
from tuner.families.launches import gemm_arguments, longs
from tuner.families.repack import LINE_BYTES, Repacked, reads_along_k, repack
from tuner.families.split_k import SplitKDesign, SplitKFamily
from tuner.gemm.datatypes import DOUBLE, F64, SINGLE, TF32
from tuner.gemm.formula import Conditional, minimum, only_if, where
from tuner.gemm.problem import Problem, ceil_div, round_up
from tuner.gemm.problem_type import ProblemType
from tuner.targets import FOUND_ON
from tuner.targets.target import MatrixInstruction, Target

MACRO_TILE = Parameter(
    "MacroTile", (128, 128), tuple(range(16, 257, 8)), searched=range(16, 257, 16)
)
STAGES = Parameter("Stages", -1, range(2, 17), automatic=True, searched=(2, 3, 4, 5, 6, 8, 12, 16))
PROMOTE = Parameter("PromoteEvery", -1, range(1, 9), automatic=True)

# A TF32x3 input has twice the elements, and sizes are 32-bit.
_MAX_K = 2**29

# Of repacking, against the speed of memory. It was fitted to timings on an H100.
_COPYING_SLOWDOWN = 1.38

_SCALING_GROUP, _MOST_SCALING_GROUPS = 256, 2**16


class TensorTiling(SplitKDesign):
    subgroups: ClassVar[int]  # that issue its instruction
    tile: tuple[int, int] = given("MacroTile")
    stages: int = given("Stages")
    mapping: int = given("WorkGroupMapping")
    promote_every: int = given("PromoteEvery")
    narrow_corrections = strips_along_n = 0

    @property
    @abstractmethod
    def share_of_peak(self) -> float: ...

    @cached_property
    def depth(self) -> int:
        """Elements along K in one step, counting both parts of a TF32x3 input."""
        return LINE_BYTES // self.type.precision.stored_input.size_bytes

    @cached_property
    def lines(self) -> list[int]:
        """That A and B have in a stage. Across K, they come in blocks as wide as a step is deep."""
        units = (1 if along_k else self.depth for along_k in self.along_k.values())
        return list(map(round_up, self.tile, units))

    @property
    def stage_bytes(self) -> int:
        return sum(self.lines) * LINE_BYTES

    @cached_property
    def along_k(self) -> dict[str, bool]:
        return {x: reads_along_k(self.type, x) for x in "ab"}

    @property
    def products(self) -> tuple[tuple[int, int], ...]:
        """Which parts of a line of A and of B are multiplied. Each is an instruction's depth."""
        if self.narrow_corrections:  # low by whole, whole by low, then high by high
            return (3, 2), (2, 3), (0, 0), (1, 1)
        if self.type.precision.tf32x3:  # low by high, high by low, then high by high
            return (2, 0), (3, 1), (0, 2), (1, 3), (0, 0), (1, 1)
        terms = self.depth * (1 + self.type.precision.is_complex)
        return tuple((i, i) for i in range(terms // 8 if self.sums_doubles else 4))

    @cached_property
    def sums_doubles(self) -> bool:
        """Single precision is widened, since no narrower instruction keeps all its bits."""
        return self.type.precision.of_parts in (SINGLE, DOUBLE)

    @property
    def instructions(self) -> list[MatrixInstruction]:
        of = TF32 if self.type.precision.tf32x3 else self.type.precision.stored_input
        return self.target.instructions(F64 if self.sums_doubles else of, self.subgroups)

    @property
    def instruction(self) -> MatrixInstruction:
        return self.instructions[0]

    @property
    def steps_ahead(self) -> int:
        return self.stages - 1

    @cached_property
    def macro_tile(self) -> tuple[int, int, int]:
        return *self.tile, self.depth // (1 + self.type.precision.tf32x3)

    @cached_property
    def products_per_cycle(self) -> float:
        rate = self.share_of_peak * matrix_rate(self.instruction, self.type.precision)
        return rate * 1.5 if self.narrow_corrections else rate

    @property
    def accumulator_registers(self) -> int:
        """Promotion keeps a second set."""
        precision, of = self.type.precision, self.instruction.accumulator
        return of.bytes_for(self.results) // 4 * (1 + (precision.tf32x3 or precision.is_complex))


Design = TypeVar("Design", bound=TensorTiling)


class TensorFamily(SplitKFamily[Design]):
    made_for = runs_on = ("gpu",)
    uses_matrix_instructions = True

    @abstractmethod
    def multiply(
        self, design: Design, problem: Problem, inputs: Repacked, arguments: tuple[Argument, ...]
    ) -> Launch:
        """The main launch, given the arguments that both families take."""

    def supports(self, problem_type: ProblemType, target: Target) -> Support:
        if not target.instructions(None, self.design_type.subgroups):
            return Support(f"it needs {FOUND_ON[self.name]}")
        return super().supports(problem_type, target)

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        v = dict(super().resolve(problem_type, values, target))
        if not problem_type.precision.tf32x3:
            v["PromoteEvery"] = 1  # nothing is promoted
        elif v["PromoteEvery"] == -1:
            v["PromoteEvery"] = 4
        return v

    def realigned(self, design: Design, problem: Problem) -> dict[str, bool]:
        """The operands that may be repacked, and whether each should be even if it need not."""
        return {"a": False, "b": False}

    def cycles(self, design: Design, problem: Problem) -> float:
        units, rates = design.target.compute_units, design.target.rates
        copies = repack(problem, 0, self.realigned(design, problem))
        copying = 2 * copies.workspace_bytes / (units * rates.memory_bytes_per_cycle)
        for is_made, _ in map(Conditional.unwrap, copies.launches):
            copying += where(is_made, rates.second_launch_cycles, 0)
        return _COPYING_SLOWDOWN * copying + super().cycles(design, problem)

    def violations(self, design: Design, problem: Problem) -> Iterator[Violation]:
        if problem.type.precision.tf32x3:
            yield problem.k > _MAX_K, f"split precision needs K to be at most {_MAX_K}"
        yield from super().violations(design, problem)

    def call(self, design: Design, problem: Problem) -> Call:
        at = self.split_plan(design, problem)
        inputs = repack(
            problem,
            at.split_tiles * at.splits * design.split_bytes,
            self.realigned(design, problem),
        )
        arguments = gemm_arguments(problem, inputs.operands, inputs.k)
        arguments += self.split_arguments(design, at)
        main = self.multiply(design, problem, inputs, arguments)
        launches = (*inputs.launches, main, *self.reduction(design, problem, at))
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
