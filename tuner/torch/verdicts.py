"""Deciding, from measurements, which calls to take from PyTorch."""

import statistics
from collections import defaultdict
from collections.abc import Mapping

from tuner.library.file import Entry
from tuner.torch.measuring import Measurement
from tuner.torch.products import operator_of

# A smaller gain may be noise.
_MARGIN = 0.02


def in_a_graph(measured: Mapping[Entry, Measurement]) -> list[Entry]:
    """A replay costs the host nothing. The fastest come first."""
    faster = [
        entry
        for entry, (ours, theirs, _) in measured.items()
        if ours.device_us < (1 - _MARGIN) * theirs.device_us
    ]
    return sorted(faster, key=lambda entry: measured[entry].ours.device_us)


def eagerly(measured: Mapping[Entry, Measurement]) -> list[Entry]:
    """Only of operators whose recorded calls gain in all, since those left alone are slowed."""
    if not measured:
        return []
    interception_us = statistics.median(each.interception_us for each in measured.values())
    savings = {entry: _eager_saving_us(each) for entry, each in measured.items()}
    totals: defaultdict[str, float] = defaultdict(float)
    for entry, saving_us in savings.items():
        totals[operator_of(entry.problem)] += entry.count * (saving_us or -interception_us)
    faster = [x for x in measured if savings[x] and totals[operator_of(x.problem)] > 0]
    return sorted(faster, key=lambda entry: -savings[entry])


def _eager_saving_us(measured: Measurement) -> float:
    """The lesser of two: where the host runs ahead of the device, and where it waits for it."""
    ours, theirs, _ = measured
    saving_us = min(max(theirs) - max(ours), sum(theirs) - sum(ours))
    return saving_us if saving_us > _MARGIN * max(theirs) else 0
