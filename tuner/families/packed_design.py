"""The geometry of one `packed` kernel. A *run* is the 32 terms that a slice takes in each step."""

from functools import cached_property

from tuner.families.base import given
from tuner.families.cost import Cost
from tuner.families.skinny_design import Sliced
from tuner.gemm.packing import PANEL
from tuner.targets.target import MatrixInstruction

# Of their peak, for instructions that one sub-group issues.
_TENSOR_SHARE = 0.6

# Of a compute unit's time. In the rest, all its sub-groups wait for their loads.
_BUSY_SHARE = 0.45


class Decoding(Sliced):
    unit, long_side, stages = PANEL, "", 0
    width: int = given("VectorWidth")
    ahead: tuple[int, int] = given("RunsAhead")
    mapping: int = given("WorkGroupMapping")

    @property
    def on_a_cpu(self) -> bool:
        return self.target.kind == "cpu"

    @property
    def always_splits(self) -> bool:  # type: ignore[override]
        return not self.on_a_cpu

    @property
    def depth(self) -> int:  # type: ignore[override]
        return PANEL * self.group[2]

    @property
    def instruction(self) -> MatrixInstruction:
        return self.target.instructions(self.type.precision.b)[0]

    @property
    def blocks(self) -> int:
        """In a run."""
        return 2 if self.type.packing and self.type.packing.block == PANEL // 2 else 1

    @property
    def decoding(self) -> int:
        """Instructions that make a weight ready to be multiplied."""
        code = self.type.precision.a
        return (
            2 * (code.bits < 32)
            + 4 * (code.bits == 8 and not code.is_integer)
            + bool(self.type.factors)
        )

    @property
    def local_bytes(self) -> int:
        return self.adding_bytes

    @property
    def operand_registers(self) -> int:
        (rows, columns), precision = self.thread_tile, self.type.precision
        if not self.tensor_cores:
            held = rows * (1 + len(self.type.factors)) + (
                self.width if self.on_a_cpu else 8 * columns
            )
            return precision.compute.bytes_for(held) // 4
        factors = sum(self.type.operands[x].data_type.size_bytes for x in self.type.factors)
        weights = rows * (precision.a.bits + factors * self.blocks) // 4
        pointers = rows // 2 * (1 + len(self.type.factors)) + columns
        unscaled_sums = self.accumulators * bool(self.type.factors)
        return self.ahead[0] * weights + self.ahead[1] * 2 * columns + pointers + unscaled_sums + 16

    @property
    def steps_ahead(self) -> int:
        """Other work-groups on the same compute unit have theirs on the way too."""
        return self.ahead[0] * max(512 // self.threads, 1)

    @property
    def products_per_cycle(self) -> float:
        (rows, columns), issued = self.thread_tile, self.target.rates.products_per_cycle
        issued *= _BUSY_SHARE
        if not self.tensor_cores:
            issued *= 4 / self.type.precision.compute.size_bytes
            return issued * rows * columns / (rows * (columns + self.decoding) + 2 * columns)
        # A lane's instructions in a run, for which it does 32 products for each accumulator.
        scaling = self.blocks * (1 + 2 * len(self.type.factors)) * rows * columns / 2
        instructions = 12 * rows * self.type.precision.a.is_integer + scaling + 2 * (rows + columns)
        multiplying = _TENSOR_SHARE * self.instruction.products_per_cycle / self.blocks
        return min(issued * PANEL * rows * columns / instructions, multiplying)

    @cached_property
    def cost(self) -> Cost:
        """Work-groups that share a compute unit start together."""
        plain = super().cost
        return Cost(plain.rates, plain.step_cycles, plain.accumulator_bytes, plain.may_fuse, 300)
