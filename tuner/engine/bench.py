"""What the device worker does. It runs in a child process, where every kernel is launched."""

from functools import lru_cache, partial

import pyopencl as cl

from tuner.device.info import DeviceInfo
from tuner.device.program import Call, Memory
from tuner.device.rig import Rig
from tuner.device.rotation import RotatingCall, Rotation
from tuner.device.runtime import Binary, BoundCall, Runtime
from tuner.device.sensors import find_sensor
from tuner.device.staging import Staging
from tuner.device.sustained import Sustained, sustain
from tuner.device.timing import (
    Cache,
    Repeatable,
    Timing,
    TimingMethod,
    keep_busy,
    measure,
    run_calls,
)
from tuner.engine.filling import FilledCall, filled_inputs
from tuner.gemm.bounds import DataKind
from tuner.gemm.datatypes import SINGLE
from tuner.gemm.fills import Fills
from tuner.gemm.problem import Problem
from tuner.gemm.standard import Verdict

# Enough for a final round.
_PROGRAMS_KEPT = 8


class Bench:
    """Holds one problem's data and one bound call at a time."""

    def __init__(self, device: DeviceInfo) -> None:
        self._runtime = Runtime(device)
        self._sensor = find_sensor(device)
        self._staging = Staging(self._runtime)
        self._load = lru_cache(_PROGRAMS_KEPT)(self._runtime.load)
        self._rig: Rig | None = None
        self._rotation: Rotation | None = None
        self._filled: dict[Memory, cl.Buffer] = {}
        self._program: cl.Program | None = None
        self._bound: BoundCall | None = None

    def is_sound(self) -> bool:
        return self._staging.checker(SINGLE).is_sound()

    def stage(
        self, problem: Problem, kind: DataKind, seed: int, cache: Cache, fills: Fills
    ) -> float:
        """Put a problem's data on the device, in place of the last. Returns its error bound."""
        self._rig = self._rotation = self._bound = None
        self._filled = {}
        self._rig = self._staging.rig(problem, kind, seed)
        if cache == "cold":
            self._rotation = Rotation(self._rig, self._runtime.info)
        self._filled = filled_inputs(self._rig, fills, self._rotation)
        return self._rig.data.bound

    def load(self, binary: Binary) -> None:
        self._program = self._load(binary)

    def bind(self, call: Call) -> None:
        assert self._rig and self._program
        self._bound = None  # frees the last workspace before the next is allocated
        self._bound = self._rig.bind(self._program, call)

    def check(self, call: Call, on_host: bool) -> tuple[Verdict, float]:
        """Run the loaded solution once. Returns the verdict, and the call's time in us."""
        self.bind(call)
        assert self._rig and self._bound
        return self._rig.check(self._bound, on_host)

    def repeat(self, calls: int, same_bits: bool) -> Verdict:
        assert self._rig and self._bound
        return self._rig.repeat(self._bound, calls, same_bits)

    def time(self, method: TimingMethod, cutoff_us: float) -> tuple[Timing, Verdict]:
        """Time the bound call, and judge what the timed calls left behind."""
        assert self._rig
        self._rig.poison()
        run = partial(run_calls, self._repeatable(flushes=True))
        return measure(run, method, cutoff_us), self._aftermath()

    def sustain(self, call_us: float) -> tuple[Sustained | None, Verdict]:
        """Read the sensors under the bound call. Flushes would add their own energy to it."""
        assert self._rig and self._sensor
        self._rig.poison()
        run = partial(keep_busy, self._repeatable(flushes=False))
        return sustain(run, call_us, self._sensor), self._aftermath()

    def _aftermath(self) -> Verdict:
        """What filled inputs give cannot be judged, so one more call runs on the random ones."""
        assert self._rig and self._bound
        return self._rig.check(self._bound)[0] if self._filled else self._rig.inspect()

    def _repeatable(self, flushes: bool) -> Repeatable:
        assert self._bound
        if self._filled and not self._rotation:
            return FilledCall(self._bound, self._filled)
        return RotatingCall(self._bound, self._rotation, flushes) if self._rotation else self._bound
