"""Which kernel a call gets, and that it is built once."""

import warnings
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pyopencl as cl
import pytest
from pyopencl.array import to_device

import tuner
from tests.support.devices import CPU, GPU, HOPPER
from tests.support.libraries import blocked, entry, write_library
from tuner.device.runtime import Runtime
from tuner.device.timing import TimingMethod
from tuner.families import FAMILIES
from tuner.families.custom import Custom
from tuner.families.custom_kernel import CustomKernel
from tuner.gemm.datatypes import HHH, HHS, PRECISIONS, SINGLE, XSS
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library import selection
from tuner.library.borrowing import general
from tuner.library.defaults import default_solutions, defaults, portable_solution
from tuner.library.file import DeviceLibrary, read_library
from tuner.library.named_types import named_types
from tuner.library.selection import Selector, suited

NN = ProblemType(SINGLE)

EVEN = """kernel void even(int M, int N, int K, global const float *A, global const float *B,
                           global float *D) {
  const int i = get_global_id(0), j = get_global_id(1);
  float sum = 0;
  for (int l = 0; l < K; l += 2)
    sum += A[l * M + i] * B[j * K + l] + A[l * M + M + i] * B[j * K + l + 1];
  D[j * M + i] = sum;
}"""


def own(device, source=EVEN, restrictions=("K % 2 == 0",)):
    kernel = CustomKernel("even", source, (*"MNKABD",), ("M", "N"), restrictions=restrictions)
    return Custom("even", kernel, ()).solution(NN, {}, device)


def ones(m, n, k, order="F"):
    return np.ones((m, k), "f4", order), np.ones((k, n), "f4", order)


@pytest.fixture
def load(cpu, tmp_path):
    def make(sized, device=cpu.info):
        entries = [entry(Problem.of(s.problem_type, *sizes), s) for sizes, s in sized.items()]
        return tuner.load_library(write_library(tmp_path, device, entries), device="cpu")

    return make


@pytest.fixture
def builds(monkeypatch):
    counts, compile_program = Counter(), Runtime.compile

    def counted(runtime, program):
        counts[runtime.context, program] += 1
        return compile_program(runtime, program)

    monkeypatch.setattr(Runtime, "compile", counted)
    return counts


def test_exact_then_nearest_by_ratio_then_default(load, cpu):
    small, large = blocked(NN, cpu.info, 96), blocked(NN, cpu.info, 128)
    library = load({(10, 20, 10): small, (100, 200, 100): large})
    exact = library.select(*ones(10, 20, 10))
    assert (exact.kind, exact.solution, exact.time_us) == ("exact", small.name, 10)
    # By difference, it is nearer the small one.
    nearest = library.select(*ones(40, 80, 40))
    assert (nearest.kind, nearest.solution, nearest.tuned) == (
        "nearest",
        large.name,
        "s NN 100x200x100",
    )
    assert library.select(*ones(20, 10, 10, "C")) == exact  # the same product, transposed
    assert library.select(np.ones((4, 5, 10), "f4"), np.ones((10, 10), "f4")) == exact
    a, b = ones(10, 20, 10)
    assert library.select(np.ascontiguousarray(a), b).kind == "default"


def test_an_epilogue_is_added_to_the_plain_winner(load, cpu):
    library = load({(10, 20, 10): (plain := blocked(NN, cpu.info))})
    (a, b), bias = ones(10, 20, 10), np.arange(20, dtype="f4") - 15
    chosen = library.select(a, b, bias=bias, activation="relu")
    assert (chosen.kind, chosen.tuned) == ("exact", "s NN 10x20x10")
    assert "_ColumnBias_Relu_" in chosen.solution
    assert chosen.solution.endswith(plain.name.removeprefix(NN.name))
    got = library.matmul(a, b, bias=bias, activation="relu")
    np.testing.assert_array_equal(got, np.maximum(a @ b + bias, 0))
    assert library.select(*ones(11, 20, 10), activation="relu").kind == "nearest"


def test_a_users_kernel_is_never_given_an_epilogue(load, cpu):
    library = load({(8, 8, 8): own(cpu.info)})
    assert library.select(*ones(8, 8, 8), activation="relu").kind == "default"


def test_after_build_no_call_of_those_types_compiles(load, cpu, builds, monkeypatch):
    monkeypatch.setattr(selection, "defaults", lambda of, device, failed: [blocked(of, device, 16)])
    library, queue = load({(8, 8, 8): blocked(NN, cpu.info)}), cl.CommandQueue(cpu.context)
    assert library.build(queue, ["S  tn", "fp32 NN column-bias relu"]) == 2
    builds.clear()
    w = to_device(queue, np.ones((24, 16), "f4"))
    for tokens in (1, 2, 17, 300):
        x = to_device(queue, np.ones((tokens, 32), "f4"))
        assert (library.matmul(x[:, :16], w.T).get() == 16).all()
    assert (library.matmul(x[:, ::2], w.T).get() == 16).all()  # it is copied first
    bias = to_device(queue, np.full(24, -6, "f4"))
    a = to_device(queue, np.ones((5, 16), "f4", "F"))
    assert (library.matmul(a, w.T, bias=bias, activation="relu").get() == 10).all()
    assert not builds


