"""Keeping a host's runs and runners off each other's devices."""

import hashlib
import socket
import tempfile
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import filelock
import psutil

from tuner.engine.device_slot import DeviceSlot, hardware_of
from tuner.engine.observer import Observer
from tuner.targets.device import DeviceInfo

_OWNED: dict[DeviceInfo, filelock.BaseFileLock] = {}
_CHOOSING = threading.Lock()

# Each command that is timing on a device holds one of so many locks.
_MOST_COMMANDS = 4


def _lock(purpose: str, identity: str) -> filelock.BaseFileLock:
    key = hashlib.sha256(f"{psutil.Process().username()} {identity}".encode()).hexdigest()[:16]
    path = Path(tempfile.gettempdir(), f"gemm-tuner-{purpose}-{key}.lock")
    return filelock.FileLock(path, thread_local=False)


def _take(lock: filelock.BaseFileLock) -> bool:
    with suppress(filelock.Timeout):
        lock.acquire(timeout=0)
    return lock.is_locked


def sole_use(slot: DeviceSlot) -> filelock.BaseFileLock:
    """To be held while timing, since a cluster may serve several runs."""
    return _lock("use", slot.hardware)


@contextmanager
def timing_on(devices: Iterable[DeviceInfo], observer: Observer) -> Iterator[None]:
    """It warns of an earlier command that is still timing there. That may take hours to end."""
    host = socket.gethostname()
    with ExitStack() as held:
        for hardware, device in {hardware_of(each): each for each in devices}.items():
            with suppress(OSError, NotImplementedError):  # the warning is not worth failing for
                locks = (_lock("timing", f"{host} {hardware} {i}") for i in range(_MOST_COMMANDS))
                free = [lock for lock in locks if _take(lock)]
                for lock in free:
                    held.callback(lock.release)
                for lock in free[1:]:
                    lock.release()
                if len(free) < _MOST_COMMANDS:
                    observer.notice(
                        f"Another gemm-tuner command is timing kernels on {device.name}. The two "
                        "disturb each other, so a slower kernel may win. Run one at a time."
                    )
        yield


def own(devices: Sequence[DeviceInfo]) -> DeviceInfo:
    """The first that no other process owns, which this one keeps. Failing that, the first."""
    with _CHOOSING:
        for device in sorted(devices, key=lambda each: each not in _OWNED):
            if _take(lock := _OWNED.get(device) or _lock("own", device.identity)):
                _OWNED[device] = lock
                return device
    return devices[0]
