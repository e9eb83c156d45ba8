"""A config, read: the problems to tune, the spaces to search, and how to measure."""

import difflib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from tuner.config.document import Document, Place, read_document
from tuner.config.faults import ConfigError, Faults
from tuner.config.problem_type import read_problem_type
from tuner.config.schema import (
    ConfigSection,
    FinalSection,
    GlobalSection,
    GroupSection,
    SearchSection,
    SensorsSection,
    SpaceKeys,
)
from tuner.config.section import spelling
from tuner.config.sensors import read_sensors, sensing
from tuner.config.settings import problem_defaults, settings_notices, timing_fills
from tuner.config.sizes import SizeReader, count_sizes, some_size_has, tensile_order
from tuner.config.spaces import Listing, SpaceReader
from tuner.config.tensile.lite import ARGUMENTS, plain_types
from tuner.config.tensile.names import GLOBALS, TYPE_EXTRAS
from tuner.device.sustained import Sensing
from tuner.device.timing import Cache, TimingMethod
from tuner.errors import InputError
from tuner.gemm.fills import Fills
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.resources import shipped_configs

MAX_GROUPS, MAX_TOTAL_PROBLEMS = 1000, 250_000

_TENSILES_MARKS = ("operationtype", "initialsolutionparameters", "joinparameters")
_SHAPING = ("TransposeA", "TransposeB", "Batched")  # the keys that say how sizes are read


@dataclass(frozen=True, kw_only=True)
class Group(Listing):
    """One search space, tried on a list of problems."""

    name: str
    problem_type: ProblemType
    problems: Mapping[Problem, int]  # each with its count of calls in the user's workload
    place: Place
    is_open: bool = False  # it holds every legal solution of its families, and not only the listed


@dataclass(frozen=True)
class Plan:
    path: Path
    config: Any  # as the file gave it
    groups: tuple[Group, ...]
    settings: GlobalSection
    search: SearchSection
    objective: str
    cache: Cache | None
    notices: tuple[str, ...]
    is_workload: bool  # it says how often its problems are called
    sensors: SensorsSection
    kernel_files: Mapping[str, str]  # the label of a kernel in each `Source`
    has_sizes_file: bool
    fits_device: bool  # what the device cannot hold or multiply is left out, and is no fault
    meter: str = ""  # a command, so it comes from the user and never from a file

    @property
    def sensing(self) -> Sensing:
        return sensing(self.sensors, self.settings, self.objective, self.meter)

    @property
    def fills(self) -> Fills:
        return timing_fills(self.settings)

    def timing(self, cache: Cache) -> TimingMethod:
        s = self.settings
        return TimingMethod(s.NumWarmups, s.EnqueuesPerSync, s.SyncsPerBenchmark, cache)

    @property
    def prunes(self) -> bool:
        """A config that asks for samples or readings of every candidate gets them."""
        wants_all = self.settings.SyncsPerBenchmark is not None or self.sensors.Trials == "all"
        return not wants_all if self.search.Prune is None else self.search.Prune


@dataclass(frozen=True)
class _Parts:
    """What both forms of a config give for each group."""

    type: Any
    type_place: Place
    sizes: Any
    sizes_place: Place
    space: SpaceKeys
    place: Place
    is_marked: bool = False  # it has something that only a config for Tensile needs
    final: Sequence[Any] = ()  # what follows the sizes in BenchmarkFinalParameters


