"""Time, energy and their product: a trial's value in each, and which gaps are more than noise."""

import math
from collections import defaultdict
from typing import Literal

from tuner.gemm.problem import Problem
from tuner.reporting.standings import Standings
from tuner.reporting.trial import Trial

Measure = Literal["time", "energy", "edp"]

# Trials are minutes apart, and the device drifts in ways that no one trial's scatter shows.
_LEAST_GAP = 0.02
_STANDARD_ERRORS = 3


def value(trial: Trial, measure: Measure) -> float:
    """Infinite if it was not measured."""
    time_us, energy_mj = trial.time_us or math.inf, trial.energy_mj or math.inf
    return {"time": time_us, "energy": energy_mj, "edp": time_us * energy_mj}[measure]


def is_clearly_less(one: Trial, other: Trial, measure: Measure) -> bool:
    of_time = ((one.spread or 0) + (other.spread or 0)) / 2
    errors = ((each.energy_error_mj or 0) / value(each, "energy") for each in (one, other))
    of_energy = _STANDARD_ERRORS * math.hypot(*errors)
    noise = {"time": of_time, "energy": of_energy, "edp": of_time + of_energy}[measure]
    return value(one, measure) * (1 + max(noise, _LEAST_GAP)) < value(other, measure)


def measured(standings: Standings, problem: Problem, measure: Measure) -> list[Trial]:
    """Each valid solution's latest value, least first. Of its repeats, the middle counts.

    A confirmation's energy ranks nothing: either it is a final trial's, or only winners have one.
    """
    latest = {
        (trial.solution, trial.repeat): trial
        for trial in standings.trials.get(problem, ())
        if trial.passed and math.isfinite(value(trial, measure))
        if trial.stage != "confirm" or measure == "time"
    }
    repeats = defaultdict(list)
    for trial in sorted(latest.values(), key=lambda t: (value(t, measure), standings.order(t))):
        if not standings.is_disqualified(problem, trial.solution):
            repeats[trial.solution].append(trial)
    middles = (each[len(each) // 2] for each in repeats.values())
    return sorted(middles, key=lambda each: value(each, measure))


def leaders(trials: list[Trial], measure: Measure, winner: Trial | None) -> list[Trial]:
    """The least, and those that cannot be told from it. A run's winner comes first among them."""
    least = min(trials, key=lambda each: value(each, measure))
    tied = (each for each in trials if not is_clearly_less(least, each, measure))
    return sorted(tied, key=lambda each: not (winner and each.solution == winner.solution))
