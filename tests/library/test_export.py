"""The exported header and manifest select and launch what the tuner would, and get it right."""

import copy
import ctypes.util
import itertools
import os
import random
import re
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pyopencl as cl
import pytest

import tuner
from tests.support import manifest_reader
from tests.support.devices import CPU, HOPPER
from tests.support.formats import random_type, solution_for
from tests.support.header import compile_cpp, compile_headers, require_opencl_headers
from tests.support.kernels import (
    SPACES,
    any_problem,
    assert_product,
    random_problem,
    random_solution,
)
from tests.support.libraries import blocked, entry, skinny, write_library
from tuner.device.runtime import ADDRESS_SOURCE
from tuner.families import FAMILIES
from tuner.families.blocked import Blocked
from tuner.families.custom import Custom
from tuner.families.custom_kernel import CustomKernel
from tuner.gemm.datatypes import (
    B8,
    BBS,
    COMPLEX,
    DOUBLE,
    F8,
    F16,
    F32,
    HHH,
    HHS,
    HSS,
    I4,
    I8II,
    SINGLE,
    TF32X3,
    XSS,
    precision_of,
)
from tuner.gemm.packing import Packing
from tuner.gemm.problem import PROBLEM_FIELDS, Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library import selection
from tuner.library.borrowing import general
from tuner.library.defaults import defaults, eligible
from tuner.library.export import contents
from tuner.library.export.bundle import Style, export
from tuner.library.export.contents import of_a_header
from tuner.library.export.manifest import describe
from tuner.library.file import DeviceLibrary, read_library
from tuner.library.recorder import Recorder
from tuner.targets.named import TARGETS
from tuner.targets.nvidia import cuda, driver
from tuner.targets.tensor_map import TensorMaps

NN = ProblemType(SINGLE)
FUSED = ProblemType(HHS, True, False, bias="row", activation="relu")
QUANTISED = ProblemType(precision_of(I4, F16, F16), True, packing=Packing(F32, 64, True))

PACKAGE = Path(driver.__file__).parents[2]
RELEASE = Path(__file__).parents[1] / "fixtures/release_0_2"

# PoCL then builds in a fraction of the time. The families' own tests run optimised kernels.
UNOPTIMISED = "-cl-opt-disable"


def exported(folder, device, entries, namespace="gemm_tuner", max_kernels=None):
    style = Style(folder / "out", namespace)
    export(write_library(folder, device, entries), style, None, max_kernels)
    return folder / "out"


def variables(problem):
    return {name: getattr(problem, name) for name in PROBLEM_FIELDS}


def as_tuned(call, spelt, scalar):
    """The family's own launches, in the form that the readers give."""

    def argument(each):
        if isinstance(each, TensorMaps):
            shapes = ((m, *m.geometry) for m in each.maps)
            return [
                [spelt(m.buffer), at, [*s], [*t], [*m.box], m.swizzle_code]
                for m, at, s, t in shapes
            ]
        return spelt(each) if isinstance(each, str) else scalar(each)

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


def every_family():
    rng, solutions = random.Random(0), users_solutions()
    for family in SPACES:
        if family in ("packed", "coopmat"):
            continue
        device = CPU if "cpu" in FAMILIES[family].made_for else HOPPER
        for precision in (SINGLE, DOUBLE, TF32X3, XSS, HHS, BBS, I8II, COMPLEX):
            if precision in FAMILIES[family].precisions:
                fused = rng.choice(["", "row", "column"]), ""
                solutions.append(random_solution(rng, family, device, None, precision, fused))
    for family, is_packed in itertools.product(("wgmma", "blocked"), (False, True)):
        device = CPU if family == "blocked" else HOPPER
        solutions.append(solution_for(rng, family, random_type(rng, None, is_packed), device))
    solutions += (solution_for(rng, family, QUANTISED, HOPPER) for family in ("packed", "wgmma"))
    solutions.append(solution_for(rng, "tiled", ProblemType(precision_of(F8, B8, F16)), HOPPER))
    return solutions


# No other entry is of these types. The first two have the same kernels, and so share winners.
RANKED = (
    ProblemType(HHS, True, False, activation="relu"),
    ProblemType(HHH, True, False, batched=True, use_beta=False, activation="relu"),
    ProblemType(DOUBLE, False, True, bias="column", activation="relu"),
    ProblemType(COMPLEX, True, True, conjugate_a=True),
    USERS := ProblemType(DOUBLE, True, True, activation="silu"),  # only a user's kernels serve it
)


