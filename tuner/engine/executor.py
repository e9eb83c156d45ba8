"""Tasks on one device: for each, a search, then final rounds until one confirms a winner."""

import itertools
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence

from tuner.device.problem_buffers import memory_shortfall
from tuner.engine.final_round import FinalRound
from tuner.engine.problem_search import ProblemSearch, sense_the_pruned
from tuner.engine.runner import TrialRunner
from tuner.engine.schedule import Task
from tuner.engine.worker import DoesNotFit
from tuner.gemm.problem import Problem
from tuner.reporting.phases import Phases
from tuner.search.enumerator import Enumeration


class LocalExecutor:
    devices = 1

    def __init__(self, runner: TrialRunner, tasks: Iterable[Task], phases: Phases) -> None:
        """Of the tasks that it may be given, those that are too large are skipped at once."""
        self._runner, self._schedule, self._phases = runner, runner.schedule, phases
        self._spaces: dict[Problem, set[Enumeration]] = defaultdict(set)  # that may solve it
        for task in tasks:
            self._spaces[task.problem].add(task.space)
            if reason := memory_shortfall(task.problem, runner.device):
                self._schedule.skip(task.problem, reason)

    def execute(self, tasks: Sequence[Task]) -> None:
        for space, its_tasks in itertools.groupby(tasks, lambda task: task.space):
            with self._phases.pipelines.timed(space.group.name):
                for task in its_tasks:
                    if not (self._schedule.is_void(task) or self._is_rejected(task)):
                        self._take(task)
                    self._schedule.end(task)

    def _is_rejected(self, task: Task) -> bool:
        """Whether no solution can run on it. Its problem is skipped if no other group's can."""
        if not (reason := task.space.obstacle(task.problem)):
            return False
        if task in self._schedule.expected:
            self._schedule.start(task, searches=True)  # its share of the budget goes to the rest
        self._schedule.exhausted.add(task)
        self._spaces[task.problem].discard(task.space)
        if not self._spaces[task.problem]:
            self._schedule.skip(task.problem, reason)
        return True

    def _take(self, task: Task) -> None:
        schedule = self._schedule
        try:
            worked = self._solve(task, searches=task in schedule.expected)
            if schedule.widen(task):
                worked |= self._solve(task, searches=True)
            if worked:
                schedule.observer.problem_ended(task.problem, schedule.winner(task))
        except DoesNotFit as error:
            schedule.skip(task.problem, str(error))
        finally:
            self._runner.pool.drop_waiting()

    def _solve(self, task: Task, searches: bool) -> bool:
        """However short the budget, it goes on until there is a winner. False if nothing ran."""
        schedule, worked = self._schedule, False
        schedule.start(task, searches)
        while not schedule.budget.overtime_is_spent:
            if searches:
                search = ProblemSearch(task, self._runner)
                worked |= search.run()
                if search.finished:
                    schedule.exhausted.add(task)
                    searches = False
            worked |= self._finalise(task)
            if schedule.winner(task) or not searches:
                break
        return worked

    def _finalise(self, task: Task) -> bool:
        schedule, start, worked = self._schedule, time.monotonic(), False
        self._runner.pool.drop_waiting()
        while not schedule.budget.overtime_is_spent:
            if schedule.standings.by_energy:
                sense_the_pruned(task, self._runner)
            if not (final := FinalRound(task, self._runner)).entrants:
                break
            worked = True
            if final.run():
                break
        if worked:
            schedule.note_finalisation(task.problem, time.monotonic() - start)
        return worked
