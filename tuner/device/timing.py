"""Timing a call with device events."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pyopencl as cl

from tuner.device.runtime import BoundCall

_WARMUP_US = 5_000
_SAMPLING_US = 25_000
_MAX_WARMUPS = 20
_MIN_SAMPLES, _MAX_SAMPLES = 3, 25

# Calls held behind one gate must fit the driver's queue, or enqueuing would wait for ever.
_MAX_GATED_CALLS = 64


class TimerError(Exception):
    """The device's timer gave a reading that cannot be true."""


@dataclass(frozen=True)
class TimingMethod:
    """Counts left as None are chosen to fill a fixed time."""

    warmups: int | None = None
    calls_per_sample: int = 1
    samples: int | None = None

    def __post_init__(self) -> None:
        if min(self.calls_per_sample - 1, self.warmups or 0, self.samples or 0) < 0:
            raise ValueError(f"the counts in {self} are out of range")

    @property
    def least_calls(self) -> int:
        """The calls made however long they take. Any others fit in a few hundredths of a second."""
        return (self.warmups or 0) + (self.samples or _MIN_SAMPLES) * self.calls_per_sample


@dataclass(frozen=True)
class Timing:
    time_us: float  # the median
    spread: float  # the interquartile range, as a share of the median
    samples: int

    @classmethod
    def of(cls, samples_us: Sequence[float]) -> "Timing":
        median = statistics.median(samples_us)
        if len(samples_us) < 2:
            return cls(round(median, 4), 0.0, 1)
        low, _, high = statistics.quantiles(samples_us, method="inclusive")
        return cls(round(median, 4), round((high - low) / median, 5), len(samples_us))


def run_calls(bound: BoundCall, count: int) -> list[float]:
    """Run calls back to back. Each one's time, from its first launch's start to its last's end."""
    calls: list[list[cl.Event]] = []
    while len(calls) < count:
        # Without a gate, the host's delay between a call's launches would count as device time.
        gate = cl.UserEvent(bound.queue.context) if len(bound.launches) > 1 else None
        try:
            calls.append(bound.enqueue([gate] if gate else None))
            calls += [bound.enqueue() for _ in range(min(count - len(calls), _MAX_GATED_CALLS - 1))]
        finally:
            if gate:
                gate.set_status(cl.command_execution_status.COMPLETE)
        bound.queue.flush()
    bound.queue.finish()
    return [(events[-1].profile.end - events[0].profile.start) / 1000 for events in calls]


def measure(run: Callable[[int], list[float]], method: TimingMethod) -> Timing:
    """Warm up, then sample. `run` is as `run_calls`, for a call that has been made once before."""
    if method.warmups:
        run(method.warmups)
    samples: list[float] = []
    calls, busy_us = 0, 0.0
    while not _enough(samples, method):
        batch = run(method.calls_per_sample)
        if not min(batch) > 0:
            raise TimerError(f"the device's timer read {min(batch):g} us for a call")
        calls, busy_us = calls + len(batch), busy_us + sum(batch)
        if method.warmups is not None or busy_us >= _WARMUP_US or calls > _MAX_WARMUPS:
            samples.append(statistics.fmean(batch))
    return Timing.of(samples)


def _enough(samples_us: list[float], method: TimingMethod) -> bool:
    if method.samples:
        return len(samples_us) >= method.samples
    filled = sum(samples_us) * method.calls_per_sample >= _SAMPLING_US
    return len(samples_us) >= (_MIN_SAMPLES if filled else _MAX_SAMPLES)
