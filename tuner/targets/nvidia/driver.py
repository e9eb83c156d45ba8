"""NVIDIA's OpenCL driver."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

import pyopencl as cl

from tuner.targets import nvidia
from tuner.targets.device import DeviceInfo
from tuner.targets.driver import Driver, DriverCache, DriverError, TensorMapEncoder
from tuner.targets.nvidia.cuda import Cuda
from tuner.targets.sensor import Sensor

# The driver reports 48 KiB on every card, yet on these it builds larger static arrays.
_LOCAL_MEMORY_BYTES = {90: 226 * 1024}

# On other cards that is tried. Each is 1 KiB less than what CUDA gives a block of some generation.
_TRIED_KIB = 63, 95, 98, 162, 226

# kernels/arch/sm90a.cl.j2 puts it before each instruction that must pass for a comment.
MARK = b"//SM90A "

_SPILLS = r"properties for {}\s[^\n]*?(\d+) bytes spill stores"


class NvidiaDriver(Driver):
    platform = "NVIDIA"
    build_options = ("-cl-nv-verbose",)
    cache = DriverCache("CUDA_CACHE_PATH", "CUDA_CACHE_DISABLE", "1")
    logging_environment: ClassVar[Mapping[str, str]] = {"CUDA_CACHE_DISABLE": "1"}

    def describe(self, device: cl.Device) -> dict[str, Any]:
        is_ours = "NVIDIA" in device.platform.name  # PoCL's CUDA back end has the extension too
        if not (is_ours and "cl_nv_device_attribute_query" in device.extensions.split()):
            return {}
        sm = 10 * device.compute_capability_major_nv + device.compute_capability_minor_nv
        local_bytes = _LOCAL_MEMORY_BYTES.get(sm, device.local_mem_size)
        return nvidia.architecture(sm) | {"local_memory_bytes": local_bytes}

    def local_memory_trials(self, device: DeviceInfo) -> tuple[int, ...]:
        sm = int(device.architecture.removeprefix("sm_") or 0)
        is_unknown = sm >= 70 and sm not in _LOCAL_MEMORY_BYTES
        return tuple(kib * 1024 for kib in _TRIED_KIB) if is_unknown else ()

    def retarget(self, binary: bytes) -> bytes:
        """The compiler targets sm_90, where `wgmma` and `setmaxnreg` do not assemble.

        So a kernel emits them as comments. The binary is PTX text, which is uncommented here and
        aimed at sm_90a.
        """
        ptx, targets = re.subn(rb"(?m)^\.target sm_90\b", b".target sm_90a", binary)
        if targets != 1:
            raise DriverError("the driver's binary is not PTX text for sm_90")
        if MARK not in ptx:
            raise DriverError("the driver dropped the comments that carry the instructions")
        # setmaxnreg is ignored unless the registers at entry are fixed, as these two directives do.
        ptx, bounded = re.subn(rb"(?m)^\.(reqntid|maxntid) .*", rb"\g<0>\n.minnctapersm 1", ptx)
        if not bounded:
            raise DriverError("the driver's PTX does not state the work-group size")
        return ptx.replace(MARK, b"")

    def tensor_map_encoder(self, device: DeviceInfo) -> TensorMapEncoder:
        return Cuda(device).encode

    def spilled_bytes(self, build_log: str, kernel: str) -> int:
        found = re.search(_SPILLS.format(re.escape(kernel)), build_log)
        return int(found[1]) if found else 0

    def find_sensor(self, device: DeviceInfo) -> Sensor | None:
        from tuner.targets.nvidia.nvml import NvmlSensor  # builders need not load it

        return NvmlSensor.find(device) or super().find_sensor(device)
