"""What the device worker does. It runs in a child process, where every kernel is launched."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any, TypeVar

import pyopencl as cl

from tuner.device.binding import BoundCall
from tuner.device.checker import Poison
from tuner.device.filling import filled_inputs
from tuner.device.problem_buffers import BufferFactory, ProblemBuffers
from tuner.device.program import Call
from tuner.device.repetition import repeat
from tuner.device.rotation import Rotation
from tuner.device.runtime import Binary, Runtime
from tuner.device.sustained import Sample, Sensing, Sustained, idle, sustain
from tuner.device.timing import Cache, Timing, TimingMethod, keep_busy, measure, run_calls
from tuner.gemm.bounds import DataKind
from tuner.gemm.datatypes import SINGLE
from tuner.gemm.fills import Fills
from tuner.gemm.problem import Problem
from tuner.gemm.tolerance import Verdict
from tuner.targets.device import DeviceInfo
from tuner.targets.drivers import find_sensor

Tool = TypeVar("Tool")

# Enough for a final round.
_PROGRAMS_KEPT = 8

# Timed calls follow each other on one D. A kernel that takes what it finds there for its result
# leaves some of this behind.
_HALF_WRONG = Poison(0.5)


class Unable(Exception):
    """A measurement cannot be made, or its result is wrong. The message says which."""


class Benchmarker:
    """Holds one problem's data and one bound call at a time."""

    def __init__(self, device: DeviceInfo) -> None:
        self.runtime = Runtime(device)
        self.factory = BufferFactory(self.runtime)
        self._load = lru_cache(_PROGRAMS_KEPT)(self.runtime.load)
        self._buffers: ProblemBuffers | None = None
        self._rotation: Rotation | None = None
        self._filled: dict[str, cl.Buffer] = {}
        self._program: cl.Program | None = None
        self._truncates = False
        self._bound: BoundCall | None = None
        self._tools: dict[object, Any] = {}
        self._sensor = cache(partial(find_sensor, device))
        self._idle_w: float | None = None

    def tool(self, make: Callable[..., Tool], *arguments: object) -> Tool:
        """`make(self, ...)`, once in this process. It is for the functions of `Worker.run`."""
        if make not in self._tools:
            self._tools[make] = make(self, *arguments)
        made: Tool = self._tools[make]
        return made

    def is_sound(self) -> bool:
        return self.factory.checker(SINGLE).is_sound()

    def stage(
        self, problem: Problem, kind: DataKind, seed: int, cache: Cache, fills: Fills
    ) -> None:
        """Put a problem's data on the device, in place of the last."""
        self._buffers = self._rotation = self._bound = None
        self._filled = {}
        self._buffers = self.factory.make(problem, kind, seed)
        if cache == "cold":
            self._rotation = Rotation(self._buffers, self.runtime.info)
        self._filled = filled_inputs(self._buffers, fills, self._rotation)

    def load(self, binary: Binary, truncates: bool = True) -> None:
        """Its results are held to the bound for sums that are truncated, or to the usual one."""
        self._program, self._truncates = self._load(binary), truncates

    def bind(self, call: Call) -> None:
        assert self._buffers and self._program
        self._bound = None  # frees the last workspace before the next is allocated
        self._buffers.data = replace(self._buffers.data, truncates=self._truncates)
        self._bound = self._buffers.bind(self._program, call)

    def check(self, call: Call, on_host: bool) -> tuple[Verdict, float]:
        """Run the loaded solution once. Returns the verdict, and the call's time in us."""
        self.bind(call)
        assert self._buffers and self._bound
        return self._buffers.check(self._bound, on_host)

    def repeat(self, calls: int, same_bits: bool) -> Verdict:
        assert self._buffers and self._bound
        return repeat(self._buffers, self._bound, calls, same_bits)

    def check_in_place(self) -> Verdict:
        assert self._buffers and self._bound
        return self._buffers.check_in_place(self._bound)

    def check_before_guard_pages(self, alignment: int) -> Verdict:
        assert self._buffers and self._bound
        return self._buffers.check_before_guard_pages(self._bound, alignment)

    def time(self, method: TimingMethod, cutoff_us: float) -> tuple[Timing, Verdict]:
        """Time the bound call, and judge what the timed calls left behind."""
        assert self._buffers
        self._buffers.poison(_HALF_WRONG)
        run = partial(run_calls, self._rotating(flushes=True))
        return measure(run, method, cutoff_us), self._aftermath()

    def sustain(self, call_us: float, sensing: Sensing) -> tuple[Sustained, Verdict]:
        """Read the sensors under the bound call. Flushes would add their own energy to it."""
        assert self._buffers
        sensor = self._sensor(sensing.meter)
        assert sensor
        before: tuple[Sample, ...] = ()
        if sensing.is_of_all and sensor.has_power and not self._idle_w:
            self._idle_w, before = idle(sensor, sensing)
        self._buffers.poison(_HALF_WRONG)
        run = partial(keep_busy, self._rotating(flushes=False))
        found = sustain(run, call_us, sensor, sensing)
        found = replace(found, idle_power_w=self._idle_w, series=before + found.series)
        return found, self._aftermath()

    def _aftermath(self) -> Verdict:
        """What filled inputs give cannot be judged, so one more call runs on the random ones."""
        assert self._buffers and self._bound
        self._bound.rotate([{}])
        return self._buffers.check(self._bound)[0] if self._filled else self._buffers.inspect()

    def _rotating(self, flushes: bool) -> BoundCall:
        assert self._bound
        if rotation := self._rotation:
            self._bound.rotate(
                rotation.sets, rotation.flush if flushes and rotation.needs_flush else None
            )
        else:
            self._bound.rotate([self._filled])
        return self._bound
