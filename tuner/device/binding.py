"""Giving kernels their arguments. Tuning, analysis and the library all launch through this."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import pyopencl as cl

from tuner.device.loader import launch_quietly
from tuner.device.program import COUNTERS, Call, Launch
from tuner.device.runtime import Runtime
from tuner.targets.tensor_map import TensorMaps

# More than the sets of buffers in any rotation.
_MAPS_KEPT = 256


class ArgumentError(Exception):
    """A launch does not match its kernel's declaration."""


class BoundLaunch:
    """`bind` finds each buffer under its name, or under its key. Launches may share a kernel."""

    def __init__(
        self,
        runtime: Runtime,
        kernel: cl.Kernel,
        launch: Launch,
        keys: Mapping[str, Any] | None = None,
    ) -> None:
        if (given := len(launch.arguments)) != kernel.num_args:
            raise ArgumentError(f"{launch.kernel} takes {kernel.num_args} arguments, not {given}")
        self.launch, self.kernel, self._runtime = launch, kernel, runtime
        self.sizes = launch.global_size, launch.local_size or None
        self._buffers: list[tuple[int, Any]] = []
        self._own: list[tuple[int, cl.Buffer]] = []  # that the launch itself holds
        self._maps: list[tuple[int, TensorMaps, list[Any]]] = []
        self._encoded: dict[tuple[int, ...], bytes] = {}  # by argument and buffers' addresses
        scalars: list[Any] = []
        for i, value in enumerate(launch.arguments):
            if isinstance(value, str):
                self._buffers.append((i, keys[value] if keys else value))
            elif isinstance(value, TensorMaps):
                mapped = [keys[m.buffer] if keys else m.buffer for m in value.maps]
                self._maps.append((i, value, mapped))
            elif isinstance(value, np.generic):
                scalars += i, value
            else:
                self._own.append((i, value))
        self._scalars = tuple(scalars)

    def bind(self, queue: cl.CommandQueue, buffers: Any) -> None:
        """Sets every argument. A tensor map waits for the queue when it first meets a buffer."""
        kernel: Any = self.kernel
        try:
            # What pyopencl's own calls use. `set_arg` takes 5 us to find that a value is no buffer.
            kernel._set_arg_buf_multi(self._scalars)
        except cl.Error:
            self._name_the_mismatch()
            raise
        for i, key in self._buffers:
            kernel.set_arg(i, buffers[key])
        for i, buffer in self._own:
            kernel.set_arg(i, buffer)
        for i, maps, keys in self._maps:
            addresses = [self._runtime.address(queue, buffers[key]) for key in keys]
            if not (encoded := self._encoded.get(known := (i, *addresses))):
                if len(self._encoded) >= _MAPS_KEPT * len(self._maps):
                    self._encoded.clear()
                encoded = self._encoded[known] = self._runtime.encode_tensor_maps(maps, addresses)
            kernel._set_arg_buf_multi((i, encoded))

    def _name_the_mismatch(self) -> None:
        for i, value in zip(self._scalars[::2], self._scalars[1::2], strict=True):
            try:
                self.kernel.set_arg(i, value)
            except cl.Error as error:
                which = f"argument {i + 1} of {self.launch.kernel}"
                raise ArgumentError(f"{which} is not of type {value.dtype}: {error}") from None


def new_kernel(program: cl.Program, name: str) -> cl.Kernel:
    if name not in (names := program.kernel_names.split(";")):
        theirs = ", ".join(each for each in names if not each.startswith("gemm_tuner_"))
        raise ArgumentError(f"the source has no kernel {name}, only: {theirs}")
    return cl.Kernel(program, name)


class BoundCall:
    """A call with its arguments set, ready to be enqueued any number of times."""

    def __init__(
        self, runtime: Runtime, program: cl.Program, call: Call, buffers: Mapping[str, cl.Buffer]
    ) -> None:
        self.runtime, self.launches = runtime, call.launches
        self._buffers = dict(buffers)
        if call.counters:
            self._buffers[COUNTERS] = runtime.upload(np.zeros(call.counters, np.uint32))
        self._bound = [
            BoundLaunch(runtime, new_kernel(program, x.kernel), x) for x in call.launches
        ]
        self.rotate([{}])

    def rotate(
        self, sets: Sequence[Mapping[str, cl.Buffer]], flush: Callable[[], None] | None = None
    ) -> None:
        """From now on, calls take these in turn in place of its own. `flush` precedes each pass."""
        self._sets, self._flush = sets, flush
        self._calls = self._prepared = 0
        self.prepare(1)

    def prepare(self, calls: int) -> None:
        """A first binding can wait for the device, which it must not do while the queue is held."""
        for buffers in self._sets[self._prepared : self._calls + calls]:
            self.use(buffers)
            self._prepared += 1

    def use(self, others: Mapping[str, cl.Buffer]) -> None:
        self._in_use = {**self._buffers, **others}  # a kernel does not keep its buffers alive
        for each in self._bound:
            each.bind(self.runtime.queue, self._in_use)

    def enqueue(
        self, wait_for: Sequence[cl.Event] | None = None, queue: cl.CommandQueue | None = None
    ) -> list[cl.Event]:
        """One event for each launch."""
        number, queue = self._calls % len(self._sets), queue or self.runtime.queue
        if self._flush and not number:
            self._flush()
        if len(self._sets) > 1:
            self.use(self._sets[number])
        self._calls += 1
        return [
            cl.enqueue_nd_range_kernel(queue, each.kernel, *each.sizes, wait_for=wait_for)
            for each in self._bound
        ]

    def enqueue_quietly(self, queue: cl.CommandQueue) -> None:
        """With no events, on any queue of the context."""
        for each in self._bound:
            launch_quietly(queue, each.kernel, each.launch.global_size, each.launch.local_size)
