"""Weights that are packed once, and then stay on each device that multiplies by them."""

import math
from collections.abc import Mapping
from typing import Any, NoReturn

import numpy as np
import pyopencl as cl
from numpy.typing import NDArray
from pyopencl.array import Array

from tuner.errors import OperandError
from tuner.gemm import packing
from tuner.gemm.datatypes import CODES, F16, F32, PACKED_PRECISIONS, DataType
from tuner.gemm.packing import BLOCKS, PANEL, Packing
from tuner.library import gguf, host
from tuner.library.host import Resident
from tuner.library.request import Format
from tuner.wording import brief

_PLAIN = {each.a.numpy_name: each.a for each in PACKED_PRECISIONS if each.a.bits >= 8}
del _PLAIN["uint8"]


class Weights:
    """A matrix that `pack_weights` made. It goes in `matmul(x, w.T)`, or `matmul(w, x)`."""

    __array_ufunc__ = None

    def __init__(
        self, of: Format, shape: tuple[int, int], panels: Mapping[str, NDArray[Any]]
    ) -> None:
        self.format, self.shape, self.is_transposed = of, shape, False
        self.panels = panels  # by operand
        self.resident: dict[Any, Any] = {}  # its copies, by OpenCL's context or PyTorch's device

    @property
    def T(self) -> "Weights":
        """It shares this one's memory."""
        other = Weights(self.format, (self.shape[1], self.shape[0]), self.panels)
        other.is_transposed, other.resident = not self.is_transposed, self.resident
        return other

    @property
    def nbytes(self) -> int:
        return sum(each.nbytes for each in self.panels.values())

    def unpack(self) -> NDArray[np.float64]:
        """The values that it stands for."""
        (rows, k), of = self.shape[:: -1 if self.is_transposed else 1], self.format
        values = packing.unpacked(of.code, of.packing.block, k, *self.panels.values())
        values = values[:rows].reshape(rows, k)  # with no rows, the panels do not tell K
        return values.T if self.is_transposed else values

    def on(self, queue: cl.CommandQueue) -> list[Any]:
        """The codes, the scales and the offsets there. The codes only pose as a plain matrix."""
        if not (found := self.resident.get(context := queue.context)):
            codes, *factors = (
                host.upload(queue, x.ravel()).base_data for x in self.panels.values()
            )
            shape = self.shape[:: -1 if self.is_transposed else 1]
            arrays = [Resident(context, x, np.uint8, data=codes) for x in (shape, shape[::-1])]
            arrays += (Resident(context, 1, np.uint8, data=each) for each in factors)
            found = self.resident.setdefault(context, [*arrays, None, None][:4])
        return [found[self.is_transposed], found[2], found[3]]

    def __getstate__(self) -> dict[str, Any]:
        """A copy, or another process, sends it to a device anew."""
        return vars(self) | {"resident": {}}

    def __matmul__(self, other: object) -> NoReturn:
        raise OperandError("packed weights have no @. Use matmul(x, w.T), or matmul(w, x).")

    __rmatmul__ = __matmul__

    def __repr__(self) -> str:
        code, how = self.format
        return f"<Weights {self.shape[0]}x{self.shape[1]}: {code.name}, {how}, {self.nbytes} bytes>"


