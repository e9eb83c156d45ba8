# The default search spaces of the skinny family. The values of TailSplit share one build.
# A short tile fills the device with no split-K, which suits a small problem. A tall one reads the
# small operand less often.

- Types: [s, s-split, d, x, h, hhs, hss, bbs, bss, i8]
  ForkParameters:
    - TensorCores: 0
    - Groups:
        - # N of 1, 4, 8 and 16
          - {WorkGroup: [8, 1, 32], ThreadTile: [4, 1], Stages: 4}
          - {WorkGroup: [16, 1, 16], ThreadTile: [4, 1], Stages: 4}
          - {WorkGroup: [16, 1, 16], ThreadTile: [4, 1], DepthU: 64, Stages: 3}
          - {WorkGroup: [32, 1, 8], ThreadTile: [4, 1]}
          - {WorkGroup: [8, 1, 32], ThreadTile: [4, 4]}
          - {WorkGroup: [32, 1, 8], ThreadTile: [4, 4]}
          - {WorkGroup: [8, 2, 16], ThreadTile: [4, 4]}
          - {WorkGroup: [32, 1, 8], ThreadTile: [4, 8]}
          - {WorkGroup: [32, 1, 4], ThreadTile: [4, 8], DepthU: 32, Stages: 3}
          - {WorkGroup: [4, 4, 16], ThreadTile: [4, 4], DepthU: 128}
          - {WorkGroup: [8, 2, 16], ThreadTile: [4, 8], DepthU: 128}
          - {WorkGroup: [16, 2, 8], ThreadTile: [8, 8]}
          - {WorkGroup: [16, 2, 4], ThreadTile: [8, 8], DepthU: 32, Stages: 3, SmallAcrossK: 1}
          - {WorkGroup: [32, 2, 2], ThreadTile: [4, 8], DepthU: 32, Stages: 3, SmallAcrossK: 1}
          # N of 32 and 64
          - {WorkGroup: [8, 4, 8], ThreadTile: [8, 8]}
          - {WorkGroup: [6, 4, 8], ThreadTile: [8, 8], DepthU: 64}
          - {WorkGroup: [16, 4, 4], ThreadTile: [8, 8]}
          - {WorkGroup: [16, 4, 2], ThreadTile: [8, 8], DepthU: 32, Stages: 2, SmallAcrossK: 1}
          - {WorkGroup: [16, 8, 2], ThreadTile: [4, 8], DepthU: 32, Stages: 2}
          # M of 1, 4, 8, 16, 24, 36 and 48
          - {WorkGroup: [1, 8, 32], ThreadTile: [1, 4], Stages: 4}
          - {WorkGroup: [1, 32, 8], ThreadTile: [1, 4]}
          - {WorkGroup: [1, 32, 8], ThreadTile: [4, 4]}
          - {WorkGroup: [2, 8, 16], ThreadTile: [4, 4]}
          - {WorkGroup: [1, 32, 8], ThreadTile: [8, 4]}
          - {WorkGroup: [2, 8, 16], ThreadTile: [8, 4], DepthU: 128}
          - {WorkGroup: [2, 16, 8], ThreadTile: [8, 8]}
          - {WorkGroup: [2, 16, 8], ThreadTile: [12, 4]}
          - {WorkGroup: [3, 16, 8], ThreadTile: [12, 4]}
          - {WorkGroup: [3, 16, 8], ThreadTile: [12, 4], DepthU: 64}
          - {WorkGroup: [3, 32, 2], ThreadTile: [12, 4], DepthU: 32, Stages: 2}
          - {WorkGroup: [4, 16, 4], ThreadTile: [12, 4]}
    - TailSplit: [0, 1, 2, 3]

- Types: [x, h, hhs, hss, bbs, bss, i8]
  ForkParameters:
    - TensorCores: 1
    - Groups:
        - # N of 8, 16, 32 and 64
          - {WorkGroup: [8, 4, 4], ThreadTile: [4, 2], DepthU: 256}
          - {WorkGroup: [16, 4, 4], ThreadTile: [4, 2]}
          - {WorkGroup: [8, 4, 8], ThreadTile: [2, 4], DepthU: 512}
          - {WorkGroup: [16, 4, 4], ThreadTile: [4, 4], DepthU: 128}
          - {WorkGroup: [32, 4, 2], ThreadTile: [4, 4], DepthU: 64}
          - {WorkGroup: [8, 4, 4], ThreadTile: [4, 8], DepthU: 256}
          - {WorkGroup: [32, 4, 2], ThreadTile: [4, 8]}
          - {WorkGroup: [16, 8, 2], ThreadTile: [4, 8], DepthU: 128}
          # M of 16, 32 and 48
          - {WorkGroup: [8, 8, 4], ThreadTile: [2, 8], DepthU: 128}
          - {WorkGroup: [8, 8, 4], ThreadTile: [4, 8], DepthU: 128}
          - {WorkGroup: [8, 8, 4], ThreadTile: [6, 8], DepthU: 128}
    - TailSplit: [0, 1, 2]

