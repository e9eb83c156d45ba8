import random
from dataclasses import replace

import pytest

from tests.support.devices import CPU, GPU, HOPPER, MATRIX_GPU
from tests.support.kernels import random_solution
from tuner.families import FAMILIES
from tuner.gemm.datatypes import DOUBLE, HHS, SINGLE, TF32X3
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType

NN = ProblemType(SINGLE)
OF_SPLIT_K = {"ComputeUnits": 7, "FuseReduction": 0}
OTHER_VALUES = {
    "tiled": {
        "WorkGroup": (16, 8, 2),
        "ThreadTile": (8, 4),
        "WarpShape": (4, 8),
        "DepthU": 32,
        "InnerUnroll": 2,
        "InnerOrder": 0,
        "VectorWidth": 2,
        "GlobalReadVectorWidth": 2,
        "PrefetchGlobalRead": 2,
        "PrefetchLocalRead": 2,
        "LdsPadA": 8,
        "LdsPadB": 8,
        "WorkGroupMapping": -8,
        "GlobalSplitU": 2,
        "TailSplit": 1,
        "AsyncCopy": 1,
        "MaxRegisters": 128,
    },
    "skinny": {
        "WorkGroup": (8, 4, 2),
        "ThreadTile": (2, 2),
        "DepthU": 32,
        "Stages": 2,
        "TensorCores": 0,
        "AsyncCopy": 0,
        "SmallAcrossK": 1,
        "GlobalSplitU": 2,
        "TailSplit": 1,
    },
    "mma": {
        "MacroTile": (128, 64),
        "Warps": (4, 2),
        "Stages": 2,
        "WorkGroupMapping": 1,
        "GlobalSplitU": 2,
        "PromoteEvery": 2,
        "PrefetchLocalRead": 0,
        "WideDoubles": 0,
    },
    "wgmma": {
        "MacroTile": (64, 128),
        "Consumers": 1,
        "PingPong": 1,
        "Stages": 2,
        "StoreBuffers": 1,
        "PersistentGroups": 2,
        "FlexibleN": 1,
        "NarrowCorrections": 1,
        "WorkGroupMapping": 1,
        "GlobalSplitU": 2,
        "PromoteEvery": 2,
    },
    "coopmat": {
        "MacroTile": (128, 64),
        "WaveGroup": (4, 2),
        "InstructionSide": 32,
        "DepthU": 32,
        "LocalBuffers": 1,
        "AlignedReads": 0,
        "WorkGroupMapping": 1,
        "GlobalSplitU": 2,
    },
    "batched": {"NumThreads": 64, "ThreadTile": (2, 2), "VectorWidth": 2, "LocalKiB": 8},
    "blocked": {"RegisterTile": (8, 8), "CacheTile": (64, 60), "CacheDepth": 64, "SimdWidth": 4},
    "unpacked": {
        "VectorAxis": 1,
        "RegisterTile": (8, 2),
        "CacheTile": (64, 32),
        "CacheDepth": 64,
        "SimdWidth": 4,
        "PackA": 0,
        "PackB": 1,
        "PrefetchLines": 0,
        "SplitK": 1,
        "UnitsPerCore": 8,
    },
}


@pytest.mark.parametrize(
    ("name", "device"), [("tiled", HOPPER), ("batched", GPU), ("blocked", CPU)]
)
def test_every_parameter_changes_the_kernel(name, device):
    family = FAMILIES[name]
    own = [p.name for p in family.parameters if p.name not in (*OF_SPLIT_K, "TailSplit")]
    changes = [{}] + [{key: OTHER_VALUES[name][key]} for key in own]
    solutions = [family.solution(NN, values, device) for values in changes]
    assert [s.rejection(device) for s in solutions] == [None] * len(changes)
    assert len({s.program().digest for s in solutions}) == len(changes)
    assert len({s.name for s in solutions}) == len(changes)


@pytest.mark.parametrize("name", ["tiled", "skinny", "mma", "wgmma", "unpacked", "coopmat"])
def test_every_parameter_changes_the_kernel_or_its_launch(name):
    devices = {"unpacked": replace(CPU, compute_units=64), "coopmat": MATRIX_GPU}
    device = devices.get(name, HOPPER)
    others = OTHER_VALUES[name] | OF_SPLIT_K | {"TailSplit": 1}
    for key in (parameter.name for parameter in FAMILIES[name].parameters):
        precision = {"WideDoubles": DOUBLE, "TensorCores": HHS, "AlignedReads": HHS}.get(
            key, TF32X3
        )
        problem = Problem.of(
            ProblemType(precision), 5000 if key == "UnitsPerCore" else 500, 130, 9999
        )
        base = {"TailSplit": 1} if key in OF_SPLIT_K else {"CacheTile": (128, 32)}
        if name == "unpacked":
            base = {"CacheTile": (128, 32), "VectorAxis": 0, "PackA": 1, "PackB": 0}
        changes = base, base | {key: others[key]}
        one, other = (FAMILIES[name].solution(problem.type, v, device) for v in changes)
        assert (one.program(), one.call(problem)) != (other.program(), other.call(problem)), key
        assert one.name != other.name


@pytest.mark.parametrize(
    ("name", "device"), [("tiled", HOPPER), ("skinny", HOPPER), ("blocked", CPU), ("unpacked", CPU)]
)
def test_stored_parameters_give_the_same_solution_on_any_device(name, device):
    rng = random.Random(0)
    for _ in range(100):
        solution = random_solution(rng, name, device)
        again = FAMILIES[name].solution(solution.problem_type, dict(solution.values), GPU)
        assert again == solution


@pytest.mark.parametrize(
    ("values", "rule"),
    [
        ({"WorkGroup": (64, 32, 1)}, "work_group_size"),
        ({"WarpShape": (3, 8)}, "warp_shape"),
        ({"WarpShape": (16, 3)}, "warp_shape"),
        ({"ThreadTile": (6, 4), "VectorWidth": 4}, "vector_width"),
        ({"WorkGroup": (8, 8, 3)}, "local_split"),
        ({"DepthU": 6, "GlobalReadVectorWidth": 4}, "global_read_width"),
        ({"GlobalReadVectorWidth": 8}, "global_read_width"),
        ({"LdsPadA": 1}, "local_alignment"),
        ({"InnerUnroll": 3}, "inner_unroll"),
        ({"AsyncCopy": 1}, "async_copy"),
        ({"MaxRegisters": 128}, "register_cap"),
        ({"DepthU": 128}, "local_memory"),
        ({"WorkGroup": (8, 8, 1), "ThreadTile": (16, 16), "DepthU": 4}, "registers"),
    ],
)
def test_rules_are_named(values, rule):
    assert FAMILIES["tiled"].solution(NN, values, GPU).rejection(GPU).rule == rule


def test_automatic_widths_are_sixteen_bytes():
    for data_type, width in ((SINGLE, 4), (DOUBLE, 2)):
        values = FAMILIES["tiled"].solution(ProblemType(data_type), {}, GPU).parameters
        assert values["VectorWidth"] == values["GlobalReadVectorWidth"] == width


def test_a_launch_too_large_for_the_grid_is_refused():
    solution = FAMILIES["tiled"].solution(NN, {"ThreadTile": (1, 1)}, GPU)
    assert solution.can_implement(Problem.of(NN, 60_000, 60_000, 1))
    assert "work-items" in solution.can_implement(Problem.of(NN, 70_000, 70_000, 1)).reason
