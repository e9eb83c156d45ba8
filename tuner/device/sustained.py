"""Running one call for long enough that the sensors describe it and nothing else."""

import statistics
import threading
import time
from collections.abc import Callable
from dataclasses import astuple, dataclass

from tuner.device.sensors.base import Reading, Sensor

_WINDOW_S = 1.0  # at its power cap, a GPU swings about the cap roughly once a second
_POLL_S = 0.025
_BURST_US = 100_000
_MAX_BURST_CALLS = 2000


@dataclass(frozen=True)
class Sustained:
    """Medians over the window that follows the sensor's lag."""

    reading: Reading
    energy_mj: float | None
    source: str
    window_s: float
    samples: int


def sustain(run: Callable[[int], object], call_us: float, sensor: Sensor) -> Sustained:
    """`run(n)` makes n calls and waits for them."""
    burst = min(max(round(_BURST_US / call_us), 1), _MAX_BURST_CALLS)
    readings: list[Reading] = []
    stop = threading.Event()
    start = time.monotonic()

    def poll() -> None:
        while not stop.wait(_POLL_S):
            reading = sensor.read()  # during the lag too, so that counters start afresh
            if time.monotonic() - start >= sensor.lag_s:
                readings.append(reading)

    poller = threading.Thread(target=poll, daemon=True)
    poller.start()
    calls = 0
    try:
        while (elapsed_s := time.monotonic() - start) < sensor.lag_s + _WINDOW_S:
            run(burst)
            calls += burst
    finally:
        stop.set()
        poller.join()
    columns = zip(*map(astuple, readings), strict=True)
    medians = Reading(*(_median([v for v in column if v is not None]) for column in columns))
    # Power is drawn between launches too, so a call's share is of wall time, not kernel time.
    energy_mj = medians.power_w * elapsed_s / calls * 1000 if medians.power_w else None
    return Sustained(medians, energy_mj, sensor.source, elapsed_s - sensor.lag_s, len(readings))


def _median(values: list[float]) -> float | None:
    return statistics.median(values) if values else None
