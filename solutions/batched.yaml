# The default search spaces of the batched family.
- Types: [s, s-split, d, c, z, x, h, hhs, hss, bbs, bss, i8]
  ForkParameters:
    - Groups:
        - - {ThreadTile: [2, 2]}
          - {ThreadTile: [3, 3]}
          - {ThreadTile: [4, 4]}
          - {ThreadTile: [8, 4]}
          - {ThreadTile: [2, 2], VectorWidth: 2}
          - {ThreadTile: [4, 4], VectorWidth: 2}
          - {ThreadTile: [4, 4], VectorWidth: 4}
          - {ThreadTile: [8, 4], VectorWidth: 4}
        - - {NumThreads: 64, LocalKiB: 16}
          - {NumThreads: 128, LocalKiB: 16}
          - {NumThreads: 128, LocalKiB: 32}
          - {NumThreads: 256, LocalKiB: 56}

# A small GPU may keep a little of its local memory for itself.
- Types: [s, s-split, d, c, z, x, h, hhs, hss, bbs, bss, i8]
  ForAtMost: {LocalKiB: 16}
  ForkParameters:
    - Groups:
        - - {ThreadTile: [2, 2]}
          - {ThreadTile: [4, 4]}
          - {ThreadTile: [4, 4], VectorWidth: 4}
    - NumThreads: 64
    - LocalKiB: 8
