"""The `batched` family: a work-group takes many tiny matrices of a batch at once.

A dense batch moves in 16-byte pieces, and one with gaps an element at a time.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tuner.device.program import Call, Launch, Program
from tuner.families import rules
from tuner.families.base import Design, Family, Parameter, Violation, doubling, given
from tuner.families.cost import overlapped
from tuner.families.launches import gemm_arguments, uints
from tuner.families.rules import local_memory, register_shortfall, work_group_size
from tuner.gemm.formula import both, maximum, minimum, where
from tuner.gemm.problem import PIECE_BYTES, Problem, ceil_div, round_up
from tuner.resources import render_kernel

_STAGED = "a", "b", "d"
_OTHER_REGISTERS = 32
_TINY = 64  # the longest side at which it is searched by default

# Sides are refused from here on, before their products can overflow a formula.
_MAX_SIDE = 2**12

# Until each compute unit has so many work-groups, a work-item gets only one thread tile.
_GROUPS_PER_UNIT = 8

# For the cost model, a work-item's instructions: to start, for a thread tile, and to move a piece.
_STARTING, _TILE, _MOVING = 250, 30, 8
_MOST_RESIDENT = 16  # work-groups on a compute unit


@dataclass(frozen=True)
class Staging:
    """How an operand's matrices lie in local memory. See the kernel."""

    ld: int
    stride: int
    pieces_between_gaps: int  # or 0
    size_bytes: int  # of one matrix
    is_shared: object  # by the whole batch

    @classmethod
    def of(cls, problem: Problem, x: str) -> "Staging":
        at, size = problem.layout(x), problem.type.precision.of(x).size_bytes
        rows, columns = (minimum(side, _MAX_SIDE) for side in (at.rows, at.columns))
        piece, elements = PIECE_BYTES // size, rows * columns
        after_columns, after_matrices = rows % (4 * piece) == 0, elements % (2 * piece) == 0
        ld = where(after_columns, rows + piece, rows)
        stride = where(after_columns, ld * columns, elements + where(after_matrices, piece, 0))
        between = where(after_columns, rows, where(after_matrices, elements, 0)) // piece
        is_shared = both(x != "d", where(at.batch > 1, at.stride, 0) == 0)
        return cls(ld, where(is_shared, 0, stride), between, stride * size, is_shared)


