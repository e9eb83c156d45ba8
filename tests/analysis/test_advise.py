"""`tune advise`, on real calls."""

import json
import shutil
import textwrap
from dataclasses import replace

import numpy as np
import pyopencl as cl
import pytest

import tuner
from tests.support import planted
from tests.support.libraries import blocked, entry, write_library
from tuner.analysis.advice import trace as tracing
from tuner.analysis.advice.calls import KernelLaunch, Write
from tuner.analysis.advice.trace import Trace
from tuner.analysis.advice.winners import RULES
from tuner.analysis.ceilings import RooflineProbe
from tuner.device.program import Program
from tuner.device.timing import TimingMethod
from tuner.engine.benchmarker import Benchmarker
from tuner.gemm.datatypes import COMPLEX, DOUBLE, HHS, I8II, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.defaults import default_solutions

OPENING = """\
import sys
import numpy as np, pyopencl as cl, pyopencl.array
from tuner.device.discovery import select_device
from tuner.device.runtime import Runtime
context = Runtime(select_device("cpu")).context
queue, x = cl.CommandQueue(context), np.ones((4, 4), "f4")
buffer = cl.Buffer(context, cl.mem_flags.READ_WRITE, 64)
"""


@pytest.fixture
def script(tmp_path, monkeypatch):
    def write(text):
        """Its own lines are numbered from 8."""
        (tmp_path / "my app.py").write_text(OPENING + textwrap.dedent(text).lstrip("\n"))
        return "my app.py"

    monkeypatch.chdir(tmp_path)
    return write


def test_winners_are_traced_and_advised(command, folder):
    ended = command("advise", folder, "--trace", "--ignore", "Last_Wave,throttling")
    saved = json.loads((folder / "advice.json").read_text())
    assert ended.status == 0 and saved["format_version"] == 1
    assert {r.name for r in RULES.rules} - set(saved["rules"]) == {"last-wave", "throttling"}
    first = saved["winners"][0]
    assert [each["call"].split(", ")[:2] for each in first["calls"]] == [
        ["clEnqueueWriteBuffer", f"{4 * 96 * 64:,} bytes"],
        ["clEnqueueWriteBuffer", f"{4 * 80 * 64:,} bytes"],
        ["clEnqueueNDRangeKernel", "pack"],
        ["clEnqueueNDRangeKernel", "gemm"],
        ["clEnqueueReadBuffer", f"{4 * 96 * 80:,} bytes"],
        ["clWaitForEvents"],
    ]
    assert [each["rule"] for each in first["advice"]] == ["bound"]
    assert f"  note [bound]: Bound by {first['bound']}" in ended.out
    assert "  call: clWaitForEvents" in ended.out and "blocking" not in ended.out


def test_a_winner_that_is_wrong_or_crashes_is_an_error(command, cpu, tmp_path):
    of = ProblemType(SINGLE)
    entries = [
        entry(Problem.of(of, 20 + i, 20, 20), planted.family().solution(of, values, cpu.info))
        for i, name in enumerate(["crashes", "skips_last_row"])
        for values in [{"KERNEL": planted.NAMES.index(name)}]
    ]
    ended = command("advise", write_library(tmp_path, cpu.info, entries))
    assert ended.status == 1
    assert "cannot run: it did not finish" in ended.out and "cannot run: wrong: " in ended.out
    ended = command("offload", tmp_path, "--ck", "--rounds", 1)
    rows = (tmp_path / "offload.csv").read_text().splitlines()[1:]
    assert ended.status == 1 and "2 of the problems could not be measured" in ended.err
    assert [row.split(",")[5:13] for row in rows] == [[""] * 8] * 2
    assert json.loads((tmp_path / "offload_ck.json").read_text()) == {}


