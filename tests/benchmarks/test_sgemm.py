"""The winner of the default search space, against each peer at its best."""

import importlib.util
import os
from functools import cache

import pytest
import yaml

import tuner
from tests.support import contenders
from tuner.device.checker import Checker
from tuner.device.rig import Rig
from tuner.gemm.reference import make_dataset
from tuner.library.file import read_library

SQUARE, ODD = (4096, 4096, 4096), (4095, 4097, 4093)
GPU_SIZES = {"NT": [SQUARE], "NN": [SQUARE, ODD, (1024,) * 3], "TN": [SQUARE], "TT": [SQUARE]}
CPU_SIZES = [(1024,) * 3, (2048,) * 3]


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    @cache
    def tune(kind, transposes):
        folder = tmp_path_factory.mktemp(kind + transposes)
        sizes = GPU_SIZES[transposes] if kind == "gpu" else CPU_SIZES
        config = {
            "ProblemType": {
                "DataType": "s",
                "TransposeA": transposes[0],
                "TransposeB": transposes[1],
            },
            "ProblemSizes": [{"Exact": list(size)} for size in sizes],
            "GlobalParameters": {
                "HardwareMonitor": False,
                "NumBenchmarks": 1 if kind == "gpu" else 3,
            },
        }
        (folder / "config.yaml").write_text(yaml.dump(config))
        run = tuner.tune(folder / "config.yaml", folder, device=kind)
        assert set(run.trials.status) == {"ok"}
        (library,) = read_library(folder / "library.yaml")
        return dict(zip(sizes, library.entries, strict=True))

    def winner(runtime, transposes, size):
        entry = tune(runtime.info.kind, transposes)[size]
        checker = Checker(runtime, entry.problem.type.data_type)
        rig = Rig(checker, make_dataset(entry.problem, "random", 1))
        return rig, contenders.winner(runtime, rig, entry.solution)

    return winner


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("transposes", "size"), [(t, size) for t, sizes in GPU_SIZES.items() for size in sizes], ids=str
)
def test_gpu(gpu, tuned, race, transposes, size):
    rig, ours = tuned(gpu, transposes, size)
    peers = {}
    if gpu.info.nvidia_sm and importlib.util.find_spec("torch"):
        peers["cuBLAS"] = [contenders.cublas(rig.data, name) for name in ("cublas", "cublaslt")]
    if size == SQUARE and transposes[0] == "N" and (library := contenders.load_clblast()):
        settings = contenders.TRANSPOSES[: 1 if transposes == "NT" else None]
        peers["CLBlast"] = [contenders.clblast(library, gpu, rig, each) for each in settings]
    if not peers:
        pytest.skip("neither PyTorch with CUDA nor CLBlast is installed")
    race(rig.data.problem, ours, peers, rounds=7)


@pytest.mark.parametrize("size", CPU_SIZES, ids=str)
def test_cpu(cpu, tuned, race, size):
    rig, ours = tuned(cpu, "NN", size)
    threads = {os.cpu_count(), max(os.cpu_count() // 2, 1)}
    race(
        rig.data.problem,
        ours,
        {"OpenBLAS": [contenders.openblas(rig.data, n) for n in threads]},
        rounds=31,
    )
