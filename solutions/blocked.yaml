# The default search space of the blocked family, by precision, as ForkParameters.
# A RegisterTile of -1 is two of the CPU's vectors tall, and as wide as its registers allow.
s, s-split, x, h, hhs, hss, bbs, bss, i8:
  - RegisterTile: [-1, [24, 4], [48, 8]]
  - CacheTile: [[64, 512], [128, 256], [128, 1024]]
  - CacheDepth: [256, 512, 1024]
d:
  - RegisterTile: [-1, [12, 4], [24, 8]]
  - CacheTile: [[32, 512], [64, 256], [64, 1024]]
  - CacheDepth: [256, 512]
c, z:
  - RegisterTile: [-1, [8, 4], [4, 4]]
  - CacheTile: [[32, 256], [64, 128]]
  - CacheDepth: [128, 256]
