"""Cold-cache timing: each call gets buffers that no cache has seen lately."""

from collections.abc import Callable, Mapping, Sequence

import pyopencl as cl

from tuner.device.binding import BoundCall
from tuner.device.problem_buffers import ProblemBuffers, memory_needed
from tuner.gemm.problem import ceil_div
from tuner.targets.device import DeviceInfo

# Drivers understate their caches: an H200's reports 4 MB of a 60 MB L2.
EVICTING_BYTES = 2**28
_MAX_SETS = 16


class Rotation:
    """Copies of a problem's buffers, enough to push each other out of the caches.

    Where that would take too many, a flush comes before each pass through them.
    """

    def __init__(
        self, buffers: ProblemBuffers, device: DeviceInfo, max_sets: int = _MAX_SETS
    ) -> None:
        problem = buffers.data.problem
        used, set_bytes = problem.used, problem.bytes_moved
        spare = max(device.global_memory_bytes - memory_needed(problem, device), 0) // 4
        wanted = 0 if set_bytes >= 4 * EVICTING_BYTES else ceil_div(EVICTING_BYTES, set_bytes)
        room = min(spare, device.max_buffer_bytes // 2)
        affordable = room // sum(buffers.by_name[x].size for x in used)
        copies = min(wanted, affordable, max_sets - 1)
        pools = {x: buffers.copies(x, copies) for x in used}
        self.sets = [buffers.by_name, *({x: pools[x][i] for x in pools} for i in range(copies))]
        self.needs_flush = copies < wanted
        self._checker = buffers.checker
        size = min(EVICTING_BYTES, device.max_buffer_bytes, max(spare, 2**20))
        self._flush_buffer = buffers.allocate(size // 16 * 16)

    def flush(self) -> None:
        self._checker.read_through(self._flush_buffer)


class RotatingCall:
    """Stands in for a bound call, and takes sets of buffers in turn. A flush precedes each pass."""

    def __init__(
        self,
        bound: BoundCall,
        sets: Sequence[Mapping[str, cl.Buffer]],
        flush: Callable[[], None] | None = None,
    ) -> None:
        self.runtime, self.launches = bound.runtime, bound.launches
        self._bound, self._sets, self._flush = bound, sets, flush
        self._calls = self._prepared = 0

    def prepare(self, calls: int) -> None:
        """A first binding can wait for the device, which it must not do while the queue is held."""
        for buffers in self._sets[self._prepared : self._calls + calls]:
            self._bound.use(buffers)
            self._prepared += 1

    def enqueue(self, wait_for: Sequence[cl.Event] | None = None) -> list[cl.Event]:
        number = self._calls % len(self._sets)
        if self._flush and not number:
            self._flush()
        self._bound.use(self._sets[number])
        self._calls += 1
        return self._bound.enqueue(wait_for)
