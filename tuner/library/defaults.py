"""Solutions for a problem that no winner takes."""

import itertools
from collections.abc import Iterator
from functools import cache

from tuner.config.forks import default_spaces
from tuner.families import FAMILIES
from tuner.families.base import Solution, fastest_first
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.search.space import Part
from tuner.targets.device import DeviceInfo

_PORTABLE = {"WorkGroup": (8, 8, 1), "ThreadTile": (4, 4), "DepthU": 8, "AsyncCopy": 0}


def portable_solution(problem_type: ProblemType, device: DeviceInfo) -> Solution:
    """Plain OpenCL C 1.2, within any device's limits: 64 work-items and 17 KiB of local memory."""
    return FAMILIES["tiled"].solution(problem_type, _PORTABLE, device)


def default_solutions(problem: Problem, device: DeviceInfo) -> Iterator[Solution]:
    """The best of each default space by a guess at the time, then the portable one."""
    best = [next(iter(fastest_first(space, problem))) for space in _spaces(problem.type, device)]
    yield from fastest_first(best, problem)
    if (portable := portable_solution(problem.type, device)).supports(device):
        yield portable


@cache
def _spaces(problem_type: ProblemType, device: DeviceInfo) -> list[list[Solution]]:
    spaces = []
    for family in FAMILIES.values():
        if device.kind in family.made_for and family.supports(problem_type, device):
            parts = (Part(family, a) for a in default_spaces(family.name, problem_type.precision))
            choices = itertools.chain.from_iterable(part.combinations() for part in parts)
            solutions = (family.solution(problem_type, values, device) for values in choices)
            spaces.append([each for each in solutions if not each.rejection(device)])
    return list(filter(None, spaces))
