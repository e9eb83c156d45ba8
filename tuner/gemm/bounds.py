"""How far from the reference a result may be. docs/method.md derives these."""

import math
from typing import Literal

from tuner.gemm.datatypes import F16, I8, SINGLE, TF32
from tuner.gemm.problem import Problem

# - "random" is uniform in [-1, 1), or over all of int8. It is realistic to time.
# - "exact" is non-zero whole numbers, whose sums have no rounding error, so it exposes a lost term
#   at any K. It goes with `Problem.with_whole_scalars`.
# - "sparse" is random, but with a few terms in each sum that are not zero. Its bound does not grow
#   with K, so it exposes lost precision at any K. A is huge and B tiny, which exposes lost range.
# - "large" does the same for integers: all terms are positive, so the sums need every bit.
DataKind = Literal["random", "exact", "sparse", "large"]

SPARSE_TERMS = 8

# Tensor cores keep 13 bits of an FP8 product below the largest in its sum, and about 3 above 1.
_FP8_ROUNDOFF = 2.0**-9

_REFERENCE_ROUNDOFF = 2.0**-53

# GELU's steepest slope is 1.129, and SiLU's 1.1.
_STEEPEST_SLOPE = 1.13

# What an exponential, a division and the arithmetic around them may lose, in unit roundoffs.
_ACTIVATION_ROUNDINGS = 16


def largest_magnitude(problem: Problem, kind: DataKind, x: str) -> int:
    """Of the test data in A or B, before any scale. Sums of int8 products must fit a half."""
    precision = problem.type.precision
    if not (of := precision.of(x)).is_integer:
        return 1
    if (precision.a, precision.b, precision.output) == (I8, I8, F16) and kind != "sparse":
        return 16
    return max(-of.whole_numbers.start, of.whole_numbers.stop)


def error_bound(problem: Problem, kind: DataKind, truncates: bool = False) -> float:
    """The largest absolute error that rounding explains, beside `output_slack`.

    It holds for each part of a complex number. A kernel `truncates` if it may sum on tensor cores.
    """
    precision = problem.type.precision
    terms = min(problem.k, SPARSE_TERMS) if kind == "sparse" else problem.k
    is_exact = kind == "exact" or precision.compute.is_integer
    bound = 0.0 if is_exact else _summing_error(problem, kind, terms, truncates)
    if problem.type.is_smooth:
        bound = _STEEPEST_SLOPE * bound + _ACTIVATION_ROUNDINGS * _roundoff(problem)
    if not bound:
        return 0.0
    limits = precision.output.limits
    # A half is rounded to its subnormals. Some devices flush those of the other types.
    tiny = limits.smallest_subnormal if precision.output.letter == "h" else limits.smallest_normal
    return bound + 4 * float(tiny)


def flushing_error(problem: Problem, kind: DataKind) -> float:
    """What is lost if subnormal halves count as zeros. One input in 2^14 is such a one."""
    if kind == "exact" or problem.type.precision.widened.a != F16:
        return 0.0
    terms = min(problem.k, SPARSE_TERMS) if kind == "sparse" else problem.k
    largest = max(largest_magnitude(problem, kind, x) for x in "ab")
    return abs(problem.alpha) * largest * 2.0**-14 * (3 + math.sqrt(terms) / 16)


def output_slack(problem: Problem, kind: DataKind) -> float:
    """The share of each element that its activation and D's type may add to its error."""
    precision, is_smooth = problem.type.precision, problem.type.is_smooth
    storing = precision.output.unit_roundoff * precision.narrow_output
    activating = _ACTIVATION_ROUNDINGS * _roundoff(problem) * is_smooth
    return storing + activating if kind != "exact" or is_smooth else 0.0


def _roundoff(problem: Problem) -> float:
    return problem.type.precision.compute.unit_roundoff + _REFERENCE_ROUNDOFF


def _summing_error(problem: Problem, kind: DataKind, terms: int, truncates: bool) -> float:
    precision, u = problem.type.precision, _roundoff(problem)
    k = terms * (1 + precision.is_complex)
    summing = 4 * u * (k + 2)
    if precision.tf32x3:
        summing += 16 * u * math.sqrt(k)  # what the two parts and their three products leave out
    elif truncates and precision.compute == SINGLE.compute and precision != SINGLE:
        summing += u * k**1.5 / 2  # tensor cores truncate their sums, so errors do not cancel
    if truncates and precision.is_fp8:
        summing += _FP8_ROUNDOFF * math.sqrt(k)
    if precision.a == TF32:
        summing += 2 * TF32.unit_roundoff * math.sqrt(k)
    if (packing := problem.type.packing) and packing.scale:
        # Test data has scales that bring the codes within 1. A weight may be rounded to B's type.
        summing += 1.5 * precision.b.unit_roundoff * math.sqrt(k)
        summing *= 1 + packing.has_offsets
    else:
        summing *= math.prod(largest_magnitude(problem, kind, x) for x in "ab")
    alpha, beta = (abs(x.real) + abs(x.imag) for x in (problem.alpha, problem.beta))
    return alpha * summing + 4 * u * (beta + bool(problem.type.bias))
