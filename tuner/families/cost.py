"""A rough model of a GPU kernel's time, in cycles of a compute unit.

It chooses how far to split a tile along K, and which default solutions are worth trying. Its
figures are the target's rates. No recorded time rests on it.
"""

from dataclasses import dataclass

from tuner.gemm.datatypes import Precision
from tuner.gemm.formula import where
from tuner.targets.target import MatrixInstruction, Rates


@dataclass(frozen=True)
class Cost:
    rates: Rates
    step_cycles: float
    accumulator_bytes: int

    @classmethod
    def of(
        cls, rates: Rates, precision: Precision, tile: tuple[int, int, int], products: float
    ) -> "Cost":
        """For a kernel that does so many products a cycle."""
        m, n, depth = tile
        step_bytes = precision.a.bytes_for(m * depth) + precision.b.bytes_for(n * depth)
        step_cycles = max(m * n * depth / products, step_bytes / rates.cache_bytes_per_cycle)
        return cls(rates, step_cycles, precision.compute.bytes_for(m * n))

    def work_units(self, count: float, steps: int, splits: int = 1) -> float:
        """For a compute unit that takes that many work units, each one of a tile's splits."""
        rates = self.rates
        cycles = count * (steps * self.step_cycles + rates.prologue_cycles)
        moving = self.accumulator_bytes / rates.cache_bytes_per_cycle
        reading = where(splits > 2, splits, 1) * max(moving, rates.least_reading_cycles)
        reduced = cycles + count * moving + rates.reduction_cycles + reading
        return where(splits == 1, cycles, reduced)


def plain_rate(rates: Rates, precision: Precision, thread_tile: tuple[int, int]) -> float:
    """Without matrix instructions. Reads of local memory take the place of multiply-adds."""
    rows, columns = thread_tile
    peak = rates.products_per_cycle * 4 / precision.compute.size_bytes / (1 + precision.is_complex)
    return peak * rows * columns / (rows * columns + 2 * (rows + columns))


def matrix_rate(instruction: MatrixInstruction, precision: Precision) -> float:
    return instruction.products_per_cycle / (3 if precision.tf32x3 else 1)