def ranked_problem(rng, of, more=()):
    """Sizes come from a short list, so that some are equally far from several winners."""
    listed = 1, 3, 8, 16, 17, 32, 64, 100, 128, 255, 256, 1024, *more
    sizes = [rng.choice(listed) for _ in "mnk"]
    given = {"beta": rng.choice([0.0, 0.0, 1.0]), "alpha": rng.choice([1.0] * 8 + [2.0, 0.0])}
    for x in "abd":
        rows, columns = of.operands[x].shape(*sizes)
        ld = given[f"ld{x}"] = rows + rng.choice([0] * 8 + [1, 8])
        given[f"stride_{x}"] = ld * columns + rng.choice([0] * 8 + [1, 8])
        given[f"offset_{x}"] = rng.choice([0] * 12 + [1, 8])
    given |= {f"{key}c": given[f"{key}d"] for key in ("ld", "stride_", "offset_")}
    return Problem.of(of, *sizes, rng.choice([1, 1, 1, 2, 8]), **given)


def ranked_entries(device):
    rng, entries = random.Random(1), []
    for of in RANKED:
        arguments = (*"ABD", *["bias"] * bool(of.bias), *"MNK", "batch", "alpha", "beta", "ldb")
        kernel = CustomKernel("g", "", arguments, ("M", "N"), (), ("K % T == 0", "M <= 256"))
        solutions = [Custom("even", kernel, ["T"]).solution(of, {"T": 2}, device)]
        if of != USERS:
            wide = {"WorkGroup": (8, 8, 1), "GlobalSplitU": 1 if of.precision.is_complex else 3}
            thin = {"WorkGroup": (4, 4, 2), "ThreadTile": rng.choice([(4, 1), (1, 4)]), "DepthU": 8}
            tail = {"WorkGroup": (8, 4, 1), "TailSplit": 1, "GlobalReadVectorWidth": 1}
            listed = {"wgmma": {}, "skinny": thin, "tiled": wide, "blocked": {}}
            listed["unpacked"] = {"CacheTile": (64, 16), "SplitK": 1}
            for name, values in [*listed.items(), ("tiled", tail)]:
                if FAMILIES[name].supports(of, device):
                    solutions.append(FAMILIES[name].solution(of, values, device))
        for solution in solutions * 3:
            while not solution.can_implement(problem := ranked_problem(rng, of)):
                pass
            named = (each.name for each in solutions if each != solution and rng.random() < 0.7)
            rivals = tuple((name, round(rng.uniform(9, 30), 2)) for name in named)
            if is_open := of == RANKED[3] and device.kind == "cpu":  # so defaults compete too
                rivals += tuple((name, 12.0) for name in sorted(eligible(of, device))[::9])
            entries.append(entry(problem, solution, rivals=rivals, is_open=is_open))
        # These are equally far from many problems, so that ties have to be broken.
        tied = [Problem.of(of, 32, 100, 256, **x) for x in ({"ldb": 264}, {}, {"beta": 1.0})]
        tied += Problem.of(of, 256, 100, 32), Problem.of(of, 100, 32, 256)
        entries += map(entry, tied, itertools.cycle(reversed(solutions)))
    return entries


@pytest.fixture(scope="module")
def winners(cpu):
    split = {"WorkGroup": (4, 4, 1), "ThreadTile": (2, 2), "DepthU": 4, "GlobalSplitU": 3}
    return {
        Problem.of(NN, 20, 20, 20): blocked(NN, cpu.info),
        Problem.of(NN, 130, 300, 201): FAMILIES["tiled"].solution(NN, split, cpu.info),
        Problem.of(FUSED, 40, 40, 40): blocked(FUSED, cpu.info),
    }


THIN = ProblemType(SINGLE, True, False)
THIN_TILES = {(64, 1): (16, 1), (1, 64): (1, 16), (64, 16): (16, 16), (16, 64): (16, 16)}
UNBUILT = Problem.of(ProblemType(HHS, bias="row"), 64, 72, 80)
MISLED = ProblemType(SINGLE, True, True)


class Wrong(Blocked):
    """The cost model favours it, and it leaves out a term."""

    def cycles(self, design, problem):
        return 1.0

    def call(self, design, problem):
        return super().call(design, replace(problem, k=problem.k - 1))


