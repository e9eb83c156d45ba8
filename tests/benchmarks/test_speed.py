"""The winner of the default search spaces, against each peer at its best."""

import importlib.util
import os
from functools import cache

import numpy as np
import pytest
import yaml

import tuner
from tests.support import clblast, contenders, cublas
from tests.support.kernels import multiply
from tuner.device.checker import Checker
from tuner.device.rig import Rig
from tuner.gemm.problem import Problem
from tuner.gemm.reference import make_dataset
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


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    """The library's entry for each size."""

    @cache
    def tune(kind, data_type, transposes):
        folder = tmp_path_factory.mktemp(kind + data_type + transposes)
        sizes = GPU_SIZES[data_type, transposes] if kind == "gpu" else CPU_SIZES
        config = {
            "ProblemType": TYPES[data_type]
            | {"TransposeA": transposes[0], "TransposeB": transposes[1]},
            "ProblemSizes": [{"Exact": list(size)} for size in sizes],
            "Cache": "warm",
            "GlobalParameters": {
                "HardwareMonitor": False,
                "NumBenchmarks": 1 if kind == "gpu" else 3,
            },
        }
        (folder / "config.yaml").write_text(yaml.dump(config))
        run = tuner.tune(folder / "config.yaml", folder, device=kind)
        assert list(run.trials.query("validation != 'passed'").reason) == []
        (library,) = read_library(folder / "library.yaml")
        return dict(zip(sizes, library.entries, strict=True))

    return tune


def prepare(runtime, entry):
    checker = Checker(runtime, entry.problem.type.precision)
    rig = Rig(checker, make_dataset(entry.problem, "random", 1))
    return rig, contenders.winner(runtime, rig, entry.solution)


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("data_type", "transposes", "size"),
    [(*key, size) for key, sizes in GPU_SIZES.items() for size in sizes],
    ids=lambda value: value if isinstance(value, str) else "x".join(map(str, value)),
)
def test_gpu(gpu, tuned, race, data_type, transposes, size):
    rig, ours = prepare(gpu, tuned("gpu", data_type, transposes)[size])
    peers = {}
    if gpu.info.nvidia_sm and importlib.util.find_spec("torch"):
        peers["cuBLAS"] = cublas.contenders(rig.data)
    if (data_type, size, transposes[0]) == ("single", SQUARE, "N") and (library := clblast.load()):
        settings = clblast.TRANSPOSES[: 1 if transposes == "NT" else None]
        peers["CLBlast"] = [clblast.contender(library, gpu, rig, each) for each in settings]
    if not peers:
        pytest.skip("neither PyTorch with CUDA nor CLBlast is installed")
    race(rig.data.problem, ours, peers, rounds=5)


@pytest.mark.gpu
@needs_cublas
@pytest.mark.parametrize("k", [64, 4096])
@pytest.mark.parametrize("octaves", [0, 20])
def test_split_error(gpu, tuned, note, octaves, k):
    """Beside cuBLAS's SGEMM, on uniform data times 2^e, with e uniform in +-octaves."""
    import torch

    solution = tuned("gpu", "split", "NN")[SQUARE].solution
    rng = np.random.default_rng(0)
    a, b = (
        (rng.uniform(-1, 1, shape) * 2.0 ** rng.integers(-octaves, octaves + 1, shape)).astype("f4")
        for shape in ((2048, k), (k, 2048))
    )
    exact = a.astype("f8") @ b.astype("f8")
    problem = Problem.of(solution.problem_type, 2048, 2048, k)
    ours = multiply(gpu, gpu.compile(solution.program()), solution, problem, a, b, 0)[0]
    torch.backends.cuda.matmul.allow_tf32 = False
    theirs = (cublas.to_torch(a) @ cublas.to_torch(b)).cpu().numpy()
    our_error, their_error = (
        np.linalg.norm(d - exact) / np.linalg.norm(exact) for d in (ours, theirs)
    )
    assert max(our_error, their_error) < 2**-16, "neither may be plain TF32"
    note(
        f"relative error at {problem}, exponents +-{octaves}: ours {our_error:.2e}, "
        f"cuBLAS {their_error:.2e}, {our_error / their_error:.2f}x"
    )


@pytest.mark.parametrize("size", CPU_SIZES, ids=lambda size: str(size[0]))
def test_cpu(cpu, tuned, race, size):
    rig, ours = prepare(cpu, tuned("cpu", "single", "NN")[size])
    threads = {os.cpu_count(), max(os.cpu_count() // 2, 1)}
    peers = {"OpenBLAS": [contenders.openblas(rig.data, n) for n in threads]}
    race(rig.data.problem, ours, peers, rounds=31)
