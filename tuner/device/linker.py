"""PoCL links each kernel by running `ld`, which a machine with no C toolchain lacks."""

import importlib.util
import os
import shutil
from pathlib import Path

ADVICE = "PoCL needs a linker: install gcc, or run `pip install ziglang`."


def has_toolchain() -> bool:
    return bool(shutil.which("ld") and (shutil.which("gcc") or shutil.which("cc")))


def provide_linker() -> None:
    """Put the linker inside the `ziglang` package on this process's PATH, if one is needed."""
    if "GEMM_TUNER_ZIG" in os.environ or has_toolchain():
        return
    if (zig := importlib.util.find_spec("ziglang")) and zig.origin:
        os.environ["GEMM_TUNER_ZIG"] = str(Path(zig.origin).with_name("zig"))
        os.environ["PATH"] = os.pathsep.join(
            [str(Path(__file__).with_name("bin")), *os.get_exec_path()]
        )