def pack_weights(codes: Any, scales: Any = None, offsets: Any = None, bits: int = 4) -> Weights:
    """`W[i, k] = codes[i, k] * scales[i, k // block] + offsets[i, k // block]`.

    The block follows from the shapes. With no scales, `codes` is a plain matrix, or a tensor of
    `gguf.GGUFReader`.
    """
    if gguf.is_tensor(codes):
        if scales is not None or offsets is not None:
            raise OperandError("a GGUF tensor has its own scales and offsets. Leave those out.")
        return pack_weights(*gguf.contents(codes))
    values = _on_the_host("codes", codes)
    if values.ndim != 2:
        raise OperandError(f"the weights have shape {values.shape}, but must be a matrix.")
    rows, k = values.shape
    factors: dict[str, NDArray[Any]] = {}
    if scales is None:
        of = Format(_plain(values, offsets), Packing())
    else:
        given = {"scales": scales} | ({} if offsets is None else {"offsets": offsets})
        how, factors = _factors({x: _on_the_host(x, y) for x, y in given.items()}, rows, k)
        of = Format(_code(values, bits), how)
    terms = packing.codes_in_a_word(of.code)
    padded = np.pad(of.code.encode(values), ((0, 0), (0, -k % PANEL)))
    words = packing.to_words(padded.reshape(rows, padded.shape[1] // terms, terms), of.code)
    panels = {"a": packing.to_panels(words, words.shape[1])}
    length = packing.elements_in_a_row(k, of.packing.block)
    panels |= {x: packing.to_panels(each, length) for x, each in factors.items()}
    return Weights(of, (rows, k), panels)


def _on_the_host(name: str, value: Any) -> NDArray[Any]:
    if isinstance(value, Array) and not value.flags.forc:
        raise OperandError(f"{name} is a pyopencl view with gaps. Give a contiguous array.")
    array: NDArray[Any] = value.get() if isinstance(value, Array) else host.array_of(name, value)
    if array is None or not np.can_cast(array.dtype, np.float64):
        raise OperandError(f"{name} must be an array of real numbers.")
    return array


def _plain(values: NDArray[Any], offsets: object) -> DataType:
    if offsets is not None:
        raise OperandError("there are offsets, but no scales. Give scales of 1.")
    if values.dtype.name not in _PLAIN:
        raise OperandError(
            f"the weights are {values.dtype}. Give scales for them, or convert them to "
            f"{', '.join(_PLAIN)}."
        )
    return _PLAIN[values.dtype.name]


def _code(codes: NDArray[Any], bits: object) -> DataType:
    """Signed, if they fit and their type is."""
    if not (formats := [x for x in CODES if isinstance(bits, int | np.integer) and x.bits == bits]):
        raise OperandError(f"bits is {brief(repr(bits), 40)}, but must be 4 or 8.")
    if codes.dtype.kind not in "iub" and not (np.isfinite(codes) & (codes == np.rint(codes))).all():
        raise OperandError("codes must be whole numbers. Round them, or leave out the scales.")
    low, high = int(codes.min(initial=0)), int(codes.max(initial=0))
    for each in formats[:: -1 if codes.dtype.kind == "u" else 1]:
        if low in each.whole_numbers and high in each.whole_numbers:
            return each
    ranges = " or ".join(f"{x.whole_numbers[0]} to {x.whole_numbers[-1]}" for x in formats)
    raise OperandError(
        f"the codes go from {low:g} to {high:g}, but with bits={bits} they must be {ranges}."
    )


def _factors(
    given: dict[str, NDArray[Any]], rows: int, k: int
) -> tuple[Packing, dict[str, NDArray[Any]]]:
    """A block of another length becomes several of the longest that the kernels have."""
    shape = given["scales"].shape
    if (other := given.get("offsets", given["scales"]).shape) != shape:
        raise OperandError(f"scales have shape {shape}, but offsets have {other}.")
    if shape[:1] != (rows,) or len(shape) > 2:
        raise OperandError(
            f"the codes have shape {rows, k}, so the scales need {rows} rows, each with a value "
            f"for every block. They have shape {shape}."
        )
    count = math.prod(shape[1:])
    if count != 1 and (not count or not k or k % (count * BLOCKS[0])):
        raise OperandError(
            f"K is {k}, which {count} scales a row do not divide into whole blocks. A block is a "
            f"multiple of {BLOCKS[0]} terms, or the whole row."
        )
    block = 0 if count == 1 else math.gcd(k // count, BLOCKS[-1])
    of = F16 if all(each.dtype == F16.dtype for each in given.values()) else F32
    factors = {x: of.encode(each).reshape(rows, count) for x, each in given.items()}
    for name, each in factors.items():
        if not np.isfinite(each).all():
            raise OperandError(f"{name} must be finite in {of.name} precision.")
    repeats = k // count // block if block else 1
    return Packing(of, block, "offsets" in given), {
        x: y.repeat(repeats, 1) for x, y in factors.items()
    }
