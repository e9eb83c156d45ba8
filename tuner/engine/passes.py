"""A pass through turns on one device: a search of some, and a closing of each."""

import itertools
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from tuner.device.rig import memory_shortfall
from tuner.engine.agenda import Agenda
from tuner.engine.finals import Finals
from tuner.engine.hunt import Hunt
from tuner.engine.pace import Pace
from tuner.engine.runner import Runner, Turn
from tuner.engine.worker import DoesNotFit
from tuner.gemm.problem import Problem
from tuner.reporting.phases import Phases
from tuner.reporting.trial import Trial
from tuner.search.guided import Guided
from tuner.search.strategy import InOrder, Strategy


@dataclass
class Passes:
    agenda: Agenda
    runner: Runner
    finals: Finals
    phases: Phases
    pace: Pace = field(default_factory=Pace)

    def skip_oversized(self, turns: Iterable[Turn]) -> None:
        for turn in turns:
            if reason := memory_shortfall(turn.problem, self.runner.device):
                self._skip(turn.problem, reason)

    def make_pass(self, turns: Sequence[Turn], searched: Mapping[Turn, int], pace: Pace) -> None:
        self.pace = pace
        for space, its_turns in itertools.groupby(turns, lambda turn: turn.space):
            with self.phases.pipelines.timed(space.group.name):
                for turn in its_turns:
                    self._take(turn, searched.get(turn, 0))

    def _take(self, turn: Turn, expected: int) -> None:
        problem = turn.problem
        if not self.agenda.is_void(turn):
            self.runner.budget.forget_failures()
            try:
                tried = self._search(turn, expected) if expected else 0
                worked = self._close(turn)
                if self.agenda.widen(turn):
                    tried += self._search(turn, 0)
                    worked |= self._close(turn)
                if worked or tried:
                    self.runner.observer.problem_ended(problem, self.agenda.winner(turn))
            except DoesNotFit as error:
                self._skip(problem, str(error))
            finally:
                self.runner.pool.drop_waiting()
        self.agenda.end(turn)

    def _search(self, turn: Turn, expected: int) -> int:
        """Returns how many solutions were tried."""
        problem, budget = turn.problem, self.runner.budget
        budget.start_turn(problem)
        hunt = Hunt(turn, self._strategy(turn), self.runner, self.agenda.plan.prunes)
        tried = 0
        self._show_progress(problem, hunt.leader)
        while not (hunt.finished or budget.overtime_is_spent):
            # However short the budget, the search goes on until the problem has a winner.
            if (left_s := budget.search_seconds_left(problem)) <= 0 and hunt.leader:
                self._close(turn)
                if self.agenda.winner(turn) or budget.overtime_is_spent:
                    break
                hunt = Hunt(turn, self._strategy(turn), self.runner, self.agenda.plan.prunes)
            if trial := hunt.step(max(left_s, 0)):
                if (tried := tried + 1) > expected:
                    self.pace.expect(problem, 1)
                if trial.time_us:
                    budget.note_call(problem, trial.time_us)
                self.pace.ran(trial, self.runner.method)
                self._show_progress(problem, hunt.leader)
        if hunt.finished:
            self.agenda.finished.add(turn)
        self.pace.skip(problem, max(expected - tried, 0))
        return tried

    def _close(self, turn: Turn) -> bool:
        self.runner.pool.drop_waiting()
        start = time.monotonic()
        if worked := self.finals.settle(turn):
            self.runner.budget.note_closing(turn.problem, time.monotonic() - start)
        return worked

    def _strategy(self, turn: Turn) -> Strategy:
        name, seed = self.agenda.strategies[turn.space], self.runner.worker.seed
        if name == "guided":
            hints = list(map(self.agenda.ledger.solution, self.agenda.leaders_like(turn.problem)))
            return Guided(
                self.agenda.candidates(turn),
                turn.problem,
                seed,
                hints,
                not self.runner.budget.is_limited,
            )
        return InOrder(self.agenda.candidates(turn), seed if name == "random" else None)

    def _skip(self, problem: Problem, reason: str) -> None:
        if problem not in self.agenda.ledger.skipped:
            self.agenda.ledger.skipped[problem] = reason
            self.runner.observer.problem_skipped(problem, reason)

    def _show_progress(self, problem: Problem, best: Trial | None) -> None:
        left_s = self.runner.budget.seconds_left
        self.runner.observer.progress(self.pace.progress(problem, best, left_s))
