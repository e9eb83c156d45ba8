"""The search of one turn: a strategy's proposals, through the build pool, to the worker."""

import math

from tuner.engine.runner import Runner, Turn
from tuner.engine.worker import Job, Outcome, refusal
from tuner.families.base import Solution
from tuner.reporting.trial import Trial
from tuner.search.strategy import Strategy

# A candidate that takes this many times as long as the leader is dropped. To win on energy from
# there, it would have to draw under half the power.
PRUNED_BY_TIME, PRUNED_BY_ENERGY = 1.5, 2.0

# Candidates are tried in their order, unless a build keeps the others waiting this long.
_LATE_S = 2.0


class Hunt:
    def __init__(self, turn: Turn, strategy: Strategy, runner: Runner, prunes: bool) -> None:
        self._turn, self._strategy, self._runner, self._prunes = turn, strategy, runner, prunes
        self._standings = runner.ledger.standings
        self._queue: dict[str, Solution] = {}  # being built, or built and not yet tried
        self._late: set[str] = set()
        self._is_hopeless = False
        self.leader = next(iter(self._standings.ranked(*turn.scope)), None)
        if strategy.adapts:
            for trial in self._standings.searches(*turn.scope):
                self._tell(runner.ledger.solution(trial))

    @property
    def finished(self) -> bool:
        return self._is_hopeless or (self._strategy.finished and not self._queue)

    def step(self, seconds_left: float) -> Trial | None:
        """Try one solution, if one is ready soon."""
        runner, turn = self._runner, self._turn
        if not (solution := self._refill() or self._next_built(seconds_left)):
            return None
        del self._queue[solution.name]
        expected_us = self.leader.time_us if self.leader else None
        if outcome := runner.attempt(turn, solution, "search", self._measure, expected_us):
            runner.record(turn, solution, "search", outcome)
        elif solution.family.obstacle(turn.problem):
            self._is_hopeless = True
        trial = self._tell(solution)
        if trial and trial.passed:
            self.leader = min(self.leader or trial, trial, key=self._standings.order)
        return trial

    def _next_built(self, seconds_left: float) -> Solution | None:
        if not self._queue:
            return None
        self._runner.worker.prepare(self._turn.problem)  # while the first builds run
        names = list(self._queue)
        if not self._strategy.adapts:
            names = names[: 1 + sum(name in self._late for name in names)]
        wait_s = min(seconds_left, _LATE_S) if self.leader else _LATE_S
        if not (ready := self._runner.pool.first_built([self._queue[n] for n in names], wait_s)):
            self._late.update(names)
        return ready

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
            return PRUNED_BY_ENERGY * self.leader.time_us
        cutoff_us = PRUNED_BY_TIME * self._standings.cost(self.leader)
        if self._standings.per_compute_unit:
            return cutoff_us / self._runner.occupied_units(job.solution, job.problem)
        return cutoff_us
