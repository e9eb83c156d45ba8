"""Tasks on several devices. Each idle one is handed the next problem.

A problem is never shared among devices, so its finalists are always timed on one card.
"""

import time
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tuner.engine.builds import Build
from tuner.engine.cluster.messages import Assignment, Done, Dropped, Gone, Message, RunSpec, TaskRef
from tuner.engine.cluster.registry import DeviceRegistry
from tuner.engine.finalists import finalists, most_finalists
from tuner.engine.results_writer import ResultsWriter
from tuner.engine.runner import RunSettings
from tuner.engine.schedule import Schedule, Task
from tuner.errors import DeviceError
from tuner.gemm.problem import Problem
from tuner.reporting.phases import Phases
from tuner.reporting.trial import Trial

# A problem that takes down each worker in turn, as a lack of memory may, is given up after so many.
_MOST_LOSSES = 3


@dataclass(eq=False)
class _Pending:
    """One problem's tasks in a pass."""

    problem: Problem
    tasks: list[Task]
    due: float = 0.0  # when its part of the budget ends
    losses: int = 0  # of runners, since its last trial
    refusals: dict[str, str] = field(default_factory=dict)  # why each runner had no room for it


class Coordinator:
    def __init__(
        self,
        registry: DeviceRegistry,
        schedule: Schedule,
        writer: ResultsWriter,
        settings: RunSettings,
        phases: Phases,
    ) -> None:
        self._registry, self._schedule, self._writer = registry, schedule, writer
        self._observer, self._phases, self._budget = schedule.observer, phases, schedule.budget
        groups = tuple(replace(group, problems={}) for group in schedule.plan.groups)
        plan = replace(schedule.plan, groups=groups, config=None)
        strategies = tuple(schedule.strategies.values())
        self._spec = RunSpec(plan, strategies, settings, self._budget.seconds)
        self._groups = {space: number for number, space in enumerate(schedule.strategies)}
        self._proven: set[str] = set()  # runners that have run a trial
        self._queue: deque[_Pending] = deque()
        self._busy: dict[str, _Pending] = {}
        self.devices = max(registry.devices, 1)

    def execute(self, tasks: Sequence[Task]) -> None:
        by_problem: dict[Problem, list[Task]] = defaultdict(list)
        for task in tasks:
            by_problem[task.problem].append(task)
        # The longest first, so that none of those is left to run alone at the end.
        for problem in sorted(by_problem, key=lambda p: (-self._budget.weight(p), -p.flops)):
            pending = _Pending(problem, by_problem[problem])
            if any(map(self._needs_a_device, pending.tasks)):
                self._queue.append(pending)
            else:
                self._end(pending)
        while self._queue or self._busy:
            self._hand_out()
            for name, message in self._registry.receive():
                self._handle(name, message)

    def _needs_a_device(self, task: Task) -> bool:
        schedule, standings = self._schedule, self._schedule.standings
        if task in schedule.expected or schedule.is_void(task):
            return task in schedule.expected
        places = most_finalists(standings.by_energy)
        return not schedule.winner(task) or bool(finalists(standings, task, places))

    def _hand_out(self) -> None:
        registry = self._registry
        if not (registry.present or (registry.expects_more and self._budget.seconds_left)):
            raise DeviceError("No device is left. Run the same command to go on.")
        self.devices = max(registry.devices, 1)
        for pending in [each for each in self._queue if each.refusals]:
            if registry.present and registry.present.keys() <= pending.refusals.keys():
                self._queue.remove(pending)
                self._skip(pending, next(iter(pending.refusals.values())))
        while self._queue and (offer := self._offer()):
            name, pending = offer
            self._queue.remove(pending)
            registry.send(name, self._spec, self._assignment(pending))
            self._busy[name] = pending

    def _offer(self) -> tuple[str, _Pending] | None:
        pairs = ((name, each) for name in self._registry.idle(self._busy) for each in self._queue)
        return next(((name, each) for name, each in pairs if name not in each.refusals), None)

    def _assignment(self, pending: _Pending) -> Assignment:
        schedule, standings, problem = self._schedule, self._schedule.standings, pending.problem
        is_guided = any(schedule.strategies[task.space] == "guided" for task in pending.tasks)
        leaders = schedule.leaders_like(problem) if is_guided or schedule.is_refining else []
        seconds = self._allowance_s(pending)
        pending.due = time.monotonic() + seconds
        return Assignment(
            problem,
            tuple(
                TaskRef(self._groups[t.space], t.number, t.repeat, schedule.expected.get(t, 0))
                for t in pending.tasks
            ),
            tuple(standings.trials.get(problem, ())),
            tuple(t for t in standings.barring.values() if t.problem.type == problem.type),
            tuple(t for t in leaders if t.problem != problem),
            seconds,
            schedule.is_refining,
        )

    def _allowance_s(self, pending: _Pending) -> float:
        budget, schedule, now = self._budget, self._schedule, time.monotonic()
        if not budget.is_limited:
            return budget.seconds
        promised_s = sum(max(other.due - now, 0) for other in self._busy.values())
        elsewhere_s = max(budget.seconds_left * (self.devices - 1) - promised_s, 0)
        seconds = 0.0
        for task in pending.tasks:
            seconds += schedule.start(task, task in schedule.expected, elsewhere_s - seconds)
        return min(seconds, budget.seconds_left)

    def _handle(self, name: str, message: Message) -> None:
        match message:
            case Trial():
                self._proven.add(name)
                if message.passed and message.stage == "search":
                    self._busy[name].losses = 0
                self._schedule.add(message, self.devices)
            case Build():
                self._writer.keep_failed_build(message)
            case str():
                self._observer.notice(message)
            case Done():
                self._finish(name, self._busy.pop(name), message)
            case Dropped(reason):
                self._observer.notice(f"{name} starts again: {reason}")
                self._lose(self._busy.pop(name), may_be_to_blame=True)
            case Gone() if name in self._busy:
                self._lose(self._busy.pop(name), message.has_left or name in self._proven)
            case Exception():
                raise message

    def _finish(self, name: str, pending: _Pending, done: Done) -> None:
        schedule, problem = self._schedule, pending.problem
        self._phases.steps.absorb(done.steps)
        self._phases.pipelines.absorb(done.pipelines)
        self._writer.note_cached_builds(done.cached_builds)
        for seconds in done.finalisations_s:
            schedule.note_finalisation(problem, seconds)
        for task, (is_exhausted, is_solved) in zip(pending.tasks, done.results, strict=True):
            if is_exhausted:
                schedule.exhausted.add(task)
            if is_solved:  # though another device may have found its winner wrong by now
                schedule.solved.add(task)
        if done.skipped:
            pending.refusals[name] = done.skipped
            self._take_back(pending)
            return
        if done.has_worked:
            self._observer.problem_ended(problem, schedule.standings.winner(problem))
        self._end(pending)

    def _lose(self, pending: _Pending, may_be_to_blame: bool) -> None:
        pending.losses += may_be_to_blame
        if pending.losses < _MOST_LOSSES:
            self._take_back(pending)
        else:
            self._skip(pending, f"{_MOST_LOSSES} workers in a row were lost while they had it")

    def _take_back(self, pending: _Pending) -> None:
        self._schedule.put_back(pending.tasks)
        self._queue.appendleft(pending)

    def _skip(self, pending: _Pending, reason: str) -> None:
        self._schedule.skip(pending.problem, reason)
        self._end(pending)

    def _end(self, pending: _Pending) -> None:
        for task in pending.tasks:
            self._schedule.end(task)
