"""`ForkParameters`: the axes whose product is a search space."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from tuner.config.document import Place, read_document
from tuner.config.section import show, spelling
from tuner.errors import suggest
from tuner.families import FAMILIES
from tuner.families.base import Family, Parameter, Value
from tuner.families.custom import macro
from tuner.gemm.datatypes import Precision
from tuner.resources import data_folder

Choice = dict[str, Value]  # one value each for one or more parameters
Axis = tuple[Choice, ...]

# Tensile's parameters that steer only its own code generator, and cannot change a result.
_HINTS = """
    1LDSBuffer AssertMinApproxSize AtomicAddC BufferLoad BufferStore ClusterLocalRead
    DepthULdsDivisor DirectToLdsA DirectToLdsB DirectToVgprA DirectToVgprB DisableVgprOverlapping
    EdgeType ExpandPointerSwap FractionalLoad GlobalReadCoalesceGroupA GlobalReadCoalesceGroupB
    GlobalSplitUAlgorithm GroupLoadStore KernelLanguage LdcEqualsLdd LdsBlockSizePerPadA
    LdsBlockSizePerPadB LocalDotLayout LocalReadVectorWidth LoopTail MIArchVgpr NonTemporalA
    NonTemporalB NonTemporalC NonTemporalD NumElementsPerBatchStore NumLoadsCoalescedA
    NumLoadsCoalescedB OptNoLoadLoop OptPreLoopVmcnt PersistentKernel PersistentKernelAlongBatch
    PrefetchAcrossPersistent ReplacementKernel ScheduleGlobalRead ScheduleIterAlg
    ScheduleLocalWrite SourceSwap StaggerU StaggerUMapping StaggerUStride StorePriorityOpt
    StoreRemapVectorWidth StoreSyncOpt StoreVectorWidth SuppressNoLoadLoop TransposeLDS
    UnrollMajorLDSA UnrollMajorLDSB UseSgprForGRO VectorAtomicWidth VectorStore
    VgprForLocalReadPacking WavefrontSize WaveSeparateGlobalReadA WaveSeparateGlobalReadB
""".split()  # noqa: SIM905


@dataclass
class ForkReader:
    """Collects a group's parameter lists. As in Tensile, `Groups` override single parameters.

    With no families, the parameters are the macros of a user's own kernel, and may have any name.
    """

    families: Sequence[Family[Any]]
    hints: set[str] = field(default_factory=set)
    _table: dict[str, Axis] = field(default_factory=dict)
    _groups: list[Axis] = field(default_factory=list)

    @property
    def axes(self) -> tuple[Axis, ...]:
        return (*self._table.values(), *self._groups)

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for axis in self.axes for each in axis for name in each))

    @property
    def sometimes_missing(self) -> list[str]:
        """The parameters to which some combination gives no value."""
        return [n for n in self.names if not any(all(n in c for c in axis) for axis in self.axes)]

    def read(self, items: object, place: Place) -> None:
        for name, values, at in _entries(items, place):
            if name.lower() == "groups":
                self._groups += self._read_groups(values, at)
            elif parameter := self._parameter(name, at):
                listed = values if isinstance(values, list) else [values]
                if isinstance(parameter.default, tuple) and _is_one_value(listed):
                    listed = [listed]
                if not listed:
                    raise at.error(f"{parameter.name} lists no value. Give one, or remove it.")
                self._table[parameter.name] = tuple(
                    {parameter.name: _parse(parameter, value, at[i])}
                    for i, value in enumerate(listed)
                )

    def _parameter(self, name: str, place: Place) -> Parameter | None:
        if not self.families:
            try:
                return macro(name)
            except ValueError as error:
                raise place.error(f"{error}.") from None
        known = {p.name: p for family in self.families for p in family.parameters}
        name = spelling(name, [*known, *_HINTS])
        if name in _HINTS:
            self.hints.add(name)
            return None
        if name not in known:
            if name.lower() == "localsplitu":
                raise place.error("LocalSplitU is the third value of WorkGroup, as in [8, 8, 2].")
            if name.lower().startswith(("assert", "matrixinstruction")):
                raise place.error(f"Tensile's {name} is not supported. Remove it.")
            families = " or ".join(family.name for family in self.families)
            raise place.error(f"{name} is not a parameter of {families}. {suggest(name, known)}")
        return known[name]

    def _read_groups(self, groups: object, place: Place) -> Iterator[Axis]:
        if not isinstance(groups, list) or not all(
            isinstance(group, list) and group and all(isinstance(c, dict) for c in group)
            for group in groups
        ):
            raise place.error(
                "Groups must be a list of lists of mappings, such as "
                "[[{DepthU: 8, VectorWidth: 2}, {DepthU: 16, VectorWidth: 4}]]."
            )
        for i, group in enumerate(groups):
            yield tuple(
                {
                    parameter.name: _parse(parameter, value, at)
                    for name, value, at in _entries(choice, place[i][j])
                    if (parameter := self._parameter(name, at))
                }
                for j, choice in enumerate(group)
            )


def _is_one_value(listed: list[object]) -> bool:
    """`ThreadTile: [4, 4]` can only mean `[[4, 4]]`."""
    return bool(listed) and all(type(v) is int and v > 0 for v in listed)


def _parse(parameter: Parameter, value: object, place: Place) -> Value:
    if (parsed := parameter.parse(value)) is None:
        raise place.error(
            f"{parameter.name} cannot be {show(value)}. Each value is {parameter.expected}."
        )
    return parsed


def _entries(items: object, place: Place) -> Iterator[tuple[str, object, Place]]:
    """The names and values of a list of mappings, or of one mapping."""
    mappings = items if isinstance(items, list) else [items]
    seen: dict[str, int] = {}
    for i, mapping in enumerate(mappings):
        at = place[i] if isinstance(items, list) else place
        if not isinstance(mapping, dict | None):
            raise at.error(f"{show(mapping)} is not a parameter. Write, say, - DepthU: [8, 16]")
        for key, value in (mapping or {}).items():
            name = str(key)
            if name.lower() in seen and name.lower() != "groups":
                raise at[name].error(
                    f"duplicate parameter {name}, first given on line {seen[name.lower()]}. "
                    "Join the two lists."
                )
            seen[name.lower()] = at[name].line
            yield name, value, at[name]


@cache
def default_spaces(family_name: str, precision: Precision) -> tuple[tuple[Axis, ...], ...]:
    """The axes of each space for that precision in the family's file in `solutions`."""
    document = read_document(data_folder("solutions") / f"{family_name}.yaml")
    spaces = []
    for i, entry in enumerate(document.data):
        if precision.label in entry["Types"]:
            reader = ForkReader([FAMILIES[family_name]])
            reader.read(entry["ForkParameters"], document.root[i]["ForkParameters"])
            spaces.append(reader.axes)
    return tuple(spaces)
