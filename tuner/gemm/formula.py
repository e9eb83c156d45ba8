"""Arithmetic that works on numbers and, unchanged, on formulas that stand for them.

A family works out its launches with these functions in place of `if`. Given a problem whose sizes
are formulas, the same code then yields the formulas that an export needs.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import Any, TypeVar

import numpy as np

Value = TypeVar("Value")


def _binary(operation: str, reflected: bool = False) -> Callable[[Any, Any], Any]:
    return lambda a, b: _combine(operation, b, a) if reflected else _combine(operation, a, b)


class Formula:
    """An operation on formulas and constants. With no operands, it is a variable's name."""

    def __init__(self, operation: str, *operands: Any) -> None:
        self.operation, self.operands = operation, operands

    def __bool__(self) -> bool:
        raise TypeError("a formula has no truth value: use where, both, either or only_if")

    def __neg__(self) -> Any:
        if self.operation == "floor_div":
            dividend, divisor = self.operands
            if getattr(dividend, "operation", "") == "negative":
                return Formula("ceil_div", *dividend.operands, divisor)
        return Formula("negative", self)

    def __pos__(self) -> "Formula":
        return self

    def __abs__(self) -> Any:
        return maximum(self, -self)

    __hash__ = object.__hash__
    __add__, __radd__ = _binary("+"), _binary("+", True)
    __sub__, __rsub__ = _binary("-"), _binary("-", True)
    __mul__, __rmul__ = _binary("*"), _binary("*", True)
    __truediv__, __rtruediv__ = _binary("ratio"), _binary("ratio", True)
    __floordiv__, __rfloordiv__ = _binary("floor_div"), _binary("floor_div", True)
    __mod__, __rmod__ = _binary("mod"), _binary("mod", True)
    __eq__, __ne__ = _binary("=="), _binary("!=")
    __lt__, __le__, __gt__, __ge__ = map(_binary, ("<", "<=", ">", ">="))


_NEUTRAL = {"+": 0, "-": 0, "*": 1}


def _combine(operation: str, a: Any, b: Any) -> Any:
    if type(b) is int and b == _NEUTRAL.get(operation):
        return a
    if type(a) is int and a == _NEUTRAL.get(operation) and operation != "-":
        return b
    return Formula(operation, a, b)


def is_formula(*values: object) -> bool:
    return Formula in map(type, values)


def where(condition: object, if_true: Value, if_false: Value) -> Value:
    if type(condition) is Formula and if_true is not if_false:
        return Formula("where", condition, if_true, if_false)  # type: ignore[return-value]
    return if_true if if_true is if_false or condition else if_false


def _joined(operation: str, decisive: bool, conditions: tuple[object, ...]) -> Any:
    if any(bool(each) == decisive for each in conditions if not is_formula(each)):
        return decisive
    unknown = [_truth(each) for each in conditions if is_formula(each)]
    return reduce(lambda a, b: Formula(operation, a, b), unknown) if unknown else not decisive


def _truth(value: Any) -> Any:
    is_test = value.operation in ("both", "either", "==", "!=", "<", "<=", ">", ">=")
    return value if is_test else operator.ne(value, 0)


def both(*conditions: object) -> Any:
    return _joined("both", False, conditions) if is_formula(*conditions) else all(conditions)


def either(*conditions: object) -> Any:
    return _joined("either", True, conditions) if is_formula(*conditions) else any(conditions)


def minimum(a: Any, b: Any) -> Any:
    return Formula("minimum", a, b) if is_formula(a, b) else min(a, b)


def maximum(a: Any, b: Any) -> Any:
    return Formula("maximum", a, b) if is_formula(a, b) else max(a, b)


def cheapest(most: int, cost: Callable[[int], float]) -> int:
    """The first number from 1 to `most` that has the least cost."""
    if not is_formula(most):
        return min(range(1, most + 1), key=cost)
    choice: Any = Formula("choice")
    return Formula("cheapest", most, cost(choice))  # type: ignore[return-value]


@dataclass(frozen=True, eq=False)
class Typed:
    """A formula as a kernel's argument."""

    dtype: np.dtype[Any]
    formula: Any


def typed(kind: type[np.number[Any]], value: Any) -> np.number[Any]:
    if type(value) is Formula:
        return Typed(np.dtype(kind), value)  # type: ignore[return-value]
    return kind(value)


@dataclass(frozen=True, eq=False)
class Conditional:
    """An item that is there only for some problems."""

    condition: Formula
    item: Any

    @staticmethod
    def unwrap(item: Value) -> tuple[Any, Value]:
        """Any item, after the condition on which it is there."""
        if not isinstance(item, Conditional):
            return True, item
        condition, bare = Conditional.unwrap(item.item)
        return both(item.condition, condition), bare


def may_hold(condition: object) -> bool:
    return is_formula(condition) or bool(condition)


def only_if(condition: Any, *items: Value) -> tuple[Value, ...]:
    if is_formula(condition):
        return tuple(Conditional(_truth(condition), item) for item in items)  # type: ignore[misc]
    return items if condition else ()
