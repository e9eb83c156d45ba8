"""Seeded operands and the float64 result that they should give, made on the host."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tuner.gemm.bounds import SPARSE_TERMS, DataKind
from tuner.gemm.buffers import GUARD_ELEMENTS, blank, buffer_elements, matrices
from tuner.gemm.datatypes import Array
from tuner.gemm.operand import Operand
from tuner.gemm.problem import Problem, ceil_div
from tuner.gemm.tolerance import Tolerance, Verdict


@dataclass(frozen=True)
class Dataset(Tolerance):
    """Whole buffers, guard bands included. `expected` is in the compute type, blank outside D."""

    inputs: dict[str, Array]
    expected: Array

    def judge(self, d: Array) -> Verdict:
        return self.compare(d, self.expected)


def make_dataset(
    problem: Problem, kind: DataKind, seed: int, guard: int = GUARD_ELEMENTS
) -> Dataset:
    of = problem.type
    rng = np.random.default_rng([seed, problem.m, problem.n, problem.k])
    types = {x: of.operands[x].data_type for x in of.inputs} | {"d": of.precision.compute}
    flats = {
        x: np.full(buffer_elements(problem, x, guard), blank(each), each.dtype)
        for x, each in types.items()
    }
    views = {x: matrices(flat, problem.layout(x), guard) for x, flat in flats.items()}
    for x in problem.inputs_read:
        by_columns = views[x].swapaxes(1, 2)
        by_columns[...] = draw(rng, problem, kind, x, by_columns.shape)
        thin_out(views[x], problem, kind, x, *map(np.arange, views[x].shape[1:]))
    views["d"][...] = expected_output(problem, kind, views)
    expected = flats.pop("d")
    return Dataset(problem, kind, guard, flats, expected)


def expected_output(problem: Problem, kind: DataKind, inputs: Mapping[str, Array]) -> Array:
    """In the compute type. All are (batch, row, column) as stored; C gives D's shape."""
    of = problem.type
    compute = of.precision.compute
    wide = np.result_type(compute.dtype, np.float64)
    alpha, beta = (compute.dtype.type(x).item() for x in (problem.alpha, problem.beta))
    # Transposed throughout, because NumPy's results are row-major.
    c = inputs["c"].swapaxes(1, 2)
    result: Array = np.zeros(c.shape, wide)
    if problem.effective_k:
        a, b = (_factor(of.operands[x], inputs[x]) for x in "ab")
        np.matmul(b, a, out=result)
    if compute.is_integer:
        result = result.astype(np.int64)
    result *= alpha
    if beta:
        result += beta * c.astype(result.dtype)
    if of.bias:
        result += inputs["bias"].swapaxes(1, 2).astype(result.dtype)
    if compute.is_integer:
        result = result.astype(compute.dtype)  # an overflow wraps, as on the device
    with np.errstate(over="ignore"):
        result = activated(result, of.activation)
        if kind == "exact" and not of.is_smooth:
            result = of.precision.output.encode(result)
        return result.astype(compute.dtype).swapaxes(1, 2)


def _factor(operand: Operand, stored: Array) -> Array:
    """The transpose of op(A) or op(B)."""
    values = operand.data_type.decode(stored)
    values = values.conj() if operand.is_conjugate else values
    return values if operand.axes in ("km", "nk") else values.swapaxes(1, 2)


def activated(x: Array, activation: str) -> Array:
    result: Array = x
    if activation == "relu":
        result = np.maximum(x, 0)
    elif activation == "gelu":
        result = x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x))) / 2
    elif activation == "silu":
        result = x / (1 + np.exp(-x))
    return result


def draw(
    rng: np.random.Generator, problem: Problem, kind: DataKind, x: str, shape: tuple[int, ...]
) -> Array:
    """An operand's values, yet to be rounded to its type."""
    operand = problem.type.operands[x]
    of, is_complex = operand.data_type.part, operand.data_type.is_complex
    shape = (*shape, 2) if is_complex else shape
    values: Array
    if kind == "exact":
        values = np.array([-2, -1, 1, 2], of.dtype)[rng.integers(4, size=shape, dtype=np.uint8)]
    elif kind == "large" and operand.is_factor:
        # As large as leaves half of an int32 to spare.
        most = math.isqrt(2**30 // (problem.k * int(abs(problem.alpha))))
        most = min(max(most, 1), 127)
        values = rng.integers(most // 2, most + 1, shape, np.int8)
    elif of.is_integer:
        values = rng.integers(-128, 128, shape, np.int8)
    else:
        values = rng.random(shape, np.float64 if of.bits == 64 else np.float32)
        values *= 2
        values -= 1
        if kind == "sparse" and operand.is_factor:
            # Out of any narrower type's range. Half has no range to spare.
            exponent = (int(of.limits.maxexp) - 16) // 3
            values *= 2.0 ** (exponent if x == "a" else -exponent)
    return values.view(operand.data_type.dtype)[..., 0] if is_complex else values


def sparsity(problem: Problem, kind: DataKind, x: str) -> tuple[int, int]:
    """A period and a step. In line i of a factor, term k is zero unless k = i * step modulo that.

    The factor with more lines is the sparse one, so that its terms lie all along K.
    """
    if kind != "sparse" or x != ("a" if problem.m >= problem.n else "b"):
        return 1, 0
    period = ceil_div(problem.k, SPARSE_TERMS)
    return period, round(period * (math.sqrt(5) - 1) / 2) | 1


def thin_out(
    values: Array, problem: Problem, kind: DataKind, x: str, rows: Array, columns: Array
) -> None:
    """Zero what `sparsity` says. The values are those of these rows and columns, in any batches."""
    period, step = sparsity(problem, kind, x)
    if period > 1:
        steps = (1, step) if problem.type.along_k(x) else (step, 1)
        is_zero = np.not_equal.outer(columns * steps[1] % period, rows * steps[0] % period)
        np.copyto(values.swapaxes(1, 2), np.zeros((), values.dtype), where=is_zero)
