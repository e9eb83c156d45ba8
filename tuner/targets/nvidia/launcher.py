"""Launching through CUDA's driver the PTX that NVIDIA's OpenCL has built."""

import ctypes
import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from ctypes import addressof, byref, c_int, c_size_t, c_uint, c_uint64, c_void_p
from typing import Any

from tuner.targets.device import DeviceInfo
from tuner.targets.driver import DriverError
from tuner.targets.launcher import Enqueue
from tuner.targets.nvidia.cuda import Cuda
from tuner.targets.tensor_map import TensorMaps

# OpenCL's run-time fills these registers: offsets of the groups and of the items, then the grid.
_ENVIRONMENT = (*[b"0"] * 6, b"%nctaid.x", b"%nctaid.y", b"%nctaid.z")
_MOST_GROUPS = 2**31 - 1, 65535, 65535

_REGISTERS_OPTION = "-cl-nv-maxrregcount="
_JIT_MAX_REGISTERS, _RELAXED_CAPTURE = 0, 2

_LEAST_COUNTERS = 1024
_MAPS_KEPT = 1024  # for each argument: a model's layers share one call, but not their addresses


def for_cuda(ptx: bytes) -> bytes:
    def value(found: re.Match[bytes]) -> bytes:
        if (number := int(found[1])) >= len(_ENVIRONMENT):
            raise DriverError(f"the kernel reads %envreg{number}, which only OpenCL provides")
        return _ENVIRONMENT[number]

    if b".entry" not in ptx:
        raise DriverError("the driver's binary is not PTX text")
    return re.sub(rb"%envreg(\d+)", value, ptx)


class _Config(ctypes.Structure):
    """CUlaunchConfig."""

    _fields_ = (
        ("grid", c_uint * 3),
        ("block", c_uint * 3),
        ("shared_bytes", c_uint),
        ("stream", c_void_p),
        ("attributes", c_void_p),
        ("attribute_count", c_uint),
    )


