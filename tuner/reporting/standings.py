"""Who leads on each problem, and who may never win."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass

from tuner.gemm.problem import Problem
from tuner.reporting.trial import Trial, rounded


@dataclass(frozen=True)
class Winner:
    timed: Trial
    confirmed: Trial  # holds the sensor readings


class Standings:
    def __init__(self, metric: str, trials: Iterable[Trial] = ()) -> None:
        self.per_compute_unit = metric == "CUEfficiency"
        self.solutions: dict[str, Trial] = {}  # each one's first trial, in order of arrival
        self._searched: dict[Problem, dict[tuple[str, int], Trial]] = defaultdict(dict)
        self._confirmed: dict[tuple[Problem, str, int], Trial] = {}
        self._failed: set[tuple[Problem, str]] = set()
        self._wrong: set[str] = set()
        for trial in trials:
            self.add(trial)

    def add(self, trial: Trial) -> None:
        self.solutions.setdefault(trial.solution, trial)
        if trial.stage == "search":
            self._searched[trial.problem][trial.solution, trial.repeat] = trial
        elif trial.status == "ok":
            self._confirmed[trial.problem, trial.solution, trial.repeat] = trial
        if trial.status not in ("ok", "pruned"):
            self._failed.add((trial.problem, trial.solution))
        if trial.status == "wrong":
            self._wrong.add(trial.solution)

    @property
    def problems(self) -> list[Problem]:
        return list(self._searched)

    def is_disqualified(self, problem: Problem, solution: str) -> bool:
        """A failure in any repeat bars a solution from that problem; a wrong result, from all."""
        return solution in self._wrong or (problem, solution) in self._failed

    def was_confirmed(self, solution: str) -> bool:
        return any(name == solution for _, name, _ in self._confirmed)

    def was_tried(self, problem: Problem, solution: str, repeat: int) -> bool:
        return (solution, repeat) in self._searched.get(problem, {})

    def score(self, trial: Trial) -> float:
        return rounded(
            (trial.gflops or 0.0) / (trial.compute_units if self.per_compute_unit else 1)
        )

    def rank(self, trial: Trial) -> tuple[float, float]:
        """Higher is better. Time decides where K is 0 and there is no arithmetic to count."""
        return self.score(trial), -(trial.time_us or 0.0)

    def ranked(
        self, problem: Problem, among: Container[str] | None = None, repeat: int | None = None
    ) -> list[Trial]:
        """The valid timings, best first. Of equals, the earlier comes first."""
        valid = [
            trial
            for trial in self._searched.get(problem, {}).values()
            if trial.status == "ok"
            and repeat in (None, trial.repeat)
            and (among is None or trial.solution in among)
            and not self.is_disqualified(problem, trial.solution)
        ]
        return sorted(valid, key=self.rank, reverse=True)

    def confirmation(self, trial: Trial) -> Trial | None:
        return self._confirmed.get((trial.problem, trial.solution, trial.repeat))

    def winner(
        self, problem: Problem, among: Container[str] | None = None, repeat: int | None = None
    ) -> Winner | None:
        for trial in self.ranked(problem, among, repeat):
            if confirmed := self.confirmation(trial):
                return Winner(trial, confirmed)
        return None
