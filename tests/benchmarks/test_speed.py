"""The winner of the default search spaces, against each peer at its best."""

import importlib.util
from functools import cache

import numpy as np
import pytest

from tests.support.kernels import multiply
from tuner.gemm.problem import Problem
from tuner.library.file import read_library

TYPES = {
    "single": {"DataType": "s"},
    "double": {"DataType": "d"},
    "half": {"DataType": "h", "HighPrecisionAccumulate": True},
    "bfloat16": {"DataType": "b"},
    "tf32": {"DataType": "x"},
    "int8": {"DataType": "i8"},
    "split": {"DataType": "s", "SplitPrecision": True},
}
SQUARE, LARGE, ODD = (4096,) * 3, (8192,) * 3, (4095, 4097, 4093)
GPU_SIZES = {
    **{(t, x): [SQUARE] for t in ("single", "half", "bfloat16") for x in ("NT", "NN", "TN", "TT")},
    ("single", "NN"): [SQUARE, ODD, (1024,) * 3],
    ("half", "NN"): [SQUARE, ODD],
    ("half", "TN"): [SQUARE, LARGE],
    ("bfloat16", "TN"): [SQUARE, LARGE],
    ("double", "NN"): [SQUARE],
    ("double", "TN"): [SQUARE],
    ("tf32", "TN"): [SQUARE],
    ("int8", "TN"): [SQUARE],
    ("split", "NN"): [SQUARE],
}
CPU_SIZES = [(1024,) * 3, (2048,) * 3]

needs_cublas = pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="no PyTorch")


def problem_type(data_type, transposes):
    return TYPES[data_type] | {"TransposeA": transposes[0], "TransposeB": transposes[1]}


@pytest.fixture(scope="module")
def squares(contest):
    groups = [(problem_type(*key), sizes) for key, sizes in GPU_SIZES.items()]
    return cache(lambda: contest("gpu", groups, ["cuBLAS", "CLBlast"], "warm"))


@pytest.mark.gpu
@needs_cublas
def test_gpu(squares, report):
    report("Large problems", lambda: squares()[0])


@pytest.mark.gpu
@needs_cublas
@pytest.mark.parametrize("k", [64, 4096])
@pytest.mark.parametrize("octaves", [0, 20])
def test_split_error(gpu, squares, note, octaves, k):
    """Beside cuBLAS's SGEMM, on uniform data times 2^e, with e uniform in +-octaves."""
    import torch

    (library,) = read_library(squares()[1] / "library.yaml")
    solution = next(e.solution for e in library.entries if e.problem.type.precision.tf32x3)
    rng = np.random.default_rng(0)
    a, b = (
        (rng.uniform(-1, 1, shape) * 2.0 ** rng.integers(-octaves, octaves + 1, shape)).astype("f4")
        for shape in ((2048, k), (k, 2048))
    )
    exact = a.astype("f8") @ b.astype("f8")
    problem = Problem.of(solution.problem_type, 2048, 2048, k)
    ours = multiply(gpu, gpu.compile(solution.program()), solution, problem, a, b, 0)[0]
    torch.backends.cuda.matmul.allow_tf32 = False
    theirs = (torch.from_numpy(a).cuda() @ torch.from_numpy(b).cuda()).cpu().numpy()
    our_error, their_error = (
        np.linalg.norm(d - exact) / np.linalg.norm(exact) for d in (ours, theirs)
    )
    assert max(our_error, their_error) < 2**-16, "neither may be plain TF32"
    note(
        f"relative error at {problem}, exponents +-{octaves}: ours {our_error:.2e}, "
        f"cuBLAS {their_error:.2e}, {our_error / their_error:.2f}x"
    )


def test_cpu(contest, report):
    groups = [(problem_type("single", "NN"), CPU_SIZES)]
    report("CPU", lambda: contest("cpu", groups, ["NumPy"], "warm", repeats=3)[0])
