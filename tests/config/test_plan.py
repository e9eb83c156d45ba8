import pytest

from tuner.config.plan import load_plan
from tuner.device.timing import TimingMethod
from tuner.errors import InputError
from tuner.gemm.problem import Problem

NESTED = """
    GlobalParameters:
      NumWarmups: 2
      EnqueuesPerSync: 4
      SyncsPerBenchmark: 5
      DataInitTypeBeta: 0
      KernelTime: True
      NumBenchmark: 3
    BenchmarkProblems:
      - - {OperationType: GEMM, DataType: S, TransposeB: False, Batched: True}
        - InitialSolutionParameters:
          BenchmarkCommonParameters:
            - KernelLanguage: [Assembly]
            - DepthU: [4]
          ForkParameters: &forks
            - DepthU: [8, 16]
            - PrefetchGlobalRead: [False, True]
          JoinParameters:
          BenchmarkFinalParameters:
            - ProblemSizes:
                - Exact: [256, 128, 2, 64]
        - ForkParameters: *forks
      - - {DataType: double, UseBeta: False}
      - - {DataType: 0, TransposeB: 0, Batched: 1}
    LibraryLogic: {ScheduleName: demo}
"""

SHORT = """\
ProblemType: {DataType: s, TransposeB: false}
ProblemSizes:
  - {M: 64, N: 64, K: 64}
ForkParameters:
  - ThreadTile: [[4, 4]]
  - DepthU: [8, 16]
"""


def test_nested_form(write_config):
    plan = load_plan(write_config(NESTED))
    assert [group.name for group in plan.groups] == [
        "Cijk_Ailk_Bljk_SB_00",
        "Cijk_Ailk_Bljk_SB_01",
        "Cij_Aik_Bjk_D_00",
        "Cijk_Ailk_Bljk_SB_02",
    ]
    first, second, *_ = plan.groups
    assert [(p.batch, p.k, p.alpha, p.beta) for p in first.problems] == [(2, 64, 2, 0)]
    assert first.axes == second.axes
    assert first.axes[0] == ({"DepthU": 8}, {"DepthU": 16})
    assert [(p.m, p.batch) for p in second.problems] == [(64, 1), (128, 1), (256, 1), (448, 1)]
    assert plan.timing("warm") == TimingMethod(2, 4, 5)
    assert "KernelTime, NumBenchmark (did you mean NumBenchmarks?)" in plan.notices[0]
    assert "KernelLanguage" in plan.notices[1]


@pytest.mark.parametrize(
    ("keys", "label"),
    [
        ("DataType: h", "h"),
        ("DataType: Half, HighPrecisionAccumulate: true", "hhs"),
        ("DataType: h, ComputeDataType: s", "hhs"),
        ("DataType: h, DestDataType: s", "hss"),
        ("DataType: b", "bbs"),
        ("DataType: b, ComputeDataType: b, HighPrecisionAccumulate: true", "bbs"),
        ("DataType: 7, DestDataType: 0, ComputeDataType: 0", "bss"),
        ("DataType: I8, HighPrecisionAccumulate: true", "i8"),
        ("DataType: x", "x"),
        ("DataType: s, SplitPrecision: true", "s-split"),
        ("DataType: F8B8, DestDataType: h", "f8-b8-h"),
        ("DataType: f8, UseScaleAB: Vector", "f8-f8-s"),
        ("DataType: i8, UseScaleAB: Scalar, DestDataType: b", "i8-i8-b"),
        ("DataType: h, DataTypeA: i8", "i8-h-h"),
        ("DataTypeA: s, DataTypeB: bf16", "s-b-s"),
    ],
)
def test_type_keys(write_config, keys, label):
    (group,) = load_plan(write_config(SHORT.replace("DataType: s", keys))).groups
    assert group.problem_type.precision.label == label


