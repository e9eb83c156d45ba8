"""Data and references that are made on the device, run here on the CPU's."""

from dataclasses import replace
from functools import cache

import numpy as np
import pyopencl as cl
import pytest

from tests.support.devices import CPU, GPU
from tests.support.kernels import ACTIVATIONS, positions
from tests.support.planted import NAMES, family
from tuner.device.checker import Checker
from tuner.device.generator import Generator, can_generate
from tuner.device.problem_buffers import ProblemBuffers
from tuner.errors import DeviceError
from tuner.gemm.datatypes import COMPLEX, HHS, I8II, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.gemm.reference import make_dataset

SLICED = {"lda": 140, "ldb": 141, "ldc": 142, "ldd": 143, "offset_a": 1, "offset_d": 3}
NN = ProblemType(SINGLE)


@cache
def tools(runtime, of):
    return Checker(runtime, of.precision), Generator(runtime, of)


def download(runtime, buffer, dtype):
    flat = np.empty(buffer.size, np.uint8)
    cl.enqueue_copy(runtime.queue, flat, buffer)
    return flat.view(dtype)


@pytest.mark.parametrize("kind", ["random", "exact"])
@pytest.mark.parametrize(
    "of",
    [
        ProblemType(SINGLE, False, True, True, activation="silu"),
        ProblemType(HHS, True, False, True, bias="row", activation="gelu"),
        ProblemType(I8II, True, True, True, bias="column", activation="relu"),
        ProblemType(COMPLEX, batched=True, conjugate_a=True),
    ],
    ids=str,
)
def test_only_the_product_of_its_data_passes(cpu, of, kind):
    checker, generator = tools(cpu, of)
    problem = Problem.of(of, 130, 70, 37, 2, stride_b=0, alpha=-1.0, beta=2.0, **SLICED)
    buffers = ProblemBuffers(checker, generator.data(problem, kind, 0))
    buffers.poison()
    flats = {x: download(cpu, b, of.precision.of(x).dtype) for x, b in buffers.by_name.items()}
    wide = complex if of.precision.is_complex else float
    a, b, c = (flats[x][positions(problem, x)].astype(wide) for x in "abc")
    assert len(np.unique(a)) >= (200 if kind == "random" else 4)
    assert abs(a.mean()) < 0.05 * abs(a).max()
    assert of.precision == I8II or np.isnan(np.delete(flats["a"], positions(problem, "a"))).all()
    bias = {"": 0, "row": (slice(130), None), "column": slice(70)}[of.bias]
    added = flats["bias"][bias].astype(wide) if of.bias else 0
    d = ACTIVATIONS[of.activation](2 * c - (a.conj() if of.conjugate_a else a) @ b + added)
    for change, fault in ((0, "None"), (1, "1 of 18200 elements")):
        d[1, 129, 69] += change
        flats["d"][positions(problem, "d")] = d
        cl.enqueue_copy(cpu.queue, buffers.by_name["d"], flats["d"].view(np.uint8))
        assert str(buffers.inspect().fault).startswith(fault)


@pytest.mark.parametrize("sizes", [(130, 70), (70, 130)])
@pytest.mark.parametrize("of", [NN, ProblemType(COMPLEX, True, True)], ids=str)
def test_sparse_data_has_few_terms_in_each_sum_and_they_lie_all_along_k(cpu, of, sizes):
    """The host has checked the result on its own idea of which are zero."""
    checker, generator = tools(cpu, of)
    problem = Problem.of(of, *sizes, 301)
    for data in (generator.data(problem, "sparse", 0), make_dataset(problem, "sparse", 0)):
        buffers = ProblemBuffers(checker, data).by_name
        a, b = (
            download(cpu, buffers[x], of.precision.input.dtype)[positions(problem, x)][0] != 0
            for x in "ab"
        )
        assert set((a.astype(int) @ b).ravel()) == {7, 8}
        assert (a.any(axis=0) & b.any(axis=1)).all()


def test_a_changed_input_is_made_again(cpu):
    checker, generator = tools(cpu, NN)
    buffers = ProblemBuffers(checker, generator.data(Problem.of(NN, 60, 50, 16), "random", 0))
    faults = []
    for name in ("modifies_a", "sound_and_quick"):
        solution = family().solution(NN, {"KERNEL": NAMES.index(name)}, cpu.info)
        bound = buffers.bind(cpu.compile(solution.program()), solution.call(buffers.data.problem))
        faults.append(buffers.check(bound)[0].fault)
    assert faults == ["wrote to the buffer of A", None]


def test_a_fault_in_a_large_output_is_not_read_back(cpu, monkeypatch):
    monkeypatch.setattr("tuner.device.problem_buffers._DESCRIBED_BYTES", 1000)
    checker, generator = tools(cpu, NN)
    buffers = ProblemBuffers(checker, generator.data(Problem.of(NN, 60, 50, 16), "random", 0))
    buffers.poison()
    assert buffers.inspect().fault.startswith("the largest error is inf")


def test_the_host_catches_a_device_whose_reference_is_wrong(cpu, monkeypatch):
    checker, generator = tools(cpu, NN)
    launch = generator.launch

    def one_term_short(name, groups, *arguments):
        is_reference = name == "reference"
        launch(name, groups, *arguments[:2], arguments[2] - is_reference, *arguments[3:])

    monkeypatch.setattr(generator, "launch", one_term_short)
    with pytest.raises(DeviceError, match="disagree"):
        ProblemBuffers(checker, generator.data(Problem.of(NN, 60, 50, 16), "exact", 0))


def test_it_serves_only_large_problems_on_a_gpu_with_doubles():
    large, small = Problem.of(NN, 1024, 1024, 1024), Problem.of(NN, 256, 256, 256)
    cases = (large, GPU), (small, GPU), (large, CPU), (large, replace(GPU, has_double=False))
    assert [can_generate(*case) for case in cases] == [True, False, False, False]
