"""The error of split precision, beside that of cuBLAS's SGEMM."""

import itertools

import numpy as np

from tests.support.kernels import multiply
from tuner.device.discovery import select_device
from tuner.device.runtime import Runtime
from tuner.gemm.problem import Problem
from tuner.library.file import read_library
from tuner.library.selection import Selector

SIZE = 2048

# Uniform data times 2^e, with e uniform within so many octaves of 0.
OCTAVES = {"uniform": 0, "wide": 20}


def split_error(folder, tuned, kind):
    """Of the winner, or of the default kernel where the winner needs a longer K."""
    libraries, runtime = read_library(tuned / "library.yaml"), Runtime(select_device(kind))
    of, rows = libraries[0].entries[0].problem.type, {}
    for k, (data, octaves) in itertools.product((4096, 2048, 1024, 64), OCTAVES.items()):
        rng = np.random.default_rng(0)
        a, b = (_draw(rng, shape, octaves) for shape in ((SIZE, k), (k, SIZE)))
        exact = a.astype("f8") @ b.astype("f8")
        problem = Problem.of(of, SIZE, SIZE, k)
        solution = next(Selector(libraries, runtime.info).candidates(problem)).solution
        program = runtime.compile(solution.program())
        products = multiply(runtime, program, solution, problem, a, b, 0)[0], _sgemm(a, b)
        ours, theirs = (np.linalg.norm(d - exact) / np.linalg.norm(exact) for d in products)
        assert max(ours, theirs) < 2**-16, "neither may be plain TF32"
        rows[f"{data}, K = {k}"] = {"error": ours, "peer_error": theirs, "ratio": ours / theirs}
    return rows


def _draw(rng, shape, octaves):
    return (rng.uniform(-1, 1, shape) * 2.0 ** rng.integers(-octaves, octaves + 1, shape)).astype(
        "f4"
    )


def _sgemm(a, b):
    import torch

    torch.backends.cuda.matmul.allow_tf32 = False
    return (torch.from_numpy(a).cuda() @ torch.from_numpy(b).cuda()).cpu().numpy()
