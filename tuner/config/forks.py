"""`ForkParameters`: the lists whose product is a search space."""

import difflib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache, cached_property
from typing import Any

from tuner.config.axes import Axis, Choice, names_in
from tuner.config.document import Document, Place, read_document
from tuner.config.faults import Faults
from tuner.config.section import show, spelling, whole
from tuner.errors import InputError, suggest
from tuner.families.base import Family, Parameter, Value
from tuner.families.custom import macro
from tuner.gemm.problem_type import ProblemType
from tuner.resources import data_folder
from tuner.targets.target import Target

MAX_PARAMETERS = 1000  # in a group, and as many lists under its Groups


@dataclass(frozen=True)
class Reading:
    """How one parameter's values are read."""

    name: str
    parse: Callable[[Any], Value | None]
    expected: str
    is_list: bool = False

    @classmethod
    def of(cls, *parameters: Parameter) -> "Reading":
        """Where families share a name, a value need suit only one of them."""
        widest = max(parameters, key=lambda each: len(each.allowed))

        def parse(value: Any) -> Value | None:
            parsed = (each.parse(value) for each in parameters)
            return next((each for each in parsed if each is not None), None)

        return cls(widest.name, parse, widest.expected, isinstance(parameters[0].default, tuple))

    def value(self, given: object, place: Place) -> Value:
        if (parsed := self.parse(whole(given))) is None:
            raise place.error(
                f"{self.name} cannot be {show(given)}. Each value is {self.expected}."
            )
        return parsed


@dataclass
class ForkReader:
    """Collects a group's parameter lists. As in Tensile, `Groups` override single parameters.

    With no families, the parameters are the macros of a user's own kernel, and may have any name.
    """

    families: Sequence[Family[Any]]
    _table: dict[str, Axis] = field(default_factory=dict)
    _groups: list[Axis] = field(default_factory=list)
    _macros: dict[str, Reading] = field(default_factory=dict)

    @property
    def axes(self) -> tuple[Axis, ...]:
        return (*self._table.values(), *self._groups)

    @property
    def sometimes_missing(self) -> list[str]:
        """The parameters to which some combination gives no value."""
        always = set[str]().union(*(set(axis[0]).intersection(*axis) for axis in self.axes))
        return [name for name in names_in(self.axes) if name not in always]

    def read(self, items: object, place: Place) -> None:
        seen: dict[str, int] = {}
        with Faults.gathered() as faults:
            for name, values, at in entries(items, place):
                with faults.noted():
                    if name.lower() == "groups":
                        self._groups += self._read_groups(values, at, faults)
                        continue
                    if name.lower() in seen:
                        self._repeated(name, seen[name.lower()], at)
                    seen[name.lower()] = at.line
                    self._read_list(name, values, at)

    def _read_list(self, name: str, values: object, place: Place) -> None:
        if reading := self._reading(name, values, place):
            listed = values if isinstance(values, list) else [values]
            if reading.is_list and _is_one_value(listed):
                listed = [listed]
            if not listed:
                raise place.error(f"{reading.name} lists no value. Give one, or remove it.")
            self._table[reading.name] = tuple(
                {reading.name: reading.value(value, place[i])} for i, value in enumerate(listed)
            )

    @cached_property
    def _known(self) -> dict[str, list[Parameter]]:
        every = [parameter for family in self.families for parameter in family.parameters]
        return {p.name: [other for other in every if other.name == p.name] for p in every}

    def _repeated(self, name: str, first_line: int, place: Place) -> None:
        raise place.error(
            f"duplicate parameter {name}, first given on line {first_line}. Join the two lists."
        )

    def _reading(self, name: str, values: object, place: Place) -> Reading | None:
        """None for a parameter that is to be left out."""
        if not self.families:
            return self._macros.get(name) or self._new_macro(name, place)
        if (name := spelling(name, self._known)) not in self._known:
            raise self._unknown(name, place)
        return Reading.of(*self._known[name])

    def _new_macro(self, name: str, place: Place) -> Reading:
        if len(self._macros) == MAX_PARAMETERS:
            raise place.error(
                f"past the limit of {MAX_PARAMETERS} parameters. Define those that never vary in "
                "the source."
            )
        try:
            return self._macros.setdefault(name, Reading.of(macro(name)))
        except ValueError as error:
            raise place.error(f"{error}.") from None

    def _unknown(self, name: str, place: Place, others: Iterable[str] = ()) -> InputError:
        if name.lower() == "localsplitu":
            return place.error("LocalSplitU is the third value of WorkGroup, as in [8, 8, 2].")
        close = difflib.get_close_matches(name, [*self._known, *others], n=1, cutoff=0.8)
        families = " or ".join(family.name for family in self.families)
        advice = suggest(name, close or self._known)
        return place.error(f"{name} is not a parameter of {families}. {advice}")

    def _read_groups(self, groups: object, place: Place, faults: Faults) -> Iterator[Axis]:
        if not isinstance(groups, list) or not all(
            isinstance(group, list) and group and all(isinstance(c, dict) for c in group)
            for group in groups
        ):
            raise place.error(
                "Groups must be a list of lists of mappings, such as "
                "[[{DepthU: 8, VectorWidth: 2}, {DepthU: 16, VectorWidth: 4}]]."
            )
        if len(self._groups) + len(groups) > MAX_PARAMETERS:
            raise place.error(f"past the limit of {MAX_PARAMETERS} lists under Groups. Join some.")
        for i, group in enumerate(groups):
            yield tuple(self._choice(each, place[i][j], faults) for j, each in enumerate(group))

    def _choice(self, given: object, place: Place, faults: Faults) -> Choice:
        choice = {}
        for name, value, at in entries(given, place):
            with faults.noted():
                if reading := self._reading(name, value, at):
                    choice[reading.name] = reading.value(value, at)
        return choice


