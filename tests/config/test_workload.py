"""Logs and tables of shapes, through the config that they become."""

import random

import pandas as pd
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.formats import random_type
from tuner.config.plan import load_plan
from tuner.config.workload import gather, lines
from tuner.config.workload.gather import Workload
from tuner.config.workload.writer import config_text
from tuner.errors import InputError
from tuner.gemm.datatypes import DOUBLE, PRECISIONS
from tuner.gemm.problem_type import ProblemType

ROC = "./rocblas-bench -m 40 -n 30 -k 20"
LT = "hipblaslt-bench --api_method c -m 40 -n 30 -k 20"
TABLE = "M,N,K,TransA,TransB,Type,Count\n1024,4096,8,T,N,fp16,1200\n16,16,16,N,N,s,1\n"
CALLS = {"h TN 1024x4096x8": 1200, "s NN 16x16x16": 1}


@pytest.fixture
def read(tmp_path):
    """Returns the config's problems with their counts, and the notices."""

    def through_a_config(content, name="input.txt", is_row_major=False, **options):
        path, config = tmp_path / name, tmp_path / "config.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        workload = Workload(is_row_major=is_row_major, **options)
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
        (f"`{ROC} **-r d** --lda **48**`", "d NN 40x30x20 lda=48"),
        (f"{ROC}\n\n  -r d --transposeA\n  T", "d TN 40x30x20"),
        ("- { function: matmul, M: 4, N: 3, : , : , K: 2 }", "hhs NN 4x3x2"),
        (f"{ROC} -f gemm_batched --batch_count 3", "s NN 40x30x20 x3"),
        (
            f"{ROC} -f gemm_strided_batched --batch_count=3 \\\n --stride_a 0 --stride_c 2000",
            "s NN 40x30x20 x3 stride_a=0 stride_c=2000 stride_d=2000",
        ),
        (f"{ROC} -f gemm_ex {types('f16_r', 'f32_r', 'f32_r')} --ldd 41", "hss NN 40x30x20 ldd=41"),
        (f"{ROC} -f gemm_ex {types('i8_r', 'i32_r', 'i32_r')}", "i8 NN 40x30x20"),
        (
            f"{LT} {types('f8_r', 'f16_r', 'f32_r')} --scaleA --scaleB",
            "f8-f8-h NN scalar-scales 40x30x20",
        ),
        (
            f"{LT} --a_type bf8_r --b_type f16_r --d_type f16_r --scaleA 2",
            "b8-h-h NN vector-scales 40x30x20",
        ),
        (f"{LT} --bias_vector --bias_type f32_r", "hhs NN single-row-bias 40x30x20"),
        (
            "ScaledGemmTunableOp_Float8_e4m3fn_Float8_e5m2_BFloat16_TN,tn_4_3_2_ld_2_2_4_rw_1_bias_Float",
            "f8-b8-b TN vector-scales single-row-bias 4x3x2",
        ),
        (f"{LT} --transA T --scaleA 0 --bias_type f32_r --activation_type none", "hhs TN 40x30x20"),
        (f"{LT} {types('f32_r', 'f32_r', 'xf32_r')}", "x NN 40x30x20"),
        (f"{LT} {types('f64_c', 'f64_c', 'f64_r')} --betai 2.0", "z NN 40x30x20 beta=2j"),
        (f"{LT} --bias_vector --bias_stride 0 --batch_count 2", "hhs NN row-bias 40x30x20 x2"),
        ("GemmTunableOp_tf32_NT,nt_4_3_2", "x NT 4x3x2"),
        ("GemmTunableOp_c10::complex<float>_TN,cn_4_3_2_ld_5_2_4", "c CN 4x3x2 lda=5"),
        (
            "Validator,PT_VERSION,2.7.0\n"
            "GemmStridedBatchedTunableOp_Half_TN,tn_4_3_2_B_6_ld_2_2_4,Default,0.01",
            "hhs TN 4x3x2 x6",
        ),
        (
            "GemmAndBiasTunableOp_BFloat16_TN,tn_4_3_2_ld_2_2_4,Default,0.01,BLAS_PARAMS: - { "
            "function: matmul, M: 4, N: 3, K: 2, a_type: bf16_r, activation: GELU }",
            "bbs TN row-bias gelu 4x3x2",
        ),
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
        (f"{LT} --scaleA 3 --scaleB 3", "a scale for each block"),
        (f"{LT} --scaleD 1", "scaling of D"),
        (f"{LT} {types('f8_fnuz_r', 'f16_r', 'f32_r')}", "'f8_fnuz_r/f16_r/f32_r' are not"),
        (f"{LT} --a_type f16_r --b_type bf16_r", "are not supported"),
        (f"{LT} --activation_type sigmoid", "'sigmoid' is not supported"),
        (f"{LT} --bias_vector --bias_source a", "its bias"),
        (f"{LT} --bias_vector --bias_stride 40 --batch_count 2", "a bias for each batch"),
        (
            "ScaledGemmTunableOp_Float8_e4m3fn_Half_TN,tn_4_3_2_ld_2_2_4_rw_0",
            "the types of A, B and D",
        ),
        ("GemmTunableOp_float_NN,nn_4_3", "not in TunableOp's form"),
        (f"{ROC} --lda 39", "LDA is 39"),
        (f"{ROC} --alpha nan", "alpha is not within"),
        (f"{ROC} --batch_count 0", "nothing to tune"),
        (f"{ROC} --batch_count 1e999999999", "not a whole number"),
        (f"{ROC} --lda 2**10", "not a whole number"),
        ("./other-bench -m 1 -n 2 -k 3 --transposeA T", "neither a bench command"),
        ("make -j 2", "neither a bench command"),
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


