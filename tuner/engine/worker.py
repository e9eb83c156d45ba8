"""The parent's side of a device worker: trials in, outcomes out, whatever the kernel does."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from tuner.device import linker
from tuner.device.info import DeviceInfo
from tuner.device.rig import memory_shortfall
from tuner.device.runtime import Binary, BuildError
from tuner.device.sustained import Sustained
from tuner.device.timing import TimerError, Timing, TimingMethod
from tuner.engine.bench import Bench
from tuner.engine.child import Child, ChildCrashed, ChildTimedOut, DriverError
from tuner.errors import DeviceError
from tuner.families.base import Solution
from tuner.gemm.bounds import DataKind
from tuner.gemm.datatypes import SINGLE
from tuner.gemm.problem import Problem, ProblemType
from tuner.gemm.reference import Verdict
from tuner.reporting.phases import Phases
from tuner.reporting.trial import Status

DEFAULT_TIMEOUT_S = 60.0

_KINDS: tuple[DataKind, ...] = ("exact", "random")
_PROBE = Problem.of(ProblemType(SINGLE), 8, 8, 8)
_PROBE_TIMEOUT_S = 120
_SUSTAIN_ALLOWANCE_S = 5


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


class _Failed(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Worker:
    def __init__(self, device: DeviceInfo, timeout_s: float, seed: int, phases: Phases) -> None:
        self._device = device
        self.timeout_s = timeout_s
        self.seed = seed
        self._phases = phases
        self._child = Child(Bench, device)
        self._staged: tuple[Problem, DataKind] | None = None
        self._bound = 0.0
        self._sound_at_awkward_sizes: set[str] = set()

    def close(self) -> None:
        self._child.stop()

    def measure(
        self, solution: Solution, binary: Binary, problem: Problem, method: TimingMethod
    ) -> Outcome:
        """Check a solution on the timing data, and time it only if it is right."""

        def steps() -> Outcome:
            self._load(binary)
            passed, call_us = self._check(solution, problem, "random", on_host=False)
            allowance_s = 3 * method.least_calls * max(call_us, 100) / 1e6
            with self._step("time", "timing"):
                timing, verdict = self._child.call(self.timeout_s + allowance_s, Bench.time, method)
            self._require(verdict, "after repeated calls")
            return replace(passed, timing=timing)

        return self._attempt(steps)

    def confirm(self, solution: Solution, binary: Binary, problem: Problem, sense: bool) -> Outcome:
        """Check a would-be winner at awkward sizes, then on the host at its own size."""

        def steps() -> Outcome:
            self._load(binary)
            if solution.name not in self._sound_at_awkward_sizes:
                for awkward in solution.awkward_problems():
                    if not self._refusal(solution, awkward):
                        for kind in _KINDS:
                            self._check(solution, awkward, kind, on_host=True)
                self._sound_at_awkward_sizes.add(solution.name)
            self._check(solution, problem.with_whole_scalars(), "exact", on_host=True)
            passed, call_us = self._check(solution, problem, "random", on_host=True)
            if not sense:
                return passed
            with self._step("time", "the sustained run"):
                sustained, verdict = self._child.call(
                    self.timeout_s + _SUSTAIN_ALLOWANCE_S, Bench.sustain, max(call_us, 1)
                )
            self._require(verdict, "after a sustained run")
            return replace(passed, sustained=sustained)

        return self._attempt(steps)

    def _attempt(self, steps: Callable[[], Outcome]) -> Outcome:
        try:
            return steps()
        except _Failed as failure:
            if not self._child.is_running:
                self._start()  # if the device is lost, no solution takes the blame
            return failure.outcome

    def _start(self) -> None:
        """Start a process, and see that the device still runs the checker's own kernels."""
        self._staged = None
        try:
            self._child.call(_PROBE_TIMEOUT_S, Bench.stage, _PROBE, "exact", 0)
        except (ChildCrashed, ChildTimedOut, DriverError, BuildError) as error:
            hint = (
                f" {linker.ADVICE}" if self._device.is_pocl and not linker.has_toolchain() else ""
            )
            raise DeviceError(
                f"{self._device.name} cannot run a known-good kernel: {error}\nCheck the driver, "
                f"then run the same command to go on.{hint}"
            ) from None

    def _load(self, binary: Binary) -> None:
        if not self._child.is_running:
            self._start()
        with self._step("build", "loading", count=0):
            self._child.call(self.timeout_s, Bench.load, binary)

    def _stage(self, problem: Problem, kind: DataKind) -> None:
        if self._staged != (problem, kind):
            try:
                with self._phases.step("reference"):
                    self._bound = self._child.call(None, Bench.stage, problem, kind, self.seed)
            except (MemoryError, DriverError, ChildCrashed) as error:
                self._child.stop()
                self._start()
                raise DoesNotFit(f"its data could not be allocated: {error}") from None
            self._staged = problem, kind

    def _refusal(self, solution: Solution, problem: Problem) -> str | None:
        return solution.refusal(problem) or memory_shortfall(
            problem, self._device, solution.call(problem).workspace_bytes
        )

    def _check(
        self, solution: Solution, problem: Problem, kind: DataKind, on_host: bool
    ) -> tuple[Outcome, float]:
        if reason := self._refusal(solution, problem):
            raise _Failed(Outcome("launch_failed", f"refused before launch: {reason}"))
        self._stage(problem, kind)
        with self._step("check", f"the check at {problem}"):
            verdict, call_us = self._child.call(
                self.timeout_s, Bench.check, solution.call(problem), on_host
            )
        self._require(verdict, f"at {problem} on {kind} data")
        return Outcome("ok", error=verdict.error, bound=self._bound), call_us

    def _require(self, verdict: Verdict, when: str) -> None:
        if verdict.fault:
            if self._device.kind == "cpu":
                self._child.stop()  # its stray writes may have reached the process's own memory
            raise _Failed(Outcome("wrong", f"{when}: {verdict.fault}", verdict.error, self._bound))

    @contextmanager
    def _step(self, phase: str, what: str, count: int = 1) -> Iterator[None]:
        try:
            with self._phases.step(phase, count):
                yield
        except ChildTimedOut as error:
            raise _Failed(Outcome("timeout", f"{what} {error}")) from None
        except ChildCrashed as error:
            raise _Failed(Outcome("crashed", f"during {what}, the worker {error}")) from None
        except BuildError as error:
            raise _Failed(Outcome("build_failed", f"during {what}: {error}")) from None
        except (DriverError, TimerError) as error:
            self._child.stop()  # a failed launch can leave the context unusable
            raise _Failed(Outcome("launch_failed", f"during {what}: {error}")) from None
