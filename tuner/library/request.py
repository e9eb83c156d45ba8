"""A call's arrays and options, checked and brought to one form: stacks of matrices."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from numbers import Number
from typing import Any, NamedTuple

import numpy as np

from tuner.errors import OperandError, suggest
from tuner.gemm.datatypes import DATA_TYPES, HHH, PRECISIONS, TF32X3, XSS, Precision
from tuner.gemm.problem import scalar
from tuner.gemm.problem_type import ACTIVATIONS
from tuner.library.views import Shape, View
from tuner.wording import brief

MAX_AXES = 16

_NUMBERS = "alpha and beta must be numbers"

_CONSTANTS = type(None), int, float, str, Number, np.generic

_UNASKED = tuple(each for each in PRECISIONS if each not in (TF32X3, XSS, HHH))


class ArraySpec(NamedTuple):
    """What matters of an array, apart from its buffer. Strides and the offset count bytes."""

    shape: Shape
    strides: Shape
    offset: int
    dtype: np.dtype[Any]


class Options(NamedTuple):
    alpha: complex = 1
    beta: complex | None = None
    activation: str | None = None
    precision: str | None = None
    conjugate_a: bool = False
    conjugate_b: bool = False

    @property
    def are_constants(self) -> bool:
        """A tensor may stand for a number, and have another value at the next call."""
        return all(isinstance(each, _CONSTANTS) for each in self)


def named_precisions(label: object) -> tuple[Precision, ...]:
    """By a label, or by a name of the inputs' type. The rounded ones are used only when named."""
    if label is None:
        return _UNASKED
    name, known = str(label).lower(), {each.label: each for each in PRECISIONS}
    if name in known:
        return (known[name],)
    data_type = None if name.isdigit() else DATA_TYPES.get(name)  # Tensile's codes are no names
    if found := tuple(each for each in (*_UNASKED, XSS) if each.input == data_type):
        return found
    raise OperandError(f"{brief(repr(label), 80)} is not a precision. {suggest(label, known)}")


def choose_precision(given: np.dtype[Any], out: np.dtype[Any] | None, label: object) -> Precision:
    return _fitting(given, out, named_precisions(label))


@lru_cache
def _fitting(
    given: np.dtype[Any], out: np.dtype[Any] | None, options: tuple[Precision, ...]
) -> Precision:
    if not (fitting := [each for each in options if each.input.numpy_name == given.name]):
        names = ", ".join(dict.fromkeys(each.input.numpy_name for each in options))
        raise OperandError(f"a and b are {given}, but must be {names}. Convert them with astype.")
    for each in fitting:
        if out is None or each.output.dtype == out:
            return each
    names = " or ".join(each.output.numpy_name for each in fitting)
    raise OperandError(f"out is {out}, but the product of {given} arrays is {names}.")


@dataclass(frozen=True)
class Request:
    """`views` has a and b, and any of c, bias and out, each broadcast to the whole batch."""

    precision: Precision
    options: Options
    views: Mapping[str, View]
    shape: Shape  # of the stack of results
    vector_axes: tuple[int, ...]  # those that the result lacks, counted from the end

    @classmethod
    def of(cls, operands: Mapping[str, ArraySpec], options: Options) -> "Request":
        options = _checked(options, "c" in operands)
        out = operands.get("out")
        precision = choose_precision(operands["a"].dtype, out and out.dtype, options.precision)
        views = {name: _view(name, each, precision) for name, each in operands.items()}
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
        return cls(precision, options, stacks, shape, vector_axes)

    def result(self, stack: View) -> View:
        for at in reversed(self.vector_axes):
            stack = stack.without_axis(at)
        return stack


def _misshapen(views: Mapping[str, View], fault: str) -> OperandError:
    return OperandError(f"a has shape {views['a'].shape} and b has {views['b'].shape}, {fault}.")


def _repeats(view: View) -> bool:
    return bool(view.size) and any(size > 1 and not step for size, step in view.axes)


def _checked(options: Options, has_c: bool) -> Options:
    alpha = _number("alpha", options.alpha)
    beta = _number("beta", has_c if options.beta is None else options.beta)
    if beta and not has_c:
        raise OperandError(f"beta is {beta:g}, but there is no c.")
    given: Any = options.activation
    activation = brief(given if getattr(given, "ndim", 0) else given or "", 80).lower()
    if activation not in ("", *ACTIVATIONS):
        raise OperandError(f"{activation} is not an activation. {suggest(activation, ACTIVATIONS)}")
    return options._replace(alpha=alpha, beta=beta, activation=activation)


def _number(name: str, value: Any) -> complex:
    try:
        if not np.ma.is_masked(value):
            return scalar(value)
    except Exception as error:  # a foreign type's conversion may raise anything
        cause = f"of type {type(value).__name__}: {brief(error)}"
        raise OperandError(f"{_NUMBERS}, but {name} is {cause}") from error
    raise OperandError(f"{_NUMBERS}, but {name} is masked.")


def _view(name: str, operand: ArraySpec, precision: Precision) -> View:
    shape, strides, offset, dtype = operand
    if dtype != (wanted := precision.of(name).dtype):
        raise OperandError(f"{name} is {dtype}, but must be {wanted}. Convert it with astype.")
    if len(shape) > MAX_AXES:
        raise OperandError(f"{name} has {len(shape)} axes; the limit is {MAX_AXES}.")
    if any(n % dtype.itemsize for n in (offset, *strides)):
        raise OperandError(f"the offset and strides of {name} must be whole elements.")
    steps = tuple(int(n) // dtype.itemsize for n in strides)
    return View(tuple(map(int, shape)), steps, int(offset) // dtype.itemsize)


def _broadcast(a: Shape, b: Shape) -> Shape | None:
    if a == b:
        return a
    try:
        return np.broadcast_shapes(a, b)
    except ValueError:
        return None
