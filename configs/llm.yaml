# The linear layers of a language model that is 4,096 wide: M outputs from K inputs, for N tokens.
# Half and bfloat16, with single-precision accumulators. It is meant for a GPU.
Alpha: 1
Beta: 0

BenchmarkProblems:
  - - {DataType: h, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false}
    - &layers
      BenchmarkFinalParameters:
        - ProblemSizes:
            - {M: 4096, N: 1, K: 4096}
            - {M: 4096, N: 8, K: 4096}
            - {M: 4096, N: 32, K: 4096}
            - {M: 4096, N: 128, K: 4096}
            - {M: 4096, N: 2048, K: 4096}
            - {M: 6144, N: 1, K: 4096}
            - {M: 6144, N: 8, K: 4096}
            - {M: 6144, N: 32, K: 4096}
            - {M: 6144, N: 128, K: 4096}
            - {M: 6144, N: 2048, K: 4096}
            - {M: 14336, N: 1, K: 4096}
            - {M: 14336, N: 8, K: 4096}
            - {M: 14336, N: 32, K: 4096}
            - {M: 14336, N: 128, K: 4096}
            - {M: 14336, N: 2048, K: 4096}
            - {M: 4096, N: 1, K: 14336}
            - {M: 4096, N: 8, K: 14336}
            - {M: 4096, N: 32, K: 14336}
            - {M: 4096, N: 128, K: 14336}
            - {M: 4096, N: 2048, K: 14336}
  - - {DataType: b, TransposeA: true, TransposeB: false}
    - *layers
