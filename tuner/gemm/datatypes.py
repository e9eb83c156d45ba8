"""Element types, under Tensile's names."""

from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True)
class DataType:
    letter: str
    name: str
    c_name: str
    size_bytes: int
    significand_bits: int

    @property
    def dtype(self) -> np.dtype[Any]:
        return np.dtype(f"f{self.size_bytes}")

    @property
    def bits_dtype(self) -> np.dtype[Any]:
        """The unsigned integer of the same size, for comparing bit patterns."""
        return np.dtype(f"u{self.size_bytes}")

    @property
    def unit_roundoff(self) -> float:
        return 2.0**-self.significand_bits


SINGLE = DataType("s", "single", "float", 4, 24)
DOUBLE = DataType("d", "double", "double", 8, 53)

# Tensile accepts a letter, a name or a numeric code.
DATA_TYPES = {
    **dict.fromkeys(("s", "single", "float", "0"), SINGLE),
    **dict.fromkeys(("d", "double", "1"), DOUBLE),
}
