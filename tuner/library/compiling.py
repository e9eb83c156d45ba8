"""Formulas as Python functions, which work out each value once, and only if it is used."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass
from functools import lru_cache, partial
from typing import Any, NamedTuple

from tuner.gemm.formula import Conditional, Formula, Typed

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

# The truth that the first operand must have for each later one to be used.
_BRANCHES = {"where": (True, False), "both": (True,), "either": (False,)}

_CHOICES_KEPT = 256

Guard = tuple[tuple[str, bool], ...]  # conditions, each with the truth that it must have


class _Step(NamedTuple):
    text: str  # with a numbered field for each operand
    operands: tuple[str, ...]
    branches: tuple[bool, ...] = ()


def compiled(value: object, variables: Sequence[str]) -> Callable[..., Any]:
    """It may be a tuple or a dataclass that holds formulas."""
    steps = _Steps()
    return steps.function(steps.name(value), variables)


class _Steps:
    """Only numbers and its own names enter a function's text."""

    def __init__(self) -> None:
        self._steps: dict[str, _Step] = {}  # each after its operands
        self._names: dict[object, str] = {}  # by formula, and by step
        self._constants: dict[str, Any] = {}
        self._of_choice = {"choice"}  # what depends on the choice of a `cheapest`

    def name(self, value: Any) -> str:
        if isinstance(value, Formula):
            if value not in self._names:
                self._names[value] = self._formula(value.operation, *map(self.name, value.operands))
            return self._names[value]
        if isinstance(value, Typed):
            return self._step("{0}({1})", self.name(value.dtype.type), self.name(value.formula))
        if isinstance(value, Conditional):
            condition, item = map(self.name, Conditional.unwrap(value))
            return self._step("({1},) if {0} else ()", condition, item, branches=(True,))
        if type(value) is tuple:
            return self._step(f"({_listed(value)})", *map(self.name, value))
        if _varies(value):
            parts = _parts(value)
            text = f"{self.name(type(value))}({_listed(parts)})"
            return self._step(text, *map(self.name, parts))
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
        text = _OPERATIONS.get(operation, f"{{0}} {operation} {{1}}")
        return self._step(text, *operands, branches=_BRANCHES.get(operation, ()))

    def _step(self, text: str, *operands: str, branches: tuple[bool, ...] = ()) -> str:
        if (step := _Step(text, operands, branches)) not in self._names:
            name = self._names[step] = f"t{len(self._steps)}"
            self._steps[name] = step
            if not self._of_choice.isdisjoint(operands):
                self._of_choice.add(name)
        return self._names[step]

    def _cheapest(self, most: str, cost: str) -> str:
        """Many problems share what the choice depends on, such as their count of tiles."""
        if (most, cost) not in self._names:
            inner = (step for name, step in self._steps.items() if name in self._of_choice)
            read = {x for step in inner for x in step.operands if x.isidentifier()}
            given = sorted(read - self._of_choice)
            cost_of = self.function(cost, [*given, "choice"])

            @lru_cache(_CHOICES_KEPT)
            def choose(most: int, *figures: float) -> int:
                return min(range(1, most + 1), key=partial(cost_of, *figures))

            text = f"{self.name(choose)}({_listed([most, *given])})"
            self._names[most, cost] = self._step(text, most, *given)
        return self._names[most, cost]

    def function(self, result: str, variables: Sequence[str]) -> Callable[..., Any]:
        """A value that is read once is worked out where it is read."""
        guards, reads = self._uses(result, variables)
        bound = {name for name in guards if reads[name] > 1}
        bound |= {condition for name in bound for condition, _ in guards[name]}
        texts: dict[str, str] = {}
        assignments: list[tuple[Guard, str]] = []
        for name in filter(guards.__contains__, self._steps):
            step = self._steps[name]
            text = step.text.format(*(texts.get(x, x) for x in step.operands))
            if name in bound:
                assignments.append((guards[name], f"{name} = {text}"))
            else:
                texts[name] = f"({text})"
        lines = [f"def function({', '.join(variables)}):"]
        for guard, its in itertools.groupby(assignments, lambda each: each[0]):
            tests = " and ".join("not " * (not truth) + condition for condition, truth in guard)
            lines.append(f"if {tests}: " * bool(guard) + "; ".join(text for _, text in its))
        made: dict[str, Callable[..., Any]] = {}
        exec("\n ".join([*lines, f"return {texts.get(result, result)}"]), self._constants, made)
        return made["function"]

    def _uses(self, result: str, given: Sequence[str]) -> tuple[dict[str, Guard], Counter[str]]:
        """Of each step that the result needs: when it does, and how often the step is read."""
        guards: dict[str, Guard] = {result: ()}
        reads = Counter[str]()
        for name, (text, operands, branches) in reversed(self._steps.items()):
            if name in guards and name not in given:
                for i, operand in enumerate(operands):
                    guard = guards[name]
                    if i and branches:
                        guard += ((operands[0], branches[i - 1]),)
                    guards[operand] = _common(guards.get(operand, guard), guard)
                    reads[operand] += text.count(f"{{{i}}}")
        return {
            x: guard for x, guard in guards.items() if x in self._steps and x not in given
        }, reads


def _common(one: Guard, other: Guard) -> Guard:
    while one != other[: len(one)]:
        one = one[:-1]
    return one


def _listed(items: Sequence[object]) -> str:
    """A field for each. One that is conditional is a tuple, which may be empty."""
    return "".join("*" * isinstance(x, Conditional) + f"{{{i}}}, " for i, x in enumerate(items))


def _parts(value: Any) -> tuple[Any, ...]:
    """Of a tuple or a dataclass."""
    if isinstance(value, tuple):
        return tuple(value)
    return tuple(getattr(value, each.name) for each in fields(value))


def _varies(value: Any) -> bool:
    if isinstance(value, tuple) or is_dataclass(type(value)):
        return any(map(_varies, _parts(value)))
    return isinstance(value, Formula)
