"""The winners of one type, in the order in which they suit a problem.

runtime/selection.hpp does the same in C++.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tuner.families.base import Solution
from tuner.gemm.problem import PIECE_BYTES, PROBLEM_FIELDS, Problem, round_up
from tuner.library.file import Entry
from tuner.library.formulas import Figures, Formulas, figures, joint_cycles
from tuner.targets.device import DeviceInfo

Kind = Literal["exact", "nearest", "default"]
Offer = tuple[Formulas, Kind, Entry | None]

# The winners of so many of the nearest problems compete, and the times at fewer correct the model.
OFFERED, CONSULTED = 8, 4

# A problem's times have the weight 1 / (distance + SOFTENING)², and the bare model has this one.
# It is large because much of the model's error at a problem is peculiar to that problem.
SOFTENING, MODEL_WEIGHT = 0.1, 8.0

# A solution that the search passed over is taken to be so much slower than it might have been.
_UNTRIED = 1.03

# Distances are rounded to these steps, so that the order of a sum's terms breaks no tie.
STEPS = 2**30

# Tiles wider than this do enough arithmetic on each load that another pass costs little extra.
_THIN = 16

# An untuned N is rounded up to so many significant bits, so that similar ones share an order.
N_BITS = 5

_ORDERS_KEPT = 1024

_STRIDES = PROBLEM_FIELDS.index("stride_a")

_SUM = np.ones(4)  # a product with it is quicker than `sum`


def is_wide(problem: Problem) -> bool:
    """Whether A and B can be read in the widest vectors."""
    for x in "ab":
        at, bits = problem.layout(x), problem.type.operands[x].data_type.bits
        if (at.rows | at.ld | at.offset | at.stride * (at.batch > 1)) * bits % (8 * PIECE_BYTES):
            return False
    return True


def narrow_penalty(entry: Entry, device: DeviceInfo) -> float:
    """On a GPU, a kernel that won on aligned data can be far slower on data that is not."""
    return float(device.kind != "cpu" and is_wide(entry.problem))


def thin_spans(entry: Entry) -> tuple[int, int]:
    """How far the winner's tiles reached along M and N, or 0 where that is not thin."""
    sizes = entry.problem.m, entry.problem.n
    m, n = (s * (s <= _THIN) for s in map(round_up, sizes, entry.solution.macro_tile))
    return m, n


class _Shape(NamedTuple):
    """All that a problem's order of solutions depends on."""

    figures: Figures
    is_wide: bool
    alike: tuple[int, ...]  # the entries that have its very sizes and leading dimensions


class _Neighbours(NamedTuple):
    first: list[Offer]  # exact winners, and users' kernels that are nearer than any other
    near: list[int]  # entries whose winners have a cost model
    distances: list[float]  # of those that are consulted
    order: NDArray[np.intp]  # of all entries


class _Corrections(dict[Formulas, float]):
    """How much slower than the model says each rival was at an entry, beside its winner. Logs."""

    def __init__(self, entry: Entry, winner: Formulas) -> None:
        self._entry, self._winner, self._times = entry, winner, dict(entry.rivals)

    def __missing__(self, rival: Formulas) -> float:
        entry, own, kernel = self._entry, self._winner.cycles, rival.solution.kernel_name
        correction = 0.0
        if own and rival.cycles and kernel != entry.solution.kernel_name:
            at = figures(entry.problem)
            guess = rival.cycles(*at) / own(*at)
            time_us = self._times.get(entry.problem.type.name + kernel)
            # It lost, so it was no better than a tie.
            ratio = max(time_us / entry.time_us, 1) if time_us else max(guess, 1) * _UNTRIED
            correction = round(math.log(ratio / guess), 3)
        return self.setdefault(rival, correction)


