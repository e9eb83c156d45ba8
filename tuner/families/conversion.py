"""Launches that convert A or B, so that any family serves formats that its kernel does not read.

The copies go to the workspace, after what the kernel itself uses. That costs a pass over each,
which a large product hardly notices.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any

from tuner.device.program import WORKSPACE, Call, Launch, Program
from tuner.families.launches import Matrix, ints, longs
from tuner.gemm.formula import Conditional, Formula, maximum, only_if, where
from tuner.gemm.packing import PANEL
from tuner.gemm.problem import Layout, Problem, ceil_div, round_up
from tuner.gemm.problem_type import ProblemType
from tuner.resources import render_kernel
from tuner.targets.target import Target
from tuner.targets.tensor_map import TensorMap, TensorMaps

_LINE_BYTES = 128  # each column of a copy starts on one
_GROUP, _RUN = 64, 8  # work-items in a work-group, and the adjacent elements that each writes


@dataclass(frozen=True)
class Conversion:
    given: ProblemType
    taken: ProblemType  # by the kernel

    @property
    def operands(self) -> list[str]:
        return [x for x in "ab" if self.given.operands[x] != self.taken.operands[x]]

    def program(self, kernel: Program, target: Target) -> Program:
        more = render_kernel("conversion", t=self, target=target, group=_GROUP)
        return replace(kernel, source=kernel.source + more)

    def problem(self, problem: Problem, start_bytes: int = 0) -> Problem:
        """What is left to do with the copies."""
        fields: dict[str, Any] = {"type": self.taken}
        for x, at in self._copies(problem, start_bytes)[0].items():
            fields |= {f"ld{x}": at.ld, f"stride_{x}": at.stride, f"offset_{x}": at.offset}
        return replace(problem, **fields)

    def cycles(self, problem: Problem, target: Target) -> float:
        """Writing takes longer than reading, so it stands for both."""
        rate = target.compute_units * target.rates.memory_bytes_per_cycle
        launching = len(self.operands) * target.rates.launch_cycles
        return launching + 2 * self._copies(problem, 0)[1] / rate

    def call(self, problem: Problem, multiply: Callable[[Problem], Call]) -> Call:
        start = round_up(multiply(self.problem(problem)).workspace_bytes, _LINE_BYTES)
        copies, end = self._copies(problem, start)
        rest = multiply(self.problem(problem, start))
        converting = (self._launch(problem, x, at) for x, at in copies.items())
        launches = only_if(problem.effective_k, *converting) + _moved(rest.launches, copies)
        return Call(launches, maximum(end, _LINE_BYTES), rest.counters)

    def _copies(self, problem: Problem, start_bytes: int) -> tuple[dict[str, Layout], int]:
        """With the end of the last, in bytes."""
        copies = {}
        for x in self.operands:
            operand, source = self.taken.operands[x], Matrix(x, problem.layout(x))
            size = operand.data_type.size_bytes
            rows, columns = operand.shape(problem.m, problem.n, problem.k)
            ld = round_up(rows, max(_LINE_BYTES // size, PANEL))
            stride = where(source.stride, ld * columns, 0)
            copies[x] = Layout(rows, columns, problem.batch, ld, stride, start_bytes // size)
            start_bytes += copies[x].distinct * ld * columns * size
        return copies, start_bytes

    def _launch(self, problem: Problem, x: str, copy: Layout) -> Launch:
        if terms := self.given.operands[x].terms:
            runs, lines = round_up(copy.rows, PANEL) // _RUN, ceil_div(copy.columns, terms)
            source: Any = [name for name, y in self.given.operands.items() if y.terms is not None]
        else:
            runs, lines = ceil_div(copy.rows, _RUN), copy.columns * copy.distinct
            source = Matrix(x, problem.layout(x)).arguments
        sizes = *ints(copy.rows, copy.columns, runs), *longs(lines)
        arguments = *sizes, *source, WORKSPACE, *longs(copy.offset), *ints(copy.ld)
        return Launch(f"convert_{x}", (round_up(runs * lines, _GROUP),), (_GROUP,), arguments)


def _moved(part: Any, operands: Collection[str]) -> Any:
    """Any part of a call, with the workspace in place of those operands' buffers."""
    match part:
        case str():
            return WORKSPACE if part in operands else part
        case tuple():
            return tuple(_moved(each, operands) for each in part)
        case Formula(operation="where", operands=(condition, *buffers)):
            return where(condition, *_moved(tuple(buffers), operands))
        case Conditional():
            return replace(part, item=_moved(part.item, operands))
        case Launch():
            return replace(part, arguments=_moved(part.arguments, operands))
        case TensorMaps():
            return TensorMaps(_moved(part.maps, operands))
        case TensorMap():
            return replace(part, buffer=_moved(part.buffer, operands))
    return part
