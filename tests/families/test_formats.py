"""Mixed, scaled and packed inputs, in every family."""

import random
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyopencl as cl
import pytest

from tests.support.assemble import CLANG, PTXAS, assemble, early_fragments, to_ptx
from tests.support.devices import AMPERE, CPU, HOPPER, STAND_IN
from tests.support.formats import assert_exact, problem_for, random_type, solution_for
from tests.support.kernels import CPU_FAMILIES, launcher
from tests.support.lanes import with_stand_ins
from tuner.device.checker import Checker
from tuner.device.generator import Generator
from tuner.device.problem_buffers import BufferFactory, ProblemBuffers
from tuner.families import FAMILIES
from tuner.gemm.datatypes import (
    B8,
    BF16,
    CODES,
    DOUBLE,
    EVERY_PRECISION,
    F8,
    F16,
    F32,
    I4,
    I8,
    TF32X3,
    U4,
    U8,
    precision_of,
)
from tuner.gemm.packing import Packing
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.gemm.reference import draw
from tuner.library.defaults import default_solutions
from tuner.library.formulas import Formulas
from tuner.library.runs import require_valid

ON_TENSOR_CORES = [precision_of(a, b, b) for b in (F16, BF16) for a in (*CODES, b)]
EIGHT_BITS = [
    precision_of(*x) for x in [(F8, B8, F16), (B8, F8, F32), (F8, F8, BF16), (I8, I8, BF16)]
]


def label(precision):
    return precision.label


def check(runtime, rng, solution, program=None, problems=3):
    built = runtime.compile(program or solution.program())
    for _ in range(problems):
        assert_exact(runtime, built, solution, problem_for(rng, solution))


@pytest.mark.parametrize("is_packed", [False, True])
@pytest.mark.parametrize("family", CPU_FAMILIES)
def test_any_family_takes_any_format(cpu, family, is_packed):
    rng = random.Random(f"{family} {is_packed}")
    of = random_type(rng, is_packed=is_packed)
    check(cpu, rng, solution_for(rng, family, of, cpu.info), problems=2)


@pytest.mark.parametrize("seed", range(8))
def test_packed_weights_are_read_as_they_are(cpu, seed):
    rng = random.Random(seed)
    of = random_type(rng, is_packed=True)
    check(cpu, rng, solution_for(rng, "packed", of, STAND_IN if seed % 2 else cpu.info))


@pytest.mark.parametrize("precision", ON_TENSOR_CORES[::2] + ON_TENSOR_CORES[7:8], ids=label)
def test_the_path_for_tensor_cores_runs_with_stand_ins(cpu, precision):
    rng = random.Random(precision.label)
    small = {"WorkGroup": [(8, 4, 2)], "ThreadTile": [(4, 2), (8, 4)], "RunsAhead": [(2, 1)]}
    of = random_type(rng, precision, True)
    solution = solution_for(rng, "packed", of, AMPERE, TensorCores=[1], FuseReduction=[0], **small)
    check(cpu, rng, solution, with_stand_ins(solution), problems=2)


@pytest.mark.skipif(not (CLANG and PTXAS), reason="clang 15 or ptxas is not installed")
@pytest.mark.parametrize("precision", ON_TENSOR_CORES[::4], ids=label)
def test_the_path_for_tensor_cores_assembles(precision):
    rng = random.Random(precision.label)
    of = random_type(rng, precision, True)
    report = assemble(solution_for(rng, "packed", of, AMPERE, TensorCores=[1]))
    assert " 0 bytes stack frame" in report


@pytest.mark.skipif(not (CLANG and PTXAS), reason="clang 15 or ptxas is not installed")
def test_scaled_int8_does_not_keep_its_sums_twice():
    of = ProblemType(precision_of(I8, I8, BF16), True, scaling="scalar")
    solution = FAMILIES["wgmma"].solution(of, {"MacroTile": (192, 128)}, HOPPER)
    assert " 0 bytes spill stores" in assemble(solution)


def packed(a, b, *packing):
    return ProblemType(precision_of(a, b, b), True, packing=Packing(*packing))


# Each way in which `wgmma` makes A's fragments in registers.
HELD = [
    packed(I4, BF16, F16, 32),
    packed(U4, F16, F16, 128, True),
    packed(I8, BF16, F32, 16, True),
    packed(F16, F16),
    ProblemType(TF32X3),
]


def holding(of, device):
    values = {"MacroTile": (128, 128), "FlexibleN": 1, "NarrowCorrections": 1}
    return FAMILIES["wgmma"].solution(of, values, device)


@pytest.mark.skipif(not (CLANG and PTXAS), reason="clang 15 or ptxas is not installed")
@pytest.mark.parametrize("of", HELD, ids=str)
def test_no_fragment_is_written_while_a_product_may_read_it(of):
    solution = holding(of, HOPPER)
    assert not list(early_fragments(to_ptx(solution)))
    assert "Potential Performance Loss" not in assemble(solution)


