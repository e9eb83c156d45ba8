"""A solution's launches for any problem, as formulas. They come from the code that tuning ran."""

from typing import Any

import numpy as np

from tuner.device.program import Argument, Launch
from tuner.families.base import Solution
from tuner.gemm.formula import Conditional, Formula, Typed, is_formula, may_hold, where
from tuner.gemm.problem import PROBLEM_FIELDS, Problem
from tuner.library.export.formulas import Sheet
from tuner.library.selection import limits
from tuner.targets.tensor_map import TensorMap, TensorMaps

_OPENCL_TYPES = {
    **{"int32": "int", "uint32": "uint", "int64": "long", "float32": "float"},
    **{"float64": "double", "complex64": "float2", "complex128": "double2"},
}


class _AnyProblem(Problem):
    """One that has at least one output, and whose fields are variables."""

    def __post_init__(self) -> None:
        pass

    @property
    def effective_k(self) -> int:
        return self.k  # whoever evaluates a recipe makes it 0 where alpha is

    @property
    def is_empty(self) -> bool:
        return False


class _Value:
    """Marks a formula, or a constant that stands where one might."""

    def __init__(self, value: object) -> None:
        self.value = value


def recipe(solution: Solution) -> dict[str, Any]:
    """As the manifest holds it. docs/export.md describes each key."""
    variables: Any = map(Formula, PROBLEM_FIELDS)
    problem = _AnyProblem(solution.problem_type, *variables)
    takes_batches, takes_beta = limits(solution)
    barred = [holds for holds, _ in solution.violations(problem)]
    barred += (
        where(takes_batches, False, problem.batch > 1),
        where(takes_beta, False, problem.beta != 0),
    )
    call = solution.call(problem)
    marked = {
        "refused_if": [_Value(each) for each in barred if may_hold(each)],
        "workspace_bytes": _Value(call.workspace_bytes),
        "counters": _Value(call.counters),
        "launches": [_launch(*Conditional.unwrap(each)) for each in call.launches],
    }
    sheet = Sheet()
    _each_value(marked, sheet.note)
    written = _each_value(marked, sheet.text)
    written["refused_if"] = list(dict.fromkeys(written["refused_if"]))
    return {"definitions": sheet.definitions, **written}


def _each_value(item: Any, action: Any) -> Any:
    if isinstance(item, dict):
        return {key: _each_value(value, action) for key, value in item.items()}
    if isinstance(item, list):
        return [_each_value(value, action) for value in item]
    return action(item.value) if isinstance(item, _Value) else item


def _launch(condition: object, launch: Launch) -> dict[str, Any]:
    return {
        "kernel": launch.kernel,
        "if": _Value(condition),
        "global_size": list(map(_Value, launch.global_size)),
        "local_size": list(map(_Value, launch.local_size)),
        "arguments": list(map(_argument, launch.arguments)),
    }


def _argument(argument: Argument | Typed) -> dict[str, Any]:
    if isinstance(argument, TensorMaps):
        maps = [_tensor_map(*Conditional.unwrap(each)) for each in argument.maps]
        return {"type": "tensor_maps", "maps": maps}
    if isinstance(argument, str) or is_formula(argument):
        return {"type": "buffer", "value": _Value(argument)}
    value = argument.formula if isinstance(argument, Typed) else argument.item()
    return {"type": _OPENCL_TYPES[np.dtype(argument.dtype).name], "value": _Value(value)}


def _tensor_map(condition: object, tensor: TensorMap) -> dict[str, Any]:
    offset_bytes, sizes, stride_bytes = tensor.geometry
    return {
        "if": _Value(condition),
        "buffer": _Value(tensor.buffer),
        "data_type": tensor.type_code,
        "offset_bytes": _Value(offset_bytes),
        "sizes": list(map(_Value, sizes)),
        "stride_bytes": list(map(_Value, stride_bytes)),
        "box": list(map(_Value, tensor.box)),
    }
