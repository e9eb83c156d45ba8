"""How far from the reference a result may be. docs/method.md derives these."""

import math
from typing import Literal

from tuner.gemm.datatypes import SINGLE, TF32
from tuner.gemm.problem import Problem

# "random" is uniform in [-1, 1), or over all of int8: realistic to time, and it exposes lost
# precision. "exact" is non-zero whole numbers, whose sums have no rounding error, so it exposes
# a lost term at any K. Exact data goes with `Problem.with_whole_scalars`.
DataKind = Literal["random", "exact"]

_REFERENCE_ROUNDOFF = 2.0**-53


def error_bound(problem: Problem, kind: DataKind) -> float:
    """The largest absolute error that rounding explains, before a narrow D's own rounding."""
    precision, k = problem.type.precision, problem.k
    if kind == "exact" or precision.compute.is_integer:
        return 0.0
    u = precision.compute.unit_roundoff + _REFERENCE_ROUNDOFF
    summing = 4 * u * (k + 2)
    if precision.split:
        summing += 16 * u * math.sqrt(k)  # what the two parts and their three products leave out
    elif precision.compute == SINGLE.compute and precision != SINGLE:
        summing += u * k**1.5 / 2  # tensor cores truncate their sums, so errors do not cancel
    if precision.input == TF32:
        summing += 2 * TF32.unit_roundoff * math.sqrt(k)
    bound = abs(problem.alpha) * summing + 4 * u * abs(problem.beta)
    limits = precision.output.limits
    # A half is rounded to its subnormals. Some devices flush those of the other types.
    tiny = limits.smallest_subnormal if precision.output.letter == "h" else limits.smallest_normal
    return bound + 4 * float(tiny) if bound else 0.0


def output_slack(problem: Problem, kind: DataKind) -> float:
    """The share of each element that storing it in D's type may add to its error."""
    precision = problem.type.precision
    return precision.output.unit_roundoff if precision.narrow_output and kind == "random" else 0.0
