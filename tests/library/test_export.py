"""The exported header and manifest launch what the tuner would, and get it right."""

import ctypes.util
import json
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pyopencl as cl
import pytest

from tests.support import manifest_reader
from tests.support.devices import CPU, HOPPER
from tests.support.header import Header, compile_cpp, require_opencl_headers
from tests.support.kernels import SPACES, assert_product, random_problem, random_solution
from tests.support.libraries import blocked, entry, skinny, write_library
from tuner.families import FAMILIES
from tuner.families.custom import Custom
from tuner.families.custom_kernel import CustomKernel
from tuner.gemm.datatypes import BBS, COMPLEX, DOUBLE, HHS, I8II, SINGLE, TF32X3, XSS
from tuner.gemm.problem import PROBLEM_FIELDS, Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.export.bundle import Style, export
from tuner.targets.tensor_map import TensorMaps

NN = ProblemType(SINGLE)
FUSED = ProblemType(HHS, True, False, bias="row", activation="relu")


def exported(folder, device, entries):
    export(write_library(folder, device, entries), Style(folder / "out", "gemm_tuner"), None, None)
    return folder / "out"


def variables(problem):
    return {name: getattr(problem, name) for name in PROBLEM_FIELDS}


def as_tuned(solution, problem, scalar):
    """The family's own launches, in the form that the readers give."""
    if not solution.can_implement(problem := replace(problem, k=problem.effective_k)):
        return None

    def argument(each):
        if isinstance(each, TensorMaps):
            shapes = ((m, *m.geometry) for m in each.maps)
            return [[m.buffer.upper(), at, [*s], [*t], [*m.box]] for m, at, s, t in shapes]
        return each.upper() if isinstance(each, str) else scalar(each)

    call = solution.call(problem)
    launches = [
        (each.kernel, [*each.global_size], [*each.local_size], [*map(argument, each.arguments)])
        for each in call.launches
    ]
    return call.workspace_bytes, call.counters, launches


def users_solutions():
    everything = [*"ABCD", *PROBLEM_FIELDS[3:]]
    arithmetic = [
        *("-M // 3 + M % -5 + (N << 2) + (N >> 1)", "(M & 6 | N ^ 3) + ~K + abs(M - N)"),
        *("M / 2 * 4 + min(M, N, 9) ** 2", "(K or 7) + (M > 4 and N) + (not K) + (2 < M <= 30)"),
        *("max(M, 3) if N % 2 else -T", "2 * T"),
    ]
    in_place = [name for name in everything if name not in ("C", "ldc", "offset_c", "stride_c")]
    size = "round_up(M, T)", "ceil_div(N, 2)"
    kernels = [
        CustomKernel("g", "", (*everything, *arithmetic), size, ("T", "1"), ("K % 3 or T > M",)),
        CustomKernel("g", "", (*in_place, "M / 2"), ("M", "N"), ("T", "1"), ("beta >= 0",)),
        CustomKernel("g", "", (*(x for x in everything if x != "stride_b"), "99 // K"), size),
    ]
    of = replace(NN, batched=True)
    return [Custom(f"g{i}", k, ["T"]).solution(of, {"T": 4}, CPU) for i, k in enumerate(kernels)]


