"""The ways in which CLBlast can compute a problem, through its C interface."""

import ctypes
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from ctypes import byref, c_char_p, c_size_t, c_uint16, c_void_p
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np
import pyopencl as cl

from tuner.analysis.fixture import Fixture
from tuner.analysis.peers.clblast_settings import GEMM_KERNELS, GEMV_KERNELS, PRECISIONS, Setting
from tuner.analysis.peers.gemv import Gemv, gemv_forms
from tuner.engine.benchmarker import Unable
from tuner.gemm.problem import Problem

_COLUMN_MAJOR = 102
_TRANSPOSES = {"N": 111, "T": 112, "C": 113}
_STATUSES = {-2045: "its half GEMM needs cl_khr_fp16, which this device lacks"}

# Below this size cubed, a GEMM takes the direct kernel, which needs no scratch memory.
_THRESHOLD, _LARGEST_THRESHOLD = "XGEMM_MIN_INDIRECT_SIZE", 2**20

# A larger batch is not tried with a call for each matrix.
MOST_MATRICES = 256

# Puts a whole problem on the queue, given its buffers by name.
Enqueue = Callable[[Mapping[str, cl.Buffer]], None]


@dataclass(frozen=True)
class Way:
    name: str  # empty for a plain call of its GEMM
    parameters: Setting  # to be in force whenever it is prepared or enqueued
    prepare: Callable[[], Enqueue]
    reads_d: bool = False  # even where beta is 0


