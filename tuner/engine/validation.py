"""Rebuilding stored winners, checking them on fresh data and timing them again."""

import secrets
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from tuner.device.cache_folders import run_environment
from tuner.device.info import DeviceInfo
from tuner.device.timing import TimingMethod
from tuner.engine.builds import Build, BuildPool
from tuner.engine.dossier import Dossier
from tuner.engine.observer import Observer
from tuner.engine.stored import obstacle, open_winners
from tuner.engine.worker import DEFAULT_TIMEOUT_S, DoesNotFit, Job, Outcome, Worker
from tuner.library.file import DeviceLibrary, Entry
from tuner.reporting.phases import Phases

# A winner holds unless it is slower by more than this, plus the spread of its two timings.
_NOISE = 0.05
_MAX_SPREAD = 0.05


@dataclass(frozen=True)
class Finding:
    entry: Entry
    verdict: str  # holds, slower by x%, wrong, cannot run, or for a trial that failed, passes now
    reason: str = ""
    time_us: float | None = None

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
) -> list[Finding]:
    """It writes nothing. Winners need only `library.yaml`. A trial gets the data that it had."""
    only = None
    if trial is not None:
        dossier = Dossier.of(folder, trial)
        only, timeout_s = dossier.library, timeout_s or dossier.trial.timeout_s
        seed = dossier.trial.seed if seed is None else seed
    seed = secrets.randbits(32) if seed is None else seed
    findings = []
    for library, info in open_winners(folder, device, seed, observer, only):
        findings += _validate(library, info, timeout_s or DEFAULT_TIMEOUT_S, seed, observer)
    return findings


def _validate(
    library: DeviceLibrary, device: DeviceInfo, timeout_s: float, seed: int, observer: Observer
) -> list[Finding]:
    obstacles = {entry: obstacle(entry, device) for entry in library.entries}
    runnable = [entry for entry, reason in obstacles.items() if not reason]
    findings = {e: Finding(e, "cannot run", reason) for e, reason in obstacles.items() if reason}
    phases, fills = Phases(), dict(library.fills)
    with (
        run_environment() as environment,
        closing(BuildPool(device, environment, timeout_s, phases)) as pool,
        closing(
            Worker(device, environment, timeout_s, seed, library.timing.cache, phases, fills)
        ) as worker,
    ):
        pool.start(entry.solution for entry in runnable)
        for i, entry in enumerate(runnable):
            build = pool.get(entry.solution)
            findings[entry] = _judge(entry, _examine(entry, build, worker, library.timing))
            observer.notice(f"[{i + 1}/{len(runnable)}] {entry.problem}: {findings[entry].verdict}")
    return [findings[entry] for entry in obstacles]


def _examine(entry: Entry, build: Build, worker: Worker, method: TimingMethod) -> Outcome:
    if build.binary is None:
        return Outcome(build.status, build.log)
    job = Job(entry.solution, build.binary, entry.problem)
    try:
        timed = worker.measure(job, method)
        if timed.status != "ok":
            return timed
        confirmed = worker.confirm(job)
        return timed if confirmed.status == "ok" else confirmed
    except DoesNotFit as error:
        return Outcome("launch_failed", str(error))


def _judge(entry: Entry, outcome: Outcome) -> Finding:
    if (timing := outcome.timing) is None:
        return Finding(
            entry, "wrong" if outcome.status == "wrong" else "cannot run", outcome.reason
        )
    if not entry.time_us:
        return Finding(entry, "passes now", time_us=timing.time_us)
    loss = timing.time_us / entry.time_us - 1
    holds = loss <= _NOISE + min((entry.spread + timing.spread) / 2, _MAX_SPREAD)
    return Finding(entry, "holds" if holds else f"slower by {loss:.0%}", time_us=timing.time_us)