@pytest.fixture(scope="module")
def headers(cpu, winners, tmp_path_factory):
    """Compiling takes seconds, so one export for each kind of device has every test's entries."""
    kernel = CustomKernel("g", "#error broken", (*"ABD", "bias", *"MNK"), ("M", "N"))
    entries = [entry(UNBUILT, Custom("broken", kernel, []).solution(UNBUILT.type, {}, cpu.info))]
    entries += (entry(*each) for each in winners.items())
    for sizes, tile in THIN_TILES.items():
        entries.append(entry(Problem.of(THIN, *sizes, 64), skinny(THIN, cpu.info, *tile)))
    entries += ranked_entries(cpu.info)
    entries.append(entry(Problem.of(MISLED, 8, 8, 8), blocked(MISLED, cpu.info), is_open=True))

    def misleading(of, device, failed):
        wrong = Wrong().solution(of, dict(blocked(of, device, 32).values), device)
        return [wrong] if of == general(MISLED) else defaults(of, device, failed)

    with patch.object(contents, "defaults", misleading):
        of_cpu = exported(tmp_path_factory.mktemp("cpu"), cpu.info, entries, "my::for_cpu")
    listed = enumerate(every_family())
    entries = [entry(Problem.of(s.problem_type, i + 1, 8, 8), s) for i, s in listed]
    entries += ranked_entries(HOPPER)
    # A limit on kernels, though it is not reached, leaves out the defaults of most types.
    of_gpu = exported(tmp_path_factory.mktemp("gpu"), HOPPER, entries, "for_gpu", max_kernels=999)
    yield (compiled := compile_headers((of_cpu, "my::for_cpu"), (of_gpu, "for_gpu")))
    compiled[0].release()


@pytest.fixture
def header(headers):
    return headers[0]


@pytest.fixture
def for_gpu(headers):
    """It selects and works out launches here, but runs nothing."""
    return headers[1]


@pytest.fixture(scope="module")
def large_buffer(cpu):
    """Only its size is ever read."""
    return cl.Buffer(cpu.context, cl.mem_flags.READ_WRITE, 2**28)


def test_cpp_packs_weights_as_python_does(for_gpu):
    rng = np.random.default_rng(0)
    given = [rng.integers(-8, 8, (37, 192), "i1"), *rng.random((2, 37, 3), "f4")]
    panels = tuner.pack_weights(*given).panels.values()
    assert for_gpu.pack(QUANTISED, *given) == [list(each.tobytes()) for each in panels]
    assert "does not fit 4 bits" in for_gpu.pack(QUANTISED, given[0] + 1, *given[1:])
    assert "does not divide K" in for_gpu.pack(QUANTISED, given[0][:, :100].copy(), *given[1:])
    assert "needs the offsets" in for_gpu.pack(QUANTISED, *given[:2])


def test_the_example_packs_its_weights(system_pocl, cpu, tmp_path):
    solution = FAMILIES["packed"].solution(QUANTISED, {}, cpu.info)
    folder = exported(tmp_path, cpu.info, [entry(Problem.of(QUANTISED, 64, 1, 64), solution)])
    require_opencl_headers()
    compile_cpp(folder / "example.cpp", "-lOpenCL", "-o", folder / "example")
    assert run_example(folder).endswith("The result is right.\n")


def test_each_file_of_the_run_time_compiles_alone():
    """Where a file starts by including another, that one is compiled alone on the way."""
    require_opencl_headers()
    files = {file.name: file for file in PACKAGE.glob("**/*.hpp") if file.parent.name != "c"}
    first = {re.search(r"#include .(.*).", file.read_text())[1] for file in files.values()}
    outermost = files.keys() - {Path(name).name for name in first}
    assert len(files) > len(outermost) > 0
    compile_cpp("-fsyntax-only", *(files[name] for name in outermost))


def test_the_run_time_for_hopper_has_the_constants_that_python_has():
    text = (PACKAGE / "targets/nvidia/sm90a.hpp").read_text()
    modes = "no_interleave = {}, promote_128b = {}, fill_with_zeros = {};"
    assert modes.format(cuda.NO_INTERLEAVE, cuda.PROMOTE_128B, cuda.FILL_WITH_ZEROS) in text
    assert f"alignas({cuda.MAP_BYTES})" in text and f"[{cuda.MAPS}][{cuda.MAP_BYTES}]" in text
    assert f'mark = "{driver.MARK.decode()}"' in text and f'"{ADDRESS_SOURCE}"' in text


def test_only_an_export_that_needs_a_vendors_library_loads_one(header, for_gpu):
    for each, needs in [(header, False), (for_gpu, True)]:
        assert ("dlfcn.h" in (each.folder / "gemm_tuner.hpp").read_text()) == needs
        assert ("-ldl" in (each.folder / "example.cpp").read_text()) == needs


