"""A formula's value on many problems at once, which is quicker than compiling it for one use."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tuner.gemm.formula import Formula

Column = NDArray[np.float64]  # whole numbers are exact in it, up to 2**53

_OPERATIONS: dict[str, Callable[..., Any]] = {
    **{"+": np.add, "-": np.subtract, "*": np.multiply, "ratio": np.divide},
    **{"==": np.equal, "!=": np.not_equal, "<": np.less, "<=": np.less_equal},
    **{">": np.greater, ">=": np.greater_equal, "both": np.logical_and, "either": np.logical_or},
    **{"where": np.where, "minimum": np.minimum, "maximum": np.maximum, "negative": np.negative},
    "ceil_div": lambda a, b: np.ceil(a / b),
    "floor_div": lambda a, b: np.floor(a / b),
    "mod": lambda a, b: a - b * np.floor(a / b),
}


def tabulated(formula: object, columns: Mapping[str, Column]) -> Column:
    """Each variable has a column, with a row for each problem."""
    shape = next(iter(columns.values())).shape
    known: dict[Formula, Any] = {}

    def value(of: Any) -> Any:
        if type(of) is not Formula:
            return of
        if of not in known:
            if of.operation == "cheapest":
                most, cost = of.operands
                known[of] = _cheapest(value(most), cost, columns)
            elif of.operands:
                result = _OPERATIONS[of.operation](*map(value, of.operands))
                known[of] = np.asarray(result, float)  # NumPy's own truths do not add up
            else:
                known[of] = columns[of.operation]
        return known[of]

    with np.errstate(all="ignore"):  # a branch that is not taken may divide by zero
        return np.broadcast_to(np.asarray(value(formula), float), shape)


def _cheapest(most: Column, cost: Formula, columns: Mapping[str, Column]) -> Column:
    """Each row becomes a run of rows, one for each choice."""
    counts = np.where(np.isfinite(most) & (most > 1), most, 1).astype(int)
    starts = counts.cumsum() - counts
    choices = np.arange(1.0, counts.sum() + 1) - starts.repeat(counts)
    repeated = {name: column.repeat(counts) for name, column in columns.items()}
    costs = tabulated(cost, repeated | {"choice": choices})
    is_dearer = costs > np.minimum.reduceat(costs, starts).repeat(counts)
    return np.minimum.reduceat(np.where(is_dearer, np.inf, choices), starts)
