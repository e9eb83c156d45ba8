"""A Tensile-style GEMM autotuner for OpenCL. What this module exports is public."""

from tuner.errors import DeviceError, InputError, TunerError
from tuner.version import __version__

__all__ = ["DeviceError", "InputError", "TunerError", "__version__"]
