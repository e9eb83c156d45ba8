"""What every source of clock, power and temperature provides."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Reading:
    """None where the device has no such sensor."""

    clock_mhz: float | None = None
    power_w: float | None = None
    temperature_c: float | None = None
    throttle: frozenset[str] | None = None  # what is holding the clock down


class Sensor(Protocol):
    source: str
    has_power: bool
    lag_s: float  # how long after a load begins the readings stop reflecting what came before

    def read(self) -> Reading: ...
