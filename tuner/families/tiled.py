"""The `tiled` family: local-memory tiles feeding register tiles, in portable OpenCL C 1.2."""

from dataclasses import dataclass
from functools import cached_property
from math import gcd

import numpy as np

from tuner.device.info import DeviceInfo
from tuner.device.program import Call, Launch, Memory, Program
from tuner.families.base import Family, Parameter, Values, gemm_arguments
from tuner.gemm.problem import Problem, ProblemType, ceil_div
from tuner.resources import render_kernel

_WIDEST_ACCESS_BYTES = 16
_WIDEST_VECTOR = 8
_SECTOR_BYTES = 32
_MAX_REGISTERS = 255
_REDUCE_GROUP = 64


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
        return ceil_div(depth * self.pitch, _WIDEST_VECTOR) * _WIDEST_VECTOR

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
    global_split: int
    async_copy: int
    max_registers: int
    order: int

    @property
    def element_bytes(self) -> int:
        return self.type.data_type.size_bytes

    @property
    def threads(self) -> int:
        return self.group[0] * self.group[1] * self.group[2]

    @property
    def tile(self) -> tuple[int, int]:
        return self.group[0] * self.thread_tile[0], self.group[1] * self.thread_tile[1]

    @property
    def stages(self) -> int:
        return self.prefetch_global + 1

    @property
    def local_elements(self) -> int:
        tiles = self.stages * sum(feed.elements for feed in self.feeds)
        partial_sums = self.threads * self.thread_tile[0] if self.group[2] > 1 else 0
        return max(tiles, partial_sums)

    @cached_property
    def feeds(self) -> tuple[Feed, Feed]:
        along_k = _along_k(self.type)
        return self._feed("a", 0, along_k[0]), self._feed("b", 1, along_k[1])

    def _feed(self, name: str, axis: int, along_k: bool) -> Feed:
        tile = self.tile[axis]
        asynchronous = self.async_copy > along_k
        # An asynchronous copy cannot scatter a vector, so it transposes element by element.
        width = 1 if asynchronous and along_k else self.read_width
        run, lines = (self.depth, tile) if along_k else (tile, self.depth)
        lanes = gcd(run // width, self.threads)
        if along_k:
            # One sector per line: longer runs would collide in the banks when transposed.
            lanes = gcd(lanes, _SECTOR_BYTES // (width * self.element_bytes))
        pitch = tile + self.pads[axis]
        return Feed(
            name, tile, pitch, along_k, asynchronous, width, run, lines, lanes, self.threads // lanes
        )


def _along_k(problem_type: ProblemType) -> tuple[bool, bool]:
    return problem_type.transpose_a, not problem_type.transpose_b


def work_group_size(t: Tiling, device: DeviceInfo) -> str | None:
    if t.threads > device.max_work_group_size:
        return f"{t.threads} work-items; the device allows {device.max_work_group_size}"
    return None


def warp_shape(t: Tiling, device: DeviceInfo) -> str | None:
    if t.group[0] % t.warp[0] or t.group[1] % t.warp[1]:
        return f"WarpShape {list(t.warp)} does not divide WorkGroup {list(t.group)}"
    return None


def vector_width(t: Tiling, device: DeviceInfo) -> str | None:
    if any(side % t.vector_width for side in t.thread_tile):
        return f"VectorWidth {t.vector_width} does not divide ThreadTile {list(t.thread_tile)}"
    return None


def local_split(t: Tiling, device: DeviceInfo) -> str | None:
    if t.depth % t.group[2]:
        return f"LocalSplitU {t.group[2]} does not divide DepthU {t.depth}"
    return None


def global_read_width(t: Tiling, device: DeviceInfo) -> str | None:
    if (size := t.read_width * t.element_bytes) > _WIDEST_ACCESS_BYTES:
        return f"a global read of {size} bytes; the widest is {_WIDEST_ACCESS_BYTES}"
    for feed in t.feeds:
        if feed.run % feed.width:
            return (
                f"GlobalReadVectorWidth {feed.width} does not divide the {feed.run} adjacent "
                f"elements in a tile of {feed.name.upper()}"
            )
    return None


def local_alignment(t: Tiling, device: DeviceInfo) -> str | None:
    for feed in t.feeds:
        width = max(t.vector_width, 1 if feed.along_k else feed.width)
        if feed.pitch % width:
            return f"LdsPad{feed.name.upper()} must be a multiple of the vector width, {width}"
    return None


def inner_unroll(t: Tiling, device: DeviceInfo) -> str | None:
    if (iterations := t.depth // t.group[2]) % t.inner_unroll:
        return f"InnerUnroll {t.inner_unroll} does not divide a step's {iterations} iterations"
    return None


def async_copy(t: Tiling, device: DeviceInfo) -> str | None:
    if t.async_copy and not device.has_async_copy:
        return "AsyncCopy needs an NVIDIA GPU of compute capability 8.0 or later"
    return None


def register_cap(t: Tiling, device: DeviceInfo) -> str | None:
    if t.max_registers and device.nvidia_sm is None:
        return "MaxRegisters needs NVIDIA's compiler"
    return None


def local_memory(t: Tiling, device: DeviceInfo) -> str | None:
    if (size := t.local_elements * t.element_bytes) > device.local_memory_bytes:
        return f"needs {size} bytes of local memory; the device has {device.local_memory_bytes}"
    return None


def registers(t: Tiling, device: DeviceInfo) -> str | None:
    rows, columns = t.thread_tile
    staged = sum(f.passes * f.chunks * f.width for f in t.feeds if not f.asynchronous)
    values = rows * columns + (t.prefetch_local + 1) * (rows + columns) + staged
    limit = t.max_registers or _MAX_REGISTERS
    if device.nvidia_sm:
        limit = min(limit, 65536 // t.threads)
    if (needed := values * t.element_bytes // 4) > limit:
        return f"needs {needed} registers for data alone; a work-item has {limit}"
    return None


class Tiled(Family[Tiling]):
    name = "tiled"
    made_for = ("gpu", "accelerator")
    runs_on = ("gpu", "accelerator", "cpu")
    parameters = (
        Parameter("WorkGroup", (16, 16, 1), range(1, 1025)),
        Parameter("ThreadTile", (4, 4), range(1, 257)),
        Parameter("WarpShape", (-1, -1), range(1, 1025), automatic=True),
        Parameter("DepthU", -1, range(1, 1025), automatic=True),
        Parameter("InnerUnroll", -1, range(1, 1025), automatic=True),
        Parameter("VectorWidth", -1, (1, 2, 4, 8), automatic=True),
        Parameter("GlobalReadVectorWidth", -1, (1, 2, 4, 8), automatic=True),
        Parameter("PrefetchGlobalRead", 1, range(5), switch=True),
        Parameter("PrefetchLocalRead", 1, range(129), switch=True),
        Parameter("LdsPadA", -1, range(65), automatic=True),
        Parameter("LdsPadB", -1, range(65), automatic=True),
        Parameter("WorkGroupMapping", 8, range(-1024, 1025)),
        Parameter("GlobalSplitU", 1, range(1, 1025)),
        Parameter("AsyncCopy", -1, range(3), automatic=True, switch=True),
        Parameter("MaxRegisters", 0, range(_MAX_REGISTERS + 1)),
        Parameter("Order", 0, range(64)),
    )
    rules = (
        work_group_size,
        warp_shape,
        vector_width,
        local_split,
        global_read_width,
        local_alignment,
        inner_unroll,
        async_copy,
        register_cap,
        local_memory,
        registers,
    )

    def resolve(self, problem_type: ProblemType, values: Values, device: DeviceInfo) -> Values:
        v = dict(values)
        widest = _WIDEST_ACCESS_BYTES // problem_type.data_type.size_bytes
        along_k = _along_k(problem_type)

        def automatic(name: str, value: object) -> None:
            if v[name] in (-1, (-1, -1)):
                v[name] = value

        across, down, slices = v["WorkGroup"]
        lanes_m = gcd(across, 8)
        automatic("WarpShape", (lanes_m, gcd(down, max(1, device.warp_size // lanes_m))))
        if v["WarpShape"][0] == across or v["WarpShape"][1] == 1:
            if across % v["WarpShape"][0] == down % v["WarpShape"][1] == 0:
                v["WarpShape"] = (across, 1)  # all of these number the work-items alike
        automatic("DepthU", 16)
        automatic("InnerUnroll", gcd(16, max(1, v["DepthU"] // slices)))
        automatic("VectorWidth", gcd(widest, *v["ThreadTile"]))
        automatic("GlobalReadVectorWidth", gcd(widest, v["VectorWidth"]))
        automatic("AsyncCopy", 2 if device.has_async_copy else 0)
        if not any(along_k):
            v["AsyncCopy"] = min(v["AsyncCopy"], 1)
        elif all(along_k) and v["AsyncCopy"] == 1:
            v["AsyncCopy"] = 0
        elif all(along_k) and v["AsyncCopy"] == 2:
            v["GlobalReadVectorWidth"] = 1
        for name, transposing in zip(("LdsPadA", "LdsPadB"), along_k, strict=True):
            automatic(name, max(widest, v["VectorWidth"]) if transposing else 0)
        if abs(v["WorkGroupMapping"]) <= 1:
            v["WorkGroupMapping"] = 1
        return v

    def design(self, problem_type: ProblemType, values: Values) -> Tiling:
        return Tiling(
            type=problem_type,
            group=values["WorkGroup"],
            thread_tile=values["ThreadTile"],
            warp=values["WarpShape"],
            depth=values["DepthU"],
            inner_unroll=values["InnerUnroll"],
            vector_width=values["VectorWidth"],
            read_width=values["GlobalReadVectorWidth"],
            prefetch_global=values["PrefetchGlobalRead"],
            prefetch_local=values["PrefetchLocalRead"],
            pads=(values["LdsPadA"], values["LdsPadB"]),
            mapping=values["WorkGroupMapping"],
            global_split=values["GlobalSplitU"],
            async_copy=values["AsyncCopy"],
            max_registers=values["MaxRegisters"],
            order=values["Order"],
        )

    def macro_tile(self, design: Tiling) -> tuple[int, int, int]:
        return *design.tile, design.depth

    def program(self, design: Tiling) -> Program:
        options = (f"-cl-nv-maxrregcount={design.max_registers}",) if design.max_registers else ()
        return Program(render_kernel("tiled", t=design), options)

    def call(self, design: Tiling, problem: Problem) -> Call:
        tiles = ceil_div(problem.m, design.tile[0]) * ceil_div(problem.n, design.tile[1])
        size = tiles * design.global_split * problem.batch * design.threads
        arguments = gemm_arguments(problem)
        if design.global_split == 1:
            return Call((Launch("gemm", (size,), (design.threads,), arguments),))
        ld = ceil_div(problem.m, design.vector_width) * design.vector_width
        arguments += (Memory.WORKSPACE, np.int32(ld))
        outputs = ceil_div(problem.m * problem.n, _REDUCE_GROUP) * _REDUCE_GROUP * problem.batch
        return Call(
            (
                Launch("gemm", (size,), (design.threads,), arguments),
                Launch("add_splits", (outputs,), (_REDUCE_GROUP,), arguments),
            ),
            design.global_split * problem.batch * ld * problem.n * design.element_bytes,
        )
