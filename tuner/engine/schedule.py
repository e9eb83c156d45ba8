"""What is left to do in a run, and in what order. It runs nothing itself.

Every trial is reported here, from one device or from many, and only this changes the budget.
"""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from tuner.config.plan import Plan
from tuner.engine.observer import Observer
from tuner.engine.progress import Estimate
from tuner.engine.trial_sink import TrialSink
from tuner.gemm.problem import Problem
from tuner.reporting.trial import Trial
from tuner.search.budget import Budget
from tuner.search.enumerator import Enumeration
from tuner.search.guided import PATIENCE
from tuner.search.shortlist import shortlist

# A guided search starts from the leaders of this many similar problems, and so many of each.
_SIMILAR_PROBLEMS, _LEADERS_OF_EACH = 3, 3

# Refining builds new kernels, so it needs this long to try a few. Progress expects so many.
_LEAST_REFINING_S, _REFINING_TRIALS = 4.0, 20


@dataclass(frozen=True, eq=False)
class Task:
    """One repeat of one problem of a group."""

    space: Enumeration
    number: int
    problem: Problem
    repeat: int

    @property
    def scope(self) -> tuple[Problem, Enumeration, int]:
        """How the standings know its trials."""
        return self.problem, self.space, self.repeat


class Executor(Protocol):
    """One device, or several."""

    @property
    def devices(self) -> int:
        """How many work side by side."""

    def execute(self, tasks: Sequence[Task]) -> None:
        """Finalise every task, after a search if the schedule expects trials of it."""


