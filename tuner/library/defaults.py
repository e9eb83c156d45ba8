"""Solutions for a problem that no winner takes: a few for each type, so that few are ever built."""

import itertools
import random
from collections.abc import Iterator
from functools import cache

import numpy as np

from tuner.config.forks import default_spaces
from tuner.families import FAMILIES
from tuner.families.base import Solution, fastest_first
from tuner.gemm.formula import either, where
from tuner.gemm.problem import PROBLEM_FIELDS, Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.formulas import any_problem, figures
from tuner.library.tabulating import Column, tabulated
from tuner.search.space import Part
from tuner.targets.device import DeviceInfo

_PORTABLE = {"WorkGroup": (8, 8, 1), "ThreadTile": (4, 4), "DepthU": 8, "AsyncCopy": 0}

# Solutions are added until the model puts one within this factor of the best on each sample.
_FACTOR, _MOST = 1.1, 32

_NEVER = 1e30  # cycles


def _drawn(count: int) -> Iterator[tuple[int, ...]]:
    """Round sizes alone would favour the tiles that divide them. Half of these are aligned."""
    rng = random.Random(0)
    for number in range(count):
        sizes = (int(2 ** (low + rng.random() * (14 - low))) for low in (8, 0, 8))
        m, n, k = (size - size % 16 * (number % 2) or size for size in sizes)
        yield (m, n, k) if number // 2 % 2 else (n, m, k)


_SAMPLES = (
    *((size,) * 3 for size in (32, 128, 255, 512, 1024, 2048, 4095, 4096, 8192)),
    *(s for n in (1, 4, 16, 64, 256) for s in ((4096, n, 4096), (n, 4096, 4096))),
    *((4096, 4096, 64), (128, 128, 16384), (16, 16, 16, 4096), (128, 128, 128, 256)),
    *((side,) * 3 + (2**24 // side**2,) for side in (3, 21)),
    *_drawn(400),
)


def portable_solution(problem_type: ProblemType, device: DeviceInfo) -> Solution:
    """Plain OpenCL C 1.2, within any device's limits: 64 work-items and 17 KiB of local memory."""
    return FAMILIES["tiled"].solution(problem_type, _PORTABLE, device)


def default_solutions(problem: Problem, device: DeviceInfo) -> Iterator[Solution]:
    """The fastest first by the cost model, then the portable one."""
    yield from fastest_first(defaults(problem.type, device), problem)
    if (portable := portable_solution(problem.type, device)).supports(device):
        yield portable


def defaults(
    of: ProblemType, device: DeviceInfo, failed: frozenset[str] = frozenset()
) -> list[Solution]:
    """Of the default spaces. Each family has one, in case another family cannot be built."""
    estimates = _estimates(of, device)
    if not (every := [each for each in estimates if each.kernel_name not in failed]):
        return []
    cycles = np.array([estimates[each] for each in every])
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


@cache
def _estimates(of: ProblemType, device: DeviceInfo) -> dict[Solution, Column]:
    """Each solution's cycles on the samples."""
    samples = np.array([figures(Problem.of(of, *sizes)) for sizes in _SAMPLES], float)
    columns = dict(zip(PROBLEM_FIELDS, samples.T, strict=True))
    return {each: tabulated(_estimate(each), columns) for each in _spaces(of, device)}


@cache
def eligible(of: ProblemType, device: DeviceInfo) -> frozenset[str]:
    """The names of all that the defaults are chosen from."""
    return frozenset(each.name for each in _spaces(of, device))


def _estimate(solution: Solution) -> float:
    """As a formula."""
    problem = any_problem(solution.problem_type)
    cycles = solution.cycles(problem)
    if cycles is None:
        return _NEVER
    is_refused = either(*(holds for holds, _ in solution.size_violations(problem)))
    return where(is_refused, _NEVER, cycles)


def _spaces(of: ProblemType, device: DeviceInfo) -> Iterator[Solution]:
    for family in FAMILIES.values():
        if device.kind in family.made_for and family.supports(of, device):
            spaces = default_spaces(family, of, device, is_tuning=False)
            parts = (Part(family, axes) for axes in spaces)
            choices = itertools.chain.from_iterable(part.combinations() for part in parts)
            solutions = dict.fromkeys(family.solution(of, values, device) for values in choices)
            yield from (each for each in solutions if not each.rejection(device))
