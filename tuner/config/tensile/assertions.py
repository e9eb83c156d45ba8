"""Tensile's `Assert...` parameters, which say on which problems a solution may be tried."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tuner.config.axes import Axis, Choice, merged, names_in, without
from tuner.config.sizes import tensile_order
from tuner.families.base import Value
from tuner.gemm.problem import MATRICES, Problem


@dataclass(frozen=True)
class Assertion:
    parse: Callable[[Any], Value | None]
    expected: str
    holds: Callable[[Any, Problem], bool]


def _multiple(size: str) -> Assertion:
    return Assertion(
        lambda value: int(value) if isinstance(value, int) and value > 0 else None,
        "a whole number above 0",
        lambda value, problem: not getattr(problem, size) % value,
    )


def _scalar(name: str) -> Assertion:
    return Assertion(
        lambda value: int(value) if value in (False, 1, -1) else None,
        "false, 1 or -1",
        lambda value, problem: value in (0, getattr(problem, name)),
    )


def _flattened(pairs: object) -> Value | None:
    if not isinstance(pairs, dict) or not all(type(n) is int for p in pairs.items() for n in p):
        return None
    return tuple(number for pair in pairs.items() if pair[1] != -1 for number in pair)


def _indexed(
    figures: Callable[[Problem], Sequence[int]], test: Callable[[int, int], bool] = operator.eq
) -> Assertion:
    def holds(flat: tuple[int, ...], problem: Problem) -> bool:
        known = dict(enumerate(figures(problem)))
        pairs = zip(flat[::2], flat[1::2], strict=True)
        return all(test(known[index], value) for index, value in pairs if index in known)

    return Assertion(_flattened, "a mapping from index to value, such as {0: 64}", holds)


def _strides(x: str) -> Assertion:
    return _indexed(lambda p: (1, p.layout(x).ld, p.layout(x).stride)[: 2 + p.type.batched])


ASSERTIONS = {
    "AssertFree0ElementMultiple": _multiple("m"),
    "AssertFree1ElementMultiple": _multiple("n"),
    "AssertSummationElementMultiple": _multiple("k"),
    "AssertSizeEqual": _indexed(tensile_order),
    "AssertSizeGreaterThan": _indexed(tensile_order, operator.gt),
    "AssertSizeLessThan": _indexed(tensile_order, operator.lt),
    "AssertSizeMultiple": _indexed(tensile_order, lambda size, of: not size % max(of, 1)),
    **{f"AssertStride{x.upper()}Equal": _strides(x) for x in MATRICES},
    "AssertAlphaValue": _scalar("alpha"),
    "AssertBetaValue": _scalar("beta"),
    "AssertCEqualsD": Assertion(
        lambda value: int(value) if value in (False, True) else None,
        "true or false",
        lambda value, p: not value or (p.ldc, p.stride_c) == (p.ldd, p.stride_d),
    ),
}

Admitted = tuple[tuple[int, ...], ...]  # the numbers of some choices on each axis


@dataclass(frozen=True)
class Restrictions:
    """A group's axes, with their assertions left in. No kernel here depends on those."""

    axes: tuple[Axis, ...]

    @classmethod
    def of(cls, axes: Sequence[Axis]) -> "Restrictions | None":
        """Each assertion comes to lie on one axis, so that no other can override it."""
        names = [name for name in names_in(axes) if name in ASSERTIONS]
        for name in names:
            if sum(name in names_in([axis]) for axis in axes) > 1:
                axes = merged(axes, [name])
        return cls(tuple(axes)) if names else None

    def admitted(self, problem: Problem) -> Admitted | None:
        """None if every combination excludes the problem."""
        kept = tuple(
            tuple(i for i, choice in enumerate(axis) if _admits(choice, problem))
            for axis in self.axes
        )
        return kept if all(kept) else None

    def narrowed(self, admitted: Admitted) -> tuple[Axis, ...]:
        pairs = zip(self.axes, admitted, strict=True)
        return without((tuple(axis[i] for i in kept) for axis, kept in pairs), ASSERTIONS)


def _admits(choice: Choice, problem: Problem) -> bool:
    return all(ASSERTIONS[k].holds(v, problem) for k, v in choice.items() if k in ASSERTIONS)
