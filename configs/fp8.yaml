# FP8 (e4m3) inputs with a scale for each tensor, single-precision sums and a bfloat16 result.
# It is meant for a GPU.
ProblemType: {DataType: f8, DestDataType: b, UseScaleAB: Scalar, TransposeA: T, TransposeB: N}
Cache: cold

ProblemSizes:
  - {M: 14336, N: 16, K: 4096}
  - {M: 4096, N: 4096, K: 4096}
  - {M: 8192, N: 8192, K: 8192}
