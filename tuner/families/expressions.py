"""Users' arithmetic on parameters and sizes, in Python's syntax."""

import ast
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

import simpleeval

from tuner.errors import suggest
from tuner.gemm.formula import Formula, both, is_formula, maximum, minimum, where
from tuner.gemm.problem import ceil_div, round_up

MAX_LENGTH = 500
_MAX_OPERATIONS = 100
_MAX_EXPONENT = 64

_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "ceil_div": ceil_div,
    "round_up": round_up,
    "min": min,
    "max": max,
    "abs": abs,
}
_SYNTAX = (
    *(ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Call, ast.Name, ast.Load),
    *(ast.operator, ast.boolop, ast.unaryop, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
)


class ExpressionError(ValueError):
    pass


def _bounded(operation: Callable[[int, int], int]) -> Callable[[int, int], int]:
    def apply(a: int, b: int) -> int:
        if abs(b) > _MAX_EXPONENT or abs(a) > 2**_MAX_EXPONENT:
            raise OverflowError("the result is too large")
        return operation(a, b)

    return apply


_OPERATORS = simpleeval.DEFAULT_OPERATORS | {
    ast.Pow: _bounded(pow),
    ast.LShift: _bounded(lambda a, b: a << b),
}

# On formulas. simpleeval's own + and * look inside their operands.
_PLAIN: dict[type, Callable[..., Any]] = {ast.Add: operator.add, ast.Mult: operator.mul}
_NAMED = {
    **{ast.Pow: "power", ast.LShift: "shift_left", ast.RShift: "shift_right"},
    **{ast.BitAnd: "bit_and", ast.BitOr: "bit_or", ast.BitXor: "bit_xor"},
}


@dataclass(frozen=True)
class Expression:
    text: str
    names: frozenset[str]
    tree: ast.expr = field(compare=False)

    @classmethod
    def parse(cls, text: str, spellings: Mapping[str, str]) -> "Expression":
        """`spellings` gives the name that each known word stands for, as it is or in lower case."""
        if len(text) > MAX_LENGTH:
            raise ExpressionError(f"an expression is longer than {MAX_LENGTH} characters")
        try:
            tree = ast.parse(text.strip(), mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise ExpressionError(
                f"{text!r} is not an expression. Put one that has a comma in quotes, and write "
                "and, or, not and == as in Python"
            ) from None
        nodes = list(ast.walk(tree))
        if sum(isinstance(node, ast.expr) for node in nodes) > 2 * _MAX_OPERATIONS:
            raise ExpressionError(f"an expression has more than {_MAX_OPERATIONS} operations")
        called = [node.func for node in nodes if isinstance(node, ast.Call)]
        names = set()
        for node in nodes:
            is_number = isinstance(node, ast.Constant) and isinstance(node.value, int | float)
            if not (is_number or isinstance(node, _SYNTAX)):
                raise ExpressionError(f"{text!r} may hold only numbers, names and arithmetic")
            if node in called:
                if (name := ast.unparse(node)) not in _FUNCTIONS:
                    raise ExpressionError(f"{name} is not a function. {suggest(name, _FUNCTIONS)}")
            elif isinstance(node, ast.Name):
                if not (known := spellings.get(node.id) or spellings.get(node.id.lower())):
                    hint = suggest(node.id, spellings.values())
                    raise ExpressionError(f"{node.id} is not a name that can stand here. {hint}")
                node.id = known
                names.add(known)
        return cls(text, frozenset(names), tree)

    def value(self, values: Mapping[str, float]) -> Any:
        if is_formula(*map(values.get, self.names)):
            return self._formula(self.tree, values)
        return self._number(self.tree, values)

    def _number(self, tree: ast.expr, values: Mapping[str, float]) -> Any:
        evaluator = simpleeval.SimpleEval(_OPERATORS, _FUNCTIONS, values)
        try:
            return evaluator.eval(self.text, tree) + 0
        except (ArithmeticError, TypeError, ValueError, simpleeval.InvalidExpression) as error:
            raise ExpressionError(f"{self.text} has no value: {error}") from None

    def _formula(self, node: ast.expr, values: Mapping[str, Any]) -> Any:
        names = (each.id for each in ast.walk(node) if isinstance(each, ast.Name))
        if not is_formula(*map(values.get, names)):
            return self._number(node, values)
        if isinstance(node, ast.Name):
            return values[node.id]
        inside = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
        parts = [self._formula(each, values) for each in inside if isinstance(each, ast.expr)]
        match node:
            case ast.IfExp():
                return where(*parts)
            case ast.BoolOp(op=ast.And()):
                return reduce(lambda a, b: where(a, b, a), parts)
            case ast.BoolOp():
                return reduce(lambda a, b: where(a, a, b), parts)
            case ast.UnaryOp(op=ast.Not()):
                return parts[0] == 0
            case ast.UnaryOp(op=ast.Invert()):
                return -parts[0] - 1
            case ast.Compare():
                tests = zip(node.ops, parts, parts[1:], strict=False)
                return both(*(_OPERATORS[type(test)](a, b) for test, a, b in tests))
            case ast.Call(func=ast.Name(id=name)) if name in ("min", "max"):
                return reduce(minimum if name == "min" else maximum, parts)
            case ast.Call(func=ast.Name(id=name)):
                return _FUNCTIONS[name](*parts)
            case ast.BinOp(op=operation) if type(operation) in _NAMED:
                return Formula(_NAMED[type(operation)], *parts)
            case ast.BinOp(op=operation) | ast.UnaryOp(op=operation):
                return _PLAIN.get(type(operation), _OPERATORS[type(operation)])(*parts)

    def whole(self, values: Mapping[str, float], lowest: int, highest: int) -> int:
        value = self.value(values)
        if is_formula(value):
            return Formula("whole", value, lowest, highest)  # type: ignore[return-value]
        if isinstance(value, complex) or not lowest <= value <= highest or value % 1:
            raise ExpressionError(
                f"{self.text} is {value!s:.40}, but must be a whole number "
                f"from {lowest} to {highest}"
            )
        return int(value)
