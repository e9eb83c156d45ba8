"""Seeded operands, the float64 result that they should give, and how far from it is still right."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from tuner.gemm.problem import Layout, Problem

Array = NDArray[Any]

# "random" is uniform in [-1, 1): realistic to time, and it exposes lost precision. "exact" is
# non-zero whole numbers, whose sums have no rounding error, so it exposes one lost term at any K.
# Exact data goes with `Problem.with_whole_scalars`.
DataKind = Literal["random", "exact"]

GUARD_ELEMENTS = 4096

# Around D. It is finite so that adding to it shows, which adding to a NaN would not.
SENTINEL = -12345.671875


def error_bound(problem: Problem, kind: DataKind) -> float:
    """The largest absolute error that rounding explains. docs/method.md derives it."""
    if kind == "exact":
        return 0.0
    data_type = problem.type.data_type
    scale = abs(problem.alpha) * (problem.k + 2) + abs(problem.beta)
    reference_roundoff = 2.0**-53
    flushed_to_zero = float(np.finfo(data_type.dtype).smallest_normal) if scale else 0.0
    return 4 * ((data_type.unit_roundoff + reference_roundoff) * scale + flushed_to_zero)


def matrices(flat: Array, layout: Layout, guard: int) -> Array:
    """A (batch, row, column) view of an operand in its guarded buffer."""
    return np.lib.stride_tricks.as_strided(
        flat[guard + layout.offset :],
        (layout.batch, layout.rows, layout.columns),
        [flat.itemsize * step for step in (layout.stride, 1, layout.ld)],
    )


@dataclass(frozen=True)
class Verdict:
    """The largest error in D, and what is wrong, if anything is."""

    error: float
    fault: str | None = None


@dataclass(frozen=True)
class Dataset:
    """Whole buffers, guard bands included. NaN marks every element that a GEMM must not use."""

    problem: Problem
    inputs: dict[str, Array]
    expected: Array
    bound: float
    guard: int

    def judge(self, d: Array) -> Verdict:
        """Compare a whole output buffer with the reference."""
        layout = self.problem.layout("d")
        got, want = (matrices(flat, layout, self.guard) for flat in (d, self.expected))
        with np.errstate(all="ignore"):
            errors = np.abs(got - want)
        error = float(errors.max(initial=0))
        if not error <= self.bound:
            bad = ~(errors <= self.bound)
            batch, row, column = at = np.unravel_index(np.argmax(bad), bad.shape)
            where = f"D[{row}, {column}]" + (f" of batch {batch}" if layout.batch > 1 else "")
            return Verdict(
                float("inf") if np.isnan(error) else error,
                f"{np.count_nonzero(bad)} of {bad.size} elements are wrong or unwritten: "
                f"{where} is {got[at]!s}, not {want[at]!s} within {self.bound:.3g}",
            )
        stray = np.isnan(self.expected) & (d != SENTINEL)
        if stray.any():
            first = int(np.argmax(stray)) - self.guard
            return Verdict(error, f"wrote outside D, first at element {first} of its buffer")
        return Verdict(error)


def make_dataset(
    problem: Problem, kind: DataKind, seed: int, guard: int = GUARD_ELEMENTS
) -> Dataset:
    dtype = problem.type.data_type.dtype
    alpha, beta = float(dtype.type(problem.alpha)), float(dtype.type(problem.beta))
    rng = np.random.default_rng([seed, problem.m, problem.n, problem.k])
    flats = {x: np.full(max(problem.layout(x).span, 1) + 2 * guard, np.nan, dtype) for x in "abcd"}
    views = {x: matrices(flat, problem.layout(x), guard) for x, flat in flats.items()}
    for x in "ab" * bool(alpha) + "c" * bool(beta):
        in_memory_order = views[x].swapaxes(1, 2)
        in_memory_order[...] = _draw(rng, kind, in_memory_order.shape, dtype)

    # Transposed throughout, because NumPy's results are row-major.
    result = np.zeros((problem.batch, problem.n, problem.m))
    if alpha:
        a = views["a"] if problem.type.transpose_a else views["a"].swapaxes(1, 2)
        b = views["b"] if problem.type.transpose_b else views["b"].swapaxes(1, 2)
        np.matmul(b.astype(np.float64), a.astype(np.float64), out=result)
        result *= alpha
    if beta:
        result += beta * views["c"].swapaxes(1, 2).astype(np.float64)
    views["d"].swapaxes(1, 2)[...] = result
    expected = flats.pop("d")
    return Dataset(problem, flats, expected, error_bound(problem, kind), guard)


def _draw(rng: np.random.Generator, kind: DataKind, shape: tuple[int, ...], dtype: Any) -> Array:
    if kind == "exact":
        return np.array([-2, -1, 1, 2], dtype)[rng.integers(4, size=shape, dtype=np.uint8)]
    values: Array = rng.random(shape, dtype)
    values *= 2
    values -= 1
    return values
