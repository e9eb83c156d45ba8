"""Splitting tiles along K, so that a problem with few tiles fills the device.

A *work unit* is a whole tile, or one split of a tile. kernels/split_k.cl.j2 is the device's side.

Splits go to a workspace and are added in a fixed order, so every run gives the same bits. A second
launch to add them costs about 3 us. `mma` and `wgmma` have no `FuseReduction`, and avoid that
launch wherever it is faster to. `coopmat` always makes it.
"""

import itertools
import math
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from tuner.device.program import COUNTERS, WORKSPACE, Argument, Call, Launch
from tuner.families.base import Design, Family, Parameter, Values, Violation
from tuner.families.cost import Cost, overlapped
from tuner.families.launches import gemm_arguments, ints, uints
from tuner.gemm.formula import both, cheapest, maximum, may_hold, minimum, only_if, where
from tuner.gemm.problem import Problem, ceil_div, round_up
from tuner.gemm.problem_type import ProblemType
from tuner.targets import FOUND_ON
from tuner.targets.target import Target

GLOBAL_SPLIT = Parameter(
    "GlobalSplitU", 1, range(1, 1025), searched=(1, 2, 3, 4, 6, 8, 12, 16, 32, 64)
)
TAIL_SPLIT = Parameter("TailSplit", 0, range(33), switch=True, quiet=True, searched=range(4))
COMPUTE_UNITS = Parameter("ComputeUnits", -1, range(1025), automatic=True, quiet=True)
FUSE_REDUCTION = Parameter(
    "FuseReduction", -1, (0, 1), automatic=True, switch=True, quiet=True, searched=(0, 1)
)

_MOST_WAVES = 4  # that the splits of the last one may fill
_MAX_WORK_UNITS = 2**31

# In the second launch: the work-items of a work-group, and the loads that each makes at once.
_REDUCERS, _LOADS_AT_ONCE = 128, 8

# The figures below were fitted to timings on an H100. No launch is planned with them.

# A step's share of its estimated time is the first, plus the second over the work-items that share
# its compute unit.
_BUSY_SHARE, _STALLED_WORK_ITEMS, _MOST_WORK_ITEMS = 0.72, 32, 2048

# The share of a step that is spared past the edges of a matrix, where nothing is loaded.
_LOADING_SHARE = 0.2

# What splitting costs at all, however many splits there are.
_SPLITTING_CYCLES = 2400


@dataclass(frozen=True)
class SplitK:
    splits: int  # of every tile
    tail_groups: int  # or the work-groups that fill a compute unit, if only the last wave is split
    units: int
    may_fuse: bool  # the last split to end can add them all, in place of a second launch
    is_possible: bool  # the kernel can take splits


@dataclass(frozen=True)
class SplitKPlan:
    whole_tiles: int
    split_tiles: int
    splits: int
    steps_per_split: int
    is_fused: bool

    @property
    def work_units(self) -> int:
        return self.whole_tiles + self.split_tiles * self.splits


