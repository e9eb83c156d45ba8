"""A solution as numbers, so that a search can tell which solutions are alike."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tuner.families.base import Solution
from tuner.gemm.problem import Problem, ceil_div, round_up
from tuner.search.space import Space, numbers

# A tile that does this many products for each element loaded runs at half its speed, roughly.
_HALF_SPEED_REUSE = 8

# Storing and adding one partial sum costs about as much as this many products.
_SPLIT_TERMS = 64


class Features:
    def __init__(self, space: Space, problem: Problem) -> None:
        self._problem, self._units = problem, max(space.device.compute_units, 1)
        self._families = space.families
        # Each parameter that varies, with a value that shows its length.
        self._varying = {
            name: value
            for part in space.parts
            for axis in part.axes
            for choice in axis
            for name, value in choice.items()
            if len(axis) > 1
        }

    def of(self, solution: Solution) -> NDArray[np.float64]:
        """The first is the fit: a guess at its speed, from 0 to 1, from its tiles alone."""
        return np.array([*self._geometry(solution), *self._parameters(solution)])

    def _geometry(self, solution: Solution) -> Iterator[float]:
        m, n, k = self._problem.m, self._problem.n, self._problem.k
        tile_m, tile_n, _ = solution.macro_tile
        tiles = solution.work_units(self._problem)
        waves = tiles / self._units
        splits = tiles / (ceil_div(m, tile_m) * ceil_div(n, tile_n) * self._problem.batch)
        multiplying = (k + 1) / (k + 1 + _SPLIT_TERMS * splits) if splits >= 2 else 1
        wave_fill = waves / math.ceil(waves)
        tile_fill = m * n / (round_up(m, tile_m) * round_up(n, tile_n))
        reuse = tile_m * tile_n / (tile_m + tile_n)
        yield tile_fill * wave_fill * multiplying * reuse / (reuse + _HALF_SPEED_REUSE)
        yield tile_fill * wave_fill
        yield from map(math.log2, (waves, reuse, tile_m, tile_n))

    def _parameters(self, solution: Solution) -> Iterator[float]:
        yield from (float(solution.family.name == family.name) for family in self._families)
        values = dict(solution.values)
        for name, example in self._varying.items():
            length = len(numbers(example))
            given = numbers(values.get(name, ()))
            logs = list(map(math.asinh, given)) if len(given) == length else [0.0] * length
            yield from logs
            if length > 1:  # their product counts work-items, registers or the like
                yield sum(logs)
