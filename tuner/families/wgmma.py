"""The `wgmma` family: warpgroups' matrix instructions, fed by the TMA, in a persistent kernel."""

from collections.abc import Iterator
from dataclasses import replace

from tuner.device.program import Argument, Launch, Program
from tuner.families.base import MAPPING, Parameter, Values, Violation, given, local_memory
from tuner.families.launches import Matrix, ints, uints
from tuner.families.repack import LINE_BYTES, Repacked, is_aligned
from tuner.families.split_k import GLOBAL_SPLIT, TAIL_SPLIT
from tuner.families.tensor import MACRO_TILE, PROMOTE, STAGES, TensorFamily, TensorTiling
from tuner.gemm.datatypes import BF16, DOUBLE, REAL_PRECISIONS, SINGLE
from tuner.gemm.formula import both, maximum, minimum, only_if, where
from tuner.gemm.problem import PIECE_BYTES, Problem, ceil_div, round_up
from tuner.gemm.problem_type import ProblemType
from tuner.resources import render_kernel
from tuner.targets.target import MatrixInstruction, Target
from tuner.targets.tensor_map import TensorMap, TensorMaps

_WARPGROUP = 128
_BLOCK = 64  # lines that one instruction takes on its fixed side
_WARP_COLUMNS = 16
_BARRIER_BYTES = 256
_ALL_BITS = 2**32 - 1
_OTHER_REGISTERS = 32
_SPARE_REGISTERS = 96  # for storing with no spills

# From here on, plain single precision's own rounding is at least half the error of narrow corrections.
_LEAST_NARROW_K = 2048

# Registers for the producer and for each consumer, by the number of consumers.
_REGISTERS = {1: (255, 255), 2: (40, 232), 3: (32, 160)}


class WgmmaTiling(TensorTiling):
    share_of_peak, subgroups = 0.85, 4
    narrow_corrections: int = given("NarrowCorrections")
    strips_along_n: int = given("FlexibleN")
    consumers: int = given("Consumers")
    ping_pong: int = given("PingPong")
    store_buffers: int = given("StoreBuffers")
    work_groups: int = given("PersistentGroups")

    @property
    def threads(self) -> int:
        return _WARPGROUP * (self.consumers + 1)

    @property
    def sharers(self) -> int:
        """How many consumers work on one tile."""
        return 1 if self.ping_pong else self.consumers

    @property
    def owners(self) -> int:
        return _WARPGROUP * self.sharers

    @property
    def box_rows(self) -> int:
        """Of D, in one store by the TMA."""
        return LINE_BYTES // self.type.precision.output.size_bytes

    @property
    def strip_length(self) -> int:
        """The tile's extent on the instruction's flexible side."""
        return self.tile[self.strips_along_n]

    @property
    def fixed_side(self) -> int:
        return self.tile[1 - self.strips_along_n]

    @property
    def last_box(self) -> int:
        """The width of the flexible side's last box, if it comes in blocks and that is not whole."""
        return 0 if self.along_k["ab"[self.strips_along_n]] else self.strip_length % _BLOCK

    def instruction_for(self, part: int) -> MatrixInstruction:
        is_narrow = self.narrow_corrections and part >= 2
        return self.target.instructions(BF16, self.subgroups)[0] if is_narrow else self.instruction

    @property
    def blocks(self) -> int:
        return self.fixed_side // _BLOCK // self.sharers

    @property
    def register_shares(self) -> tuple[int, int]:
        return _REGISTERS[self.consumers]

    @property
    def shares_registers(self) -> bool:
        """Whether the consumers need some of the producer's."""
        has = self.target.registers.limit(self.threads)
        return self.consumers > 1 and self.accumulator_registers + _SPARE_REGISTERS > has

    @property
    def warp_staging_bytes(self) -> int:
        return max(self.store_buffers, 1) * _WARP_COLUMNS * LINE_BYTES

    @property
    def local_bytes(self) -> int:
        staging = 4 * self.consumers * self.warp_staging_bytes
        return self.stages * self.stage_bytes + staging + _BARRIER_BYTES


def consumer_tile(t: WgmmaTiling) -> str | None:
    if t.fixed_side % (_BLOCK * t.sharers):
        lines = f"{t.fixed_side} {'rows' if t.strips_along_n else 'columns'}"
        return f"{t.sharers} consumers cannot share {lines} in blocks of {_BLOCK}"
    if t.strip_length % 16 and t.type.precision.compute.is_integer:
        return "for int8, the flexible side must be a multiple of 16"
    return None


def registers(t: WgmmaTiling) -> str | None:
    needed = t.accumulator_registers + _OTHER_REGISTERS
    if needed > (limit := t.register_shares[1]):
        return f"needs about {needed} registers; a consumer's work-item has {limit}"
    # The assembler fits each instruction into those that a work-item starts with.
    needed = t.strip_length // 2 + _OTHER_REGISTERS
    if needed > (limit := t.target.registers.limit(t.threads)):
        return f"one instruction needs about {needed} registers; a work-item starts with {limit}"
    return None


