# CLBlast has no entry for Hopper. It is credited with the best of these on each problem.
# Each also has other parameters for the GEMV kernel that the workloads' single columns take.

# The best parameters known to us for a large problem, with three ways to transpose an operand.
- &large
  Xgemm: &tiles
    {GEMMK: 0, KREG: 1, KWG: 32, KWI: 2, MDIMA: 16, MDIMC: 16, MWG: 128, NDIMB: 8, NDIMC: 8,
     NWG: 128, SA: 1, SB: 1, STRM: 1, STRN: 1, VWM: 4, VWN: 4}
  XgemmDirect: &direct
    {WGD: 32, KWID: 8, MDIMAD: 8, MDIMCD: 8, NDIMBD: 8, NDIMCD: 8, PADA: 1, PADB: 1, VWMD: 2, VWND: 2}
  GemmRoutine: {XGEMM_MIN_INDIRECT_SIZE: 0}
  Transpose: {TRA_DIM: 16, TRA_WPT: 4, TRA_PAD: 1, TRA_SHUFFLE: 1}
  XgemvFast: {VW2: 1, WGS2: 32, WPT2: 1}
- <<: *large
  Transpose: {TRA_DIM: 16, TRA_WPT: 2, TRA_PAD: 1, TRA_SHUFFLE: 0}
  XgemvFast: {VW2: 1, WGS2: 16, WPT2: 1}
- <<: *large
  Transpose: {TRA_DIM: 8, TRA_WPT: 4, TRA_PAD: 1, TRA_SHUFFLE: 0}
  XgemvFast: {VW2: 1, WGS2: 64, WPT2: 1}

# Smaller tiles, for problems that those leave most of the GPU idle on.
- <<: *large
  Xgemm: {<<: *tiles, MWG: 64, NWG: 64}
  XgemvFast: {VW2: 1, WGS2: 128, WPT2: 1}
- <<: *large
  Xgemm: {<<: *tiles, MWG: 32, NWG: 16, KWG: 64, KWI: 8, VWM: 2, VWN: 2}
  XgemvFast: {VW2: 1, WGS2: 256, WPT2: 1}

# Its one-pass kernel.
- <<: *large
  GemmRoutine: {XGEMM_MIN_INDIRECT_SIZE: 100000}
  XgemvFast: {VW2: 2, WGS2: 32, WPT2: 2}
- <<: *large
  GemmRoutine: {XGEMM_MIN_INDIRECT_SIZE: 100000}
  XgemmDirect: {<<: *direct, WGD: 16, KWID: 16, MDIMAD: 16, MDIMCD: 16, NDIMBD: 16, VWMD: 1, VWND: 1}
  XgemvFast: {VW2: 2, WGS2: 64, WPT2: 2}
