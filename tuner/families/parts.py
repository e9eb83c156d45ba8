"""Cutting tiles into parts along K, so that a problem with few tiles fills the device.

kernels/parts.cl.j2 is the device's side.
"""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import gcd
from typing import Any, Protocol, TypeVar

from tuner.device.info import DeviceInfo
from tuner.device.program import Argument, Call, Launch, Memory
from tuner.families.base import Family, Objection, Parameter, Values
from tuner.families.cost import LATENCY_CYCLES, LAUNCH_CYCLES, MEMORY_RATE, Cost
from tuner.families.launches import ints, uints
from tuner.gemm.datatypes import Precision
from tuner.gemm.formula import both, cheapest, maximum, may_hold, minimum, only_if, where
from tuner.gemm.problem import Problem, ceil_div
from tuner.gemm.problem_type import ProblemType

GLOBAL_SPLIT = Parameter("GlobalSplitU", 1, range(1, 1025))
TAIL_SPLIT = Parameter("TailSplit", 0, range(33), switch=True, quiet=True)
COMPUTE_UNITS = Parameter("ComputeUnits", -1, range(1025), automatic=True, quiet=True)
FUSE_REDUCTION = Parameter("FuseReduction", -1, (0, 1), automatic=True, switch=True, quiet=True)

WARP = 32
_MOST_WAVES = 4  # that the parts of the last one may fill
_MAX_PIECES = 2**31


@dataclass(frozen=True)
class Cutting:
    parts: int  # for every tile
    tail_groups: int  # or the work-groups that fill a compute unit, if only the last wave is cut
    units: int
    is_fused: bool  # the last part to end adds them all, and no second launch does
    is_possible: bool  # the kernel can take parts

    @classmethod
    def of(cls, values: Values, always_possible: bool = False) -> "Cutting":
        parts, tail_groups = values["GlobalSplitU"], values["TailSplit"]
        return cls(
            parts,
            tail_groups,
            values.get("PersistentGroups") or values["ComputeUnits"],
            bool(values.get("FuseReduction", 1)),
            always_possible or parts > 1 or tail_groups > 0,
        )


@dataclass(frozen=True)
class Division:
    whole_tiles: int
    cut_tiles: int
    parts: int
    share: int  # steps in a part

    @property
    def pieces(self) -> int:
        return self.whole_tiles + self.cut_tiles * self.parts


