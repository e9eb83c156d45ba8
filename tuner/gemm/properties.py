"""What a problem may have besides its sizes. A kernel is trusted only with those it was checked on.

Each test also takes a problem whose figures are formulas.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from tuner.gemm.formula import both
from tuner.gemm.problem import MATRICES, Problem


def _is_used(x: str, problem: Problem) -> bool:
    if x == "d":
        return True
    return problem.beta != 0 if x == "c" else problem.effective_k != 0


def _is_padded(x: str, problem: Problem) -> Any:
    at = problem.layout(x)
    return both(_is_used(x, problem), at.columns > 1, at.ld != at.rows)


def _is_offset(x: str, problem: Problem) -> Any:
    return both(_is_used(x, problem), problem.layout(x).offset != 0)


def _is_strided(x: str, problem: Problem) -> Any:
    at = problem.layout(x)
    return both(_is_used(x, problem), at.batch > 1, at.stride != at.ld * at.columns)


# A field's name stands for its having other than its usual value. These names are stored.
PROPERTIES: dict[str, Callable[[Problem], Any]] = {
    "alpha": lambda p: both(p.alpha != 1, p.effective_k != 0),
    "beta": lambda p: p.beta != 0,
    "zero_beta": lambda p: p.beta == 0,
    "empty_sum": lambda p: p.effective_k == 0,
    "batch": lambda p: p.batch > 1,
    **{
        f"{prefix}{x}": partial(test, x)
        for prefix, test in (("ld", _is_padded), ("offset_", _is_offset), ("stride_", _is_strided))
        for x in MATRICES
    },
}


def properties(problem: Problem) -> set[str]:
    return {name for name, has in PROPERTIES.items() if has(problem)}
