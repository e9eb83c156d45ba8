"""The `wgmma` family: warpgroups' matrix instructions, fed by the TMA, in a persistent kernel."""

from tuner.device.program import Argument, Launch, Program
from tuner.families.base import MAPPING, Parameter, Values, given, local_memory
from tuner.families.launches import Matrix, ints, uints
from tuner.families.repack import LINE_BYTES, Repacked, is_aligned
from tuner.families.split_k import GLOBAL_SPLIT, TAIL_SPLIT
from tuner.families.tensor import MACRO_TILE, PROMOTE, STAGES, TensorFamily, TensorTiling
from tuner.gemm.datatypes import DOUBLE, REAL_PRECISIONS, SINGLE
from tuner.gemm.formula import both, minimum, only_if, where
from tuner.gemm.problem import PIECE_BYTES, Problem, ceil_div, round_up
from tuner.gemm.problem_type import ProblemType
from tuner.resources import render_kernel
from tuner.targets.target import Target
from tuner.targets.tensor_map import TensorMap, TensorMaps

_WARPGROUP = 128
_BLOCK = 64  # columns of D that one instruction computes
_WARP_COLUMNS = 16
_BARRIER_BYTES = 256
_OTHER_REGISTERS = 32

# Registers for the producer and for each consumer, by the number of consumers.
_REGISTERS = {1: (255, 255), 2: (40, 232), 3: (32, 160)}


class WgmmaTiling(TensorTiling):
    share_of_peak, subgroups = 0.85, 4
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
    def blocks(self) -> int:
        return self.tile[1] // _BLOCK // self.sharers

    @property
    def register_shares(self) -> tuple[int, int]:
        return _REGISTERS[self.consumers]

    @property
    def warp_staging_bytes(self) -> int:
        return max(self.store_buffers, 1) * _WARP_COLUMNS * LINE_BYTES

    @property
    def local_bytes(self) -> int:
        staging = 4 * self.consumers * self.warp_staging_bytes
        return self.stages * self.stage_bytes + staging + _BARRIER_BYTES


def consumer_tile(t: WgmmaTiling) -> str | None:
    if t.tile[1] % (_BLOCK * t.sharers):
        return f"{t.sharers} consumers cannot share {t.tile[1]} columns in blocks of {_BLOCK}"
    if t.tile[0] % _BLOCK and not t.along_k["a"]:
        return f"unless A is transposed, its rows are fetched in blocks of {_BLOCK}"
    return None


def registers(t: WgmmaTiling) -> str | None:
    needed = t.accumulator_registers + _OTHER_REGISTERS
    if needed > (limit := t.register_shares[1]):
        return f"needs about {needed} registers; a consumer's work-item has {limit}"
    return None


class Wgmma(TensorFamily[WgmmaTiling]):
    name = "wgmma"
    design_type = WgmmaTiling
    precisions = tuple(each for each in REAL_PRECISIONS if each not in (SINGLE, DOUBLE))
    parameters = (
        MACRO_TILE,
        Parameter("Consumers", 2, tuple(_REGISTERS), searched=(1, 2, 3)),
        Parameter("PingPong", 0, (0, 1), switch=True, searched=(0, 1)),
        STAGES,
        Parameter("StoreBuffers", 2, range(5), searched=(0, 1, 2, 4)),
        Parameter("PersistentGroups", -1, range(1, 1025), automatic=True),
        MAPPING,
        GLOBAL_SPLIT,
        TAIL_SPLIT,
        PROMOTE,
    )
    tile_parameters = ("MacroTile", "Consumers", "PingPong", "TailSplit")
    rules = (consumer_tile, registers, local_memory)

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        v = dict(super().resolve(problem_type, values, target))
        v["TailSplit"] = min(v["TailSplit"], 1)
        if v["Consumers"] == 1:
            v["PingPong"] = 0
        if v["MacroTile"][0] % self.design(problem_type, v, target).box_rows:
            v["StoreBuffers"] = 0  # a box would reach into the next tile
        if v["PersistentGroups"] == -1:
            v["PersistentGroups"] = target.compute_units
        if v["Stages"] == -1:
            bare = self.design(problem_type, v | {"Stages": 0}, target)
            fitting = (target.local_memory_bytes - bare.local_bytes) // bare.stage_bytes
            v["Stages"] = min(max(fitting, 2), 8)
        return v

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
        arguments = (TensorMaps(tuple(maps)), *arguments, *ints(stores))
        arguments += uints(at.work_units, lines * LINE_BYTES)
        # The fewest work-groups that need no more rounds. In step, they share the cache.
        fewest = ceil_div(at.work_units, ceil_div(at.work_units, design.work_groups))
        # Whole tiles come in whole rounds.
        groups = where(both(at.split_tiles, at.whole_tiles), design.work_groups, fewest)
        return Launch("gemm", (groups * design.threads,), (design.threads,), arguments)
