# The default search spaces of the packed family. A space whose ThreadTile does not suit a device's
# vectors or registers is rejected there.

# For a CPU.
- Kinds: [cpu]
  ForkParameters:
    - ThreadTile: [[64, 1], [32, 1], [64, 2], [32, 2], [32, 4], [32, 8], [32, 12], [16, 1], [16, 2],
                   [16, 4], [16, 6], [16, 12], [8, 4], [8, 6]]
    - WorkGroupMapping: 64

# For any GPU.
- Kinds: &gpus [gpu, accelerator]
  ForkParameters:
    - WorkGroup: [[8, 1, 8], [8, 1, 32], [16, 1, 16]]
    - ThreadTile: [[4, 1], [4, 2], [4, 4], [4, 8]]
    - TensorCores: 0
    - TailSplit: [0, 2]

# For tensor cores: up to 8 tokens, and 16 at a time. It takes about 512 work-items on each
# compute unit to keep enough loads on their way.
- Kinds: *gpus
  Types: &narrow [hhs, bbs, "??-[hb]-?"]
  ForkParameters:
    - Groups:
        - - {WorkGroup: [8, 4, 8], ThreadTile: [8, 2], RunsAhead: [2, 2], MaxRegisters: 128, TailSplit: 2}
          - {WorkGroup: [8, 4, 8], ThreadTile: [4, 2], RunsAhead: [4, 4], TailSplit: 2}
          - {WorkGroup: [8, 4, 8], ThreadTile: [8, 4], MaxRegisters: 128, TailSplit: 2}
    - TensorCores: 1
- Kinds: *gpus
  Types: *narrow
  OnlyWhenTuning: true
  ForkParameters:
    - Groups:
        - - {WorkGroup: [8, 4, 16], ThreadTile: [4, 2], RunsAhead: [4, 4]}
          - {WorkGroup: [16, 4, 8], ThreadTile: [4, 4], RunsAhead: [2, 2]}
          - {WorkGroup: [8, 4, 8], ThreadTile: [8, 8]}
          - {WorkGroup: [16, 8, 2], ThreadTile: [8, 8]}
    - {TensorCores: 1, TailSplit: 1}
