"""What a budget buys after the shortlist: steps from the leaders through all legal solutions.

A step changes one parameter to a neighbouring value, or the tile to any other. It is judged by its
parent's time, by the cost model, and by how far the model was out on the same kind of step so far.
"""

import heapq
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tuner.families.base import Parameter, Solution, Value, Values
from tuner.gemm.problem import Problem
from tuner.search.space import Accepts, numbers

# These are logarithms of times. Nothing is tried that is expected to be further behind the leader.
_REACH = math.log(1.3)
_FAILURE = math.log(1.5)  # the most that one result counts against its kind of step
_HINTED = -0.02  # a similar problem's leader is already built, so it comes a little sooner
_REPEATED = 0.03  # for each time that the same work units have been tried, to vary the tiles

# Steps are taken from so many leaders at once, and to so many of the tiles that the model prefers.
_LEADERS, _TILES = 3, 60


@dataclass(frozen=True)
class _Step:
    solution: Solution
    kind: Hashable
    guess: float  # at its cost's logarithm
    units: Hashable = None  # of a new tile


class Refining:
    adapts = True

    def __init__(self, problem: Problem, hints: Sequence[Solution], accepts: Accepts) -> None:
        """It must be told some results before it can propose anything."""
        self._problem, self._hints, self._accepts = problem, hints, accepts
        self._costs: dict[Solution, float] = {}  # their logarithms
        self._pool: dict[Solution, _Step] = {}
        self._pending: dict[Solution, _Step] = {}
        self._stepped: set[Solution] = set()
        self._retiled: set[Solution] = set()
        self._errors: dict[Hashable, list[float]] = defaultdict(list)
        self._repeats = Counter[Hashable]()
        self.finished = False

    def tell(self, solution: Solution, cost: float) -> None:
        self._costs[solution] = math.log(cost)
        self._pool.pop(solution, None)
        if step := self._pending.pop(solution, None):
            self._errors[step.kind].append(min(math.log(cost) - step.guess, _FAILURE))

    def propose(self, count: int) -> list[Solution]:
        limit = min(self._costs.values(), default=math.inf) + _REACH
        near = sorted(
            (x for x, cost in self._costs.items() if cost < limit), key=self._costs.__getitem__
        )
        for leader in {each.family: each for each in reversed(near)}.values():
            self._retile(leader)
        for leader in near[:_LEADERS]:
            self._step_from(leader)
        proposed: list[Solution] = []
        while len(proposed) < count:
            step = min(self._pool.values(), key=self._expected, default=None)
            if step and self._expected(step) < limit:
                proposed += self._take(step)
            elif parent := next((each for each in near if each not in self._stepped), None):
                self._step_from(parent)
            else:
                break
        self.finished = not (proposed or self._pending)
        return proposed

    def _expected(self, step: _Step) -> float:
        errors = self._errors[step.kind]
        return step.guess + sum(errors) / (len(errors) + 1) + _REPEATED * self._repeats[step.units]

    def _take(self, step: _Step) -> list[Solution]:
        del self._pool[step.solution]
        if not self._accepts(step.solution):
            self._costs[step.solution] = math.inf
            return []
        self._pending[step.solution] = step
        self._repeats[step.units] += step.units is not None
        return [step.solution]

    def _step_from(self, parent: Solution) -> None:
        if parent in self._stepped:
            return
        if not self._stepped:
            self._add(self._steps(parent, self._hints, "hint", _HINTED))
        self._stepped.add(parent)
        given, values = _as_automatic(parent), dict(parent.values)
        for parameter in parent.family.parameters:
            for direction, value in _neighbours(parameter, values[parameter.name]):
                kind = parent.family.name, parameter.name, direction
                self._add(
                    self._steps(parent, _legal(parent, [given | {parameter.name: value}]), kind)
                )

    def _retile(self, parent: Solution) -> None:
        if parent in self._retiled:
            return
        self._retiled.add(parent)
        steps = self._steps(parent, _tilings(parent, parent.target), parent.family.name)
        self._add(
            _Step(x.solution, x.kind, x.guess, self._units(x.solution))
            for x in heapq.nsmallest(_TILES, steps, key=lambda step: step.guess)
        )

    def _units(self, solution: Solution) -> Hashable:
        return solution.family.name, solution.macro_tile, solution.work_units(self._problem)

    def _steps(
        self, parent: Solution, children: Iterable[Solution], kind: Hashable, bonus: float = 0.0
    ) -> Iterator[_Step]:
        before = parent.cycles(self._problem)
        for child in children:
            if child not in self._costs and child not in self._pending:
                ratio = after / before if before and (after := child.cycles(self._problem)) else 1
                yield _Step(child, kind, self._costs[parent] + math.log(ratio) + bonus)

    def _add(self, steps: Iterable[_Step]) -> None:
        for step in steps:
            if step.solution not in self._pool or step.guess < self._pool[step.solution].guess:
                self._pool[step.solution] = step


def _as_automatic(solution: Solution) -> dict[str, Value]:
    """Its values, with -1 for each that its family would choose, so that those follow a step."""
    family, values = solution.family, dict(solution.values)
    for parameter in family.parameters:
        if parameter.automatic and (automatic := parameter.parse(-1)):
            trial = values | {parameter.name: automatic}
            if family.solution(solution.problem_type, trial, solution.target) == solution:
                values = trial
    return values


def _legal(like: Solution, listed: Iterable[Values]) -> list[Solution]:
    made = (like.family.solution(like.problem_type, values, like.target) for values in listed)
    return [each for each in dict.fromkeys(made) if not each.rejection(like.target)]


def _neighbours(parameter: Parameter, value: Value) -> Iterator[tuple[Hashable, Value]]:
    """Each with its direction. In a list, one number changes, or one grows as another shrinks."""
    options = []
    for number in numbers(value):
        lower = [(-1, x) for x in parameter.searched if x < number][-1:]
        options.append(
            [(0, number), *[(1, x) for x in parameter.searched if x > number][:1], *lower]
        )
    for pairs in itertools.product(*options):
        direction, changed = zip(*pairs, strict=True)
        if sorted(filter(None, direction)) in ([-1], [1], [-1, 1]):
            yield direction, changed if isinstance(value, tuple) else changed[0]


@lru_cache(64)
def _tilings(parent: Solution, _target: object) -> list[Solution]:
    """Every tile with the parent's other values, those that differ least first."""
    given, axes = _as_automatic(parent), {}
    for parameter in parent.family.parameters:
        if parameter.name in parent.family.tile_parameters:
            own, listed = given[parameter.name], parameter.searched
            every = itertools.product(listed, repeat=len(own)) if isinstance(own, tuple) else listed
            axes[parameter.name] = dict.fromkeys([own, *every])
    choices = (dict(zip(axes, each, strict=True)) for each in itertools.product(*axes.values()))
    return _legal(parent, (given | choice for choice in choices))
