"""Configs as they are written for Tensile."""

import re

import pytest

from tests.support.devices import CPU, GPU, HOPPER
from tuner.config.plan import load_plan
from tuner.errors import InputError
from tuner.search.enumerator import enumerate_solutions


@pytest.fixture
def load(write_config):
    def nested(
        forks="", of="DataType: s", sizes="Exact: [64, 64, 1, 64]", top="", group="", final=""
    ):
        return load_plan(
            write_config(f"""
                {top}
                BenchmarkProblems:
                  - - {{{of}, Batched: True}}
                    - ForkParameters: [{forks}]
                      BenchmarkFinalParameters: [ProblemSizes: [{sizes}], {final}]
                      {group}
            """)
        )

    return nested


@pytest.fixture
def space(load):
    return lambda *keys, device=GPU, **more: enumerate_solutions(
        load(*keys, **more).groups[0], device
    )


def test_hints_are_dropped_before_the_product_with_one_notice(load):
    plan = load(
        "StaggerU: [0, 32], LdsBlockSizePerPad: [-1, 0], DepthU: [8, 16], LoopTail: [True], "
        "Groups: [[{VectorWidth: 2, BufferLoad: 0}, {VectorWidth: 2, BufferLoad: 1}], [ISA: [9]]]"
    )
    assert plan.groups[0].axes == (({"DepthU": 8}, {"DepthU": 16}), ({"VectorWidth": 2},))
    (notice,) = plan.notices
    assert notice.endswith(": BufferLoad, ISA, LdsBlockSizePerPad, LoopTail, StaggerU.")


def test_what_tensile_lets_pass_in_a_list(load):
    plan = load(
        "DepthU: [4], depthu: [8], LdsPadA: [False, 0], GlobalReadVectorWidth: [8, 16], "
        "ProblemSizes: [Exact: [1, 1, 1, 1]]",
        top="GlobalParameters: {NumWarmups: True, PrintLevel: 1, PrintLevel: 2}",
    )
    axes = ({"DepthU": 8},), ({"LdsPadA": 0},), ({"GlobalReadVectorWidth": 8},)
    assert (plan.groups[0].axes, plan.settings.NumWarmups) == (axes, 1)
    assert "the last list counts: DepthU" in plan.notices[1]
    assert "GlobalReadVectorWidth 16 by 8" in plan.notices[2]


@pytest.mark.parametrize(
    ("forks", "tile"),
    [
        ("[[32, 32, 2, 1, 1, 4, 1, 2, 2]]", (256, 64)),
        ("[[16, 16, 1, 4, 2, 3, 1, 1, 4]]", (96, 128)),
        ("[[32, 32, 2, 1]], WorkGroup: [[64, 4, 1]], ThreadTile: [[2, 32]]", (128, 64)),
        ("[[32, 32, 1, 2]], WorkGroup: [[64, 4, 1]], ThreadTile: [[1, 32]]", (64, 128)),
        ("[[16, 16, 1, 4]], WorkGroup: [[16, 16, 1]], ThreadTile: [[2, 16]]", (32, 256)),
        ("[[]], ThreadTile: [[2, 4]]", (32, 64)),
    ],
)
def test_a_matrix_instruction_becomes_its_macro_tile(space, forks, tile):
    (solution,) = space(f"MatrixInstruction: {forks}").solutions
    assert solution.macro_tile[:2] == tile


def test_a_matrix_instruction_reaches_the_tensor_cores_that_have_its_tile(space):
    forks = (
        "PrefetchLocalRead: [1], ThreadTile: [[2, 2], [4, 4]], Groups: [[{MatrixInstruction: "
        "[32, 32, 8, 1, 1, 2, 2, 2, 2]}, {MatrixInstruction: [32, 32, 8, 1, 1, 4, 1, 4, 1]}]]"
    )
    found = space(forks, "DataType: h", device=HOPPER)
    assert [(s.family.name, *s.macro_tile[:2]) for s in found.solutions] == [
        *((family, 128, 128) for family in ("wgmma", "mma", "tiled")),
        ("tiled", 512, 32),
    ]
    assert not found.rejected


@pytest.mark.parametrize(
    ("forks", "depths"),
    [
        ("DepthU: [-2, -3, -4]", [16, 32]),
        ("DepthU: [-2, -3, -5], ThreadTile: [[8, 4]], VectorWidth: [1]", [2, 4, 16]),
        ("DepthU: [-3], ThreadTile: [[3, 5]], WorkGroup: [[32, 4, 1]]", [32]),
        ("DepthU: [-2], ThreadTile: [[8, 8]], WorkGroup: [[4, 4, 4]], VectorWidth: [1]", [4]),
    ],
)
def test_automatic_depths(space, forks, depths):
    assert [solution.macro_tile[2] for solution in space(forks).solutions] == depths


