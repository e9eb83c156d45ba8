"""Seeded operands, the float64 result that they should give, and the verdict on an output."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tuner.gemm.bounds import DataKind, error_bound, output_slack
from tuner.gemm.datatypes import DataType
from tuner.gemm.problem import Layout, Problem, round_up

Array = NDArray[Any]

GUARD_ELEMENTS = 4096


def blank(data_type: DataType) -> float:
    """What fills every element that a GEMM must not use."""
    return int(np.iinfo(data_type.dtype).min) if data_type.is_integer else np.nan


def sentinel(data_type: DataType) -> float:
    """What surrounds D. It is finite so that adding to it shows, as adding to a NaN would not."""
    return -12345 if data_type.is_integer else -0.71875


def largest(data_type: DataType) -> float:
    return float(data_type.limits.max)


def matrices(flat: Array, layout: Layout, guard: int) -> Array:
    """A (batch, row, column) view of an operand in its guarded buffer."""
    bits = np.lib.stride_tricks.as_strided(  # it cannot carry bfloat16
        flat[guard + layout.offset :].view(f"u{flat.itemsize}"),
        (layout.batch, layout.rows, layout.columns),
        [flat.itemsize * step for step in (layout.stride, 1, layout.ld)],
    )
    return bits.view(flat.dtype)


@dataclass(frozen=True)
class Verdict:
    """The largest error in D, and what is wrong, if anything is."""

    error: float
    fault: str | None = None


@dataclass(frozen=True)
class Dataset:
    """Whole buffers, guard bands included. `expected` is in the compute type, blank outside D."""

    problem: Problem
    inputs: dict[str, Array]
    expected: Array
    bound: float
    slack: float
    guard: int

    def errors(self, got: Array, want: Array) -> Array:
        """Beyond what storing in D's type explains."""
        precision = self.problem.type.precision
        if precision.output.is_integer:
            return np.abs(got.astype(np.float64) - want)
        with np.errstate(all="ignore"):
            if not precision.narrow_output:
                return np.abs(got - want)  # type: ignore[no-any-return]
            top = largest(precision.output)  # past it, infinity is right
            got, want = (np.clip(x.astype(want.dtype), -top, top) for x in (got, want))
            return np.abs(got - want) - self.slack * np.abs(want)  # type: ignore[no-any-return]

    def judge(self, d: Array) -> Verdict:
        """Compare a whole output buffer with the reference."""
        layout, output = self.problem.layout("d"), self.problem.type.precision.output
        got, want = (matrices(flat, layout, self.guard) for flat in (d, self.expected))
        errors = self.errors(got, want)
        error = float(errors.max(initial=0))
        if not error <= self.bound:
            bad = ~(errors <= self.bound)
            batch, row, column = at = np.unravel_index(np.argmax(bad), bad.shape)
            where = f"D[{row}, {column}]" + (f" of batch {batch}" if layout.batch > 1 else "")
            unread = "C when beta is 0, and padding" if not self.problem.beta else "padding"
            clue = f". What must not be read is NaN: {unread}" if np.isnan(error) else ""
            return Verdict(
                float("inf") if np.isnan(error) else error,
                f"{np.count_nonzero(bad)} of {bad.size} elements are wrong or unwritten: "
                f"{where} is {got[at]!s}, not {want[at]!s} within {self.bound:.3g}{clue}",
            )
        bits = f"u{d.itemsize}"
        stray = d.view(bits) != np.array(sentinel(output), d.dtype).view(bits)
        matrices(stray, layout, self.guard)[...] = False
        if stray.any():
            first = int(np.argmax(stray)) - self.guard
            return Verdict(error, f"wrote outside D, first at element {first} of its buffer")
        return Verdict(error)


def make_dataset(
    problem: Problem, kind: DataKind, seed: int, guard: int = GUARD_ELEMENTS
) -> Dataset:
    precision = problem.type.precision
    compute = precision.compute.dtype
    alpha, beta = (compute.type(x).item() for x in (problem.alpha, problem.beta))
    rng = np.random.default_rng([seed, problem.m, problem.n, problem.k])
    types = {x: precision.of(x) for x in "abc"} | {"d": precision.compute}
    flats = {}
    for x, data_type in types.items():
        span = round_up(max(problem.layout(x).span, 1), 4)  # checksums read whole words
        flats[x] = np.full(span + 2 * guard, blank(data_type), data_type.dtype)
    # Transposed throughout, because NumPy's results are row-major.
    views = {
        x: matrices(flat, problem.layout(x), guard).swapaxes(1, 2) for x, flat in flats.items()
    }
    for x in "ab" * bool(alpha) + "c" * bool(beta):
        views[x][...] = _draw(rng, kind, views[x].shape, types[x])

    result = np.zeros((problem.batch, problem.n, problem.m))
    if alpha:
        a = views["a"].swapaxes(1, 2) if problem.type.transpose_a else views["a"]
        b = views["b"].swapaxes(1, 2) if problem.type.transpose_b else views["b"]
        np.matmul(b.astype(np.float64), a.astype(np.float64), out=result)
    if precision.compute.is_integer:
        result = result.astype(np.int64)  # so that an overflow wraps, as on the device
    result *= alpha
    if beta:
        result += beta * views["c"].astype(result.dtype)
    with np.errstate(over="ignore"):
        views["d"][...] = result.astype(precision.output.dtype) if kind == "exact" else result
    expected = flats.pop("d")
    bound, slack = error_bound(problem, kind), output_slack(problem, kind)
    return Dataset(problem, flats, expected, bound, slack, guard)


def _draw(
    rng: np.random.Generator, kind: DataKind, shape: tuple[int, ...], data_type: DataType
) -> Array:
    if kind == "exact":
        whole = np.array([-2, -1, 1, 2], data_type.dtype)
        return whole[rng.integers(4, size=shape, dtype=np.uint8)]
    if data_type.is_integer:
        return rng.integers(-128, 128, shape, np.int8)
    values: Array = rng.random(shape, np.float64 if data_type.size_bytes == 8 else np.float32)
    values *= 2
    values -= 1
    return values
