from dataclasses import replace

import pytest

from tests.support.devices import CPU, GPU, HOPPER
from tuner.config.plan import load_plan
from tuner.errors import InputError
from tuner.search.enumerator import enumerate_solutions


@pytest.fixture
def space(write_config):
    def enumerate_on(device, rest="", data_type="s"):
        text = f"ProblemType: {{DataType: {data_type}}}\nProblemSizes: [Exact: [8, 8, 8]]\n{rest}"
        return enumerate_solutions(load_plan(write_config(text)).groups[0], device)

    return enumerate_on


def test_solutions_and_rejections_add_up_to_the_product(space):
    forks = "ForkParameters: [DepthU: [8, 512], ThreadTile: [[4, 4], [3, 3]], VectorWidth: [-1, 4]]"
    result = space(GPU, forks)
    assert len(result.solutions) == 2
    assert result.rejected == {"duplicate": 1, "vector_width": 2, "local_memory": 3}


def test_groups_vary_together_and_override(space):
    groups = "Groups: [[{DepthU: 8, VectorWidth: 2}, {VectorWidth: 4}]]"
    solutions = space(GPU, f"ForkParameters: [{groups}, DepthU: [32]]").solutions
    assert [(s.design.depth, s.design.vector_width) for s in solutions] == [(8, 2), (32, 4)]


@pytest.mark.parametrize(
    ("device", "rest", "family"),
    [
        (GPU, "", "tiled skinny"),
        (GPU, "ForkParameters: [DepthU: [8], Stages: [2]]", "tiled"),
        (GPU, "ForkParameters: [DepthU: [8], SmallAcrossK: [1]]", "skinny"),
        (CPU, "", "blocked unpacked"),
        (CPU, "Family: tiled", "tiled"),
        (CPU, "ForkParameters: [DepthU: [8]]", "tiled"),
        (CPU, "ForkParameters: [DepthU: [8], CacheDepth: [8]]", "blocked"),
        (GPU, "ForkParameters: [DepthU: [8], CacheDepth: [8]]", "tiled"),
    ],
)
def test_the_family_follows_the_parameters_then_the_device(space, device, rest, family):
    assert {solution.family.name for solution in space(device, rest).solutions} == {*family.split()}


@pytest.mark.parametrize(
    "data_type", ["s", "d", "h", "b", "x", "i8", "c", "z", "s, SplitPrecision: 1"]
)
@pytest.mark.parametrize(
    "device", [GPU, HOPPER, *(replace(CPU, vector_bytes=n) for n in (4, 16, 32, 64))]
)
def test_the_default_spaces_suit_every_kind_of_device(space, device, data_type):
    assert len(space(device, data_type=data_type).solutions) >= 6


def test_no_valid_solution_gives_both_numbers(space):
    result = space(GPU, "ForkParameters: [DepthU: [64]]")
    with pytest.raises(InputError, match=r"yaml:3: (?s:.*)needs 65536 bytes .* has 49152"):
        result.require_a_solution()


def test_a_family_that_cannot_run_says_why(space):
    assert "only on CPU" in space(GPU, "Family: blocked").space.left_out["blocked"]
    assert (
        "no double" in space(replace(GPU, has_double=False), data_type="d").space.left_out["tiled"]
    )


@pytest.mark.parametrize(
    ("device", "listed", "words"),
    [
        (CPU, "DepthU: [8, 16], CacheDepth: [8]", ["unknown to blocked: DepthU."]),
        (GPU, "DepthU: [8, 16], CacheDepth: [8]", ["unknown to tiled: CacheDepth."]),
        (GPU, "DepthU: [8, 16]", []),
        (GPU, "", []),
    ],
)
def test_a_listed_parameter_that_has_no_effect_is_named(space, device, listed, words):
    notices = space(device, f"ForkParameters: [{listed}]").notices
    assert [each.partition("ignored, as ")[2] for each in notices if "ignored" in each] == words


def test_tensor_cores_are_searched_where_they_can_be_and_otherwise_explained(space):
    def families(*arguments, **options):
        return {s.family.name for s in space(*arguments, **options).solutions}

    assert families(HOPPER, data_type="h") == {"wgmma", "mma", "tiled", "skinny"}
    assert families(HOPPER, data_type="d") == {"mma", "tiled", "skinny"}
    assert families(HOPPER, "ForkParameters: [Stages: 2]", "h") == {"wgmma", "mma"}
    assert families(HOPPER, "ForkParameters: [DepthU: 8, GlobalSplitU: 2]", "h") == {"tiled"}
    assert (families(HOPPER), space(HOPPER).space.left_out) == ({"mma", "tiled", "skinny"}, {})
    assert list(space(GPU, data_type="h").space.left_out) == ["wgmma", "mma", "coopmat"]
    assert space(CPU, data_type="h").space.left_out == {}


def forks(values, *names):
    return f"ForkParameters: {[{name: list(values)} for name in names]}"


def test_a_large_space_is_counted_from_a_sample(space):
    rest = forks(range(1, 31), "DepthU", "GlobalSplitU", "InnerUnroll")
    sampled = space(GPU, rest)
    listed = enumerate_solutions(sampled.group, GPU, max_listed=30**3)
    assert (sampled.is_sample, listed.is_sample) == (True, False)
    assert sampled.count + sampled.rejected.total() == 30**3
    assert sampled.count == pytest.approx(listed.count, rel=0.15)


def test_a_space_past_the_limit_is_refused(space):
    wide = "DepthU", "GlobalSplitU", "InnerUnroll", "WorkGroupMapping"
    with pytest.raises(InputError, match="past the limit"):
        space(GPU, forks([*range(1, 1001)] * 6, *wide))


@pytest.mark.parametrize("values", [1, 2, 7, 16])
def test_a_shuffled_space_holds_every_point_once(space, values):
    points = space(
        HOPPER, forks(range(1, values + 1), "GlobalSplitU", "WorkGroupMapping"), "h"
    ).space
    assert len(points.parts) == 3
    assert sorted(points.shuffled(1)) == list(points.listed())


@pytest.mark.parametrize(
    ("device", "data_type", "keys", "kept"),
    [
        (HOPPER, "h", "ForkParameters: [Stages: [0]]", set()),
        (GPU, "s", "ForkParameters: [WorkGroup: [[4, 4, 1]], DepthU: [2048]]", set()),
        (CPU, "s", "ForkParameters: [CacheTile: [[8192, 8192], [8, 8]]]", {"blocked"}),
    ],
)
def test_a_value_outside_a_familys_own_range_is_rejected(space, device, data_type, keys, kept):
    """It may be in another family's range, or leave the range when it is rounded up."""
    found = space(device, keys, data_type=data_type)
    assert {solution.family.name for solution in found.solutions} == kept
    assert found.rejected["parameter_range"]
