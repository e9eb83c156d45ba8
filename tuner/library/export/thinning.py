"""Choosing the few kernels that lose least."""

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tuner.device.program import Program
from tuner.errors import InputError
from tuner.families.base import Solution, fastest_first
from tuner.library.export.contents import type_name
from tuner.library.file import Entry

_MOST_SETS_LISTED = 20_000

# Stands for the time where no kernel that is kept is of the problem's type, or accepts it.
_UNSERVED = 1e6


@dataclass(frozen=True)
class Reassignment:
    """A problem whose winner was left out."""

    before: Entry
    after: Entry | None  # None if the default takes it
    time_us: float | None  # None if that solution was never timed on it


def thin(entries: Sequence[Entry], most: int) -> tuple[list[Entry], list[Reassignment]]:
    """The kernels that give the least total time, with each problem weighted by its count."""
    solutions: dict[Program, list[Solution]] = defaultdict(list)
    for solution in dict.fromkeys(entry.solution for entry in entries):
        solutions[solution.program()].append(solution)
    if len(solutions) <= most:
        return list(entries), []
    if (types := len({type_name(entry.problem.type) for entry in entries})) > most:
        raise InputError(f"--max-kernels is {most}, but each of {types} problem types needs one.")
    offers = [[_offer(e, group) for e in entries] for group in solutions.values()]
    times = np.array([[offer[0] for offer in row] for row in offers])
    # One that a config no longer lists still breaks ties.
    weighted = times * [entry.count or 1e-6 for entry in entries]
    kept = _best_rows(weighted, most, [type_name(g[0].problem_type) for g in solutions.values()])
    served, changes = [], []
    for i, entry in enumerate(entries):
        options = (offers[row][i] for row in kept)
        time_us, other, is_measured = min(options, key=lambda x: (x[0], x[1] != entry.solution))
        after = replace(entry, solution=other, time_us=time_us) if other else None
        served += [after] if after else []
        if other != entry.solution:
            changes.append(Reassignment(entry, after, time_us if is_measured else None))
    return served, changes


def _offer(entry: Entry, solutions: Sequence[Solution]) -> tuple[float, Solution | None, bool]:
    """One kernel's best time on a problem, its solution, and whether that time was measured."""
    if entry.solution in solutions:
        return entry.time_us, entry.solution, True
    problem, rivals = entry.problem, dict(entry.rivals)
    able = [
        each
        for each in solutions
        if type_name(each.problem_type) == type_name(problem.type)
        and (each.problem_type == problem.type or not each.family.is_custom)
        and each.can_implement(problem)
    ]
    if timed := [each for each in able if each.name in rivals]:
        best = min(timed, key=lambda each: rivals[each.name])
        return max(rivals[best.name], entry.time_us), best, True  # it lost, so no more than a tie
    if not able:
        return _UNSERVED * entry.time_us, None, False
    # The search passed it over, so take it for slower than any that was timed.
    best, cycles = next(iter(fastest_first(able, problem).items()))
    ratio = cycles / own if cycles and (own := entry.solution.cycles(problem)) else 1
    return 1.25 * max(entry.time_us * max(ratio, 1), *rivals.values(), 0), best, False


def _best_rows(costs: NDArray[np.float64], count: int, types: list[str]) -> Sequence[int]:
    """That many rows, one or more of each type, whose columns' least costs have the least sum."""
    rows = range(len(costs))

    def total(chosen: Sequence[int]) -> tuple[int, float]:
        return -len({types[row] for row in chosen}), float(costs[list(chosen)].min(axis=0).sum())

    if math.comb(len(rows), count) <= _MOST_SETS_LISTED:
        return min(itertools.combinations(rows, count), key=total)
    kept: list[int] = []
    for _ in range(count):
        kept = min(([*kept, row] for row in rows if row not in kept), key=total)
    while True:
        others = [row for row in rows if row not in kept]
        swaps = ([*kept[:i], row, *kept[i + 1 :]] for i in range(count) for row in others)
        if total(better := min(swaps, key=total)) >= total(kept):
            return kept
        kept = better
