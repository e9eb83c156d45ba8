"""A device on a host."""

import socket
from dataclasses import dataclass

from tuner.device.sustained import WINDOW_S
from tuner.targets.device import DeviceInfo
from tuner.targets.drivers import find_sensor


@dataclass(frozen=True)
class DeviceSlot:
    host: str
    device: DeviceInfo
    sensing_s: float  # how long a sustained run takes, or 0 if there are to be none
    reads_power: bool
    sharers: int = 1  # how many devices share the host's cores for building

    @classmethod
    def here(cls, device: DeviceInfo, is_monitored: bool, sharers: int = 1) -> "DeviceSlot":
        sensor = find_sensor(device) if is_monitored else None
        sensing_s = sensor.lag_s + WINDOW_S if sensor else 0.0
        reads_power = bool(sensor and sensor.has_power)
        return cls(socket.gethostname(), device, sensing_s, reads_power, sharers)

    @property
    def hardware(self) -> str:
        """Slots that have the same must take turns. A host's CPU devices have the same cores."""
        return f"{self.host} {'cpu' if self.device.kind == 'cpu' else self.device.identity}"

    def lack(self, objective: str) -> str | None:
        """Why it cannot serve an objective, if it cannot."""
        if objective == "energy" and not self.reads_power:
            return (
                f"Objective: energy needs a power sensor, and none reads {self.device.name}. "
                "`tune devices` shows the sensors; a CPU's are usually for root only."
            )
        return None