def test_a_wrapped_command_is_read_whole_or_skipped(read):
    flags = f"--transB T --bias_vector --lda 400 {types('bf16_r', 'f32_r', 'f32_r')} --iters 3"
    whole, _ = read(command := f"{LT} {flags}")
    assert list(whole) == ["bss NT row-bias 40x30x20 lda=400"]
    for cut in range(len("hipblaslt-bench"), len(command)):
        calls, notices = read(f"{command[:cut]}\n{command[cut:]}\n{ROC}")
        del calls["s NN 40x30x20"]
        is_between_words = " " in command[cut - 1 : cut + 1]
        assert calls == whole or (notices and not calls and not is_between_words), command[:cut]


@pytest.mark.parametrize("after", ["", " | tee log", " # a remark"])
def test_a_command_wrapped_in_its_last_flag_is_read_whole_or_skipped(read, after):
    flags = ["-k 4096", "--transB T", "--bias_vector", "--beta 0.5", "--alpha 1e-3", "--lda 400"]
    for last in flags:
        start = " ".join(["hipblaslt-bench -m 40 -n 30", *(x for x in flags if x != last)])
        whole, _ = read(f"{start} {last}{after}")
        assert list(whole) == ["hhs NT row-bias 40x30x4096 lda=400 alpha=0.001 beta=0.5"]
        for cut in range(len(last)):
            calls, notices = read(f"{start} {last[:cut]}\n{last[cut:]}{after}\n{ROC}")
            del calls["s NN 40x30x20"]
            is_between_words = " " in f" {last}"[cut : cut + 2]
            assert calls == whole or (notices and not calls and not is_between_words), last[:cut]


@pytest.mark.parametrize("output", ["[INFO] two devices", "2 warnings", "1234.5", "40,30,20,0.5"])
def test_what_a_command_printed_is_no_part_of_it(read, output):
    assert read(f"{ROC}\n{output}\n{ROC} -f gemm\n{output}")[0] == {"s NN 40x30x20": 2}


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
        "M;N;K;Count;Type;Trans\n1024;4096;8;200;h;T,N",
        TABLE.replace("T,N", "CblasTrans,CUBLAS_OP_N").replace("N,N", "111,rocblas_operation_none"),
        TABLE.replace("fp16", "CUDA_R_16F").replace(",s,", ",np.float32,"),
        "# M N K Trans A Trans B data type calls\n1024 4096 8 T F h 1200 # up\n16 16 16 F F s 1",
        "M,N,K,Trans,Type,Count\n0,1024,4096,8,TN,h,1200\n1,16,16,16,NN,s,1",
    ],
    ids=range(16),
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


