"""The arguments that go with kernels/epilogue.cl.j2."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tuner.device.program import Argument
from tuner.gemm.formula import typed, where
from tuner.gemm.problem import Layout, Problem


def ints(*values: int) -> tuple[Argument, ...]:
    return tuple(typed(np.int32, value) for value in values)


def uints(*values: int) -> tuple[Argument, ...]:
    return tuple(typed(np.uint32, value) for value in values)


def longs(*values: int) -> tuple[Argument, ...]:
    return tuple(typed(np.int64, value) for value in values)


@dataclass(frozen=True)
class Matrix:
    """An operand as a kernel sees it: the user's own, or a copy in the workspace."""

    buffer: str
    layout: Layout

    @property
    def stride(self) -> int:
        return where(self.layout.batch > 1, self.layout.stride, 0)

    @property
    def arguments(self) -> tuple[Argument, ...]:
        at = self.layout
        return self.buffer, *longs(at.offset), *ints(at.ld), *longs(self.stride)


def gemm_arguments(
    problem: Problem, copies: Mapping[str, Matrix] | None = None, k: int | None = None
) -> tuple[Argument, ...]:
    """For `GEMM_ARGUMENTS`. Copies may stand in for operands, and have a K of their own."""
    scalar = problem.type.precision.compute.dtype.type
    sizes = problem.m, problem.n, problem.effective_k if k is None else k
    arguments: list[Argument] = [
        *ints(*sizes),
        typed(scalar, problem.alpha),
        typed(scalar, problem.beta),
    ]
    for x, operand in problem.type.operands.items():
        matrix = (copies or {}).get(x, Matrix(x, problem.layout(x)))
        arguments += matrix.arguments if operand.is_strided else (matrix.buffer,)
    return tuple(arguments)
