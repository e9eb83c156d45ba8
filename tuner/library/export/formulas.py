"""Formulas as text that is both C++ and Python, given a few functions."""

import math
from collections import Counter
from typing import Any

from tuner.errors import InputError
from tuner.gemm.formula import Formula

_PRECEDENCE = {"*": 3, "+": 2, "-": 2, **dict.fromkeys(("==", "!=", "<", "<=", ">", ">="), 1)}
_ATOM = 4

# One that is used twice gets a name if it is longer than this.
_LONGEST_REPEATED = 20

Node = tuple[Any, ...]  # an operation and the numbers of its operands; or a leaf's text


class Sheet:
    """Every formula is first noted, so that what they share can be written once."""

    def __init__(self) -> None:
        self.definitions: list[dict[str, str]] = []
        self._nodes: dict[Node, int] = {}
        self._listed: list[Node] = []
        self._seen: dict[Formula, int] = {}
        self._uses: Counter[int] = Counter()
        self._texts: dict[int, tuple[str, int, bool]] = {}

    def note(self, value: Any) -> None:
        self._uses[self._number(value)] += 1

    def text(self, value: Any) -> str:
        return self._text(self._number(value))[0]

    def _number(self, value: Any) -> int:
        """Equal formulas have equal numbers."""
        if not isinstance(value, Formula):
            return self._intern((_constant(value),))
        if value not in self._seen:
            self._seen[value] = self._intern((value.operation, *map(self._number, value.operands)))
        return self._seen[value]

    def _intern(self, node: Node) -> int:
        if node not in self._nodes:
            self._nodes[node] = len(self._listed)
            self._listed.append(node)
            self._uses.update(node[1:])
        return self._nodes[node]

    def _text(self, number: int) -> tuple[str, int, bool]:
        """With its precedence, and whether it depends on the choice inside a `cheapest`."""
        if number not in self._texts:
            self._texts[number] = self._write(number)
        return self._texts[number]

    def _write(self, number: int) -> tuple[str, int, bool]:
        operation, *operands = self._listed[number]
        if not operands:
            return operation, _ATOM, operation == "choice"
        texts, precedences, inner = zip(*map(self._text, operands), strict=True)
        if operation == "cheapest":
            return self._define(up_to=texts[0], minimises=texts[1])
        if own := _PRECEDENCE.get(operation):
            # Python chains comparisons, and sums of reals depend on their order.
            left = texts[0] if precedences[0] >= max(own, 2) else f"({texts[0]})"
            right = texts[1] if precedences[1] > own else f"({texts[1]})"
            text = f"{left} {operation} {right}"
        else:
            text = f"{operation}({', '.join(texts)})"
        if self._uses[number] > 1 and len(text) > _LONGEST_REPEATED and not any(inner):
            return self._define(value=text)
        return text, own or _ATOM, any(inner)

    def _define(self, **definition: str) -> tuple[str, int, bool]:
        self.definitions.append({"name": (name := f"t{len(self.definitions) + 1}"), **definition})
        return name, _ATOM, False


def _constant(value: Any) -> str:
    if isinstance(value, str):
        return value.upper()
    if isinstance(value, complex) or not (abs(value) < 2**63 and math.isfinite(value)):
        raise InputError(f"A kernel's expression comes to {value!s:.40}, which C++ cannot hold.")
    return repr(float(value) if isinstance(value, float) else int(value))