@pytest.mark.parametrize("index", [[0, 1, 2], [1, 2, 3], [17, 4, 1200], ["q", "k v", "out"], None])
@pytest.mark.parametrize("is_left_aligned", [False, True])
def test_a_printed_table_is_read_by_position(read, index, is_left_aligned):
    columns = {
        "M": [4, 48, 2000],
        "N": [768] * 3,
        "K": [96.0, 3072.0, 8.0],
        "batch size": [1, 2, 1],
    }
    others = {"note": ["", "two words", "9"], "dtype": ["fp16"] * 3, "Torch BF16": [31, 342, 5]}
    frame = pd.DataFrame(columns | others, index)
    text = frame.to_string(index=bool(index))
    if is_left_aligned:
        rows = [line.split(",") for line in frame.to_csv(index=bool(index)).splitlines()]
        text = "\n".join("".join(cell.ljust(12) for cell in row) for row in rows)
    calls, notices = read(f"speed:\n{text}\n", transposes="NN")
    assert list(calls) == ["h NN 4x768x96", "h NN 48x768x3072 x2", "h NN 2000x768x8"]
    assert notices == ["these columns are not read: 'note', 'Torch BF16'."]


@pytest.mark.parametrize("place", range(5))
@pytest.mark.parametrize("index", [[0, 1], [1, 2], [17, 4], None])
def test_a_column_that_is_blank_throughout_shifts_no_size(read, index, place):
    frame = pd.DataFrame({"iters": [3, 100], "M": [1, 8], "N": [64, 768], "K": [96, 3072]}, index)
    frame.insert(place, "note", "")
    text = frame.to_string(index=bool(index))
    if place == 4 and index and index[0]:  # it looks like a full table with an indented header
        with pytest.raises(InputError, match=":1: nothing stands under the last heading"):
            read(text)
    else:
        assert list(read(text)[0]) == ["s NN 1x64x96", "s NN 8x768x3072"]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(("start", "end"), [(0, ""), (0, ","), (1, ",")])
def test_row_numbers_beside_a_blank_column_are_no_sizes(read, separator, start, end):
    rows = [f"{start + i},128,{n},512{end}" for i, n in enumerate((8, 16, 32))]
    with pytest.raises(InputError, match=":1: the cells under 'M' count the rows"):
        read("\n".join(["M,N,K,note", *rows]).replace(",", separator))
    assert "s NN 128x8x512" in read("\n".join(["id,M,N,K,note", *rows]))[0]


@pytest.mark.parametrize(
    "text", ["M,N,K,ms\n1,8,9,5\n2,8,9,5\n3,8,9,5", "M,N,K\n1,8,9,\n2,8,9,\n3,8,9,"]
)
def test_sizes_may_count_from_one(read, text):
    assert list(read(text)[0]) == [f"s NN {m}x8x9" for m in (1, 2, 3)]


