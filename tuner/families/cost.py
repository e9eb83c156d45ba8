"""A rough model of a GPU kernel's time, in cycles of a compute unit.

It chooses how many parts to cut a tile into, and which default solutions are worth trying. Its
figures are Hopper's. No recorded time rests on it.
"""

from dataclasses import dataclass

from tuner.gemm.datatypes import Precision
from tuner.gemm.formula import where

# Bytes a cycle for one compute unit: from memory while all are reading, and from the shared cache.
MEMORY_RATE, _CACHE_RATE = 17, 40

LAUNCH_CYCLES = 5000
LATENCY_CYCLES = 900  # of a load from memory
_FILLING_CYCLES = 600  # a pipeline, at the start of a piece of work
_JOINING_CYCLES = 2000  # a round trip each for the stores, the count and the loads
_LEAST_READING_CYCLES = 50  # of one part, several being read at once

_SINGLE_LANES = 128


@dataclass(frozen=True)
class Cost:
    step_cycles: float
    sums_bytes: int

    @classmethod
    def of(cls, precision: Precision, tile: tuple[int, int, int], rate: float) -> "Cost":
        """`rate` is in products a cycle."""
        m, n, depth = tile
        line_bytes = depth * precision.input.size_bytes
        step_cycles = max(m * n * depth / rate, (m + n) * line_bytes / _CACHE_RATE)
        return cls(step_cycles, m * n * precision.compute.size_bytes)

    def pieces(self, count: float, steps: int, parts: int = 1) -> float:
        """For a compute unit that takes that many pieces of work, each one of a tile's parts."""
        cycles = count * (steps * self.step_cycles + _FILLING_CYCLES)
        moving = self.sums_bytes / _CACHE_RATE
        reading = where(parts > 2, parts, 1) * max(moving, _LEAST_READING_CYCLES)
        return where(parts == 1, cycles, cycles + count * moving + _JOINING_CYCLES + reading)


def plain_rate(precision: Precision, thread_tile: tuple[int, int]) -> float:
    """Without tensor cores. Reads of local memory take the place of multiply-adds."""
    rows, columns = thread_tile
    lanes = _SINGLE_LANES * 4 / precision.compute.size_bytes / (1 + precision.is_complex)
    return lanes * rows * columns / (rows * columns + 2 * (rows + columns))


def tensor_rate(precision: Precision, share_of_peak: float) -> float:
    size = precision.input.size_bytes
    peak = _SINGLE_LANES if size == 8 else 64 * _SINGLE_LANES / size / (1 + 2 * precision.split)
    return share_of_peak * peak
