"""Launching built programs outside OpenCL, on memory and streams that another run-time owns."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from tuner.targets.device import DeviceInfo

# It enqueues a call on a stream, given the address of each buffer. Threads may share it.
Enqueue = Callable[[int, Sequence[int]], None]


class Launcher(Protocol):
    """For one device. Its failures are `DriverError`s."""

    def preparing(self) -> AbstractContextManager[None]:
        """Within it, this thread may build and allocate even while a graph is being captured."""

    def load(self, binary: bytes, options: Sequence[str]) -> Any:
        """What OpenCL built, with those options."""

    def bind(self, module: Any, launches: Sequence[Any], places: Mapping[str, int]) -> Enqueue:
        """A `Call`'s launches. `places` has each buffer's index among the addresses."""

    def counters(self, stream: int, count: int) -> int:
        """The address of so many zeros, shared only by calls that cannot run at the same time."""


class TorchBackend(Protocol):
    """PyTorch's side of one maker's devices."""

    device_type: str
    dispatch_key: str
    description: str  # of its devices, for messages

    def current_device(self) -> Any:
        """A `torch.device`. Raises `NoDeviceError`."""

    def open(self, device: Any, among: Sequence[DeviceInfo]) -> tuple[DeviceInfo, Launcher]:
        """The same device as OpenCL sees it. Raises `NoDeviceError`."""

    def stream(self, index: int | None) -> int:
        """The handle of a device's current stream."""

    def settings(self) -> object:
        """Those on which the speed of PyTorch's own products depends."""

    def is_capturing(self) -> bool: ...

    def watch_captures(self, changed: Callable[[], None]) -> None:
        """From now on, it is called once a graph's capture has begun, and once it has ended."""

    def measuring(self) -> AbstractContextManager[None]:
        """Within it, `timer` works. It gives back the memory that was used."""

    def timer(self, calls: Callable[[], object]) -> Callable[[], float]:
        """A function that runs those calls and gives the device's time, in microseconds."""
