"""The ways to put a request to a column-major GEMM.

A row-major product is the column-major one of the transposes, in the other order. A vector is
transposed or not, as one likes. An operand that no leading dimension describes is copied.
"""

import itertools
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from tuner.errors import OperandError
from tuner.gemm.datatypes import precision_of
from tuner.gemm.problem import MAX_SIZE, Layout, Problem
from tuner.gemm.problem_type import BIASES, ProblemType
from tuner.library.request import SCALES, Request
from tuner.library.views import Shape, View

_FACTORS = "scales", "offsets"


class Placement(NamedTuple):
    """Where the kernel finds an operand: in one of the call's arrays, or in a copy of it."""

    array: str
    view: View
    layout: Layout
    copy: View | None = None
    is_transposed: bool = False


class Arrangement(NamedTuple):
    problem: Problem
    placements: Mapping[str, Placement]  # by the kernel's names for them
    result: View  # as a stack, in the request's terms


class _Way(NamedTuple):
    placements: Mapping[str, Placement]
    bias: str
    scaling: str
    result: View

    @property
    def copied(self) -> int:
        return sum([each.copy.size for each in self.placements.values() if each.copy])


def arrangements(request: Request, shared: Collection[str], any_order: bool) -> list[Arrangement]:
    """Those that copy least, the most natural first.

    `shared` names the arrays that lie in out's buffer. Unless `any_order` frees it, a new result's
    order follows from the inputs alone: pyopencl's arithmetic ignores strides, so it must not
    change with the library.
    """
    views = request.views
    by_columns = all(views[x].layout() and not views[x].transposed.layout() for x in "ab")
    is_matrix = len(request.shape) == 2
    is_free = any_order or "out" in views or (is_matrix and 1 in request.shape)
    row_major = not (by_columns and is_matrix)
    if packed := request.options.packed:  # the kernel's A
        is_free, row_major = False, packed == "b"
    clashes = _clashes(request, shared)
    found: list[_Way] = []
    for swaps in (False, True) if by_columns else (True, False):
        if is_free or swaps == row_major:
            out = views.get("out") or _new(request.shape, row_major=swaps)
            for each in _foldings({**views, "out": out}, packed):
                d = each["out"].transposed if swaps else each["out"]
                if not found or found[0].copied or d.layout():  # else it would only copy more
                    found += (_Way(*way, out) for way in _ways(each, swaps, clashes, bool(packed)))
    if not found:
        raise OperandError(
            "a scale can differ between the matrices of a stack only where a dense stack is "
            "multiplied by one matrix, with a scale for every row. Multiply them one at a time."
        )
    copied = [way.copied for way in found]
    try:
        return [
            Arrangement(_problem(request, way), way.placements, way.result)
            for way, elements in zip(found, copied, strict=True)
            if elements == min(copied)
        ]
    except ValueError as error:
        raise OperandError(f"{error}.") from None


def _new(shape: Shape, row_major: bool) -> View:
    *batch, rows, columns = shape
    return View.dense(shape) if row_major else View.dense((*batch, columns, rows)).transposed


def _clashes(request: Request, shared: Collection[str]) -> bool:
    """Whether writing out might spoil an input. C itself may be D."""
    views, sizes = request.views, request.element_bytes
    return any(
        views[x].overlaps(views["out"], sizes[x], sizes["out"])
        for x in shared
        if x in views and (x != "c" or views[x] != views["out"])
    )


def _foldings(views: Mapping[str, View], packed: str) -> Iterator[Mapping[str, View]]:
    """A stack times one matrix is also one tall product, which is the faster as a rule.

    Only that can have a scale for each row of the whole stack. Packed weights have no stride that
    could repeat a row, so they cannot be the tall one.
    """
    if packed != "a" and len(views["out"].shape) > 2 and views["b"].is_shared:
        tall = {name: view.stacked() for name, view in views.items() if name != "b"}
        if all(tall.values()):
            yield {name: view for name, view in tall.items() if view} | {"b": views["b"].first}
    if all(views[x].is_shared for x in SCALES if x in views):
        yield views


