"""The CSV stack in Tensile's layout: a row per problem, a column per solution."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace

from tuner.config.sizes import tensile_order
from tuner.gemm.problem import Problem
from tuner.reporting.files import csv_text
from tuner.reporting.standings import Standings
from tuner.reporting.trial import Trial

NO_TIMING = -1

_EXPORTED = ("WinnerGFlops", "WinnerTimeUS", "WinnerIdx", "WinnerName")


@dataclass(frozen=True)
class StackRow:
    number: int
    problem: Problem
    cells: Mapping[str, float]
    winner: Trial | None


@dataclass
class CsvStack:
    """Rows are pushed as they end, and each key gets a column when it first arrives."""

    standings: Standings
    export_winner: bool = True
    merge_same_problem: bool = True
    _rows: dict[int, StackRow] = field(default_factory=dict)
    _solutions: dict[str, int] = field(default_factory=dict)

    def add_columns(self, solutions: Iterable[str]) -> None:
        for name in solutions:
            self._solutions.setdefault(name, len(self._solutions))

    def push(self, number: int, problem: Problem, among: Container[Trial], repeat: int) -> None:
        """Add one repeat of a problem. A solution that failed in any repeat has no timing."""
        standings = self.standings
        cells = {t.solution: standings.score(t) for t in standings.ranked(problem, among, repeat)}
        self.add_columns(cells)
        row = StackRow(number, problem, cells, standings.winner(problem, among, repeat))
        key = number if self.merge_same_problem else len(self._rows)
        self._rows[key] = self._merged(self._rows[key], row) if key in self._rows else row

    def _merged(self, old: StackRow, new: StackRow) -> StackRow:
        cells = dict(old.cells)
        for name, score in new.cells.items():
            cells[name] = max(score, cells.get(name, NO_TIMING))
        winners = filter(None, (old.winner, new.winner))
        winner = min(winners, key=self.standings.order, default=None)
        return replace(old, cells=cells, winner=winner)

    def text(self) -> str:
        rows = [self._keyed(row) for row in self._rows.values()]
        columns = list(dict.fromkeys(key for row in rows for key in row))
        return csv_text([columns, *([row[key] for key in columns] for row in rows)])

    def _keyed(self, row: StackRow) -> dict[str, object]:
        sizes = [f"Size{index}" for index in "IJKL"[: 3 + row.problem.type.batched]]
        winner = row.winner
        keyed: dict[str, object] = {
            "GFlopsPerCU" if self.standings.per_compute_unit else "GFlops": row.number,
            **dict(
                zip((*sizes, "LDD", "LDC", "LDA", "LDB"), tensile_order(row.problem), strict=True)
            ),
            "WinnerFreq": winner and winner.clock_mhz,
            "WinnerGFlops": self.standings.score(winner) if winner else NO_TIMING,
            "WinnerTimeUS": winner.time_us if winner else NO_TIMING,
            "WinnerIdx": self._solutions[winner.solution] if winner else NO_TIMING,
            "WinnerName": winner and winner.solution,
            "TotalFlops": row.problem.flops,
            "WinnerPower": winner and winner.power_w,
            "WinnerTemperature": winner and winner.temperature_c,
            **{name: row.cells.get(name, NO_TIMING) for name in self._solutions},
        }
        return {k: v for k, v in keyed.items() if self.export_winner or k not in _EXPORTED}
