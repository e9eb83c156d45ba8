"""The search of one task: a strategy's proposals, through the build pool, to the worker."""

import math
from functools import partial

from tuner.engine.runner import TrialRunner
from tuner.engine.schedule import Task
from tuner.engine.worker import Job, Outcome
from tuner.families.base import Solution
from tuner.search.guided import Guided
from tuner.search.refining import Refining
from tuner.search.strategy import InOrder, Strategy, accept_all

# A candidate that takes this many times as long as the leader is dropped. To win on energy from
# there, it would have to draw under half the power.
PRUNED_BY_TIME, PRUNED_BY_ENERGY = 1.5, 2.0

# Candidates are tried in their order, unless a build keeps the others waiting this long.
_LATE_S = 2.0


class ProblemSearch:
    def __init__(self, task: Task, runner: TrialRunner) -> None:
        self._task, self._runner, self._schedule = task, runner, runner.schedule
        self._standings, self._strategy = runner.schedule.standings, _strategy(task, runner)
        self._queue: dict[str, Solution] = {}  # being built, or built and not yet tried
        self._late: set[str] = set()
        self._accepts = task.space.accepted_on(task.problem)
        self._leader = next(iter(self._standings.ranked(*task.scope)), None)
        if self._strategy.adapts:
            for trial in self._standings.searches(*task.scope):
                self._tell(runner.solution(trial))

    @property
    def finished(self) -> bool:
        return self._strategy.finished and not self._queue

    def run(self) -> bool:
        """Until it has finished, or its time is up and it has a leader. False if nothing ran."""
        budget, task, runner, worked = self._schedule.budget, self._task, self._runner, False
        while not (self.finished or budget.overtime_is_spent):
            if (left_s := budget.search_seconds_left(task.problem)) <= 0 and self._leader:
                break
            self._refill()
            if solution := self._next_built(max(left_s, 0)):
                del self._queue[solution.name]
                expected_us, worked = self._leader.time_us if self._leader else None, True
                outcome = runner.attempt(task, solution, self._measure, expected_us)
                trial = runner.record(task, solution, "search", outcome)
                self._tell(solution)
                if trial.passed:
                    self._leader = min(self._leader or trial, trial, key=self._standings.order)
        return worked

    def _next_built(self, seconds_left: float) -> Solution | None:
        if not self._queue:
            return None
        self._runner.worker.prepare(self._task.problem)  # while the first builds run
        names = list(self._queue)
        if not self._strategy.adapts:
            names = names[: 1 + sum(name in self._late for name in names)]
        wait_s = min(seconds_left, _LATE_S) if self._leader else _LATE_S
        if not (ready := self._runner.pool.first_built([self._queue[n] for n in names], wait_s)):
            self._late.update(names)
        return ready

    def _refill(self) -> None:
        """Keep every builder busy."""
        runner, task, size = self._runner, self._task, self._runner.pool.size
        if runner.pool.shares_cores:
            low, high = 0, size
        elif self._strategy.adapts:  # the fewer in flight, the better informed each proposal
            low, high = size, size + size // 4 + 1
        else:
            low, high = 2 * size, 3 * size
        if len(self._queue) <= low and not self._strategy.finished:
            for solution in self._strategy.propose(high - len(self._queue)):
                name = solution.name
                tried = self._standings.searched(task.problem, name, task.repeat)
                is_settled = tried or self._standings.is_disqualified(task.problem, name)
                if is_settled or not self._accepts(solution):
                    self._tell(solution)
                else:
                    self._queue[name] = solution
                    runner.pool.start([solution])

    def _tell(self, solution: Solution) -> None:
        standings, task, leader = self._standings, self._task, self._leader
        trial = standings.searched(task.problem, solution.name, task.repeat)
        if not trial or standings.is_disqualified(task.problem, solution.name):
            cost = math.inf
        elif standings.by_energy and not trial.energy_mj and leader:  # it was pruned
            cost = standings.cost(leader) * (trial.time_us or 1) / (leader.time_us or 1)
        else:
            cost = standings.cost(trial)
        self._strategy.tell(solution, cost)

    def _measure(self, job: Job) -> Outcome:
        runner = self._runner
        return runner.sensed(job, runner.worker.measure(job, runner.method, self._cutoff_us(job)))

    def _cutoff_us(self, job: Job) -> float:
        if not (self._schedule.plan.prunes and self._leader and self._leader.time_us):
            return math.inf
        if self._runner.sensing.is_of_all:
            return PRUNED_BY_ENERGY * self._leader.time_us
        cutoff_us = PRUNED_BY_TIME * self._standings.cost(self._leader)
        if self._standings.per_compute_unit:
            return cutoff_us / self._runner.occupied_units(job.solution, job.problem)
        return cutoff_us


def _strategy(task: Task, runner: TrialRunner) -> Strategy:
    schedule, seed = runner.schedule, runner.settings.seed
    name, candidates = schedule.strategies[task.space], schedule.candidates(task)
    accepts = candidates.accepted_on(task.problem)
    if schedule.is_refining:
        leaders = (each for each in schedule.leaders_like(task.problem) if each in task.space)
        return Refining(task.problem, list(map(runner.solution, leaders)), accepts)
    if name != "guided" or not (first := candidates.first(accepts)):
        return InOrder(candidates, seed if name == "random" else None, accepts)
    if first == candidates.solutions[0] and not first.family.is_custom:
        accepts = accept_all  # rejections are too rare to check its whole pool for
    hints = list(map(runner.solution, schedule.leaders_like(task.problem)))
    return Guided(candidates, task.problem, seed, hints, not schedule.budget.is_limited, accepts)


def sense_the_pruned(task: Task, runner: TrialRunner) -> None:
    """Those that the present leader would not have pruned. The one that did may have failed."""
    ranked = runner.schedule.standings.ranked(*task.scope)
    for trial in ranked:
        is_near = (trial.time_us or 0) <= PRUNED_BY_ENERGY * (ranked[0].time_us or 0)
        if is_near and not trial.energy_mj and runner.schedule.budget.task_seconds_left:
            solution, again = runner.solution(trial), partial(runner.measure_again, trial, True)
            runner.record(
                task, solution, "search", runner.attempt(task, solution, again, trial.time_us)
            )
