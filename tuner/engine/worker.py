"""The parent's side of a device worker: trials in, outcomes out, whatever the kernel does."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any, Concatenate, ParamSpec, TypeVar

from tuner.device.binding import ArgumentError
from tuner.device.cache_folders import require_room
from tuner.device.problem_buffers import memory_shortfall
from tuner.device.repetition import MOST_CALLS
from tuner.device.runtime import Binary, BuildError
from tuner.device.sustained import Sensing, Sustained
from tuner.device.timing import Cache, TimerError, Timing, TimingMethod
from tuner.engine.benchmarker import Benchmarker, Unable
from tuner.engine.child import Child, ChildCrashed, ChildTimedOut
from tuner.engine.confirmation import Check, Confirmation
from tuner.errors import DeviceError
from tuner.families.base import Solution, Support
from tuner.gemm.fills import Fills
from tuner.gemm.problem import PIECE_BYTES, Problem
from tuner.gemm.properties import properties
from tuner.gemm.tolerance import Verdict
from tuner.reporting.phases import Phases
from tuner.reporting.trial import Status
from tuner.targets.device import DeviceInfo
from tuner.targets.driver import DriverError
from tuner.targets.drivers import driver_of
from tuner.targets.meter import STARTING_S

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")

DEFAULT_TIMEOUT_S = 60.0

_BUFFER_ALIGNMENT = 128  # in bytes, as OpenCL promises
_PROBE_TIMEOUT_S = 120
_SUSTAIN_ALLOWANCE_S = 5

# A winner's repeated calls fill this time, within these counts.
_REPEATING_US = 250_000
_MIN_REPEATS, _MAX_REPEATS = 6, 51

_LOST = (ChildCrashed, ChildTimedOut, DriverError, BuildError, ArgumentError, TimerError)


class DoesNotFit(Exception):
    """A problem's data cannot be allocated. No solution is to blame."""


@dataclass(frozen=True)
class Outcome:
    status: Status
    reason: str = ""
    error: float | None = None
    bound: float | None = None
    timing: Timing | None = None
    sustained: Sustained | None = None
    timeout_s: float | None = None
    unchecked: tuple[str, ...] = ()  # the properties that a confirmation could not try
    fatal: DeviceError | None = None  # no more can run on the device


class DeviceLost(DeviceError):
    """`outcome` is that of the solution that ran last, if the device was sound before it."""

    outcome: Outcome | None = None


@dataclass(frozen=True)
class Job:
    solution: Solution
    binary: Binary
    problem: Problem
    timeout_s: float  # for each call


class _Failed(Exception):
    def __init__(self, outcome: Outcome, maybe_inherited: bool = False) -> None:
        self.outcome = outcome
        self.maybe_inherited = maybe_inherited  # an earlier kernel may have done the damage


def can_run(solution: Solution, problem: Problem, device: DeviceInfo) -> Support:
    """Whether a solution can implement a problem, within the device's memory."""
    return solution.can_implement(problem) and Support(
        memory_shortfall(problem, device, solution.call(problem).workspace_bytes) or ""
    )


def _recovering(
    steps: Callable[Concatenate["Worker", Job, Arguments], Outcome],
) -> Callable[Concatenate["Worker", Job, Arguments], Outcome]:
    """A step that fails gives the outcome, once the worker has been made sound again."""

    def attempt(self: "Worker", job: Job, /, *args: Any, **kwargs: Any) -> Outcome:
        self._require_a_process()
        was_used = self._has_run_a_kernel
        try:
            return steps(self, job, *args, **kwargs)
        except _Failed as failure:
            outcome, retry = failure.outcome, failure.maybe_inherited and was_used
        require_room()
        try:
            self._recover(job)
        except DeviceLost as lost:
            reason = f"the device was lost after this: {outcome.reason}"
            lost.outcome = replace(outcome, reason=reason)
            raise
        return attempt(self, job, *args, **kwargs) if retry else outcome

    return attempt


