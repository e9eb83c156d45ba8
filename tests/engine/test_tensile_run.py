"""Runs of configs that were written for Tensile."""

import csv
import json

import numpy as np
import pyopencl as cl
import pytest

import tuner
from tuner.device import rotation
from tuner.device.filling import filled_inputs
from tuner.device.problem_buffers import BufferFactory
from tuner.device.rotation import Rotation
from tuner.device.timing import TimingMethod
from tuner.engine.benchmarker import Benchmarker
from tuner.families import FAMILIES
from tuner.gemm.buffers import matrices
from tuner.gemm.datatypes import BBS, COMPLEX, I8II, SINGLE
from tuner.gemm.fills import FILLS, constant, pattern
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType

ZEROS = {"GlobalParameters": {"DataInitTypeAB": 0}}


def test_tensiles_analysis_can_read_the_stack_by_position(simulated, write_config, tmp_path):
    config = write_config("""
        BenchmarkProblems:
          - - {OperationType: GEMM, DataType: s, TransposeB: False, Batched: True}
            - ForkParameters:
                - Groups: [[{DepthU: 8}, {DepthU: 16, AssertSummationElementMultiple: 16}]]
              BenchmarkFinalParameters:
                - ProblemSizes: [Range: [[64], [32], [2], [32, 1, 33]], Exact: [0, 8, 1, 8]]
    """)
    simulated.time_us = lambda p: 160 / p.DepthU
    tuner.tune(config, tmp_path / "out")
    with (tmp_path / "out/Cijk_Ailk_Bljk_SB_00.csv").open() as file:
        header, *rows = csv.reader(file)
    assert (header[0], ["Cij" in name for name in header[-3:]]) == ("GFlops", [False, True, True])
    assert [[*map(int, row[1:9])] for row in rows] == [
        [64, 32, 2, 32, 64, 64, 64, 32],
        [64, 32, 2, 33, 64, 64, 64, 33],
        [0, 8, 1, 8, 0, 0, 0, 8],
    ]
    assert [[*map(float, row[-2:])] for row in rows] == [
        [13.1072, 26.2144],
        [13.5168, -1],
        [-1, -1],
    ]
    assert [(float(row[10]), int(row[12])) for row in rows] == [
        (26.2144, 1),
        (13.5168, 0),
        (-1, -1),
    ]


def test_zero_fills_hide_no_fault(run_planted):
    extra = "GlobalParameters: {DataInitTypeAB: 0, NumElementsToValidate: 0}"
    result = run_planted(["drops_k_remainder", "sound"], (8, 8, 9), extra=extra)
    assert list(result.trials.query("stage == 'search'").status) == ["wrong", "ok"]
    assert result.record["method"]["fills"] == {"a": "zero", "b": "zero"}


@pytest.mark.parametrize("cache", ["warm", "cold"])
def test_the_timed_calls_read_the_fills_and_the_checked_ones_do_not(cpu, monkeypatch, cache):
    monkeypatch.setattr(rotation, "EVICTING_BYTES", 2**12)
    problem = Problem.of(ProblemType(SINGLE), 8, 8, 9)
    solution = FAMILIES["blocked"].solution(problem.type, {}, cpu.info)
    bench, left = Benchmarker(cpu.info), []
    bench.stage(problem, "random", 0, cache, {"a": "two", "b": "one"})
    bench.load(cpu.build(solution.program()))
    assert not bench.check(solution.call(problem), on_host=True)[0].fault
    buffers, check = bench._buffers, bench._buffers.check

    def look_then_check(bound):
        left.append(contents(buffers, buffers.by_name["d"], "d"))
        return check(bound)

    monkeypatch.setattr(buffers, "check", look_then_check)
    assert not bench.time(TimingMethod(0, 1, 1, cache), np.inf)[1].fault
    assert (left[0] == 18).all()


def contents(buffers, buffer, operand):
    flat = np.empty(buffer.size // 4, np.float32)
    cl.enqueue_copy(buffers.checker.runtime.queue, flat, buffer)
    return matrices(flat, buffers.data.problem.layout(operand), 0)


def test_patterns_follow_the_layout_in_every_set_of_a_rotation(cpu, monkeypatch):
    monkeypatch.setattr(rotation, "EVICTING_BYTES", 2**9)
    problem = Problem.of(ProblemType(SINGLE, batched=True), 3, 2, 4, 2, lda=5, offset_a=3, beta=1)
    buffers = BufferFactory(cpu).make(problem, "random", 0)
    rotating = Rotation(buffers, cpu.info)
    filled_inputs(buffers, {"a": "serial", "b": "identity", "c": "column"}, rotating)
    assert len(rotating.sets) > 1
    for each in rotating.sets:
        a, b, c = (contents(buffers, each[x], x) for x in "abc")
        assert a.swapaxes(1, 2).ravel().tolist() == list(range(24))
        assert (b == np.eye(4, 2)).all()
        assert (c == [0, 1]).all()


@pytest.mark.parametrize("precision", [BBS, I8II, COMPLEX], ids=lambda each: each.label)
def test_every_fill_exists_in_every_kind_of_type(precision):
    of, at = precision.input, Problem.of(ProblemType(precision), 3, 3, 3).layout("a")
    for fill in set(FILLS) - {"random"}:
        value = constant(fill, of)
        assert (pattern(fill, of, at, 0, 9) if value is None else value).dtype == of.dtype
    assert (constant("minus one", of), constant("smallest subnormal", of) != 0) == (-1, True)


def test_timings_on_different_fills_are_never_mixed(simulated, notices):
    simulated.tune({"X": [1]})
    with pytest.raises(tuner.InputError, match="fills have changed"):
        simulated.tune({"X": [1]}, keys=ZEROS)
    path = simulated.folder / "out/run.json"
    record = json.loads(path.read_text())
    del record["method"]["fills"]
    path.write_text(json.dumps(record))
    for _ in range(2):
        resumed = simulated.tune({"X": [1, 2]}, keys=ZEROS, observer=notices)
        assert not resumed.record["method"]["fills"]
    assert sum("keeps to it" in notice for notice in notices) == 2


@pytest.mark.gpu
def test_on_a_gpu_fills_and_matrix_instructions_give_a_winner(write_config, tmp_path, command):
    path = write_config("""
        GlobalParameters: {DataInitTypeAB: 0, HardwareMonitor: False}
        BenchmarkProblems:
          - - {OperationType: GEMM, DataType: h, HighPrecisionAccumulate: True, TransposeA: True}
            - ForkParameters:
                - MatrixInstruction: [[32, 32, 8, 1, 1, 2, 2, 2, 2]]
              BenchmarkFinalParameters:
                - ProblemSizes: [Exact: [1024, 1024, 1024]]
    """)
    winners = tuner.tune(path, tmp_path / "out", device="gpu").winners
    assert "MT128x128" in winners.solution.item() and winners.cache.item() == "cold"
    assert command("validate", tmp_path / "out").status == 0
