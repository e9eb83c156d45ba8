"""What is left to do on each turn. It runs nothing."""

import itertools
import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from tuner.config.plan import Plan
from tuner.engine.ledger import Ledger
from tuner.engine.runner import Turn
from tuner.gemm.problem import Problem
from tuner.reporting.trial import Trial
from tuner.search.budget import Budget
from tuner.search.enumerator import Enumeration
from tuner.search.guided import PATIENCE
from tuner.search.shortlist import shortlist

# A guided search starts from the leaders of this many similar problems, and so many of each.
_SIMILAR_PROBLEMS, _LEADERS_OF_EACH = 3, 3


@dataclass
class Agenda:
    plan: Plan
    strategies: dict[Enumeration, str]
    ledger: Ledger
    budget: Budget
    solved: set[Turn] = field(default_factory=set)  # they have had a winner in this run
    finished: set[Turn] = field(default_factory=set)  # their strategies have no more to propose
    _shortlists: dict[tuple[Enumeration, Problem], Enumeration] = field(default_factory=dict)

    def turns(self) -> list[Turn]:
        return [
            Turn(space, number, problem, repeat)
            for space in self.strategies
            for repeat in range(self.plan.settings.NumBenchmarks)
            for number, problem in enumerate(space.group.problems)
        ]

    def candidates(self, turn: Turn) -> Enumeration:
        if (key := (turn.space, turn.problem)) not in self._shortlists:
            admitted = turn.space.admitting(turn.problem)
            is_auto = self.plan.search.Strategy == "auto"
            self._shortlists[key] = shortlist(admitted, turn.problem) if is_auto else admitted
        return self._shortlists[key]

    def widen(self, turn: Turn) -> bool:
        """If a whole shortlist has failed, the rest of the space takes its place."""
        if self.winner(turn) or self.waiting(turn):
            return False
        if self.candidates(turn).count == turn.space.count:
            return False
        self._shortlists[turn.space, turn.problem] = shortlist(turn.space, turn.problem, math.inf)
        self.finished.discard(turn)
        return True

    def leaders_like(self, problem: Problem) -> list[Trial]:
        """The best of the nearest problems of its type, each one's winner first."""
        standings = self.ledger.standings
        alike = sorted(
            (p for p in standings.problems if p.type == problem.type), key=problem.distance
        )
        leaders = [standings.ranked(p)[:_LEADERS_OF_EACH] for p in alike[:_SIMILAR_PROBLEMS]]
        return list(filter(None, itertools.chain.from_iterable(itertools.zip_longest(*leaders))))

    def winner(self, turn: Turn) -> Trial | None:
        return self.ledger.standings.winner(*turn.scope)

    def lost(self, turns: Iterable[Turn]) -> list[Turn]:
        return [turn for turn in turns if turn in self.solved and not self.winner(turn)]

    def is_void(self, turn: Turn) -> bool:
        return turn.problem.is_empty or turn.problem in self.ledger.skipped

    def is_new(self, turn: Turn) -> bool:
        """It has no winner, and not because all that was tried has failed."""
        standings = self.ledger.standings
        has_hope = standings.ranked(*turn.scope) or not standings.searches(*turn.scope)
        return bool(has_hope) and not self.winner(turn)

    def waiting(self, turn: Turn) -> int:
        """How many solutions are left to try: at least 1, if the space was only sampled."""
        if self.is_void(turn) or turn in self.finished:
            return 0
        candidates = self.candidates(turn)
        settled = self.ledger.standings.count_settled(turn.problem, candidates.names, turn.repeat)
        return max(candidates.count - settled, int(turn.space.is_sample))

    def expected(self, turn: Turn) -> int:
        if self.strategies[turn.space] == "guided" and not self.budget.is_limited:
            return min(self.waiting(turn), 2 * PATIENCE)
        return self.waiting(turn)

    def end(self, turn: Turn) -> None:
        if self.winner(turn):
            self.solved.add(turn)
        self.ledger.end_problem(turn.space.group.name, turn.repeat, turn.number, turn.problem)
