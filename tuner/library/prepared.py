"""All that can be worked out for a call before its buffers are known."""

from collections.abc import Collection, Mapping
from typing import Any

import pyopencl as cl
from pyopencl.array import Array

from tuner.device.program import Memory
from tuner.library.arrangement import Arrangement, arrangements
from tuner.library.lane import ARRAYS, FIRST_COPY, Lane, Step
from tuner.library.request import Operand, Options, Request
from tuner.library.selection import Selection


class Prepared:
    def __init__(
        self,
        lane: Lane,
        operands: Mapping[str, Operand],
        options: Options,
        shared: Collection[str],
        any_order: bool,
    ) -> None:
        request = Request.of(operands, options)
        self._steps: list[Step] = []
        self._copy_bytes: list[int] = []
        best = self._arrange(lane, request, shared, any_order)
        self.selection = Selection("default", "", str(best.problem))
        if not best.problem.is_empty:
            solution, self.selection, program = lane.session.choose(best.problem)
            if solution.family.label and "c" in shared:  # it was never checked with C as D
                best = self._arrange(lane, request, [*shared, "out"], any_order)
                solution, self.selection, program = lane.session.choose(best.problem)
            places, scatter = self._place(lane, best)
            self._steps += lane.steps(program, solution.call(best.problem), places) + scatter
        output, result = request.precision.output, request.result(best.result)
        strides = tuple(step * output.size_bytes for step in result.strides)
        self._result_bytes = result.size * output.size_bytes
        self._model: Any = Array(
            lane.context, result.shape, output.dtype, strides=strides, data=lane.placeholder
        )

    @staticmethod
    def _arrange(
        lane: Lane, request: Request, shared: Collection[str], any_order: bool
    ) -> Arrangement:
        ways = arrangements(request, shared, any_order)
        least = min(each.copied for each in ways)
        nearness = lane.session.selector.nearness
        return min((w for w in ways if w.copied == least), key=lambda w: nearness(w.problem))

    def _place(self, lane: Lane, way: Arrangement) -> tuple[dict[Memory, int], list[Step]]:
        """Adds the copies before the product. Returns each operand's place, and any copy after."""
        places, after = {}, []
        for x, at in way.placements.items():
            array = places[Memory(x)] = ARRAYS.index(at.array)
            if at.copy:
                size_bytes = way.problem.type.precision.of(x).size_bytes
                copy = places[Memory(x)] = FIRST_COPY + len(self._copy_bytes)
                self._copy_bytes.append(max(at.layout.span, 1) * size_bytes)
                if x == "d":
                    after.append(lane.copy((copy, at.copy), (array, at.view), size_bytes))
                else:
                    self._steps.append(lane.copy((array, at.view), (copy, at.copy), size_bytes))
        return {Memory.C: places[Memory.D]} | places, after

    def new_result(self, lane: Lane, queue: cl.CommandQueue, allocator: Any) -> Array:
        """Array's own constructor takes longer than all the rest of a call."""
        result = self._model.with_queue(queue)
        size = self._result_bytes
        result.base_data = (allocator or lane.buffer)(size) if size else None
        result.events, result.allocator = [], allocator
        return result  # type: ignore[no-any-return]

    def run(
        self, lane: Lane, queue: cl.CommandQueue, arrays: tuple[Any, ...], wait_for: list[cl.Event]
    ) -> cl.Event:
        """The arrays are in the order of `ARRAYS`, with None for any that is missing."""
        buffers = []
        for array in arrays:
            if array is None or array.base_data is None:
                buffers.append(lane.placeholder)
            else:
                buffers.append(array.base_data)
                wait_for += array.events
        if not self._steps:
            return cl.enqueue_marker(queue, wait_for)
        copies = [lane.buffer(size) for size in self._copy_bytes]
        return lane.run(queue, self._steps, buffers, copies, wait_for)
