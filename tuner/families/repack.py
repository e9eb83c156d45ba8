"""Copies of A and B in the form that tensor cores need, made only when they lack it.

Tiles move in 16-byte pieces, so columns must start on such a boundary. TF32 and 8-bit types cannot
be transposed on the way to a tensor core, so they must run along K.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from tuner.device.program import WORKSPACE, Launch
from tuner.families.launches import Matrix, ints
from tuner.gemm.datatypes import TF32X3, XSS
from tuner.gemm.formula import both, either, may_hold, only_if, where
from tuner.gemm.problem import PIECE_BYTES, Layout, Problem, ceil_div, round_up
from tuner.gemm.problem_type import ProblemType

LINE_BYTES = 128  # of a tile in local memory, and of a cache line
GROUP = 256
TRANSPOSE_TILE = 64

# A line holds the parts of so many TF32x3 inputs.
_TF32X3_RUN = 16


def reads_along_k(problem_type: ProblemType, operand: str) -> bool:
    """How the multiplying kernel expects A or B to lie."""
    precision = problem_type.precision
    return problem_type.along_k(operand) or precision in (XSS, TF32X3) or precision.a.bits == 8


def is_aligned(matrix: Matrix, size_bytes: int) -> bool:
    at, stride = matrix.layout, matrix.stride
    whole_pieces = (n * size_bytes % PIECE_BYTES == 0 for n in (at.offset, at.ld, stride))
    aligned: bool = both(*whole_pieces, either(stride == 0, stride >= at.ld * at.columns))
    return aligned


@dataclass(frozen=True)
class Repacked:
    operands: dict[str, Matrix]
    k: int  # as the multiplying kernel sees it
    launches: tuple[Launch, ...]
    workspace_bytes: int


def _chosen(condition: object, first: Matrix, second: Matrix) -> Matrix:
    figures = zip(first.layout, second.layout, strict=True)
    layout = Layout(*(where(condition, *pair) for pair in figures))
    return Matrix(where(condition, first.buffer, second.buffer), layout)


def repack(problem: Problem, workspace_bytes: int, wanted: Mapping[str, bool]) -> Repacked:
    """Any copies follow the bytes that the workspace already has.

    `wanted` has the operands that may be copied, and whether each is even if it need not be.
    """
    precision = problem.type.precision
    size = precision.stored_input.size_bytes
    k = 2 * round_up(problem.k, _TF32X3_RUN) if precision.tf32x3 else problem.k
    operands: dict[str, Matrix] = {}
    launches: list[Launch] = []
    for x in "ab":
        source = operands[x] = Matrix(x, problem.layout(x))
        if x not in wanted:
            continue
        transpose = reads_along_k(problem.type, x) != problem.type.along_k(x)
        needed = either(transpose, precision.tf32x3, is_aligned(source, size) == 0, wanted[x])
        if not may_hold(needed):
            continue
        at = source.layout
        run, lines = (at.columns, at.rows) if transpose else (at.rows, at.columns)
        rows = k if precision.tf32x3 else run
        per_line = LINE_BYTES // size
        ld = round_up(rows, per_line)
        batch = where(source.stride, at.batch, 1)
        offset = ceil_div(workspace_bytes, LINE_BYTES) * per_line
        copy = Matrix(WORKSPACE, Layout(rows, lines, batch, ld, ld * lines, offset))
        operands[x] = _chosen(needed, copy, source)
        workspace_bytes = where(needed, (offset + batch * ld * lines) * size, workspace_bytes)
        if transpose:
            groups = ceil_div(run, TRANSPOSE_TILE) * ceil_div(lines, TRANSPOSE_TILE)
        else:
            pieces = ceil_div(rows // (1 + precision.tf32x3) * size, PIECE_BYTES)
            groups = ceil_div(pieces * lines, GROUP)
        arguments = (*ints(run, lines, groups), *source.arguments, *copy.arguments)
        kernel = "repack_transposed" if transpose else "repack"
        launches += only_if(needed, Launch(kernel, (groups * batch * GROUP,), (GROUP,), arguments))
    return Repacked(operands, k, tuple(launches), workspace_bytes)
