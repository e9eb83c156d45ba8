"""Many batches, and places past 32 bits."""

import numpy as np
import pyopencl as cl
import pytest

from tests.support.devices import HOPPER
from tests.support.kernels import CPU_FAMILIES, assert_exact
from tuner.device.binding import BoundCall
from tuner.device.problem_buffers import BufferFactory, memory_shortfall
from tuner.families import FAMILIES
from tuner.gemm.datatypes import HHS, I8II, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType

GPU_FAMILIES = ["tiled", "skinny", "mma", "wgmma"]
SMALL = {"WorkGroup": (4, 4, 1), "ThreadTile": (2, 2), "DepthU": 8}
SMALL |= {"RegisterTile": (4, 2), "SimdWidth": 4}


@pytest.mark.parametrize("family", CPU_FAMILIES)
def test_many_batches_may_share_an_operand(cpu, family):
    of = ProblemType(SINGLE, batched=True)
    solution = FAMILIES[family].solution(of, SMALL, cpu.info)
    program = cpu.compile(solution.program())
    assert_exact(cpu, program, solution, Problem.of(of, 17, 9, 40, 261, stride_b=0))
    assert_exact(cpu, program, solution, Problem.of(of, 4, 4, 4, 70_000, stride_a=0))


@pytest.mark.parametrize("family", CPU_FAMILIES)
@pytest.mark.parametrize("transposed", [False, True], ids=["NT", "TN"])
def test_columns_that_lie_past_2_to_the_31_are_read(cpu, family, transposed):
    """A and B share one buffer of 2 GiB, of which only a few pages are ever touched."""
    of, ld = ProblemType(I8II, transposed, not transposed), 2**30
    problem = Problem.of(of, 3, 3, 3, lda=ld, ldb=ld, offset_b=8)
    flat = np.zeros(2 * ld + 16, np.int8)
    if flat.size > cpu.info.max_buffer_bytes:
        pytest.skip("the device has no buffer that large")
    a, b = np.random.default_rng(0).integers(-9, 9, (2, 3, 3))
    for column in range(3):
        flat[column * ld :][:3], flat[column * ld + 8 :][:3] = a[:, column], b[:, column]
    solution, d = FAMILIES[family].solution(of, SMALL, cpu.info), np.zeros((3, 3), np.int32)
    inputs = cl.Buffer(cpu.context, cl.mem_flags.USE_HOST_PTR, hostbuf=flat)
    buffers = {
        x: cl.Buffer(cpu.context, cl.mem_flags.READ_WRITE, 4096) for x in (*"abcd", "workspace")
    }
    buffers |= {"a": inputs, "b": inputs}
    BoundCall(cpu, cpu.compile(solution.program()), solution.call(problem), buffers).enqueue()
    cl.enqueue_copy(cpu.queue, d, buffers["d"])
    assert ((a.T @ b if transposed else a @ b.T) == d.T).all()


@pytest.mark.parametrize("family", GPU_FAMILIES)
def test_more_work_than_a_launch_holds_is_refused(family):
    of = ProblemType(HHS, batched=True)
    solution = FAMILIES[family].solution(of, {"GlobalSplitU": 2}, HOPPER)
    assert "the limit is" in solution.can_implement(Problem.of(of, 999, 999, 999, 2**30)).reason


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("sizes", "given"),
    [
        ((46341, 46341, 1), {}),
        ((1, 9_000_001, 1), {}),
        ((9_000_001, 1, 1), {}),
        ((4, 4, 4, 70_000), {"stride_b": 0}),
        ((5, 10, 2), {"ldc": 2**28 + 1, "ldd": 2**28 + 1, "beta": 1.0}),
        ((8, 2056, 2**20), {}),
        ((40, 24, 200), {f"offset_{x}": 2**31 + 8 for x in "ad"}),
    ],
    ids=str,
)
def test_on_a_gpu_large_problems_are_right_or_refused(gpu, large, sizes, given):
    factory, programs = large
    problem = Problem.of(ProblemType(HHS, batched=True), *sizes, **given)
    if reason := memory_shortfall(problem, gpu.info):
        pytest.skip(reason)
    buffers = factory.make(problem, "exact", 0)
    accepting = [solution for solution in programs if solution.can_implement(problem)]
    assert accepting
    for solution in accepting:
        verdict, _ = buffers.check(buffers.bind(programs[solution], solution.call(problem)))
        assert (solution.name, verdict.fault) == (solution.name, None)


@pytest.fixture(scope="module")
def large(gpu):
    of = ProblemType(HHS, batched=True)
    families = [FAMILIES[name] for name in GPU_FAMILIES if FAMILIES[name].supports(of, gpu.info)]
    solutions = [family.solution(of, {"TailSplit": 1}, gpu.info) for family in families]
    return BufferFactory(gpu), {each: gpu.compile(each.program()) for each in solutions}
