"""What a comparison found, and its two files."""

import math
import statistics
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path

from tuner.analysis.peer_benchmark import Measurement
from tuner.analysis.saving import Files
from tuner.device.timing import Timing
from tuner.gemm.problem import PROBLEM_FIELDS, Problem
from tuner.reporting.files import replace_file, table_text, write_json
from tuner.reporting.folder import COMPARISON, COMPARISON_SUMMARY
from tuner.reporting.trial import rounded
from tuner.targets.device import DeviceInfo
from tuner.targets.stored import device_record

FORMAT_VERSION = 1
FILES = Files((COMPARISON, COMPARISON_SUMMARY), "ratio")

# With fewer bursts, a spread says nothing of the noise.
_LEAST_BURSTS = 3

# Before a ratio, by whether it is within the noise.
_MARKS = {False: "", True: "~", None: "?"}
LEGEND = {
    "~": "within the noise: the bursts vary too much to tell which is faster",
    "?": f"timed fewer than {_LEAST_BURSTS} times, so the noise is unknown",
}

_LEADING = (
    *("problem_type", "m", "n", "k", "batch", "peer", "ratio", "time_us", "peer_time_us", "count"),
    *("gflops", "gbytes_per_s", "spread", "peer_spread", "solution", "peer_setting", "reason"),
)
_COLUMNS = tuple(dict.fromkeys((*_LEADING, *PROBLEM_FIELDS, "within_noise")))


@dataclass(frozen=True)
class Row:
    problem: Problem
    solution: str
    count: int
    ours: Measurement
    peers: Mapping[str, Measurement]

    def timings(self, peer: str) -> tuple[Timing, Timing] | None:
        """Ours and theirs, if both were timed."""
        ours, theirs = self.ours.timing, self.peers.get(peer, Measurement()).timing
        return (ours, theirs) if ours and theirs else None

    def times_us(self, peer: str) -> tuple[float, float] | None:
        timings = self.timings(peer)
        return timings and (timings[0].time_us, timings[1].time_us)

    def ratio(self, peer: str) -> float | None:
        """Above 1, the winner is the faster."""
        times = self.times_us(peer)
        return times and rounded(times[1] / times[0])

    def is_within_noise(self, peer: str) -> bool | None:
        """Whether the ratio cannot be told from 1. None if too little was timed to say."""
        timings = self.timings(peer)
        if not timings or min(each.samples for each in timings) < _LEAST_BURSTS:
            return None
        ours, theirs = timings
        return abs(math.log(theirs.time_us / ours.time_us)) <= 2 * max(map(_noise, timings))

    def ratio_text(self, peer: str) -> str:
        ratio = self.ratio(peer)
        return "" if ratio is None else f"{_MARKS[self.is_within_noise(peer)]}{ratio:,.2f}"


def _noise(timing: Timing) -> float:
    """Its spread, widened where the bursts are few.

    It is not narrowed where they are many, since a busy machine slows several in a row.
    """
    return timing.spread * max(4 / math.sqrt(timing.samples), 1)


@dataclass(frozen=True)
class Summary:
    """Over the problems on which both were timed."""

    problems: int
    losses: int
    geometric_mean: float
    lowest: float
    highest: float
    total_us: float  # each problem counted as often as the workload calls it
    peer_total_us: float
    total_ratio: float | None
    within_noise: int = 0  # of the problems

    @classmethod
    def of(cls, rows: Iterable[Row], peer: str) -> "Summary | None":
        rows = list(rows)
        timed = [(row.count, *times) for row in rows if (times := row.times_us(peer))]
        if not (ratios := [theirs / ours for _, ours, theirs in timed]):
            return None
        ours_us = sum(count * ours for count, ours, _ in timed)
        theirs_us = sum(count * theirs for count, _, theirs in timed)
        figures = statistics.geometric_mean(ratios), min(ratios), max(ratios), ours_us, theirs_us
        mean, lowest, highest, ours_us, theirs_us = map(rounded, figures)
        total_ratio = rounded(theirs_us / ours_us) if ours_us else None
        losses = sum(ratio < 1 for ratio in ratios)
        noisy = sum(bool(row.is_within_noise(peer)) for row in rows)
        return cls(
            len(ratios), losses, mean, lowest, highest, ours_us, theirs_us, total_ratio, noisy
        )


@dataclass
class Comparison:
    device: DeviceInfo
    cache: str
    rounds: int
    seed: int
    versions: dict[str, str]  # of the peers, by name
    rows: list[Row] = field(default_factory=list)
    complete: bool = False
    partial: bool = False  # it is saved beside an earlier one

    @property
    def failure(self) -> str:
        if failed := sum(bool(row.ours.reason) for row in self.rows):
            return f"{failed} of the problems could not be compared"
        if not any(row.timings(peer) for row in self.rows for peer in self.versions):
            return "no peer could run any of the problems"
        return ""

    def save(self, folder: Path) -> None:
        table, summary_file = FILES.paths(folder, self.partial)
        records = [_record(row, peer) for row in self.rows for peer in self.versions]
        replace_file(table, table_text(_COLUMNS, records))
        summaries = {peer: Summary.of(self.rows, peer) for peer in self.versions}
        content = {
            "complete": self.complete,
            "device": device_record(self.device),
            "method": {"cache": self.cache, "rounds": self.rounds, "seed": self.seed},
            "peers": {
                peer: {"version": self.versions[peer], **(asdict(summary) if summary else {})}
                for peer, summary in summaries.items()
            },
        }
        write_json(summary_file, FORMAT_VERSION, content)


def _record(row: Row, peer: str) -> dict[str, object]:
    theirs = row.peers.get(peer, Measurement())
    record = row.problem.to_record() | {"solution": row.solution, "count": row.count}
    record |= {"peer": peer, "ratio": row.ratio(peer), "peer_setting": theirs.setting}
    record["within_noise"] = row.is_within_noise(peer)
    reason = f"the winner: {row.ours.reason}" if row.ours.reason else theirs.reason
    record["reason"] = " ".join(reason.split())
    if ours := row.ours.timing:
        record |= {"time_us": ours.time_us, "spread": ours.spread}
        record["gflops"] = rounded(row.problem.flops / ours.time_us / 1000)
        record["gbytes_per_s"] = rounded(row.problem.bytes_moved / ours.time_us / 1000)
    if theirs.timing:
        record |= {"peer_time_us": theirs.timing.time_us, "peer_spread": theirs.timing.spread}
    return record
