"""Timing on the inputs that a config asks for. They lie apart from those that are checked."""

from collections.abc import Mapping, Sequence

import numpy as np
import pyopencl as cl

from tuner.device.program import Memory
from tuner.device.rig import Rig
from tuner.device.rotation import Rotation
from tuner.device.runtime import BoundCall
from tuner.gemm.fills import Fills, constant, pattern

_ELEMENTS_PER_COPY = 2**20


def filled_inputs(rig: Rig, fills: Fills, rotation: Rotation | None) -> dict[Memory, cl.Buffer]:
    """A rotation's sets get the same contents."""
    used = rig.data.problem.used
    filled = {Memory(x): _filled(rig, x, fill) for x, fill in fills.items() if x in used}
    if rotation:
        rotation.sets[0] = rotation.sets[0] | filled
        for buffers in rotation.sets[1:]:
            for x, buffer in filled.items():
                cl.enqueue_copy(rig.checker.runtime.queue, buffers[x], buffer)
    return filled


def _filled(rig: Rig, operand: str, fill: str) -> cl.Buffer:
    problem, queue = rig.data.problem, rig.checker.runtime.queue
    data_type, layout = problem.type.precision.of(operand), problem.layout(operand)
    (buffer,) = rig.copies(operand, 1)
    if (value := constant(fill, data_type)) is not None:
        rig.checker.fill(buffer, value)
        return buffer
    writing = None  # one part is on its way while the next is made
    for start in range(0, layout.span, _ELEMENTS_PER_COPY):
        part = pattern(fill, data_type, layout, start, min(start + _ELEMENTS_PER_COPY, layout.span))
        raw, at = part.view(np.uint8), start * part.itemsize
        writing = cl.enqueue_copy(queue, buffer, raw, dst_offset=at, is_blocking=False)
    if writing:
        writing.wait()
    return buffer


class FilledCall:
    """Stands in for a bound call."""

    def __init__(self, bound: BoundCall, inputs: Mapping[Memory, cl.Buffer]) -> None:
        self.runtime, self.launches = bound.runtime, bound.launches
        self._bound, self._binding = bound, bound.binding(inputs)

    def prepare(self, calls: int) -> None:
        self._bound.use(self._binding)

    def enqueue(self, wait_for: Sequence[cl.Event] | None = None) -> list[cl.Event]:
        return self._bound.enqueue(wait_for)
