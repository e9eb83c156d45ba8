# The default search spaces of the tiled family.

# Whole tiles, for problems that have many.
- Types: [s]
  ForkParameters:
    - Groups:
        - - {WorkGroup: [8, 16, 1], ThreadTile: [16, 8]}
          - {WorkGroup: [16, 16, 1], ThreadTile: [16, 8]}
          - {WorkGroup: [8, 8, 1], ThreadTile: [16, 8]}
          - {WorkGroup: [16, 8, 1], ThreadTile: [8, 16], InnerOrder: 0}
          - {WorkGroup: [16, 16, 1], ThreadTile: [8, 16], InnerOrder: 0}
          - {WorkGroup: [16, 8, 1], ThreadTile: [8, 8]}
          - {WorkGroup: [16, 16, 1], ThreadTile: [4, 4]}
    - DepthU: [8, 16]
    - GlobalReadVectorWidth: [4, 1]
    - PrefetchGlobalRead: [1, 2]
    - AsyncCopy: [2, 0]

# The last wave split along K, for the rest.
- Types: [s]
  ForkParameters:
    - Groups:
        - - {WorkGroup: [16, 8, 1], ThreadTile: [8, 8]}
          - {WorkGroup: [16, 8, 2], ThreadTile: [8, 8]}
          - {WorkGroup: [16, 4, 2], ThreadTile: [8, 8]}
          - {WorkGroup: [8, 8, 2], ThreadTile: [8, 8]}
          - {WorkGroup: [8, 8, 1], ThreadTile: [16, 8]}
          - {WorkGroup: [16, 8, 2], ThreadTile: [16, 8]}
          - {WorkGroup: [16, 8, 1], ThreadTile: [8, 16], InnerOrder: 0}
        - - {DepthU: 8, PrefetchGlobalRead: 2}
          - {DepthU: 16, PrefetchGlobalRead: 1}
    - GlobalReadVectorWidth: [4, 1]
    - TailSplit: [1, 2, 3]

- Types: [d, c]
  ForkParameters:
    - Groups:
        - - {WorkGroup: [16, 8, 1], ThreadTile: [8, 8]}
          - {WorkGroup: [16, 16, 1], ThreadTile: [8, 8]}
          - {WorkGroup: [16, 16, 1], ThreadTile: [8, 4]}
          - {WorkGroup: [16, 16, 1], ThreadTile: [4, 4]}
          - {WorkGroup: [16, 8, 1], ThreadTile: [8, 4], TailSplit: 2}
          - {WorkGroup: [8, 8, 2], ThreadTile: [4, 4], TailSplit: 2}
    - &wide
      DepthU: [8, 16]
      GlobalReadVectorWidth: [2, 1]
      PrefetchGlobalRead: [1, 2]
      AsyncCopy: [2, 0]
- Types: [d, c]
  OnlyWhenTuning: true  # it can take twice as long as the cost model says
  ForkParameters:
    - {WorkGroup: [[16, 4, 2]], ThreadTile: [[4, 2]], TailSplit: 3}
    - *wide

- Types: [z]
  ForkParameters:
    - Groups:
        - - {WorkGroup: [16, 16, 1], ThreadTile: [4, 4]}
          - {WorkGroup: [16, 8, 1], ThreadTile: [4, 8]}
          - {WorkGroup: [16, 8, 1], ThreadTile: [4, 4]}
          - {WorkGroup: [8, 8, 2], ThreadTile: [4, 4], TailSplit: 2}
          - {WorkGroup: [16, 4, 2], ThreadTile: [2, 2], TailSplit: 3}
    - DepthU: [8, 16]
    - AsyncCopy: [2, 0]

# Where there are tensor cores, their families win these by far, so the space is small.
- Types: [s-split, x, h, hhs, hss, bbs, bss, i8]
  ForkParameters:
    - Groups:
        - - {WorkGroup: [8, 16, 1], ThreadTile: [16, 8], DepthU: 8}
          - {WorkGroup: [16, 8, 1], ThreadTile: [8, 8]}
          - {WorkGroup: [16, 16, 1], ThreadTile: [4, 4]}
          - {WorkGroup: [16, 8, 1], ThreadTile: [8, 8], TailSplit: 2}
          - {WorkGroup: [8, 8, 2], ThreadTile: [4, 4], TailSplit: 2}
    - GlobalReadVectorWidth: [4, 1]

# Batches of small problems, each in a work-group of one or two warps.
- Types: [s, s-split, d, c, z, x, h, hhs, hss, bbs, bss, i8]
  ForkParameters:
    - Groups:
        - - {WorkGroup: [8, 4, 1], ThreadTile: [1, 2], DepthU: 4}
          - {WorkGroup: [8, 4, 1], ThreadTile: [2, 4], DepthU: 8}
          - {WorkGroup: [8, 8, 1], ThreadTile: [4, 4], DepthU: 8}
    - GlobalReadVectorWidth: [-1, 1]

