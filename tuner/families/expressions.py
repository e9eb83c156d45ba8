"""Users' arithmetic on parameters and sizes, in Python's syntax."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import simpleeval

from tuner.errors import suggest
from tuner.gemm.problem import ceil_div, round_up

MAX_LENGTH = 500
_MAX_OPERATIONS = 100
_MAX_EXPONENT = 64

_FUNCTIONS = {"ceil_div": ceil_div, "round_up": round_up, "min": min, "max": max, "abs": abs}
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

    def value(self, values: Mapping[str, float]) -> float:
        evaluator = simpleeval.SimpleEval(_OPERATORS, _FUNCTIONS, values)
        try:
            return evaluator.eval(self.text, self.tree) + 0  # type: ignore[no-any-return]
        except (ArithmeticError, TypeError, ValueError, simpleeval.InvalidExpression) as error:
            raise ExpressionError(f"{self.text} has no value: {error}") from None

    def whole(self, values: Mapping[str, float], lowest: int, highest: int) -> int:
        value = self.value(values)
        if isinstance(value, complex) or not lowest <= value <= highest or value % 1:
            raise ExpressionError(
                f"{self.text} is {value!s:.40}, but must be a whole number "
                f"from {lowest} to {highest}"
            )
        return int(value)
