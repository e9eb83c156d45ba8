"""A config, read: the problems to tune, the spaces to search, and how to measure."""

import difflib
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tuner.config.custom import CustomReader
from tuner.config.document import Place, read_document
from tuner.config.forks import Axis, ForkReader
from tuner.config.problem_type import read_problem_type
from tuner.config.schema import (
    SCALAR_CODES,
    ConfigSection,
    FinalSection,
    GlobalSection,
    GroupSection,
    SearchSection,
    SpaceKeys,
)
from tuner.config.sizes import SizeReader, names_a_batch, tensile_order
from tuner.device.timing import Cache, TimingMethod
from tuner.families import FAMILIES
from tuner.families.base import Family
from tuner.gemm.problem import OPERANDS, Problem
from tuner.gemm.problem_type import ProblemType


@dataclass(frozen=True)
class Group:
    """One search space, tried on a list of problems."""

    name: str
    problem_type: ProblemType
    problems: Mapping[Problem, int]  # each with its count of calls in the user's workload
    family: Family[Any] | None
    axes: tuple[Axis, ...]
    place: Place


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

    def timing(self, cache: Cache) -> TimingMethod:
        s = self.settings
        return TimingMethod(s.NumWarmups, s.EnqueuesPerSync, s.SyncsPerBenchmark, cache)

    @property
    def prunes(self) -> bool:
        """A config that asks for a number of samples gets that many of every candidate."""
        given = self.search.Prune
        return self.settings.SyncsPerBenchmark is None if given is None else given


@dataclass(frozen=True)
class _Parts:
    """What both forms of a config give for each group."""

    type: Any
    type_place: Place
    sizes: Any
    sizes_place: Place
    space: SpaceKeys
    place: Place


def load_plan(path: Path) -> Plan:
    document = read_document(path)
    root = document.root
    config = ConfigSection.read(document.data, root, "the config")
    settings = GlobalSection.read(
        config.GlobalParameters or {}, root["GlobalParameters"], "GlobalParameters"
    )
    search = SearchSection.read(config.Search or {}, root["Search"], "Search")
    form = _short_form if config.BenchmarkProblems is None else _nested_form
    groups = []
    numbers: Counter[str] = Counter()
    hints: set[str] = set()
    custom = CustomReader()
    for parts in form(config, root):
        problem_type = read_problem_type(parts.type, parts.type_place, names_a_batch(parts.sizes))
        defaults = _problem_defaults(config, settings, problem_type, root)
        sizes = _default_sizes(problem_type) if parts.sizes is None else parts.sizes
        problems = SizeReader(problem_type, defaults).read(sizes, parts.sizes_place)
        order = sorted(problems, key=tensile_order) if settings.SortProblems else problems
        family, axes = _space(parts, config, root, hints, custom)
        name = f"{problem_type.name}_{numbers[problem_type.name]:02}"
        numbers[problem_type.name] += 1
        counts = {problem: problems[problem] for problem in order}
        place = parts.place["ForkParameters"]
        groups.append(Group(name, problem_type, counts, family, axes, place))
    notices = (*_notices(settings, hints, root), *custom.notices)
    objective = _objective(config, search, settings, root)
    return Plan(
        path, document.data, tuple(groups), settings, search, objective, config.Cache, notices
    )


def _space(
    parts: _Parts, config: ConfigSection, root: Place, hints: set[str], custom: CustomReader
) -> tuple[Family[Any] | None, tuple[Axis, ...]]:
    """A group's own family or kernel overrides the config's."""
    has_its_own = parts.space.Family or parts.space.CustomKernel is not None
    keys, place = (parts.space, parts.place) if has_its_own else (config, root)
    is_custom = keys.CustomKernel is not None
    if keys.Family and (keys.Family == "custom") != is_custom:
        raise place["Family"].error("CustomKernel goes with Family: custom, or with no Family.")
    family = FAMILIES.get(keys.Family or "")
    forks = ForkReader([] if is_custom else [family] if family else [*FAMILIES.values()], hints)
    for key in ("BenchmarkCommonParameters", "ForkParameters"):
        forks.read(getattr(parts.space, key), parts.place[key])
    if is_custom:
        if missing := forks.sometimes_missing:
            raise parts.place["ForkParameters"].error(
                f"{missing[0]} has no default, so every entry of its group must give it."
            )
        family = custom.read(keys.CustomKernel, place["CustomKernel"], forks.names)
    return family, forks.axes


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


