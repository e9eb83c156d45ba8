"""The part of the default spaces that is worth trying on a problem.

They hold tiles for every shape, and one made for a single column takes minutes over a large square.
"""

import math
from collections import Counter
from dataclasses import replace
from typing import Any

from tuner.families.base import Family, Solution, fastest_first
from tuner.gemm.problem import Problem
from tuner.search.enumerator import Enumeration

Guesses = dict[Solution, float | None]

# A solution is kept if the guess at its time is within this factor of the best guess, or if its
# family has no cost model to guess with.
_FACTOR = 1.4

# So are each family's best, in case another family cannot be built.
_OF_EACH_FAMILY = 2

# And no more than these. Where tiles come in small steps, hundreds are within the factor.
_MOST_OF_A_FAMILY = 40


def shortlist(whole: Enumeration, problem: Problem, factor: float = _FACTOR) -> Enumeration:
    """The most promising first. A space that a config gives is left as it is."""
    if whole.group.axes or whole.is_sample:
        return whole
    ranked = fastest_first(whole.solutions, problem)
    if factor < math.inf:
        ranked = _promising(ranked, problem, factor) or ranked
    solutions = list(ranked)
    return replace(whole, count=len(solutions), solutions=solutions, is_open=False)


def _promising(ranked: Guesses, problem: Problem, factor: float) -> Guesses:
    kept: Guesses = {}
    counts, limit = Counter[Family[Any]](), math.inf
    for each, cycles in ranked.items():
        count = counts[each.family]
        is_near = cycles is None or (cycles <= limit and count < _MOST_OF_A_FAMILY)
        is_wanted = (is_near or count < _OF_EACH_FAMILY) and each.family.is_meant_for(problem)
        if is_wanted and not each.is_refused_by_size(problem):
            kept[each], limit = cycles, min(limit, factor * (cycles or math.inf))
            counts[each.family] += 1
    return kept
