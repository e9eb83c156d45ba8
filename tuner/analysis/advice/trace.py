"""Recording the calls that a process makes through pyopencl."""

import contextlib
import functools
import itertools
import math
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from types import FrameType
from typing import Any
from unittest import mock

import pyopencl as cl

import tuner
from tuner.analysis.advice.calls import KernelLaunch, Traced, Transfer, Wait, Write
from tuner.device.discovery import describe
from tuner.targets.drivers import driver_of

MAX_DISTINCT_CALLS = 100_000

# pyopencl's functions, each with OpenCL's name and the names of its arguments after the queue.
_RECTANGLE = "mem hostbuf buffer_origin host_origin region buffer_pitches host_pitches"
_IMAGE = "mem origin region hostbuf row_pitch slice_pitch"
_TRANSFERS = {
    "_enqueue_write_buffer": ("WriteBuffer", "mem hostbuf dst_offset wait_for is_blocking"),
    "_enqueue_write_buffer_rect": ("WriteBufferRect", f"{_RECTANGLE} wait_for is_blocking"),
    "_enqueue_write_image": ("WriteImage", f"{_IMAGE} wait_for is_blocking"),
    "_enqueue_read_buffer": ("ReadBuffer", "mem hostbuf src_offset wait_for is_blocking"),
    "_enqueue_read_buffer_rect": ("ReadBufferRect", f"{_RECTANGLE} wait_for is_blocking"),
    "_enqueue_read_image": ("ReadImage", f"{_IMAGE} wait_for is_blocking"),
    "_enqueue_copy_buffer": ("CopyBuffer", "src dst byte_count"),
    "_enqueue_copy_buffer_rect": ("CopyBufferRect", "src dst src_origin dst_origin region"),
    "_enqueue_copy_image": ("CopyImage", "src dest"),
    "_enqueue_fill_buffer": ("FillBuffer", "mem pattern offset size"),
    "enqueue_map_buffer": (
        "MapBuffer",
        "buf flags offset shape dtype order strides wait_for is_blocking",
    ),
}
_LAUNCH = "kernel global_work_size local_work_size global_work_offset wait_for g_times_l"

_LIBRARIES = tuple(f"{Path(str(package.__file__)).parent}/" for package in (cl, tuner))


class Trace:
    """Each distinct call with its count, in the order of their first."""

    def __init__(self) -> None:
        self.calls: Counter[Traced] = Counter()
        self.dropped = 0  # past the limit
        self._lock = threading.Lock()
        self._describe = functools.cache(functools.partial(describe, 0))
        self._traits = functools.lru_cache(256)(_traits)

    @contextlib.contextmanager
    def recording(self) -> Iterator[None]:
        """In every thread. A function that was imported by name beforehand is not seen."""
        module: Any = cl._cl
        watched: list[tuple[Any, str, Callable[..., Traced]]] = [
            (module, "enqueue_nd_range_kernel", self._launch),
            (module, "wait_for_events", _wait("clWaitForEvents")),
            (cl.Event, "wait", _wait("clWaitForEvents")),
            (cl.CommandQueue, "finish", _wait("clFinish")),
            *((module, name, functools.partial(_transfer, *at)) for name, at in _TRANSFERS.items()),
        ]
        with contextlib.ExitStack() as patches:
            for owner, name, read in watched:
                watcher = self._watcher(getattr(owner, name), read)
                for each in (owner, *[cl] * (owner is module and hasattr(cl, name))):
                    patches.enter_context(mock.patch.object(each, name, watcher))
            yield

    def _watcher(self, function: Callable[..., Any], read: Callable[..., Traced]) -> Any:
        def watcher(*args: Any, **kwargs: Any) -> Any:
            result = function(*args, **kwargs)  # a call that fails is not recorded
            call = read(_site(sys._getframe(1)), *args, **kwargs)
            with self._lock:
                if call in self.calls or len(self.calls) < MAX_DISTINCT_CALLS:
                    self.calls[call] += 1
                else:
                    self.dropped += 1
            return result

        return watcher

    def _launch(self, site: str, queue: cl.CommandQueue, *args: Any, **kwargs: Any) -> Traced:
        given = dict(zip(_LAUNCH.split(), args, strict=False)) | kwargs
        whole, group = (
            () if (size := given[key]) is None else tuple(map(int, size))
            for key in ("global_work_size", "local_work_size")
        )
        if given.get("g_times_l") and group:
            whole = tuple(map(math.prod, itertools.zip_longest(whole, group, fillvalue=1)))
        name, *traits = self._traits(given["kernel"], queue.device)
        device = self._describe(queue.device)
        return KernelLaunch("clEnqueueNDRangeKernel", site, device, name, whole, group, *traits)


def _wait(function: str) -> Callable[..., Traced]:
    return lambda site, *args, **kwargs: Wait(function, site)


def _transfer(
    function: str, names: str, site: str, queue: cl.CommandQueue, *args: Any, **kwargs: Any
) -> Traced:
    given = dict(zip(names.split(), args, strict=False)) | kwargs
    size_bytes: int | None = given.get("byte_count", given.get("size"))
    if function.endswith("Rect"):
        size_bytes = int(math.prod(given["region"]))
    elif "hostbuf" in given:
        host = given["hostbuf"]
        size_bytes = host.nbytes if hasattr(host, "nbytes") else memoryview(host).nbytes
    is_blocking = bool(given.get("is_blocking", "is_blocking" in names))
    unordered = queue.properties & cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE
    kind = Write if function.startswith("Write") else Transfer
    known = None if size_bytes is None or size_bytes < 0 else int(size_bytes)
    return kind(f"clEnqueue{function}", site, known, is_blocking, not unordered)


def _traits(kernel: cl.Kernel, device: cl.Device) -> tuple[str, int, int]:
    """Its name, its preferred multiple, and a work-item's bytes that are not in registers."""
    about, name = cl.kernel_work_group_info, kernel.function_name
    multiple = kernel.get_work_group_info(about.PREFERRED_WORK_GROUP_SIZE_MULTIPLE, device)
    private_bytes = kernel.get_work_group_info(about.PRIVATE_MEM_SIZE, device)
    log = kernel.program.get_build_info(device, cl.program_build_info.LOG)
    return (
        name,
        multiple,
        max(private_bytes, driver_of(describe(0, device)).spilled_bytes(str(log), name)),
    )


def _site(frame: FrameType | None) -> str:
    """The innermost line outside pyopencl, the code that it generates, and this package."""
    while frame:
        file = frame.f_code.co_filename
        if not file.startswith(("<", *_LIBRARIES)):
            return f"{file}:{frame.f_lineno}"
        frame = frame.f_back
    return ""
