"""The bundled PoCL cannot build for a CPU that is newer than its LLVM, such as AMD's Zen 5.

LLVM names such a CPU "generic", and then refuses that name as a target. PoCL 3.0 has no setting for
it, so the name is replaced in this process's record of the device.
"""

import ctypes
from pathlib import Path

import pyopencl as cl

_UNKNOWN_VERSION = "OpenCL 3.0 PoCL HSTR: pthread-x86_64-unknown-linux-gnu-generic"
_BUNDLED_DRIVER = "3.0-rc2"
_NAME_OFFSET = 640  # of llvm_cpu in that build's struct _cl_device_id

# Each target, with the flags that it needs. PoCL chooses its library of built-ins likewise.
_TARGETS = {
    b"skylake-avx512": {"avx512f", "avx512cd", "avx512bw", "avx512dq", "avx512vl"},
    b"haswell": {"avx2", "fma", "bmi2"},
    b"x86-64": set(),
}


def provide_target(device: cl.Device) -> None:
    if (device.version, device.driver_version) != (_UNKNOWN_VERSION, _BUNDLED_DRIVER):
        return
    field = ctypes.c_void_p.from_address(device.int_ptr + _NAME_OFFSET)
    with Path("/proc/self/mem").open("rb", buffering=0) as memory:  # a bad address cannot crash it
        try:
            memory.seek(field.value or 0)
            if memory.read(8) != b"generic\0":
                return
        except (OSError, OverflowError, ValueError):
            return
    flags = set(Path("/proc/cpuinfo").read_text().split())
    duplicate = ctypes.CDLL(None).strdup  # PoCL owns the name, and frees it
    duplicate.restype = ctypes.c_void_p
    field.value = duplicate(next(name for name, needs in _TARGETS.items() if needs <= flags))
