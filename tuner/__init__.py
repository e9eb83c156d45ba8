"""A Tensile-style GEMM autotuner for OpenCL. What this module exports is public."""

from typing import TYPE_CHECKING

from tuner.errors import DeviceError, InputError, TunerError
from tuner.version import __version__

if TYPE_CHECKING:
    from tuner.engine.tuning import Run, tune

__all__ = ["DeviceError", "InputError", "Run", "TunerError", "__version__", "tune"]


def __getattr__(name: str) -> object:
    # Loading OpenCL and NumPy takes most of a second, which `tune --help` should not wait for.
    if name in ("Run", "tune"):
        from tuner.engine import tuning

        return getattr(tuning, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
