"""`library.yaml`: the winners with everything needed to rebuild them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter

from tuner.config.document import Dumper, read_document
from tuner.device.timing import TimingMethod
from tuner.errors import InputError
from tuner.families.base import Solution
from tuner.families.custom import Custom
from tuner.families.custom_kernel import CustomKernel
from tuner.families.stored import KERNELS, current_hash, restore_solution
from tuner.gemm.fills import FILLS
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.reporting.files import require_version
from tuner.reporting.folder import LIBRARY
from tuner.reporting.trial import rounded
from tuner.targets.device import DeviceInfo
from tuner.targets.stored import device_record, restore_device

FORMAT_VERSION = 3

_MAX_BYTES = 256 * 2**20


@dataclass(frozen=True)
class Entry:
    problem: Problem
    solution: Solution
    source_hash: str
    time_us: float
    spread: float
    count: int = 1  # calls in the user's workload
    rivals: tuple[tuple[str, float], ...] = ()  # other problems' winners, with their time_us here

    @property
    def gflops(self) -> float:
        return rounded(self.problem.flops / self.time_us / 1000)

    def on(self, device: DeviceInfo) -> "Entry":
        return replace(self, solution=self.solution.on(device))


@dataclass(frozen=True)
class DeviceLibrary:
    device: DeviceInfo
    timing: TimingMethod
    entries: tuple[Entry, ...]
    fills: tuple[tuple[str, str], ...] = ()  # each operand that was timed on other than random data


def has_changed(entries: Iterable[Entry]) -> bool:
    """Whether the source of any of their kernels is no longer what was timed."""
    hashes = {entry.solution: entry.source_hash for entry in entries}
    return any(solution.program().digest != old for solution, old in hashes.items())


def libraries_text(libraries: Iterable[DeviceLibrary]) -> str:
    content = {"format_version": FORMAT_VERSION, "devices": list(map(_section, libraries))}
    return yaml.dump(content, Dumper=Dumper, sort_keys=False, default_flow_style=None)


def _section(library: DeviceLibrary) -> dict[str, Any]:
    solutions: dict[str, dict[str, Any]] = {}
    records, kernels = [], {}
    for entry in library.entries:
        solution, family = entry.solution, entry.solution.family
        described = {"family": family.name, "parameters": solution.parameters}
        stored = solutions.setdefault(solution.name, described | {"source_hash": entry.source_hash})
        if isinstance(family, Custom):
            stored["kernel"], kernels[family.label] = family.label, family.kernel
        record = {
            "problem": entry.problem.to_record(),
            "solution": solution.name,
            "time_us": entry.time_us,
            "gflops": entry.gflops,
            "spread": entry.spread,
        }
        if entry.source_hash != stored["source_hash"]:
            record["source_hash"] = entry.source_hash
        if entry.count != 1:
            record["count"] = entry.count
        records.append(record | ({"rivals": dict(entry.rivals)} if entry.rivals else {}))
    return {
        "device": device_record(library.device),
        "timing": asdict(library.timing),
        **({"fills": dict(library.fills)} if library.fills else {}),
        "solutions": solutions,
        "entries": records,
        "kernels": KERNELS.dump_python(kernels, mode="json"),
    }


def library_path(source: Path) -> Path:
    """Of a results folder, or the file itself."""
    if source.is_file():
        return source
    if not (source / LIBRARY).is_file():
        raise InputError(f"{source}: holds no {LIBRARY}. Name a folder that `tune CONFIG` wrote.")
    return source / LIBRARY


def read_library(path: Path) -> list[DeviceLibrary]:
    document = read_document(path, _MAX_BYTES)
    require_version(path, document.data, FORMAT_VERSION)
    place = document.root
    try:
        libraries = []
        for i, section in enumerate(document.data["devices"]):
            place = document.root["devices"][i]
            device = restore_device(section["device"])
            timing = TypeAdapter(TimingMethod).validate_python(section["timing"])
            kernels = KERNELS.validate_python(section.get("kernels", {}))
            fills = tuple(sorted(section.get("fills", {}).items()))
            if any(x not in ("a", "b", "c") or fill not in FILLS for x, fill in fills):
                raise ValueError("a fill is unknown")
            entries, restore = [], cache(partial(_restored, section["solutions"], kernels, device))
            for j, record in enumerate(section["entries"]):
                place = document.root["devices"][i]["entries"][j]
                entries.append(_entry(record, restore))
            libraries.append(DeviceLibrary(device, timing, tuple(entries), fills))
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        cause = f"{error} is missing or unknown" if isinstance(error, KeyError) else str(error)
        raise place.error(
            f"damaged: {' '.join(cause.split())[:300]}. Run `tune CONFIG` on this folder again to "
            "rewrite it from trials.csv."
        ) from None
    return libraries


def _restored(
    solutions: dict[str, Any],
    kernels: Mapping[str, CustomKernel],
    device: DeviceInfo,
    problem_type: ProblemType,
    name: str,
    source_hash: str | None,
) -> tuple[Solution, str]:
    stored = solutions[name]
    described = stored["family"], stored.get("kernel", ""), stored["parameters"]
    solution = restore_solution(problem_type, *described, kernels, device)
    source_hash = stored["source_hash"] if source_hash is None else source_hash
    return solution, current_hash(source_hash, solution, len(stored["parameters"]))


def _entry(record: dict[str, Any], restore: Callable[..., tuple[Solution, str]]) -> Entry:
    problem = Problem.from_record(record["problem"])
    if not (time_us := float(record["time_us"])) > 0:
        raise ValueError("time_us must be above 0")
    solution, source_hash = restore(problem.type, record["solution"], record.get("source_hash"))
    rivals = tuple((str(name), float(us)) for name, us in record.get("rivals", {}).items())
    spread, count = float(record["spread"]), int(record.get("count", 1))
    return Entry(problem, solution, source_hash, time_us, spread, count, rivals)
