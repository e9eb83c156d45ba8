"""A context and queue on one device: building programs and enqueuing calls."""

import warnings
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pyopencl as cl

from tuner.device.discovery import opencl_devices
from tuner.device.info import DeviceInfo
from tuner.device.linker import provide_linker
from tuner.device.program import Call, Memory, Program


class BuildError(Exception):
    """The compiler refused a program. The message is its log."""


@dataclass(frozen=True)
class Binary:
    """A built program, which any process can load on the same device."""

    program: Program
    compressed_code: bytes | None  # None where the driver's own cache holds the result
    log: str


class BoundCall:
    """A call with its arguments set, ready to be enqueued any number of times."""

    def __init__(
        self,
        queue: cl.CommandQueue,
        program: cl.Program,
        call: Call,
        buffers: Mapping[Memory, cl.Buffer],
    ) -> None:
        self.queue = queue
        self.launches = call.launches
        self._buffers = dict(buffers)  # a kernel does not keep its arguments alive
        self._kernels = [cl.Kernel(program, launch.kernel) for launch in call.launches]
        for kernel, launch in zip(self._kernels, call.launches, strict=True):
            for i, value in enumerate(launch.arguments):
                kernel.set_arg(i, buffers[value] if isinstance(value, Memory) else value)

    def enqueue(self, wait_for: Sequence[cl.Event] | None = None) -> list[cl.Event]:
        """One event for each launch."""
        return [
            cl.enqueue_nd_range_kernel(
                self.queue, kernel, launch.global_size, launch.local_size, wait_for=wait_for
            )
            for kernel, launch in zip(self._kernels, self.launches, strict=True)
        ]


class Runtime:
    def __init__(self, info: DeviceInfo) -> None:
        if info.is_pocl:
            provide_linker()
        self.info = info
        self.device = opencl_devices()[info.index]
        self.context = cl.Context([self.device])
        self.queue = cl.CommandQueue(
            self.context, properties=cl.command_queue_properties.PROFILING_ENABLE
        )

    def build(self, program: Program) -> Binary:
        built: Any = self.compile(program)
        log = built.get_build_info(self.device, cl.program_build_info.LOG).strip()
        if self.info.is_pocl:
            # Asking PoCL for a binary generates machine code that the first launch discards.
            return Binary(program, None, log)
        return Binary(program, zlib.compress(built.get_info(cl.program_info.BINARIES)[0], 1), log)

    def load(self, binary: Binary) -> cl.Program:
        if binary.compressed_code is None:
            return self.compile(binary.program)
        code = zlib.decompress(binary.compressed_code)
        return self._finish(cl.Program(self.context, [self.device], [code]), binary.program)

    def compile(self, program: Program) -> cl.Program:
        """Build for use in this process."""
        return self._finish(cl.Program(self.context, program.source), program)

    def _finish(self, unbuilt: Any, program: Program) -> cl.Program:
        # NVIDIA's log then gives registers and spills.
        options = [*program.options, *["-cl-nv-verbose"] * bool(self.info.nvidia_sm)]
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", cl.CompilerWarning)
            try:
                # The drivers have caches of their own, and pyopencl's takes a lock across builds.
                built: cl.Program = unbuilt.build(options, cache_dir=False)
            except cl.Error as error:
                raise BuildError(str(error)) from None
        return built
