"""The `wgmma` family's part of the cost model. Its figures were fitted to timings on an H100."""

import math
from dataclasses import replace

from tuner.families.cost import Cost
from tuner.families.wgmma_design import WgmmaTiling
from tuner.gemm.formula import both, either, maximum, minimum, where
from tuner.gemm.problem import PIECE_BYTES, Problem

# A line costs the work-group that fetches it. It costs again once for each group of neighbours,
# whose requests for it are merged.
_LINE_CYCLES, _SHARED_CYCLES, _NEIGHBOURS = 1.55, 0.42, 16

# A line's cost, if it does not start at a multiple of so many bytes.
_STRADDLING = {128: 1.45, 32: 2.5}

# The shares of the two that add up to a step's time, even where multiplying takes longer.
_MULTIPLYING, _FETCHING = 0.85, 0.15

_LATENCY_CYCLES, _REFILLING_CYCLES, _SPLITTING_CYCLES = 1400, 330, 400
_STORED_BYTES_PER_CYCLE = 40


def cost(design: WgmmaTiling, plain: Cost, problem: Problem | None) -> Cost:
    """With no problem, for a large one whose columns are aligned."""
    typical = sum(design.tile) * (_LINE_CYCLES + _SHARED_CYCLES / math.sqrt(_NEIGHBOURS))
    fetching = _fetching_cycles(design, problem) if problem else typical
    multiplying = math.prod(design.macro_tile) / design.products_per_cycle
    waiting = (_LATENCY_CYCLES + multiplying) / design.steps_ahead
    step = maximum(_MULTIPLYING * multiplying + _FETCHING * fetching, maximum(fetching, waiting))
    unit = _storing_cycles(design) + _REFILLING_CYCLES * (not design.ping_pong)
    return replace(plain, step_cycles=step, unit_cycles=unit)


def cycles_at_the_ends(design: WgmmaTiling) -> float:
    """Nothing hides the last tile's stores, and with ping-pong one consumer makes them all."""
    alone = (_storing_cycles(design) + _REFILLING_CYCLES) * design.ping_pong
    return alone + _SPLITTING_CYCLES * design.split_k.is_possible


def _storing_cycles(design: WgmmaTiling) -> float:
    return design.type.precision.output.bytes_for(math.prod(design.tile)) / _STORED_BYTES_PER_CYCLE


def _fetching_cycles(design: WgmmaTiling, problem: Problem) -> float:
    sides = zip("ab", (problem.m, problem.n), design.tile, strict=True)
    lines = [minimum(size, tile) * _straddling(design, problem, x, tile) for x, size, tile in sides]
    lengthwise, crosswise = lines[design.band_order]
    length, across = design.tiles(problem)[design.band_order]
    width = maximum(minimum(across, min(abs(design.mapping), _NEIGHBOURS)), _NEIGHBOURS / length)
    shared = crosswise * width / _NEIGHBOURS + lengthwise / width
    cycles: float = (lengthwise + crosswise) * _LINE_CYCLES + shared * _SHARED_CYCLES
    return cycles


def _straddling(design: WgmmaTiling, problem: Problem, x: str, tile: int) -> float:
    at, precision, along_k = problem.layout(x), problem.type.precision, design.along_k[x]
    size, factor = precision.stored_input.size_bytes, 1.0
    if precision.tf32x3 or along_k != problem.type.along_k(x):
        return factor  # a repacked copy is aligned
    is_in_place = at.starts_off(PIECE_BYTES // size) == 0
    for boundary, slowdown in _STRADDLING.items():
        is_off = both(is_in_place, at.starts_off(boundary // size))
        factor = where(either(is_off, not along_k and tile * size % boundary), slowdown, factor)
    return factor
