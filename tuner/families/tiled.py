"""The `tiled` family: local-memory tiles feeding register tiles, in portable OpenCL C 1.2."""

from math import gcd

from tuner.device.program import Call, Program
from tuner.families import split_k
from tuner.families.base import MAPPING, PREFETCH_LOCAL, Parameter, Values, doubling
from tuner.families.launches import gemm_arguments
from tuner.families.rules import register_options
from tuner.families.tiled_design import TileLoad, Tiling
from tuner.families.tiled_rules import RULES
from tuner.gemm.formula import either, where
from tuner.gemm.problem import PIECE_BYTES, Problem
from tuner.gemm.problem_type import ProblemType
from tuner.resources import render_kernel
from tuner.targets.target import Target

# In guesses at the time. The second is overstated, so that narrow reads are tried only if needed.
_UNALIGNED_SLOWDOWN, _NARROW_SLOWDOWN = 3.0, 1.5


class Tiled(split_k.SplitKFamily[Tiling]):
    name = "tiled"
    made_for = ("gpu", "accelerator")
    runs_on = ("gpu", "accelerator", "cpu")
    parameters = (
        Parameter("WorkGroup", (16, 16, 1), range(1, 1025), searched=doubling(1, 32)),
        Parameter("ThreadTile", (4, 4), range(1, 257), searched=(1, 2, 4, 8, 12, 16)),
        Parameter("WarpShape", (-1, -1), range(1, 1025), automatic=True, searched=doubling(1, 32)),
        Parameter("DepthU", -1, range(1, 1025), automatic=True, searched=doubling(4, 64)),
        Parameter("InnerUnroll", -1, range(1, 1025), automatic=True, searched=doubling(1, 32)),
        Parameter("InnerOrder", 1, (0, 1), searched=(0, 1)),
        Parameter("VectorWidth", -1, (1, 2, 4, 8), automatic=True, searched=(1, 2, 4)),
        Parameter(
            "GlobalReadVectorWidth", -1, (1, 2, 4, 8), automatic=True, searched=doubling(1, 8)
        ),
        Parameter("PrefetchGlobalRead", 1, range(5), switch=True, searched=range(4)),
        PREFETCH_LOCAL,
        Parameter("LdsPadA", -1, range(65), automatic=True),
        Parameter("LdsPadB", -1, range(65), automatic=True),
        MAPPING,
        split_k.GLOBAL_SPLIT,
        split_k.TAIL_SPLIT,
        split_k.COMPUTE_UNITS,
        split_k.FUSE_REDUCTION,
        Parameter("AsyncCopy", -1, range(3), automatic=True, switch=True, searched=range(3)),
        Parameter("MaxRegisters", 0, range(257)),
    )
    tile_parameters = ("ThreadTile", "TailSplit")
    design_type, rules = Tiling, RULES

    def resolve(self, problem_type: ProblemType, values: Values, target: Target) -> Values:
        v = dict(super().resolve(problem_type, values, target))
        widest = PIECE_BYTES // problem_type.precision.compute.size_bytes
        along_k = [problem_type.along_k(x) for x in "ab"]

        def automatic(name: str, value: object) -> None:
            if v[name] in (-1, (-1, -1)):
                v[name] = value

        across, down, slices = v["WorkGroup"]
        rows, columns = v["ThreadTile"]
        # The squarer a warp's share of the tile, the less local memory it reads.
        lanes_m = gcd(across, 4 if rows > columns else 8)
        automatic("WarpShape", (lanes_m, gcd(down, max(1, target.subgroup_size // lanes_m))))
        lanes_m, lanes_n = v["WarpShape"]
        if lanes_m == across and down % lanes_n == 0:
            v["WarpShape"] = (across, 1)  # whole rows number the work-items alike, however many
        automatic("DepthU", 16)
        automatic("InnerUnroll", gcd(16, max(1, v["DepthU"] // slices)))
        automatic("VectorWidth", gcd(widest, rows, columns))
        automatic("GlobalReadVectorWidth", gcd(widest, v["VectorWidth"]))
        can_copy = "async_copy" in target.features and not problem_type.precision.narrow_input
        automatic("AsyncCopy", 2 * can_copy)
        if not any(along_k):
            v["AsyncCopy"] = min(v["AsyncCopy"], 1)
        elif all(along_k) and v["AsyncCopy"] == 1:
            v["AsyncCopy"] = 0
        elif all(along_k) and v["AsyncCopy"] == 2:
            v["GlobalReadVectorWidth"] = 1
        for name, transposing in zip(("LdsPadA", "LdsPadB"), along_k, strict=True):
            automatic(name, max(widest, v["VectorWidth"]) if transposing else 0)
        return self.with_reduction(problem_type, v, target)

    def cycles(self, design: Tiling, problem: Problem) -> float:
        def is_misaligned(load: TileLoad, width: int) -> object:
            at = problem.layout(load.name)
            too_wide = width > PIECE_BYTES // design.element_bytes
            return either(too_wide, at.starts_off(width), at.rows * (not load.along_k) % width)

        loads = [load for load in design.loads if not (load.asynchronous and load.along_k)]
        wider = 2 * design.read_width
        is_widest = not loads or design.vector_width < wider
        is_widest = either(is_widest, *(is_misaligned(load, wider) for load in loads))
        is_slow = either(*(is_misaligned(load, load.width) for load in loads))
        slowdown = where(is_slow, _UNALIGNED_SLOWDOWN, where(is_widest, 1.0, _NARROW_SLOWDOWN))
        return slowdown * super().cycles(design, problem)

    def program(self, design: Tiling) -> Program:
        return Program(render_kernel("tiled", t=design), register_options(design))

    def call(self, design: Tiling, problem: Problem) -> Call:
        return self.plain_call(design, problem, gemm_arguments(problem))
