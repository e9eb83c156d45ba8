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

# For tensor cores: up to 8 tokens, 16, 32, and 64 or more.
- Kinds: *gpus
  Types: [hhs, bbs, "??-[hb]-?"]
  ForkParameters:
    - Groups:
        - - {WorkGroup: [8, 4, 8], ThreadTile: [4, 2], RunsAhead: [4, 4]}
          - {WorkGroup: [8, 4, 16], ThreadTile: [4, 2], RunsAhead: [4, 4]}
          - {WorkGroup: [8, 4, 8], ThreadTile: [4, 4], RunsAhead: [2, 2], Stages: 4}
          - {WorkGroup: [8, 4, 8], ThreadTile: [8, 4], RunsAhead: [2, 2]}
          - {WorkGroup: [8, 4, 4], ThreadTile: [8, 4], RunsAhead: [2, 2], Stages: 4}
          - {WorkGroup: [8, 4, 8], ThreadTile: [8, 8], RunsAhead: [1, 1], Stages: 4}
          - {WorkGroup: [16, 8, 2], ThreadTile: [8, 8], RunsAhead: [1, 1], Stages: 4}
          - {WorkGroup: [32, 4, 2], ThreadTile: [4, 16], RunsAhead: [1, 1], Stages: 4}
    - TensorCores: 1
    - TailSplit: [0, 1, 2]
