"""A final round: the best few of a task are measured in turn, and the first is confirmed."""

import math
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from tuner.config.plan import Plan
from tuner.device.sustained import Sustained
from tuner.device.timing import Timing
from tuner.engine.confirmation import unchecked_notice
from tuner.engine.finalists import finalists, most_finalists
from tuner.engine.runner import TrialRunner
from tuner.engine.schedule import Task
from tuner.engine.worker import Job, Outcome
from tuner.reporting.trial import ENERGY_DETAILS, Stage, Trial
from tuner.search.ranking import LEAST_SAMPLES, Ranking, rank

# Past this, a round stops at its least number of samples.
_ROUND_S = 10.0

# A round this quick is run again if it leaves others ahead of its winner on their search times.
_QUICK_ROUND_S = 3.0

_FIGURES = "time_us", "spread", "samples", "ties"
_READINGS = (
    *("clock_mhz", "power_w", "temperature_c", "energy_mj", "throttle"),
    *("sensor", "sensor_window_s", "sensor_samples", *ENERGY_DETAILS),
)


def sensing_runs(plan: Plan) -> int:
    """How many sustained runs a round takes, at the least."""
    if plan.objective == "energy":
        return LEAST_SAMPLES * most_finalists(by_energy=True)
    return most_finalists(by_energy=False) if plan.sensing.is_of_all else 1


class FinalRound:
    def __init__(self, task: Task, runner: TrialRunner) -> None:
        """It has no entrants if the task has a winner with no rival, or nothing that could win."""
        self._task, self._runner = task, runner
        self._standings, self._budget = runner.schedule.standings, runner.schedule.budget
        self._number = self._standings.last_round(task.problem) + 1
        self.entrants = finalists(self._standings, task, self._places())

    def run(self) -> bool:
        """Whether it has confirmed one of the task's own solutions.

        A winner from another group's space is confirmed too, as it has to keep its place there.
        """
        finals, space = self._contest(), self._task.space
        for final in (each for each in finals if each not in space):
            self._confirm(final)
        return any(self._confirm(each) for each in finals if each in space)

    def _places(self) -> int:
        most = most_finalists(self._standings.by_energy)
        if self._standings.by_energy:
            return most
        ranked = self._standings.ranked(*self._task.scope)
        call_us = min((trial.time_us or 1 for trial in ranked), default=1)
        # Half of what the task has left is for the confirmation.
        affordable = self._budget.task_seconds_left / 2 / (LEAST_SAMPLES * call_us / 1e6)
        return int(max(min(affordable, most), 2))

    def _contest(self) -> list[Trial]:
        """The finalists' recorded trials, best first."""
        standings, start = self._standings, time.monotonic()
        placed = self._rank(self.entrants)
        if placed and time.monotonic() - start < _QUICK_ROUND_S and self._budget.task_seconds_left:
            names = {trial.solution for trial in self.entrants}
            ahead = [
                trial
                for trial in standings.ranked(*self._task.scope)
                if trial.solution not in names and standings.cost(trial) < placed[0][0].cost
            ]
            if ahead := ahead[: most_finalists(by_energy=False)]:
                placed = self._rank([*(trial for _, trial, _ in placed), *ahead])
        finals = []
        for ranking, trial, samples in placed:
            ties = [o.name for o, _, _ in placed if o is not ranking and ranking.ties_with(o)]
            outcome = self._summary(ranking, trial, samples)
            if self._runner.sensing.is_of_all and not outcome.sustained:
                outcome = self._attempt(trial, partial(self._runner.sensed, timed=outcome))
            finals.append(self._record(trial, "final", outcome, ties=" ".join(ties)))
        return [each for each in finals if each.passed]

    def _rank(self, entrants: list[Trial]) -> list[tuple[Ranking, Trial, list[Outcome]]]:
        runner, trials = self._runner, {trial.solution: trial for trial in entrants}
        samples: dict[str, list[Outcome]] = {name: [] for name in trials}
        runner.pool.start(map(runner.solution, entrants))

        def sample(name: str) -> float | None:
            # The first checks it again: it may come from an earlier run, on other data.
            trial = trials[name]
            outcome = self._attempt(trial, partial(runner.measure_again, trial, not samples[name]))
            if outcome.status != "ok":
                self._record(trial, "final", outcome)
                return None
            samples[name].append(outcome)
            return self._cost(trial, outcome)

        end = time.monotonic() + min(_ROUND_S, self._budget.task_seconds_left / 2)
        rankings = rank(list(trials), sample, lambda: time.monotonic() > end)
        return [(ranking, trials[ranking.name], samples[ranking.name]) for ranking in rankings]

    def _cost(self, trial: Trial, sample: Outcome) -> float:
        assert sample.timing
        energy_mj = sample.sustained.energy_mj if sample.sustained else None
        return self._standings.cost(
            replace(trial, time_us=sample.timing.time_us, energy_mj=energy_mj)
        )

    def _summary(self, ranking: Ranking, trial: Trial, samples: list[Outcome]) -> Outcome:
        """The middle sample, with the round's own figure in place of that one's."""
        middle = sorted(samples, key=partial(self._cost, trial))[len(samples) // 2]
        timings = [each.timing for each in samples if each.timing]
        timing = Timing.of([each.time_us for each in timings])
        timing = replace(timing, samples=sum(each.samples for each in timings))
        if middle.sustained:
            runs = [each.sustained for each in samples if each.sustained]
            sustained = _pooled(middle.sustained, runs, ranking)
            return replace(middle, timing=timing, sustained=sustained)
        units = trial.compute_units if self._standings.per_compute_unit else 1
        return replace(middle, timing=replace(timing, time_us=round(ranking.cost / units, 4)))

    def _confirm(self, final: Trial) -> bool:
        runner, is_sensed = self._runner, bool(final.sensor)

        def action(job: Job) -> Outcome:
            """The sensors come first, because confirming replaces the data on the device."""
            if is_sensed or not runner.slot.sensing_s:
                return runner.worker.confirm(job)
            sensed = runner.worker.sustain(job, final.time_us or 1, runner.sensing)
            if sensed.status != "ok":
                return sensed
            return replace(runner.worker.confirm(job), sustained=sensed.sustained)

        outcome = self._attempt(final, action)
        kept = (*_FIGURES, *_READINGS * is_sensed) if outcome.status == "ok" else ()
        columns = {k: getattr(final, k) for k in kept} | {"unchecked": " ".join(outcome.unchecked)}
        if outcome.unchecked:
            runner.schedule.observer.notice(unchecked_notice(final.solution, outcome.unchecked))
        return self._record(final, "confirm", outcome, **columns).passed

    def _attempt(self, trial: Trial, action: Callable[[Job], Outcome]) -> Outcome:
        return self._runner.attempt(self._task, self._runner.solution(trial), action, trial.time_us)

    def _record(self, entrant: Trial, stage: Stage, outcome: Outcome, **columns: Any) -> Trial:
        solution = self._runner.solution(entrant)
        columns |= {"round": self._number, "objective": self._standings.objective}
        return self._runner.record(self._task, solution, stage, outcome, **columns)


def _pooled(middle: Sustained, runs: list[Sustained], ranking: Ranking) -> Sustained:
    """The error is that between the runs, or that within them if it is larger."""
    within = middle.energy_error_mj and middle.energy_error_mj / math.sqrt(len(runs))
    errors = [each for each in (within, ranking.error) if each is not None]
    series = tuple(each._replace(run=i) for i, run in enumerate(runs) for each in run.series)
    error_mj = max(errors, default=None)
    return replace(middle, energy_mj=ranking.cost, energy_error_mj=error_mj, series=series)
