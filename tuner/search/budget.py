"""Sharing a time budget among problems, each of which must also have time to confirm a winner."""

import math
import os
import time
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from tuner.device.generator import can_generate
from tuner.device.info import DeviceInfo
from tuner.gemm.problem import Problem

Turn = TypeVar("Turn")

# Less than this is not worth another final round.
_LEAST_SEARCH_S = 1.0

# A first guess at the part of a problem's closing that does not grow with its size.
_FIXED_S = 2.0

# It is then a mean over about this many. Following only the latest would leave no search to the
# problem after each slow one.
_CLOSINGS_AVERAGED = 16

# The calls of a shortest final round and of a confirmation.
_CLOSING_CALLS = 20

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

# With no winner, a turn goes on until it has had this many more failures and is this far overdue.
_OVERTIME_FAILURES, _OVERTIME_S = 12, 10.0


class Budget:
    """A *turn* is one problem's search and its *closing*: the final round and the confirmation.

    Each turn gets a share of what the closings ahead will leave, so any error in one estimate is
    made up by the later turns. The shares are equal, unless there are `weights`.
    """

    def __init__(self, seconds: float | None, spent_s: float = 0.0) -> None:
        self.seconds = seconds or math.inf
        self._start = time.monotonic() - spent_s
        self._end = self._turn_end = self._start + self.seconds
        self.fixed_s = _FIXED_S  # as the closings so far suggest
        self._closings = 1  # the first guess counts as one
        self._call_s: dict[Problem, float] = {}
        self._largest: Problem | None = None
        self._late_failures = 0
        self.device: DeviceInfo | None = None
        self.devices = 1  # at work side by side
        self.weights: Mapping[Problem, float] = {}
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
    def turn_seconds_left(self) -> float:
        return max(self._turn_end - time.monotonic(), 0)

    @property
    def turn_is_over(self) -> bool:
        return not self.turn_seconds_left

    def affordable(
        self, turns: Iterable[Turn], problem_of: Callable[[Turn], Problem]
    ) -> list[Turn]:
        """As many of them as there is still time to search and to close, the heaviest first."""
        chosen, each_s = [], self.seconds_left if self.is_limited else 0
        left_s = each_s * self.devices
        for turn in sorted(turns, key=lambda turn: -self.weight(problem_of(turn))):
            cost_s = self.least_turn_s(problem_of(turn)) + _LEAST_SEARCH_S
            if min(left_s, each_s) > cost_s:
                chosen.append(turn)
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
        is_overdue = time.monotonic() > self._turn_end + _OVERTIME_S
        return is_overdue and self._late_failures >= _OVERTIME_FAILURES

    def note_failure(self) -> None:
        self._late_failures += self.turn_is_over

    def forget_failures(self) -> None:
        self._late_failures = 0

    def postpone(self, seconds: float) -> None:
        """For a wait that is not charged to it."""
        self._start += seconds
        self._end += seconds

    def set_aside(self, seconds: float) -> None:
        """For what follows the last turn."""
        self._end -= seconds

    def allow_for(self, seconds: float) -> None:
        """Each closing will take this much more."""
        self.fixed_s += seconds

    def share_among(self, problems: Iterable[Problem]) -> None:
        self._turns = self._flops_ahead = 0
        self._weight_ahead = self._references_ahead_s = 0.0
        self.share_again(problems)

    def share_again(self, problems: Iterable[Problem]) -> None:
        """These turns are ahead too."""
        ahead = list(problems)
        self._turns += len(ahead)
        self._weight_ahead += sum(map(self.weight, ahead))
        self._flops_ahead += sum(problem.flops for problem in ahead)
        self._references_ahead_s += sum(map(self._reference_s, ahead))

    def end_in(self, seconds: float) -> None:
        """For a device that is given its part of a run's budget a problem at a time."""
        self._end = self._turn_end = time.monotonic() + seconds

    def start_turn(self, problem: Problem, elsewhere_s: float = 0.0) -> None:
        """`elsewhere_s` is what other devices have left for the turns ahead."""
        self._turns = max(self._turns - 1, 0)
        weight = self.weight(problem)
        self._weight_ahead = max(self._weight_ahead - weight, 0)
        self._flops_ahead -= problem.flops
        self._references_ahead_s -= self._reference_s(problem)
        ahead_s = self._turns * self.fixed_s + 2 * self._references_ahead_s
        ahead_s += _CLOSING_CALLS * self._guess_calls_s(self._flops_ahead, self._turns)
        own_s = self.least_turn_s(problem)
        spare_s = max(self.seconds_left + elsewhere_s - own_s - ahead_s, 0)
        share_s = spare_s * weight / (weight + self._weight_ahead)
        self._turn_end = min(time.monotonic() + own_s + share_s, self._end)

    def search_seconds_left(self, problem: Problem) -> float:
        return self._turn_end - time.monotonic() - self._closing_s(problem)

    def least_turn_s(self, problem: Problem) -> float:
        return self._reference_s(problem) + self._closing_s(problem)

    def note_call(self, problem: Problem, time_us: float) -> None:
        self._call_s[problem] = min(self._call_s.get(problem, math.inf), time_us / 1e6)
        if not self._largest or problem.flops > self._largest.flops:
            self._largest = problem

    def note_closing(self, problem: Problem, seconds: float) -> None:
        self._closings = min(self._closings + 1, _CLOSINGS_AVERAGED)
        self.fixed_s = max(self.fixed_s + (seconds - self._closing_s(problem)) / self._closings, 0)

    def weight(self, problem: Problem) -> float:
        return self.weights.get(problem, 1.0)

    def _reference_s(self, problem: Problem) -> float:
        drawing_s = sum(problem.layout(x).span for x in "abd") / _ELEMENTS_PER_S
        host_s = drawing_s + problem.flops / _FLOPS_PER_CORE_S / (os.cpu_count() or 1)
        is_generated = self.device and can_generate(problem, self.device)
        return host_s / _GENERATING_GAIN if is_generated else host_s

    def _closing_s(self, problem: Problem) -> float:
        call_s = self._call_s.get(problem) or self._guess_calls_s(problem.flops, 1)
        return self.fixed_s + self._reference_s(problem) + _CLOSING_CALLS * call_s

    def _guess_calls_s(self, flops: int, problems: int) -> float:
        if not (self._largest and self._largest.flops):
            return 0.0
        scale = min(max(flops, 0) / self._largest.flops, _MAX_EXTRAPOLATION * problems)
        return scale * self._call_s[self._largest]
