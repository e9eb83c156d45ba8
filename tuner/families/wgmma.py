"""The `wgmma` family: warpgroups' matrix instructions, fed by the TMA, in a persistent kernel.

The TMA is the tensor memory accelerator. OpenCL does not launch thread-block clusters, so there is
no multicast.

The instruction has a fixed side of 64 and a flexible one, so a tile can be sized to fill all the
multiprocessors in one wave. It is fastest if the operand on the flexible side runs along K.

The consumers widen packed weights in registers. That costs the same for any number of columns in a
tile, so it is hidden only behind about 256. FP8 sums keep only about 14 bits, so they move to
single precision after every 128 terms.
"""

from collections.abc import Iterator
from dataclasses import replace

from tuner.device.program import Argument, Launch, Program
from tuner.families import wgmma_cost
from tuner.families.base import MAPPING, Parameter, Values, Violation
from tuner.families.cost import Cost
from tuner.families.launches import Matrix, ints, uints
from tuner.families.repack import LINE_BYTES, Repacked, is_aligned
from tuner.families.split_k import GLOBAL_SPLIT, TAIL_SPLIT
from tuner.families.tensor import MACRO_TILE, PROMOTE, STAGES, TensorFamily
from tuner.families.wgmma_design import BLOCK, BOX_COLUMNS, REGISTERS, RULES, WgmmaTiling
from tuner.gemm.datatypes import (
    BF16,
    CODES,
    DOUBLE,
    F16,
    MIXED_PRECISIONS,
    REAL_PRECISIONS,
    SINGLE,
    precision_of,
)
from tuner.gemm.formula import both, maximum, only_if, where
from tuner.gemm.problem import PIECE_BYTES, Problem, ceil_div
from tuner.gemm.problem_type import ProblemType
from tuner.resources import render_kernel
from tuner.targets.target import Target
from tuner.targets.tensor_map import TensorMap, TensorMaps

_ENOUGH_STAGES = 6  # with fewer, another gains more than a second buffer for storing
_ALL_BITS = 2**32 - 1

# Narrow corrections do the two products that have a low part in bfloat16, at twice the rate, so one
# product can be off by 2^-18. From this K on, they err by less than twice what plain single does.
_LEAST_NARROW_K = 2048

_PLAIN = tuple(each for each in REAL_PRECISIONS if each not in (SINGLE, DOUBLE))
_EIGHT_BITS = tuple(each for each in MIXED_PRECISIONS if each.a.bits == each.b.bits == 8)
_WEIGHTS = tuple(precision_of(a, b, b) for b in (F16, BF16) for a in (*CODES, b))

_MOST_PACKED_K = 2**26  # the TMA counts a panel's words in 31 bits
_INT32_TERMS = 2**17  # so many products of int8 can overflow


