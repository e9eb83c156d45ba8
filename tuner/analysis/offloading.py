"""What `tune offload` found, and its files."""

import itertools
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple

from tuner.analysis.saving import Files
from tuner.gemm.problem import PROBLEM_FIELDS, Problem
from tuner.reporting.files import replace_file, table_text, write_json
from tuner.reporting.folder import OFFLOAD, OFFLOAD_CK, OFFLOAD_SUMMARY
from tuner.reporting.trial import rounded
from tuner.targets.device import DeviceInfo
from tuner.targets.stored import device_record

FORMAT_VERSION = 1
FILES = Files((OFFLOAD, OFFLOAD_SUMMARY, OFFLOAD_CK), "kernel_us")

# Each column of figures, with Collective Knowledge's name for it.
_CK_NAMES = {
    "cpu_us": "dim_cpu",
    "kernel_us": "dim_gpu_only",
    "with_copies_us": "dim_gpu_with_mem",
    "cpu_over_kernel": "derived_cpu_time_div_by_gpu_only_time",
    "cpu_over_with_copies": "derived_cpu_time_div_by_gpu_with_mem_time",
    "with_copies_over_kernel": "derived_gpu_with_mem_time_div_by_gpu_only_time",
    "much_better_kernel": "derived_gpu_only_is_much_better_cpu",
    "much_better_with_copies": "derived_gpu_with_mem_is_much_better_cpu",
}
_LEADING = "problem_type", "m", "n", "k", "batch", *_CK_NAMES, "solution", "remark", "error"
_COLUMNS = tuple(dict.fromkeys((*_LEADING, *PROBLEM_FIELDS)))

WAYS = {"kernel": "without copies", "with_copies": "with copies"}


class Times(NamedTuple):
    cpu_us: float | None  # None where NumPy has no BLAS for the type
    kernel_us: float
    with_copies_us: float
    remark: str = ""

    def figures(self, threshold: float) -> dict[str, float]:
        """One that cannot be worked out is left out."""
        times = {"cpu": self.cpu_us, "kernel": self.kernel_us, "with_copies": self.with_copies_us}
        known = {name: time_us for name, time_us in times.items() if time_us is not None}
        found = {f"{name}_us": time_us for name, time_us in known.items()}
        for above, below in (("cpu", "kernel"), ("cpu", "with_copies"), ("with_copies", "kernel")):
            if above in known and known[below]:
                found[f"{above}_over_{below}"] = rounded(known[above] / known[below])
        for way in WAYS if "cpu" in known else ():
            found[f"much_better_{way}"] = found.get(f"cpu_over_{way}", 0) > threshold
        return found


@dataclass(frozen=True)
class Row:
    problem: Problem
    solution: str
    times: Times | None = None
    error: str = ""


@dataclass(frozen=True)
class BreakEven:
    """For one type, with its problems in order of their arithmetic."""

    type: str
    way: str
    pays_from: str | None  # the smallest that pays, with every larger one
    last_loss: str | None  # the largest that does not
    paying: int
    problems: int

    def __str__(self) -> str:
        if not self.paying:
            verdict = f"does not pay at any size measured, up to {self.last_loss}"
        elif not self.pays_from:
            verdict = f"pays at {self.paying} of {self.problems} sizes, but not at {self.last_loss}"
        elif not self.last_loss:
            verdict = f"pays at every size measured, from {self.pays_from}"
        else:
            verdict = f"pays from {self.pays_from} up, but not at {self.last_loss}"
        return f"{self.type}, {self.way}: offloading {verdict}."


@dataclass
class Offloading:
    device: DeviceInfo
    host: str
    threshold: float
    rounds: int
    rows: list[Row] = field(default_factory=list)
    complete: bool = False
    partial: bool = False  # it is saved beside an earlier one

    @property
    def failure(self) -> str:
        failed = sum(bool(row.error) for row in self.rows)
        return f"{failed} of the problems could not be measured" if failed else ""

    def figures(self, row: Row) -> dict[str, float]:
        return row.times.figures(self.threshold) if row.times else {}

    def break_evens(self) -> Iterator[BreakEven]:
        by_type: dict[str, list[Row]] = defaultdict(list)
        for row in self.rows:
            if "cpu_us" in self.figures(row):
                by_type[str(row.problem.type)].append(row)
        for (name, rows), way in itertools.product(by_type.items(), WAYS):
            # Of two with as much arithmetic, one that loses counts as the larger.
            ordered = sorted(
                (r.problem.flops, not self.figures(r)[f"much_better_{way}"], r.problem.sizes)
                for r in rows
            )
            losses = [i for i, (_, loses, _) in enumerate(ordered) if loses]
            sizes = dict(enumerate(each[-1] for each in ordered))
            last, paying = max(losses, default=-1), len(rows) - len(losses)
            yield BreakEven(
                name, WAYS[way], sizes.get(last + 1), sizes.get(last), paying, len(rows)
            )

    def save(self, folder: Path, with_ck: bool) -> None:
        table, summary_file, ck_file = FILES.paths(folder, self.partial)
        records = (
            row.problem.to_record()
            | self.figures(row)
            | {"solution": row.solution, "remark": row.times and row.times.remark}
            | {"error": row.error}
            for row in self.rows
        )
        replace_file(table, table_text(_COLUMNS, records))
        summary = {
            "complete": self.complete,
            "device": device_record(self.device),
            "host": self.host,
            "method": {"threshold": self.threshold, "rounds": self.rounds, "cache": "warm"},
            "break_even": list(map(asdict, self.break_evens())),
        }
        write_json(summary_file, FORMAT_VERSION, summary)
        if with_ck:
            text = json.dumps(self._ck(), indent=1, sort_keys=True)
            replace_file(ck_file, text + "\n")
        else:
            ck_file.unlink(missing_ok=True)  # it would be another measurement's

    def _ck(self) -> dict[str, dict[str, float]]:
        return {
            str(row.problem).replace(str(row.problem.type), row.problem.type.name, 1): {
                _CK_NAMES[name]: rounded(value / 1e6) if name.endswith("_us") else value
                for name, value in self.figures(row).items()
            }
            for row in self.rows
            if row.times
        }
