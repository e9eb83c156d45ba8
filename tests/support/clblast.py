"""CLBlast as a contender, through its C interface."""

import ctypes
from ctypes import byref, c_char_p, c_float, c_size_t, c_void_p

import pyopencl as cl

from tests.support.contenders import stopwatch
from tuner.device.program import Memory

# CLBlast has no entry for Hopper. These are the best settings known to us for its main kernel.
XGEMM = {"GEMMK": 0, "KREG": 1, "KWG": 32, "KWI": 2, "MDIMA": 16, "MDIMC": 16, "MWG": 128}
XGEMM |= {"NDIMB": 8, "NDIMC": 8, "NWG": 128, "SA": 1, "SB": 1, "STRM": 1, "STRN": 1}
XGEMM |= {"VWM": 4, "VWN": 4}

# For the pass that transposes B in an NN product.
TRANSPOSES = [
    {"TRA_DIM": dim, "TRA_WPT": wpt, "TRA_PAD": 1, "TRA_SHUFFLE": shuffle}
    for dim, wpt, shuffle in [(16, 4, 1), (16, 2, 0), (8, 4, 0)]
]


def contender(library, runtime, rig, transpose):
    """With its scratch buffer allocated beforehand, so that no allocation is timed."""
    p = rig.data.problem
    scratch = cl.Buffer(
        runtime.context, cl.mem_flags.READ_WRITE, 4 * (p.m + p.n + 256) * (p.k + p.n)
    )
    plain_queue = cl.CommandQueue(runtime.context)
    queue = c_void_p(plain_queue.int_ptr)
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
            None,
            c_void_p(scratch.int_ptr),
        )
        assert status == 0

    def timed():
        configure()
        return burst()

    configure()
    rig.poison()
    runtime.queue.finish()
    enqueue()
    plain_queue.finish()
    assert rig.inspect().fault is None
    burst = stopwatch(enqueue, plain_queue.finish)
    return timed


def load():
    try:
        return ctypes.CDLL("libclblast.so.1")
    except OSError:
        return None
