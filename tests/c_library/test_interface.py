"""The C interface and the drop-in, called from this process, and programs built against them."""

import ctypes
import itertools
import random
import re
import shlex
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from ctypes import c_char_p, c_double, c_float, c_int64, c_size_t, c_void_p
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pyopencl as cl
import pytest

from tests.support.c_library import run
from tests.support.kernels import assert_product
from tuner.gemm import datatypes
from tuner.gemm.datatypes import COMPLEX, DOUBLE, DOUBLE_COMPLEX, HHS, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.file import read_library
from tuner.library.selection import Selector
from tuner.library.shipped import shipped_for

ROW, COLUMN = 101, 102
TRANSPOSES = {"N": 111, "T": 112, "C": 113}
NN = ProblemType(SINGLE, batched=True)
LETTERS = {SINGLE: "s", DOUBLE: "d", COMPLEX: "c", DOUBLE_COMPLEX: "z", HHS: "h"}
NAMES = {
    **{"F32": SINGLE, "F64": DOUBLE, "C32": COMPLEX, "C64": DOUBLE_COMPLEX, "F16": HHS},
    **{"F16_F32": datatypes.HSS, "BF16": datatypes.BBS, "BF16_F32": datatypes.BSS},
    **{"I8_I32": datatypes.I8II, "TF32": datatypes.XSS, "F32_SPLIT": datatypes.TF32X3},
}


def pair(kind):
    return type("Pair", (ctypes.Structure,), {"_fields_": [("first", kind), ("second", kind)]})


Doubles, Floats, Texts = map(pair, (c_double, c_float, c_char_p))


def figures(problem, layout=COLUMN):
    """What a caller in that layout passes for a column-major problem, by the parameters' names."""
    first, second = "ab" if layout == COLUMN else "ba"
    m, n = (problem.m, problem.n) if layout == COLUMN else (problem.n, problem.m)
    given = {"layout": layout, "m": m, "n": n, "k": problem.k, "batch": problem.batch}
    for name, x in zip("abc", (first, second, "d"), strict=True):
        at = problem.layout(x)
        given |= {name: x, f"offset_{name}": at.offset, f"ld{name}": at.ld}
        given[f"stride_{name}"] = at.stride
    for name, x in zip("ab", (first, second), strict=True):
        given[f"trans_{name}"] = TRANSPOSES[problem.type.transposes["ab".index(x)]]
    return given


def arguments(given, buffers, scalars, whole, is_batched):
    """From the layout to the batch, in the order that both interfaces have."""

    def matrix(x):
        names = f"offset_{x}", f"ld{x}", *[f"stride_{x}"] * is_batched
        buffer = buffers.get(given[x])
        return c_void_p(buffer and buffer.int_ptr), *(whole(given[name]) for name in names)

    start = *(given[x] for x in ("layout", "trans_a", "trans_b")), *(whole(given[x]) for x in "mnk")
    end = [whole(given["batch"])] * is_batched
    return *start, scalars[0], *matrix("a"), *matrix("b"), scalars[1], *matrix("c"), *end


def scalars(problem, kind):
    values = map(complex, (problem.alpha, problem.beta))
    if kind is ctypes.c_uint16:
        return [kind(np.float16(x.real).view("u2")) for x in values]
    return [kind(x.real, x.imag) if kind in (Doubles, Floats) else kind(x.real) for x in values]


class Ours:
    def __init__(self, library, build):
        self.library = library
        library.gemm_tuner_last_error.restype = c_char_p
        library.gemm_tuner_last_selection.restype = Texts
        header = (build.parent / "gemm_tuner.h").read_text().partition("int gemm_tuner_type;")[2]
        self.types = [NAMES[x] for x in re.findall(r"GEMM_TUNER_(\w+)", header.partition("}")[0])]

    def batched(self, queue, problem, buffers, layout=COLUMN, wait_for=(), event=None, **changed):
        given = figures(problem, layout) | {"type": self.types.index(problem.type.precision)}
        given |= changed
        listed = arguments(given, buffers, scalars(problem, Doubles), c_int64, True)
        events = (c_void_p * len(wait_for))(*(each.int_ptr for each in wait_for))
        return self.library.gemm_tuner_gemm_strided_batched(
            given["type"], *listed, c_void_p(queue and queue.int_ptr), len(events), events, event
        )

    def single(self, queue, problem, buffers, layout):
        letter = LETTERS[problem.type.precision]
        kind = {"s": c_float, "h": c_float, "d": c_double}.get(letter, Doubles)
        listed = arguments(
            figures(problem, layout), buffers, scalars(problem, kind), c_int64, False
        )
        return self.library[f"gemm_tuner_{letter}gemm"](*listed, c_void_p(queue.int_ptr), None)

    @property
    def error(self):
        return self.library.gemm_tuner_last_error().decode()

    @property
    def selection(self):
        texts = self.library.gemm_tuner_last_selection()
        return texts.first.decode(), texts.second.decode()


