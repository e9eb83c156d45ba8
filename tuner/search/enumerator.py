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
    left_out: dict[str, str] = field(default_factory=dict)  # families, each with its reason

    @property
    def notices(self) -> list[str]:
        return [
            f"{self.group.name}: {name} is left out: {why}." for name, why in self.left_out.items()
        ]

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
        counts += "".join(f"\n  {name} is left out: {why}" for name, why in self.left_out.items())
        return self.group.place.error(
            f"no valid solution for {self.group.name}. Change the values that these rules "
            f"rejected, or choose another device:{counts}"
        )


def enumerate_solutions(group: Group, device: DeviceInfo) -> Enumeration:
    result = Enumeration(group)
    for family in _families(group, device, result.left_out):
        axes = (
            _own_axes(family, group.axes)
            if group.axes
            else default_axes(family.name, group.problem_type.precision)
        )
        size = math.prod(map(len, axes))
        if size > MAX_COMBINATIONS:
            raise group.place.error(
                f"{size} combinations are past the limit of {MAX_COMBINATIONS}. List fewer values."
            )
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


def _families(group: Group, device: DeviceInfo, left_out: dict[str, str]) -> list[Family[Any]]:
    """Of the families that the group asks for, those that suit the device best."""
    asked = [FAMILIES[group.family]] if group.family else _named_by(group)
    reasons = {f.name: reason for f in asked if (reason := f.unusable(group.problem_type, device))}
    usable = [family for family in asked if family.name not in reasons]
    chosen = [family for family in usable if device.kind in family.made_for] or usable
    for family in asked:
        # With default spaces, it goes without saying that GPUs and CPUs have their own families.
        if family not in chosen and (group.axes or not chosen or family.runs_on == ("gpu",)):
            left_out[family.name] = reasons.get(
                family.name, "it is made for another kind of device"
            )
    return chosen


def _named_by(group: Group) -> list[Family[Any]]:
    """Families share parameters, so one is dropped if another knows the same ones and more."""
    names = {name for axis in group.axes for choice in axis for name in choice}
    known = {f: names & {p.name for p in f.parameters} for f in FAMILIES.values()}
    named = [f for f in known if not any(known[f] < other for other in known.values())]
    return [f for f in named if group.problem_type.precision in f.precisions] or named


def _own_axes(family: Family[Any], axes: tuple[Axis, ...]) -> tuple[Axis, ...]:
    """The axes with other families' parameters taken out."""
    names = {parameter.name for parameter in family.parameters}
    own: list[list[Choice]] = [
        [{name: value for name, value in choice.items() if name in names} for choice in axis]
        for axis in axes
    ]
    return tuple(tuple(axis) for axis in own if any(axis))
