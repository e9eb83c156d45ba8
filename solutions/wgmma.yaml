# The default search space of the wgmma family, by precision, as ForkParameters.
x, h, hhs, hss, bbs, bss, i8:
  - Groups:
      - - {MacroTile: [256, 128]}
        - {MacroTile: [128, 256]}
        - {MacroTile: [192, 128]}
        - {MacroTile: [128, 128], PingPong: 1}
        - {MacroTile: [128, 64], PingPong: 1}
        - {MacroTile: [128, 128], GlobalSplitU: 4}
  - WorkGroupMapping: [8, 16, -8]
s-split:
  - Groups:
      - - {MacroTile: [128, 128]}
        - {MacroTile: [192, 128]}
        - {MacroTile: [64, 128]}
  - WorkGroupMapping: [8, 16]
