"""`tune offload`."""

import json
from contextlib import ExitStack
from unittest import mock

import numpy as np
import pandas as pd
import pytest

from tests.support.devices import GPU
from tests.support.libraries import blocked, entry, write_library
from tuner.analysis.fixture import Fixture
from tuner.analysis.offloading import Offloading, Row, Times
from tuner.analysis.peers.host import NumpyPeer
from tuner.analysis.round_trip import RoundTrip
from tuner.engine.benchmarker import Unable
from tuner.gemm.datatypes import COMPLEX, HHS, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType

NN = ProblemType(SINGLE)


def offloading(*times, threshold=1.07):
    """Of squares that are 10, 20... wide."""
    problems = (Problem.of(NN, n, n, n) for n in range(10, 1000, 10))
    rows = [Row(p, "s", Times(*each)) for p, each in zip(problems, times, strict=False)]
    return Offloading(GPU, "host", threshold, 1, rows[::-1])


def ck(found, folder):
    found.save(folder, with_ck=True)
    (record,) = json.loads((folder / "offload_ck.json").read_text()).values()
    return record


def test_it_measures_three_times_and_writes_their_ratios(command, folder):
    ended = command("offload", folder, "--ck", "--rounds", 2, "--threshold", 1e-6)
    table = pd.read_csv(folder / "offload.csv")
    assert ended.status == 0 and list(table.m) == [96, 200] and table.error.isna().all()
    assert (table[["cpu_us", "kernel_us", "with_copies_us"]] > 0).all(axis=None)
    assert list(table.cpu_over_kernel) == pytest.approx(list(table.cpu_us / table.kernel_us))
    assert list(table.much_better_with_copies) == [True, True]
    assert "s TT, with copies: offloading pays at every size measured, from 96x80x64" in ended.out
    records = json.loads((folder / "offload_ck.json").read_text())
    first = records["Cij_Aki_Bjk_SB 96x80x64"]
    assert first["dim_gpu_with_mem"] == pytest.approx(table.with_copies_us[0] / 1e6)
    assert json.loads((folder / "offload.json").read_text())["format_version"] == 1


def test_collective_knowledge_gets_seconds_under_sorted_keys(tmp_path):
    assert list(ck(offloading((300, 100, 400)), tmp_path).items()) == [
        ("derived_cpu_time_div_by_gpu_only_time", 3),
        ("derived_cpu_time_div_by_gpu_with_mem_time", 0.75),
        ("derived_gpu_only_is_much_better_cpu", True),
        ("derived_gpu_with_mem_is_much_better_cpu", False),
        ("derived_gpu_with_mem_time_div_by_gpu_only_time", 4),
        ("dim_cpu", 0.0003),
        ("dim_gpu_only", 0.0001),
        ("dim_gpu_with_mem", 0.0004),
    ]


def test_a_ratio_with_a_zero_divisor_is_left_out(tmp_path):
    record = ck(offloading((300, 0, 100)), tmp_path)
    assert [key for key in record if "div_by" in key] == [
        "derived_cpu_time_div_by_gpu_with_mem_time"
    ]
    assert record["derived_gpu_only_is_much_better_cpu"] is False


@pytest.mark.parametrize(
    ("cpu_us", "threshold", "verdict"), [(107, 1.07, False), (107.1, 1.07, True), (150, 2, False)]
)
def test_much_better_is_strictly_above_the_threshold(cpu_us, threshold, verdict):
    assert Times(cpu_us, 100, 100).figures(threshold)["much_better_kernel"] is verdict


@pytest.mark.parametrize(
    ("pays", "words"),
    [
        ("nnyy", "pays from 30x30x30 up, but not at 20x20x20"),
        ("ynyy", "pays from 30x30x30 up, but not at 20x20x20"),
        ("yy", "pays at every size measured, from 10x10x10"),
        ("nn", "does not pay at any size measured, up to 20x20x20"),
        ("yyn", "pays at 2 of 3 sizes, but not at 30x30x30"),
    ],
)
def test_the_size_from_which_it_pays(pays, words):
    alone, whole = offloading(*((100, 1, 50 if x == "y" else 200) for x in pays)).break_evens()
    assert str(whole) == f"s NN, with copies: offloading {words}."
    assert alone.pays_from == "10x10x10"


def test_a_type_with_no_blas_says_so_and_is_still_timed(command, cpu, tmp_path):
    of = ProblemType(HHS, batched=True, bias="row")
    problem = Problem.of(of, 30, 20, 10, 2, beta=1.0, ldd=33, offset_d=5, offset_a=3)
    write_library(tmp_path, cpu.info, [entry(problem, blocked(of, cpu.info))])
    ended = command("offload", tmp_path, "--ck", "--rounds", 1)
    assert ended.status == 0 and "NumPy has no BLAS for half" in ended.out
    (record,) = json.loads((tmp_path / "offload_ck.json").read_text()).values()
    assert list(record) == [
        *("derived_gpu_with_mem_time_div_by_gpu_only_time", "dim_gpu_only", "dim_gpu_with_mem")
    ]
    assert (
        pd.read_csv(tmp_path / "offload.csv")[["cpu_us", "much_better_kernel"]]
        .isna()
        .all(axis=None)
    )


def test_a_round_trip_takes_its_inputs_from_the_host_and_is_judged_there(cpu, benchmarker):
    problem, solution = Problem.of(NN, 30, 20, 10), blocked(NN, cpu.info)
    fixture = Fixture(benchmarker, problem, 0, "warm")
    trip = RoundTrip(fixture, cpu.compile(solution.program()), solution.call(problem))
    with pytest.raises(Unable, match="wrong"):
        trip.require_right()
    for name, buffer in fixture.buffers.by_name.items():
        if name in "ab":
            fixture.buffers.checker.fill(buffer, fixture.download("a")[0] * 0)
    cpu.queue.finish()
    trip.run()
    trip.require_right()


@pytest.mark.parametrize("threshold", ["0", "-1", "nan", "inf"])
def test_a_threshold_must_be_a_ratio(command, folder, threshold):
    ended = command("offload", folder, "--threshold", threshold)
    assert ended.status == 2 and "must be above 0" in ended.err


@pytest.mark.parametrize(("as_blas", "passes"), [(True, 0), (False, 1)])
@pytest.mark.parametrize("beta", [1.0, 2.0])
def test_the_hosts_blas_is_checked_with_beta_but_not_charged_a_pass(
    benchmarker, as_blas, passes, beta
):
    fixture = Fixture(benchmarker, Problem.of(NN, 30, 20, 10, alpha=3.0, beta=beta), 0, "warm")
    host, *_ = NumpyPeer(as_blas).variants(fixture, ExitStack())
    with mock.patch.object(np, "add", wraps=np.add) as add:
        assert host.burst() > 0
    assert min(add.call_count, 1) == passes


@pytest.mark.parametrize("as_blas", [True, False])
def test_the_hosts_blas_is_not_charged_a_conjugate_copy(benchmarker, as_blas):
    problem = Problem.of(ProblemType(COMPLEX, True, conjugate_a=True), 30, 20, 10)
    host, *_ = NumpyPeer(as_blas).variants(Fixture(benchmarker, problem, 0, "warm"), ExitStack())
    with mock.patch.object(np, "matmul", wraps=np.matmul) as matmul:
        host.burst()
    assert matmul.call_args_list[0].args[1].flags.owndata != as_blas
