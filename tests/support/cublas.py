"""cuBLAS as a contender, with PyTorch for its buffers and its graphs."""

import ctypes
import itertools
import time
from ctypes import byref, c_int, c_int64, c_size_t, c_uint64, c_void_p

import numpy as np

from tests.support.contenders import REST_S, burst_length, is_right, operands

_DATA_TYPES = {"s": 0, "x": 0, "d": 1, "h": 2, "i8": 3, "i": 10, "b": 14}  # cudaDataType
_COMPUTE_TYPES = {"d": 70, "i8": 72, "x": 77}  # cublasComputeType_t, which is otherwise FP32
_FP32, _TRANSPOSE_A, _TRANSPOSE_B, _MAX_WORKSPACE = 68, 3, 4, 1
_WORKSPACE_BYTES = 2**27
_ALGORITHMS, _ALGORITHM_WORDS = 8, 12


def to_torch(x):
    """Strides are kept."""
    import torch

    if x.dtype.name == "bfloat16":
        return torch.from_numpy(x.view(np.int16)).cuda().view(torch.bfloat16)
    return torch.from_numpy(x).cuda()


def contenders(data):
    """PyTorch's choices through cuBLAS and cuBLASLt, and the fastest that cuBLASLt proposes."""
    import torch

    precision = data.problem.type.precision
    torch.backends.cuda.matmul.allow_tf32 = precision.label == "x"
    multiply = torch._int_mm if precision.label == "i8" else torch.mm
    a, b = map(to_torch, operands(data))
    d = multiply(b, a)

    def through(interface):
        def call():
            torch.backends.cuda.preferred_blas_library(interface)
            multiply(b, a, out=d)

        return call

    def passes(call):
        d.fill_(99)
        call()
        return is_right(data, (d.float() if precision.narrow_output else d).cpu().numpy())

    calls = [through("cublas"), through("cublaslt")]
    assert all(map(passes, calls))
    # Some proposals for a 16-bit D miss the error bound that every contender is held to.
    by_speed = sorted(_proposals(data.problem, a, b, d), key=_quick_time)
    calls += itertools.islice(filter(passes, by_speed), 1)
    return [_replayed(call) for call in calls]


def _quick_time(call):
    import torch

    call()
    time.sleep(0.02)
    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    call()
    start.record()
    for _ in range(8):
        call()
    end.record()
    end.synchronize()
    return start.elapsed_time(end)


def _replayed(call):
    import torch

    calls = burst_length(call, torch.cuda.synchronize)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        for _ in range(calls):
            call()

    def timed():
        time.sleep(REST_S)
        call()  # which also keeps the buffers alive
        torch.cuda.synchronize()
        start = time.perf_counter()
        graph.replay()
        torch.cuda.synchronize()
        return (time.perf_counter() - start) / calls

    return timed


def _proposals(problem, a, b, d):
    import torch

    library = ctypes.CDLL(f"libcublasLt.so.{torch.version.cuda.split('.')[0]}")

    def lt(name, *arguments):
        assert getattr(library, f"cublasLt{name}")(*arguments) == 0, name

    def create(name, *arguments):
        lt(f"{name}Create", byref(handle := c_void_p()), *arguments)
        return handle

    kind, precision = problem.type, problem.type.precision
    handle, preference = create(""), create("MatmulPreference")
    compute = _COMPUTE_TYPES.get(precision.label, _FP32)
    operation = create("MatmulDesc", compute, _DATA_TYPES[precision.compute.letter])
    for key, value in ((_TRANSPOSE_A, kind.transpose_a), (_TRANSPOSE_B, kind.transpose_b)):
        lt("MatmulDescSetAttribute", operation, key, byref(c_int(value)), c_size_t(4))
    room = c_size_t(_WORKSPACE_BYTES)
    lt("MatmulPreferenceSetAttribute", preference, _MAX_WORKSPACE, byref(room), c_size_t(8))
    layouts, matrices = [], []
    for x, tensor in zip("abcd", (a, b, d, d), strict=True):
        at = problem.layout(x)
        shape = c_uint64(at.rows), c_uint64(at.columns), c_int64(at.ld)
        layouts.append(create("MatrixLayout", _DATA_TYPES[precision.of(x).letter], *shape))
        matrices += c_void_p(tensor.data_ptr()), layouts[-1]
    found, count = (c_uint64 * _ALGORITHM_WORDS * _ALGORITHMS)(), c_int()
    lt(
        "MatmulAlgoGetHeuristic",
        handle,
        operation,
        *layouts,
        preference,
        _ALGORITHMS,
        found,
        byref(count),
    )
    workspace = torch.empty(_WORKSPACE_BYTES, dtype=torch.uint8, device="cuda")
    alpha, beta = (precision.compute.dtype.type(x).tobytes() for x in (1, 0))

    def run(algorithm):
        stream = c_void_p(torch.cuda.current_stream().cuda_stream)
        scaled = alpha, *matrices[:4], beta, *matrices[4:]
        lt(
            "Matmul",
            handle,
            operation,
            *scaled,
            algorithm,
            c_void_p(workspace.data_ptr()),
            room,
            stream,
        )

    # Each holds on to the tensors, whose addresses are all that cuBLASLt has.
    return [lambda each=each, held=(a, b, d): run(each) for each in found[: count.value]]
