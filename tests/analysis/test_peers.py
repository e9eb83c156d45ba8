"""Each peer is offered every way that it has of computing a problem."""

import ctypes
import ctypes.util
import importlib.util
import itertools
from contextlib import ExitStack

import numpy as np
import pytest

from tuner.analysis.bursts import BurstTimer
from tuner.analysis.fixture import Fixture
from tuner.analysis.peers import clblast, cublas
from tuner.analysis.peers.clblast_calls import MOST_MATRICES, Clblast
from tuner.analysis.peers.gemv import gemv_forms
from tuner.engine.benchmarker import Benchmarker, Unable
from tuner.gemm.buffers import matrices
from tuner.gemm.datatypes import COMPLEX, DOUBLE, HHS, HSS, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType

needs_clblast = pytest.mark.skipif(not ctypes.util.find_library("clblast"), reason="no CLBlast")
needs_torch = pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="no PyTorch")

SLICED = {"lda": 50, "ldb": 51, "ldc": 52, "ldd": 53, "offset_a": 1, "offset_b": 2, "offset_d": 3}
OPERATIONS = {"N": np.asarray, "T": np.transpose, "R": np.conj, "C": lambda x: x.conj().T}

# CLBlast's direct kernel, as quick to build as it can be.
ONES = "KREG KWG KWI MDIMA MDIMC MWG NDIMB NDIMC NWG VWM VWN "
ONES += "WGD KWID MDIMAD MDIMCD NDIMBD NDIMCD VWMD VWND"
VALUES = dict.fromkeys(ONES.split(), 1) | dict.fromkeys(
    ["GEMMK", "SA", "SB", "STRM", "STRN", "PADA", "PADB"], 0
)
SMALLEST = {
    "Xgemm": VALUES,
    "XgemmDirect": VALUES,
    "GemmRoutine": {"XGEMM_MIN_INDIRECT_SIZE": 2**20},
    "Xgemv": {"WGS1": 32, "WPT1": 1},
    "XgemvFast": {"VW2": 1, "WGS2": 2, "WPT2": 1},
    "XgemvFastRot": {"VW3": 1, "WGS3": 2, "WPT3": 1},
}


def complex_type(transposes):
    a, b = transposes
    return ProblemType(
        COMPLEX, a in "TC", b in "TC", batched=True, conjugate_a=a in "RC", conjugate_b=b in "RC"
    )


@pytest.fixture
def right_ways(monkeypatch):
    """The settings of all of a peer's variants that pass the check."""
    for module in (clblast, cublas):
        monkeypatch.setattr(module, "ENTRANTS", 100)

    def settings(peer, host, problem):
        with ExitStack() as resources:
            variants = peer.variants(Fixture(host, problem, 0, "warm"), resources)
            return {each.setting.removesuffix(", with the host's time") for each in variants}

    return settings


@pytest.mark.parametrize("transposes", list(map("".join, itertools.product("NTRC", repeat=2))))
@pytest.mark.parametrize(("m", "n"), [(5, 1), (1, 5), (5, 2)])
def test_one_column_or_row_is_a_gemv_unless_blas_cannot_conjugate_so(transposes, m, n):
    p, (a, b) = Problem.of(complex_type(transposes), m, n, 3, **SLICED), transposes
    flats = {x: np.arange(p.layout(x).span) * (1 + 2j) + ord(x) for x in "abd"}
    views = {x: matrices(flat, p.layout(x), 0)[0] for x, flat in flats.items()}
    forms = list(gemv_forms(p))
    column, row = n == 1 and a != "R" and b in "NT", m == 1 and b != "C" and a in "NT"
    assert [each.matrix for each in forms] == ["a"] * column + ["b"] * row
    for form in forms:
        x = flats[form.x][p.layout(form.x).offset :: form.x_increment][: p.k]
        y = flats["d"][p.offset_d :: form.y_increment][: m * n]
        y[:] = OPERATIONS[form.transpose](views[form.matrix]) @ x
        assert (views["d"] == OPERATIONS[a](views["a"]) @ OPERATIONS[b](views["b"])).all()


