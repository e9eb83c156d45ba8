"""What a station must know of the run so far, to take a problem."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from tuner.gemm.problem import Problem
from tuner.reporting.standings import BARRING
from tuner.reporting.trial import Trial


class Briefing:
    def __init__(self, trials: Iterable[Trial]) -> None:
        self._trials: dict[Problem, list[Trial]] = defaultdict(list)
        self._bars: dict[tuple[str, str], Trial] = {}  # by solution and status
        self.add(trials)

    def add(self, trials: Iterable[Trial]) -> None:
        for trial in trials:
            self._trials[trial.problem].append(trial)
            if trial.status in BARRING:
                least = self._bars.setdefault(key := (trial.solution, trial.status), trial)
                self._bars[key] = min(least, trial, key=lambda each: each.problem.flops)

    def on(self, problem: Problem, leaders: Iterable[Trial]) -> tuple[Trial, ...]:
        """Others' failures and leaders, then its own trials.

        Only a search trial counts as a result on its problem, so leaders come as such.
        """
        bars = (t for t in self._bars.values() if t.problem.type == problem.type)
        return (
            *(replace(t, stage="final") for t in bars if t.problem != problem),
            *(replace(t, stage="search") for t in leaders if t.problem != problem),
            *self._trials[problem],
        )
