"""What the calls on one queue share: scratch memory, and kernels with their arguments set."""

import threading
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pyopencl as cl

from tuner.device.program import Call, Launch, Memory, Program, TensorMaps
from tuner.device.runtime import kernel_for
from tuner.device.tensor_maps import AddressReader
from tuner.gemm.problem import round_up
from tuner.library.session import BUILDING, Session
from tuner.library.views import View
from tuner.resources import render_kernel

# Places in the list of a call's buffers: its arrays, the lane's scratch, then any copies.
ARRAYS = ("a", "b", "c", "bias", "out")
WORKSPACE, COUNTERS, FIRST_COPY = range(len(ARRAYS), len(ARRAYS) + 3)

_COPY_GROUP, _MOST_COPY_ITEMS = 64, 2**20
_MAPS_KEPT = 64


@dataclass
class Step:
    """A launch. Only its buffers are left to set."""

    kernel: cl.Kernel
    global_size: tuple[int, ...]
    local_size: tuple[int, ...] | None
    slots: list[tuple[int, int]]  # each argument's number, with its buffer's place
    maps: tuple[int, TensorMaps, list[int]] | None = None
    encoded: dict[tuple[int, ...], bytes] = field(default_factory=dict)  # by buffers' addresses
    in_use: bytes | None = None  # the maps that the kernel has
    figures: cl.Buffer | None = None  # a kernel does not keep its buffers alive


class Lane:
    def __init__(self, session: Session, queue: cl.CommandQueue) -> None:
        self.session, self.context = session, session.runtime.context
        self.prepared: dict[Hashable, Any] = {}
        self.lock = threading.Lock()
        self.placeholder = cl.Buffer(self.context, cl.mem_flags.READ_WRITE, 16)
        self._scratch = [self.placeholder, self.placeholder]
        self._room = [0, 0]
        unordered = cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE
        self._is_unordered = bool(queue.properties & unordered)
        self._last: list[cl.Event] = []

    def steps(self, program: cl.Program, call: Call, places: dict[Memory, int]) -> list[Step]:
        """Also makes room for the call."""
        with self.lock:
            if call.workspace_bytes > self._room[0]:
                self._scratch[0] = self.buffer(call.workspace_bytes)
                self._room[0] = call.workspace_bytes
            if call.counters > self._room[1]:
                self._scratch[1] = self._constant(np.zeros(call.counters, np.uint32))
                self._room[1] = call.counters
        places = places | {Memory.WORKSPACE: WORKSPACE, Memory.COUNTERS: COUNTERS}
        return [self._step(program, launch, places) for launch in call.launches]

    def _step(self, program: cl.Program, launch: Launch, places: dict[Memory, int]) -> Step:
        step = Step(kernel_for(program, launch), launch.global_size, launch.local_size or None, [])
        for i, value in enumerate(launch.arguments):
            if isinstance(value, Memory):
                step.slots.append((i, places[value]))
            elif isinstance(value, TensorMaps):
                step.maps = i, value, [places[each.memory] for each in value.maps]
        return step

    def copy(self, source: tuple[int, View], target: tuple[int, View], size_bytes: int) -> Step:
        """Each is a buffer's place and a view. Axes on which the target repeats are skipped."""
        pairs = zip(source[1].axes, target[1].strides, strict=True)
        axes = [(size, step, to) for (size, step), to in pairs if size > 1 and to] or [(1, 0, 0)]
        figures = np.array(sorted(axes, key=lambda axis: abs(axis[2])), np.int64)
        elements = int(figures[:, 0].prod())
        kernel = cl.Kernel(self._copier, f"copy_{size_bytes}")
        table = self._constant(figures)
        scalars: Any = (
            *map(np.int64, (source[1].offset, target[1].offset, elements)),
            np.int32(len(axes)),
        )
        for i, value in enumerate((*scalars, table), start=2):
            kernel.set_arg(i, value)
        size = min(round_up(elements, _COPY_GROUP), _MOST_COPY_ITEMS)
        return Step(
            kernel, (size,), (_COPY_GROUP,), [(0, source[0]), (1, target[0])], figures=table
        )

    def run(
        self,
        queue: cl.CommandQueue,
        steps: Sequence[Step],
        arrays: list[Any],
        copies: list[cl.Buffer],
        wait_for: list[cl.Event],
    ) -> cl.Event:
        """Calls share the scratch memory, so even a queue with no order takes them in turn."""
        with self.lock:
            buffers = arrays + self._scratch + copies
            wait_for += self._last
            for step in steps:
                kernel = step.kernel
                for i, place in step.slots:
                    kernel.set_arg(i, buffers[place])
                # pyopencl takes far longer to set bytes than a buffer.
                if step.maps and (maps := self._encoded(queue, step, buffers)) is not step.in_use:
                    kernel.set_arg(step.maps[0], maps)
                    step.in_use = maps
                event = cl.enqueue_nd_range_kernel(
                    queue, kernel, step.global_size, step.local_size, None, wait_for
                )
                wait_for = self._last = [event] if self._is_unordered else []
        return event

    def buffer(self, size_bytes: int) -> cl.Buffer:
        return cl.Buffer(self.context, cl.mem_flags.READ_WRITE, size_bytes)

    def _constant(self, values: Any) -> cl.Buffer:
        flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
        return cl.Buffer(self.context, flags, hostbuf=values)

    def _encoded(self, queue: cl.CommandQueue, step: Step, buffers: list[Any]) -> bytes:
        assert step.maps
        _, maps, places = step.maps
        addresses = tuple([self._address(queue, buffers[place]) for place in places])
        if addresses not in step.encoded:
            if len(step.encoded) == _MAPS_KEPT:
                step.encoded.clear()
            step.encoded[addresses] = self.session.runtime.tensor_maps.encode(maps, addresses)
        return step.encoded[addresses]

    def _address(self, queue: cl.CommandQueue, buffer: Any) -> int:
        """It is kept on the object. A driver's handle may come back for other memory."""
        address: int | None = getattr(buffer, "_gemm_tuner_address", None)
        if address is None:
            if parent := buffer.associated_memobject:
                self._reader.read(queue, parent)
            address = buffer._gemm_tuner_address = self._reader.read(queue, buffer)
        return address

    @cached_property
    def _reader(self) -> AddressReader:
        with BUILDING:
            return AddressReader(self.session.runtime.address_program)

    @cached_property
    def _copier(self) -> cl.Program:
        return self.session.program(Program(render_kernel("strided_copy")))
