from dataclasses import replace
from functools import cache

import pytest

import tuner
from tests.support.devices import GPU, HOPPER
from tuner.config.plan import load_plan
from tuner.gemm.problem import Problem
from tuner.search.enumerator import enumerate_solutions
from tuner.search.guided import Guided
from tuner.search.shortlist import shortlist

H200 = replace(HOPPER, compute_units=132)


@pytest.fixture(scope="module")
def space(tmp_path_factory):
    @cache
    def of(data_type, device=H200, rest=""):
        path = tmp_path_factory.mktemp("space") / "config.yaml"
        of = f"{{DataType: {data_type}, TransposeB: false, Batched: true}}"
        path.write_text(f"ProblemType: {of}\nProblemSizes: [Exact: [8, 8, 2, 8]]\n{rest}")
        return enumerate_solutions(load_plan(path).groups[0], device)

    return of


def listed(space, *sizes):
    problem = Problem.of(space.group.problem_type, *sizes)
    return problem, shortlist(space, problem).solutions


@pytest.mark.parametrize("device", [H200, GPU], ids=["Hopper", "generic"])
@pytest.mark.parametrize("data_type", ["s", "d", "h", "i8"])
@pytest.mark.parametrize("narrow", [1, 3, 8, 13, 20])
def test_a_skinny_problem_gets_a_tile_about_as_narrow(space, device, data_type, narrow):
    for axis, sizes in enumerate([(narrow, 9000, 9000), (9000, narrow, 9000)]):
        _, solutions = listed(space(data_type, device), *sizes)
        assert any(s.macro_tile[axis] <= max(2 * narrow, 16) for s in solutions)


def test_a_large_square_gets_no_small_tile_and_each_family_a_place(space):
    _, solutions = listed(space("h"), 8192, 8192, 8192)
    assert solutions[0].family.name == "wgmma"
    assert {s.family.name for s in solutions} == {"wgmma", "mma", "tiled", "skinny"}
    assert min(min(s.macro_tile[:2]) for s in solutions) >= 32


def test_a_deep_problem_is_cut_to_fill_the_device(space):
    problem, solutions = listed(space("s"), 2, 8, 8_000_000)
    assert min(s.work_units(problem) for s in solutions) >= 100


@pytest.mark.parametrize(
    "device", [H200, replace(GPU, compute_units=132)], ids=["Hopper", "generic"]
)
@pytest.mark.parametrize("data_type", ["s", "d", "h", "i8"])
@pytest.mark.parametrize(
    "sizes", [(128, 1, 1408), (512, 16, 512), (35, 700, 2048), (2048, 16, 2048), (64, 64, 1024)]
)
def test_the_best_guess_for_a_small_problem_is_no_long_chain_of_short_steps(
    space, device, data_type, sizes
):
    """On an H200 those take 10 to 20 times as long as the winner."""
    problem, (best, *_) = listed(space(data_type, device), *sizes)
    at = best.family.split_plan(best.design, problem)
    assert (problem.k / best.macro_tile[2] if at.whole_tiles else at.steps_per_split) < 64


def test_tiny_matrices_are_packed_by_kernels_that_accept_them(space):
    for side, widths in [(3, {1}), (8, {1, 2, 4})]:
        problem, solutions = listed(space("s"), side, side, side, 700_000)
        assert solutions[0].family.name == "batched"
        assert all(each.can_implement(problem) for each in solutions)
        assert {s.design.vector_width for s in solutions if s.family.name == "batched"} == widths


@pytest.mark.parametrize("sizes", [(1536, 1536, 1536), (4608, 256, 3584), (256, 9024, 3840)])
def test_a_few_tiles_that_fill_the_device_come_first(space, sizes):
    problem, solutions = listed(space("h"), *sizes)
    assert 0.8 * 132 < solutions[0].work_units(problem) <= 132
    assert len({each.program().digest for each in solutions}) < 30


def test_odd_sizes_keep_the_narrow_reads_that_aligned_ones_do_without(space):
    def widths(*sizes):
        solutions = listed(space("s"), *sizes)[1]
        return {s.design.read_width for s in solutions if s.family.name == "tiled"}

    assert (widths(4096, 4096, 4096), widths(4095, 4097, 4093)) == ({4}, {1})


def test_a_configs_own_space_is_left_whole(space):
    own = space("s", rest="ForkParameters: [ThreadTile: [[1, 1], [8, 8]]]")
    assert listed(own, 8192, 8192, 8192)[1] == own.solutions


def test_a_guided_search_keeps_to_it(space):
    whole = space("h")
    problem, solutions = listed(whole, 8192, 8192, 8192)
    guided, tried = Guided(shortlist(whole, problem), problem, 0, whole.solutions[-3:]), []
    while not guided.finished:
        for solution in guided.propose(8):
            tried.append(solution.name)
            guided.tell(solution, float(len(tried)))
    assert sorted(tried) == sorted(s.name for s in solutions)


def test_a_run_tries_the_rest_only_if_the_whole_shortlist_fails(simulated, write_config, tmp_path):
    path = write_config("""
        ProblemType: {DataType: z}
        ProblemSizes: [Exact: [4096, 4096, 4096]]
    """)
    plain = tuner.tune(path, tmp_path / "plain")
    assert not plain.trials.solution.str.contains("_MT8x8x").any()
    simulated.is_right = lambda p: p.ThreadTile == [1, 2]
    assert "_MT8x8x" in tuner.tune(path, tmp_path / "widened").winners.solution.item()
