"""Running one solution on one problem, and recording what came of it."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from typing import Any

from tuner.device.cache_folders import require_room
from tuner.device.info import DeviceInfo
from tuner.device.timing import TimingMethod
from tuner.engine.builds import BuildPool
from tuner.engine.conditions import Conditions
from tuner.engine.ledger import Ledger
from tuner.engine.observer import Observer
from tuner.engine.seat import Seat
from tuner.engine.worker import DeviceLost, Job, Outcome, Worker, refusal
from tuner.errors import DeviceError
from tuner.families.base import Solution
from tuner.gemm.problem import Problem
from tuner.reporting.folder import failed_build
from tuner.reporting.phases import Phases
from tuner.reporting.trial import Stage, Trial, rounded
from tuner.search.budget import Budget
from tuner.search.enumerator import Enumeration

_MAX_REASON_LENGTH = 400


@dataclass(frozen=True, eq=False)
class Turn:
    """One repeat of one problem of a group."""

    space: Enumeration
    number: int
    problem: Problem
    repeat: int

    @property
    def scope(self) -> tuple[Problem, set[str], int]:
        """How the standings know its trials."""
        return self.problem, self.space.names, self.repeat


@dataclass(frozen=True)
class Terms:
    """What holds for every trial of a run, on any device."""

    conditions: Conditions
    seed: int
    timeout_s: float


@dataclass
class Runner:
    seat: Seat
    method: TimingMethod
    pool: BuildPool
    worker: Worker
    ledger: Ledger
    observer: Observer
    budget: Budget
    timeout_s: float

    @classmethod
    @contextmanager
    def open(
        cls,
        seat: Seat,
        terms: Terms,
        environment: Mapping[str, str],
        ledger: Ledger,
        observer: Observer,
        budget: Budget,
        phases: Phases,
    ) -> Iterator["Runner"]:
        """With a build pool and a device worker of its own."""
        device, at, timeout_s = seat.device, terms.conditions, terms.timeout_s
        # A CPU's timing waits for every build. A GPU's search goes on past one that hangs.
        building_s = min(timeout_s, budget.build_limit_s) if device.kind == "cpu" else timeout_s
        worker = Worker(
            device, environment, timeout_s, terms.seed, at.timing.cache, phases, at.fills
        )
        with (
            closing(BuildPool(device, environment, building_s, phases, seat.sharers)) as pool,
            closing(worker),
        ):
            yield cls(seat, at.timing, pool, worker, ledger, observer, budget, timeout_s)

    @property
    def device(self) -> DeviceInfo:
        return self.seat.device

    def attempt(
        self,
        turn: Turn,
        solution: Solution,
        stage: Stage,
        action: Callable[[Job], Outcome],
        expected_us: float | None,
    ) -> Outcome | None:
        """None for a failure, which is recorded. A success is for the caller to record."""
        self.worker.timeout_s = min(
            self.timeout_s, self.budget.call_limit_s(turn.problem, expected_us)
        )
        limit_s: float | None = self.worker.timeout_s
        if reason := refusal(solution, turn.problem, self.device):
            outcome = Outcome("launch_failed", reason)
        elif (build := self.pool.get(solution)).binary is None:
            require_room()
            self.ledger.keep_failed_build(build)
            log = failed_build(build.program.digest, "log")
            errors = (line for line in build.log.splitlines() if "error" in line)
            outcome = Outcome(build.status, f"see {log}: {next(errors, build.log)}")
            limit_s = build.limit_s
        else:
            try:
                outcome = action(Job(solution, build.binary, turn.problem))
            except DeviceLost as lost:
                if lost.outcome:
                    self.record(turn, solution, stage, lost.outcome)
                raise
        if outcome.status == "ok":
            return outcome
        failure = self.record(turn, solution, stage, outcome, timeout_s=limit_s)
        self.budget.note_failure()
        if stage != "search":
            self.observer.notice(f"Rejected the finalist {solution.name}: {failure.reason}")
        return None

    def record(
        self, turn: Turn, solution: Solution, stage: Stage, outcome: Outcome, **others: Any
    ) -> Trial:
        values: dict[str, Any] = {"timeout_s": self.worker.timeout_s}
        values |= _measurements(outcome) | others
        values = {key: rounded(v) if isinstance(v, float) else v for key, v in values.items()}
        trial = Trial(
            turn.problem,
            solution.name,
            family=solution.family.name,
            kernel=solution.family.label,
            parameters=json.dumps(solution.parameters),
            stage=stage,
            repeat=turn.repeat,
            seed=self.worker.seed,
            cache=self.method.cache,
            compute_units=self.occupied_units(solution, turn.problem),
            source_hash=self.pool.digest(solution),
            host=self.seat.host,
            device=self.device.name,
            device_id=self.device.identity,
            **values,
        )
        self.ledger.add(trial)
        return trial

    def occupied_units(self, solution: Solution, problem: Problem) -> int:
        return min(solution.tiles(problem), self.device.compute_units)

    def with_energy(self, job: Job, timed: Outcome) -> Outcome:
        """A timed outcome, with the readings of a sustained run."""
        if not timed.timing or timed.timing.pruned:
            return timed
        sensed = self.worker.sustain(job, timed.timing.time_us)
        if sensed.status != "ok":
            return sensed
        if not (sensed.sustained and sensed.sustained.energy_mj):
            raise DeviceError(f"The power sensor of {self.device.name} has stopped answering.")
        return replace(timed, sustained=sensed.sustained)


def _measurements(outcome: Outcome) -> dict[str, Any]:
    values: dict[str, Any] = {
        "status": outcome.status,
        "reason": " ".join(outcome.reason.split())[:_MAX_REASON_LENGTH],
        "error": outcome.error,
        "bound": outcome.bound,
    }
    if timing := outcome.timing:
        values |= {"time_us": timing.time_us, "spread": timing.spread, "samples": timing.samples}
        if timing.pruned:
            values |= {"status": "pruned", "reason": "too far behind the leader to time further"}
    if sustained := outcome.sustained:
        reading = sustained.reading
        throttle = reading.throttle
        values |= {
            "clock_mhz": reading.clock_mhz,
            "power_w": reading.power_w,
            "temperature_c": reading.temperature_c,
            "throttle": "" if throttle is None else " ".join(sorted(throttle)) or "none",
            "energy_mj": sustained.energy_mj,
            "sensor": sustained.source,
            "sensor_window_s": round(sustained.window_s, 3),
            "sensor_samples": sustained.samples,
        }
    return values
