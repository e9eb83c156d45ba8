"""What a winner loses on its way into a program."""

import statistics
import time
from dataclasses import replace
from functools import cache, partial

import numpy as np
import pandas as pd
import pyopencl as cl
from pyopencl.array import to_device
from pyopencl.tools import ImmediateAllocator, MemoryPool

import tuner
from tests.benchmarks.benchmark import Benchmark, Target
from tests.benchmarks.configs import default_search, problems
from tests.benchmarks.pieces import Piece
from tests.benchmarks.runs import tuning
from tuner.device.binding import BoundCall
from tuner.device.discovery import select_device
from tuner.device.problem_buffers import BufferFactory
from tuner.device.program import WORKSPACE
from tuner.device.runtime import Runtime
from tuner.device.timing import TimingMethod, measure, run_calls
from tuner.library.file import read_library
from tuner.library.selection import Selector

SMALL = 256, 256, 256

# For each device: the sizes that are called 100 times, then each type's sizes for a library and
# those between them.
LARGE = {"gpu": [(4096,) * 3, (4095, 4097, 4093)], "cpu": [(1024,) * 3, (1023, 1025, 1021)]}
SIZES = {
    "gpu": {
        ("single", "NN"): (
            [SMALL, (1024,) * 3, *LARGE["gpu"]],
            [(600,) * 3, (1536,) * 3, (2999, 3001, 3003)],
        ),
        ("half", "TN"): (
            [(4096, n, 4096) for n in (1, 16, 128, 2048)],
            [(4096, n, 4096) for n in (3, 100, 1500)],
        ),
    },
    "cpu": {("single", "NN"): ([SMALL, *LARGE["cpu"]], [(400,) * 3, (700, 500, 900)])},
}


def operands(queue, m, n, k):
    rng = np.random.default_rng(0)
    a, b, d = (rng.random(s, "f4").T * 2 - 1 for s in ((k, m), (n, k), (n, m)))
    return a, b, [to_device(queue, each) for each in (a, b, d)]


def hundred_calls(folder, tuned, kind):
    """By the wall clock, to the end of the last, against the time in winners.csv."""
    library, runtime = tuner.load_library(tuned), Runtime(select_device(kind))
    queue, rows = cl.CommandQueue(runtime.context), {}
    winners = pd.read_csv(tuned / "winners.csv").set_index(["m", "n", "k"])

    def call_us(x, y, out):
        time.sleep(0.2)
        start = time.perf_counter()
        for _ in range(100):
            library.matmul(x, y, out)
        queue.finish()
        return (time.perf_counter() - start) * 1e4

    for sizes in LARGE[kind]:
        a, b, (x, y, d) = operands(queue, *sizes)
        assert library.select(x, y, out=d).kind == "exact"
        got = library.matmul(x, y, d).get()
        np.testing.assert_allclose(got[::97], a[::97].astype("f8") @ b, atol=1e-3)
        pooled = to_device(queue, a, allocator=MemoryPool(ImmediateAllocator(queue)))
        ways = {"out": (x, y, d), "pooled": (pooled, y, None), "new": (x, y, None)}
        for way, arrays in ways.items():
            now_us = statistics.median(call_us(*arrays) for _ in range(3))
            label = f"{way} {'x'.join(map(str, sizes))}"
            rows[label] = {"time_us": now_us, "ratio": now_us / winners.time_us[sizes]}
    return rows


def host_time(folder, tuned, kind):
    """Beside enqueuing the same launches through pyopencl, with every argument already set."""
    library, runtime = tuner.load_library(tuned), Runtime(select_device(kind))
    (section,), queue = read_library(tuned / "library.yaml"), runtime.queue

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

    def figures(entry):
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
        return {"family": entry.solution.family.name, "host_us": whole, "added_us": whole - bare}

    return {str(e.problem): figures(e) for e in section.entries if e.problem.n in (128, SMALL[1])}


def untuned_sizes(folder, tuned, kind):
    """Each one's own winner, the nearest winner and the default are timed in turn, as in tuning."""
    (section,), runtime = read_library(tuned / "library.yaml"), Runtime(select_device(kind))
    between = {sizes for _, each in SIZES[kind].values() for sizes in each}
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
        return {"nearest": own / nearest, "default": own / default}

    return {str(e.problem): shares(e) for e in section.entries if e not in others}


def _spread(rows):
    shares = {way: [row[way] for row in rows.values()] for way in ("nearest", "default")}
    return {
        way: {"sizes": len(x), "mean": statistics.mean(x), "lowest": min(x), "highest": max(x)}
        for way, x in shares.items()
    }


def _benchmarks(kind):
    listed = [p for of, (kept, more) in SIZES[kind].items() for p in problems(*of, *kept, *more)]
    run = tuning(f"library-{kind}", kind, 150, default_search(listed, "warm"))

    def pieces(name, function):
        return [Piece(f"{name}-{kind}", kind, 60, function, (kind,), (run,))]

    return {
        f"calls_{kind}": Benchmark(
            pieces("calls", hundred_calls), [Target("* 409[56]x*", "ratio", 1.05, bound="at most")]
        ),
        f"host_time_{kind}": Benchmark(
            pieces("host-time", host_time), [Target("*", "added_us", 25, bound="at most")]
        ),
        f"untuned_{kind}": Benchmark(
            pieces("untuned", untuned_sizes), [Target("nearest", "mean", 0.85)], _spread
        ),
    }


BENCHMARKS = _benchmarks("gpu") | _benchmarks("cpu")