@pytest.mark.parametrize(
    ("filters", "tiles"),
    [
        ("MacroTile: [[64, 32]], EdgeType: [ShiftPtr]", [(64, 32)]),
        ("MacroTileShapeMax: [2]", [(64, 64), (64, 32)]),
        ("MacroTileShapeMin: [4]", [(128, 16)]),
    ],
)
def test_tile_filters(space, filters, tiles):
    found = space(f"ThreadTile: [[4, 4], [4, 2], [8, 1]], {filters}", "DataType: h", device=HOPPER)
    assert [solution.macro_tile[:2] for solution in found.solutions] == tiles


@pytest.mark.parametrize(
    ("assertion", "admitted"),
    [
        ("AssertFree0ElementMultiple: 4", [8]),
        ("AssertFree1ElementMultiple: 3", [8]),
        ("AssertSummationElementMultiple: 5", [7]),
        ("AssertSizeEqual: {2: 2, 0: -1}", [7]),
        ("AssertSizeGreaterThan: {3: 4}", [7]),
        ("AssertSizeLessThan: {0: 8}", [7]),
        ("AssertSizeMultiple: {1: 2}", [8]),
        ("AssertStrideAEqual: {0: 1, 1: 8}", [8]),
        ("AssertBetaValue: 1", []),
        ("AssertAlphaValue: False", [8, 7]),
        ("AssertCEqualsD: True", [8]),
    ],
)
def test_an_assertion_keeps_its_solution_from_some_problems(space, assertion, admitted):
    found = space(
        f"Groups: [[{{DepthU: 8}}, {{DepthU: 16, {assertion}}}]]",
        sizes="Exact: [8, 6, 1, 4], Exact: [7, 5, 2, 5, 9, 7, 0, 0]",
    )
    counts = {p.m: found.admitting(p).count for p in found.group.problems}
    assert counts == {m: 1 + (m in admitted) for m in (8, 7)}


def test_assertions_multiply_nothing_and_leave_no_problem_untuned(space):
    sizes = "Range: [[6, 1, 8], [4], [1], [4]]"
    found = space("DepthU: [8], AssertFree0ElementMultiple: [2, 4]", sizes=sizes)
    assert [found.admitting(problem).count for problem in found.group.problems] == [1, 1, 1]
    assert "no solution for 1 of the problems, such as 7x4x4" in found.notices[0]
    assert not found.rejected


def test_if_nothing_listed_fits_the_default_spaces_are_searched(space, load):
    marked = "OperationType: GEMM, DataType: s"
    found = space("ThreadTile: [[32, 32]]", marked, device=CPU)
    assert {solution.family.name for solution in found.solutions} == {"blocked", "unpacked"}
    assert "none of the 1 listed combinations fits" in found.notices[0]
    assert "local_memory: needs" in found.notices[0]
    assert space("ThreadTile: [[32, 32]], EdgeType: [ShiftPtr]").stands_in_for
    assert not space("ThreadTile: [[32, 32]]").solutions
    assert not space("ThreadTile: [[32, 32]]", marked, group="Family: tiled").solutions
    assert not space("ThreadTile: [[32, 32]], InnerOrder: [0]", marked).solutions
    tileless = load("MatrixInstruction: [[32, 32, 2, 1]], ThreadTile: [[4, 4]]")
    assert not tileless.groups[0].axes
    assert "no combination gives a tile" in tileless.notices[0]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (
            {"of": "Foo: 1, DataType: s, OperationType: TensorContraction"},
            "TensorContraction is not",
        ),
        ({"of": "DataType: 4xi8"}, "no kernels for int8x4"),
        ({"of": "DataType: F8N"}, "no kernels for AMD's FNUZ"),
        ({"of": "DataType: s, MirrorDimsA: [0]"}, "MirrorDimsA is not supported"),
        ({"of": "DataType: s, F32XdlMathOp: x"}, "use DataType: x"),
        ({"of": "DataType: s, TransposA: 1"}, "Did you mean TransposeA?"),
        ({"of": "DataType: s, Activation: True"}, "does not say which"),
        ({"of": "DataType: s, UseBias: 4"}, "UseBias cannot be 4"),
        ({"forks": "LoopTail: [True, False]"}, "LoopTail: false leaves out the remainder"),
        ({"forks": "DisableKernelPieces: [3]"}, "DisableKernelPieces: 3"),
        ({"forks": "StagerU: [0]"}, "Did you mean StaggerU?"),
        ({"forks": "DepthU: [True]"}, "DepthU cannot be true"),
        ({"forks": "AssertSizeEqual: [[0, 4]]"}, "such as {0: 64}"),
        ({"sizes": "Conv: {n: 1}"}, "Conv describes a convolution"),
        ({"sizes": "Exact: {sizes: [8, 8, 1, 8], padStartA: [1]}"}, "padStartA describes a conv"),
        ({"sizes": "Exact: [4,096, 8, 8]"}, "Write 4096"),
        ({"sizes": "{M: 4,096, N: 8, K: 8}"}, "no commas"),
        ({"sizes": "{M: 8; 8; 8}"}, "not semicolons"),
        ({"group": "CustomKernels: [some_assembly]"}, "AMD assembly"),
        ({"top": "GlobalParameter: &all {}"}, "Did you mean GlobalParameters?"),
        ({"top": "GlobalParameters: {NumWarmups: 1, NumWarmups: 2}"}, "duplicate key NumWarmups"),
    ],
)
def test_what_would_change_the_problem_is_refused_by_name(load, keys, message):
    with pytest.raises(InputError, match=r"config.yaml:\d+: ") as failure:
        load(**keys)
    assert message in str(failure.value)


