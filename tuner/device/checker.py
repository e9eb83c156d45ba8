"""The kernels that fill, poison and compare buffers on the device."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pyopencl as cl

from tuner.device.loader import launch
from tuner.device.runtime import Runtime
from tuner.gemm.buffers import largest, sentinel
from tuner.gemm.datatypes import Array, Precision
from tuner.resources import render_kernel


@dataclass(frozen=True)
class Poison:
    """What is done to D before a call."""

    share: float  # of its elements are replaced. The others keep the last call's result
    is_plausible: bool = True  # whether they get wrong numbers or blanks
    seed: int = 0  # picks them


BLANKS = Poison(1, is_plausible=False)

_POISONED_LOCAL_BYTES = 2**15  # by each work-group


class Checker:
    def __init__(self, runtime: Runtime, precision: Precision) -> None:
        self.runtime = runtime
        precision = precision.of_parts
        self._output = output = precision.output
        source = render_kernel(
            "check",
            precision=precision,
            sentinel=sentinel(output),
            largest=largest(output) if precision.narrow_output else None,
            local_bytes=min(runtime.info.local_memory_bytes, _POISONED_LOCAL_BYTES),
        )
        self._kernels = runtime.kernels(source)
        info = runtime.info
        self._group = 1 if info.kind == "cpu" else min(128, info.max_work_group_size)
        self._groups = 8 * info.compute_units
        self._items = self._groups * self._group
        self._results = runtime.allocate(8 * self._items)

    def fill(self, buffer: cl.Buffer, value: np.generic) -> None:
        """clEnqueueFillBuffer can hang, and lose the context, on a buffer of 8 GiB."""
        pattern = value.tobytes() * (16 // value.itemsize)
        self._launch("fill", buffer, np.int64(buffer.size // 4), pattern)

    def poison(self, d: cl.Buffer, expected: cl.Buffer, poison: Poison = BLANKS) -> None:
        """D's surroundings get their sentinels too."""
        count = np.int64(d.size // self._output.size_bytes)
        how = np.float32(poison.share), np.uint32(poison.seed), np.int32(poison.is_plausible)
        self._launch("poison", d, expected, count, *how)

    def largest_error(self, d: cl.Buffer, expected: cl.Buffer, slack: float) -> float:
        """Infinite if an element of D is NaN, or if a sentinel has changed."""
        count = np.int64(d.size // self._output.size_bytes)
        self._launch("largest_error", d, expected, count, np.float32(slack), self._results)
        return float(self._read(np.float64 if self._output.bits == 64 else np.float32).max())

    def checksum(self, buffer: cl.Buffer) -> int:
        self._launch("checksum", buffer, np.int64(buffer.size // 4), self._results)
        return int(self._read(np.uint64).sum())

    def read_through(self, buffer: cl.Buffer) -> None:
        """Fill the caches with a buffer. Reading leaves nothing for a later call to write back."""
        self._launch("read_through", buffer, np.int64(buffer.size // 16), self._results)

    def is_sound(self) -> bool:
        """Whether the device still copies and computes."""
        words = np.arange(1000, dtype=np.uint32)
        buffer = self.runtime.upload(words)
        return self.checksum(buffer) == sum(i * (2 * i + 1) for i in range(words.size))

    def _launch(self, name: str, *arguments: Any) -> None:
        launch(self.runtime.queue, self._kernels[name], self._groups, self._group, *arguments)

    def _read(self, dtype: Any) -> Array:
        results = np.empty(self._items, dtype)
        cl.enqueue_copy(self.runtime.queue, results, self._results)
        return results
