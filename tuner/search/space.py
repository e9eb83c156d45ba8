"""A group's search space, as the product of its axes. No list of its points is ever made."""

import itertools
import math
import random
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from typing import Any

from tuner.config.axes import Axis, Choice, joined, names_in, without
from tuner.config.forks import default_spaces
from tuner.config.plan import Group
from tuner.config.tensile.tiles import FOR_COOPMAT
from tuner.families import GENERATIONS
from tuner.families.base import Family, Rejection, Solution, Value
from tuner.families.custom import Custom
from tuner.reporting.trial import Trial
from tuner.targets.device import DeviceInfo

MAX_COMBINATIONS = 10**15
_REMEMBERED = 4096

# A hunt for one solution looks at so many points, or at fewer if each is costly: a point's terms
# are its parameters, and the words and signs of a kernel's expressions.
_MAX_LOOKS, _MAX_TERMS = 50_000, 2_000_000

# Checking a solution against a problem costs about this many looks.
_CHECK_LOOKS = 4

# The number of a part of the space, then that of a choice on each of its axes.
Point = tuple[int, ...]
Names = tuple[str, ...]
Accepts = Callable[[Solution], bool]


@dataclass(frozen=True)
class Part:
    """A product of axes within one family."""

    family: Family[Any]
    axes: tuple[Axis, ...]

    @property
    def size(self) -> int:
        return math.prod(map(len, self.axes))

    @cached_property
    def tables(self) -> list[dict[Names, set[tuple[Value, ...]]]]:
        """Each axis's choices, by the parameters that they give."""
        tables: list[dict[Names, set[tuple[Value, ...]]]] = [{} for _ in self.axes]
        for table, axis in zip(tables, self.axes, strict=True):
            for choice in axis:
                table.setdefault(tuple(choice), set()).add(tuple(choice.values()))
        return tables

    def combinations(self) -> Iterator[Choice]:
        return map(joined, itertools.product(*self.axes))


