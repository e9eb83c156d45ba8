"""What a winner loses on its way into a program."""

import statistics
import time
from dataclasses import replace
from functools import cache, partial

import numpy as np
import pandas as pd
import pyopencl as cl
import pytest
from pyopencl.array import to_device
from pyopencl.tools import ImmediateAllocator, MemoryPool

import tuner
from tuner.device.binding import BoundCall
from tuner.device.problem_buffers import BufferFactory
from tuner.device.program import WORKSPACE
from tuner.device.timing import TimingMethod, measure, run_calls
from tuner.library.file import read_library
from tuner.library.selection import Selector

SINGLE = {"DataType": "s", "TransposeA": False, "TransposeB": False}
HALF = {"DataType": "h", "HighPrecisionAccumulate": True, "TransposeA": True, "TransposeB": False}
SMALL = 256, 256, 256

# For each device: the sizes that are called 100 times, then each type's sizes for a library and
# those between them.
LARGE = {"gpu": [(4096,) * 3, (4095, 4097, 4093)], "cpu": [(1024,) * 3, (1023, 1025, 1021)]}
SIZES = {
    "gpu": [
        (
            SINGLE,
            [SMALL, (1024,) * 3, *LARGE["gpu"]],
            [(600,) * 3, (1536,) * 3, (2999, 3001, 3003)],
        ),
        (HALF, *([(4096, n, 4096) for n in each] for each in ([1, 16, 128, 2048], [3, 100, 1500]))),
    ],
    "cpu": [(SINGLE, [SMALL, *LARGE["cpu"]], [(400,) * 3, (700, 500, 900)])],
}


@pytest.fixture(scope="module", params=[pytest.param("gpu", marks=pytest.mark.gpu), "cpu"])
def kind(request):
    return request.param


@pytest.fixture(scope="module")
def runtime(request, kind):
    return request.getfixturevalue(kind)


@pytest.fixture(scope="module")
def folder(tuned, kind):
    return tuned(kind, [(of, kept + between) for of, kept, between in SIZES[kind]], "warm")


def operands(queue, m, n, k):
    rng = np.random.default_rng(0)
    a, b, d = (rng.random(s, "f4").T * 2 - 1 for s in ((k, m), (n, k), (n, m)))
    return a, b, [to_device(queue, each) for each in (a, b, d)]


def test_a_hundred_calls(benchmark, note, kind, runtime, folder):
    """By the wall clock, to the end of the last."""
    library, queue = tuner.load_library(folder), cl.CommandQueue(runtime.context)
    winners = pd.read_csv(folder / "winners.csv").set_index(["m", "n", "k"])

    def call_us(x, y, out):
        time.sleep(0.2)
        start = time.perf_counter()
        for _ in range(100):
            library.matmul(x, y, out)
        queue.finish()
        return (time.perf_counter() - start) * 1e4

    def run():
        for sizes in LARGE[kind]:
            a, b, (x, y, d) = operands(queue, *sizes)
            assert library.select(x, y, out=d).kind == "exact"
            got = library.matmul(x, y, d).get()
            np.testing.assert_allclose(got[::97], a[::97].astype("f8") @ b, atol=1e-3)
            pooled = to_device(queue, a, allocator=MemoryPool(ImmediateAllocator(queue)))
            ways = {"with out": (x, y, d), "pooled": (pooled, y, None), "new results": (x, y, None)}
            for title, arrays in ways.items():
                now_us = statistics.median(call_us(*arrays) for _ in range(3))
                csv_us = winners.time_us[sizes]
                note(f"{kind}, 100 calls at {sizes}, {title}: {now_us / csv_us:.3f} of {csv_us} us")

    benchmark.pedantic(run)


def test_host_time(benchmark, note, kind, runtime, folder):
    """Beside enqueuing the same launches through pyopencl, with every argument already set."""
    library, queue = tuner.load_library(folder), runtime.queue
    (section,) = read_library(folder / "library.yaml")

    def host_us(call):
        """The device is held up meanwhile, or a CPU's kernels would take the host's core."""
        gate = cl.UserEvent(runtime.context)
        cl.enqueue_barrier(queue, [gate] * (kind == "cpu"))
        start = time.perf_counter()
        for _ in range(10):
            call()
        spent_us = (time.perf_counter() - start) * 1e5
        gate.set_status(cl.command_execution_status.COMPLETE)
        queue.finish()
        return spent_us

    def run(entry):
        p = entry.problem
        dtype, call = p.type.precision.input.dtype, entry.solution.call(p)
        a = np.ones((p.m, p.k), dtype, "C" if p.type.transpose_a else "F")
        b, d = (np.ones((rows, p.n), dtype, "F") for rows in (p.k, p.m))
        x, y, d = (to_device(queue, each) for each in (a, b, d))
        assert library.select(x, y, out=d).solution == entry.solution.name
        scratch = cl.Buffer(runtime.context, cl.mem_flags.READ_WRITE, call.workspace_bytes + 1)
        buffers = {"a": x.data, "b": y.data, "c": d.data, "d": d.data, WORKSPACE: scratch}
        bound = BoundCall(runtime, runtime.compile(entry.solution.program()), call, buffers)
        calls = bound.enqueue, partial(library.matmul, x, y, d)
        rounds = [[d.finish() or host_us(each) for each in calls] for _ in range(100)]
        assert (d.get() == p.k).all()
        bare, whole = np.median(rounds, axis=0)
        family = entry.solution.family.name
        note(f"{kind}, host time at {p} ({family}): {whole:.1f} us, {whole - bare:.1f} us added")

    chosen = [e for e in section.entries if e.problem.n in (128, SMALL[1])]
    benchmark.pedantic(lambda: list(map(run, chosen)))


def test_untuned_sizes(benchmark, note, kind, runtime, folder):
    """Each one's own winner, the nearest winner and the default take turns, timed as in tuning."""
    (section,) = read_library(folder / "library.yaml")
    between = {sizes for *_, each in SIZES[kind] for sizes in each}
    others = [e for e in section.entries if (e.problem.m, e.problem.n, e.problem.k) not in between]
    libraries = [replace(section, entries=tuple(others))], []
    selectors = [Selector(each, runtime.info) for each in libraries]
    factory, build = BufferFactory(runtime), cache(runtime.compile)

    def time_us(buffers, solution, problem):
        bound = buffers.bind(build(solution.program()), solution.call(problem))
        assert not buffers.check(bound)[0].fault
        return measure(partial(run_calls, bound), TimingMethod()).time_us

    def shares(entry):
        problem, buffers = entry.problem, factory.make(entry.problem, "random", 0)
        solutions = [entry.solution, *(next(each.candidates(problem))[0] for each in selectors)]
        rounds = [[time_us(buffers, each, problem) for each in solutions] for _ in range(5)]
        own, nearest, default = np.median(rounds, axis=0)
        note(f"{kind}, {problem}: nearest {own / nearest:.1%}, default {own / default:.1%}")
        return own / nearest, own / default

    found = benchmark.pedantic(lambda: [shares(e) for e in section.entries if e not in others])
    nearest, default = np.mean(found, axis=0)
    note(f"{kind}, untuned sizes, mean share of their best: {nearest:.1%}; default {default:.1%}")
