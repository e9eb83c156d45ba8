"""The arguments that go with kernels/epilogue.cl.j2."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tuner.device.program import Argument, Memory
from tuner.gemm.problem import OPERANDS, Layout, Problem


@dataclass(frozen=True)
class Matrix:
    """An operand as a kernel sees it: the user's own, or a copy in the workspace."""

    memory: Memory
    layout: Layout

    @property
    def stride(self) -> int:
        return self.layout.stride if self.layout.batch > 1 else 0

    @property
    def arguments(self) -> tuple[Argument, ...]:
        at = self.layout
        return self.memory, np.int64(at.offset), np.int32(at.ld), np.int64(self.stride)


def gemm_arguments(
    problem: Problem, copies: Mapping[str, Matrix] | None = None, terms: int | None = None
) -> tuple[Argument, ...]:
    """For `GEMM_ARGUMENTS`. Copies may stand in for operands, and have a K of their own."""
    real = problem.type.precision.compute.dtype.type
    sizes = problem.m, problem.n, problem.terms if terms is None else terms
    arguments: list[Argument] = [*map(np.int32, sizes), real(problem.alpha), real(problem.beta)]
    for x in OPERANDS:
        arguments += (copies or {}).get(x, Matrix(Memory(x), problem.layout(x))).arguments
    return (*arguments, Memory.BIAS) if problem.type.bias else tuple(arguments)
