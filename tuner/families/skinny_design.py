"""The geometry of one `skinny` kernel."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import gcd, prod

from tuner.families.base import given
from tuner.families.cost import Cost, matrix_rate
from tuner.families.tiled_design import ThreadTiling
from tuner.gemm.formula import where
from tuner.gemm.problem import PIECE_BYTES, Problem, ceil_div, round_up
from tuner.targets.target import MatrixInstruction

_WORD_BYTES, _BANKS = 4, 32
_WIDEST_READ = 4  # elements, since each is widened into a register of its own
_UNROLLED_PRODUCTS = 1024

# Of the speed of a kernel that is made for arithmetic.
_PLAIN_SHARE, _TENSOR_SHARE = 0.75, 0.3

# Fitted to timings on an H100: the share of such a step that goes to multiplying, the cost of an
# element that is too narrow to be copied asynchronously, and the rate of adding the slices.
_MULTIPLYING, _ELEMENT_CYCLES, _ADDED_BYTES_PER_CYCLE = 0.52, 0.07, 25

# A work-item waits for each such element, so a second work-group beside it costs almost nothing.
_STALLED_BY_ELEMENTS = 200


@dataclass(frozen=True)
class Panel:
    """One step's share of A or B. In global memory it is `lines` runs of `run` elements.

    In local memory it has lines that are `pitch` apart.
    """

    name: str
    runs_along_k: bool  # in global memory
    along_k: bool  # in local memory
    run: int
    lines: int
    pitch: int
    elements: int
    width: int  # of a read from it
    copy_widths: tuple[int, ...]  # that it may be fetched in, widest first


class Sliced(ThreadTiling):
    """A tile whose terms are shared among slices of the work-group."""

    always_splits = True
    stages: int = given("Stages")
    tensor_cores: int = given("TensorCores")
    small_across_k: int = given("SmallAcrossK")

    @property
    def accumulators(self) -> int:
        return self.thread_tile[0] * self.thread_tile[1]

    @property
    def instruction(self) -> MatrixInstruction:
        return self.target.instructions(self.type.precision.input)[0]

    @property
    def piece(self) -> int:
        return PIECE_BYTES // self.type.precision.input.size_bytes

    @property
    def accumulator_pitch(self) -> int:
        """Where a warp spans several slices, padding keeps their accumulators in other banks."""
        members = self.threads // self.group[2]
        return self.threads + (members if members < _BANKS else 0)

    @property
    def steps_ahead(self) -> int:
        return max(self.stages - 1, 1)

    @cached_property
    def products_per_cycle(self) -> float:
        if self.tensor_cores:
            return _TENSOR_SHARE * matrix_rate(self.instruction, self.type.precision)
        return _PLAIN_SHARE * super().products_per_cycle

    @cached_property
    def cost(self) -> Cost:
        """Its slices add their accumulators in local memory."""
        rates, products = self.target.rates, self.products_per_cycle
        plain = Cost.of(
            rates, self.type.precision, self.macro_tile, products, self.split_k.may_fuse
        )
        adding = self.group[2] * plain.accumulator_bytes / _ADDED_BYTES_PER_CYCLE
        step = self.step_cycles(plain.step_cycles)
        return replace(plain, step_cycles=step, unit_cycles=plain.unit_cycles + adding)

    def step_cycles(self, overlapping: float) -> float:
        """Given those of a step whose loads and products overlap."""
        return overlapping

    @property
    def small_operand(self) -> str:
        return "b" if self.macro_tile[1] <= self.macro_tile[0] else "a"

    @property
    def long_side(self) -> str:
        return "m" if self.small_operand == "b" else "n"

    @property
    def adding_bytes(self) -> int:
        """Of local memory, in which the slices' accumulators meet."""
        size = self.accumulators * self.accumulator_pitch * self.type.precision.compute.size_bytes
        return round_up(size, PIECE_BYTES) * (self.group[2] > 1)


class Streaming(Sliced):
    """Its steps pass through local memory."""

    @property
    def unit(self) -> int:
        """The terms that a slice takes at a time. A matrix instruction takes two pieces."""
        return 2 * self.piece if self.tensor_cores else min(self.piece, _WIDEST_READ)

    @property
    def unrolled_units(self) -> int:
        return min(max(_UNROLLED_PRODUCTS // (self.accumulators * self.unit), 1), 8)

    def step_cycles(self, overlapping: float) -> float:
        """The same work-items copy and multiply, so the two times add up."""
        copied = self.type.precision.input.bytes_for(sum(p.run * p.lines for p in self.panels))
        multiplying = _MULTIPLYING * prod(self.macro_tile) / self.products_per_cycle
        return multiplying + copied / self.target.rates.cache_bytes_per_cycle

    def misalignment_cycles(self, problem: Problem) -> float:
        each = ((self._goes_by_elements(problem, p.name), p.run * p.lines) for p in self.panels)
        lost = sum(where(is_slow, _ELEMENT_CYCLES * count, 0) for is_slow, count in each)
        return lost + super().misalignment_cycles(problem)

    def stalled_work_items(self, problem: Problem) -> int:
        is_slow = self._goes_by_elements(problem, "a" if self.long_side == "m" else "b")
        return super().stalled_work_items(problem) + where(is_slow, _STALLED_BY_ELEMENTS, 0)

    def _goes_by_elements(self, problem: Problem, x: str) -> object:
        """Only whole words are copied asynchronously."""
        return problem.layout(x).starts_off(_WORD_BYTES // self.type.precision.input.size_bytes)

    def lanes(self, panel: Panel) -> int:
        """How many neighbouring work-items fetch a line, in the widest pieces."""
        lanes = gcd(panel.run // panel.copy_widths[0], self.threads)
        # One sector per line: longer runs would collide in the banks when transposed.
        return lanes if panel.along_k == panel.runs_along_k else gcd(lanes, 2 * self.piece)

    @property
    def stage_bytes(self) -> int:
        return sum(p.elements for p in self.panels) * self.type.precision.input.size_bytes

    @cached_property
    def local_bytes(self) -> int:
        return max(round_up(self.stages * self.stage_bytes, PIECE_BYTES), self.adding_bytes)

    @property
    def operand_registers(self) -> int:
        fragments = (2 if self.tensor_cores else self.unit) * min(self.thread_tile)
        return (fragments + max(self.thread_tile)) * self.type.precision.compute.size_bytes // 4

    @cached_property
    def panels(self) -> tuple[Panel, Panel]:
        return self._panel("a", 0), self._panel("b", 1)

    def _panel(self, name: str, axis: int) -> Panel:
        along_k, piece = self.type.along_k(name), self.piece
        run, lines = (
            (self.depth, self.macro_tile[axis]) if along_k else (self.macro_tile[axis], self.depth)
        )
        if self.small_across_k and name == self.small_operand:
            pitch, width = (ceil_div(lines, piece) | 1) * piece, gcd(piece, self.thread_tile[axis])
            return Panel(name, True, False, run, lines, pitch, run * pitch, width, (1,))
        # Lines that are read together lie an odd number of pieces apart, to cover all the banks.
        pitch = (ceil_div(run, piece) | 1) * piece if along_k or self.tensor_cores else run
        widest = min(piece, _WIDEST_READ)
        width = widest if along_k else gcd(widest, self.thread_tile[axis])
        word = ceil_div(_WORD_BYTES * piece, PIECE_BYTES)
        copy_widths = tuple(w for w in dict.fromkeys((piece, word, 1)) if run % w == 0)
        elements = round_up(lines * pitch, piece)
        return Panel(name, along_k, along_k, run, lines, pitch, elements, width, copy_widths)
