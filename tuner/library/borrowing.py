"""Winners of other types whose kernels differ too little to change which is fastest."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from tuner.families.base import Solution
from tuner.gemm.datatypes import BBS, BSS, HHH, HHS, HSS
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
def _traffic(of: ProblemType) -> ProblemType:
    """Types with the same one load the same bytes, and multiply them as fast."""
    precision = HHS if of.precision in (HHH, HSS, BBS, BSS) else of.precision
    return ProblemType(precision, of.transpose_a, of.transpose_b)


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

    plain, found = replace(of, bias="", activation=""), []
    for entry in entries:
        lender = general(entry.problem.type)
        if lender != of and _traffic(lender) == _traffic(of) and (made := retyped(entry.solution)):
            found.append((replace(entry, solution=made), _HANDICAP * (lender != plain)))
    return found
