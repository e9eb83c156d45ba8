"""Logs and tables of shapes, through the config that they become."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tuner.config.plan import load_plan
from tuner.config.workload import gather, lines
from tuner.config.workload.gather import Workload
from tuner.config.workload.writer import config_text
from tuner.errors import InputError

ROC = "./rocblas-bench -m 40 -n 30 -k 20"
LT = "hipblaslt-bench --api_method c -m 40 -n 30 -k 20"
TABLE = "M,N,K,TransA,TransB,Type,Count\n1024,4096,8,T,N,fp16,1200\n16,16,16,N,N,s,1\n"
CALLS = {"h TN 1024x4096x8": 1200, "s NN 16x16x16": 1}


@pytest.fixture
def read(tmp_path):
    """Returns the config's problems with their counts, and the notices."""

    def through_a_config(content, name="input.txt"):
        path, config = tmp_path / name, tmp_path / "config.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        workload = Workload()
        workload.read(path)
        notices = [notice.removeprefix(f"{path}: ") for notice in workload.notices]
        if not workload.calls:
            return {}, notices
        config.write_text(config_text(workload.calls, [path]))
        found = {str(p): n for group in load_plan(config).groups for p, n in group.problems.items()}
        assert found == {str(p): n for p, n in workload.calls.items()}
        return found, notices

    return through_a_config


def types(data, dest, compute):
    return (
        f"--a_type {data} --b_type {data} --c_type {dest} --d_type {dest} --compute_type {compute}"
    )


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        (
            f"{ROC} -f gemm -r d --transposeB C --alpha -1 --beta 1",
            "d NT 40x30x20 alpha=-1.0 beta=1.0",
        ),
        (f"{ROC} -r f16_r --lda 48 --ldc 44 # --ldb 99", "h NN 40x30x20 lda=48 ldc=44 ldd=44"),
        (f"[rank 0] {ROC} --ldc --atomics_allowed --stride_a 7 --batch_count 1", "s NN 40x30x20"),
        (f"{ROC} -r f32_c --transposeA C --alphai 2", "c CN 40x30x20 alpha=(1+2j)"),
        (f"{ROC} --math_mode 1", "x NN 40x30x20"),
        (f"{ROC} -f gemm_batched --batch_count 3", "s NN 40x30x20 x3"),
        (
            f"{ROC} -f gemm_strided_batched --batch_count=3 \\\n --stride_a 0 --stride_c 2000",
            "s NN 40x30x20 x3 stride_a=0 stride_c=2000 stride_d=2000",
        ),
        (f"{ROC} -f gemm_ex {types('f16_r', 'f32_r', 'f32_r')} --ldd 41", "hss NN 40x30x20 ldd=41"),
        (f"{ROC} -f gemm_ex {types('i8_r', 'i32_r', 'i32_r')}", "i8 NN 40x30x20"),
        (f"{LT} --transA T --scaleA 0 --bias_type f32_r --activation_type none", "hhs TN 40x30x20"),
        (f"{LT} {types('f32_r', 'f32_r', 'xf32_r')}", "x NN 40x30x20"),
        (
            f"{LT} --bias_vector --bias_source d {types('bf16_r', 'bf16_r', 'f32_r')} "
            "--activation_type swish",
            "bbs NN row-bias silu 40x30x20",
        ),
        (
            "- { rocblas_function: \"rocblas_zgemm_strided_batched\", transA: 'N', transB: 'C', "
            "M: 4, N: 3, K: 2, beta: 2, batch_count: 5 }",
            "z NC 4x3x2 x5 beta=2.0",
        ),
        (
            "- { function: matmul, M: 4, N: 3, K: 2, transA: T, transB: N, bias_vector: false, "
            "a_type: f16_r, d_type: f16_r, compute_type: c_f32_r, gradient: false }",
            "hhs TN 4x3x2",
        ),
    ],
    ids=lambda value: value[-24:],
)
def test_a_logged_call(read, line, problem):
    assert read(line) == ({problem: 1}, [])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (f"{ROC} -f trsm", "'trsm' is not a supported GEMM"),
        (f"{LT} --scaleA --scaleB", "scaling of A"),
        (f"{LT} {types('f8_r', 'f16_r', 'f32_r')}", "'f8_r/f16_r/f32_r' are not supported"),
        (f"{LT} --a_type f16_r --b_type bf16_r", "are not supported"),
        (f"{LT} --activation_type sigmoid", "'sigmoid' is not supported"),
        (f"{LT} --bias_vector --bias_source a", "its bias"),
        (f"{ROC} --lda 39", "LDA is 39"),
        (f"{ROC} --alpha nan", "alpha is not within"),
        (f"{ROC} --batch_count 0", "nothing to tune"),
        (f"{ROC} --batch_count 1e999999999", "not a whole number"),
        (ROC + ROC, "run into each other"),
        (ROC[:-6], "gives no K"),
        ("- { function: matmul, M: 4, N: 3, K: 2", "nor a whole profile entry"),
        ("epoch 3: loss 0.25", "neither a bench command"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_skipped_line_is_reported_with_its_reason(read, line, reason):
    calls, (notice,) = read(f"{ROC}\n\n# a remark\n{line}\n")
    assert calls == {"s NN 40x30x20": 1}
    assert notice.startswith("skipped line 4: ")
    assert reason in notice


def test_duplicates_are_merged_however_they_are_counted(read):
    profile = "- {rocblas_function: rocblas_sgemm, M: 40, N: 30, K: 20, lda: 40, call_count: 100}"
    log = f"{ROC}\n{ROC} --ldb 20\n     10 {ROC}\n{profile}\n{ROC} --batch_count 2\n"
    calls, (notice,) = read(log.encode() + b"\xff noise\n" * 7)
    assert calls == {"s NN 40x30x20": 112, "s NN 40x30x20 x2": 1}
    assert notice.startswith("skipped lines 6, 7, 8, 9, 10 and 2 more: ")


@pytest.mark.parametrize("style", [{}, {"default_flow_style": True, "width": 999}])
def test_a_profile_that_was_saved_again(read, style):
    entries = [
        {
            "rocblas_function": "rocblas_dgemm",
            "M": m,
            "N": 2,
            "K": 3,
            "transB": "T",
            "call_count": m,
        }
        for m in (4, 5)
    ]
    assert read(yaml.dump(entries, **style)) == ({"d NT 4x2x3": 4, "d NT 5x2x3": 5}, [])


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        TABLE.replace("\n", "\r\n").encode("utf-8-sig"),
        ("Caf\xe9 model, 1, 2, 3\n\n" + TABLE).encode("cp1252"),
        "sep=;\n" + TABLE.replace(",", ";").replace("4096", "4.096").replace("1200", "1 200,00"),
        TABLE.replace(",", "\t").upper(),
        TABLE.replace(",", "   ").lower(),
        TABLE.replace(",", " | "),
        "# " + TABLE.replace("\n", "\n,,,\n# a remark\n").replace(",", ", "),
        TABLE.replace("4096", '"4,096" ').replace("1024", "1.024e3").replace(",8,", ",8.0,"),
        TABLE.replace("M,N,K,TransA,TransB,Type,Count", "m (rows),n,k,a_t,Transpose B,dtype,calls"),
        TABLE.replace("T,N", "TRUE,FALSE").replace("fp16", "torch.float16"),
        "Count,K,N,M,Type,Trans\n1000,8,4096,1024,Half,tn\n1,16,16,16,single,nn\n"
        "Count,K,N,M,Type,Trans\n200,8,4096,1024,h,TN",
    ],
    ids=range(12),
)
def test_a_table_as_people_save_it(read, content):
    assert read(content) == (CALLS, [])


