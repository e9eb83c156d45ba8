"""A folder's winners, each with the device on which to run it again."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from tuner.device.discovery import choose, list_devices
from tuner.device.info import DeviceInfo
from tuner.engine.observer import Observer
from tuner.engine.worker import refusal
from tuner.library.file import DeviceLibrary, Entry, has_changed, library_path, read_library
from tuner.reporting.folder import RUN, read_run

Item = TypeVar("Item")


def open_winners(
    folder: Path,
    device: str | None,
    seed: int,
    observer: Observer,
    only: DeviceLibrary | None = None,
) -> Iterator[tuple[DeviceLibrary, DeviceInfo]]:
    """By default, the device of the name that they were tuned on. It says what has changed."""
    for library in winners_here(folder, device, observer, only):
        yield library, device_for(library, device, seed, observer)


def winners_here(
    folder: Path, device: str | None, observer: Observer, only: DeviceLibrary | None = None
) -> list[DeviceLibrary]:
    """Those of the named device or of any that is present. If there are none, all."""
    libraries = [only] if only else read_library(library_path(folder))
    if not only and (folder / RUN).exists() and not read_run(folder)["complete"]:
        observer.notice("The run is partial: some problems may have no winner yet.")
    present = list_devices()
    wanted = present if device is None else [choose(present, device)]
    here = _nearest(libraries, lambda each: each.device, wanted)
    tuned = [each.device for each in libraries]
    for name in dict.fromkeys(x.device.name_among(tuned) for x in libraries if x not in here):
        observer.notice(f"The winners for {name} are left out: they are another device's.")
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
    present, then = list_devices(), library.device
    info = choose(_nearest(present, lambda each: each, [then] * (device is None)), device)
    observer.notice(f"Device {info.index}: {info}. Data from seed {seed}.")
    if then.chip != info.chip:
        old, new = then.name_among([info]), info.name_among([then])
        observer.notice(f"The device has changed: tuned on {old}, now {new}.")
    if then.driver != info.driver:
        observer.notice(f"The driver has changed: tuned on {then.driver}, now {info.driver}.")
    if has_changed(entry for entry in library.entries if not obstacle(entry, info)):
        observer.notice("The kernels' source has changed since tuning. Running today's source.")
    return info


def obstacle(entry: Entry, device: DeviceInfo) -> str | None:
    """Why a winner cannot run there, if it cannot."""
    return entry.solution.misfit(device) or refusal(entry.solution, entry.problem, device)
