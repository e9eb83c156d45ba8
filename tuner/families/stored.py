"""A solution from what results store of it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from tuner.families import FAMILIES
from tuner.families.base import Family, Solution
from tuner.families.custom import Custom
from tuner.families.custom_kernel import CustomKernel
from tuner.gemm.problem_type import ProblemType
from tuner.targets.target import Target

# Users' own kernels, by label, to and from plain data.
KERNELS = TypeAdapter(dict[str, CustomKernel])

_custom = lru_cache(64)(Custom)

# Release 0.2 stored hashes of a source's whole text, which had 16 digits. The kernels of these
# families still compile as they did then. Take a family out when its kernel changes.
_AS_IN_RELEASE_0_2 = {"tiled", "skinny", "mma", "wgmma", "blocked", "custom"}


def restore_solution(
    problem_type: ProblemType,
    family_name: str,
    label: str,
    parameters: Mapping[str, Any],
    kernels: Mapping[str, CustomKernel],
    target: Target,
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
    return family.solution(problem_type, values, target)


def current_hash(stored_hash: str, solution: Solution, stored_parameters: int) -> str:
    """Today's hash, if the stored one stands for the same kernel. Otherwise the stored one.

    A record that has fewer parameters than its family is from before release 0.2.
    """
    is_of_0_2 = len(stored_hash) == 16 and stored_parameters == len(solution.values)
    is_same = is_of_0_2 and solution.family.name in _AS_IN_RELEASE_0_2
    return solution.program().digest if is_same else stored_hash
