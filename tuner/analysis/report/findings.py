"""Reading a results folder for its report."""

import json
import math
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from tuner.analysis import comparison, offloading
from tuner.analysis.advice import winners as advice
from tuner.analysis.advice.registry import Advice
from tuner.analysis.ceilings import Ceilings
from tuner.gemm.problem import Problem
from tuner.library.runs import read_trials
from tuner.reporting import folder as names
from tuner.reporting.files import read_table, refusing, require_version
from tuner.reporting.winners import read_winners
from tuner.targets.stored import restore_device

_FIGURES = "time_us", "clock_mhz", "power_w", "temperature_c", "energy_mj", "gflops_per_w"
_DAMAGED, _ADVICE = "is not as it was written", "Run that command again, or remove its files."


@dataclass
class Winner:
    """A row of winners.csv, with what other commands have found of it. It may have no solution."""

    problem: Problem
    row: dict[str, str]
    figures: dict[str, float]  # those that it has
    compared_us: float | None = None  # its own time beside the peers
    peers_us: dict[str, float] = field(default_factory=dict)
    ceilings: Ceilings | None = None
    bound: str | None = None
    advice: list[Advice] = field(default_factory=list)
    offload: offloading.Row | None = None

    @classmethod
    def of(cls, row: dict[str, str]) -> "Winner":
        problem = Problem.from_record(row)
        figures = {key: float(row[key]) for key in _FIGURES if row.get(key)}
        if "time_us" in figures:
            time_us = _time(row["time_us"])
            figures["gflops"] = problem.flops / time_us / 1000
            figures["gbytes_per_s"] = problem.bytes_moved / time_us / 1000
        return cls(problem, row, figures)

    @property
    def solution(self) -> str:
        return self.row["solution"]

    def ratio(self, peer: str) -> float | None:
        theirs_us = self.peers_us.get(peer)
        return theirs_us / self.compared_us if theirs_us and self.compared_us else None


class Findings:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.run = names.read_run(folder)
        self.trials = read_trials(folder)
        self.winners = read_winners(folder, Winner.of)
        self.outdated: dict[str, int] = defaultdict(int)  # rows of earlier winners, by command
        self._by_problem = {winner.problem: winner for winner in self.winners}
        self.comparison = self._summary(names.COMPARISON_SUMMARY, comparison.FORMAT_VERSION)
        self.advice = self._summary(names.ADVICE, advice.FORMAT_VERSION)
        self.offload = self._summary(names.OFFLOAD_SUMMARY, offloading.FORMAT_VERSION)
        self.peers: list[str] = []
        self.offloading: offloading.Offloading | None = None
        for summary, command, attach in (
            (self.comparison, "compare", self._attach_peers),
            (self.advice, "advise", self._attach_advice),
            (self.offload, "offload", self._attach_offload),
        ):
            if summary:
                with refusing(f"{folder}: what `tune {command}` wrote {_DAMAGED}", _ADVICE):
                    attach(summary)

    @property
    def solved(self) -> list[Winner]:
        return [winner for winner in self.winners if "time_us" in winner.figures]

    def _summary(self, name: str, version: int) -> dict[str, Any] | None:
        if not (path := self._folder / name).exists():
            return None
        with refusing(f"{path} {_DAMAGED}", _ADVICE):
            content: dict[str, Any] = json.loads(path.read_bytes())
        require_version(path, content, version)
        return content

    def _current(self, command: str, problem: dict[str, Any], solution: str) -> Winner | None:
        winner = self._by_problem.get(Problem.from_record(problem))
        if winner and winner.solution == solution:
            return winner
        self.outdated[command] += 1
        return None

    def _attach_peers(self, summary: dict[str, Any]) -> None:
        for row in read_table(self._folder / names.COMPARISON):
            if row["ratio"] and (winner := self._current("compare", row, row["solution"])):
                winner.compared_us = _time(row["time_us"])
                winner.peers_us[row["peer"]] = _time(row["peer_time_us"])
        self.peers = [p for p in summary["peers"] if any(w.ratio(p) for w in self.winners)]

    def _attach_advice(self, summary: dict[str, Any]) -> None:
        for each in summary["winners"]:
            if winner := self._current("advise", each["problem"], each["solution"]):
                winner.ceilings = TypeAdapter(Ceilings | None).validate_python(each["ceilings"])
                winner.advice = [Advice(**given) for given in each["advice"]]
                winner.bound = each["bound"]
                if each["reason"]:
                    winner.advice.append(Advice("cannot run", "warning", each["reason"]))

    def _attach_offload(self, summary: dict[str, Any]) -> None:
        self.offloading = offloading.Offloading(
            restore_device(summary["device"]),
            summary["host"],
            float(summary["method"]["threshold"]),
            summary["method"]["rounds"],
        )
        for row in read_table(self._folder / names.OFFLOAD):
            if winner := self._current("offload", row, row["solution"]):
                measured = None if row["error"] else _times(row)
                about = winner.problem, winner.solution
                winner.offload = offloading.Row(*about, measured, row["error"])
                self.offloading.rows.append(winner.offload)


def _time(cell: str) -> float:
    if not 0 < (time_us := float(cell)) < math.inf:
        raise ValueError(f"a time is {cell}")
    return time_us


def _times(row: dict[str, str]) -> offloading.Times:
    cpu_us = _time(row["cpu_us"]) if row["cpu_us"] else None
    kernel_us, with_copies_us = _time(row["kernel_us"]), _time(row["with_copies_us"])
    return offloading.Times(cpu_us, kernel_us, with_copies_us, row["remark"])
