"""The `custom` family: a user's own source, with its parameters as macros."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from tuner.device.program import Argument, Call, Launch, Program
from tuner.families.base import Design, Family, Parameter, Support, Values, Violation
from tuner.families.custom_kernel import (
    BUFFERS,
    IDENTIFIER,
    PROBLEM_NAMES,
    SCALES,
    CustomKernel,
    Signature,
)
from tuner.families.expressions import Expression, ExpressionError
from tuner.families.launches import Matrix, ints
from tuner.gemm.datatypes import EVERY_PRECISION
from tuner.gemm.formula import both, either, only_if, typed, where
from tuner.gemm.problem import MATRICES, Problem
from tuner.gemm.problem_type import ProblemType
from tuner.resources import render_kernel
from tuner.targets.target import Target

_INT = -(2**31), 2**31 - 1
_LARGEST_TILE = 512
_USUAL_TILE = 32
_USUAL_DEPTH = 16


def macro(name: str) -> Parameter:
    """Raises `ValueError` for a name that cannot be a macro's."""
    if not IDENTIFIER.fullmatch(name):
        raise ValueError(f"{name!r:.80} cannot name a macro. Use letters, digits and underscores")
    if name in (*PROBLEM_NAMES, *BUFFERS):
        raise ValueError(f"{name} is one of the problem's own names. Choose another")
    return Parameter(name, 0, range(_INT[0], _INT[1] + 1), switch=True)


