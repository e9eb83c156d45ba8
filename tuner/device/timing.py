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
    """Counts left as None are chosen from the length of one call."""

    warmups: int | None = None
    calls_per_sample: int = 1
    samples: int | None = None


@dataclass(frozen=True)
class Timing:
    time_us: float  # the median
    spread: float  # the interquartile range, as a share of the median
    samples: int

    @classmethod
    def of(cls, samples_us: Sequence[float]) -> "Timing":
        if not all(sample > 0 for sample in samples_us):
            raise TimerError(f"the device's timer read {min(samples_us):g} us for a call")
        median = statistics.median(samples_us)
        if len(samples_us) < 2:
            return cls(median, 0.0, 1)
        low, _, high = statistics.quantiles(samples_us, method="inclusive")
        return cls(median, (high - low) / median, len(samples_us))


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


def measure(run: Callable[[int], list[float]], method: TimingMethod, first_us: float) -> Timing:
    """Warm up, then sample. `run` is as `run_calls`; `first_us` is what an earlier call took."""
    estimate_us = max(first_us, 1.0)
    warmups = method.warmups
    if warmups is None:
        warmups = min(round(_WARMUP_US / estimate_us), _MAX_WARMUPS)
    if warmups:
        estimate_us = max(min(run(warmups)), 1.0)
    fitting = round(_SAMPLING_US / (estimate_us * method.calls_per_sample))
    samples = method.samples or min(max(fitting, _MIN_SAMPLES), _MAX_SAMPLES)
    return Timing.of([statistics.fmean(run(method.calls_per_sample)) for _ in range(samples)])
