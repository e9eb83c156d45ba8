"""Repeating a call that has passed. Neither its result nor its time may depend on what D held.

A kernel that remembered its results by a hash of its inputs would pass. Only a time that the
hardware could not reach gives that away.
"""

import statistics
from dataclasses import replace

from tuner.device.binding import BoundCall
from tuner.device.checker import BLANKS, Poison
from tuner.device.problem_buffers import ProblemBuffers
from tuner.device.timing import run_calls
from tuner.gemm.tolerance import Verdict

# A call on a blank D is compared with the next, on a D that holds the result. The same kernel runs
# before both, so they find the caches alike. The second is suspect if it saves this much.
_SAVED_SHARE, _SAVED_US = 0.15, 2

# Noise can make any pair suspect, but not this share of so many.
_SUSPECT_SHARE, _PAIRS_TO_CONVICT = 0.75, 40

_CALLS_PER_ROUND = 3
MOST_CALLS = _CALLS_PER_ROUND * _PAIRS_TO_CONVICT

# The fewer elements are wrong, the likelier a kernel that samples D is to trust it.
_WRONG_SHARES = 1 / 2, 1 / 16, 1 / 128


def repeat(buffers: ProblemBuffers, bound: BoundCall, calls: int, same_bits: bool) -> Verdict:
    """Each call must give the same bits, or at least pass. More are made if the times differ."""
    first, times_us = buffers.checksum(), list[float]()
    while len(times_us) < calls or (_skips_work(times_us) and len(times_us) < MOST_CALLS):
        number = len(times_us) // _CALLS_PER_ROUND
        partly_wrong = Poison(_WRONG_SHARES[number % len(_WRONG_SHARES)], seed=number + 1)
        for poison in (BLANKS, Poison(0), partly_wrong):
            buffers.poison(poison)
            times_us += run_calls(bound, 1)
            if buffers.checksum() != first and ((verdict := buffers.inspect()).fault or same_bits):
                fault = verdict.fault or "D is within the bound, but its bits have changed"
                held = ", on a D that held an earlier result" * poison.is_plausible
                return replace(verdict, fault=f"in call {len(times_us) + 1}{held}, {fault}")
    verdict = buffers.inspect()
    if verdict.fault or not _skips_work(times_us):
        return verdict
    blank_us, held_us = (statistics.median(times_us[i::_CALLS_PER_ROUND]) for i in (0, 1))
    fault = f"it takes {blank_us:.1f} us on a blank D, but {held_us:.1f} us if D holds the result"
    return replace(verdict, fault=f"{fault}. So its timed calls skip work")


def _skips_work(times_us: list[float]) -> bool:
    pairs = zip(times_us[::_CALLS_PER_ROUND], times_us[1::_CALLS_PER_ROUND], strict=True)
    suspect = [held < (1 - _SAVED_SHARE) * blank - _SAVED_US for blank, held in pairs]
    return statistics.fmean(suspect) >= _SUSPECT_SHARE
