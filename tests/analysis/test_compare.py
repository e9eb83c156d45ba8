"""`tune compare`, on the CPU, against the real NumPy and CLBlast."""

import ctypes.util
import importlib.util
import json
import statistics
import sys
import time

import numpy as np
import pandas as pd
import pytest
import yaml

import tuner
from tests.support import planted
from tests.support.devices import HOPPER
from tuner.analysis import bursts
from tuner.analysis.compare import Options, compare
from tuner.analysis.comparison import Comparison, Row, Summary
from tuner.analysis.fixture import Fixture, Variant
from tuner.analysis.peer_benchmark import Measurement, PeerBenchmark, interleave
from tuner.analysis.peers import host
from tuner.analysis.peers.cublas import CublasPeer
from tuner.device.discovery import select_device
from tuner.device.timing import Timing
from tuner.engine.benchmarker import Benchmarker, Unable
from tuner.families import FAMILIES
from tuner.gemm.datatypes import COMPLEX, DOUBLE, HHS, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.selection import Selector
from tuner.library.shipped import shipped_for

needs_clblast = pytest.mark.skipif(not ctypes.util.find_library("clblast"), reason="no CLBlast")
SLICED = {"lda": 50, "ldb": 51, "ldc": 52, "ldd": 53, "offset_a": 1, "offset_d": 3}


def beside_peers(cpu, problem, peers, cache="warm"):
    solution = FAMILIES["blocked"].solution(problem.type, {"RegisterTile": (4, 2)}, cpu.info)
    job = problem, cpu.build(solution.program()), solution.call(problem)
    ours, theirs = PeerBenchmark(peers, {}, cache, 0, 1).measure(Benchmarker(cpu.info), *job)
    assert ours.timing.time_us > 0
    return theirs


def test_it_prints_and_saves_each_ratio_their_mean_and_the_weighted_total(command, folder):
    ended = command("compare", folder, "--peer", "numpy", "--rounds", 2)
    table = pd.read_csv(folder / "compare.csv")
    summary = json.loads((folder / "compare.json").read_text())
    assert (ended.status, list(table.m), list(table["count"])) == (0, [96, 200], [1000, 2])
    assert list(table.ratio) == pytest.approx(list(table.peer_time_us / table.time_us))
    assert table.gbytes_per_s[0] == pytest.approx(
        4 * (96 * 64 + 64 * 80 + 96 * 80) / table.time_us[0] / 1e3
    )
    figures = summary["peers"]["NumPy"]
    total = (table.peer_time_us @ table["count"]) / (table.time_us @ table["count"])
    assert figures["geometric_mean"] == pytest.approx(statistics.geometric_mean(table.ratio))
    assert (figures["total_ratio"], summary["complete"]) == (pytest.approx(total), True)
    assert all(f"{ratio:.2f}" in ended.out for ratio in (*table.ratio, total))


def test_the_untuned_peer_is_what_the_shipped_library_selects(command, folder):
    ended = command("compare", folder, "--peer", "untuned", "--rounds", 1)
    table = pd.read_csv(folder / "compare.csv")
    assert (ended.status, set(table.peer)) == (0, {"untuned"})
    library = Selector(shipped_for(device := select_device("cpu")), device, is_shipped=True)
    problems = map(Problem.from_record, table.to_dict("records"))
    assert list(table.peer_setting) == [next(library.candidates(p)).solution.name for p in problems]
    before_us = float(ended.out.split(" us untuned")[0].split()[-1].replace(",", ""))
    assert before_us == pytest.approx(table.peer_time_us @ table["count"], abs=0.1, rel=1e-7)


def test_a_problem_with_no_winner_is_listed_and_fails_the_command(command, folder):
    library = yaml.safe_load((folder / "library.yaml").read_text())
    del library["devices"][0]["entries"][0]
    (folder / "library.yaml").write_text(yaml.dump(library))
    ended = command("compare", folder, "--peer", "NumPy", "--rounds", 1)
    row = pd.read_csv(folder / "compare.csv").iloc[-1]
    assert (ended.status, row.m, row.reason) == (1, 96, "the winner: there is none")


def test_a_host_that_wakes_late_cannot_shorten_a_burst(cpu, benchmarker, monkeypatch):
    problem = Problem.of(ProblemType(SINGLE), 128, 128, 128)
    solution = FAMILIES["blocked"].solution(problem.type, {"RegisterTile": (4, 2)}, cpu.info)
    fixture = Fixture(benchmarker, problem, 0, "warm")
    ours = bursts.BurstTimer(cpu).winner(
        fixture, cpu.compile(solution.program()), solution.call(problem)
    )
    answers = iter([True])

    def late(event):
        return next(answers, None) or time.sleep(0.3)

    monkeypatch.setattr(bursts, "_is_pending", late)
    assert ours.burst() >= 0.3 / 200


