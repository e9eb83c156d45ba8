"""The layout of packed weights, which is the same for every device and every number of tokens.

Codes are gathered along K into 32-bit words. The rows come in panels of 32, and a panel has the
first word of each of its rows, then the second of each, and so on. Scales and offsets lie likewise.
So a CPU's vector, or a GPU's neighbouring work-items, read neighbouring rows from adjacent memory.
"""

import itertools
from dataclasses import dataclass

import numpy as np

from tuner.gemm.datatypes import F16, F32, WORD, Array, DataType

PANEL = 32  # rows. They are also padded along K to a multiple of this, with finite values
BLOCKS = 16, 32, 64, 128, 256


@dataclass(frozen=True)
class Packing:
    """A weight is its code times its block's scale, plus the block's offset."""

    scale: DataType | None = None  # also of the offsets. With none, the weights are the codes
    block: int = 0  # its length along K. 0 stands for a whole row
    has_offsets: bool = False

    @property
    def name(self) -> str:
        if not self.scale:
            return "Packed"
        return f"Block{self.block or 'Row'}{self.scale.letter.upper()}" + "O" * self.has_offsets

    @classmethod
    def named(cls, name: str) -> "Packing":
        """By its name, or as it prints."""
        scaled = itertools.product((F16, F32), (0, *BLOCKS), (False, True))
        for each in (cls(), *itertools.starmap(cls, scaled)):
            if name in (each.name, str(each)):
                return each
        raise ValueError(f"{name!r} is no way to pack weights, as block-32-half-offsets is")

    def __str__(self) -> str:
        if not self.scale:
            return "packed"
        return f"block-{self.block or 'row'}-{self.scale.name}" + "-offsets" * self.has_offsets


def codes_in_a_word(of: DataType) -> int:
    return max(WORD.bits // of.bits, 1)


def stored_as(of: DataType) -> DataType:
    return WORD if of.bits < WORD.bits else of


def elements_in_a_row(k: int, terms: int) -> int:
    """Each has so many terms along K, or else all."""
    padded = -(-k // PANEL) * PANEL
    return -(-padded // terms) if terms else 1


def shifts(of: DataType) -> list[int]:
    """Where a word has each code. Neighbours are 16 bits apart, so one mask takes a pair."""
    return [16 * (j % 2) + of.bits * (j // 2) for j in range(codes_in_a_word(of))]


def to_words(codes: Array, of: DataType) -> Array:
    """The last axis, which has the codes of a word, goes."""
    codes = of.encode(codes)
    if stored_as(of) is of:
        return codes[..., 0]
    bits = codes.view(f"u{codes.itemsize}")
    words = np.zeros(codes.shape[:-1], np.uint32)
    for j, shift in enumerate(shifts(of)):
        words |= (bits[..., j] & 2**of.bits - 1).astype(np.uint32) << shift
    return words


def to_codes(words: Array, of: DataType) -> Array:
    """With a last axis for the codes of a word."""
    if stored_as(of) is of:
        return words[..., None]
    bits = np.empty((*words.shape, codes_in_a_word(of)), f"u{of.dtype.itemsize}")
    for j, shift in enumerate(shifts(of)):
        bits[..., j] = words >> shift & 2**of.bits - 1
    codes, spare = bits.view(of.dtype), 8 * of.dtype.itemsize - of.bits
    return codes << spare >> spare if spare else codes


def to_panels(rows: Array, length: int) -> Array:
    """From a row for each of the weights', which is padded with zeros to `length`."""
    padded = np.pad(rows, ((0, -len(rows) % PANEL), (0, length - rows.shape[1])))
    return padded.reshape(len(padded) // PANEL, PANEL, length).swapaxes(1, 2).copy()


def to_rows(panels: Array) -> Array:
    """From one line of elements for each panel."""
    count, length = len(panels), panels[:1].size // PANEL
    return panels.reshape(count, length, PANEL).swapaxes(1, 2).reshape(count * PANEL, length)


def unpacked(of: DataType, block: int, k: int, words: Array, *scaling: Array) -> Array:
    """The weights in float64, from the panels of the words, and of any scales and offsets."""
    codes = to_codes(to_rows(words), of)
    weights = codes.reshape(len(codes), codes[:1].size)[:, :k].astype(np.float64)
    for operation, panels in zip((np.multiply, np.add), scaling, strict=False):
        rows = to_rows(panels)
        operation(weights, rows.repeat(block, 1)[:, :k] if block else rows, out=weights)
    return weights
