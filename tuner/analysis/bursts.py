"""Timing OpenCL calls back to back, at the device's pace and not the host's.

Enqueuing them behind a hold does for OpenCL what replaying a graph does for CUDA.
"""

import time
from collections.abc import Callable
from functools import partial

import pyopencl as cl

from tuner.analysis.track import Contender, Track, Unable
from tuner.device.hold import LONGEST_US
from tuner.device.program import Call
from tuner.device.runtime import Runtime

_ENQUEUING_US = 25  # for a call, at a first guess


class Stopwatch:
    def __init__(self, runtime: Runtime) -> None:
        self.queue = cl.CommandQueue(runtime.context)  # profiling would widen the gaps
        self._hold = runtime.hold

    def contender(
        self, track: Track, setting: str, enqueue: Callable[[int], None], in_place: bool = False
    ) -> Contender:
        """`enqueue` puts a call on this queue, given the number of a set of buffers."""
        track.rig.poison()
        if in_place and track.problem.beta:
            track.put_c_in_d()
        track.runtime.queue.finish()
        enqueue(0)
        self.queue.finish()
        if fault := track.rig.inspect().fault:
            raise Unable(f"wrong: {fault}")
        call_s = self._burst(track, enqueue, 1)
        return Contender(setting, partial(self._burst, track, enqueue, track.burst_length(call_s)))

    def winner(self, track: Track, program: cl.Program, call: Call) -> Contender:
        bound = track.rig.bind(program, call)
        bindings = [bound.binding(buffers) for buffers in track.rotation.sets]

        def enqueue(number: int) -> None:
            bound.use(bindings[number])
            bound.enqueue_quietly(self.queue)

        return self.contender(track, "", enqueue)

    def _burst(self, track: Track, enqueue: Callable[[int], None], calls: int) -> float:
        hold_us = _ENQUEUING_US * (calls + 8)
        while hold_us <= LONGEST_US:
            if track.is_cold:
                track.rotation.flush()
                track.runtime.queue.finish()
            held = began = self._hold.begin(self.queue, hold_us)
            if not track.is_cold:
                enqueue(0)
                began = cl.enqueue_marker(self.queue)
            self.queue.flush()
            for number in range(calls):
                enqueue(number % len(track.rotation.sets))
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
            hold_us *= 3
        raise Unable("its calls wait for the device, so they cannot be timed back to back")


def _is_pending(event: cl.Event) -> bool:
    return bool(event.command_execution_status > cl.command_execution_status.COMPLETE)
