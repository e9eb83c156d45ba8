"""Keeping a queue busy while calls are enqueued, so that they then run at the device's own pace.

A user event would not do: a driver may submit what waited for one only after it, at the host's
pace, and a short call's events then include the host's delays.
"""

import math
import time
from collections.abc import Callable

import numpy as np
import pyopencl as cl

from tuner.device.loader import launch

BLOCKING_SOURCE = """
kernel void block(global float *x, const int spins) {
  float y = *x;
  for (int i = 0; i < spins; i++) y = y * y - 1;
  *x = y;
}
"""
_TRIAL_SPINS = 2**16
LONGEST_US = 200_000

# A launch this long is nearly all kernel, and two such agree to within this share.
_LONG_NS, _AGREEMENT = 2e8, 0.03
_MOST_SPINS, _MOST_LAUNCHES = 2**30, 16


def tick_ns(spin: Callable[[int], tuple[float, float]]) -> float:
    """How long a tick of a device's events is. It should be 1, but on Apple silicon it is 41.7.

    `spin` runs a kernel of that many steps, and gives its ticks and the host's nanoseconds. A busy
    host can make any launch look long, but not two in a row by the same factor.
    """
    spins, last = _TRIAL_SPINS, math.nan
    for _ in range(_MOST_LAUNCHES):
        ticks, host_ns = spin(spins)
        if ticks <= 0 or host_ns < 2 * ticks:
            break
        is_long = host_ns > _LONG_NS
        if is_long and math.isclose(host_ns / ticks, last, rel_tol=_AGREEMENT):
            return min(host_ns / ticks, last)
        last = host_ns / ticks if is_long else math.nan
        if host_ns < 4 * _LONG_NS:
            spins = min(spins * (2 if is_long else 4), _MOST_SPINS)
    return 1.0


class BlockingKernel:
    def __init__(self, program: cl.Program, profiling_queue: cl.CommandQueue) -> None:
        self._kernel = cl.Kernel(program, "block")
        flags = cl.mem_flags.COPY_HOST_PTR
        self._value = cl.Buffer(profiling_queue.context, flags, hostbuf=np.zeros(1, np.float32))
        trials = [self._launch(profiling_queue, _TRIAL_SPINS) for _ in range(2)]
        profiling_queue.finish()
        self.tick_ns = tick_ns(lambda spins: self._timed(profiling_queue, spins))
        trial_ns = self.tick_ns * min(each.profile.end - each.profile.start for each in trials)
        self._spins_per_us = 1000 * _TRIAL_SPINS / max(trial_ns, _TRIAL_SPINS)

    def begin(self, queue: cl.CommandQueue, time_us: float) -> cl.Event:
        event = self._launch(queue, round(min(time_us, LONGEST_US) * self._spins_per_us))
        queue.flush()
        return event

    def _timed(self, queue: cl.CommandQueue, spins: int) -> tuple[float, float]:
        start = time.perf_counter_ns()
        event = self._launch(queue, spins)
        queue.finish()
        host_ns = time.perf_counter_ns() - start
        return event.profile.end - event.profile.start, host_ns

    def _launch(self, queue: cl.CommandQueue, spins: int) -> cl.Event:
        return launch(queue, self._kernel, 1, 1, self._value, np.int32(spins))
