"""Sharing a time budget among problems, each of which must also have time to confirm a winner."""

import math
import os
import time
from collections.abc import Iterable, Mapping
from typing import TypeVar

from tuner.device.generator import can_generate
from tuner.gemm.problem import Problem
from tuner.targets.device import DeviceInfo

Task = TypeVar("Task")

# Less than this is not worth another final round.
_LEAST_SEARCH_S = 1.0

# A first guess at the part of a problem's finalisation that does not grow with its size.
_FIXED_S = 2.0

# It is then a mean over about this many. Following only the latest would leave no search to the
# problem after each slow one.
_FINALISATIONS_AVERAGED = 16

# The calls of a shortest final round and of a confirmation.
_FINALISATION_CALLS = 20

# The host makes a problem's data and reference at about these rates.
_ELEMENTS_PER_S = 5e7
_FLOPS_PER_CORE_S = 2.5e10

# A GPU that generates them does so at least this much faster.
_GENERATING_GAIN = 10

# A small problem's time is mostly overhead, and says little about a large one's.
_MAX_EXTRAPOLATION = 100

# A hang must not eat a budget, but neither may a budget make a sound kernel look hung. A call gets
# a share of the budget or some seconds, and at least many times as long as it should take.
_LIMIT_SHARE, _LEAST_LIMIT_S, _LEAST_BUILD_LIMIT_S = 0.1, 5.0, 20.0
_LIMIT_CALLS = 10
_SLOWEST_FLOPS_PER_S = 1e9

# With no winner, a task goes on until it has had this many more failures and is this far overdue.
_OVERTIME_FAILURES, _OVERTIME_S = 12, 10.0


