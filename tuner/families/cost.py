"""A rough model of a GPU kernel's time, in cycles of a compute unit.

It chooses how far to split a tile along K, and which default solutions are worth trying. Its
figures are the target's rates. No recorded time rests on it.
"""

from dataclasses import dataclass

from tuner.gemm.datatypes import Precision
from tuner.gemm.formula import maximum, minimum, where
from tuner.targets.target import MatrixInstruction, Rates


@dataclass(frozen=True)
class Cost:
    rates: Rates
    step_cycles: float
    accumulator_bytes: int
    may_fuse: bool = True
    unit_cycles: float = Rates.prologue_cycles  # for a work unit, besides its steps

    @classmethod
    def of(
        cls,
        rates: Rates,
        precision: Precision,
        tile: tuple[int, int, int],
        products: float,
        may_fuse: bool,
    ) -> "Cost":
        """For a kernel that does so many products a cycle."""
        m, n, depth = tile
        step_bytes = precision.a.bytes_for(m * depth) + precision.b.bytes_for(n * depth)
        step_cycles = max(m * n * depth / products, step_bytes / rates.cache_bytes_per_cycle)
        return cls(
            rates, step_cycles, precision.compute.bytes_for(m * n), may_fuse, rates.prologue_cycles
        )

    @property
    def _reading_cycles(self) -> float:
        return self.accumulator_bytes / self.rates.cache_bytes_per_cycle

    def _fused_cycles(self, splits: int) -> float:
        """One work-group reads all the splits of a tile."""
        each = max(self._reading_cycles, self.rates.least_reading_cycles)
        return self.rates.reduction_cycles + where(splits > 2, splits, 1) * each

    def _second_launch_cycles(self, count: float) -> float:
        """Every compute unit reads as much as it wrote."""
        return self.rates.second_launch_cycles + count * self._reading_cycles

    def fuses(self, count: float, splits: int) -> bool:
        """Whether to add the splits in the same launch."""
        return self.may_fuse and self._fused_cycles(splits) <= self._second_launch_cycles(count)

    def work_units(self, count: float, steps: float, splits: int = 1) -> float:
        """For a compute unit that takes that many work units, each one of a tile's splits."""
        cycles = count * (steps * self.step_cycles + self.unit_cycles)
        adding = self._second_launch_cycles(count)
        if self.may_fuse:
            adding = minimum(adding, self._fused_cycles(splits))
        writing = count * (self.accumulator_bytes / self.rates.writing_bytes_per_cycle)
        return where(splits == 1, cycles, cycles + writing + adding)


def overlapped(first: float, second: float) -> float:
    """The time for two kinds of work that go on at once, but never quite hide each other."""
    longer: float = maximum(first, second)
    return longer + (first + second - longer) / 3


def plain_rate(rates: Rates, precision: Precision, thread_tile: tuple[int, int]) -> float:
    """Without matrix instructions. Reads of local memory take the place of multiply-adds."""
    rows, columns = thread_tile
    peak = rates.products_per_cycle * 4 / precision.compute.size_bytes / (1 + precision.is_complex)
    return peak * rows * columns / (rows * columns + 2 * (rows + columns))


def matrix_rate(instruction: MatrixInstruction, precision: Precision) -> float:
    return instruction.products_per_cycle / (
        3 if precision.tf32x3 else 4 if precision.is_complex else 1
    )
