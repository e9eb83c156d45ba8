"""A context and queue on one device: building programs and enqueuing calls."""

import threading
import warnings
import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyopencl as cl

from tuner.device.blocking_kernel import BLOCKING_SOURCE, BlockingKernel
from tuner.device.discovery import opencl_devices
from tuner.device.loader import launch
from tuner.device.program import Program
from tuner.gemm.datatypes import Array
from tuner.targets.device import DeviceInfo
from tuner.targets.driver import DriverError, TensorMapEncoder
from tuner.targets.drivers import driver_of

# Across contexts too: a build changes the process's warning filters while it lasts.
BUILDING = threading.RLock()

# OpenCL hides a buffer's device address from the host, but not from a kernel.
ADDRESS_SOURCE = (
    "kernel void address(global char *buffer, global ulong *at) { *at = (ulong)buffer; }"
)


class BuildError(Exception):
    """The compiler refused a program. The message is its log."""


@dataclass(frozen=True)
class Binary:
    """A built program, which any process can load on the same device."""

    program: Program
    compressed_code: bytes | None  # None where the driver's own cache holds the result


class Runtime:
    def __init__(self, info: DeviceInfo, beside: cl.CommandQueue | None = None) -> None:
        """In a context of its own, or in that of a caller's queue."""
        self.info, self._driver = info, driver_of(info)
        self.device = beside.device if beside else opencl_devices()[info.index]
        self._driver.prepare(self.device)
        self.context = beside.context if beside else cl.Context([self.device])
        self.queue = cl.CommandQueue(
            self.context, self.device, properties=cl.command_queue_properties.PROFILING_ENABLE
        )

    @cached_property
    def encode_tensor_maps(self) -> TensorMapEncoder:
        return self._driver.tensor_map_encoder(self.info)

    @cached_property
    def blocking_kernel(self) -> BlockingKernel:
        return BlockingKernel(self.compile(Program(BLOCKING_SOURCE)), self.queue)

    @cached_property
    def _address_program(self) -> cl.Program:
        return self.compile(Program(ADDRESS_SOURCE))

    def address(self, queue: cl.CommandQueue, buffer: Any) -> int:
        """On the device. It is kept on the object, as a driver may reuse a handle."""
        known: int | None = getattr(buffer, "_gemm_tuner_address", None)
        if known is None:
            if (
                parent := buffer.associated_memobject
            ):  # a sub-buffer moves at its parent's first use
                self.address(queue, parent)
            result = self.upload(address := np.zeros(1, np.uint64))
            kernel = cl.Kernel(self._address_program, "address")
            written = launch(queue, kernel, 1, 1, buffer, result)
            cl.enqueue_copy(queue, address, result, wait_for=[written])
            known = buffer._gemm_tuner_address = int(address[0])
        return known

    def allocate(self, size_bytes: int) -> cl.Buffer:
        return cl.Buffer(self.context, cl.mem_flags.READ_WRITE, size_bytes)

    def upload(self, values: Array) -> cl.Buffer:
        return cl.Buffer(self.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=values.view(np.uint8))

    def kernels(self, source: str) -> dict[str, cl.Kernel]:
        return {each.function_name: each for each in self.compile(Program(source)).all_kernels()}

    def build(self, program: Program) -> Binary:
        built = self.compile(program)
        if not self._driver.returns_binaries:
            return Binary(program, None)
        return Binary(program, zlib.compress(self.code(built), 1))

    def load(self, binary: Binary) -> cl.Program:
        if binary.compressed_code is None:
            return self.compile(binary.program)
        code = zlib.decompress(binary.compressed_code)
        return self._finish(cl.Program(self.context, [self.device], [code]), binary.program)

    def compile(self, program: Program) -> cl.Program:
        """Build for use in this process."""
        built = self._finish(cl.Program(self.context, program.source), program)
        if not program.retarget:
            return built
        try:
            code = self._driver.retarget(self.code(built))
        except DriverError as error:
            raise BuildError(f"cannot retarget the program: {error}") from None
        return self._finish(cl.Program(self.context, [self.device], [code]), program)

    def code(self, built: Any) -> bytes:
        devices, binaries = map(built.get_info, (cl.program_info.DEVICES, cl.program_info.BINARIES))
        return bytes(binaries[devices.index(self.device)])

    def _finish(self, unbuilt: Any, program: Program) -> cl.Program:
        options = [*program.options, *self._driver.build_options]
        with BUILDING, warnings.catch_warnings():
            warnings.simplefilter("ignore", cl.CompilerWarning)
            try:
                # The drivers have caches of their own, and pyopencl's takes a lock across builds.
                built: cl.Program = unbuilt.build(options, [self.device], cache_dir=False)
            except cl.Error as error:
                raise BuildError(str(error)) from None
        return built
