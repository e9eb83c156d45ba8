"""Timing OpenCL calls back to back, at the device's pace and not the host's.

Enqueuing them behind a blocking kernel does for them what replaying a graph does for cuBLAS.
They ask for no events. An event at each launch, as pyopencl takes, adds about 2 us on an H200.
"""

import time
from collections.abc import Callable

import pyopencl as cl

from tuner.analysis.fixture import Fixture, Variant
from tuner.device.blocking_kernel import LONGEST_US
from tuner.device.program import Call
from tuner.device.runtime import Runtime
from tuner.engine.benchmarker import Unable

_ENQUEUING_US = 25  # for a call, at a first guess
_WAITS = "its calls wait for the device, so they cannot be timed back to back"


class BurstTimer:
    def __init__(self, runtime: Runtime) -> None:
        self.queue = cl.CommandQueue(runtime.context)  # profiling would widen the gaps
        self._blocking = runtime.blocking_kernel

    def variant(
        self,
        fixture: Fixture,
        setting: str,
        enqueue: Callable[[int], None],
        reads_d: bool = False,
        may_wait: bool = False,
    ) -> Variant:
        """`enqueue` puts a call on this queue, given the number of a set of buffers.

        If not even one call can be held back, `may_wait` has it timed with the host's share.
        """
        fixture.buffers.poison()
        if reads_d:
            fixture.put_c_in_d()
        fixture.runtime.queue.finish()
        enqueue(0)
        self.queue.finish()
        if fault := fixture.buffers.inspect().fault:
            raise Unable(f"wrong: {fault}")
        calls, is_held = 1, True

        def burst() -> float:
            nonlocal calls, is_held
            while is_held:
                if call_s := self._held(fixture, enqueue, calls):
                    return call_s
                if calls > 1:  # a driver's queue takes only so many launches
                    calls //= 2
                elif may_wait:
                    is_held = False
                else:
                    raise Unable(_WAITS)
            return self._unheld(fixture, enqueue, calls)

        calls = fixture.burst_length(burst())
        return Variant(setting if is_held else f"{setting}, with the host's time", burst)

    def winner(self, fixture: Fixture, program: cl.Program, call: Call) -> Variant:
        bound = fixture.buffers.bind(program, call)
        for buffers in fixture.sets:  # a first binding can wait for the device
            bound.use(buffers)

        def enqueue(number: int) -> None:
            bound.use(fixture.sets[number])
            bound.enqueue_quietly(self.queue)

        return self.variant(fixture, "", enqueue)

    def _held(self, fixture: Fixture, enqueue: Callable[[int], None], calls: int) -> float | None:
        """None if they could not all be enqueued before the first began."""
        blocked_us = _ENQUEUING_US * (calls + 8)
        while blocked_us <= LONGEST_US:
            if fixture.is_cold:
                fixture.flush()
                fixture.runtime.queue.finish()
            held = began = self._blocking.begin(self.queue, blocked_us)
            if not fixture.is_cold:
                enqueue(0)
                began = cl.enqueue_marker(self.queue)
            self.queue.flush()
            for number in range(calls):
                enqueue(number % len(fixture.sets))
            ended = cl.enqueue_marker(self.queue)
            self.queue.flush()
            start = time.perf_counter()
            if _is_pending(held):
                # The last moment before the burst. A host that is late can only lengthen its time.
                while (now := time.perf_counter()) and _is_pending(began):
                    start = now
                ended.wait()
                return (time.perf_counter() - start) / calls
            ended.wait()
            blocked_us *= 3
        return None

    def _unheld(self, fixture: Fixture, enqueue: Callable[[int], None], calls: int) -> float:
        if fixture.is_cold:
            fixture.flush()
            fixture.runtime.queue.finish()
        else:
            enqueue(0)
            self.queue.finish()
        start = time.perf_counter()
        for number in range(calls):
            enqueue(number % len(fixture.sets))
        self.queue.finish()
        return (time.perf_counter() - start) / calls


def _is_pending(event: cl.Event) -> bool:
    return bool(event.command_execution_status > cl.command_execution_status.COMPLETE)