@needs_clblast
@pytest.mark.parametrize(
    ("transposes", "sizes", "beta", "ways"),
    [
        ("CN", (33, 17, 9, 3), 2.0, [", direct kernel", ", GEMM for each matrix"]),
        ("NT", (2, 2, 9, MOST_MATRICES + 1), 0.0, [", direct kernel"]),
        ("CT", (33, 1, 9), 0.0, ["", ", GEMV of A"]),
        ("NN", (1, 17, 9), 2 - 1j, ["", ", GEMV of B"]),
    ],
)
def test_every_way_of_clblast_passes_the_check(
    benchmarker, right_ways, transposes, sizes, beta, ways
):
    given = {"stride_b": 0, "alpha": 1 + 2j, "beta": beta, **SLICED}
    problem = Problem.of(complex_type(transposes), *sizes, **given)
    peer = clblast.ClblastPeer(benchmarker.runtime, {3232: [SMALLEST, SMALLEST]})
    assert right_ways(peer, benchmarker, problem) == {f"setting 1{way}" for way in ways}


@needs_clblast
def test_a_batch_has_ways_that_allocate_nothing_and_they_leave_the_others_as_shipped(benchmarker):
    library, queue = ctypes.CDLL("libclblast.so.1"), BurstTimer(benchmarker.runtime).queue

    def ways():
        problem = Problem.of(ProblemType(DOUBLE, batched=True), 8, 8, 8, 2)
        return list(Clblast(library, queue, "d").ways(Fixture(benchmarker, problem, 0, "warm"), {}))

    routines = Clblast(library, queue, "d")
    routines.override(shipped := {"GemmRoutine": {"XGEMM_MIN_INDIRECT_SIZE": 7}})
    indirect, direct, each = ways()
    assert (indirect.name, indirect.parameters, each.parameters) == (
        "indirect kernel",
        shipped,
        shipped,
    )
    routines.override(direct.parameters)
    assert [way.name for way in ways()] == ["direct kernel", "GEMM for each matrix"]


@needs_clblast
@pytest.mark.parametrize(
    ("precision", "reason"),
    [
        (HHS, "its half GEMM (needs cl_khr_fp16, which this device lacks|sums in half, and is wr)"),
        (HSS, "it has no GEMM from half to single"),
    ],
)
def test_clblast_says_what_it_lacks_for_a_narrow_type(benchmarker, right_ways, precision, reason):
    peer = clblast.ClblastPeer(benchmarker.runtime, {})
    with pytest.raises(Unable, match=reason):
        right_ways(peer, benchmarker, Problem.of(ProblemType(precision), 8, 8, 256))


@pytest.fixture(scope="module")
def on_a_gpu(gpu):
    return cublas.CublasPeer(gpu.info), Benchmarker(gpu.info)


@pytest.mark.gpu
@needs_torch
@pytest.mark.parametrize(
    ("of", "sizes", "beta", "ways"),
    [
        (ProblemType(SINGLE), (40, 24, 32), 2.0, {"default"}),
        (ProblemType(HHS, batched=True), (40, 24, 32, 3), 0.5, {"default", "default, wide sums"}),
        (ProblemType(SINGLE), (40, 1, 32), 0.0, {"default"}),
        (complex_type("NT"), (1, 24, 32), 2 - 1j, {"default"}),
    ],
)
def test_every_way_of_cublas_passes_the_check(on_a_gpu, right_ways, of, sizes, beta, ways):
    found = right_ways(*on_a_gpu, Problem.of(of, *sizes, beta=beta, lda=48, ldc=56, ldd=56))
    assert found >= {*ways, "cuBLASLt's proposal 1"}
    assert any(setting.endswith("out of place") for setting in found) == bool(beta)
