"""A device on a host."""

import socket
from dataclasses import dataclass

from tuner.device.sustained import Sensing
from tuner.targets.device import DeviceInfo
from tuner.targets.drivers import find_sensor, why_no_sensor


def hardware_of(device: DeviceInfo) -> str:
    """A host's CPU devices have the same cores."""
    return "cpu" if device.kind == "cpu" else device.identity


@dataclass(frozen=True)
class DeviceSlot:
    host: str
    device: DeviceInfo
    sensing_s: float  # how long a sustained run takes, or 0 if there are to be none
    reads_power: bool
    sharers: int = 1  # how many devices share the host's cores for building
    caveat: str = ""  # why no power is read, or how it is not just the device's
    fault: str = ""  # of the user's meter

    @classmethod
    def here(cls, device: DeviceInfo, sensing: Sensing, sharers: int = 1) -> "DeviceSlot":
        host = socket.gethostname()
        if sensing.trials == "none":
            return cls(host, device, 0.0, False, sharers)
        if not (sensor := find_sensor(device, sensing.meter)):
            return cls(host, device, 0.0, False, sharers, why_no_sensor(device))
        sensing_s = sensing.lag_of(sensor) + sensing.window_s
        caveat = str(sensor) if sensor.caveat else ""
        return cls(host, device, sensing_s, sensor.has_power, sharers, caveat, sensor.fault())

    @property
    def hardware(self) -> str:
        """Slots that have the same must take turns."""
        return f"{self.host} {hardware_of(self.device)}"

    def silence(self, sensing: Sensing) -> str:
        """What to say if it `reads_power`, and yet a sustained run has none."""
        return (
            f"The power sensor of {self.device.name} gave no reading in a window of "
            f"{sensing.window_s:g} s. If it is only slow, lengthen Window under Sensors."
        )

    def lack(self, objective: str) -> str | None:
        """Why it cannot serve an objective, if it cannot."""
        if objective == "energy" and not self.reads_power:
            return (
                f"Objective: energy needs a power sensor, and none reads {self.device.name} "
                f"({self.caveat}). --meter takes one of your own."
            )
        return self.fault or None
