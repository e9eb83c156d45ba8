"""Rebuilding stored winners, checking them on fresh data and timing them again."""

import secrets
import time
from dataclasses import dataclass, replace
from pathlib import Path

from tuner.device.timing import Timing
from tuner.engine.confirmation import unchecked_notice
from tuner.engine.energy_check import Energy, EnergyCheck
from tuner.engine.observer import Observer
from tuner.engine.trial_details import TrialDetails
from tuner.engine.winners import WinnerSession, can_rerun, device_for, winners_here
from tuner.engine.worker import DEFAULT_TIMEOUT_S, DoesNotFit, Job, Outcome
from tuner.library.file import Entry

# A winner holds unless it is slower by more than this, plus the spread of its two timings.
_NOISE = 0.05
_MAX_SPREAD = 0.05

# It is timed this many times, or for this long.
_TIMINGS, _TIMING_S = 9, 1.0

HOLDS, SLOWER = "holds", "slower"


def holds(loss: float, spread: float, spread_now: float | None) -> bool:
    return loss <= _NOISE + min((spread + (spread_now or 0)) / 2, _MAX_SPREAD)


@dataclass(frozen=True)
class Finding:
    entry: Entry
    status: str  # holds, slower, wrong, cannot run, or for a trial that failed, passes now
    reason: str = ""
    time_us: float | None = None
    energy: Energy | None = None  # of a winner by energy
    energy_lack: str = ""  # or why that could not be measured

    @classmethod
    def timed(cls, entry: Entry, time_us: float, spread: float | None) -> "Finding":
        found = cls(entry, "passes now", time_us=time_us)
        if found.loss is None:
            return found
        return replace(found, status=HOLDS if holds(found.loss, entry.spread, spread) else SLOWER)

    @property
    def loss(self) -> float | None:
        """How much slower it is now, as a share of its tuned time."""
        return (
            self.time_us / self.entry.time_us - 1 if self.time_us and self.entry.time_us else None
        )

    @property
    def verdict(self) -> str:
        of_time = f"slower by {self.loss:.0%}" if self.status == SLOWER else self.status
        return self.energy.verdict(of_time) if self.energy else of_time

    @property
    def failed(self) -> bool:
        return self.time_us is None


def validate(
    folder: Path,
    observer: Observer,
    device: str | None = None,
    timeout_s: float | None = None,
    seed: int | None = None,
    trial: int | None = None,
    meter: str | None = None,
) -> list[Finding]:
    """It writes nothing. Winners need only `library.yaml`. A trial gets the data that it had."""
    only = None
    if trial is not None:
        details = TrialDetails.of(folder, trial)
        only, timeout_s = details.library, timeout_s or details.trial.timeout_s
        seed = details.trial.seed if seed is None else seed
    seed = secrets.randbits(32) if seed is None else seed
    timeout_s, findings = timeout_s or DEFAULT_TIMEOUT_S, []
    for library in winners_here(folder, device, observer, only):
        info = device_for(library, device, seed, observer)
        by_energy = EnergyCheck.of(folder, info, meter or "", observer)
        opened = WinnerSession.open(library, info, seed, timeout_s, timeout_s, observer=observer)
        with opened as session:
            for number, entry in enumerate(entries := session.library.entries, start=1):
                found = _judge(entry, outcome := _examine(entry, session, by_energy))
                energy = by_energy.judge(entry, outcome)
                found = replace(found, energy=energy, energy_lack=by_energy.lack)
                findings.append(found)
                if unchecked := outcome.unchecked:
                    is_recorded = set(unchecked) <= set(entry.solution.unchecked)
                    observer.notice(unchecked_notice(entry.solution.name, unchecked, is_recorded))
                observer.notice(f"[{number}/{len(entries)}] {entry.problem}: {found.verdict}")
    return findings


def _examine(entry: Entry, session: WinnerSession, by_energy: EnergyCheck) -> Outcome:
    if reason := can_rerun(entry, session.device).reason:
        return Outcome("launch_failed", reason)
    if (build := session.pool.get(entry.solution)).binary is None:
        return Outcome(build.status, build.log)
    job = Job(entry.solution, build.binary, entry.problem, session.timeout_s)
    try:
        timed = by_energy.sensed(session.worker, job, _timed(job, session))
        if timed.status != "ok":
            return timed
        confirmed = session.worker.confirm(job)
        measured = replace(confirmed, timing=timed.timing, sustained=timed.sustained)
        return measured if confirmed.status == "ok" else confirmed
    except DoesNotFit as error:
        return Outcome("launch_failed", str(error))


def _timed(job: Job, session: WinnerSession) -> Outcome:
    """The median of several timings, as the tuned time is. The first on new data is often slow."""
    worker, method = session.worker, session.library.timing
    times_us: list[float] = []
    first = latest = worker.measure(job, method)
    end = time.monotonic() + _TIMING_S
    while timing := latest.timing:
        times_us.append(timing.time_us)
        next_end = time.monotonic() + timing.samples * timing.time_us / 1e6
        if len(times_us) == _TIMINGS or next_end > end:
            return replace(first, timing=Timing.of(times_us)) if times_us[1:] else first
        latest = worker.sample(job, method, timing.time_us)
    return latest


def _judge(entry: Entry, outcome: Outcome) -> Finding:
    if (timing := outcome.timing) is None:
        return Finding(
            entry, "wrong" if outcome.status == "wrong" else "cannot run", outcome.reason
        )
    return Finding.timed(entry, timing.time_us, timing.spread)
