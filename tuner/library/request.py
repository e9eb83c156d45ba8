"""A call's arrays and options, checked and brought to one form: stacks of matrices."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from numbers import Number
from typing import Any, NamedTuple

import numpy as np

from tuner.errors import OperandError, suggest
from tuner.gemm.datatypes import (
    DATA_TYPES,
    EVERY_PRECISION,
    F32,
    HHH,
    MIXED_PRECISIONS,
    PACKED_PRECISIONS,
    PRECISIONS,
    TF32X3,
    XSS,
    DataType,
    Precision,
)
from tuner.gemm.packing import Packing
from tuner.gemm.problem import scalar
from tuner.gemm.problem_type import ACTIVATIONS
from tuner.library.views import Shape, View
from tuner.wording import brief

MAX_AXES = 16

_NUMBERS = "alpha and beta must be numbers"

_NOT_THAT_PRECISION = "this call's weights or scales do not go with that precision. Leave it out."

_CONSTANTS = type(None), int, float, str, Number, np.generic

_UNASKED = (*(each for each in PRECISIONS if each not in (TF32X3, XSS, HHH)), *MIXED_PRECISIONS)

SCALES = "scale_a", "scale_b"


class ArraySpec(NamedTuple):
    """What matters of an array, apart from its buffer. Strides and the offset count bytes."""

    shape: Shape
    strides: Shape
    offset: int
    dtype: np.dtype[Any]


class Format(NamedTuple):
    """Of packed weights."""

    code: DataType
    packing: Packing


class Options(NamedTuple):
    alpha: complex = 1
    beta: complex | None = None
    activation: str | None = None
    precision: str | None = None
    conjugate_a: bool = False
    conjugate_b: bool = False
    scale: complex | None = None  # if the call has scales: the product of those that are numbers
    packed: str = ""  # a or b, if it holds packed weights. Their factors then stand for the scales
    format: Format | None = None

    @property
    def are_constants(self) -> bool:
        """A tensor may stand for a number, and have another value at the next call."""
        return all(isinstance(each, _CONSTANTS) for each in self[:-1])


def named_precisions(label: object) -> tuple[Precision, ...]:
    """By a label, or by a name of the inputs' type. The rounded ones are used only when named."""
    if label is None:
        return _UNASKED
    name, known = str(label).lower(), {each.label: each for each in EVERY_PRECISION}
    if name in known:
        return (known[name],)
    data_type = None if name.isdigit() else DATA_TYPES.get(name)  # Tensile's codes are no names
    if found := tuple(each for each in (*_UNASKED, XSS) if each.a == each.b == data_type):
        return found
    advice = suggest(label, [each.label for each in PRECISIONS])
    raise OperandError(f"{brief(repr(label), 80)} is not a precision. {advice}")


def choose_precision(
    a: np.dtype[Any], b: np.dtype[Any], out: np.dtype[Any] | None, options: Options
) -> Precision:
    """With packed weights, A is theirs, whichever side they are on."""
    named = () if options.precision is None else named_precisions(options.precision)
    if options.format:
        other = a if options.packed == "b" else b
        return _with_weights(options.format.code, other, out, named)
    return _fitting(a, b, out, named, options.scale is not None)


@lru_cache
def _fitting(
    a: np.dtype[Any],
    b: np.dtype[Any],
    out: np.dtype[Any] | None,
    options: tuple[Precision, ...],
    is_scaled: bool,
) -> Precision:
    options = tuple(x for x in options or _UNASKED if x in (*PRECISIONS, *MIXED_PRECISIONS))
    if not (options := tuple(x for x in options if not (is_scaled and x.compute.is_integer))):
        raise OperandError(_NOT_THAT_PRECISION)
    fitting = [x for x in options if (x.a.numpy_name, x.b.numpy_name) == (a.name, b.name)]
    if not fitting:
        partners = dict.fromkeys(x.b.numpy_name for x in options if x.a.numpy_name == a.name)
        if a != b and partners:
            raise OperandError(
                f"b is {b}, but must be {' or '.join(partners)}. Convert it with astype."
            )
        names = ", ".join(dict.fromkeys(each.a.numpy_name for each in options))
        given = f"a and b are {a}" if a == b else f"a is {a}"
        raise OperandError(f"{given}, but must be {names}. Convert them with astype.")
    return _giving(out, fitting, f"{a} arrays" if a == b else f"{a} and {b}")


@lru_cache
def _with_weights(
    code: DataType, other: np.dtype[Any], out: np.dtype[Any] | None, options: tuple[Precision, ...]
) -> Precision:
    options = tuple(
        x for x in options or PACKED_PRECISIONS if x.a == code and x in PACKED_PRECISIONS
    )
    if not options:
        raise OperandError(_NOT_THAT_PRECISION)
    if not (fitting := [each for each in options if each.b.numpy_name == other.name]):
        names = " or ".join(each.b.numpy_name for each in options)
        raise OperandError(
            f"{code.name} weights multiply {names}, not {other}. Convert it with astype."
        )
    return _giving(out, fitting, f"packed weights and {other}")


def _giving(out: np.dtype[Any] | None, fitting: list[Precision], inputs: str) -> Precision:
    for each in fitting:
        if out is None or each.output.dtype == out:
            return each
    names = " or ".join(each.output.numpy_name for each in fitting)
    raise OperandError(f"out is {out}, but the product of {inputs} is {names}.")


