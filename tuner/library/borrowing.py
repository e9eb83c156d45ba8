"""Winners of other types whose kernels differ too little to change which is fastest."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import cache

from tuner.families.base import Solution
from tuner.gemm.datatypes import HHH, HHS
from tuner.gemm.problem_type import ProblemType
from tuner.library.file import Entry
from tuner.targets.device import DeviceInfo

# Added to the distance of a borrowed winner, unless it won the same product with no epilogue.
_HANDICAP = 0.25


@cache
def general(of: ProblemType) -> ProblemType:
    """Types that differ only in what they were tuned with have the same kernels."""
    precision = HHS if of.precision == HHH else of.precision
    return replace(of, precision=precision, batched=True, use_beta=True)


@cache
def _traffic(of: ProblemType) -> Hashable:
    """Types with the same one load the same bytes, and multiply them as fast."""
    precision = of.precision
    is_narrow = precision.narrow_input and not precision.compute.is_integer
    formats = (precision.a.bits, precision.b.bits) if is_narrow else precision
    return formats, of.transpose_a, of.transpose_b, bool(of.packing)


@cache
def _unscaled(of: ProblemType) -> ProblemType:
    return replace(of, scaling="", wide_bias=False)


def borrowed(
    of: ProblemType, entries: Iterable[Entry], device: DeviceInfo
) -> list[tuple[Entry, float]]:
    """For a general type: entries with their solutions made for it, and their handicaps."""

    @cache
    def retyped(solution: Solution) -> Solution | None:
        if solution.family.is_custom or solution.unchecked:
            return None
        made = solution.family.solution(of, dict(solution.values), device)
        return made if made.supports(device) else None

    same, found = (_unscaled(of), replace(_unscaled(of), bias="", activation="")), []
    for entry in entries:
        lender = general(entry.problem.type)
        if lender != of and _traffic(lender) == _traffic(of) and (made := retyped(entry.solution)):
            found.append(
                (replace(entry, solution=made), _HANDICAP * (_unscaled(lender) not in same))
            )
    return found
