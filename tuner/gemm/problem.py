"""Problems: D = activation(alpha * op(A) * op(B) + beta * C + bias), column-major."""

import math
from dataclasses import dataclass, fields, replace
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from tuner.gemm.formula import either, minimum, where
from tuner.gemm.problem_type import ProblemType

# The widest that a GPU's work-item loads at once, from an address that is a multiple of it.
PIECE_BYTES = 16

# The operands whose leading dimension, stride and offset are among a problem's fields.
MATRICES = ("a", "b", "c", "d")

# Kernels hold sizes in 32-bit integers and round them up to whole tiles.
MAX_SIZE = 2**30


_PLACE = {x: attrgetter(f"ld{x}", f"stride_{x}", f"offset_{x}") for x in MATRICES}


def ceil_div(a: int, b: int) -> int:
    return -(-a // b)


def round_up(size: int, multiple: int) -> int:
    return ceil_div(size, multiple) * multiple


class Layout(NamedTuple):
    """Where one operand's elements lie in its buffer. Every figure counts elements."""

    rows: int
    columns: int
    batch: int
    ld: int
    stride: int
    offset: int

    @property
    def distinct(self) -> int:
        """How many matrices its batch has."""
        return where(self.stride, self.batch, minimum(self.batch, 1))

    def starts_off(self, multiple: int) -> object:
        """Whether some column does not start at a multiple of so many elements."""
        stride = where(self.batch > 1, self.stride, 0)
        return multiple > 1 and either(*(n % multiple for n in (self.offset, self.ld, stride)))

    @property
    def matrix_span(self) -> int:
        return (self.columns - 1) * self.ld + self.rows if self.rows and self.columns else 0

    @property
    def are_batches_apart(self) -> bool:
        """One after another, or side by side within a column."""
        last_end = (self.batch - 1) * self.stride + self.rows
        side_by_side = self.stride >= self.rows and last_end <= self.ld
        return self.batch <= 1 or self.stride >= self.matrix_span or side_by_side

    @property
    def span(self) -> int:
        """The size of the smallest buffer that holds the operand."""
        if not (self.matrix_span and self.batch):
            return self.offset
        return self.offset + (self.batch - 1) * self.stride + self.matrix_span


@dataclass(frozen=True)
class Problem:
    type: ProblemType
    m: int
    n: int
    k: int
    batch: int
    lda: int
    ldb: int
    ldc: int
    ldd: int
    stride_a: int
    stride_b: int
    stride_c: int
    stride_d: int
    offset_a: int = 0
    offset_b: int = 0
    offset_c: int = 0
    offset_d: int = 0
    alpha: complex = 1.0
    beta: complex = 0.0

    @classmethod
    def of(
        cls, problem_type: ProblemType, m: int, n: int, k: int, batch: int = 1, **given: Any
    ) -> "Problem":
        """A problem that is densely packed, except as `given`."""
        for x in MATRICES:
            rows, columns = problem_type.operands[x].shape(m, n, k)
            ld = given.setdefault(f"ld{x}", rows)
            given.setdefault(f"stride_{x}", ld * columns)
        return cls(problem_type, m, n, k, batch, **given)

    def __post_init__(self) -> None:
        if self.type.packing:  # such weights have one layout
            vars(self).update(lda=self.k, stride_a=self.k * self.m, offset_a=0)
        for name in ("m", "n", "k", "batch", "lda", "ldb", "ldc", "ldd"):
            if not 0 <= (size := getattr(self, name)) <= MAX_SIZE:
                raise ValueError(f"{name.upper()} is {size}, but must be from 0 to {MAX_SIZE}")
        for x in MATRICES:
            layout = self.layout(x)
            if min(layout.offset, layout.stride) < 0:
                raise ValueError(f"the offset and the stride of {x.upper()} cannot be negative")
            if layout.ld < layout.rows:
                raise ValueError(
                    f"LD{x.upper()} is {layout.ld}, but a column of {x.upper()} has "
                    f"{layout.rows} elements. Raise it or leave it out"
                )
        precision = self.type.precision
        for name, value in (("Alpha", self.alpha), ("Beta", self.beta)):
            if value.imag and not precision.is_complex:
                raise ValueError(f"{name} is {value:g}, but the type is real. Use DataType c or z")
            if precision.compute.is_integer and (value.real % 1 or abs(value) >= 2**31):
                raise ValueError(f"{name} is {value:g}, but for int8 it must be an int32")
        d = self.layout("d")
        if not d.are_batches_apart:
            raise ValueError(
                f"the batches of D overlap: its stride is {d.stride}, and one matrix spans "
                f"{d.matrix_span} elements. Raise it or leave it out"
            )

    def layout(self, operand: str) -> Layout:
        described = self.type.operands[operand]
        rows, columns = described.stored_shape(self.m, self.n, self.k)
        if not described.is_strided:
            return Layout(rows, columns, self.batch, rows, 0, 0)
        return Layout(rows, columns, self.batch, *_PLACE[operand](self))

    @property
    def flops(self) -> int:
        per_term = 8 if self.type.precision.is_complex else 2
        return per_term * self.m * self.n * self.effective_k * self.batch

    def uses(self, operand: str) -> object:
        if self.type.operands[operand].is_factor:
            return self.effective_k
        return operand != "c" or self.beta != 0

    @property
    def inputs_read(self) -> tuple[str, ...]:
        return tuple(filter(self.uses, self.type.inputs))

    @property
    def used(self) -> tuple[str, ...]:
        """The operands that a call reads or writes."""
        return *self.inputs_read, "d"

    @cached_property
    def bytes_moved(self) -> int:
        """At the least: each element in use, once."""
        total = 0
        for x, operand in self.type.operands.items():
            at = self.layout(x)
            size = operand.data_type.bytes_for(at.rows * at.columns * at.distinct)
            total += where(self.uses(x), size, 0)
        return total

    @property
    def effective_k(self) -> int:
        """K, or 0 if alpha is: BLAS then reads neither A nor B, so a NaN there cannot reach D."""
        return self.k if self.type.precision.compute.dtype.type(self.alpha) else 0

    @property
    def is_empty(self) -> bool:
        return not (self.m and self.n and self.batch)

    @property
    def sizes(self) -> str:
        return f"{self.m}x{self.n}x{self.k}" + (f" x{self.batch}" if self.batch != 1 else "")

    def __str__(self) -> str:
        """The type and sizes, then whatever differs from a dense product with beta 0."""
        plain = Problem.of(self.type, self.m, self.n, self.k, self.batch)
        given = {f"ld{x}": getattr(self, f"ld{x}") for x in MATRICES}
        padded = Problem.of(self.type, self.m, self.n, self.k, self.batch, **given)
        differences = [
            f"{name}={getattr(self, name)}"
            for name in PROBLEM_FIELDS
            if getattr(self, name) != getattr(padded if "stride" in name else plain, name)
            and (self.batch > 1 or not name.startswith("stride"))
        ]
        return " ".join([str(self.type), self.sizes, *differences])

    def distance(self, other: "Problem") -> float:
        """How unlike their sizes are, by ratio."""
        sizes = ((p.m, p.n, p.k, p.batch) for p in (self, other))
        return math.dist(*([math.log(max(size, 1)) for size in each] for each in sizes))

    def with_whole_scalars(self) -> "Problem":
        """The same problem with an alpha and a beta that keep sums of whole numbers exact."""
        return replace(self, alpha=_whole(self.alpha), beta=_whole(self.beta))

    def to_record(self) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in PROBLEM_FIELDS}
        texts = {k: str(v).strip("()") for k, v in values.items() if isinstance(v, complex)}
        return {"problem_type": self.type.name} | values | texts

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> "Problem":
        values: dict[str, Any] = {
            name: (scalar if name in ("alpha", "beta") else int)(record[name])
            for name in PROBLEM_FIELDS
        }
        return cls(ProblemType.from_name(record["problem_type"]), **values)


def scalar(value: Any) -> complex:
    """From a number, or from text such as 1+2j. It is a float unless it has an imaginary part."""
    number = complex(value)
    return number if number.imag else number.real


def _whole(value: complex) -> complex:
    parts = (x if x in range(-2, 3) else math.copysign(2, x) for x in (value.real, value.imag))
    return scalar(complex(*parts))


PROBLEM_FIELDS = tuple(field.name for field in fields(Problem))[1:]
