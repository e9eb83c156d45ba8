format_version: 2
devices:
- device: {index: 0, name: NVIDIA H200, kind: gpu, vendor: NVIDIA Corporation, platform: NVIDIA
      CUDA, driver: 580.178.04, compute_units: 132, max_work_group_size: 1024, local_memory_bytes: 231424,
    global_memory_bytes: 150109880320, max_buffer_bytes: 37527470080, vector_bytes: 4,
    warp_size: 32, has_double: true, shares_host_memory: false, nvidia_sm: 90, pci_address: '0000:00:06.0',
    uuid: 0cf79321-67e5-44d0-40b3-d19902f2078f}
  timing: {warmups: null, calls_per_sample: 1, samples: null, cache: cold}
  solutions:
    Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_DU16_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 0
        DepthU: 16
        FuseReduction: 0
        GlobalReadVectorWidth: 4
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 8
        LdsPadA: 0
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 2
        PrefetchLocalRead: 1
        TailSplit: 0
        ThreadTile: [8, 8]
        VectorWidth: 4
        WarpShape: [8, 4]
        WorkGroup: [16, 8, 2]
        WorkGroupMapping: 8
      source_hash: bc304dcaf9ba801c
    Cij_Aik_Bkj_SB_tiled_MT64x64x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT8_8_VW4_WS8_1_WG8_8_1_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 0
        DepthU: 8
        FuseReduction: 0
        GlobalReadVectorWidth: 1
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 8
        LdsPadA: 0
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 2
        PrefetchLocalRead: 1
        TailSplit: 0
        ThreadTile: [8, 8]
        VectorWidth: 4
        WarpShape: [8, 1]
        WorkGroup: [8, 8, 1]
        WorkGroupMapping: 8
      source_hash: f88ed827efcbfb8a
    Cij_Aik_Bkj_SB_tiled_MT256x128x8_AC2_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG16_16_1_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 0
        DepthU: 8
        FuseReduction: 0
        GlobalReadVectorWidth: 4
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 8
        LdsPadA: 0
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 2
        PrefetchLocalRead: 1
        TailSplit: 0
        ThreadTile: [16, 8]
        VectorWidth: 4
        WarpShape: [4, 8]
        WorkGroup: [16, 16, 1]
        WorkGroupMapping: 8
      source_hash: cc4cc2d1cb341784
  entries:
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1024, n: 1024, k: 1024, batch: 1, lda: 1024,
      ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576, stride_c: 1048576,
      stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_DU16_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8
    time_us: 54.0783
    gflops: 39710.635
    spread: 0.00251
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2047, n: 2049, k: 1021, batch: 1, lda: 2047,
      ldb: 1021, ldc: 2047, ldd: 2047, stride_a: 2089987, stride_b: 2092029, stride_c: 4194303,
      stride_d: 4194303, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT64x64x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT8_8_VW4_WS8_1_WG8_8_1_WGM8
    time_us: 204.7157
    gflops: 41837.371
    spread: 0.00297
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 4096, n: 4096, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216,
      stride_d: 16777216, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT256x128x8_AC2_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG16_16_1_WGM8
    time_us: 2568.7703
    gflops: 53503.793
    spread: 0.00323
  kernels: {}
