# The default search spaces of the batched family.
- Types: [s, s-split, d, c, z, x, h, hhs, hss, bbs, bss, i8]
  ForkParameters:
    - ThreadTile: [[2, 2], [3, 3], [4, 4]]
    - NumThreads: [64, 128, 256]
