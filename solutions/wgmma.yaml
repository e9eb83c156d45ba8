# The default search spaces of the wgmma family. The values of WorkGroupMapping share one build.

# A few tiles for any problem. The library chooses among these where nothing was tuned.
- Types: &plain [x, h, hhs, hss, bbs, bss, i8, "?8-?8-?"]
  ForkParameters:
    - Groups:
        - - {MacroTile: [256, 128]}
          - {MacroTile: [128, 256]}
          - {MacroTile: [192, 128], PingPong: 1}
          - {MacroTile: [128, 192], PingPong: 1, FlexibleN: 1}
          - {MacroTile: [128, 160]}
          - {MacroTile: [128, 128], PingPong: 1}
          - {MacroTile: [128, 128]}
          - {MacroTile: [128, 96]}
          - {MacroTile: [64, 192], PingPong: 1, FlexibleN: 1}
          - {MacroTile: [64, 128]}
          - {MacroTile: [128, 64], PingPong: 1}
          - {MacroTile: [128, 64]}
          - {MacroTile: [64, 64]}
          - {MacroTile: [64, 32]}
          - {MacroTile: [32, 64]}
    - Consumers: -1
    - StoreBuffers: -1
    - WorkGroupMapping: [8, -8]
    - TailSplit: [0, 1]

# Every tile, so that some fill the last wave of any problem. First with M flexible, then with N.
- Types: *plain
  OnlyWhenTuning: true
  ForkParameters:
    - MacroTile:
        [[32, 64], [48, 64], [64, 64], [80, 64], [96, 64], [112, 64], [128, 64], [144, 64],
         [160, 64], [176, 64], [192, 64], [208, 64], [224, 64], [240, 64], [256, 64], [32, 128],
         [48, 128], [64, 128], [80, 128], [96, 128], [112, 128], [128, 128], [144, 128], [160, 128],
         [176, 128], [192, 128], [208, 128], [224, 128], [240, 128], [256, 128], [32, 192],
         [48, 192], [64, 192], [80, 192], [96, 192], [112, 192], [128, 192], [144, 192], [160, 192],
         [176, 192], [192, 192], [32, 256], [48, 256], [64, 256], [80, 256], [96, 256], [112, 256],
         [128, 256], [144, 256], [160, 256], [176, 256], [192, 256]]
    - &any {PingPong: [0, 1], Consumers: -1, StoreBuffers: -1, WorkGroupMapping: [4, 16, -16]}
- Types: *plain
  OnlyWhenTuning: true
  ForkParameters:
    - MacroTile:
        [[64, 32], [64, 40], [64, 48], [64, 56], [64, 64], [64, 72], [64, 80], [64, 88], [64, 96],
         [64, 104], [64, 112], [64, 120], [64, 128], [64, 136], [64, 144], [64, 152], [64, 160],
         [64, 168], [64, 176], [64, 184], [64, 192], [64, 200], [64, 208], [64, 216], [64, 224],
         [64, 232], [64, 240], [64, 248], [64, 256], [128, 32], [128, 40], [128, 48], [128, 56],
         [128, 64], [128, 72], [128, 80], [128, 88], [128, 96], [128, 104], [128, 112], [128, 120],
         [128, 128], [128, 136], [128, 144], [128, 152], [128, 160], [128, 168], [128, 176],
         [128, 184], [128, 192], [128, 200], [128, 208], [128, 216], [128, 224], [128, 232],
         [128, 240], [128, 248], [128, 256], [192, 32], [192, 48], [192, 64], [192, 80], [192, 96],
         [192, 112], [192, 128], [192, 144], [192, 160], [192, 176], [192, 192], [256, 32],
         [256, 48], [256, 64], [256, 80], [256, 96], [256, 112], [256, 128], [256, 144], [256, 160],
         [256, 176], [256, 192]]
    - FlexibleN: 1
    - *any

# For few tiles and a long K.
- Types: *plain
  OnlyWhenTuning: true
  ForkParameters:
    - MacroTile:
        [[32, 64], [48, 64], [64, 64], [80, 64], [96, 64], [112, 64], [128, 64], [144, 64],
         [160, 64], [176, 64], [192, 64], [208, 64], [224, 64], [240, 64], [256, 64], [32, 128],
         [48, 128], [64, 128], [80, 128], [96, 128], [112, 128], [128, 128], [144, 128], [160, 128],
         [176, 128], [192, 128], [208, 128], [224, 128], [240, 128], [256, 128], [128, 192],
         [128, 256], [64, 32], [64, 96], [64, 160], [64, 224], [128, 32], [128, 96], [128, 160],
         [128, 224]]
    - {TailSplit: 1, Consumers: -1, StoreBuffers: -1, WorkGroupMapping: [4, -16]}

# For packed weights. Each is widened once for a tile's columns, so wide tiles are best.
- Types: &packed ["[iu][48]-[hb]-?"]
  ForkParameters:
    - MacroTile: [[128, 32], [128, 64], [128, 128], [128, 256], [192, 32], [64, 64]]
    - &widening {TailSplit: [0, 1], Consumers: -1, StoreBuffers: -1}
- Types: *packed
  OnlyWhenTuning: true
  ForkParameters:
    - MacroTile:
        [[128, 16], [128, 48], [128, 80], [128, 96], [128, 112], [128, 160], [128, 192], [128, 224],
         [192, 16], [192, 48], [192, 64], [192, 96], [256, 16], [256, 32], [64, 128], [64, 256]]
    - *widening

- Types: [s-split]
  ForkParameters:
    - MacroTile: &split
        [[128, 128], [192, 128], [64, 128], [128, 144], [128, 160], [128, 176]]
    - &split_settings {StoreBuffers: -1, WorkGroupMapping: [-8, 4], TailSplit: [0, 1]}

# These keep fewer bits, so a call that was never tuned does not get them.
- Types: [s-split]
  OnlyWhenTuning: true
  ForkParameters:
    - MacroTile: *split
    - NarrowCorrections: 1
    - *split_settings
