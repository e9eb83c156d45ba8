"""Reading a results folder for its report."""

from collections import defaultdict
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from tuner.analysis import comparison, offloading
from tuner.analysis.advice import winners as advice
from tuner.analysis.advice.registry import Advice
from tuner.analysis.report import schema
from tuner.gemm.problem import Problem
from tuner.library.runs import read_trials
from tuner.reporting import folder as names
from tuner.reporting.files import read_json
from tuner.reporting.schema import AnyRow, Row, read_rows, refusing
from tuner.reporting.winners import WinnerRow, read_winners

AnySummary = TypeVar("AnySummary", bound=schema.Summary)

_FIGURES = "time_us", "clock_mhz", "power_w", "temperature_c", "energy_mj", "gflops_per_w"


@dataclass
class Winner:
    """A row of winners.csv, with what other commands have found of it. It may have no solution."""

    problem: Problem
    row: WinnerRow
    figures: dict[str, float]  # those that it has
    compared_us: float | None = None  # its own time beside the peers
    peers_us: dict[str, float] = field(default_factory=dict)
    ceilings: schema.StoredCeilings | None = None
    within_noise: set[str] = field(default_factory=set)  # the peers whose ratio is
    bound: str | None = None
    advice: list[Advice] = field(default_factory=list)
    offload: offloading.Row | None = None

    @classmethod
    def of(cls, row: WinnerRow) -> "Winner":
        problem = row.problem
        figures = {key: value for key in _FIGURES if (value := getattr(row, key)) is not None}
        if time_us := row.time_us:
            figures["gflops"] = problem.flops / time_us / 1000
            figures["gbytes_per_s"] = problem.bytes_moved / time_us / 1000
        return cls(problem, row, figures)

    @property
    def solution(self) -> str:
        return self.row.solution

    def ratio(self, peer: str) -> float | None:
        theirs_us = self.peers_us.get(peer)
        return theirs_us / self.compared_us if theirs_us and self.compared_us else None


class Findings:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.run = names.read_run(folder)
        self.trials = read_trials(folder)
        self.winners = list(map(Winner.of, read_winners(folder)))
        self.outdated: dict[str, int] = defaultdict(int)  # rows of earlier winners, by command
        self._by_problem = {winner.problem: winner for winner in self.winners}
        self.peers: list[str] = []
        self.offloading: offloading.Offloading | None = None
        self.comparison = self._summary(
            "compare", names.COMPARISON_SUMMARY, comparison.FORMAT_VERSION, schema.ComparisonSummary
        )
        self.advice = self._summary(
            "advise", names.ADVICE, advice.FORMAT_VERSION, schema.AdviceSummary
        )
        self.offload = self._summary(
            "offload", names.OFFLOAD_SUMMARY, offloading.FORMAT_VERSION, schema.OffloadSummary
        )
        if self.comparison:
            self._attach_peers(self.comparison)
        if self.advice:
            self._attach_advice(self.advice)
        if self.offload:
            self._attach_offload(self.offload)

    @property
    def solved(self) -> list[Winner]:
        return [winner for winner in self.winners if "time_us" in winner.figures]

    def _reading(self, command: str, name: str) -> AbstractContextManager[None]:
        return refusing(
            f"{self._folder / name} is not as it was written",
            f"Remove what `tune {command}` wrote, or run that again.",
        )

    def _summary(
        self, command: str, name: str, version: int, model: type[AnySummary]
    ) -> AnySummary | None:
        if not (path := self._folder / name).exists():
            return None
        with self._reading(command, name):
            return model.model_validate(read_json(path, version))

    def _rows(self, command: str, name: str, model: type[AnyRow]) -> list[AnyRow]:
        with self._reading(command, name):
            return read_rows(self._folder / name, model)

    def _current(self, command: str, found: Row | schema.Advised) -> Winner | None:
        winner = self._by_problem.get(found.problem)
        if winner and winner.solution == found.solution:
            return winner
        self.outdated[command] += 1
        return None

    def _attach_peers(self, summary: schema.ComparisonSummary) -> None:
        for row in self._rows("compare", names.COMPARISON, schema.ComparisonRow):
            if row.time_us and row.peer_time_us and (winner := self._current("compare", row)):
                winner.compared_us, winner.peers_us[row.peer] = row.time_us, row.peer_time_us
                if row.within_noise:
                    winner.within_noise.add(row.peer)
        self.peers = [p for p in summary.peers if any(w.ratio(p) for w in self.winners)]

    def _attach_advice(self, summary: schema.AdviceSummary) -> None:
        for each in summary.winners:
            if winner := self._current("advise", each):
                winner.ceilings, winner.bound = each.ceilings, each.bound
                winner.advice = list(each.advice)
                if each.reason:
                    winner.advice.append(Advice("cannot run", "warning", each.reason))

    def _attach_offload(self, summary: schema.OffloadSummary) -> None:
        self.offloading = offloading.Offloading(
            summary.device, summary.host, summary.method.threshold, summary.method.rounds
        )
        for row in self._rows("offload", names.OFFLOAD, schema.OffloadRow):
            if winner := self._current("offload", row):
                times = None
                if row.kernel_us and row.with_copies_us and not row.error:
                    times = offloading.Times(
                        row.cpu_us, row.kernel_us, row.with_copies_us, row.remark
                    )
                winner.offload = offloading.Row(winner.problem, winner.solution, times, row.error)
                self.offloading.rows.append(winner.offload)
