"""How a run tells its caller what is going on."""

from dataclasses import dataclass

from tuner.gemm.problem import Problem
from tuner.reporting.trial import Trial


@dataclass(frozen=True)
class Progress:
    done: int
    total: int
    seconds_left: float | None
    problem: Problem
    best: Trial | None


class Observer:
    """Ignores everything. Override what should be shown."""

    def notice(self, message: str) -> None:
        pass

    def progress(self, progress: Progress) -> None:
        pass

    def problem_ended(self, problem: Problem, best: Trial | None) -> None:
        pass

    def problem_skipped(self, problem: Problem, reason: str) -> None:
        self.notice(f"Skipped {problem}: {reason}.")
