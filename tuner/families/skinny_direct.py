"""The geometry of a `skinny` kernel that has no stages."""

from dataclasses import dataclass
from functools import cached_property
from math import gcd

from tuner.families.skinny_design import Sliced
from tuner.gemm.formula import either
from tuner.gemm.problem import Problem, ceil_div

_LANES_ALONG_K = 4  # in a tensor core's fragment
_TERMS_ACROSS_K = 4


@dataclass(frozen=True)
class Lines:
    """A work-item's rows of A or columns of B, for one unit along K: `pieces` loads of `width`."""

    name: str
    runs_along_k: bool
    count: int
    holders: int  # how many work-items have other lines of the tile
    width: int
    pieces: int


class Direct(Sliced):
    """Its work-items load their own terms straight into registers."""

    @property
    def large_runs_along_k(self) -> bool:
        return self.type.along_k("a" if self.small_operand == "b" else "b")

    @property
    def terms(self) -> int:
        """A work-item's share of a unit."""
        if self.tensor_cores or self.large_runs_along_k:
            return self.piece
        return min(self.piece, _TERMS_ACROSS_K)

    @property
    def unit(self) -> int:
        """The terms that a slice takes at a time."""
        return self.terms * (_LANES_ALONG_K if self.tensor_cores else 1)

    @property
    def units(self) -> int:
        """A slice's share of a step."""
        return self.depth // (self.group[2] * self.unit)

    @property
    def local_bytes(self) -> int:
        return self.adding_bytes

    @property
    def operand_registers(self) -> int:
        size = self.type.precision.input.size_bytes
        return self.units * sum(p.pieces * ceil_div(p.width * size, 4) for p in self.panels)

    @cached_property
    def panels(self) -> tuple[Lines, Lines]:
        # A tensor core's lane loads one column of B for every two whose sums it holds.
        share = 2 if self.tensor_cores else 1
        return (
            self._lines("a", self.thread_tile[0], self.group[0]),
            self._lines("b", self.thread_tile[1] // share, self.group[1] * share),
        )

    def is_misaligned(self, problem: Problem) -> object:
        """Whether it must load single elements."""
        layouts = ((problem.layout(p.name), p.width) for p in self.panels)
        return either(*(either(at.starts_off(width), at.rows % width) for at, width in layouts))

    def _lines(self, name: str, count: int, holders: int) -> Lines:
        along_k = self.type.along_k(name)
        width = self.terms if along_k else gcd(self.piece, count)
        return Lines(name, along_k, count, holders, width, count * self.terms // width)
