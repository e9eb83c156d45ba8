# A language model's two largest layers, with weights in blocks of 32 that share a scale, as GGUF's
# Q4_0 and Q8_0 have them: M outputs from K inputs, for N tokens in bfloat16. It is meant for a GPU.
Alpha: 1
Beta: 0
Cache: cold

BenchmarkProblems:
  - - {DataType: b, DataTypeA: i4, BlockSize: 32}
    - BenchmarkFinalParameters:
        - ProblemSizes:
            - {M: 14336, N: 1, K: 4096}
            - {M: 14336, N: 16, K: 4096}
            - {M: 14336, N: 64, K: 4096}
            - {M: 14336, N: 256, K: 4096}
            - {M: 14336, N: 2048, K: 4096}
            - {M: 4096, N: 1, K: 14336}
            - {M: 4096, N: 16, K: 14336}
            - {M: 4096, N: 64, K: 14336}
            - {M: 4096, N: 256, K: 14336}
            - {M: 4096, N: 2048, K: 14336}
  - - {DataType: b, DataTypeA: i8, BlockSize: 32}
    - BenchmarkFinalParameters:
        - ProblemSizes:
            - {M: 14336, N: 1, K: 4096}
            - {M: 14336, N: 16, K: 4096}
            - {M: 4096, N: 1, K: 14336}
            - {M: 4096, N: 16, K: 14336}
