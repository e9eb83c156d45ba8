"""The closing of a turn: a final round among the best few, then the winner's confirmation."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from tuner.device.timing import Timing
from tuner.engine.finalists import finalists
from tuner.engine.hunt import PRUNED_BY_ENERGY
from tuner.engine.runner import Runner, Turn
from tuner.engine.worker import Job, Outcome
from tuner.reporting.standings import Standings
from tuner.reporting.trial import Trial
from tuner.search.final import LEAST_LAPS, Placing, final_round

_FINALISTS, _FINALISTS_BY_ENERGY = 6, 3

# Past this, a round stops at its least number of laps.
_ROUND_S = 10.0

# One call this long is a good enough sample for a lap.
_LONG_CALL_US = 2_000

# A round this quick is run again if it leaves others ahead of its winner on their search times.
_QUICK_ROUND_S = 3.0

_READINGS = (
    *("clock_mhz", "power_w", "temperature_c", "energy_mj", "throttle"),
    *("sensor", "sensor_window_s", "sensor_samples"),
)


def most_finalists(standings: Standings) -> int:
    return _FINALISTS_BY_ENERGY if standings.by_energy else _FINALISTS


@dataclass
class Finals:
    runner: Runner
    sensing_s: float  # the length of a sustained run, or 0 for none

    def __post_init__(self) -> None:
        runs = LEAST_LAPS * _FINALISTS_BY_ENERGY if self._standings.by_energy else 1
        self.runner.budget.allow_for(runs * self.sensing_s)

    @property
    def _standings(self) -> Standings:
        return self.runner.ledger.standings

    def settle(self, turn: Turn) -> bool:
        """Give the turn a winner, if any solution deserves it. Returns whether that took work."""
        worked = False
        while not self.runner.budget.overtime_is_spent:
            if self._standings.by_energy:
                self._sense_the_pruned(turn)
            if not (entrants := finalists(self._standings, turn, self._places(turn))):
                break
            worked = True
            if self._crown(turn, self._contest(turn, entrants)):
                break
        return worked

    def _sense_the_pruned(self, turn: Turn) -> None:
        """Those that the present leader would not have pruned. The one that did may have failed."""
        runner, ranked = self.runner, self._standings.ranked(*turn.scope)
        for trial in ranked:
            is_near = (trial.time_us or 0) <= PRUNED_BY_ENERGY * (ranked[0].time_us or 0)
            if is_near and not trial.energy_mj and not runner.budget.turn_is_over:
                solution, lap = (
                    runner.ledger.solution(trial),
                    partial(self._lap, trial, is_first=True),
                )
                if outcome := runner.attempt(turn, solution, "search", lap, trial.time_us):
                    runner.record(turn, solution, "search", outcome)

    def _places(self, turn: Turn) -> int:
        if self._standings.by_energy:
            return _FINALISTS_BY_ENERGY
        call_us = min((t.time_us or 1 for t in self._standings.ranked(*turn.scope)), default=1)
        # Half of what the turn has left is for the confirmation.
        affordable = self.runner.budget.turn_seconds_left / 2 / (LEAST_LAPS * call_us / 1e6)
        return int(max(min(affordable, _FINALISTS), 2))

    def _contest(self, turn: Turn, entrants: list[Trial]) -> list[Trial]:
        """The finalists' recorded trials, best first."""
        standings, start = self._standings, time.monotonic()
        placed = self._round(turn, entrants)
        if (
            placed
            and time.monotonic() - start < _QUICK_ROUND_S
            and not self.runner.budget.turn_is_over
        ):
            names = {trial.solution for trial in entrants}
            ahead = [
                trial
                for trial in standings.ranked(*turn.scope)
                if trial.solution not in names and standings.cost(trial) < placed[0][0].cost
            ]
            if ahead:
                placed = self._round(
                    turn, [*(trial for _, trial, _ in placed), *ahead[:_FINALISTS]]
                )
        finals = []
        for placing, trial, laps in placed:
            ties = [o.name for o, _, _ in placed if o is not placing and placing.ties_with(o)]
            solution = self.runner.ledger.solution(trial)
            outcome = self._summary(placing, trial, laps)
            finals.append(self.runner.record(turn, solution, "final", outcome, ties=" ".join(ties)))
        return finals

    def _round(
        self, turn: Turn, entrants: list[Trial]
    ) -> list[tuple[Placing, Trial, list[Outcome]]]:
        runner = self.runner
        trials = {trial.solution: trial for trial in entrants}
        solutions = {name: runner.ledger.solution(trial) for name, trial in trials.items()}
        laps: dict[str, list[Outcome]] = {name: [] for name in trials}
        runner.pool.start(solutions.values())

        def sample(name: str) -> float | None:
            lap = partial(self._lap, trials[name], is_first=not laps[name])
            if not (
                outcome := runner.attempt(turn, solutions[name], "final", lap, trials[name].time_us)
            ):
                return None
            laps[name].append(outcome)
            return self._cost(trials[name], outcome)

        end = time.monotonic() + min(_ROUND_S, self.runner.budget.turn_seconds_left / 2)
        placings = final_round(list(trials), sample, lambda: time.monotonic() > end)
        return [(placing, trials[placing.name], laps[placing.name]) for placing in placings]

    def _lap(self, trial: Trial, job: Job, is_first: bool) -> Outcome:
        runner, method, call_us = self.runner, self.runner.method, trial.time_us or 1
        if method.samples is None and call_us >= _LONG_CALL_US:
            method = replace(method, warmups=method.warmups or 0, samples=1)
        # The first lap checks it again: it may come from an earlier run, on other data.
        worker = runner.worker
        timed = worker.measure(job, method) if is_first else worker.sample(job, method, call_us)
        return runner.with_energy(job, timed) if self._standings.by_energy else timed

    def _cost(self, trial: Trial, lap: Outcome) -> float:
        assert lap.timing
        energy_mj = lap.sustained.energy_mj if lap.sustained else None
        return self._standings.cost(replace(trial, time_us=lap.timing.time_us, energy_mj=energy_mj))

    def _summary(self, placing: Placing, trial: Trial, laps: list[Outcome]) -> Outcome:
        """The middle lap, with the round's own figure in place of that lap's."""
        middle = sorted(laps, key=partial(self._cost, trial))[len(laps) // 2]
        timings = [lap.timing for lap in laps if lap.timing]
        timing = Timing.of([each.time_us for each in timings])
        timing = replace(timing, samples=sum(each.samples for each in timings))
        if middle.sustained:
            sustained = replace(middle.sustained, energy_mj=placing.cost)
            return replace(middle, timing=timing, sustained=sustained)
        units = trial.compute_units if self._standings.per_compute_unit else 1
        return replace(middle, timing=replace(timing, time_us=round(placing.cost / units, 4)))

    def _crown(self, turn: Turn, finals: list[Trial]) -> bool:
        """Confirm the best of the turn's own, and a holder from another space, which has to keep
        its place there."""
        for final in finals:
            if final.solution not in turn.space.names:
                self._confirm(turn, final)
        return any(self._confirm(turn, f) for f in finals if f.solution in turn.space.names)

    def _confirm(self, turn: Turn, final: Trial) -> bool:
        runner, solution = self.runner, self.runner.ledger.solution(final)
        figures = ["time_us", "spread", "samples", "ties"]
        action: Callable[[Job], Outcome] = runner.worker.confirm
        if self._standings.by_energy:
            figures += _READINGS
        elif self.sensing_s:
            action = partial(self._sense_and_confirm, final)
        if not (outcome := runner.attempt(turn, solution, "confirm", action, final.time_us)):
            return False
        runner.record(turn, solution, "confirm", outcome, **{k: getattr(final, k) for k in figures})
        return True

    def _sense_and_confirm(self, final: Trial, job: Job) -> Outcome:
        """In this order, because confirming replaces the problem's data on the device."""
        sensed = self.runner.worker.sustain(job, final.time_us or 1)
        if sensed.status != "ok":
            return sensed
        return replace(self.runner.worker.confirm(job), sustained=sensed.sustained)
