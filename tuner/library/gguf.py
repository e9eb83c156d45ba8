"""The tensors of `gguf.GGUFReader`, as codes, scales and offsets. No value is rounded."""

from collections.abc import Callable
from typing import Any

import numpy as np

from tuner.errors import OperandError
from tuner.gemm.datatypes import BF16, F16, F32, F64, Array

# Codes, scales and offsets, each with a row for each of the file's blocks.
Parts = tuple[Array, Array, Array | None]


def _fields(packed: Array, run: int, bits: int) -> Array:
    """Each run of bytes gives its lowest fields, then the next ones, and so on."""
    runs = packed.reshape(len(packed), -1, 1, run)
    fields: Array = runs >> np.arange(0, 8, bits, dtype=np.uint8)[:, None] & 2**bits - 1
    return fields.reshape(len(packed), -1).view(np.int8)


def _plain_block(block: dict[str, Array]) -> Parts:
    if "bytes" in block:
        return block["bytes"].view(np.int8), block["d"], None
    codes, middle = _fields(block["low"], 16, 4), 8
    if "high" in block:
        codes, middle = codes | _fields(block["high"], 1, 1) << 4, 16
    if "m" in block:
        return codes.view(np.uint8), block["d"], block["m"]
    return codes - middle, block["d"], None


def _with_minimums(block: dict[str, Array]) -> Parts:
    """Eight scales and eight minimums, of 6 bits each, share 12 bytes."""
    codes = _fields(block["low"], 32, 4)
    if "high" in block:
        codes |= _fields(block["high"], 32, 1) << 4
    first, second, rest = np.split(block["scales"], 3, axis=1)
    scales = np.hstack([first & 63, rest & 15 | first >> 6 << 4])
    minimums = np.hstack([second & 63, rest >> 4 | second >> 6 << 4])
    return codes.view(np.uint8), np.float32(block["d"]) * scales, -np.float32(block["m"]) * minimums


def _six_bits(block: dict[str, Array]) -> Parts:
    codes = _fields(block["low"], 64, 4) | _fields(block["high"], 32, 2) << 4
    return codes - 32, np.float32(block["d"]) * block["scales"].view(np.int8), None


# The bits that a code is given, a block's fields with their bytes, and what reads them.
_QUANTISED: dict[str, tuple[int, dict[str, int], Callable[[dict[str, Array]], Parts]]] = {
    "Q4_0": (4, {"d": 2, "low": 16}, _plain_block),
    "Q4_1": (4, {"d": 2, "m": 2, "low": 16}, _plain_block),
    "Q5_0": (8, {"d": 2, "high": 4, "low": 16}, _plain_block),
    "Q5_1": (8, {"d": 2, "m": 2, "high": 4, "low": 16}, _plain_block),
    "Q8_0": (8, {"d": 2, "bytes": 32}, _plain_block),
    "Q4_K": (4, {"d": 2, "m": 2, "scales": 12, "low": 128}, _with_minimums),
    "Q5_K": (8, {"d": 2, "m": 2, "scales": 12, "high": 32, "low": 128}, _with_minimums),
    "Q6_K": (8, {"low": 128, "high": 64, "scales": 16, "d": 2}, _six_bits),
}
_PLAIN = {"F16": F16, "BF16": BF16, "F32": F32, "F64": F64}


def is_tensor(value: object) -> bool:
    return hasattr(value, "tensor_type") and hasattr(value, "data")


def contents(tensor: Any) -> tuple[Any, ...]:
    """The arguments of `pack_weights`."""
    kind, data = getattr(tensor.tensor_type, "name", tensor.tensor_type), np.asarray(tensor.data)
    name = f"the GGUF tensor {getattr(tensor, 'name', '')}".strip()
    if kind not in _QUANTISED and kind not in _PLAIN:
        raise OperandError(
            f"{name} is {kind}, but only {', '.join([*_QUANTISED, *_PLAIN])} can be packed. "
            "gguf.quants.dequantize gives a plain array."
        )
    if data.ndim != 2 or not data.size:
        raise OperandError(f"{name} has shape {data.shape} in bytes, but must be a matrix.")
    if kind in _PLAIN:
        return (data if data.dtype.kind == "f" else data.view(_PLAIN[kind].dtype),)
    bits, sizes, read = _QUANTISED[kind]
    ends = np.cumsum(list(sizes.values()))
    if data.dtype != np.uint8 or data.shape[1] % ends[-1]:
        raise OperandError(f"the rows of {name} are not whole blocks of {kind}.")
    fields = zip(sizes, np.split(data.reshape(-1, ends[-1]), ends[:-1], axis=1), strict=True)
    parts = read({x: each.view("<f2") if x in ("d", "m") else each for x, each in fields})
    return *(x if x is None else x.reshape(len(data), -1) for x in parts), bits
