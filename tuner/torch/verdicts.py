"""Deciding, from measurements, which calls to take from PyTorch."""

import statistics
from collections import defaultdict
from collections.abc import Mapping

from tuner.library.file import Entry
from tuner.torch.measuring import Measurement
from tuner.torch.products import operator_of

# A smaller gain may be noise.
_MARGIN = 0.02

# An eager model often waits for Python, and then gains nothing from a faster kernel but loses all
# that the host's time grows by. That is also about twice what a loop of one call shows.
_HOST_WEIGHT = 15


def in_a_graph(measured: Mapping[Entry, Measurement]) -> list[Entry]:
    """A replay costs the host nothing. The fastest come first."""
    faster = [
        entry
        for entry, (ours, theirs, _) in measured.items()
        if ours.device_us < (1 - _MARGIN) * theirs.device_us
    ]
    return sorted(faster, key=lambda entry: measured[entry].ours.device_us)


def eagerly(measured: Mapping[Entry, Measurement], is_gpu_bound: bool = False) -> list[Entry]:
    """Only of operators whose recorded calls gain in all, since those left alone are slowed too."""
    if not measured:
        return []
    weight = 1 if is_gpu_bound else _HOST_WEIGHT
    interception_us = statistics.median(each.interception_us for each in measured.values())
    gains: dict[Entry, float] = {}  # over being intercepted and left alone
    totals: defaultdict[str, float] = defaultdict(float)
    for entry, (ours, theirs, _) in measured.items():
        # Where the host runs ahead of the device, and where it waits for each call.
        is_faster = max(ours) < (1 - _MARGIN) * max(theirs) and sum(ours) < sum(theirs)
        added_us = max(ours.host_us - theirs.host_us - interception_us, 0)
        gains[entry] = is_faster * max(theirs.device_us - ours.device_us - weight * added_us, 0)
        totals[operator_of(entry.problem)] += entry.count * (
            gains[entry] - weight * interception_us
        )
    taken = [x for x in measured if gains[x] and totals[operator_of(x.problem)] > 0]
    return sorted(taken, key=lambda entry: -gains[entry])
