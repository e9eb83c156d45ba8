import itertools
import random
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tests.support.devices import GPU
from tuner.device.blocking_kernel import tick_ns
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


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("tick", [1, 125 / 3])
def test_ticks_are_told_from_nanoseconds_however_late_the_host_is(tick, seed):
    rng = random.Random(seed)

    def spin(spins):
        late_ns = rng.choice([2e5, 2e5, 2e5, rng.uniform(1e8, 1e9)])
        return 4 * spins / tick, 4 * spins + late_ns

    assert tick_ns(spin) == (1 if tick == 1 else pytest.approx(tick, rel=0.01))


def test_a_sound_timer_costs_one_short_launch():
    launches = []
    assert tick_ns(lambda spins: launches.append(spins) or (150_000, 170_000)) == 1
    assert launches == [2**16]


def test_a_time_is_in_microseconds_whatever_a_tick_is():
    event = SimpleNamespace(profile=SimpleNamespace(start=600, end=3000))
    runtime = Mock(info=GPU, blocking_kernel=Mock(tick_ns=125 / 3))
    bound = Mock(runtime=runtime, launches=[None], enqueue=lambda *_: [event])
    assert run_calls(bound, 2) == pytest.approx([100, 100])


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