@pytest.mark.parametrize(
    ("content", "sizes", "reason"),
    [
        ("M N K Speed (TFLOPS)\n0 4 8 9 3\n1 5 8 9 3\n", ["4x8x9", "5x8x9"], ""),
        ("M  N  K  Our kernel\n0  4  8  9  3\n1  5  8  9  3\n", ["4x8x9", "5x8x9"], ""),
        ("M N K\n0 8 9\n1 8 9\n", ["1x8x9"], "nothing to tune"),
        (
            "M    N    K\n4    8    9\n123456    8    9\n5    8    9",
            ["4x8x9", "123456x8x9", "5x8x9"],
            "",
        ),
        (" M N K Our kernel\n24 4 8 9 3\n", [], "more cells than"),
        ("M    N    K    Our kernel\n7    4    8    9             3\n", [], "more cells than"),
        ("M N K time\n7 4 8 9 3\n", [], "more cells than"),
        ("Layer name M N K time\nup 4 8 9 3\n", [], "do not line up"),
        ("Layer\t\tM\tN\tK\tus\nprojection\t4\t8\t9\t3\n", [], "do not line up"),
        ("M,N,K\n4,8,9\nN,ours,theirs\n64,12,11\nK,M,N\n9,5,8", ["4x8x9", "5x8x9"], "on line 3"),
        (
            "Layer,M,N,K\nup,4,8,9\nGrand total,4,8,9\nmean,4,8,9\n",
            ["4x8x9"],
            "3, 4: it is a total",
        ),
        ("M,N,K,Count\n4,8,9,1\n5,8,9,2\n9,16,18,3\n", ["4x8x9", "5x8x9"], "it is a total"),
        ("M,N,K\n1,1,1\n2,2,2\n3,3,3\n6,6,6\n", ["1x1x1", "2x2x2", "3x3x3", "6x6x6"], ""),
        ("M,N,K,ms\n0,4,8,9,1.5\n1,5,8,9,\n", ["4x8x9", "5x8x9"], ""),
        ("M,N,K,ms\n7,4,8,9,1.5\n3,5,8,9,\n", [], "may be out of line"),
        ("M,N,K\n4,8,9,\n5,8,9,\n", ["4x8x9", "5x8x9"], ""),
        ("Model,Layer,M,N,K\ngpt,up,4,8,9\ngpt,Total,4,8,9\n", ["4x8x9"], "3: it is a total"),
        ("M,N,K,Pooling\n4,8,9,max\n5,8,9,mean\n6,8,9,2 in total", ["4x8x9", "5x8x9", "6x8x9"], ""),
        (
            "Layer,M,N,K\nup,4,8,9\ndown,6,4,9\nAll,10,12,18\nMean size,5,6,9\nMaximum,6,8,9\n"
            "all,7,8,9\n",
            ["4x8x9", "6x4x9", "7x8x9"],
            "4, 5, 6: it is a total",
        ),
        (
            " layer  iters  M  N  K   ms\n    up    100  4  8  9  1.5\nq proj    100  5  8  9",
            ["4x8x9", "5x8x9"],
            "",
        ),
        ("Shapes from llama\n4 8 9\n", ["4x8x9"], ""),
        ("our three shapes:\n4 8 9\n", ["4x8x9"], ""),
        (
            "   ms  M note  N    K\n0  10  1        64  96\n1  20  8        32  96\n",
            [],
            "do not line up",
        ),
        ("  id M N K\n  0 4 8 9\n  1 50 8 9\n", ["4x8x9", "50x8x9"], ""),
    ],
    ids=range(24),
)
def test_no_size_is_made_up(read, content, sizes, reason):
    calls, notices = read(content)
    assert list(calls) == [f"s NN {each}" for each in sizes]
    skips = "".join(notice for notice in notices if notice.startswith("skipped"))
    assert reason in skips if reason else not skips


def _frame(rng):
    choices = {"M": [1, 16, 4096], "N": [64, 768], "K": [96, 50257]}
    others = {"layer": ["up", "down proj"], "ms": [1.5, None], "iters": [3, 100], "dtype": ["bf16"]}
    for name in rng.sample(list(others), rng.randrange(5)):
        choices = rng.choice([choices | {name: others[name]}, {name: others[name]} | choices])
    count = rng.choice([2, 4, 12])
    frame = pd.DataFrame({name: rng.choices(its, k=count) for name, its in choices.items()})
    if "ms" in frame:  # one that is blank throughout would leave no trace in some forms
        frame.loc[0, "ms"] = 2.5
    return frame.iloc[rng.sample(range(count), count)] if rng.random() < 0.5 else frame


@pytest.mark.parametrize("seed", range(30))
def test_what_pandas_writes_gives_only_its_own_rows(read, seed):
    frame, sizes = _frame(rng := random.Random(seed)), ["M", "N", "K"]
    whole = frame.to_string(), frame.to_csv(), frame.to_string(na_rep="")
    doubtful = (
        frame.to_string(index=False, na_rep=""),
        *(frame.to_csv(sep=x, index_label=label) for x in ", " for label in (None, False)),
        frame.to_string(line_width=28),
        frame.set_index(rng.sample(list(frame), rng.randint(1, 3))).sort_index().to_string(),
        frame.groupby(sizes).sum(numeric_only=True).to_string(),
        *(frame.value_counts().to_string(), frame.T.to_csv(), frame.describe().to_csv()),
    )
    for text in (*whole, *doubtful):
        of = "bbs" if "bf16" in text else "s"
        right = {f"{of} NN {m}x{n}x{k}" for m, n, k in frame[sizes].to_numpy()}
        try:
            found = set(read(text)[0])
        except InputError:
            found = set()
        assert found == right if text in whole else found <= right, text


