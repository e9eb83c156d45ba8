"""A solution's cost model and launches as formulas, compiled for use on every new shape.

A family's own code takes many times as long, as each of its steps asks what kind of value it has.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from operator import attrgetter
from typing import Any

from tuner.device.program import Call
from tuner.families.base import Solution
from tuner.gemm.formula import Formula, either, where
from tuner.gemm.problem import PROBLEM_FIELDS, Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.compiling import compiled

Figures = tuple[Any, ...]  # a problem's fields, without its type

_FIELDS = attrgetter(*PROBLEM_FIELDS[:-2])


class _AnyProblem(Problem):
    def __post_init__(self) -> None:
        pass

    @property
    def effective_k(self) -> int:
        return where(self.alpha != 0, self.k, 0)

    @property
    def is_empty(self) -> bool:
        return False


def any_problem(of: ProblemType) -> Problem:
    """One that has at least one output, and whose fields are variables."""
    variables: Any = map(Formula, PROBLEM_FIELDS)
    return _AnyProblem(of, *variables)


def figures(problem: Problem) -> Figures:
    """An alpha that is too small for the type counts as 0."""
    alpha = problem.alpha if problem.effective_k == problem.k else 0.0
    return *_FIELDS(problem), alpha, problem.beta


def limits(solution: Solution) -> tuple[bool, bool]:
    """Whether it may take batches, and a beta. A user's kernel was checked only as its type has."""
    of = solution.problem_type
    return (of.batched, of.use_beta) if solution.family.is_custom else (True, True)


def joint_cycles(solutions: Iterable[Solution]) -> Callable[..., tuple[float | None, ...]]:
    """Of a problem's figures. Their cost models share many terms, which it works out once."""
    each = tuple(x.cycles(any_problem(x.problem_type)) for x in solutions)
    return compiled(each, PROBLEM_FIELDS)


class Formulas:
    """Each is compiled at its first use. A user's expressions are never compiled."""

    def __init__(self, solution: Solution) -> None:
        self.solution = solution

    @cached_property
    def cycles(self) -> Callable[..., float] | None:
        """Of a problem's figures. There is none without a cost model."""
        cycles = self.solution.cycles(any_problem(self.solution.problem_type))
        return None if cycles is None else compiled(cycles, PROBLEM_FIELDS)

    def call(self, problem: Problem) -> Call | None:
        """None if the solution does not accept the problem."""
        if not (self.solution.family.is_custom or problem.is_empty):
            return self._call(*figures(problem))
        takes_batches, takes_beta = limits(self.solution)
        if (problem.batch > 1 and not takes_batches) or (problem.beta and not takes_beta):
            return None
        return self.solution.call(problem) if self.solution.can_implement(problem) else None

    def prepare(self) -> None:
        if not self.solution.family.is_custom:
            _ = self.cycles, self._call

    @cached_property
    def _call(self) -> Callable[..., Call | None]:
        problem = any_problem(self.solution.problem_type)
        is_refused = either(*(holds for holds, _ in self.solution.violations(problem)))
        return compiled(where(is_refused, None, self.solution.call(problem)), PROBLEM_FIELDS)