# With no stages, for the narrowest problems: a call of a few microseconds is mostly latency.
- Types: [s, s-split, d, x]
  ForkParameters:
    - Stages: 0
    - TensorCores: 0
    - Groups:
        - # N of 1 and 4
          - {WorkGroup: [8, 1, 32], ThreadTile: [4, 1], DepthU: 128}
          - {WorkGroup: [8, 1, 32], ThreadTile: [4, 1], DepthU: 512}
          - {WorkGroup: [4, 1, 64], ThreadTile: [4, 1], DepthU: 1024}
          - {WorkGroup: [8, 1, 64], ThreadTile: [4, 1], DepthU: 512}
          - {WorkGroup: [8, 1, 32], ThreadTile: [4, 4], DepthU: 256}
          - {WorkGroup: [4, 1, 64], ThreadTile: [4, 4], DepthU: 512}
          # M of 1 and 4
          - {WorkGroup: [1, 8, 32], ThreadTile: [1, 4], DepthU: 128}
          - {WorkGroup: [1, 8, 64], ThreadTile: [1, 4], DepthU: 512}
          - {WorkGroup: [1, 8, 32], ThreadTile: [4, 4], DepthU: 256}
    - TailSplit: [0, 2]

- Types: [h, hhs, hss, bbs, bss, i8]
  ForkParameters:
    - Stages: 0
    - TensorCores: 0
    - Groups:
        - - {WorkGroup: [8, 1, 32], ThreadTile: [4, 1]}
          - {WorkGroup: [4, 1, 32], ThreadTile: [8, 1], DepthU: 128}
          - {WorkGroup: [4, 1, 64], ThreadTile: [8, 1], DepthU: 1024}
          - {WorkGroup: [8, 1, 64], ThreadTile: [8, 1], DepthU: 512}
          - {WorkGroup: [1, 8, 32], ThreadTile: [1, 4]}
          - {WorkGroup: [1, 4, 64], ThreadTile: [1, 8], DepthU: 1024}
    - TailSplit: [0, 2]

- Types: [x, h, hhs, hss, bbs, bss, i8]
  ForkParameters:
    - Stages: 0
    - TensorCores: 1
    - Groups:
        - # N of 8 and 16
          - {WorkGroup: [8, 4, 16], ThreadTile: [2, 2], DepthU: 2048}
          - {WorkGroup: [8, 4, 16], ThreadTile: [4, 2], DepthU: 1024}
          - {WorkGroup: [8, 4, 8], ThreadTile: [4, 2], DepthU: 1024}
          - {WorkGroup: [8, 4, 8], ThreadTile: [2, 2], DepthU: 1024}
          - {WorkGroup: [8, 4, 8], ThreadTile: [4, 2], DepthU: 512}
          - {WorkGroup: [8, 4, 16], ThreadTile: [2, 2], DepthU: 512}
          - {WorkGroup: [8, 4, 16], ThreadTile: [2, 4], DepthU: 2048}
          - {WorkGroup: [8, 4, 16], ThreadTile: [4, 4], DepthU: 1024}
          # M of 16
          - {WorkGroup: [8, 4, 16], ThreadTile: [2, 8], DepthU: 1024}

# For a small GPU, in place of all the above. Those of 64 work-items fit in 16 KiB.
- Types: [s, s-split, d, x, h, hhs, hss, bbs, bss, i8]
  ForAtMost: {LocalKiB: 32}
  Alone: true
  ForkParameters: &small
    - TensorCores: 0
    - Groups:
        - # N of 1, 4, 8 and 16
          - {WorkGroup: [8, 1, 8], ThreadTile: [4, 1], Stages: 0}
          - {WorkGroup: [16, 1, 4], ThreadTile: [4, 1], Stages: 0}
          - {WorkGroup: [8, 1, 32], ThreadTile: [4, 1], Stages: 0}
          - {WorkGroup: [8, 2, 4], ThreadTile: [4, 2], DepthU: 16}
          - {WorkGroup: [8, 2, 4], ThreadTile: [4, 4], DepthU: 16}
          - {WorkGroup: [16, 2, 8], ThreadTile: [4, 4], DepthU: 32}
          - {WorkGroup: [8, 4, 2], ThreadTile: [4, 4], DepthU: 16}
          - {WorkGroup: [16, 4, 4], ThreadTile: [4, 4], DepthU: 32}
          # M of 1, 4, 8 and 16
          - {WorkGroup: [1, 8, 8], ThreadTile: [1, 4], Stages: 0}
          - {WorkGroup: [1, 8, 32], ThreadTile: [1, 4], Stages: 0}
          - {WorkGroup: [2, 8, 4], ThreadTile: [2, 4], DepthU: 16}
          - {WorkGroup: [2, 8, 4], ThreadTile: [4, 4], DepthU: 16}
          - {WorkGroup: [2, 16, 8], ThreadTile: [4, 4], DepthU: 32}
          - {WorkGroup: [4, 8, 2], ThreadTile: [4, 4], DepthU: 16}
          - {WorkGroup: [4, 16, 4], ThreadTile: [4, 4], DepthU: 32}
    - TailSplit: [0, 1, 2]

# The same tiles suit a work-item that has few registers.
- Types: [s, s-split, d, x, h, hhs, hss, bbs, bss, i8]
  ForAtMost: {Registers: 128}
  Alone: true
  ForkParameters: *small