class Packing(Design):
    threads: int = given("NumThreads")
    thread_tile: tuple[int, int] = given("ThreadTile")
    vector_width: int = given("VectorWidth")

    @property
    def local_bytes(self) -> int:
        return int(self.values["LocalKiB"]) * 2**10

    def thread_tiles(self, problem: Problem) -> tuple[int, int]:
        """Of a matrix, along M and N."""
        sides = (minimum(maximum(side, 1), _MAX_SIDE) for side in (problem.m, problem.n))
        across, down = map(ceil_div, sides, self.thread_tile)
        return across, down

    def fitting(self, problem: Problem) -> int:
        """How many of the batch fit local memory. Each operand may be shifted, and is read past."""
        stagings = [Staging.of(problem, x) for x in _STAGED]
        past = max(self.thread_tile) * self.type.precision.input.size_bytes
        spare = self.local_bytes - len(_STAGED) * 2 * PIECE_BYTES - past
        spare -= sum(where(each.is_shared, each.size_bytes, 0) for each in stagings)
        each_takes = sum(where(each.is_shared, 0, each.size_bytes) for each in stagings)
        count: int = maximum(spare, 0) // maximum(each_takes, 1)
        return count

    def per_group(self, problem: Problem) -> int:
        """Where it can, as many as give every work-item the same number of thread tiles."""
        across, down = self.thread_tiles(problem)
        tiles, groups = across * down, _GROUPS_PER_UNIT * self.target.compute_units
        wanted = maximum(ceil_div(problem.batch, groups), ceil_div(self.threads, tiles))
        most = minimum(self.fitting(problem), wanted)
        passes = maximum(most * tiles // self.threads, 1)
        count: int = maximum(minimum(most, passes * self.threads // tiles), 1)
        return count


def vector_width(t: Packing) -> str | None:
    precision = t.type.precision
    if reason := rules.vector_width(t):
        return reason
    if t.vector_width > (1 if precision.is_complex else PIECE_BYTES // precision.output.size_bytes):
        return f"a vector holds one complex number, or {PIECE_BYTES} bytes of real ones"
    return None


def least_threads(t: Packing) -> str | None:
    if t.threads < (needed := 2 * PIECE_BYTES // t.type.precision.input.size_bytes):
        return f"{needed} work-items copy the ends of a batch, but NumThreads is {t.threads}"
    return None


def registers(t: Packing) -> str | None:
    rows, columns = t.thread_tile
    values = rows * columns + t.vector_width * (rows + columns)
    needed = t.type.precision.compute.bytes_for(values) // 4 + _OTHER_REGISTERS
    return register_shortfall(t, needed)


class Batched(Family[Packing]):
    name = "batched"
    made_for = ("gpu", "accelerator")
    runs_on = ("gpu", "accelerator", "cpu")
    parameters = (
        Parameter("NumThreads", 128, range(1, 1025), searched=doubling(32, 512)),
        Parameter("ThreadTile", (4, 4), range(1, 17), searched=(1, 2, 3, 4, 6, 8)),
        Parameter("VectorWidth", 1, (1, 2, 4, 8), searched=(1, 2, 4)),
        # With more, the kernel's divisions would not be exact.
        Parameter("LocalKiB", 16, range(1, 65), searched=(4, 6, 8, 12, 16, 24, 32, 48, 64)),
    )
    tile_parameters = ("ThreadTile",)
    design_type = Packing
    rules = (work_group_size, least_threads, vector_width, local_memory, registers)

    def macro_tile(self, design: Packing) -> tuple[int, int, int]:
        return *design.thread_tile, design.vector_width

    def is_meant_for(self, problem: Problem) -> bool:
        return problem.batch > 1 and max(problem.m, problem.n, problem.k) <= _TINY

    def work_units(self, design: Packing, problem: Problem) -> int:
        return ceil_div(problem.batch, design.per_group(problem))

    def violations(self, design: Packing, problem: Problem) -> Iterator[Violation]:
        sides, width = (problem.m, problem.n, problem.k), design.vector_width
        too_large = f"a problem of the batch must fit {design.local_bytes} bytes of local memory"
        yield from ((side >= _MAX_SIDE, too_large) for side in sides)
        yield design.fitting(problem) == 0, too_large
        for side in sides if width > 1 else ():
            yield side % width != 0, f"VectorWidth {width} must divide M, N and K"

    def cycles(self, design: Packing, problem: Problem) -> float:
        target, rates, precision = design.target, design.target.rates, problem.type.precision
        (rows, columns), (across, down) = design.thread_tile, design.thread_tiles(problem)
        count, groups = design.per_group(problem), self.work_units(design, problem)
        multiplying = (
            rows * columns * precision.compute.size_bytes // 4 * (1 + precision.is_complex)
        )
        reading = (rows + columns) * (4 / design.vector_width + precision.narrow_input)
        per_tile = _TILE + 4 * rows * columns + problem.effective_k * (multiplying + reading)
        tiles = round_up(count * across * down, target.subgroup_size)
        instructions = design.threads * _STARTING + tiles * per_tile
        instructions += problem.bytes_moved / groups / PIECE_BYTES * _MOVING
        per_unit = ceil_div(groups, target.compute_units)
        working = per_unit * instructions / rates.products_per_cycle
        moving = problem.bytes_moved / target.compute_units / rates.memory_bytes_per_cycle
        # A work-group waits for its loads, then works alone. The others hide that.
        alone = 3 * rates.latency_cycles + 2 * ceil_div(tiles, design.threads) * per_tile
        resident = min(max(target.local_memory_bytes // design.local_bytes, 1), _MOST_RESIDENT)
        working = maximum(working, ceil_div(per_unit, resident) * alone)
        return rates.launch_cycles + overlapped(working, moving)

    def edge_cases(self, design: Packing, problem: Problem) -> list[Problem]:
        """Also batches that take several work-groups, with each way of leaving gaps."""
        problems = super().edge_cases(design, problem)
        of, width = problems[0].type, design.vector_width
        for sizes in ((1, 1, 1), (3, 5, 7), (4, 8, 4), (32, 2, 3), (2, 3, 32), (16, 16, 16)):
            m, n, k = (round_up(side, width) for side in sizes)
            dense = Problem.of(of, m, n, k, 2, beta=-1.0)
            dense = replace(dense, batch=design.per_group(dense) * 5 // 2 + 1)
            problems += dense, replace(dense, stride_a=0, offset_b=width, offset_c=1, offset_d=2)
        # So many that work-items come back for a second thread tile.
        batch = 2 * design.threads * _GROUPS_PER_UNIT * design.target.compute_units + 1
        return [*problems, Problem.of(of, width, width, width, batch)]

    def program(self, design: Packing) -> Program:
        return Program(render_kernel("batched", t=design))

    def call(self, design: Packing, problem: Problem) -> Call:
        count, start_bytes = design.per_group(problem), 0
        figures = [problem.batch, count, *map(_reciprocal, design.thread_tiles(problem))]
        for at in (Staging.of(problem, x) for x in _STAGED):
            figures += start_bytes, at.ld, at.stride, _reciprocal(at.pieces_between_gaps)
            held = where(at.is_shared, 1, count) * at.size_bytes
            start_bytes += round_up(held, PIECE_BYTES) + PIECE_BYTES
        size, threads = self.work_units(design, problem) * design.threads, design.threads
        arguments = gemm_arguments(problem) + uints(*figures)
        return Call((Launch("gemm", (size,), (threads,), arguments),))


def _reciprocal(divisor: int) -> int:
    """For the kernel's `quotient`."""
    return where(divisor, 2**31 // maximum(divisor, 1) + 1, 0)
