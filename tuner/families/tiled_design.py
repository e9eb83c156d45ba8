"""The geometry of one `tiled` kernel: everything its template and its rules need to know."""

from dataclasses import dataclass
from functools import cached_property
from math import gcd

from tuner.families.base import given
from tuner.families.cost import plain_rate
from tuner.families.split_k import SplitKDesign
from tuner.gemm.formula import where
from tuner.gemm.problem import PIECE_BYTES, Problem, ceil_div, round_up

_WIDEST_VECTOR = 8
_SECTOR_BYTES = 32


@dataclass(frozen=True)
class TileLoad:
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


class ThreadTiling(SplitKDesign):
    """A work-group along M, N and K, whose work-items each have a tile of outputs."""

    group: tuple[int, int, int] = given("WorkGroup")
    thread_tile: tuple[int, int] = given("ThreadTile")
    depth: int = given("DepthU")
    async_copy: int = given("AsyncCopy")
    max_registers: int = given("MaxRegisters")

    # What narrow loads add to the time of wide ones. It was fitted to timings on an H100.
    narrow_loads_share = 0.75

    @cached_property
    def threads(self) -> int:
        return self.group[0] * self.group[1] * self.group[2]

    @cached_property
    def macro_tile(self) -> tuple[int, int, int]:
        (across, down, _), (rows, columns) = self.group, self.thread_tile
        return across * rows, down * columns, self.depth

    @property
    def products_per_cycle(self) -> float:
        return plain_rate(self.target.rates, self.type.precision, self.thread_tile)

    def misalignment_cycles(self, problem: Problem) -> float:
        """Where a column does not start on a piece. Packed weights always do."""
        lost = 0.0
        for x, side in list(zip("ab", self.macro_tile, strict=False))[bool(self.type.packing) :]:
            of = self.type.precision.of(x)
            loading = of.bytes_for(side * self.depth) / self.target.rates.cache_bytes_per_cycle
            is_off = problem.layout(x).starts_off(PIECE_BYTES // of.size_bytes)
            lost += where(is_off, self.narrow_loads_share * loading, 0)
        return lost


class Tiling(ThreadTiling):
    warp: tuple[int, int] = given("WarpShape")
    inner_unroll: int = given("InnerUnroll")
    inner_order: int = given("InnerOrder")
    vector_width: int = given("VectorWidth")
    read_width: int = given("GlobalReadVectorWidth")
    prefetch_global: int = given("PrefetchGlobalRead")
    prefetch_local: int = given("PrefetchLocalRead")
    mapping: int = given("WorkGroupMapping")

    narrow_loads_share = 1.8

    @property
    def element_bytes(self) -> int:
        """In local memory and registers, where narrow inputs have been widened."""
        return self.type.precision.compute.size_bytes

    @property
    def input_bytes(self) -> int:
        return self.type.precision.input.size_bytes

    @property
    def owners(self) -> int:
        return self.group[0] * self.group[1]

    @property
    def steps_ahead(self) -> int:
        return max(self.prefetch_global, 1)

    @property
    def stages(self) -> int:
        """Buffers in local memory. From a prefetch of 2, registers hold one of the tiles."""
        in_registers = self.prefetch_global > 1 and not all(f.asynchronous for f in self.loads)
        return self.prefetch_global + 1 - in_registers

    @property
    def local_elements(self) -> int:
        tiles = self.stages * sum(load.elements for load in self.loads)
        partials = self.threads * self.thread_tile[0] if self.group[2] > 1 else 0
        return max(tiles, partials)

    @cached_property
    def local_bytes(self) -> int:
        return self.local_elements * self.element_bytes

    @cached_property
    def loads(self) -> tuple[TileLoad, TileLoad]:
        return self._load("a", 0), self._load("b", 1)

    def _load(self, name: str, axis: int) -> TileLoad:
        tile, along_k = self.macro_tile[axis], self.type.along_k(name)
        asynchronous = self.async_copy > along_k
        # An asynchronous copy cannot scatter a vector, so it transposes element by element.
        width = 1 if asynchronous and along_k else self.read_width
        run, lines = (self.depth, tile) if along_k else (tile, self.depth)
        lanes = gcd(run // width, self.threads)
        if along_k:
            # One sector per line: longer runs would collide in the banks when transposed.
            lanes = gcd(lanes, max(_SECTOR_BYTES // (width * self.input_bytes), 1))
        pitch = tile + self.values[f"LdsPad{name.upper()}"]
        geometry = width, run, lines, lanes, self.threads // lanes
        return TileLoad(name, tile, pitch, along_k, asynchronous, *geometry)
