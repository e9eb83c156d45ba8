# The default search spaces of the coopmat family. WaveGroup is automatic, so that one list of tiles
# suits sub-groups of 8 to 64. The values of TailSplit share one build.

# Steps of 64 bytes and of 128.
- Types: [h, hhs, hss, bbs, bss]
  ForkParameters:
    - &tiles
      MacroTile: [[256, 128], [128, 128], [128, 64], [64, 128], [64, 64]]
      InstructionSide: [-1, 32]
    - DepthU: [32, 64]
    - &any_layout
      AlignedReads: [-1, 0]
      TailSplit: [0, 1, 2]
- Types: [i8]
  ForkParameters: [*tiles, DepthU: [64, 128], *any_layout]
- Types: [s, s-split, x]
  ForkParameters: [*tiles, DepthU: [16, 32], *any_layout]
- Types: [d]
  ForkParameters: [*tiles, DepthU: [8, 16], *any_layout]

# On RDNA, this has so few registers to spare that only a trial can tell whether it pays.
- Types: [h, hhs, hss, bbs, bss, i8]
  OnlyWhenTuning: true
  ForkParameters: [MacroTile: [128, 128], WaveGroup: [2, 2], *any_layout]

# For a narrow or small output, where much must be on its way from memory.
- Types: [h, hhs, hss, bbs, bss]
  ForkParameters:
    - &narrow
      MacroTile: [[128, 32], [32, 128], [64, 16], [16, 64], [32, 32]]
    - DepthU: [64, 128]
    - *any_layout
- Types: [i8]
  ForkParameters: [*narrow, DepthU: [128, 256], *any_layout]
- Types: [s, s-split, x]
  ForkParameters: [*narrow, DepthU: [32, 64], *any_layout]
- Types: [d]
  ForkParameters: [*narrow, DepthU: [16, 32], *any_layout]

# For a small GPU's dot products, in place of all the above.
- Types: [i8]
  ForAtMost: {LocalKiB: 32}
  Alone: true
  ForkParameters:
    - MacroTile: [[64, 64], [64, 32], [32, 32], [64, 16], [16, 64]]
    - DepthU: [32, 64]
    - *any_layout
