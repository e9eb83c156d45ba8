"""The mma and wgmma families: assembled anywhere, run only on a GPU."""

import random
from dataclasses import replace

import numpy as np
import pyopencl as cl
import pytest

from tests.support.assemble import CLANG, PTXAS, assemble, to_ptx
from tests.support.devices import AMPERE, CPU, HOPPER
from tests.support.kernels import (
    assert_all_exact,
    multiply,
    positions,
    random_fusion,
    random_solution,
)
from tuner.device.binding import BoundCall
from tuner.device.program import WORKSPACE, Call, Program
from tuner.device.runtime import BuildError
from tuner.families import FAMILIES
from tuner.families.repack import reads_along_k, repack
from tuner.gemm.datatypes import (
    BBS,
    COMPLEX,
    DOUBLE,
    DOUBLE_COMPLEX,
    F64,
    HHS,
    I8II,
    SINGLE,
    TF32X3,
    XSS,
)
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.defaults import default_solutions
from tuner.resources import _templates
from tuner.targets import nvidia
from tuner.targets.driver import DriverError
from tuner.targets.nvidia.driver import NvidiaDriver


def unpacked(family):
    return [each for each in FAMILIES[family].precisions if each.a.bits == each.b.bits]


PAIRS = [(name, precision) for name in ("mma", "wgmma") for precision in unpacked(name)]
PAIRS += [("skinny", precision) for precision in (HHS, BBS, XSS, I8II)]


AS_NEEDED = {"a": False, "b": False}


def label(value):
    return getattr(value, "label", value)


@pytest.mark.skipif(not CLANG, reason="clang 15 or later is not installed")
@pytest.mark.parametrize(("family", "precision"), PAIRS, ids=label)
def test_the_source_assembles(family, precision):
    device = HOPPER if family == "wgmma" else AMPERE
    rng, transposes = random.Random(precision.label), "TN" if family == "skinny" else None
    fused = random_fusion(rng, precision)
    solution = random_solution(rng, family, device, transposes, precision, fused, TensorCores=[1])
    assert ("wgmma." if family == "wgmma" else "mma.sync") in to_ptx(solution)
    if not PTXAS:
        pytest.skip("compiled to PTX, but ptxas is not installed")
    report = assemble(solution)
    assert "Potential Performance Loss" not in report
    if family == "wgmma" and solution.design.shares_registers:
        # With fewer at entry, the consumers would wait for ever for their share of the registers.
        assert f"Used {65536 // solution.design.threads // 8 * 8} registers" in report


@pytest.mark.skipif(not (CLANG and PTXAS), reason="clang 15 or ptxas is not installed")
@pytest.mark.parametrize(("precision", "transposes"), [(HHS, "NT"), (XSS, "TN")], ids=label)
def test_skinny_with_no_stages_keeps_its_terms_in_registers(precision, transposes):
    values = {"Stages": [0], "TensorCores": [1]}
    solution = random_solution(random.Random(0), "skinny", AMPERE, transposes, precision, **values)
    assert " 0 bytes stack frame" in assemble(solution)


def test_plain_single_takes_only_the_instruction_for_doubles_and_other_devices_say_why():
    assert "only the types" in FAMILIES["wgmma"].supports(ProblemType(SINGLE), HOPPER).reason
    for precision in (SINGLE, COMPLEX):
        design = FAMILIES["mma"].solution(ProblemType(precision), {}, HOPPER).design
        assert design.instruction.input == design.instruction.accumulator == F64
    for name in ("mma", "wgmma"):
        assert "NVIDIA" in FAMILIES[name].supports(ProblemType(HHS), CPU).reason
    assert FAMILIES["mma"].supports(ProblemType(HHS), AMPERE)
    assert "Hopper" in FAMILIES["wgmma"].supports(ProblemType(HHS), AMPERE).reason


PTX = b".target sm_90, texmode_independent\n.entry gemm()\n.reqntid 384, 1, 1\n{ //SM90A wgmma;\n}"


def test_retargeting():
    assert NvidiaDriver().retarget(PTX) == (
        b".target sm_90a, texmode_independent\n.entry gemm()\n.reqntid 384, 1, 1\n"
        b".minnctapersm 1\n{ wgmma;\n}"
    )


