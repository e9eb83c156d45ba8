"""One of the arrays that a GEMM reads or writes."""

from dataclasses import dataclass

from tuner.gemm.datatypes import DataType
from tuner.gemm.packing import PANEL, elements_in_a_row


@dataclass(frozen=True)
class Operand:
    name: str  # also that of its buffer in a launch
    data_type: DataType
    axes: str  # the size that counts its rows in memory, then its columns: m, n, k or 1
    is_conjugate: bool = False
    is_strided: bool = True  # else it is dense, starts its buffer and is shared by the batches
    # If it lies in panels: how many terms along K each element has. 0 stands for all of them.
    terms: int | None = None

    def shape(self, m: int, n: int, k: int) -> tuple[int, int]:
        """Its rows and columns as it lies in memory, unless that is in panels."""
        sizes = {"m": m, "n": n, "k": k, "1": 1}
        return sizes[self.axes[0]], sizes[self.axes[1]]

    def stored_shape(self, m: int, n: int, k: int) -> tuple[int, int]:
        """Here a panel counts as a column."""
        if self.terms is None:
            return self.shape(m, n, k)
        return PANEL * elements_in_a_row(k, self.terms), -(-m // PANEL)

    @property
    def is_factor(self) -> bool:
        """Whether it is part of the sum over K, and so is not read where that is empty."""
        return "k" in self.axes

    @property
    def along_k(self) -> bool:
        """Whether neighbours in its memory are neighbours along K."""
        return self.axes[0] == "k"