@lru_cache(4096)
def plan_splits(split_k: SplitK, cost: Cost, tiles: int, steps: int) -> SplitKPlan:
    """No split is empty."""
    wave = split_k.tail_groups * split_k.units
    tail = tiles % wave if wave else tiles
    some_steps = maximum(steps, 1)

    def count(splits: int) -> int:
        """Of work units on the busiest compute unit."""
        busiest: int = maximum(ceil_div(tail * splits, split_k.units), split_k.tail_groups)
        return busiest

    def cycles(asked: int) -> float:
        share = ceil_div(some_steps, asked)
        splits = ceil_div(some_steps, share)
        return cost.work_units(count(splits), share, splits)

    asked = split_k.splits
    if wave:
        most = minimum(some_steps, _MOST_WAVES * wave // maximum(tail, 1))
        asked = cheapest(where(tail, most, 1), cycles)
    share = ceil_div(some_steps, asked) if may_hold(asked > 1) else some_steps
    is_split = both(asked > 1, share < steps, tail)
    split_tiles = where(is_split, tail, 0)
    splits = where(is_split, ceil_div(steps, share), 1)
    share, is_fused = where(is_split, share, steps), cost.fuses(count(splits), splits)
    return SplitKPlan(tiles - split_tiles, split_tiles, splits, share, is_fused)


def fused_reduction(design: Any) -> str | None:
    """A rule. OpenCL 1.2 itself does not order memory between work-groups."""
    if design.split_k.may_fuse and "fused_split_k" not in design.target.features:
        return f"FuseReduction needs {FOUND_ON['fused_split_k']}"
    if design.split_k.may_fuse and design.owners % design.target.subgroup_size:
        return f"FuseReduction needs whole warps, but {design.owners} work-items hold the sums"
    return None


class SplitKDesign(Design):
    """Of a kernel whose work-groups each take a work unit."""

    always_splits = False  # so that one build serves every way of splitting
    mapping: int = 1
    starting_cycles = 0  # beyond a launch's own
    bytes_lost_in_a_run = 20  # of neighbouring elements, since memory is faster on long ones

    @property
    @abstractmethod
    def macro_tile(self) -> tuple[int, int, int]: ...

    @property
    @abstractmethod
    def threads(self) -> int: ...

    @property
    @abstractmethod
    def local_bytes(self) -> int: ...

    @property
    @abstractmethod
    def steps_ahead(self) -> int:
        """How many steps' loads are on their way at once."""

    @property
    @abstractmethod
    def products_per_cycle(self) -> float: ...

    def stalled_work_items(self, problem: Problem) -> int:
        return _STALLED_WORK_ITEMS

    def stalling(self, work_units: int, problem: Problem) -> float:
        """A factor on the time of so many on one compute unit, which hide each other's waits."""
        fitting = self.target.local_memory_bytes // max(self.local_bytes, 1)
        resident = min(fitting, _MOST_WORK_ITEMS // self.threads)
        together: int = maximum(minimum(work_units, resident), 1)
        return _BUSY_SHARE + self.stalled_work_items(problem) / self.threads / together

    def misalignment_cycles(self, problem: Problem) -> float:
        """What a step loses to narrow loads."""
        return 0

    @property
    def owners(self) -> int:
        """How many work-items hold a tile's results."""
        return self.threads

    @property
    def results(self) -> int:
        """For each of those."""
        return ceil_div(self.macro_tile[0] * self.macro_tile[1], self.owners)

    @property
    def partial_width(self) -> int:
        """Of the vectors in which a split stores its results."""
        return math.gcd(self.results, 16 // self.type.precision.compute.size_bytes)

    @property
    def spare_registers(self) -> int:
        """After the main loop."""
        return 64

    @property
    def splits_at_once(self) -> int:
        """That a fused reduction reads in one trip to memory."""
        registers = self.type.precision.compute.bytes_for(self.results) // 4
        return min(max(self.spare_registers // registers, 1), 16)

    @property
    def split_bytes(self) -> int:
        return self.type.precision.compute.bytes_for(self.results * self.owners)

    @property
    def reducers(self) -> int:
        """The work-items in a work-group of the second launch: a power of two."""
        return min(_REDUCERS, 1 << self.target.max_work_group_size.bit_length() - 1)

    @cached_property
    def split_k(self) -> SplitK:
        v = self.values
        splits, tail_groups = v["GlobalSplitU"], v["TailSplit"]
        units = v.get("PersistentGroups") or v["ComputeUnits"] or self.target.compute_units
        is_possible = self.always_splits or splits > 1 or tail_groups > 0
        return SplitK(splits, tail_groups, units, bool(v.get("FuseReduction", 1)), is_possible)

    @cached_property
    def cost(self) -> Cost:
        rates, precision = self.target.rates, self.type.precision
        products, may_fuse = self.products_per_cycle, self.split_k.may_fuse
        return Cost.of(rates, precision, self.macro_tile, products, may_fuse)


D = TypeVar("D", bound=SplitKDesign)


class SplitKFamily(Family[D]):
    def macro_tile(self, design: D) -> tuple[int, int, int]:
        return design.macro_tile

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        v = dict(super().resolve(problem_type, values, target))
        if v["TailSplit"]:
            v["GlobalSplitU"] = 1
        if (units := v.get("ComputeUnits")) is not None:
            units = units if units > 0 else target.compute_units
            v["ComputeUnits"] = units if v["TailSplit"] else 0
        return v

    def with_reduction(self, problem_type: ProblemType, v: Values, target: Target) -> Values:
        """The last step of resolving, for a family that has FuseReduction."""
        fused = self.design(problem_type, {**v, "FuseReduction": 1}, target)
        if not fused.split_k.is_possible:
            return {**v, "FuseReduction": 0}
        if v["FuseReduction"] == -1:
            return {**v, "FuseReduction": int(not fused_reduction(fused))}
        return v

    def split_plan(self, design: D, problem: Problem) -> SplitKPlan:
        tiles, steps = super().work_units(design, problem), self._steps(design, problem)
        return plan_splits(design.split_k, self.cost(design), tiles, steps)

    def _steps(self, design: D, problem: Problem) -> int:
        return ceil_div(problem.effective_k, design.macro_tile[2])

    def work_units(self, design: D, problem: Problem) -> int:
        return self.split_plan(design, problem).work_units

    def wave_efficiency(self, design: D, problem: Problem) -> float:
        at, units = self.split_plan(design, problem), design.target.compute_units
        steps = max(self._steps(design, problem), 1)
        busiest = ceil_div(at.whole_tiles, units) * steps
        busiest += ceil_div(at.split_tiles * at.splits, units) * at.steps_per_split
        return (at.whole_tiles + at.split_tiles) * steps / (units * busiest)

    def cost(self, design: D, problem: Problem | None = None) -> Cost:
        """With a problem, it allows for its layout and edges. Splits are planned without one."""
        if not problem:
            return design.cost
        padded = math.prod(map(round_up, (problem.m, problem.n), design.macro_tile))
        filled = problem.m * problem.n / maximum(padded, 1)
        step = design.cost.step_cycles + design.misalignment_cycles(problem)
        return replace(
            design.cost, step_cycles=step * (1 - _LOADING_SHARE + _LOADING_SHARE * filled)
        )

    def bytes_moved(self, design: D, problem: Problem) -> float:
        """To and from memory. The cache serves the tiles that share a panel."""
        *tile, depth = design.macro_tile
        if design.type.packing or not design.bytes_lost_in_a_run:
            return problem.bytes_moved
        sides = zip("ab", (problem.m, problem.n), tile, strict=True)
        runs = sum(size / (depth if design.type.along_k(x) else side) for x, size, side in sides)
        return problem.bytes_moved + design.bytes_lost_in_a_run * runs * problem.k * problem.batch

    def cycles(self, design: D, problem: Problem) -> float:
        units, rates = design.target.compute_units, design.target.rates
        at = self.split_plan(design, problem)
        steps, splits = self._steps(design, problem), ceil_div(at.split_tiles * at.splits, units)
        cost, whole = self.cost(design, problem), ceil_div(at.whole_tiles, units)
        busiest = cost.work_units(whole, steps * design.stalling(whole, problem))
        busiest += cost.work_units(
            splits, at.steps_per_split * design.stalling(splits, problem), at.splits
        )
        busiest += where(at.split_tiles, _SPLITTING_CYCLES, 0)
        # However little a step has to multiply, it waits for its loads.
        longest = where(at.whole_tiles, steps, at.steps_per_split)
        waiting = longest * rates.latency_cycles / design.steps_ahead
        moving = self.bytes_moved(design, problem) / units / rates.memory_bytes_per_cycle
        starting = rates.launch_cycles + design.starting_cycles
        return starting + overlapped(maximum(busiest, waiting), moving)

    def violations(self, design: D, problem: Problem) -> Iterator[Violation]:
        count = self.work_units(design, problem)
        yield count > _MAX_WORK_UNITS, f"needs {count} tiles; the limit is {_MAX_WORK_UNITS}"

    def edge_cases(self, design: D, problem: Problem) -> list[Problem]:
        """Also each way of adding splits, and a whole wave with a tile to spare that is split."""
        problems, (tile_m, tile_n, depth) = super().edge_cases(design, problem), design.macro_tile
        of, wave = problems[0].type, design.split_k.tail_groups * design.split_k.units

        def smallest_of_each_way(rows: Iterable[int], n: int, batch: int) -> list[Problem]:
            """A fused reduction of two splits has a path of its own."""
            sizes = itertools.product(rows, (2**power * depth + 8 for power in range(1, 10)))
            ways: dict[tuple[bool, bool], Problem] = {}
            for m, k in sorted(sizes, key=math.prod):
                each = Problem.of(of, m, n, k, batch, beta=-1.0)
                if (at := self.split_plan(design, each)).split_tiles:
                    ways.setdefault((at.is_fused, at.is_fused and at.splits == 2), each)
            return list(ways.values())

        if design.split_k.is_possible:
            counts = {1, 4, 16, max(wave // 4, 1)} if wave else {1}
            problems += smallest_of_each_way([n * tile_m - tile_m // 4 for n in counts], tile_n, 2)
        if wave:
            problems += smallest_of_each_way([wave * tile_m + 8], 3, 1)[:1]
        return problems

    def split_arguments(self, design: D, at: SplitKPlan) -> tuple[Argument, ...]:
        """For `SPLIT_K_ARGUMENTS`. D stands in for buffers that go unused."""
        if not design.split_k.is_possible:
            return ()
        counters = where(both(at.split_tiles, at.is_fused), COUNTERS, "d")
        fusing = only_if(design.split_k.may_fuse, counters, *ints(at.is_fused))
        counts = uints(at.whole_tiles, at.split_tiles, at.splits)
        return where(at.split_tiles, WORKSPACE, "d"), *fusing, *counts, *ints(at.steps_per_split)

    def counters(self, design: D, at: SplitKPlan) -> int:
        """For a fused reduction: one for each sub-group of each split tile."""
        return where(at.is_fused, at.split_tiles * design.owners // design.target.subgroup_size, 0)

    def reduction(self, design: D, problem: Problem, at: SplitKPlan) -> tuple[Launch, ...]:
        """The launch that adds the splits, if one is needed."""
        slices, threads = 1, design.reducers
        for more in (min(each, threads) for each in (4, 16, 32)):
            slices = where(at.splits > _LOADS_AT_ONCE * slices, more, slices)
        vectors = design.results // design.partial_width * design.owners
        size = at.split_tiles * ceil_div(vectors * slices, threads) * threads
        arguments = (*gemm_arguments(problem), WORKSPACE, *uints(at.whole_tiles, at.splits, slices))
        launch = Launch("reduce", (size,), (threads,), arguments + ints(design.mapping))
        return only_if(both(at.split_tiles, at.is_fused == 0), launch)

    def plain_call(self, design: D, problem: Problem, arguments: tuple[Argument, ...]) -> Call:
        """A work-group for each work unit."""
        at, threads = self.split_plan(design, problem), design.threads
        arguments += self.split_arguments(design, at)
        launch = Launch("gemm", (at.work_units * threads,), (threads,), arguments)
        return Call(
            (launch, *self.reduction(design, problem, at)),
            at.split_tiles * at.splits * design.split_bytes,
            self.counters(design, at),
        )