def clblast(library, queue, problem, buffers, layout=COLUMN, routine="StridedBatched", **changed):
    letter = LETTERS[problem.type.precision]
    kind = {"s": c_float, "d": c_double, "c": Floats, "z": Doubles, "h": ctypes.c_uint16}[letter]
    given, is_batched = figures(problem, layout) | changed, routine == "StridedBatched"
    listed = arguments(given, buffers, scalars(problem, kind), c_size_t, is_batched)
    event, scratch = c_void_p(), [None] * (routine == "WithTempBuffer")
    ends = ctypes.byref(c_void_p(queue.int_ptr)), ctypes.byref(event), *scratch
    if not (status := library[f"CLBlast{letter.upper()}gemm{routine}"](*listed, *ends)):
        cl.Event.from_int_ptr(event.value, retain=False).wait()
    assert bool(event) != bool(status)
    return status


@pytest.fixture
def ours(loaded, build):
    return Ours(loaded[0], build)


@pytest.fixture
def drop_in(loaded):
    return loaded[1]


def assert_exact(cpu, problem, call, *more, queue=None, **options):
    """C's elements are first put in D's places, since these interfaces have one matrix for both."""
    queue = queue or cpu.queue

    def in_place(buffers):
        size = problem.type.precision.output.size_bytes
        c, d = (np.empty(buffers[x].size // size, f"V{size}") for x in "cd")
        for array, x in ((c, "c"), (d, "d")):
            cl.enqueue_copy(queue, array.view("u1"), buffers[x])
        at = problem.layout("d")
        batch, column, row = np.indices((at.batch, at.columns, at.rows), sparse=True)
        places = at.offset + batch * at.stride + column * at.ld + row
        d[places] = c[places]
        cl.enqueue_copy(queue, buffers["d"], d.view("u1"))
        assert call(queue, problem, buffers, *more, **options) == 0
        queue.finish()

    assert_product(cpu, problem, in_place, "the C library")


def padded(rng, precision, transposes, batch, sizes=(37, 29, 45)):
    a, b = transposes
    of = ProblemType(precision, a != "N", b != "N", True, True, a == "C", b == "C")
    given = {"alpha": 2 - 1j, "beta": 1j} if precision.is_complex else {"alpha": 2, "beta": -1}
    for x in "abd":
        rows, columns = of.operands[x].shape(*sizes)
        ld = rows + rng.choice([0, 3])
        given |= {f"ld{x}": ld, f"stride_{x}": ld * columns + 5, f"offset_{x}": rng.choice([0, 7])}
    given |= {f"{key}c": given[f"{key}d"] for key in ("ld", "stride_", "offset_")}
    return Problem.of(of, *sizes, batch, **given)


@pytest.mark.parametrize("name", NAMES)
def test_every_type_is_exact_in_both_layouts(cpu, ours, drop_in, name):
    """CLBlast's tests have every transpose of the first four."""
    rng, precision = random.Random(name), NAMES[name]
    for transposes in ["CT"] if precision.is_complex else rng.sample(["NN", "NT", "TN", "TT"], 2):
        for layout in (ROW, COLUMN):
            batched, single = (padded(rng, precision, transposes, n) for n in (3, 1))
            assert_exact(cpu, batched, ours.batched, layout)
            assert f"{precision.tag.format('B')}_" in ours.selection[1].replace("_HB_", "_HHS_BH_")
            if precision not in LETTERS:
                continue
            assert_exact(cpu, replace(single, beta=0), ours.single, layout)
            for routine in ("", "WithTempBuffer", "StridedBatched"):
                problem = batched if routine == "StridedBatched" else single
                assert_exact(cpu, problem, lambda *x: clblast(drop_in, *x), layout, routine)


def test_a_tuned_problem_gets_its_winner_and_the_log_says_so(cpu, ours, winners, log):
    for each in (winners["split"], winners["half"], winners["mine"]):
        precision = HHS if each is winners["half"] else SINGLE
        problem = replace(each.problem, type=replace(each.problem.type, precision=precision))
        for layout in (ROW, COLUMN):
            assert_exact(cpu, problem, ours.batched, layout)
            assert ours.selection == ("exact", each.solution.name)
        rows = pd.read_csv(log).query("selection == 'exact' and m == @problem.m")
        assert (set(rows.solution), rows["count"].sum()) == ({each.solution.name}, 2)


def test_an_untuned_problem_gets_what_python_gives_with_no_tuning(cpu, ours, shared):
    (library,) = read_library(shared / "results/library.yaml")
    selector, kinds = Selector(shipped_for(library.device), library.device, True), set()
    of = ProblemType(SINGLE, True, False, True)
    for sizes in [(200, 200, 200), (700, 1, 300), (3, 900, 64), (16, 16, 9000), (4, 4, 4, 500)]:
        assert_exact(cpu, problem := Problem.of(of, *sizes), ours.batched)
        expected = next(selector.candidates(problem))
        assert ours.selection == (expected.kind, expected.solution.name)
        kinds.add(expected.solution.name)
    assert len(kinds) > 2 and not any("tiled" in name for name in kinds)


def test_it_has_kernels_for_a_gpu_that_it_was_not_exported_for(build):
    rows = re.findall(
        r'"(\w+)", Type::(\w+), .*CL_DEVICE_TYPE_GPU', (build.parent / "tables.hpp").read_text()
    )
    assert len({of for _, of in rows}) == 9 * 4 + 2 * 9
    assert {re.search("tiled|skinny|batched", name)[0] for name, _ in rows} >= {"tiled", "skinny"}


def test_a_wrong_kernel_gives_way_before_its_first_use(cpu, ours, winners, capfd):
    assert_exact(cpu, winners["wrong"].problem, ours.batched)
    assert f"{winners['wrong'].solution.name} is not used on this device" in capfd.readouterr().err


def test_a_users_kernel_is_never_given_c_as_d(cpu, ours, winners):
    assert_exact(cpu, replace(winners["mine"].problem, beta=1.0), ours.batched)
    assert ours.selection[0] != "exact"


@pytest.mark.parametrize("sizes, alpha", [((9, 8, 0), 1.0), ((9, 8, 7), 0.0), ((0, 8, 7), 1.0)])
def test_what_blas_does_not_read_need_not_be_there(cpu, ours, sizes, alpha):
    problem = Problem.of(NN, *sizes, alpha=alpha, beta=2.0)
    assert_exact(cpu, problem, ours.batched, a=None, b=None)


def small_buffers(cpu):
    return {x: cl.Buffer(cpu.context, cl.mem_flags.READ_WRITE, 8 * 8 * 2 * 4) for x in "abd"}


@pytest.mark.parametrize("layout", [ROW, COLUMN])
@pytest.mark.parametrize(
    ("changed", "words"),
    [
        ({"type": 11}, "gemm: the type"),
        ({"type": -1}, "gemm: the type"),
        ({"trans_b": 114}, "gemm: a transpose"),
        ({"n": -1}, "gemm: a size is negative"),
        ({"k": 2**40}, "gemm: a size is past"),
        ({"lda": 0}, "A: the leading dimension"),
        ({"ldb": 7}, "B: the leading dimension"),
        ({"stride_a": -1}, "A: the offset or the stride"),
        ({"offset_b": 2**63 - 1}, "B: the buffer is too small"),
        ({"offset_c": 1}, "C: the buffer is too small"),
        ({"stride_c": 1}, "C: the batches overlap"),
        ({"c": None}, "C: there is no buffer"),
    ],
)
def test_a_bad_argument_gets_a_status_and_a_message(cpu, ours, layout, changed, words):
    problem = Problem.of(NN, 8, 8, 8, 2)
    assert ours.batched(cpu.queue, problem, small_buffers(cpu), layout, **changed) == 1
    assert ours.error.startswith(words) and ours.selection == ("", "")


def test_a_call_waits_for_its_events_even_at_a_kernels_first_use(cpu, ours):
    ours.library.gemm_tuner_release(None)
    ones, event = np.ones(64, "f4"), c_void_p()
    buffers = {x: cl.Buffer(cpu.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=ones) for x in "abd"}
    queue, gate = cl.CommandQueue(cpu.context), cl.UserEvent(cpu.context)
    held = cl.enqueue_marker(queue, [gate])
    options = {"wait_for": [held], "event": ctypes.byref(event)}
    assert ours.batched(queue, Problem.of(NN, 8, 8, 8), buffers, **options) == 0
    end = cl.Event.from_int_ptr(event.value, retain=False)
    assert end.command_execution_status != cl.command_execution_status.COMPLETE
    gate.set_status(cl.command_execution_status.COMPLETE)
    end.wait()
    cl.enqueue_copy(cpu.queue, ones, buffers["d"])
    assert (ones == 8).all()


def test_threads_may_share_it_from_its_first_call(cpu, ours, winners):
    ours.library.gemm_tuner_release(None)
    unordered = cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE
    queues = [cpu.queue, cl.CommandQueue(cpu.context, properties=unordered), None]

    def work(i):
        problem = replace(winners["split"].problem, alpha=float(i + 1))
        assert_exact(
            cpu, problem, ours.batched, queue=queues[i % 3] or cl.CommandQueue(cpu.context)
        )
        return ours.selection

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, range(12))) == {("exact", winners["split"].solution.name)}


