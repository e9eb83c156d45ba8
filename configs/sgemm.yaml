# Single-precision D = A * B, column-major. Run it with: tune configs/sgemm.yaml
ProblemType: {DataType: s, TransposeA: false, TransposeB: false}

ProblemSizes:
  - {M: 1024, N: 1024, K: 1024}
  - {M: 2047, N: 2049, K: 1021}            # no size needs padding
  - Exact: [4096, 4096, 4096]              # Tensile's spelling: M, N, K

# Every combination is a candidate. `tune plan` shows which are ruled out, and why.
ForkParameters:
  # On a GPU: the tiled family.
  - WorkGroup: [[8, 8, 1], [8, 16, 1], [16, 16, 1], [16, 8, 2]]  # along M, N and K (LocalSplitU)
  - ThreadTile: [[16, 8], [8, 8]]          # outputs per work-item
  - DepthU: [8, 16]                        # how much of K one step holds in local memory
  - GlobalReadVectorWidth: [4, 1]          # 1 suits odd leading dimensions
  - PrefetchGlobalRead: [1, 2]             # tiles fetched ahead
  # On NVIDIA's, also the mma family, which sums in double precision on the tensor cores.
  - MacroTile: [[128, 128], [128, 64], [64, 64]]
  - Warps: [[2, 2], [4, 2]]
  # On a CPU: the blocked family.
  - CacheTile: [[64, 512], [128, 1024]]    # the block of D that one core computes
  - CacheDepth: [256, 512, 1024]

Search: {Budget: 80s}                      # a slow machine tries fewer candidates