class Schedule:
    def __init__(
        self,
        plan: Plan,
        strategies: Mapping[Enumeration, str],
        sink: TrialSink,
        budget: Budget,
        observer: Observer,
        hints: Sequence[Trial] = (),
    ) -> None:
        """`hints` are the leaders of similar problems whose trials the sink does not have."""
        self.plan, self.strategies, self.sink = plan, strategies, sink
        self.budget, self.observer, self.standings = budget, observer, sink.standings
        self.tasks = [
            Task(space, number, problem, repeat)
            for space in strategies
            for repeat in range(plan.settings.NumBenchmarks)
            for number, problem in enumerate(space.group.problems)
        ]
        self.expected: Mapping[Task, int] = {}  # trials, of each search in this pass
        self.solved: set[Task] = set()  # they have had a winner in this run
        self.exhausted: set[Task] = set()  # their strategies have no more to propose
        self.rechecked: dict[Task, bool] = {}  # in a retuning, whether each old winner holds
        self.is_refining = False  # in this pass
        self.finalisations_s: list[float] = []
        self._hints = hints
        self._estimate = Estimate(sink.conditions.timing, ())
        self._leaders: dict[Problem, Trial] = {}
        self._shortlists: dict[tuple[Enumeration, Problem], Enumeration] = {}

    def run(self, executor: Executor) -> int:
        """Passes through the tasks, until they or the budget end. Returns the trials left out."""
        budget, tasks = self.budget, self.tasks

        def make_pass(finalised: Sequence[Task], searched: Iterable[Task]) -> int:
            self.begin_pass({task: self._expected_trials(task) for task in searched})
            executor.execute(finalised)
            return self._estimate.trials_run

        def go_on(unfinished: Sequence[Task]) -> None:
            while again := budget.affordable(
                {task: task.problem for task in unfinished if self.waiting(task)}, executor.devices
            ):
                if not make_pass(again, again):
                    break

        due = list(filter(self.waiting, tasks))
        invalidations = self.standings.invalidations
        new = list(filter(self._is_new, due)) if budget.is_limited else []
        if not all(task.space.obstacle(task.problem) for task in new):
            due = new  # they get all of the budget
        make_pass(tasks, due)
        go_on(due)  # time that the later problems left over goes back to the earlier ones
        go_on([task for task in tasks if task.space.is_open])  # shortlists come before refining
        self._refine(executor)
        # A winner that later proved wrong elsewhere has lost its place.
        while (lost := self._lost()) or invalidations < self.standings.invalidations:
            invalidations = self.standings.invalidations
            self.solved -= set(lost)
            make_pass(tasks, filter(self.waiting, lost))
        return sum(map(self.waiting, tasks)) if budget.is_limited else 0

    def _refine(self, executor: Executor) -> None:
        """What the shortlists leave of a budget goes to the rest of their families' spaces."""
        due = [t for t in self.tasks if t.space.is_open and self.winner(t) and not self.waiting(t)]
        due = [task for task in due if not self._is_kept(task)]
        self.is_refining = True
        self.exhausted -= set(due)
        while tasks := self.budget.affordable(
            {task: task.problem for task in due if task not in self.exhausted},
            executor.devices,
            _LEAST_REFINING_S,
        ):
            self.begin_pass(dict.fromkeys(tasks, _REFINING_TRIALS))
            executor.execute(tasks)
            if not self._estimate.trials_run:
                break
        self.is_refining = False
        self.exhausted |= set(filter(self.winner, due))

    def begin_pass(self, expected: Mapping[Task, int], end: float | None = None) -> None:
        """With an `end` by the clock, it is one device's part of a run."""
        self.expected = {task: trials for task, trials in expected.items() if trials}
        ahead = [(task.problem, trials) for task, trials in self.expected.items()]
        self._estimate = Estimate(self.sink.conditions.timing, ahead)
        self.budget.share_among([problem for problem, _ in ahead], end)

    def start(self, task: Task, searches: bool, elsewhere_s: float = 0.0) -> float:
        """Returns its seconds. `elsewhere_s` is what other devices have for the tasks ahead."""
        self.budget.forget_failures()
        if not searches:
            return self.budget.least_task_s(task.problem)
        self.budget.start_task(task.problem, elsewhere_s)
        self._leaders.pop(task.problem, None)
        for leader in self.standings.ranked(*task.scope)[:1]:
            self._leaders[task.problem] = leader
        self._show_progress(task.problem)
        return self.budget.task_seconds_left

    def put_back(self, tasks: Iterable[Task]) -> None:
        """They were started, but on a device that could not end them."""
        self.budget.share_again(task.problem for task in tasks if task in self.expected)

    def add(self, trial: Trial, devices: int = 1) -> None:
        self.sink.add(trial)
        if not trial.passed:
            self.budget.note_failure()
        if trial.stage != "search":
            return
        self._estimate.ran(trial, devices)
        if trial.passed and trial.time_us:
            self.budget.note_call(trial.problem, trial.time_us)
            leader = self._leaders.get(trial.problem, trial)
            self._leaders[trial.problem] = min(leader, trial, key=self.standings.order)
        self._show_progress(trial.problem)

    def note_finalisation(self, problem: Problem, seconds: float) -> None:
        self.finalisations_s.append(seconds)
        self.budget.note_finalisation(problem, seconds)

    def skip(self, problem: Problem, reason: str) -> None:
        if problem not in self.sink.skipped:
            self.sink.skipped[problem] = reason
            self.observer.problem_skipped(problem, reason)

    def end(self, task: Task) -> None:
        self._estimate.end(task.problem, self.expected.get(task, 0))
        if self.winner(task):
            self.solved.add(task)
        self.sink.end_problem(task.space.group.name, task.repeat, task.number, task.problem)

    def candidates(self, task: Task) -> Enumeration:
        if (key := (task.space, task.problem)) not in self._shortlists:
            admitted = task.space.admitting(task.problem)
            is_auto = self.plan.search.Strategy == "auto"
            self._shortlists[key] = shortlist(admitted, task.problem) if is_auto else admitted
        return self._shortlists[key]

    def widen(self, task: Task) -> bool:
        """If a whole shortlist has failed, the rest of the space takes its place."""
        if self.winner(task) or self.waiting(task):
            return False
        if self.candidates(task).count == (admitted := task.space.admitting(task.problem)).count:
            return False
        self._shortlists[task.space, task.problem] = shortlist(admitted, task.problem, math.inf)
        self.exhausted.discard(task)
        return True

    def leaders_like(self, problem: Problem) -> list[Trial]:
        """The best of the nearest problems of its type, each one's winner first."""
        alike = (p for p in self.standings.problems if p.type == problem.type)
        nearest = sorted(alike, key=problem.distance)[:_SIMILAR_PROBLEMS]
        leaders = [self.standings.ranked(p)[:_LEADERS_OF_EACH] for p in nearest]
        return [*filter(None, itertools.chain(*itertools.zip_longest(*leaders))), *self._hints]

    def winner(self, task: Task) -> Trial | None:
        return self.standings.winner(*task.scope)

    def is_void(self, task: Task) -> bool:
        return task.problem.is_empty or task.problem in self.sink.skipped

    def waiting(self, task: Task) -> int:
        """How many solutions are left to try: at least 1, if the space was only sampled."""
        if self.is_void(task) or task in self.exhausted or self._is_kept(task):
            return 0
        candidates = self.candidates(task)
        settled = self.standings.count_settled(task.problem, candidates, task.repeat)
        if tally := task.space.admission.problems.get(task.problem):
            # An earlier release tried them, and its failed trials are among the settled.
            rejected = tally.names & candidates.names
            settled += sum(not self.standings.is_disqualified(task.problem, n) for n in rejected)
        return max(candidates.count - settled, int(task.space.is_sample))

    def _expected_trials(self, task: Task) -> int:
        if self.strategies[task.space] == "guided" and not self.budget.is_limited:
            return min(self.waiting(task), 2 * PATIENCE)
        return self.waiting(task)

    def _is_kept(self, task: Task) -> bool:
        return bool(self.rechecked.get(task) and self.winner(task))

    def _lost(self) -> list[Task]:
        return [task for task in self.tasks if task in self.solved and not self.winner(task)]

    def _is_new(self, task: Task) -> bool:
        """It has no winner of this config's, and not because all that was tried has failed."""
        if task in self.rechecked:
            return True
        if not self.standings.searches(task.problem, self.candidates(task), task.repeat):
            return task.space.is_open or not self.winner(task)
        has_hope = self.standings.ranked(*task.scope) or not self.standings.searches(*task.scope)
        return bool(has_hope) and not self.winner(task)

    def _show_progress(self, problem: Problem) -> None:
        if self.expected:  # a retuning times its old winners before any pass
            leader, left_s = self._leaders.get(problem), self.budget.seconds_left
            self.observer.progress(self._estimate.progress(problem, leader, left_s))
