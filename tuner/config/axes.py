"""The axes whose product is a search space. A later axis overrides an earlier one."""

import itertools
import math
from collections.abc import Callable, Collection, Iterable, Sequence

from tuner.families.base import Value

Choice = dict[str, Value]  # one value each for one or more parameters
Axis = tuple[Choice, ...]

MAX_MERGED = 100_000


def names_in(axes: Iterable[Axis]) -> list[str]:
    return list(dict.fromkeys(name for axis in axes for choice in axis for name in choice))


def joined(choices: Iterable[Choice]) -> Choice:
    return {name: value for choice in choices for name, value in choice.items()}


def distinct(choices: Iterable[Choice]) -> Axis:
    return tuple({frozenset(choice.items()): choice for choice in choices}.values())


def without(axes: Iterable[Axis], names: Collection[str]) -> tuple[Axis, ...]:
    """Choices that differed only in those parameters become one."""
    rest = (distinct({k: v for k, v in c.items() if k not in names} for c in a) for a in axes)
    return tuple(axis for axis in rest if any(axis))


def merged(
    axes: Sequence[Axis], names: Iterable[str], change: Callable[[Choice], Choice | None] = dict
) -> tuple[Axis, ...]:
    """With one axis in place of all that bear on those names. `change` may drop a combination."""
    linked, named = set(names), [set(names_in([axis])) for axis in axes]
    while joining := [each for each in named if not (each.isdisjoint(linked) or each <= linked)]:
        linked.update(*joining)
    bearing = [axis for axis, each in zip(axes, named, strict=True) if each & linked]
    others = [axis for axis, each in zip(axes, named, strict=True) if not each & linked]
    if math.prod(map(len, bearing)) > MAX_MERGED:
        raise ValueError(
            f"{', '.join(names_in(bearing))} depend on each other, and their combinations are past "
            f"the limit of {MAX_MERGED}. List fewer values"
        )
    changed = (change(joined(each)) for each in itertools.product(*bearing))
    one = distinct(choice for choice in changed if choice is not None)
    return one, *others