def test_queues_and_contexts_that_a_program_lets_go_of_are_freed(cpu, ours):
    contexts = [cl.Context([cpu.device]) for _ in range(12)]

    def call_on_a_new_queue(context):
        queue = cl.CommandQueue(context)
        assert ours.batched(queue, Problem.of(NN, 0, 8, 8), {}) == 0
        queue.finish()

    for context in contexts:
        call_on_a_new_queue(context)
    end = time.monotonic() + 10
    while sum(context.reference_count > 1 for context in contexts) > 4:
        assert time.monotonic() < end
        call_on_a_new_queue(cpu.context)  # the driver lets go of a queue a moment after its work
    ours.library.gemm_tuner_release(None)
    while max(context.reference_count for context in contexts) > 1:
        assert time.monotonic() < end


def test_the_drop_in_refuses_as_clblast_does(cpu, drop_in):
    faults = [{"m": 0}, {"k": 0}, {"batch": 0}, {"stride_c": 0}]
    for x in "abc":
        faults += {f"ld{x}": 4}, {f"offset_{x}": 128}, {x: None}, {f"stride_{x}": 127}
    real, buffers, seen = ctypes.CDLL("libclblast.so.1"), small_buffers(cpu), set()
    for layout, transposes in itertools.product((ROW, COLUMN), ("NN", "TN", "NT")):
        problem = Problem.of(ProblemType(SINGLE, *(x == "T" for x in transposes)), 5, 6, 7, 2)
        for one, other in itertools.combinations_with_replacement(faults, 2):
            statuses = {
                clblast(each, cpu.queue, problem, buffers, layout, **one | other)
                for each in (real, drop_in)
            }
            assert len(statuses) == 1, (layout, transposes, one, other)
            seen |= statuses
    assert len(seen) == 11 and 0 not in seen