def wanted_dtype(name: str, given: np.dtype[Any], precision: Precision) -> np.dtype[Any]:
    """Of c, the bias, a scale or out."""
    is_wide_bias = name == "bias" and precision.narrow_output and given.kind == "f"
    is_single = name in SCALES or (is_wide_bias and given.itemsize >= F32.size_bytes)
    return (F32 if is_single else precision.output).dtype


@dataclass(frozen=True)
class Request:
    """`views` has a and b, and any other arrays of the call, each broadcast to the whole batch."""

    precision: Precision
    options: Options
    views: Mapping[str, View]
    shape: Shape  # of the stack of results
    vector_axes: tuple[int, ...]  # those that the result lacks, counted from the end
    element_bytes: Mapping[str, int]

    @classmethod
    def of(cls, operands: Mapping[str, ArraySpec], options: Options) -> "Request":
        options = _checked(options, "c" in operands)
        out = operands.get("out")
        dtypes = operands["a"].dtype, operands["b"].dtype
        precision = choose_precision(*dtypes, out and out.dtype, options)
        given = {x: each for x, each in operands.items() if not (options.packed and x in SCALES)}
        views = {name: _view(name, each, precision) for name, each in given.items()}
        if not (views["a"].shape and views["b"].shape):
            raise _misshapen(views, "but each needs an axis or more")
        vector_axes = tuple(at for x, at in (("b", 1), ("a", 2)) if len(views[x].shape) == 1)
        a = views["a"].with_axis(2) if 2 in vector_axes else views["a"]
        b = views["b"].with_axis(1) if 1 in vector_axes else views["b"]
        if a.shape[-1] != b.shape[-2]:
            raise _misshapen(views, "so their inner sizes differ")
        if (batch := _broadcast(a.shape[:-2], b.shape[:-2])) is None:
            raise _misshapen(views, "so their batches do not broadcast")
        shape = *batch, a.shape[-2], b.shape[-1]
        result = tuple(n for i, n in enumerate(shape) if len(shape) - i not in vector_axes)
        stacks = {"a": a.broadcast(batch + a.shape[-2:]), "b": b.broadcast(batch + b.shape[-2:])}
        for name in [name for name in views if name not in stacks]:
            view = views[name]
            if (view.shape if name == "out" else _broadcast(view.shape, result)) != result:
                raise OperandError(f"{name} has shape {view.shape}, but the result has {result}.")
            stacks[name] = view.broadcast(result)
            for at in vector_axes:
                stacks[name] = stacks[name].with_axis(at)
        if out and _repeats(stacks["out"]):
            raise OperandError("out is a broadcast view, so its elements overlap.")
        if not options.beta:
            stacks.pop("c", None)
        sizes = {name: each.dtype.itemsize for name, each in given.items()}
        return cls(precision, options, stacks, shape, vector_axes, sizes)

    def result(self, stack: View) -> View:
        for at in reversed(self.vector_axes):
            stack = stack.without_axis(at)
        return stack


def _misshapen(views: Mapping[str, View], fault: str) -> OperandError:
    return OperandError(f"a has shape {views['a'].shape} and b has {views['b'].shape}, {fault}.")


def _repeats(view: View) -> bool:
    return bool(view.size) and any(size > 1 and not step for size, step in view.axes)


def _checked(options: Options, has_c: bool) -> Options:
    alpha = number("alpha", options.alpha)
    alpha = alpha if options.scale is None else scalar(alpha * options.scale)
    beta = number("beta", has_c if options.beta is None else options.beta)
    if beta and not has_c:
        raise OperandError(f"beta is {beta:g}, but there is no c.")
    given: Any = options.activation
    activation = brief(given if getattr(given, "ndim", 0) else given or "", 80).lower()
    if activation not in ("", *ACTIVATIONS):
        raise OperandError(f"{activation} is not an activation. {suggest(activation, ACTIVATIONS)}")
    return options._replace(alpha=alpha, beta=beta, activation=activation)


def number(name: str, value: Any) -> complex:
    rule = "a scale must be a number or an array" if name in SCALES else _NUMBERS
    try:
        if not np.ma.is_masked(value):
            return scalar(value)
    except Exception as error:  # a foreign type's conversion may raise anything
        cause = f"of type {type(value).__name__}: {brief(error)}"
        raise OperandError(f"{rule}, but {name} is {cause}") from error
    raise OperandError(f"{rule}, but {name} is masked.")


def _view(name: str, operand: ArraySpec, precision: Precision) -> View:
    shape, strides, offset, dtype = operand
    wanted = dtype.newbyteorder("=") if name in ("a", "b") else wanted_dtype(name, dtype, precision)
    if dtype != wanted:
        raise OperandError(f"{name} is {dtype}, but must be {wanted}. Convert it with astype.")
    if len(shape) > MAX_AXES:
        raise OperandError(f"{name} has {len(shape)} axes; the limit is {MAX_AXES}.")
    if math.gcd(offset, *strides) % (size := dtype.itemsize):
        raise OperandError(f"the offset and strides of {name} must be whole elements.")
    steps = tuple([int(n) // size for n in strides])
    return View(tuple(map(int, shape)), steps, int(offset) // size)


def _broadcast(a: Shape, b: Shape) -> Shape | None:
    if a == b:
        return a
    try:
        return np.broadcast_shapes(a, b)
    except ValueError:
        return None
