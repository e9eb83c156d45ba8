import shutil

import pytest

import tuner


@pytest.fixture(scope="session")
def tuned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuned")
    (folder / "config.yaml").write_text("""
        ProblemType: {DataType: s, TransposeA: true}
        ProblemSizes: [{M: 96, N: 80, K: 64, Count: 1000}, {M: 200, N: 300, K: 100, Count: 2}]
        ForkParameters: [CacheDepth: [64]]
        GlobalParameters: {HardwareMonitor: false}
    """)
    return tuner.tune(folder / "config.yaml", folder / "out", device="cpu").folder


@pytest.fixture
def folder(tuned, tmp_path):
    return shutil.copytree(tuned, tmp_path / "out")
