"""A folder's winners, each with the device on which to run it again."""

from collections.abc import Iterator
from pathlib import Path

from tuner.device.discovery import choose, list_devices
from tuner.device.info import DeviceInfo
from tuner.engine.observer import Observer
from tuner.engine.worker import refusal
from tuner.library.file import DeviceLibrary, Entry, has_changed, library_path, read_library
from tuner.reporting.folder import RUN, read_run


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
    names = {d.name for d in present} if device is None else {choose(present, device).name}
    here = [each for each in libraries if each.device.name in names] or libraries
    for name in dict.fromkeys(each.device.name for each in libraries if each not in here):
        observer.notice(f"The winners for {name} are left out: they are another device's.")
    return here


def device_for(
    library: DeviceLibrary, device: str | None, seed: int, observer: Observer
) -> DeviceInfo:
    present = list_devices()
    same = [d for d in present if d.name == library.device.name]
    info = choose(same if same and device is None else present, device)
    observer.notice(f"Device {info.index}: {info}. Data from seed {seed}.")
    for key in ("name", "driver"):
        if (old := getattr(library.device, key)) != (new := getattr(info, key)):
            what = "device" if key == "name" else key
            observer.notice(f"The {what} has changed: tuned on {old}, now {new}.")
    if has_changed(entry for entry in library.entries if not obstacle(entry, info)):
        observer.notice("The kernels' source has changed since tuning. Running today's source.")
    return info


def obstacle(entry: Entry, device: DeviceInfo) -> str | None:
    """Why a winner cannot run there, if it cannot."""
    return entry.solution.misfit(device) or refusal(entry.solution, entry.problem, device)
