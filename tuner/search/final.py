"""The final round: the best few are measured in turn, so that drift affects them alike."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

LEAST_LAPS = 3

# After each of these many laps, the round ends if it has a clear winner.
_CHECKPOINTS = (8, 16)

# Two entrants tie if they are this close, or if their gap is under so many standard errors.
_NEGLIGIBLE = 0.002
_STANDARD_ERRORS = 3


@dataclass(frozen=True, eq=False)
class Placing:
    name: str
    cost: float  # the median, corrected for drift
    laps: NDArray[np.float64]

    def ties_with(self, other: "Placing") -> bool:
        differences = np.log(self.laps / other.laps)
        # The median of normal values is a quarter noisier than their mean.
        error = 1.25 * float(differences.std(ddof=1)) / math.sqrt(differences.size)
        return abs(math.log(self.cost / other.cost)) <= max(_NEGLIGIBLE, _STANDARD_ERRORS * error)


def final_round(
    names: Sequence[str],
    sample: Callable[[str], float | None],
    must_end: Callable[[], bool],
) -> list[Placing]:
    """Best first. An entrant whose sample is None has failed, and is left out."""
    samples: dict[str, list[float]] = {name: [] for name in names}
    for lap in range(_CHECKPOINTS[-1]):
        if not samples:
            break
        least_laps = LEAST_LAPS if len(samples) > 1 else 1
        if lap >= least_laps and (must_end() or (lap in _CHECKPOINTS and _is_decided(samples))):
            break
        # There and back, then from another start: no entrant is always early, or always first.
        order = list(samples)
        start = lap // 2 % len(order)
        for name in (order[start:] + order[:start])[:: -1 if lap % 2 else 1]:
            if (value := sample(name)) is None:
                del samples[name]
            else:
                samples[name].append(value)
    return _placings(samples) if samples else []


def _placings(samples: dict[str, list[float]]) -> list[Placing]:
    """Each entrant is judged against the others of the same lap."""
    costs = np.array(list(samples.values()))
    logs = np.log(costs)
    levels = np.median(logs - np.median(logs, axis=1, keepdims=True), axis=0)
    corrected = np.exp(np.median(logs - levels, axis=1) + np.median(levels))
    placings = map(Placing, samples, corrected.tolist(), costs)
    return sorted(placings, key=lambda placing: placing.cost)


def _is_decided(samples: dict[str, list[float]]) -> bool:
    first, *others = _placings(samples)
    return not any(map(first.ties_with, others))
