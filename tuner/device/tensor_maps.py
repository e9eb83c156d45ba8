"""Descriptors for Hopper's copy engine (TMA). Their format is private, so libcuda encodes them."""

import ctypes
import warnings
from collections.abc import Mapping
from ctypes import byref, c_int, c_uint32, c_uint64, c_void_p
from typing import Any

import numpy as np
import pyopencl as cl

from tuner.device.info import DeviceInfo
from tuner.device.program import Memory, TensorMap, TensorMaps

_MAP_BYTES, _MAPS = 128, 3

# CUtensorMapDataType. With TFLOAT32, the engine rounds what it loads.
_TYPE_CODES = {"i8": 0, "i": 3, "h": 6, "s": 7, "b": 9, "x": 11}
_NO_INTERLEAVE, _SWIZZLE_128B, _PROMOTE_128B, _FILL_WITH_ZEROS = 0, 3, 2, 0
_INVALID_CONTEXT = 201

_ADDRESS = "kernel void address(global char *buffer, global ulong *at) { *at = (ulong)buffer; }"


class CudaError(Exception):
    pass


class TensorMapEncoder:
    def __init__(self, info: DeviceInfo, queue: cl.CommandQueue) -> None:
        self._info = info
        self._queue = queue
        program: Any = cl.Program(queue.context, _ADDRESS)
        with warnings.catch_warnings(action="ignore", category=cl.CompilerWarning):
            self._address_kernel = cl.Kernel(program.build(cache_dir=False), "address")
        try:
            self._cuda = ctypes.CDLL("libcuda.so.1")
        except OSError as error:
            raise CudaError(f"tensor maps need NVIDIA's libcuda: {error}") from None
        self._call("cuInit", 0)

    def encode(self, maps: TensorMaps, buffers: Mapping[Memory, cl.Buffer]) -> bytes:
        """The maps hold device addresses. Those of a sub-buffer are final only once its parent
        has been used on the device."""
        raw = np.zeros(_MAP_BYTES * (_MAPS + 1), np.uint8)
        start = -raw.ctypes.data % _MAP_BYTES  # libcuda wants them aligned on the host too
        for i, each in enumerate(maps.maps):
            to = raw.ctypes.data + start + i * _MAP_BYTES
            self._encode(to, each, self._address(buffers[each.memory]))
        return raw[start : start - _MAP_BYTES].tobytes()

    def _address(self, buffer: cl.Buffer) -> int:
        """OpenCL hides a buffer's device address from the host, but not from a kernel."""
        address = np.zeros(1, np.uint64)
        result = cl.Buffer(self._queue.context, cl.mem_flags.WRITE_ONLY, address.nbytes)
        for i, argument in enumerate((buffer, result)):
            self._address_kernel.set_arg(i, argument)
        cl.enqueue_nd_range_kernel(self._queue, self._address_kernel, (1,), None)
        cl.enqueue_copy(self._queue, address, result)
        return int(address[0])

    def _encode(self, to: int, tensor: TensorMap, address: int) -> None:
        at, size = tensor.layout, tensor.data_type.size_bytes
        batches, stride = (at.batch, at.stride) if at.batch > 1 and at.stride else (1, at.ld)
        arguments = (
            c_void_p(to),
            _TYPE_CODES[tensor.data_type.letter],
            3,
            c_void_p(address + at.offset * size),
            (c_uint64 * 3)(at.rows, at.columns, batches),
            (c_uint64 * 2)(at.ld * size, stride * size),
            (c_uint32 * 3)(*tensor.box, 1),
            (c_uint32 * 3)(1, 1, 1),
            *(_NO_INTERLEAVE, _SWIZZLE_128B, _PROMOTE_128B, _FILL_WITH_ZEROS),
        )
        if status := self._cuda.cuTensorMapEncodeTiled(*arguments):
            if status == _INVALID_CONTEXT:
                self._open_context()
            self._call("cuTensorMapEncodeTiled", *arguments)

    def _open_context(self) -> None:
        """Encoding touches no device, yet asks for a CUDA context on the calling thread."""
        device, context = c_int(), c_void_p()
        self._call("cuDeviceGetByPCIBusId", byref(device), str(self._info.pci_address).encode())
        self._call("cuDevicePrimaryCtxRetain", byref(context), device)
        self._call("cuCtxSetCurrent", context)

    def _call(self, name: str, *arguments: object) -> None:
        if status := getattr(self._cuda, name)(*arguments):
            raise CudaError(f"{name} failed with CUDA error {status}")
