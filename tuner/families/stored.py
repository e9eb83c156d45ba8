"""A solution from what results store of it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from tuner.families import FAMILIES
from tuner.families.base import Family, Parameter, Solution, Value
from tuner.families.custom import Custom, macro
from tuner.families.custom_kernel import IDENTIFIER, CustomKernel
from tuner.gemm.problem_type import ProblemType
from tuner.targets.target import Target

# Users' own kernels by label, which is the kernel's name with any numbers that tell it from others.
_Label = Annotated[str, Field(pattern=rf"^{IDENTIFIER.pattern}([._][0-9]+)*$")]
StoredKernels = dict[_Label, CustomKernel]
KERNELS = TypeAdapter(StoredKernels)

_custom = lru_cache(64)(Custom)

# Release 0.2 stored hashes of a source's whole text, which had 16 digits. The kernels of these
# families still compile as they did then. Take a family out when its kernel changes.
_AS_IN_RELEASE_0_2 = {"blocked", "custom"}


def restore_solution(
    problem_type: ProblemType,
    family_name: str,
    label: str,
    parameters: Mapping[str, Any],
    kernels: Mapping[str, CustomKernel],
    target: Target,
) -> Solution:
    """Raises `KeyError` for an unknown name, and `ValueError` for a value that is not allowed."""
    values = stored_values(family_name, label, parameters)
    family: Family[Any] = (
        _custom(label, kernels[label], tuple(parameters)) if label else FAMILIES[family_name]
    )
    return family.solution(problem_type, values, target)


def stored_values(family_name: str, label: str, parameters: Mapping[str, Any]) -> dict[str, Value]:
    """Whole numbers that the family allows, and so all that reaches a built-in kernel's source."""
    if bool(label) != (family_name == Custom.name):
        raise ValueError(f"a solution has a kernel of its own only if its family is {Custom.name}")
    declared: Iterable[Parameter] = (
        map(macro, parameters) if label else FAMILIES[family_name].parameters
    )
    known, values = {parameter.name: parameter for parameter in declared}, {}
    for name, given in parameters.items():
        if (value := known[name].parse(given)) is None:
            raise ValueError(f"{name} must be {known[name].expected}")
        values[name] = value
    return values


def current_hash(stored_hash: str, solution: Solution, stored_parameters: int) -> str:
    """Today's hash, if the stored one stands for the same kernel. Otherwise the stored one.

    A record that has fewer parameters than its family is from before release 0.2.
    """
    is_of_0_2 = len(stored_hash) == 16 and stored_parameters == len(solution.values)
    is_same = is_of_0_2 and solution.family.name in _AS_IN_RELEASE_0_2
    return (
        solution.program().digest if is_same and solution.supports(solution.target) else stored_hash
    )
