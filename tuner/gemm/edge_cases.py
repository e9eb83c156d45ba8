"""The small problems on which GEMM kernels tend to break."""

from typing import Any

from tuner.gemm.problem import MATRICES, Problem
from tuner.gemm.problem_type import ProblemType

_MAX_TILE_ELEMENTS = 2**21

# So that complex scalars are tried, one of them with no real part.
_TURNS = {"alpha": 1 + 1j, "beta": 1j}


def edge_cases(problem_type: ProblemType, macro_tile: tuple[int, int, int]) -> list[Problem]:
    """Sizes around a solution's own tile, odd layouts, and the scalars that BLAS treats apart."""
    tm, tn, depth = macro_tile
    if (tm + tn) * depth + tm * tn > _MAX_TILE_ELEMENTS:
        # Meet the edges of a huge tile along one axis at a time.
        thin = [(tm, 16, 16), (16, tn, 16), (16, 16, depth)]
        return list(dict.fromkeys(p for tile in thin for p in _around(problem_type, tile)))
    return _around(problem_type, macro_tile)


def _around(problem_type: ProblemType, macro_tile: tuple[int, int, int]) -> list[Problem]:
    tm, tn, depth = macro_tile

    def problem(m: int, n: int, k: int, batch: int = 1, pad: int = 0, **given: Any) -> Problem:
        for x in MATRICES:
            given[f"ld{x}"] = problem_type.operands[x].shape(m, n, k)[0] + pad
        if not problem_type.use_beta:
            given["beta"] = 0.0
        if problem_type.precision.is_complex:
            given |= {x: given[x] * turn for x, turn in _TURNS.items() if given.get(x)}
        batch = batch if problem_type.batched else 1
        return Problem.of(problem_type, m, n, k, batch, **given)

    offsets: dict[str, Any] = {"offset_a": 1, "offset_b": 3, "offset_c": 5, "offset_d": 7}
    problems = [
        problem(1, 1, 1),
        problem(5, 7, 3, alpha=2.0, beta=-1.0),
        problem(max(tm - 1, 1), tn + 1, max(depth - 1, 1)),
        problem(tm + 1, max(tn - 1, 1), depth + 1, beta=1.0),
        problem(tm, tn, depth, alpha=-1.0),
        # Aligned, so that vector paths meet partial tiles and a remainder of K.
        problem(2 * tm + 8, tn + 8, 5 * depth + 8, batch=2, pad=8, alpha=2.0, beta=2.0),
        problem(tm + 16, 2 * tn + 16, 2 * depth + 16, batch=2, stride_a=0),
        # Aligned columns whose lengths are odd.
        problem(tm + 13, tn + 13, 3 * depth + 13, pad=3),
        problem(1, 2 * tn + 3, 3 * depth + 1, batch=3, stride_b=0),
        problem(2 * tm + 3, 1, 2 * depth + 3),
        problem(8, 8, 4104),
        problem(33, 17, 9, pad=3, beta=1.0, **offsets),
        problem(tm + 8, tn + 8, 2 * depth, beta=1.0, **offsets),
        problem(65, 33, 17, alpha=0.0, beta=2.0),
        problem(9, 5, 0, beta=2.0),
    ]
    return list(dict.fromkeys(problems))
