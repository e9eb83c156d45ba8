"""One problem's data on the device, ready to run calls and judge them."""

from dataclasses import replace
from functools import cache, partial

import numpy as np
import psutil
import pyopencl as cl

from tuner.device.binding import BoundCall
from tuner.device.checker import BLANKS, Checker, Poison
from tuner.device.generator import GeneratedData, Generator, can_generate
from tuner.device.guard_page import before_guard_page
from tuner.device.program import WORKSPACE, Call
from tuner.device.runtime import Runtime
from tuner.device.timing import run_calls
from tuner.gemm.bounds import DataKind
from tuner.gemm.buffers import GUARD_ELEMENTS, blank, buffer_elements
from tuner.gemm.datatypes import Array, DataType
from tuner.gemm.problem import Problem, round_up
from tuner.gemm.reference import Dataset, make_dataset
from tuner.gemm.tolerance import Verdict
from tuner.targets.device import DeviceInfo

# Below this, reading every buffer back costs no more than launching the comparison kernels.
_HOST_CHECK_BYTES = 2**20

# Past this, finding the first bad element on the host would look like a hang.
_DESCRIBED_BYTES = 2**27
_UNDESCRIBED = "the largest error is {:.3g}, not within {:.3g}; inf means a NaN or a stray write"

_COPY_ALIGNMENT = 4096

# A workspace starts where the widest vector may.
_VECTOR_BYTES = 128


def _buffer_bytes(problem: Problem) -> list[int]:
    """Of each operand, then of the expected result."""
    formats = [(x, each.data_type) for x, each in problem.type.operands.items()]
    formats.append(("d", problem.type.precision.compute))
    return [of.bytes_for(buffer_elements(problem, x, GUARD_ELEMENTS)) for x, of in formats]


def memory_needed(problem: Problem, device: DeviceInfo) -> int:
    """Shared memory also holds the host's copies and the float64 reference."""
    on_device = sum(_buffer_bytes(problem))
    return on_device + _host_bytes(problem) * device.shares_host_memory


def _host_bytes(problem: Problem) -> int:
    unpacked = problem.m * problem.k * bool(problem.type.packing)
    return sum(_buffer_bytes(problem)) + 16 * (
        unpacked + sum(problem.layout(x).span for x in "abd")
    )


def memory_shortfall(problem: Problem, device: DeviceInfo, workspace_bytes: int = 0) -> str | None:
    """Why this problem's buffers would not fit, if they would not."""
    if (largest := max(*_buffer_bytes(problem), workspace_bytes)) > device.max_buffer_bytes:
        return f"needs a buffer of {largest} bytes; the device allows {device.max_buffer_bytes}"
    if (needed := memory_needed(problem, device) + workspace_bytes) > device.global_memory_bytes:
        return f"needs {needed} bytes of memory; the device has {device.global_memory_bytes}"
    if can_generate(problem, device):
        return None
    if (needed := _host_bytes(problem)) > (present := _host_memory_bytes()):
        return f"needs {needed} bytes of host memory for its reference; the host has {present}"
    return None


@cache
def _host_memory_bytes() -> int:
    return int(psutil.virtual_memory().total)


