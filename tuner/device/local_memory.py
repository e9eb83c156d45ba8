"""Finding by trial how much local memory a kernel may have, where a driver reports too little."""

import contextlib
import hashlib
import itertools
import os
import warnings
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import pyopencl as cl

from tuner.device.cache_folders import own_folder
from tuner.device.loader import launch

_WORK_ITEMS = 32

# Each work-item adds up words that others have written, from all over the array.
_SOURCE = """
kernel void fill(global uint *sums) {
  local uint words[WORDS];
  const uint own = get_local_id(0), step = get_local_size(0);
  for (uint i = own; i < WORDS; i += step) words[i] = i;
  barrier(CLK_LOCAL_MEM_FENCE);
  uint sum = 0;
  for (uint i = own; i < WORDS; i += step) sum += words[WORDS - 1 - i];
  sums[own] = sum;
}
"""


@cache
def usable_local_bytes(device: cl.Device, sizes: Sequence[int]) -> int:
    """The last of the rising `sizes` that works, or else what the driver reports.

    Each trial is a build, so the answer is kept on disk for the device and its driver.
    """
    reported: int = device.local_mem_size
    key = repr((device.name, device.platform.name, device.driver_version, reported, sizes))
    path = own_folder(os.environ) / "local_memory" / hashlib.sha256(key.encode()).hexdigest()
    with contextlib.suppress(OSError, ValueError):
        if (known := int(path.read_text())) in (reported, *sizes):
            return known
    larger = (size for size in sizes if size > reported)
    working = list(itertools.takewhile(lambda size: works(device, size), (reported, *larger)))
    if not working:  # the device may be busy, which says nothing of its limit
        return reported
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(str(working[-1]))
    return working[-1]


def works(device: cl.Device, size_bytes: int) -> bool:
    """Whether a kernel with an array of that size builds, runs and is right."""
    words, sums = size_bytes // 4, np.zeros(_WORK_ITEMS, np.uint32)
    try:
        context = cl.Context([device])
        program: Any = cl.Program(context, f"#define WORDS {words}\n{_SOURCE}")
        with warnings.catch_warnings(action="ignore", category=cl.CompilerWarning):
            program.build(cache_dir=False)
        queue = cl.CommandQueue(context)
        buffer = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=sums)
        launch(queue, cl.Kernel(program, "fill"), 1, _WORK_ITEMS, buffer)
        cl.enqueue_copy(queue, sums, buffer)
    except cl.Error:
        return False
    return int(sums.sum(dtype=np.uint64)) == words * (words - 1) // 2