@pytest.mark.parametrize(
    ("name", "content", "calls"),
    [
        ("bench_tn.csv", "5, 6, 7\n5, 6, 7\n", {"s TN 5x6x7": 2}),
        ("bench_nt_batched.csv", "5, 6, 2, 7\n", {"s NT 5x6x7 x2": 1}),
        ("attention.csv", "My shapes\n;5;;6;1;7\n", {"s NN 5x6x7": 1}),
        ("list.txt", "5x6x7\n", {"s NN 5x6x7": 1}),
        ("bench_nn.csv", "5, 6, 7, true, false\n", {"s TN 5x6x7": 1}),
    ],
)
def test_a_list_with_no_header(read, name, content, calls):
    found, notices = read(content, name)
    assert (found, notices[0]) == (calls, "no type is given, so it is s. --type sets another.")


def test_damaged_rows_and_unread_columns_are_named(read):
    _, notices = read("M,N,K,Cuont\n1,024,8,8,2\n4,n/a,4\n4,4,4.5\n4,4,4\n")
    assert [notice.split(": ")[0] for notice in notices[:3]] == [f"skipped line {n}" for n in "234"]
    assert notices[3] == "these columns are not read: 'Cuont'."
    assert read(", 6, 7\n5, 6, 7\n")[1][0] == "skipped line 1: it gives no M."


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("M;N;K\n8;1.000;8\n", ":2: N is '1.000', which may mean 1 or 1000"),
        ("5,6,7,100\n", ":1: 4 cells could mean several things"),
        ("rows,inner,columns\n5,6,7\n", ":1: this looks like a header"),
        ("M,N,K,Count,calls\n", "'Count' and 'calls' mean the same"),
        ("M,N,K\n1,2,3\nK,M,N\n", ":3: a second table"),
        ('M,N,K,Note\n1,2,3,"open\n4,5,6\n', "Check the quotes"),
        (TABLE.encode("utf-16"), "not UTF-8"),
        ("", "holds no rocblas-bench"),
        ("x" * 2**20 + "\n", ":1: the line is past the limit"),
    ],
    ids=range(9),
)
def test_a_file_that_cannot_be_read_names_the_cause(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("module", "limit", "message"),
    [(lines, "MAX_BYTES", "must be a file of at most"), (gather, "MAX_PROBLEMS", ":3: past the")],
)
def test_limits(read, monkeypatch, module, limit, message):
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(InputError, match=message):
        read(TABLE)


def test_a_files_name_stays_in_its_comment(read):
    assert read(TABLE, "a\nAlpha: 3\u2028Beta: 3 #")[0] == CALLS


def test_no_text_gives_a_traceback(read):
    words = [
        ROC,
        "M,N,K",
        "- {function: matmul",
        " -m ",
        " --alpha ",
        "1",
        "0",
        "1e9",
        "nan",
        "M: ",
        "*a",
    ]

    @settings(max_examples=150)
    @given(st.lists(st.sampled_from([*words, *'\n\n,,; "{}[\\\0#x'])).map("".join))
    def check(text):
        try:
            calls, _ = read(text)
        except InputError as error:
            assert "input.txt" in str(error)
        else:
            assert all(count > 0 for count in calls.values())

    check()
