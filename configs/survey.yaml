# A first look at a new device: every family and main type that it has, in about ten minutes.
# docs/targets.md says what to do with the results.
FitDevice: true
Search: {Budget: 10m}
Alpha: 1
Beta: 0

BenchmarkProblems:
  - - {DataType: s, TransposeA: N, TransposeB: N}
    - &every_shape
      BenchmarkFinalParameters:
        - ProblemSizes:
            - {M: 256, N: 256, K: 256}
            - {M: 1023, N: 1025, K: 1021}
            - {M: 2048, N: 2048, K: 2048}
            - {M: 4096, N: 1, K: 4096}
            - {M: 4096, N: 16, K: 4096}
            - {M: 64, N: 64, K: 65536}
  - - {DataType: s, TransposeA: T, TransposeB: N}
    - *every_shape
  - - {DataType: s, TransposeA: N, TransposeB: T}
    - &squares
      BenchmarkFinalParameters:
        - ProblemSizes: [{M: 512, N: 512, K: 512}, {M: 2048, N: 2048, K: 2048}]
  - - {DataType: s, TransposeA: N, TransposeB: N, Batched: true}
    - BenchmarkFinalParameters:
        - ProblemSizes: [{M: 8, N: 8, K: 8, Batch: 65536}]
  - - {DataType: h, HighPrecisionAccumulate: true, TransposeA: T, TransposeB: N}
    - *every_shape
  - - {DataType: h, HighPrecisionAccumulate: true, TransposeA: N, TransposeB: N}
    - *squares
  - - {DataType: b, TransposeA: T, TransposeB: N}
    - &square
      BenchmarkFinalParameters:
        - ProblemSizes: [{M: 2048, N: 2048, K: 2048}]
  - - {DataType: i8, TransposeA: T, TransposeB: N}
    - *square
  - - {DataType: f8, DestDataType: h, UseScaleAB: Scalar, TransposeA: T, TransposeB: N}
    - *square
  - - {DataType: d, TransposeA: N, TransposeB: N}
    - *squares
  - - {DataType: c, TransposeA: N, TransposeB: N}
    - BenchmarkFinalParameters:
        - ProblemSizes: [{M: 1024, N: 1024, K: 1024}]
  - - {DataType: h, DataTypeA: i4, BlockSize: 32}
    - BenchmarkFinalParameters:
        - ProblemSizes: [{M: 4096, N: 1, K: 4096}, {M: 4096, N: 16, K: 4096}]
