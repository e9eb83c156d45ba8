"""What the winner and its peers run on for one problem: the same data, in the same state."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import pyopencl as cl

from tuner.device.rotation import Rotation
from tuner.device.timing import Cache
from tuner.engine.benchmarker import Benchmarker
from tuner.gemm.buffers import matrices
from tuner.gemm.datatypes import Array
from tuner.gemm.problem import Problem

_BURST_S = 0.01

# They must all fit a driver's queue.
_MOST_CALLS = 200

_CHUNK_BYTES = 2**26

# A peer's settings are all timed briefly. This many of the fastest right ones are timed in full.
ENTRANTS = 2


@dataclass(frozen=True, eq=False)
class Variant:
    """The winner, or a peer with one of its settings."""

    setting: str
    burst: Callable[[], float]  # makes calls back to back, and returns the seconds that one takes
    rest_s: float = 0.0  # after a burst, if it needs more than to cool


class Fixture:
    def __init__(self, host: Benchmarker, problem: Problem, seed: int, cache: Cache) -> None:
        self.runtime, self.problem = host.runtime, problem
        self.buffers = host.factory.make(problem, "random", seed)
        self.is_cold = cache == "cold"
        # A burst starts with a flush, and comes round to a set again only once it has been evicted.
        self._rotation = (
            Rotation(self.buffers, self.runtime.info, _MOST_CALLS) if self.is_cold else None
        )
        self.sets = self._rotation.sets if self._rotation else [self.buffers.by_name]

    def flush(self) -> None:
        """Only where the cache is to be cold."""
        assert self._rotation
        self._rotation.flush()

    def burst_length(self, call_s: float) -> int:
        must_not_repeat = self._rotation and self._rotation.needs_flush
        most = len(self.sets) if must_not_repeat else _MOST_CALLS
        return min(math.ceil(_BURST_S / call_s), most)

    def size_bytes(self, operand: str) -> int:
        return self.buffers.by_name[operand].size

    def read(self, operand: str) -> Iterator[tuple[slice, Array]]:
        """Its bytes, a chunk at a time. Each chunk is good until the next is asked for."""
        buffer = self.buffers.by_name[operand]
        for span, chunk in _chunks(buffer.size):
            cl.enqueue_copy(self.runtime.queue, chunk, buffer, src_offset=span.start)
            yield span, chunk

    def download(self, operand: str) -> Array:
        flat = np.empty(self.size_bytes(operand), np.uint8)
        cl.enqueue_copy(self.runtime.queue, flat, self.buffers.by_name[operand])
        return flat.view(self.problem.type.operands[operand].data_type.dtype)

    def put_c_in_d(self) -> None:
        """For a library that has one buffer for both. This is not charged to it.

        Where beta is 0 it is zeros, for a routine that multiplies them by beta all the same.
        """
        p, d = self.problem, self.download("d")
        c = matrices(self.download("c"), p.layout("c"), 0) if p.beta else 0
        matrices(d, p.layout("d"), 0)[...] = c
        cl.enqueue_copy(self.runtime.queue, self.buffers.by_name["d"], d.view(np.uint8))

    def fault(self, fill: Callable[[slice, Array], object]) -> str | None:
        """Judge a D from elsewhere. `fill` puts a span of its bytes into a chunk."""
        buffer = self.buffers.by_name["d"]
        for span, chunk in _chunks(buffer.size):
            fill(span, chunk)
            cl.enqueue_copy(self.runtime.queue, buffer, chunk, dst_offset=span.start)
        return self.buffers.inspect().fault


def _chunks(size: int) -> Iterator[tuple[slice, Array]]:
    room = np.empty(min(size, _CHUNK_BYTES), np.uint8)
    for start in range(0, size, room.size):
        end = min(start + room.size, size)
        yield slice(start, end), room[: end - start]
