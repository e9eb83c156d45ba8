"""What a failure costs a solution, in the standings and in the rows that it had passed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tuner.gemm.problem import Problem
from tuner.reporting.trial import Trial

# These count against a solution on other problems too.
_BARRING = ("wrong", "crashed", "timeout")


class Failures:
    def __init__(self) -> None:
        self.latest: dict[str, Trial] = {}  # by solution
        self.barring: dict[str, Trial] = {}  # each solution's failure that bars it from the most
        self._here: dict[tuple[Problem, str], Trial] = {}

    def add(self, failure: Trial) -> None:
        name = failure.solution
        self._here[failure.problem, name] = self.latest[name] = failure
        if failure.status in _BARRING:
            self.barring[name] = min(self.barring.get(name, failure), failure, key=_barred_flops)

    def against(self, problem: Problem, solution: str) -> Trial | None:
        """A failure in any repeat bars a solution from that problem; a timeout, from any as large;
        a wrong result or a crash, from all."""
        if solution not in self.latest:
            return None
        if (failure := self.barring.get(solution)) and problem.flops >= _barred_flops(failure):
            return failure
        return self._here.get((problem, solution))

    def corrected(self, trial: Trial) -> Trial:
        """With no figure by which a barred solution could be sorted to the top, or seem a tie."""
        if trial.passed and (failure := self.against(trial.problem, trial.solution)):
            reason = (
                f"it passed in {trial.time_us:g} us, but its {failure.stage} trial at "
                f"{failure.problem} ended as {failure.status}"
            )
            trial = replace(trial, time_us=None, energy_mj=None, energy_error_mj=None)
            return replace(trial, status="disqualified", reason=reason, ties="")
        ties = " ".join(
            each for each in trial.ties.split() if not self.against(trial.problem, each)
        )
        return trial if ties == trial.ties else replace(trial, ties=ties)


def failed_kernels(trials: Iterable[Trial]) -> frozenset[str]:
    """Of the built-in families. A name lacks its type's, so it stands for every type's form."""
    failures = (each for each in trials if not (each.passed or each.kernel))
    return frozenset(each.solution.removeprefix(each.problem.type.name) for each in failures)


def corrected(trials: Sequence[Trial]) -> list[Trial]:
    failures = Failures()
    for trial in without_stale_timeouts(trials, 0):
        if not trial.passed:
            failures.add(trial)
    return list(map(failures.corrected, trials))


def without_stale_timeouts(trials: Sequence[Trial], timeout_s: float) -> list[Trial]:
    """A solution that ran out of time gets another chance once the limit has been raised.

    So do the trials that it lost by that.
    """
    kept, longest_s, forgiven = [], dict[str, float](), set[str]()
    for trial in reversed(trials):
        own_s, later_s = trial.timeout_s or 0, longest_s.get(trial.solution, timeout_s)
        if trial.status == "timeout" and own_s < later_s:
            forgiven.add(trial.solution)
        else:
            kept.append(trial)
        longest_s[trial.solution] = max(own_s, later_s)
    return [t for t in kept[::-1] if t.status != "disqualified" or t.solution not in forgiven]


def _barred_flops(failure: Trial) -> int:
    return failure.problem.flops if failure.status == "timeout" else 0
