"""Who leads on each problem, and who may never win."""

import math
from collections import defaultdict
from collections.abc import Container, Iterable

from tuner.gemm.problem import Problem
from tuner.reporting.failures import Failures
from tuner.reporting.trial import Trial, rounded

_Table = defaultdict[Problem, dict[tuple[str, int], Trial]]  # then by solution and repeat


class Standings:
    def __init__(self, metric: str, trials: Iterable[Trial] = (), objective: str = "time") -> None:
        self.per_compute_unit = metric == "CUEfficiency"
        self.objective, self.by_energy = objective, objective == "energy"
        self.solutions: dict[str, Trial] = {}  # each one's first trial, in order of arrival
        self._searched: _Table = defaultdict(dict)
        self._finals: _Table = defaultdict(dict)
        self._confirmed: _Table = defaultdict(dict)
        self._ever_confirmed: set[str] = set()
        self._arrivals: dict[tuple[Problem, str, int, str], int] = {}  # of the latest at each stage
        self._added = 0
        self._rounds: dict[tuple[Problem, int | None], list[Trial]] = defaultdict(list)  # open ones
        self.trials: dict[Problem, list[Trial]] = defaultdict(list)
        self._met: dict[tuple[Problem, str, int], set[str]] = defaultdict(set)
        self.invalidations = 0  # how many failures have been of a solution that had won something
        self.failures = Failures()
        for trial in trials:
            self.add(trial)

    def add(self, trial: Trial) -> None:
        problem, name, repeat = trial.problem, trial.solution, trial.repeat
        self.solutions.setdefault(name, trial)
        self.trials[problem].append(trial)
        self._added += 1
        if trial.stage == "search":
            self._searched[problem][name, repeat] = trial
        if not trial.passed:
            self.bar(trial)
            return
        self._arrivals[problem, name, repeat, trial.stage] = self._added
        if trial.stage == "final":
            self._finals[problem][name, repeat] = trial
            self._rounds[problem, trial.round].append(trial)
        elif trial.stage == "confirm":
            self._end_round(self._rounds.pop((problem, trial.round), []))
            self._confirmed[problem][name, repeat] = trial
            self._ever_confirmed.add(name)
            self.invalidations += self.is_disqualified(problem, name)  # meanwhile, elsewhere

    def _end_round(self, finals: list[Trial]) -> None:
        """An earlier winner that took part has been timed afresh, so its old figures go."""
        for each in finals:
            self._confirmed[each.problem].pop((each.solution, each.repeat), None)
            self._met[each.problem, each.solution, each.repeat] |= {t.solution for t in finals}

    def bar(self, failure: Trial) -> None:
        """Hold it against its solution. It need not be among the trials."""
        self.failures.add(failure)
        self.invalidations += failure.solution in self._ever_confirmed

    @property
    def barring(self) -> dict[str, Trial]:
        return self.failures.barring

    def last_round(self, problem: Problem) -> int:
        return max((trial.round or 0 for trial in self.trials.get(problem, ())), default=0)

    @property
    def problems(self) -> list[Problem]:
        return list(self._searched)

    def is_disqualified(self, problem: Problem, solution: str) -> bool:
        return self.failures.against(problem, solution) is not None

    def searched(self, problem: Problem, solution: str, repeat: int) -> Trial | None:
        return self._searched.get(problem, {}).get((solution, repeat))

    def searches(self, problem: Problem, among: Container[Trial], repeat: int) -> list[Trial]:
        """In the order in which they ran, failures included."""
        return _select(self._searched.get(problem, {}).values(), among, repeat)

    def count_settled(self, problem: Problem, among: Container[Trial], repeat: int) -> int:
        """How many solutions have been tried on a problem, or may not be."""
        tried = {trial.solution for trial in self.searches(problem, among, repeat)}
        failed = (name for name, failure in self.failures.latest.items() if failure in among)
        barred = (name for name in failed if self.is_disqualified(problem, name))
        return len(tried.union(barred))

    def is_newer(self, trial: Trial, winner: Trial) -> bool:
        """Whether its search trial came after the winner's confirmation."""
        searched = self._arrivals.get((trial.problem, trial.solution, trial.repeat, "search"), 0)
        return searched > self._arrivals[winner.problem, winner.solution, winner.repeat, "confirm"]

    def have_met(self, trial: Trial, other: Trial) -> bool:
        """Whether they have been in a final round together."""
        return other.solution in self._met.get((trial.problem, trial.solution, trial.repeat), ())

    def score(self, trial: Trial) -> float:
        return rounded(
            (trial.gflops or 0.0) / (trial.compute_units if self.per_compute_unit else 1)
        )

    def cost(self, trial: Trial) -> float:
        """What the run minimises."""
        if self.by_energy:
            return trial.energy_mj or math.inf
        return (trial.time_us or math.inf) * (trial.compute_units if self.per_compute_unit else 1)

    def order(self, trial: Trial) -> tuple[float, float]:
        """Lower is better. Time decides between trials whose energy was not measured."""
        return self.cost(trial), trial.time_us or math.inf

    def ranked(
        self, problem: Problem, among: Container[Trial] | None = None, repeat: int | None = None
    ) -> list[Trial]:
        """Each valid solution's latest timing, best first. Of equals, the earlier comes first."""
        latest = self._searched.get(problem, {}) | self._finals.get(problem, {})
        return self._valid(_select(latest.values(), among, repeat))

    def winner(
        self, problem: Problem, among: Container[Trial] | None = None, repeat: int | None = None
    ) -> Trial | None:
        """Its confirmation, which repeats its figures from the final round."""
        confirmed = _select(self._confirmed.get(problem, {}).values(), among, repeat)
        return next(iter(self._valid(confirmed)), None)

    def _valid(self, trials: Iterable[Trial]) -> list[Trial]:
        valid = (t for t in trials if not self.is_disqualified(t.problem, t.solution))
        return sorted(valid, key=self.order)


def _select(
    trials: Iterable[Trial], among: Container[Trial] | None, repeat: int | None
) -> list[Trial]:
    return [
        trial
        for trial in trials
        if repeat in (None, trial.repeat) and (among is None or trial in among)
    ]
