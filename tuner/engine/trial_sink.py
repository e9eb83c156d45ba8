"""Where a device's trials go: to a results folder, or to the coordinator that has one."""

from abc import ABC, abstractmethod

from tuner.engine.builds import Build
from tuner.engine.conditions import Conditions
from tuner.families.base import Solution
from tuner.gemm.problem import Problem
from tuner.reporting.standings import Standings
from tuner.reporting.trial import Trial


class TrialSink(ABC):
    def __init__(self, conditions: Conditions, standings: Standings) -> None:
        self.conditions, self.standings = conditions, standings
        self.skipped: dict[Problem, str] = {}

    @abstractmethod
    def add(self, trial: Trial) -> None: ...

    @abstractmethod
    def keep_failed_build(self, build: Build) -> None: ...

    def end_problem(self, group: str, repeat: int, number: int, problem: Problem) -> None:  # noqa: B027
        """One repeat of it needs no more trials in this pass."""

    def solution(self, trial: Trial) -> Solution:
        return trial.restored(self.conditions.kernels, self.conditions.device)