def test_a_script_is_told_its_own_lines(command, script):
    path = script("""
        for _ in range(3):
            cl.enqueue_copy(queue, buffer, x)
        cl.enqueue_copy(queue, buffer, x, is_blocking=False)
        cl.enqueue_copy(queue, buffer, x, buffer_origin=(0, 0), host_origin=(0, 0), region=(8, 2))
        kind = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.FLOAT)
        image = cl.create_image(context, cl.mem_flags.READ_ONLY, kind, (2, 2))
        cl.enqueue_copy(queue, image, x, origin=(0, 0), region=(2, 2))
        y = cl.array.to_device(queue, x)
        unordered = cl.CommandQueue(context, properties=1)
        cl.enqueue_copy(unordered, buffer, x)
        program = cl.Program(context, "kernel void k(global float *x) {}").build()
        program.k(queue, (2, 3), (2, 1), buffer, g_times_l=True).wait()
        cl.enqueue_copy(queue, x, buffer)
        queue.finish()
        print(__name__, sys.argv)
    """)
    ended = command("advise", "--trace", "--script", path, "--", "-n", "5")
    assert ended.status == 0 and "__main__ ['my app.py', '-n', '5']" in ended.out
    warnings = [line for line in ended.out.splitlines() if "warning" in line]
    assert [line.split(" blocks")[0] for line in warnings] == [
        f"my app.py:{line}: warning [blocking-write]: clEnqueueWrite{what}"
        for line, what in ((9, "Buffer"), (11, "BufferRect"), (14, "Image"), (15, "Buffer"))
    ]
    assert warnings[0].endswith("(3 calls)")
    for call in (
        "11: call: clEnqueueWriteBufferRect, 16 bytes, blocking",
        "19: call: clEnqueueNDRangeKernel, k, 4x3 in groups of 2x1",
        "19: call: clWaitForEvents",
        "20: call: clEnqueueReadBuffer, 64 bytes, blocking",
        "21: call: clFinish",
    ):
        assert f"my app.py:{call}\n" in ended.out
    assert "warning" not in command("advise", "--script", path, "--ignore", "blocking-write").out


@pytest.mark.parametrize(
    ("ending", "status", "words"),
    [
        ("sys.exit()", 0, ""),
        ("sys.exit(3)", 1, "ended with status 3"),
        ("sys.exit('no luck')", 1, "no luck"),
        ("1 / 0", 1, 'most recent call last):\n  File "my app.py", line 9'),
        ("raise KeyboardInterrupt", 130, ""),
    ],
)
def test_a_script_is_advised_however_it_ends(command, script, ending, status, words):
    ended = command("advise", "--script", script(f"cl.enqueue_copy(queue, buffer, x)\n{ending}"))
    assert ended.status == status and words in ended.err and "my app.py:8: warning" in ended.out


def test_a_script_runs_and_ends_as_it_does_under_python(command, script):
    path = script("""
        import concurrent.futures as futures, os, pickle, threading, time
        class Own: pass
        def late():
            time.sleep(0.3)
            cl.enqueue_copy(queue, buffer, pickle.dumps(Own())[:4])
        os.chdir("/")
        open(__file__).close()
        processes, threads = futures.ProcessPoolExecutor(1), futures.ThreadPoolExecutor(1, "io")
        assert processes.submit(abs, -1).result() == 1
        threads.submit(late)
        threading.Thread(target=late).start()
        sys.stdout = open(os.devnull, "w")
        sys.exit(0)
    """)
    ended = command("advise", "--script", path)
    assert ended.status == 0 and ended.out.startswith("my app.py:12: warning")
    assert ended.out.endswith("(2 calls)\n")


def test_a_script_that_dies_is_not_called_clean(command, script):
    ended = command("advise", "--script", script("import os; os._exit(0)"))
    assert ended.status == 1 and "its calls were not kept" in ended.err


@pytest.mark.parametrize(
    ("name", "file"),
    [("advise", "advice.json"), ("offload", "offload.csv"), ("compare", "compare.csv")],
)
def test_another_machines_findings_are_kept(command, cpu, repository, tmp_path, name, file):
    unfit = shutil.copytree(repository / "results/reference", tmp_path / "unfit")
    of = ProblemType(SINGLE)
    entries = [entry(Problem.of(of, 8, 8, 8), blocked(of, cpu.info))]
    fit = write_library(tmp_path / "fit", replace(cpu.info, name="Another"), entries)
    namesake = write_library(tmp_path / "namesake", replace(cpu.info, compute_units=9999), entries)
    for folder, more, words in (
        (namesake, [], "with 9999 compute units, which is not here"),
        (unfit, ["--device", "cpu"], "no winner can run on"),
        (fit, [], "tuned on Another, which is not here"),
    ):
        (folder / file).write_text("earlier")
        ended = command(name, folder, *more)
        assert ended.status and words in ended.err and (folder / file).read_text() == "earlier"


def test_winners_that_a_merged_folder_keeps_apart_are_named(command, cpu, tmp_path):
    of = ProblemType(SINGLE)
    entries = [entry(Problem.of(of, 8, 8, 8), blocked(of, cpu.info))]
    runs = [write_library(tmp_path / x, cpu.info, entries, x) for x in ("warm", "cold")]
    assert command("merge", *runs, "-o", tmp_path / "both").status == 0
    ended = command("offload", tmp_path / "both", "--rounds", 1)
    assert ended.status == 0 and "other conditions: 1 of the winners" in ended.err
    assert "A merged one keeps only the winners" in command("report", tmp_path / "both").err