# For AMD's compiler, in place of all the above. It spills large tiles with a PrefetchGlobalRead of 2.
- Types: [s, s-split, x, h, hhs, hss, bbs, bss, i8]
  Architecture: gfx*
  Alone: true
  ForkParameters:
    - Groups:
        - - {WorkGroup: [16, 16, 1], ThreadTile: [8, 8]}
          - {WorkGroup: [16, 8, 1], ThreadTile: [8, 8]}
          - {WorkGroup: [8, 8, 2], ThreadTile: [8, 8]}
          - {WorkGroup: [16, 16, 1], ThreadTile: [8, 4]}
          - {WorkGroup: [16, 16, 1], ThreadTile: [4, 4]}
          - {WorkGroup: [8, 8, 4], ThreadTile: [4, 4]}
          - {WorkGroup: [8, 8, 1], ThreadTile: [2, 2]}
    - &amd
      InnerUnroll: 4
      DepthU: [8, 16]
      GlobalReadVectorWidth: [-1, 1]
      TailSplit: [0, 2]
- Types: [s]
  Architecture: gfx*
  Alone: true
  OnlyWhenTuning: true  # these have no registers to spare
  ForkParameters:
    - WorkGroup: [[16, 16, 1], [8, 16, 1]]
    - ThreadTile: [16, 8]
    - *amd
- Types: [d, c]
  Architecture: gfx*
  Alone: true
  ForkParameters:
    - Groups:
        - - {WorkGroup: [16, 16, 1], ThreadTile: [8, 4]}
          - {WorkGroup: [16, 8, 1], ThreadTile: [8, 4]}
          - {WorkGroup: [16, 16, 1], ThreadTile: [4, 4]}
          - {WorkGroup: [8, 8, 2], ThreadTile: [4, 4]}
          - {WorkGroup: [8, 8, 1], ThreadTile: [2, 2]}
    - *amd
- Types: [z]
  Architecture: gfx*
  Alone: true
  ForkParameters:
    - Groups:
        - - {WorkGroup: [16, 16, 1], ThreadTile: [4, 4]}
          - {WorkGroup: [16, 16, 1], ThreadTile: [4, 2]}
          - {WorkGroup: [8, 8, 2], ThreadTile: [2, 2]}
    - *amd

# Where a work-item has few registers, in place of all the above. Intel's compiler keeps the
# fragments of a longer InnerUnroll in memory.
- Types: [s, s-split, x, h, hhs, hss, bbs, bss, i8]
  ForAtMost: {Registers: 128}
  Alone: true
  ForkParameters:
    - Groups:
        - - {WorkGroup: [16, 16, 1], ThreadTile: [8, 8], MaxRegisters: 256}
          - {WorkGroup: [16, 8, 1], ThreadTile: [8, 8], MaxRegisters: 256}
          - {WorkGroup: [16, 16, 1], ThreadTile: [8, 4]}
          - {WorkGroup: [16, 16, 1], ThreadTile: [4, 4]}
          - {WorkGroup: [8, 8, 2], ThreadTile: [4, 4]}
          - {WorkGroup: [8, 4, 1], ThreadTile: [2, 4]}
    - &few_registers
      InnerUnroll: 2
      DepthU: [8, 16]
      GlobalReadVectorWidth: [-1, 1]
      TailSplit: [0, 2]
- Types: [d, c, z]
  ForAtMost: {Registers: 128}
  Alone: true
  ForkParameters:
    - Groups:
        - - {WorkGroup: [16, 16, 1], ThreadTile: [4, 4], MaxRegisters: 256}
          - {WorkGroup: [16, 16, 1], ThreadTile: [2, 2]}
          - {WorkGroup: [8, 8, 2], ThreadTile: [2, 2]}
    - *few_registers

# Likewise for a small GPU. Nothing tells how many registers it has, so only tuning tries large tiles.
- Types: [s, s-split, d, c, z, x, h, hhs, hss, bbs, bss, i8]
  ForAtMost: {LocalKiB: 32}
  Alone: true
  ForkParameters:
    - Groups:
        - - {WorkGroup: [16, 16, 1], ThreadTile: [4, 4]}
          - {WorkGroup: [16, 8, 1], ThreadTile: [4, 4]}
          - {WorkGroup: [8, 8, 1], ThreadTile: [4, 4]}
          - {WorkGroup: [8, 8, 1], ThreadTile: [2, 2]}
          - {WorkGroup: [8, 4, 1], ThreadTile: [2, 4]}
    - &small
      InnerUnroll: 4
      DepthU: [4, 8, 16]
      GlobalReadVectorWidth: [-1, 1]
      TailSplit: [0, 2]
- Types: [s, s-split, x, h, hhs, hss, bbs, bss, i8]
  ForAtMost: {LocalKiB: 32}
  Alone: true
  OnlyWhenTuning: true
  ForkParameters:
    - WorkGroup: [[8, 8, 1], [16, 8, 1], [16, 16, 1]]
    - ThreadTile: [[8, 4], [8, 8]]
    - *small
