"""OpenCL calls, as a trace holds them. Plain data, so that equal calls can be counted."""

import math
from dataclasses import dataclass

from tuner.targets.device import DeviceInfo


@dataclass(frozen=True)
class Traced:
    function: str  # OpenCL's name
    site: str  # the file and line that made it

    def __str__(self) -> str:
        return self.function


@dataclass(frozen=True)
class Wait(Traced):
    pass


@dataclass(frozen=True)
class Transfer(Traced):
    size_bytes: int | None
    is_blocking: bool
    is_in_order: bool  # of its queue

    def __str__(self) -> str:
        size = [] if self.size_bytes is None else [f"{self.size_bytes:,} bytes"]
        return ", ".join([self.function, *size, *["blocking"] * self.is_blocking])


@dataclass(frozen=True)
class Write(Transfer):
    """From the host to a buffer, a rectangle of one, or an image."""


@dataclass(frozen=True)
class KernelLaunch(Traced):
    device: DeviceInfo
    kernel: str
    global_size: tuple[int, ...]
    local_size: tuple[int, ...]  # if empty, the driver chooses
    preferred_multiple: int
    spilled_bytes: int  # of one work-item

    @property
    def items(self) -> int:
        return math.prod(self.global_size)

    @property
    def group_items(self) -> int | None:
        return math.prod(self.local_size) if self.local_size else None

    def __str__(self) -> str:
        sizes = ("x".join(map(str, each)) for each in (self.global_size, self.local_size) if each)
        return f"{self.function}, {self.kernel}, {' in groups of '.join(sizes)}"
