"""A product with one column or one row, as a BLAS's GEMV takes it."""

from collections.abc import Iterator
from dataclasses import dataclass

from tuner.gemm.problem import Problem

# A row of D is op(B) transposed, times a row of op(A).
_TRANSPOSED = {"N": "T", "T": "N", "R": "C", "C": "R"}


@dataclass(frozen=True)
class Gemv:
    """y = alpha * op(matrix) * x + beta * y, where y is D."""

    matrix: str  # the operands' names
    x: str
    transpose: str
    x_increment: int
    y_increment: int


def gemv_forms(p: Problem) -> Iterator[Gemv]:
    """A GEMV conjugates no vector, and conjugates a matrix only while it transposes it."""
    a, b = p.type.transposes[0], p.type.transposes[1]
    if p.n == 1 and a != "R" and b in "NT":
        yield Gemv("a", "b", a, p.ldb if b == "T" else 1, 1)
    if p.m == 1 and b != "C" and a in "NT":
        yield Gemv("b", "a", _TRANSPOSED[b], p.lda if a == "N" else 1, p.ldd)
