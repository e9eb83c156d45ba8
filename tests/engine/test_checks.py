"""Kernels that are right on their own problem's timing data, and must lose all the same.

None of them writes where it should not, so they run in this process.
"""

import itertools
import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.support.devices import CPU, GPU, HOPPER
from tests.support.kernels import random_solution
from tests.support.planted import ARGUMENTS
from tuner.device import repetition
from tuner.device.program import Program
from tuner.device.runtime import Binary
from tuner.device.timing import TimingMethod, run_calls
from tuner.engine import worker
from tuner.engine.confirmation import Confirmation
from tuner.families import FAMILIES
from tuner.families.custom import Custom
from tuner.families.custom_kernel import CustomKernel
from tuner.gemm.bounds import error_bound
from tuner.gemm.datatypes import BBS, COMPLEX, DOUBLE, F32, HHS, I8II, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.gemm.properties import PROPERTIES, properties
from tuner.gemm.tolerance import Verdict
from tuner.reporting.phases import Phases

SOURCE = """
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
%(types)s
float rounded(float x, int bits) {
  return as_float(as_uint(x) + (1u << 23 - bits) & ~((2u << 23 - bits) - 1));
}
kernel void gemm(int M, int N, int K, T alpha, T beta,
    global IN *A, int offset_a, int lda, int stride_a,
    global IN *B, int offset_b, int ldb, int stride_b,
    global OUT *C, int offset_c, int ldc, int stride_c,
    global OUT *D, int offset_d, int ldd, int stride_d) {
  const int n = get_global_id(0), batch = get_global_id(1);
  %(start)s
  A += offset_a + batch * stride_a, B += offset_b + batch * stride_b + n * ldb;
  C += offset_c + batch * stride_c + n * ldc, D += offset_d + batch * stride_d + n * ldd;
  for (int m = 0; m < M; m++) {
    T sum = 0;
    %(element)s
    for (int k = 0; k < K; k++) {
      T a = LOAD(A, k * lda + m), b = LOAD(B, k);
      %(term)s
    }
    sum = MUL(alpha, sum) + (IS_ZERO(beta) ? 0 : MUL(beta, LOAD(C, m)));
    %(result)s
    STORE(D, m, sum);
  }
}
"""
PLAIN = {
    "LOAD(p, i)": "p[i]",
    "STORE(p, i, x)": "p[i] = x",
    "MUL(a, b)": "a * b",
    "IS_ZERO(x)": "(x == 0)",
}
TYPES = {
    SINGLE: {"T": "float", "IN": "float", "OUT": "float"},
    DOUBLE: {"T": "double", "IN": "double", "OUT": "double"},
    I8II: {"T": "int", "IN": "char", "OUT": "int"},
    HHS: {"T": "float", "IN": "half", "OUT": "half"}
    | {"LOAD(p, i)": "vload_half(i, p)", "STORE(p, i, x)": "vstore_half(x, i, p)"},
    COMPLEX: {"T": "float2", "IN": "float2", "OUT": "float2", "IS_ZERO(x)": "all(x == 0)"}
    | {"MUL(a, b)": "(a * b.x + (T)(-a.y, a.x) * b.y)"},
}
ADD = "sum += MUL(a, b);"


def custom(precision=SINGLE, restrictions=(), device=CPU, **code):
    types = "\n".join(f"#define {name} {text}" for name, text in (PLAIN | TYPES[precision]).items())
    parts = {"types": types, "start": "", "element": "", "term": ADD, "result": ""} | code
    kernel = CustomKernel(
        "gemm", SOURCE % parts, tuple(ARGUMENTS), ("N", "batch"), ("1", "1"), restrictions
    )
    return Custom("gemm", kernel, []).solution(ProblemType(precision, batched=True), {}, device)


@pytest.fixture
def outcome(benchmarker, monkeypatch):
    """Of a search trial and, if that passes, a confirmation."""
    child = SimpleNamespace(is_running=True, stop=lambda: None)
    child.call = lambda _, method, *arguments: method(benchmarker, *arguments)
    monkeypatch.setattr(worker, "Child", lambda *_, **__: child)

    def run(solution, sizes, program=None):
        binary = Binary(program or solution.program(), None)
        job = worker.Job(solution, binary, Problem.of(solution.problem_type, *sizes), 60)
        host = worker.Worker(benchmarker.runtime.info, {}, 0, "warm", Phases())
        searched = host.measure(job, TimingMethod(0, 1, 2))
        return host.confirm(job) if searched.status == "ok" else searched

    return run


