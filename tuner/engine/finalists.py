"""Who goes to a final round, and whether one is needed."""

from tuner.engine.schedule import Task
from tuner.reporting.standings import Standings
from tuner.reporting.trial import Trial

# A finalist is within this much of the best, plus their spreads.
_MARGIN = 0.15

# The device may have slowed since the winner was timed, so the best new solutions always meet it.
_NEWCOMERS = 3


def most_finalists(by_energy: bool) -> int:
    return 3 if by_energy else 6


def finalists(standings: Standings, task: Task, places: int) -> list[Trial]:
    """None if the task's winner has no rival, and its last round had today's objective.

    Earlier winners defend their place.
    """
    if not (ranked := standings.ranked(*task.scope)):
        return []
    best = ranked[0]
    chosen = [
        trial
        for trial in ranked[:places]
        if standings.cost(trial)
        <= standings.cost(best) * (1 + _MARGIN + (best.spread or 0) + (trial.spread or 0))
    ]
    if own := standings.winner(*task.scope):
        chosen += [t for t in ranked if standings.is_newer(t, own)][: min(places, _NEWCOMERS)]
        is_reopened = any(t.objective not in ("", standings.objective) for t in (own, *chosen))
        if not (is_reopened or any(_is_rival(standings, trial, own) for trial in chosen)):
            return []
    holders = filter(None, (own, standings.winner(task.problem, None, task.repeat)))
    return list({trial.solution: trial for trial in (*chosen, *holders)}.values())


def _is_rival(standings: Standings, trial: Trial, winner: Trial) -> bool:
    """The winner may have been chosen from another space, or by another metric."""
    if trial.solution == winner.solution:
        return False
    if standings.have_met(trial, winner):
        return standings.order(trial) < standings.order(winner)
    ours, theirs = (
        standings.searched(t.problem, t.solution, t.repeat) or t for t in (trial, winner)
    )
    return standings.is_newer(trial, winner) or standings.order(ours) < standings.order(theirs)