def test_every_family_is_launched_as_it_was_tuned(for_gpu):
    rng, seen = random.Random(0), set()
    for number, solution in enumerate(every_family()):
        described = for_gpu.manifest["solutions"][number]
        assert described["name"] == solution.name
        for _ in range(120 if solution.family.label else 30):
            problem = any_problem(rng, solution, tiles=rng.choice([1, 3, 12]))
            call = solution.call(problem) if solution.can_implement(problem) else None
            expected = call and as_tuned(call, str.upper, lambda x: x)
            assert repr(manifest_reader.evaluate(described, variables(problem))) == repr(expected)
            raw = call and as_tuned(call, str, lambda x: list(x.tobytes()))
            assert for_gpu.launches(number, problem) == raw, f"{solution.name} at {problem}"
            seen |= {each[0] for each in expected[2]} if expected else {None}
    helpers = {"pack", "reduce", "repack", "repack_transposed", "scale", "gemm_tuner_copy"}
    helpers |= {"convert_a", "convert_b"}
    assert seen == {"gemm", "g", None, *helpers}


@pytest.mark.parametrize("fixture", ["for_gpu", "header"], ids=["gpu", "cpu"])
def test_the_header_selects_as_python_does(request, fixture, large_buffer, monkeypatch):
    def exported_defaults(of, **where):
        return defaults(of, **where) if of == general(RANKED[3]) and fixture == "header" else []

    monkeypatch.setattr(selection, "defaults", exported_defaults)
    monkeypatch.setattr(selection, "borrowed", lambda *_: [])
    compiled, rng, kinds = request.getfixturevalue(fixture), random.Random(2), Counter()
    (library,) = read_library(compiled.folder.parent / "library.yaml")
    device = replace(library.device, max_buffer_bytes=2**24)  # less than some workspaces
    selector = selection.Selector([library], device)
    tuned = [each.problem for each in library.entries if each.problem.type in RANKED]
    assert len(tuned) >= 50
    problems = [replace(p, beta=beta) for p in tuned for beta in (0.0, 1.0)]
    rounded = 33, 97, 129, 250, 513, 993  # if they are an N
    problems += (ranked_problem(rng, rng.choice(RANKED), rounded) for _ in range(1200))
    for problem in problems:
        expected = next(selector.candidates(problem)).described(problem)
        chosen = compiled.choose(device, problem, large_buffer)
        assert chosen == (expected.kind, expected.solution), str(expected)
        kinds[expected.kind] += 1
        own = [e for e in selector.entries if general(e.problem.type) == general(problem.type)]
        nearest = min(own, key=lambda each: problem.distance(each.problem))
        kinds["further"] += expected.tuned not in (None, str(nearest.problem))
    assert min(kinds[kind] for kind in ("exact", "nearest", "default", "further")) > 50


def test_a_default_is_checked_before_its_first_use(cpu, header, large_buffer, capfd):
    problem = Problem.of(MISLED, 70, 60, 50)
    kind, name = header.choose(cpu.info, problem, large_buffer)
    assert kind == "default"
    header.assert_exact(cpu, problem)
    assert f"{name} is not used on this device: its result is wrong" in capfd.readouterr().err


def test_the_default_comes_first_on_another_kind_of_device(header, winners, large_buffer):
    assert {header.choose(HOPPER, problem, large_buffer)[0] for problem in winners} == {"default"}


@pytest.mark.parametrize(("name", "lanes"), [("dg2", 8), ("bmg", 16), ("gfx942", 64)])
def test_the_manifest_marks_the_kernels_that_need_their_targets_lanes(name, lanes):
    problem, target = Problem.of(ProblemType(HHS), 8, 8, 8), TARGETS[name]
    solutions = (FAMILIES[x].solution(problem.type, {}, target) for x in ("coopmat", "tiled"))
    library = DeviceLibrary(target, None, tuple(entry(problem, x) for x in solutions))
    manifest, _ = describe(target, of_a_header(library, True))
    assert manifest["device"]["lanes"]["size"] == lanes
    assert [x["has_fixed_lanes"] for x in manifest["programs"].values()] == [True, False, False]


def test_the_default_comes_first_on_another_makers_gpu(for_gpu, large_buffer):
    (library,) = read_library(for_gpu.folder.parent / "library.yaml")
    problem = next(each.problem for each in library.entries if each.problem.type == USERS)
    for vendor, kind in ("NVIDIA Corporation", "exact"), ("Intel(R) Corporation", "default"):
        assert for_gpu.choose(replace(HOPPER, vendor=vendor), problem, large_buffer)[0] == kind


