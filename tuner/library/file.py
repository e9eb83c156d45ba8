"""`library.yaml`: the winners with everything needed to rebuild them."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter

from tuner.config.document import Dumper, read_document
from tuner.device.info import DeviceInfo
from tuner.device.timing import TimingMethod
from tuner.families import FAMILIES
from tuner.families.base import Solution
from tuner.gemm.problem import Problem, ProblemType
from tuner.reporting.files import require_version
from tuner.reporting.trial import Trial

FORMAT_VERSION = 1

_MAX_BYTES = 256 * 2**20


@dataclass(frozen=True)
class Entry:
    problem: Problem
    solution: Solution
    source_hash: str
    time_us: float
    spread: float


@dataclass(frozen=True)
class DeviceLibrary:
    device: DeviceInfo
    timing: TimingMethod
    entries: tuple[Entry, ...]


def library_text(device: DeviceInfo, timing: TimingMethod, winners: Iterable[Trial]) -> str:
    solutions, entries = {}, []
    for trial in winners:
        solutions[trial.solution] = {
            "family": trial.family,
            "parameters": json.loads(trial.parameters),
            "source_hash": trial.source_hash,
        }
        measured = {key: getattr(trial, key) for key in ("solution", "time_us", "gflops", "spread")}
        entries.append({"problem": trial.problem.to_record(), **measured})
    section = {
        "device": asdict(device),
        "timing": asdict(timing),
        "solutions": solutions,
        "entries": entries,
    }
    content = {"format_version": FORMAT_VERSION, "devices": [section]}
    return yaml.dump(content, Dumper=Dumper, sort_keys=False, default_flow_style=None)


def read_library(path: Path) -> list[DeviceLibrary]:
    document = read_document(path, _MAX_BYTES)
    require_version(path, document.data, FORMAT_VERSION)
    place = document.root
    try:
        libraries = []
        for i, section in enumerate(document.data["devices"]):
            place = document.root["devices"][i]
            device = TypeAdapter(DeviceInfo).validate_python(section["device"])
            timing = TypeAdapter(TimingMethod).validate_python(section["timing"])
            entries = []
            for j, record in enumerate(section["entries"]):
                place = document.root["devices"][i]["entries"][j]
                entries.append(_entry(record, section["solutions"][record["solution"]], device))
            libraries.append(DeviceLibrary(device, timing, tuple(entries)))
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        cause = f"{error} is missing or unknown" if isinstance(error, KeyError) else str(error)
        raise place.error(
            f"damaged: {' '.join(cause.split())[:300]}. Run `tune CONFIG` on this folder again to "
            "rewrite it from trials.csv."
        ) from None
    return libraries


def restore_solution(
    problem_type: ProblemType, family_name: str, parameters: dict[str, Any], device: DeviceInfo
) -> Solution:
    """Raises `KeyError` for an unknown name, and `ValueError` for a value that is not allowed."""
    family = FAMILIES[family_name]
    known = {parameter.name: parameter for parameter in family.parameters}
    values = {name: known[name].parse(value) for name, value in parameters.items()}
    for name, value in values.items():
        if value is None:
            raise ValueError(f"{name} must be {known[name].expected}")
    return family.solution(problem_type, values, device)


def _entry(record: dict[str, Any], stored: dict[str, Any], device: DeviceInfo) -> Entry:
    problem = Problem.from_record(record["problem"])
    if not (time_us := float(record["time_us"])) > 0:
        raise ValueError("time_us must be above 0")
    solution = restore_solution(problem.type, stored["family"], stored["parameters"], device)
    return Entry(problem, solution, stored["source_hash"], time_us, float(record["spread"]))
