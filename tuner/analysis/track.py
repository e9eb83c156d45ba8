"""The ground on which every contender for one problem runs: the same data, in the same state."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import pyopencl as cl

from tuner.device.program import Memory
from tuner.device.rig import Rig
from tuner.device.rotation import Rotation
from tuner.device.timing import Cache
from tuner.gemm.buffers import Array

_BURST_S = 0.01

# They must all fit a driver's queue.
_MOST_CALLS = 200

_CHUNK_BYTES = 2**26


class Unable(Exception):
    """A contender cannot run this problem, or gets it wrong. The message says which."""


@dataclass(frozen=True)
class Contender:
    setting: str
    burst: Callable[[], float]  # makes calls back to back, and returns the seconds that one takes


class Track:
    def __init__(self, rig: Rig, cache: Cache) -> None:
        self.rig, self.runtime, self.problem = rig, rig.checker.runtime, rig.data.problem
        self.is_cold = cache == "cold"
        # A burst starts with a flush, and comes round to a set again only once it has been evicted.
        self.rotation = Rotation(rig, self.runtime.info, _MOST_CALLS if self.is_cold else 1)

    def burst_length(self, call_s: float) -> int:
        must_not_repeat = self.is_cold and self.rotation.needs_flush
        most = len(self.rotation.sets) if must_not_repeat else _MOST_CALLS
        return min(math.ceil(_BURST_S / call_s), most)

    def size_bytes(self, operand: str) -> int:
        return self.rig.buffers[Memory(operand)].size

    def read(self, operand: str) -> Iterator[tuple[slice, Array]]:
        """Its bytes, a chunk at a time. Each chunk is good until the next is asked for."""
        buffer = self.rig.buffers[Memory(operand)]
        for span, chunk in _chunks(buffer.size):
            cl.enqueue_copy(self.runtime.queue, chunk, buffer, src_offset=span.start)
            yield span, chunk

    def fault(self, fill: Callable[[slice, Array], object]) -> str | None:
        """Judge a D from elsewhere. `fill` puts a span of its bytes into a chunk."""
        buffer = self.rig.buffers[Memory.D]
        for span, chunk in _chunks(buffer.size):
            fill(span, chunk)
            cl.enqueue_copy(self.runtime.queue, buffer, chunk, dst_offset=span.start)
        return self.rig.inspect().fault


def _chunks(size: int) -> Iterator[tuple[slice, Array]]:
    room = np.empty(min(size, _CHUNK_BYTES), np.uint8)
    for start in range(0, size, room.size):
        end = min(start + room.size, size)
        yield slice(start, end), room[: end - start]