class Custom(Family[Design]):
    name = "custom"
    made_for = runs_on = ("gpu", "accelerator", "cpu")
    precisions = EVERY_PRECISION
    design_type = Design

    def __init__(self, label: str, kernel: CustomKernel, parameters: Iterable[str]) -> None:
        """Raises `ValueError`."""
        self.label, self.kernel = label, kernel
        self.deterministic = kernel.deterministic
        self.parameters = tuple(map(macro, parameters))
        self.rules = (self.restriction, self.work_group_size)
        self._signature = Signature.of(kernel, (p.name for p in self.parameters))
        self._reaches: dict[object, int | None] = {}
        self._last: tuple[Design, Problem, Call] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Custom, (self.label, self.kernel, [p.name for p in self.parameters])

    def restriction(self, design: Design) -> str | None:
        try:
            return (
                Support.unless(_broken(self._signature.on_parameters, design.values)).reason or None
            )
        except ExpressionError as error:
            return str(error)

    def work_group_size(self, design: Design) -> str | None:
        try:
            size = math.prod(self._local_size(design.values))
        except ExpressionError as error:
            return f"in LocalSize, {error}"
        if size > design.target.max_work_group_size:
            return f"{size} work-items; the device allows {design.target.max_work_group_size}"
        return None

    def kernel_type(self, of: ProblemType, target: Target) -> ProblemType:
        return of

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        return values

    def name_parts(self, design: Design, values: Values) -> list[str]:
        return [self.label, *(f"{key}{value}".replace("-", "n") for key, value in values.items())]

    def program(self, design: Design) -> Program:
        copy_bytes = design.type.precision.output.size_bytes * self._adds_in_place
        preamble = render_kernel("custom", defined=design.values, copy_bytes=copy_bytes)
        return Program(preamble + self.kernel.source, self.kernel.options)

    def call(self, design: Design, problem: Problem) -> Call:
        """Expressions are slow, and deciding whether a problem is admitted asks three times."""
        if not ((last := self._last) and last[0] is design and last[1] is problem):
            last = self._last = design, problem, self._call(design, problem)
        return last[2]

    def _call(self, design: Design, problem: Problem) -> Call:
        names = self._names(design, problem)
        arguments = tuple(
            self._argument(each, names, problem) for each in self._signature.arguments
        )
        sizes = self._global_size(names), self._local_size(names)
        launches: tuple[Launch, ...] = (Launch(self.kernel.name, *sizes, arguments),)
        if self._adds_in_place:
            c, d = (Matrix(x, problem.layout(x)).arguments for x in "cd")
            copy = Launch("gemm_tuner_copy", (problem.m, problem.n, problem.batch), (), (*c, *d))
            launches = only_if(problem.beta, copy) + launches
        return Call(launches)

    def problem_violations(self, problem: Problem) -> Iterator[Violation]:
        passed = self._signature.passed & self._signature.buffers
        for x, key in {"bias": "Bias", **{x: x for x in SCALES}}.items():
            yield (
                (x in problem.type.operands) != (x in passed),
                f"the problem type's {key} and the kernel's {x} argument go together. Give both",
            )
        plain = self._plain(problem)
        for name, field in PROBLEM_NAMES.items():
            if (value := getattr(problem, field)) is not plain[field]:
                yield (
                    value != plain[field],
                    f"{name} is {value}, but the kernel is not told of it. Add it to Arguments",
                )

    def violations(self, design: Design, problem: Problem) -> Iterator[Violation]:
        names = self._names(design, problem)
        try:
            yield from _broken(self._signature.on_problems, names)
            launch = self.call(design, problem).launches[-1]
        except ExpressionError as error:
            yield True, str(error)
            return
        yield (
            either(*(a % b for a, b in zip(launch.global_size, launch.local_size, strict=False))),
            f"GlobalSize {list(launch.global_size)} counts work-items, so it must be a "
            f"multiple of LocalSize {list(launch.local_size)}",
        )

    def truncates(self, design: Design) -> bool:
        return design.target.kind != "cpu"

    def macro_tile(self, design: Design) -> tuple[int, int, int]:
        """Its depth cannot be known."""
        m, n = (self._reach(design, axis) or _USUAL_TILE for axis in "mn")
        return m, n, _USUAL_DEPTH

    def min_tile(self, design: Design) -> tuple[int, int] | None:
        m, n = (self._reach(design, axis) for axis in "mn")
        return (m, n) if m and n else None

    def _reach(self, design: Design, axis: str) -> int | None:
        """How far along M or N one work-group reaches, if its launch shows that."""

        def groups(extent: int) -> int:
            sizes = dict.fromkeys("mnk", _LARGEST_TILE) | {axis: extent}
            return self.work_units(design, Problem.of(design.type, *sizes.values()))

        sized_by = (
            each.names for each in (*self._signature.global_size, *self._signature.local_size)
        )
        key = design.type, axis, *(design.values.get(n) for names in sized_by for n in names)
        if key not in self._reaches:
            far = _LARGEST_TILE**2
            tile = round(far * groups(1) / groups(far))
            self._reaches[key] = tile if 1 <= tile <= _LARGEST_TILE else None
        return self._reaches[key]

    def work_units(self, design: Design, problem: Problem) -> int:
        names = self._names(design, problem)
        try:
            items = math.prod(each.value(names) for each in self._signature.global_size)
            return max(math.ceil(items / math.prod(self._local_size(names))), 1)
        except (ExpressionError, ArithmeticError, TypeError, ValueError):
            return 1  # such a problem is refused

    @cached_property
    def _in_place(self) -> bool:
        """Like BLAS, the kernel has one buffer for C and D, under either name."""
        return not self._signature.passed >= {"C", "D"}

    @cached_property
    def _adds_in_place(self) -> bool:
        return self._in_place and "beta" in self._signature.passed

    def _names(self, design: Design, problem: Problem) -> dict[str, Any]:
        names = {name: getattr(problem, field) for name, field in PROBLEM_NAMES.items()}
        if self._in_place:
            names |= {f"{key}c": names[f"{key}d"] for key in ("ld", "stride_", "offset_")}
        return {**names, "K": problem.effective_k, **design.values}

    def _argument(self, expression: Expression, names: Values, problem: Problem) -> Argument:
        name = min(expression.names, default="")
        if name in self._signature.buffers:
            return "d" if name == "C" and self._in_place else name.lower()
        if name in ("alpha", "beta"):
            return typed(problem.type.precision.compute.dtype.type, names[name])
        return ints(expression.whole(names, *_INT))[0]

    def _global_size(self, names: Values) -> tuple[int, ...]:
        return tuple(each.whole(names, 1, 2**62) for each in self._signature.global_size)

    def _local_size(self, names: Values) -> tuple[int, ...]:
        return tuple(each.whole(names, 1, _INT[1]) for each in self._signature.local_size)

    def _plain(self, problem: Problem) -> dict[str, Any]:
        """The problem's fields, with the usual value for whatever the kernel cannot be told."""
        known = set(self._signature.known)
        if self._in_place:
            known |= {f"{key}d" for key in ("ld", "stride_", "offset_") if f"{key}c" in known}
        plain: dict[str, Any] = {"m": problem.m, "n": problem.n, "k": problem.k}
        for name, usual in (("batch", 1), ("alpha", 1.0), ("beta", 0.0)):
            plain[name] = getattr(problem, name) if name in known else usual
        is_c_unread = either(self._in_place, plain["beta"] == 0)  # by the kernel itself
        for x in MATRICES:
            at, is_free = problem.layout(x), both(x == "c", is_c_unread)
            has_ld = either(f"ld{x}" in known, is_free)
            ld = plain[f"ld{x}"] = where(has_ld, at.ld, at.rows)
            # A stride may suit only its own leading dimension.
            has_stride = both(
                either(f"stride_{x}" in known, is_free), either(has_ld, at.ld == at.rows)
            )
            has_stride = either(has_stride, plain["batch"] == 1)
            plain[f"stride_{x}"] = where(has_stride, at.stride, ld * at.columns)
            plain[f"offset_{x}"] = where(either(f"offset_{x}" in known, is_free), at.offset, 0)
        if problem.type.packing:  # it has one layout
            plain |= {name: getattr(problem, name) for name in ("lda", "stride_a", "offset_a")}
        return plain


def _broken(restrictions: Iterable[Expression], values: Values) -> Iterator[Violation]:
    for each in restrictions:
        given = ", ".join(f"{name} is {values[name]}" for name in sorted(each.names))
        reason = f"the restriction {each.text} does not hold" + f" where {given}" * bool(given)
        yield each.value(values) == 0, reason
