"""A group's parameter lists, with all that Tensile allows in them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import gcd

from tuner.config.axes import Axis, distinct, names_in
from tuner.config.document import Place
from tuner.config.forks import ForkReader, Reading, entries
from tuner.config.section import show, spelling
from tuner.config.tensile import tiles
from tuner.config.tensile.assertions import ASSERTIONS
from tuner.config.tensile.names import HARMLESS_IF, HINTS, SHARED
from tuner.families.base import Parameter, Value

_ITS_OWN = frozenset({*HINTS, *HARMLESS_IF, *ASSERTIONS, *tiles.SHAPE_LIMITS, tiles.INSTRUCTION})
_REQUIRED_TILE = Parameter(tiles.REQUIRED_TILE, (1, 1), range(1, 2**16))

# Tensile's values that the kernels here lack, each with the nearest that they have.
_WIDTHS = {width: gcd(width, 8) for width in (3, 6, 16, 32)}
_NEAREST = {
    "VectorWidth": _WIDTHS,
    "GlobalReadVectorWidth": _WIDTHS,
    "GlobalSplitU": {0: 1, -1: 1} | dict.fromkeys(range(1025, 4097), 1024),
}

DROPPED = "these steer only Tensile's own kernels"
_REPEATED = "these are listed twice, and as in Tensile the last list counts"
_ADAPTED = "these values are replaced by the nearest that the kernels have"

Remarks = defaultdict[str, set[str]]  # what each is about


def listed_names(sections: Iterable[tuple[object, Place]]) -> set[str]:
    names: set[object] = set()
    for section in sections:
        for name, values, _ in entries(*section):
            names.add(name)
            if name.lower() == "groups" and isinstance(values, list):
                choices = (c for group in values if isinstance(group, list) for c in group)
                names.update(*(choice for choice in choices if isinstance(choice, dict)))
    return {spelling(name, _ITS_OWN | SHARED) for name in names}


def has_its_own(names: Iterable[str]) -> bool:
    """Whether any of those parameters exists only in Tensile."""
    return not _ITS_OWN.isdisjoint(names)


@dataclass
class TensileForks(ForkReader):
    """Unless `is_lenient`, what only Tensile would let pass is taken for a mistake."""

    is_lenient: bool = False
    filters_tiles: bool = False  # MacroTile is Tensile's filter, and no tensor-core family's tile
    remarks: Remarks = field(default_factory=lambda: defaultdict(set))

    @property
    def axes(self) -> tuple[Axis, ...]:
        axes = tuple(axis for axis in super().axes if any(axis))
        return tuple(map(distinct, axes)) if self.is_lenient else axes

    @property
    def is_tensiles(self) -> bool:
        """Whether Tensile could have read the lists too."""
        known = {*SHARED, *_ITS_OWN, tiles.REQUIRED_TILE}
        return self.is_lenient and known.issuperset(names_in(self.axes))

    def _repeated(self, name: str, first_line: int, place: Place) -> None:
        if not self.is_lenient:
            super()._repeated(name, first_line, place)
        if (name := spelling(name, [*self._known, *_ITS_OWN])) not in (*HINTS, *HARMLESS_IF):
            self.remarks[_REPEATED].add(name)

    def _reading(self, name: str, values: object, place: Place) -> Reading | None:
        name = spelling(name, [*self._known, *_ITS_OWN, "ProblemSizes"])
        if name in HARMLESS_IF:
            harmless, effect = HARMLESS_IF[name]
            for value in values if isinstance(values, list) else [values]:
                if bool(value) != harmless:
                    raise place.error(
                        f"{name}: {show(value)} {effect}, which is not supported. Remove it."
                    )
        if name in HINTS or name in HARMLESS_IF:
            self.remarks[DROPPED].add(name)
            return None
        if name == "ProblemSizes" and self.is_lenient:
            self.remarks["as in Tensile, this has no effect among the parameters"].add(name)
            return None
        if assertion := ASSERTIONS.get(name):
            return Reading(name, assertion.parse, assertion.expected)
        if name == tiles.INSTRUCTION:
            return Reading(name, tiles.parse_instruction, "a list of 4 or 9 numbers, or []", True)
        if name == "MacroTile" and self.filters_tiles:
            return Reading.of(_REQUIRED_TILE) if values else None
        if name in tiles.SHAPE_LIMITS:
            return Reading.of(tiles.SHAPE_LIMITS[name])
        if name not in self._known:
            raise self._unknown(name, place, _ITS_OWN)
        own = Reading.of(*self._known[name])
        return Reading(name, lambda value: self._value(own, value), own.expected, own.is_list)

    def _value(self, own: Reading, value: object) -> Value | None:
        if own.name == "DepthU":
            return (
                value
                if type(value) is int and value in tiles.AUTOMATIC_DEPTHS
                else own.parse(value)
            )
        if self.is_lenient and isinstance(value, int):
            given = int(value)
            if (value := _NEAREST.get(own.name, {}).get(given, given)) != given:
                self.remarks[_ADAPTED].add(f"{own.name} {given} by {value}")
        return own.parse(value)
