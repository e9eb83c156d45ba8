"""Buffers of a CPU device that end at an unreadable page.

A read past the end shows in no result if its value is dropped, yet it can crash a user's program.
"""

import ctypes
import mmap

import numpy as np
import pyopencl as cl

from tuner.device.runtime import Runtime
from tuner.gemm.problem import round_up

_PROT_NONE = 0


def before_guard_page(runtime: Runtime, source: cl.Buffer, size: int, alignment: int) -> cl.Buffer:
    """A copy of a buffer's first bytes. Less than `alignment` lies between them and the page."""
    size = round_up(max(size, 1), alignment)
    end = round_up(size, mmap.PAGESIZE)
    pages = np.frombuffer(mmap.mmap(-1, end + mmap.PAGESIZE), np.uint8)
    guard = ctypes.c_void_p(pages.ctypes.data + end)
    ctypes.CDLL(None).mprotect(guard, ctypes.c_size_t(mmap.PAGESIZE), _PROT_NONE)
    inside = pages[end - size : end]
    inside[:] = 0xFF
    cl.enqueue_copy(runtime.queue, inside[: source.size], source)
    return cl.Buffer(runtime.context, cl.mem_flags.USE_HOST_PTR, hostbuf=inside)