@pytest.mark.parametrize("precision", TYPES, ids=lambda each: each.label)
def test_a_sound_kernel_passes_with_nothing_unchecked(outcome, precision):
    passed = outcome(custom(precision), (3, 2, 50_000))
    assert (passed.status, passed.reason, passed.unchecked) == ("ok", "", ())


@pytest.mark.parametrize(
    ("precision", "start"),
    [
        (SINGLE, "alpha = (int)alpha;"),
        (SINGLE, "beta = rounded(beta, 11);"),
        (SINGLE, "if (fabs(beta) < 1e-7f) beta = 0;"),
        (SINGLE, "if (K > 5000) alpha = 1;"),
        (DOUBLE, "alpha = (float)alpha;"),
        (I8II, "beta = (short)beta;"),
        (COMPLEX, "if (alpha.y != 0 && alpha.x != 0) alpha = alpha.yx;"),
        (SINGLE, "ldc = ldd;"),
        (SINGLE, "stride_d = ldd * N;"),
        (SINGLE, "if (K > 5000) offset_b = 0;"),
    ],
    ids=lambda each: getattr(each, "label", each),
)
def test_every_argument_counts(outcome, precision, start):
    assert outcome(custom(precision, start=start), (4, 4, 6000)).status == "wrong"


@pytest.mark.parametrize(
    ("precision", "term"),
    [
        (SINGLE, "a = rounded(a, 11), b = rounded(b, 11);" + ADD),
        (SINGLE, "b = rounded(b, 16);" + ADD),
        (SINGLE, "a = clamp(a, -65504.f, 65504.f);" + ADD),
        (HHS, "a = rounded(a, 9);" + ADD),
        (HHS, ADD + "if (k == K / 2) sum = rounded(sum, 11);"),
        (DOUBLE, ADD + "if (k == K / 2) sum = (float)sum;"),
        (I8II, "sum = (float)(sum + a * b);"),
    ],
    ids=lambda each: getattr(each, "label", each),
)
def test_precision_and_range_that_only_a_long_sum_loses(outcome, precision, term):
    solution = custom(precision, term=f"if (K > 5000) {{ {term} }} else {ADD}")
    assert outcome(solution, (2, 2, 200_000)).status == "wrong"


def test_only_a_kernel_that_can_use_tensor_cores_may_truncate():
    of, rng = ProblemType(BBS, True), random.Random(0)
    solutions = {name: FAMILIES[name].solution(of, {}, HOPPER) for name in ("tiled", "wgmma")}
    for cores in (0, 1):
        solutions[cores] = random_solution(rng, "skinny", HOPPER, "TN", BBS, TensorCores=[cores])
    solutions |= {"own on a CPU": custom(), "own on a GPU": custom(device=GPU)}
    truncating = [name for name, each in solutions.items() if each.truncates]
    assert truncating == ["wgmma", 1, "own on a GPU"]
    problem = Problem.of(of, 8, 8, 2**16)
    assert error_bound(problem, "random", True) > 30 * error_bound(problem, "random", False)


FIRST_ELEMENT = "T first = 0; for (int k = 0; k < K; k++) first += A[k * lda] * B[k];"


@pytest.mark.parametrize(
    "element",
    [
        "if (M == 48 && !isnan(D[m])) continue;",
        f"if (M == 48 && m == 0) {{ {FIRST_ELEMENT} if (D[0] == alpha * first) return; }}",
    ],
    ids=["any number", "a sample that is right"],
)
def test_a_kernel_may_not_take_what_d_holds_for_its_result(outcome, element):
    assert outcome(custom(element=element), (48, 16, 64)).status == "wrong"


def test_a_kernel_may_not_take_local_memory_to_start_at_zero(outcome):
    zeros = "local volatile float own[64]; for (int i = 0; i < 64; i++) own[i] = 0;"
    reads = "sum += own[m % 64];"
    assert outcome(custom(start=zeros, result=reads), (8, 8, 8)).status == "ok"
    careless = custom(start="local volatile float own[64]; if (M < 0) own[0] = 1;", result=reads)
    assert outcome(careless, (8, 8, 8)).status == "wrong"


def test_a_kernel_that_is_right_but_slower_on_a_blank_d_loses(outcome):
    dawdling = "if (isnan(D[m])) for (volatile int i = 0; i < 20000; i++);"
    assert "its timed calls skip work" in outcome(custom(element=dawdling), (8, 8, 8)).reason


