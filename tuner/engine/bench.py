"""What the device worker does. It runs in a child process, where every kernel is launched."""

from functools import partial

import pyopencl as cl

from tuner.device.checker import Checker
from tuner.device.info import DeviceInfo
from tuner.device.program import Call
from tuner.device.rig import Rig
from tuner.device.runtime import Binary, BoundCall, Runtime
from tuner.device.sensors import find_sensor
from tuner.device.sustained import Sustained, sustain
from tuner.device.timing import Timing, TimingMethod, measure, run_calls
from tuner.gemm.bounds import DataKind
from tuner.gemm.datatypes import Precision
from tuner.gemm.problem import Problem
from tuner.gemm.reference import Verdict, make_dataset


class Bench:
    """Holds one problem's data and one loaded solution at a time."""

    def __init__(self, device: DeviceInfo) -> None:
        self._runtime = Runtime(device)
        self._sensor = find_sensor(device)
        self._checkers: dict[Precision, Checker] = {}
        self._rig: Rig | None = None
        self._program: cl.Program | None = None
        self._bound: BoundCall | None = None

    def stage(self, problem: Problem, kind: DataKind, seed: int) -> float:
        """Put a problem's data on the device, in place of the last. Returns its error bound."""
        self._rig = self._bound = None
        precision = problem.type.precision
        if precision not in self._checkers:
            self._checkers[precision] = Checker(self._runtime, precision)
        self._rig = Rig(self._checkers[precision], make_dataset(problem, kind, seed))
        return self._rig.data.bound

    def load(self, binary: Binary) -> None:
        self._program = self._runtime.load(binary)

    def check(self, call: Call, on_host: bool) -> tuple[Verdict, float]:
        """Run the loaded solution once. Returns the verdict, and the call's time in us."""
        assert self._rig and self._program
        self._bound = None  # frees the last workspace before the next is allocated
        self._bound = self._rig.bind(self._program, call)
        return self._rig.check(self._bound, on_host)

    def time(self, method: TimingMethod) -> tuple[Timing, Verdict]:
        """Time the call that was just checked, and judge what the timed calls left behind."""
        assert self._rig and self._bound
        self._rig.poison()
        return measure(partial(run_calls, self._bound), method), self._rig.inspect()

    def sustain(self, call_us: float) -> tuple[Sustained | None, Verdict]:
        """Read the sensors, if any, under the call that was just checked."""
        assert self._rig and self._bound
        run = partial(run_calls, self._bound)
        sustained = sustain(run, call_us, self._sensor) if self._sensor else None
        return sustained, self._rig.inspect()
