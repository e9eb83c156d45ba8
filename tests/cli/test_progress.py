"""The time left, as a run shows it."""

from types import SimpleNamespace

import pytest

from tuner.cli import progress
from tuner.device.timing import TimingMethod
from tuner.engine import progress as estimates
from tuner.gemm.datatypes import SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType

PROBLEM = Problem.of(ProblemType(SINGLE), 100, 100, 50)
TRIAL = SimpleNamespace(problem=PROBLEM, time_us=100.0, gflops=10.0)


@pytest.mark.parametrize(
    ("trials", "left"), [(4, "0:00:20"), (3_202, "8:53:20"), (36_002, "100:00:00")]
)
def test_a_slow_start_is_not_charged_to_every_trial(monkeypatch, capsys, trials, left):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    for module in (estimates, progress):
        monkeypatch.setattr(module, "time", clock)
    run, lines = estimates.Estimate(TimingMethod(), [(PROBLEM, trials)]), progress.Lines()
    for took_s in (60, 10):
        clock.now += took_s
        run.ran(TRIAL, devices=1)
        lines.progress(run.progress(PROBLEM, TRIAL, float("inf")))
    first, second = capsys.readouterr().err.splitlines()
    assert first.endswith("best 10.0 GFLOP/s")
    assert second.endswith(f"best 10.0 GFLOP/s, {left} left")
