"""Solutions for a problem that no winner takes: a few for each type, so that few are ever built."""

import itertools
from collections.abc import Iterator
from functools import cache

import numpy as np

from tuner.config.forks import default_spaces
from tuner.families import FAMILIES
from tuner.families.base import Solution, fastest_first
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.search.space import Part
from tuner.targets.device import DeviceInfo

_PORTABLE = {"WorkGroup": (8, 8, 1), "ThreadTile": (4, 4), "DepthU": 8, "AsyncCopy": 0}

# Solutions are added until the model puts one within this factor of the best on each of these.
_FACTOR, _MOST = 1.1, 15
_SAMPLES = (
    *((size,) * 3 for size in (32, 128, 255, 256, 512, 1023, 1024, 1536, 2048, 3072, 4095, 4096)),
    *(s for n in (1, 4, 16, 32, 64, 128, 256) for s in ((4096, n, 4096), (n, 4096, 4096))),
    *(s for n in (1, 17) for s in ((4095, n, 4095), (n, 4095, 4095))),
    *((4096, 4096, 64), (128, 128, 16384), (16, 16, 16, 4096), (128, 128, 128, 256), (8192,) * 3),
    *((side,) * 3 + (2**24 // side**2,) for side in (3, 21)),
)


def portable_solution(problem_type: ProblemType, device: DeviceInfo) -> Solution:
    """Plain OpenCL C 1.2, within any device's limits: 64 work-items and 17 KiB of local memory."""
    return FAMILIES["tiled"].solution(problem_type, _PORTABLE, device)


def default_solutions(problem: Problem, device: DeviceInfo) -> Iterator[Solution]:
    """The fastest first by the cost model, then the portable one."""
    yield from fastest_first(defaults(problem.type, device), problem)
    if (portable := portable_solution(problem.type, device)).supports(device):
        yield portable


@cache
def defaults(of: ProblemType, device: DeviceInfo) -> list[Solution]:
    """Of the default spaces. Each family has one, in case another family cannot be built."""
    if not (every := list(_spaces(of, device))):
        return []
    samples = [Problem.of(of, *sizes) for sizes in _SAMPLES]
    cycles = np.array([[_cycles(each, p) for p in samples] for each in every])
    losses = np.log(cycles / cycles.min(axis=0))
    kept: list[int] = []
    left = losses.max(axis=0)
    missing = {each.family for each in every}
    while not kept or (len(kept) + len(missing) < _MOST and left.max() > np.log(_FACTOR)):
        kept.append(int(np.minimum(losses, left).sum(axis=1).argmin()))
        left = losses[kept].min(axis=0)
        missing.discard(every[kept[-1]].family)
    for i in np.argsort(losses.sum(axis=1), kind="stable"):
        if all(every[i].family is not every[j].family for j in kept):
            kept.append(i)
    return [every[i] for i in kept]


def _cycles(solution: Solution, problem: Problem) -> float:
    return (not solution.is_refused_by_size(problem) and solution.cycles(problem)) or 1e30


def _spaces(of: ProblemType, device: DeviceInfo) -> Iterator[Solution]:
    for family in FAMILIES.values():
        if device.kind in family.made_for and family.supports(of, device):
            spaces = default_spaces(family, of, device, is_tuning=False)
            parts = (Part(family, axes) for axes in spaces)
            choices = itertools.chain.from_iterable(part.combinations() for part in parts)
            solutions = dict.fromkeys(family.solution(of, values, device) for values in choices)
            yield from (each for each in solutions if not each.rejection(device))
