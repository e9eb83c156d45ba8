import pytest

from tuner.config.plan import load_plan
from tuner.config.sizes import tensile_order


@pytest.fixture
def group(write_config):
    def load(sizes, problem_type="TransposeB: false", extra=""):
        text = f"ProblemType: {{DataType: s, {problem_type}}}\nProblemSizes: {sizes}\n{extra}"
        return load_plan(write_config(text)).groups[0]

    return load


@pytest.mark.parametrize(
    ("entry", "sizes"),
    [
        ("[7]", [7]),
        ("[12, 40]", [12, 24, 36]),
        ("[5, 10, 25]", [5, 15, 25]),
        ("[10, 10, 5, 80]", [10, 20, 35, 55, 80]),
        ("[90, 8, 20]", [90]),
    ],
)
def test_range_entries(group, entry, sizes):
    assert [p.m for p in group(f"[Range: [{entry}, [1], [1]]]").problems] == sizes


def test_the_first_index_varies_fastest_and_a_bare_number_copies(group):
    problems = group("[Range: [[2, 4], [3, 6], 1]]").problems
    assert [(p.m, p.n, p.k) for p in problems] == [(2, 3, 3), (4, 3, 3), (2, 6, 6), (4, 6, 6)]


def test_missing_range_entries_copy_the_first_the_batch_too(group):
    (problem,) = group("[Range: [[6], [9]]]", "Batched: true").problems
    assert (problem.m, problem.n, problem.batch, problem.k) == (6, 9, 6, 6)


@pytest.mark.parametrize(
    ("problem_type", "leading"),
    [
        ("TransposeA: N, TransposeB: N", (50, 50, 50, 11)),
        ("TransposeA: T, TransposeB: T", (50, 50, 11, 40)),
        ("UseBeta: true", (50, 50, 50, 40)),
    ],
)
def test_leading_dimensions_follow_the_transposes(group, problem_type, leading):
    (problem,) = group("[Exact: [50, 40, 11]]", problem_type).problems
    assert tensile_order(problem) == (50, 40, 11, *leading)


def test_listed_leading_dimensions_are_in_tensiles_order_and_raised(group):
    sizes = "[Exact: [9, 8, 2, 7, 20, 21, 22, 23], Exact: [9, 8, 2, 7, -1, 0, 3, 30]]"
    first, second = group(sizes, "Batched: true, TransposeB: false").problems
    assert (first.batch, first.k, first.ldd, first.ldc, first.lda, first.ldb) == (
        2,
        7,
        20,
        21,
        22,
        23,
    )
    assert (second.ldd, second.ldc, second.lda, second.ldb) == (9, 9, 9, 30)
    assert first.stride_a == 22 * 7


def test_strides_in_the_mapping_form(group):
    sizes = "[Exact: {sizes: [9, 8, 2, 7], stridesA: [1, 16, 0], stridesB: [-1, -1, 99], count: 4}]"
    ((p, count),) = group(sizes, "Batched: true").problems.items()
    assert (p.lda, p.stride_a, p.ldb, p.stride_b, count) == (16, 0, 8, 99, 4)


def test_ranges_come_first_and_repeats_add_to_the_count(group):
    sizes = (
        "[{M: 9, N: 9, K: 9, Count: 5}, Range: [[2, 4]], MinStride: [1, 1, 1], Exact: [9, 9, 9]]"
    )
    assert [(p.m, n) for p, n in group(sizes).problems.items()] == [(2, 1), (4, 1), (9, 6)]


def test_sort_problems(group):
    sizes = "[Exact: [9, 1, 1], Exact: [3, 1, 1]]"
    assert [p.m for p in group(sizes, extra="GlobalParameters: {SortProblems: 1}").problems] == [
        3,
        9,
    ]


def test_a_named_batch_makes_the_type_batched(group):
    loaded = group("[{M: 4, N: 5, K: 6, Batch: 3, LDA: 8, Beta: 1e-5}]", extra="Alpha: 2")
    (p,) = loaded.problems
    assert loaded.name == "Cijk_Ailk_Bljk_SB_00"
    assert (p.batch, p.lda, p.alpha, p.beta) == (3, 8, 2, 1e-5)