class Wgmma(TensorFamily[WgmmaTiling]):
    name = "wgmma"
    design_type = WgmmaTiling
    precisions = tuple(each for each in REAL_PRECISIONS if each not in (SINGLE, DOUBLE))
    parameters = (
        MACRO_TILE,
        Parameter("FlexibleN", 0, (0, 1), switch=True, quiet=True, searched=(0, 1)),
        Parameter("Consumers", 2, tuple(_REGISTERS), searched=(1, 2, 3)),
        Parameter("PingPong", 0, (0, 1), switch=True, searched=(0, 1)),
        STAGES,
        Parameter("StoreBuffers", 2, range(5), searched=(0, 1, 2, 4)),
        Parameter("PersistentGroups", -1, range(1, 1025), automatic=True),
        MAPPING,
        GLOBAL_SPLIT,
        TAIL_SPLIT,
        PROMOTE,
        Parameter("NarrowCorrections", 0, (0, 1), switch=True, quiet=True, searched=(0, 1)),
    )
    tile_parameters = ("MacroTile", "Consumers", "PingPong", "TailSplit")
    rules = (consumer_tile, registers, local_memory)

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        v = dict(super().resolve(problem_type, values, target))
        v["TailSplit"] = min(v["TailSplit"], 1)
        if v["Consumers"] == 1:
            v["PingPong"] = 0
        if not problem_type.precision.tf32x3:
            v["NarrowCorrections"] = 0
        if not v["FlexibleN"] and v["MacroTile"][0] < self.design(problem_type, v, target).box_rows:
            v["StoreBuffers"] = 0  # a box would reach into the next tile
        if v["PersistentGroups"] == -1:
            v["PersistentGroups"] = target.compute_units
        if v["Stages"] == -1:
            bare = self.design(problem_type, v | {"Stages": 0}, target)
            fitting = (target.local_memory_bytes - bare.local_bytes) // bare.stage_bytes
            v["Stages"] = min(max(fitting, 2), 8)
        return v

    def violations(self, design: WgmmaTiling, problem: Problem) -> Iterator[Violation]:
        if design.narrow_corrections:
            yield problem.k < _LEAST_NARROW_K, f"NarrowCorrections needs K from {_LEAST_NARROW_K}"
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
        maps, lines = [], 0
        for (x, matrix), tile in zip(inputs.operands.items(), design.tile, strict=True):
            # Lines past a narrow operand's edge feed only accumulators that are never stored.
            narrow = minimum(tile, round_up(matrix.layout.columns, 8))
            fetched = narrow if design.along_k[x] else tile
            box = design.depth, fetched if design.along_k[x] else design.depth
            lines += fetched
            maps.append(TensorMap(matrix.buffer, matrix.layout, precision.input, box))
        d, size = Matrix("d", problem.layout("d")), precision.output.size_bytes
        # The TMA stores whole pieces, so it would write past a column that ends inside one.
        whole_pieces = both(is_aligned(d, size), problem.m * size % PIECE_BYTES == 0)
        stores = both(design.store_buffers, whole_pieces, problem.beta == 0)
        box = design.box_rows, _WARP_COLUMNS
        maps += only_if(stores, TensorMap(d.buffer, d.layout, precision.output, box))
        at = self.split_plan(design, problem)
        last_box = replace(maps[design.strips_along_n], box=(design.last_box, design.depth))
        all_maps = TensorMaps(tuple(maps)), *only_if(design.last_box, TensorMaps((last_box,)))
        # The fewest work-groups that need no more rounds. In step, they share the cache.
        fewest = ceil_div(at.work_units, ceil_div(at.work_units, design.work_groups))
        # Whole tiles come in whole rounds.
        groups = where(both(at.split_tiles, at.whole_tiles), design.work_groups, fewest)
        arguments = (*all_maps, *arguments, *uints(at.work_units, groups))
        arguments += (*ints(ceil_div(inputs.k, design.depth)), *uints(lines * LINE_BYTES))
        arguments += uints(*(where(each.stride, _ALL_BITS, 0) for each in inputs.operands.values()))
        arguments += (*_tile_arguments(design, problem, at.split_tiles), *ints(stores))
        return Launch("gemm", (groups * design.threads,), (design.threads,), arguments)


def _tile_arguments(
    design: WgmmaTiling, problem: Problem, split_tiles: int
) -> tuple[Argument, ...]:
    """The tiles along M and N, then the reciprocals with which the kernel places one."""
    tiles_m, tiles_n = map(ceil_div, (problem.m, problem.n), design.tile)
    length, across = (tiles_m, tiles_n) if design.mapping > 0 else (tiles_n, tiles_m)
    divisors = split_tiles, tiles_m * tiles_n, length, across % abs(design.mapping)
    return uints(tiles_m, tiles_n, *(_ALL_BITS // maximum(each, 1) for each in divisors))