@pytest.mark.parametrize(
    ("missing", "reason"),
    [(b".target sm_90", "not PTX text"), (b"//SM90A", "dropped"), (b".reqntid", "work-group size")],
)
def test_unexpected_driver_output_has_a_reason(missing, reason):
    with pytest.raises(DriverError, match=reason):
        NvidiaDriver().retarget(PTX.replace(missing, b""))


def test_a_driver_that_gives_no_ptx_is_a_failed_build(cpu):
    with pytest.raises(BuildError, match="cannot retarget"):
        cpu.build(Program("kernel void gemm() {}", retarget=True))


def test_a_persistent_kernel_is_confirmed_on_many_tiles_but_refuses_too_many():
    solution = FAMILIES["wgmma"].solution(ProblemType(HHS), {}, HOPPER)
    assert (
        max(
            map(
                solution.work_units,
                solution.edge_cases(Problem.of(solution.problem_type, 8, 8, 8)),
            )
        )
        > 2 * HOPPER.compute_units
    )
    assert (
        "tiles" in solution.can_implement(Problem.of(solution.problem_type, 2**23, 2**23, 1)).reason
    )


def test_aligned_operands_are_used_where_they_lie():
    def kernels(precision, *sizes, **given):
        problem = Problem.of(ProblemType(precision), *sizes, **given)
        return [launch.kernel for launch in repack(problem, 0, AS_NEEDED).launches]

    assert kernels(HHS, 64, 7, 64) == kernels(DOUBLE, 2, 7, 2) == []
    assert kernels(HHS, 63, 7, 64) == kernels(HHS, 64, 7, 64, offset_b=4) == ["repack"]
    assert kernels(I8II, 64, 7, 64) == ["repack_transposed"]
    assert kernels(TF32X3, 64, 7, 64) == ["repack_transposed", "repack"]


@pytest.mark.parametrize(
    ("sizes", "copied"),
    [
        ((3968, 1024, 2664), "b"),  # whose lines start 16 bytes into a sector
        ((176, 7296, 8152), "a"),
        ((3968, 1024, 2688), ""),
        ((512, 512, 136), ""),  # the launch would cost more
    ],
)
def test_wgmma_realigns_an_operand_that_many_tiles_would_fetch_slowly(sizes, copied):
    problem, tile = Problem.of(ProblemType(BBS, True), *sizes), (min(sizes[0], 256), 128)
    device = replace(HOPPER, compute_units=132)
    solution = FAMILIES["wgmma"].solution(problem.type, {"MacroTile": tile}, device)
    *copies, main = solution.call(problem).launches
    assert "".join(each.arguments[3] for each in copies) == copied
    in_place = [x for x in "ab" if x not in copied]
    assert [m.buffer for m in main.arguments[0].maps[:2] if m.buffer != WORKSPACE] == in_place


COPIES = """
{% from "common.cl.j2" import types %}{% from "repack.cl.j2" import repack_kernels %}
{{ types(of.precision, []) }}{{ repack_kernels(of, along_k, narrow) }}
"""


