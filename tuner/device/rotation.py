"""Cold-cache timing: each call gets buffers that no cache has seen lately."""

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
