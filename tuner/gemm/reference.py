"""Seeded operands and the float64 result that they should give, made on the host."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tuner.gemm.bounds import DataKind
from tuner.gemm.buffers import GUARD_ELEMENTS, blank, buffer_elements, matrices
from tuner.gemm.datatypes import Array, DataType
from tuner.gemm.operand import Operand
from tuner.gemm.problem import Problem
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
        by_columns[...] = draw(rng, kind, by_columns.shape, types[x])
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
    rng: np.random.Generator, kind: DataKind, shape: tuple[int, ...], data_type: DataType
) -> Array:
    """Values that are yet to be rounded to the type."""
    if data_type.is_complex:
        return draw(rng, kind, (*shape, 2), data_type.part).view(data_type.dtype)[..., 0]
    if kind == "exact":
        whole = np.array([-2, -1, 1, 2], data_type.dtype)
        return whole[rng.integers(4, size=shape, dtype=np.uint8)]
    if data_type.is_integer:
        return rng.integers(-128, 128, shape, np.int8)
    values: Array = rng.random(shape, np.float64 if data_type.bits == 64 else np.float32)
    values *= 2
    values -= 1
    return values
