"""NumPy arrays on their way to a device and back."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import pyopencl as cl
from numpy.typing import NDArray
from pyopencl.array import Array

from tuner.device.fork import refuse_inherited_driver
from tuner.errors import OperandError
from tuner.gemm.datatypes import B8, F8, Precision
from tuner.library.failures import no_host_room, require_room
from tuner.library.request import SCALES, Options, choose_precision, wanted_dtype
from tuner.wording import brief

_INPUTS = "a", "b", "c", "bias", *SCALES


class Resident(Array):
    """An array that the library put on the device. It does not make a call's result stay there."""


def converted(arrays: Sequence[Any], options: Options) -> tuple[list[Any], Options]:
    """The inputs and out, with the inputs that are on the host in the types of the product.

    The options then give a new result the type of an `out` on the host.
    """
    refuse_inherited_driver()
    inputs: list[Any] = list(map(array_of, _INPUTS, arrays))
    if not isinstance(out := arrays[-1], Array | np.ndarray | None):
        raise OperandError("out must be a NumPy or a pyopencl array.")
    if isinstance(out, np.ndarray) and (not out.flags.writeable or getattr(out, "hardmask", False)):
        raise OperandError("out is read-only, or has a hard mask. Pass a plain copy.")
    if any(x is None or x.dtype.names for x in inputs[:2]):
        raise OperandError("a and b must be arrays of numbers with a common type.")
    chosen = _precision(inputs[0], inputs[1], None if out is None else out.dtype, options)
    for i, name in enumerate(_INPUTS):
        if isinstance(array := inputs[i], np.ndarray):
            if name in ("a", "b"):
                dtype = (chosen.b if options.packed else chosen.of(name)).dtype
            else:
                dtype = wanted_dtype(name, array.dtype, chosen)
            if not np.can_cast(array.dtype, dtype if dtype.kind in "ic" else float, "same_kind"):
                raise OperandError(f"{name} is {array.dtype}, which does not convert to {dtype}.")
            try:
                inputs[i] = _compact(array, dtype)
            except MemoryError:
                raise no_host_room(f"a dense copy of {name}", array.size * dtype.itemsize) from None
            if dtype.kind == "i" and array.dtype != dtype and not np.array_equal(inputs[i], array):
                raise OperandError(f"{name} has values that do not fit {dtype}.")
    if isinstance(out, np.ndarray):
        options = options._replace(precision=chosen.label)
    return [*inputs, out], options


def _precision(a: Any, b: Any, out: Any, options: Options) -> Precision:
    """Arrays on the host are brought to NumPy's common type, if there is a kernel for that."""
    out = None if out is None else np.result_type(out)
    dtypes = np.result_type(a.dtype), np.result_type(b.dtype)
    names = {each.name for each in dtypes}
    has_fp8 = max(each.itemsize for each in dtypes) == 1 and names & {F8.numpy_name, B8.numpy_name}
    if not (options.packed or len(names) == 1 or has_fp8):
        with suppress(TypeError, OperandError):
            common = np.result_type(*dtypes)
            if all(x.dtype == common for x in (a, b) if isinstance(x, Array)):
                return choose_precision(common, common, out, options)
    return choose_precision(*dtypes, out, options)


def deliver(result: NDArray[Any], out: NDArray[Any]) -> NDArray[Any]:
    if result.shape != out.shape:
        raise OperandError(f"out has shape {out.shape}, but the result has {result.shape}.")
    out[...] = result
    return out


def array_of(name: str, value: Any) -> Any:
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