class Wgmma(TensorFamily[WgmmaTiling]):
    name = "wgmma"
    design_type = WgmmaTiling
    precisions = tuple(dict.fromkeys((*_PLAIN, *_EIGHT_BITS, *_WEIGHTS)))
    parameters = (
        MACRO_TILE,
        Parameter(
            "FlexibleN", -1, (0, 1), automatic=True, switch=True, quiet=True, searched=(0, 1)
        ),
        Parameter("Consumers", 2, tuple(REGISTERS), automatic=True, searched=(1, 2, 3)),
        Parameter("PingPong", 0, (0, 1), switch=True, searched=(0, 1)),
        STAGES,
        Parameter("StoreBuffers", 2, range(5), automatic=True, searched=(0, 1, 2, 4)),
        Parameter("PersistentGroups", -1, range(1, 1025), automatic=True),
        MAPPING,
        GLOBAL_SPLIT,
        TAIL_SPLIT,
        PROMOTE,
        Parameter("NarrowCorrections", 0, (0, 1), switch=True, quiet=True, searched=(0, 1)),
    )
    tile_parameters = ("MacroTile", "PingPong", "TailSplit")
    rules = RULES

    def kernel_type(self, of: ProblemType, target: Target) -> ProblemType:
        return of if of.precision in (_WEIGHTS if of.packing else _EIGHT_BITS) else of.widened

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        v = dict(super().resolve(problem_type, values, target))
        v["TailSplit"] = min(v["TailSplit"], 1)  # a compute unit runs one work-group
        if problem_type.packing:
            v["FlexibleN"] = 1
        if v["FlexibleN"] == -1:
            v["FlexibleN"] = int(v["MacroTile"][1] % BLOCK > 0)
        if v["Consumers"] == -1:
            blocks = v["MacroTile"][1 - v["FlexibleN"]] // BLOCK
            v["Consumers"] = blocks if blocks in (1, 3) and not v["PingPong"] else 2
        if v["Consumers"] == 1:
            v["PingPong"] = 0
        if not problem_type.precision.tf32x3:
            v["NarrowCorrections"] = 0
        if not v["FlexibleN"] and v["MacroTile"][0] < self.design(problem_type, v, target).box_rows:
            v["StoreBuffers"] = 0  # a box would reach into the next tile
        if v["PersistentGroups"] == -1:
            v["PersistentGroups"] = target.compute_units

        def fitting(buffers: int) -> int:
            bare = self.design(problem_type, v | {"Stages": 0, "StoreBuffers": buffers}, target)
            return (target.local_memory_bytes - bare.local_bytes) // bare.stage_bytes

        if v["StoreBuffers"] == -1:
            v["StoreBuffers"] = 1 if fitting(2) < min(fitting(1), _ENOUGH_STAGES) else 2
        if v["Stages"] == -1:
            v["Stages"] = min(max(fitting(v["StoreBuffers"]), 2), STAGES.allowed[-1])
        return v

    def cost(self, design: WgmmaTiling, problem: Problem | None = None) -> Cost:
        if not problem:
            return wgmma_cost.cost(design)
        work_units = self.work_units(design, problem)
        return wgmma_cost.cost(design, wgmma_cost.fetching_cycles(design, problem, work_units))

    def cycles(self, design: WgmmaTiling, problem: Problem) -> float:
        return super().cycles(design, problem) + wgmma_cost.cycles_at_the_ends(design)

    def realigned(self, design: WgmmaTiling, problem: Problem) -> dict[str, bool]:
        return wgmma_cost.realigned(design, problem)

    def violations(self, design: WgmmaTiling, problem: Problem) -> Iterator[Violation]:
        if design.narrow_corrections:
            yield problem.k < _LEAST_NARROW_K, f"NarrowCorrections needs K from {_LEAST_NARROW_K}"
        if design.holds_a and design.narrow_corrections:
            is_off = is_aligned(Matrix("a", problem.layout("a")), 4) == 0
            yield is_off, "with FlexibleN, NarrowCorrections needs A's columns to start on 16 bytes"
        if problem.type.packing:
            yield (
                problem.k > _MOST_PACKED_K,
                f"packed weights need K to be at most {_MOST_PACKED_K}",
            )
        if design.converts_sums:
            yield problem.k >= _INT32_TERMS, f"int32 sums need K to be under {_INT32_TERMS}"
        yield from super().violations(design, problem)

    def edge_cases(self, design: WgmmaTiling, problem: Problem) -> list[Problem]:
        """Also enough tiles for a consumer to come back for another, by either way of storing."""
        n = design.tile[1] * (design.consumers + 1) * design.work_groups
        sizes = 16, n, design.macro_tile[2] + 16
        betas = (0.0, 1.0) if problem.type.use_beta else (0.0,)
        many_tiles = [Problem.of(problem.type, *sizes, beta=beta) for beta in betas]
        return super().edge_cases(design, problem) + many_tiles

    def program(self, design: WgmmaTiling) -> Program:
        return Program(render_kernel("wgmma", t=design), retarget=True)

    def multiply(
        self,
        design: WgmmaTiling,
        problem: Problem,
        inputs: Repacked,
        arguments: tuple[Argument, ...],
    ) -> Launch:
        precision = problem.type.precision
        fetched = (_fetched(design, problem, x, matrix) for x, matrix in inputs.operands.items())
        ((of_a, *more), a_bytes), ([of_b], b_bytes) = fetched
        maps = [of_a, of_b]
        d, size = Matrix("d", problem.layout("d")), precision.output.size_bytes
        # The TMA stores whole pieces, so it would write past a column that ends inside one.
        whole_pieces = both(is_aligned(d, size), problem.m * size % PIECE_BYTES == 0)
        stores = both(design.store_buffers, whole_pieces, problem.beta == 0)
        box = design.box_rows, BOX_COLUMNS
        maps += only_if(stores, TensorMap(d.buffer, d.layout, precision.output, box))
        at = self.split_plan(design, problem)
        last_box = replace(maps[design.strips_along_n], box=(design.last_box, design.depth))
        more += only_if(design.last_box, last_box)
        all_maps = TensorMaps(tuple(maps)), *only_if(design.more_maps, TensorMaps(tuple(more)))
        # The fewest work-groups that need no more rounds. In step, they share the cache.
        fewest = ceil_div(at.work_units, ceil_div(at.work_units, design.work_groups))
        # Whole tiles come in whole rounds.
        groups = where(both(at.split_tiles, at.whole_tiles), design.work_groups, fewest)
        arguments = (*all_maps, *arguments, *uints(at.work_units, groups))
        arguments += (*ints(ceil_div(inputs.k, design.depth)), *uints(a_bytes + b_bytes))
        arguments += uints(*(where(each.stride, _ALL_BITS, 0) for each in inputs.operands.values()))
        arguments += (*_placing(design, problem, at.split_tiles), *ints(stores))
        return Launch("gemm", (groups * design.threads,), (design.threads,), arguments)


def _fetched(
    design: WgmmaTiling, problem: Problem, x: str, matrix: Matrix
) -> tuple[list[TensorMap], int]:
    """The maps of A or B and of any scales and offsets, and the bytes that they bring in a step."""
    if x == "a" and design.holds_a:
        boxes, operands = design.held_boxes.items(), problem.type.operands
        maps = [TensorMap(y, problem.layout(y), operands[y].data_type, b, False) for y, b in boxes]
        return maps, design.held_starts["end"]
    lines = design.fetched_lines(x, matrix.layout.columns)
    box = design.depth, lines if design.along_k[x] else design.depth
    of = problem.type.precision.stored_input
    return [TensorMap(matrix.buffer, matrix.layout, of, box)], lines * LINE_BYTES


def _placing(design: WgmmaTiling, problem: Problem, split_tiles: int) -> tuple[Argument, ...]:
    """The mapping, the tiles along M and N, and the reciprocals that a tile is placed with."""
    tiles, widest = design.tiles(problem), abs(design.mapping)
    length, across = tiles[design.band_order]
    divisors = split_tiles, length * across, length, widest, across % widest
    reciprocals = (_ALL_BITS // maximum(each, 1) for each in divisors)
    return ints(design.mapping) + uints(*tiles, *reciprocals)
