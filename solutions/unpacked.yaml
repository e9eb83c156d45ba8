# The default search spaces of the unpacked family. Its other parameters follow from the CacheTile.

# Vectors and thin products, whose long operand is read once, where it lies.
- Types: &narrow [s, s-split, x, h, hhs, hss, bbs, bss, i8]
  ForkParameters:
    - CacheTile: [[4096, 1], [4096, 4], [4096, 8], [2048, 16], [2048, 32], [1024, 64],
                  [1, 4096], [4, 4096], [8, 4096], [16, 2048], [32, 2048], [64, 1024]]
    - PrefetchLines: [2, 0]
    - SplitK: [0, 1]
- Types: [d]
  ForkParameters:
    - CacheTile: [[4096, 1], [4096, 4], [2048, 8], [1024, 16], [1024, 32],
                  [1, 4096], [4, 4096], [8, 2048], [16, 1024], [32, 1024]]
    - PrefetchLines: [2, 0]
    - SplitK: [0, 1]

# Small outputs with a long K.
- Types: [d, s, s-split, x, h, hhs, hss, bbs, bss, i8]
  ForkParameters:
    - CacheTile: [[32, 32], [64, 64], [128, 128]]
    - VectorAxis: [0, 2]
    - SplitK: [1]

# Others, for which each work unit packs one operand or both.
- Types: *narrow
  ForkParameters:
    - CacheTile: [[32, 480], [64, 768], [128, 512], [256, 256], [512, 128], [768, 64], [480, 32]]
    - CacheDepth: [256, 512]
- Types: [d]
  ForkParameters:
    - CacheTile: [[16, 480], [32, 768], [64, 384], [128, 192], [384, 64], [768, 32], [480, 16]]
    - CacheDepth: [128, 256]
