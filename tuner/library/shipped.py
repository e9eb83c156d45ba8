"""The winners that ship. Each file has one device's, and is read only for a device like it."""

from functools import cache
from pathlib import Path

import yaml
from pydantic import TypeAdapter

from tuner.library.file import DeviceLibrary, read_library
from tuner.library.selection import is_built_alike, suited
from tuner.reporting.schema import StoredDevice
from tuner.resources import data_folder
from tuner.targets.device import DeviceInfo

_read = cache(read_library)


def shipped_files() -> tuple[Path, ...]:
    return tuple(sorted((data_folder("solutions") / "libraries").glob("*.yaml")))


def shipped_for(device: DeviceInfo) -> list[DeviceLibrary]:
    alike = (file for file in shipped_files() if is_built_alike(_device(file), device))
    return suited((library for file in alike for library in _read(file)), device)


def _device(file: Path) -> DeviceInfo:
    head = yaml.load(file.read_text("utf-8").partition("\n  timing:")[0], yaml.CSafeLoader)
    return TypeAdapter[DeviceInfo](StoredDevice).validate_python(head["devices"][0]["device"])