@pytest.mark.parametrize(
    ("keys", "printed"),
    [
        ("DataType: h, DataTypeA: i4, BlockSize: 32", "i4-h-h TN block-32-half"),
        ("DataType: b, PackWeights: true", "bbs TN packed"),
        (
            "DataType: s, DataTypeA: u8, BlockSize: Row, BlockScaleType: s, BlockOffsets: true",
            "u8-s-s TN block-row-single-offsets",
        ),
        ("DataType: b, Bias: row, BiasDataType: s", "bbs NT single-row-bias"),
    ],
)
def test_weights_and_a_wide_bias(write_config, keys, printed):
    (group,) = load_plan(write_config(f"ProblemType: {{{keys}}}\nProblemSizes: [{SIZE}]")).groups
    assert str(group.problem_type) == printed


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("DataType: h, DataTypeA: i4, BlockSize: 128", "K is 64, which BlockSize 128 does not"),
        ("DataType: h, DataTypeA: i4", "need a BlockSize"),
        ("DataType: h, DataTypeA: i4, BlockSize: 24", "Use 16, 32, 64, 128, 256, or row"),
        ("DataType: h, DataTypeB: i4", "Packed weights are A"),
        ("DataType: h, BlockSize: 32", "block scales go with 4- or 8-bit codes"),
        ("DataType: h, PackWeights: true, TransposeA: N", "which is TN"),
        ("DataType: d, UseScaleAB: Scalar", "need single-precision sums"),
        ("DataType: h, DataTypeA: b", "do not go together: A of b, B of h, sums of s."),
        ("DataType: s, Bias: row, BiasDataType: h", "The bias has D's type"),
    ],
)
def test_formats_that_do_not_go_together(write_config, keys, message):
    with pytest.raises(InputError, match=message):
        load_plan(write_config(f"ProblemType: {{{keys}}}\nProblemSizes: [{SIZE}]"))


def test_int8_takes_whole_scalars(write_config):
    with pytest.raises(InputError, match=r"Alpha is 0\.5"):
        load_plan(write_config(SHORT.replace("DataType: s", "DataType: i8") + "Alpha: 0.5"))


@pytest.mark.parametrize(
    "content",
    [
        SHORT.encode("utf-8-sig"),
        SHORT.encode("utf-16"),
        SHORT.replace("\n", "\r\n\r\n").encode(),
        SHORT.lower().encode(),
        SHORT.upper().encode(),
        SHORT.replace("64", "064").encode(),
        SHORT.replace("[[4, 4]]", "[4, 4]").replace("  - DepthU", "  -\n  - DepthU").encode(),
        SHORT.replace("- Thread", "Thread").replace("- Depth", "Depth").encode(),
        SHORT.replace("M: 64", "M: 6.4e1").replace("N: 64", "N: '64'").encode(),
    ],
)
def test_a_config_as_people_save_it(write_config, tmp_path, content):
    (tmp_path / "saved.yaml").write_bytes(content)
    (saved,), (clean,) = (
        load_plan(p).groups for p in (tmp_path / "saved.yaml", write_config(SHORT))
    )
    assert (saved.problems, saved.axes) == (clean.problems, clean.axes)


