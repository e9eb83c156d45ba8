"""A Tensile-style GEMM autotuner for OpenCL. What this module exports is public."""

import importlib
from typing import TYPE_CHECKING

from tuner.errors import DeviceError, InputError, TunerError
from tuner.version import __version__

if TYPE_CHECKING:
    from tuner.engine.tuning import Run, tune
    from tuner.library.api import Library, load_library, matmul
    from tuner.library.selection import Selection
    from tuner.library.weights import Weights, pack_weights

__all__ = [
    "DeviceError",
    "InputError",
    "Library",
    "Run",
    "Selection",
    "TunerError",
    "Weights",
    "__version__",
    "load_library",
    "matmul",
    "pack_weights",
    "tune",
]

# Loading OpenCL and NumPy takes most of a second, which `tune --help` should not wait for.
_MODULES = {
    **dict.fromkeys(("Run", "tune"), "engine.tuning"),
    **dict.fromkeys(("Library", "load_library", "matmul"), "library.api"),
    "Selection": "library.selection",
    **dict.fromkeys(("Weights", "pack_weights"), "library.weights"),
}


def __getattr__(name: str) -> object:
    if name == "torch":  # it needs PyTorch, so `import *` leaves it out
        return importlib.import_module("tuner.torch")
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = globals()[name] = getattr(importlib.import_module(f"tuner.{_MODULES[name]}"), name)
    return value