@pytest.fixture
def queue_with_room(cpu, benchmarker, monkeypatch):
    """A variant whose calls wait for the device, once so many are in the queue."""
    problem = Problem.of(ProblemType(SINGLE), 8, 8, 8)
    solution = FAMILIES["blocked"].solution(problem.type, {"RegisterTile": (4, 2)}, cpu.info)
    fixture, timer = Fixture(benchmarker, problem, 0, "warm"), bursts.BurstTimer(cpu)
    bound = fixture.buffers.bind(cpu.compile(solution.program()), solution.call(problem))
    monkeypatch.setattr(fixture, "burst_length", lambda call_s: 16)

    def variant(room, **options):
        events = []

        def enqueue(number):
            events.append(bound.enqueue(queue=timer.queue)[-1])
            if len(events) > room:
                events[-1 - room].wait()

        return timer.variant(fixture, "peer", enqueue, **options)

    return variant


def test_a_burst_that_overfills_the_queue_is_shortened_and_not_dropped(queue_with_room):
    variant = queue_with_room(6)
    assert (variant.setting, variant.burst() > 0) == ("peer", True)


def test_a_peer_whose_every_call_waits_is_timed_with_the_host_and_says_so(queue_with_room):
    variant = queue_with_room(0, may_wait=True)
    assert (variant.setting, variant.burst() > 0) == ("peer, with the host's time", True)
    with pytest.raises(Unable, match="its calls wait for the device"):
        queue_with_room(0)


