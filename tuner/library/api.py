"""Winners at work: the library that programs call."""

import gc
import os
import warnings
from collections.abc import Sequence
from functools import cache
from numbers import Number
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import pyopencl as cl
from pyopencl.array import Array

from tuner.device.discovery import choose, describe, list_devices
from tuner.device.runtime import BUILDING, Runtime
from tuner.errors import OperandError
from tuner.library import host, trust
from tuner.library.file import DeviceLibrary, library_path, read_library
from tuner.library.host import Resident
from tuner.library.named_types import named_types
from tuner.library.prepared import Prepared
from tuner.library.queue_state import ARRAYS, QueueState
from tuner.library.request import ArraySpec, Options, number
from tuner.library.selection import Selection, Selector, suited
from tuner.library.session import Session
from tuner.library.shipped import shipped_for
from tuner.library.weights import Weights
from tuner.targets.device import DeviceInfo

_CALLS_KEPT = 1024  # on each queue

_DEVICE_ARRAYS = {Array, Resident, type(None)}


class Library:
    """Multiplies arrays with tuned kernels. `load_library` makes one. Threads may share it."""

    def __init__(
        self, sections: Sequence[DeviceLibrary], source: Path | None, device: str | None = None
    ) -> None:
        self._sections, self._source, self._device = sections, source, device
        self._sessions: dict[tuple[cl.Context, cl.Device], Session] = {}
        self._own_queue: cl.CommandQueue | None = None

    def matmul(self, a: Any, b: Any, out: Any = None, **options: Any) -> Any:
        """`a @ b`. The options are those of `gemm`."""
        return self.gemm(a, b, out=out, **options)

    def gemm(
        self,
        a: Any,
        b: Any,
        c: Any = None,
        alpha: complex = 1,
        beta: complex | None = None,
        *,
        out: Any = None,
        bias: Any = None,
        scale_a: Any = None,
        scale_b: Any = None,
        activation: str | None = None,
        precision: str | None = None,
        conjugate_a: bool = False,
        conjugate_b: bool = False,
        queue: cl.CommandQueue | None = None,
        wait_for: Sequence[cl.Event] | None = None,
    ) -> Any:
        """`activation(alpha * a @ b + beta * c + bias)`, where beta is 1 if only c is given.

        `scale_a` and `scale_b` multiply `a @ b`. One of a and b may be packed weights.

        With a pyopencl array among them, it returns one without waiting, and the last of that
        one's `events` ends the call. Otherwise it returns a NumPy array.
        """
        arrays: Any = a, b, c, bias, scale_a, scale_b, out
        options: Any = alpha, beta, activation, precision, conjugate_a, conjugate_b
        if scale_a is not None or scale_b is not None or Weights in (type(a), type(b)):
            arrays, options, queue = self._with_factors(arrays, options, queue)
        if a is None or b is None or not _DEVICE_ARRAYS.issuperset(map(type, arrays)):
            return self._from_host(arrays, options, queue, wait_for)
        return self._on_device(arrays, options, queue or a.queue or self._queue(arrays), wait_for)

    def select(
        self,
        a: Any,
        b: Any,
        c: Any = None,
        alpha: complex = 1,
        beta: complex | None = None,
        *,
        out: Any = None,
        bias: Any = None,
        scale_a: Any = None,
        scale_b: Any = None,
        queue: cl.CommandQueue | None = None,
        wait_for: Sequence[cl.Event] | None = None,
        **options: Any,
    ) -> Selection:
        """Which kernel `gemm` uses for these arguments, and why. It builds that kernel."""
        arrays: Any = a, b, c, bias, scale_a, scale_b, out
        asked: Any = Options(alpha, beta, **options)[: Options._fields.index("scale")]
        arrays, asked, queue = self._with_factors(arrays, asked, queue)
        (*inputs, out), given = host.converted(arrays, Options(*asked))
        arrays = *inputs, None if isinstance(out, np.ndarray) else out
        state = self._state(queue or self._queue(arrays))
        return self._prepare(state, arrays, given, not _on_a_device(arrays)).selection

    def build(self, queue: cl.CommandQueue | None = None, types: Any = None) -> int:
        """Build the winners for a queue's device ahead of any call. Returns how many work.

        With `types`, such as "float16" or "bbs TN bias gelu", it builds all that calls of those
        types can be given, tuned or not, so that none of them waits for the compiler.
        """
        state = self._state(queue := queue or self._queue(()))
        if types is None:
            working = state.session.build_winners()
            named = [solution.problem_type for solution in working]
        else:
            named = named_types(types)
            working = dict(pair for of in named for pair in state.session.build_type(of).items())
        state.make_kernels(working.values())
        state.build_copies(
            queue, {x.data_type.size_bytes for of in named for x in of.operands.values()}
        )
        gc.collect()  # or what building left behind would bring on a full collection in some call
        return len(working)

    def release(self) -> None:
        """Let go of every context. A queue that is still in use keeps its kernels."""
        with BUILDING:
            self._sessions, self._own_queue = {}, None

    def _with_factors(
        self, arrays: Any, options: Any, queue: cl.CommandQueue | None
    ) -> tuple[tuple[Any, ...], tuple[Any, ...], cl.CommandQueue | None]:
        """Packed weights become arrays on the device, and scales that are numbers join alpha.

        The options, which are those of `Options` before `scale`, gain the rest. Every such call
        comes here, so they stay a plain tuple.
        """
        a, b, c, bias, scale_a, scale_b, out = arrays
        scale: complex | None = None
        if scale_a is not None or scale_b is not None:
            scale = 1
            if _is_number(scale_a):
                scale, scale_a = number("scale_a", scale_a), None
            if _is_number(scale_b):
                scale, scale_b = scale * number("scale_b", scale_b), None
        if Weights not in (type(a), type(b)):
            if (scale_a is None) != (scale_b is None):
                one = self._state(queue := queue or self._queue(arrays)).one
                scale_a, scale_b = (one, scale_b) if scale_a is None else (scale_a, one)
            return (a, b, c, bias, scale_a, scale_b, out), (*options, scale), queue
        name, weights, other = ("a", a, b) if type(a) is Weights else ("b", b, a)
        if type(other) is Weights or weights.is_transposed != (name == "b"):
            raise OperandError("packed weights w are multiplied as x @ w.T, or as w @ x.")
        if scale_a is not None or scale_b is not None:
            raise OperandError("with packed weights, scale_a and scale_b must be numbers.")
        queue = queue or (type(other) is Array and other.queue) or self._queue(arrays)
        self._state(queue)  # which refuses anything but a queue
        codes, scales, offsets = weights.on(queue)
        a, b = (codes, b) if name == "a" else (a, codes)
        return (a, b, c, bias, scales, offsets, out), (*options, scale, name, weights.format), queue

    def _from_host(
        self, arrays: Any, options: Any, queue: cl.CommandQueue | None, wait_for: Any
    ) -> Any:
        (*inputs, out), given = host.converted(arrays, Options(*options))
        queue = queue or self._queue(arrays)
        self._state(queue)  # which refuses anything but a queue
        sent = [host.upload(queue, x) if isinstance(x, np.ndarray) else x for x in inputs]
        if not isinstance(out, np.ndarray) and _on_a_device(arrays):
            return self._on_device((*sent, out), given, queue, wait_for)
        any_order = not _on_a_device(arrays)
        result = host.download(
            queue, self._on_device((*sent, None), given, queue, wait_for, any_order)
        )
        return result[()] if out is None else host.deliver(result, arrays[-1])

    def _on_device(
        self,
        arrays: tuple[Any, ...],
        options: tuple[Any, ...],
        queue: cl.CommandQueue,
        wait_for: Sequence[cl.Event] | None,
        any_order: bool = False,
    ) -> Array:
        state, out = self._state(queue), arrays[-1]
        key = (
            options,
            any_order,
            out is not None and _sharing(arrays),
            *[
                None if x is None else (x.shape, x.strides, x.offset, x.dtype, x.context)
                for x in arrays
            ],
        )
        try:
            prepared = state.prepared[key]
        except KeyError:
            prepared = self._prepare(state, arrays, Options(*options), any_order)
            with state.lock:
                if len(state.prepared) >= _CALLS_KEPT:
                    del state.prepared[next(iter(state.prepared))]
                state.prepared[key] = prepared
        except TypeError:  # an option cannot be a key, such as an array with no axes for alpha
            prepared = self._prepare(state, arrays, Options(*options), any_order)
        if out is None:
            first = arrays[type(arrays[0]) is Resident]
            out = prepared.new_result(state, queue, first.allocator)
            arrays = *arrays[:-1], out
        out.add_event(prepared.run(state, queue, arrays, list(wait_for or ())))
        return out  # type: ignore[no-any-return]

    def _prepare(
        self, state: QueueState, arrays: tuple[Any, ...], options: Options, any_order: bool
    ) -> Prepared:
        operands = {}
        for name, x in zip(ARRAYS, arrays, strict=True):
            if isinstance(x, Array) and x.context != state.runtime.context:
                raise OperandError(f"{name} belongs to another context than the queue's.")
            if x is not None:
                operands[name] = ArraySpec(x.shape, x.strides, getattr(x, "offset", 0), x.dtype)
        shared = () if arrays[-1] is None else _sharing(arrays)
        return Prepared(state, operands, options, shared, any_order)

    def _queue(self, arrays: tuple[Any, ...]) -> cl.CommandQueue:
        """That of the first array that has one. NumPy arrays alone use the library's own."""
        if _on_a_device(arrays):
            if queue := next((x.queue for x in arrays if isinstance(x, Array) and x.queue), None):
                return queue
            raise OperandError("none of the arrays has a queue. Pass one as queue.")
        if not self._own_queue:
            with BUILDING:
                self._own_queue = self._own_queue or self._open()
        return self._own_queue

    def _open(self) -> cl.CommandQueue:
        present = list_devices()
        tuned = {each.device.name for each in self._sections if self._source}
        named = [device for device in present if device.name in tuned and not self._device]
        runtime = Runtime(choose(named or present, self._device))
        queue = cl.CommandQueue(runtime.context)
        self._state(queue)  # which holds the context: on some drivers, a queue does not
        return queue

    def _state(self, queue: Any) -> QueueState:
        """It is kept on the queue, so that its scratch memory goes when the queue does."""
        try:
            return queue._gemm_tuner_states[self]  # type: ignore[no-any-return]
        except (AttributeError, KeyError):
            if not isinstance(queue, cl.CommandQueue):
                raise OperandError("queue must be a pyopencl CommandQueue.") from None
        with BUILDING:
            where = queue.context, queue.device
            if where not in self._sessions:
                info = describe(0, queue.device)
                self._sessions[where] = Session(Runtime(info, queue), self._selector(info))
            states = vars(queue).setdefault("_gemm_tuner_states", WeakKeyDictionary())
            return states.setdefault(self, QueueState(self._sessions[where], queue))  # type: ignore[no-any-return]

    def _selector(self, device: DeviceInfo) -> Selector:
        if self._source is None:
            return Selector(suited(self._sections, device) or shipped_for(device), device, True)
        selector = Selector(suited(self._sections, device), device)
        if change := selector.change(self._sections):
            warnings.warn(
                f"{self._source}: {change}. `tune validate` checks and times the winners again, "
                "with no new search.",
                stacklevel=2,
            )
        return selector


