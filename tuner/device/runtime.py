"""A context and queue on one device: building programs and enqueuing calls."""

import warnings
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyopencl as cl

from tuner.device import hold
from tuner.device.discovery import opencl_devices
from tuner.device.info import DeviceInfo
from tuner.device.linker import provide_linker
from tuner.device.loader import launch_quietly
from tuner.device.pocl_target import provide_target
from tuner.device.program import Call, Launch, Memory, Program, TensorMaps
from tuner.device.retarget import RetargetError, retarget
from tuner.device.tensor_maps import ADDRESS_SOURCE, AddressReader, TensorMapEncoder


class BuildError(Exception):
    """The compiler refused a program. The message is its log."""


@dataclass(frozen=True)
class Binary:
    """A built program, which any process can load on the same device."""

    program: Program
    compressed_code: bytes | None  # None where the driver's own cache holds the result


class ArgumentError(Exception):
    """A launch does not match its kernel's declaration."""


Binding = list[tuple[cl.Kernel, int, cl.Buffer | bytes]]


class BoundCall:
    """A call with its arguments set, ready to be enqueued any number of times."""

    def __init__(
        self,
        runtime: "Runtime",
        program: cl.Program,
        call: Call,
        buffers: Mapping[Memory, cl.Buffer],
    ) -> None:
        self.runtime, self.queue = runtime, runtime.queue
        self.launches = call.launches
        self._buffers = dict(buffers)
        if call.counters:
            counters = cl.Buffer(runtime.context, cl.mem_flags.READ_WRITE, 4 * call.counters)
            cl.enqueue_fill_buffer(self.queue, counters, np.zeros(1, np.uint32), 0, counters.size)
            self._buffers[Memory.COUNTERS] = counters
        self._kernels = [kernel_for(program, launch) for launch in call.launches]
        self._own = self.binding({})
        self.use(self._own)

    def binding(self, others: Mapping[Memory, cl.Buffer]) -> Binding:
        """The arguments that depend on buffers, with others in place of some."""
        buffers = {**self._buffers, **others}
        binding: Binding = []
        for kernel, launch in zip(self._kernels, self.launches, strict=True):
            for i, value in enumerate(launch.arguments):
                if isinstance(value, Memory):
                    binding.append((kernel, i, buffers[value]))
                elif isinstance(value, TensorMaps):
                    read = self.runtime.addresses.read
                    addresses = [read(self.queue, buffers[each.memory]) for each in value.maps]
                    binding.append((kernel, i, self.runtime.tensor_maps.encode(value, addresses)))
        return binding

    def use(self, binding: Binding) -> None:
        """For the calls that follow."""
        self._in_use = binding  # a kernel does not keep its buffers alive
        for kernel, i, value in binding:
            kernel.set_arg(i, value)

    def prepare(self, calls: int) -> None:
        self.use(self._own)

    def enqueue(self, wait_for: Sequence[cl.Event] | None = None) -> list[cl.Event]:
        """One event for each launch."""
        return self.enqueue_on(self.queue, wait_for)

    def enqueue_on(
        self, queue: cl.CommandQueue, wait_for: Sequence[cl.Event] | None = None
    ) -> list[cl.Event]:
        return [
            cl.enqueue_nd_range_kernel(
                queue, kernel, launch.global_size, launch.local_size or None, wait_for=wait_for
            )
            for kernel, launch in zip(self._kernels, self.launches, strict=True)
        ]

    def enqueue_quietly(self, queue: cl.CommandQueue) -> None:
        """With no events, on any queue of the context."""
        for kernel, launch in zip(self._kernels, self.launches, strict=True):
            launch_quietly(queue, kernel, launch.global_size, launch.local_size)


def kernel_for(program: cl.Program, launch: Launch) -> cl.Kernel:
    """With its scalar arguments set."""
    if launch.kernel not in (names := program.kernel_names.split(";")):
        theirs = ", ".join(name for name in names if not name.startswith("gemm_tuner_"))
        raise ArgumentError(f"the source has no kernel {launch.kernel}, only: {theirs}")
    kernel = cl.Kernel(program, launch.kernel)
    if (given := len(launch.arguments)) != kernel.num_args:
        raise ArgumentError(f"{launch.kernel} takes {kernel.num_args} arguments, not {given}")
    for i, value in enumerate(launch.arguments):
        if not isinstance(value, Memory | TensorMaps):
            try:
                kernel.set_arg(i, value)
            except cl.Error as error:
                raise ArgumentError(
                    f"argument {i + 1} of {launch.kernel} is not of type {value.dtype}: {error}"
                ) from None
    return kernel


class Runtime:
    def __init__(self, info: DeviceInfo, beside: cl.CommandQueue | None = None) -> None:
        """In a context of its own, or in that of a caller's queue."""
        if info.is_pocl:
            provide_linker()
        self.info = info
        self.device = beside.device if beside else opencl_devices()[info.index]
        provide_target(self.device)
        self.context = beside.context if beside else cl.Context([self.device])
        self.queue = cl.CommandQueue(
            self.context, self.device, properties=cl.command_queue_properties.PROFILING_ENABLE
        )

    @cached_property
    def tensor_maps(self) -> TensorMapEncoder:
        return TensorMapEncoder(self.info)

    @cached_property
    def address_program(self) -> cl.Program:
        return self.compile(Program(ADDRESS_SOURCE))

    @cached_property
    def addresses(self) -> AddressReader:
        return AddressReader(self.address_program)

    @cached_property
    def hold(self) -> hold.Hold:
        return hold.Hold(self.compile(Program(hold.SOURCE)), self.queue)

    def build(self, program: Program) -> Binary:
        built = self.compile(program)
        if self.info.is_pocl:
            # Asking PoCL for a binary generates machine code that the first launch discards.
            return Binary(program, None)
        return Binary(program, zlib.compress(self._code(built), 1))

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
            ptx = retarget(self._code(built))
        except RetargetError as error:
            raise BuildError(f"cannot retarget to sm_90a: {error}") from None
        return self._finish(cl.Program(self.context, [self.device], [ptx]), program)

    def _code(self, built: Any) -> bytes:
        devices, binaries = map(built.get_info, (cl.program_info.DEVICES, cl.program_info.BINARIES))
        return bytes(binaries[devices.index(self.device)])

    def _finish(self, unbuilt: Any, program: Program) -> cl.Program:
        options = [*program.options, *["-cl-nv-verbose"] * bool(self.info.nvidia_sm)]
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", cl.CompilerWarning)
            try:
                # The drivers have caches of their own, and pyopencl's takes a lock across builds.
                built: cl.Program = unbuilt.build(options, [self.device], cache_dir=False)
            except cl.Error as error:
                raise BuildError(str(error)) from None
        return built
