"""Winners on PyTorch's tensors. What this module exports is public."""

from tuner.errors import MissingPackageError

try:
    import torch
except ImportError as error:
    raise MissingPackageError(
        f"tuner.torch needs PyTorch 2.11 or later, which cannot be imported ({error}). Install it "
        "with `pip install torch`."
    ) from error

if torch.__version__ < "2.11.0a0":  # it compares as a version does
    raise MissingPackageError(f"tuner.torch needs PyTorch 2.11 or later, not {torch.__version__}.")

from tuner.torch.acceleration import Acceleration, accelerate
from tuner.torch.interception import record
from tuner.torch.layers import PackedLinear, pack_linears
from tuner.torch.operators import linear, matmul

__all__ = [
    "Acceleration",
    "PackedLinear",
    "accelerate",
    "linear",
    "matmul",
    "pack_linears",
    "record",
]
