# The default search space of the tiled family, by precision, as ForkParameters.
# Large tiles come first: they win on large problems. Small and split tiles fill the GPU on the rest.
s:
  - Groups:
      - - {WorkGroup: [8, 16, 1], ThreadTile: [16, 8]}
        - {WorkGroup: [16, 16, 1], ThreadTile: [16, 8]}
        - {WorkGroup: [8, 8, 1], ThreadTile: [16, 8]}
        - {WorkGroup: [16, 8, 1], ThreadTile: [8, 16], InnerOrder: 0}
        - {WorkGroup: [16, 16, 1], ThreadTile: [8, 16], InnerOrder: 0}
        - {WorkGroup: [16, 8, 1], ThreadTile: [8, 8]}
        - {WorkGroup: [16, 8, 2], ThreadTile: [8, 8]}
        - {WorkGroup: [16, 16, 1], ThreadTile: [4, 4]}
        - {WorkGroup: [8, 8, 2], ThreadTile: [4, 4]}
        - {WorkGroup: [16, 4, 2], ThreadTile: [4, 4], GlobalSplitU: 8}
  - DepthU: [8, 16]
  - GlobalReadVectorWidth: [4, 1]
  - PrefetchGlobalRead: [1, 2]
  - AsyncCopy: [2, 0]
d:
  - Groups:
      - - {WorkGroup: [16, 8, 1], ThreadTile: [8, 8]}
        - {WorkGroup: [16, 16, 1], ThreadTile: [8, 8]}
        - {WorkGroup: [16, 16, 1], ThreadTile: [8, 4]}
        - {WorkGroup: [16, 16, 1], ThreadTile: [4, 4]}
        - {WorkGroup: [8, 8, 2], ThreadTile: [4, 4]}
        - {WorkGroup: [16, 4, 2], ThreadTile: [4, 4], GlobalSplitU: 8}
  - DepthU: [8, 16]
  - GlobalReadVectorWidth: [2, 1]
  - PrefetchGlobalRead: [1, 2]
  - AsyncCopy: [2, 0]
# Where there are tensor cores, their families win these by far, so the space is small.
s-split, x, h, hhs, hss, bbs, bss, i8:
  - Groups:
      - - {WorkGroup: [8, 16, 1], ThreadTile: [16, 8], DepthU: 8}
        - {WorkGroup: [16, 8, 1], ThreadTile: [8, 8]}
        - {WorkGroup: [16, 16, 1], ThreadTile: [4, 4]}
        - {WorkGroup: [16, 4, 2], ThreadTile: [4, 4], GlobalSplitU: 8}
  - GlobalReadVectorWidth: [4, 1]
c, z:
  - TailSplit: [0, 1]
