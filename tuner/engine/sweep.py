"""The loop of a tuning run: every solution on every problem, then each leader's confirmation."""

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
from tuner.reporting.trial import Trial, rounded
from tuner.search.enumerator import Enumeration
from tuner.search.strategy import Budget

_MAX_REASON_LENGTH = 400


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
        repeats = range(self.plan.settings.NumBenchmarks)
        for space in self.spaces:
            for problem in space.group.problems:
                self.pace.expect(problem, len(space.solutions) * len(repeats))
        turns = []
        for space in self.spaces:
            solutions = {solution.name: solution for solution in space.solutions}
            with self.phases.pipelines.timed(space.group.name):
                for repeat in repeats:
                    for number, problem in enumerate(space.group.problems):
                        self._turn(problem, solutions, repeat)
                        self.recorder.end_problem(space.group.name, repeat, number, problem)
                        turns.append((problem, solutions, repeat))
        # A winner that later proved wrong elsewhere has lost its place to an unconfirmed runner-up.
        while sum(self._settle(*turn) for turn in turns):
            pass

    def _turn(self, problem: Problem, solutions: dict[str, Solution], repeat: int) -> None:
        self.budget.start_turn()
        done_after = self.pace.done + len(solutions)
        if reason := memory_shortfall(problem, self.device):
            self._skip(problem, reason)
        if not problem.is_empty and problem not in self.recorder.skipped:
            try:
                self._search(problem, solutions, repeat)
            except DoesNotFit as error:
                self._skip(problem, str(error))
            self._settle(problem, solutions, repeat)
            winner = self.recorder.standings.winner(problem, solutions, repeat)
            self.observer.problem_ended(problem, winner.timed if winner else None)
        self.pace.skip(problem, done_after - self.pace.done)

    def _skip(self, problem: Problem, reason: str) -> None:
        if problem not in self.recorder.skipped:
            self.recorder.skipped[problem] = reason
            self.observer.notice(f"Skipped {problem}: {reason}.")

    def _search(self, problem: Problem, solutions: dict[str, Solution], repeat: int) -> None:
        standings = self.recorder.standings
        waiting = [
            solution
            for name, solution in solutions.items()
            if not standings.was_tried(problem, name, repeat)
            and not standings.is_disqualified(problem, name)
        ]
        self.pace.skip(problem, len(solutions) - len(waiting))
        best = next(iter(standings.ranked(problem, solutions, repeat)), None)
        for i, solution in enumerate(waiting):
            # However short the budget, the search goes on until the problem has a winner.
            if self.budget.turn_is_over:
                self._settle(problem, solutions, repeat)
                if standings.winner(problem, solutions, repeat):
                    self.untried += len(waiting) - i
                    return
            self._show_progress(problem, best)
            build = self.pool.get(solution, waiting[i + 1 : i + self.pool.lookahead])
            trial = self._try(solution, build, problem, repeat)
            if trial.status == "ok" and (not best or standings.rank(trial) > standings.rank(best)):
                best = trial
            self.pace.ran(trial, self.plan.timing)
        self._show_progress(problem, best)

    def _settle(self, problem: Problem, solutions: dict[str, Solution], repeat: int) -> int:
        """Confirm the leader, or failing that the next. Returns how many were tried."""
        standings = self.recorder.standings
        tried = 0
        for leader in standings.ranked(problem, solutions, repeat):
            if standings.confirmation(leader) or problem in self.recorder.skipped:
                break
            solution = solutions[leader.solution]
            try:
                trial = self._try(solution, self.pool.get(solution), problem, repeat, leader)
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