def test_every_family_is_launched_as_it_was_tuned(tmp_path):
    rng = random.Random(0)
    solutions = users_solutions()
    for family in SPACES:
        device = CPU if family == "blocked" else HOPPER
        for precision in (SINGLE, DOUBLE, TF32X3, XSS, HHS, BBS, I8II, COMPLEX):
            if precision in FAMILIES[family].precisions:
                fused = rng.choice(["", "row", "column"]), ""
                solutions.append(random_solution(rng, family, device, None, precision, fused))
    entries = [entry(Problem.of(s.problem_type, i + 1, 8, 8), s) for i, s in enumerate(solutions)]
    header, seen = Header(exported(tmp_path, HOPPER, entries)), set()
    for number, solution in enumerate(solutions):
        described = header.manifest["solutions"][number]
        assert described["name"] == solution.name
        for _ in range(120 if solution.family.label else 30):
            problem = random_problem(rng, solution, tiles=rng.choice([1, 3, 12]))
            expected = as_tuned(solution, problem, lambda x: x)
            assert repr(manifest_reader.evaluate(described, variables(problem))) == repr(expected)
            raw = as_tuned(solution, problem, lambda x: list(x.tobytes()))
            assert header.launches(number, problem) == raw, f"{solution.name} at {problem}"
            seen |= {each[0] for each in expected[2]} if expected else {None}
    helpers = {"pack", "repack", "repack_transposed", "scale", "gemm_tuner_copy"}
    assert seen == {"gemm", "g", None, *helpers}


@pytest.fixture(scope="module")
def winners(cpu):
    cut = {"WorkGroup": (4, 4, 1), "ThreadTile": (2, 2), "DepthU": 4, "GlobalSplitU": 3}
    return {
        Problem.of(NN, 20, 20, 20): blocked(NN, cpu.info),
        Problem.of(NN, 130, 300, 200): FAMILIES["tiled"].solution(NN, cut, cpu.info),
        Problem.of(FUSED, 40, 40, 40): blocked(FUSED, cpu.info),
    }


@pytest.fixture(scope="module")
def folder(cpu, winners, tmp_path_factory):
    entries = [entry(*each) for each in winners.items()]
    return exported(tmp_path_factory.mktemp("export"), cpu.info, entries)


@pytest.fixture(scope="module")
def header(folder, cpu):
    yield (compiled := Header(folder))
    compiled.c.release_all()


def test_the_header_is_exact_at_tuned_and_untuned_sizes(header, winners, cpu):
    rng = random.Random(0)
    for problem, solution in winners.items():
        assert header.assert_exact(cpu, problem) == ("exact", solution.name)
        near = Problem.of(problem.type, problem.m + 1, problem.n - 7, problem.k + 37)
        assert header.assert_exact(cpu, near) == ("nearest", solution.name)
        for _ in range(15):
            header.assert_exact(cpu, random_problem(rng, solution))


def test_the_header_passes_over_a_thin_winner_that_is_outgrown(cpu, tmp_path):
    tiles = {(64, 1): (16, 1), (1, 64): (1, 16), (64, 16): (16, 16), (16, 64): (16, 16)}
    won = {sizes: skinny(NN, cpu.info, *tile) for sizes, tile in tiles.items()}
    entries = [entry(Problem.of(NN, *sizes, 64), each) for sizes, each in won.items()]
    header = Header(exported(tmp_path, cpu.info, entries))
    for sizes, tuned in [((64, 3), (64, 16)), ((3, 64), (16, 64)), ((99, 1), (64, 1))]:
        assert header.assert_exact(cpu, Problem.of(NN, *sizes, 64)) == ("nearest", won[tuned].name)
    header.c.release_all()


def test_threads_may_share_the_header_and_its_queues(header, cpu):
    unordered = cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE
    queues = [cpu.queue, cl.CommandQueue(cpu.context, properties=unordered)]

    def work(i):
        return header.assert_exact(cpu, Problem.of(NN, 5 + 3 * i, 48, 32 + i), queues[i % 2])

    with ThreadPoolExecutor(4) as pool:
        assert {kind for kind, _ in pool.map(work, range(60))} == {"nearest"}


@pytest.mark.parametrize(
    ("changed", "words"),
    [
        ({"m": -1}, "negative"),
        ({"lda": 3}, "A: the leading dimension"),
        ({"offset_d": 1}, "D: the buffer is too small"),
        ({"batch": 2, "m": 1, "n": 1, "stride_d": 0}, "D: the batches overlap"),
    ],
)
def test_the_header_refuses_before_it_launches(header, cpu, changed, words):
    buffers = {
        x: cl.Buffer(cpu.context, cl.mem_flags.READ_WRITE, 4 * 64) for x in (*"abcd", "workspace")
    }
    kind, message = header.multiply(cpu.queue, Problem.of(NN, 8, 8, 8), buffers, **changed)
    assert kind == "error" and words in message


