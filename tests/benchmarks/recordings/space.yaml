# The exhaustive run behind h200.csv. tests/support/recording.py makes the table from its results.
ProblemType: {DataType: s, TransposeA: false, TransposeB: false}
ProblemSizes:
  - Exact: [1024, 1024, 1024]
  - Exact: [256, 256, 6144]
  - Exact: [4096, 4096, 4096]
  - Exact: [2047, 2049, 1021]
Family: tiled
ForkParameters:
  - WorkGroup:
      [[8, 8, 1], [8, 8, 2], [16, 4, 2], [8, 16, 1], [16, 8, 1], [16, 8, 2], [16, 16, 1], [32, 8, 1]]
  - ThreadTile: [[4, 4], [4, 8], [8, 4], [8, 8], [8, 16], [16, 8]]
  - DepthU: [8, 16, 32]
  - GlobalReadVectorWidth: [1, 4]
  - PrefetchGlobalRead: [1, 2]
  - AsyncCopy: [0, 2]
  - GlobalSplitU: [1, 4]
  - FuseReduction: 0
Search: {Strategy: exhaustive}
GlobalParameters: {HardwareMonitor: false}
