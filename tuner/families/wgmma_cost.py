"""The `wgmma` family's part of the cost model. Its figures were fitted to timings on an H100."""

import math
from collections.abc import Mapping
from dataclasses import replace

from tuner.families.cost import Cost
from tuner.families.repack import LINE_BYTES
from tuner.families.wgmma_design import BLOCK, WgmmaTiling
from tuner.gemm.formula import both, either, maximum, minimum, where
from tuner.gemm.problem import PIECE_BYTES, Problem, ceil_div, round_up

# A line costs the work-group that fetches it. It costs again once for each group of neighbours,
# whose requests for it are merged. Launches are planned with a typical line.
_LINE_CYCLES, _SHARED_CYCLES, _NEIGHBOURS = 1.62, 0.92, 16
_TYPICAL_LINE_CYCLES = 1.655

# The share of that cost that comes from the other multiprocessors, if all are busy.
_CONTENDED = 0.69

# The cost in lines of one that is past the matrix's edge, which the TMA fills with zeros.
_PAST_THE_EDGE = 2.7

# A line's cost if it straddles two of the cache's lines, and if it also starts inside a sector.
# Copying it with `cp.async` in place of the TMA is no faster, and nor is another size of prefetch.
_OFF_A_LINE, _OFF_A_SECTOR, _SECTOR_BYTES = 1.45, 2.5, 32

# A larger copy might not find room.
_MOST_REALIGNED_BYTES = 2**30

# The shares of the two that add up to a step's time, even where multiplying takes longer.
_MULTIPLYING, _FETCHING = 0.85, 0.15

_LATENCY_CYCLES, _REFILLING_CYCLES, _SPLITTING_CYCLES = 1400, 330, 400
_STORED_BYTES_PER_CYCLE = 40

# However small its tile, a step passes through the stage's barriers in turn.
_LEAST_STEP_CYCLES = 190

# For a block of packed weights. A consumer that is alone idles for a share of that time again.
_HOLDING_CYCLES, _DECODING_CYCLES, _CYCLES_PER_COLUMN, _ALONE = 100, 140, 1.1, 0.6


def cost(design: WgmmaTiling, fetching: float | None = None) -> Cost:
    """With no cycles for a step's fetches, for a large problem whose columns are aligned."""
    typical = sum(design.tile) * _TYPICAL_LINE_CYCLES
    step = _step_cycles(design, typical if fetching is None else fetching)
    unit = _storing_cycles(design) + _REFILLING_CYCLES * (not design.ping_pong)
    return replace(design.cost, step_cycles=step, unit_cycles=unit)


def cycles_at_the_ends(design: WgmmaTiling) -> float:
    """Nothing hides the last tile's stores, and with ping-pong one consumer makes them all."""
    alone = (_storing_cycles(design) + _REFILLING_CYCLES) * design.ping_pong
    return alone + _SPLITTING_CYCLES * design.split_k.is_possible


def realigned(design: WgmmaTiling, problem: Problem) -> dict[str, bool]:
    """Whether an aligned copy of each operand saves more than it costs."""
    units, rates = design.target.compute_units, design.target.rates
    tiles = math.prod(design.tiles(problem)) * problem.batch
    steps = tiles / units * ceil_div(problem.k, design.macro_tile[2])

    def step_cycles(copied: Mapping[str, bool]) -> float:
        return _step_cycles(design, _TYPICAL_LINE_CYCLES * sum(_lines(design, problem, copied)))

    wanted: dict[str, bool] = {}
    for x in sorted("ab"[design.holds_a :], key=lambda x: -design.tile[x == "b"]):
        at, of = problem.layout(x), design.type.precision.stored_input
        size = of.bytes_for(at.rows * at.columns * at.distinct)
        saved = steps * (step_cycles(wanted) - step_cycles(wanted | {x: True}))
        copying = rates.second_launch_cycles + 2 * size / (units * rates.memory_bytes_per_cycle)
        straddles = at.starts_off(LINE_BYTES // of.size_bytes)
        wanted[x] = both(straddles, saved > copying, size <= _MOST_REALIGNED_BYTES)
    return wanted


def _step_cycles(design: WgmmaTiling, fetching: float) -> float:
    multiplying = math.prod(design.macro_tile) / design.products_per_cycle
    waiting = (_LATENCY_CYCLES + multiplying) / design.steps_ahead
    both_at_once = _MULTIPLYING * multiplying + _FETCHING * fetching
    step: float = maximum(both_at_once, maximum(fetching, max(waiting, _widening_cycles(design))))
    return step


def _widening_cycles(design: WgmmaTiling) -> float:
    """Of packed weights. It overlaps the products only in part."""
    if not design.type.packing:
        return 0.0
    block = _HOLDING_CYCLES + _DECODING_CYCLES * design.type.precision.a.is_integer
    blocks = design.fixed_side // BLOCK + _ALONE * (design.sharers == 1)
    return blocks * (block + _CYCLES_PER_COLUMN * design.strip_length)


def _storing_cycles(design: WgmmaTiling) -> float:
    return design.type.precision.output.bytes_for(math.prod(design.tile)) / _STORED_BYTES_PER_CYCLE


def fetching_cycles(design: WgmmaTiling, problem: Problem, work_units: int) -> float:
    """Of a step."""
    lines, tiles = _lines(design, problem, realigned(design, problem)), design.tiles(problem)
    for i in range(design.holds_a, 2):
        size = (problem.m, problem.n)[i]
        lines[i] += _PAST_THE_EDGE * (design.fetched_lines("ab"[i], size) - size / tiles[i])
    lengthwise, crosswise = lines[design.band_order]
    length, across = tiles[design.band_order]
    width = maximum(minimum(across, min(abs(design.mapping), _NEIGHBOURS)), _NEIGHBOURS / length)
    shared = crosswise * width / _NEIGHBOURS + lengthwise / width
    units = design.target.compute_units
    busy = work_units / round_up(maximum(work_units, 1), units)
    all_busy = (lengthwise + crosswise) * _LINE_CYCLES + shared * _SHARED_CYCLES
    cycles: float = maximum(all_busy * (1 - _CONTENDED + _CONTENDED * busy), _LEAST_STEP_CYCLES)
    return cycles


def _lines(design: WgmmaTiling, problem: Problem, copied: Mapping[str, bool]) -> list[float]:
    """Of A and of B in a step. One that straddles a boundary counts for more."""
    a, b = (
        minimum(size, tile) * _straddling(design, problem, x, tile, copied.get(x, False))
        for x, size, tile in zip("ab", (problem.m, problem.n), design.tile, strict=True)
    )
    return [design.lines[0] if design.holds_a else a, b]


def _straddling(design: WgmmaTiling, problem: Problem, x: str, tile: int, is_copied: bool) -> float:
    at, precision, along_k = problem.layout(x), problem.type.precision, design.along_k[x]
    size = precision.stored_input.size_bytes
    if precision.tf32x3 or along_k != problem.type.along_k(x):
        return 1.0  # a repacked copy is aligned
    is_in_place = both(at.starts_off(PIECE_BYTES // size) == 0, is_copied == 0)

    def is_off(boundary: int) -> object:
        between_tiles = not along_k and tile * size % boundary
        return either(both(at.starts_off(boundary // size), is_in_place), between_tiles)

    slowdown = where(is_off(_SECTOR_BYTES), _OFF_A_SECTOR, _OFF_A_LINE)
    return where(is_off(LINE_BYTES), slowdown, 1.0)