class Space:
    def __init__(self, group: Group, device: DeviceInfo) -> None:
        self.group, self.device = group, device
        self.left_out: dict[str, str] = {}  # families, each with its reason
        self.families = _families(group, device, self.left_out)
        self.parts = [
            Part(family, axes) for family in self.families for axes in _axes(family, group, device)
        ]
        self.size = sum(part.size for part in self.parts)
        if self.size > MAX_COMBINATIONS:
            raise group.place.error(
                f"the combinations are past the limit of {MAX_COMBINATIONS:.0e}. List fewer values."
            )
        self.looks = min(_MAX_LOOKS, _MAX_TERMS // _terms(group.family))
        self.at = lru_cache(_REMEMBERED)(self._at)
        self._held: dict[str, bool] = {}
        self._reached: dict[str, bool] = {}

    def _at(self, point: Point) -> Solution | Rejection:
        part = self.parts[point[0]]
        values = joined(axis[i] for axis, i in zip(part.axes, point[1:], strict=True))
        solution = part.family.solution(self.group.problem_type, values, self.device)
        return solution.rejection(self.device) or solution

    def holds(self, trial: Trial) -> bool:
        """Whether some point gives the trial's solution."""
        if trial.solution not in self._held:
            own = trial.family, trial.kernel
            parts = (p for p in self.parts if (p.family.name, p.family.label) == own)
            self._held[trial.solution] = any(self._holds(part, trial) for part in parts)
        return self._held[trial.solution]

    def reaches(self, trial: Trial) -> bool:
        """Whether refining could give it: every parameter that is not searched has its default."""
        if trial.solution not in self._reached:
            family = next((each for each in self.families if each.name == trial.family), None)
            searched = {p.name for p in family.parameters if p.searched} if family else set()
            values = {name: value for name, value in trial.parameters if name in searched}
            made = family and family.solution(self.group.problem_type, values, self.device)
            self._reached[trial.solution] = made is not None and made.name == trial.solution
        return self._reached[trial.solution]

    def _holds(self, part: Part, trial: Trial) -> bool:
        """A listed value fits if, put in place of the solution's own, it resolves to that again."""
        make = partial(part.family.solution, self.group.problem_type, target=self.device)
        if (solution := make(dict(trial.parameters))).name != trial.solution:
            return False
        values = dict(solution.values)

        @cache
        def fits(name: str, value: Value) -> bool:
            if values[name] == value or part.family.is_custom:
                return values[name] == value
            return make(values | {name: value}) == solution

        def can_give(names: Names, rows: set[tuple[Value, ...]], later: frozenset[str]) -> bool:
            pairs = (zip(names, row, strict=True) for row in rows)
            is_listed = tuple(values[name] for name in names) in rows
            return is_listed or any(
                all(n in later or fits(n, v) for n, v in each) for each in pairs
            )

        # Each set has the parameters that the later axes, which override, can all get right.
        given: set[frozenset[str]] = {frozenset()}
        for axis in reversed(part.tables):
            ways = itertools.product(axis.items(), given)
            given = {later.union(table[0]) for table, later in ways if can_give(*table, later)}
        defaults = [(p.name, p.default) for p in part.family.parameters]
        return any(all(n in names or fits(n, v) for n, v in defaults) for names in given)

    @cached_property
    def shipped(self) -> list[Solution]:
        """The default spaces of its families, unless it is those."""
        problem_type = self.group.problem_type
        families = [family for family in self.families if self.group.axes and not family.is_custom]
        return [
            family.solution(problem_type, values, self.device)
            for family in families
            for axes in default_spaces(family, problem_type, self.device)
            for values in Part(family, axes).combinations()
        ]

    @property
    def ignored(self) -> list[str]:
        """The listed parameters that none of its families has."""
        known = {parameter.name for family in self.families for parameter in family.parameters}
        known.update(FOR_COOPMAT if self.group.has_instructions else ())
        return sorted(set(names_in(self.group.axes)) - known)

    def listed(self) -> Iterator[Point]:
        """The last axis varies fastest."""
        for number, part in enumerate(self.parts):
            yield from itertools.product([number], *(range(len(axis)) for axis in part.axes))

    def shuffled(self, seed: int) -> Iterator[Point]:
        """Every point once."""
        return map(self._numbered, _permutation(self.size, random.Random(seed)))

    def walk(
        self, points: Iterable[Point], accepts: Accepts, patience: float
    ) -> Iterator[Solution | None]:
        """None for each rejected point. It ends after `patience` looks in a row find nothing."""
        vain = 0
        for found in map(self.at, points):
            if isinstance(found, Solution) and accepts(found):
                vain = 0
                yield found
            elif (vain := vain + (_CHECK_LOOKS if isinstance(found, Solution) else 1)) < patience:
                yield None
            else:
                return

    def _numbered(self, index: int) -> Point:
        number = 0
        while index >= self.parts[number].size:
            index, number = index - self.parts[number].size, number + 1
        choices = []
        for axis in reversed(self.parts[number].axes):
            index, choice = divmod(index, len(axis))
            choices.append(choice)
        return number, *reversed(choices)

    def neighbours(self, point: Point, reach: int) -> Iterator[Point]:
        """Those that differ on one axis, by at most `reach` places in its list."""
        for i, axis in enumerate(self.parts[point[0]].axes, start=1):
            for choice in range(max(point[i] - reach, 0), min(point[i] + reach + 1, len(axis))):
                if choice != point[i]:
                    yield *point[:i], choice, *point[i + 1 :]

    def most_like(self, solution: Solution) -> Solution | None:
        """The solution at the nearest point, unless a rule rejects it."""
        point = self.nearest(solution)
        return found if point and isinstance(found := self.at(point), Solution) else None

    def nearest(self, solution: Solution) -> Point | None:
        """The point most like a solution from anywhere, if the space has its family."""
        values, family = dict(solution.values), solution.family
        found = []
        for number, part in enumerate(self.parts):
            if (part.family.name, part.family.label) == (family.name, family.label):
                distances = [[_distance(choice, values) for choice in axis] for axis in part.axes]
                point = number, *(each.index(min(each)) for each in distances)
                is_other = len(self.parts) == 1 or self.at(point) != solution
                found.append((is_other, sum(map(min, distances)), point))
        return min(found)[-1] if found else None


def _terms(family: Family[Any] | None) -> int:
    if not isinstance(family, Custom):
        return 1
    kernel = family.kernel
    texts = *kernel.restrictions, *kernel.arguments, *kernel.global_size, *kernel.local_size
    return len(family.parameters) + len(re.findall(r"\w+|[^\w\s]+", " ".join(texts)))


def _distance(choice: Choice, values: Mapping[str, Value]) -> float:
    """An automatic value may stand for any, so it is nearer than all but the value itself."""
    total = 0.0
    for name in choice.keys() & values.keys():
        for ours, theirs in zip(numbers(choice[name]), numbers(values[name]), strict=True):
            if ours != theirs:
                total += 0.01 if ours == -1 else abs(math.asinh(ours) - math.asinh(theirs))
    return total


def numbers(value: Value) -> tuple[int, ...]:
    return value if isinstance(value, tuple) else (value,)


def _permutation(size: int, rng: random.Random) -> Iterator[int]:
    """In constant memory: each step is one-to-one on a power of two, and the excess is skipped."""
    bits = max(size.bit_length(), 4)
    steps = [(rng.getrandbits(bits) | 1, rng.getrandbits(bits)) for _ in range(4)]
    for index in range(2**bits):
        for odd, offset in steps:
            index = (index * odd + offset) % 2**bits
            index ^= index >> bits // 2
        if index < size:
            yield index


def _families(group: Group, device: DeviceInfo, left_out: dict[str, str]) -> list[Family[Any]]:
    """Of the families that the group asks for, those that suit the device best."""
    asked = [group.family] if group.family else _named_by(group)
    if not (group.family or group.axes):
        asked = [f for f in asked if any(map(f.is_meant_for, group.problems))] or asked
    supports = {family.name: family.supports(group.problem_type, device) for family in asked}
    reasons = {name: support.reason for name, support in supports.items() if not support}
    usable = [family for family in asked if family.name not in reasons]
    chosen = [family for family in usable if device.kind in family.made_for] or usable
    if any(family.uses_matrix_instructions for family in chosen):  # so others' are not missed
        asked = [family for family in asked if not family.uses_matrix_instructions]
    for family in asked:
        # With default spaces, it goes without saying that GPUs and CPUs have their own families.
        if family not in chosen and (group.axes or not chosen or device.kind in family.made_for):
            left_out[family.name] = reasons.get(
                family.name, "it is made for another kind of device"
            )
    return chosen


def _named_by(group: Group) -> list[Family[Any]]:
    """Families share parameters, so one is dropped if another knows the same ones and more."""
    names = set(names_in(group.axes))
    known = {f: names & {p.name for p in f.parameters} for f in GENERATIONS}

    def is_asked(family: Family[Any]) -> bool:
        earlier = [known[f] for f in known if GENERATIONS[f] < GENERATIONS[family]]
        return not (names and earlier) or bool(known[family].difference(*earlier))

    known = {family: own for family, own in known.items() if is_asked(family)}
    named = [f for f in known if not any(known[f] < other for other in known.values())]
    if group.has_instructions and "ThreadTile" in names:
        named = [f for f in known if known[f] & {"MacroTile", "ThreadTile"}]
    return [f for f in named if group.problem_type.precision.widened in f.precisions] or named


def _axes(family: Family[Any], group: Group, device: DeviceInfo) -> tuple[tuple[Axis, ...], ...]:
    """The group's, with other families' parameters taken out, or else the family's own."""
    if not (group.axes or family.is_custom):
        return default_spaces(family, group.problem_type, device)
    known = {parameter.name: parameter for parameter in family.parameters}
    is_spare = group.has_instructions and known.keys().isdisjoint(FOR_COOPMAT)
    own = [
        tuple({name: value for name, value in choice.items() if name in known} for choice in axis)
        for axis in (without(group.axes, FOR_COOPMAT) if is_spare else group.axes)
    ]
    own = [axis for axis in own if any(axis)]
    if not family.is_custom and (tile := known.get("MacroTile")):
        # A matrix instruction may imply a tile that the family does not have.
        own = [
            tuple(c for c in axis if tile.parse([*numbers(c.get(tile.name, tile.default))]))
            for axis in own
        ]
    return (tuple(own),) if all(own) else ()
