"""How far a run has come, and how long the rest will take."""

import math
import time

from tuner.device.timing import TimingMethod
from tuner.engine.observer import Progress
from tuner.gemm.problem import Problem
from tuner.reporting.trial import Trial


class Pace:
    """A trial costs an overhead, plus device time in proportion to its problem's arithmetic.

    The clock starts as the first trial ends: that one also waits for contexts and the first builds.
    """

    def __init__(self) -> None:
        self.done = self.total = 0
        self._flops_left = 0
        self._started = time.monotonic()
        self.trials_run = 0
        self._flops_run = 0
        self._device_s = 0.0

    def expect(self, problem: Problem, trials: int) -> None:
        self.total += trials
        self._flops_left += problem.flops * trials

    def skip(self, problem: Problem, trials: int) -> None:
        self.done += trials
        self._flops_left -= problem.flops * trials

    def ran(self, trial: Trial, method: TimingMethod, devices: int = 1) -> None:
        """`devices` are at work side by side."""
        self.skip(trial.problem, 1)
        self.trials_run += 1
        if self.trials_run == 1:
            self._started = time.monotonic()
        elif trial.time_us:
            # Short calls are repeated to fill a fixed time, which is part of the overhead.
            self._device_s += (1 + method.least_calls) * trial.time_us / 1e6 / devices
            self._flops_run += trial.problem.flops

    def progress(self, problem: Problem, best: Trial | None, budget_left_s: float) -> Progress:
        left_s = min(budget_left_s, self.seconds_left)
        return Progress(self.done, self.total, left_s if left_s < math.inf else None, problem, best)

    @property
    def seconds_left(self) -> float:
        if (clocked := self.trials_run - 1) < 1:
            return math.inf
        overhead_s = max(time.monotonic() - self._started - self._device_s, 0) / clocked
        device_s = self._device_s * self._flops_left / max(self._flops_run, 1)
        return overhead_s * (self.total - self.done) + device_s