def test_build_with_no_types_includes_the_defaults_that_compete(cpu, builds, tmp_path, monkeypatch):
    default = defaults(general(NN), cpu.info)[0]
    monkeypatch.setattr(selection, "defaults", lambda *_, **__: [default])
    won = entry(Problem.of(NN, 8, 8, 8), blocked(NN, cpu.info), is_open=True)
    library = tuner.load_library(write_library(tmp_path, cpu.info, [won]), device="cpu")
    assert library.build() == 2
    builds.clear()
    assert library.select(*ones(300, 300, 300)).solution == default.name
    assert not builds


def test_a_vector_keeps_its_exact_winner_once_that_is_built(load, cpu):
    tn = ProblemType(SINGLE, True, False)
    tuned = {(24, 1, 16): blocked(tn, cpu.info), (9, 9, 9): blocked(NN, cpu.info)}
    library, x, w = load(tuned), np.ones((1, 16), "f4"), np.ones((24, 16), "f4")
    library.build(types="s NN")
    assert library.select(x, w.T).tuned == "s NN 9x9x9"
    library.build()
    assert library.select(x, w.T).kind == "exact"


def test_a_type_is_named_in_full_or_in_part():
    def named(names):
        return [str(each) for each in named_types(names)]

    assert named(np.float16) == named("float16") == [f"hhs {a}{b}" for a in "NT" for b in "NT"]
    assert named([np.dtype("f8"), "z CN"])[3:] == ["d TT", "z CN"]
    assert named("bss TN bias gelu") == ["bss TN row-bias gelu", "bss TN column-bias gelu"]


@pytest.mark.parametrize(
    ("names", "words"),
    [
        ("", "not a problem type"),
        ("s TN gelu bias", "not a problem type"),
        (["s", "flaot16"], "not a precision"),
        ("s CN", "only complex types"),
        ("i8 gelu", "takes only relu"),
        (5, "not a precision"),
        (np.floating, "not a precision"),
        (np.array(1), "not a precision"),
    ],
)
def test_a_bad_name_builds_nothing(builds, names, words):
    with pytest.raises(tuner.InputError, match=words):
        tuner.load_library(device="cpu").build(types=names)
    assert not builds


def test_a_solution_takes_only_what_it_accepts(load, cpu):
    mine, general = own(cpu.info), blocked(NN, cpu.info)
    library = load({(8, 8, 8): mine, (99, 99, 99): general})
    for k, alpha, expected in [(6, 1, mine), (7, 1, general), (6, 2, general)]:
        assert library.select(*ones(9, 5, k), alpha=alpha).solution == expected.name
        assert (library.gemm(*ones(9, 5, k), alpha=alpha) == alpha * k).all()


@pytest.mark.parametrize(
    ("source", "words"), [(EVEN.replace("= sum;", "= sum + 1;"), "wrong"), ("nonsense", "error")]
)
def test_a_winner_that_no_longer_works_gives_way(load, cpu, source, words):
    library = load({(8, 8, 8): own(cpu.info, source), (99, 99, 99): blocked(NN, cpu.info)})
    with pytest.warns(UserWarning, match=f"is not used on .*{words}"):
        assert (library.matmul(*ones(8, 8, 8)) == 8).all()
    assert library.select(*ones(8, 8, 8)).kind == "nearest"
    assert library.build() == 1


@pytest.mark.parametrize(
    ("change", "words", "kind"),
    [
        ({"driver": "0.1"}, "tuned with driver 0.1", "exact"),
        ({"name": "Old name"}, "tuned on Old name, now on", "exact"),
        ({"name": "Narrow", "vector_bytes": 2}, "gets the default kernels", "default"),
        ({"vector_bytes": 2}, "with 2-byte vectors, so .* gets the default kernels", "default"),
        ({"compute_units": 9999}, "with 9999 compute units, now on", "exact"),
        ({"name": "A card", "kind": "gpu"}, "gets the default kernels", "default"),
    ],
)
def test_another_device_or_driver_is_warned_of(load, cpu, change, words, kind):
    library = load({(8, 8, 8): blocked(NN, cpu.info)}, replace(cpu.info, **change))
    with pytest.warns(UserWarning, match=f"{words}.*tune validate"):
        assert library.select(*ones(8, 8, 8)).kind == kind


def test_of_namesakes_the_same_chip_comes_first_and_another_width_never():
    unlike = {"vector_bytes": 64}, {"compute_units": 1}, {"driver": "old"}, {}
    sections = [DeviceLibrary(replace(CPU, **each), TimingMethod(), ()) for each in unlike]
    assert suited(sections, CPU) == sections[:0:-1]


def kinds(tmp_path, device, tuned, problem):
    solution = FAMILIES["tiled"].solution
    entries = [entry(each, solution(each.type, {}, device)) for each in tuned]
    selector = Selector(
        read_library(write_library(tmp_path, device, entries) / "library.yaml"), device
    )
    chosen = next(selector.candidates(problem)).described(problem)
    return chosen.kind, chosen.tuned


