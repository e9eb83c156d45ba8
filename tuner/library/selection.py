"""Which stored winner takes a problem."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from tuner.families.base import Solution
from tuner.gemm.datatypes import HHH, HHS
from tuner.gemm.problem import PIECE_BYTES, Problem, ceil_div, round_up
from tuner.gemm.problem_type import ProblemType
from tuner.library.defaults import default_solutions
from tuner.library.file import DeviceLibrary, Entry
from tuner.targets.device import DeviceInfo
from tuner.wording import counted

# Tiles wider than this do enough arithmetic on each load that another pass costs little extra.
_THIN = 16


@dataclass(frozen=True)
class Selection:
    """The kernel that a call uses, and why."""

    kind: Literal["exact", "nearest", "default"]
    solution: str
    problem: str  # the call, in column-major terms
    tuned: str | None = None  # the problem that the solution won
    time_us: float | None = None  # its time there

    def __str__(self) -> str:
        won = f", the winner at {self.tuned}" * (self.kind == "nearest")
        return f"{self.problem}: {self.kind}, {self.solution}{won}"


@cache
def general(of: ProblemType) -> ProblemType:
    """Types that differ only in what they were tuned with have the same kernels."""
    precision = HHS if of.precision == HHH else of.precision
    return replace(of, precision=precision, batched=True, use_beta=True)


def is_wide(problem: Problem) -> bool:
    """Whether A and B can be read in the widest vectors."""
    layouts = ((problem.layout(x), problem.type.operands[x].data_type) for x in "ab")
    return not any(
        n * of.bits % (8 * PIECE_BYTES)
        for at, of in layouts
        for n in (at.rows, at.ld, at.offset, at.stride * (at.batch > 1))
    )


def narrow_penalty(device: DeviceInfo) -> float:
    """On a GPU, a kernel that won on aligned data can be far slower on data that is not."""
    return 0.0 if device.kind == "cpu" else 1.0


def thin_spans(entry: Entry) -> tuple[int, int]:
    """How far the winner's tiles reached along M and N, or 0 where that is not thin."""
    sizes = entry.problem.m, entry.problem.n
    m, n = (s * (s <= _THIN) for s in map(round_up, sizes, entry.solution.macro_tile))
    return m, n


def _passes(problem: Problem, spans: tuple[int, int]) -> int:
    """Each time that a thin span is outgrown, the long operand is read again."""
    pairs = zip((problem.m, problem.n), spans, strict=True)
    return math.prod(ceil_div(size, span) for size, span in pairs if 0 < span < size)


def limits(solution: Solution) -> tuple[bool, bool]:
    """Whether it may take batches, and a beta. A user's kernel was checked only as its type has."""
    of = solution.problem_type
    return (of.batched, of.use_beta) if solution.family.is_custom else (True, True)


def suited(libraries: Iterable[DeviceLibrary], device: DeviceInfo) -> list[DeviceLibrary]:
    """Those of a device that is built alike, and of its name if any is. The most like it first."""

    def build(of: DeviceInfo) -> tuple[object, ...]:
        return of.kind, of.architecture, of.vector_bytes

    alike = [each for each in libraries if build(each.device) == build(device)]
    named = [each for each in alike if each.device.name == device.name]
    return sorted(
        named or alike,
        key=lambda each: (each.device.chip != device.chip, each.device.driver != device.driver),
    )


class Selector:
    """For one device. A winner further away than `reach` yields to the default."""

    def __init__(
        self, libraries: Sequence[DeviceLibrary], device: DeviceInfo, reach: float = math.inf
    ) -> None:
        self._libraries, self._device, self._reach = libraries, device, reach
        every = [entry for library in libraries for entry in library.entries]
        self.entries = [entry.on(device) for entry in every if entry.solution.supports(device)]
        self._unsupported = len(every) - len(self.entries)
        self._by_type: dict[ProblemType, list[tuple[Entry, float, tuple[int, int]]]]
        self._by_type = defaultdict(list)
        for entry in self.entries:
            penalty = narrow_penalty(device) * is_wide(entry.problem)
            self._by_type[general(entry.problem.type)].append((entry, penalty, thin_spans(entry)))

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

    def nearness(self, problem: Problem) -> tuple[float, int]:
        """Of the winner that would take it. Less is nearer."""
        return next((key for key, _ in self._ranked(problem)), (math.inf, 0))

    def candidates(self, problem: Problem) -> Iterator[tuple[Solution, Selection]]:
        """Every solution that accepts the problem, the most fitting first."""
        for (distance, differences), entry in self._ranked(problem):
            kind: Literal["exact", "nearest"] = (
                "nearest" if distance or differences > 1 else "exact"
            )
            about = str(problem), str(entry.problem), entry.time_us
            yield entry.solution, Selection(kind, entry.solution.name, *about)
        for solution in default_solutions(problem, self._device):
            if self._accepts(solution, problem):
                yield solution, Selection("default", solution.name, str(problem))

    def _ranked(self, problem: Problem) -> Iterator[tuple[tuple[float, int], Entry]]:
        is_narrow = not is_wide(problem)
        keyed = []
        for entry, penalty, spans in self._by_type.get(general(problem.type), ()):
            distance = problem.distance(entry.problem) + penalty * is_narrow
            if distance <= self._reach:  # passes do not count: a default is no better than a few
                distance += math.log2(_passes(problem, spans))
                keyed.append(((distance, _unlike(problem, entry.problem)), entry))
        for key, entry in sorted(keyed, key=lambda pair: pair[0]):
            if self._accepts(entry.solution, problem):
                yield key, entry

    def _accepts(self, solution: Solution, problem: Problem) -> bool:
        takes_batches, takes_beta = limits(solution)
        if (problem.batch > 1 and not takes_batches) or (problem.beta and not takes_beta):
            return False
        return (
            bool(solution.can_implement(problem))
            and solution.call(problem).workspace_bytes <= self._device.max_buffer_bytes
        )


def _unlike(a: Problem, b: Problem) -> int:
    """Breaks ties: 2 for other sizes or leading dimensions, and 1 if only one of them reads C."""

    def figures(p: Problem) -> tuple[int, ...]:
        return p.m, p.n, p.k, p.batch, p.lda, p.ldb, p.ldd

    return 2 * (figures(a) != figures(b)) + (bool(a.beta) != bool(b.beta))
