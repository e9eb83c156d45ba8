"""A count of a space's solutions, and of what its rules reject before anything is built."""

import itertools
from collections import Counter
from dataclasses import dataclass, field, replace

from tuner.config.plan import Group
from tuner.config.tensile.assertions import Admitted
from tuner.device.info import DeviceInfo
from tuner.errors import InputError
from tuner.families.base import Rejection, Solution
from tuner.gemm.problem import Problem
from tuner.search.space import Space
from tuner.wording import counted

MAX_LISTED = 20_000
_SAMPLE = 2_000
_MAX_SAMPLE = 100_000  # where no solution has been found yet


@dataclass(eq=False)
class Enumeration:
    """The count and the rejections add up to the size of the space.

    For a space too large to list they are scaled up from a sample, which `solutions` then holds.
    """

    space: Space
    is_sample: bool
    count: int = 0
    solutions: list[Solution] = field(default_factory=list)
    rejected: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)  # each rule's first reason
    names: set[str] = field(default_factory=set)  # of the solutions known to lie in the space
    stands_in_for: "Enumeration | None" = None  # a listed space in which nothing fits the device
    _narrowed: dict[Admitted, "Enumeration"] = field(default_factory=dict)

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
            reasons = (f"{p}: {why}." for p in self.group.problems if (why := family.obstacle(p)))
            notices += itertools.islice(reasons, 1)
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
                self.names |= part.names
            self._narrowed[admitted] = part if part.solutions else self
        return self._narrowed[admitted]

    def recognise(self, solution: Solution) -> None:
        """Note a solution from an earlier run, if it lies in the space."""
        if not self.is_sample or solution.problem_type != self.group.problem_type:
            return
        if (found := self.space.most_like(solution)) and found.name == solution.name:
            self.names.add(solution.name)

    def require_a_solution(self) -> None:
        if not self.solutions:
            raise self._nothing_valid()

    def _nothing_valid(self) -> InputError:
        counts = "".join(
            f"\n  {count} by {rule}: {self.examples[rule]}"
            for rule, count in self.rejected.most_common()
        )
        counts += "".join(f"\n  {n} is left out: {why}" for n, why in self.space.left_out.items())
        where = f" in a sample of {_MAX_SAMPLE}" * self.is_sample
        return self.group.place.error(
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
    defaults.stands_in_for = listed
    return defaults if defaults.solutions else listed


def _enumerate(group: Group, device: DeviceInfo, max_listed: int) -> Enumeration:
    space = Space(group, device)
    result = Enumeration(space, is_sample=space.size > max_listed)
    looks = MAX_LISTED if group.is_tensiles else _MAX_SAMPLE
    points = itertools.islice(space.shuffled(0), looks) if result.is_sample else space.listed()
    seen = 0
    for seen, found in enumerate(map(space.at, points), start=1):
        if isinstance(found, Solution) and found.name in result.names:
            found = Rejection("duplicate", "the same kernel as another combination")
        if isinstance(found, Solution):
            result.names.add(found.name)
            result.solutions.append(found)
        else:
            result.rejected[found.rule] += 1
            result.examples.setdefault(found.rule, found.reason)
        if result.is_sample and seen >= _SAMPLE and result.solutions:
            break
    result.rejected = Counter({rule: n * space.size // seen for rule, n in result.rejected.items()})
    result.count = space.size - result.rejected.total()
    return result
