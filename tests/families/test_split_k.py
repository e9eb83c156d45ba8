"""Tiles that are split along K."""

import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tuner
from tests.support.devices import GPU, HOPPER, STAND_IN
from tests.support.kernels import assert_all_exact, assert_exact, multiply, random_solution
from tuner.families import FAMILIES
from tuner.families.cost import Cost
from tuner.families.split_k import SplitK, plan_splits
from tuner.gemm.datatypes import HHS, SINGLE
from tuner.gemm.problem import Problem
from tuner.gemm.problem_type import ProblemType
from tuner.targets import nvidia

GPU_FAMILIES = ["tiled", "skinny", "mma", "wgmma"]


@given(st.integers(1, 40), st.integers(0, 3), st.integers(1, 3000), st.integers(0, 5000))
def test_the_splits_cover_k_and_none_is_empty(splits, tail_groups, tiles, steps):
    split_k = SplitK(1 if tail_groups else splits, tail_groups, 132, True, True)
    at = plan_splits(split_k, Cost(GPU.rates, 500, 2**14), tiles, steps)
    assert at.whole_tiles + at.split_tiles == tiles
    assert (at.split_tiles > 0) == (at.splits > 1)
    assert (
        (at.splits - 1) * at.steps_per_split
        < max(steps, 1)
        <= at.splits * max(at.steps_per_split, 1)
    )
    if tail_groups and at.split_tiles:
        assert at.whole_tiles % (132 * tail_groups) == 0


@pytest.mark.parametrize(
    ("tiles", "steps", "whole", "work_units"),
    [(132, 1000, 132, 132), (133, 10**5, 132, 264), (4, 10**5, 0, 132), (4, 2, 4, 4)],
)
def test_only_a_last_wave_that_is_worth_it_is_split(tiles, steps, whole, work_units):
    at = plan_splits(SplitK(1, 1, 132, True, True), Cost(GPU.rates, 500, 2**12), tiles, steps)
    assert (at.whole_tiles, at.work_units) == (whole, work_units)


@pytest.mark.parametrize("fused", [0, 1])
@pytest.mark.parametrize("family", ["tiled", "skinny"])
def test_whole_and_split_tiles_of_a_batch_are_exact(cpu, family, fused):
    values = {"WorkGroup": (8, 4, 2), "ThreadTile": (2, 2), "DepthU": 8, "FuseReduction": fused}
    of = ProblemType(SINGLE, batched=True)
    solution = FAMILIES[family].solution(of, values | {"TailSplit": 1, "ComputeUnits": 7}, STAND_IN)
    program, counts = cpu.compile(solution.program()), set()
    for sizes in [(40, 20, 30001, 1), (17, 9, 2000, 4), (5, 3, 5000, 1), (16, 8, 9999, 5)]:
        problem = Problem.of(of, *sizes, alpha=2.0, beta=-1.0)
        call, at = solution.call(problem), solution.family.split_plan(solution.design, problem)
        assert_exact(cpu, program, solution, problem)
        assert len(call.launches) == 1 + (at.splits > 1 and not fused)
        counts.add((at.whole_tiles > 0, min(at.splits, 3)))
    assert counts >= {(True, 3), (False, 3)}


@pytest.mark.parametrize("family", ["tiled", "skinny"])
def test_many_splits_are_added_by_a_second_launch_in_slices(cpu, family):
    values = {"WorkGroup": (6, 4, 2), "ThreadTile": (3, 2), "DepthU": 8, "GlobalSplitU": 300}
    of = ProblemType(SINGLE, batched=True, bias="row")
    solution = FAMILIES[family].solution(of, values, STAND_IN)
    program, launches = cpu.compile(solution.program()), []
    for splits in (2, 20, 120, 299):
        problem = Problem.of(of, 19, 9, 8 * splits - 3, 2, beta=-1.0)
        assert_exact(cpu, program, solution, problem)
        launches.append(len(solution.call(problem).launches))
    assert launches == [1, 1, 2, 2]


def test_one_launch_is_used_only_where_memory_is_ordered_between_groups():
    def solution(device, **values):
        return FAMILIES["tiled"].solution(ProblemType(SINGLE), {"GlobalSplitU": 4} | values, device)

    devices = HOPPER, replace(HOPPER, **nvidia.architecture(61)), GPU
    assert [solution(each).parameters["FuseReduction"] for each in devices] == [1, 0, 0]
    assert solution(HOPPER, WorkGroup=(4, 4, 2)).parameters["FuseReduction"] == 0
    assert solution(GPU, FuseReduction=1).rejection(GPU).rule == "fused_reduction"


