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

    def warmups_for(self, call_us: float) -> int:
        if self.warmups is not None:
            return self.warmups
        return min(round(_WARMUP_US / max(call_us, 1)), _MAX_WARMUPS)

    def samples_for(self, call_us: float) -> int:
        fitting = round(_SAMPLING_US / (max(call_us, 1) * self.calls_per_sample))
        return self.samples or min(max(fitting, _MIN_SAMPLES), _MAX_SAMPLES)

    def calls_for(self, call_us: float) -> int:
        return self.warmups_for(call_us) + self.samples_for(call_us) * self.calls_per_sample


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


def measure(run: Callable[[int], list[float]], method: TimingMethod, first_us: float) -> Timing:
    """Warm up, then sample. `run` is as `run_calls`; `first_us` is what an earlier call took."""
    warmups = method.warmups_for(first_us)
    samples = method.samples_for(min(run(warmups)) if warmups else first_us)
    batches = [run(method.calls_per_sample) for _ in range(samples)]
    if not (shortest := min(map(min, batches))) > 0:
        raise TimerError(f"the device's timer read {shortest:g} us for a call")
    return Timing.of([statistics.fmean(batch) for batch in batches])