def test_tensilelites_hints_are_dropped_with_tensiles(load):
    plan = load(
        "DepthU: [8], GlobalSplitU: [0], VectorWidthA: [-1, 4], PreloadKernArgs: [0, 1], "
        "MACInstruction: [MAD], DelayRemainingArguments: [True]",
        "DataType: s, UseBias: 0, Activation: False, UseE: False, SupportUserArgs: True",
    )
    assert plan.groups[0].axes == (({"DepthU": 8},), ({"GlobalSplitU": 1},))
    assert plan.notices[1].endswith("Arguments, MACInstruction, PreloadKernArgs, VectorWidthA.")


@pytest.mark.parametrize(
    ("of", "final", "types", "notice"),
    [
        ("UseBias: True, SetConstStrideBias: [[2, 0]]", "", ["row-bias"], ""),
        ("UseBias: 2, SetConstStrideBias: [[2, -1]]", "", ["column-bias"], "a bias for each batch"),
        ("UseBias: 3", "FactorDimArgs: [0, 1]", ["row-bias", "column-bias"], ""),
        ("UseScaleAlphaVec: 1", "ICacheFlush: [True]", [""], "no vector of alphas"),
        (
            "Activation: True, ActivationType: all",
            "ActivationArgs: [[Enum: none], [Enum: Relu], [Enum: tanh]]",
            ["", "relu"],
            "left out: 'tanh'",
        ),
    ],
)
def test_tensilelites_epilogues_become_types(load, of, final, types, notice):
    plan = load(of=f"DataType: s, {of}", final=final)
    assert [str(group.problem_type).removeprefix("s NT").strip() for group in plan.groups] == types
    assert [notice in each for each in plan.notices] == [True] * bool(notice)


@pytest.mark.parametrize(
    ("of", "final", "formats", "notice"),
    [
        ("DataType: h, UseBias: 1", "BiasTypeArgs: [s, h, S]", ["single", "half"], ""),
        ("DataType: b, UseBias: 1", "BiasTypeArgs: [[0, 7]]", ["single", "bfloat16"], ""),
        ("DataType: b, UseBias: 1, BiasDataTypeList: [s]", "", ["single"], ""),
        ("DataType: h, UseBias: 1, BiasDataTypeList: [s, h]", "BiasTypeArgs: [h]", ["half"], ""),
        ("DataType: h, UseBias: 1", "BiasTypeArgs: [b, s]", ["single"], "left out: 'b'"),
        ("DataType: d, UseBias: 1", "BiasTypeArgs: [s]", ["double"], "in place of these: 's'"),
        ("DataType: h", "BiasTypeArgs: [s]", [None], ""),
    ],
)
def test_tensilelites_types_of_bias_become_types(load, of, final, formats, notice):
    plan = load(of=of, final=final)
    biases = (group.problem_type.operands.get("bias") for group in plan.groups)
    assert [each and each.data_type.name for each in biases] == formats
    assert [notice in each for each in plan.notices] == [True] * bool(notice)