def test_a_failure_inside_pytorch_is_a_reason(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", object())
    with pytest.raises(Unable, match="AttributeError"):
        CublasPeer(HOPPER)


def test_losses_count():
    def row(count, ours, theirs):
        measured = (Measurement(time_us and Timing(time_us, 0, 1)) for time_us in (ours, theirs))
        return Row(None, "", count, next(measured), {"peer": next(measured)})

    summary = Summary.of([row(1, 10, 40), row(9, 20, 5), row(5, 7, None)], "peer")
    assert (summary.problems, summary.losses, summary.lowest) == (2, 1, 0.25)
    assert (summary.geometric_mean, summary.total_ratio) == pytest.approx((1, 85 / 190))


def timed(ours, theirs):
    problem = Problem.of(ProblemType(SINGLE), 8, 8, 8)
    return Row(problem, "", 1, Measurement(ours), {"peer": Measurement(theirs)})


def test_a_ratio_within_the_noise_is_marked_in_the_table_and_the_files(
    command, tmp_path, monkeypatch
):
    rows = [
        timed(Timing(100, 0.57, 15), Timing(240, 0.02, 15)),
        timed(Timing(5000, 0.7, 5), Timing(100, 0.1, 5)),
        timed(Timing(100, 0.002, 5), Timing(103, 0.002, 5)),
        timed(Timing(100, 0.002, 5), Timing(6e5, 0, 1)),
    ]
    found = Comparison(HOPPER, "warm", 5, 0, {"peer": ""}, rows, complete=True)
    monkeypatch.setattr("tuner.analysis.compare.compare", lambda *_, **__: found)
    out = command("compare", tmp_path).out
    assert {"~2.40", "0.02", "1.03", "?6,000.00"} <= set(out.split())
    assert "~ within the noise" in out and "? timed fewer than 3 times" in out
    found.save(tmp_path)
    marks = pd.read_csv(tmp_path / "compare.csv").within_noise.fillna("")
    assert list(marks) == [True, False, False, ""]
    assert json.loads((tmp_path / "compare.json").read_text())["peers"]["peer"]["within_noise"] == 1


@pytest.mark.parametrize("bursts", [5, 15])
def test_equal_kernels_are_seldom_told_apart_and_unequal_ones_nearly_always(bursts):
    def share_within_noise(ratio):
        samples = np.random.default_rng(0).lognormal(0, 0.05, (300, 2, bursts))
        rows = [timed(Timing.of(list(a)), Timing.of(list(ratio * b))) for a, b in samples]
        return Summary.of(rows, "peer").within_noise / len(rows)

    assert share_within_noise(1) > 0.97 and share_within_noise(2) < 0.03


def test_contenders_take_turns_so_that_drift_affects_them_alike():
    clock = iter(range(100, 200))
    first, second = (Variant(name, lambda: next(clock) * 1e-6, 1e-9) for name in "ab")
    timings = interleave([first, second], 4)
    assert timings[first].time_us == timings[second].time_us == 103.5


@pytest.mark.parametrize(
    "problem",
    [
        Problem.of(ProblemType(DOUBLE, True, True, True), 33, 17, 9, 3, stride_b=0, alpha=2.0),
        Problem.of(
            ProblemType(SINGLE, bias="row", activation="gelu"), 33, 17, 9, beta=1.0, **SLICED
        ),
        Problem.of(ProblemType(COMPLEX, True, conjugate_a=True), 33, 17, 9, alpha=1j, beta=2 - 1j),
    ],
    ids=str,
)
def test_numpy_passes_the_same_check_on_any_layout(cpu, problem):
    assert beside_peers(cpu, problem, ["NumPy"], "cold")["NumPy"].timing.time_us > 0


def test_a_peer_that_is_wrong_or_unable_gets_a_reason_and_no_time(cpu, monkeypatch):
    half = beside_peers(cpu, Problem.of(ProblemType(HHS), 8, 8, 8), ["NumPy"])["NumPy"]
    assert (half.timing, half.reason) == (None, "it has no BLAS for this type")
    monkeypatch.setattr(host, "activated", lambda x, activation: x)
    wrong = beside_peers(
        cpu, Problem.of(ProblemType(SINGLE, activation="relu"), 8, 8, 8), ["NumPy"]
    )
    assert wrong["NumPy"].timing is None
    assert "elements are wrong" in wrong["NumPy"].reason


@needs_clblast
def test_parameters_that_clblast_refuses_are_the_reason(command, folder, tmp_path):
    (tmp_path / "few.yaml").write_text("Xgemm: {MWG: 32}")
    ended = command("compare", folder, "--peer", "CLBlast", "--clblast", tmp_path / "few.yaml")
    assert (ended.status, "refuses the parameters of Xgemm" in ended.out) == (1, True)
    assert "error: no peer could run any of the problems" in ended.err
    assert pd.read_csv(folder / "compare.csv").ratio.isna().all()


def test_a_wrong_winner_is_not_timed_and_fails_the_command(run_planted, command):
    folder = run_planted(["sound"], (8, 8, 8)).folder
    library = yaml.safe_load((folder / "library.yaml").read_text())
    (solution,) = library["devices"][0]["solutions"].values()
    solution["parameters"]["KERNEL"] = planted.NAMES.index("skips_last_row")
    (folder / "library.yaml").write_text(yaml.dump(library))
    ended = command("compare", folder, "--peer", "NumPy")
    row = pd.read_csv(folder / "compare.csv").iloc[0]
    assert (ended.status, pd.isna(row.ratio)) == (1, True)
    assert row.reason.startswith("the winner: wrong: 8 of 64 elements")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--peer", "cublast"], "is not a peer"),
        (["--peer", "cuBLAS"], "cuBLAS cannot be compared: it runs only on NVIDIA"),
        (["--clblast", "missing.json"], "cannot be read"),
    ],
)
def test_bad_input_is_named_and_loses_nothing(command, folder, words, message):
    (folder / "compare.csv").write_text("earlier")
    ended = command("compare", folder, *words)
    assert (ended.status, message in ended.err) == (2, True)
    assert (folder / "compare.csv").read_text() == "earlier"


@pytest.mark.gpu
@pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="no PyTorch")
def test_cublas_passes_the_same_check_in_every_form_that_it_has(write_config, tmp_path, notices):
    sizes = (
        "[{M: 264, N: 136, K: 72, LDA: 272, Beta: 2}, {M: 33, N: 17, K: 9, Batch: 5, StrideB: 0}]"
    )
    path = write_config(f"""
        GlobalParameters: {{HardwareMonitor: false}}
        Alpha: 1
        Beta: 0
        BenchmarkProblems:
          - - {{DataType: c, TransposeB: true, ComplexConjugateB: true, Batched: true}}
            - &group
              ForkParameters: [ThreadTile: [4, 4]]
              BenchmarkFinalParameters: [ProblemSizes: {sizes}]
          - [{{DataType: s, Bias: row, Activation: relu, Batched: true}}, *group]
          - [{{DataType: b, Activation: silu, Batched: true}}, *group]
    """)
    folder = tuner.tune(path, tmp_path / "out", device="gpu").folder
    rows = compare(folder, Options(["cuBLAS"], rounds=1), notices).rows
    assert [row.peers["cuBLAS"].reason for row in rows] == [""] * 4 + [
        "it has no such operation"
    ] * 2
    assert all(0.05 < row.ratio("cuBLAS") < 20 for row in rows[:4])
