"""The part of the default spaces that is worth trying on a problem.

They hold tiles for every shape, and one made for a single column takes minutes over a large square.
"""

from dataclasses import replace

from tuner.families.base import fastest_first
from tuner.gemm.problem import Problem
from tuner.search.enumerator import Enumeration

# A solution is kept if the guess at its time is within this factor of the best guess, or if its
# family has no cost model to guess with.
_FACTOR = 1.4

# So are each family's best, in case another family cannot be built.
_OF_EACH_FAMILY = 2


def shortlist(whole: Enumeration, problem: Problem, factor: float = _FACTOR) -> Enumeration:
    """The most promising first. A space that a config gives is left as it is."""
    if whole.group.axes or whole.is_sample:
        return whole
    ranked = fastest_first(whole.solutions, problem)
    best = next(iter(ranked.values())) or 0
    kept = {each for each, cycles in ranked.items() if cycles is None or cycles / factor <= best}
    for family in whole.space.families:
        kept.update([each for each in ranked if each.family is family][:_OF_EACH_FAMILY])
    solutions = [each for each in ranked if each in kept]
    return replace(whole, count=len(solutions), solutions=solutions, is_open=False)