@pytest.mark.parametrize(
    ("headings", "cells", "outcome"),
    [
        ("GEMM type", "DGEMM", "d NN 4x8x9"),
        ("Routine", "cublasZgemm", "z NN 4x8x9"),
        ("call", "`dgemm_strided_batched`", "d NN 4x8x9"),
        ("transa/transb", "N/T", "s NT 4x8x9"),
        ("mode", "T N", "s TN 4x8x9"),
        ("mat_a,mat_b,cached", "T,N,N", "s TN 4x8x9"),
        ("dtype,kernel", "fp8,gemm_e4m3_128x128", "f8-f8-s NN 4x8x9"),
        ("outdtype", "torch.bfloat16", "its inputs' type"),
        ("outdtype,scaleA", "f32,3", "a scale for each block"),
        ("elem_type,Layer type,block", "d,mlp,c", "d NN 4x8x9"),
        ("q_dtype_w", "torch.int8", "i8 NN 4x8x9"),
        ("format,mode", "bf16,NT", "bbs NT 4x8x9"),
        ("inDtype,out_type,acc_type,bias_type,libtype", "f16,f32,f32,bf16,asm", "hss NN 4x8x9"),
        ("lhs_transposed,Layout", "yes,RowMajor", "s NT 8x4x9"),
        ("layout,B", "TN,2", "s TN 4x8x9 x2"),
        ("layout", "rcr", "s TN 8x4x9"),
        ("problem_type", "Cij_Aki_Bkj_HHS_BH_Relu", "hhs TN relu 4x8x9"),
        ("dtype,weight_dtype", "bf16,int8", "b-i8-b NN 4x8x9"),
        ("dtype,weight_dtype", "bf16,int4", "'bfloat16/int4' are not supported"),
        ("problem_type", "Cij_Aki_Bkj_HHS_BH_Block7", "no way to pack"),
        ("q_dtype_w", "torch.float8_e4m3fnuz", "are not supported"),
        ("quantization", "awq", "the type 'awq' is not supported"),
        ("dtype,kv", "bf16,fp32", "'dtype' and 'kv' differ"),
        ("layout", "NCHW", "neither row-major nor column-major"),
        ("Type", "", "its type is blank"),
        ("TransA,TransB", "T,", "its transposes are blank"),
    ],
)
def test_no_type_or_transpose_is_made_up(read, headings, cells, outcome):
    calls, notices = read(f"M,N,K,{headings}\n4,8,9,{cells}\n")
    assert [outcome] == list(calls) if calls else outcome in notices[0]


def test_the_options_fill_in_blanks(read):
    content = "M,N,K,Type,Trans\n4,8,9,,\n"
    assert read(content, precision=DOUBLE, transposes="TT") == ({"d TT 4x8x9": 1}, [])


def test_a_row_major_table(read):
    content = "M,N,K,Type,Trans,LDA,Bias\n4,8,9,s,NT,12,True\n4,8,9,s,NN,,row\n"
    calls = {"s TN row-bias 8x4x9 ldb=12": 1, "s NN column-bias 8x4x9": 1}
    assert read(content, is_row_major=True) == (calls, [])
    assert "--row-major" in read(content, is_row_major=None)[1][-1]
    notice = "its layout is known, so --row-major does not apply."
    assert read(ROC, is_row_major=True) == ({"s NN 40x30x20": 1}, [notice])


HIPBLASLT = "transA,transB,m,n,k,a_type,b_type,d_type,compute_type,bias_type,hipblaslt-Gflops\n"
CUTLASS = "OperationKind,Operation,m,n,k,A,B,C,D,alpha,runtime_input_datatype_a,accum,cta_m\n"


