"""A `TorchBackend` for CPU tensors, whose launcher runs the same calls through OpenCL."""

import ctypes
import threading
import time
from contextlib import nullcontext

import numpy as np
import pyopencl as cl
import torch

from tuner.device.binding import BoundLaunch, new_kernel
from tuner.device.discovery import choose
from tuner.device.runtime import Runtime


class OpenClLauncher:
    preparing = nullcontext

    def __init__(self, info):
        self._runtime, self._lock, self._counters = Runtime(info), threading.Lock(), []

    def load(self, binary, options):
        runtime = self._runtime
        return cl.Program(runtime.context, [runtime.device], [binary]).build(list(options))

    def bind(self, module, launches, places):
        runtime = self._runtime
        bound = [BoundLaunch(runtime, new_kernel(module, x.kernel), x, places) for x in launches]

        def enqueue(stream, addresses):
            buffers = list(map(self._at, addresses))
            with self._lock:
                for each in bound:
                    each.bind(runtime.queue, buffers)
                    cl.enqueue_nd_range_kernel(runtime.queue, each.kernel, *each.sizes).wait()

        return enqueue

    def counters(self, stream, count):
        self._counters.append(np.zeros(count, np.uint32))
        return self._counters[-1].ctypes.data

    def _at(self, address):
        """A CPU's kernel is given the host's own address, so the buffer's size does not matter."""
        if not address:
            return None
        memory = (ctypes.c_char * 1).from_address(address)
        return cl.Buffer(self._runtime.context, cl.mem_flags.USE_HOST_PTR, hostbuf=memory)


class CpuBackend:
    device_type, dispatch_key, description = "cpu", "CPU", "a CPU"
    measuring = nullcontext

    def __init__(self):
        self._is_capturing, self._changed = False, lambda: None

    def current_device(self):
        return torch.device("cpu")

    def open(self, device, among):
        return (info := choose(among, "cpu")), OpenClLauncher(info)

    def stream(self, index):
        return 0

    def settings(self):
        return None

    def is_capturing(self):
        return self._is_capturing

    def watch_captures(self, changed):
        self._changed = changed

    def capture(self, calls):
        """They run at once. Returns their result."""
        self._is_capturing = True
        self._changed()
        try:
            return calls()
        finally:
            self._is_capturing = False
            self._changed()

    def timer(self, calls):
        def time_us():
            start = time.perf_counter()
            calls()
            return 1e6 * (time.perf_counter() - start)

        return time_us
