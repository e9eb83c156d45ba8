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
from tuner.search.admission import Admission, Tally, rejection_on, screen
from tuner.search.space import Accepts, Space
from tuner.targets.device import DeviceInfo
from tuner.wording import counted

MAX_LISTED = 20_000
_SAMPLE = 2_000

# A space is listed whole only within this many times its `looks`.
_LISTED_HUNTS = 4


@dataclass(frozen=True, eq=False)
class Enumeration:
    """The count and the rejections add up to the size of the space.

    For a space too large to list they are scaled up from a sample, which `solutions` then holds.
    They hold for any problem. `tally` also counts what the group's own problems reject.
    """

    space: Space
    is_sample: bool
    count: int
    solutions: list[Solution]
    rejected: Counter[str]
    examples: dict[str, str]  # each rule's first reason
    stands_in_for: "Enumeration | None" = None  # a listed space in which nothing fits the device
    is_open: bool = False  # as its group is
    _narrowed: dict[Admitted, "Enumeration"] = field(default_factory=dict)

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(each.name for each in self.solutions)

    def __contains__(self, trial: object) -> bool:
        """Whether the trial's solution is one of the space's, in whatever run it was tried."""
        assert isinstance(trial, Trial)
        if trial.solution in self.names or (self.is_open and self.space.reaches(trial)):
            return True
        return self.is_sample and self.space.holds(trial)

    def has(self, solution: Solution) -> bool:
        """For a count: in a sampled space, an automatic value may hide it."""
        if self.is_sample:
            return self.space.most_like(solution) == solution
        return solution.name in self.names

    @cached_property
    def admission(self) -> Admission:
        return Admission.of(self)

    @property
    def tally(self) -> Tally:
        by_problems = self.admission.overall
        return Tally(
            by_problems.count,
            self.rejected + by_problems.rejected,
            {**self.examples, **by_problems.examples},
            self.is_sample or by_problems.is_estimate,
        )

    @property
    def group(self) -> Group:
        return self.space.group

    @property
    def size_text(self) -> str:
        return "about " * self.tally.is_estimate + counted(self.tally.count, "solution")

    @property
    def notices(self) -> list[str]:
        left_out = self.space.left_out.items()
        notices = [f"{self.group.name}: {name} is left out: {why}." for name, why in left_out]
        if ignored := ", ".join(self.space.ignored):
            families = " or ".join(family.name for family in self.space.families)
            notices.append(f"{self.group.name}: ignored, as unknown to {families}: {ignored}.")
        if self.is_sample and self.count * _SAMPLE < self.space.size:
            notices.append(
                f"{self.group.name}: nearly every combination is rejected, so the search may miss "
                "solutions. List fewer values, or tie them together with Groups."
            )
        if narrowed := self.admission.problems:
            problem, tally = min(narrowed.items(), key=lambda pair: pair[1].count)
            rule = tally.rejected.most_common(1)[0][0]
            notices.append(
                f"{self.group.name}: solutions are rejected on {'at least ' * tally.is_estimate}"
                f"{len(narrowed)} of the problems. On {problem}, {'about ' * tally.is_estimate}"
                f"{tally.count} of {self.count} can run. For example, {tally.examples[rule]}."
            )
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

    @property
    def narrowing_is_spent(self) -> bool:
        """Whether `admitting` has done as much work as a count may ask of it."""
        parts = (part for part in self._narrowed.values() if part is not self)
        return sum(min(part.space.size, MAX_LISTED) for part in parts) > self.space.looks

    def accepted_on(self, problem: Problem) -> Accepts:
        rejection = screen(problem, self.space.device)
        return lambda solution: not rejection(solution)

    def first(self, accepts: Accepts) -> Solution | None:
        space = self.space
        if self.is_sample:
            return next(filter(None, space.walk(space.shuffled(0), accepts, space.looks)), None)
        return next(filter(accepts, self.solutions), None)

    def obstacle(self, problem: Problem) -> str | None:
        """Why no solution can run on the problem, if none can."""
        part, family = self.admitting(problem), self.group.family
        if family and (reason := family.can_implement(problem).reason):
            return reason
        rejection = rejection_on(problem, part.solutions[0], self.space.device)
        if not rejection or part.first(self.accepted_on(problem)):
            return None
        where = " in a sample" * part.is_sample
        return f"every solution{where} is rejected. For example, {rejection.reason}"

    def require_a_solution(self) -> None:
        if self.admission.admits_any:
            return
        tally = self.tally
        counts = "".join(
            f"\n  {count} by {rule}: {tally.examples[rule]}"
            for rule, count in tally.rejected.most_common()
        )
        counts += "".join(f"\n  {n} is left out: {why}" for n, why in self.space.left_out.items())
        where = " in a sample" * tally.is_estimate
        other = "other sizes" if self.solutions else "another device"
        fewer = "list fewer, " * tally.is_estimate
        raise self.group.place.error(
            f"no valid solution for {self.group.name}{where}. Change the values that these rules "
            f"rejected, {fewer}or choose {other}:{counts}"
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
    is_sample = space.size > min(max_listed, _LISTED_HUNTS * space.looks)
    looks = MAX_LISTED if group.is_tensiles else space.looks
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
    legal = list(solutions.values())
    return Enumeration(space, is_sample, count, legal, rejected, examples, is_open=group.is_open)