class Ranking:
    def __init__(
        self,
        device: DeviceInfo,
        winners: Sequence[tuple[Entry, float]] = (),
        defaults: Callable[[], Sequence[Solution]] = tuple,
    ) -> None:
        """Each winner has a handicap, which is added to its distances.

        `defaults` compete too. Choosing them takes a second, so an exact winner does not wait.
        """
        self.entries = entries = [entry for entry, _ in winners]
        self._formulas = formulas = cache(lambda solution, _: Formulas(solution))
        self._winners = [formulas(e.solution, e.solution.unchecked) for e in entries]
        self._choose_defaults = defaults
        self._corrections = list(map(_Corrections, entries, self._winners))
        self._logs = np.array([_logs(figures(e.problem)) for e in entries]).reshape(-1, 4)
        handicaps = np.array([handicap for _, handicap in winners])
        penalties = np.array([narrow_penalty(e, device) for e in entries])
        self._handicaps = handicaps + penalties, handicaps  # by whether a problem is wide
        spans = np.array([thin_spans(e) for e in entries], float).reshape(-1, 2)
        self._spans = np.where(spans, spans, 2.0**31)
        reads_c = np.array([bool(e.problem.beta) for e in entries])
        self._unlike = 2.0 + reads_c, 3.0 - reads_c  # by whether a problem reads C
        self._alike: dict[tuple[int, ...], list[int]] = {}
        for i, entry in enumerate(entries):
            self._alike.setdefault(_layout(entry.problem), []).append(i)
        self._tuned_n = {e.problem.n for e in entries}
        self._neighbours = lru_cache(_ORDERS_KEPT)(self._find_neighbours)
        self._by_model = lru_cache(_ORDERS_KEPT)(self._rank_by_model)

    @cached_property
    def _defaults(self) -> dict[Formulas, None]:
        return dict.fromkeys(self._formulas(each, ()) for each in self._choose_defaults())

    @cached_property
    def _cycles_of_defaults(self) -> Callable[..., tuple[float | None, ...]]:
        return joint_cycles(each.solution for each in self._defaults)

    @cached_property
    def solutions(self) -> list[Formulas]:
        return list(dict.fromkeys(self._winners) | self._defaults)

    def _shape(self, problem: Problem) -> _Shape:
        alike = tuple(self._alike.get(_layout(problem), ()))
        at = figures(problem) if problem.n in self._tuned_n else _rounded(problem)
        return _Shape(at, is_wide(problem), alike)

    def _keys(self, shape: _Shape) -> NDArray[np.float64]:
        """Each is four times a distance in steps, 2 for another layout, and 1 for another beta."""
        m, n, *_, beta = shape.figures
        offsets = self._logs - _logs(shape.figures)
        passes = np.ceil((m or 1, n or 1) / self._spans)  # over the long operand
        distances = np.sqrt((offsets * offsets).dot(_SUM)) + np.log2(passes).dot(_SUM[:2])
        distances += self._handicaps[shape.is_wide]
        keys = 4 * np.rint(distances * STEPS) + self._unlike[bool(beta)]
        for i in shape.alike:
            keys[i] -= 2
        return keys  # type: ignore[no-any-return]

    def nearness(self, problem: Problem) -> float:
        """Of the nearest winner that accepts it. Less is nearer."""
        if not self.entries:
            return math.inf
        keys = self._keys(self._shape(problem))
        accepting = (i for i in keys.argsort(kind="stable") if self._winners[i].call(problem))
        return next((float(keys[i]) for i in accepting), math.inf)

    def offers(self, problem: Problem) -> Iterator[Offer]:
        """Some may refuse the problem, and a solution may come again."""
        neighbours = self._neighbours(shape := self._shape(problem))
        yield from neighbours.first
        yield from self._by_model(shape)
        yield from ((self._winners[i], "nearest", self.entries[i]) for i in neighbours.order)

    def _find_neighbours(self, shape: _Shape) -> _Neighbours:
        keys = self._keys(shape) if self.entries else np.empty(0)
        order = keys.argsort(kind="stable")
        first: list[Offer] = []
        near: list[int] = []
        for i in map(int, order):
            winner = self._winners[i]
            if not near or keys.item(near[-1]) < 2:
                if (is_exact := keys.item(i) < 2) or not (near or winner.cycles):
                    first.append((winner, "exact" if is_exact else "nearest", self.entries[i]))
            elif len(near) == OFFERED:
                break
            if winner.cycles and len(near) < OFFERED:
                near.append(i)
        distances = [keys.item(i) // 4 / STEPS for i in near[:CONSULTED]]
        return _Neighbours(first, near, distances, order)

    def _rank_by_model(self, shape: _Shape) -> list[Offer]:
        _, near, distances, _ = self._neighbours(shape)
        at, won = shape.figures, dict[Formulas, Entry]()
        for i in near:
            won.setdefault(self._winners[i], self.entries[i])
        cycles = {each: each.cycles and each.cycles(*at) for each in won}
        cycles.update(zip(self._defaults, self._cycles_of_defaults(*at), strict=True))
        offered = list(cycles)
        weights = [1 / ((d + SOFTENING) * (d + SOFTENING)) for d in distances]
        corrections, total = [0.0] * len(offered), sum(weights, MODEL_WEIGHT)
        for weight, i in zip(weights, near, strict=False):
            row = map(self._corrections[i].__getitem__, offered)
            corrections = [so_far + weight * x for so_far, x in zip(corrections, row, strict=True)]
        log_times = [
            math.log(each) + correction / total if each else math.inf
            for each, correction in zip(cycles.values(), corrections, strict=True)
        ]
        fastest = (offered[i] for i in sorted(range(len(offered)), key=log_times.__getitem__))
        return [(x, "nearest", won[x]) if x in won else (x, "default", None) for x in fastest]

    def prepare(self) -> None:
        """Work out now all that a first call would have to."""
        _ = self.corrections(), self._cycles_of_defaults
        for each in self.solutions:
            each.prepare()

    def corrections(self) -> list[dict[Solution, float]]:
        """All that are not 0, for each entry."""
        return [{x.solution: row[x] for x in self.solutions if row[x]} for row in self._corrections]


def _rounded(problem: Problem) -> Figures:
    """N is kept where a stack's strides must hold it, or where it decides B's alignment."""
    if problem.batch > 1 or problem.type.transpose_b:
        return figures(problem)
    at = list(figures(problem))
    at[1] = round_up(problem.n, 1 << max(int(problem.n).bit_length() - N_BITS, 0))
    at[_STRIDES : _STRIDES + 4] = 0, 0, 0, 0
    return tuple(at)


def _logs(at: Figures) -> list[float]:
    return [math.log(size or 1) for size in at[:4]]


def _layout(p: Problem) -> tuple[int, ...]:
    return p.m, p.n, p.k, p.batch, p.lda, p.ldb, p.ldd