def test_a_kernel_that_does_not_build_gives_way_to_the_default(cpu, tmp_path):
    hopper = FAMILIES["wgmma"].solution(of := ProblemType(HHS), {}, HOPPER)
    problem = Problem.of(of, 64, 72, 80)
    header = Header(exported(tmp_path, replace(HOPPER, kind="cpu"), [entry(problem, hopper)]))
    assert header.assert_exact(cpu, problem)[0] == "default"
    header.c.release_all()


def test_the_manifest_and_the_sources_are_enough(folder, cpu):
    manifest = json.loads((folder / "manifest.json").read_text())
    problem = Problem.of(NN, 130, 293, 237, alpha=2.0, beta=-1.0)
    solutions = [each for each in manifest["solutions"] if each["type"] == "s_NN"]
    assert [each["is_default"] for each in solutions] == [False, False, True]
    for solution in solutions:

        def run(buffers, solution=solution):
            named = {name.upper(): buffer for name, buffer in buffers.items()}
            manifest_reader.launch(cpu.queue, folder, manifest, solution, variables(problem), named)

        assert_product(cpu, problem, run, solution["name"])


def run_example(folder):
    require_opencl_headers()
    compile_cpp(folder / "example.cpp", "-lOpenCL", "-o", folder / "example")
    ended = subprocess.run([folder / "example"], capture_output=True, text=True)
    assert ended.returncode == 0, ended.stdout
    return ended.stdout


@pytest.fixture
def system_pocl(tmp_path, monkeypatch):
    if not (driver := ctypes.util.find_library("pocl")):
        pytest.skip("the system has no PoCL of its own")
    (tmp_path / "pocl.icd").write_text(driver)
    monkeypatch.setenv("OCL_ICD_VENDORS", str(tmp_path))


def test_the_example_runs_without_python(folder, system_pocl):
    _, chosen, verdict = run_example(folder).splitlines()
    assert chosen.startswith("nearest: ") and verdict == "The result is right."


def test_the_example_says_why_a_winner_gave_way(system_pocl, tmp_path):
    hopper = FAMILIES["wgmma"].solution(of := ProblemType(HHS), {}, HOPPER)
    entries = [entry(Problem.of(of, 64, 72, 80), hopper)]
    said = run_example(exported(tmp_path, replace(HOPPER, kind="cpu"), entries))
    assert "\ndefault: " in said and "A build failed: " in said


@pytest.mark.gpu
def test_tensor_core_winners_run_from_the_header(gpu, tmp_path):
    rng = random.Random(0)
    wanted = [("wgmma", HHS), ("wgmma", BBS), ("wgmma", I8II), ("mma", DOUBLE), ("skinny", SINGLE)]
    usable = [(f, p) for f, p in wanted if FAMILIES[f].supports(ProblemType(p), gpu.info)]
    solutions = [
        random_solution(rng, family, gpu.info, precision=precision, TailSplit=[1])
        for family, precision in usable
    ]
    entries = [entry(Problem.of(s.problem_type, 512, 512, 512), s) for s in solutions]
    header = Header(folder := exported(tmp_path, gpu.info, entries))
    for each in entries:
        assert header.assert_exact(gpu, each.problem) == ("exact", each.solution.name)
        for _ in range(12):
            problem = random_problem(rng, each.solution)
            assert header.assert_exact(gpu, problem)[1] == each.solution.name
    header.c.release_all()
    said = run_example(folder)
    assert said.startswith(f"On {gpu.info.name}\nnearest: {solutions[0].name}\n"), said
