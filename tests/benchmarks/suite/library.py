"""What a winner loses on its way into a program."""

import statistics
import time
from functools import partial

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
from tuner.device.program import WORKSPACE
from tuner.device.runtime import Runtime
from tuner.library.file import read_library

SMALL = 256, 256, 256

# For each device: the sizes that are called 100 times, and the problems of a library.
LARGE = {"gpu": [(4096,) * 3, (4095, 4097, 4093)], "cpu": [(1024,) * 3, (1023, 1025, 1021)]}
TUNED = {
    "gpu": [
        *problems("single", "NN", SMALL, *LARGE["gpu"]),
        *problems("half", "TN", (4096, 128, 4096)),
    ],
    "cpu": problems("single", "NN", SMALL, *LARGE["cpu"]),
}

# A layer that meets each token count once: its type, its name for `build`, and its side.
LAYERS = {"gpu": ("f2", "h TN", 4096), "cpu": ("f4", "s TN", 1024)}
TOKEN_COUNTS = 300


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


def new_shapes(folder, kind):
    """The host's time for each first call, with the shipped winners, after `build`."""
    library, runtime = tuner.load_library(), Runtime(select_device(kind))
    (dtype, name, side), queue = LAYERS[kind], runtime.queue
    start = time.perf_counter()
    kernels = library.build(queue, name)
    build_s = time.perf_counter() - start
    w, x, y = (to_device(queue, np.ones((rows, side), dtype)) for rows in (side, 2048, 2048))
    library.matmul(x, w.T, y).finish()  # so that the buffers' addresses are known
    counts = np.random.default_rng(0).permutation(2047)[: 2 * TOKEN_COUNTS] + 1
    rows = {}
    for way, its in zip(("queued", "awaited"), np.split(counts, 2), strict=True):
        gate, times_us = cl.UserEvent(runtime.context), []
        cl.enqueue_barrier(queue, [gate] * (way == "queued" and kind == "cpu"))
        for count in map(int, its):
            arrays = x[:count], w.T, y[:count]
            arrays[-1].events = []
            start = time.perf_counter()
            library.matmul(*arrays)
            times_us.append((time.perf_counter() - start) * 1e6)
            if way == "awaited":
                queue.finish()
        gate.set_status(cl.command_execution_status.COMPLETE)
        queue.finish()
        rows[way] = {"median_us": statistics.median(times_us), "longest_us": max(times_us)}
        rows[way] |= {"mean_us": statistics.mean(times_us), "kernels": kernels, "build_s": build_s}
    assert (y.get() == side).all()
    return rows


def _benchmarks(kind):
    run = tuning(f"library-{kind}", kind, 150, default_search(TUNED[kind], "warm"))

    def pieces(name, function, after=(run,)):
        return [Piece(f"{name}-{kind}", kind, 60, function, (kind,), after)]

    return {
        f"calls_{kind}": Benchmark(
            pieces("calls", hundred_calls), [Target("* 409[56]x*", "ratio", 1.05, bound="at most")]
        ),
        f"host_time_{kind}": Benchmark(
            pieces("host-time", host_time), [Target("*", "added_us", 25, bound="at most")]
        ),
        f"new_shapes_{kind}": Benchmark(
            pieces("new-shapes", new_shapes, ()),
            [Target("*", figure, 500, bound="at most") for figure in ("median_us", "mean_us")],
        ),
    }


BENCHMARKS = _benchmarks("gpu") | _benchmarks("cpu")
