"""`library.yaml`: the winners with everything needed to rebuild them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter

from tuner.config.document import Dumper, read_document
from tuner.device.info import DeviceInfo
from tuner.device.timing import TimingMethod
from tuner.families.base import Solution
from tuner.families.custom_kernel import CustomKernel
from tuner.families.stored import KERNELS, restore_solution
from tuner.gemm.problem import Problem
from tuner.reporting.files import require_version
from tuner.reporting.trial import Trial

FORMAT_VERSION = 2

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


def library_text(
    device: DeviceInfo,
    timing: TimingMethod,
    winners: Iterable[Trial],
    kernels: Mapping[str, CustomKernel],
) -> str:
    solutions, entries, used = {}, [], {}
    for trial in winners:
        solutions[trial.solution] = {
            "family": trial.family,
            "parameters": json.loads(trial.parameters),
            "source_hash": trial.source_hash,
        }
        if trial.kernel:
            solutions[trial.solution]["kernel"] = trial.kernel
            used[trial.kernel] = kernels[trial.kernel]
        measured = {key: getattr(trial, key) for key in ("solution", "time_us", "gflops", "spread")}
        entries.append({"problem": trial.problem.to_record(), **measured})
    section = {
        "device": asdict(device),
        "timing": asdict(timing),
        "solutions": solutions,
        "entries": entries,
        "kernels": KERNELS.dump_python(used, mode="json"),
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
            kernels = KERNELS.validate_python(section.get("kernels", {}))
            entries = []
            for j, record in enumerate(section["entries"]):
                place = document.root["devices"][i]["entries"][j]
                stored = section["solutions"][record["solution"]]
                entries.append(_entry(record, stored, kernels, device))
            libraries.append(DeviceLibrary(device, timing, tuple(entries)))
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        cause = f"{error} is missing or unknown" if isinstance(error, KeyError) else str(error)
        raise place.error(
            f"damaged: {' '.join(cause.split())[:300]}. Run `tune CONFIG` on this folder again to "
            "rewrite it from trials.csv."
        ) from None
    return libraries


def _entry(
    record: dict[str, Any],
    stored: dict[str, Any],
    kernels: Mapping[str, CustomKernel],
    device: DeviceInfo,
) -> Entry:
    problem = Problem.from_record(record["problem"])
    if not (time_us := float(record["time_us"])) > 0:
        raise ValueError("time_us must be above 0")
    described = stored["family"], stored.get("kernel", ""), stored["parameters"]
    solution = restore_solution(problem.type, *described, kernels, device)
    return Entry(problem, solution, stored["source_hash"], time_us, float(record["spread"]))
