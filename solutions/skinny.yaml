s, s-split, x, h, hhs, hss, bbs, bss, i8, d:
  - TailSplit: [0, 1]