class ProblemBuffers:
    """Kernels get sub-buffers, so the guard bands lie just outside what they were given."""

    def __init__(self, checker: Checker, data: Dataset | GeneratedData) -> None:
        self.data = data
        self.checker = checker
        self._runtime = checker.runtime
        self._precision = data.problem.type.precision
        self._formats = {x: each.data_type for x, each in data.problem.type.operands.items()}
        self._guard_bytes = 4 * data.guard  # of the workspace
        self._writes: dict[str, cl.Event] = {}  # pyopencl waits for one that is dropped
        self._inputs = {
            x: self._allocate_for(x, self._formats[x]) for x in data.problem.type.inputs
        }
        for x in self._inputs:
            self._write_input(x)
        self._d = self._allocate_for("d", self._formats["d"])
        self._expected = self._allocate_for("d", self._precision.compute)
        if isinstance(data, Dataset):
            self._write("d", self._expected, data.expected)
        else:
            self._blank(self._expected, self._precision.compute)
            data.write_expected(self._inputs, self._expected)
        self._workspace: cl.Buffer | None = None
        self.by_name = {
            x: _inside(whole, self._formats[x].bytes_for(data.guard))
            for x, whole in (self._inputs | {"d": self._d}).items()
        }
        self._checksums = {x: checker.checksum(whole) for x, whole in self._inputs.items()}

    def bind(self, program: cl.Program, call: Call) -> BoundCall:
        """Only the call that was bound last can be checked."""
        buffers, self._workspace = dict(self.by_name), None
        if call.workspace_bytes:
            self._workspace = self.allocate(
                round_up(call.workspace_bytes, 4) + 2 * self._guard_bytes
            )
            buffers[WORKSPACE] = _inside(self._workspace, self._guard_bytes)
        return BoundCall(self._runtime, program, call, buffers)

    def copies(self, operand: str, count: int) -> list[cl.Buffer]:
        """Of an operand's buffer, in one allocation, as a framework's pool would have them."""
        if not count:
            return []
        original = self.by_name[operand]
        pitch = round_up(original.size, _COPY_ALIGNMENT)
        pool = self.allocate(count * pitch)
        for start in range(0, pool.size, pitch):
            cl.enqueue_copy(self._runtime.queue, pool, original, dst_offset=start)
        return [pool.get_sub_region(start, original.size) for start in range(0, pool.size, pitch)]

    def poison(self, poison: Poison = BLANKS) -> None:
        self.checker.poison(self._d, self._expected, poison)
        if self._workspace is not None:
            self._fill(self._workspace)

    def check(self, bound: BoundCall, on_host: bool = False) -> tuple[Verdict, float]:
        """Run a call once on a poisoned output. Returns the verdict, and the time in us."""
        self.poison()
        (call_us,) = run_calls(bound, 1)
        return self.inspect(on_host), call_us

    def check_in_place(self, bound: BoundCall) -> Verdict:
        """With one buffer as both C and D. They must be laid out alike, with no padding."""
        self.poison()
        at, size = self.data.problem.layout("d"), self._formats["d"].size_bytes
        c, d = self.by_name["c"], self.by_name["d"]
        cl.enqueue_copy(self._runtime.queue, d, c, byte_count=at.span * size)
        return self._check_with(bound, {"c": d})

    def check_before_guard_pages(self, bound: BoundCall, alignment: int) -> Verdict:
        """On a CPU device. A kernel that reads past an input or its workspace crashes."""
        self.poison()
        problem, copies = self.data.problem, {}
        for x in problem.inputs_read:
            size = self._formats[x].bytes_for(problem.layout(x).span)
            copies[x] = before_guard_page(self._runtime, self.by_name[x], size, alignment)
        if self._workspace is not None:
            workspace = _inside(self._workspace, self._guard_bytes)
            copies[WORKSPACE] = before_guard_page(
                self._runtime, workspace, workspace.size, _VECTOR_BYTES
            )
        return self._check_with(bound, copies)

    def _check_with(self, bound: BoundCall, others: dict[str, cl.Buffer]) -> Verdict:
        bound.rotate([others])
        run_calls(bound, 1)
        bound.rotate([{}])
        return self.inspect()

    def checksum(self) -> int:
        """Of D's bits."""
        return self.checker.checksum(self._d)

    def inspect(self, on_host: bool = False) -> Verdict:
        """Judge the buffers as they stand, and restore any input that was changed.

        Data that the device generated is judged there, whatever is asked.
        """
        on_host |= max(b.size for b in (self._d, *self._inputs.values())) < _HOST_CHECK_BYTES
        on_host &= isinstance(self.data, Dataset)
        verdict = self._judge_output(on_host)
        if changed := [x for x in self._inputs if self._has_changed(x, on_host)]:
            for x in changed:
                self._write_input(x)
            self._runtime.queue.finish()
            return replace(verdict, fault=f"wrote to the buffer of {' and '.join(changed).upper()}")
        if not verdict.fault and self._workspace_overrun():
            return replace(verdict, fault="wrote outside its workspace")
        return verdict

    def _judge_output(self, on_host: bool) -> Verdict:
        if not on_host:
            error = self.checker.largest_error(self._d, self._expected, self.data.slack)
            if error <= self.data.bound:
                return Verdict(error, self.data.bound)
            if isinstance(self.data, GeneratedData) and self._d.size > _DESCRIBED_BYTES:
                return Verdict(error, self.data.bound, _UNDESCRIBED.format(error, self.data.bound))
        d = self._download(self._d).view(self._precision.output.dtype)
        if isinstance(self.data, Dataset):
            return self.data.judge(d)
        expected = self._download(self._expected).view(self._precision.compute.dtype)
        return self.data.compare(d, expected)

    def _has_changed(self, x: str, on_host: bool) -> bool:
        if on_host and isinstance(self.data, Dataset):
            now, before = self._download(self._inputs[x]), self.data.inputs[x]
            return not np.array_equal(now, before.view(np.uint8))
        return self.checker.checksum(self._inputs[x]) != self._checksums[x]

    def _workspace_overrun(self) -> bool:
        if self._workspace is None or not self._guard_bytes:
            return False
        bands = np.empty((2, self._guard_bytes), np.uint8)
        for band, at in zip(bands, (0, self._workspace.size - self._guard_bytes), strict=True):
            cl.enqueue_copy(self._runtime.queue, band, self._workspace, src_offset=at)
        return bool((bands != 0xFF).any())

    def allocate(self, size: int) -> cl.Buffer:
        # A driver may move a sub-buffer when its parent is first used, which would leave a
        # tensor map pointing at freed memory. So the parent is used first.
        buffer = self._runtime.allocate(size)
        self._fill(buffer)
        return buffer

    def _fill(self, buffer: cl.Buffer) -> None:
        self.checker.fill(buffer, np.uint32(0xFFFFFFFF))  # NaN in every floating-point type

    def _blank(self, buffer: cl.Buffer, data_type: DataType) -> None:
        self.checker.fill(buffer, data_type.dtype.type(blank(data_type)))

    def _allocate_for(self, operand: str, data_type: DataType) -> cl.Buffer:
        elements = buffer_elements(self.data.problem, operand, self.data.guard)
        return self.allocate(data_type.bytes_for(elements))

    def _write_input(self, x: str) -> None:
        if isinstance(self.data, Dataset):
            self._write(x, self._inputs[x], self.data.inputs[x])
        else:
            self._blank(self._inputs[x], self._formats[x])
            self.data.write_input(x, self._inputs[x])

    def _write(self, x: str, buffer: cl.Buffer, flat: Array) -> None:
        queue, raw = self._runtime.queue, flat.view(np.uint8)
        self._writes[x] = cl.enqueue_copy(queue, buffer, raw, is_blocking=False)

    def _download(self, buffer: cl.Buffer) -> Array:
        flat = np.empty(buffer.size, np.uint8)
        cl.enqueue_copy(self._runtime.queue, flat, buffer)
        return flat


class BufferFactory:
    """Puts problems on a device, with data made wherever that is quicker."""

    def __init__(self, runtime: Runtime) -> None:
        self.checker = cache(partial(Checker, runtime))
        self._generator = cache(partial(Generator, runtime))
        self._device = runtime.info

    def make(self, problem: Problem, kind: DataKind, seed: int) -> ProblemBuffers:
        generates = can_generate(problem, self._device)
        make = self._generator(problem.type).data if generates else make_dataset
        data = replace(make(problem, kind, seed), truncates=self._device.kind != "cpu")
        data = replace(data, flushes_halves="flushes_halves" in self._device.features)
        return ProblemBuffers(self.checker(problem.type.precision), data)


def _inside(whole: cl.Buffer, guard_bytes: int) -> cl.Buffer:
    return whole.get_sub_region(guard_bytes, whole.size - 2 * guard_bytes) if guard_bytes else whole