SIZE = "{M: 64, N: 64, K: 64}"


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("ForkParameters", "ForkParamters", 4, "Did you mean ForkParameters?"),
        ("DataType", "DataTyp", 1, "Did you mean DataType?"),
        ("DepthU", "DeptU", 6, "Did you mean DepthU?"),
        ("DataType: s", "DataType: q", 1, "s (single), d (double)"),
        ("DataType: s", "DataType: s, DestDataType: d", 1, "do not go together"),
        ("DataType: s", "DataType: h, SplitPrecision: true", 1, "needs DataType: s"),
        ("DepthU", "MatrixInstruction", 6, "a list of 4 or 9 numbers"),
        ("DepthU", "LocalSplitU", 6, "third value of WorkGroup"),
        ("16]\n", "16]\nBudget: 5s\n", 7, "belongs under Search"),
        ("M: 64", "M:64", 3, "space after the colon"),
        ("DataType: s", "DataType: s, OperationType: ConvolutionForward", 1, "Use GEMM"),
        ("false", "perhaps", 1, "TransposeB cannot be 'perhaps'"),
        ("K: 64", "K: 64, k: 3", 3, "duplicate key k, first given on line 3"),
        ("16]\n", "16]\nProblemSizes: []\n", 7, "duplicate key ProblemSizes"),
        ("16]\n", "16]\n  - DepthU: [4]\n", 7, "duplicate parameter DepthU, first given on line 6"),
        ("[4, 4]", "[4, true]", 5, "list of 2 whole numbers"),
        ("[8, 16]", "[8, true]", 6, "DepthU cannot be true"),
        ("[8, 16]", "[8.5]", 6, "DepthU cannot be 8.5"),
        ("[8, 16]", "[]", 6, "lists no value"),
        ("[8, 16]", "[8, 16", 7, "from line 6"),
        ("M: 64", "M: -64", 3, "M cannot be -64"),
        ("M: 64", "M: true", 3, "M cannot be true"),
        ("M: 64", "M: 3000000000", 3, "1073741824"),
        ("M: 64, ", "", 3, "has no M"),
        ("K: 64", "K: 64, LDA: 63", 3, "LDA is 63"),
        ("K: 64", "K: 64, Alpha: .nan", 3, "Alpha cannot be nan"),
        ("K: 64", "K: 64, Batch: 2, StrideD: 0", 3, "batches of D overlap"),
        (SIZE, "[128, 128]", 3, "Write {M: 128, N: 128, K: 128}"),
        (SIZE, "Exact: [128, 128]", 3, "[M, N, K]"),
        (SIZE, "Exact: [8, 8, 1, 8]", 3, "Batched: false"),
        (SIZE, "Exact: [8, -8, 8]", 3, "N is -8"),
        (SIZE, "Exactt: [8, 8, 8]", 3, "Did you mean Exact?"),
        (SIZE, "Range: [[8, 0, 64]]", 3, "never ends"),
        (SIZE, "Range: [64, 64, 64]", 3, "write [64]"),
        (SIZE, "Range: [[1, 1, 1000000000]]", 3, "limit of 100000 problems"),
        (SIZE, "Range: [[1, 999], [1, 999], [1, 999]]", 3, "limit of 100000 problems"),
        ("16]\n", "16]\nFamily: tyled\n", 7, "Did you mean tiled?"),
        ("16]\n", "16]\nFamily: blocked\n", 5, "ThreadTile is not a parameter of blocked"),
        ("16]\n", "16]\nSearch: {Budget: soon}\n", 7, "such as 90s"),
        ("16]\n", "16]\nGlobalParameters: {NumBenchmarks: 0}\n", 7, "NumBenchmarks cannot be 0"),
        ("16]\n", "16]\nBenchmarkProblems: [[{DataType: s}]]\n", 1, "cannot stand beside"),
        ("ProblemType", "My tuning\nProblemType", 2, "start titles and remarks with #"),
        ("[8, 16]", "[" * 50 + "]" * 50, 6, "32 levels"),
        ("[8, 16]", "&a [*a]", 6, "aliases expanded"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_input_names_the_line_the_cause_and_the_fix(write_config, old, new, line, message):
    assert old in SHORT
    path = write_config(SHORT.replace(old, new))
    with pytest.raises(InputError) as failure:
        load_plan(path)
    assert str(failure.value).startswith(f"{path}:{line}: ")
    assert message in str(failure.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"just words", "must be a mapping"),
        (b"# caf\xe9\nAlpha: 1", "UTF-8"),
        (b"#" * (4 * 2**20 + 1), "limit of 4 MiB"),
        (b"Alpha: 2026-13-45", "malformed"),
        (b"Alpha: !!python/name:os.getcwd ''", "not valid YAML"),
        (
            b"a0: &a0 [1]\n"
            + b"".join(b"a%d: &a%d [*a%d, *a%d]\n" % (i + 1, i + 1, i, i) for i in range(30)),
            "aliases expanded",
        ),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_file_that_is_no_config(tmp_path, content, message):
    (tmp_path / "c.yaml").write_bytes(content)
    with pytest.raises(InputError, match=message):
        load_plan(tmp_path / "c.yaml")


def test_complex_and_fused_types_are_read_and_named(write_config):
    def problem(keys, rest=""):
        text = f"ProblemType: {{{keys}}}\nProblemSizes: [Exact: [8, 8, 8]]\n{rest}"
        (found,) = load_plan(write_config(text)).groups[0].problems
        assert Problem.from_record(found.to_record()) == found
        return found

    z = problem("DataType: z, TransposeA: T, ComplexConjugateA: true", "Alpha: 1 - 2i\nBeta: 3j")
    assert (z.type.name, z.alpha, z.beta, z.flops) == ("Cij_AkiC_Bjk_ZB", 1 - 2j, 3j, 8 * 8**3)
    fused = problem("DataType: b, bias: ROW, activation: GELU, ComplexConjugateA: true")
    assert fused.type.name == "Cij_Aik_Bjk_BBS_BH_RowBias_Gelu"
    assert problem("DataType: s, Bias: false, Activation: None") == problem("DataType: s")
    for keys, rest, message in [
        ("DataType: s", "Alpha: 1+2j", "the type is real"),
        ("DataType: c", "Beta: nan", "Beta cannot be"),
        ("DataType: c, Activation: relu", "", "not defined for complex"),
        ("DataType: i8, Activation: silu", "", "only relu"),
        ("DataType: s, Bias: true", "", "row"),
    ]:
        with pytest.raises(InputError, match=message):
            problem(keys, rest)
