"""Whether the device pays: the host's BLAS, the kernel alone, and the kernel with its copies."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from tuner.analysis.arena import rounds_for, take_turns
from tuner.analysis.bursts import Stopwatch
from tuner.analysis.offloading import Offloading, Row, Times
from tuner.analysis.peers.host import NumpyPeer
from tuner.analysis.round_trip import RoundTrip
from tuner.analysis.tour import Tour, tour
from tuner.analysis.track import Contender, Track, Unable
from tuner.device.info import DeviceInfo
from tuner.device.program import Call
from tuner.device.runtime import Binary, Runtime
from tuner.device.staging import Staging
from tuner.engine.child import Child
from tuner.engine.observer import Observer
from tuner.gemm.problem import Problem

_UNFUSED = "NumPy applies the bias and activation in passes of their own"


class Scales:
    """It runs in a child process."""

    def __init__(self, device: DeviceInfo) -> None:
        self._runtime = Runtime(device)
        self._staging, self._stopwatch = Staging(self._runtime), Stopwatch(self._runtime)
        self._numpy = NumpyPeer(as_blas=True)

    def host(self) -> str:
        return f"NumPy {self._numpy.version}"

    def weigh(self, problem: Problem, binary: Binary, call: Call, rounds: int) -> Times:
        """The three take turns, and each must first be right. Raises `Unable`."""
        track = Track(self._staging.rig(problem, "random", 0), "warm")
        program = self._runtime.load(binary)
        alone = self._stopwatch.winner(track, program, call)
        trip = RoundTrip(track, program, call)
        first_s = _trips(trip, 1)
        trip.require_right()
        whole = Contender("", partial(_trips, trip, track.burst_length(first_s)))
        with ExitStack() as resources:
            hosts = []
            if not self._numpy.lack(problem):
                try:
                    hosts = self._numpy.contenders(track, resources)
                except Unable as reason:
                    raise Unable(f"NumPy is {reason}") from None
            timings = take_turns([alone, whole, *hosts], rounds)
        cpu_us = min((timings[each].time_us for each in hosts), default=None)
        is_fused = bool(problem.type.bias or problem.type.activation)
        remark = self._numpy.lack(problem) or _UNFUSED * is_fused
        return Times(cpu_us, timings[alone].time_us, timings[whole].time_us, remark)


def _trips(trip: RoundTrip, count: int) -> float:
    trip.run()  # the device may have slowed down while it rested
    start = time.perf_counter()
    for _ in range(count):
        trip.run()
    return (time.perf_counter() - start) / count


def offload(
    folder: Path,
    threshold: float,
    with_ck: bool,
    device: str | None,
    rounds: int | None,
    timeout_s: float | None,
    observer: Observer,
) -> Offloading:
    """What has been measured is saved in the folder, even if the rest is interrupted."""
    with tour(folder, device, 0, timeout_s, observer) as winners:
        scales, rounds = winners.host(Scales), rounds or rounds_for(winners.device)
        found = Offloading(winners.device, scales.call(None, Scales.host), threshold, rounds)
        try:
            for number, row in enumerate(_rows(winners, scales, rounds), start=1):
                found.rows.append(row)
                progress = f"[{number}/{len(winners.library.entries)}] {row.problem}"
                observer.notice(f"{progress}: {row.error}" if row.error else progress)
            found.complete = True
        finally:
            found.save(folder, with_ck)
    return found


def _rows(winners: Tour, scales: Child[Scales], rounds: int) -> Iterator[Row]:
    for entry in winners.library.entries:
        try:
            times = winners.visit(scales, Scales.weigh, entry, rounds)
            if not all(time_us is None or time_us > 0 for time_us in times[:3]):
                raise Unable("a timer read no time for a call")
            yield Row(entry.problem, entry.solution.name, times)
        except Unable as reason:
            yield Row(entry.problem, entry.solution.name, error=str(reason))
