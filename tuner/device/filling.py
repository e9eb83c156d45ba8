"""Timing on the inputs that a config asks for. They lie apart from those that are checked."""

import numpy as np
import pyopencl as cl

from tuner.device.problem_buffers import ProblemBuffers
from tuner.device.rotation import Rotation
from tuner.gemm.fills import Fills, constant, pattern

_ELEMENTS_PER_COPY = 2**20


def filled_inputs(
    buffers: ProblemBuffers, fills: Fills, rotation: Rotation | None
) -> dict[str, cl.Buffer]:
    """A rotation's sets get the same contents."""
    used = buffers.data.problem.used
    filled = {x: _filled(buffers, x, fill) for x, fill in fills.items() if x in used}
    if rotation:
        rotation.sets[0] = rotation.sets[0] | filled
        for each in rotation.sets[1:]:
            for x, buffer in filled.items():
                cl.enqueue_copy(buffers.checker.runtime.queue, each[x], buffer)
    return filled


def _filled(buffers: ProblemBuffers, operand: str, fill: str) -> cl.Buffer:
    problem, queue = buffers.data.problem, buffers.checker.runtime.queue
    data_type, layout = problem.type.operands[operand].data_type, problem.layout(operand)
    (buffer,) = buffers.copies(operand, 1)
    if (value := constant(fill, data_type)) is not None:
        buffers.checker.fill(buffer, value)
        return buffer
    writing = None  # one part is on its way while the next is made
    for start in range(0, layout.span, _ELEMENTS_PER_COPY):
        part = pattern(fill, data_type, layout, start, min(start + _ELEMENTS_PER_COPY, layout.span))
        raw, at = part.view(np.uint8), start * part.itemsize
        writing = cl.enqueue_copy(queue, buffer, raw, dst_offset=at, is_blocking=False)
    if writing:
        writing.wait()
    return buffer
