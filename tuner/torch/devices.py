"""PyTorch's devices, each with the kernels that have been built for it."""

from functools import cache
from typing import Any

import torch

from tuner.device.discovery import list_devices
from tuner.device.runtime import BUILDING, Runtime
from tuner.errors import NoDeviceError
from tuner.families.base import Solution
from tuner.gemm.problem import Problem
from tuner.library.selection import Selector
from tuner.library.session import Session
from tuner.library.shipped import shipped_for
from tuner.targets.driver import DriverError
from tuner.targets.drivers import torch_backend

backend = torch_backend()

_MOST_KEPT_BYTES = 2**23


class Device:
    """OpenCL builds each kernel and checks it on edge cases. The launcher then runs its binary."""

    def __init__(self, device: Any) -> None:
        self.torch = device
        self.info, self.launcher = backend.open(device, list_devices())
        self.shipped = Selector(shipped_for(self.info), self.info, is_shipped=True)
        with self.launcher.preparing():
            self._session = Session(Runtime(self.info), self.shipped)
        self._modules: dict[Solution, Any] = {}
        self._kept: tuple[int, Any] = 0, None  # a workspace, after its size

    def workspace(self, stream: int, size_bytes: int) -> Any:
        """Once it is dropped, the allocator gives it only to later work on the same stream.

        Allocating takes as long as a launch. So the default stream, which no graph can capture,
        keeps a small one for all its calls.
        """
        room, kept = self._kept
        if not stream and size_bytes <= room:
            return kept
        made = torch.empty(size_bytes, dtype=torch.uint8, device=self.torch)
        if not stream and size_bytes <= _MOST_KEPT_BYTES:
            self._kept = size_bytes, made
        return made

    def module(self, solution: Solution, problem: Problem) -> Any:
        """Of a solution that accepts the problem. Raises `DriverError`."""
        with BUILDING:
            if solution not in self._modules:
                with self.launcher.preparing():
                    if not (program := self._session.ready(solution, problem)):
                        raise DriverError("it does not build, or fails its checks")
                    binary = self._session.runtime.code(program)
                self._modules[solution] = self.launcher.load(binary, solution.program().options)
            return self._modules[solution]


_opened = cache(Device)


def device_of(device: Any) -> Device:
    """Raises `NoDeviceError`."""
    if device.type != backend.device_type:
        backend.current_device()
        raise NoDeviceError(
            f"The tensors are on {device}, but tuner.torch multiplies only on "
            f"{backend.description}. Move them with .to({backend.device_type!r})."
        )
    with BUILDING:
        return _opened(device)