class Clblast:
    """Its routines for one precision, on one queue. All raise `Unable`."""

    def __init__(self, library: ctypes.CDLL, queue: cl.CommandQueue, letter: str) -> None:
        self._library, self._letter = library, letter
        self._queue, self._device = c_void_p(queue.int_ptr), c_void_p(queue.device.int_ptr)
        self._shipped_threshold = self._threshold()

    def ways(self, fixture: Fixture, setting: Setting) -> Iterator[Way]:
        p = fixture.problem
        gemm = {"GemmRoutine": {_THRESHOLD: self._shipped_threshold}} | _of(GEMM_KERNELS, setting)
        each = " for each matrix" * (p.batch > 1)
        if p.batch > 1:
            # No batched routine takes scratch memory, so the indirect kernel allocates any
            # that it needs in every call. The other ways allocate nothing, and any of them may
            # win: on an H200, the direct kernel at 64 of 256^3 and the indirect one at 8 of 1024^3.
            direct = gemm | {"GemmRoutine": {_THRESHOLD: _LARGEST_THRESHOLD}}
            if p.m * p.n * p.k >= gemm["GemmRoutine"].get(_THRESHOLD, 0) ** 3:
                yield Way("indirect kernel", gemm, partial(self._batched, p))
            yield Way("direct kernel", direct, partial(self._batched, p))
        if p.batch > MOST_MATRICES:
            return
        yield Way(each and f"GEMM{each}", gemm, partial(self._gemm, fixture))
        for form in gemv_forms(p):
            name, prepare = f"GEMV of {form.matrix.upper()}{each}", partial(self._gemv, p, form)
            yield Way(name, _of(GEMV_KERNELS, setting), prepare, reads_d=True)

    def override(self, parameters: Setting) -> None:
        for kernel, values in parameters.items():
            names = (c_char_p * len(values))(*(name.encode() for name in values))
            numbers = (c_size_t * len(values))(*values.values())
            head = self._device, kernel.encode(), PRECISIONS[self._letter], c_size_t(len(values))
            if status := self._library.CLBlastOverrideParameters(*head, names, numbers):
                raise Unable(f"it refuses the parameters of {kernel} (status {status}). Give all")

    def _gemm(self, fixture: Fixture) -> Enqueue:
        p = fixture.problem
        head, (alpha, beta) = _head(p.type.transposes, p.m, p.n, p.k), self._scalars(p)
        places = [{x: _place(p, x, i) for x in "abd"} for i in range(p.batch)]
        size = max(self._scratch_bytes(*head, *at["a"], *at["b"], *at["d"]) for at in places)
        scratch = fixture.buffers.allocate(size + 16 - size % 4)

        def enqueue(buffers: Mapping[str, cl.Buffer]) -> None:
            tail = byref(self._queue), None, c_void_p(scratch.int_ptr)
            for at in places:
                a, b, d = ((c_void_p(buffers[x].int_ptr), *at[x]) for x in "abd")
                self._call("gemmWithTempBuffer", *head, alpha, *a, *b, beta, *d, *tail)

        return enqueue

    def _batched(self, p: Problem) -> Enqueue:
        head, (alpha, beta) = _head(p.type.transposes, p.m, p.n, p.k), self._scalars(p)
        at = {x: (*_place(p, x, 0), c_size_t(p.layout(x).stride)) for x in "abd"}
        tail = c_size_t(p.batch), byref(self._queue), None

        def enqueue(buffers: Mapping[str, cl.Buffer]) -> None:
            a, b, d = ((c_void_p(buffers[x].int_ptr), *at[x]) for x in "abd")
            self._call("gemmStridedBatched", *head, alpha, *a, *b, beta, *d, *tail)

        return enqueue

    def _gemv(self, p: Problem, form: Gemv) -> Enqueue:
        stored, (alpha, beta) = p.layout(form.matrix), self._scalars(p)
        head = _head(form.transpose, stored.rows, stored.columns)
        steps = {form.matrix: stored.ld, form.x: form.x_increment, "d": form.y_increment}
        places = [
            {x: (_place(p, x, i)[0], c_size_t(step)) for x, step in steps.items()}
            for i in range(p.batch)
        ]

        def enqueue(buffers: Mapping[str, cl.Buffer]) -> None:
            for at in places:
                a, x, y = ((c_void_p(buffers[name].int_ptr), *at[name]) for name in steps)
                self._call("gemv", *head, alpha, *a, *x, beta, *y, byref(self._queue), None)

        return enqueue

    def _threshold(self) -> int:
        """No call reads a parameter. But from this size up, operands at an offset need scratch."""

        def is_indirect(size: int) -> bool:
            places = (c_size_t(1), c_size_t(size)) * 3
            return self._scratch_bytes(*_head("NN", size, size, size), *places) > 0

        return bisect_left(range(_LARGEST_THRESHOLD), True, lo=1, key=is_indirect)

    def _scratch_bytes(self, *arguments: object) -> int:
        self._call("GemmTempBufferSize", *arguments, byref(self._queue), byref(size := c_size_t()))
        return size.value

    def _scalars(self, p: Problem) -> list[Any]:
        of = p.type.precision.output
        if self._letter == "h":  # passed as its bits
            return [c_uint16(of.encode(x).view(np.uint16).item()) for x in (p.alpha, p.beta)]
        part = np.ctypeslib.as_ctypes_type(of.part.dtype)
        return [
            _pair(part)(x.real, x.imag) if of.is_complex else part(x.real)
            for x in (p.alpha, p.beta)
        ]

    def _call(self, routine: str, *arguments: object) -> None:
        name = f"CLBlast{self._letter.upper()}{routine}"
        if status := getattr(self._library, name)(*arguments):
            raise Unable(_STATUSES.get(status, f"{name} gave status {status}"))


def _of(kernels: tuple[str, ...], setting: Setting) -> Setting:
    return {kernel: values for kernel, values in setting.items() if kernel in kernels}


def _head(transposes: str, *sizes: int) -> tuple[object, ...]:
    return _COLUMN_MAJOR, *map(_TRANSPOSES.get, transposes), *map(c_size_t, sizes)


def _place(p: Problem, operand: str, matrix: int) -> tuple[c_size_t, c_size_t]:
    """The offset and the leading dimension of one matrix of the batch."""
    at = p.layout(operand)
    return c_size_t(at.offset + matrix * at.stride), c_size_t(at.ld)


@cache
def _pair(part: Any) -> Any:
    return type("Pair", (ctypes.Structure,), {"_fields_": [("real", part), ("imag", part)]})
