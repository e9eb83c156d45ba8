"""How far from the reference a result may be.

    bound = 4 * u * (|alpha| * (K + 2) + |beta|)

Here u is the unit roundoff of the sums plus that of the float64 reference. The textbook bound grows
with K^2, and at K = 65,536 it would hide dozens of lost terms. But the test data has mean 0, so the
partial sum after k terms is about sqrt(k) / 3. Each addition errs by at most u times that, and K
such errors have a standard deviation near 0.1 * u * K. The largest error among the 16.8 million
outputs of 4096^3 is under half the bound.

For complex types K counts twice. The functions below add what other types and hardware lose.
"""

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
    """What is lost if subnormal halves count as zeros, as on an MI200's matrix cores.

    One input in 2^14 is such a one.
    """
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
        # The two parts hold 22 bits, and the product of the low parts is left out.
        summing += 16 * u * math.sqrt(k)
    elif truncates and precision.compute == SINGLE.compute and precision != SINGLE:
        # Tensor cores truncate their sums, so errors do not cancel: each of K / 8 steps loses up
        # to 2u of a sum of up to 2 * sqrt(K). A user's kernel on a GPU may use them too.
        summing += u * k**1.5 / 2
    if truncates and precision.is_fp8:
        summing += _FP8_ROUNDOFF * math.sqrt(k)
    if precision.a == TF32:
        summing += 2 * TF32.unit_roundoff * math.sqrt(k)  # inputs are rounded to 11 bits
    if (packing := problem.type.packing) and packing.scale:
        # Test data has scales that bring the codes within 1. A weight may be rounded to B's type.
        summing += 1.5 * precision.b.unit_roundoff * math.sqrt(k)
        summing *= 1 + packing.has_offsets
    else:
        summing *= math.prod(largest_magnitude(problem, kind, x) for x in "ab")
    alpha, beta = (abs(x.real) + abs(x.imag) for x in (problem.alpha, problem.beta))
    return alpha * summing + 4 * u * (beta + bool(problem.type.bias))
