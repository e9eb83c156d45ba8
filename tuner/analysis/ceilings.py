"""How fast a device can compute, read and launch, by measurement."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pyopencl as cl

from tuner.device.binding import BoundCall
from tuner.device.problem_buffers import memory_shortfall
from tuner.device.program import Call, Launch, Program
from tuner.device.timing import Cache, run_calls
from tuner.engine.benchmarker import Benchmarker
from tuner.gemm.datatypes import F32, MIXED_PRECISIONS, DataType, Precision
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.defaults import default_solutions
from tuner.reporting.trial import rounded
from tuner.resources import render_kernel

_CHAINS, _REPEATS = 12, 8
_TRIES = 9
_SPIN_US = 5_000
_FIRST_SPINS, _MOST_SPINS = 4, 2**24

# Reads of less would be mostly launch cost. Reads of the most are past any cache.
_LEAST_BYTES, _MOST_BYTES = 2**20, 2**30
_TENSOR_SIZE = 4096


@dataclass(frozen=True)
class Ceilings:
    """For one problem."""

    gflops: float  # in its type
    gbytes_per_s: float  # on as many bytes as it has, in its cache state
    memory_gbytes_per_s: float  # past the caches
    launch_us: float

    def least_us(self, problem: Problem, launches: int) -> dict[str, float]:
        return {
            "arithmetic": problem.flops / self.gflops / 1000,
            "memory": problem.bytes_moved / self.gbytes_per_s / 1000,
            "launch": launches * self.launch_us,
        }


class RooflineProbe:
    """Each figure is the best of several tries, timed as a winner is."""

    def __init__(self, host: Benchmarker) -> None:
        self._runtime, self._factory, self._device = host.runtime, host.factory, host.runtime.info
        is_cpu = self._device.kind == "cpu"
        self._group = 1 if is_cpu else min(256, self._device.max_work_group_size)
        self._groups = self._device.compute_units * (4 if is_cpu else 8)
        self._read_bytes = 64 if is_cpu else 16
        self._out = self._zeros(128 * (self._groups * self._group + _CHAINS))
        self._program = cache(self._build)
        self._gemm_gflops, self._bandwidth = cache(self._on_tensor_cores), cache(self._read)
        self._best_gflops: dict[DataType, float] = {}
        self._launch_us = self._time_us(F32, "nothing", self._group)

    def ceilings(self, problem: Problem, cache: Cache) -> Ceilings:
        precision = problem.type.precision
        self._arithmetic(precision.compute.part)  # and again after the reads, at another moment
        most = min(_MOST_BYTES, self._device.max_buffer_bytes // 2)
        rate = memory = self._bandwidth(most)
        if cache == "warm":
            footprint = max(2 ** (problem.bytes_moved.bit_length() - 1), _LEAST_BYTES)
            rate = max(self._bandwidth(min(footprint, most)), memory)
        gflops = max(self._arithmetic(precision.compute.part), self._gemm_gflops(precision))
        figures = gflops, rate, memory, self._launch_us
        return Ceilings(*map(rounded, figures))

    def _arithmetic(self, real: DataType) -> float:
        """The best so far, because other work can slow all the tries of one moment."""
        items = self._groups * self._group
        step, spins = real.dtype.type(1 if real.is_integer else 0.5), _FIRST_SPINS

        def time_us(tries: int) -> float:
            return self._time_us(real, "multiply_add", items, np.int32(spins), step, tries=tries)

        while time_us(2) < _SPIN_US and spins < _MOST_SPINS:
            spins *= 2
        flops = 2 * items * self._lanes(real) * _CHAINS * _REPEATS * spins
        best = max(flops / time_us(_TRIES) / 1000, self._best_gflops.get(real, 0))
        self._best_gflops[real] = best
        return best

    def _on_tensor_cores(self, precision: Precision) -> float:
        """Only a whole GEMM keeps them fed, so the default kernel runs a large one."""
        precision = precision if precision in MIXED_PRECISIONS else precision.widened
        problem = Problem.of(ProblemType(precision, transpose_a=True), *[_TENSOR_SIZE] * 3)
        solution = next(default_solutions(problem, self._device), None)
        if not (solution and solution.family.uses_matrix_instructions):
            return 0
        call = solution.call(problem)
        if memory_shortfall(problem, self._device, call.workspace_bytes):
            return 0
        buffers = self._factory.make(problem, "random", 0)
        bound = buffers.bind(self._runtime.compile(solution.program()), call)
        if buffers.check(bound)[0].fault:
            return 0
        return problem.flops / min(run_calls(bound, _TRIES)) / 1000

    def _read(self, size_bytes: int) -> float:
        share = max(size_bytes // self._read_bytes // self._groups, 1)
        data = self._zeros(share * self._groups * self._read_bytes)
        items = self._groups * self._group
        time_us = self._time_us(F32, "read_all", items, "a", np.int64(share), data=data)
        return data.size / max(time_us - self._launch_us, time_us / 4) / 1000

    def _time_us(
        self,
        real: DataType,
        kernel: str,
        items: int,
        *arguments: str | np.number,
        tries: int = _TRIES,
        data: cl.Buffer | None = None,
    ) -> float:
        launch = Launch(kernel, (items,), (self._group,), ("d", *arguments))
        buffers = {"d": self._out, "a": data or self._out}
        bound = BoundCall(self._runtime, self._program(real), Call((launch,)), buffers)
        return min((us for us in run_calls(bound, tries) if us > 0), default=float("nan"))

    def _lanes(self, real: DataType) -> int:
        wide = min(max(self._device.vector_bytes, 16) // real.size_bytes, 16)
        return wide if self._device.kind == "cpu" else 1

    def _build(self, real: DataType) -> cl.Program:
        source = render_kernel(
            "ceilings",
            scalar="uint" if real.is_integer else real.c_name,
            lanes=self._lanes(real),
            chains=_CHAINS,
            repeats=_REPEATS,
            words=f"uint{self._read_bytes // 4}",
        )
        return self._runtime.compile(Program(source))

    def _zeros(self, size_bytes: int) -> cl.Buffer:
        """Written, or an operating system would back all of it with one page."""
        buffer = self._runtime.allocate(size_bytes)
        cl.enqueue_fill_buffer(self._runtime.queue, buffer, np.zeros(4, np.uint32), 0, size_bytes)
        return buffer
