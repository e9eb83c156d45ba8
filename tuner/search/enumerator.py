"""The solutions of a group: the product of its axes, pruned by rules before anything is built."""

import itertools
import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from tuner.config.forks import Axis, Choice, default_axes
from tuner.config.plan import Group
from tuner.device.info import DeviceInfo
from tuner.errors import InputError
from tuner.families import FAMILIES
from tuner.families.base import Family, Rejection, Solution

MAX_COMBINATIONS = 1_000_000


@dataclass
class Enumeration:
    """The solutions and the rejections add up to the number of combinations."""

    group: Group
    solutions: list[Solution] = field(default_factory=list)
    rejected: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)  # each rule's first reason

    def reject(self, rejection: Rejection, count: int = 1) -> None:
        self.rejected[rejection.rule] += count
        self.examples.setdefault(rejection.rule, rejection.reason)

    def require_a_solution(self) -> None:
        if not self.solutions:
            raise self._nothing_valid()

    def _nothing_valid(self) -> InputError:
        counts = "".join(
            f"\n  {count} by {rule}: {self.examples[rule]}"
            for rule, count in self.rejected.most_common()
        )
        return self.group.place.error(
            f"no valid solution for {self.group.name}. Change the values that these rules "
            f"rejected, or choose another device:{counts}"
        )


def enumerate_solutions(group: Group, device: DeviceInfo) -> Enumeration:
    result = Enumeration(group)
    for family in _families(group, device):
        axes = (
            _own_axes(family, group.axes)
            if group.axes
            else default_axes(family.name, group.problem_type.data_type)
        )
        size = math.prod(map(len, axes))
        if size > MAX_COMBINATIONS:
            raise group.place.error(
                f"{size} combinations are past the limit of {MAX_COMBINATIONS}. List fewer values."
            )
        if reason := family.unusable(group.problem_type, device):
            result.reject(Rejection("device", f"{family.name} cannot be used: {reason}"), size)
            continue
        seen = set()
        for choices in itertools.product(*axes):
            values = {name: value for choice in choices for name, value in choice.items()}
            solution = family.solution(group.problem_type, values, device)
            if solution.values in seen:
                result.reject(Rejection("duplicate", "the same kernel as another combination"))
            elif rejection := solution.rejection(device):
                result.reject(rejection)
            else:
                seen.add(solution.values)
                result.solutions.append(solution)
    return result


def _families(group: Group, device: DeviceInfo) -> list[Family[Any]]:
    """Of the families whose parameters the group names, those that suit the device best."""
    if group.family:
        return [FAMILIES[group.family]]
    named = [f for f in FAMILIES.values() if not group.axes or _own_axes(f, group.axes)]
    named = named or list(FAMILIES.values())
    return [family for family in named if device.kind in family.made_for] or named


def _own_axes(family: Family[Any], axes: tuple[Axis, ...]) -> tuple[Axis, ...]:
    """The axes with other families' parameters taken out."""
    names = {parameter.name for parameter in family.parameters}
    own: list[list[Choice]] = [
        [{name: value for name, value in choice.items() if name in names} for choice in axis]
        for axis in axes
    ]
    return tuple(tuple(axis) for axis in own if any(axis))
