"""A solution's cost model and launches as formulas, compiled for use on every new shape.

A family's own code takes many times as long, as each of its steps asks what kind of value it has.
"""

import math
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cached_property
from operator import attrgetter
from typing import Any

from tuner.device.program import Call
from tuner.families.base import Solution
from tuner.gemm.formula import Conditional, Formula, Typed, where
from tuner.gemm.problem import PROBLEM_FIELDS, Problem
from tuner.gemm.problem_type import ProblemType

Figures = tuple[Any, ...]  # a problem's fields, without its type

_FIELDS = attrgetter(*PROBLEM_FIELDS[:-2])

# Any other operation is an infix operator.
_OPERATIONS = {
    "where": "{1} if {0} else {2}",
    "both": "{0} and {1}",
    "either": "{0} or {1}",
    "minimum": "{0} if {0} < {1} else {1}",
    "maximum": "{1} if {0} < {1} else {0}",
    "negative": "-{0}",
    "ceil_div": "-(-{0} // {1})",
    "floor_div": "{0} // {1}",
    "mod": "{0} % {1}",
    "ratio": "{0} / {1}",
}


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


class _Function:
    """Of a problem's figures. Only numbers and its own names enter its text."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._loop: list[str] = []  # the lines that depend on the choice of a `cheapest`
        self._in_loop = {"choice"}
        self._names: dict[object, str] = {}  # by formula, and by text
        self._constants: dict[str, object] = {}

    def returning(self, value: object) -> Callable[..., Any]:
        result = self.name(value)
        lines = f"def function({', '.join(PROBLEM_FIELDS)}):", *self.lines, f"return {result}"
        exec("\n ".join(lines), self._constants)
        return self._constants["function"]  # type: ignore[return-value]

    def name(self, value: Any) -> str:
        """An expression for it, once the lines so far have run."""
        if isinstance(value, Formula):
            if value not in self._names:
                self._names[value] = self._formula(value.operation, *map(self.name, value.operands))
            return self._names[value]
        if isinstance(value, Typed):
            return self._bind(f"{self.name(value.dtype.type)}({self.name(value.formula)})")
        if isinstance(value, Conditional):
            condition, item = map(self.name, Conditional.unwrap(value))
            return f"*(({item},) if {condition} else ())"
        if type(value) is tuple:
            return f"({''.join(f'{self.name(each)}, ' for each in value)})"
        if _varies(value):
            return f"{self.name(type(value))}{self.name(_parts(value))}"
        if type(value) in (int, float) and 0 <= value < math.inf:
            return repr(value)
        names = (name for name, known in self._constants.items() if known is value)
        self._constants[name := next(names, f"c{len(self._constants)}")] = value
        return name

    def _formula(self, operation: str, *operands: str) -> str:
        if operation == "cheapest":
            return self._cheapest(*operands)
        if not operands:
            return operation
        text = _OPERATIONS.get(operation, f"{{0}} {operation} {{1}}").format(*operands)
        return self._bind(text, not self._in_loop.isdisjoint(operands))

    def _cheapest(self, most: str, cost: str) -> str:
        if (most, cost) not in self._names:
            best = self._names[most, cost] = f"t{len(self._names)}"
            self.lines += (
                f"for choice in range(1, {most} + 1):",
                *(f" {line}" for line in self._loop),
                f" if choice == 1 or {cost} < least: {best}, least = choice, {cost}",
            )
        return self._names[most, cost]

    def _bind(self, text: str, is_in_loop: bool = False) -> str:
        if text not in self._names:
            name = self._names[text] = f"t{len(self._names)}"
            (self._loop if is_in_loop else self.lines).append(f"{name} = {text}")
            if is_in_loop:
                self._in_loop.add(name)
        return self._names[text]


def _parts(value: Any) -> tuple[Any, ...]:
    """Of a tuple or a dataclass."""
    if isinstance(value, tuple):
        return tuple(value)
    return tuple(getattr(value, each.name) for each in fields(value))


def _varies(value: Any) -> bool:
    if isinstance(value, tuple) or is_dataclass(type(value)):
        return any(map(_varies, _parts(value)))
    return isinstance(value, Formula)


def limits(solution: Solution) -> tuple[bool, bool]:
    """Whether it may take batches, and a beta. A user's kernel was checked only as its type has."""
    of = solution.problem_type
    return (of.batched, of.use_beta) if solution.family.is_custom else (True, True)


class Formulas:
    """Each is compiled at its first use. A user's expressions are never compiled."""

    def __init__(self, solution: Solution) -> None:
        self.solution = solution

    @cached_property
    def cycles(self) -> Callable[..., float] | None:
        """Of a problem's figures. There is none without a cost model."""
        cycles = self.solution.cycles(any_problem(self.solution.problem_type))
        return None if cycles is None else _Function().returning(cycles)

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
        problem, function = any_problem(self.solution.problem_type), _Function()
        for holds, _ in self.solution.violations(problem):
            condition = function.name(holds)
            function.lines.append(f"if {condition}: return None")
        return function.returning(self.solution.call(problem))
