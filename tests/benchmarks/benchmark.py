"""A benchmark: pieces that give rows of named figures, and the targets of those figures."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from tests.benchmarks.pieces import Piece, Rows
from tests.benchmarks.work import Work

_BOUNDS = {
    "at least": operator.ge,
    "above": operator.gt,
    "at most": operator.le,
    "under": operator.lt,
}


@dataclass(frozen=True)
class Target:
    """A miss is printed. It fails nothing, since a time also depends on the machine's load."""

    rows: str  # a pattern for their labels
    figure: str
    must: float | None
    aim: float | None = None
    bound: str = "at least"

    def verdict(self, value: float) -> str:
        return ", ".join(
            f"{word} {self.figure} {self.bound} {level:g}: "
            + ("met" if _BOUNDS[self.bound](value, level) else "MISSED")
            for word, level in (("target", self.must), ("aim", self.aim))
            if level is not None
        )


@dataclass(frozen=True)
class Benchmark:
    pieces: Sequence[Piece]
    targets: Sequence[Target] = ()
    totals: Callable[[Rows], Rows] = lambda rows: {}  # further rows, from those of all its pieces

    def rows(self, work: Work) -> Rows:
        """Once every piece is done."""
        measured = self._measured(work)
        return measured | self.totals(measured)

    def _measured(self, work: Work) -> Rows:
        return {k: v for piece in self.pieces for k, v in work.record(piece).rows.items()}

    def lines(self, work: Work, pieces: Iterable[Piece]) -> Iterator[str]:
        """The rows of those pieces, then its totals, each with its targets."""
        for piece in pieces:
            yield from map(self._line, work.record(piece).rows.items())
        if left := work.left(self.pieces):
            yield f"incomplete, for want of {', '.join(piece.name for piece in left)}"
        else:
            yield from map(self._line, self.totals(self._measured(work)).items())

    def _line(self, row: tuple[str, dict]) -> str:
        label, figures = row
        shown = (f"{k} {v:.5g}" if isinstance(v, float) else f"{k} {v}" for k, v in figures.items())
        targets = (each for each in self.targets if fnmatchcase(label, each.rows))
        verdicts = "; ".join(each.verdict(figures[each.figure]) for each in targets)
        return f"{label}: {', '.join(shown)} | {verdicts or 'no target'}"


def summary(work: Work, benchmarks: dict[str, Benchmark], pieces: Sequence[Piece]) -> list[str]:
    """The results of those pieces that are done. One that benchmarks share is shown once."""
    done = {*pieces} - {*work.left(pieces)}
    lines, shown = [], set()
    for name, benchmark in benchmarks.items():
        if its := [piece for piece in benchmark.pieces if piece in done]:
            new = [piece for piece in its if piece not in shown]
            lines += name, *(f"  {line}" for line in benchmark.lines(work, new))
            shown.update(its)
    return lines
