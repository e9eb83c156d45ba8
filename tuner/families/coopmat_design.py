"""The geometry of one `coopmat` kernel.

B is the instruction's first operand, so that neighbouring lanes hold neighbouring elements of D.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from tuner.families.base import given
from tuner.families.split_k import SplitK, SplitKDesign
from tuner.gemm.datatypes import F32, TF32, DataType, Precision
from tuner.gemm.problem import PIECE_BYTES, ceil_div
from tuner.targets.target import Fragment, LaneLayout, MatrixInstruction

WORD_BYTES = 4

# So many pieces cover the banks of local memory.
_BANK_PIECES = 8

# For addresses, indices and arguments; and how many more a compiler has been seen to take.
_OTHER_REGISTERS, _MARGIN = 40, 32


def multiplied_as(precision: Precision) -> DataType:
    """TF32 and split precision allow for errors that single precision does not make."""
    return F32 if precision.input == TF32 else precision.input


@dataclass(frozen=True)
class Panel:
    """One step's share of A or B. Its *rows* are A's rows or B's columns.

    Local memory holds it in *pieces*: the 16 bytes that a lane reads at once. A work-item fetches a
    *block* of pieces that are adjacent in global memory, and sorts their elements in its registers.
    """

    rows: int
    depth: int
    runs_along_k: bool  # in global memory
    element_bytes: int
    threads: int
    side: int  # the rows that one instruction takes
    held: Fragment  # by a lane, for the instructions of one part of a step
    part_depth: int

    @property
    def lanes_along_k(self) -> bool:
        """Whether neighbouring lanes read other terms of the same rows."""
        return self.held.rows > 1

    @property
    def piece(self) -> tuple[int, int]:
        """Its rows and its terms."""
        elements = PIECE_BYTES // self.element_bytes
        terms = min(self.held.terms, elements)
        return elements // terms, terms

    @property
    def grid(self) -> tuple[int, int]:
        """How many pieces there are, down the rows and along K."""
        return self.rows // self.piece[0], self.depth // self.piece[1]

    @property
    def pieces(self) -> int:
        return self.grid[0] * self.grid[1]

    @property
    def fragment_pieces(self) -> int:
        return self.held.rows * self.held.terms * self.element_bytes // PIECE_BYTES

    @cached_property
    def block_pieces(self) -> int:
        """As many as leave every work-item a block, in loads of 4 to 16 bytes."""
        run_bytes, count = self.piece[self.runs_along_k] * self.element_bytes, 1
        while (
            2 * count <= min(PIECE_BYTES // run_bytes, _BANK_PIECES)
            and self.grid[self.runs_along_k] % (2 * count) == 0
            and (count * run_bytes < WORD_BYTES or 2 * count * self.threads <= self.pieces)
        ):
            count *= 2
        return count

    @property
    def blocks(self) -> int:
        return self.pieces // self.block_pieces

    @property
    def blocks_per_line(self) -> int:
        """Side by side in global memory."""
        return self.grid[self.runs_along_k] // self.block_pieces

    @property
    def passes(self) -> int:
        return ceil_div(self.blocks, self.threads)

    @property
    def loads(self) -> int:
        """Of a block, each from another column of the matrix as it is stored."""
        return self.piece[not self.runs_along_k]

    @property
    def load_width(self) -> int:
        return self.block_pieces * self.piece[self.runs_along_k]

    @property
    def load_words(self) -> int:
        return self.load_width * self.element_bytes // WORD_BYTES

    def sources(self, piece: int) -> list[list[tuple[int, int, int]]]:
        """For each word of one of a block's pieces, the equal parts that it is made of.

        Each is given by its load, its word in that, and its place among such parts of that word.
        """
        (rows, terms), size = self.piece, self.element_bytes
        part_bytes = min(size * (terms if self.runs_along_k else 1), WORD_BYTES)
        parts = []
        for byte in range(0, PIECE_BYTES, part_bytes):
            row, term = divmod(byte // size, terms)
            load, at = (
                (row, piece * terms + term) if self.runs_along_k else (term, piece * rows + row)
            )
            word, within = divmod(at * size + byte % size, WORD_BYTES)
            parts.append((load, word, within // part_bytes))
        count = WORD_BYTES // part_bytes
        return [parts[i : i + count] for i in range(0, len(parts), count)]

    @property
    def slot(self) -> str:
        """The place in local memory of the piece at `r` and `p` of the grid, as C.

        Lanes read adjacent slots. Any eight of those are shuffled among themselves, so that eight
        neighbouring work-items also write to all the banks.
        """
        names = "rp" if self.lanes_along_k else "pr"
        outer, inner = (f"({name})" for name in names)
        count = self.grid[self.lanes_along_k]
        plain = f"({outer} * {count} + {inner})"
        if self.runs_along_k == self.lanes_along_k:
            return f"{plain} ^ {plain} / {_BANK_PIECES} % {self.block_pieces}"
        ways = min(1 << (self.blocks_per_line - 1).bit_length(), _BANK_PIECES, count & -count)
        apart = min(_BANK_PIECES, count & -count) // ways
        return f"{plain} ^ {outer} / {self.block_pieces} % {ways} * {apart}"


class CoopmatTiling(SplitKDesign):
    always_splits = True
    tile: tuple[int, int] = given("MacroTile")
    waves: tuple[int, int] = given("WaveGroup")
    depth: int = given("DepthU")
    buffers: int = given("LocalBuffers")
    aligned_reads: int = given("AlignedReads")
    mapping: int = given("WorkGroupMapping")

    @cached_property
    def instructions(self) -> list[MatrixInstruction]:
        """Any of the side that was asked for come first."""
        every = self.target.laid_out_instructions(multiplied_as(self.type.precision))
        return sorted(every, key=lambda each: each.n != self.values["InstructionSide"])

    @property
    def instruction(self) -> MatrixInstruction:
        return self.instructions[0]

    @property
    def layout(self) -> LaneLayout:
        assert self.instruction.layout
        return self.instruction.layout

    @property
    def element_bytes(self) -> int:
        return self.type.precision.input.size_bytes

    @property
    def threads(self) -> int:
        return self.target.subgroup_size * self.waves[0] * self.waves[1]

    @property
    def macro_tile(self) -> tuple[int, int, int]:
        return *self.tile, self.depth

    @property
    def wave_tile(self) -> tuple[int, int]:
        """How many instructions a sub-group has along M and N."""
        sides = self.instruction.n * self.waves[0], self.instruction.m * self.waves[1]
        return self.tile[0] // sides[0], self.tile[1] // sides[1]

    @property
    def instruction_sums(self) -> int:
        """Of a lane."""
        return self.instruction.m * self.instruction.n // self.target.subgroup_size

    @property
    def part_instructions(self) -> int:
        """How many in a row along K take a whole piece from each lane."""
        held = self.layout.first
        return ceil_div(PIECE_BYTES, held.rows * held.terms * self.element_bytes)

    @property
    def part_depth(self) -> int:
        return self.part_instructions * self.instruction.k

    @cached_property
    def panels(self) -> dict[str, Panel]:
        def panel(x: str, rows: int, side: int, held: Fragment) -> Panel:
            held = replace(held, terms=held.terms * self.part_instructions)
            source = self.type.along_k(x), self.element_bytes, self.threads
            return Panel(rows, self.depth, *source, side, held, self.part_depth)

        return {
            "a": panel("a", self.tile[0], self.instruction.n, self.layout.second),
            "b": panel("b", self.tile[1], self.instruction.m, self.layout.first),
        }

    @property
    def buffer_bytes(self) -> int:
        return sum(self.tile) * self.depth * self.element_bytes

    @property
    def local_bytes(self) -> int:
        return self.buffers * self.buffer_bytes

    @property
    def accumulator_registers(self) -> int:
        return self.type.precision.compute.bytes_for(self.results) // WORD_BYTES

    @property
    def fragment_registers(self) -> int:
        """That a lane reads in one part of a step."""
        counts = zip(self.wave_tile, self.panels.values(), strict=True)
        return sum(count * panel.fragment_pieces * 4 for count, panel in counts)

    @cached_property
    def registers(self) -> int:
        """Each load that is on its way has its data and an offset."""
        fetched = sum(p.passes * p.loads * (p.load_words + 1) for p in self.panels.values())
        return self.accumulator_registers + self.fragment_registers + fetched + _OTHER_REGISTERS

    @property
    def most_registers(self) -> int:
        return self.registers + _MARGIN

    @property
    def register_limit(self) -> int:
        asked, sums = self.most_registers, self.accumulator_registers
        return self.target.registers.limit(self.threads, asked, sums)

    @property
    def may_spill(self) -> bool:
        return self.most_registers > self.register_limit

    @property
    def steps_ahead(self) -> int:
        return 1

    @property
    def products_per_cycle(self) -> float:
        """Reading fragments takes time from multiplying. Local memory gives 128 bytes a cycle."""
        products = self.results * self.part_depth
        reading = self.fragment_registers * WORD_BYTES / 128
        return 0.8 * products / (products / self.instruction.products_per_cycle + reading / 2)

    @cached_property
    def split_k(self) -> SplitK:
        return replace(super().split_k, may_fuse=False)
