"""What a builder does. It runs in a child process."""

import os
from typing import Any

import pyopencl as cl

from tuner.device.cache import BuildCache
from tuner.device.program import Program
from tuner.device.runtime import Binary, Runtime
from tuner.targets.device import DeviceInfo


class Builder:
    def __init__(self, device: DeviceInfo) -> None:
        if hasattr(os, "nice"):
            os.nice(10)  # every core builds, but the parent and the worker must never wait for one
        self._runtime = Runtime(device)
        self._cache = BuildCache(os.environ, device)

    def log(self, program: Program) -> str:
        built: Any = self._runtime.compile(program)
        return str(built.get_build_info(self._runtime.device, cl.program_build_info.LOG))

    def build(self, program: Program) -> tuple[Binary, bool]:
        """Also returns whether the cache had it."""
        if found := self._cache.load(self._runtime, program):  # which fills the driver's own cache
            return found[0], True
        binary = self._runtime.build(program)
        if binary.compressed_code:
            self._cache.put(program, binary.compressed_code)
        return binary, False
