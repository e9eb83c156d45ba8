# The default search spaces of the wgmma family.

# Large tiles, whose order matters once the operands outgrow the cache.
- Types: &plain [x, h, hhs, hss, bbs, bss, i8]
  ForkParameters:
    - Groups:
        - - {MacroTile: [256, 128]}
          - {MacroTile: [128, 256]}
          - {MacroTile: [192, 128]}
          - {MacroTile: [128, 128], PingPong: 1}
    - WorkGroupMapping: [8, 16, -8]

# For a last wave that they fill badly, and for narrow problems. Small tiles need more stages to
# keep as much on its way from memory.
- Types: *plain
  ForkParameters:
    - Groups:
        - - {MacroTile: [256, 128]}
          - {MacroTile: [128, 256]}
          - {MacroTile: [192, 128]}
          - {MacroTile: [128, 192], Consumers: 3}
          - {MacroTile: [128, 128]}
          - {MacroTile: [96, 128]}
          - {MacroTile: [64, 128]}
          - {MacroTile: [128, 64], PingPong: 1}
          - {MacroTile: [128, 64], Consumers: 1}
          - {MacroTile: [64, 64], Consumers: 1, Stages: 12}
          - {MacroTile: [48, 64], Consumers: 1, Stages: 12}
          - {MacroTile: [32, 64], Consumers: 1, Stages: 12}
    - TailSplit: [0, 1]

- Types: [s-split]
  ForkParameters:
    - Groups:
        - - {MacroTile: [128, 128]}
          - {MacroTile: [192, 128]}
          - {MacroTile: [64, 128]}
    - WorkGroupMapping: [8, 16]
    - TailSplit: [0, 1]