def test_rounded_products_are_never_chosen_unasked(tmp_path):
    tuned = [Problem.of(ProblemType(each), 64, 64, 64) for each in (XSS, HHH)]
    assert kinds(tmp_path, GPU, tuned, Problem.of(NN, 64, 64, 64))[0] == "default"
    assert kinds(tmp_path, GPU, tuned, Problem.of(ProblemType(HHS), 64, 64, 64))[0] == "exact"


def test_on_a_gpu_an_unaligned_problem_prefers_a_winner_that_met_one(tmp_path):
    tuned = [Problem.of(NN, *sizes) for sizes in [(4096,) * 3, (3001,) * 3, (33, 33, 33)]]
    for size, expected in [(4001, 3001), (4000, 4096)]:
        assert f"x{expected}" in kinds(tmp_path, GPU, tuned, Problem.of(NN, *[size] * 3))[1]


@pytest.mark.parametrize(("batch", "gap", "expected"), [(2, 1, 301), (2, 4, 400), (1, 1, 400)])
def test_so_does_one_whose_batches_are_unaligned(tmp_path, batch, gap, expected):
    tuned = [Problem.of(NN, size, size, size, batch) for size in (400, 301)]
    problem = Problem.of(NN, 396, 396, 396, batch, stride_b=396 * 396 + gap)
    assert f"x{expected}" in kinds(tmp_path, GPU, tuned, problem)[1]


def test_layout_and_beta_break_ties(tmp_path):
    tuned = [Problem.of(NN, 64, 64, 64, **each) for each in ({}, {"lda": 80}, {"beta": 1.0})]
    for each in tuned:
        assert kinds(tmp_path, GPU, tuned, each) == ("exact", str(each))
    assert kinds(tmp_path, GPU, tuned, Problem.of(NN, 64, 64, 64, ldb=96))[0] == "nearest"


@pytest.mark.parametrize("precision", PRECISIONS, ids=lambda each: each.label)
def test_the_portable_default_fits_a_minimal_device(precision):
    least = replace(GPU, max_work_group_size=64, local_memory_bytes=17 * 1024)
    for transposed in (False, True):
        solution = portable_solution(ProblemType(precision, transposed, False), GPU)
        assert solution.supports(least)
        assert "__asm__" not in solution.program().source


def test_the_default_suits_the_shape():
    for of, n, family in [(HHS, 4096, "wgmma"), (SINGLE, 4096, "mma"), (SINGLE, 1, "skinny")]:
        problem = Problem.of(ProblemType(of, True), 4096, n, 4096)
        assert next(default_solutions(problem, HOPPER)).family.name == family


def test_threads_and_contexts_share_a_library(load, cpu, builds):
    library = load({(64, 48, 32): blocked(NN, cpu.info)})
    unordered = cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE
    one, two = cl.Context([cpu.device]), cl.Context([cpu.device])
    shared = cl.CommandQueue(one)
    queues = [shared, shared, cl.CommandQueue(two), cl.CommandQueue(two, properties=unordered)]

    def work(seed):
        rng, queue = np.random.default_rng(seed), queues[seed]
        hosts = [
            [np.asfortranarray(rng.integers(-3, 4, s), "f4") for s in ((64, 32), (32, 48))]
            for _ in range(100)
        ]
        results = [library.matmul(*(to_device(queue, x) for x in pair)) for pair in hosts]
        return all((d.get() == a @ b).all() for d, (a, b) in zip(results, hosts, strict=True))

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(work, range(4)))
    assert list(builds.values()) == [1, 1]


def test_a_call_waits_for_events_and_its_own_covers_the_last_pass(load, cpu, builds):
    library, queue = load({(8, 8, 8): blocked(NN, cpu.info)}), cl.CommandQueue(cpu.context)
    assert library.build(queue) == 1
    builds.clear()
    gate = cl.UserEvent(cpu.context)
    d = library.matmul(*(to_device(queue, x) for x in ones(300, 300, 300)), wait_for=[gate])
    assert d.events[-1].command_execution_status > cl.command_execution_status.RUNNING
    gate.set_status(cl.command_execution_status.COMPLETE)
    d.events[-1].wait()
    result = np.empty(d.size, "f4")
    cl.enqueue_copy(cpu.queue, result, d.base_data)  # another queue, which waits for nothing
    assert (result == 300).all() and not builds


def test_matmul_needs_no_tuning(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    a, b = np.random.default_rng(0).integers(-3, 4, (2, 237, 237)).astype("f4")
    with warnings.catch_warnings(action="error"):
        np.testing.assert_array_equal(tuner.matmul(a[:130], b), a[:130] @ b)
    assert not list(tmp_path.iterdir())


def test_the_first_format_opens(repository):
    with warnings.catch_warnings(action="ignore"):
        library = tuner.load_library(repository / "tests/fixtures/version_1", device="cpu")
        assert (library.matmul(*ones(5, 6, 7)) == 7).all()


def test_a_folder_with_no_library_is_named(tmp_path):
    with pytest.raises(tuner.InputError, match=r"holds no library\.yaml"):
        tuner.load_library(tmp_path)
