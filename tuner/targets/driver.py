"""What an OpenCL implementation needs, or offers, beyond the standard."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

import pyopencl as cl

from tuner.targets.device import DeviceInfo
from tuner.targets.sensor import Sensor
from tuner.targets.sysfs import SysfsSensor
from tuner.targets.tensor_map import TensorMaps

# It is given the device address of each map's buffer.
TensorMapEncoder = Callable[[TensorMaps, Sequence[int]], bytes]


class DriverError(Exception):
    """A driver call failed. Unlike pyopencl's errors, it can be pickled."""


class DriverCache(NamedTuple):
    """The environment variables that control a driver's cache of builds."""

    folder: str
    switch: str
    off: str  # the switch's value


class Driver:
    """As it stands, this serves any driver that has no subclass."""

    platform: ClassVar[str | None] = None  # a part of its platform's name
    build_options: ClassVar[tuple[str, ...]] = ()
    cache: ClassVar[DriverCache | None] = None
    logging_environment: ClassVar[Mapping[str, str]] = {}  # in which every build has a log
    builder_environment: ClassVar[Mapping[str, str]] = {}  # of a process that only builds
    returns_binaries = True  # else a builder only fills the driver's own cache

    def loading_environment(self) -> Mapping[str, str]:
        """What it should find as it is loaded, unless the user has set the same variable."""
        return {}

    def describe(self, device: cl.Device) -> dict[str, Any]:
        """The fields of a `DeviceInfo` that its own queries give. None for another's device."""
        return {}

    def local_memory_trials(self, device: DeviceInfo) -> tuple[int, ...]:
        """Rising sizes in bytes, past what it reports, that a kernel may yet be allowed."""
        return ()

    def prepare(self, device: cl.Device) -> None:
        """Before anything is built for the device."""

    def advice(self) -> str:
        """For a user whose device cannot run any kernel."""
        return ""

    def retarget(self, binary: bytes) -> bytes:
        """For a program that asks for it. The result is built again."""
        raise DriverError("the driver has no other target")

    def tensor_map_encoder(self, device: DeviceInfo) -> TensorMapEncoder:
        raise DriverError(f"{device.name} has no tensor maps")

    def spilled_bytes(self, build_log: str, kernel: str) -> int:
        return 0

    def find_sensor(self, device: DeviceInfo) -> Sensor | None:
        return SysfsSensor.find(device)
