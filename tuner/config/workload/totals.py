"""Rows that sum up a table, and are no GEMM."""

import math
import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass

from tuner.config.workload.calls import SIZES
from tuner.config.workload.columns import Columns

# In a row's first cell.
_LABEL = re.compile(
    r"\W*(((grand|sub)\W?)?totals?\b.*|.*\stotal|sum|mean|average|avg|geomean|median|min|max"
    r"|overall|count|std|\d+%)\W*",
    re.I,
)

# In any cell that the row above did not have. A hint may be a layer's name, so the figures decide.
_TOTAL = re.compile(r"\W*((grand|sub)\W?)?totals?\W*", re.I)
_HINT = re.compile(r"\b(all|totals?|sum|mean|average|avg|(min|max)(imum)?)\b", re.I)


@dataclass
class Totals:
    """It is shown a table's rows in order."""

    columns: Columns
    _sums: Sequence[float] = (0.0,) * 4
    _least: Sequence[float] = (math.inf,) * 4
    _most: Sequence[float] = (0.0,) * 4
    _last: Sequence[float] = ()
    _texts: Sequence[str] = ()  # of the last row that was no total
    _rows: int = 0

    def is_one(self, texts: Sequence[str], cells: Sequence[str]) -> bool:
        """By a word among all its `texts`, or in any language by being the rows above, summed."""
        if not (figures := self._figures(cells)):
            return False
        new = {text[:100] for text in set(texts).difference(self._texts) if self._rows}
        is_labelled = _LABEL.fullmatch(next(filter(None, texts))[:100])
        is_hinted = any(map(_HINT.search, new)) and self._is_a_statistic(figures)
        if is_labelled or any(map(_TOTAL.fullmatch, new)) or is_hinted or self._is_the_sum(figures):
            return True
        self._sums = list(map(operator.add, self._sums, figures))
        self._least = list(map(min, self._least, figures))
        self._most = list(map(max, self._most, figures))
        self._last, self._texts, self._rows = figures, texts, self._rows + 1
        return False

    def _is_a_statistic(self, figures: list[float]) -> bool:
        """Of rows that differ."""
        if self._rows < 2 or self._least[:3] == self._most[:3]:
            return False
        means = [each / self._rows for each in self._sums]
        known = self._sums, means, self._least, self._most
        return any(math.dist(figures[:3], each[:3]) < 1 for each in known)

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
