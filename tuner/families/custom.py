"""The `custom` family: a user's own source, with its parameters as macros."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from tuner.device.info import DeviceInfo
from tuner.device.program import Argument, Call, Launch, Memory, Program
from tuner.families.base import Family, Parameter, Values
from tuner.families.custom_kernel import (
    BUFFERS,
    IDENTIFIER,
    PROBLEM_NAMES,
    CustomKernel,
    Signature,
)
from tuner.families.expressions import Expression, ExpressionError
from tuner.families.launches import Matrix
from tuner.gemm.problem import OPERANDS, Problem, round_up
from tuner.gemm.problem_type import ProblemType
from tuner.resources import render_kernel

_INT = -(2**31), 2**31 - 1
_LARGEST_TILE = 512
_LARGEST_UNIT = 4096
_USUAL_TILE = 32
_USUAL_DEPTH = 16

Design = tuple[ProblemType, Values]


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

    def __init__(self, label: str, kernel: CustomKernel, parameters: Iterable[str]) -> None:
        """Raises `ValueError`."""
        self.label, self.kernel = label, kernel
        self.deterministic = kernel.deterministic
        self.parameters = tuple(map(macro, parameters))
        self.rules = (self.restriction, self.work_group_size)
        self._signature = Signature.of(kernel, (p.name for p in self.parameters))

    def restriction(self, design: Design, device: DeviceInfo) -> str | None:
        try:
            return _first_broken(self._signature.on_parameters, design[1])
        except ExpressionError as error:
            return str(error)

    def work_group_size(self, design: Design, device: DeviceInfo) -> str | None:
        try:
            size = math.prod(self._local_size(design[1]))
        except ExpressionError as error:
            return f"in LocalSize, {error}"
        if size > device.max_work_group_size:
            return f"{size} work-items; the device allows {device.max_work_group_size}"
        return None

    def resolve(self, problem_type: ProblemType, values: Values, device: DeviceInfo) -> Values:
        return values

    def design(self, problem_type: ProblemType, values: Values) -> Design:
        return problem_type, values

    def name_parts(self, design: Design, values: Values) -> list[str]:
        return [self.label, *(f"{key}{value}".replace("-", "n") for key, value in values.items())]

    def program(self, design: Design) -> Program:
        problem_type, values = design
        copy_bytes = problem_type.precision.output.size_bytes * self._adds_in_place
        preamble = render_kernel("custom", macros=values, copy_bytes=copy_bytes)
        return Program(preamble + self.kernel.source, self.kernel.options)

    def call(self, design: Design, problem: Problem) -> Call:
        names = self._names(design, problem)
        arguments = tuple(
            self._argument(each, names, problem) for each in self._signature.arguments
        )
        sizes = self._global_size(names), self._local_size(names)
        launches = [Launch(self.kernel.name, *sizes, arguments)]
        if self._adds_in_place and problem.beta:
            c, d = (Matrix(Memory(x), problem.layout(x)).arguments for x in "cd")
            extent = problem.m, problem.n, problem.batch
            launches.insert(0, Launch("gemm_tuner_copy", extent, (), (*c, *d)))
        return Call(tuple(launches))

    def obstacle(self, problem: Problem) -> str | None:
        if bool(problem.type.bias) != ("bias" in self._signature.passed):
            return "the problem type's Bias and the kernel's bias argument go together. Give both"
        plain = self._expressible(problem)
        for name, field in PROBLEM_NAMES.items():
            if (value := getattr(problem, field)) != getattr(plain, field):
                return f"{name} is {value}, but the kernel is not told of it. Add it to Arguments"
        return None

    def refusal(self, design: Design, problem: Problem) -> str | None:
        names = self._names(design, problem)
        try:
            if broken := _first_broken(self._signature.on_problems, names):
                return broken
            launch = self.call(design, problem).launches[-1]
        except ExpressionError as error:
            return str(error)
        if any(a % b for a, b in zip(launch.global_size, launch.local_size, strict=False)):
            return (
                f"GlobalSize {list(launch.global_size)} counts work-items, so it must be a "
                f"multiple of LocalSize {list(launch.local_size)}"
            )
        return None

    def awkward_problems(self, design: Design, problem: Problem) -> list[Problem]:
        """Each is made plainer, or rounded up, until the kernel accepts it."""
        units = [self._unit(design, problem, axis) for axis in range(3)]
        problems = []
        for awkward in super().awkward_problems(design, problem):
            nearby = (self._expressible(_rounded(awkward, units, 2**power)) for power in range(9))
            problems += next(([p] for p in nearby if not self.refusal(design, p)), [])
        return list(dict.fromkeys(problems))

    def _unit(self, design: Design, problem: Problem, axis: int) -> int:
        """The least divisor of one of an accepted problem's sizes that can stand in for it."""
        sizes = [problem.m, problem.n, problem.k]
        whole = sizes[axis]
        for unit in range(1, min(whole, _LARGEST_UNIT) + 1):
            sizes[axis] = unit
            if whole % unit == 0 and not self.refusal(design, Problem.of(problem.type, *sizes)):
                return unit
        return 1

    def macro_tile(self, design: Design) -> tuple[int, int, int]:
        """As far along M and along N as one work-group reaches. Its depth cannot be known."""

        def reach(axis: str) -> int:
            def groups(extent: int) -> int:
                sizes = dict.fromkeys("mnk", _LARGEST_TILE) | {axis: extent}
                return self.tiles(design, Problem.of(design[0], *sizes.values()))

            far = _LARGEST_TILE**2
            tile = round(far * groups(1) / groups(far))
            return tile if 1 <= tile <= _LARGEST_TILE else _USUAL_TILE

        return reach("m"), reach("n"), _USUAL_DEPTH

    def tiles(self, design: Design, problem: Problem) -> int:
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
        return {**names, "K": problem.terms, **design[1]}

    def _argument(self, expression: Expression, names: Values, problem: Problem) -> Argument:
        name = min(expression.names, default="")
        if name in BUFFERS:
            return Memory.D if name == "C" and self._in_place else Memory(name.lower())
        if name in ("alpha", "beta"):
            scalar: np.number[Any] = problem.type.precision.compute.dtype.type(names[name])
            return scalar
        return np.int32(expression.whole(names, *_INT))

    def _global_size(self, names: Values) -> tuple[int, ...]:
        return tuple(each.whole(names, 1, 2**62) for each in self._signature.global_size)

    def _local_size(self, names: Values) -> tuple[int, ...]:
        return tuple(each.whole(names, 1, _INT[1]) for each in self._signature.local_size)

    def _expressible(self, problem: Problem) -> Problem:
        """The problem, with the usual value for whatever the kernel cannot be told."""
        known = set(self._signature.known)
        for key in ("ld", "stride_", "offset_"):
            if self._in_place and f"{key}c" in known:
                known.add(f"{key}d")
            if self._in_place or not problem.beta or "beta" not in known:
                known.add(f"{key}c")  # the kernel itself does not read C
        for x in OPERANDS:  # a stride may suit only its own leading dimension
            if f"ld{x}" not in known and (at := problem.layout(x)).ld != at.rows:
                known.discard(f"stride_{x}")
        batch = problem.batch if "batch" in known else 1
        if batch == 1:
            known |= {f"stride_{x}" for x in OPERANDS}
        kept = {name: getattr(problem, name) for name in known & set(PROBLEM_NAMES.values())}
        kept.pop("batch", None)
        return Problem.of(problem.type, problem.m, problem.n, problem.k, batch, **kept)


def _first_broken(restrictions: Iterable[Expression], values: Values) -> str | None:
    for each in restrictions:
        if not each.value(values):
            given = ", ".join(f"{name} is {values[name]}" for name in sorted(each.names))
            return f"the restriction {each.text} does not hold" + f" where {given}" * bool(given)
    return None


def _rounded(problem: Problem, units: Sequence[int], multiple: int) -> Problem:
    """With its sizes in whole units, and those and its layout in whole multiples."""
    if max(*units, multiple) == 1:
        return problem
    sizes = zip((problem.m, problem.n, problem.k), units, strict=True)
    m, n, k = (round_up(max(size, 1), math.lcm(unit, multiple)) for size, unit in sizes)
    given: dict[str, Any] = {}
    for x in OPERANDS:
        at = problem.layout(x)
        rows = problem.type.stored_shape(x, m, n, k)[0]
        given[f"ld{x}"] = rows + round_up(at.ld - at.rows, multiple)
        given[f"offset_{x}"] = round_up(at.offset, multiple)
    rounded = Problem.of(problem.type, m, n, k, problem.batch, **given)
    return replace(rounded, alpha=problem.alpha or 1.0, beta=problem.beta)
