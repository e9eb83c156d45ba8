"""Launching kernels, and OpenCL's C functions where pyopencl lacks one or adds to its cost."""

import ctypes
from collections.abc import Sequence
from functools import cache
from typing import Any

import pyopencl as cl

from tuner.targets.driver import DriverError


@cache
def loader() -> ctypes.CDLL:
    """Through the loader that pyopencl links. Only POSIX systems look a name up that way."""
    return ctypes.CDLL(cl._cl.__file__)


def launch(
    queue: cl.CommandQueue, kernel: cl.Kernel, groups: int, size: int, *given: Any
) -> cl.Event:
    """One of the tuner's own. Calling a kernel would have pyopencl generate code for it first."""
    for i, argument in enumerate(given):
        kernel.set_arg(i, argument)
    return cl.enqueue_nd_range_kernel(queue, kernel, (groups * size,), (size,))


def launch_quietly(
    queue: cl.CommandQueue, kernel: cl.Kernel, global_size: Sequence[int], local_size: Sequence[int]
) -> None:
    """With no event. pyopencl always asks for one, which can cost a GPU 2 us a launch."""
    sizes = ctypes.c_size_t * len(global_size)
    handles = map(ctypes.c_void_p, (queue.int_ptr, kernel.int_ptr))
    geometry = (
        len(global_size),
        None,
        sizes(*global_size),
        sizes(*local_size) if local_size else None,
    )
    if status := loader().clEnqueueNDRangeKernel(*handles, *geometry, 0, None, None):
        raise DriverError(f"clEnqueueNDRangeKernel failed with status {status}")
