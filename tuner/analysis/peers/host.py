"""NumPy as a peer: the host's BLAS, on operands that are already in the host's memory.

It is tried with all of the BLAS's threads, and with half.
"""

import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import cached_property, partial

import numpy as np
from threadpoolctl import ThreadpoolController

from tuner.analysis.fixture import Fixture, Variant
from tuner.device.rotation import EVICTING_BYTES
from tuner.engine.benchmarker import Unable
from tuner.gemm.buffers import matrices
from tuner.gemm.datatypes import Array
from tuner.gemm.problem import Problem
from tuner.gemm.reference import activated

# A BLAS's idle threads spin for about this long.
_REST_S = 0.15


class NumpyPeer:
    """A BLAS scales and conjugates within its call, where NumPy needs a pass for each.

    With `as_blas` those passes are checked, but not timed.
    """

    def __init__(self, as_blas: bool = False) -> None:
        self._as_blas = as_blas
        self._blas = ThreadpoolController().select(user_api="blas")
        libraries = self._blas.info()
        names = (f"{each['internal_api']} {each['version']}" for each in libraries)
        self.version = ", ".join([np.__version__, *names])
        self._threads = max((each["num_threads"] for each in libraries), default=1)

    @cached_property
    def _flush(self) -> Array:
        return np.ones(EVICTING_BYTES // 8)

    def lack(self, problem: Problem) -> str:
        of = problem.type
        narrower = min(map(of.precision.of, "ab"), key=lambda each: each.bits)
        what = "packed weights" if of.packing else "scales" if of.scaling else ""
        what = what or narrower.name * of.precision.narrow_input
        return what and f"NumPy has no BLAS for {what}"

    def variants(self, fixture: Fixture, resources: ExitStack) -> list[Variant]:
        problem = fixture.problem
        if self.lack(problem):
            raise Unable("it has no BLAS for this type")
        fixture.buffers.poison()
        first = {x: fixture.download(x) for x in (*problem.type.inputs, "d")}
        sets = [first, *({x: first[x].copy() for x in first} for _ in fixture.sets[1:])]
        passes = not self._as_blas
        calls = [_call(problem, each, passes) for each in sets]
        whole = _call(problem, first, passes=True)
        start = time.perf_counter()
        whole()
        length = fixture.burst_length(time.perf_counter() - start)
        if fault := fixture.fault(
            lambda span, chunk: np.copyto(chunk, first["d"].view("u1")[span])
        ):
            raise Unable(f"wrong: {fault}")
        # The same steps on no elements take as long as Python's share of a call.
        nothing = Problem.of(
            problem.type, 0, 0, min(problem.k, 1), alpha=problem.alpha, beta=problem.beta
        )
        burst = partial(self._burst, fixture.is_cold, calls, _call(nothing, first, passes), length)
        return [
            Variant(f"{threads} threads", partial(burst, threads), _REST_S)
            for threads in sorted({self._threads, max(self._threads // 2, 1)})
        ]

    def _burst(
        self,
        is_cold: bool,
        calls: list[Callable[[], None]],
        idle: Callable[[], None],
        length: int,
        threads: int,
    ) -> float:
        def seconds(sequence: list[Callable[[], None]]) -> float:
            start = time.perf_counter()
            for call in sequence:
                call()
            return (time.perf_counter() - start) / len(sequence)

        with self._blas.limit(limits=threads):
            calls[0]()  # wakes the threads
            if is_cold:
                self._flush.sum()
            whole_s = seconds([calls[number % len(calls)] for number in range(length)])
        return max(whole_s - min(seconds([idle] * 20) for _ in range(3)), whole_s / 10)


def _call(problem: Problem, flats: Mapping[str, Array], passes: bool) -> Callable[[], None]:
    """Transposed throughout, because BLAS gets only a row-major output from NumPy."""
    of, number = problem.type, problem.type.precision.compute.dtype.type
    views = {x: matrices(flat, problem.layout(x), 0).swapaxes(1, 2) for x, flat in flats.items()}
    a = views["a"].swapaxes(1, 2) if of.transpose_a else views["a"]
    b = views["b"].swapaxes(1, 2) if of.transpose_b else views["b"]
    a, b, d = a[:, : problem.effective_k], b[:, :, : problem.effective_k], views["d"]
    alpha, beta = (problem.alpha, problem.beta) if passes else (1, 0)
    conjugate_a, conjugate_b = passes and of.conjugate_a, passes and of.conjugate_b
    scaled_c = np.empty_like(d) if beta not in (0, 1) else None

    def call() -> None:
        np.matmul(b.conj() if conjugate_b else b, a.conj() if conjugate_a else a, out=d)
        if alpha != 1:
            np.multiply(d, number(alpha), out=d)
        if scaled_c is not None:
            np.add(d, np.multiply(views["c"], number(beta), out=scaled_c), out=d)
        elif beta:
            np.add(d, views["c"], out=d)
        if of.bias:
            np.add(d, views["bias"], out=d)
        if of.activation:
            d[...] = activated(d, of.activation)

    return call