@pytest.mark.gpu
@pytest.mark.parametrize("of", HELD, ids=str)
def test_held_fragments_are_right_on_a_busy_gpu(gpu, of):
    if not (support := FAMILIES["wgmma"].supports(of, gpu.info)):
        pytest.skip(support.reason)
    solution, problem = holding(of, gpu.info), Problem.of(of, 4096, 2048, 4096)
    binary = gpu.build(solution.program())
    assert not list(early_fragments(zlib.decompress(binary.compressed_code).decode()))
    buffers = BufferFactory(gpu).make(problem, "random", 0)
    assert not buffers.check(buffers.bind(gpu.load(binary), solution.call(problem)))[0].fault


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("family", "precisions"),
    [
        ("packed", ON_TENSOR_CORES[:5]),
        ("packed", ON_TENSOR_CORES[5:]),
        ("wgmma", EIGHT_BITS),
        ("wgmma", ON_TENSOR_CORES[:5]),
        ("wgmma", ON_TENSOR_CORES[5:]),
        ("wgmma", [precision_of(F8, BF16, BF16), precision_of(F16, I8, F16)]),
        ("mma", [precision_of(I4, F32, F32), precision_of(F8, F8, F16)]),
        ("skinny", [precision_of(U8, F16, F16), precision_of(I8, I8, F32)]),
    ],
)
def test_on_tensor_cores(gpu, family, precisions):
    for precision in precisions:
        rng = random.Random(precision.label)
        of = random_type(rng, precision, precision in ON_TENSOR_CORES or None)
        if not (support := FAMILIES[family].supports(of, gpu.info)):
            pytest.skip(support.reason)
        given = {"TensorCores": [1]} if family == "packed" else {}
        check(gpu, rng, solution_for(rng, family, of, gpu.info, **given), problems=4)


@pytest.mark.parametrize("of", [F8, B8], ids=lambda of: of.name)
def test_every_fp8_number_is_read_rightly(cpu, of):
    problem = Problem.of(ProblemType(precision_of(of, F32, F32)), 256, 1, 1)
    solution = FAMILIES["blocked"].solution(problem.type, {"RegisterTile": (1, 1)}, cpu.info)
    a, d = np.arange(256, dtype=np.uint8), np.zeros(256, np.float32)
    buffers = {x: cpu.upload(flat) for x, flat in zip("abcd", (a, d + 1, d, d), strict=True)}
    launcher(cpu, cpu.compile(solution.program()), solution.call(problem))(buffers)
    cl.enqueue_copy(cpu.queue, d, buffers["d"])
    np.testing.assert_array_equal(d, a.view(of.dtype).astype(np.float32))


@pytest.mark.parametrize(
    "of",
    [
        ProblemType(precision_of(I4, BF16, BF16), True, packing=Packing(F32, 16, True)),
        ProblemType(precision_of(F8, B8, F16), bias="row", wide_bias=True, scaling="vector"),
    ],
    ids=str,
)
def test_data_that_the_device_makes_passes_a_right_kernel(cpu, of):
    """The host has also checked that data's result, from the same bytes."""
    checker, generator = Checker(cpu, of.precision), Generator(cpu, of)
    problem = Problem.of(of, 70, 9, 77, alpha=-1.0, beta=2.0)
    solution = FAMILIES["unpacked"].solution(of, {}, cpu.info)
    program = cpu.compile(solution.program())
    for kind in ("random", "exact", "sparse"):
        buffers = ProblemBuffers(checker, generator.data(problem, kind, 0))
        assert not buffers.check(buffers.bind(program, solution.call(problem)))[0].fault
        halved = solution.call(replace(problem, alpha=-0.5))
        assert buffers.check(buffers.bind(program, halved))[0].fault


def test_no_scale_in_the_test_data_is_small_enough_to_hide_an_error():
    problem = Problem.of(ProblemType(precision_of(F8, F8, F32), scaling="scalar"), 1, 1, 1)
    scales = draw(np.random.default_rng(0), problem, "random", "scale_a", (1000,))
    assert 0.75 <= abs(scales).min() <= abs(scales).max() <= 1
    assert scales.min() < 0 < scales.max()


def test_a_cpus_stored_winner_is_held_to_a_cpus_rules():
    of = ProblemType(DOUBLE, True, packing=Packing())
    wide = replace(CPU, vector_bytes=64)
    require_valid(Path(), FAMILIES["packed"].solution(of, {"ThreadTile": (32, 4)}, wide))


def test_every_type_is_found_again_by_its_name():
    rng = random.Random(0)
    types = [random_type(rng) for _ in range(300)]
    assert [ProblemType.from_name(each.name) for each in types] == types
    assert len({each.tag for each in EVERY_PRECISION}) == len(EVERY_PRECISION)


@pytest.mark.parametrize(("tokens", "family"), [(1, "packed"), (16, "packed"), (64, "wgmma")])
def test_with_no_tuning_the_family_follows_the_number_of_tokens(tokens, family):
    of = ProblemType(precision_of(I4, F16, F16), True, packing=Packing(F16, 32))
    problem = Problem.of(of, 8192, tokens, 4096)
    solution = next(default_solutions(problem, replace(HOPPER, compute_units=132)))
    assert solution.family.name == family
    assert Formulas(solution).call(problem) == solution.call(problem)
