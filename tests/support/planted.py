"""A family of kernels with planted faults. They run on the CPU device only."""

from tuner.device.program import Call, Launch, Program
from tuner.families.base import Family, Parameter
from tuner.families.launches import gemm_arguments

SOURCE = """
#define REFERENCE(terms) \\
  float sum = 0; \\
  for (long k = 0; k < terms; k++) sum += ROUND(a[k * lda + m]) * ROUND(b[n * ldb + k]); \\
  result = alpha * sum + (beta != 0 ? beta * c[n * ldc + m] : 0);
#define ROUND(x) as_float(as_uint(x) & mask)

kernel void gemm(int M, int N, int K, float alpha, float beta,
    global float *A, long offset_a, int lda, long stride_a,
    global float *B, long offset_b, int ldb, long stride_b,
    global float *C, long offset_c, int ldc, long stride_c,
    global float *D, long offset_d, int ldd, long stride_d) {
  const long batch = get_global_id(1), n = get_global_id(0);
  global float *a = A + offset_a + batch * stride_a, *b = B + offset_b + batch * stride_b;
  global float *c = C + offset_c + batch * stride_c, *d = D + offset_d + batch * stride_d;
  for (long m = 0; m < M; m++) {
    const bool last = m == M - 1 && n == N - 1;
    uint mask = ~0u;
    long terms = K;
    float result;
    %(before)s
    REFERENCE(terms)
    %(after)s
    d[n * ldd + m] = result;
  }
}
"""

_DAWDLE = "for (volatile int i = 0; i < %d; i++);"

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
    "hangs": ("for (volatile int i = 1; i;);", ""),
}
NAMES = list(KERNELS)


class Planted(Family):
    name = "planted"
    made_for = runs_on = ("cpu",)
    parameters = (Parameter("Kernel", 0, range(len(NAMES))),)
    rules = ()

    def design(self, problem_type, values):
        return NAMES[values["Kernel"]]

    def macro_tile(self, design):
        return 8, 8, 8

    def program(self, design):
        before, after = KERNELS[design]
        return Program(SOURCE % {"before": before, "after": after})

    def call(self, design, problem):
        return Call((Launch("gemm", (problem.n, problem.batch), (1, 1), gemm_arguments(problem)),))


def config(kernels, *sizes, extra=""):
    return f"""
        ProblemType: {{DataType: s, TransposeB: false}}
        ProblemSizes: [{", ".join(f"Exact: {list(size)}" for size in sizes)}]
        ForkParameters: [Kernel: {[NAMES.index(name) for name in kernels]}]
        {extra}
    """


def names(column):
    """The kernels behind a column of solution names."""
    return [NAMES[int(solution.rsplit("_K", 1)[1])] for solution in column]
