from contextlib import closing
from dataclasses import replace

import psutil
import pytest

from tests.support.planted import NAMES, family
from tuner.device.runtime import Binary
from tuner.device.timing import TimingMethod
from tuner.engine.benchmarker import Benchmarker
from tuner.engine.worker import Job, Worker
from tuner.families import FAMILIES
from tuner.gemm.datatypes import SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.reporting.phases import Phases

NN = ProblemType(SINGLE)


def test_memory_does_not_grow_with_the_programs_loaded(cpu):
    """There are more of them than the worker keeps."""
    problem = Problem.of(NN, 64, 64, 64)
    solution = family().solution(NN, {"KERNEL": NAMES.index("sound_and_quick")}, cpu.info)
    program, megabytes = solution.program(), []
    with closing(Worker(cpu.info, {}, 0, "warm", Phases())) as worker:
        for trial in range(300):
            variant = replace(program, source=program.source + "\n" * (trial % 10))
            job = Job(solution, Binary(variant, None), problem, 60)
            assert worker.measure(job, TimingMethod(0, 1, 1)).status == "ok"
            megabytes.append(psutil.Process(worker._child._process.pid).memory_info().rss / 1e6)
    assert megabytes[-1] < 1.2 * megabytes[29]


@pytest.mark.gpu
def test_fifty_calls_of_a_split_kernel_give_the_same_bits(gpu):
    problem = Problem.of(NN, 64, 64, 16384)
    solution = FAMILIES["tiled"].solution(NN, {"GlobalSplitU": 32}, gpu.info)
    bench = Benchmarker(gpu.info)
    bench.stage(problem, "random", 0, "warm", {})
    bench.load(gpu.build(solution.program()))
    assert bench.check(solution.call(problem), True)[0].fault is None
    assert bench.repeat(50, same_bits=True).fault is None