def test_a_call_that_we_cannot_take_goes_on_to_clblast(cpu, drop_in, log):
    """These batches of C interleave, though they share no element."""
    flats = {
        "a": np.arange(16, dtype="f4"),
        "b": np.arange(24, dtype="f4"),
        "d": np.zeros(16, "f4"),
    }
    flags = cl.mem_flags.COPY_HOST_PTR
    buffers = {x: cl.Buffer(cpu.context, flags, hostbuf=flat) for x, flat in flats.items()}
    assert clblast(drop_in, cpu.queue, Problem.of(NN, 2, 3, 4, 2), buffers, ldc=4, stride_c=6) == 0
    cl.enqueue_copy(cpu.queue, flats["d"], buffers["d"])
    got = np.lib.stride_tricks.as_strided(flats["d"], (2, 3, 2), (24, 16, 4))
    np.testing.assert_array_equal(got, flats["b"].reshape(2, 3, 4) @ flats["a"].reshape(2, 4, 2))
    assert not log.exists() or pd.read_csv(log).query("ldc == 4 and stride_c == 6").empty


def test_the_libraries_export_only_their_interfaces(build):
    def symbols(library):
        return {
            line.split()[-1] for line in run("nm", "-D", "--defined-only", library).splitlines()
        }

    declared = set(re.findall(r"gemm_tuner_\w+", (build.parent / "gemm_tuner.h").read_text()))
    assert len(own := symbols(build / "libgemm_tuner.so")) == 9 and own <= declared
    real = Path(run("g++", "-print-file-name=libclblast.so.1").strip())
    assert len(served := symbols(build / "libgemm_tuner_clblast.so")) == 5 * 5 + 2
    assert served <= symbols(real)


