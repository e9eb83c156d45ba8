"""The comparison on the device must catch whatever the one on the host does."""

from dataclasses import replace

import numpy as np
import pyopencl as cl
import pytest

from tests.support.planted import NAMES, family
from tuner.device.checker import Checker
from tuner.device.problem_buffers import ProblemBuffers
from tuner.device.timing import run_calls
from tuner.families import FAMILIES
from tuner.gemm.datatypes import SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.gemm.reference import make_dataset

NN = ProblemType(SINGLE)
LARGE = Problem.of(NN, 600, 500, 16, ldd=603, beta=1.0)


@pytest.fixture(scope="module")
def checker(cpu):
    return Checker(cpu, SINGLE)


def bind(cpu, buffers, kernel):
    solution = family().solution(NN, {"KERNEL": NAMES.index(kernel)}, cpu.info)
    return buffers.bind(cpu.compile(solution.program()), solution.call(buffers.data.problem))


@pytest.mark.parametrize("on_host", [False, True])
@pytest.mark.parametrize(
    ("kernel", "fault"),
    [
        ("writes_nothing", "300000 of 300000 elements"),
        ("skips_last_row", "D[599, 0] is nan"),
        ("writes_a_nan", "D[599, 499] is nan"),
        ("writes_past_d", "outside D"),
        ("adds_past_d", "outside D"),
        ("writes_before_d", "outside D, first at element -1"),
        ("modifies_a", "buffer of A"),
        ("modifies_c", "buffer of C"),
        ("accumulates_into_d", "elements are wrong"),
        ("loses_precision", "elements are wrong"),
        ("omits_one_term", "elements are wrong"),
    ],
)
def test_a_bad_kernel_fails_between_two_passes_of_a_good_one(cpu, checker, kernel, fault, on_host):
    buffers = ProblemBuffers(checker, make_dataset(LARGE, "random", 0))
    faults = [
        buffers.check(bind(cpu, buffers, name), on_host)[0].fault
        for name in ("sound_and_quick", kernel, "sound_and_quick")
    ]
    assert faults[0] is None
    assert fault in faults[1]
    assert faults[2] is None


def test_both_comparisons_measure_the_same_error(cpu, checker):
    buffers = ProblemBuffers(checker, make_dataset(LARGE, "random", 0))
    buffers.check(bind(cpu, buffers, "sound_and_quick"))
    assert (
        0
        < buffers.inspect(on_host=False).error
        == buffers.inspect(on_host=True).error
        < buffers.data.bound
    )


@pytest.mark.parametrize("value", [np.int8(-128), np.float16(3), np.complex128(1 - 2j)], ids=str)
def test_a_buffer_is_filled_without_the_drivers_help(cpu, checker, value):
    flat = np.zeros(1004, value.dtype)
    buffer = cl.Buffer(cpu.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=flat)
    checker.fill(buffer, value)
    cl.enqueue_copy(cpu.queue, flat, buffer)
    assert (flat == value).all()


def test_beta_does_not_pile_up_over_repeated_calls(cpu, checker):
    buffers = ProblemBuffers(
        checker, make_dataset(Problem.of(NN, 96, 80, 64, beta=1.0), "random", 0)
    )
    buffers.poison()
    run_calls(bind(cpu, buffers, "sound_and_quick"), 100)
    assert buffers.inspect().fault is None


def test_a_write_past_the_workspace_is_a_fault(cpu, checker):
    problem = Problem.of(NN, 64, 60, 16)
    solution = FAMILIES["blocked"].solution(NN, {}, cpu.info)
    call = solution.call(problem)
    buffers = ProblemBuffers(checker, make_dataset(problem, "random", 0))
    short = replace(call, workspace_bytes=call.workspace_bytes - 4)
    verdict, _ = buffers.check(buffers.bind(cpu.compile(solution.program()), short))
    assert verdict.fault == "wrote outside its workspace"