@pytest.mark.parametrize(
    ("precision", "narrow"), [(BBS, 0), (I8II, 0), (TF32X3, 0), (TF32X3, 1)], ids=label
)
def test_repacked_copies_hold_the_operands(cpu, precision, narrow):
    """The copying kernels are portable, so they can be run here."""
    problem = Problem.of(
        ProblemType(precision, batched=True), 67, 131, 75, 2, offset_a=1, stride_b=0
    )
    along_k = {x: reads_along_k(problem.type, x) for x in "ab"}
    source = (
        _templates().from_string(COPIES).render(of=problem.type, along_k=along_k, narrow=narrow)
    )
    plan, dtype = repack(problem, 100, AS_NEEDED), precision.input.dtype
    rng = np.random.default_rng(0)
    flats = {x: rng.uniform(-99, 99, problem.layout(x).span).astype(dtype) for x in "ab"}
    flats["workspace"] = np.zeros(plan.workspace_bytes // dtype.itemsize, dtype)
    buffers = {
        x: cl.Buffer(cpu.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=flat.view("u1"))
        for x, flat in flats.items()
    }
    BoundCall(cpu, cpu.compile(Program(source)), Call(plan.launches), buffers).enqueue()
    cl.enqueue_copy(cpu.queue, flats["workspace"].view("u1"), buffers[WORKSPACE])
    for x, copy in plan.operands.items():
        batch, column, row = np.indices((2, copy.layout.columns, copy.layout.rows))
        got = flats["workspace"][
            copy.layout.offset + batch * copy.stride + column * copy.layout.ld + row
        ]
        want = flats[x][positions(problem, x)]
        want = want if x == "a" and reads_along_k(problem.type, x) else want.swapaxes(1, 2)
        if narrow:
            lines = got.reshape(2, -1, 5, 32)
            halves = np.ascontiguousarray(lines[..., 16:]).view(BBS.input.dtype).astype("f8")
            highs = lines[..., :16].reshape(2, -1, 10, 2, 4).swapaxes(3, 4)
            high, whole, low = (x.reshape(2, -1, 80) for x in (highs, *np.split(halves, 2, axis=3)))
            assert not (high.view("u4") & 0x1FFF).any()
            assert not any(part[..., 75:].any() for part in (high, whole, low))
            np.testing.assert_allclose(whole[..., :75], want, rtol=2**-8)
            np.testing.assert_allclose((high + low)[..., :75], want, rtol=2**-20)
        elif precision.tf32x3:
            assert not (got.view("u4") & 0x1FFF).any(), "each part is a TF32"
            got = got.reshape(2, -1, 5, 2, 16).sum(axis=3, dtype="f8").reshape(2, -1, 80)
            assert not got[..., 75:].any()
            np.testing.assert_allclose(got[..., :75], want, rtol=2**-22)
        else:
            assert (got == want).all()


@pytest.mark.gpu
@pytest.mark.parametrize("family", ["mma", "wgmma", "coopmat", "tiled", "skinny", "batched"])
def test_random_solutions_of_every_type_are_exact_on_the_gpu(gpu, family):
    rng = random.Random(0)
    solutions = [
        random_solution(rng, family, gpu.info, transposes, precision, random_fusion(rng, precision))
        for precision in unpacked(family)
        if FAMILIES[family].supports(ProblemType(precision), gpu.info)
        for transposes in (["NC", "CR"] if precision.is_complex else ["NN", "NT", "TN", "TT"])
        if family not in ("tiled", "batched") or transposes not in ("NT", "TN")
    ]
    if not solutions:
        pytest.skip(f"this GPU cannot run {family}")
    assert_all_exact(gpu, solutions, rng, problems=6)


@pytest.mark.gpu
def test_skinny_with_no_stages_is_exact_on_the_gpu(gpu):
    rng = random.Random(0)
    solutions = [
        random_solution(rng, "skinny", gpu.info, transposes, precision, Stages=[0], **values)
        for precision in (SINGLE, DOUBLE, XSS, HHS, BBS, I8II)
        if precision != DOUBLE or gpu.info.has_double
        for transposes in ("NN", "NT", "TN", "TT")
        for values in ({}, {"WorkGroup": [(8, 4, 4), (16, 8, 2)], "DepthU": [-1]})
    ]
    assert_all_exact(gpu, solutions, rng, problems=8)


@pytest.mark.gpu
@pytest.mark.parametrize("family", ["mma", "wgmma"])
def test_split_precision_keeps_singles_range_and_tf32_does_not_keep_its_digits(gpu, family):
    if reason := FAMILIES[family].supports(ProblemType(TF32X3), gpu.info).reason:
        pytest.skip(reason)

    def times_identity(precision, b):
        problem = Problem.of(ProblemType(precision), 64, 64, 64)
        solution = FAMILIES[family].solution(problem.type, {}, gpu.info)
        return multiply(gpu, gpu.compile(solution.program()), solution, problem, np.eye(64), b, 0)[
            0
        ]

    rng = np.random.default_rng(0)
    b = (rng.uniform(1, 2, (64, 64)) * 2.0 ** rng.integers(-100, 127, (64, 64))).astype("f4")
    b[0, 0] = np.finfo("f4").max
    np.testing.assert_allclose(times_identity(TF32X3, b), b, rtol=2**-21)
    assert 2**-13 < np.abs(times_identity(XSS, b)[:, 1:] / b[:, 1:] - 1).max() <= 2**-11
    b[3, 5], b[4, 6] = np.inf, np.nan
    d = times_identity(TF32X3, b)
    assert np.isnan(d[:, 5:7]).all()
    assert np.isfinite(np.delete(d, [5, 6], axis=1)).all()


def test_a_card_with_a_token_unit_for_doubles_keeps_single_off_it():
    problem = Problem.of(ProblemType(SINGLE), 4096, 4096, 4096)
    cards = HOPPER, replace(AMPERE, name="RTX", **nvidia.architecture(89))
    assert [next(default_solutions(problem, x)).family.name for x in cards] == ["mma", "tiled"]


def test_either_side_of_a_wgmma_tile_may_be_the_flexible_one():
    def solution(tile, precision=HHS):
        values = {"MacroTile": tile, "Consumers": -1}
        return FAMILIES["wgmma"].solution(ProblemType(precision), values, HOPPER)

    for tile, flexible_n, consumers in [((144, 64), 0, 1), ((128, 136), 1, 2), ((192, 96), 1, 3)]:
        values = solution(tile).parameters
        assert (values["FlexibleN"], values["Consumers"]) == (flexible_n, consumers)
        assert solution(tile).supports(HOPPER)
    assert solution((144, 136)).rejection(HOPPER).rule == "consumer_tile"
    assert solution((128, 136), I8II).rejection(HOPPER).rule == "consumer_tile"
    assert solution((248, 192)).rejection(HOPPER).rule == "registers"


@pytest.mark.gpu
@pytest.mark.parametrize("flexible_n", [0, 1])
def test_narrow_corrections_keep_singles_range_and_twenty_bits(gpu, flexible_n):
    """With N flexible, the kernel itself splits A."""
    if reason := FAMILIES["wgmma"].supports(ProblemType(TF32X3), gpu.info).reason:
        pytest.skip(reason)
    problem = Problem.of(ProblemType(TF32X3), 64, 64, 2048)
    values = {"NarrowCorrections": 1, "FlexibleN": flexible_n}
    solution = FAMILIES["wgmma"].solution(problem.type, values, gpu.info)
    assert not solution.can_implement(Problem.of(problem.type, 64, 64, 2047))
    rng, program = np.random.default_rng(0), gpu.compile(solution.program())
    b = (rng.uniform(1, 2, (2048, 64)) * 2.0 ** rng.integers(-100, 127, (2048, 64))).astype("f4")
    b[0, 0] = np.finfo("f4").max
    (d,) = multiply(gpu, program, solution, problem, np.eye(64, 2048), b, 0)
    (transposed,) = multiply(gpu, program, solution, problem, b.T, np.eye(2048, 64), 0)
    for got in (d, transposed.T):
        np.testing.assert_allclose(got.ravel()[1:], b[:64].ravel()[1:], rtol=1.25 * 2**-20)
        assert 1 - 2**-17 < got[0, 0] / b[0, 0] <= 1, "at the very top, both parts are rounded down"


@pytest.mark.gpu
@pytest.mark.parametrize("precision", [COMPLEX, DOUBLE_COMPLEX], ids=label)
def test_a_tiny_imaginary_part_keeps_its_digits(gpu, precision):
    """Three real products in place of four would lose them."""
    if reason := FAMILIES["mma"].supports(ProblemType(precision), gpu.info).reason:
        pytest.skip(reason)
    problem, rng = Problem.of(ProblemType(precision), 64, 64, 64), np.random.default_rng(0)
    solution = FAMILIES["mma"].solution(problem.type, {"MacroTile": (64, 64)}, gpu.info)
    a, b = (rng.uniform(1, 2, (64, 64)) + 1e-20j * rng.uniform(1, 2, (64, 64)) for _ in "ab")
    (d,) = multiply(gpu, gpu.compile(solution.program()), solution, problem, a, b, 0)
    np.testing.assert_allclose(d.imag, (a @ b).imag, rtol=32 * precision.compute.unit_roundoff)


def test_an_untuned_call_keeps_all_the_bits_of_split_precision():
    offered = default_solutions(Problem.of(ProblemType(TF32X3), 4096, 4096, 4096), HOPPER)
    assert {each.parameters.get("NarrowCorrections") for each in offered} == {0, None}
