"""PoCL's threads, and the `ld` that it links each kernel with, which a machine may lack."""

import importlib.util
import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

import pyopencl as cl

from tuner.targets.driver import Driver, DriverCache
from tuner.targets.pocl.llvm_target import provide_target

# Any of these changes how many threads it has.
_THREAD_COUNTS = {"POCL_MAX_PTHREAD_COUNT", "POCL_CPU_MAX_CU_COUNT"}


class PoclDriver(Driver):
    platform = "Portable Computing Language"
    cache = DriverCache("POCL_CACHE_DIR", "POCL_KERNEL_CACHE", "0")
    returns_binaries = False  # asking for one generates machine code that the first launch discards
    # Its threads also generate machine code, so pinned builders might all use the same core.
    builder_environment: ClassVar[Mapping[str, str]] = {"POCL_AFFINITY": "0"}

    def loading_environment(self) -> Mapping[str, str]:
        """Linux often wakes two of its threads on one core, which doubles a short call's time.

        PoCL pins its nth thread to the nth core, whichever cores the process was given.
        """
        has_all = sys.platform == "linux" and len(os.sched_getaffinity(0)) == os.cpu_count()
        return {"POCL_AFFINITY": "1"} if has_all and _THREAD_COUNTS.isdisjoint(os.environ) else {}

    def prepare(self, device: cl.Device) -> None:
        _provide_linker()
        provide_target(device)

    def advice(self) -> str:
        lack = "PoCL needs a linker: install gcc, or run `pip install ziglang`."
        return "" if _has_toolchain() else lack


def _has_toolchain() -> bool:
    return bool(shutil.which("ld") and (shutil.which("gcc") or shutil.which("cc")))


def _provide_linker() -> None:
    """Put the linker inside the `ziglang` package on this process's PATH, if one is needed."""
    if "GEMM_TUNER_ZIG" in os.environ or _has_toolchain():
        return
    if (zig := importlib.util.find_spec("ziglang")) and zig.origin:
        os.environ["GEMM_TUNER_ZIG"] = str(Path(zig.origin).with_name("zig"))
        os.environ["PATH"] = os.pathsep.join(
            [str(Path(__file__).with_name("bin")), *os.get_exec_path()]
        )
