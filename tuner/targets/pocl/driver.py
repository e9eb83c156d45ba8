"""PoCL links each kernel by running `ld`, which a machine with no C toolchain lacks."""

import importlib.util
import os
import shutil
from pathlib import Path

import pyopencl as cl

from tuner.targets.driver import Driver, DriverCache
from tuner.targets.pocl.llvm_target import provide_target


class PoclDriver(Driver):
    platform = "Portable Computing Language"
    cache = DriverCache("POCL_CACHE_DIR", "POCL_KERNEL_CACHE", "0")
    returns_binaries = False  # asking for one generates machine code that the first launch discards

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
