"""One export, built once with CMake. `.ci/clblast` runs these tests."""

import ctypes
import itertools
import os
import sys

import pytest
from filelock import FileLock

from tests.support import c_library
from tests.support.c_library import run
from tests.support.libraries import blocked, entry, write_library
from tuner.families import FAMILIES
from tuner.families.custom import Custom
from tuner.families.custom_kernel import CustomKernel
from tuner.gemm.datatypes import DOUBLE, DOUBLE_COMPLEX, HHH, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType

NN = ProblemType(SINGLE)

# It is right if C and D are apart, and if DROPPED is 0.
_SOURCE = """
kernel void g(global float *A, global float *B, global float *C, global float *D, int M, int N, int K, float alpha, float beta) {
  const int i = get_global_id(0), j = get_global_id(1);
  D[i + j * M] = 0;
  for (int l = 0; l < K - DROPPED; l++) D[i + j * M] += alpha * A[i + l * M] * B[l + j * K];
  if (beta != 0) D[i + j * M] += beta * C[i + j * M];
}"""  # noqa: E501


@pytest.fixture(scope="session")
def winners(cpu):
    """By what each is for."""
    kernel = CustomKernel("g", _SOURCE, (*"ABCDMNK", "alpha", "beta"), ("M", "N"))
    mine = Custom("mine", kernel, ["DROPPED"])
    split = {"WorkGroup": (4, 4, 1), "ThreadTile": (2, 2), "DepthU": 4, "GlobalSplitU": 3}
    half, fused = ProblemType(HHH, True), ProblemType(SINGLE, bias="row")
    listed = {
        "split": (NN, (70, 50, 90), FAMILIES["tiled"].solution(NN, split, cpu.info)),
        "half": (half, (40, 50, 60), FAMILIES["blocked"].solution(half, {}, cpu.info)),
        "fused": (fused, (900, 900, 9), FAMILIES["blocked"].solution(fused, {}, cpu.info)),
        "mine": (NN, (2000, 2, 3), mine.solution(NN, {"DROPPED": 0}, cpu.info)),
        "wrong": (NN, (2, 2000, 3), mine.solution(NN, {"DROPPED": 1}, cpu.info)),
    }
    # CLBlast's tests would otherwise build a kernel for nearly each of their sizes.
    for precision, a, b in itertools.product((DOUBLE, DOUBLE_COMPLEX), *[(False, True)] * 2):
        solution = blocked(of := ProblemType(precision, a, b), cpu.info)
        listed |= {(of, x): (of, x, solution) for x in itertools.product((7, 64), repeat=3)}
    return {name: entry(Problem.of(of, *sizes), x) for name, (of, sizes, x) in listed.items()}


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """A folder that all of xdist's workers have."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if "PYTEST_XDIST_WORKER" in os.environ else base


@pytest.fixture(scope="session")
def build(shared, cpu, winners):
    """The project's build folder."""
    project = shared / "a project"
    with FileLock(shared / "build.lock"):
        if not project.exists():
            results = write_library(shared / "results", cpu.info, winners.values())
            (licence := shared / "licence").write_text('*/ ") ${x} \\\n#error text stays text\\')
            words = "export", results, "-o", project, "--c-library", "--licence", licence
            run(sys.executable, "-m", "tuner", *words)
            strict = (f"-DCMAKE_{x}_FLAGS=-Wall -Wextra -Werror" for x in ("C", "CXX"))
            run("cmake", "-S", project, "-B", project / "build", *strict)
            run("cmake", "--build", project / "build")
    return project / "build"


@pytest.fixture(scope="session")
def log(tmp_path_factory):
    """Of the calls that this process makes."""
    return tmp_path_factory.mktemp("log") / "calls.csv"


@pytest.fixture(scope="module")
def loaded(build, shared, log):
    """The C library and the drop-in. Objects of pyopencl work with any loader."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GEMM_TUNER_CACHE", str(shared / "cache"))
        patch.setenv("GEMM_TUNER_LOG", str(log))
        yield [ctypes.CDLL(build / f"libgemm_tuner{x}.so") for x in ("", "_clblast")]


@pytest.fixture
def variables(shared, tmp_path):
    """For a program of its own."""
    places = {"GEMM_TUNER_CACHE": shared / "cache", "GEMM_TUNER_LOG": tmp_path / "calls.csv"}
    return c_library.system_pocl(tmp_path) | places | {"POCL_CACHE_DIR": shared / "pocl"}
