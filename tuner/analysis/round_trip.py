"""A call as a program makes it whose operands are on the host: copy, launch, copy back, wait."""

import numpy as np
import pyopencl as cl

from tuner.analysis.fixture import Fixture
from tuner.device.program import Call
from tuner.engine.benchmarker import Unable


class RoundTrip:
    """Each operand in use moves in one piece, padding included, from or to an ordinary array."""

    def __init__(self, fixture: Fixture, program: cl.Program, call: Call) -> None:
        self._fixture, self._problem = fixture, fixture.problem
        self._queue = cl.CommandQueue(fixture.runtime.context)  # profiling would slow it
        self._bound = fixture.buffers.bind(program, call)
        fixture.buffers.poison()
        self._host = {x: fixture.download(x) for x in fixture.problem.used}

    def run(self) -> None:
        """Only the last step waits."""
        # pyopencl waits for a copy whose event is dropped.
        copies = [self._copy(x) for x in self._host if x != "d"]
        self._bound.enqueue(queue=self._queue)
        cl.wait_for_events([*copies, self._copy("d")])

    def require_right(self) -> None:
        """Of what came back to the host. Raises `Unable`."""
        d = self._host["d"].view(np.uint8)
        if fault := self._fixture.fault(lambda span, chunk: np.copyto(chunk, d[span])):
            raise Unable(f"wrong: {fault}")

    def _copy(self, x: str) -> cl.Event:
        at, buffer = self._problem.layout(x), self._fixture.buffers.by_name[x]
        part = self._host[x][at.offset : at.span].view(np.uint8)
        start = at.offset * self._host[x].itemsize
        if x == "d":
            return cl.enqueue_copy(self._queue, part, buffer, src_offset=start, is_blocking=False)
        return cl.enqueue_copy(self._queue, buffer, part, dst_offset=start, is_blocking=False)
