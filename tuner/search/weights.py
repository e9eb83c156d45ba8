"""How much each of a workload's problems matters."""

from collections import Counter
from collections.abc import Iterable, Mapping

from tuner.gemm.problem import Problem

# In a guess at a call's time, moving a byte counts as this many flops.
_FLOPS_PER_BYTE = 16

# This part of a workload's budget is shared equally, so that a rare problem is still searched.
_EQUAL_PART = 0.2


def workload_loads(groups: Iterable[Mapping[Problem, int]]) -> dict[Problem, int]:
    """Each problem's calls times a guess at one call's time, in flops."""
    counts: Counter[Problem] = Counter()
    for problems in groups:
        counts |= Counter(problems)
    return {p: n * (p.flops + _FLOPS_PER_BYTE * p.bytes_moved) for p, n in counts.items()}


def workload_weights(groups: Iterable[Mapping[Problem, int]]) -> dict[Problem, float]:
    """They average 1."""
    loads = workload_loads(groups)
    total = max(sum(loads.values()), 1)
    return {p: _EQUAL_PART + (1 - _EQUAL_PART) * (n * len(loads) / total) for p, n in loads.items()}