@pytest.mark.parametrize(
    ("content", "problems"),
    [
        (
            "hipblaslt-bench --yaml shapes.yaml\nwith 64 GB memory, max. SCLK 1700 MHz\n"
            + "".join(
                f"[{i}]:{HIPBLASLT}    T,N,4,8,9,f16_r,f16_r,f16_r,f32_r,f32_r,1.5\n"
                "    --Solution index: 7\nWinner:\n"
                for i in range(2)
            ),
            ["hhs TN 4x8x9"],
        ),
        (
            CUTLASS
            + "gemm,one,4,8,9,s8:row,s8:column,s32:column,s32:column,1,invalid,s32,64\n" * 2
            + "gemm,two,4,8,9,f16:row,f16:row,void:row,f32:row,1,invalid,f32,64\n"
            + "gemm,x_hc_align1,4,8,9,cf32:row,cf32:column,cf32:column,,1+i2,invalid,cf32,64\n"
            + "spgemm,four,4,8,9,f32:row,f32:row,f32:row,f32:row,1,invalid,f32,64\n",
            ["i8 TN 4x8x9", "hss NN 8x4x9", "c CR 4x8x9 alpha=(1+2j)"],
        ),
        (
            "OperationKind,m,n,k,A,B,C,mixed_dtype_shuffle,accum\n"
            "gemm,4,8,9,fe4m3:row,fe5m2:column,bf16:column,false,f32\n"
            "gemm,4,8,9,tf32:column,tf32:column,tf32:column,false,f32\n",
            ["f8-b8-b TN 4x8x9", "x NN 4x8x9"],
        ),
        (
            "[0]:transA,transB,batch_count,m,n,k,a_type,hipblaslt-Gflops,batch\nN,T,2,4,8,9,f32_r,1,64",
            ["s NT 4x8x9 x2"],
        ),
        (
            "  | <-- CLBlast --> |\n m; n; k;layout;transA;transB;ms_1\n2K; 8; 9;101;111;112;0.1\n",
            ["s TN 8x2048x9"],
        ),
    ],
    ids=["hipblaslt-bench", "cutlass_profiler", "cutlass_types", "timed_batches", "clblast_client"],
)
def test_a_benchmarks_results_give_each_problem_once(read, content, problems):
    calls, notices = read(content, is_row_major=None)
    assert calls == dict.fromkeys(problems, 1)
    assert not any("--row-major" in notice or "--transposes" in notice for notice in notices)


def test_int8_scalars_are_cut_as_rocblas_bench_cuts_them(read):
    calls, (notice,) = read(f"{ROC} {types('i8_r', 'i32_r', 'i32_r')} --alpha -2.75")
    assert (calls, "lose their fractions" in notice) == ({"i8 NN 40x30x20 alpha=-2.0": 1}, True)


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
        ("M,N,K,Count,calls\n1,2,3,4,5", "'Count' and 'calls' mean the same"),
        ("dim_m dim_k dim_n\n64 32 16\n", ":1: this looks like a header"),
        ("Rows Depth Columns\n64 32 16\n", ":1: this looks like a header"),
        ("     N   K\n0  128  64\n1  256  32\n", ":1: this looks like a header"),
        ("       M   N   K\ndtype\nbf16   8  64  32\n", "'bf16', looks like the type"),
        ("size  ours  theirs\n64  120  110\n", ":1: this looks like a header"),
        ("rocblas_sgemm,N,N,4,3,2,1,0x10,4,0x20,2,0,0x30,4\n", "trace .* ROCBLAS_LAYER=2"),
        ("[2025-01-01][HIPBLASLT][7][Trace][rocblaslt_matmul] A=0x1\n", "HIPBLASLT_LOG_MASK=32"),
        ("// m, n, k\nint shapes[][3] = {\n  {4, 3, 2},\n};\n", r"C\+\+ source"),
        ("- {'M': 4, 'N': 3, 'K': 2}\n- {'M': 5, 'N': 3, 'K': 2}\n", "a YAML or JSON list"),
        ("MKL_VERBOSE SGEMM(T,N,12,10,8,0x10,0x20,8,0x30,8,0x40,0x50,12) 8ms\n", "MKL or oneDNN"),
        ("${bench} -r s --transposeA N --transposeB N -m 4 -n 3 -k 2\n" * 2, "not name their prog"),
        ("- Exact: [4, 3, 1, 2]\n", "--sizes"),
        ('M,N,K,Note\n1,2,3,"open\n4,5,6\n', "Check the quotes"),
        (TABLE.encode("utf-16"), "not UTF-8"),
        ("", "holds no rocblas-bench"),
        ("x" * 2**20 + "\n", ":1: the line is past the limit"),
        ("#    M    N    K    Count\n4096 1024 2048 10\n", "header is too far to the right"),
    ],
    ids=range(21),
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


def test_any_type_that_results_name_comes_back_in_the_config(read):
    rng = random.Random(0)
    types = {random_type(rng) for _ in range(80)} | set(map(ProblemType, PRECISIONS))
    rows = "".join(f"{each.name},8,8,256\n" for each in types)
    found, _ = read(f"problem_type,m,n,k\n{rows}")
    assert found.keys() == {f"{each} 8x8x256" for each in types}


def test_a_row_major_table_swaps_the_types_of_a_mixed_label(read):
    found, _ = read("m,n,k,type,trans\n1,64,32,s-h-s,NT\n", is_row_major=True)
    assert found == {"h-s-s TN 64x1x32": 1}
