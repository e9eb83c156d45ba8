"""Ranking a run's solutions again, from the figures that its journal holds."""

from dataclasses import dataclass
from pathlib import Path

from tuner.errors import InputError
from tuner.library.runs import read_trials
from tuner.reporting import tradeoffs
from tuner.reporting.files import table_text
from tuner.reporting.folder import read_run
from tuner.reporting.measures import Measure, leaders, measured, value
from tuner.reporting.standings import Standings
from tuner.reporting.trial import Trial, rounded


@dataclass(frozen=True)
class Ranked:
    """One problem's solutions."""

    trials: list[Trial]  # the best first
    tied: int  # how many after the first cannot be told from it
    confirmed: set[str]
    unmeasured: int  # how many passed, but have no such figure


def rank(folder: Path, measure: Measure) -> list[Ranked]:
    standings = Standings("", read_trials(folder), objective=read_run(folder).objective)
    found = []
    for problem in standings.problems:
        if trials := measured(standings, problem, measure):
            first = leaders(trials, measure, standings.winner(problem))
            others = [each for each in trials if each not in first]
            every = standings.trials[problem]
            confirmed = {each.solution for each in every if each.stage == "confirm" and each.passed}
            unmeasured = len(measured(standings, problem, "time")) - len(trials)
            found.append(Ranked(first + others, len(first) - 1, confirmed, unmeasured))
    if found:
        return found
    if not any(map(standings.ranked, standings.problems)):
        raise InputError(f"{folder}: no trial has passed. See `tune show {folder} --failures`.")
    raise InputError(
        f"{folder}: its candidates have no energy readings. Tune into another folder with "
        "`Sensors: {Trials: all}`, on a device that has a power sensor or with --meter."
    )


def ranking_text(problems: list[Ranked]) -> str:
    rows = (
        trial.to_row()
        | {"rank": place + 1, "tied": place <= ranked.tied}
        | {"confirmed": trial.solution in ranked.confirmed}
        | {"edp_mj_us": trial.energy_mj and rounded(value(trial, "edp"))}
        for ranked in problems
        for place, trial in enumerate(ranked.trials)
    )
    return table_text(("rank", "tied", "confirmed", "edp_mj_us", *tradeoffs.COLUMNS), rows)
