"""Which of a space's solutions each problem admits. The rest are rejected, and never built."""

import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from tuner.device.problem_buffers import memory_shortfall
from tuner.families.base import Rejection, Solution
from tuner.families.custom import Custom
from tuner.families.custom_kernel import Signature
from tuner.gemm.problem import Problem
from tuner.targets.device import DeviceInfo

if TYPE_CHECKING:
    from tuner.search.enumerator import Enumeration

T = TypeVar("T")

# So many pairs of a solution and a problem are checked for a count.
_PAIRS, _LEAST_SOLUTIONS = 20_000, 64

# Built-in solutions seldom refuse. If none of a few pairs fails, no more are checked.
_SCREENED_PAIRS, _SCREENED_PROBLEMS = 1000, 100

_ANSWERS_KEPT = 4096

_ASSERTION = Rejection("assertion", "its Assert parameters exclude the problem")


def rejection_on(problem: Problem, solution: Solution, device: DeviceInfo) -> Rejection | None:
    """For a problem whose own buffers fit the device."""
    if reason := solution.can_implement(problem).reason:
        return Rejection("restriction" if solution.family.is_custom else "size_limit", reason)
    workspace_bytes = solution.call(problem).workspace_bytes
    if workspace_bytes and (shortfall := memory_shortfall(problem, device, workspace_bytes)):
        return Rejection("workspace_memory", shortfall)
    return None


def screen(problem: Problem, device: DeviceInfo) -> Callable[[Solution], Rejection | None]:
    """`rejection_on` for many of a space's solutions.

    A user's expressions are slow. Solutions that agree on all that those name share an answer.
    """
    answers: dict[object, Rejection | None] = {}

    def rejection(solution: Solution) -> Rejection | None:
        if not isinstance(family := solution.family, Custom):
            return rejection_on(problem, solution, device)
        named = _named_in_a_call(family)
        key = family, *(value for name, value in solution.values if name in named)
        if key not in answers:
            if len(answers) == _ANSWERS_KEPT:
                answers.clear()
            answers[key] = rejection_on(problem, solution, device)
        return answers[key]

    return rejection


@lru_cache
def _named_in_a_call(family: Custom) -> frozenset[str]:
    parsed = Signature.of(family.kernel, (each.name for each in family.parameters))
    return parsed.known.union(*(each.names for each in (*parsed.local_size, *parsed.on_problems)))


@dataclass(frozen=True)
class Tally:
    """The solutions that can run, and the others by the rule that rejects them."""

    count: int
    rejected: Counter[str] = field(default_factory=Counter)
    examples: Mapping[str, str] = field(default_factory=dict)  # each rule's first reason
    is_estimate: bool = False
    names: frozenset[str] = frozenset()  # of those that were seen to be rejected

    @classmethod
    def of(cls, found: Mapping[str, Rejection], seen: int, whole: int, is_sample: bool) -> "Tally":
        """`found` among `seen` solutions, which stand for `whole`."""
        rules = Counter(each.rule for each in found.values())
        rejected = Counter({rule: n * whole // seen for rule, n in rules.items()})
        examples = {each.rule: each.reason for each in reversed([*found.values()])}
        count = whole - rejected.total()
        return cls(count, rejected, examples, is_sample and bool(found), frozenset(found))


@dataclass(frozen=True)
class Admission:
    """Counts for a group. A search checks each solution itself, so an estimate loses none."""

    overall: Tally  # a solution can run if any problem admits it
    problems: Mapping[Problem, Tally]  # those that were seen to reject some
    admits_any: bool

    @classmethod
    def of(cls, whole: "Enumeration") -> "Admission":
        device, pairs = whole.space.device, min(_PAIRS, whole.space.looks)
        every = [p for p in whole.group.problems if not p.is_empty]
        chosen = _some(every, max(pairs // min(_LEAST_SOLUTIONS, whole.count or 1), 1))
        problems = [p for p in chosen if not memory_shortfall(p, device)]
        may_refuse = bool(problems and whole.solutions) and _may_refuse(whole, problems)
        if not (may_refuse or (problems and whole.solutions and whole.group.restrictions)):
            return cls(Tally(whole.count), {}, bool(whole.solutions))

        solutions = _some(whole.solutions, pairs // len(problems))
        is_sample = whole.is_sample or len(solutions) < whole.count
        tallies: dict[Problem, Tally] = {}
        nowhere: dict[str, Rejection] | None = None
        for problem in problems:
            part, rejection_of, found = whole.admitting(problem), screen(problem, device), {}
            for each in solutions:
                if part is not whole and not part.has(each):
                    found[each.name] = _ASSERTION
                elif may_refuse and (rejection := rejection_of(each)):
                    found[each.name] = rejection
            if found:
                tallies[problem] = Tally.of(found, len(solutions), whole.count, is_sample)
            nowhere = found if nowhere is None else {n: r for n, r in nowhere.items() if n in found}
            if whole.narrowing_is_spent:
                break

        is_partial = is_sample or len(chosen) < len(every) or problem is not problems[-1]
        overall = Tally.of(nowhere or {}, len(solutions), whole.count, is_partial)
        searched = problems[: max(pairs // whole.count, 1) if is_sample else 1]
        admits_any = len(overall.names) < len(solutions) or not all(map(whole.obstacle, searched))
        return cls(overall, tallies, admits_any)


def _may_refuse(whole: "Enumeration", problems: Sequence[Problem]) -> bool:
    if whole.solutions[0].family.is_custom:
        return True
    largest = sorted(problems, key=lambda p: -p.bytes_moved)[:_SCREENED_PROBLEMS]
    solutions = _some(whole.solutions, _SCREENED_PAIRS // len(largest))
    return any(rejection_on(p, each, whole.space.device) for p in largest for each in solutions)


def _some(items: Sequence[T], most: int) -> Sequence[T]:
    """At random, since a stride might fall in step with a restriction. They keep their order."""
    if len(items) <= most:
        return items
    return [items[i] for i in sorted(random.Random(0).sample(range(len(items)), most))]