def _ways(
    views: Mapping[str, View], swaps: bool, clashes: bool, is_packed: bool
) -> Iterator[tuple[dict[str, Placement], str, str]]:
    first, second = "ba" if swaps else "ab"
    if swaps:
        views = {name: view.transposed for name, view in views.items()}
    fixed = {"d": _output(views["out"], clashes)}
    if "c" in views:
        fixed["c"] = _input("c", views["c"])
    bias = scaling = ""
    if "bias" in views:
        bias = _varies_by("bias", views["bias"]) or "column"
        fixed["bias"] = _vector("bias", views["bias"], bias)
    if SCALES[0] in views:
        scaling, scales = _scales(views)
        fixed |= scales
    if is_packed:
        (m, k), at = views[first].shape[-2:], fixed["d"].layout
        weights = Placement(first, views[first], Layout(k, m, at.batch, k, 0, 0), None, True)
        fixed |= {x: weights._replace(array=y) for x, y in zip(_FACTORS, SCALES, strict=True)}
        yield {"a": weights, "b": _input(second, views[second]), **fixed}, bias, scaling
        return
    for a, b in itertools.product(_factor(first, views[first]), _factor(second, views[second])):
        yield {"a": a, "b": b, **fixed}, bias, scaling


def _problem(request: Request, way: _Way) -> Problem:
    options, precision = request.options, request.precision
    a, b, d = (way.placements[x] for x in "abd")
    conjugates = {"a": options.conjugate_a, "b": options.conjugate_b}
    if a.array == "b" and precision.a != precision.b and not options.packed:
        precision = precision_of(precision.b, precision.a, precision.output)
    is_wide = request.element_bytes.get("bias", 0) > precision.output.size_bytes
    of = _problem_type(
        *(precision, a.is_transposed, b.is_transposed, True, True),
        *(bool(conjugates[x.array]) and precision.is_complex for x in (a, b)),
        *(way.bias, options.activation or "", is_wide, way.scaling),
        options.format and options.format.packing,
    )
    layouts = [x.layout for x in (a, b, way.placements.get("c", d), d)]
    k = a.layout.rows if a.is_transposed else a.layout.columns
    figures: list[Any] = [d.layout.rows, d.layout.columns, k, d.layout.batch]
    figures += [getattr(at, name) for name in ("ld", "stride", "offset") for at in layouts]
    figures += options.alpha, options.beta
    return Problem(of, *figures)


# So that what each works out about itself is kept.
_problem_type = cache(ProblemType)


def _factor(array: str, view: View) -> list[Placement]:
    both = (view, False), (view.transposed, True)
    in_place = [Placement(array, x, at, None, flag) for x, flag in both if (at := x.layout())]
    return in_place or [_input(array, x)._replace(is_transposed=flag) for x, flag in both]


def _input(array: str, view: View) -> Placement:
    if at := view.layout():
        return Placement(array, view, at)
    stored = view.first.shape if view.is_shared else view.shape
    return _copied(array, view, _new(stored, row_major=False).broadcast(view.shape))


def _output(view: View, clashes: bool) -> Placement:
    at = view.layout()
    if at and at.are_batches_apart and not clashes:
        return Placement("out", view, at)
    return _copied("out", view, _new(view.shape, row_major=False))


def _copied(array: str, view: View, copy: View) -> Placement:
    if not (at := copy.layout()):
        raise OperandError(f"{array} has shape {view.shape}, but no size may pass {MAX_SIZE}.")
    return Placement(array, view, at, copy)


def _varies_by(array: str, view: View) -> str:
    """Row, column, or nothing."""
    down, across = view.strides[-2:]
    if not view.is_shared or (down and across):
        instead = " Pass it as c." * (array == "bias")
        raise OperandError(f"{array} must hold one value for each row or each column.{instead}")
    return "row" if down else "column" if across else ""


def _vector(array: str, view: View, kind: str) -> Placement:
    """A kernel reads it as a dense vector at the start of a buffer."""
    length, step = view.axes[-2 if kind == "row" else -1] if kind else (1, 0)
    vector = View((length, 1), (step, 0), view.offset)
    is_ready = not view.offset and (step == 1 or length == 1)
    dense = _copied(array, vector, View((length, 1), (1, 0)))
    return dense._replace(copy=None) if is_ready else dense


def _scales(views: Mapping[str, View]) -> tuple[str, dict[str, Placement]]:
    """The kernel's first scale goes with its rows, whichever of the call's that is."""
    kinds = [_varies_by(x, views[x]) for x in SCALES]
    if kinds[0] and kinds[0] == kinds[1]:
        raise OperandError(
            "scale_a and scale_b vary along the same axis of the result. One for each row has the "
            "shape (rows, 1)."
        )
    arrays = SCALES[::-1] if kinds[0] == "column" or kinds[1] == "row" else SCALES
    roles = zip(SCALES, arrays, BIASES if any(kinds) else ("", ""), strict=True)
    return "vector" if any(kinds) else "scalar", {x: _vector(y, views[y], z) for x, y, z in roles}
