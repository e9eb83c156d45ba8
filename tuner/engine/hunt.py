"""The search of one turn: a strategy's proposals, through the build pool, to the worker."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from tuner.engine.runner import Runner, Turn
from tuner.engine.worker import Job, Outcome, refusal
from tuner.families.base import Solution
from tuner.reporting.trial import Trial
from tuner.search.strategy import Strategy

# A candidate that takes this many times as long as the leader is dropped. To win on energy from
# there, it would have to draw under half the power.
_PRUNED_BY_TIME, _PRUNED_BY_ENERGY = 1.5, 2.0

# A hang must not eat a budget, but neither may a budget make a sound kernel look hung.
_LEAST_TIMEOUT_S = 5.0
_LEAST_TIMEOUT_CALLS = 10


class Hunt:
    def __init__(self, turn: Turn, strategy: Strategy, runner: Runner, prunes: bool) -> None:
        self._turn, self._strategy, self._runner, self._prunes = turn, strategy, runner, prunes
        self._standings = runner.recorder.standings
        self._queue: dict[str, Solution] = {}  # being built, or built and not yet tried
        self.leader: Trial | None = None
        self.find_leader()
        if strategy.adapts:
            for trial in self._standings.searches(*turn.scope):
                self._tell(runner.recorder.solution(trial))

    @property
    def finished(self) -> bool:
        return self._strategy.finished and not self._queue

    def find_leader(self) -> None:
        self.leader = next(iter(self._standings.ranked(*self._turn.scope)), None)

    def step(self, seconds_left: float) -> Trial | None:
        """Try one solution, if one is ready in time."""
        with self._limited_to(seconds_left):
            if not (solution := self._next(seconds_left)):
                return None
            del self._queue[solution.name]
            if outcome := self._runner.attempt(self._turn, solution, "search", self._measure):
                self._runner.record(self._turn, solution, "search", outcome)
        trial = self._tell(solution)
        if trial and trial.passed:
            self.leader = min(self.leader or trial, trial, key=self._standings.order)
        return trial

    def _next(self, seconds_left: float) -> Solution | None:
        pool = self._runner.pool
        if refused := self._refill():
            return refused
        if not self._queue:
            return None
        self._runner.worker.prepare(self._turn.problem)  # while the first builds run
        waiting = list(self._queue.values())
        ready = waiting if self._strategy.adapts else waiting[:1]
        # With no leader, there is nothing to do but wait.
        wait_s = seconds_left if self.leader and math.isfinite(seconds_left) else None
        return pool.first_built(ready, wait_s)

    def _refill(self) -> Solution | None:
        """Keep every builder busy. Returns a queued solution that needs no build to fail."""
        runner, turn, size = self._runner, self._turn, self._runner.pool.size
        if runner.pool.shares_cores:
            low, high = 0, size
        elif self._strategy.adapts:  # the fewer in flight, the better informed each proposal
            low, high = size, size + size // 4 + 1
        else:
            low, high = 2 * size, 3 * size
        if len(self._queue) <= low and not self._strategy.finished:
            for solution in self._strategy.propose(high - len(self._queue)):
                name = solution.name
                turn.space.names.add(name)
                tried = self._standings.searched(turn.problem, name, turn.repeat)
                if tried or self._standings.is_disqualified(turn.problem, name):
                    self._tell(solution)
                    continue
                self._queue[name] = solution
                if not refusal(solution, turn.problem, runner.device):
                    runner.pool.start([solution])
        return next((s for s in self._queue.values() if not runner.pool.has_started(s)), None)

    def _tell(self, solution: Solution) -> Trial | None:
        standings, turn = self._standings, self._turn
        trial = standings.searched(turn.problem, solution.name, turn.repeat)
        if not trial or standings.is_disqualified(turn.problem, solution.name):
            cost = math.inf
        elif standings.by_energy and not trial.energy_mj and self.leader:  # it was pruned
            cost = standings.cost(self.leader) * (trial.time_us or 1) / (self.leader.time_us or 1)
        else:
            cost = standings.cost(trial)
        self._strategy.tell(solution, cost)
        return trial

    def _measure(self, job: Job) -> Outcome:
        runner = self._runner
        timed = runner.worker.measure(job, runner.method, self._cutoff_us(job))
        return runner.with_energy(job, timed) if self._standings.by_energy else timed

    def _cutoff_us(self, job: Job) -> float:
        if not (self._prunes and self.leader and self.leader.time_us):
            return math.inf
        if self._standings.by_energy:
            return _PRUNED_BY_ENERGY * self.leader.time_us
        cutoff_us = _PRUNED_BY_TIME * self._standings.cost(self.leader)
        if self._standings.per_compute_unit:
            return cutoff_us / self._runner.occupied_units(job.solution, job.problem)
        return cutoff_us

    @contextmanager
    def _limited_to(self, seconds_left: float) -> Iterator[None]:
        worker, pool = self._runner.worker, self._runner.pool
        full_s = worker.timeout_s
        if self.leader and self.leader.time_us:
            least_s = max(_LEAST_TIMEOUT_S, _LEAST_TIMEOUT_CALLS * self.leader.time_us / 1e6)
            worker.timeout_s = min(full_s, round(max(seconds_left, least_s), 1))
            if pool.shares_cores:  # elsewhere, nothing waits for a build that hangs
                pool.timeout_s = worker.timeout_s
        try:
            yield
        finally:
            worker.timeout_s = pool.timeout_s = full_s
