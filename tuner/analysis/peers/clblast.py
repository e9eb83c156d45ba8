"""CLBlast as a peer, through its C interface, on the very buffers that the winner uses."""

import ctypes
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from ctypes import byref, c_char_p, c_size_t, c_void_p
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from tuner.analysis.bursts import BurstTimer
from tuner.analysis.fixture import ENTRANTS, Fixture, Variant
from tuner.analysis.peers.clblast_settings import PRECISIONS, Setting
from tuner.device.runtime import Runtime
from tuner.engine.benchmarker import Unable
from tuner.gemm.problem import Problem

_COLUMN_MAJOR = 102
_TRANSPOSES = {"N": 111, "T": 112, "C": 113}


class ClblastPeer:
    def __init__(self, runtime: Runtime, settings: Mapping[int, list[Setting]]) -> None:
        """Raises `Unable`."""
        try:
            self._library = ctypes.CDLL("libclblast.so.1")
        except OSError:
            raise Unable("libclblast.so.1 is not installed") from None
        self._runtime, self._settings = runtime, settings
        self._timer = BurstTimer(runtime)
        self.version = ""  # it has no call that tells

    def variants(self, fixture: Fixture, resources: ExitStack) -> list[Variant]:
        of = fixture.problem.type
        precision = PRECISIONS.get(of.precision.input.letter.replace("x", "s"))
        if not precision or of.has_epilogue or "R" in of.transposes or not fixture.problem.k:
            raise Unable("it has no such operation")
        settings = self._settings.get(precision)
        named = {f"setting {i}": each for i, each in enumerate(settings or [], start=1)}
        timed, refusal = [], ""
        for name, setting in (named or {"as shipped": {}}).items():
            configure = partial(self._override, precision, setting)
            try:
                configure()
                plain = self._timer.variant(fixture, name, self._call(fixture), in_place=True)
                variant = replace(plain, burst=partial(_after, configure, plain.burst))
                timed.append((plain.burst() if len(named) > ENTRANTS else 0, variant))
            except Unable as error:
                refusal = str(error)
        if not timed:
            raise Unable(refusal)
        return [each for _, each in sorted(timed, key=lambda each: each[0])[:ENTRANTS]]

    def _override(self, precision: int, setting: Setting) -> None:
        device = c_void_p(self._runtime.device.int_ptr)
        for kernel, values in setting.items():
            names = (c_char_p * len(values))(*(name.encode() for name in values))
            numbers = (c_size_t * len(values))(*values.values())
            arguments = device, kernel.encode(), precision, c_size_t(len(values)), names, numbers
            if status := self._library.CLBlastOverrideParameters(*arguments):
                raise Unable(f"it refuses the parameters of {kernel} (status {status}). Give all")

    def _call(self, fixture: Fixture) -> Callable[[int], None]:
        """Scratch memory is allocated beforehand, where the interface allows."""
        p, queue = fixture.problem, c_void_p(self._timer.queue.int_ptr)
        letter = p.type.precision.compute.letter.upper()
        head = _COLUMN_MAJOR, *map(_TRANSPOSES.get, p.type.transposes), *_sizes(p.m, p.n, p.k)
        places = {x: _sizes(p.layout(x).offset, p.layout(x).ld) for x in "abd"}
        if p.batch > 1:
            routine, before, scratch = f"{letter}gemmStridedBatched", _sizes(p.batch), None
            places = {x: at + _sizes(p.layout(x).stride) for x, at in places.items()}
        else:
            size, layouts = c_size_t(), (*places["a"], *places["b"], *places["d"])
            self._run(f"{letter}GemmTempBufferSize", *head, *layouts, byref(queue), byref(size))
            routine, before = f"{letter}gemmWithTempBuffer", ()
            scratch = fixture.buffers.allocate(size.value + 16 - size.value % 4)
        alpha, beta = _scalar(p, p.alpha), _scalar(p, p.beta)

        def enqueue(number: int) -> None:
            buffers = fixture.buffers.by_name | fixture.rotation.sets[number]
            a, b, d = ((c_void_p(buffers[x].int_ptr), *places[x]) for x in "abd")
            after = () if scratch is None else (c_void_p(scratch.int_ptr),)
            self._run(routine, *head, alpha, *a, *b, beta, *d, *before, byref(queue), None, *after)

        return enqueue

    def _run(self, routine: str, *arguments: object) -> None:
        if status := getattr(self._library, f"CLBlast{routine}")(*arguments):
            raise Unable(f"CLBlast{routine} gave status {status}")


def _after(configure: Callable[[], None], burst: Callable[[], float]) -> float:
    configure()
    return burst()


def _sizes(*numbers: int) -> tuple[c_size_t, ...]:
    return tuple(map(c_size_t, numbers))


def _scalar(problem: Problem, value: complex) -> Any:
    compute = problem.type.precision.compute
    part = np.ctypeslib.as_ctypes_type(compute.part.dtype)
    if not compute.is_complex:
        return part(value.real)
    pair = type("Pair", (ctypes.Structure,), {"_fields_": [("real", part), ("imag", part)]})
    return pair(value.real, value.imag)