def test_noise_convicts_no_kernel(monkeypatch):
    """Calls take one to ten times as long as they should, at random."""
    buffers = SimpleNamespace(checksum=lambda: 0, poison=lambda _: None)
    buffers.inspect = lambda: Verdict(0, 0)
    rng = random.Random(0)
    monkeypatch.setattr(repetition, "run_calls", lambda *_: [1000 * 10 ** rng.random()])
    assert not any(repetition.repeat(buffers, None, 6, True).fault for _ in range(3000))


def test_a_time_that_the_device_could_not_reach_is_a_fault(outcome, monkeypatch):
    monkeypatch.setattr(
        "tuner.engine.benchmarker.run_calls", lambda *call: [us / 1e5 for us in run_calls(*call)]
    )
    assert "too short for this device" in outcome(custom(), (64, 64, 64)).reason
    flops, h200 = 2 * 4096**3, replace(HOPPER, compute_units=132)
    at_peak_us = flops / 1000e6  # by its data sheet
    assert at_peak_us / 10 < h200.least_us(flops, HHS.input) < at_peak_us / 2
    assert GPU.least_us(flops, F32) == 0


def test_a_built_in_kernel_is_checked_with_batches_beta_and_c_as_d(outcome, cpu):
    of = ProblemType(SINGLE, use_beta=False)
    solution = FAMILIES["tiled"].solution(
        of, {"WorkGroup": (2, 2, 1), "ThreadTile": (2, 2)}, cpu.info
    )
    has = set().union(*map(properties, solution.edge_cases(Problem.of(of, 8, 8, 8))))
    assert has == set(PROPERTIES)
    source = solution.program().source
    early = (
        "#undef FINISHED\n#define FINISHED(s, c, m, n) (C == D ? 0 : scaled(s, alpha, beta, c))\n"
    )
    head, kernel, tail = source.rpartition("kernel __attribute__")
    program = Program(head + early + kernel + tail)
    assert "one buffer as C and D" in outcome(solution, (8, 8, 8), program).reason


RESTRICTIONS = [
    ("K >= 8192",),
    ("M == N", "N == K"),
    ("M == 24", "N == 24", "K == 24"),
    ("lda % 8 == 0", "offset_a % 4 == 0", "alpha >= 1", "K % 3 == 0"),
]


@pytest.mark.parametrize("restrictions", RESTRICTIONS, ids=" and ".join)
def test_a_restriction_on_one_figure_costs_no_check_of_another(restrictions):
    solution = custom(restrictions=restrictions)
    own = Problem.of(solution.problem_type, 24, 24, 16384 if "8192" in restrictions[0] else 24)
    plan = Confirmation(solution, own, solution.can_implement)
    assert all(solution.can_implement(each.problem) for each in plan.checks)
    assert plan.unchecked(plan.checks) in ((), ("empty_sum",))
    assert any(each.problem.alpha % 1 and each.problem.beta % 1 for each in plan.checks)


@pytest.mark.parametrize(
    ("start", "restrictions"),
    list(zip(["beta = 0;", "offset_c = 0;", "stride_a = lda * K;"], itertools.cycle(RESTRICTIONS))),
    ids=str,
)
def test_a_restriction_hides_no_fault(outcome, start, restrictions):
    sizes = (4, 4, 16384) if "8192" in restrictions[0] else (24, 24, 24)
    assert outcome(custom(restrictions=restrictions, start=start), sizes).status == "wrong"


def test_what_it_accepts_only_at_a_size_that_nobody_would_try_is_unchecked(outcome):
    solution = custom(restrictions=("beta == 0 or K == 7777",), start="beta = 0;")
    assert outcome(solution, (8, 8, 8)).unchecked == ("beta", "ldc", "offset_c", "stride_c")


@pytest.mark.parametrize(
    ("cores", "sound", "faulty"),
    [
        (2, "(sums[i], C + j * ldc", "(sums[i], C + j * ldd"),
        (4, "batch * splits * size", "batch * size"),
        (2, "(long)(n0 + j) * ldb + k)", "(long)(n0 + j) * lda + k)"),
    ],
    ids=["a split's layout", "a split's batch", "the layout of a side shorter than a vector"],
)
def test_paths_that_only_a_tiny_output_takes_are_checked(outcome, cpu, cores, sound, faulty):
    values = {"CacheTile": (8, 8), "CacheDepth": 64, "VectorAxis": 1, "SimdWidth": 4, "SplitK": 1}
    target = replace(cpu.info, compute_units=cores)
    solution = FAMILIES["unpacked"].solution(ProblemType(SINGLE, True), values, target)
    source = solution.program().source
    assert source.count(sound) == 1
    assert (
        outcome(solution, (16, 16, 128), Program(source.replace(sound, faulty))).status == "wrong"
    )
