# The default search space of the mma family, by precision, as ForkParameters.
x, h, hhs, hss, bbs, bss, i8:
  - Groups:
      - - {MacroTile: [128, 128], Warps: [2, 2]}
        - {MacroTile: [256, 128], Warps: [4, 2]}
        - {MacroTile: [128, 64], Warps: [2, 2]}
        - {MacroTile: [64, 64], Warps: [2, 2]}
        - {MacroTile: [64, 64], Warps: [2, 2], GlobalSplitU: 4}
d, s-split:
  - Groups:
      - - {MacroTile: [128, 128], Warps: [2, 4]}
        - {MacroTile: [128, 64], Warps: [4, 2]}
        - {MacroTile: [128, 64], Warps: [2, 2]}
        - {MacroTile: [64, 128], Warps: [2, 2]}
        - {MacroTile: [64, 64], Warps: [2, 2]}
        - {MacroTile: [64, 64], Warps: [2, 2], GlobalSplitU: 4}
  - Stages: [-1, 4]
