"""A count of a space's solutions, and of what its rules reject before anything is built."""

import itertools
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property

from tuner.config.plan import Group
from tuner.config.tensile.assertions import Admitted
from tuner.families.base import Rejection, Solution
from tuner.gemm.problem import Problem
from tuner.reporting.trial import Trial
from tuner.search.space import Space
from tuner.targets.device import DeviceInfo
from tuner.wording import counted

MAX_LISTED = 20_000
_SAMPLE = 2_000
_MAX_SAMPLE = 100_000  # where no solution has been found yet


@dataclass(frozen=True, eq=False)
class Enumeration:
    """The count and the rejections add up to the size of the space.

    For a space too large to list they are scaled up from a sample, which `solutions` then holds.
    """

    space: Space
    is_sample: bool
    count: int
    solutions: list[Solution]
    rejected: Counter[str]
    examples: dict[str, str]  # each rule's first reason
    stands_in_for: "Enumeration | None" = None  # a listed space in which nothing fits the device
    _narrowed: dict[Admitted, "Enumeration"] = field(default_factory=dict)

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(each.name for each in self.solutions)

    def __contains__(self, trial: object) -> bool:
        """Whether the trial's solution is one of the space's, in whatever run it was tried."""
        assert isinstance(trial, Trial)
        return trial.solution in self.names or (self.is_sample and self.space.holds(trial))

    @property
    def group(self) -> Group:
        return self.space.group

    @property
    def size_text(self) -> str:
        return "about " * self.is_sample + counted(self.count, "solution")

    @property
    def notices(self) -> list[str]:
        left_out = self.space.left_out.items()
        notices = [f"{self.group.name}: {name} is left out: {why}." for name, why in left_out]
        if ignored := ", ".join(self.space.ignored):
            families = " or ".join(family.name for family in self.space.families)
            notices.append(f"{self.group.name}: ignored, as unknown to {families}: {ignored}.")
        if family := self.group.family:
            reasons = ((p, family.can_implement(p).reason) for p in self.group.problems)
            notices += itertools.islice((f"{p}: {why}." for p, why in reasons if why), 1)
        if listed := self.stands_in_for:
            rules = "; ".join(f"{rule}: {listed.examples[rule]}" for rule in listed.rejected)
            notices.append(
                f"{self.group.name}: none of the {listed.space.size} listed combinations fits this "
                f"device, so the default spaces are searched. They were rejected by {rules}."
            )
        if restrictions := self.group.restrictions:
            excluded = [p for p in self.group.problems if not restrictions.admitted(p)]
            notices += (
                f"{self.group.name}: the Assert parameters leave no solution for {len(excluded)} "
                f"of the problems, such as {first.sizes}. The kernels take any size, so those are "
                "tuned without them."
                for first in excluded[:1]
            )
        return notices

    def admitting(self, problem: Problem) -> "Enumeration":
        """The part that the group's assertions allow on a problem, or the whole if that is none."""
        restrictions = self.group.restrictions
        if not (restrictions and (admitted := restrictions.admitted(problem))):
            return self
        if admitted not in self._narrowed:
            part, axes = self, restrictions.narrowed(admitted)
            if axes and axes != self.group.axes:
                group = replace(self.group, axes=axes, restrictions=None)
                part = _enumerate(group, self.space.device, MAX_LISTED)
            self._narrowed[admitted] = part if part.solutions else self
        return self._narrowed[admitted]

    def require_a_solution(self) -> None:
        if self.solutions:
            return
        counts = "".join(
            f"\n  {count} by {rule}: {self.examples[rule]}"
            for rule, count in self.rejected.most_common()
        )
        counts += "".join(f"\n  {n} is left out: {why}" for n, why in self.space.left_out.items())
        where = f" in a sample of {_MAX_SAMPLE}" * self.is_sample
        raise self.group.place.error(
            f"no valid solution for {self.group.name}{where}. Change the values that these rules "
            f"rejected, or choose another device:{counts}"
        )


def enumerate_solutions(
    group: Group, device: DeviceInfo, max_listed: int = MAX_LISTED
) -> Enumeration:
    listed = _enumerate(group, device, max_listed)
    if listed.solutions or not (group.is_tensiles and group.axes):
        return listed
    defaults = _enumerate(replace(group, axes=(), restrictions=None), device, max_listed)
    return replace(defaults, stands_in_for=listed) if defaults.solutions else listed


def _enumerate(group: Group, device: DeviceInfo, max_listed: int) -> Enumeration:
    space = Space(group, device)
    is_sample = space.size > max_listed
    looks = MAX_LISTED if group.is_tensiles else _MAX_SAMPLE
    points = itertools.islice(space.shuffled(0), looks) if is_sample else space.listed()
    solutions: dict[str, Solution] = {}
    rejected, examples, seen = Counter[str](), dict[str, str](), 0
    for seen, found in enumerate(map(space.at, points), start=1):
        if isinstance(found, Solution) and found.name in solutions:
            found = Rejection("duplicate", "the same kernel as another combination")
        if isinstance(found, Solution):
            solutions[found.name] = found
        else:
            rejected[found.rule] += 1
            examples.setdefault(found.rule, found.reason)
        if is_sample and seen >= _SAMPLE and solutions:
            break
    rejected = Counter({rule: n * space.size // seen for rule, n in rejected.items()})
    count = space.size - rejected.total()
    return Enumeration(space, is_sample, count, list(solutions.values()), rejected, examples)
