"""The problems on which GEMM kernels tend to break."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tuner.gemm.problem import MATRICES, Problem, round_up
from tuner.gemm.problem_type import ProblemType

_MAX_TILE_ELEMENTS = 2**21

# No narrower type holds these, so a kernel that rounds a scalar is wrong by more than the bound.
_ALPHA, _BETA = 0.7310585786300049, -1.3591409142295225
_INTEGERS = {_ALPHA: 1003.0, _BETA: -70001.0}

# As a test for zero that has a tolerance would take for zero.
_TINY = 2.0**-30

# Complex scalars have unequal parts, or no real part, or no imaginary one.
_TURNS = 1 - 0.5j, 1j, 1

# In elements. Whatever the format, adding this keeps an address a multiple of 16 bytes.
_ALIGNED = 16
_MAX_ALIGNED_SIDE = 256
_LAYOUT_FIELDS = "ld", "offset_", "stride_"


def edge_cases(of: ProblemType, macro_tile: tuple[int, int, int]) -> list[Problem]:
    """Sizes around a solution's own tile, odd layouts, and the scalars that BLAS treats apart."""
    tm, tn, depth = macro_tile
    if (tm + tn) * depth + tm * tn > _MAX_TILE_ELEMENTS:
        # Meet the edges of a huge tile along one axis at a time.
        thin = [(tm, 16, 16), (16, tn, 16), (16, 16, depth)]
        around = [problem for tile in thin for problem in _around(of, tile)]
    else:
        around = _around(of, macro_tile)
    return list(dict.fromkeys([*around, *_misaligned(of, macro_tile)]))


def at_own_size(problem: Problem) -> Problem:
    """With other scalars and another layout, but aligned as it was, so as to take the same path."""
    given = _scalars(problem.type, _ALPHA, _BETA)
    for i, x in enumerate(MATRICES, start=1):
        at = problem.layout(x)
        ld = given[f"ld{x}"] = at.ld + min(i * _ALIGNED, at.ld)
        given[f"stride_{x}"] = at.stride and max(at.stride, ld * at.columns) + i * _ALIGNED
        given[f"offset_{x}"] = at.offset + 4 * i * _ALIGNED
    try:
        return replace(problem, **given)
    except ValueError:  # a leading dimension was at its limit
        return problem


def _scalars(of: ProblemType, alpha: float, beta: float, turn: int = 0) -> dict[str, Any]:
    scalars: dict[str, Any] = {"alpha": alpha, "beta": beta if of.use_beta else 0.0}
    if of.precision.compute.is_integer:
        return {name: _INTEGERS.get(x, float(round(x))) for name, x in scalars.items()}
    if of.precision.is_complex:
        turns = _TURNS[turn % 3], _TURNS[turn // 3 % 3]
        return {name: x and x * by for (name, x), by in zip(scalars.items(), turns, strict=True)}
    return scalars


def _around(of: ProblemType, macro_tile: tuple[int, int, int]) -> list[Problem]:
    tm, tn, depth = macro_tile
    problems: list[Problem] = []

    def add(
        *sizes: int,
        batch: int = 1,
        pad: int = 0,
        alpha: float = 1.0,
        beta: float = 0.0,
        **more: int,
    ) -> None:
        """No two operands are padded alike, so that one's layout cannot pass for another's."""
        m, n, k = sizes
        given = _scalars(of, alpha, beta, len(problems))
        for i, x in enumerate(MATRICES):
            rows, columns = of.operands[x].shape(m, n, k)
            padding = pad and pad + i * _ALIGNED
            given[f"ld{x}"] = rows + padding
            given[f"stride_{x}"] = (rows + padding) * columns + padding
        problems.append(Problem.of(of, m, n, k, batch if of.batched else 1, **given | more))

    offsets = {"offset_a": 1, "offset_b": 3, "offset_c": 5, "offset_d": 7}
    aligned_offsets = {name: _ALIGNED * offset for name, offset in offsets.items()}
    general: dict[str, Any] = {"alpha": _ALPHA, "beta": _BETA}
    add(1, 1, 1)
    add(5, 7, 3, alpha=_ALPHA * _TINY, beta=_BETA * _TINY)
    add(max(tm - 1, 1), tn + 1, max(depth - 1, 1), alpha=_ALPHA)
    add(tm + 1, max(tn - 1, 1), depth + 1, beta=1.0)
    add(tm, tn, depth, alpha=-1.0)
    add(tm, tn, 2 * depth, beta=_BETA)
    # Aligned, so that vector paths meet partial tiles and a remainder of K.
    add(2 * tm + 8, tn + 8, 5 * depth + 8, batch=2, pad=8, **general, **aligned_offsets)
    add(tm + 16, 2 * tn + 16, 2 * depth + 16, batch=2, stride_a=0, alpha=_ALPHA)
    # Aligned columns whose lengths are odd.
    add(tm + 13, tn + 13, 3 * depth + 13, pad=3)
    add(1, 2 * tn + 3, 3 * depth + 1, batch=3, stride_b=0, stride_c=0, beta=_BETA)
    add(2 * tm + 3, 1, 2 * depth + 3, alpha=-_ALPHA, beta=1.0)
    add(8, 8, 4104, alpha=-1.0, beta=_BETA)
    add(33, 17, 9, batch=2, pad=3, **general, **offsets)
    add(tm + 8, tn + 8, 2 * depth, beta=1.0, **offsets)
    add(65, 33, 17, batch=2, pad=1, alpha=0.0, beta=_BETA)
    add(9, 5, 0, beta=2.0)
    add(3, 9, 5, alpha=0.0)
    # Sides shorter than a vector, and so few tiles that K is split even for two cores.
    add(3, 2, 2 * depth + 3, pad=3, **general, **offsets)
    add(2, 3, 2 * depth + 3, batch=2, pad=1, **general)
    return problems


def _misaligned(of: ProblemType, macro_tile: tuple[int, int, int]) -> Iterator[Problem]:
    """A fast path needs many figures to be aligned. So each is odd once, while the others are not.

    One of A or B goes with one of C or D, as loading and storing choose their paths apart.
    """
    tm, tn, depth = (min(side, _MAX_ALIGNED_SIDE) for side in macro_tile)
    m, n, k = (round_up(size, _ALIGNED) for size in (tm + 1, tn + 1, 4 * depth + 1))

    def problem(m: int, n: int, k: int, turn: int = 0, **added: int) -> Problem:
        given = _scalars(of, _ALPHA, _BETA, turn)
        for x in MATRICES:
            rows, columns = of.operands[x].shape(m, n, k)
            ld = given[f"ld{x}"] = round_up(rows, _ALIGNED) + added.get(f"ld{x}", 0)
            given[f"stride_{x}"] = round_up(ld * columns, _ALIGNED) + added.get(f"stride_{x}", 0)
            given[f"offset_{x}"] = added.get(f"offset_{x}", 0)
        batch = 1 + (of.batched and any("stride" in name for name in added))
        return Problem.of(of, m, n, k, batch, **given)

    yield from (problem(m - 1, n, k), problem(m, n - 1, k), problem(m, n, k - 1))
    for turn, (field, pair) in enumerate(itertools.product(_LAYOUT_FIELDS, ("ac", "bd"))):
        yield problem(m, n, k, turn, **{field + x: 1 for x in pair})
    for elements in (2, 4):  # aligned for a narrow vector, but not for a wide one
        yield problem(m, n, k, **{f"ld{x}": elements for x in MATRICES})
    # Either side far past the other's tiles, so that one size cannot pass for the other.
    yield from (problem(20, 2 * (m + n), k), problem(2 * (m + n), 20, k))
