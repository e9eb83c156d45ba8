"""Guided search: good guesses first, then whatever a model of the results finds most promising."""

import heapq
import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from threadpoolctl import ThreadpoolController

from tuner.families.base import Solution
from tuner.gemm.problem import Problem
from tuner.search.enumerator import Enumeration
from tuner.search.features import Features
from tuner.search.model import Array, Model
from tuner.search.space import Accepts
from tuner.search.strategy import InOrder, accept_all

# With no budget, the search ends after this many trials that gain less than this.
PATIENCE, _GAIN = 100, 0.005

# The model chooses among a pool: random solutions, and those near the leaders and
# the latest choices.
_POOL, _FRESH = 2500, 50
_LEADERS, _REACH = 4, 3

# It is fitted to the best trials and the latest.
_BEST_TRIALS, _LATEST_TRIALS = 120, 60

# A trial's value is its share of the best speed, to this power: the top matters most.
_EMPHASIS = 3

# A solution's value is first guessed from its fit, from whether a default space holds it, and by
# chance. The guesses have half their weight after so many trials.
_FIT, _SHIPPED, _CHANCE = 0.5, 0.07, 0.01
_HALF_WEIGHT_TRIALS = 20

# One choice in four goes far afield, in case the guesses mislead.
_BOLDNESS = (1.0, 1.0, 1.0, 4.0)

_blas = cache(ThreadpoolController)


@dataclass
class _Candidate:
    solution: Solution
    features: Array
    bonus: float
    cost: float = math.inf


class Guided:
    adapts = True

    def __init__(
        self,
        enumeration: Enumeration,
        problem: Problem,
        seed: int,
        hints: Sequence[Solution] = (),
        stops: bool = True,
        accepts: Accepts = accept_all,
    ) -> None:
        """`hints` are tried first, or the solutions in the space that are most like them.

        It proposes only those that it `accepts`, of which the enumeration must have a `first`.
        """
        self._space, self._stops, self._accepts = enumeration.space, stops, accepts
        self._allowed = None if enumeration.is_sample else enumeration.names
        self._features = Features(self._space, problem)
        self._shuffle = partial(InOrder, enumeration, seed, accepts)
        self._random = self._shuffle()
        self._has_evicted = False  # since the random order began
        self._rng = np.random.default_rng(seed)
        self._pool: dict[str, _Candidate] = {}
        self._pending: dict[str, _Candidate] = {}
        self._tried: dict[str, _Candidate] = {}
        self._explored: set[str] = set()  # their neighbours have been in the pool
        self._record_cost, self._trials_since_gain = math.inf, 0
        self._shipped = self._like(self._space.shipped)
        self._hints = self._like(hints)
        self._admit([*self._hints.values(), *self._shipped.values(), enumeration.first(accepts)])
        self._admit(self._random.propose(_POOL))
        sample = np.array([candidate.features for candidate in self._pool.values()])
        self._best_fit = sample[:, 0].max()
        varies = sample.std(0) > 1e-9
        self._centre, self._scale = sample.mean(0), np.where(varies, sample.std(0), 1)
        self._model = Model(varies.size, int(varies.sum()))

    @property
    def finished(self) -> bool:
        is_content = self._stops and self._trials_since_gain >= PATIENCE
        return is_content or (self._random.finished and not (self._pool or self._has_evicted))

    def tell(self, solution: Solution, cost: float) -> None:
        name = solution.name
        known = self._pending.pop(name, None) or self._pool.pop(name, None)
        self._tried[name] = known or self._candidate(solution)
        self._tried[name].cost = cost
        if cost < self._record_cost * (1 - _GAIN):
            self._record_cost, self._trials_since_gain = cost, 0
        elif self._record_cost < math.inf or len(self._tried) > PATIENCE:
            self._trials_since_gain += 1

    def propose(self, count: int) -> list[Solution]:
        hinted = [name for name in self._hints if name in self._pool][:count]
        proposed = self._take(hinted)
        best = heapq.nsmallest(_BEST_TRIALS, self._tried.values(), key=lambda each: each.cost)
        self._replenish([*best[:_LEADERS], *list(self._pending.values())[-_LEADERS:]])
        if count := min(count - len(proposed), len(self._pool)):
            # On matrices this small, BLAS's threads would only fight the builders for cores.
            with _blas().limit(limits=1):
                proposed += self._take(self._choose(best, count))
        return proposed

    def _choose(self, best: list[_Candidate], count: int) -> list[str]:
        latest = itertools.islice(reversed(self._tried.values()), _LATEST_TRIALS)
        tried = list({each.solution.name: each for each in (*best, *latest)}.values())
        costs = np.array([each.cost for each in tried])
        shares = np.divide(costs.min(initial=1e300), costs)
        x, guesses = self._described(tried)
        y = shares**_EMPHASIS - guesses
        y -= y.sum() / max(len(y), 1)
        self._model.learn(x, y)
        pending, _ = self._described(self._pending.values())
        number = len(self._tried) + len(self._pending)
        boldness = (_BOLDNESS[(number + i) % len(_BOLDNESS)] for i in range(count))
        chosen = self._model.choose(x, y, pending, *self._described(self._pool.values()), boldness)
        names = list(self._pool)
        return [names[i] for i in chosen]

    def _described(self, candidates: Iterable[_Candidate]) -> tuple[Array, Array]:
        """Their scaled features, and their guessed values."""
        listed = list(candidates)
        features = np.array([each.features for each in listed]).reshape(-1, self._scale.size)
        guesses = _FIT * features[:, 0] / self._best_fit + [each.bonus for each in listed]
        weight = _HALF_WEIGHT_TRIALS / (_HALF_WEIGHT_TRIALS + len(self._tried))
        return (features - self._centre) / self._scale, weight * guesses

    def _take(self, names: Iterable[str]) -> list[Solution]:
        taken = {name: self._pool.pop(name) for name in names}
        self._pending |= taken
        return [each.solution for each in taken.values()]

    def _replenish(self, centres: Iterable[_Candidate]) -> None:
        if self._random.finished:
            if not self._has_evicted:  # the pool holds all that is left
                return
            self._random, self._has_evicted = self._shuffle(), False
        # The oldest make way, until the random order comes round to them again.
        for name in list(itertools.islice(self._pool, max(len(self._pool) - _POOL, 0))):
            if name not in self._shipped and name not in self._hints:
                del self._pool[name]
                self._has_evicted = True
        self._admit(self._random.propose(_FRESH))
        for centre in (each.solution for each in centres):
            if centre.name not in self._explored and (point := self._space.nearest(centre)):
                self._explored.add(centre.name)
                self._admit(map(self._space.at, self._space.neighbours(point, _REACH)))

    def _admit(self, found: Iterable[object]) -> None:
        for each in found:
            if (
                isinstance(each, Solution)
                and (self._allowed is None or each.name in self._allowed)
                and not any(each.name in held for held in (self._pool, self._pending, self._tried))
                and self._accepts(each)
            ):
                self._pool[each.name] = self._candidate(each)

    def _candidate(self, solution: Solution) -> _Candidate:
        bonus = _SHIPPED * (solution.name in self._shipped) + _CHANCE * self._rng.standard_normal()
        return _Candidate(solution, self._features.of(solution), bonus)

    def _like(self, solutions: Iterable[Solution]) -> dict[str, Solution]:
        return {each.name: each for each in map(self._space.most_like, solutions) if each}
