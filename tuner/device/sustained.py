"""Running one call for long enough that the sensors describe it and nothing else."""

import statistics
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from tuner.targets.sensor import Reading, Sensor

WINDOW_S = 1.0  # at its power cap, a GPU swings about the cap roughly once a second
_POLL_S = 0.025
_BURST_US = 50_000
_MAX_BURST_CALLS = 2000


@dataclass(frozen=True)
class Sustained:
    """Over the window that follows the sensor's lag."""

    reading: Reading
    energy_mj: float | None
    source: str
    window_s: float
    samples: int


def sustain(run: Callable[[int], object], call_us: float, sensor: Sensor) -> Sustained:
    """`run(n)` makes n calls and waits for them."""
    burst = min(max(round(_BURST_US / call_us), 1), _MAX_BURST_CALLS)
    readings: list[tuple[float, Reading]] = []
    stop = threading.Event()

    def poll() -> None:
        while not stop.wait(_POLL_S):  # during the lag too, so that counters start afresh
            readings.append((time.monotonic(), sensor.read()))

    def run_for(seconds: float) -> tuple[float, int]:
        start, calls = time.monotonic(), 0
        while time.monotonic() - start < seconds:
            run(burst)
            calls += burst
        return start, calls

    poller = threading.Thread(target=poll, daemon=True)
    poller.start()
    try:
        run_for(sensor.lag_s)
        start, calls = run_for(WINDOW_S)
        end = time.monotonic()
    finally:
        stop.set()
        poller.join()
    inside = [reading for at, reading in readings if start <= at <= end]
    summary = _summary(inside)
    # Power is drawn between launches too, so a call's share is of wall time, not kernel time.
    energy_mj = summary.power_w * (end - start) / calls * 1000 if summary.power_w else None
    return Sustained(summary, energy_mj, sensor.source, end - start, len(inside))


def _summary(readings: Sequence[Reading]) -> Reading:
    """Energy is the integral of power, so that is averaged. Every throttle reason seen is kept."""
    throttles = [r.throttle for r in readings if r.throttle is not None]
    return Reading(
        _over(statistics.median, (r.clock_mhz for r in readings)),
        _over(statistics.fmean, (r.power_w for r in readings)),
        _over(statistics.median, (r.temperature_c for r in readings)),
        frozenset().union(*throttles) if throttles else None,
    )


def _over(
    statistic: Callable[[list[float]], float], values: Iterable[float | None]
) -> float | None:
    present = [value for value in values if value is not None]
    return statistic(present) if present else None