class Worker:
    """Its methods take only jobs that can run."""

    def __init__(
        self,
        device: DeviceInfo,
        environment: Mapping[str, str],
        seed: int,
        cache: Cache,
        phases: Phases,
        fills: Fills | None = None,
    ) -> None:
        self._device, self._cache, self._phases = device, cache, phases
        self._seed, self._fills = seed, fills or {}
        self._child = Child(Benchmarker, device, environment=environment)
        self._staged: tuple[Check, Cache] | None = None
        self._loaded: Binary | None = None
        self._has_run_a_kernel = False
        self._passed: set[tuple[str, Check]] = set()  # with the solution's name

    def close(self) -> None:
        self._child.stop()

    def run(
        self, timeout_s: float | None, function: Callable[..., Result], *given: object
    ) -> Result:
        """`function(benchmarker, ...)` in the child, for any other measurement. Raises `Unable`."""
        try:
            return self._child.call(timeout_s, function, *given)
        except (*_LOST, Unable, MemoryError, RuntimeError) as error:  # the last is PyTorch's
            self._child.stop()
            cut_short = "" if isinstance(error, Unable) else "it did not finish: "
            raise Unable(" ".join(f"{cut_short}{error}".split())) from None

    def prepare(self, problem: Problem) -> None:
        """Get a problem's timing data ready."""
        self._stage(Check(problem, "random"), self._cache)

    @_recovering
    def measure(self, job: Job, method: TimingMethod, cutoff_us: float = math.inf) -> Outcome:
        """Check a solution on the timing data, and time it only if it is right."""
        passed, call_us = self._check(job, on_host=False)
        return replace(passed, timing=self._time(job, method, call_us, cutoff_us).timing)

    @_recovering
    def sample(self, job: Job, method: TimingMethod, call_us: float) -> Outcome:
        """Time again a solution that has been measured."""
        self._bind(job)
        return self._time(job, method, call_us, math.inf)

    @_recovering
    def sustain(self, job: Job, call_us: float, sensing: Sensing) -> Outcome:
        """Read the sensors under a solution that has been measured."""
        self._bind(job)
        # The device may be read while it is idle too, and a meter has to start each time.
        reading_s = sensing.window_s + (sensing.lag_s or 0) + STARTING_S * bool(sensing.meter)
        limit_s = job.timeout_s + _SUSTAIN_ALLOWANCE_S + 2 * reading_s + 3 * call_us / 1e6
        with self._step("time", "the sustained run"):
            given = max(call_us, 1), sensing
            sustained, verdict = self._child.call(limit_s, Benchmarker.sustain, *given)
        return replace(self._require(verdict, "after a sustained run"), sustained=sustained)

    @_recovering
    def confirm(self, job: Job) -> Outcome:
        """Check a would-be winner on the host: repeatedly, on other data, and on edge cases."""
        solution, problem = job.solution, job.problem
        passed, call_us = self._check(job, on_host=True)
        calls = min(max(round(_REPEATING_US / max(call_us, 1)), _MIN_REPEATS), _MAX_REPEATS)
        limit_s = job.timeout_s + 3 * MOST_CALLS * call_us / 1e6
        with self._step("check", "repeated calls"):
            same_bits = solution.family.deterministic
            verdict = self._child.call(limit_s, Benchmarker.repeat, calls, same_bits)
        self._require(verdict, f"at {problem}")
        plan = Confirmation(solution, problem, lambda each: can_run(solution, each, self._device))
        for check in plan.checks:
            if (solution.name, check) not in self._passed:
                with suppress(DoesNotFit):  # then what only this one has stays unchecked
                    self._check(job, True, check)
                    if check.kind in ("exact", "random"):
                        self._check_other_buffers(job, check.problem)
                    self._passed.add((solution.name, check))
        done = (each for each in plan.checks if (solution.name, each) in self._passed)
        return replace(passed, unchecked=plan.unchecked(done))

    def _check_other_buffers(self, job: Job, staged: Problem) -> None:
        """The call that was checked last, as the library may make it."""
        is_custom = job.solution.family.is_custom

        def check(how: str, method: Callable[..., Verdict], *given: object) -> None:
            with self._step("check", f"the check at {staged} {how}"):
                verdict = self._child.call(job.timeout_s, method, *given)
            self._require(verdict, f"at {staged} {how}")

        is_dense = not properties(staged) & {"ldd", "offset_d", "stride_d"}
        if staged.beta and is_dense and staged.layout("c") == staged.layout("d") and not is_custom:
            check("with one buffer as C and D", Benchmarker.check_in_place)
        if self._device.kind == "cpu":
            # A built-in kernel takes any offset. A user's may count on a buffer's alignment.
            alignment = _BUFFER_ALIGNMENT if is_custom else PIECE_BYTES
            how = "with nothing readable past the end of its inputs"
            check(how, Benchmarker.check_before_guard_pages, alignment)

    def _recover(self, job: Job) -> None:
        if self._child.is_running:
            with suppress(*_LOST):
                if self._child.call(job.timeout_s, Benchmarker.is_sound):
                    return
            self._child.stop()
        self._require_a_process()

    def _require_a_process(self) -> None:
        """A new one must first run a known-good kernel."""
        if self._child.is_running:
            return
        self._staged, self._loaded, self._has_run_a_kernel = None, None, False
        try:
            if self._child.call(_PROBE_TIMEOUT_S, Benchmarker.is_sound):
                return
            cause = "its result is wrong"
        except _LOST as error:
            cause = str(error)
        self._child.stop()
        raise DeviceLost(
            f"{self._device.name} cannot run a known-good kernel: {cause}\nCheck the driver, "
            f"then run the same command to go on. {driver_of(self._device).advice()}".strip()
        )

    def _stage(self, check: Check, cache: Cache) -> None:
        self._require_a_process()
        if self._staged == (check, cache):
            return
        fills = self._fills if (check.kind, cache) == ("random", self._cache) else {}
        data = check.problem, check.kind, self._seed + check.draw
        try:
            self._staged = None
            with self._phases.step("reference"):
                self._child.call(None, Benchmarker.stage, *data, cache, fills)
            self._staged = check, cache
        except (MemoryError, DriverError, ChildCrashed) as error:
            was_used = self._has_run_a_kernel
            self._child.stop()
            self._require_a_process()
            if not was_used:
                raise DoesNotFit(f"its data could not be allocated: {error}") from None
            self._stage(check, cache)

    def _ready(self, job: Job, check: Check, cache: Cache) -> None:
        self._stage(check, cache)
        if self._loaded is not job.binary:
            self._has_run_a_kernel = True
            with self._step("build", "loading", count=0, maybe_inherited=True):
                self._child.call(
                    job.timeout_s, Benchmarker.load, job.binary, job.solution.truncates
                )
            self._loaded = job.binary

    def _bind(self, job: Job) -> None:
        self._ready(job, Check(job.problem, "random"), self._cache)
        with self._step("time", "binding", count=0):
            self._child.call(job.timeout_s, Benchmarker.bind, job.solution.call(job.problem))

    def _check(self, job: Job, on_host: bool, other: Check | None = None) -> tuple[Outcome, float]:
        """On the timing data, unless another check is given."""
        check = other or Check(job.problem, "random")
        self._ready(job, check, "warm" if other else self._cache)
        with self._step("check", f"the check at {check.problem}"):
            call = job.solution.call(check.problem)
            verdict, call_us = self._child.call(job.timeout_s, Benchmarker.check, call, on_host)
        return self._require(verdict, f"at {check.problem} on {check.kind} data"), call_us

    def _time(self, job: Job, method: TimingMethod, call_us: float, cutoff_us: float) -> Outcome:
        limit_s = job.timeout_s + 3 * method.least_calls * max(call_us, 100) / 1e6
        with self._step("time", "timing"):
            timing, verdict = self._child.call(limit_s, Benchmarker.time, method, cutoff_us)
        inputs = map(job.problem.type.precision.of, "ab")
        least_us = min(self._device.least_us(job.problem.flops, of) for of in inputs)
        if timing.time_us < least_us and not verdict.fault:
            fault = f"{timing.time_us:g} us is too short for this device to have done the work"
            verdict = replace(verdict, fault=fault)
        return replace(self._require(verdict, "after repeated calls"), timing=timing)

    def _require(self, verdict: Verdict, when: str) -> Outcome:
        if verdict.fault:
            if self._device.kind == "cpu":
                self._child.stop()  # its stray writes may have reached the process's own memory
            raise _Failed(
                Outcome("wrong", f"{when}: {verdict.fault}", verdict.error, verdict.bound)
            )
        return Outcome("ok", error=verdict.error, bound=verdict.bound)

    @contextmanager
    def _step(
        self, phase: str, what: str, count: int = 1, maybe_inherited: bool = False
    ) -> Iterator[None]:
        try:
            with self._phases.step(phase, count):
                yield
        except ChildTimedOut as error:
            raise _Failed(Outcome("timeout", f"{what} {error}")) from None
        except ChildCrashed as error:
            raise _Failed(Outcome("crashed", f"during {what}, the worker {error}"), True) from None
        except ArgumentError as error:
            raise _Failed(Outcome("launch_failed", str(error))) from None
        except (BuildError, DriverError, TimerError) as error:
            self._child.stop()  # the context may be unusable now, or may have been already
            status: Status = "build_failed" if isinstance(error, BuildError) else "launch_failed"
            raise _Failed(Outcome(status, f"during {what}: {error}"), maybe_inherited) from None
