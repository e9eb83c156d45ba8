"""Which stored winner takes a problem."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from tuner.device.program import Call
from tuner.families.base import Solution
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.borrowing import borrowed, general
from tuner.library.defaults import defaults, portable_solution
from tuner.library.file import DeviceLibrary, Entry, failed_in, without_failed
from tuner.library.ranking import Kind, Ranking
from tuner.targets.device import DeviceInfo
from tuner.wording import counted


@dataclass(frozen=True)
class Selection:
    """The kernel that a call uses, and why."""

    kind: Kind
    solution: str
    problem: str  # the call, in column-major terms
    tuned: str | None = None  # the problem that the solution won
    time_us: float | None = None  # its time there

    def __str__(self) -> str:
        won = f", the winner at {self.tuned}" * (self.kind == "nearest")
        return f"{self.problem}: {self.kind}, {self.solution}{won}"


class Choice(NamedTuple):
    solution: Solution
    call: Call
    kind: Kind
    entry: Entry | None

    def described(self, problem: Problem) -> Selection:
        won = (str(self.entry.problem), self.entry.time_us) if self.entry else ()
        return Selection(self.kind, self.solution.name, str(problem), *won)


def is_built_alike(one: DeviceInfo, other: DeviceInfo) -> bool:
    return len({(x.kind, x.maker, x.architecture, x.vector_bytes) for x in (one, other)}) == 1


def suited(libraries: Iterable[DeviceLibrary], device: DeviceInfo) -> list[DeviceLibrary]:
    """Those of a device that is built alike, and of its name if any is. The most like it first."""
    # An early record of this very model may name no architecture.
    early = {device.name: replace(device, architecture="")}
    alike = [
        each
        for each in libraries
        if any(
            is_built_alike(each.device, x) for x in (device, early.get(each.device.name, device))
        )
    ]
    named = [each for each in alike if each.device.name == device.name]
    return sorted(
        named or alike,
        key=lambda each: (each.device.chip != device.chip, each.device.driver != device.driver),
    )


class Selector:
    """For one device.

    A type's own winners come first, and the defaults compete with them unless the user limited
    the search. Then come borrowed ones, then the defaults. But the shipped winners were tuned for
    nobody's sizes, so with `is_shipped` all of those compete.
    """

    def __init__(
        self, libraries: Sequence[DeviceLibrary], device: DeviceInfo, is_shipped: bool = False
    ) -> None:
        self._libraries, self._device, self.is_shipped = libraries, device, is_shipped
        every = [entry for library in libraries for entry in library.entries]
        self.entries = [entry.on(device) for entry in every if entry.solution.supports(device)]
        self._unsupported = len(every) - len(self.entries)
        self._tuned, self._borrowed = cache(self._rank_tuned), cache(self._rank_borrowed)
        self.failed = failed_in(libraries)
        self._lenders = without_failed(self.entries, self.failed)
        self._defaults_of = partial(defaults, device=device, failed=self.failed)
        self._defaults = cache(lambda of: Ranking(device, (), partial(self._defaults_of, of)))
        self._portable = cache(self._rank_portable)

    def change(self, every: Sequence[DeviceLibrary]) -> str | None:
        """What differs from when the winners were tuned, if anything does."""
        now, tuned = self._device, [each.device for each in every]
        if not self._libraries:
            names = " and ".join(dict.fromkeys(each.name_among([now]) for each in tuned))
            ours = now.name_among(tuned)
            return f"tuned on {names}, so {ours} gets the default kernels" if names else None
        then = self._libraries[0].device
        moved = f"tuned on {then.name_among([now])}, now on {now.name_among([then])}"
        if self._unsupported:
            return f"{moved}, where {counted(self._unsupported, 'winner')} cannot run"
        if then.chip != now.chip:
            return moved
        if then.driver != now.driver:
            return f"tuned with driver {then.driver}, now with {now.driver}"
        return None

    def nearness(self, problem: Problem) -> tuple[float, float]:
        """Of the type's own winners, then of borrowed ones. Less is nearer."""
        own = self._tuned(of := general(problem.type)).nearness(problem)
        return own, self._borrowed(of).nearness(problem) if own == math.inf else 0

    def candidates(self, problem: Problem) -> Iterator[Choice]:
        """Every solution that accepts the problem, the most fitting first."""
        for ranking in self.rankings(problem.type):
            for formulas, kind, entry in ranking.offers(problem):
                call = formulas.call(problem)
                if call and call.workspace_bytes <= self._device.max_buffer_bytes:
                    yield Choice(formulas.solution, call, kind, entry)

    def rankings(self, of: ProblemType) -> Iterator[Ranking]:
        """A later one serves only where all before it refuse or fail."""
        for rank in (self._tuned, self._borrowed, self._defaults, self._portable):
            yield rank(general(of))

    def _rank_tuned(self, of: ProblemType) -> Ranking:
        own = [(entry, 0.0) for entry in self.entries if general(entry.problem.type) == of]
        if self.is_shipped:
            own += borrowed(of, self._lenders, self._device)
        elif not any(entry.is_open for entry, _ in own):
            return Ranking(self._device, own)
        return Ranking(self._device, own, partial(self._defaults_of, of))

    def _rank_borrowed(self, of: ProblemType) -> Ranking:
        lent = () if self.is_shipped else borrowed(of, self._lenders, self._device)
        return Ranking(self._device, lent)

    def _rank_portable(self, of: ProblemType) -> Ranking:
        portable = portable_solution(of, self._device)
        return Ranking(
            self._device, defaults=lambda: [portable] * bool(portable.supports(self._device))
        )