def _is_one_value(listed: list[object]) -> bool:
    """`ThreadTile: [4, 4]` can only mean `[[4, 4]]`."""
    return bool(listed) and all(type(v) is int and v > 0 for v in listed)


def entries(items: object, place: Place) -> Iterator[tuple[str, object, Place]]:
    """The names and values of a list of mappings, or of one mapping."""
    for i, mapping in enumerate(items if isinstance(items, list) else [items]):
        at = place[i] if isinstance(items, list) else place
        if not isinstance(mapping, dict | None):
            raise at.error(f"{show(mapping)} is not a parameter. Write, say, - DepthU: [8, 16]")
        for key, value in (mapping or {}).items():
            yield str(key), value, at[str(key)]


def default_spaces(
    family: Family[Any], of: ProblemType, target: Target, is_tuning: bool = True
) -> tuple[tuple[Axis, ...], ...]:
    """The axes of each space for that type and device in the family's file in `solutions`.

    Beside its `ForkParameters`, an entry of that file may have:

    - `Types`, `Kinds` or `Architecture`, such as `[s]`, `[gpu]` or `gfx*`, to apply only to those.
    - `ForAtMost: {LocalKiB: 32}` or `{Registers: 128}`, to leave out GPUs that have more.
    - `Alone: true`. Where such an entry applies, those without this key are left out.
    - `OnlyWhenTuning: true`, if the cost model cannot be trusted to choose it for an untuned call.
    """
    return _listed(family, family.kernel_type(of, target).precision.label, target, is_tuning)


@cache
def _listed(
    family: Family[Any], label: str, target: Target, is_tuning: bool
) -> tuple[tuple[Axis, ...], ...]:
    document = _solutions_file(family.name)
    suited = {i: entry for i, entry in enumerate(document.data) if _suits(entry, label, target)}
    alone = {i: entry for i, entry in suited.items() if entry.get("Alone")}
    spaces = []
    for i, entry in (alone or suited).items():
        if is_tuning or not entry.get("OnlyWhenTuning"):
            reader = ForkReader([family])
            reader.read(entry["ForkParameters"], document.root[i]["ForkParameters"])
            spaces.append(reader.axes)
    return tuple(spaces)


@cache
def _solutions_file(family_name: str) -> Document:
    return read_document(data_folder("solutions") / f"{family_name}.yaml")


def _suits(entry: Mapping[str, Any], label: str, target: Target) -> bool:
    """No CPU is short of local memory or registers, since its caches stand in for both."""
    has = {
        "LocalKiB": target.local_memory_bytes // 2**10,
        "Registers": target.registers.per_work_item,
    }
    limits = entry.get("ForAtMost", {}).items()
    return (
        any(fnmatchcase(label, each) for each in entry.get("Types", "*"))
        and fnmatchcase(target.architecture, entry.get("Architecture", "*"))
        and target.kind in entry.get("Kinds", [target.kind])
        and all(target.kind != "cpu" and has[name] <= most for name, most in limits)
    )