def load_plan(path: Path, sizes: Path | None = None) -> Plan:
    """`path` may be a shipped config's name. `sizes` is the second file of the alternate format."""
    if not path.is_file():
        path = shipped_configs().get(str(path), path)
    document = read_document(path, repeatable=GLOBALS)
    root, data = document.root, document.data
    if not isinstance(data, dict):
        raise root.error(
            "the config must be a mapping with keys such as ProblemType and ProblemSizes. "
            "`tune import` makes one from a log or a table of shapes."
        )
    with Faults.gathered() as faults:
        config = ConfigSection.read(_without_anchor_holders(document), root, "the config", faults)
        settings = GlobalSection.read(
            config.GlobalParameters or {}, root["GlobalParameters"], "GlobalParameters", faults
        )
        search = SearchSection.read(config.Search or {}, root["Search"], "Search", faults)
        notices = list(settings_notices(settings, root["GlobalParameters"]))
        with faults.noted():
            objective = _objective(config, search, settings, root)
        if faults and not (
            config.BenchmarkProblems or (config.ProblemType and config.ProblemSizes)
        ):
            raise ConfigError()  # a key that is now missing may be one of those at fault
        if sizes:
            every = [_alternate_form(config, root, read_document(sizes))]
            data = data | {"ProblemSizes": every[0].sizes}
        elif config.BenchmarkProblems is None:
            every = [_short_form(config, root)]
        else:
            every = list(_nested_form(config, root, notices, faults))
        spaces = SpaceReader(config, root, bool(sizes or config.BenchmarkProblems))
        groups = tuple(_groups(every, config, settings, spaces, notices, faults))
    groups = _opened(groups) if search.Strategy == "auto" else groups
    notices += (f"{path}: {k}: {', '.join(sorted(v))}." for k, v in spaces.remarks.items())
    return Plan(
        path,
        data,
        groups,
        settings,
        search,
        objective,
        config.Cache,
        tuple(dict.fromkeys((*notices, *spaces.custom.notices))),
        any(some_size_has("count", parts.sizes) for parts in every),
        read_sensors(config.Sensors, settings, objective, root["Sensors"]),
        spaces.custom.files,
        bool(sizes),
        config.FitDevice,
    )


def _without_anchor_holders(document: Document) -> Any:
    """A top-level key of any name may be there to hold anchors, unless it looks misspelt."""
    known = [name.lower() for name in ConfigSection.model_fields]
    spare = {
        key
        for key in document.anchor_holders
        if not difflib.get_close_matches(key.lower(), known, cutoff=0.8)
    }
    return {k: v for k, v in document.data.items() if k not in spare} if spare else document.data


def _groups(
    every: list[_Parts],
    config: ConfigSection,
    settings: GlobalSection,
    spaces: SpaceReader,
    notices: list[str],
    faults: Faults,
) -> Iterator[Group]:
    numbers: Counter[str] = Counter()
    total = 0
    typed = []
    for parts in every:
        types = _types(parts, notices, faults)
        typed += [(parts, of) for of in types]
        total += count_sizes(parts.sizes, parts.sizes_place) * len(types)
        if total > MAX_TOTAL_PROBLEMS:
            raise spaces.root["BenchmarkProblems"].error(
                f"past the limit of {MAX_TOTAL_PROBLEMS} problems in all. Split the config."
            )
    for parts, of in typed:
        with faults.noted():
            defaults = problem_defaults(config, settings, of, spaces.in_tensiles_form, spaces.root)
            sizes = _default_sizes(of) if parts.sizes is None else parts.sizes
            problems = SizeReader(of, defaults).read(sizes, parts.sizes_place)
        with faults.noted():
            space = spaces.read(parts.space, parts.place, of.precision, parts.is_marked)
        if faults:
            continue
        order = sorted(problems, key=tensile_order) if settings.SortProblems else problems
        if parts.space.GroupForkParameters:
            at = parts.place["GroupForkParameters"]
            notices.append(f"{at}: as in Tensile, GroupForkParameters has no effect. Use Groups.")
        yield Group(
            **vars(space),
            name=f"{of.name}_{numbers[of.name]:02}",
            problem_type=of,
            problems={problem: problems[problem] for problem in order},
            place=parts.place["ForkParameters"],
        )
        numbers[of.name] += 1


def _types(parts: _Parts, notices: list[str], faults: Faults) -> list[ProblemType]:
    """For one that is at fault, a stand-in lets the group's sizes and parameters be checked."""
    is_batched = some_size_has("batch", parts.sizes)
    read = partial(
        read_problem_type, place=parts.type_place, batched_by_default=is_batched, notices=notices
    )
    given = dict(parts.type) if isinstance(parts.type, dict) else {}
    for key in [key for key in given if spelling(key, TYPE_EXTRAS) in TYPE_EXTRAS]:
        with faults.noted():
            read({"DataType": "s", key: given.pop(key)})
    with faults.noted():
        return plain_types(given or parts.type, parts.type_place, parts.final, notices, read)
    shaping = {k: v for k, v in given.items() if spelling(k, _SHAPING) in _SHAPING}
    with suppress(InputError):
        return [read(shaping | {"DataType": "c"})]
    return [read({"DataType": "c"})]


