"""`library.yaml`: the winners with everything needed to rebuild them."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, Field, ValidationError

from tuner.config.document import MAX_BYTES, Document, Dumper, read_document
from tuner.device.timing import TimingMethod
from tuner.errors import InputError
from tuner.families.base import Solution
from tuner.families.custom import Custom
from tuner.families.stored import KERNELS, StoredKernels, current_hash, restore_solution
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.gemm.properties import PROPERTIES
from tuner.reporting import schema
from tuner.reporting.files import require_version
from tuner.reporting.folder import LIBRARY
from tuner.reporting.trial import rounded
from tuner.targets.device import DeviceInfo
from tuner.targets.stored import device_record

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
    rivals: tuple[tuple[str, float], ...] = ()  # others that may be selected, with their time_us
    is_open: bool = False  # its search was limited to no family and no list of parameters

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
    failed: frozenset[str] = frozenset()  # kernels that serve only the types that they won


def failed_in(libraries: Iterable[DeviceLibrary]) -> frozenset[str]:
    return frozenset[str]().union(*(each.failed for each in libraries))


def without_failed(entries: Iterable[Entry], failed: frozenset[str]) -> list[Entry]:
    return [each for each in entries if each.solution.kernel_name not in failed]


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
        if solution.unchecked:
            record["unchecked"] = list(solution.unchecked)
        if entry.count != 1:
            record["count"] = entry.count
        if entry.is_open:
            record["open_search"] = True
        records.append(record | ({"rivals": dict(entry.rivals)} if entry.rivals else {}))
    return {
        "device": device_record(library.device),
        "timing": asdict(library.timing),
        **({"fills": dict(library.fills)} if library.fills else {}),
        **({"failed": sorted(library.failed)} if library.failed else {}),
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


class _StoredSolution(BaseModel):
    family: str
    kernel: str = ""
    parameters: dict[str, Any]  # its family knows which values it allows
    source_hash: str


class _StoredEntry(BaseModel):
    problem: schema.StoredProblem
    solution: str
    time_us: schema.Time
    spread: schema.Spread
    source_hash: str | None = None
    count: schema.Count = 1
    rivals: dict[str, schema.Time] = {}
    unchecked: tuple[str, ...] = ()
    open_search: bool = False


class _Section(BaseModel):
    device: schema.StoredDevice
    timing: schema.StoredTiming
    fills: schema.StoredFills = {}
    failed: frozenset[str] = frozenset()
    solutions: dict[str, _StoredSolution]
    entries: list[_StoredEntry]
    kernels: StoredKernels = {}


class _Content(BaseModel):
    devices: list[_Section] = Field(min_length=1)


def read_library(path: Path) -> list[DeviceLibrary]:
    if not path.is_file():
        raise InputError(f"{path}: is not a plain file.")
    # The limits on aliases follow this one, so a small file must not get a large file's.
    document = read_document(path, min(max(4 * path.stat().st_size, MAX_BYTES), _MAX_BYTES))
    require_version(path, document.data, FORMAT_VERSION)
    try:
        sections = _Content.model_validate(document.data).devices
    except ValidationError as error:
        raise _damaged(document, error.errors()[0]["loc"], error) from None
    return [_library(document, i, section) for i, section in enumerate(sections)]


def _library(document: Document, number: int, section: _Section) -> DeviceLibrary:
    @cache
    def restored(of: ProblemType, name: str, source_hash: str | None) -> tuple[Solution, str]:
        stored = section.solutions[name]
        described = stored.family, stored.kernel, stored.parameters
        solution = restore_solution(of, *described, section.kernels, section.device)
        source_hash = stored.source_hash if source_hash is None else source_hash
        return solution, current_hash(source_hash, solution, len(stored.parameters))

    entries = []
    for i, each in enumerate(section.entries):
        try:
            solution, source_hash = restored(each.problem.type, each.solution, each.source_hash)
            if not PROPERTIES.keys() >= set(each.unchecked):
                raise ValueError("an unchecked property is unknown")
        except schema.DAMAGE as error:
            raise _damaged(document, ("devices", number, "entries", i), error) from None
        if each.unchecked:
            solution = replace(solution, unchecked=each.unchecked)
        figures = (
            each.time_us,
            each.spread,
            each.count,
            tuple(each.rivals.items()),
            each.open_search,
        )
        entries.append(Entry(each.problem, solution, source_hash, *figures))
    fills = tuple(sorted(section.fills.items()))
    return DeviceLibrary(section.device, section.timing, tuple(entries), fills, section.failed)


def _damaged(document: Document, keys: Iterable[str | int], error: Exception) -> InputError:
    place = document.root
    for key in keys:
        place = place[key]
    return place.error(
        f"damaged: {schema.cause(error)}. Run `tune CONFIG` on this folder again to rewrite it "
        "from trials.csv."
    )
