"""Running a folder's winners again, for `validate`, `compare`, `advise` and `offload`."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from tuner.device.cache_folders import run_environment
from tuner.device.discovery import choose, list_devices
from tuner.engine.benchmarker import Unable
from tuner.engine.builds import BuildPool
from tuner.engine.cluster.locks import timing_on
from tuner.engine.observer import Observer
from tuner.engine.worker import DEFAULT_TIMEOUT_S, Worker, can_run
from tuner.errors import DeviceError, InputError, TunerError
from tuner.families.base import Support
from tuner.library import trust
from tuner.library.file import DeviceLibrary, Entry, has_changed, library_path, read_library
from tuner.reporting.folder import RUN, read_run
from tuner.reporting.phases import Phases
from tuner.targets.device import DeviceInfo
from tuner.targets.drivers import driver_of

Item = TypeVar("Item")
Result = TypeVar("Result")

_ANALYSIS_TIMEOUT_S = 600.0


@dataclass(frozen=True)
class WinnerSession:
    """One device's winners, rebuilt, with a worker to run them."""

    library: DeviceLibrary
    device: DeviceInfo
    pool: BuildPool
    worker: Worker
    timeout_s: float

    @classmethod
    @contextmanager
    def open(
        cls,
        library: DeviceLibrary,
        device: DeviceInfo,
        seed: int,
        timeout_s: float,
        build_timeout_s: float = DEFAULT_TIMEOUT_S,
        variables: Mapping[str, str] | None = None,
        observer: Observer | None = None,
    ) -> Iterator["WinnerSession"]:
        """The worker has `variables` in its environment."""
        library = replace(library, entries=tuple(entry.on(device) for entry in library.entries))
        phases, cache, fills = Phases(), library.timing.cache, dict(library.fills)
        with timing_on([device], observer or Observer()), run_environment() as environment:
            pool = BuildPool(device, environment, build_timeout_s, phases)
            worker = Worker(
                device, {**environment, **(variables or {})}, seed, cache, phases, fills
            )
            with closing(pool), closing(worker):
                pool.start(each.solution for each in library.entries if can_rerun(each, device))
                yield cls(library, device, pool, worker, timeout_s)

    def run(self, function: Callable[..., Result], entry: Entry, *more: object) -> Result:
        """`function(benchmarker, problem, binary, call, ...)` in the child. Raises `Unable`."""
        if reason := can_rerun(entry, self.device).reason:
            raise Unable(reason)
        if not (build := self.pool.get(entry.solution)).binary:
            raise Unable(f"its build failed: {build.log}")
        given = entry.problem, build.binary, entry.solution.call(entry.problem)
        return self.worker.run(self.timeout_s, function, *given, *more)

    def start(self, function: Callable[..., Result], *given: object) -> Result:
        """`function(benchmarker, ...)`, without which nothing can be measured."""
        try:
            return self.worker.run(None, function, *given)
        except Unable as reason:
            raise DeviceError(f"The device or a peer cannot be opened: {reason}") from None


def session_for_analysis(
    folder: Path,
    device: str | None,
    seed: int,
    timeout_s: float | None,
    observer: Observer,
    needs_build_logs: bool = False,
) -> AbstractContextManager[WinnerSession]:
    """For a command that writes what it finds in the folder, which holds one device's findings."""
    sections = [each for each in winners_here(folder, device, observer) if each.entries]
    if not sections:
        raise TunerError(f"{folder} holds no winner. See `tune show {folder}`.")
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise InputError(f"{folder}: not a writable folder. Copy the results into one.")
    library, *others = sections
    info = device_for(library, device, seed, observer)
    for each in others:
        observer.notice(
            f"Left out, as tuned under other conditions: {len(each.entries)} of the winners "
            f"({each.device.name}, driver {each.device.driver}, {each.timing.cache} cache). "
            "Run this on the folder that they came from."
        )
    if not any(can_rerun(entry, info) for entry in library.entries):
        reason = can_rerun(library.entries[0], info).reason
        raise TunerError(f"{folder}: no winner can run on {info.name}: {reason}.")
    # Results are often copied to another machine, where this would replace what was found.
    if info.chip != (then := library.device).chip and device is None:
        raise InputError(
            f"{folder}: tuned on {then.name_among([info])}, which is not here. To measure on "
            f"{info.name_among([then])} and replace any earlier figures, pass --device "
            f"{info.index}."
        )
    variables = driver_of(info).logging_environment if needs_build_logs else None
    timeout_s = timeout_s or _ANALYSIS_TIMEOUT_S
    return WinnerSession.open(
        library, info, seed, timeout_s, variables=variables, observer=observer
    )


def winners_here(
    folder: Path, device: str | None, observer: Observer, only: DeviceLibrary | None = None
) -> list[DeviceLibrary]:
    """Those of the named device or of any that is present. If there are none, all."""
    libraries = [only] if only else read_library(library_path(folder))
    if not only and (folder / RUN).exists() and not read_run(folder).complete:
        observer.notice("The run is partial: some problems may have no winner yet.")
    present = list_devices()
    wanted = present if device is None else [choose(present, device)]
    here = _nearest(libraries, lambda each: each.device, wanted)
    tuned = [each.device for each in libraries]
    for name in dict.fromkeys(x.device.name_among(tuned) for x in libraries if x not in here):
        observer.notice(f"The winners for {name} are left out: they are another device's.")
    for notice in trust.notices(folder, trust.custom_labels(here)):
        observer.notice(notice)
    return here


def _nearest(
    items: Sequence[Item], device_of: Callable[[Item], DeviceInfo], wanted: Sequence[DeviceInfo]
) -> list[Item]:
    """Those that have a wanted chip, or else its name, or else all."""
    chips, names = {each.chip for each in wanted}, {each.name for each in wanted}
    same = [each for each in items if device_of(each).chip in chips]
    return same or [each for each in items if device_of(each).name in names] or list(items)


def device_for(
    library: DeviceLibrary, device: str | None, seed: int, observer: Observer
) -> DeviceInfo:
    """By default, the device of the name that they were tuned on. It says what has changed."""
    present, then = list_devices(), library.device
    info = choose(_nearest(present, lambda each: each, [then] * (device is None)), device)
    observer.notice(f"Device {info.index}: {info}. Data from seed {seed}.")
    if then.chip != info.chip:
        old, new = then.name_among([info]), info.name_among([then])
        observer.notice(f"The device has changed: tuned on {old}, now {new}.")
    if then.driver != info.driver:
        observer.notice(f"The driver has changed: tuned on {then.driver}, now {info.driver}.")
    if has_changed(entry for entry in library.entries if can_rerun(entry, info)):
        observer.notice("The kernels' source has changed since tuning. Running today's source.")
    return info


def can_rerun(entry: Entry, device: DeviceInfo) -> Support:
    solution = entry.solution.on(device)
    return solution.supports(device) and can_run(solution, entry.problem, device)
