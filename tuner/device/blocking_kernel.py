"""Keeping a queue busy while calls are enqueued, so that they then run at the device's own pace.

A user event would not do: a driver may submit what waited for one only after it, at the host's
pace, and a short call's events then include the host's delays.
"""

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


class BlockingKernel:
    def __init__(self, program: cl.Program, profiling_queue: cl.CommandQueue) -> None:
        self._kernel = cl.Kernel(program, "block")
        flags = cl.mem_flags.COPY_HOST_PTR
        self._value = cl.Buffer(profiling_queue.context, flags, hostbuf=np.zeros(1, np.float32))
        trials = [self._launch(profiling_queue, _TRIAL_SPINS) for _ in range(2)]
        profiling_queue.finish()
        trial_ns = min(each.profile.end - each.profile.start for each in trials)
        self._spins_per_us = 1000 * _TRIAL_SPINS / max(trial_ns, _TRIAL_SPINS)

    def begin(self, queue: cl.CommandQueue, time_us: float) -> cl.Event:
        event = self._launch(queue, round(min(time_us, LONGEST_US) * self._spins_per_us))
        queue.flush()
        return event

    def _launch(self, queue: cl.CommandQueue, spins: int) -> cl.Event:
        return launch(queue, self._kernel, 1, 1, self._value, np.int32(spins))
