"""Ranking a final round: its entrants are measured in turn, so that drift affects them alike."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

LEAST_SAMPLES = 3

# After each of these many samples of each, the round ends if it has a clear winner.
_CHECKPOINTS = (8, 16)

# Two entrants tie if they are this close, or if their gap is under so many standard errors.
_NEGLIGIBLE = 0.002
_STANDARD_ERRORS = 3


@dataclass(frozen=True, eq=False)
class Ranking:
    name: str
    cost: float  # the median, corrected for drift
    samples: NDArray[np.float64]

    @property
    def error(self) -> float | None:
        """The cost's standard error. One sample has none."""
        return _median_error(self.samples) if self.samples.size > 1 else None

    def ties_with(self, other: "Ranking") -> bool:
        error = _median_error(np.log(self.samples / other.samples))
        return abs(math.log(self.cost / other.cost)) <= max(_NEGLIGIBLE, _STANDARD_ERRORS * error)


def _median_error(values: NDArray[np.float64]) -> float:
    """The median of normal values is a quarter noisier than their mean."""
    return 1.25 * float(values.std(ddof=1)) / math.sqrt(values.size)


def rank(
    names: Sequence[str],
    sample: Callable[[str], float | None],
    must_end: Callable[[], bool],
) -> list[Ranking]:
    """Best first. An entrant whose sample is None has failed, and is left out."""
    samples: dict[str, list[float]] = {name: [] for name in names}
    for taken in range(_CHECKPOINTS[-1]):
        if not samples:
            break
        least = LEAST_SAMPLES if len(samples) > 1 else 1
        if taken >= least and (must_end() or (taken in _CHECKPOINTS and _is_decided(samples))):
            break
        # There and back, then from another start: no entrant is always early, or always first.
        order = list(samples)
        start = taken // 2 % len(order)
        for name in (order[start:] + order[:start])[:: -1 if taken % 2 else 1]:
            if (value := sample(name)) is None:
                del samples[name]
            else:
                samples[name].append(value)
    return _rankings(samples) if samples else []


def _rankings(samples: dict[str, list[float]]) -> list[Ranking]:
    """Each entrant is judged against the others' samples of the same moment."""
    costs = np.array(list(samples.values()))
    logs = np.log(costs)
    levels = np.median(logs - np.median(logs, axis=1, keepdims=True), axis=0)
    corrected = np.exp(np.median(logs - levels, axis=1) + np.median(levels))
    rankings = map(Ranking, samples, corrected.tolist(), costs)
    return sorted(rankings, key=lambda ranking: ranking.cost)


def _is_decided(samples: dict[str, list[float]]) -> bool:
    first, *others = _rankings(samples)
    return not any(map(first.ties_with, others))