def _opened(groups: tuple[Group, ...]) -> tuple[Group, ...]:
    """Those of the default spaces, unless that would take in the solutions of another group."""
    listed = {g.problem_type for g in groups if g.axes or (g.family and g.family.is_custom)}
    return tuple(replace(group, is_open=group.problem_type not in listed) for group in groups)


def _objective(
    config: ConfigSection, search: SearchSection, settings: GlobalSection, root: Place
) -> str:
    place = root["Objective"] if config.Objective else root["Search"]["Objective"]
    if config.Objective and search.Objective:
        raise place.error("Objective is also given under Search. Keep one of them.")
    objective = config.Objective or search.Objective or "time"
    if objective == "energy" and not settings.HardwareMonitor:
        raise place.error("Objective: energy needs the sensors. Remove HardwareMonitor: false.")
    if objective == "energy" and settings.PerformanceMetric == "CUEfficiency":
        raise place.error("Objective: energy and CUEfficiency rank differently. Keep one of them.")
    return objective


def _require(config: ConfigSection, root: Place, key: str, example: str) -> Any:
    if (value := getattr(config, key)) is None:
        raise root[key].error(f"the config has no {key}. Add, say, {key}: {example}")
    return value


def _short_form(config: ConfigSection, root: Place, listed: Document | None = None) -> _Parts:
    of = _require(config, root, "ProblemType", "{DataType: s, TransposeA: N, TransposeB: N}")
    if listed:
        return _Parts(of, root["ProblemType"], listed.data or [], listed.root, config, root, True)
    example = "[{M: 1024, N: 1024, K: 1024}], or name a file of sizes with --sizes."
    sizes = _require(config, root, "ProblemSizes", example)
    return _Parts(of, root["ProblemType"], sizes, root["ProblemSizes"], config, root)


def _alternate_form(config: ConfigSection, root: Place, listed: Document) -> _Parts:
    for key in ("BenchmarkProblems", "ProblemSizes"):
        if getattr(config, key) is not None:
            raise root[key].error(f"{key} gives the sizes, so leave out {listed.root.path}.")
    return _short_form(config, root, listed)


def _nested_form(
    config: ConfigSection, root: Place, notices: list[str], faults: Faults
) -> Iterator[_Parts]:
    for key in ("ProblemType", "ProblemSizes", "ForkParameters", "BenchmarkCommonParameters"):
        if getattr(config, key) is not None:
            raise root[key].error(f"{key} cannot stand beside BenchmarkProblems. Move it inside.")
    entries = config.BenchmarkProblems
    if not entries or not all(entries):
        raise root["BenchmarkProblems"].error(
            "BenchmarkProblems needs one or more lists, each starting with a problem type."
        )
    if sum(max(len(entry) - 1, 1) for entry in entries) > MAX_GROUPS:
        raise root["BenchmarkProblems"].error(f"past the limit of {MAX_GROUPS} groups. Split it.")
    for i, (problem_type, *groups) in enumerate(entries):
        entry = root["BenchmarkProblems"][i]
        for j, data in enumerate(groups or [None], start=1):
            place = entry[j] if groups else entry
            group = GroupSection.read(data or {}, place, "this benchmark group", faults)
            sizes, at = None, place["BenchmarkFinalParameters"]
            if final := group.BenchmarkFinalParameters or []:
                later = (key for item in final[1:] if isinstance(item, dict) for key in item)
                if any(spelling(key, ARGUMENTS) not in ARGUMENTS for key in later):
                    notices.append(f"{at[1]}: as in Tensile, only a group's first sizes are read.")
                with faults.noted():
                    section = FinalSection.read(final[0], at[0], "BenchmarkFinalParameters")
                    sizes, at = section.ProblemSizes or [], at[0]["ProblemSizes"]
            keys = [*problem_type, *(data or {})] if isinstance(problem_type, dict) else []
            is_marked = any(str(key).lower() in _TENSILES_MARKS for key in keys)
            yield _Parts(problem_type, entry[0], sizes, at, group, place, is_marked, final[1:])


def _default_sizes(problem_type: ProblemType) -> list[dict[str, Any]]:
    return [{"Range": [[64, 64, 64, 512], 0, *[[1]] * problem_type.batched, 0]}]
