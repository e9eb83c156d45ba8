"""Our winner and its peers, each as a function that returns the seconds that one call takes.

All are timed alike: after a rest, a burst of calls back to back, by the wall clock, until the last
has finished. Launch gaps and helper passes count. Python does not: cuBLAS replays a graph, and the
others are enqueued faster than they run. Each contender's result is checked against the same
float64 reference before it is timed.
"""

import time

import numpy as np
import pyopencl as cl

from tuner.gemm.buffers import matrices

# Long enough that starting and finishing a burst, some tens of microseconds, does not show.
BURST_S = 0.03

# Lets a GPU's power budget recover, and OpenBLAS's idle threads stop spinning.
REST_S = 0.15


def burst_length(call, finish):
    finish()
    start = time.perf_counter()
    for _ in range(4):
        call()
    finish()
    return max(round(BURST_S / ((time.perf_counter() - start) / 4)), 4)


def stopwatch(call, finish=lambda: None, calls=None):
    calls = calls or burst_length(call, finish)

    def timed():
        time.sleep(REST_S)
        call()
        finish()
        start = time.perf_counter()
        for _ in range(calls):
            call()
        finish()
        return (time.perf_counter() - start) / calls

    return timed


def operands(data):
    """op(A) and op(B) transposed, whose row-major product, B first, is the column-major D."""
    a, b = (matrices(data.inputs[x], data.problem.layout(x), data.guard)[0].T for x in "ab")
    kind = data.problem.type
    return a.T if kind.transpose_a else a, b.T if kind.transpose_b else b


def is_right(data, d_transposed):
    expected = matrices(data.expected, data.problem.layout("d"), data.guard)[0]
    return data.errors(d_transposed.T, expected).max() <= data.bound


def winner(runtime, rig, solution, program=None):
    program = program or runtime.compile(solution.program())
    bound = rig.bind(program, solution.call(rig.data.problem))
    assert rig.check(bound)[0].fault is None
    bound.queue = cl.CommandQueue(
        runtime.context
    )  # profiling would widen the gaps between launches
    timed = stopwatch(bound.enqueue, bound.queue.finish)
    timed.name = solution.name
    return timed


def openblas(data, threads):
    from threadpoolctl import threadpool_limits

    a, b = operands(data)
    d = b @ a
    assert is_right(data, d)
    with threadpool_limits(threads):
        burst = stopwatch(lambda: np.matmul(b, a, out=d))

    def timed():
        with threadpool_limits(threads):
            return burst()

    return timed
