# The default search spaces of the mma family.
- Types: [x, h, hhs, hss, bbs, bss, i8]
  ForkParameters:
    - Groups:
        - - {MacroTile: [128, 128], Warps: [2, 2]}
          - {MacroTile: [256, 128], Warps: [4, 2]}
          - {MacroTile: [128, 64], Warps: [2, 2]}
          - {MacroTile: [64, 64], Warps: [2, 2]}
    - TailSplit: [0, 1, 2]
- Types: [s, d, s-split]
  ForkParameters:
    - Groups:
        - - {MacroTile: [128, 128], Warps: [2, 4]}
          - {MacroTile: [128, 128], Warps: [4, 2]}
          - {MacroTile: [128, 64], Warps: [4, 2]}
          - {MacroTile: [128, 64], Warps: [2, 2]}
          - {MacroTile: [64, 128], Warps: [2, 2]}
          - {MacroTile: [64, 64], Warps: [2, 2]}
    - Stages: [-1, 4]
    - TailSplit: [0, 1, 2]
- Types: [c, z]
  ForkParameters:
    - Groups:
        - - {MacroTile: [64, 64], Warps: [2, 2]}
          - {MacroTile: [128, 64], Warps: [4, 2]}
          - {MacroTile: [64, 128], Warps: [2, 4]}
          - {MacroTile: [64, 64], Warps: [2, 4]}
          - {MacroTile: [64, 32], Warps: [2, 2]}
          - {MacroTile: [32, 32], Warps: [1, 2]}
    - Stages: [-1, 5]
    - PrefetchLocalRead: [1, 0]
    - TailSplit: [0, 1, 2]

# For a small output and a long K, where much must be on its way from memory.
- Types: [s, d]
  ForkParameters:
    - Groups:
        - - {MacroTile: [64, 64], Warps: [2, 2]}
          - {MacroTile: [32, 64], Warps: [1, 4]}
          - {MacroTile: [64, 32], Warps: [2, 2]}
          - {MacroTile: [32, 32], Warps: [1, 2]}
    - Stages: [-1, 7]
    - TailSplit: [1, 2]

# Where two stages of a 128 x 128 tile may not fit, or would leave room for only one work-group.
- Types: [s, d, s-split, x, h, hhs, hss, bbs, bss, i8]
  ForAtMost: {LocalKiB: 100}
  ForkParameters:
    - Groups:
        - - {MacroTile: [128, 64], Warps: [2, 2]}
          - {MacroTile: [128, 64], Warps: [4, 2]}
          - {MacroTile: [64, 128], Warps: [2, 2]}
          - {MacroTile: [64, 128], Warps: [1, 4]}
          - {MacroTile: [64, 64], Warps: [2, 2]}
          - {MacroTile: [64, 64], Warps: [1, 2]}
    - Stages: 2
    - TailSplit: [0, 2]