def _config(launch: Any) -> _Config:
    if not launch.local_size:
        raise DriverError(f"{launch.kernel} leaves the size of its work-groups to OpenCL")
    block = [int(n) for n in (*launch.local_size, 1, 1)[:3]]
    grid = [int(n) // side for n, side in zip((*launch.global_size, 1, 1), block, strict=False)]
    if any(n > most for n, most in zip(grid, _MOST_GROUPS, strict=True)):
        raise DriverError(f"{launch.kernel} has {grid} work-groups, more than CUDA allows")
    return _Config(tuple(grid), tuple(block))


class _Maps:
    """An argument of tensor maps, which hold their buffers' addresses."""

    def __init__(self, cuda: Cuda, maps: TensorMaps, places: Mapping[str, int]) -> None:
        self._cuda, self._maps = cuda, maps
        self._places = [places[each.buffer] for each in maps.maps]
        self._encoded: dict[tuple[int, ...], Any] = {}

    def pointer(self, addresses: Sequence[int]) -> int:
        """It holds until the next is asked for."""
        own = tuple([addresses[i] for i in self._places])
        if (encoded := self._encoded.get(own)) is None:
            if len(self._encoded) >= _MAPS_KEPT:
                self._encoded.clear()
            raw = self._cuda.encode(self._maps, own)
            encoded = self._encoded[own] = ctypes.create_string_buffer(raw)
        return addressof(encoded)


class _Kernel:
    """One launch. The driver takes a pointer to each argument, and copies the values at once."""

    def __init__(
        self, cuda: Cuda, function: c_void_p, launch: Any, places: Mapping[str, int], slots: Any
    ) -> None:
        self.config, self.pointers = _config(launch), (c_void_p * len(launch.arguments))()
        self.arguments = byref(self.config), function, self.pointers, None
        self.maps: list[tuple[int, _Maps]] = []
        self._scalars = []
        for i, value in enumerate(launch.arguments):
            if isinstance(value, str):
                self.pointers[i] = addressof(slots) + places[value] * ctypes.sizeof(c_uint64)
            elif isinstance(value, TensorMaps):
                self.maps.append((i, _Maps(cuda, value, places)))
            else:
                self._scalars.append(scalar := ctypes.create_string_buffer(value.tobytes()))
                self.pointers[i] = addressof(scalar)


class CudaLauncher(Cuda):
    """A `Launcher` in the device's primary context, which is PyTorch's too."""

    def __init__(self, info: DeviceInfo) -> None:
        super().__init__(info)
        device, self._context = c_int(), c_void_p()
        self._call("cuDeviceGetByPCIBusId", byref(device), str(info.pci_address).encode())
        self._call("cuDevicePrimaryCtxRetain", byref(self._context), device)
        self._counters: dict[tuple[int, int], tuple[int, int]] = {}
        # Calls that share counters must not have their launches interleaved.
        self._lock = threading.Lock()

    @contextmanager
    def preparing(self) -> Iterator[None]:
        mode = c_int(_RELAXED_CAPTURE)
        self._call("cuCtxPushCurrent_v2", self._context)
        self._call("cuThreadExchangeStreamCaptureMode", byref(mode))
        try:
            yield
        finally:
            self._call("cuThreadExchangeStreamCaptureMode", byref(mode))
            self._call("cuCtxPopCurrent_v2", byref(c_void_p()))

    def load(self, binary: bytes, options: Sequence[str]) -> c_void_p:
        """A limit on registers is the assembler's option, so the PTX does not carry it."""
        limits = [int(x.partition("=")[2]) for x in options if x.startswith(_REGISTERS_OPTION)][-1:]
        module = c_void_p()
        jit = len(limits), (c_int * 1)(_JIT_MAX_REGISTERS), (c_void_p * 1)(*limits)
        with self.preparing():
            self._call("cuModuleLoadDataEx", byref(module), for_cuda(binary), *jit)
        return module

    def bind(self, module: c_void_p, launches: Sequence[Any], places: Mapping[str, int]) -> Enqueue:
        slots: Any = (c_uint64 * (max(places.values()) + 1))()
        kernels = []
        with self.preparing():
            for each in launches:
                function = c_void_p()
                self._call("cuModuleGetFunction", byref(function), module, each.kernel.encode())
                kernels.append(_Kernel(self, function, each, places, slots))
        current, own = c_void_p(), self._context.value
        get_context, to_current = self._cuda.cuCtxGetCurrent, byref(current)
        launch = self._cuda.cuLaunchKernelEx

        def launch_all(stream: int, addresses: Sequence[int]) -> None:
            slots[:] = addresses
            for kernel in kernels:
                kernel.config.stream = stream
                for i, maps in kernel.maps:
                    kernel.pointers[i] = maps.pointer(addresses)
                if status := launch(*kernel.arguments):
                    raise DriverError(f"cuLaunchKernelEx failed with CUDA error {status}")

        def enqueue(stream: int, addresses: Sequence[int]) -> None:
            with self._lock:
                get_context(to_current)
                if current.value == own:
                    launch_all(stream, addresses)
                else:  # a new thread, or one whose current device is another
                    with self.preparing():
                        launch_all(stream, addresses)

        return enqueue

    def counters(self, stream: int, count: int) -> int:
        """Each stream has its own, and has others in each graph, which may be replayed anywhere.

        They are never freed, since nothing tells when a graph is gone.
        """
        capture = self._capture(stream)
        address, room = self._counters.get((stream, capture), (0, 0))
        if room < count:
            memory, room = c_uint64(), max(2 * count, _LEAST_COUNTERS)
            with self.preparing():
                self._call("cuMemAlloc_v2", byref(memory), c_size_t(4 * room))
                self._call("cuMemsetD32Async", memory, 0, c_size_t(room), c_void_p(stream))
            self._counters[stream, capture] = (address := memory.value), room
        return address

    def _capture(self, stream: int) -> int:
        """The number of the capture that the stream is in, or -1."""
        if not stream:  # the default stream cannot be captured
            return -1
        status, number = c_int(), c_uint64()
        results = byref(status), byref(number), None, None, None
        self._call("cuStreamGetCaptureInfo_v2", c_void_p(stream), *results)
        return number.value if status.value else -1