@pytest.mark.parametrize(
    ("of_device", "of_kernel", "is_used"), [(8, 0, True), (0, 8, True), (8, 8, False)]
)
def test_a_work_group_may_pass_the_devices_limit_or_the_kernels_but_not_both(
    header, winners, cpu, of_device, of_kernel, is_used
):
    problem = Problem.of(NN, 130, 300, 201)
    header.release()
    header.work_group_limits[:] = of_device, of_kernel
    try:
        assert (header.assert_exact(cpu, problem)[1] == winners[problem].name) == is_used
    finally:
        header.work_group_limits[:] = 0, 0
        header.release()


def test_the_header_passes_over_a_thin_winner_that_is_outgrown(header, cpu, large_buffer):
    for sizes, tuned in [((64, 3), (64, 16)), ((3, 64), (16, 64)), ((99, 1), (64, 1))]:
        chosen = header.choose(cpu.info, Problem.of(THIN, *sizes, 64), large_buffer)
        assert chosen == ("nearest", skinny(THIN, cpu.info, *THIN_TILES[tuned]).name)


def test_the_header_is_exact_at_tuned_and_untuned_sizes(header, winners, cpu):
    rng = random.Random(0)
    for problem, solution in winners.items():
        assert header.assert_exact(cpu, problem) == ("exact", solution.name)
        near = Problem.of(problem.type, problem.m + 1, problem.n - 7, problem.k + 37)
        assert header.assert_exact(cpu, near) == ("nearest", solution.name)
        for _ in range(15):
            header.assert_exact(cpu, random_problem(rng, solution))


def test_threads_may_share_the_header_and_its_queues(header, cpu):
    unordered = cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE
    queues = [cpu.queue, cl.CommandQueue(cpu.context, properties=unordered)]

    def work(i):
        return header.assert_exact(cpu, Problem.of(NN, 5 + 3 * i, 48, 32 + i), queues[i % 2])

    with ThreadPoolExecutor(4) as pool:
        assert {kind for kind, _ in pool.map(work, range(60))} == {"nearest"}


def multiply(header, cpu, of=NN, given="a b c d", **changed):
    """On buffers of 256 bytes, but one of 16 for the bias."""
    sizes = {x: 16 if x == "bias" else 256 for x in given.split()}
    buffers = {x: cl.Buffer(cpu.context, cl.mem_flags.READ_WRITE, n) for x, n in sizes.items()}
    return header.multiply(cpu.queue, Problem.of(of, 8, 8, 8), buffers, **changed)


@pytest.mark.parametrize(
    ("changed", "words"),
    [
        ({"m": -1}, "gemm: a size is negative"),
        ({"lda": 3}, "A: the leading dimension"),
        ({"lda": 3, "ldd": 3}, "D: the leading dimension"),
        ({"offset_b": -1}, "B: the offset or the stride is negative"),
        ({"offset_d": 1}, "D: the buffer is too small"),
        ({"batch": 2, "m": 1, "n": 1, "stride_d": 0}, "D: the batches overlap"),
        ({"given": "a b d bias"}, "gemm: this type has no bias"),
        ({"of": FUSED}, "the bias: there is no buffer"),
        ({"of": FUSED, "given": "a b d bias", "m": 9, "ldd": 9}, "the bias: the buffer is too"),
    ],
)
def test_the_header_refuses_before_it_launches(header, cpu, changed, words):
    kind, message = multiply(header, cpu, **changed)
    assert kind == "error" and message.startswith(words)


def test_what_is_not_read_is_not_checked(header, cpu):
    wrong = {"lda": 3, "offset_b": -5, "stride_b": -5, "ldc": 1}
    assert multiply(header, cpu, given="d", k=0, **wrong)[0] == "nearest"
    assert multiply(header, cpu, FUSED, given="", n=0, **wrong) == ("default", "")


def test_the_manifest_and_the_sources_are_enough(header, cpu):
    manifest = copy.deepcopy(header.manifest)
    for program in manifest["programs"].values():
        program["options"].append(UNOPTIMISED)
    problem = Problem.of(NN, 130, 293, 237, alpha=2.0, beta=-1.0)
    solutions = [each for each in manifest["solutions"] if each["type"] == "s_NN"]
    assert [each["is_default"] for each in solutions] == [False, False, True]
    for solution in solutions:

        def run(buffers, solution=solution):
            named = {name.upper(): buffer for name, buffer in buffers.items()}
            values = variables(problem)
            manifest_reader.launch(cpu.queue, header.folder, manifest, solution, values, named)

        assert_product(cpu, problem, run, solution["name"])


