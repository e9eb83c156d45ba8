"""One device's part in a run: it takes a problem at a time, as a run on that device alone would."""

import queue
import traceback
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache

from tuner.engine.agenda import Agenda
from tuner.engine.builds import Build
from tuner.engine.cluster.locks import sole_use
from tuner.engine.cluster.messages import (
    Assignment,
    Commission,
    Done,
    Ending,
    Gone,
    Message,
    Notice,
    Rows,
)
from tuner.engine.finals import Finals
from tuner.engine.ledger import Ledger
from tuner.engine.observer import Observer
from tuner.engine.pace import Pace
from tuner.engine.passes import Passes
from tuner.engine.runner import Runner, Turn
from tuner.engine.seat import Seat
from tuner.errors import TunerError
from tuner.gemm.problem import Problem
from tuner.reporting.phases import Phases
from tuner.reporting.standings import Standings
from tuner.reporting.trial import Trial
from tuner.search.budget import Budget
from tuner.search.enumerator import Enumeration, enumerate_solutions

# A caller who waits for news hears at least this often that there is none.
_SILENCE_S = 0.25


class Relay(Ledger, Observer):
    """Sends on what a run would write or say."""

    def __init__(
        self, commission: Commission, known: tuple[Trial, ...], send: Callable[[Message], None]
    ) -> None:
        at, metric = commission.terms.conditions, commission.plan.settings.PerformanceMetric
        super().__init__(at, Standings(metric, known, at.objective))
        self.has_worked = False
        self._send = send
        self._round: list[Trial] = []

    def add(self, *trials: Trial) -> None:
        """A final round is held back until its winner is confirmed.

        Another device would have to run it again, and the journal tells rounds apart by their
        rows being together.
        """
        for trial in trials:
            self.standings.add(trial)
            is_open = bool(self._round) or (trial.stage == "final" and trial.passed)
            self._round.append(trial)
            if not is_open or (trial.stage != "final" and trial.passed):
                self.flush()

    def flush(self) -> None:
        if self._round:
            self._send(Rows(tuple(self._round)))
            self._round = []

    def abandon(self) -> None:
        """Of a round that was cut short, only the failures still say anything."""
        self._round = [trial for trial in self._round if not trial.passed]
        self.flush()

    def keep_failed_build(self, build: Build) -> None:
        self._send(build)

    def end_problem(self, group: str, repeat: int, number: int, problem: Problem) -> None:
        self.flush()

    def notice(self, message: str) -> None:
        self._send(Notice(message))

    def problem_ended(self, problem: Problem, best: Trial | None) -> None:
        self.has_worked = True

    def problem_skipped(self, problem: Problem, reason: str) -> None:
        """Another station may have room for it."""


class Station:
    """It runs in a child process, and ends with it."""

    def __init__(self, seat: Seat, commission: Commission, environment: Mapping[str, str]) -> None:
        self._seat, self._commission = seat, commission
        self._outbox: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._thread = ThreadPoolExecutor(1)  # it must outlive the children that it starts
        self._phases, self._budget = Phases(), Budget(commission.budget_s)
        self._budget.device = seat.device
        self._space = cache(self._enumerate)
        relay = Relay(commission, (), self._outbox.put)
        self._resources = ExitStack()
        self._runner = self._resources.enter_context(
            Runner.open(
                seat, commission.terms, environment, relay, relay, self._budget, self._phases
            )
        )
        self._finals = Finals(self._runner, seat.sensing_s)

    def begin(self, assignment: Assignment) -> None:
        self._thread.submit(self._outcome, assignment).add_done_callback(self._conclude)

    def news(self) -> list[Message]:
        try:
            first = self._outbox.get(timeout=_SILENCE_S)
        except queue.Empty:
            return []
        return [first, *(self._outbox.get() for _ in range(self._outbox.qsize()))]

    def _conclude(self, outcome: Future[Message]) -> None:
        try:
            self._outbox.put(outcome.result())
        except Exception as error:
            error.add_note(f"On {self._seat.host}:\n{traceback.format_exc()}")
            self._outbox.put(error)

    def _enumerate(self, group: int) -> Enumeration:
        with self._phases.step("enumerate"):
            return enumerate_solutions(self._commission.plan.groups[group], self._seat.device)

    def _outcome(self, assignment: Assignment) -> Message:
        self._budget.end_in(assignment.seconds)
        relay = Relay(self._commission, assignment.known, self._outbox.put)
        try:
            with sole_use(self._seat):
                return self._work(assignment, relay)
        except (TunerError, OSError) as error:  # a full disk is this host's trouble alone
            relay.abandon()
            return Gone(str(error))

    def _work(self, assignment: Assignment, relay: Relay) -> Done:
        commission, runner, problem = self._commission, self._runner, assignment.problem
        runner.ledger = runner.observer = relay
        errands = {
            Turn(self._space(each.group), each.number, problem, each.repeat): each
            for each in assignment.errands
        }
        strategies = {turn.space: commission.strategies[e.group] for turn, e in errands.items()}
        for space in strategies:
            for trial in relay.standings.solutions.values() if space.is_sample else ():
                space.recognise(relay.solution(trial))
        agenda = Agenda(commission.plan, strategies, relay, self._budget)
        passes = Passes(agenda, runner, self._finals, self._phases)
        passes.skip_oversized(errands)
        searched = {turn: each.expected for turn, each in errands.items() if each.expected}
        self._budget.share_among(problem for _ in searched)
        cached = runner.pool.cached
        passes.make_pass(list(errands), searched, Pace())
        endings = tuple(
            Ending(
                turn in agenda.finished,
                turn in agenda.solved,
                frozenset(trial.solution for trial in relay.standings.searches(*turn.scope)),
            )
            for turn in errands
        )
        spent = self._phases.steps.drain(), self._phases.pipelines.drain()
        skipped = relay.skipped.get(problem)
        cached = runner.pool.cached - cached
        return Done(endings, relay.has_worked, skipped, *spent, cached, self._budget.fixed_s)
