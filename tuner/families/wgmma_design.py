"""The geometry of one `wgmma` kernel, and the rules that prune the family's space."""

import math
from functools import cached_property

from tuner.families.base import given
from tuner.families.repack import LINE_BYTES
from tuner.families.rules import local_memory
from tuner.families.tensor import TensorTiling
from tuner.gemm.datatypes import BF16
from tuner.gemm.formula import maximum, minimum
from tuner.gemm.packing import PANEL
from tuner.gemm.problem import Problem, ceil_div, round_up
from tuner.targets.target import MatrixInstruction

BLOCK = 64  # lines that one instruction takes on its fixed side
BOX_COLUMNS = 16  # of D, in one store by the TMA

# Registers for the producer and for each consumer, by the number of consumers.
REGISTERS = {1: (255, 255), 2: (40, 232), 3: (32, 160)}

# Beside the accumulators: those that the main loop needs, and those for storing with no spills.
_OTHER_REGISTERS, _STORING_REGISTERS = 32, 96

_LONGEST_BOX = 256  # elements along a side

_WARPGROUP = 128
_BARRIER_BYTES = 512


class WgmmaTiling(TensorTiling):
    bytes_lost_in_a_run = 0  # the TMA fetches whole lines, far ahead
    subgroups = 4
    strips_along_n: int = given("FlexibleN")
    consumers: int = given("Consumers")
    ping_pong: int = given("PingPong")
    store_buffers: int = given("StoreBuffers")
    work_groups: int = given("PersistentGroups")
    narrow_corrections: int = given("NarrowCorrections")

    @property
    def share_of_peak(self) -> float:
        """While a consumer promotes its FP8 sums, only another can keep the tensor cores busy."""
        return 1.0 if not self.type.precision.is_fp8 else 0.9 if self.sharers > 1 else 0.6

    @property
    def holds_a(self) -> bool:
        """Whether the consumers read A as it lies, and convert it in their registers."""
        return bool(self.type.packing or (self.narrow_corrections and self.strips_along_n))

    @cached_property
    def held_boxes(self) -> dict[str, tuple[int, int]]:
        """For a held A, and for its scales and offsets. Wide codes need several boxes a step."""
        rows, _, terms = self.macro_tile
        if not self.type.packing:
            padded = min(rows + 4, _LONGEST_BOX)  # or four terms would share their banks
            return {"a": (terms, rows) if self.type.along_k("a") else (padded, terms)}
        factors = PANEL * ceil_div(terms, self.type.packing.block or terms), rows // PANEL
        return {"a": (_LONGEST_BOX, rows // PANEL)} | dict.fromkeys(self.type.factors, factors)

    @cached_property
    def held_starts(self) -> dict[str, int]:
        """Where a stage has each of those, in bytes, and the "end" of the last."""
        starts, at = {}, 0
        for x, box in self.held_boxes.items():
            count = self.type.precision.a.bits // 4 if x == "a" and self.type.packing else 1
            starts[x] = at
            at += count * self.type.operands[x].data_type.bytes_for(math.prod(box))
        return starts | {"end": at}

    @property
    def lines(self) -> list[int]:
        a, b = super().lines
        return [round_up(self.held_starts["end"] // LINE_BYTES, 8) if self.holds_a else a, b]

    @property
    def more_maps(self) -> int:
        """Besides those of A, B and D."""
        return bool(self.last_box) + len(self.type.factors)

    @property
    def converts_sums(self) -> bool:
        """Whether the instruction's are whole numbers, but the result is not."""
        return self.instruction.accumulator != self.type.precision.compute

    @property
    def accumulator_registers(self) -> int:
        """FP8 is promoted one block at a time. A held A counts too."""
        promoted = self.type.precision.is_fp8 * self.strip_length // 2
        held = self.holds_a * self.blocks * (32 if self.type.packing else 16)
        return super().accumulator_registers + promoted + held

    @property
    def mnemonic(self) -> str:
        """It ends in the formats of the fixed side and of the flexible one, which may differ."""
        inputs = map(self.type.precision.of, "ab" if self.strips_along_n else "ba")
        fixed, flexible = (self.target.instructions(x, self.subgroups)[0].mnemonic for x in inputs)
        return fixed.rpartition(".")[0] + "." + flexible.rpartition(".")[2]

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
    def blocks(self) -> int:
        return self.fixed_side // BLOCK // self.sharers

    @property
    def last_box(self) -> int:
        """Its width, if the flexible side is fetched in blocks and the last is not whole."""
        return 0 if self.along_k["ab"[self.strips_along_n]] else self.strip_length % BLOCK

    def instruction_for(self, part: int) -> MatrixInstruction:
        is_narrow = self.narrow_corrections and part >= 2
        return self.target.instructions(BF16, self.subgroups)[0] if is_narrow else self.instruction

    @property
    def starting_registers(self) -> int:
        return self.target.registers.limit(self.threads)

    @property
    def register_shares(self) -> tuple[int, int]:
        return REGISTERS[self.consumers]

    @property
    def shares_registers(self) -> bool:
        """Whether the consumers need some of the producer's."""
        needed = self.accumulator_registers + _STORING_REGISTERS
        return self.consumers > 1 and needed > self.starting_registers

    @property
    def spare_registers(self) -> int:
        has = self.register_shares[1] if self.shares_registers else self.starting_registers
        return has - self.accumulator_registers - _OTHER_REGISTERS

    @property
    def warp_staging_bytes(self) -> int:
        return max(self.store_buffers, 1) * BOX_COLUMNS * LINE_BYTES

    def stalling(self, work_units: int, problem: Problem) -> float:
        """A work-group has its compute unit to itself, and `wgmma_cost` allows for its waits."""
        return 1

    @property
    def local_bytes(self) -> int:
        staging = 4 * self.consumers * self.warp_staging_bytes
        return self.stages * self.stage_bytes + staging + _BARRIER_BYTES

    def tiles(self, problem: Problem) -> list[int]:
        """Along M and N."""
        return [*map(ceil_div, (maximum(problem.m, 1), maximum(problem.n, 1)), self.tile)]

    def fetched_lines(self, x: str, size: int) -> int:
        """Of A or B, given M or N. Those past a narrow edge would feed no stored sum."""
        tile = self.tile[x == "b"]
        lines: int = minimum(tile, round_up(size, 8)) if self.along_k[x] else tile
        return lines

    @property
    def band_order(self) -> slice:
        """Turns a pair for M and N into one for along the bands of tiles, and across them."""
        return slice(None, None, 1 if self.mapping > 0 else -1)


def consumer_tile(t: WgmmaTiling) -> str | None:
    if t.fixed_side % (BLOCK * t.sharers):
        lines = f"{t.fixed_side} {'rows' if t.strips_along_n else 'columns'}"
        return f"{t.sharers} consumers cannot share {lines} in blocks of {BLOCK}"
    if t.strip_length % 16 and t.instruction.input.is_integer:
        return "for int8, the flexible side must be a multiple of 16"
    return None


def registers(t: WgmmaTiling) -> str | None:
    needed = t.accumulator_registers + _OTHER_REGISTERS
    if needed > (limit := t.register_shares[1]):
        return f"needs about {needed} registers; a consumer's work-item has {limit}"
    # The assembler fits each instruction into those that a work-item starts with.
    if (needed := t.strip_length // 2 + _OTHER_REGISTERS) > (limit := t.starting_registers):
        return f"one instruction needs about {needed} registers; a work-item starts with {limit}"
    return None


RULES = consumer_tile, registers, local_memory
