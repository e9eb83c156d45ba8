import itertools

import pytest

from tuner.device.checker import Checker
from tuner.device.problem_buffers import ProblemBuffers
from tuner.device.timing import TimerError, TimingMethod, measure, run_calls
from tuner.families import FAMILIES
from tuner.gemm.datatypes import SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.gemm.reference import make_dataset


def timed(times_us, method, cutoff_us=float("inf")):
    times, batches = iter(times_us), []

    def run(count):
        batches.append(count)
        return [next(times) for _ in range(count)]

    return measure(run, method, cutoff_us), batches


def test_tensiles_counts_are_honoured():
    timing, batches = timed([999] * 3 + [10, 20, 30, 50, 100, 900], TimingMethod(3, 2, 3))
    assert batches == [3, 2, 2, 2]
    assert (timing.time_us, timing.samples) == (40, 3)
    assert timed([5], TimingMethod(0, 1, 1))[1] == [1]


def test_a_short_call_is_warmed_up_and_sampled_often():
    timing, _ = timed(itertools.chain([50] * 8, itertools.cycle([9, 10, 11])), TimingMethod())
    assert (timing.time_us, timing.samples, timing.spread) == (10, 15, 0.2)


def test_a_long_call_is_made_three_times():
    assert timed(itertools.repeat(1e6), TimingMethod())[1] == [1, 2]


def test_a_loser_is_dropped_but_not_for_one_slow_first_call():
    assert timed([5000], TimingMethod(), cutoff_us=150)[0].pruned
    assert timed([160, 155], TimingMethod(), cutoff_us=150)[0].pruned
    timing, _ = timed(itertools.chain([400], itertools.repeat(90)), TimingMethod(), cutoff_us=150)
    assert (timing.pruned, timing.time_us) == (False, 90)


@pytest.mark.parametrize("reading", [0, -3])
def test_an_impossible_reading_is_no_timing(reading):
    with pytest.raises(TimerError):
        timed([10, reading] * 50, TimingMethod(0, 2, 5))


def test_a_time_covers_all_of_a_solutions_launches(cpu, monkeypatch):
    problem = Problem.of(ProblemType(SINGLE), 256, 256, 256)
    solution = FAMILIES["blocked"].solution(problem.type, {}, cpu.info)
    buffers = ProblemBuffers(Checker(cpu, SINGLE), make_dataset(problem, "random", 0))
    bound = buffers.bind(cpu.compile(solution.program()), solution.call(problem))
    calls, enqueue = [], bound.enqueue
    monkeypatch.setattr(bound, "enqueue", lambda *a: calls.append(enqueue(*a)) or calls[-1])
    times_us = run_calls(bound, 70)
    assert [len(events) for events in calls] == [2] * 70
    for time_us, events in zip(times_us, calls, strict=True):
        assert time_us >= sum(e.profile.end - e.profile.start for e in events) / 1000 > 0
