"""The loop of a tuning run: every solution on every problem, then each leader's confirmation."""

import itertools
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from tuner.config.plan import Plan
from tuner.device.info import DeviceInfo
from tuner.device.rig import memory_shortfall
from tuner.engine.builds import Build, BuildPool
from tuner.engine.observer import Observer, Progress
from tuner.engine.pace import Pace
from tuner.engine.recorder import Recorder
from tuner.engine.worker import DoesNotFit, Outcome, Worker
from tuner.families.base import Solution
from tuner.gemm.problem import Problem
from tuner.reporting.phases import Phases
from tuner.reporting.standings import Winner
from tuner.reporting.trial import Trial, rounded
from tuner.search.enumerator import Enumeration
from tuner.search.strategy import Budget

_MAX_REASON_LENGTH = 400


@dataclass(frozen=True)
class Turn:
    """One repeat of one problem of a group."""

    group: str
    number: int
    problem: Problem
    repeat: int
    solutions: dict[str, Solution]


@dataclass
class Sweep:
    plan: Plan
    spaces: Sequence[Enumeration]
    device: DeviceInfo
    pool: BuildPool
    worker: Worker
    recorder: Recorder
    observer: Observer
    phases: Phases
    budget: Budget
    sense: bool
    untried: int = 0  # trials that the budget left out
    pace: Pace = field(default_factory=Pace)
    _sensors_remarked_on: bool = False

    def run(self) -> None:
        groups = [(space.group, {s.name: s for s in space.solutions}) for space in self.spaces]
        turns = [
            Turn(group.name, number, problem, repeat, solutions)
            for group, solutions in groups
            for repeat in range(self.plan.settings.NumBenchmarks)
            for number, problem in enumerate(group.problems)
        ]
        for turn in turns:
            if reason := memory_shortfall(turn.problem, self.device):
                self._skip(turn.problem, reason)
        self._make_pass(turns)
        # Time that the later problems left over goes back to the earlier ones.
        while (unfinished := list(filter(self._waiting, turns))) and self.budget.seconds_left:
            self._make_pass(unfinished)
        # A winner that later proved wrong elsewhere has lost its place to an unconfirmed runner-up.
        while sum(map(self._settle, turns)) + sum(map(self._rescue, turns)):
            pass
        self.untried = sum(len(self._waiting(turn)) for turn in turns)

    def _make_pass(self, turns: Sequence[Turn]) -> None:
        expected = [len(self._waiting(turn)) for turn in turns]
        self.pace = Pace()
        for turn, trials in zip(turns, expected, strict=True):
            self.pace.expect(turn.problem, trials)
        self.budget.share_among(sum(map(bool, expected)))
        each = zip(turns, expected, strict=True)
        for group, its_turns in itertools.groupby(each, lambda pair: pair[0].group):
            with self.phases.pipelines.timed(group):
                for turn, trials in its_turns:
                    self._take(turn, trials)

    def _take(self, turn: Turn, expected: int) -> None:
        if expected:
            self.budget.start_turn()
        self.pace.skip(turn.problem, expected - self._search(turn))
        self._settle(turn)
        if expected and turn.problem not in self.recorder.skipped:
            winner = self._winner(turn)
            self.observer.problem_ended(turn.problem, winner.timed if winner else None)
        self.recorder.end_problem(turn.group, turn.repeat, turn.number, turn.problem)

    def _rescue(self, turn: Turn) -> int:
        """Search on, past the budget, if every solution that was tried has since been barred."""
        return 0 if self._winner(turn) else self._search(turn)

    def _winner(self, turn: Turn) -> Winner | None:
        return self.recorder.standings.winner(turn.problem, turn.solutions, turn.repeat)

    def _waiting(self, turn: Turn) -> list[Solution]:
        standings, problem = self.recorder.standings, turn.problem
        if problem.is_empty or problem in self.recorder.skipped:
            return []
        return [
            solution
            for name, solution in turn.solutions.items()
            if not standings.was_tried(problem, name, turn.repeat)
            and not standings.is_disqualified(problem, name)
        ]

    def _skip(self, problem: Problem, reason: str) -> None:
        if problem not in self.recorder.skipped:
            self.recorder.skipped[problem] = reason
            self.observer.notice(f"Skipped {problem}: {reason}.")

    def _search(self, turn: Turn) -> int:
        """Returns how many solutions were tried."""
        standings, problem, waiting = self.recorder.standings, turn.problem, self._waiting(turn)
        best = next(iter(standings.ranked(problem, turn.solutions, turn.repeat)), None)
        for i, solution in enumerate(waiting):
            # However short the budget, the search goes on until the problem has a winner.
            if self.budget.turn_is_over:
                self._settle(turn)
                if self._winner(turn):
                    return i
            if not i:
                self._show_progress(problem, best)
            build = self.pool.get(solution, waiting[i + 1 : i + self.pool.lookahead])
            try:
                trial = self._try(solution, build, problem, turn.repeat)
            except DoesNotFit as error:
                self._skip(problem, str(error))
                return i
            if trial.status == "ok" and (not best or standings.rank(trial) > standings.rank(best)):
                best = trial
            self.pace.ran(trial, self.plan.timing)
            self._show_progress(problem, best)
        return len(waiting)

    def _settle(self, turn: Turn) -> int:
        """Confirm the leader, or failing that the next. Returns how many were tried."""
        standings, problem = self.recorder.standings, turn.problem
        tried = 0
        for leader in standings.ranked(problem, turn.solutions, turn.repeat):
            if standings.confirmation(leader) or problem in self.recorder.skipped:
                break
            solution = turn.solutions[leader.solution]
            try:
                trial = self._try(solution, self.pool.get(solution), problem, turn.repeat, leader)
            except DoesNotFit as error:
                self._skip(problem, str(error))
                break
            tried += 1
            if trial.status == "ok":
                self._remark_on_sensors(trial)
                break
            self.observer.notice(f"Rejected the leader {solution.name}: {trial.reason}")
        return tried

    def _try(
        self,
        solution: Solution,
        build: Build,
        problem: Problem,
        repeat: int,
        leader: Trial | None = None,
    ) -> Trial:
        """Run and record a search trial or, given the one that leads, its confirmation."""
        if build.binary is None:
            outcome = Outcome(
                build.status, f"see {self.recorder.keep_failed_build(build)}: {build.log}"
            )
        elif leader is None:
            outcome = self.worker.measure(solution, build.binary, problem, self.plan.timing)
        else:
            outcome = self.worker.confirm(solution, build.binary, problem, self.sense)
        trial = Trial(
            problem,
            solution.name,
            family=solution.family.name,
            parameters=json.dumps(solution.parameters),
            stage="confirm" if leader else "search",
            repeat=repeat,
            seed=self.worker.seed,
            timeout_s=self.worker.timeout_s,
            compute_units=min(solution.tiles(problem), self.device.compute_units),
            source_hash=build.program.digest,
            **_measurements(outcome),
        )
        if leader and trial.status == "ok":
            trial = replace(
                trial, time_us=leader.time_us, spread=leader.spread, samples=leader.samples
            )
        self.recorder.add(trial)
        return trial

    def _remark_on_sensors(self, trial: Trial) -> None:
        readings = {
            "clock": trial.clock_mhz,
            "power": trial.power_w,
            "temperature": trial.temperature_c,
        }
        missing = [name for name, value in readings.items() if value is None]
        if missing and self.plan.settings.HardwareMonitor and not self._sensors_remarked_on:
            self._sensors_remarked_on = True
            self.observer.notice(
                f"No sensor reads the {', '.join(missing)} of {self.device.name}, so "
                "those cells stay empty."
            )

    def _show_progress(self, problem: Problem, best: Trial | None) -> None:
        left = min(self.budget.seconds_left, self.pace.seconds_left)
        known = left if left < float("inf") else None
        self.observer.progress(Progress(self.pace.done, self.pace.total, known, problem, best))


def _measurements(outcome: Outcome) -> dict[str, Any]:
    values: dict[str, Any] = {
        "status": outcome.status,
        "reason": " ".join(outcome.reason.split())[:_MAX_REASON_LENGTH],
        "error": outcome.error,
        "bound": outcome.bound,
    }
    if outcome.timing:
        values |= asdict(outcome.timing)
    if sustained := outcome.sustained:
        values |= asdict(sustained.reading) | {
            "energy_mj": sustained.energy_mj,
            "sensor": sustained.source,
            "sensor_window_s": round(sustained.window_s, 3),
            "sensor_samples": sustained.samples,
        }
    return {key: rounded(v) if isinstance(v, float) else v for key, v in values.items()}
