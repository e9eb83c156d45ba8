# Your own kernel, enumerated, checked and timed like the built-in ones.
ProblemType: {DataType: s, TransposeA: false, TransposeB: false}

ProblemSizes:
  - {M: 512, N: 512, K: 512}
  - {M: 130, N: 293, K: 237, Beta: 1}

CustomKernel:
  Source: my_gemm.cl                       # relative to this file
  Name: gemm
  Arguments: [M, N, K, alpha, A, lda, B, ldb, beta, C, ldc, D, ldd]
  LocalSize: [TILE, TILE // COLUMNS]
  GlobalSize: ["round_up(M, TILE)", "round_up(N, TILE) // COLUMNS"]
  Restrictions: ["TILE * TILE // COLUMNS <= 256"]

ForkParameters:                            # each reaches the source as a #define
  - TILE: [8, 16, 32]
  - COLUMNS: [1, 2, 4, 8]
