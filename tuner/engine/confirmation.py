"""What a would-be winner is checked on, besides the data that it was timed on."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tuner.families.base import Solution
from tuner.gemm.bounds import DataKind
from tuner.gemm.edge_cases import at_own_size
from tuner.gemm.fitting import Fitter
from tuner.gemm.problem import Problem, ceil_div
from tuner.gemm.properties import properties

# Up to this K, the bound on random data is tight enough to show a lost term, and lost precision.
_SHALLOW = 1024

# The rounding of a 16-bit D hides lost precision in about half its elements. A problem with fewer
# than this many gets several draws of data.
_LEAST_OUTPUTS, _MOST_DRAWS = 64, 8


@dataclass(frozen=True)
class Check:
    problem: Problem
    kind: DataKind
    draw: int = 0  # is added to the run's seed


class Confirmation:
    def __init__(
        self, solution: Solution, own: Problem, can_run: Callable[[Problem], object]
    ) -> None:
        self._own = own
        self._fitter = fitter = Fitter(own, solution.family.can_implement, can_run)
        edge_cases = fitter.fit_all(solution.family.edge_cases(solution.design, own))
        checks = [Check(own.with_whole_scalars(), "exact")]
        for problem in edge_cases:
            if problem.k <= _SHALLOW:
                checks.append(Check(problem, "random"))
            else:
                checks.append(Check(problem.with_whole_scalars(), "exact"))
                checks.append(Check(problem, _for_precision(problem)))
        draws = min(ceil_div(_LEAST_OUTPUTS, own.m * own.n * own.batch), _MOST_DRAWS)
        draws = draws if own.type.precision.narrow_output else 1
        checks += (Check(own, _for_precision(own), draw) for draw in range(draws))
        checks += (Check(each, _for_precision(own)) for each in fitter.fit_all([at_own_size(own)]))
        self.checks = [each for each in dict.fromkeys(checks) if can_run(each.problem)]

    def unchecked(self, passed: Iterable[Check]) -> tuple[str, ...]:
        """The properties that the kernel can be given, but that none of these problems had."""
        seen = properties(self._own).union(*(properties(each.problem) for each in passed))
        return tuple(sorted(self._fitter.offered - seen))


def unchecked_notice(solution: str, unchecked: Iterable[str], is_recorded: bool = True) -> str:
    """A library of an earlier version has no record of them."""
    use = "will not give it one" if is_recorded else "may give it one until you tune with --fresh"
    return (
        f"{solution} could not be checked on: {', '.join(unchecked)}. It refused every such "
        f"problem that was tried. The library {use}."
    )


def _for_precision(problem: Problem) -> DataKind:
    return "large" if problem.type.precision.compute.is_integer else "sparse"