@pytest.mark.parametrize("family", GPU_FAMILIES)
def test_a_winner_is_confirmed_on_a_split_tail_behind_a_whole_wave(family):
    solution = FAMILIES[family].solution(ProblemType(HHS), {"TailSplit": 1}, HOPPER)
    problems = solution.edge_cases(Problem.of(solution.problem_type, 8, 8, 8))
    plans = [solution.family.split_plan(solution.design, each) for each in problems]
    assert any(at.whole_tiles and at.split_tiles for at in plans)


@pytest.mark.parametrize("family", ["tiled", "mma", "wgmma"])
def test_a_winner_is_confirmed_on_each_way_of_adding_splits(family):
    device = replace(HOPPER, compute_units=132)
    solution = FAMILIES[family].solution(ProblemType(HHS), {"TailSplit": 1}, device)
    problems = solution.edge_cases(Problem.of(solution.problem_type, 8, 8, 8))
    general = [each for each in problems if each.batch > 1 and each.beta]
    plans = [solution.family.split_plan(solution.design, each) for each in general]
    assert {at.is_fused for at in plans if at.split_tiles} == {False, True}
    assert any(at.is_fused and at.splits == 2 for at in plans)


@pytest.mark.gpu
@pytest.mark.parametrize("family", GPU_FAMILIES)
def test_split_sums_give_the_same_bits_every_time(gpu, family):
    of = ProblemType(SINGLE if family in ("tiled", "skinny") else HHS)
    if reason := FAMILIES[family].supports(of, gpu.info).reason:
        pytest.skip(reason)
    solution = FAMILIES[family].solution(of, {"GlobalSplitU": 16}, gpu.info)
    rng, program = np.random.default_rng(0), gpu.compile(solution.program())
    a, b = (rng.uniform(-1, 1, s).astype("f2").astype("f8") for s in ((64, 16384), (16384, 64)))
    problem = Problem.of(of, 64, 64, 16384)
    runs = [multiply(gpu, program, solution, problem, a, b, 0) for _ in range(20)]
    assert len({run.tobytes() for run in runs}) == 1
    np.testing.assert_allclose(runs[0][0], a @ b, 2 * of.precision.output.unit_roundoff, 1e-3)


@pytest.mark.gpu
def test_consumers_that_take_turns_keep_count_over_whole_and_split_tiles(gpu):
    if reason := FAMILIES["wgmma"].supports(ProblemType(HHS), gpu.info).reason:
        pytest.skip(reason)
    rng = random.Random(1)
    values = {"PingPong": [1], "Consumers": [2, 3], "TailSplit": [1], "PersistentGroups": [3, 4]}
    solutions = [random_solution(rng, "wgmma", gpu.info, None, HHS, **values) for _ in range(4)]
    assert_all_exact(gpu, solutions, rng, problems=0)
    for solution in solutions:
        tile_m, tile_n, depth = solution.macro_tile
        problem = Problem.of(solution.problem_type, 13 * tile_m, tile_n - 8, 101 * depth + 8)
        assert solution.family.split_plan(solution.design, problem).split_tiles == 1
        assert_exact(gpu, gpu.compile(solution.program()), solution, problem)


@pytest.mark.gpu
def test_the_default_search_suits_skinny_and_deep_problems(write_config, tmp_path):
    path = write_config("""
        ProblemType: {DataType: s, TransposeB: false}
        ProblemSizes: [Exact: [8, 3200, 3200], Exact: [1, 3200, 3200], Exact: [2, 8, 8000000]]
        GlobalParameters: {HardwareMonitor: false}
    """)
    run = tuner.tune(path, tmp_path / "out", device="gpu")
    print(run.winners[["m", "n", "k", "time_us", "gbytes_per_s", "solution"]].to_string())
    assert set(run.trials.validation) == {"passed"}
    assert list(run.winners.family) == ["skinny"] * 3
    assert "_TS" in run.winners.solution[2]


@pytest.mark.gpu
@pytest.mark.parametrize("family", GPU_FAMILIES)
def test_a_second_launch_finds_every_familys_accumulators(gpu, family):
    if reason := FAMILIES[family].supports(ProblemType(HHS), gpu.info).reason:
        pytest.skip(reason)
    rng, values = (
        random.Random(2),
        {"GlobalSplitU": [200], "TailSplit": [0], "PersistentGroups": [-1]},
    )
    solutions = [random_solution(rng, family, gpu.info, None, HHS, **values) for _ in range(6)]
    assert_all_exact(gpu, solutions, rng, problems=0)
    for solution in solutions:
        tile_m, tile_n, depth = solution.macro_tile
        problem = Problem.of(solution.problem_type, tile_m + 8, tile_n + 3, 200 * depth, beta=1.0)
        assert solution.call(problem).launches[-1].kernel == "reduce"
        assert_exact(gpu, gpu.compile(solution.program()), solution, problem)
