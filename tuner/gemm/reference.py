"""Seeded operands and the float64 result that they should give, made on the host."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tuner.gemm.bounds import SPARSE_TERMS, DataKind, largest_magnitude
from tuner.gemm.buffers import GUARD_ELEMENTS, blank, buffer_elements, matrices
from tuner.gemm.datatypes import Array, DataType
from tuner.gemm.operand import Operand
from tuner.gemm.packing import to_words, unpacked
from tuner.gemm.problem import Problem, ceil_div
from tuner.gemm.tolerance import Tolerance, Verdict

# In exact data. Times a scale and plus an offset, such a code still fits bfloat16.
_LARGEST_EXACT_CODE = 63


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
    if of.packing and problem.effective_k:
        views["a"] = weights(problem, views)[..., : problem.m]
    views["d"][...] = expected_output(problem, kind, views)
    expected = flats.pop("d")
    return Dataset(problem, kind, guard, flats, expected)


def weights(problem: Problem, inputs: Mapping[str, Array]) -> Array:
    """A plain A, for every row of the panels that are given."""
    of = problem.type
    panels = (inputs[x][0].T for x, each in of.operands.items() if each.terms is not None)
    return unpacked(of.precision.a, of.packing.block if of.packing else 0, problem.k, *panels).T[
        None
    ]


def expected_output(problem: Problem, kind: DataKind, inputs: Mapping[str, Array]) -> Array:
    """In the compute type. All are (batch, row, column) as stored; C gives D's shape.

    Packed weights have been unpacked.
    """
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
    for x in ("scale_a", "scale_b") if of.scaling else ():
        result *= inputs[x].swapaxes(1, 2)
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
    operand, a = problem.type.operands[x], problem.type.precision.a
    if x == "a" and operand.terms:
        return to_words(_values(rng, problem, kind, x, a, (*shape, operand.terms)), a)
    if (of := operand.data_type).is_complex:
        return _values(rng, problem, kind, x, of.part, (*shape, 2)).view(of.dtype)[..., 0]
    return _values(rng, problem, kind, x, of, shape)


def _values(
    rng: np.random.Generator,
    problem: Problem,
    kind: DataKind,
    x: str,
    of: DataType,
    shape: tuple[int, ...],
) -> Array:
    operand, whole = problem.type.operands[x], of.whole_numbers
    is_code = of.is_integer and operand.terms is not None
    if kind == "exact" and not is_code:
        return np.array([-2, -1, 1, 2], of.dtype)[rng.integers(4, size=shape, dtype=np.uint8)]
    if kind == "large" and operand.is_factor:
        # As large as leaves half of an int32 to spare.
        most = math.isqrt(2**30 // (problem.k * int(abs(problem.alpha))))
        most = min(max(most, 1), 127)
        return rng.integers(most // 2, most + 1, shape, np.int8)
    if of.is_integer:
        most = largest_magnitude(problem, kind, x if operand.is_factor else "a")
        most = _LARGEST_EXACT_CODE if kind == "exact" else most
        ends = max(-most, whole.start), min(most, whole.stop)
        return rng.integers(*ends, shape, np.int8 if whole.start else np.uint8)
    values: Array = rng.random(shape, np.float64 if of.bits == 64 else np.float32)
    values *= 2
    values -= 1
    if x == "scales":
        values /= largest_magnitude(problem, kind, "a")
    if x in ("scale_a", "scale_b"):  # a small one would shrink every error, but not the bound
        values = (values + np.copysign(3, values)) / 4
    if kind == "sparse" and operand.is_factor:
        values *= 2.0 ** (_spare_exponent(problem) * (-1 if x == "b" else 1))
    return values


def _spare_exponent(problem: Problem) -> int:
    """It takes A and B out of any narrower type's range. Half has no range to spare."""
    precision, packing = problem.type.precision, problem.type.packing
    formats = (packing and packing.scale) or precision.a.part, precision.b.part
    return max(min(0 if x.is_integer else (int(x.limits.maxexp) - 16) // 3 for x in formats), 0)


def sparsity(problem: Problem, kind: DataKind, x: str) -> tuple[int, int]:
    """A period and a step. In line i of a factor, term k is zero unless k = i * step modulo that.

    The factor with more lines is the sparse one, so that its terms lie all along K. But a block's
    offset would fill the gaps in packed weights.
    """
    thin = "a" if problem.m >= problem.n and not problem.type.packing else "b"
    if kind != "sparse" or x != thin:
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
