"""Whether the device pays: the host's BLAS, the kernel alone, and the kernel with its copies."""

import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from tuner.analysis.bursts import BurstTimer
from tuner.analysis.fixture import Fixture, Variant
from tuner.analysis.offloading import FILES, Offloading, Row, Times
from tuner.analysis.peer_benchmark import interleave, rounds_for
from tuner.analysis.peers.host import NumpyPeer
from tuner.analysis.round_trip import RoundTrip
from tuner.analysis.saving import saving
from tuner.device.program import Call
from tuner.device.runtime import Binary
from tuner.engine.benchmarker import Benchmarker, Unable
from tuner.engine.observer import Observer
from tuner.engine.winners import WinnerSession, session_for_analysis
from tuner.gemm.problem import Problem
from tuner.library.file import Entry

_UNFUSED = "NumPy applies the bias and activation in passes of their own"


def _host_blas(host: Benchmarker) -> str:
    return f"NumPy {NumpyPeer().version}"


def _measure(host: Benchmarker, problem: Problem, binary: Binary, call: Call, rounds: int) -> Times:
    """In the device worker. The three take turns, and each must first be right."""
    fixture, program = Fixture(host, problem, 0, "warm"), host.runtime.load(binary)
    alone = BurstTimer(host.runtime).winner(fixture, program, call)
    trip, numpy = RoundTrip(fixture, program, call), NumpyPeer(as_blas=True)
    first_s = _trips(trip, 1)
    trip.require_right()
    whole = Variant("", partial(_trips, trip, fixture.burst_length(first_s)))
    with ExitStack() as resources:
        try:
            hosts = [] if numpy.lack(problem) else numpy.variants(fixture, resources)
        except Unable as reason:
            raise Unable(f"NumPy is {reason}") from None
        timings = interleave([alone, whole, *hosts], rounds)
    cpu_us = min((timings[each].time_us for each in hosts), default=None)
    remark = numpy.lack(problem) or _UNFUSED * problem.type.has_epilogue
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
    with session_for_analysis(folder, device, 0, timeout_s, observer) as winners:
        rounds = rounds or rounds_for(winners.device)
        found = Offloading(winners.device, winners.start(_host_blas), threshold, rounds)
        save = partial(found.save, folder, with_ck)
        with saving(found, save, folder, FILES, observer):
            for number, entry in enumerate(winners.library.entries, start=1):
                found.rows.append(row := _row(winners, entry, rounds))
                save()
                progress = f"[{number}/{len(winners.library.entries)}] {row.problem}"
                observer.notice(f"{progress}: {row.error}" if row.error else progress)
    return found


def _row(winners: WinnerSession, entry: Entry, rounds: int) -> Row:
    try:
        times = winners.run(_measure, entry, rounds)
        if not all(time_us is None or time_us > 0 for time_us in times[:3]):
            raise Unable("a timer read no time for a call")
        return Row(entry.problem, entry.solution.name, times)
    except Unable as reason:
        return Row(entry.problem, entry.solution.name, error=str(reason))
