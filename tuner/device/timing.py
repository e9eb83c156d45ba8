"""Timing a call with device events."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import pyopencl as cl

from tuner.device.binding import BoundCall

Cache = Literal["warm", "cold"]

_WARMUP_US = 2_000
_SAMPLING_US = 10_000
_MAX_WARMUPS = 8
_MIN_SAMPLES, _MAX_SAMPLES = 3, 15

# A first call can be slow by a few tens of microseconds for reasons that will not recur.
_TRUSTED_ALONE_US = 1_000

# Calls that are held back together must fit the driver's queue, or enqueuing would wait for ever.
_MAX_HELD_CALLS = 64

# More than the host takes to enqueue a launch with its event.
_ENQUEUING_US = 50


class TimerError(Exception):
    """The device's timer gave a reading that cannot be true."""


@dataclass(frozen=True)
class TimingMethod:
    """Counts left as None are chosen to fill a fixed time."""

    warmups: int | None = None
    calls_per_sample: int = 1
    samples: int | None = None
    cache: Cache = "warm"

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
    pruned: bool = False  # it was too slow to be worth more samples

    @classmethod
    def of(cls, samples_us: Sequence[float], pruned: bool = False) -> "Timing":
        median = statistics.median(samples_us)
        if len(samples_us) < 2:
            return cls(round(median, 4), 0.0, 1, pruned)
        low, _, high = statistics.quantiles(samples_us, method="inclusive")
        return cls(round(median, 4), round((high - low) / median, 5), len(samples_us), pruned)


def run_calls(bound: BoundCall, count: int) -> list[float]:
    """Run calls back to back. Each one's time, from its first launch's start to its last's end."""
    calls: list[list[cl.Event]] = []
    runtime, launches = bound.runtime, len(bound.launches)
    bound.prepare(count)
    while held := min(count - len(calls), _MAX_HELD_CALLS):
        # Unless the calls are held back, the host's delays count as device time. On a CPU a
        # blocking kernel would take a core, and only the gaps between launches are affected.
        gate = None
        if runtime.info.kind != "cpu":
            runtime.blocking_kernel.begin(runtime.queue, _ENQUEUING_US * (held * launches + 2))
        elif launches > 1:
            gate = cl.UserEvent(runtime.context)
        try:
            calls.append(bound.enqueue([gate] if gate else None))
            calls += [bound.enqueue() for _ in range(held - 1)]
        finally:
            if gate:
                gate.set_status(cl.command_execution_status.COMPLETE)
        runtime.queue.flush()
    runtime.queue.finish()
    tick_ns = 1 if runtime.info.kind == "cpu" else runtime.blocking_kernel.tick_ns
    return [(each[-1].profile.end - each[0].profile.start) * tick_ns / 1000 for each in calls]


def keep_busy(bound: BoundCall, count: int) -> None:
    """Run calls back to back, with no pause to read their times."""
    bound.prepare(count)
    for _ in range(count):
        bound.enqueue()
    bound.runtime.queue.finish()


def measure(
    run: Callable[[int], list[float]], method: TimingMethod, cutoff_us: float = math.inf
) -> Timing:
    """Warm up, then sample, unless the first calls are slower than the cutoff.

    `run` is as `run_calls`, for a call that has been made once before.
    """
    size = method.calls_per_sample

    def checked(calls: int) -> list[float]:
        times = run(calls) if calls > 0 else []
        if not all(time > 0 for time in times):
            raise TimerError(f"the device's timer read {min(times):g} us for a call")
        return times

    def sample(count: int) -> list[float]:
        if size == 1:
            return checked(count)
        return [statistics.fmean(checked(size)) for _ in range(count)]

    checked(method.warmups or 0)
    if method.samples and method.warmups is not None and cutoff_us == math.inf:
        return Timing.of(sample(method.samples))
    early = sample(1)
    if early[0] > cutoff_us and method.samples != 1:
        if early[0] < max(2 * cutoff_us, _TRUSTED_ALONE_US):
            early += sample(1)
        if min(early) > cutoff_us:
            return Timing.of(early, pruned=True)
    sample_us = min(early) * size
    if method.warmups is None and sample_us < _WARMUP_US:
        checked(min(math.ceil(_WARMUP_US / min(early)), _MAX_WARMUPS) - len(early) * size)
        early = []
    filling = min(max(math.ceil(_SAMPLING_US / sample_us), _MIN_SAMPLES), _MAX_SAMPLES)
    return Timing.of(early + sample((method.samples or filling) - len(early)))
