"""What every source of clock, power and temperature provides."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass


@dataclass(frozen=True)
class Reading:
    """None where the device has no such sensor, or where it did not answer this time."""

    clock_mhz: float | None = None
    power_w: float | None = None
    temperature_c: float | None = None
    throttle: frozenset[str] | None = None  # what is holding the clock down


class Sensor(ABC):
    source: str
    has_power: bool
    lag_s: float  # how long after a load begins the readings stop reflecting what came before
    caveat = ""  # why it reads no power, or how its power is not just the device's

    @abstractmethod
    def read(self) -> Reading: ...

    def power_limit_w(self) -> float | None:
        return None

    def fault(self) -> str:
        """Why it gives no reading at all, after a try."""
        return ""

    def running(self) -> AbstractContextManager[object]:
        """Around a series of readings."""
        return nullcontext()

    def __str__(self) -> str:
        return f"{self.source}: {self.caveat}" if self.caveat else self.source
