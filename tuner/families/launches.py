"""The arguments and the launches that go with kernels/common.cl.j2."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tuner.device.program import Argument, Launch, Memory
from tuner.gemm.problem import OPERANDS, Layout, Problem, round_up

_SUM_GROUP = 64

# So that every column of the partial sums starts on a vector boundary.
_PARTIAL_ROWS = 8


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
    return tuple(arguments)


@dataclass(frozen=True)
class PartialSums:
    """One matrix of sums for each part of K, at the start of the workspace."""

    problem: Problem
    splits: int

    @property
    def _ld(self) -> int:
        return round_up(self.problem.m, _PARTIAL_ROWS)

    @property
    def size_bytes(self) -> int:
        p = self.problem
        return self.splits * p.batch * self._ld * p.n * p.type.precision.compute.size_bytes

    @property
    def arguments(self) -> tuple[Argument, ...]:
        """For `PARTIAL_ARGUMENTS`. With no parts there is no workspace, and nothing is read."""
        return Memory.WORKSPACE if self.splits else Memory.D, np.int32(self._ld)

    def add_up(self) -> Launch:
        p = self.problem
        size = round_up(p.m * p.n, _SUM_GROUP) * p.batch
        arguments = (*gemm_arguments(p), *self.arguments, np.int32(self.splits))
        return Launch("add_splits", (size,), (_SUM_GROUP,), arguments)
