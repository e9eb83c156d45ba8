"""A config, read: the problems to tune, the spaces to search, and how to measure."""

import difflib
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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
from tuner.device.timing import TimingMethod
from tuner.families import FAMILIES
from tuner.gemm.problem import OPERANDS, Problem, ProblemType


@dataclass(frozen=True)
class Group:
    """One search space, tried on a list of problems."""

    name: str
    problem_type: ProblemType
    problems: Mapping[Problem, int]  # each with its count of calls in the user's workload
    family: str | None
    axes: tuple[Axis, ...]
    place: Place


@dataclass(frozen=True)
class Plan:
    path: Path
    config: Any  # as the file gave it
    groups: tuple[Group, ...]
    settings: GlobalSection
    search: SearchSection
    notices: tuple[str, ...]

    @property
    def timing(self) -> TimingMethod:
        s = self.settings
        return TimingMethod(s.NumWarmups, s.EnqueuesPerSync, s.SyncsPerBenchmark)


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
    for parts in form(config, root):
        problem_type = read_problem_type(parts.type, parts.type_place, names_a_batch(parts.sizes))
        defaults = _problem_defaults(config, settings, problem_type, root)
        sizes = _default_sizes(problem_type) if parts.sizes is None else parts.sizes
        problems = SizeReader(problem_type, defaults).read(sizes, parts.sizes_place)
        order = sorted(problems, key=tensile_order) if settings.SortProblems else problems
        family = parts.space.Family or config.Family
        forks = ForkReader([FAMILIES[family]] if family else list(FAMILIES.values()), hints)
        for key in ("BenchmarkCommonParameters", "ForkParameters"):
            forks.read(getattr(parts.space, key), parts.place[key])
        name = f"{problem_type.name}_{numbers[problem_type.name]:02}"
        numbers[problem_type.name] += 1
        counts = {problem: problems[problem] for problem in order}
        place = parts.place["ForkParameters"]
        groups.append(Group(name, problem_type, counts, family, forks.axes, place))
    notices = tuple(_notices(settings, hints, root))
    return Plan(path, document.data, tuple(groups), settings, search, notices)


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
) -> dict[str, float]:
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