def _short_form(config: ConfigSection, root: Place) -> Iterator[_Parts]:
    for key, example in (
        ("ProblemType", "{DataType: s, TransposeA: false, TransposeB: false}"),
        ("ProblemSizes", "[{M: 1024, N: 1024, K: 1024}]"),
    ):
        if getattr(config, key) is None:
            raise root[key].error(f"the config has no {key}. Add, say, {key}: {example}")
    yield _Parts(
        config.ProblemType,
        root["ProblemType"],
        config.ProblemSizes,
        root["ProblemSizes"],
        config,
        root,
    )


def _nested_form(config: ConfigSection, root: Place) -> Iterator[_Parts]:
    for key in ("ProblemType", "ProblemSizes", "ForkParameters", "BenchmarkCommonParameters"):
        if getattr(config, key) is not None:
            raise root[key].error(f"{key} cannot stand beside BenchmarkProblems. Move it inside.")
    entries = config.BenchmarkProblems
    if not entries or not all(entries):
        raise root["BenchmarkProblems"].error(
            "BenchmarkProblems needs one or more lists, each starting with a problem type."
        )
    for i, (problem_type, *groups) in enumerate(entries):
        entry = root["BenchmarkProblems"][i]
        for j, data in enumerate(groups or [None], start=1):
            place = entry[j] if groups else entry
            group = GroupSection.read(data or {}, place, "this benchmark group")
            sizes, at = None, place["BenchmarkFinalParameters"]
            if final := group.BenchmarkFinalParameters:
                if any(final[1:]):
                    raise at[1].error("a group takes one ProblemSizes list. Join them.")
                section = FinalSection.read(final[0], at[0], "BenchmarkFinalParameters")
                sizes, at = section.ProblemSizes or [], at[0]["ProblemSizes"]
            yield _Parts(problem_type, entry[0], sizes, at, group, place)


def _default_sizes(problem_type: ProblemType) -> list[dict[str, Any]]:
    return [{"Range": [[64, 64, 64, 512], 0, *[[1]] * problem_type.batched, 0]}]


def _problem_defaults(
    config: ConfigSection, settings: GlobalSection, problem_type: ProblemType, root: Place
) -> dict[str, complex]:
    if config.Beta and not problem_type.use_beta:
        raise root["Beta"].error(f"Beta is {config.Beta:g}, but a problem type has UseBeta: false.")
    defaults = {f"offset_{x}": getattr(settings, f"BufferOffset{x.upper()}") for x in OPERANDS}
    for key, short_default in (("Alpha", 1.0), ("Beta", 0.0)):
        value, code = getattr(config, key), getattr(settings, f"DataInitType{key}")
        if value is None:
            tensile_default = 2.0
            default = short_default if config.BenchmarkProblems is None else tensile_default
            value = SCALAR_CODES.get(code, default)
        defaults[key.lower()] = value
    return defaults if problem_type.use_beta else defaults | {"beta": 0.0}


def _notices(settings: GlobalSection, hints: set[str], root: Place) -> Iterator[str]:
    if unused := settings.model_extra:
        named = []
        for key in unused:
            close = difflib.get_close_matches(key, GlobalSection.model_fields, n=1, cutoff=0.9)
            named.append(f"{key} (did you mean {close[0]}?)" if close else key)
        yield f"{root['GlobalParameters']}: these have no effect here: {', '.join(named)}."
    if hints:
        yield f"{root.path}: these steer only Tensile's own kernels: {', '.join(sorted(hints))}."