class Budget:
    """A task is a search, then a *finalisation*: the final round and the confirmation.

    Each task gets a share of what the finalisations ahead will leave, so any error in one estimate
    is made up by the later tasks. The shares are equal, unless there are `weights`.
    """

    def __init__(
        self,
        seconds: float | None,
        spent_s: float = 0.0,
        device: DeviceInfo | None = None,
        weights: Mapping[Problem, float] | None = None,
        sensing_s: float = 0.0,
        teardown_s: float = 0.0,
    ) -> None:
        """`sensing_s` is part of each finalisation, and `teardown_s` follows the last."""
        self.seconds = seconds or math.inf
        self._start = time.monotonic() - spent_s
        self._end = self._task_end = self._start + self.seconds - teardown_s
        self._device, self._weights = device, weights or {}
        self._fixed_s = _FIXED_S + sensing_s  # as the finalisations so far suggest
        self._finalisations = 1  # the first guess counts as one
        self._call_s: dict[Problem, float] = {}
        self._largest: Problem | None = None
        self._late_failures = 0
        self.share_among([])

    @property
    def seconds_left(self) -> float:
        return max(self._end - time.monotonic(), 0)

    @property
    def spent_s(self) -> float:
        return time.monotonic() - self._start

    @property
    def is_limited(self) -> bool:
        return math.isfinite(self.seconds)

    @property
    def task_seconds_left(self) -> float:
        return max(self._task_end - time.monotonic(), 0)

    def affordable(
        self, tasks: Mapping[Task, Problem], devices: int, search_s: float = _LEAST_SEARCH_S
    ) -> list[Task]:
        """As many of them as there is still time to search and to finalise, the heaviest first."""
        chosen, each_s = [], self.seconds_left if self.is_limited else 0
        left_s = each_s * devices
        for task in sorted(tasks, key=lambda task: -self.weight(tasks[task])):
            cost_s = self.least_task_s(tasks[task]) + search_s
            if min(left_s, each_s) > cost_s:
                chosen.append(task)
                left_s -= cost_s
        return chosen

    @property
    def least_limit_s(self) -> float:
        return max(_LEAST_LIMIT_S, _LIMIT_SHARE * self.seconds)

    @property
    def build_limit_s(self) -> float:
        return max(_LEAST_BUILD_LIMIT_S, self.least_limit_s)

    def call_limit_s(self, problem: Problem, expected_us: float | None) -> float:
        expected_s = expected_us / 1e6 if expected_us else problem.flops / _SLOWEST_FLOPS_PER_S
        return max(self.least_limit_s, round(_LIMIT_CALLS * expected_s, 1))

    @property
    def overtime_is_spent(self) -> bool:
        is_overdue = time.monotonic() > self._task_end + _OVERTIME_S
        return is_overdue and self._late_failures >= _OVERTIME_FAILURES

    def note_failure(self) -> None:
        self._late_failures += not self.task_seconds_left

    def forget_failures(self) -> None:
        self._late_failures = 0

    def share_among(self, problems: Iterable[Problem], end: float | None = None) -> None:
        """A device that is given its part of a run a problem at a time has a new `end` for each."""
        if end is not None:
            self._end = self._task_end = end
        self._tasks = self._flops_ahead = 0
        self._weight_ahead = self._references_ahead_s = 0.0
        self.share_again(problems)

    def share_again(self, problems: Iterable[Problem]) -> None:
        """These tasks are ahead too."""
        ahead = list(problems)
        self._tasks += len(ahead)
        self._weight_ahead += sum(map(self.weight, ahead))
        self._flops_ahead += sum(problem.flops for problem in ahead)
        self._references_ahead_s += sum(map(self._reference_s, ahead))

    def start_task(self, problem: Problem, elsewhere_s: float = 0.0) -> None:
        """`elsewhere_s` is what other devices have left for the tasks ahead."""
        self._tasks = max(self._tasks - 1, 0)
        weight = self.weight(problem)
        self._weight_ahead = max(self._weight_ahead - weight, 0)
        self._flops_ahead -= problem.flops
        self._references_ahead_s -= self._reference_s(problem)
        ahead_s = self._tasks * self._fixed_s + 2 * self._references_ahead_s
        ahead_s += _FINALISATION_CALLS * self._guess_calls_s(self._flops_ahead, self._tasks)
        own_s = self.least_task_s(problem)
        spare_s = max(self.seconds_left + elsewhere_s - own_s - ahead_s, 0)
        share_s = spare_s * weight / (weight + self._weight_ahead)
        self._task_end = min(time.monotonic() + own_s + share_s, self._end)

    def search_seconds_left(self, problem: Problem) -> float:
        return self._task_end - time.monotonic() - self._finalisation_s(problem)

    def least_task_s(self, problem: Problem) -> float:
        return self._reference_s(problem) + self._finalisation_s(problem)

    def note_call(self, problem: Problem, time_us: float) -> None:
        self._call_s[problem] = min(self._call_s.get(problem, math.inf), time_us / 1e6)
        if not self._largest or problem.flops > self._largest.flops:
            self._largest = problem

    def note_finalisation(self, problem: Problem, seconds: float) -> None:
        self._finalisations = min(self._finalisations + 1, _FINALISATIONS_AVERAGED)
        error_s = seconds - self._finalisation_s(problem)
        self._fixed_s = max(self._fixed_s + error_s / self._finalisations, 0)

    def weight(self, problem: Problem) -> float:
        return self._weights.get(problem, 1.0)

    def _reference_s(self, problem: Problem) -> float:
        drawing_s = sum(problem.layout(x).span for x in "abd") / _ELEMENTS_PER_S
        host_s = drawing_s + problem.flops / _FLOPS_PER_CORE_S / (os.cpu_count() or 1)
        is_generated = self._device and can_generate(problem, self._device)
        return host_s / _GENERATING_GAIN if is_generated else host_s

    def _finalisation_s(self, problem: Problem) -> float:
        call_s = self._call_s.get(problem) or self._guess_calls_s(problem.flops, 1)
        return self._fixed_s + self._reference_s(problem) + _FINALISATION_CALLS * call_s

    def _guess_calls_s(self, flops: int, problems: int) -> float:
        if not (self._largest and self._largest.flops):
            return 0.0
        scale = min(max(flops, 0) / self._largest.flops, _MAX_EXTRAPOLATION * problems)
        return scale * self._call_s[self._largest]