def test_all_faults_are_listed_at_once(load):
    with pytest.raises(InputError) as failure:
        load(
            "StagerU: [0], DepthU: [True], Groups: [[{Wibble: 1}]]",
            "DataType: s, Sparse: 1, Gradient: True, TransposA: 1, UseBeta: maybe",
            "Exact: [1, 2], {M: -1, N: 1, K: x}, Range: [[8, 0, 9]]",
            top="GlobalParameters: {NumWarmups: -1}",
            group="JoinParameters: [MacroTile]",
        )
    causes = "NumWarmups JoinParameters Sparse Gradient UseBeta TransposA Exact M K range StagerU"
    lines = str(failure.value).splitlines()
    for cause, line in zip([*causes.split(), "DepthU", "Wibble"], lines, strict=True):
        assert re.search(rf"config.yaml:\d+: .*\b{cause}\b", line)
    with pytest.raises(InputError, match=r"more\.$") as failure:
        load(sizes=", ".join(f"Exact: [{i}]" for i in range(99)))
    assert len(str(failure.value).splitlines()) == 21
    with pytest.raises(InputError, match=r"(?s)TransposeA .* True or False\.\n.* M cannot be -1"):
        load(of="DataType: s, TransposeA: maybe", sizes="{M: -1, N: 1, K: 1}")


def test_keys_that_change_nothing_are_accepted(load):
    plan = load(
        of="DataType: complexFloat, NumIndicesC: 3, ZeroPadA: [], StridedBatched: False",
        sizes="Exact: *big, Exact: {sizes: [1e2, '8', 2.0, 8], padEndB: [0]}",
        top="Named: {big: &big [99, 9, 3, 9]}",
        group="CustomKernels: []",
    )
    assert [p.sizes for p in plan.groups[0].problems] == ["99x9x9 x3", "100x8x8 x2"]
    assert "no arrays of pointers" in plan.notices[0]


def test_a_misspelt_global_only_warns(load):
    (notice,) = load(top="GlobalParameters: {KernelTme: 1, PinClocks: 0, Wibble: 1}").notices
    assert notice.endswith("KernelTme (did you mean KernelTime?), PinClocks, Wibble (unknown).")


@pytest.mark.parametrize(
    ("keys", "fills"),
    [
        ("DataInitTypeAB: 3, DataInitTypeD: 1", {}),
        ("DataInitTypeAB: 0, DataInitTypeA: -1, DataInitTypeB: 12", {"a": "zero", "b": "sin"}),
        ("DataInitTypeC: True, DataInitTypeA: 99", {"c": "one"}),
    ],
)
def test_fill_codes(load, keys, fills):
    assert load(top=f"GlobalParameters: {{{keys}}}").fills == fills


def test_the_alternate_format(write_config):
    config = write_config("""
        ProblemType: {OperationType: GEMM, DataType: d, Batched: True}
        BenchmarkCommonParameters: [DepthU: [8]]
        GroupForkParameters: [[{DepthU: 16}]]
    """)
    sizes = write_config("- Exact: [5, 6, 2, 7]\n- Range: [[4, 8], 0, [1], 0]", "sizes.yaml")
    plan = load_plan(config, sizes)
    (group,) = plan.groups
    assert [(p.m, p.batch, p.beta) for p in group.problems] == [(4, 1, 2), (8, 1, 2), (5, 2, 2)]
    assert (group.axes, len(plan.config["ProblemSizes"])) == ((({"DepthU": 8},),), 2)
    with pytest.raises(InputError, match="--sizes"):
        load_plan(config)
    with pytest.raises(InputError, match=r"bad.yaml:2: Exact cannot be"):
        load_plan(config, write_config("- Exact: [1, 1, 1, 1]\n- Exact: [5]", "bad.yaml"))


def test_limits_on_the_whole_config(load, write_config):
    with pytest.raises(InputError, match="limit of 1000 groups"):
        load_plan(write_config(f"BenchmarkProblems: [[{{DataType: s}}{', {}' * 1001}]]"))
    tiles = [[i, j] for i in range(1, 21) for j in range(1, 21)]
    with pytest.raises(InputError, match="depend on each other"):
        load(f"DepthU: [-2], ThreadTile: {tiles}, WorkGroup: {[[*each, 1] for each in tiles]}")
    group = "&g {BenchmarkFinalParameters: [ProblemSizes: [Range: [[1, 300], [1, 300], [8]]]]}"
    with pytest.raises(InputError, match="limit of 250000 problems"):
        load_plan(write_config(f"BenchmarkProblems: [[{{DataType: s}}, {group}, *g, *g]]"))
