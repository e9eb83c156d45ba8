"""Where our cache and the drivers' own lie, and whether there is room in them."""

import atexit
import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

import platformdirs

from tuner.errors import DeviceError
from tuner.targets.drivers import DRIVERS

_LEAST_FREE_BYTES = 2**24

_OWN_FOLDER = "GEMM_TUNER_CACHE"

_DRIVER_CACHES = [driver.cache for driver in DRIVERS if driver.cache]


@cache
def _scratch() -> Path:
    folder = tempfile.mkdtemp(prefix="gemm-tuner-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


def own_folder(variables: Mapping[str, str]) -> Path:
    return Path(variables.get(_OWN_FOLDER) or platformdirs.user_cache_path("gemm-tuner"))


def provide_driver_caches() -> None:
    """A driver may offer no device if it cannot write to its cache. Call this before loading it."""
    if not _is_writable(platformdirs.user_cache_path()):
        for variable, _, _ in _DRIVER_CACHES:
            if variable not in os.environ:
                os.environ[variable] = str(_scratch() / variable)


@contextlib.contextmanager
def run_environment() -> Iterator[dict[str, str]]:
    """Variables for one run's children.

    A driver generates machine code again when a program is loaded, unless its cache holds what the
    builder made. So a run that is to keep nothing still gets caches, which end with it.
    """
    with tempfile.TemporaryDirectory(prefix="gemm-tuner-", ignore_cleanup_errors=True) as scratch:
        variables: dict[str, str] = {}
        for variable, switch, off in _DRIVER_CACHES:
            if os.environ.get(switch) == off:
                variables |= {variable: f"{scratch}/{variable}", switch: str(1 - int(off))}
        folder = own_folder(os.environ)
        keeps = not variables and _is_writable(folder)
        yield variables | {_OWN_FOLDER: str(folder) if keeps else scratch}


def require_room() -> None:
    """On a full disk compilers fail, and no kernel should take the blame."""
    caches = (os.environ.get(each.folder, platformdirs.user_cache_dir()) for each in _DRIVER_CACHES)
    for folder in {*caches, tempfile.gettempdir()}:
        if os.access(folder, os.W_OK) and shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
            raise DeviceError(
                f"The disk that holds {folder} is full, so the compiler cannot work. Free some "
                "space, then run the same command to go on."
            )
