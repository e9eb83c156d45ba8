"""The order in which solutions are tried, and how long each problem may take."""

import random
import time
from collections.abc import Sequence

from tuner.families.base import Solution


def in_order(
    solutions: Sequence[Solution], strategy: str, has_budget: bool, seed: int
) -> list[Solution]:
    """A budget may cut the list short, and a shuffled list's start is a fair sample of it."""
    if strategy == "exhaustive" or (strategy == "auto" and not has_budget):
        return list(solutions)
    return random.Random(seed).sample(solutions, len(solutions))


class Budget:
    """Each turn gets an equal share of the time left, so what one does not use passes on."""

    def __init__(self, seconds: float | None) -> None:
        self._end = time.monotonic() + seconds if seconds else float("inf")
        self._turns_left = 1
        self._turn_end = self._end

    def share_among(self, turns: int) -> None:
        self._turns_left = turns

    @property
    def seconds_left(self) -> float:
        return max(self._end - time.monotonic(), 0)

    def start_turn(self) -> None:
        self._turn_end = time.monotonic() + self.seconds_left / max(self._turns_left, 1)
        self._turns_left -= 1

    @property
    def turn_is_over(self) -> bool:
        return time.monotonic() >= self._turn_end