@lru_cache(4096)
def divide(cutting: Cutting, cost: Cost, tiles: int, steps: int) -> Division:
    """No part is empty."""
    wave = cutting.tail_groups * cutting.units
    cut = tiles % wave if wave else tiles
    some_steps = maximum(steps, 1)

    def cycles(asked: int) -> float:
        share = ceil_div(some_steps, asked)
        parts = ceil_div(some_steps, share)
        count = maximum(ceil_div(cut * parts, cutting.units), cutting.tail_groups)
        return cost.pieces(count, share, parts)

    asked = cutting.parts
    if wave:
        most = minimum(some_steps, _MOST_WAVES * wave // maximum(cut, 1))
        asked = cheapest(where(cut, most, 1), cycles)
    share = ceil_div(some_steps, asked) if may_hold(asked > 1) else some_steps
    is_cut = both(asked > 1, share < steps, cut)
    cut_tiles = where(is_cut, cut, 0)
    parts = where(is_cut, ceil_div(steps, share), 1)
    return Division(tiles - cut_tiles, cut_tiles, parts, where(is_cut, share, steps))


def vector_width(precision: Precision, sums: int) -> int:
    """In which a work-item with that many sums stores them."""
    return gcd(sums, 16 // precision.compute.size_bytes)


def fused_reduction(design: Any, device: DeviceInfo) -> str | None:
    """A rule. OpenCL 1.2 itself does not order memory between work-groups."""
    if design.cutting.is_fused and (device.nvidia_sm or 0) < 70:
        return "FuseReduction needs an NVIDIA GPU of compute capability 7.0 or later"
    if design.cutting.is_fused and design.owners % WARP:
        return f"FuseReduction needs whole warps, but {design.owners} work-items hold the sums"
    return None


class Cuttable(Protocol):
    @property
    def cutting(self) -> Cutting: ...

    @property
    def cost(self) -> Cost: ...

    @property
    def steps_ahead(self) -> int:
        """How many steps' loads are on their way at once."""

    @property
    def threads(self) -> int: ...

    @property
    def owners(self) -> int:
        """How many work-items hold a tile's sums."""


Design = TypeVar("Design", bound=Cuttable)


class CuttingFamily(Family[Design]):
    """One whose work-groups each take a tile, or a part of one."""

    @abstractmethod
    def part_bytes(self, design: Design) -> int: ...

    def resolve(self, problem_type: ProblemType, values: Values, device: DeviceInfo) -> Values:
        v = dict(super().resolve(problem_type, values, device))
        if v["TailSplit"]:
            v["GlobalSplitU"] = 1
        if (units := v.get("ComputeUnits")) is not None:
            units = units if units > 0 else device.compute_units
            v["ComputeUnits"] = units if v["TailSplit"] else 0
        return v

    def with_reduction(self, problem_type: ProblemType, v: Values, device: DeviceInfo) -> Values:
        """The last step of resolving, for a family that has FuseReduction."""
        fused = self.design(problem_type, {**v, "FuseReduction": 1})
        if not fused.cutting.is_possible:
            return {**v, "FuseReduction": 0}
        if v["FuseReduction"] == -1:
            return {**v, "FuseReduction": int(not fused_reduction(fused, device))}
        return v

    def division(self, design: Design, problem: Problem) -> Division:
        steps = ceil_div(problem.terms, self.macro_tile(design)[2])
        return divide(design.cutting, design.cost, super().tiles(design, problem), steps)

    def tiles(self, design: Design, problem: Problem) -> int:
        return self.division(design, problem).pieces

    def balance(self, design: Design, problem: Problem, device: DeviceInfo) -> float:
        at, units = self.division(design, problem), device.compute_units
        steps = max(ceil_div(problem.terms, self.macro_tile(design)[2]), 1)
        busiest = ceil_div(at.whole_tiles, units) * steps
        busiest += ceil_div(at.cut_tiles * at.parts, units) * at.share
        return (at.whole_tiles + at.cut_tiles) * steps / (units * busiest)

    def cycles(self, design: Design, problem: Problem, device: DeviceInfo) -> float:
        at, units = self.division(design, problem), device.compute_units
        steps = ceil_div(problem.terms, self.macro_tile(design)[2])
        busiest = design.cost.pieces(ceil_div(at.whole_tiles, units), steps)
        busiest += design.cost.pieces(ceil_div(at.cut_tiles * at.parts, units), at.share, at.parts)
        # However little a step has to multiply, it waits for its loads.
        waiting = (steps if at.whole_tiles else at.share) * LATENCY_CYCLES / design.steps_ahead
        return LAUNCH_CYCLES + max(busiest, waiting, problem.bytes_moved / units / MEMORY_RATE)

    def objections(self, design: Design, problem: Problem) -> Iterator[Objection]:
        pieces = self.tiles(design, problem)
        yield pieces > _MAX_PIECES, f"needs {pieces} tiles; the limit is {_MAX_PIECES}"

    def awkward_problems(self, design: Design, problem: Problem) -> list[Problem]:
        """Also a whole wave with a tile to spare, deep enough for that tile to be cut."""
        problems = super().awkward_problems(design, problem)
        if wave := design.cutting.tail_groups * design.cutting.units:
            tile_m, _, depth = self.macro_tile(design)
            sizes = ((wave * tile_m + 8, 3, 2**power * depth + 8) for power in range(1, 8))
            deepening = (Problem.of(problem.type, *each) for each in sizes)
            problems += next(([p] for p in deepening if self.division(design, p).cut_tiles), [])
        return problems

    def part_arguments(
        self, design: Design, at: Division, is_adding: bool = False
    ) -> tuple[Argument, ...]:
        """For `PARTS_ARGUMENTS`. With nothing cut, D stands in for buffers that are not used."""
        if not design.cutting.is_possible:
            return ()
        partials = where(at.cut_tiles, Memory.WORKSPACE, Memory.D)
        counters = where(at.cut_tiles, Memory.COUNTERS, Memory.D)
        second = (counters,) if design.cutting.is_fused else ints(is_adding)
        return partials, *second, *uints(at.whole_tiles, at.cut_tiles, at.parts), *ints(at.share)

    def plain_call(self, design: Design, problem: Problem, arguments: tuple[Argument, ...]) -> Call:
        """A work-group for each piece, then one for each tile whose parts are left to add."""
        at, threads = self.division(design, problem), design.threads

        def launch(groups: int, is_adding: bool) -> Launch:
            every = arguments + self.part_arguments(design, at, is_adding)
            return Launch("gemm", (groups * threads,), (threads,), every)

        workspace_bytes = at.cut_tiles * at.parts * self.part_bytes(design)
        if design.cutting.is_fused:
            counters = at.cut_tiles * design.owners // WARP
            return Call((launch(at.pieces, False),), workspace_bytes, counters)
        adding = only_if(at.cut_tiles, launch(at.cut_tiles, True))
        return Call((launch(at.pieces, False), *adding), workspace_bytes)