def test_a_trace_stops_growing_at_its_limit(cpu, monkeypatch):
    monkeypatch.setattr(tracing, "MAX_DISTINCT_CALLS", 2)
    buffer, trace = cl.Buffer(cpu.context, cl.mem_flags.READ_WRITE, 64), Trace()
    with trace.recording():
        for size in (1, 2, 3, 1):
            cl.enqueue_copy(cpu.queue, buffer, bytes(size))
    cl.enqueue_copy(cpu.queue, buffer, bytes(1))  # no longer traced
    assert (list(trace.calls.values()), trace.dropped) == ([2, 1], 1)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ([], "Name one results folder"),
        (["app.py"], "with --script"),
        (["--script", "absent.py"], "absent.py is not a file"),
        (["--list-rules", "--ignore", "blocking-writes"], "Did you mean blocking-write?"),
        (["absent"], "holds no library.yaml"),
    ],
)
def test_bad_usage(command, words, complaint):
    ended = command("advise", *words)
    assert ended.status == 2 and complaint in ended.err


def test_tuning_and_the_library_make_no_blocking_write(cpu):
    problem, trace = Problem.of(ProblemType(SINGLE), 40, 30, 20), Trace()
    solution = next(default_solutions(problem, cpu.info))
    with trace.recording():
        bench = Benchmarker(cpu.info)
        bench.stage(problem, "random", 0, "warm", {"a": "sin"})
        bench.load(cpu.build(solution.program()))
        assert not bench.check(solution.call(problem), on_host=True)[0].fault
        assert not bench.time(TimingMethod(), 1e9)[1].fault
        tuner.load_library(device="cpu").matmul(np.ones((5, 4), "f4"), np.ones((4, 3), "f4"))
    assert any(isinstance(call, Write) for call in trace.calls)
    assert [advice for call in trace.calls for advice in RULES.advise(call)] == []


@pytest.mark.parametrize("kind", ["cpu", pytest.param("gpu", marks=pytest.mark.gpu)])
def test_ceilings_are_measured_for_every_kind_of_type(request, kind, monkeypatch):
    if kind == "cpu":  # the tests of `tune advise` read the full size, which takes seconds
        monkeypatch.setattr("tuner.analysis.ceilings._MOST_BYTES", 2**26)
    runtime = request.getfixturevalue(kind)
    probe, units = RooflineProbe(Benchmarker(runtime.info)), runtime.info.compute_units
    for precision in (SINGLE, *[DOUBLE] * runtime.info.has_double, HHS, I8II, COMPLEX):
        found = probe.ceilings(Problem.of(ProblemType(precision), 999, 999, 999), "warm")
        print(precision.label, found)
        # Past these, a compiler has removed the work.
        assert 0 < found.gflops / units < (2000 if kind == "cpu" else 50_000)
        assert 0 < found.memory_gbytes_per_s <= found.gbytes_per_s < 2000 * units
        assert found.launch_us > 0


@pytest.mark.gpu
def test_on_a_gpu_sizes_and_spills_draw_advice(gpu):
    program = gpu.compile(
        Program("""
            kernel void plain(global float *x) { x[get_global_id(0)] = 1; }
            kernel void spilling(global float *x) {
              float own[512];
              for (int i = 0; i < 512; i++) own[i] = x[i];
              x[get_global_id(0)] = own[(int)x[0] & 511];
            }""")
    )
    buffer, trace = cl.Buffer(gpu.context, cl.mem_flags.READ_WRITE, 2**22), Trace()
    launches = (
        ("plain", 2**20, 256),
        ("plain", 64, 4),
        ("plain", 10**6, 100),
        ("spilling", 2**20, 64),
    )
    with trace.recording():
        for name, items, group in launches:
            cl.Kernel(program, name)(gpu.queue, (items,), (group,), buffer).wait()
    traced = [call for call in trace.calls if isinstance(call, KernelLaunch)]
    assert [[advice.rule for advice in RULES.advise(call)] for call in traced] == [
        [],
        ["small-global-size", "small-work-group"],
        ["uneven-work-group"],
        ["register-spills"],
    ]


@pytest.mark.gpu
def test_on_a_gpu_winners_are_advised_and_weighed(gpu, command, tmp_path):
    half, single = ProblemType(HHS), ProblemType(SINGLE)
    problems = Problem.of(half, 2047, 2049, 2045), Problem.of(single, 4096, 8, 4096)
    entries = [entry(p, next(default_solutions(p, gpu.info)), 50.0) for p in problems]
    ended = command("advise", write_library(tmp_path, gpu.info, entries, "cold"))
    assert ended.status == 0 and "Pad LDA from 2047 to 2048" in ended.out
    assert "Bound by arithmetic" in ended.out and "Bound by memory" in ended.out
    assert "blocking-write" not in ended.out
    ended = command("offload", tmp_path)
    assert ended.status == 0 and "NumPy has no BLAS for half" in ended.out
