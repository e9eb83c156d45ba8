"""A solution from what results store of it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from tuner.device.info import DeviceInfo
from tuner.families import FAMILIES
from tuner.families.base import Family, Solution
from tuner.families.custom import Custom
from tuner.families.custom_kernel import CustomKernel
from tuner.gemm.problem_type import ProblemType

# Users' own kernels, by label, to and from plain data.
KERNELS = TypeAdapter(dict[str, CustomKernel])

_custom = lru_cache(64)(Custom)


def restore_solution(
    problem_type: ProblemType,
    family_name: str,
    label: str,
    parameters: Mapping[str, Any],
    kernels: Mapping[str, CustomKernel],
    device: DeviceInfo,
) -> Solution:
    """Raises `KeyError` for an unknown name, and `ValueError` for a value that is not allowed."""
    family: Family[Any] = (
        _custom(label, kernels[label], tuple(parameters)) if label else FAMILIES[family_name]
    )
    known = {parameter.name: parameter for parameter in family.parameters}
    values = {name: known[name].parse(value) for name, value in parameters.items()}
    for name, value in values.items():
        if value is None:
            raise ValueError(f"{name} must be {known[name].expected}")
    return family.solution(problem_type, values, device)