def _is_number(scale: object) -> bool:
    """A scalar of ml_dtypes is no `Number`."""
    if isinstance(scale, np.generic):
        return np.can_cast(scale.dtype, np.clongdouble)
    return scale is not None and isinstance(scale, float | Number)


def _on_a_device(arrays: tuple[Any, ...]) -> bool:
    return any(isinstance(x, Array) and type(x) is not Resident for x in arrays)


def _sharing(arrays: tuple[Any, ...]) -> tuple[str, ...]:
    """The inputs that lie in out's buffer."""
    data = arrays[-1].base_data
    pairs = zip(ARRAYS[:-1], arrays, strict=False)
    return tuple([name for name, x in pairs if isinstance(x, Array) and x.base_data == data])


def load_library(
    results: str | os.PathLike[str] | None = None,
    *,
    device: str | int | None = None,
    custom_kernels: bool | None = None,
) -> Library:
    """The winners of a results folder or a `library.yaml`, or else those that ship.

    NumPy arrays go to `device`, which is as for `tune --device`. A user's own kernel among the
    winners is a program: it is logged as a warning, unless `custom_kernels` allows or refuses it.
    """
    device = None if device is None else str(device)
    if results is None:
        with BUILDING:  # or two threads might each load one
            return _shipped(device)
    sections = read_library(library_path(source := Path(results)))
    trust.admit(source, sections, custom_kernels)
    return Library(sections, source, device)


@cache
def _shipped(device: str | None) -> Library:
    return Library((), None, device)


def matmul(a: Any, b: Any, out: Any = None, **options: Any) -> Any:
    """`a @ b` with no tuning, by the winners that ship or the default kernels."""
    library = _shipped(None) if _shipped.cache_info().currsize else load_library()
    return library.gemm(a, b, out=out, **options)
