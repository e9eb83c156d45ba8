"""One device's part in a run: it takes a problem at a time, as a run on that device alone would."""

import queue
import time
import traceback
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache

from tuner.engine.builds import Build
from tuner.engine.cluster.locks import sole_use
from tuner.engine.cluster.messages import Assignment, Done, Gone, Message, RunSpec
from tuner.engine.device_slot import DeviceSlot
from tuner.engine.executor import LocalExecutor
from tuner.engine.final_round import sensing_runs
from tuner.engine.observer import Observer
from tuner.engine.runner import TrialRunner, child_processes
from tuner.engine.schedule import Schedule, Task
from tuner.engine.trial_sink import TrialSink
from tuner.errors import TunerError
from tuner.gemm.problem import Problem
from tuner.reporting.phases import Phases
from tuner.reporting.standings import Standings
from tuner.reporting.trial import Trial
from tuner.search.budget import Budget
from tuner.search.enumerator import Enumeration, enumerate_solutions

# A caller who waits for messages hears at least this often that there are none.
_SILENCE_S = 0.25


class _Forwarder(TrialSink, Observer):
    """Sends on what a run would write or say."""

    def __init__(self, spec: RunSpec, given: Assignment, send: Callable[[Message], None]) -> None:
        at, metric = spec.settings.conditions, spec.plan.settings.PerformanceMetric
        super().__init__(at, Standings(metric, given.trials, at.objective))
        for failure in given.failures:
            self.standings.bar(failure)
        self.has_worked = False
        self._send = send

    def add(self, trial: Trial) -> None:
        self.standings.add(trial)
        self._send(trial)

    def keep_failed_build(self, build: Build) -> None:
        self._send(build)

    def notice(self, message: str) -> None:
        self._send(message)

    def problem_ended(self, problem: Problem, best: Trial | None) -> None:
        self.has_worked = True

    def problem_skipped(self, problem: Problem, reason: str) -> None:
        """Another device may have room for it."""


class DeviceRunner:
    """It runs in a child process, and ends with it."""

    def __init__(self, slot: DeviceSlot, spec: RunSpec, environment: Mapping[str, str]) -> None:
        self._slot, self._spec, self._phases = slot, spec, Phases()
        self._outbox: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._thread = ThreadPoolExecutor(1)  # it must outlive the children that it starts
        sensing_s = slot.sensing_s * sensing_runs(spec.plan)
        self._budget = Budget(spec.budget_s, device=slot.device, sensing_s=sensing_s)
        self._space = cache(self._enumerate)
        self._resources = ExitStack()
        self._pool, self._worker = self._resources.enter_context(
            child_processes(slot, spec.settings, environment, self._budget, self._phases)
        )

    def begin(self, assignment: Assignment) -> None:
        self._thread.submit(self._outcome, assignment).add_done_callback(self._conclude)

    def messages(self) -> list[Message]:
        try:
            first = self._outbox.get(timeout=_SILENCE_S)
        except queue.Empty:
            return []
        return [first, *(self._outbox.get() for _ in range(self._outbox.qsize()))]

    def _conclude(self, outcome: Future[Message]) -> None:
        try:
            self._outbox.put(outcome.result())
        except Exception as error:
            error.add_note(f"On {self._slot.host}:\n{traceback.format_exc()}")
            self._outbox.put(error)

    def _enumerate(self, group: int) -> Enumeration:
        with self._phases.step("enumerate"):
            return enumerate_solutions(self._spec.plan.groups[group], self._slot.device)

    def _outcome(self, assignment: Assignment) -> Message:
        end = time.monotonic() + assignment.seconds
        try:
            with sole_use(self._slot):
                return self._work(assignment, end)
        except (TunerError, OSError) as error:  # a full disk is this host's trouble alone
            return Gone(str(error))

    def _work(self, given: Assignment, end: float) -> Done:
        spec, pool, cached = self._spec, self._pool, self._pool.cached
        tasks = {
            Task(self._space(t.group), t.number, given.problem, t.repeat): t for t in given.tasks
        }
        strategies = {task.space: spec.strategies[ref.group] for task, ref in tasks.items()}
        sink = _Forwarder(spec, given, self._outbox.put)
        schedule = Schedule(spec.plan, strategies, sink, self._budget, sink, given.hints)
        schedule.is_refining = given.is_refining
        schedule.begin_pass({task: ref.expected for task, ref in tasks.items()}, end)
        runner = TrialRunner(self._slot, spec.settings, pool, self._worker, schedule)
        LocalExecutor(runner, tasks, self._phases).execute(list(tasks))
        return Done(
            tuple((t in schedule.exhausted, t in schedule.solved) for t in tasks),
            sink.has_worked,
            sink.skipped.get(given.problem),
            self._phases.steps.drain(),
            self._phases.pipelines.drain(),
            pool.cached - cached,
            tuple(schedule.finalisations_s),
        )
