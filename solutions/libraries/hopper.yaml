format_version: 3
devices:
- device: {index: 0, name: NVIDIA H200, kind: gpu, vendor: NVIDIA Corporation, platform: NVIDIA
      CUDA, driver: 580.178.04, compute_units: 132, max_work_group_size: 1024, local_memory_bytes: 231424,
    global_memory_bytes: 150109880320, max_buffer_bytes: 37527470080, vector_bytes: 4,
    has_double: true, shares_host_memory: false, pci_address: '0000:00:06.0', uuid: 9c8a7bdb-6e69-ce61-2ffc-109231009200,
    architecture: sm_90, warp_size: 32, nvidia_sm: 90}
  timing: {warmups: null, calls_per_sample: 1, samples: null, cache: cold}
  solutions:
    Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 64
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 3
        TailSplit: 1
        TensorCores: 0
        ThreadTile: [8, 8]
        WorkGroup: [16, 2, 8]
      source_hash: 5ea0a111f898415a1887
    Cij_Aki_Bkj_SB_skinny_MT128x8x64_AC1_DU64_FR1_GSU1_SAK0_S3_TC0_TT4_8_WG32_1_8:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 0
        DepthU: 64
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 3
        TailSplit: 0
        TensorCores: 0
        ThreadTile: [4, 8]
        WorkGroup: [32, 1, 8]
      source_hash: 4bdf8eba6ade91e0a7b7
    Cij_Aki_Bkj_SB_skinny_MT48x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS2_TC0_TT8_8_WG6_4_8:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 64
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 5
        TailSplit: 2
        TensorCores: 0
        ThreadTile: [8, 8]
        WorkGroup: [6, 4, 8]
      source_hash: 8795ce85b94a2783e62a
    Cij_Aik_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 32
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 3
        TailSplit: 1
        TensorCores: 0
        ThreadTile: [4, 8]
        WorkGroup: [32, 1, 4]
      source_hash: 3424f78e98f2b400ea1d
    Cij_Aik_Bkj_SB_skinny_MT36x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG3_16_8:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 128
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 3
        TailSplit: 1
        TensorCores: 0
        ThreadTile: [12, 4]
        WorkGroup: [3, 16, 8]
      source_hash: 1a1dc9bcc02f414beb7b
    Cij_Aik_Bkj_SB_skinny_MT36x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S4_TS1_TC0_TT12_4_WG3_16_8:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 64
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 4
        TailSplit: 1
        TensorCores: 0
        ThreadTile: [12, 4]
        WorkGroup: [3, 16, 8]
      source_hash: df7972b7cf6f0e5d484d
    Cij_Aik_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 132
        DepthU: 16
        FuseReduction: 1
        GlobalReadVectorWidth: 4
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 8
        LdsPadA: 0
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 1
        PrefetchLocalRead: 1
        TailSplit: 3
        ThreadTile: [8, 8]
        VectorWidth: 4
        WarpShape: [8, 1]
        WorkGroup: [8, 8, 2]
        WorkGroupMapping: 8
      source_hash: 3999a706e90abe8e19b0
    Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 256
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 2
        TensorCores: 0
        ThreadTile: [4, 4]
        WorkGroup: [8, 1, 32]
      source_hash: d2e4e82829a27847dd01
    ? Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
    : family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 132
        DepthU: 16
        FuseReduction: 1
        GlobalReadVectorWidth: 4
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 16
        LdsPadA: 0
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 1
        PrefetchLocalRead: 1
        TailSplit: 1
        ThreadTile: [8, 8]
        VectorWidth: 4
        WarpShape: [8, 4]
        WorkGroup: [16, 8, 1]
        WorkGroupMapping: 8
      source_hash: 48d8b0dd5fb8601df865
    ? Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
    : family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 132
        DepthU: 16
        FuseReduction: 1
        GlobalReadVectorWidth: 4
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 16
        LdsPadA: 0
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 1
        PrefetchLocalRead: 1
        TailSplit: 2
        ThreadTile: [8, 8]
        VectorWidth: 4
        WarpShape: [8, 4]
        WorkGroup: [16, 8, 1]
        WorkGroupMapping: 8
      source_hash: 48d8b0dd5fb8601df865
    Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8:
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
        WorkGroup: [8, 8, 1]
        WorkGroupMapping: 8
      source_hash: de251528cd9c110e3de2
    Cij_Aik_Bkj_SB_tiled_MT256x128x16_AC2_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG16_16_1_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 0
        DepthU: 16
        FuseReduction: 0
        GlobalReadVectorWidth: 4
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 16
        LdsPadA: 0
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 1
        PrefetchLocalRead: 1
        TailSplit: 0
        ThreadTile: [16, 8]
        VectorWidth: 4
        WarpShape: [4, 8]
        WorkGroup: [16, 16, 1]
        WorkGroupMapping: 8
      source_hash: 8bfbf9d02412f6d101e0
    Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 132
        DepthU: 16
        FuseReduction: 1
        GlobalReadVectorWidth: 4
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 8
        LdsPadA: 0
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 1
        PrefetchLocalRead: 1
        TailSplit: 1
        ThreadTile: [8, 8]
        VectorWidth: 4
        WarpShape: [8, 4]
        WorkGroup: [16, 8, 2]
        WorkGroupMapping: 8
      source_hash: 5f80ebbbf9cc9f54b704
    Cij_Aik_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_4_2_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 132
        DepthU: 16
        FuseReduction: 1
        GlobalReadVectorWidth: 4
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 8
        LdsPadA: 0
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 1
        PrefetchLocalRead: 1
        TailSplit: 1
        ThreadTile: [8, 8]
        VectorWidth: 4
        WarpShape: [8, 4]
        WorkGroup: [16, 4, 2]
        WorkGroupMapping: 8
      source_hash: 53c2255cb5c09934e795
    Cij_Aik_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT4_8_WG32_2_2:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 32
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 1
        Stages: 3
        TailSplit: 1
        TensorCores: 0
        ThreadTile: [4, 8]
        WorkGroup: [32, 2, 2]
      source_hash: 14f60b4f478d4c2f1a11
    Cij_Aik_Bkj_SB_skinny_MT32x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_1_WG8_1_32:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 0
        DepthU: 512
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 0
        TensorCores: 0
        ThreadTile: [4, 1]
        WorkGroup: [8, 1, 32]
      source_hash: 9a1c191dfbb1f9f420af
    Cij_Aik_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 132
        DepthU: 16
        FuseReduction: 1
        GlobalReadVectorWidth: 4
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 8
        LdsPadA: 0
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 1
        PrefetchLocalRead: 1
        TailSplit: 3
        ThreadTile: [8, 8]
        VectorWidth: 4
        WarpShape: [8, 4]
        WorkGroup: [16, 4, 2]
        WorkGroupMapping: 8
      source_hash: 53c2255cb5c09934e795
    Cij_Aik_Bkj_SB_skinny_MT32x1x128_AC1_DU128_FR1_GSU1_SAK0_S0_TC0_TT4_1_WG8_1_32:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 0
        DepthU: 128
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 0
        TensorCores: 0
        ThreadTile: [4, 1]
        WorkGroup: [8, 1, 32]
      source_hash: ede4ce8ec3bab2c685b5
    Cij_Aik_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_4_2_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 132
        DepthU: 8
        FuseReduction: 1
        GlobalReadVectorWidth: 4
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 4
        LdsPadA: 0
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 2
        PrefetchLocalRead: 1
        TailSplit: 1
        ThreadTile: [8, 8]
        VectorWidth: 4
        WarpShape: [8, 4]
        WorkGroup: [16, 4, 2]
        WorkGroupMapping: 8
      source_hash: c1f0f52ec6d2132eb99e
    Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 132
        DepthU: 8
        FuseReduction: 1
        GlobalReadVectorWidth: 4
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 8
        LdsPadA: 0
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 2
        PrefetchLocalRead: 1
        TailSplit: 1
        ThreadTile: [8, 8]
        VectorWidth: 4
        WarpShape: [8, 4]
        WorkGroup: [16, 8, 1]
        WorkGroupMapping: 8
      source_hash: 3eaffd0b0cc70930e87e
    Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_8_1_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 132
        DepthU: 8
        FuseReduction: 1
        GlobalReadVectorWidth: 4
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 8
        LdsPadA: 0
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 2
        PrefetchLocalRead: 1
        TailSplit: 3
        ThreadTile: [8, 8]
        VectorWidth: 4
        WarpShape: [8, 4]
        WorkGroup: [16, 8, 1]
        WorkGroupMapping: 8
      source_hash: 3eaffd0b0cc70930e87e
    Cij_Aik_Bkj_SB_skinny_MT32x1x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_1_WG8_1_32:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 512
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 2
        TensorCores: 0
        ThreadTile: [4, 1]
        WorkGroup: [8, 1, 32]
      source_hash: 9a1c191dfbb1f9f420af
    Cij_Aik_Bjk_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 256
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 2
        TensorCores: 0
        ThreadTile: [4, 4]
        WorkGroup: [8, 1, 32]
      source_hash: 6d47f0aea49a35eac1b6
    Cij_Aik_Bjk_SB_tiled_MT128x128x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT8_16_VW4_WS8_4_WG16_8_1_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 8
        FuseReduction: 1
        GlobalReadVectorWidth: 1
        GlobalSplitU: 1
        InnerOrder: 0
        InnerUnroll: 8
        LdsPadA: 0
        LdsPadB: 0
        MaxRegisters: 0
        PrefetchGlobalRead: 2
        PrefetchLocalRead: 1
        TailSplit: 2
        ThreadTile: [8, 16]
        VectorWidth: 4
        WarpShape: [8, 4]
        WorkGroup: [16, 8, 1]
        WorkGroupMapping: 8
      source_hash: 72895f69b4854ea069c6
    Cij_Aki_Bkj_SB_skinny_MT36x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG3_16_8:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 128
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 3
        TailSplit: 1
        TensorCores: 0
        ThreadTile: [12, 4]
        WorkGroup: [3, 16, 8]
      source_hash: 1de5e48506238d84e923
    Cij_Aki_Bkj_SB_tiled_MT128x256x8_AC0_DU8_GRVW4_GSU1_IO0_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TT8_16_VW4_WS8_4_WG16_16_1_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 0
        ComputeUnits: 0
        DepthU: 8
        FuseReduction: 0
        GlobalReadVectorWidth: 4
        GlobalSplitU: 1
        InnerOrder: 0
        InnerUnroll: 8
        LdsPadA: 4
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 1
        PrefetchLocalRead: 1
        TailSplit: 0
        ThreadTile: [8, 16]
        VectorWidth: 4
        WarpShape: [8, 4]
        WorkGroup: [16, 16, 1]
        WorkGroupMapping: 8
      source_hash: db2733c0deb3b792d181
    Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 128
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 4
        TailSplit: 1
        TensorCores: 0
        ThreadTile: [4, 8]
        WorkGroup: [8, 2, 16]
      source_hash: 45efa4644d6b625c6a17
    Cij_Aki_Bkj_SB_skinny_MT64x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG8_4_8:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 128
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 3
        TailSplit: 1
        TensorCores: 0
        ThreadTile: [8, 8]
        WorkGroup: [8, 4, 8]
      source_hash: 3a98171fb103e0cb521e
    Cij_Aki_Bkj_SB_skinny_MT24x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT12_4_WG2_16_8:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 0
        DepthU: 128
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 3
        TailSplit: 0
        TensorCores: 0
        ThreadTile: [12, 4]
        WorkGroup: [2, 16, 8]
      source_hash: cabf7dfe512cc15a42fc
    ? Cij_Aki_Bkj_SB_tiled_MT256x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS1_TT16_8_VW4_WS4_8_WG16_8_2_WGM8
    : family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 132
        DepthU: 16
        FuseReduction: 1
        GlobalReadVectorWidth: 1
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 8
        LdsPadA: 4
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 1
        PrefetchLocalRead: 1
        TailSplit: 1
        ThreadTile: [16, 8]
        VectorWidth: 4
        WarpShape: [4, 8]
        WorkGroup: [16, 8, 2]
        WorkGroupMapping: 8
      source_hash: 1a36094efd3a90ddd04d
    Cij_Aki_Bkj_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS1_TC0_TT8_8_WG16_4_2:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 32
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 1
        Stages: 2
        TailSplit: 1
        TensorCores: 0
        ThreadTile: [8, 8]
        WorkGroup: [16, 4, 2]
      source_hash: 8a9ea3d807abdef0e05d
    Cij_Aki_Bkj_SB_tiled_MT128x128x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_16_VW4_WS8_4_WG16_8_1_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 2
        ComputeUnits: 132
        DepthU: 8
        FuseReduction: 1
        GlobalReadVectorWidth: 1
        GlobalSplitU: 1
        InnerOrder: 0
        InnerUnroll: 8
        LdsPadA: 4
        LdsPadB: 4
        MaxRegisters: 0
        PrefetchGlobalRead: 2
        PrefetchLocalRead: 1
        TailSplit: 2
        ThreadTile: [8, 16]
        VectorWidth: 4
        WarpShape: [8, 4]
        WorkGroup: [16, 8, 1]
        WorkGroupMapping: 8
      source_hash: 7c313f046e6ce1a735a9
    Cij_Aki_Bkj_HHS_BH_skinny_MT32x1x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_1_WG8_1_32:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 512
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 2
        TensorCores: 0
        ThreadTile: [4, 1]
        WorkGroup: [8, 1, 32]
      source_hash: 48e64b831e553d23c88a
    Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 0
        DepthU: 1024
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 0
        TensorCores: 1
        ThreadTile: [2, 2]
        WorkGroup: [8, 4, 8]
      source_hash: 684dd2d8c054cba429a1
    Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB2_TS1_WGM8:
      family: wgmma
      parameters:
        Consumers: 1
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 12
        StoreBuffers: 2
        TailSplit: 1
        WorkGroupMapping: 8
      source_hash: ef2612f5cfe13cf0fa10
    Cij_Aki_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [256, 128]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: eb360647ad0f3e98222f
    Cij_Aki_Bkj_HHS_BH_skinny_MT32x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_1_WG8_1_32:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 0
        DepthU: 512
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 0
        TensorCores: 0
        ThreadTile: [4, 1]
        WorkGroup: [8, 1, 32]
      source_hash: 48e64b831e553d23c88a
    Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB0_TS1_WGM8:
      family: wgmma
      parameters:
        Consumers: 1
        GlobalSplitU: 1
        MacroTile: [48, 64]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 12
        StoreBuffers: 0
        TailSplit: 1
        WorkGroupMapping: 8
      source_hash: 387fb29d4c3864fb4aa7
    Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [128, 64]
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 5c9240f4841da3c7393b
    Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 1
        GlobalSplitU: 1
        MacroTile: [128, 64]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 4c3096002cb337e6f84e
    Cij_Aki_Bkj_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [128, 128]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 8c6cada9a566f5355bdf
    Cij_Aki_Bkj_HHS_BH_skinny_MT32x1x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC0_TT8_1_WG4_1_64:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 0
        DepthU: 1024
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 0
        TensorCores: 0
        ThreadTile: [8, 1]
        WorkGroup: [4, 1, 64]
      source_hash: 1d0806b3d31d0cc71cdb
    Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8:
      family: wgmma
      parameters:
        Consumers: 1
        GlobalSplitU: 1
        MacroTile: [128, 64]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 1
        WorkGroupMapping: 8
      source_hash: 46a0fcb9380bbb5a958d
    Cij_Aki_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [256, 128]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 1
        WorkGroupMapping: 8
      source_hash: 8cfe11df68c31dc1afef
    Cij_Aik_Bkj_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT2_8_WG8_8_4:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 128
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 4
        TailSplit: 2
        TensorCores: 1
        ThreadTile: [2, 8]
        WorkGroup: [8, 8, 4]
      source_hash: a89123aa7ed6bec2dff6
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [64, 128]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 42ffec9e96db6a9d97cc
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 1
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 12
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 14df0cb72f299d3e0cc8
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [64, 128]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 1
        WorkGroupMapping: 8
      source_hash: 3be3fd2192b5fba2650f
    Cij_Aik_Bkj_HHS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [128, 64]
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 595fc2ab2c2ea22c1a06
    Cij_Aik_Bkj_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [128, 128]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 6301e526c94c6cf4097d
    Cij_Aik_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [256, 128]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -8
      source_hash: ee01271f89b229778651
    Cij_Aik_Bkj_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGMn8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [128, 128]
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -8
      source_hash: 93f3b3a19ee61cfa4aba
    Cij_Aik_Bkj_HHS_BH_wgmma_MT128x192x64_C3_GSU1_PG132_PP0_PE1_S4_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 3
        GlobalSplitU: 1
        MacroTile: [128, 192]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: b43eaf996638329411e3
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB2_TS1_WGM8:
      family: wgmma
      parameters:
        Consumers: 1
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 12
        StoreBuffers: 2
        TailSplit: 1
        WorkGroupMapping: 8
      source_hash: a8ca7add2e6d84469a0c
    Cij_Aik_Bkj_HHS_BH_skinny_MT32x1x1024_AC1_CU132_DU1024_FR1_GSU1_SAK0_S0_TS2_TC0_TT8_1_WG4_1_64:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 1024
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 2
        TensorCores: 0
        ThreadTile: [8, 1]
        WorkGroup: [4, 1, 64]
      source_hash: 70b15f8108385434574c
    Cij_Aik_Bkj_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [128, 128]
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 16648b113fe0b5335ab0
    Cij_Aik_Bkj_HHS_BH_skinny_MT32x1x128_AC1_DU128_FR1_GSU1_SAK0_S0_TC0_TT8_1_WG4_1_32:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 0
        DepthU: 128
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 0
        TensorCores: 0
        ThreadTile: [8, 1]
        WorkGroup: [4, 1, 32]
      source_hash: c5bb335e34130a0999c0
    Cij_Aik_Bkj_HHS_BH_wgmma_MT192x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [192, 128]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: c0a9a03765a7a4e5abc9
    Cij_Aik_Bkj_HHS_BH_skinny_MT64x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT8_1_WG8_1_64:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 0
        DepthU: 512
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 0
        TensorCores: 0
        ThreadTile: [8, 1]
        WorkGroup: [8, 1, 64]
      source_hash: c8920c0e6de51b6516e4
    Cij_Aik_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [256, 128]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: a31456f0223cbb04ca21
    Cij_Aik_Bjk_HHS_BH_skinny_MT16x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 0
        DepthU: 512
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 0
        TensorCores: 1
        ThreadTile: [2, 2]
        WorkGroup: [8, 4, 16]
      source_hash: 9a3a11bb537420293966
    Cij_Aik_Bjk_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGMn8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [128, 128]
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -8
      source_hash: e984baac028358f8706a
    Cij_Aki_Bkj_HHS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [64, 128]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 85d48b811a5a76227355
    Cij_Aki_Bkj_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGMn8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [128, 128]
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -8
      source_hash: 45cac9b3ae1639369f0d
    Cij_Aki_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [256, 128]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -8
      source_hash: 6f3e5d06f168d8126bc0
    Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_4_WG8_4_16:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 0
        DepthU: 2048
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 0
        TensorCores: 1
        ThreadTile: [2, 4]
        WorkGroup: [8, 4, 16]
      source_hash: 28adcd06e4f0d19b9b9d
    Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 1
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 12
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 1f6ccd2b9a1b9d8b80e7
    Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB0_WGM8:
      family: wgmma
      parameters:
        Consumers: 1
        GlobalSplitU: 1
        MacroTile: [48, 64]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 12
        StoreBuffers: 0
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 260a41e8e7fccde64896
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
      source_hash: c0f8690405586761ac0f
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
      source_hash: 7b758e2c608d4c6f7c4b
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
      source_hash: 68bef27c9a8364c5b3b0
    Cij_Aki_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [256, 128]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: afb76bf7093a3a0cb7a9
    Cij_Aki_Bkj_BBS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [128, 64]
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 4991e2c605fdd17d8532
    Cij_Aki_Bkj_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [256, 128]
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 548884965879a3eb78bb
    Cij_Aki_Bkj_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 0
        GlobalSplitU: 1
        MacroTile: [128, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 4
        TailSplit: 0
        Warps: [4, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: f7328642bb6d24c18dba
    Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 4
        TailSplit: 2
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 9c0b34fe4815f647b1f1
    Cij_Aki_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [128, 128]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 1
        Warps: [2, 4]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 0c2ac7b3136ab4be21a8
    Cij_Aki_Bkj_I8II_BH_wgmma_MT128x64x128_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [128, 64]
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: f2ff983ba0ae3f31eb21
    Cij_Aki_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        GlobalSplitU: 1
        MacroTile: [128, 128]
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 26385d295153fb3d4679
  entries:
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 4096, n: 16, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 65536, stride_c: 65536,
      stride_d: 65536, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8
    time_us: 28.0671
    gflops: 19128.122
    spread: 0.00599
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 14336, n: 8, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 32768, stride_c: 114688,
      stride_d: 114688, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_skinny_MT128x8x64_AC1_DU64_FR1_GSU1_SAK0_S3_TC0_TT4_8_WG32_1_8
    time_us: 65.2185
    gflops: 14405.791
    spread: 0.01092
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 14336, n: 32, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 131072, stride_c: 458752,
      stride_d: 458752, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_skinny_MT48x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS2_TC0_TT8_8_WG6_4_8
    time_us: 127.1238
    gflops: 29562.492
    spread: 0.00454
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1024, n: 16, k: 500000, batch: 1, lda: 500000,
      ldb: 500000, ldc: 1024, ldd: 1024, stride_a: 512000000, stride_b: 8000000, stride_c: 16384,
      stride_d: 16384, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8
    time_us: 579.2283
    gflops: 28285.911
    spread: 0.00088
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 8, k: 500000, batch: 1, lda: 512,
      ldb: 500000, ldc: 512, ldd: 512, stride_a: 256000000, stride_b: 4000000, stride_c: 4096,
      stride_d: 4096, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4
    time_us: 271.9838
    gflops: 15059.72
    spread: 0.00153
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 35, n: 8457, k: 4096, batch: 1, lda: 35,
      ldb: 4096, ldc: 35, ldd: 35, stride_a: 143360, stride_b: 34639872, stride_c: 295995,
      stride_d: 295995, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT36x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG3_16_8
    time_us: 100.1354
    gflops: 24215.123
    spread: 0.00312
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 35, n: 700, k: 2048, batch: 1, lda: 35,
      ldb: 2048, ldc: 35, ldd: 35, stride_a: 71680, stride_b: 1433600, stride_c: 24500,
      stride_d: 24500, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT36x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S4_TS1_TC0_TT12_4_WG3_16_8
    time_us: 12.8021
    gflops: 7838.714
    spread: 0.00874
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 35, n: 8457, k: 2560, batch: 1, lda: 35,
      ldb: 2560, ldc: 35, ldd: 35, stride_a: 89600, stride_b: 21649920, stride_c: 295995,
      stride_d: 295995, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT36x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG3_16_8
    time_us: 67.3874
    gflops: 22489.284
    spread: 0.00166
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 176, n: 1500, k: 1408, batch: 1, lda: 176,
      ldb: 1408, ldc: 176, ldd: 176, stride_a: 247808, stride_b: 2112000, stride_c: 264000,
      stride_d: 264000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8
    time_us: 30.5882
    gflops: 24304.274
    spread: 0.0034
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 4, k: 500000, batch: 1, lda: 512,
      ldb: 500000, ldc: 512, ldd: 512, stride_a: 256000000, stride_b: 2000000, stride_c: 2048,
      stride_d: 2048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32
    time_us: 227.632
    gflops: 8996.9776
    spread: 0.00165
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 1500, k: 2048, batch: 1, lda: 512,
      ldb: 2048, ldc: 512, ldd: 512, stride_a: 1048576, stride_b: 3072000, stride_c: 768000,
      stride_d: 768000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
    time_us: 74.9413
    gflops: 41975.893
    spread: 0.00608
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 3000, k: 2816, batch: 1, lda: 512,
      ldb: 2816, ldc: 512, ldd: 512, stride_a: 1441792, stride_b: 8448000, stride_c: 1536000,
      stride_d: 1536000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
    time_us: 186.5896
    gflops: 46362.455
    spread: 0.00167
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 24000, k: 2048, batch: 1, lda: 512,
      ldb: 2048, ldc: 512, ldd: 512, stride_a: 1048576, stride_b: 49152000, stride_c: 12288000,
      stride_d: 12288000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
    time_us: 968.2449
    gflops: 51982.353
    spread: 0.00084
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 48000, k: 2816, batch: 1, lda: 512,
      ldb: 2816, ldc: 512, ldd: 512, stride_a: 1441792, stride_b: 135168000, stride_c: 24576000,
      stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT256x128x16_AC2_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG16_16_1_WGM8
    time_us: 2634.3295
    gflops: 52541.655
    spread: 0.00228
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1024, n: 4, k: 500000, batch: 1, lda: 1024,
      ldb: 500000, ldc: 1024, ldd: 1024, stride_a: 512000000, stride_b: 2000000, stride_c: 4096,
      stride_d: 4096, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32
    time_us: 446.6558
    gflops: 9170.3724
    spread: 0.00102
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1024, n: 1500, k: 1536, batch: 1, lda: 1024,
      ldb: 1536, ldc: 1024, ldd: 1024, stride_a: 1572864, stride_b: 2304000, stride_c: 1536000,
      stride_d: 1536000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8
    time_us: 105.8265
    gflops: 44588.0
    spread: 0.00386
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1024, n: 3000, k: 2560, batch: 1, lda: 1024,
      ldb: 2560, ldc: 1024, ldd: 1024, stride_a: 2621440, stride_b: 7680000, stride_c: 3072000,
      stride_d: 3072000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_4_2_WGM8
    time_us: 323.6557
    gflops: 48596.827
    spread: 0.00428
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1024, n: 24000, k: 1536, batch: 1,
      lda: 1024, ldb: 1536, ldc: 1024, ldd: 1024, stride_a: 1572864, stride_b: 36864000,
      stride_c: 24576000, stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT256x128x16_AC2_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG16_16_1_WGM8
    time_us: 1450.1778
    gflops: 52060.838
    spread: 0.00149
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1024, n: 48000, k: 2560, batch: 1,
      lda: 1024, ldb: 2560, ldc: 1024, ldd: 1024, stride_a: 2621440, stride_b: 122880000,
      stride_c: 49152000, stride_d: 49152000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
    time_us: 4620.464
    gflops: 54466.01
    spread: 0.00141
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1760, n: 7000, k: 1760, batch: 1, lda: 1760,
      ldb: 1760, ldc: 1760, ldd: 1760, stride_a: 3097600, stride_b: 12320000, stride_c: 12320000,
      stride_d: 12320000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
    time_us: 837.632
    gflops: 51772.616
    spread: 0.0015
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2560, n: 16, k: 2560, batch: 1, lda: 2560,
      ldb: 2560, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 40960, stride_c: 40960,
      stride_d: 40960, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT4_8_WG32_2_2
    time_us: 17.6549
    gflops: 11878.583
    spread: 0.01361
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 3072, n: 1, k: 1024, batch: 1, lda: 3072,
      ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 1024, stride_c: 3072,
      stride_d: 3072, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT32x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_1_WG8_1_32
    time_us: 8.192
    gflops: 768.0
    spread: 0.02148
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 3072, n: 128, k: 1024, batch: 1, lda: 3072,
      ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 131072, stride_c: 393216,
      stride_d: 393216, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8
    time_us: 27.0185
    gflops: 29805.739
    spread: 0.00858
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 3072, n: 48000, k: 1024, batch: 1,
      lda: 3072, ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 49152000,
      stride_c: 147456000, stride_d: 147456000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
    time_us: 5569.645
    gflops: 54220.671
    spread: 0.00038
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 4224, n: 1, k: 128, batch: 1, lda: 4224,
      ldb: 128, ldc: 4224, ldd: 4224, stride_a: 540672, stride_b: 128, stride_c: 4224,
      stride_d: 4224, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT32x1x128_AC1_DU128_FR1_GSU1_SAK0_S0_TC0_TT4_1_WG8_1_32
    time_us: 5.3005
    gflops: 204.00792
    spread: 0.02108
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 4608, n: 32, k: 1536, batch: 1, lda: 4608,
      ldb: 1536, ldc: 4608, ldd: 4608, stride_a: 7077888, stride_b: 49152, stride_c: 147456,
      stride_d: 147456, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_4_2_WGM8
    time_us: 22.4054
    gflops: 20217.663
    spread: 0.00785
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 5124, n: 700, k: 2048, batch: 1, lda: 5124,
      ldb: 2048, ldc: 5124, ldd: 5124, stride_a: 10493952, stride_b: 1433600, stride_c: 3586800,
      stride_d: 3586800, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
    time_us: 321.7422
    gflops: 45662.437
    spread: 0.00445
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 5124, n: 9124, k: 2560, batch: 1, lda: 5124,
      ldb: 2560, ldc: 5124, ldd: 5124, stride_a: 13117440, stride_b: 23357440, stride_c: 46751376,
      stride_d: 46751376, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
    time_us: 4661.4366
    gflops: 51350.488
    spread: 0.00107
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 6144, n: 32, k: 2560, batch: 1, lda: 6144,
      ldb: 2560, ldc: 6144, ldd: 6144, stride_a: 15728640, stride_b: 81920, stride_c: 196608,
      stride_d: 196608, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8
    time_us: 33.9635
    gflops: 29638.67
    spread: 0.00942
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 7680, n: 1, k: 2560, batch: 1, lda: 7680,
      ldb: 2560, ldc: 7680, ldd: 7680, stride_a: 19660800, stride_b: 2560, stride_c: 7680,
      stride_d: 7680, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT32x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_1_WG8_1_32
    time_us: 22.1239
    gflops: 1777.3358
    spread: 0.01119
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 7680, n: 128, k: 2560, batch: 1, lda: 7680,
      ldb: 2560, ldc: 7680, ldd: 7680, stride_a: 19660800, stride_b: 327680, stride_c: 983040,
      stride_d: 983040, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
    time_us: 119.5061
    gflops: 42116.384
    spread: 0.00241
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 8448, n: 1, k: 2816, batch: 1, lda: 8448,
      ldb: 2816, ldc: 8448, ldd: 8448, stride_a: 23789568, stride_b: 2816, stride_c: 8448,
      stride_d: 8448, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT32x1x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_1_WG8_1_32
    time_us: 25.6957
    gflops: 1851.6381
    spread: 0.00655
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 8448, n: 3000, k: 2816, batch: 1, lda: 8448,
      ldb: 2816, ldc: 8448, ldd: 8448, stride_a: 23789568, stride_b: 8448000, stride_c: 25344000,
      stride_d: 25344000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
    time_us: 2653.7071
    gflops: 53787.929
    spread: 0.00225
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 512, n: 16, k: 512, batch: 1, lda: 512,
      ldb: 16, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 8192, stride_c: 8192,
      stride_d: 8192, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32
    time_us: 6.276
    gflops: 1336.617
    spread: 0.02168
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2560, n: 7133, k: 2560, batch: 1, lda: 2560,
      ldb: 7133, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 18260480, stride_c: 18260480,
      stride_d: 18260480, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_tiled_MT128x128x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT8_16_VW4_WS8_4_WG16_8_1_WGM8
    time_us: 1839.6571
    gflops: 50821.241
    spread: 0.00184
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 35, n: 8457, k: 1760, batch: 1, lda: 1760,
      ldb: 1760, ldc: 35, ldd: 35, stride_a: 61600, stride_b: 14884320, stride_c: 295995,
      stride_d: 295995, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_skinny_MT36x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG3_16_8
    time_us: 49.192
    gflops: 21180.322
    spread: 0.00602
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 512, n: 24000, k: 1536, batch: 1, lda: 1536,
      ldb: 1536, ldc: 512, ldd: 512, stride_a: 786432, stride_b: 36864000, stride_c: 12288000,
      stride_d: 12288000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_tiled_MT128x256x8_AC0_DU8_GRVW4_GSU1_IO0_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TT8_16_VW4_WS8_4_WG16_16_1_WGM8
    time_us: 757.7454
    gflops: 49817.176
    spread: 0.00088
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 512, n: 48000, k: 2560, batch: 1, lda: 2560,
      ldb: 2560, ldc: 512, ldd: 512, stride_a: 1310720, stride_b: 122880000, stride_c: 24576000,
      stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_tiled_MT128x256x8_AC0_DU8_GRVW4_GSU1_IO0_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TT8_16_VW4_WS8_4_WG16_16_1_WGM8
    time_us: 2494.7111
    gflops: 50438.353
    spread: 0.00052
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1024, n: 24000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 1024, ldd: 1024, stride_a: 2097152, stride_b: 49152000,
      stride_c: 24576000, stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_SB_tiled_MT128x256x8_AC0_DU8_GRVW4_GSU1_IO0_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TT8_16_VW4_WS8_4_WG16_16_1_WGM8
    time_us: 2013.2394
    gflops: 50000.659
    spread: 0.00058
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1024, n: 48000, k: 2816, batch: 1,
      lda: 2816, ldb: 2816, ldc: 1024, ldd: 1024, stride_a: 2883584, stride_b: 135168000,
      stride_c: 49152000, stride_d: 49152000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_SB_tiled_MT128x256x8_AC0_DU8_GRVW4_GSU1_IO0_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TT8_16_VW4_WS8_4_WG16_16_1_WGM8
    time_us: 5485.3357
    gflops: 50466.203
    spread: 0.00192
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2048, n: 16, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 32768, stride_c: 32768,
      stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16
    time_us: 13.4618
    gflops: 9970.2661
    spread: 0.01603
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2560, n: 32, k: 2560, batch: 1, lda: 2560,
      ldb: 2560, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 81920, stride_c: 81920,
      stride_d: 81920, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_skinny_MT64x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG8_4_8
    time_us: 22.525
    gflops: 18620.661
    spread: 0.00569
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 3072, n: 64, k: 1024, batch: 1, lda: 1024,
      ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 65536, stride_c: 196608,
      stride_d: 196608, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_skinny_MT24x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT12_4_WG2_16_8
    time_us: 20.4072
    gflops: 19730.937
    spread: 0.00666
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 4096, n: 64, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_tiled_MT256x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS1_TT16_8_VW4_WS4_8_WG16_8_2_WGM8
    time_us: 63.0789
    gflops: 34044.405
    spread: 0.00393
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 4608, n: 48000, k: 1536, batch: 1,
      lda: 1536, ldb: 1536, ldc: 4608, ldd: 4608, stride_a: 7077888, stride_b: 73728000,
      stride_c: 221184000, stride_d: 221184000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_SB_tiled_MT128x256x8_AC0_DU8_GRVW4_GSU1_IO0_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TT8_16_VW4_WS8_4_WG16_16_1_WGM8
    time_us: 13034.906
    gflops: 52127.514
    spread: 0.00093
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 6144, n: 32, k: 2560, batch: 1, lda: 2560,
      ldb: 2560, ldc: 6144, ldd: 6144, stride_a: 15728640, stride_b: 81920, stride_c: 196608,
      stride_d: 196608, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS1_TC0_TT8_8_WG16_4_2
    time_us: 40.0804
    gflops: 25115.342
    spread: 0.00459
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 7680, n: 128, k: 2560, batch: 1, lda: 2560,
      ldb: 2560, ldc: 7680, ldd: 7680, stride_a: 19660800, stride_b: 327680, stride_c: 983040,
      stride_d: 983040, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_tiled_MT128x128x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_16_VW4_WS8_4_WG16_8_1_WGM8
    time_us: 129.8263
    gflops: 38768.453
    spread: 0.00172
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 8448, n: 48000, k: 2816, batch: 1,
      lda: 2816, ldb: 2816, ldc: 8448, ldd: 8448, stride_a: 23789568, stride_b: 135168000,
      stride_c: 405504000, stride_d: 405504000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_SB_tiled_MT128x256x8_AC0_DU8_GRVW4_GSU1_IO0_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TT8_16_VW4_WS8_4_WG16_16_1_WGM8
    time_us: 42952.641
    gflops: 53170.154
    spread: 0.00813
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 1, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 4096,
      stride_c: 4096, stride_d: 4096, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT32x1x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_1_WG8_1_32
    time_us: 13.4172
    gflops: 2500.852
    spread: 0.02324
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 8, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 32768,
      stride_c: 32768, stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8
    time_us: 13.6027
    gflops: 19733.983
    spread: 0.00707
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 32, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 131072,
      stride_c: 131072, stride_d: 131072, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB2_TS1_WGM8
    time_us: 15.4524
    gflops: 69487.059
    spread: 0.01812
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 128, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 524288,
      stride_c: 524288, stride_d: 524288, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB2_TS1_WGM8
    time_us: 15.5134
    gflops: 276855.32
    spread: 0.00772
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 2048, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 8388608,
      stride_c: 8388608, stride_d: 8388608, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM16
    time_us: 92.2683
    gflops: 744778.83
    spread: 0.00191
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 6144, n: 1, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 4096,
      stride_c: 6144, stride_d: 6144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT32x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_1_WG8_1_32
    time_us: 17.0032
    gflops: 2960.128
    spread: 0.00424
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 6144, n: 8, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 32768,
      stride_c: 49152, stride_d: 49152, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8
    time_us: 17.2317
    gflops: 23367.003
    spread: 0.00837
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 6144, n: 32, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 131072,
      stride_c: 196608, stride_d: 196608, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB0_TS1_WGM8
    time_us: 18.6939
    gflops: 86157.128
    spread: 0.01191
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 6144, n: 128, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 524288,
      stride_c: 786432, stride_d: 786432, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8
    time_us: 19.9632
    gflops: 322716.35
    spread: 0.01044
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 6144, n: 2048, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 8388608,
      stride_c: 12582912, stride_d: 12582912, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM16
    time_us: 136.6125
    gflops: 754537.21
    spread: 0.001
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 14336, n: 1, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 4096,
      stride_c: 14336, stride_d: 14336, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT32x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_1_WG8_1_32
    time_us: 31.8153
    gflops: 3691.3218
    spread: 0.00604
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 14336, n: 8, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 32768,
      stride_c: 114688, stride_d: 114688, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8
    time_us: 32.9881
    gflops: 28480.697
    spread: 0.01618
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 14336, n: 32, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 131072,
      stride_c: 458752, stride_d: 458752, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGM8
    time_us: 33.4917
    gflops: 112209.78
    spread: 0.00932
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 14336, n: 128, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 524288,
      stride_c: 1835008, stride_d: 1835008, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM8
    time_us: 36.5835
    gflops: 410906.16
    spread: 0.00547
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 14336, n: 2048, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 8388608,
      stride_c: 29360128, stride_d: 29360128, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM16
    time_us: 315.2961
    gflops: 762832.68
    spread: 0.00122
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 1, k: 14336, batch: 1,
      lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 14336,
      stride_c: 4096, stride_d: 4096, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT32x1x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC0_TT8_1_WG4_1_64
    time_us: 31.5759
    gflops: 3719.3085
    spread: 0.00152
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 8, k: 14336, batch: 1,
      lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 114688,
      stride_c: 32768, stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8
    time_us: 32.2243
    gflops: 29155.764
    spread: 0.00397
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 32, k: 14336, batch: 1,
      lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 458752,
      stride_c: 131072, stride_d: 131072, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB2_TS1_WGM8
    time_us: 34.5716
    gflops: 108704.73
    spread: 0.00208
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 128, k: 14336, batch: 1,
      lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 1835008,
      stride_c: 524288, stride_d: 524288, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8
    time_us: 37.92
    gflops: 396423.67
    spread: 0.00633
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 2048, k: 14336, batch: 1,
      lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 29360128,
      stride_c: 8388608, stride_d: 8388608, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGM8
    time_us: 307.5956
    gflops: 781929.81
    spread: 0.00125
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 35, n: 700, k: 2048, batch: 1,
      lda: 35, ldb: 2048, ldc: 35, ldd: 35, stride_a: 71680, stride_b: 1433600, stride_c: 24500,
      stride_d: 24500, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT2_8_WG8_8_4
    time_us: 10.848
    gflops: 9250.7375
    spread: 0.00516
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 35, n: 8457, k: 2560, batch: 1,
      lda: 35, ldb: 2560, ldc: 35, ldd: 35, stride_a: 89600, stride_b: 21649920, stride_c: 295995,
      stride_d: 295995, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM8
    time_us: 27.9699
    gflops: 54183.047
    spread: 0.02
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 176, n: 1500, k: 1408, batch: 1,
      lda: 176, ldb: 1408, ldc: 176, ldd: 176, stride_a: 247808, stride_b: 2112000,
      stride_c: 264000, stride_d: 264000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB2_WGM8
    time_us: 9.2557
    gflops: 80320.667
    spread: 0.02677
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 512, n: 4, k: 500000, batch: 1,
      lda: 512, ldb: 500000, ldc: 512, ldd: 512, stride_a: 256000000, stride_b: 2000000,
      stride_c: 2048, stride_d: 2048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8
    time_us: 120.4674
    gflops: 17000.45
    spread: 0.00232
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 512, n: 1500, k: 2048, batch: 1,
      lda: 512, ldb: 2048, ldc: 512, ldd: 512, stride_a: 1048576, stride_b: 3072000,
      stride_c: 768000, stride_d: 768000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8
    time_us: 11.4161
    gflops: 275551.9
    spread: 0.0098
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 512, n: 3000, k: 2816, batch: 1,
      lda: 512, ldb: 2816, ldc: 512, ldd: 512, stride_a: 1441792, stride_b: 8448000,
      stride_c: 1536000, stride_d: 1536000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM8
    time_us: 20.0396
    gflops: 431682.87
    spread: 0.01478
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 512, n: 24000, k: 2048, batch: 1,
      lda: 512, ldb: 2048, ldc: 512, ldd: 512, stride_a: 1048576, stride_b: 49152000,
      stride_c: 12288000, stride_d: 12288000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8
    time_us: 73.416
    gflops: 685567.83
    spread: 0.00272
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 512, n: 48000, k: 2816, batch: 1,
      lda: 512, ldb: 2816, ldc: 512, ldd: 512, stride_a: 1441792, stride_b: 135168000,
      stride_c: 24576000, stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8
    time_us: 194.8224
    gflops: 710452.35
    spread: 0.00164
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1024, n: 4, k: 500000, batch: 1,
      lda: 1024, ldb: 500000, ldc: 1024, ldd: 1024, stride_a: 512000000, stride_b: 2000000,
      stride_c: 4096, stride_d: 4096, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8
    time_us: 228.7562
    gflops: 17905.526
    spread: 0.00133
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1024, n: 1500, k: 1536, batch: 1,
      lda: 1024, ldb: 1536, ldc: 1024, ldd: 1024, stride_a: 1572864, stride_b: 2304000,
      stride_c: 1536000, stride_d: 1536000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGMn8
    time_us: 14.0607
    gflops: 335587.28
    spread: 0.00966
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1024, n: 3000, k: 2560, batch: 1,
      lda: 1024, ldb: 2560, ldc: 1024, ldd: 1024, stride_a: 2621440, stride_b: 7680000,
      stride_c: 3072000, stride_d: 3072000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x192x64_C3_GSU1_PG132_PP0_PE1_S4_SB2_WGM8
    time_us: 26.996
    gflops: 582628.54
    spread: 0.00919
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1024, n: 24000, k: 1536, batch: 1,
      lda: 1024, ldb: 1536, ldc: 1024, ldd: 1024, stride_a: 1572864, stride_b: 36864000,
      stride_c: 24576000, stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8
    time_us: 108.3237
    gflops: 696961.72
    spread: 0.00177
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1024, n: 48000, k: 2560, batch: 1,
      lda: 1024, ldb: 2560, ldc: 1024, ldd: 1024, stride_a: 2621440, stride_b: 122880000,
      stride_c: 49152000, stride_d: 49152000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGMn8
    time_us: 343.4314
    gflops: 732775.86
    spread: 0.00238
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1760, n: 7000, k: 1760, batch: 1,
      lda: 1760, ldb: 1760, ldc: 1760, ldd: 1760, stride_a: 3097600, stride_b: 12320000,
      stride_c: 12320000, stride_d: 12320000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8
    time_us: 64.8038
    gflops: 669195.32
    spread: 0.00321
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 2560, n: 16, k: 2560, batch: 1,
      lda: 2560, ldb: 2560, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 40960,
      stride_c: 40960, stride_d: 40960, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB2_TS1_WGM8
    time_us: 10.701
    gflops: 19597.72
    spread: 0.0232
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 3072, n: 1, k: 1024, batch: 1,
      lda: 3072, ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 1024,
      stride_c: 3072, stride_d: 3072, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_skinny_MT32x1x1024_AC1_CU132_DU1024_FR1_GSU1_SAK0_S0_TS2_TC0_TT8_1_WG4_1_64
    time_us: 7.1755
    gflops: 876.79688
    spread: 0.01451
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 3072, n: 128, k: 1024, batch: 1,
      lda: 3072, ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 131072,
      stride_c: 393216, stride_d: 393216, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB2_WGM8
    time_us: 8.381
    gflops: 96087.146
    spread: 0.04771
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 3072, n: 48000, k: 1024, batch: 1,
      lda: 3072, ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 49152000,
      stride_c: 147456000, stride_d: 147456000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGM8
    time_us: 421.6087
    gflops: 716280.02
    spread: 0.00148
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 4224, n: 1, k: 128, batch: 1, lda: 4224,
      ldb: 128, ldc: 4224, ldd: 4224, stride_a: 540672, stride_b: 128, stride_c: 4224,
      stride_d: 4224, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_skinny_MT32x1x128_AC1_DU128_FR1_GSU1_SAK0_S0_TC0_TT8_1_WG4_1_32
    time_us: 5.2878
    gflops: 204.4979
    spread: 0.03636
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 4608, n: 32, k: 1536, batch: 1,
      lda: 4608, ldb: 1536, ldc: 4608, ldd: 4608, stride_a: 7077888, stride_b: 49152,
      stride_c: 147456, stride_d: 147456, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB2_TS1_WGM8
    time_us: 9.6063
    gflops: 47154.975
    spread: 0.03083
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 5124, n: 700, k: 2048, batch: 1,
      lda: 5124, ldb: 2048, ldc: 5124, ldd: 5124, stride_a: 10493952, stride_b: 1433600,
      stride_c: 3586800, stride_d: 3586800, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGM8
    time_us: 53.9756
    gflops: 272188.41
    spread: 0.00652
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 5124, n: 9124, k: 2560, batch: 1,
      lda: 5124, ldb: 2560, ldc: 5124, ldd: 5124, stride_a: 13117440, stride_b: 23357440,
      stride_c: 46751376, stride_d: 46751376, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT192x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM16
    time_us: 374.0998
    gflops: 639848.1
    spread: 0.00141
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 6144, n: 32, k: 2560, batch: 1,
      lda: 6144, ldb: 2560, ldc: 6144, ldd: 6144, stride_a: 15728640, stride_b: 81920,
      stride_c: 196608, stride_d: 196608, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB2_TS1_WGM8
    time_us: 13.728
    gflops: 73326.993
    spread: 0.01807
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 7680, n: 1, k: 2560, batch: 1,
      lda: 7680, ldb: 2560, ldc: 7680, ldd: 7680, stride_a: 19660800, stride_b: 2560,
      stride_c: 7680, stride_d: 7680, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_skinny_MT64x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT8_1_WG8_1_64
    time_us: 14.3641
    gflops: 2737.4914
    spread: 0.01678
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 7680, n: 128, k: 2560, batch: 1,
      lda: 7680, ldb: 2560, ldc: 7680, ldd: 7680, stride_a: 19660800, stride_b: 327680,
      stride_c: 983040, stride_d: 983040, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8
    time_us: 16.0666
    gflops: 313268.82
    spread: 0.012
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 8448, n: 1, k: 2816, batch: 1,
      lda: 8448, ldb: 2816, ldc: 8448, ldd: 8448, stride_a: 23789568, stride_b: 2816,
      stride_c: 8448, stride_d: 8448, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_skinny_MT64x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT8_1_WG8_1_64
    time_us: 16.0761
    gflops: 2959.6193
    spread: 0.01787
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 8448, n: 3000, k: 2816, batch: 1,
      lda: 8448, ldb: 2816, ldc: 8448, ldd: 8448, stride_a: 23789568, stride_b: 8448000,
      stride_c: 25344000, stride_d: 25344000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM16
    time_us: 192.1238
    gflops: 742944.96
    spread: 0.00192
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 512, n: 16, k: 512, batch: 1, lda: 512,
      ldb: 16, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 8192, stride_c: 8192,
      stride_d: 8192, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_skinny_MT16x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16
    time_us: 5.7462
    gflops: 1459.8531
    spread: 0.01397
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 2560, n: 7133, k: 2560, batch: 1,
      lda: 2560, ldb: 7133, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 18260480,
      stride_c: 18260480, stride_d: 18260480, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGMn8
    time_us: 165.8167
    gflops: 563837.4
    spread: 0.00275
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 35, n: 8457, k: 1760, batch: 1,
      lda: 1760, ldb: 1760, ldc: 35, ldd: 35, stride_a: 61600, stride_b: 14884320,
      stride_c: 295995, stride_d: 295995, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM8
    time_us: 14.4204
    gflops: 72251.976
    spread: 0.01718
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 512, n: 24000, k: 1536, batch: 1,
      lda: 1536, ldb: 1536, ldc: 512, ldd: 512, stride_a: 786432, stride_b: 36864000,
      stride_c: 12288000, stride_d: 12288000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGMn8
    time_us: 56.5603
    gflops: 667406.93
    spread: 0.00467
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 512, n: 48000, k: 2560, batch: 1,
      lda: 2560, ldb: 2560, ldc: 512, ldd: 512, stride_a: 1310720, stride_b: 122880000,
      stride_c: 24576000, stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8
    time_us: 178.7281
    gflops: 704025.39
    spread: 0.00161
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 1024, n: 24000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 1024, ldd: 1024, stride_a: 2097152, stride_b: 49152000,
      stride_c: 24576000, stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8
    time_us: 140.7437
    gflops: 715224.17
    spread: 0.0008
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 1024, n: 48000, k: 2816, batch: 1,
      lda: 2816, ldb: 2816, ldc: 1024, ldd: 1024, stride_a: 2883584, stride_b: 135168000,
      stride_c: 49152000, stride_d: 49152000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGMn8
    time_us: 376.8873
    gflops: 734500.91
    spread: 0.00106
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 2048, n: 16, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 32768,
      stride_c: 32768, stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_4_WG8_4_16
    time_us: 8.2319
    gflops: 16304.587
    spread: 0.01654
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 2560, n: 32, k: 2560, batch: 1,
      lda: 2560, ldb: 2560, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 81920,
      stride_c: 81920, stride_d: 81920, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB0_TS1_WGM8
    time_us: 10.8353
    gflops: 38709.625
    spread: 0.02139
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 3072, n: 64, k: 1024, batch: 1,
      lda: 1024, ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 65536,
      stride_c: 196608, stride_d: 196608, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB2_WGM8
    time_us: 8.3224
    gflops: 48381.859
    spread: 0.02216
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 64, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 262144,
      stride_c: 262144, stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB0_WGM8
    time_us: 15.5762
    gflops: 137869.55
    spread: 0.00873
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4608, n: 48000, k: 1536, batch: 1,
      lda: 1536, ldb: 1536, ldc: 4608, ldd: 4608, stride_a: 7077888, stride_b: 73728000,
      stride_c: 221184000, stride_d: 221184000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM16
    time_us: 922.6728
    gflops: 736422.76
    spread: 0.00114
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 6144, n: 32, k: 2560, batch: 1,
      lda: 2560, ldb: 2560, ldc: 6144, ldd: 6144, stride_a: 15728640, stride_b: 81920,
      stride_c: 196608, stride_d: 196608, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S12_SB2_TS1_WGM8
    time_us: 13.707
    gflops: 73439.335
    spread: 0.01698
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 7680, n: 128, k: 2560, batch: 1,
      lda: 2560, ldb: 2560, ldc: 7680, ldd: 7680, stride_a: 19660800, stride_b: 327680,
      stride_c: 983040, stride_d: 983040, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8
    time_us: 16.3879
    gflops: 307126.89
    spread: 0.00928
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 8448, n: 48000, k: 2816, batch: 1,
      lda: 2816, ldb: 2816, ldc: 8448, ldd: 8448, stride_a: 23789568, stride_b: 135168000,
      stride_c: 405504000, stride_d: 405504000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM16
    time_us: 2954.1302
    gflops: 773086.62
    spread: 0.00078
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1024, n: 1024, k: 1024, batch: 1, lda: 1024,
      ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576, stride_c: 1048576,
      stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_DU16_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8
    time_us: 54.1671
    gflops: 39645.535
    spread: 0.00458
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2047, n: 2049, k: 1021, batch: 1, lda: 2047,
      ldb: 1021, ldc: 2047, ldd: 2047, stride_a: 2089987, stride_b: 2092029, stride_c: 4194303,
      stride_d: 4194303, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT64x64x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT8_8_VW4_WS8_1_WG8_8_1_WGM8
    time_us: 204.5418
    gflops: 41872.941
    spread: 0.00254
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 4096, n: 4096, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216,
      stride_d: 16777216, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_tiled_MT256x128x8_AC2_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG16_16_1_WGM8
    time_us: 2566.4629
    gflops: 53551.896
    spread: 0.00264
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 1024, n: 1024, k: 1024, batch: 1,
      lda: 1024, ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576,
      stride_c: 1048576, stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8
    time_us: 9.1039
    gflops: 235886.12
    spread: 0.01582
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 2047, n: 2049, k: 1021, batch: 1,
      lda: 1021, ldb: 1021, ldc: 2047, ldd: 2047, stride_a: 2089987, stride_b: 2092029,
      stride_c: 4194303, stride_d: 4194303, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8
    time_us: 41.2995
    gflops: 207381.85
    spread: 0.00601
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 4096, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216,
      stride_c: 16777216, stride_d: 16777216, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM8
    time_us: 179.232
    gflops: 766821.51
    spread: 0.00228
  - problem: {problem_type: Cij_Aki_Bkj_BBS_BH, m: 1024, n: 1024, k: 1024, batch: 1,
      lda: 1024, ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576,
      stride_c: 1048576, stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_BBS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8
    time_us: 8.8882
    gflops: 241610.64
    spread: 0.01259
  - problem: {problem_type: Cij_Aki_Bkj_BBS_BH, m: 2047, n: 2049, k: 1021, batch: 1,
      lda: 1021, ldb: 1021, ldc: 2047, ldd: 2047, stride_a: 2089987, stride_b: 2092029,
      stride_c: 4194303, stride_d: 4194303, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_BBS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8
    time_us: 40.9962
    gflops: 208916.11
    spread: 0.00819
  - problem: {problem_type: Cij_Aki_Bkj_BBS_BH, m: 4096, n: 4096, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216,
      stride_c: 16777216, stride_d: 16777216, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM16
    time_us: 171.324
    gflops: 802216.58
    spread: 0.00191
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 1024, n: 1024, k: 1024, batch: 1, lda: 1024,
      ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576, stride_c: 1048576,
      stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8
    time_us: 42.7119
    gflops: 50278.345
    spread: 0.00487
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 2047, n: 2049, k: 1021, batch: 1, lda: 1021,
      ldb: 1021, ldc: 2047, ldd: 2047, stride_a: 2089987, stride_b: 2092029, stride_c: 4194303,
      stride_d: 4194303, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8
    time_us: 188.8154
    gflops: 45360.531
    spread: 0.00242
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 4096, n: 4096, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216,
      stride_d: 16777216, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8
    time_us: 2218.2576
    gflops: 61958.067
    spread: 0.00061
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 1024, n: 1024, k: 1024, batch: 1,
      lda: 1024, ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576,
      stride_c: 1048576, stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_wgmma_MT128x64x128_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8
    time_us: 8.2716
    gflops: 259621.31
    spread: 0.00869
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 2047, n: 2049, k: 1021, batch: 1,
      lda: 1021, ldb: 1021, ldc: 2047, ldd: 2047, stride_a: 2089987, stride_b: 2092029,
      stride_c: 4194303, stride_d: 4194303, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_wgmma_MT128x64x128_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8
    time_us: 33.6856
    gflops: 254256.02
    spread: 0.0069
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 4096, n: 4096, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216,
      stride_c: 16777216, stride_d: 16777216, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGM8
    time_us: 89.8078
    gflops: 1530367.7
    spread: 0.00249
  kernels: {}
