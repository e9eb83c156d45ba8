# The default search spaces of the blocked family.
# A RegisterTile of -1 is two of the CPU's vectors tall, and as wide as its registers allow.
- Types: [s, s-split, x, h, hhs, hss, bbs, bss, i8]
  ForkParameters:
    - RegisterTile: [-1, [24, 4], [48, 8]]
    - CacheTile: [[64, 512], [128, 256], [128, 1024]]
    - CacheDepth: [256, 512, 1024]
- Types: [d, c]
  ForkParameters:
    - RegisterTile: [-1, [12, 4], [24, 8]]
    - CacheTile: [[32, 512], [64, 256], [64, 1024]]
    - CacheDepth: [256, 512]
- Types: [z]
  ForkParameters:
    - RegisterTile: [-1, [4, 4], [12, 6]]
    - CacheTile: [[32, 256], [32, 512], [64, 128]]
    - CacheDepth: [128, 256]
