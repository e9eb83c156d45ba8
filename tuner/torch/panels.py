"""Packed weights as tensors of bytes, which no cast of a model's type alters."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
import torch

from tuner.errors import OperandError
from tuner.gemm import packing
from tuner.gemm.datatypes import DATA_TYPES, DataType
from tuner.gemm.packing import PANEL, Packing
from tuner.library.request import Format
from tuner.library.weights import Weights


class Panels(NamedTuple):
    """In the order of the operator's arguments."""

    codes: Any
    scales: Any  # or None, as the offsets may be
    offsets: Any
    format: str
    rows: int
    columns: int

    @classmethod
    def of(cls, weights: Weights, device: Any) -> "Panels":
        flats = (each.ravel().view(np.uint8) for each in weights.panels.values())
        with torch.inference_mode(False):  # or a later backward pass could not keep them
            tensors = [torch.asarray(each, device=device, copy=True) for each in flats]
        codes, scales, offsets = [*tensors, None, None][:3]
        rows, columns = weights.shape[:: -1 if weights.is_transposed else 1]
        code, how = weights.format
        return cls(codes, scales, offsets, f"{code.letter} {how.name}", rows, columns)

    def unpacked(self, dtype: Any) -> Any:
        """The weights, each rounded once."""
        code, how = named_format(self.format)
        values = _codes(self._rows(self.codes, packing.stored_as(code)), code)[:, : self.columns]
        for operation, factors in (torch.mul, self.scales), (torch.add, self.offsets):
            if factors is not None and how.scale:
                blocks = self._rows(factors, how.scale).float()
                if how.block:
                    blocks = blocks.repeat_interleave(how.block, 1)[:, : self.columns]
                values = operation(values, blocks)
        return values.to(dtype)

    def _rows(self, panels: Any, of: DataType) -> Any:
        dtype = torch.int32 if of.is_integer else getattr(torch, of.numpy_name)
        stack = panels.view(dtype).reshape(-(-self.rows // PANEL), -1, PANEL)
        return stack.mT.flatten(0, 1)[: self.rows]


def _codes(words: Any, code: DataType) -> Any:
    if packing.stored_as(code) is code:
        return words
    spare = 32 - code.bits
    fields = torch.stack([words << (spare - x) >> spare for x in packing.shifts(code)], -1)
    narrow = fields.flatten(1).to(torch.int16 if code.bits == 16 else torch.int8)
    if code.bits == 4 and 15 in code.whole_numbers:
        narrow &= 15
    return narrow.view(getattr(torch, code.numpy_name))


@cache
def named_format(name: str) -> Format:
    letter, _, how = name.partition(" ")
    try:
        return Format(DATA_TYPES[letter], Packing.named(how))
    except (KeyError, ValueError):
        raise OperandError(f"{name!r} is no format of weights, as 'i4 Block32H' is.") from None
