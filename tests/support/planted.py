"""A user's own kernel with planted faults. It runs on the CPU device only."""

import os

from tuner.families.custom import Custom
from tuner.families.custom_kernel import CustomKernel

_SOURCE = """
#define ROUND(x) as_float(as_uint(x) & mask)

#if __OPENCL_C_VERSION__ >= 200
global volatile int launches;  // of a loaded program
#endif

kernel void gemm(int M, int N, int K, float alpha, float beta,
    global float *A, int offset_a, int lda, int stride_a,
    global float *B, int offset_b, int ldb, int stride_b,
    global float *C, int offset_c, int ldc, int stride_c,
    global float *D, int offset_d, int ldd, int stride_d) {
  const long batch = get_global_id(1), n = get_global_id(0);
  global float *a = A + offset_a + batch * stride_a, *b = B + offset_b + batch * stride_b;
  global float *c = C + offset_c + batch * stride_c, *d = D + offset_d + batch * stride_d;
  for (long m = 0; m < M; m++) {
    const bool last = m == M - 1 && n == N - 1;
    uint mask = ~0u;
    long terms = K;
    float sum = 0;
%(before)s
    for (long k = 0; k < terms; k++) sum += ROUND(a[k * lda + m]) * ROUND(b[n * ldb + k]);
    float result = alpha * sum + (beta != 0 ? beta * c[n * ldc + m] : 0);
%(after)s
    d[n * ldd + m] = result;
  }
}
"""

ARGUMENTS = ["M", "N", "K", "alpha", "beta"] + [
    name for x in "abcd" for name in (x.upper(), f"offset_{x}", f"ld{x}", f"stride_{x}")
]

_OPTIONS = ("-cl-std=CL2.0",)

_COUNT = "const int launch = last ? ++launches : 1;"

# Only on such problems as are timed, which few edge cases are.
_DAWDLE = "if (alpha == 1 && beta == 0 && ldd == M) for (volatile int i = 0; i < %d; i++);"

# Each is code to run before and after a sum. The sound kernels are slower than every faulty one.
KERNELS = {
    "sound": (_DAWDLE % 1000, ""),
    "sound_but_slower": (_DAWDLE % 20000, ""),
    "sound_and_quick": ("", ""),
    "writes_nothing": ("return;", ""),
    "skips_last_row": ("if (m == M - 1) return;", ""),
    "writes_a_nan": ("", "if (last) result = NAN;"),
    "writes_past_d": ("", "if (last) d[n * ldd + M] = 1;"),
    "adds_past_d": ("", "if (last) d[n * ldd + M] += 1;"),
    "writes_before_d": ("", "if (last) D[-1] = 1;"),
    "modifies_a": ("", "if (last) A[-1] = 1;"),
    "modifies_c": ("", "if (last) c[0] = 7;"),
    "accumulates_into_d": ("", "result += d[n * ldd + m];"),
    "loses_precision": ("mask = 0xffffe000;", ""),
    "omits_one_term": ("terms = K - 1;", ""),
    "omits_one_deep_term": ("terms = K - (K > 5000);", ""),
    "drops_k_remainder": ("terms = K / 8 * 8;", ""),
    "reads_c_in_small_problems": ("", "if (M < 100) result += 0 * c[n * ldc + m];"),
    "wrong_when_large": ("", "if (last && M == 200) result += 1;"),
    "does_not_compile": ("this is not C", ""),
    "crashes": ("*(volatile global float *)(16L * M / M) = 0;", ""),
    # In one work-item, so that they take only one core from the other tests.
    "hangs": ("for (volatile int i = last; i;);", ""),
    "hangs_when_tiny": ("for (volatile int i = last && M == 1; i;);", ""),
    "crashes_the_compiler": ("#pragma clang __debug crash", ""),
    "hangs_the_compiler": ('#if __has_include("<pipe>")\n#endif', ""),
    "wrong_every_fifth_launch": ("", _COUNT + "if (launch % 5 == 0) result += 1;"),
    "changes_its_bits": (
        "",
        _COUNT + "if (launch % 2 == 0 && result != rint(result)) result *= 1 + 0x1p-23f;",
    ),
    "reads_past_b": ("", "if (last) *(volatile global float *)(b + N * ldb + K);"),
    # Only on the benches of tests/support/benches.py.
    "poisons_the_context": ("", ""),
    "loses_the_device": ("", ""),
}
NAMES = list(KERNELS)


def source(pipe="absent"):
    """The macro KERNEL chooses among them."""
    before, after = (
        "\n".join(
            f"#if KERNEL == {i}\n{code[when]}\n#endif" for i, code in enumerate(KERNELS.values())
        )
        for when in (0, 1)
    )
    return _SOURCE % {"before": before.replace("<pipe>", str(pipe)), "after": after}


def family():
    kernel = CustomKernel(
        "gemm", source(), tuple(ARGUMENTS), ("N", "batch"), ("1", "1"), (), _OPTIONS
    )
    return Custom("gemm", kernel, ["KERNEL"])


def write(folder):
    """The source, and a pipe that nobody writes to, for the compiler to wait on."""
    os.mkfifo(folder / "pipe")
    (folder / "planted.cl").write_text(source(folder / "pipe"))


def config(kernels, *sizes, extra="", copies=1, deterministic=True):
    """With copies, each kernel is several solutions."""
    return f"""
        ProblemType: {{DataType: s, TransposeB: false}}
        ProblemSizes: [{", ".join(f"Exact: {list(size)}" for size in sizes)}]
        CustomKernel:
          Source: planted.cl
          Name: gemm
          Arguments: {ARGUMENTS}
          GlobalSize: [N, batch]
          LocalSize: [1, 1 + 0 * COPY]
          Options: {list(_OPTIONS)}
          Deterministic: {deterministic}
        ForkParameters: [COPY: {list(range(copies))}, KERNEL: {[NAMES.index(k) for k in kernels]}]
        {extra}
    """


def names(column):
    """The kernels behind a column of solution names."""
    return [NAMES[int(solution.rsplit("_KERNEL", 1)[1])] for solution in column]
