"""The loop of a tuning run: passes through its turns, until they are done or the budget is."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from tuner.engine.agenda import Agenda
from tuner.engine.pace import Pace
from tuner.engine.runner import Turn


class Taker(Protocol):
    """One device, or several."""

    def make_pass(self, turns: Sequence[Turn], searched: Mapping[Turn, int], pace: Pace) -> None:
        """Close every turn, after a search of some, each expected to take so many trials."""


def sweep(agenda: Agenda, taker: Taker) -> int:
    """Returns how many trials the budget left out."""
    budget, standings, turns = agenda.budget, agenda.ledger.standings, agenda.turns()

    def make_pass(closed: Sequence[Turn], searched: Sequence[Turn]) -> int:
        expected, pace = {turn: agenda.expected(turn) for turn in searched}, Pace()
        for turn, trials in expected.items():
            pace.expect(turn.problem, trials)
        budget.share_among(turn.problem for turn in searched)
        taker.make_pass(closed, expected, pace)
        return pace.trials_run

    due = list(filter(agenda.waiting, turns))
    upsets = standings.upsets
    if budget.is_limited:  # new problems get all of it
        due = list(filter(agenda.is_new, due)) or due
    make_pass(turns, due)
    # Time that the later problems left over goes back to the earlier ones.
    while again := budget.affordable(filter(agenda.waiting, due), lambda turn: turn.problem):
        if not make_pass(again, again):
            break
    # A winner that later proved wrong elsewhere has lost its place.
    while (lost := agenda.lost(turns)) or upsets < standings.upsets:
        upsets = standings.upsets
        agenda.solved -= set(lost)
        make_pass(turns, list(filter(agenda.waiting, lost)))
    return sum(map(agenda.waiting, turns)) if budget.is_limited else 0
