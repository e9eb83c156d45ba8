"""The bundled PoCL cannot build for a CPU that is newer than its LLVM.

LLVM names AMD's Zen 5 "generic", and then refuses that name as a target. It takes Zen 4 for Zen 3,
which lacks AVX-512, while PoCL links built-ins that use it; the result is not valid code. PoCL 3.0
has no setting for the target, so the name is replaced in this process's record of the device.
"""

import ctypes
from pathlib import Path

import pyopencl as cl

_VERSION = "OpenCL 3.0 PoCL HSTR: pthread-x86_64-unknown-linux-gnu-"  # then the target
_BUNDLED_DRIVER = "3.0-rc2"
_NAME_OFFSET = 640  # of llvm_cpu in that build's struct _cl_device_id

# Each target, with the flags that it needs. PoCL chooses its library of built-ins likewise.
_TARGETS = {
    b"skylake-avx512": {"avx512f", "avx512cd", "avx512bw", "avx512dq", "avx512vl"},
    b"haswell": {"avx2", "fma", "bmi2"},
    b"x86-64": set(),
}


def better_target(given: str, flags: set[str]) -> bytes | None:
    """None if the one that LLVM gave will do."""
    best = next(name for name, needs in _TARGETS.items() if needs <= flags)
    return best if given == "generic" or (given == "znver3" and b"avx512" in best) else None


def provide_target(device: cl.Device) -> None:
    if device.driver_version != _BUNDLED_DRIVER or not device.version.startswith(_VERSION):
        return
    given = device.version.removeprefix(_VERSION)
    if not (target := better_target(given, set(Path("/proc/cpuinfo").read_text().split()))):
        return
    field = ctypes.c_void_p.from_address(device.int_ptr + _NAME_OFFSET)
    with Path("/proc/self/mem").open("rb", buffering=0) as memory:  # a bad address cannot crash it
        try:
            memory.seek(field.value or 0)
            if memory.read(len(given) + 1) != f"{given}\0".encode():
                return
        except (OSError, OverflowError, ValueError):
            return
    duplicate = ctypes.CDLL(None).strdup  # PoCL owns the name, and frees it
    duplicate.restype = ctypes.c_void_p
    field.value = duplicate(target)
