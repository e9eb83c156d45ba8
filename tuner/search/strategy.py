"""Which solutions to try next."""

import itertools
import math
import random
from collections.abc import Iterator
from typing import Protocol

from tuner.families.base import Solution
from tuner.search.enumerator import Enumeration
from tuner.search.space import Accepts

# With no budget, a space of up to this many solutions is searched whole.
_SMALL_SPACE = 1000

# More than a trial takes, as a rule, build included.
_TRIAL_S = 2.0

# How many points one proposal may look at, so that the budget is heeded where most are rejected.
MAX_LOOKS = 5000

# A space is walked to its end, however few its solutions, within this many times its `looks`.
_WALKED_HUNTS = 20


def accept_all(solution: Solution) -> bool:
    return True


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
    """Every solution that it `accepts`: as listed or, given a seed, shuffled."""

    adapts = False

    def __init__(
        self, enumeration: Enumeration, seed: int | None = None, accepts: Accepts = accept_all
    ) -> None:
        self.finished = False
        space, solutions = enumeration.space, enumeration.solutions
        self._looks = min(MAX_LOOKS, space.looks)
        self._rest: Iterator[Solution | None]
        if not enumeration.is_sample:
            if seed is not None:
                solutions = random.Random(seed).sample(solutions, len(solutions))
            self._rest = (each if accepts(each) else None for each in solutions)
            return
        points = space.listed() if seed is None else space.shuffled(seed)
        is_walked = space.size <= _WALKED_HUNTS * space.looks
        self._rest = space.walk(points, accepts, math.inf if is_walked else space.looks)
        if not is_walked and seed != 0:  # the sample's order is known to have solutions
            sampled = space.walk(space.shuffled(0), accepts, space.looks)
            self._rest = itertools.chain(self._rest, sampled)

    def propose(self, count: int) -> list[Solution]:
        proposed: list[Solution] = []
        looks = 0
        for found in itertools.islice(self._rest, self._looks):
            looks += 1
            if found:
                proposed.append(found)
                if len(proposed) == count:
                    return proposed
        self.finished = looks < self._looks
        return proposed

    def tell(self, solution: Solution, cost: float) -> None:
        pass
