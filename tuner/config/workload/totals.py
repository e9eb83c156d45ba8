"""Rows that sum up a table, and are no GEMM."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from tuner.config.workload.calls import SIZES
from tuner.config.workload.columns import Columns

_LABEL = re.compile(
    r"\W*(((grand|sub)\W?)?totals?\b.*|.*\stotal|sum|mean|average|avg|geomean|median|min|max"
    r"|overall)\W*",
    re.I,
)


@dataclass
class Totals:
    """It is shown a table's rows in order."""

    columns: Columns
    _sums: list[float] = field(default_factory=lambda: [0.0] * 4)
    _last: Sequence[float] = ()
    _rows: int = 0

    def is_one(self, label: str, cells: Sequence[str]) -> bool:
        """By its first cell, or in any language by being the sum of the rows above."""
        if not (figures := self._figures(cells)):
            return False
        if _LABEL.fullmatch(label[:100]) or self._is_the_sum(figures):
            return True
        self._sums = [a + b for a, b in zip(self._sums, figures, strict=False)]
        self._last, self._rows = figures, self._rows + 1
        return False

    def _figures(self, cells: Sequence[str]) -> list[float]:
        """M, N, K and any count."""
        given = dict(zip(self.columns.names, cells, strict=True))
        names = [name for name in (*SIZES, "count") if name in given]
        try:
            return [float(self.columns.plain(name, given[name] or "0")) for name in names]
        except ValueError:
            return []

    def _is_the_sum(self, figures: list[float]) -> bool:
        """Two rows often add up to a third by chance, and so do those of a sweep: 1, 2, 3, 6."""
        if figures != self._sums or self._rows < (2 if len(figures) > len(SIZES) else 3):
            return False
        (m, n, k), (last_m, last_n, last_k) = figures[:3], self._last[:3]
        return m * last_n != n * last_m or m * last_k != k * last_m
