"""A solution's launches for any problem, as formulas. They come from the code that tuning ran."""

import math
from typing import Any

import numpy as np

from tuner.device.program import Argument, Launch
from tuner.errors import InputError
from tuner.families.base import Solution
from tuner.families.expressions import ExpressionError
from tuner.gemm.formula import Conditional, Formula, Typed, is_formula, may_hold, where
from tuner.library.formulas import any_problem, limits
from tuner.targets.tensor_map import TensorMap, TensorMaps

_OPENCL_TYPES = {
    **{"int32": "int", "uint32": "uint", "int64": "long", "float32": "float"},
    **{"float64": "double", "complex64": "float2", "complex128": "double2"},
}
_INFIX = "*", "+", "-", "==", "!=", "<", "<=", ">", ">="

# A longer formula gets a name, so that those which share it do not each repeat it.
_LONGEST_UNNAMED = 24


class _Writer:
    """Formulas as text that is both C++ and Python, given a few functions."""

    def __init__(self) -> None:
        self.definitions: dict[tuple[str, ...], dict[str, str]] = {}
        self._texts: dict[Formula, str] = {}

    def __call__(self, value: Any) -> str:
        if isinstance(value, Formula) and value not in self._texts:
            self._texts[value] = self._write(value.operation, *map(self, value.operands))
        return self._texts[value] if isinstance(value, Formula) else _constant(value)

    def _write(self, operation: str, *texts: str) -> str:
        if operation == "cheapest":
            return self._name(up_to=texts[0], minimises=texts[1])
        if operation in _INFIX:  # Python chains comparisons, and sums of reals depend on order
            text = f"({texts[0]} {operation} {texts[1]})"
        else:
            text = f"{operation}({', '.join(texts)})" if texts else operation
        is_inner = "choice" in text  # which has a value only inside its `cheapest`
        return text if is_inner or len(text) <= _LONGEST_UNNAMED else self._name(value=text)

    def _name(self, **parts: str) -> str:
        new = {"name": f"t{len(self.definitions) + 1}", **parts}
        return self.definitions.setdefault(tuple(parts.values()), new)["name"]


def _constant(value: Any) -> str:
    if isinstance(value, str):
        return value.upper()
    if isinstance(value, complex) or not (abs(value) < 2**63 and math.isfinite(value)):
        raise InputError(f"A kernel's expression comes to {value!s:.40}, which C++ cannot hold.")
    return repr(float(value) if isinstance(value, float) else int(value))


def recipe(solution: Solution, is_in_place: bool = False) -> dict[str, Any]:
    """As the manifest holds it. docs/export.md describes each key."""
    problem = any_problem(solution.problem_type)
    takes_batches, takes_beta = limits(solution)
    takes_beta &= not (is_in_place and solution.family.is_custom)  # never checked with C as D
    try:
        barred = [holds for holds, _ in solution.violations(problem)]
    except ExpressionError as error:
        raise InputError(f"{solution.name} can take no problem: {error}.") from None
    barred += (
        where(takes_batches, False, problem.batch > 1),
        where(takes_beta, False, problem.beta != 0),
    )
    call, text = solution.call(problem), _Writer()
    return {
        "refused_if": list(dict.fromkeys(text(each) for each in barred if may_hold(each))),
        "workspace_bytes": text(call.workspace_bytes),
        "counters": text(call.counters),
        "launches": [_launch(text, *Conditional.unwrap(each)) for each in call.launches],
        "definitions": list(text.definitions.values()),  # last, since the others add to them
    }


def cost_model(solution: Solution) -> dict[str, Any] | None:
    cycles, text = solution.cycles(any_problem(solution.problem_type)), _Writer()
    if cycles is None:
        return None
    return {"cycles": text(cycles), "definitions": list(text.definitions.values())}


def _launch(text: _Writer, condition: object, launch: Launch) -> dict[str, Any]:
    return {
        "kernel": launch.kernel,
        "if": text(condition),
        "global_size": list(map(text, launch.global_size)),
        "local_size": list(map(text, launch.local_size)),
        "arguments": [_argument(text, each) for each in launch.arguments],
    }


def _argument(text: _Writer, argument: Argument | Typed) -> dict[str, Any]:
    if isinstance(argument, TensorMaps):
        maps = [_tensor_map(text, *Conditional.unwrap(each)) for each in argument.maps]
        return {"type": "tensor_maps", "maps": maps}
    if isinstance(argument, str) or is_formula(argument):
        return {"type": "buffer", "value": text(argument)}
    value = argument.formula if isinstance(argument, Typed) else argument.item()
    return {"type": _OPENCL_TYPES[np.dtype(argument.dtype).name], "value": text(value)}


def _tensor_map(text: _Writer, condition: object, tensor: TensorMap) -> dict[str, Any]:
    offset_bytes, sizes, stride_bytes = tensor.geometry
    return {
        "if": text(condition),
        "buffer": text(tensor.buffer),
        "data_type": tensor.type_code,
        "offset_bytes": text(offset_bytes),
        "sizes": list(map(text, sizes)),
        "stride_bytes": list(map(text, stride_bytes)),
        "box": list(map(text, tensor.box)),
        "swizzle": tensor.swizzle_code,
    }
