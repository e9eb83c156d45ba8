"""The geometry of one `tiled` kernel: everything its template and its rules need to know."""

from dataclasses import dataclass
from functools import cached_property
from math import gcd

from tuner.families.cost import Cost, plain_rate
from tuner.families.parts import Cutting, vector_width
from tuner.gemm.problem import ceil_div, round_up
from tuner.gemm.problem_type import ProblemType

_WIDEST_VECTOR = 8
_SECTOR_BYTES = 32


@dataclass(frozen=True)
class Feed:
    """How a work-group copies one operand's tile from global to local memory.

    In local memory a tile has one row of `pitch` elements for each k. In global memory it is
    `lines` runs of `run` adjacent elements: along K if `along_k`, else along M or N. `lanes`
    neighbouring work-items share a line, and each copies `width` elements at a time.
    """

    name: str
    tile: int
    pitch: int
    along_k: bool
    asynchronous: bool
    width: int
    run: int
    lines: int
    lanes: int
    lines_per_pass: int

    @property
    def elements(self) -> int:
        """The tile's room in local memory, rounded up so that the next tile is aligned."""
        depth = self.run if self.along_k else self.lines
        return round_up(depth * self.pitch, _WIDEST_VECTOR)

    @property
    def passes(self) -> int:
        return ceil_div(self.lines, self.lines_per_pass)

    @property
    def chunks(self) -> int:
        return self.run // (self.lanes * self.width)


@dataclass(frozen=True)
class Tiling:
    type: ProblemType
    group: tuple[int, int, int]
    thread_tile: tuple[int, int]
    warp: tuple[int, int]
    depth: int
    inner_unroll: int
    vector_width: int
    read_width: int
    prefetch_global: int
    prefetch_local: int
    pads: tuple[int, int]
    mapping: int
    cutting: Cutting
    async_copy: int
    max_registers: int
    inner_order: int

    @property
    def element_bytes(self) -> int:
        """In local memory and registers, where narrow inputs have been widened."""
        return self.type.precision.compute.size_bytes

    @property
    def input_bytes(self) -> int:
        return self.type.precision.input.size_bytes

    @property
    def threads(self) -> int:
        return self.group[0] * self.group[1] * self.group[2]

    @property
    def tile(self) -> tuple[int, int]:
        return self.group[0] * self.thread_tile[0], self.group[1] * self.thread_tile[1]

    @property
    def owners(self) -> int:
        return self.group[0] * self.group[1]

    @property
    def part_width(self) -> int:
        return vector_width(self.type.precision, self.thread_tile[0] * self.thread_tile[1])

    @property
    def steps_ahead(self) -> int:
        return max(self.prefetch_global, 1)

    @cached_property
    def cost(self) -> Cost:
        precision = self.type.precision
        return Cost.of(precision, (*self.tile, self.depth), plain_rate(precision, self.thread_tile))

    @property
    def stages(self) -> int:
        """Buffers in local memory. From a prefetch of 2, registers hold one of the tiles."""
        in_registers = self.prefetch_global > 1 and not all(f.asynchronous for f in self.feeds)
        return self.prefetch_global + 1 - in_registers

    @property
    def local_elements(self) -> int:
        tiles = self.stages * sum(feed.elements for feed in self.feeds)
        partial_sums = self.threads * self.thread_tile[0] if self.group[2] > 1 else 0
        return max(tiles, partial_sums)

    @property
    def local_bytes(self) -> int:
        return self.local_elements * self.element_bytes

    @cached_property
    def feeds(self) -> tuple[Feed, Feed]:
        return self._feed("a", 0), self._feed("b", 1)

    def _feed(self, name: str, axis: int) -> Feed:
        tile, along_k = self.tile[axis], self.type.along_k(name)
        asynchronous = self.async_copy > along_k
        # An asynchronous copy cannot scatter a vector, so it transposes element by element.
        width = 1 if asynchronous and along_k else self.read_width
        run, lines = (self.depth, tile) if along_k else (tile, self.depth)
        lanes = gcd(run // width, self.threads)
        if along_k:
            # One sector per line: longer runs would collide in the banks when transposed.
            lanes = gcd(lanes, max(_SECTOR_BYTES // (width * self.input_bytes), 1))
        pitch = tile + self.pads[axis]
        return Feed(
            name,
            tile,
            pitch,
            along_k,
            asynchronous,
            width,
            run,
            lines,
            lanes,
            self.threads // lanes,
        )
