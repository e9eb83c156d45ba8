"""Bringing edge cases within what a solution accepts.

A case starts as the solution's own problem, which it accepts. Then one figure at a time moves as
near to the wanted one as it may. So a restriction on one figure costs no check of another.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from tuner.gemm.problem import MATRICES, Problem, round_up
from tuner.gemm.properties import properties

_LARGEST_DIVISOR = 4096
_LARGEST_ALIGNMENT = 256

# A problem's fields, with each leading dimension and stride as the padding that it adds. They then
# suit any size. A stride of 0 is None.
Figures = dict[str, Any]


class Fitter:
    def __init__(
        self,
        own: Problem,
        is_expressible: Callable[[Problem], object],
        is_accepted: Callable[[Problem], object],
    ) -> None:
        """A problem is expressible if the kernel's arguments can describe it."""
        self._own, self._is_expressible, self._is_accepted = own, is_expressible, is_accepted
        self.offered: set[str] = set()  # the properties of the expressible problems that were tried

    def fit_all(self, wanted: Iterable[Problem]) -> list[Problem]:
        """Of those that come to the same sizes, only such as add a property: they may be large."""
        seen: dict[str, set[str]] = {}
        problems = []
        for each in wanted:
            if problem := self.fit(each):
                has = properties(problem)
                if problem == each or problem.sizes not in seen or has - seen[problem.sizes]:
                    problems.append(problem)
                    seen.setdefault(problem.sizes, set()).update(has)
        return list(dict.fromkeys(problems))

    def fit(self, wanted: Problem) -> Problem | None:
        if self._takes(wanted):
            return wanted
        figures, goal = _figures(self._own), _figures(wanted)
        # Sizes also move together, in case they must be equal.
        largest = max(wanted.m, wanted.n, wanted.k)
        for names in ("mnk", "mn", "mk", "nk"):
            if len({figures[name] for name in names}) == 1:
                figures = self._moved(figures, list(names), largest)
        for name, value in goal.items():
            figures = self._moved(figures, [name], value)
        problem = self._problem(figures)
        return problem if problem and self._takes(problem) else None

    def _moved(self, figures: Figures, names: list[str], wanted: Any) -> Figures:
        now = figures[names[0]]
        for value in dict.fromkeys(_substitutes(names[0], wanted, now)):
            if value == now:
                break
            moved = figures | dict.fromkeys(names, value)
            if problem := self._problem(moved):
                if self._takes(problem):
                    return moved
                if not self._is_expressible(problem):
                    break
        return figures

    def _takes(self, problem: Problem) -> bool:
        if not self._is_expressible(problem):
            return False
        self.offered |= properties(problem)
        return bool(self._is_accepted(problem))

    def _problem(self, figures: Figures) -> Problem | None:
        of, given = self._own.type, dict(figures)
        for x in MATRICES:
            rows, columns = of.operands[x].shape(*(figures[name] for name in "mnk"))
            ld = given[f"ld{x}"] = rows + figures[f"ld{x}"]
            gap = figures[f"stride_{x}"]
            given[f"stride_{x}"] = 0 if gap is None else ld * columns + gap
        try:
            return Problem(of, **given)
        except ValueError:
            return None


def _figures(problem: Problem) -> Figures:
    """In the order in which they move. Strides, and C's layout, matter only after some others."""
    figures = {name: getattr(problem, name) for name in ("m", "n", "k", "batch", "alpha", "beta")}
    for x in MATRICES:
        at = problem.layout(x)
        is_shared = at.batch > 1 and at.matrix_span and not at.stride
        figures[f"ld{x}"], figures[f"offset_{x}"] = at.ld - at.rows, at.offset
        figures[f"stride_{x}"] = None if is_shared else max(at.stride - at.ld * at.columns, 0)
    return figures


def _substitutes(name: str, wanted: Any, own: Any) -> Iterator[Any]:
    """The wanted value, then others that test the same, the nearest first."""
    yield wanted
    if name in ("alpha", "beta"):
        yield from (-wanted, 2 * wanted, wanted / 2)
    elif wanted:
        units = {2**power for power in range(max(own or 0, _LARGEST_ALIGNMENT).bit_length())}
        if own:
            units |= {own, *(n for n in range(1, min(own, _LARGEST_DIVISOR)) if own % n == 0)}
        for unit in sorted(units):
            # The first passes a lower limit and stays as odd as it was.
            yield from (wanted + unit, round_up(wanted, unit))
