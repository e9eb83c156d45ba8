"""Our winner and its peers, each as a function that returns the seconds that one call takes.

On a GPU all are timed alike: a burst of calls back to back, by the device's clock, from the end of
the first call to the end of the last. Launch gaps and helper passes count; Python does not. Each
contender's result is checked against the same float64 reference before it is timed.
"""

import ctypes
import time
from ctypes import byref, c_char_p, c_float, c_size_t, c_void_p

import numpy as np
import pyopencl as cl

from tuner.device.program import Memory
from tuner.device.timing import run_calls
from tuner.gemm.reference import matrices

BURST = 20

# Lets a GPU's power budget recover, and OpenBLAS's idle threads stop spinning.
REST_S = 0.2


def by_events(queue, enqueue):
    time.sleep(REST_S / 4)
    events = [enqueue() for _ in range(BURST + 1)]
    queue.finish()
    return (events[-1].profile.end - events[0].profile.end) / BURST / 1e9


def by_wall_clock(call, calls=4):
    time.sleep(REST_S)
    call()
    start = time.perf_counter()
    for _ in range(calls):
        call()
    return (time.perf_counter() - start) / calls


def operands(data):
    """op(A) and op(B) transposed, whose row-major product, B first, is the column-major D."""
    a, b = (matrices(data.inputs[x], data.problem.layout(x), data.guard)[0].T for x in "ab")
    kind = data.problem.type
    return a.T if kind.transpose_a else a, b.T if kind.transpose_b else b


def assert_right(data, d_transposed):
    expected = matrices(data.expected, data.problem.layout("d"), data.guard)[0]
    assert np.abs(d_transposed.T - expected).max() <= data.bound


def winner(runtime, rig, solution):
    bound = rig.bind(runtime.compile(solution.program()), solution.call(rig.data.problem))
    assert rig.check(bound, on_host=True)[0].fault is None

    def timed():
        if runtime.info.kind == "cpu":
            return by_wall_clock(lambda: run_calls(bound, 1))
        return by_events(runtime.queue, lambda: bound.enqueue()[-1])

    timed.name = solution.name
    return timed


def openblas(data, threads):
    from threadpoolctl import threadpool_limits

    a, b = operands(data)
    assert_right(data, d := b @ a)

    def timed():
        with threadpool_limits(threads):
            return by_wall_clock(lambda: np.matmul(b, a, out=d))

    return timed


def cublas(data, interface):
    """`interface` is cublas or cublaslt, which choose kernels differently."""
    import torch

    torch.backends.cuda.matmul.allow_tf32 = False
    torch.backends.cuda.preferred_blas_library(interface)
    a, b = (torch.from_numpy(x).cuda() for x in operands(data))  # strides are kept
    d = b @ a
    assert_right(data, d.cpu().numpy())
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        for _ in range(BURST):
            torch.mm(b, a, out=d)

    def timed():
        time.sleep(REST_S / 4)
        start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        torch.mm(b, a, out=d)
        start.record()
        graph.replay()
        end.record()
        end.synchronize()
        return start.elapsed_time(end) / BURST / 1e3

    return timed


# CLBlast has no entry for Hopper. These are the best settings known to us for its main kernel.
XGEMM = {"GEMMK": 0, "KREG": 1, "KWG": 32, "KWI": 2, "MDIMA": 16, "MDIMC": 16, "MWG": 128}
XGEMM |= {"NDIMB": 8, "NDIMC": 8, "NWG": 128, "SA": 1, "SB": 1, "STRM": 1, "STRN": 1}
XGEMM |= {"VWM": 4, "VWN": 4}

# For the pass that transposes B in an NN product.
TRANSPOSES = [
    {"TRA_DIM": dim, "TRA_WPT": wpt, "TRA_PAD": 1, "TRA_SHUFFLE": shuffle}
    for dim, wpt, shuffle in [(16, 4, 1), (16, 2, 0), (8, 4, 0)]
]


def clblast(library, runtime, rig, transpose):
    """With its scratch buffer allocated beforehand, so that no allocation is timed."""
    p = rig.data.problem
    scratch = cl.Buffer(
        runtime.context, cl.mem_flags.READ_WRITE, 4 * (p.m + p.n + 256) * (p.k + p.n)
    )
    queue = c_void_p(runtime.queue.int_ptr)
    column_major, plain, transposed, single = 102, 111, 112, 32

    def configure():
        for kernel, values in ((b"Xgemm", XGEMM), (b"Transpose", transpose)):
            names = (c_char_p * len(values))(*(name.encode() for name in values))
            numbers = (c_size_t * len(values))(*values.values())
            device = c_void_p(runtime.device.int_ptr)
            count = c_size_t(len(values))
            assert (
                library.CLBlastOverrideParameters(device, kernel, single, count, names, numbers)
                == 0
            )

    def matrix(memory, ld):
        return c_void_p(rig.buffers[memory].int_ptr), c_size_t(0), c_size_t(ld)

    def enqueue():
        event = c_void_p()
        status = library.CLBlastSgemmWithTempBuffer(
            column_major,
            *(transposed if t else plain for t in (p.type.transpose_a, p.type.transpose_b)),
            *map(c_size_t, (p.m, p.n, p.k)),
            c_float(1),
            *matrix(Memory.A, p.lda),
            *matrix(Memory.B, p.ldb),
            c_float(0),
            *matrix(Memory.D, p.ldd),
            byref(queue),
            byref(event),
            c_void_p(scratch.int_ptr),
        )
        assert status == 0
        return cl.Event.from_int_ptr(event.value, retain=False)

    def timed():
        configure()
        return by_events(runtime.queue, enqueue)

    configure()
    rig.poison()
    enqueue()
    assert rig.inspect().fault is None
    return timed


def load_clblast():
    try:
        return ctypes.CDLL("libclblast.so.1")
    except OSError:
        return None
