"""All that can be worked out for a call before its buffers are known."""

from collections.abc import Collection, Mapping
from typing import Any

import pyopencl as cl
from pyopencl.array import Array

from tuner.device.binding import BoundLaunch
from tuner.device.fork import refuse_inherited_driver
from tuner.library import recorder
from tuner.library.arrangement import Arrangement, arrangements
from tuner.library.borrowing import general
from tuner.library.failures import require_events, require_room
from tuner.library.queue_state import ARRAYS, FIRST_OWN, QueueState
from tuner.library.request import ArraySpec, Options, Request
from tuner.library.selection import Choice, Selection


class Prepared:
    def __init__(
        self,
        state: QueueState,
        operands: Mapping[str, ArraySpec],
        options: Options,
        shared: Collection[str],
        any_order: bool,
    ) -> None:
        refuse_inherited_driver()
        request = Request.of(operands, options)
        self.is_reusable = options.are_constants
        self._launches: list[BoundLaunch] = []
        self._copy_bytes: list[int] = []
        best = self._arrange(state, request, shared, any_order)
        self._choice: Choice | None = None
        if not best.problem.is_empty:
            self._choice, program = state.session.choose(best.problem)
            if (
                self._choice.solution.family.is_custom and "c" in shared
            ):  # never checked with C as D
                best = self._arrange(state, request, [*shared, "out"], any_order)
                self._choice, program = state.session.choose(best.problem)
            places, scatter = self._place(state, best)
            self._launches += state.bind(program, self._choice.call, places) + scatter
        self._problem, self._result = best.problem, request.result(best.result)
        self._model: Any = None  # of a new result
        log, chosen = recorder.from_environment(), self._choice
        self._log = log and chosen and log.counter(best.problem, chosen.kind, chosen.solution.name)

    @property
    def selection(self) -> Selection:
        if not self._choice:
            return Selection("default", "", str(self._problem))
        return self._choice.described(self._problem)

    @staticmethod
    def _arrange(
        state: QueueState, request: Request, shared: Collection[str], any_order: bool
    ) -> Arrangement:
        ways, session = arrangements(request, shared, any_order), state.session
        if len(ways) == 1:
            return ways[0]
        ways.sort(key=lambda way: session.selector.nearness(way.problem))
        is_promised = any(general(way.problem.type) in session.built_types for way in ways)
        return next(way for way in ways if not is_promised or session.is_built(way.problem))

    def _place(
        self, state: QueueState, way: Arrangement
    ) -> tuple[dict[str, int], list[BoundLaunch]]:
        """Adds the copies before the product. Returns each operand's place, and any copy after."""
        places, after = {}, []
        for x, at in way.placements.items():
            array = places[x] = ARRAYS.index(at.array)
            if at.copy:
                size_bytes = way.problem.type.operands[x].data_type.size_bytes
                copy = places[x] = FIRST_OWN + len(self._copy_bytes)
                self._copy_bytes.append(max(at.layout.span, 1) * size_bytes)
                if x == "d":
                    after.append(state.copy((copy, at.copy), (array, at.view), size_bytes))
                else:
                    self._launches.append(state.copy((array, at.view), (copy, at.copy), size_bytes))
        return {"c": places["d"]} | places, after

    def new_result(self, state: QueueState, queue: cl.CommandQueue, allocator: Any) -> Array:
        """Array's own constructor takes longer than all the rest of a call.

        It keeps no pool, since another queue may still be using a result that was let go.
        """
        output, view = self._problem.type.precision.output, self._result
        if self._model is None:
            strides = tuple(step * output.size_bytes for step in view.strides)
            self._model = Array(
                queue.context, view.shape, output.dtype, strides=strides, data=state.placeholder
            )
        result = self._model.with_queue(queue)
        size = self._model.nbytes
        result.base_data = state.allocate("the result", size, allocator) if size else None
        result.events, result.allocator = [], allocator
        return result  # type: ignore[no-any-return]

    def run(
        self,
        state: QueueState,
        queue: cl.CommandQueue,
        arrays: tuple[Any, ...],
        wait_for: list[cl.Event],
    ) -> cl.Event:
        """The arrays are in the order of `ARRAYS`, with None for any that is missing."""
        buffers = []
        for array in arrays:
            if array is None or array.base_data is None:
                buffers.append(state.placeholder)
            else:
                buffers.append(array.base_data)
                wait_for += array.events
        copies = [state.allocate("a dense copy of a view", size) for size in self._copy_bytes]
        if self._log:
            self._log()
        try:
            if not self._launches:
                return cl.enqueue_marker(queue, wait_for)
            return state.run(queue, self._launches, buffers, copies, wait_for)
        except (cl.Error, RuntimeError, TypeError) as error:
            require_events(wait_for, queue.context)
            # A driver may put off allocating a buffer until its first use.
            needed_bytes = self._problem.bytes_moved + sum(self._copy_bytes)
            require_room(error, "the call", needed_bytes, queue.device)
            raise
