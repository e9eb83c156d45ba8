"""Cold-cache timing: each call gets buffers that no cache has seen lately."""

import math
from collections.abc import Sequence

import pyopencl as cl

from tuner.device.info import DeviceInfo
from tuner.device.program import Memory
from tuner.device.rig import Rig, memory_needed
from tuner.device.runtime import Binding, BoundCall
from tuner.gemm.problem import ceil_div

# Drivers understate their caches: NVIDIA's reports 4 MB of a 60 MB L2.
EVICTING_BYTES = 2**28
_MAX_SETS = 16


class Rotation:
    """Copies of a rig's buffers, enough to push each other out of the caches.

    Where that would take too many, a flush comes before each pass through them.
    """

    def __init__(self, rig: Rig, device: DeviceInfo, max_sets: int = _MAX_SETS) -> None:
        problem = rig.data.problem
        used, set_bytes = problem.used, problem.bytes_moved
        spare = max(device.global_memory_bytes - memory_needed(problem, device), 0) // 4
        wanted = 0 if set_bytes >= 4 * EVICTING_BYTES else ceil_div(EVICTING_BYTES, set_bytes)
        room = min(spare, device.max_buffer_bytes // 2)
        affordable = room // sum(rig.buffers[Memory(x)].size for x in used)
        copies = min(wanted, affordable, max_sets - 1)
        pools = {Memory(x): rig.copies(x, copies) for x in used}
        self.sets = [rig.buffers, *({x: pools[x][i] for x in pools} for i in range(copies))]
        self.needs_flush = copies < wanted
        self._checker = rig.checker
        size = min(EVICTING_BYTES, device.max_buffer_bytes, max(spare, 2**20))
        self._flush_buffer = rig.allocate(size // 16 * 16)

    def flush(self) -> None:
        self._checker.read_through(self._flush_buffer)


class RotatingCall:
    """Stands in for a bound call. It starts on the rig's own buffers, which can be checked."""

    def __init__(self, bound: BoundCall, rotation: Rotation, flushes: bool = True) -> None:
        self.runtime, self.launches = bound.runtime, bound.launches
        self._bound, self._rotation = bound, rotation
        self._period = len(rotation.sets) if flushes and rotation.needs_flush else math.inf
        self._bindings: list[Binding] = []
        self._calls = 0

    def prepare(self, calls: int) -> None:
        """Binding can wait for the device, which it must not do while the queue is held."""
        for buffers in self._rotation.sets[len(self._bindings) : self._calls + calls]:
            self._bindings.append(self._bound.binding(buffers))

    def enqueue(self, wait_for: Sequence[cl.Event] | None = None) -> list[cl.Event]:
        if self._calls % self._period == 0:
            self._rotation.flush()
        self._bound.use(self._bindings[self._calls % len(self._rotation.sets)])
        self._calls += 1
        return self._bound.enqueue(wait_for)