def test_the_manifest_lists_each_types_operands(header):
    operands = [*map(dict, header.manifest["types"]["hhs_TN_row_bias_relu"]["operands"])]
    keys = ["name", "bits", "axes", "is_strided", "is_factor", "is_output", "terms"]
    assert list(operands[0]) == keys and [each.pop("terms") for each in operands] == [None] * 5
    assert [tuple(each.values()) for each in operands] == [
        ("a", 16, "km", True, True, False),
        ("b", 16, "kn", True, True, False),
        ("c", 16, "mn", True, False, False),
        ("d", 16, "mn", True, False, True),
        ("bias", 16, "m1", False, False, False),
    ]


def run_example(folder):
    environment = os.environ | {"POCL_EXTRA_BUILD_FLAGS": UNOPTIMISED}
    ended = subprocess.run([folder / "example"], capture_output=True, text=True, env=environment)
    assert ended.returncode == 0, ended.stdout
    return ended.stdout


@pytest.fixture
def system_pocl(tmp_path, monkeypatch):
    if not (library := ctypes.util.find_library("pocl")):
        pytest.skip("the system has no PoCL of its own")
    (tmp_path / "pocl.icd").write_text(library)
    monkeypatch.setenv("OCL_ICD_VENDORS", str(tmp_path))


def test_a_program_of_release_0_2_runs_unchanged_and_without_python(system_pocl, tmp_path):
    require_opencl_headers()
    export(RELEASE / "results", Style(tmp_path / "out/gemm_tuner.hpp", "gemm_tuner"), None, None)
    program = RELEASE / "example.cpp"
    compile_cpp("-I", tmp_path / "out", program, "-lOpenCL", "-o", tmp_path / "example")
    _, chosen, verdict = run_example(tmp_path).splitlines()
    assert chosen.startswith("nearest: ") and verdict == "The result is right."


def test_the_header_logs_the_rows_that_python_would(system_pocl, header, tmp_path, monkeypatch):
    monkeypatch.setenv("GEMM_TUNER_LOG", str(log := tmp_path / "calls.csv"))
    kind, solution = run_example(header.folder).splitlines()[1].split(": ")
    once = log.read_text()
    with Recorder(log) as recorder:
        recorder.record(Problem.of(UNBUILT.type, 130, 293, 237), kind, solution)
    assert log.read_text() == once.removesuffix(",1\n") + ",2\n"


def test_a_winner_that_does_not_build_gives_way_and_the_example_says_why(system_pocl, header):
    said = run_example(header.folder)
    assert "\ndefault: " in said and "A build failed: " in said
    assert said.endswith("The result is right.\n")


@pytest.mark.gpu
def test_tensor_core_winners_run_from_the_header(gpu, tmp_path):
    rng = random.Random(0)
    wanted = [("wgmma", HHS), ("wgmma", BBS), ("wgmma", I8II), ("mma", DOUBLE), ("skinny", SINGLE)]
    usable = [(f, p) for f, p in wanted if FAMILIES[f].supports(ProblemType(p), gpu.info)]
    solutions = [
        random_solution(rng, family, gpu.info, precision=precision, TailSplit=[1])
        for family, precision in usable
    ]
    if usable[0][0] == "wgmma":  # with a second argument of tensor maps
        values = {"MacroTile": [(128, 152)], "FlexibleN": [1]}
        solutions.append(random_solution(rng, "wgmma", gpu.info, "NT", HSS, **values))
        values["NarrowCorrections"] = [1]  # with a map that has no swizzle
        solutions.append(random_solution(rng, "wgmma", gpu.info, "NN", TF32X3, **values))
    entries = [entry(Problem.of(s.problem_type, 512, 512, 2048), s) for s in solutions]
    (header,) = compile_headers((exported(tmp_path, gpu.info, entries), "gemm_tuner"))
    for each in entries:
        assert header.assert_exact(gpu, each.problem) == ("exact", each.solution.name)
        for _ in range(12):
            problem = random_problem(rng, each.solution)
            assert header.assert_exact(gpu, problem)[1] == each.solution.name
    header.release()
    said = run_example(header.folder)
    assert said.startswith(f"On {gpu.info.name}\nnearest: {solutions[0].name}\n"), said
