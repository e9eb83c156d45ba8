"""Which solutions to try next."""

import itertools
import random
from collections.abc import Iterator
from typing import Protocol

from tuner.families.base import Rejection, Solution
from tuner.search.enumerator import Enumeration

# With no budget, a space of up to this many solutions is searched whole.
_SMALL_SPACE = 1000

# More than a trial takes, as a rule, build included.
_TRIAL_S = 2.0

# How many points one proposal may look at, so that the budget is heeded where most are rejected.
MAX_LOOKS = 5000


class Strategy(Protocol):
    """It may propose a solution that has been tried, and is then told that result again."""

    adapts: bool  # whether results change what it proposes

    @property
    def finished(self) -> bool: ...

    def propose(self, count: int) -> list[Solution]:
        """Up to that many. Earlier proposals may still be in flight."""

    def tell(self, solution: Solution, cost: float) -> None:
        """Lower is better. A failure costs infinity."""


def choose_strategy(asked: str, enumeration: Enumeration, budget_per_problem_s: float) -> str:
    if asked != "auto":
        return asked
    small = enumeration.count <= min(_SMALL_SPACE, budget_per_problem_s / _TRIAL_S)
    return "exhaustive" if small else "guided"


class InOrder:
    """Every solution: as listed or, given a seed, shuffled."""

    adapts = False

    def __init__(self, enumeration: Enumeration, seed: int | None = None) -> None:
        self.finished = False
        space, solutions = enumeration.space, enumeration.solutions
        self._rest: Iterator[Solution | Rejection]
        if enumeration.is_sample:
            self._rest = map(space.at, space.listed() if seed is None else space.shuffled(seed))
        elif seed is None:
            self._rest = iter(solutions)
        else:
            self._rest = iter(random.Random(seed).sample(solutions, len(solutions)))

    def propose(self, count: int) -> list[Solution]:
        proposed: list[Solution] = []
        looks = 0
        for found in itertools.islice(self._rest, MAX_LOOKS):
            looks += 1
            if isinstance(found, Solution):
                proposed.append(found)
                if len(proposed) == count:
                    return proposed
        self.finished = looks < MAX_LOOKS
        return proposed

    def tell(self, solution: Solution, cost: float) -> None:
        pass
