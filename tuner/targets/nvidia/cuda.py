"""Encoding tensor maps. Their format is private, so libcuda does it."""

import ctypes
from collections.abc import Sequence
from ctypes import byref, c_int, c_uint32, c_uint64, c_void_p

import numpy as np

from tuner.targets.device import DeviceInfo
from tuner.targets.driver import DriverError
from tuner.targets.tensor_map import TensorMap, TensorMaps

MAP_BYTES, MAPS = 128, 3

NO_INTERLEAVE, PROMOTE_128B, FILL_WITH_ZEROS = 0, 2, 0
_INVALID_CONTEXT = 201


class Cuda:
    def __init__(self, info: DeviceInfo) -> None:
        self._info = info
        try:
            self._cuda = ctypes.CDLL("libcuda.so.1")
        except OSError as error:
            raise DriverError(f"tensor maps need NVIDIA's libcuda: {error}") from None
        self._call("cuInit", 0)

    def encode(self, maps: TensorMaps, addresses: Sequence[int]) -> bytes:
        """Given the device address of each map's buffer."""
        raw = np.zeros(MAP_BYTES * (MAPS + 1), np.uint8)
        first = raw.ctypes.data
        start = -first % MAP_BYTES  # libcuda wants them aligned on the host too
        for i, (each, address) in enumerate(zip(maps.maps, addresses, strict=True)):
            self._encode(first + start + i * MAP_BYTES, each, address)
        return raw[start : start - MAP_BYTES].tobytes()

    def _encode(self, to: int, tensor: TensorMap, address: int) -> None:
        offset_bytes, sizes, stride_bytes = tensor.geometry
        arguments = (
            c_void_p(to),
            tensor.type_code,
            3,
            c_void_p(address + offset_bytes),
            (c_uint64 * 3)(*sizes),
            (c_uint64 * 2)(*stride_bytes),
            (c_uint32 * 3)(*tensor.box, 1),
            (c_uint32 * 3)(1, 1, 1),
            *(NO_INTERLEAVE, tensor.swizzle_code, PROMOTE_128B, FILL_WITH_ZEROS),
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
            raise DriverError(f"{name} failed with CUDA error {status}")
