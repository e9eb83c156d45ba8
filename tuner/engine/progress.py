"""How far a pass has come, and how long the rest will take."""

import math
import time
from collections import Counter
from collections.abc import Iterable

from tuner.device.timing import TimingMethod
from tuner.engine.observer import Progress
from tuner.gemm.problem import Problem
from tuner.reporting.trial import Trial


class Estimate:
    """A trial costs an overhead, plus device time in proportion to its problem's arithmetic.

    The clock starts as the first trial ends: that one also waits for contexts and the first builds.
    """

    def __init__(self, method: TimingMethod, searches: Iterable[tuple[Problem, int]]) -> None:
        """Each search has a problem, and the trials that are expected of it."""
        self._method, self._left = method, Counter[Problem]()
        for problem, trials in searches:
            self._left[problem] += trials
        self._of_open_searches = self._left.copy()
        self._total = self._trials_left = self._left.total()
        self._flops_left = sum(problem.flops * trials for problem, trials in self._left.items())
        self._started = time.monotonic()
        self.trials_run = self._flops_run = 0
        self._device_s = 0.0

    def ran(self, trial: Trial, devices: int) -> None:
        """`devices` are at work side by side."""
        self._total += not self._left[trial.problem]
        self._leave(trial.problem, self._left[trial.problem] - 1)
        self.trials_run += 1
        if self.trials_run == 1:
            self._started = time.monotonic()
        elif trial.time_us:
            # Short calls are repeated to fill a fixed time, which is part of the overhead.
            self._device_s += (1 + self._method.least_calls) * trial.time_us / 1e6 / devices
            self._flops_run += trial.problem.flops

    def end(self, problem: Problem, expected: int) -> None:
        """One of the searches, however many trials it took."""
        self._of_open_searches[problem] -= expected
        self._leave(problem, self._of_open_searches[problem])

    def _leave(self, problem: Problem, at_most: int) -> None:
        gone = max(self._left[problem] - max(at_most, 0), 0)
        self._left[problem] -= gone
        self._trials_left -= gone
        self._flops_left -= problem.flops * gone

    def progress(self, problem: Problem, best: Trial | None, budget_left_s: float) -> Progress:
        left_s, done = min(budget_left_s, self._seconds_left), self._total - self._trials_left
        return Progress(done, self._total, left_s if left_s < math.inf else None, problem, best)

    @property
    def _seconds_left(self) -> float:
        if (clocked := self.trials_run - 1) < 1:
            return math.inf
        overhead_s = max(time.monotonic() - self._started - self._device_s, 0) / clocked
        device_s = self._device_s * self._flops_left / max(self._flops_run, 1)
        return overhead_s * self._trials_left + device_s