def test_a_program_is_kept_on_disk_and_a_damaged_one_is_rebuilt(build, variables, tmp_path):
    example = build / "gemm_tuner_example"
    variables |= {"GEMM_TUNER_CACHE": tmp_path / "new/cache"}
    with ThreadPoolExecutor(2) as pool:
        assert all("is right" in x for x in pool.map(lambda _: run(example, **variables), range(2)))
    (kept,) = (tmp_path / "new/cache/builds").iterdir()
    whole, inode = kept.read_bytes(), kept.stat().st_ino
    assert "is right" in run(example, **variables) and kept.stat().st_ino == inode
    other_key = whole.replace(b"Portable Computing", b"Portable Commuting", 1)
    for damaged in (
        b"",
        whole[:-100],
        whole[:-99] + bytes([whole[-99] ^ 1]) + whole[-98:],
        other_key,
    ):
        kept.write_bytes(damaged)
        assert "is right" in run(example, **variables)
        assert kept.read_bytes() != damaged and [*kept.parent.iterdir()] == [kept]
    assert "is right" in run(example, **variables | {"GEMM_TUNER_CACHE": kept})  # not a folder
    assert pd.read_csv(variables["GEMM_TUNER_LOG"])["count"].tolist() == [8]


def test_it_installs_for_pkg_config_and_cmake(build, variables, tmp_path):
    example, prefix = build.parent / "example.c", tmp_path / "prefix"
    run("cmake", "--install", build, "--prefix", prefix)
    (described,) = prefix.glob("**/gemm_tuner.pc")
    flags = run("pkg-config", "--cflags", "--libs", "gemm_tuner", PKG_CONFIG_PATH=described.parent)
    run("gcc", "-std=c99", "-pedantic-errors", example, "-o", tmp_path / "a", *shlex.split(flags))
    assert "is right" in run(tmp_path / "a", **variables, LD_LIBRARY_PATH=described.parents[1])
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.16)\nproject(mine C)\n"
        "find_package(gemm_tuner 1 REQUIRED)\n"
        f'add_executable(b "{example}")\ntarget_link_libraries(b gemm_tuner::gemm_tuner)\n'
    )
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", tmp_path / "build")
    assert "is right" in run(tmp_path / "build/b", **variables)


def test_a_program_that_links_the_drop_in_first_is_served(build, variables, tmp_path, repository):
    linked = f"-L{build}", "-lgemm_tuner_clblast", "-l:libclblast.so.1", "-lOpenCL"
    source, program = repository / "tests/benchmarks/clblast_program.c", tmp_path / "program"
    run("gcc", source, "-o", program, *linked, f"-Wl,-rpath,{build}")
    run(program, "cpu", "NN", 70, 50, 90, **variables)
    assert pd.read_csv(variables["GEMM_TUNER_LOG"]).selection.tolist() == ["exact"]


def test_a_log_that_cannot_be_written_costs_a_warning_and_no_file(build, variables, tmp_path):
    (mine := tmp_path / "mine.csv").write_text("M,N,K\n")
    for path in (mine, tmp_path, tmp_path / "absent/calls.csv"):
        given = {name: str(x) for name, x in (variables | {"GEMM_TUNER_LOG": path}).items()}
        words = ["env", *(f"{x}={y}" for x, y in given.items()), build / "gemm_tuner_example"]
        ended = subprocess.run(words, capture_output=True, text=True, check=True)
        assert ended.stderr.count(f"{path}: calls are not logged there: ") == 1
    assert mine.read_text() == "M,N,K\n"
