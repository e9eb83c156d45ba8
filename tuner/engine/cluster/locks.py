"""Keeping a host's runners off each other's devices."""

import hashlib
import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import filelock
import psutil

from tuner.engine.device_slot import DeviceSlot
from tuner.targets.device import DeviceInfo

_OWNED: dict[DeviceInfo, filelock.BaseFileLock] = {}
_CHOOSING = threading.Lock()


def _lock(purpose: str, identity: str) -> filelock.BaseFileLock:
    key = hashlib.sha256(f"{psutil.Process().username()} {identity}".encode()).hexdigest()[:16]
    path = Path(tempfile.gettempdir(), f"gemm-tuner-{purpose}-{key}.lock")
    return filelock.FileLock(path, thread_local=False)


def sole_use(slot: DeviceSlot) -> filelock.BaseFileLock:
    """To be held while timing, since a cluster may serve several runs."""
    return _lock("use", slot.hardware)


def own(devices: Sequence[DeviceInfo]) -> DeviceInfo:
    """The first that no other process owns, which this one keeps. Failing that, the first."""
    with _CHOOSING:
        for device in sorted(devices, key=lambda each: each not in _OWNED):
            with suppress(filelock.Timeout):
                lock = _OWNED.get(device) or _lock("own", device.identity)
                lock.acquire(timeout=0)
                _OWNED[device] = lock
                return device
    return devices[0]
