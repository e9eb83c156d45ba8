"""NumPy arrays on their way to a device and back."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyopencl as cl
from numpy.typing import NDArray
from pyopencl.array import Array

from tuner.device.fork import refuse_inherited_driver
from tuner.errors import OperandError
from tuner.library.failures import no_host_room, require_room
from tuner.library.request import Options, choose_precision
from tuner.wording import brief

_INPUTS = "a", "b", "c", "bias"


def converted(arrays: Sequence[Any], precision: object) -> list[Any]:
    """a, b, c, bias and out, with the inputs that are on the host in the types of the product."""
    refuse_inherited_driver()
    inputs: list[Any] = list(map(_array, _INPUTS, arrays))
    if not isinstance(out := arrays[-1], Array | np.ndarray | None):
        raise OperandError("out must be a NumPy or a pyopencl array.")
    if isinstance(out, np.ndarray) and (not out.flags.writeable or getattr(out, "hardmask", False)):
        raise OperandError("out is read-only, or has a hard mask. Pass a plain copy.")
    try:
        given = np.result_type(inputs[0].dtype, inputs[1].dtype)
    except (TypeError, AttributeError):
        raise OperandError("a and b must be arrays of numbers with a common type.") from None
    wanted = None if out is None else np.result_type(out.dtype)
    chosen = choose_precision(given, wanted, precision)
    for i, name in enumerate(_INPUTS):
        if isinstance(array := inputs[i], np.ndarray):
            dtype = chosen.of(name).dtype
            if not np.can_cast(array.dtype, dtype if dtype.kind in "ic" else float, "same_kind"):
                raise OperandError(f"{name} is {array.dtype}, which does not convert to {dtype}.")
            try:
                inputs[i] = _compact(array, dtype)
            except MemoryError:
                raise no_host_room(f"a dense copy of {name}", array.size * dtype.itemsize) from None
            if dtype.kind == "i" and array.dtype != dtype and not np.array_equal(inputs[i], array):
                raise OperandError(f"{name} has values that do not fit {dtype}.")
    return [*inputs, out]


def for_output(options: Options, given: np.dtype[Any], out: NDArray[Any]) -> Options:
    """So that a new result has the type of an `out` on the host."""
    chosen = choose_precision(given, np.result_type(out.dtype), options.precision)
    return options._replace(precision=chosen.label)


def deliver(result: NDArray[Any], out: NDArray[Any]) -> NDArray[Any]:
    if result.shape != out.shape:
        raise OperandError(f"out has shape {out.shape}, but the result has {result.shape}.")
    out[...] = result
    return out


def _array(name: str, value: Any) -> Any:
    if value is None or isinstance(value, Array):
        return value
    try:
        array = np.asarray(value)
    except MemoryError:
        raise no_host_room(f"{name}, as an array,") from None
    except Exception as error:  # a foreign type's conversion may raise anything
        raise OperandError(
            f"{name}, of type {type(value).__name__}, is not an array: {brief(error)}"
        ) from error
    if array.dtype == object and not isinstance(value, np.ndarray):
        raise OperandError(
            f"{name}, of type {type(value).__name__}, is not an array of numbers. Convert it to a "
            "NumPy or a pyopencl array."
        )
    if _is_masked(value, array.ndim):
        raise OperandError(f"{name} has masked elements. Give them a value, as with filled(0).")
    return array


def _is_masked(value: Any, axes: int) -> bool:
    """`asarray` drops a mask, also from the rows in a list."""
    if isinstance(value, list | tuple):
        return axes > 1 and any(_is_masked(each, axes - 1) for each in value)
    return isinstance(value, np.ma.MaskedArray) and not value.dtype.names and np.ma.is_masked(value)


def _compact(array: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
    """The same values with no gaps in memory. An axis that repeats them still does."""
    once = _unrepeated(array)
    by_stride = once.transpose(np.argsort(once.strides, kind="stable")[::-1])
    return np.broadcast_to(
        once.astype(dtype, "K", copy=not by_stride.flags.c_contiguous), array.shape
    )


def _unrepeated(array: NDArray[Any]) -> NDArray[Any]:
    return array[(..., *(slice(None if step else 1) for step in array.strides))]


def upload(queue: cl.CommandQueue, array: NDArray[Any]) -> Array:
    """One that `converted` gave."""
    flags = cl.mem_flags.READ_ONLY | cl.mem_flags.COPY_HOST_PTR
    flat = _unrepeated(array).ravel("K").view(np.uint8)
    try:
        data = cl.Buffer(queue.context, flags, hostbuf=flat) if array.size else None
    except cl.Error as error:
        require_room(error, f"an input of shape {array.shape}", flat.size, queue.device)
        raise
    return Array(queue, array.shape, array.dtype, strides=array.strides, data=data)


def download(queue: cl.CommandQueue, array: Any) -> NDArray[Any]:
    """One that has no gaps."""
    try:
        raw = np.empty(array.nbytes, np.uint8)
    except MemoryError:
        raise no_host_room("the result", array.nbytes) from None
    if array.size:
        cl.enqueue_copy(queue, raw, array.base_data, wait_for=array.events)
    return np.ndarray(array.shape, array.dtype, raw, strides=array.strides if array.size else None)
