"""The loop of a tuning run: a search and a closing for every problem, within the budget."""

import itertools
import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from tuner.config.plan import Plan
from tuner.device.rig import memory_shortfall
from tuner.engine.finals import Finals
from tuner.engine.hunt import Hunt
from tuner.engine.observer import Observer, Progress
from tuner.engine.pace import Pace
from tuner.engine.runner import Runner, Turn
from tuner.engine.worker import DoesNotFit
from tuner.families.base import Solution
from tuner.gemm.problem import Problem
from tuner.reporting.phases import Phases
from tuner.reporting.standings import Standings
from tuner.reporting.trial import Trial
from tuner.search.budget import Budget
from tuner.search.enumerator import Enumeration
from tuner.search.guided import PATIENCE, Guided
from tuner.search.shortlist import shortlist
from tuner.search.strategy import InOrder, Strategy

# A guided search starts from the leaders of this many similar problems, and so many of each.
_SIMILAR_PROBLEMS, _LEADERS_OF_EACH = 3, 3


@dataclass
class Sweep:
    plan: Plan
    strategies: dict[Enumeration, str]
    runner: Runner
    finals: Finals
    observer: Observer
    phases: Phases
    untried: int = 0  # trials that the budget left out
    pace: Pace = field(default_factory=Pace)
    _shortlists: dict[tuple[Enumeration, Problem], Enumeration] = field(default_factory=dict)
    _solved: set[Turn] = field(default_factory=set)
    _finished: set[Turn] = field(default_factory=set)  # their strategies have no more to propose

    @property
    def _standings(self) -> Standings:
        return self.runner.recorder.standings

    @property
    def budget(self) -> Budget:
        return self.runner.budget

    def run(self) -> None:
        turns = [
            Turn(space, number, problem, repeat)
            for space in self.strategies
            for repeat in range(self.plan.settings.NumBenchmarks)
            for number, problem in enumerate(space.group.problems)
        ]
        for turn in turns:
            if reason := memory_shortfall(turn.problem, self.runner.device):
                self._skip(turn.problem, reason)
        due = list(filter(self._waiting, turns))
        upsets = self._standings.upsets
        if self.budget.is_limited:  # new problems get all of it
            due = list(filter(self._is_new, due)) or due
        self._make_pass(turns, due)
        # Time that the later problems left over goes back to the earlier ones.
        while again := self.budget.affordable(filter(self._waiting, due), lambda t: t.problem):
            if not self._make_pass(again, again):
                break
        # A winner that later proved wrong elsewhere has lost its place.
        while (lost := self._lost(turns)) or upsets < self._standings.upsets:
            upsets = self._standings.upsets
            self._solved -= set(lost)
            self._make_pass(turns, list(filter(self._waiting, lost)))
        if self.budget.is_limited:
            self.untried = sum(map(self._waiting, turns))

    def _make_pass(self, turns: Sequence[Turn], searched: Sequence[Turn]) -> int:
        """Close every turn, after a search of some. Returns how many trials those took."""
        expected = {turn: self._expected(turn) for turn in searched}
        self.pace = Pace()
        for turn, trials in expected.items():
            self.pace.expect(turn.problem, trials)
        self.budget.share_among(turn.problem for turn in searched)
        for space, its_turns in itertools.groupby(turns, lambda turn: turn.space):
            with self.phases.pipelines.timed(space.group.name):
                for turn in its_turns:
                    self._take(turn, expected.get(turn, 0))
        return self.pace.trials_run

    def _take(self, turn: Turn, expected: int) -> None:
        problem, recorder = turn.problem, self.runner.recorder
        if not (problem.is_empty or problem in recorder.skipped):
            self.budget.forget_failures()
            try:
                tried = self._search(turn, expected) if expected else 0
                worked = self._close(turn)
                if self._widen(turn):
                    tried += self._search(turn, 0)
                    worked |= self._close(turn)
                if worked or tried:
                    self.observer.problem_ended(problem, self._winner(turn))
            except DoesNotFit as error:
                self._skip(problem, str(error))
            finally:
                self.runner.pool.drop_waiting()
        if self._winner(turn):
            self._solved.add(turn)
        recorder.end_problem(turn.space.group.name, turn.repeat, turn.number, problem)

    def _search(self, turn: Turn, expected: int) -> int:
        """Returns how many solutions were tried."""
        problem, budget = turn.problem, self.budget
        budget.start_turn(problem)
        hunt = Hunt(turn, self._strategy(turn), self.runner, self.plan.prunes)
        tried = 0
        self._show_progress(problem, hunt.leader)
        while not (hunt.finished or budget.overtime_is_spent):
            # However short the budget, the search goes on until the problem has a winner.
            if (left_s := budget.search_seconds_left(problem)) <= 0 and hunt.leader:
                self._close(turn)
                if self._winner(turn) or budget.overtime_is_spent:
                    break
                hunt = Hunt(turn, self._strategy(turn), self.runner, self.plan.prunes)
            if trial := hunt.step(max(left_s, 0)):
                if (tried := tried + 1) > expected:
                    self.pace.expect(problem, 1)
                if trial.time_us:
                    budget.note_call(problem, trial.time_us)
                self.pace.ran(trial, self.runner.method)
                self._show_progress(problem, hunt.leader)
        if hunt.finished:
            self._finished.add(turn)
        self.pace.skip(problem, max(expected - tried, 0))
        return tried

    def _close(self, turn: Turn) -> bool:
        self.runner.pool.drop_waiting()
        start = time.monotonic()
        if worked := self.finals.settle(turn):
            self.budget.note_closing(turn.problem, time.monotonic() - start)
        return worked

    def _strategy(self, turn: Turn) -> Strategy:
        name, seed = self.strategies[turn.space], self.runner.worker.seed
        if name == "guided":
            hints = self._leaders_like(turn.problem)
            return Guided(
                self._candidates(turn), turn.problem, seed, hints, not self.budget.is_limited
            )
        return InOrder(self._candidates(turn), seed if name == "random" else None)

    def _candidates(self, turn: Turn) -> Enumeration:
        if (key := (turn.space, turn.problem)) not in self._shortlists:
            admitted, is_auto = (
                turn.space.admitting(turn.problem),
                self.plan.search.Strategy == "auto",
            )
            self._shortlists[key] = shortlist(admitted, turn.problem) if is_auto else admitted
        return self._shortlists[key]

    def _widen(self, turn: Turn) -> bool:
        """If a whole shortlist has failed, the rest of the space takes its place."""
        if self._winner(turn) or self._waiting(turn):
            return False
        if self._candidates(turn).count == turn.space.count:
            return False
        self._shortlists[turn.space, turn.problem] = shortlist(turn.space, turn.problem, math.inf)
        self._finished.discard(turn)
        return True

    def _leaders_like(self, problem: Problem) -> list[Solution]:
        """The best solutions of the nearest problems of its type, each one's winner first."""
        standings = self._standings
        alike = sorted(
            (p for p in standings.problems if p.type == problem.type), key=problem.distance
        )
        leaders = [standings.ranked(p)[:_LEADERS_OF_EACH] for p in alike[:_SIMILAR_PROBLEMS]]
        trials = itertools.chain.from_iterable(itertools.zip_longest(*leaders))
        return [self.runner.recorder.solution(trial) for trial in trials if trial]

    def _winner(self, turn: Turn) -> Trial | None:
        return self._standings.winner(*turn.scope)

    def _lost(self, turns: Sequence[Turn]) -> list[Turn]:
        return [turn for turn in turns if turn in self._solved and not self._winner(turn)]

    def _is_new(self, turn: Turn) -> bool:
        """It has no winner, and not because all that was tried has failed."""
        standings = self._standings
        has_hope = standings.ranked(*turn.scope) or not standings.searches(*turn.scope)
        return bool(has_hope) and not self._winner(turn)

    def _waiting(self, turn: Turn) -> int:
        """How many solutions are left to try: at least 1, if the space was only sampled."""
        problem = turn.problem
        if problem.is_empty or problem in self.runner.recorder.skipped or turn in self._finished:
            return 0
        candidates = self._candidates(turn)
        left = candidates.count - self._standings.count_settled(
            problem, candidates.names, turn.repeat
        )
        return max(left, int(turn.space.is_sample))

    def _expected(self, turn: Turn) -> int:
        if self.strategies[turn.space] == "guided" and not self.budget.is_limited:
            return min(self._waiting(turn), 2 * PATIENCE)
        return self._waiting(turn)

    def _skip(self, problem: Problem, reason: str) -> None:
        if problem not in self.runner.recorder.skipped:
            self.runner.recorder.skipped[problem] = reason
            self.observer.notice(f"Skipped {problem}: {reason}.")

    def _show_progress(self, problem: Problem, best: Trial | None) -> None:
        left = min(self.budget.seconds_left, self.pace.seconds_left)
        known = left if left < math.inf else None
        self.observer.progress(Progress(self.pace.done, self.pace.total, known, problem, best))
