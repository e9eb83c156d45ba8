"""Cold-cache timing."""

import pytest

import tuner
from tuner.device import rotation
from tuner.device.checker import Checker
from tuner.device.problem_buffers import ProblemBuffers
from tuner.device.rotation import Rotation
from tuner.device.timing import run_calls
from tuner.families import FAMILIES
from tuner.gemm.datatypes import SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.gemm.reference import make_dataset

PROBLEM = Problem.of(ProblemType(SINGLE), 64, 64, 64, beta=1.0)
SET_BYTES = 4 * 64 * 64 * 4


@pytest.mark.parametrize(("sets_to_evict", "sets", "flushes"), [(3, 4, 0), (100, 16, 3)])
def test_each_call_has_buffers_that_have_been_evicted(
    cpu, monkeypatch, sets_to_evict, sets, flushes
):
    monkeypatch.setattr(rotation, "EVICTING_BYTES", sets_to_evict * SET_BYTES)
    solution = FAMILIES["blocked"].solution(PROBLEM.type, {}, cpu.info)
    buffers = ProblemBuffers(Checker(cpu, SINGLE), make_dataset(PROBLEM, "random", 0))
    rotating = Rotation(buffers, cpu.info)
    flushed = []
    flush = (lambda: flushed.append(rotating.flush())) if rotating.needs_flush else None
    bound = buffers.bind(cpu.compile(solution.program()), solution.call(PROBLEM))
    buffers.poison()
    bound.rotate(rotating.sets, flush)
    assert len(run_calls(bound, 40)) == 40
    assert (len(rotating.sets), len(flushed)) == (sets, flushes)
    assert buffers.inspect().fault is None
    assert len({each[x].int_ptr for each in rotating.sets for x in "abcd"}) == 4 * sets
    assert len({buffers.checker.checksum(each["d"]) for each in rotating.sets}) == 1


def test_the_mode_is_recorded_and_a_cpu_is_warm_by_default(run_planted):
    for extra, cache in (("", "warm"), ("Cache: Cold", "cold")):
        result = run_planted(["sound"], (8, 8, 8), extra=extra, fresh=True)
        assert {*result.trials.cache, *result.winners.cache} == {cache}
        assert result.record["method"]["cache"] == cache
        assert result.winners.time_us.item() > 0


@pytest.mark.gpu
def test_on_a_gpu_a_memory_bound_problem_is_slower_cold(write_config, tmp_path):
    """Slower, but not by the time of a flush, which is longer than the call."""
    times_us = {}
    for cache in ("warm", "cold"):
        path = write_config(f"""
            ProblemType: {{DataType: s, TransposeB: false}}
            ProblemSizes: [Exact: [16, 2048, 2048]]
            ForkParameters: {{WorkGroup: [4, 16, 2], ThreadTile: [4, 4], GlobalSplitU: 16}}
            GlobalParameters: {{HardwareMonitor: false}}
            Cache: {cache}
        """)
        winner = tuner.tune(path, tmp_path / cache, device="gpu").winners.iloc[0]
        assert winner.cache == cache
        times_us[cache] = winner.time_us
    assert times_us["warm"] < times_us["cold"] < 4 * times_us["warm"]
