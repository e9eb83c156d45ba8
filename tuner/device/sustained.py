"""Running one call for long enough that the sensors describe it and nothing else."""

import itertools
import math
import statistics
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from tuner.targets.sensor import Reading, Sensor

_POLL_S = 0.025
_BURST_US = 50_000
_MAX_BURST_CALLS = 2000

# Readings in a row are not independent, so an error is taken from the means of this many parts.
_PARTS = 5


@dataclass(frozen=True)
class Sensing:
    """Which trials get a sustained run, and how it is made."""

    trials: Literal["none", "winners", "all"] = "winners"
    window_s: float = 1.0  # at its power cap, a GPU swings about the cap roughly once a second
    lag_s: float | None = None  # in place of the sensor's own
    meter: str = ""  # a user's command, which gives the power

    @property
    def is_of_all(self) -> bool:
        return self.trials == "all"

    def lag_of(self, sensor: Sensor) -> float:
        return self.lag_s or sensor.lag_s


class Sample(NamedTuple):
    phase: Literal["idle", "lag", "window"]
    time_s: float  # from the start of its window
    reading: Reading
    run: int = 0  # a finalist has several


@dataclass(frozen=True)
class Sustained:
    """Over the window that follows the sensor's lag."""

    reading: Reading
    energy_mj: float | None
    source: str
    window_s: float
    samples: int
    energy_error_mj: float | None = None  # one standard error
    power_limit_w: float | None = None
    idle_power_w: float | None = None
    series: tuple[Sample, ...] = ()


def sustain(
    run: Callable[[int], object], call_us: float, sensor: Sensor, sensing: Sensing
) -> Sustained:
    """`run(n)` makes n calls and waits for them."""
    burst = min(max(round(_BURST_US / call_us), 1), _MAX_BURST_CALLS)

    def run_for(seconds: float) -> list[float]:
        """When it began, and when each burst ended."""
        times = [time.monotonic()]
        while times[-1] - times[0] < seconds:
            run(burst)
            times.append(time.monotonic())
        return times

    with _polling(sensor) as readings:
        run_for(sensing.lag_of(sensor))
        start, *_, end = times = run_for(sensing.window_s)
    series = tuple(
        Sample("window" if at >= start else "lag", at - start, reading)
        for at, reading in readings
        if at <= end
    )
    inside = [each.reading for each in series if each.phase == "window"]
    summary, watts = _summary(inside), [each.power_w for each in inside if each.power_w]
    bursts_s = [later - earlier for earlier, later in itertools.pairwise(times)]
    energy_mj = error_mj = None
    if summary.power_w:
        # Power is drawn between launches too, so a call's share is of wall time, not kernel time.
        energy_mj = summary.power_w * statistics.fmean(bursts_s) / burst * 1000
        if len(watts) > 1:
            error_mj = energy_mj * math.hypot(_relative_error(watts), _relative_error(bursts_s))
    about = str(sensor), end - start, len(watts or inside)
    return Sustained(summary, energy_mj, *about, error_mj, sensor.power_limit_w(), series=series)


def idle(sensor: Sensor, sensing: Sensing) -> tuple[float | None, tuple[Sample, ...]]:
    """The mean power while nothing runs, and the readings that it comes from."""
    with _polling(sensor) as readings:
        start = time.monotonic() + sensing.lag_of(sensor)
        time.sleep(sensing.lag_of(sensor) + sensing.window_s)
    series = tuple(Sample("idle", at - start, reading) for at, reading in readings if at >= start)
    return _summary([each.reading for each in series]).power_w, series


@contextmanager
def _polling(sensor: Sensor) -> Iterator[list[tuple[float, Reading]]]:
    """During the lag too, so that counters start afresh."""
    readings: list[tuple[float, Reading]] = []
    stop = threading.Event()

    def poll() -> None:
        while not stop.wait(_POLL_S):
            if (reading := sensor.read()) != Reading():
                readings.append((time.monotonic(), reading))

    with sensor.running():
        poller = threading.Thread(target=poll, daemon=True)
        poller.start()
        try:
            yield readings
        finally:
            stop.set()
            poller.join()


def _relative_error(values: Sequence[float]) -> float:
    """The standard error of their mean, as a share of it."""
    means = [part.mean() for part in np.array_split(values, min(_PARTS, len(values)))]
    if len(means) < 2:
        return 0.0
    return float(np.std(means, ddof=1) / np.mean(means)) / math.sqrt(len(means))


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
