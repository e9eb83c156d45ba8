"""Running one solution on one problem, and recording what came of it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from tuner.device.cache_folders import require_room
from tuner.engine.builds import BuildPool
from tuner.engine.conditions import Conditions
from tuner.engine.device_slot import DeviceSlot
from tuner.engine.schedule import Schedule, Task
from tuner.engine.worker import DeviceLost, Job, Outcome, Worker, can_run
from tuner.errors import DeviceError
from tuner.families.base import Solution
from tuner.gemm.problem import Problem
from tuner.reporting.folder import failed_build
from tuner.reporting.phases import Phases
from tuner.reporting.trial import ENERGY_DETAILS, Stage, Trial, reading_cells, rounded
from tuner.search.budget import Budget

_MAX_REASON_LENGTH = 400

# One call this long is a good enough sample of a solution that has been measured.
_LONG_CALL_US = 2_000

# A final round asks before every sample whether an entrant can run. This is enough for any round.
_ANSWERS_KEPT = 64


@dataclass(frozen=True)
class RunSettings:
    """What holds for every trial of a run, on any device."""

    conditions: Conditions
    seed: int
    timeout_s: float


@contextmanager
def child_processes(
    slot: DeviceSlot,
    settings: RunSettings,
    environment: Mapping[str, str],
    budget: Budget,
    phases: Phases,
) -> Iterator[tuple[BuildPool, Worker]]:
    device, at, timeout_s = slot.device, settings.conditions, settings.timeout_s
    # A CPU's timing waits for every build. A GPU's search goes on past one that hangs.
    building_s = min(timeout_s, budget.build_limit_s) if device.kind == "cpu" else timeout_s
    worker = Worker(device, environment, settings.seed, at.timing.cache, phases, at.fills)
    is_metered = bool(at.sensing.meter) or (at.sensing.is_of_all and device.shares_host_memory)
    pool = BuildPool(device, environment, building_s, phases, slot.sharers, is_metered)
    with closing(pool), closing(worker):
        yield pool, worker


class TrialRunner:
    def __init__(
        self,
        slot: DeviceSlot,
        settings: RunSettings,
        pool: BuildPool,
        worker: Worker,
        schedule: Schedule,
    ) -> None:
        self.slot, self.settings, self.schedule = slot, settings, schedule
        self.pool, self.worker = pool, worker
        self.device, self.method = slot.device, settings.conditions.timing
        self.sensing = settings.conditions.sensing
        self._solutions: dict[str, Solution] = {}
        self._can_run = lru_cache(_ANSWERS_KEPT)(partial(can_run, device=self.device))

    def solution(self, trial: Trial) -> Solution:
        """Only that of another run's or another device's trial has to be restored."""
        return self._solutions.get(trial.solution) or self.schedule.sink.solution(trial)

    def attempt(
        self,
        task: Task,
        solution: Solution,
        action: Callable[[Job], Outcome],
        expected_us: float | None,
    ) -> Outcome:
        """Build it, and act if that works. Nothing is recorded."""
        budget, problem = self.schedule.budget, task.problem
        limit_s = min(self.settings.timeout_s, budget.call_limit_s(problem, expected_us))
        if reason := self._can_run(solution, problem).reason:
            return Outcome("launch_failed", reason, timeout_s=limit_s)
        if (build := self.pool.get(solution)).binary is None:
            require_room()
            self.schedule.sink.keep_failed_build(build)
            log = failed_build(build.program.digest, "log")
            errors = (line for line in build.log.splitlines() if "error" in line)
            reason = f"see {log}: {next(errors, build.log)}"
            return Outcome(build.status, reason, timeout_s=build.limit_s)
        try:
            outcome = action(Job(solution, build.binary, problem, limit_s))
        except DeviceLost as lost:
            if not lost.outcome:
                raise
            outcome = replace(lost.outcome, fatal=lost)
        return replace(outcome, timeout_s=limit_s)

    def record(
        self, task: Task, solution: Solution, stage: Stage, outcome: Outcome, **columns: Any
    ) -> Trial:
        """An outcome that lost the device ends the run, once it has been recorded."""
        values = _measurements(outcome) | columns
        values = {key: rounded(v) if isinstance(v, float) else v for key, v in values.items()}
        trial = Trial(
            task.problem,
            solution.name,
            family=solution.family.name,
            kernel=solution.family.label,
            parameters=solution.values,
            stage=stage,
            repeat=task.repeat,
            seed=self.settings.seed,
            cache=self.method.cache,
            compute_units=self.occupied_units(solution, task.problem),
            source_hash=self.pool.digest(solution),
            host=self.slot.host,
            device=self.device.name,
            device_id=self.device.identity,
            **values,
        )
        if trial.status == "ok":  # others do not come back, as a rule
            self._solutions[solution.name] = solution
        self.schedule.add(trial)
        if outcome.fatal:
            raise outcome.fatal
        if stage != "search" and not trial.passed:
            self.schedule.observer.notice(f"Rejected the finalist {solution.name}: {trial.reason}")
        return trial

    def occupied_units(self, solution: Solution, problem: Problem) -> int:
        return min(solution.work_units(problem), self.device.compute_units)

    def measure_again(self, trial: Trial, checks: bool, job: Job) -> Outcome:
        method, call_us, worker = self.method, trial.time_us or 1, self.worker
        if method.samples is None and call_us >= _LONG_CALL_US:
            method = replace(method, warmups=method.warmups or 0, samples=1)
        timed = worker.measure(job, method) if checks else worker.sample(job, method, call_us)
        return self.sensed(job, timed) if self.schedule.standings.by_energy else timed

    def sensed(self, job: Job, timed: Outcome) -> Outcome:
        """A timed outcome, with the readings of a sustained run if all trials get one."""
        is_wanted = self.sensing.is_of_all and self.slot.sensing_s
        if not (is_wanted and timed.timing) or timed.timing.pruned:
            return timed
        sensed = self.worker.sustain(job, timed.timing.time_us, self.sensing)
        if sensed.status != "ok":
            return sensed
        if self.schedule.standings.by_energy and not (
            sensed.sustained and sensed.sustained.energy_mj
        ):
            raise DeviceError(self.slot.silence(self.sensing))
        return replace(timed, sustained=sensed.sustained)


def _measurements(outcome: Outcome) -> dict[str, Any]:
    values: dict[str, Any] = {
        "status": outcome.status,
        "reason": " ".join(outcome.reason.split())[:_MAX_REASON_LENGTH],
        "error": outcome.error,
        "bound": outcome.bound,
        "timeout_s": outcome.timeout_s,
    }
    if timing := outcome.timing:
        values |= {"time_us": timing.time_us, "spread": timing.spread, "samples": timing.samples}
        if timing.pruned:
            values |= {"status": "pruned", "reason": "too far behind the leader to time further"}
    if sustained := outcome.sustained:
        values |= {
            **reading_cells(sustained.reading),
            **{name: getattr(sustained, name) for name in ("energy_mj", *ENERGY_DETAILS, "series")},
            "sensor": sustained.source,
            "sensor_window_s": round(sustained.window_s, 3),
            "sensor_samples": sustained.samples,
        }
    return values
