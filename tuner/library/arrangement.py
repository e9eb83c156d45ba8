"""The ways to put a request to a column-major GEMM.

A row-major product is the column-major one of the transposes, in the other order. A vector is
transposed or not, as one likes. An operand that no leading dimension describes is copied.
"""

import itertools
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from tuner.errors import OperandError
from tuner.gemm.problem import Layout, Problem
from tuner.gemm.problem_type import ProblemType
from tuner.library.request import Request
from tuner.library.views import Shape, View


@dataclass(frozen=True)
class Placement:
    """Where the kernel finds an operand: in one of the call's arrays, or in a copy of it."""

    array: str
    view: View
    copy: View | None = None
    is_transposed: bool = False

    @property
    def layout(self) -> Layout:
        layout = (self.copy or self.view).layout()
        assert layout
        return layout


@dataclass(frozen=True)
class Arrangement:
    problem: Problem
    placements: Mapping[str, Placement]  # by the kernel's names for them
    result: View  # as a stack, in the request's terms

    @property
    def copied(self) -> int:
        return sum(each.copy.size for each in self.placements.values() if each.copy)


def arrangements(request: Request, shared: Collection[str], any_order: bool) -> list[Arrangement]:
    """The most natural first. `shared` names the arrays that lie in out's buffer.

    Unless `any_order` frees it, a new result's order follows from the inputs alone: pyopencl's
    arithmetic ignores strides, so it must not change with the library.
    """
    views = request.views
    by_columns = all(views[x].layout() and not views[x].transposed.layout() for x in "ab")
    is_matrix = len(request.shape) == 2
    is_free = any_order or "out" in views or (is_matrix and 1 in request.shape)
    row_major = not (by_columns and is_matrix)
    found: list[Arrangement] = []
    try:
        for swaps in (False, True) if by_columns else (True, False):
            out = views.get("out") or _new(request.shape, row_major=swaps)
            if is_free or swaps == row_major:
                clashes = _clashes(request, shared)
                for each in _foldings({**views, "out": out}):
                    found += (Arrangement(*a, out) for a in _ways(request, each, swaps, clashes))
    except OperandError:
        raise
    except ValueError as error:
        raise OperandError(f"{error}.") from None
    return found


def _new(shape: Shape, row_major: bool) -> View:
    *batch, rows, columns = shape
    return View.dense(shape) if row_major else View.dense((*batch, columns, rows)).transposed


def _clashes(request: Request, shared: Collection[str]) -> bool:
    """Whether writing out might spoil an input. C itself may be D."""
    views, size = request.views, {x: request.precision.of(x).size_bytes for x in request.views}
    return any(
        views[x].overlaps(views["out"], size[x], size["out"])
        for x in shared
        if x in views and (x != "c" or views[x] != views["out"])
    )


def _foldings(views: Mapping[str, View]) -> Iterator[Mapping[str, View]]:
    """A stack times one matrix is also one tall product, which is the faster as a rule."""
    if len(views["out"].shape) > 2 and views["b"].is_shared:
        tall = {name: view.stacked() for name, view in views.items() if name != "b"}
        if all(tall.values()):
            yield {name: view for name, view in tall.items() if view} | {"b": views["b"].first}
    yield views


def _ways(
    request: Request, views: Mapping[str, View], swaps: bool, clashes: bool
) -> Iterator[tuple[Problem, dict[str, Placement]]]:
    options = request.options
    first, second = "ba" if swaps else "ab"
    views = {name: view.transposed if swaps else view for name, view in views.items()}
    fixed = {"d": _output(views["out"], clashes)}
    if "c" in views:
        fixed["c"] = _input("c", views["c"])
    bias = ""
    if "bias" in views:
        bias, fixed["bias"] = _bias(views["bias"])
    conjugates = (getattr(options, f"conjugate_{x}") for x in (first, second))
    conjugate_a, conjugate_b = (bool(x) and request.precision.is_complex for x in conjugates)
    for a, b in itertools.product(_factor(first, views[first]), _factor(second, views[second])):
        problem_type = ProblemType(
            *(request.precision, a.is_transposed, b.is_transposed, True, True),
            *(conjugate_a, conjugate_b, bias, options.activation or ""),
        )
        placements = {"a": a, "b": b, **fixed}
        given: dict[str, Any] = {"alpha": options.alpha, "beta": options.beta}
        for x in "abcd":
            at = placements.get(x, fixed["d"]).layout
            given |= {f"ld{x}": at.ld, f"stride_{x}": at.stride, f"offset_{x}": at.offset}
        sizes = at.rows, at.columns, views[first].shape[-1], at.batch
        yield Problem.of(problem_type, *sizes, **given), placements


def _factor(array: str, view: View) -> list[Placement]:
    both = _input(array, view), replace(_input(array, view.transposed), is_transposed=True)
    return [each for each in both if not each.copy] or list(both)


def _input(array: str, view: View) -> Placement:
    if view.layout():
        return Placement(array, view)
    stored = view.first.shape if view.is_shared else view.shape
    return Placement(array, view, _new(stored, row_major=False).broadcast(view.shape))


def _output(view: View, clashes: bool) -> Placement:
    at = view.layout()
    if at and at.are_batches_apart and not clashes:
        return Placement("out", view)
    return Placement("out", view, _new(view.shape, row_major=False))


def _bias(view: View) -> tuple[str, Placement]:
    """A kernel reads it as a dense vector at the start of a buffer."""
    (rows, down), (columns, across) = view.axes[-2:]
    if not view.is_shared or (down and across):
        raise OperandError("bias must hold one value for each row or each column. Pass it as c.")
    kind, length, step = ("row", rows, down) if down else ("column", columns, across)
    vector = View((length, 1), (step, 0), view.offset)
    is_ready = not view.offset and (step == 1 or length == 1)
    return kind, Placement("bias", vector, None if is_ready else View((length, 1), (1, 0)))
