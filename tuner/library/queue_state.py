"""What the calls on one queue share: scratch memory, and kernels."""

import itertools
import threading
from collections.abc import Hashable, Iterable, Sequence
from functools import cache, cached_property
from typing import Any
from weakref import WeakSet

import numpy as np
import pyopencl as cl

from tuner.device.binding import BoundLaunch, new_kernel
from tuner.device.fork import after_fork
from tuner.device.program import COUNTERS, WORKSPACE, Call, Launch, Program
from tuner.families.launches import ints, longs
from tuner.gemm.problem import round_up
from tuner.library.failures import require_room
from tuner.library.host import Resident
from tuner.library.session import Session
from tuner.library.views import View
from tuner.resources import render_kernel

# A call's buffers are a list: its arrays, the queue's scratch memory, then any of its own.
ARRAYS = ("a", "b", "c", "bias", "scale_a", "scale_b", "out")
_SCRATCH = {WORKSPACE: len(ARRAYS), COUNTERS: len(ARRAYS) + 1}
FIRST_OWN = len(ARRAYS) + len(_SCRATCH)

_COPY_GROUP, _MOST_COPY_ITEMS = 64, 2**20


class _Calls(dict[Hashable, Any]):
    """Prepared calls, by their arguments."""

    def __setitem__(self, key: Hashable, prepared: Any) -> None:
        if prepared.is_reusable:
            super().__setitem__(key, prepared)


_STATES: "WeakSet[QueueState]" = WeakSet()


@after_fork
def _forget_calls() -> None:
    """So a child prepares each call again, and is refused there. A repeated call checks nothing."""
    for state in _STATES:
        state.inherited.append(state.prepared)
        state.prepared = _Calls()


class QueueState:
    def __init__(self, session: Session, queue: cl.CommandQueue) -> None:
        self.session, self.runtime = session, session.runtime
        self.prepared = _Calls()
        self.inherited: list[_Calls] = []  # kept, as releasing a kernel is a call to the driver
        _STATES.add(self)
        self.lock = threading.Lock()
        self.placeholder = self.runtime.allocate(16)
        # A CPU's driver otherwise allocates at a buffer's first use, and crashes if that fails.
        at_once = cl.mem_flags.ALLOC_HOST_PTR * (self.runtime.info.kind == "cpu")
        self._flags = cl.mem_flags.READ_WRITE | at_once
        self._scratch = [self.placeholder, self.placeholder]
        self._room = [0, 0]
        unordered = cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE
        self._is_unordered = bool(queue.properties & unordered)
        self._last: list[cl.Event] = []
        self._kernel = cache(new_kernel)  # pyopencl takes longer over one than a call takes to plan

    def allocate(self, what: str, size_bytes: int, allocator: Any = None) -> cl.Buffer:
        try:
            if allocator:
                return allocator(size_bytes)  # type: ignore[no-any-return]
            return cl.Buffer(self.runtime.context, self._flags, size_bytes)
        except (cl.Error, MemoryError) as error:
            require_room(error, what, size_bytes, self.runtime.device)
            raise

    def bind(self, program: cl.Program, call: Call, places: dict[str, int]) -> list[BoundLaunch]:
        """`places` are those of the operands in the list of buffers. It makes room for the call."""
        with self.lock:
            if call.workspace_bytes > self._room[0]:
                self._scratch[0] = self.allocate("the kernel's workspace", call.workspace_bytes)
                self._room[0] = call.workspace_bytes
            if call.counters > self._room[1]:
                self._scratch[1] = self.runtime.upload(np.zeros(call.counters, np.uint32))
                self._room[1] = call.counters
        return [self._bound(program, each, places | _SCRATCH) for each in call.launches]

    def _bound(self, program: cl.Program, launch: Launch, places: dict[str, int]) -> BoundLaunch:
        return BoundLaunch(self.runtime, self._kernel(program, launch.kernel), launch, places)

    def make_kernels(self, programs: Iterable[cl.Program]) -> None:
        """Ahead of the first call that needs each."""
        for program in programs:
            for name in program.kernel_names.split(";"):
                self._kernel(program, name)

    def build_copies(self, queue: cl.CommandQueue, element_bytes: Iterable[int]) -> None:
        """A driver may compile at a first launch, and once more for a large one."""
        for size, elements in itertools.product(element_bytes, (1, _MOST_COPY_ITEMS)):
            repeated, dense = View((elements,), (0,)), View.dense((elements,))
            buffers = [self.placeholder, self.allocate("a dense copy of a view", elements * size)]
            self.run(queue, [self.copy((0, repeated), (1, dense), size)], buffers, [], []).wait()

    def copy(self, source: tuple[int, View], target: tuple[int, View], size: int) -> BoundLaunch:
        """Each is a buffer's place and a view. Axes on which the target repeats are skipped."""
        pairs = zip(source[1].axes, target[1].strides, strict=True)
        axes = [(length, step, to) for (length, step), to in pairs if length > 1 and to]
        figures = np.array(sorted(axes or [(1, 0, 0)], key=lambda axis: abs(axis[2])), np.int64)
        elements = int(figures[:, 0].prod())
        table: Any = self.runtime.upload(figures)
        scalars = *longs(source[1].offset, target[1].offset, elements), *ints(len(figures))
        sizes = (min(round_up(elements, _COPY_GROUP), _MOST_COPY_ITEMS),), (_COPY_GROUP,)
        launch = Launch(f"copy_{size}", *sizes, ("from", "to", *scalars, table))
        return self._bound(self._copier, launch, {"from": source[0], "to": target[0]})

    def run(
        self,
        queue: cl.CommandQueue,
        launches: Sequence[BoundLaunch],
        arrays: list[Any],
        own: list[cl.Buffer],
        wait_for: list[cl.Event],
    ) -> cl.Event:
        """Calls share the scratch memory, so even a queue with no order takes them in turn."""
        with self.lock:
            buffers = arrays + self._scratch + own
            wait_for += self._last
            for each in launches:
                each.bind(queue, buffers)
                event = cl.enqueue_nd_range_kernel(queue, each.kernel, *each.sizes, None, wait_for)
                wait_for = self._last = [event] if self._is_unordered else []
        return event

    @cached_property
    def one(self) -> Resident:
        """In place of a scale that a call leaves out."""
        data = self.runtime.upload(np.ones(1, np.float32))
        return Resident(self.runtime.context, (), np.float32, data=data)

    @cached_property
    def _copier(self) -> cl.Program:
        return self.session.program(Program(render_kernel("strided_copy")))
