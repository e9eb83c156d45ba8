format_version: 3
devices:
- device: {index: 0, name: NVIDIA H100 80GB HBM3, kind: gpu, vendor: NVIDIA Corporation,
    platform: NVIDIA CUDA, driver: 580.178.04, compute_units: 132, max_work_group_size: 1024,
    local_memory_bytes: 231424, global_memory_bytes: 85017493504, max_buffer_bytes: 21254373376,
    vector_bytes: 4, has_double: true, shares_host_memory: false, pci_address: '0000:00:06.0',
    uuid: e6fe77e6-bf95-bb4d-3bb3-c05fef6866fd, architecture: sm_90, warp_size: 32,
    nvidia_sm: 90}
  timing: {warmups: null, calls_per_sample: 1, samples: null, cache: cold}
  solutions:
    Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8:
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
      source_hash: 0709d057b0025631001d
    Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 0
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 0
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: b8f1a827509c42e5bbbf
    Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 4
        TailSplit: 1
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 8e4460433e70ecd3b83d
    Cij_Aki_Bkj_HHS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [64, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: aeb6a57cc73cd30b415e
    Cij_Aki_Bkj_HHS_BH_wgmma_MT256x64x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [256, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 98dd9aebeaa376651262
    Cij_Aki_Bkj_HHS_BH_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 256]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: d95062fb768012bbb1fb
    Cij_Aki_Bkj_BBS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [64, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 768eb17f09aaa716a382
    Cij_Aki_Bkj_BBS_BH_wgmma_MT128x136x64_C2_FN1_GSU1_PG132_PP1_PE1_S6_SB1_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 136]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 6b4fa3a737a6f7cec3ef
    Cij_Aki_Bkj_BBS_BH_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 256]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: a60c91eed514b1a3201b
    Cij_Aki_Bkj_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 0
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 4
        TailSplit: 0
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 83ea4eb076f25c51e693
    Cij_Aki_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [128, 128]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 1
        Warps: [4, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: bfa6231b913ea8fce4ea
    Cij_Aki_Bkj_I8II_BH_wgmma_MT64x128x128_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [64, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 88c9bc04fd6c616b242e
    Cij_Aki_Bkj_I8II_BH_wgmma_MT256x64x128_C1_GSU1_PG132_PP0_PE1_S5_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [256, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 72004ed5379316f49a8c
    Cij_Aki_Bkj_I8II_BH_wgmma_MT128x256x128_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 256]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: d96a56a0a0475b11090e
    Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 32]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 2
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 8a786dde55e8605099d1
    Cij_Aki_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 256
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 3
        TailSplit: 1
        TensorCores: 0
        ThreadTile: [4, 4]
        WorkGroup: [8, 2, 16]
      source_hash: a4e93bfd3cce9662fc95
    Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 32]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 7
        TailSplit: 1
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 7a9b30f4dfdb9f3fd97d
    Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [32, 32]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 2
        Warps: [1, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 5e3cfd86641700e6b7f6
    Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [32, 32]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 2
        Warps: [1, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 5fb3da70a6eb34537215
    Cij_Aik_Bkj_SB_skinny_MT36x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT12_4_WG3_32_2:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 32
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 2
        TailSplit: 1
        TensorCores: 0
        ThreadTile: [12, 4]
        WorkGroup: [3, 32, 2]
      source_hash: 2448b61d60e75b4f3e4f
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
      source_hash: 1153c33e99b8038eb250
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
      source_hash: 1fcf596dabbddb2a9026
    Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 32]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 1
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 24aec23c1b29306cc3b9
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
      source_hash: 7dd958f5ab24e2e1923d
    Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 2
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 19c1d30d58f5b8e3c7c7
    Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8:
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
      source_hash: 8e4460433e70ecd3b83d
    Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 32]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 2
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 24aec23c1b29306cc3b9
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
      source_hash: ca424dc2ef14817676fe
    Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [32, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 1
        Warps: [1, 4]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 107377db8b12b0d24ddd
    Cij_Aik_Bkj_SB_skinny_MT32x1x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_1_WG8_1_32:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 128
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 2
        TensorCores: 0
        ThreadTile: [4, 1]
        WorkGroup: [8, 1, 32]
      source_hash: 9153165391d1ae499ca0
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
      source_hash: ca424dc2ef14817676fe
    Cij_Aik_Bjk_SB_skinny_MT32x4x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG8_1_32:
      family: skinny
      parameters:
        AsyncCopy: 1
        ComputeUnits: 0
        DepthU: 256
        FuseReduction: 1
        GlobalSplitU: 1
        SmallAcrossK: 0
        Stages: 0
        TailSplit: 0
        TensorCores: 0
        ThreadTile: [4, 4]
        WorkGroup: [8, 1, 32]
      source_hash: d342ef56fab946f2dfe3
    Cij_Aik_Bjk_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8:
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
      source_hash: 9a40440ebd69b8803f56
    Cij_Aki_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 0
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 0
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 11982f1b1fc187cb6779
    Cij_Aki_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 0
        GlobalSplitU: 1
        MacroTile: [128, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 0
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: cfc0eaf6b0bb7ae69c53
    Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 4
        TailSplit: 1
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: f7d51e0aa1fc0ce26b8f
    Cij_Aki_Bkj_SB_mma_MT128x128x32_GSU1_PLR1_PE1_S4_W2_4_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 0
        GlobalSplitU: 1
        MacroTile: [128, 128]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 4
        TailSplit: 0
        Warps: [2, 4]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 36322c04eabffa0be24d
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
      source_hash: 6ed93901d967ded57a0b
    Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8:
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
      source_hash: f7d51e0aa1fc0ce26b8f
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
      source_hash: 8fbae5de823e0c376c6b
    Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C2_GSU1_PG132_PP1_PE1_S16_SB0_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [32, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 16
        StoreBuffers: 0
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: c75c296fe4f23852af7f
    Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C2_GSU1_PG132_PP1_PE1_S12_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [64, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 12
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 877786b5dfe648a6bebf
    Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [48, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 15
        StoreBuffers: 0
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 36caaac19f3f39f5ab7d
    Cij_Aki_Bkj_HHS_BH_wgmma_MT96x64x64_C2_GSU1_PG132_PP1_PE1_S9_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [96, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 9
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 3f3120fc63ae9e7ff525
    Cij_Aki_Bkj_HHS_BH_wgmma_MT192x256x64_C2_GSU1_PG132_PP0_PE1_S3_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [192, 256]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 3
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 0fa3d7160aecfae66a0d
    Cij_Aki_Bkj_HHS_BH_wgmma_MT112x64x64_C1_GSU1_PG132_PP0_PE1_S9_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [112, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 9
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: 959969f4b5a890eec1bf
    Cij_Aki_Bkj_HHS_BH_wgmma_MT112x64x64_C1_GSU1_PG132_PP0_PE1_S9_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [112, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 9
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 959969f4b5a890eec1bf
    Cij_Aki_Bkj_HHS_BH_wgmma_MT224x64x64_C2_GSU1_PG132_PP1_PE1_S5_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [224, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: f340624d9aeddad0628b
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
      source_hash: d961a8ecf89e683ef5ff
    Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [64, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 13
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: c23d97281a9ae8461865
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
      source_hash: 5789a5f6c46325d61ffc
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x112x64_C1_FN1_GSU1_PG132_PP0_PE1_S9_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 112]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 9
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 4218001c51883ace8cf2
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C2_GSU1_PG132_PP1_PE1_S12_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [64, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 12
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: 0cc7130783013b0f3f23
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM4:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 32]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 16
        StoreBuffers: 2
        TailSplit: 1
        WorkGroupMapping: 4
      source_hash: 10dac29d265549744cb8
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x96x64_C1_FN1_GSU1_PG132_PP0_PE1_S10_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 96]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 10
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: f8f1de076d3585d81582
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x192x64_C1_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 192]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: 33449994f5ff76485e0e
    Cij_Aik_Bkj_HHS_BH_wgmma_MT128x184x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 184]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: c91b3929e6d6c3b959f3
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGMn8:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [64, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 13
        StoreBuffers: 2
        TailSplit: 1
        WorkGroupMapping: -8
      source_hash: 77620586763a6ee74dce
    Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 96]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: fc9914643e4b9b0c42f3
    Cij_Aik_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 192]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 3ea65e507742cfc804cc
    Cij_Aik_Bkj_HHS_BH_wgmma_MT128x200x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 200]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: f8e71dc17a17f5c5b120
    Cij_Aik_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 192]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: b30627083a4c33a3645c
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 32]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 16
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -8
      source_hash: a6c372cf141f6758e3ae
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 32]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 16
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: a6c372cf141f6758e3ae
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C2_GSU1_PG132_PP1_PE1_S12_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [64, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 12
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 0cc7130783013b0f3f23
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 32]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 16
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: a6c372cf141f6758e3ae
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x56x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 56]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 13
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: b64603c2c10016816a34
    Cij_Aik_Bkj_HHS_BH_wgmma_MT128x120x64_C2_FN1_GSU1_PG132_PP1_PE1_S6_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 120]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: f7b7642cdf569496ce3a
    Cij_Aik_Bkj_HHS_BH_wgmma_MT192x128x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [192, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: -8
      source_hash: 980c9b7850de5f740643
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x96x64_C1_FN1_GSU1_PG132_PP0_PE1_S10_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 96]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 10
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: f8f1de076d3585d81582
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
      source_hash: 48fe7655a2d86f0957af
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [64, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: e8a6a212aac990045201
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
      source_hash: 274edfb92b6336c53aeb
    Cij_Aik_Bjk_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 192]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: 729e7ad57ff142d675c7
    Cij_Aki_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 72]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 12
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: 0aead7b826cbce7e1571
    Cij_Aki_Bkj_HHS_BH_wgmma_MT128x184x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 184]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: b20cfe324ea68b2443c2
    Cij_Aki_Bkj_HHS_BH_wgmma_MT128x200x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 200]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: d130d2aa1483157980a9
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
      source_hash: 2ceb4e4472bf4fa4b1f8
    Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 32]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 16
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: cf7bd25cfddcca48d636
    Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C2_FN1_GSU1_PG132_PP1_PE1_S16_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 32]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 16
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: c7e260d271955b27697a
    Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 32]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 16
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: cf7bd25cfddcca48d636
    Cij_Aki_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 192]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 6fcb1a05f29c01c2753e
    Cij_Aki_Bkj_HHS_BH_wgmma_MT64x80x64_C1_FN1_GSU1_PG132_PP0_PE1_S11_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 80]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 11
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: 4aec1f2064c52de9aab1
    Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C2_FN1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 981ee861eef2ab5c9285
    Cij_Aki_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 192]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: -8
      source_hash: 6fcb1a05f29c01c2753e
    Cij_Aki_Bkj_I4B_BS_BH_Block32H_packed_MT64x8x256_CU132_FR1_GSU1_MR128_RA2_2_TS2_TC1_TT8_2_VW4_WG8_4_8_WGM8:
      family: packed
      parameters:
        ComputeUnits: 132
        FuseReduction: 1
        GlobalSplitU: 1
        MaxRegisters: 128
        RunsAhead: [2, 2]
        TailSplit: 2
        TensorCores: 1
        ThreadTile: [8, 2]
        VectorWidth: 4
        WorkGroup: [8, 4, 8]
        WorkGroupMapping: 8
      source_hash: 2260edc8028f12cd6c27
    Cij_Aki_Bkj_I4B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_MR128_RA1_1_TS2_TC1_TT8_4_VW4_WG8_4_8_WGM8:
      family: packed
      parameters:
        ComputeUnits: 132
        FuseReduction: 1
        GlobalSplitU: 1
        MaxRegisters: 128
        RunsAhead: [1, 1]
        TailSplit: 2
        TensorCores: 1
        ThreadTile: [8, 4]
        VectorWidth: 4
        WorkGroup: [8, 4, 8]
        WorkGroupMapping: 8
      source_hash: 92da9c3ed169b56f7fc6
    Cij_Aki_Bkj_I4B_BS_BH_Block32H_wgmma_MT128x64x64_C2_FN1_GSU1_PG132_PP0_PE1_S14_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 14
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: ab86b64e6d06da3f70b4
    Cij_Aki_Bkj_I4B_BS_BH_Block32H_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 256]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 79e3794d7229a9c0e3ee
    Cij_Aki_Bkj_I4B_BS_BH_Block32H_packed_MT32x8x512_CU132_FR1_GSU1_RA4_4_TS1_TC1_TT4_2_VW4_WG8_4_16_WGM8:
      family: packed
      parameters:
        ComputeUnits: 132
        FuseReduction: 1
        GlobalSplitU: 1
        MaxRegisters: 0
        RunsAhead: [4, 4]
        TailSplit: 1
        TensorCores: 1
        ThreadTile: [4, 2]
        VectorWidth: 4
        WorkGroup: [8, 4, 16]
        WorkGroupMapping: 8
      source_hash: d1657fb17749013d277d
    Cij_Aki_Bkj_I4B_BS_BH_Block32H_wgmma_MT128x64x64_C2_FN1_GSU1_PG132_PP0_PE1_S14_SB2_TS1_WGM8:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 14
        StoreBuffers: 2
        TailSplit: 1
        WorkGroupMapping: 8
      source_hash: 41ffeaa9ef87410662b8
    Cij_Aki_Bkj_I4B_BS_BH_Block32H_wgmma_MT64x256x64_C1_FN1_GSU1_PG132_PP0_PE1_S6_SB1_TS1_WGM8:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 256]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 1
        TailSplit: 1
        WorkGroupMapping: 8
      source_hash: e4141314be0923f1f904
    Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x8x256_CU132_FR1_GSU1_MR128_RA2_2_TS2_TC1_TT8_2_VW4_WG8_4_8_WGM8:
      family: packed
      parameters:
        ComputeUnits: 132
        FuseReduction: 1
        GlobalSplitU: 1
        MaxRegisters: 128
        RunsAhead: [2, 2]
        TailSplit: 2
        TensorCores: 1
        ThreadTile: [8, 2]
        VectorWidth: 4
        WorkGroup: [8, 4, 8]
        WorkGroupMapping: 8
      source_hash: e76468d1e9c029583f7b
    Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_MR128_RA1_1_TS2_TC1_TT8_4_VW4_WG8_4_8_WGM8:
      family: packed
      parameters:
        ComputeUnits: 132
        FuseReduction: 1
        GlobalSplitU: 1
        MaxRegisters: 128
        RunsAhead: [1, 1]
        TailSplit: 2
        TensorCores: 1
        ThreadTile: [8, 4]
        VectorWidth: 4
        WorkGroup: [8, 4, 8]
        WorkGroupMapping: 8
      source_hash: 8ee3b0ba045dbf53c3af
    Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT32x8x512_CU132_FR1_GSU1_RA4_4_TS1_TC1_TT4_2_VW4_WG8_4_16_WGM8:
      family: packed
      parameters:
        ComputeUnits: 132
        FuseReduction: 1
        GlobalSplitU: 1
        MaxRegisters: 0
        RunsAhead: [4, 4]
        TailSplit: 1
        TensorCores: 1
        ThreadTile: [4, 2]
        VectorWidth: 4
        WorkGroup: [8, 4, 16]
        WorkGroupMapping: 8
      source_hash: a8556d7f3f532ad47db6
    Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_RA2_2_TS1_TC1_TT4_4_VW4_WG16_4_8_WGM8:
      family: packed
      parameters:
        ComputeUnits: 132
        FuseReduction: 1
        GlobalSplitU: 1
        MaxRegisters: 0
        RunsAhead: [2, 2]
        TailSplit: 1
        TensorCores: 1
        ThreadTile: [4, 4]
        VectorWidth: 4
        WorkGroup: [16, 4, 8]
        WorkGroupMapping: 8
      source_hash: 1b48f17d516ee457660a
    Cij_Aki_Bkj_F8F8_BS_BH_ScaleScalar_wgmma_MT128x32x128_C2_FN1_GSU1_PG132_PP0_PE1_S9_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 32]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 9
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: 3f011870a2c2a3518ca0
    Cij_Aki_Bkj_F8F8_BS_BH_ScaleScalar_wgmma_MT256x128x128_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [256, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: b40f724c1f9705494163
    Cij_Aki_Bkj_F8F8_BS_BH_ScaleScalar_wgmma_MT128x200x128_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 200]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: e57150302bfdbabb3cd8
  entries:
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1024, n: 1024, k: 1024, batch: 1, lda: 1024,
      ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576, stride_c: 1048576,
      stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8
    time_us: 42.7476
    gflops: 50236.356
    spread: 0.00487
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 50.496,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 50.432,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 49.472,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 43.936,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 43.904,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 43.776,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 43.392}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2047, n: 2049, k: 1021, batch: 1, lda: 2047,
      ldb: 1021, ldc: 2047, ldd: 2047, stride_a: 2089987, stride_b: 2092029, stride_c: 4194303,
      stride_d: 4194303, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8
    time_us: 181.8691
    gflops: 47093.029
    spread: 0.00444
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 204.512,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 203.776,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 200.352,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 183.712,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 183.5721,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 183.4081, Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 183.164}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 4096, n: 4096, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216,
      stride_d: 16777216, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8
    time_us: 2322.2252
    gflops: 59184.162
    spread: 0.00139
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 2639.6,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 2581.184,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 2390.048, Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 2344.448,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 2327.392,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 2318.208}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 1024, n: 1024, k: 1024, batch: 1,
      lda: 1024, ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576,
      stride_c: 1048576, stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM4
    time_us: 8.5521
    gflops: 251106.0
    spread: 0.01306
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C2_FN1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4: 8.544}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 2047, n: 2049, k: 1021, batch: 1,
      lda: 1021, ldb: 1021, ldc: 2047, ldd: 2047, stride_a: 2089987, stride_b: 2092029,
      stride_c: 4194303, stride_d: 4194303, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT256x64x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGM4
    time_us: 41.0337
    gflops: 208725.19
    spread: 0.00645
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 4096, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216,
      stride_c: 16777216, stride_d: 16777216, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGMn16
    time_us: 181.7602
    gflops: 756155.38
    spread: 0.00194
  - problem: {problem_type: Cij_Aki_Bkj_BBS_BH, m: 1024, n: 1024, k: 1024, batch: 1,
      lda: 1024, ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576,
      stride_c: 1048576, stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_BBS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM16
    time_us: 8.4838
    gflops: 253127.57
    spread: 0.01792
  - problem: {problem_type: Cij_Aki_Bkj_BBS_BH, m: 2047, n: 2049, k: 1021, batch: 1,
      lda: 1021, ldb: 1021, ldc: 2047, ldd: 2047, stride_a: 2089987, stride_b: 2092029,
      stride_c: 4194303, stride_d: 4194303, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_BBS_BH_wgmma_MT128x136x64_C2_FN1_GSU1_PG132_PP1_PE1_S6_SB1_WGM4
    time_us: 40.9048
    gflops: 209382.93
    spread: 0.00724
  - problem: {problem_type: Cij_Aki_Bkj_BBS_BH, m: 4096, n: 4096, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216,
      stride_c: 16777216, stride_d: 16777216, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_BBS_BH_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGMn16
    time_us: 174.0438
    gflops: 789680.26
    spread: 0.00133
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 1024, n: 1024, k: 1024, batch: 1, lda: 1024,
      ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576, stride_c: 1048576,
      stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8
    time_us: 42.4152
    gflops: 50630.049
    spread: 0.00396
    rivals: {Cij_Aki_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 51.584}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 2047, n: 2049, k: 1021, batch: 1, lda: 1021,
      ldb: 1021, ldc: 2047, ldd: 2047, stride_a: 2089987, stride_b: 2092029, stride_c: 4194303,
      stride_d: 4194303, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8
    time_us: 195.1487
    gflops: 43888.413
    spread: 0.00189
    rivals: {Cij_Aki_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 212.32}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 4096, n: 4096, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216, stride_c: 16777216,
      stride_d: 16777216, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8
    time_us: 2242.9366
    gflops: 61276.343
    spread: 0.00103
    rivals: {Cij_Aki_Bkj_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 2445.472}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 1024, n: 1024, k: 1024, batch: 1,
      lda: 1024, ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576,
      stride_c: 1048576, stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_wgmma_MT64x128x128_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM16
    time_us: 7.8238
    gflops: 274480.9
    spread: 0.01742
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 2047, n: 2049, k: 1021, batch: 1,
      lda: 1021, ldb: 1021, ldc: 2047, ldd: 2047, stride_a: 2089987, stride_b: 2092029,
      stride_c: 4194303, stride_d: 4194303, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_wgmma_MT256x64x128_C1_GSU1_PG132_PP0_PE1_S5_SB2_WGM4
    time_us: 35.3913
    gflops: 242002.04
    spread: 0.00362
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 4096, n: 4096, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 16777216,
      stride_c: 16777216, stride_d: 16777216, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_wgmma_MT128x256x128_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGM4
    time_us: 95.9682
    gflops: 1432130.2
    spread: 0.00367
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 4096, n: 16, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 65536, stride_c: 65536,
      stride_d: 65536, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 31.744
    gflops: 16912.516
    spread: 0.00429
    rivals: {Cij_Aki_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 50.432,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 40.192,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 34.56,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16: 32.64}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 14336, n: 8, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 32768, stride_c: 114688,
      stride_d: 114688, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16
    time_us: 85.7492
    gflops: 10956.651
    spread: 0.00186
    rivals: {Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16: 93.376}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 14336, n: 32, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 131072, stride_c: 458752,
      stride_d: 458752, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8
    time_us: 96.9322
    gflops: 38770.361
    spread: 0.0033
    rivals: {Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 122.144,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 97.7811}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1024, n: 16, k: 500000, batch: 1, lda: 500000,
      ldb: 500000, ldc: 1024, ldd: 1024, stride_a: 512000000, stride_b: 8000000, stride_c: 16384,
      stride_d: 16384, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8
    time_us: 687.8193
    gflops: 23820.21
    spread: 0.00288
    rivals: {Cij_Aki_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 1157.424,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16: 721.535}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 8, k: 500000, batch: 1, lda: 512,
      ldb: 500000, ldc: 512, ldd: 512, stride_a: 256000000, stride_b: 4000000, stride_c: 4096,
      stride_d: 4096, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8
    time_us: 341.3142
    gflops: 12000.673
    spread: 0.00122
    rivals: {Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32: 399.328}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 35, n: 8457, k: 4096, batch: 1, lda: 35,
      ldb: 4096, ldc: 35, ldd: 35, stride_a: 143360, stride_b: 34639872, stride_c: 295995,
      stride_d: 295995, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT36x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT12_4_WG3_32_2
    time_us: 101.4126
    gflops: 23910.156
    spread: 0.00174
    rivals: {Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 154.432,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 114.816,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 112.96,
      Cij_Aik_Bkj_SB_skinny_MT36x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S4_TS1_TC0_TT12_4_WG3_16_8: 108.608,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 108.384,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 107.072,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 106.56,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 106.2119,
      Cij_Aik_Bkj_SB_skinny_MT36x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG3_16_8: 104.2779}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 35, n: 700, k: 2048, batch: 1, lda: 35,
      ldb: 2048, ldc: 35, ldd: 35, stride_a: 71680, stride_b: 1433600, stride_c: 24500,
      stride_d: 24500, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT36x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S4_TS1_TC0_TT12_4_WG3_16_8
    time_us: 13.0558
    gflops: 7686.3923
    spread: 0.01042
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 20.352,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 18.976,
      Cij_Aik_Bkj_SB_skinny_MT36x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT12_4_WG3_32_2: 18.4,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 18.272,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 18.048,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 17.856,
      Cij_Aik_Bkj_SB_skinny_MT36x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG3_16_8: 13.792}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 35, n: 8457, k: 2560, batch: 1, lda: 35,
      ldb: 2560, ldc: 35, ldd: 35, stride_a: 89600, stride_b: 21649920, stride_c: 295995,
      stride_d: 295995, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT36x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG3_16_8
    time_us: 67.3553
    gflops: 22500.002
    spread: 0.00249
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 80.192,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 80.128,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 77.536,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 76.192,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 74.944,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 74.688,
      Cij_Aik_Bkj_SB_skinny_MT36x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S4_TS1_TC0_TT12_4_WG3_16_8: 74.08,
      Cij_Aik_Bkj_SB_skinny_MT36x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT12_4_WG3_32_2: 73.952,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 68.0916}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 176, n: 1500, k: 1408, batch: 1, lda: 176,
      ldb: 1408, ldc: 176, ldd: 176, stride_a: 247808, stride_b: 2112000, stride_c: 264000,
      stride_d: 264000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8
    time_us: 24.752
    gflops: 30034.906
    spread: 0.00711
    rivals: {Cij_Aik_Bkj_SB_skinny_MT36x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT12_4_WG3_32_2: 42.4,
      Cij_Aik_Bkj_SB_skinny_MT36x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG3_16_8: 37.504,
      Cij_Aik_Bkj_SB_skinny_MT36x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S4_TS1_TC0_TT12_4_WG3_16_8: 37.376,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 35.232,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 35.072,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 33.536, Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 27.04,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 26.304,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 26.272,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 26.1995}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 4, k: 500000, batch: 1, lda: 512,
      ldb: 500000, ldc: 512, ldd: 512, stride_a: 256000000, stride_b: 2000000, stride_c: 2048,
      stride_d: 2048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32
    time_us: 329.4295
    gflops: 6216.8081
    spread: 0.00092
    rivals: {Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 339.328}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 1500, k: 2048, batch: 1, lda: 512,
      ldb: 2048, ldc: 512, ldd: 512, stride_a: 1048576, stride_b: 3072000, stride_c: 768000,
      stride_d: 768000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8
    time_us: 63.3925
    gflops: 49623.031
    spread: 0.00278
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 72.48,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 70.944,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 70.24,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 69.376,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 66.304,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 66.144}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 3000, k: 2816, batch: 1, lda: 512,
      ldb: 2816, ldc: 512, ldd: 512, stride_a: 1441792, stride_b: 8448000, stride_c: 1536000,
      stride_d: 1536000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 161.26
    gflops: 53644.748
    spread: 0.00109
    rivals: {Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 183.296,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 178.56,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 177.312,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 173.28,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 164.384,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 164.3281, Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 161.3101}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 24000, k: 2048, batch: 1, lda: 512,
      ldb: 2048, ldc: 512, ldd: 512, stride_a: 1048576, stride_b: 49152000, stride_c: 12288000,
      stride_d: 12288000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8
    time_us: 867.35
    gflops: 58029.225
    spread: 0.00103
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 984.864,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 964.096,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 901.376, Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 875.5317,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 869.424,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 867.312}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 48000, k: 2816, batch: 1, lda: 512,
      ldb: 2816, ldc: 512, ldd: 512, stride_a: 1441792, stride_b: 135168000, stride_c: 24576000,
      stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8
    time_us: 2355.3281
    gflops: 58765.499
    spread: 0.00192
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 2688.96,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 2633.904,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 2387.04, Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 2361.44,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 2353.728,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 2353.472}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1024, n: 4, k: 500000, batch: 1, lda: 1024,
      ldb: 500000, ldc: 1024, ldd: 1024, stride_a: 512000000, stride_b: 2000000, stride_c: 4096,
      stride_d: 4096, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32
    time_us: 651.8896
    gflops: 6283.2725
    spread: 0.00066
    rivals: {Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 693.248}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1024, n: 1500, k: 1536, batch: 1, lda: 1024,
      ldb: 1536, ldc: 1024, ldd: 1024, stride_a: 1572864, stride_b: 2304000, stride_c: 1536000,
      stride_d: 1536000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8
    time_us: 92.8722
    gflops: 50807.368
    spread: 0.00198
    rivals: {Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 103.712,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 100.992,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 93.312,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 93.312,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 93.216}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1024, n: 3000, k: 2560, batch: 1, lda: 1024,
      ldb: 2560, ldc: 1024, ldd: 1024, stride_a: 2621440, stride_b: 7680000, stride_c: 3072000,
      stride_d: 3072000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8
    time_us: 279.9361
    gflops: 56186.537
    spread: 0.00051
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 314.976,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 312.128,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 306.08,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 289.12, Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 283.424,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 283.1201,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 283.0316}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1024, n: 24000, k: 1536, batch: 1,
      lda: 1024, ldb: 1536, ldc: 1024, ldd: 1024, stride_a: 1572864, stride_b: 36864000,
      stride_c: 24576000, stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8
    time_us: 1303.5479
    gflops: 57916.914
    spread: 0.0008
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1483.392,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 1452.352,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1317.024, Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1307.4678,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 1305.7134, Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 1304.64}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1024, n: 48000, k: 2560, batch: 1,
      lda: 1024, ldb: 2560, ldc: 1024, ldd: 1024, stride_a: 2621440, stride_b: 122880000,
      stride_c: 49152000, stride_d: 49152000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8
    time_us: 4277.8412
    gflops: 58828.327
    spread: 0.00132
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 4893.024,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 4791.488,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 4319.68,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 4292.768, Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 4288.32,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 4284.9685}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1760, n: 7000, k: 1760, batch: 1, lda: 1760,
      ldb: 1760, ldc: 1760, ldd: 1760, stride_a: 3097600, stride_b: 12320000, stride_c: 12320000,
      stride_d: 12320000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8
    time_us: 765.2786
    gflops: 56667.467
    spread: 0.00087
    rivals: {Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 842.064,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 793.6, Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 781.408,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 779.552,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 770.7952}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2560, n: 16, k: 2560, batch: 1, lda: 2560,
      ldb: 2560, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 40960, stride_c: 40960,
      stride_d: 40960, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 17.4725
    gflops: 12002.587
    spread: 0.00595
    rivals: {Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32: 24.0,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 18.208,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 18.144}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 3072, n: 1, k: 1024, batch: 1, lda: 3072,
      ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 1024, stride_c: 3072,
      stride_d: 3072, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT32x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_1_WG8_1_32
    time_us: 9.1566
    gflops: 687.09521
    spread: 0.00437
    rivals: {Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32: 11.392,
      Cij_Aik_Bkj_SB_skinny_MT32x1x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_1_WG8_1_32: 10.304,
      Cij_Aik_Bkj_SB_skinny_MT32x1x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_1_WG8_1_32: 10.144}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 3072, n: 128, k: 1024, batch: 1, lda: 3072,
      ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 131072, stride_c: 393216,
      stride_d: 393216, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8
    time_us: 22.8648
    gflops: 35220.355
    spread: 0.00876
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 28.704,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 26.944,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 25.824, Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 25.632,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 25.408,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 23.661,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 23.232}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 3072, n: 48000, k: 1024, batch: 1,
      lda: 3072, ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 49152000,
      stride_c: 147456000, stride_d: 147456000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8
    time_us: 5229.7597
    gflops: 57744.506
    spread: 0.00501
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 5969.696,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 5837.984,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 5247.168,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 5237.312,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 5237.216,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 5235.104}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 4224, n: 1, k: 128, batch: 1, lda: 4224,
      ldb: 128, ldc: 4224, ldd: 4224, stride_a: 540672, stride_b: 128, stride_c: 4224,
      stride_d: 4224, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT32x1x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_1_WG8_1_32
    time_us: 5.4369
    gflops: 198.88981
    spread: 0.02639
    rivals: {Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 6.688,
      Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32: 5.792,
      Cij_Aik_Bkj_SB_skinny_MT32x1x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_1_WG8_1_32: 5.76,
      Cij_Aik_Bkj_SB_skinny_MT32x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_1_WG8_1_32: 5.7163}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 4608, n: 32, k: 1536, batch: 1, lda: 4608,
      ldb: 1536, ldc: 4608, ldd: 4608, stride_a: 7077888, stride_b: 49152, stride_c: 147456,
      stride_d: 147456, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8
    time_us: 19.9508
    gflops: 22705.096
    spread: 0.0032
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 21.568,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 21.44}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 5124, n: 700, k: 2048, batch: 1, lda: 5124,
      ldb: 2048, ldc: 5124, ldd: 5124, stride_a: 10493952, stride_b: 1433600, stride_c: 3586800,
      stride_d: 3586800, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8
    time_us: 264.3905
    gflops: 55567.552
    spread: 0.00379
    rivals: {Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 309.248,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 296.352,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 288.416,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 273.568, Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 265.6476,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 264.5792}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 5124, n: 9124, k: 2560, batch: 1, lda: 5124,
      ldb: 2560, ldc: 5124, ldd: 5124, stride_a: 13117440, stride_b: 23357440, stride_c: 46751376,
      stride_d: 46751376, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8
    time_us: 4163.1371
    gflops: 57496.796
    spread: 0.00192
    rivals: {Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 4596.288,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 4276.768, Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 4165.248,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 4164.64,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 4155.776}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 6144, n: 32, k: 2560, batch: 1, lda: 6144,
      ldb: 2560, ldc: 6144, ldd: 6144, stride_a: 15728640, stride_b: 81920, stride_c: 196608,
      stride_d: 196608, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8
    time_us: 29.7805
    gflops: 33801.748
    spread: 0.00161
    rivals: {Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 34.3925,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 29.76}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 7680, n: 1, k: 2560, batch: 1, lda: 7680,
      ldb: 2560, ldc: 7680, ldd: 7680, stride_a: 19660800, stride_b: 2560, stride_c: 7680,
      stride_d: 7680, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT32x1x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_1_WG8_1_32
    time_us: 29.5199
    gflops: 1332.037
    spread: 0.00488
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 39.456,
      Cij_Aik_Bkj_SB_skinny_MT32x1x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_1_WG8_1_32: 29.984,
      Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32: 29.692,
      Cij_Aik_Bkj_SB_skinny_MT32x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_1_WG8_1_32: 29.504}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 7680, n: 128, k: 2560, batch: 1, lda: 7680,
      ldb: 2560, ldc: 7680, ldd: 7680, stride_a: 19660800, stride_b: 327680, stride_c: 983040,
      stride_d: 983040, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8
    time_us: 97.5891
    gflops: 51575.071
    spread: 0.00516
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 106.752,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 104.224,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 100.544, Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 100.448,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 100.2434,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 100.064}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 8448, n: 1, k: 2816, batch: 1, lda: 8448,
      ldb: 2816, ldc: 8448, ldd: 8448, stride_a: 23789568, stride_b: 2816, stride_c: 8448,
      stride_d: 8448, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT32x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_1_WG8_1_32
    time_us: 34.6801
    gflops: 1371.9434
    spread: 0.00323
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 43.68,
      Cij_Aik_Bkj_SB_skinny_MT32x1x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_1_WG8_1_32: 35.328,
      Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32: 34.784,
      Cij_Aik_Bkj_SB_skinny_MT32x1x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_1_WG8_1_32: 34.56}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 8448, n: 3000, k: 2816, batch: 1, lda: 8448,
      ldb: 2816, ldc: 8448, ldd: 8448, stride_a: 23789568, stride_b: 8448000, stride_c: 25344000,
      stride_d: 25344000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8
    time_us: 2442.3627
    gflops: 58442.347
    spread: 0.00355
    rivals: {Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 2785.84,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 2718.832,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 2464.512,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 2464.0, Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 2437.472,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 2432.032}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 512, n: 16, k: 512, batch: 1, lda: 512,
      ldb: 16, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 8192, stride_c: 8192,
      stride_d: 8192, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_skinny_MT32x4x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG8_1_32
    time_us: 6.337
    gflops: 1323.7507
    spread: 0.0101
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2560, n: 7133, k: 2560, batch: 1, lda: 2560,
      ldb: 7133, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 18260480, stride_c: 18260480,
      stride_d: 18260480, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8
    time_us: 1648.4128
    gflops: 56717.381
    spread: 0.00067
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 35, n: 8457, k: 1760, batch: 1, lda: 1760,
      ldb: 1760, ldc: 35, ldd: 35, stride_a: 61600, stride_b: 14884320, stride_c: 295995,
      stride_d: 295995, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8
    time_us: 46.9806
    gflops: 22177.29
    spread: 0.00715
    rivals: {Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 52.032,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 51.872,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 51.552,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 50.3296}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 512, n: 24000, k: 1536, batch: 1, lda: 1536,
      ldb: 1536, ldc: 512, ldd: 512, stride_a: 786432, stride_b: 36864000, stride_c: 12288000,
      stride_d: 12288000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8
    time_us: 643.9911
    gflops: 58616.86
    spread: 0.00261
    rivals: {Cij_Aki_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 677.12,
      Cij_Aki_Bkj_SB_mma_MT128x128x32_GSU1_PLR1_PE1_S4_W2_4_WD1_WGM8: 656.512, Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 646.1602,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 645.1894}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 512, n: 48000, k: 2560, batch: 1, lda: 2560,
      ldb: 2560, ldc: 512, ldd: 512, stride_a: 1310720, stride_b: 122880000, stride_c: 24576000,
      stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8
    time_us: 2113.8674
    gflops: 59525.55
    spread: 0.00587
    rivals: {Cij_Aki_Bkj_SB_mma_MT128x128x32_GSU1_PLR1_PE1_S4_W2_4_WD1_WGM8: 2144.416,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 2107.392, Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 2102.912,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 2099.648}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1024, n: 24000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 1024, ldd: 1024, stride_a: 2097152, stride_b: 49152000,
      stride_c: 24576000, stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8
    time_us: 1688.327
    gflops: 59623.104
    spread: 0.00057
    rivals: {Cij_Aki_Bkj_SB_mma_MT128x128x32_GSU1_PLR1_PE1_S4_W2_4_WD1_WGM8: 1729.344,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1691.344, Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 1690.0497,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1688.992}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1024, n: 48000, k: 2816, batch: 1,
      lda: 2816, ldb: 2816, ldc: 1024, ldd: 1024, stride_a: 2883584, stride_b: 135168000,
      stride_c: 49152000, stride_d: 49152000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT128x128x32_GSU1_PLR1_PE1_S4_W2_4_WD1_WGM8
    time_us: 4518.4355
    gflops: 61265.468
    spread: 0.00367
    rivals: {Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 4626.784,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 4607.648,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 4606.912, Cij_Aki_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 4571.136}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2048, n: 16, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 32768, stride_c: 32768,
      stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16
    time_us: 13.708
    gflops: 9791.197
    spread: 0.00642
    rivals: {Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 15.296,
      Cij_Aki_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 15.072,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 14.496,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 14.1321}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2560, n: 32, k: 2560, batch: 1, lda: 2560,
      ldb: 2560, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 81920, stride_c: 81920,
      stride_d: 81920, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 18.3937
    gflops: 22802.938
    spread: 0.00565
    rivals: {Cij_Aki_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 37.84,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16: 25.728,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 20.96,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 19.168}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 3072, n: 64, k: 1024, batch: 1, lda: 1024,
      ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 65536, stride_c: 196608,
      stride_d: 196608, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 15.6158
    gflops: 25784.986
    spread: 0.00666
    rivals: {Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16: 27.2,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 20.96,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 18.72,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 18.528,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 17.76}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 4096, n: 64, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8
    time_us: 46.8225
    gflops: 45864.353
    spread: 0.00513
    rivals: {Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 70.368,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 59.168,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 50.272,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 48.384}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 4608, n: 48000, k: 1536, batch: 1,
      lda: 1536, ldb: 1536, ldc: 4608, ldd: 4608, stride_a: 7077888, stride_b: 73728000,
      stride_c: 221184000, stride_d: 221184000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT128x128x32_GSU1_PLR1_PE1_S4_W2_4_WD1_WGM8
    time_us: 11150.944
    gflops: 60934.505
    spread: 0.00037
    rivals: {Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 11526.656,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 11432.864,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 11324.48, Cij_Aki_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 11272.16}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 6144, n: 32, k: 2560, batch: 1, lda: 2560,
      ldb: 2560, ldc: 6144, ldd: 6144, stride_a: 15728640, stride_b: 81920, stride_c: 196608,
      stride_d: 196608, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 31.024
    gflops: 32446.911
    spread: 0.00619
    rivals: {Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16: 58.272,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 39.904,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 36.864}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 7680, n: 128, k: 2560, batch: 1, lda: 2560,
      ldb: 2560, ldc: 7680, ldd: 7680, stride_a: 19660800, stride_b: 327680, stride_c: 983040,
      stride_d: 983040, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8
    time_us: 97.7636
    gflops: 51483.014
    spread: 0.00237
    rivals: {Cij_Aki_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 118.144,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 110.24,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 99.2836,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 99.2317}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 8448, n: 48000, k: 2816, batch: 1,
      lda: 2816, ldb: 2816, ldc: 8448, ldd: 8448, stride_a: 23789568, stride_b: 135168000,
      stride_c: 405504000, stride_d: 405504000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT128x128x32_GSU1_PLR1_PE1_S4_W2_4_WD1_WGM8
    time_us: 36896.46
    gflops: 61897.497
    spread: 0.00927
    rivals: {Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 39176.832,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 38535.968,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 37676.004, Cij_Aki_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 37399.04}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 1, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 4096,
      stride_c: 4096, stride_d: 4096, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8
    time_us: 15.36
    gflops: 2184.5333
    spread: 0.00626
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 16.512,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 16.48,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C2_GSU1_PG132_PP1_PE1_S16_SB0_WGM16: 16.448,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 16.448,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM4: 16.224,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x1x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC0_TT8_1_WG4_1_64: 15.7165}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 8, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 32768,
      stride_c: 32768, stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8
    time_us: 15.4109
    gflops: 17418.545
    spread: 0.02176
    rivals: {Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_4_WG8_4_16: 16.672,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 16.64,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 16.512,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C2_GSU1_PG132_PP1_PE1_S16_SB0_WGM16: 16.384,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 16.384}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 32, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 131072,
      stride_c: 131072, stride_d: 131072, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C2_GSU1_PG132_PP1_PE1_S16_SB0_WGM16
    time_us: 16.724
    gflops: 64203.649
    spread: 0.01053
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 17.152,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 16.992,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 16.896}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 128, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 524288,
      stride_c: 524288, stride_d: 524288, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C2_GSU1_PG132_PP1_PE1_S12_SB2_WGM4
    time_us: 17.267
    gflops: 248738.48
    spread: 0.00743
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT64x80x64_C1_FN1_GSU1_PG132_PP0_PE1_S11_SB2_WGMn16: 23.424,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGMn16: 21.632,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM4: 17.856}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 2048, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 8388608,
      stride_c: 8388608, stride_d: 8388608, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGMn16
    time_us: 91.4238
    gflops: 751658.5
    spread: 0.00254
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 6144, n: 1, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 4096,
      stride_c: 6144, stride_d: 6144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8
    time_us: 21.0838
    gflops: 2387.219
    spread: 0.00986
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C2_FN1_GSU1_PG132_PP1_PE1_S16_SB2_WGM16: 23.168,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 23.136,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 22.784,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM4: 22.56,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGMn16: 22.432,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 22.08,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x1x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC0_TT8_1_WG4_1_64: 22.016}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 6144, n: 8, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 32768,
      stride_c: 49152, stride_d: 49152, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8
    time_us: 21.2631
    gflops: 18936.711
    spread: 0.00677
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 23.168,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 23.072,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C2_FN1_GSU1_PG132_PP1_PE1_S16_SB2_WGM16: 22.944,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM4: 22.624,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGMn16: 22.56,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 22.272,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_4_WG8_4_16: 22.24}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 6144, n: 32, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 131072,
      stride_c: 196608, stride_d: 196608, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16
    time_us: 22.344
    gflops: 72082.561
    spread: 0.00715
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 23.648,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 23.552,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGMn16: 23.2,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM4: 23.008,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x80x64_C1_FN1_GSU1_PG132_PP0_PE1_S11_SB2_WGMn16: 22.752}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 6144, n: 128, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 524288,
      stride_c: 786432, stride_d: 786432, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT96x64x64_C2_GSU1_PG132_PP1_PE1_S9_SB2_WGM4
    time_us: 22.8319
    gflops: 282168.85
    spread: 0.00631
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT112x64x64_C1_GSU1_PG132_PP0_PE1_S9_SB2_WGMn16: 24.544,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM4: 23.488,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT112x64x64_C1_GSU1_PG132_PP0_PE1_S9_SB2_WGM16: 23.232,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C2_FN1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4: 23.008}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 6144, n: 2048, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 6144, ldd: 6144, stride_a: 25165824, stride_b: 8388608,
      stride_c: 12582912, stride_d: 12582912, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT192x256x64_C2_GSU1_PG132_PP0_PE1_S3_SB2_WGM16
    time_us: 133.7885
    gflops: 770463.94
    spread: 0.00108
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM4: 137.856,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 137.12,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGMn16: 135.872}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 14336, n: 1, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 4096,
      stride_c: 14336, stride_d: 14336, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT112x64x64_C1_GSU1_PG132_PP0_PE1_S9_SB2_WGMn16
    time_us: 42.4282
    gflops: 2767.9824
    spread: 0.00339
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 43.296,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x1x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC0_TT8_1_WG4_1_64: 43.072,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 42.848,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C2_FN1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4: 42.848,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT112x64x64_C1_GSU1_PG132_PP0_PE1_S9_SB2_WGM16: 42.656}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 14336, n: 8, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 32768,
      stride_c: 114688, stride_d: 114688, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT112x64x64_C1_GSU1_PG132_PP0_PE1_S9_SB2_WGMn16
    time_us: 42.7681
    gflops: 21967.871
    spread: 0.00262
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 43.936,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_4_WG8_4_16: 43.808,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 43.648,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8: 43.488,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C2_FN1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4: 43.264,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT112x64x64_C1_GSU1_PG132_PP0_PE1_S9_SB2_WGM16: 43.136}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 14336, n: 32, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 131072,
      stride_c: 458752, stride_d: 458752, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT112x64x64_C1_GSU1_PG132_PP0_PE1_S9_SB2_WGM16
    time_us: 43.4402
    gflops: 86511.949
    spread: 0.00239
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C2_FN1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4: 44.128,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT112x64x64_C1_GSU1_PG132_PP0_PE1_S9_SB2_WGMn16: 43.52}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 14336, n: 128, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 524288,
      stride_c: 1835008, stride_d: 1835008, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT224x64x64_C2_GSU1_PG132_PP1_PE1_S5_SB2_WGM4
    time_us: 45.6003
    gflops: 329655.41
    spread: 0.00473
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 14336, n: 2048, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 8388608,
      stride_c: 29360128, stride_d: 29360128, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGMn16
    time_us: 318.0637
    gflops: 756194.97
    spread: 0.00327
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 1, k: 14336, batch: 1,
      lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 14336,
      stride_c: 4096, stride_d: 4096, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT32x1x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC0_TT8_1_WG4_1_64
    time_us: 42.2919
    gflops: 2776.9032
    spread: 0.00303
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 43.552,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C2_GSU1_PG132_PP1_PE1_S16_SB0_WGM16: 43.2,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8: 42.176}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 8, k: 14336, batch: 1,
      lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 114688,
      stride_c: 32768, stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8
    time_us: 42.5278
    gflops: 22091.999
    spread: 0.00527
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 44.096,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_4_WG8_4_16: 43.36,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C2_GSU1_PG132_PP1_PE1_S16_SB0_WGM16: 43.296}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 32, k: 14336, batch: 1,
      lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 458752,
      stride_c: 131072, stride_d: 131072, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C2_GSU1_PG132_PP1_PE1_S16_SB0_WGM16
    time_us: 44.1639
    gflops: 85094.305
    spread: 0.00598
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 128, k: 14336, batch: 1,
      lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 1835008,
      stride_c: 524288, stride_d: 524288, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM4
    time_us: 45.3718
    gflops: 331315.61
    spread: 0.00688
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 2048, k: 14336, batch: 1,
      lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256, stride_b: 29360128,
      stride_c: 8388608, stride_d: 8388608, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGMn16
    time_us: 306.8317
    gflops: 783876.53
    spread: 0.00136
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 35, n: 700, k: 2048, batch: 1,
      lda: 35, ldb: 2048, ldc: 35, ldd: 35, stride_a: 71680, stride_b: 1433600, stride_c: 24500,
      stride_d: 24500, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT2_8_WG8_8_4
    time_us: 9.8588
    gflops: 10178.926
    spread: 0.00729
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C2_GSU1_PG132_PP1_PE1_S12_SB2_WGMn16: 17.712,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x56x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16: 17.488,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 16.864,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 16.16,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 16.032,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM4: 15.776}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 35, n: 8457, k: 2560, batch: 1,
      lda: 35, ldb: 2560, ldc: 35, ldd: 35, stride_a: 89600, stride_b: 21649920, stride_c: 295995,
      stride_d: 295995, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x112x64_C1_FN1_GSU1_PG132_PP0_PE1_S9_SB2_WGM4
    time_us: 30.0726
    gflops: 50394.525
    spread: 0.00745
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT64x96x64_C1_FN1_GSU1_PG132_PP0_PE1_S10_SB2_WGM4: 30.752,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x96x64_C1_FN1_GSU1_PG132_PP0_PE1_S10_SB2_WGM16: 30.688}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 176, n: 1500, k: 1408, batch: 1,
      lda: 176, ldb: 1408, ldc: 176, ldd: 176, stride_a: 247808, stride_b: 2112000,
      stride_c: 264000, stride_d: 264000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C2_GSU1_PG132_PP1_PE1_S12_SB2_WGMn16
    time_us: 7.9768
    gflops: 93198.275
    spread: 0.008
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT64x56x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16: 8.384}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 512, n: 4, k: 500000, batch: 1,
      lda: 512, ldb: 500000, ldc: 512, ldd: 512, stride_a: 256000000, stride_b: 2000000,
      stride_c: 2048, stride_d: 2048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM4
    time_us: 173.0279
    gflops: 11836.241
    spread: 0.00416
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGMn8: 178.816}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 512, n: 1500, k: 2048, batch: 1,
      lda: 512, ldb: 2048, ldc: 512, ldd: 512, stride_a: 1048576, stride_b: 3072000,
      stride_c: 768000, stride_d: 768000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x96x64_C1_FN1_GSU1_PG132_PP0_PE1_S10_SB2_WGM4
    time_us: 10.0956
    gflops: 311593.96
    spread: 0.03318
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT64x96x64_C1_FN1_GSU1_PG132_PP0_PE1_S10_SB2_WGM16: 14.208,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x112x64_C1_FN1_GSU1_PG132_PP0_PE1_S9_SB2_WGM4: 10.88}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 512, n: 3000, k: 2816, batch: 1,
      lda: 512, ldb: 2816, ldc: 512, ldd: 512, stride_a: 1441792, stride_b: 8448000,
      stride_c: 1536000, stride_d: 1536000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x192x64_C1_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGMn16
    time_us: 17.6487
    gflops: 490163.69
    spread: 0.01133
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM4: 17.92}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 512, n: 24000, k: 2048, batch: 1,
      lda: 512, ldb: 2048, ldc: 512, ldd: 512, stride_a: 1048576, stride_b: 49152000,
      stride_c: 12288000, stride_d: 12288000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x184x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16
    time_us: 70.6599
    gflops: 712308.51
    spread: 0.00158
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 512, n: 48000, k: 2816, batch: 1,
      lda: 512, ldb: 2816, ldc: 512, ldd: 512, stride_a: 1441792, stride_b: 135168000,
      stride_c: 24576000, stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x184x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16
    time_us: 187.7989
    gflops: 737022.59
    spread: 0.00115
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1024, n: 4, k: 500000, batch: 1,
      lda: 1024, ldb: 500000, ldc: 1024, ldd: 1024, stride_a: 512000000, stride_b: 2000000,
      stride_c: 4096, stride_d: 4096, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGMn8
    time_us: 332.176
    gflops: 12330.813
    spread: 0.00145
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM4: 333.568}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1024, n: 1500, k: 1536, batch: 1,
      lda: 1024, ldb: 1536, ldc: 1024, ldd: 1024, stride_a: 1572864, stride_b: 2304000,
      stride_c: 1536000, stride_d: 1536000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM4
    time_us: 11.8361
    gflops: 398661.05
    spread: 0.01081
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT64x192x64_C1_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGMn16: 12.576}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1024, n: 3000, k: 2560, batch: 1,
      lda: 1024, ldb: 2560, ldc: 1024, ldd: 1024, stride_a: 2621440, stride_b: 7680000,
      stride_c: 3072000, stride_d: 3072000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_WGM4
    time_us: 26.0163
    gflops: 604568.67
    spread: 0.01044
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM4: 26.688,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM4: 26.688}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1024, n: 24000, k: 1536, batch: 1,
      lda: 1024, ldb: 1536, ldc: 1024, ldd: 1024, stride_a: 1572864, stride_b: 36864000,
      stride_c: 24576000, stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x184x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16
    time_us: 101.744
    gflops: 742033.65
    spread: 0.00362
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1024, n: 48000, k: 2560, batch: 1,
      lda: 1024, ldb: 2560, ldc: 1024, ldd: 1024, stride_a: 2621440, stride_b: 122880000,
      stride_c: 49152000, stride_d: 49152000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x200x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16
    time_us: 326.63
    gflops: 770468.85
    spread: 0.00171
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT128x184x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16: 326.496}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1760, n: 7000, k: 1760, batch: 1,
      lda: 1760, ldb: 1760, ldc: 1760, ldd: 1760, stride_a: 3097600, stride_b: 12320000,
      stride_c: 12320000, stride_d: 12320000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM4
    time_us: 62.6958
    gflops: 691695.46
    spread: 0.00268
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_WGM4: 70.624}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 2560, n: 16, k: 2560, batch: 1,
      lda: 2560, ldb: 2560, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 40960,
      stride_c: 40960, stride_d: 40960, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8
    time_us: 9.9118
    gflops: 21158.135
    spread: 0.01373
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM4: 10.912,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 10.272,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x56x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16: 10.24,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 9.944}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 3072, n: 1, k: 1024, batch: 1,
      lda: 3072, ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 1024,
      stride_c: 3072, stride_d: 3072, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16
    time_us: 7.3881
    gflops: 851.56617
    spread: 0.01735
    rivals: {Cij_Aik_Bkj_HHS_BH_skinny_MT64x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT8_1_WG8_1_64: 7.648,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 7.552,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x56x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16: 7.424,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 7.392}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 3072, n: 128, k: 1024, batch: 1,
      lda: 3072, ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 131072,
      stride_c: 393216, stride_d: 393216, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C2_GSU1_PG132_PP1_PE1_S12_SB2_WGM16
    time_us: 7.7958
    gflops: 103300.03
    spread: 0.02259
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C2_GSU1_PG132_PP1_PE1_S12_SB2_WGMn16: 8.608,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGMn8: 8.192}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 3072, n: 48000, k: 1024, batch: 1,
      lda: 3072, ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 49152000,
      stride_c: 147456000, stride_d: 147456000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM4
    time_us: 395.9529
    gflops: 762691.44
    spread: 0.00192
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT192x128x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 402.272,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x200x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16: 399.456,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x184x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16: 399.36}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 4224, n: 1, k: 128, batch: 1, lda: 4224,
      ldb: 128, ldc: 4224, ldd: 4224, stride_a: 540672, stride_b: 128, stride_c: 4224,
      stride_d: 4224, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4
    time_us: 5.1361
    gflops: 210.53796
    spread: 0.02025
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT64x56x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16: 5.344,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 5.12,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 5.12}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 4608, n: 32, k: 1536, batch: 1,
      lda: 4608, ldb: 1536, ldc: 4608, ldd: 4608, stride_a: 7077888, stride_b: 49152,
      stride_c: 147456, stride_d: 147456, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x56x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16
    time_us: 10.0799
    gflops: 44939.417
    spread: 0.01585
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 10.336,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 10.304,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 10.24,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x96x64_C1_FN1_GSU1_PG132_PP0_PE1_S10_SB2_WGM16: 10.144,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x96x64_C1_FN1_GSU1_PG132_PP0_PE1_S10_SB2_WGM4: 10.08}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 5124, n: 700, k: 2048, batch: 1,
      lda: 5124, ldb: 2048, ldc: 5124, ldd: 5124, stride_a: 10493952, stride_b: 1433600,
      stride_c: 3586800, stride_d: 3586800, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x120x64_C2_FN1_GSU1_PG132_PP1_PE1_S6_SB2_WGM4
    time_us: 52.5402
    gflops: 279624.61
    spread: 0.00655
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 5124, n: 9124, k: 2560, batch: 1,
      lda: 5124, ldb: 2560, ldc: 5124, ldd: 5124, stride_a: 13117440, stride_b: 23357440,
      stride_c: 46751376, stride_d: 46751376, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT192x128x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8
    time_us: 351.0237
    gflops: 681911.35
    spread: 0.00141
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_WGM4: 424.448,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM4: 362.464}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 6144, n: 32, k: 2560, batch: 1,
      lda: 6144, ldb: 2560, ldc: 6144, ldd: 6144, stride_a: 15728640, stride_b: 81920,
      stride_c: 196608, stride_d: 196608, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x96x64_C1_FN1_GSU1_PG132_PP0_PE1_S10_SB2_WGM16
    time_us: 15.711
    gflops: 64071.858
    spread: 0.00764
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 16.736,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 16.64,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 16.544,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x56x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16: 16.416,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x96x64_C1_FN1_GSU1_PG132_PP0_PE1_S10_SB2_WGM4: 15.68}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 7680, n: 1, k: 2560, batch: 1,
      lda: 7680, ldb: 2560, ldc: 7680, ldd: 7680, stride_a: 19660800, stride_b: 2560,
      stride_c: 7680, stride_d: 7680, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_skinny_MT64x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT8_1_WG8_1_64
    time_us: 17.472
    gflops: 2250.5495
    spread: 0.00366
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 17.92,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM4: 17.824,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 17.792,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x56x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16: 17.792,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 17.6}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 7680, n: 128, k: 2560, batch: 1,
      lda: 7680, ldb: 2560, ldc: 7680, ldd: 7680, stride_a: 19660800, stride_b: 327680,
      stride_c: 983040, stride_d: 983040, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGMn16
    time_us: 18.9635
    gflops: 265413.28
    spread: 0.00802
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 8448, n: 1, k: 2816, batch: 1,
      lda: 8448, ldb: 2816, ldc: 8448, ldd: 8448, stride_a: 23789568, stride_b: 2816,
      stride_c: 8448, stride_d: 8448, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4
    time_us: 19.9238
    gflops: 2388.0553
    spread: 0.00682
    rivals: {Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM4: 20.288,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGMn8: 20.224,
      Cij_Aik_Bkj_HHS_BH_skinny_MT64x1x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT8_1_WG8_1_64: 20.096,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 20.096,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x56x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16: 20.096,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 19.808}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 8448, n: 3000, k: 2816, batch: 1,
      lda: 8448, ldb: 2816, ldc: 8448, ldd: 8448, stride_a: 23789568, stride_b: 8448000,
      stride_c: 25344000, stride_d: 25344000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM4
    time_us: 187.3374
    gflops: 761926.92
    spread: 0.00188
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 512, n: 16, k: 512, batch: 1, lda: 512,
      ldb: 16, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 8192, stride_c: 8192,
      stride_d: 8192, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_skinny_MT16x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16
    time_us: 5.6844
    gflops: 1475.7244
    spread: 0.00562
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 2560, n: 7133, k: 2560, batch: 1,
      lda: 2560, ldb: 7133, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 18260480,
      stride_c: 18260480, stride_d: 18260480, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16
    time_us: 165.6202
    gflops: 564506.37
    spread: 0.00232
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 35, n: 8457, k: 1760, batch: 1,
      lda: 1760, ldb: 1760, ldc: 35, ldd: 35, stride_a: 61600, stride_b: 14884320,
      stride_c: 295995, stride_d: 295995, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGMn16
    time_us: 16.156
    gflops: 64490.121
    spread: 0.01635
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT64x80x64_C1_FN1_GSU1_PG132_PP0_PE1_S11_SB2_WGMn16: 16.192}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 512, n: 24000, k: 1536, batch: 1,
      lda: 1536, ldb: 1536, ldc: 512, ldd: 512, stride_a: 786432, stride_b: 36864000,
      stride_c: 12288000, stride_d: 12288000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x184x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16
    time_us: 54.5797
    gflops: 691625.93
    spread: 0.00352
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGMn16: 56.864}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 512, n: 48000, k: 2560, batch: 1,
      lda: 2560, ldb: 2560, ldc: 512, ldd: 512, stride_a: 1310720, stride_b: 122880000,
      stride_c: 24576000, stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x184x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16
    time_us: 171.5708
    gflops: 733394.73
    spread: 0.00121
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGMn16: 178.72}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 1024, n: 24000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 1024, ldd: 1024, stride_a: 2097152, stride_b: 49152000,
      stride_c: 24576000, stride_d: 24576000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x184x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16
    time_us: 133.8901
    gflops: 751835.24
    spread: 0.00197
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGMn16: 141.856}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 1024, n: 48000, k: 2816, batch: 1,
      lda: 2816, ldb: 2816, ldc: 1024, ldd: 1024, stride_a: 2883584, stride_b: 135168000,
      stride_c: 49152000, stride_d: 49152000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x200x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16
    time_us: 361.4194
    gflops: 765935.82
    spread: 0.00126
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT128x184x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16: 359.936}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 2048, n: 16, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 32768,
      stride_c: 32768, stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_4_WG8_4_16
    time_us: 8.4163
    gflops: 15947.355
    spread: 0.0019
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 9.376,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8: 9.216,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM4: 8.864,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 8.768,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C2_FN1_GSU1_PG132_PP1_PE1_S16_SB2_WGM16: 8.7561,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C2_GSU1_PG132_PP1_PE1_S16_SB0_WGM16: 8.704,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 8.608}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 2560, n: 32, k: 2560, batch: 1,
      lda: 2560, ldb: 2560, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 81920,
      stride_c: 81920, stride_d: 81920, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16
    time_us: 10.032
    gflops: 41809.25
    spread: 0.01435
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 10.528,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C2_GSU1_PG132_PP1_PE1_S16_SB0_WGM16: 9.92,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 9.92}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 3072, n: 64, k: 1024, batch: 1,
      lda: 1024, ldb: 1024, ldc: 3072, ldd: 3072, stride_a: 3145728, stride_b: 65536,
      stride_c: 196608, stride_d: 196608, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C2_FN1_GSU1_PG132_PP1_PE1_S16_SB2_WGM16
    time_us: 7.4001
    gflops: 54411.857
    spread: 0.02273
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 8.096,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 7.872,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 7.552,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C2_GSU1_PG132_PP1_PE1_S16_SB0_WGM16: 7.488}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4096, n: 64, k: 4096, batch: 1,
      lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 262144,
      stride_c: 262144, stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4
    time_us: 16.8322
    gflops: 127581.88
    spread: 0.00996
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 17.44,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C2_GSU1_PG132_PP1_PE1_S16_SB0_WGM16: 16.896,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C2_FN1_GSU1_PG132_PP1_PE1_S16_SB2_WGM16: 16.832}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4608, n: 48000, k: 1536, batch: 1,
      lda: 1536, ldb: 1536, ldc: 4608, ldd: 4608, stride_a: 7077888, stride_b: 73728000,
      stride_c: 221184000, stride_d: 221184000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM4
    time_us: 878.6796
    gflops: 773293.53
    spread: 0.0023
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 896.304,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT128x200x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16: 882.864}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 6144, n: 32, k: 2560, batch: 1,
      lda: 2560, ldb: 2560, ldc: 6144, ldd: 6144, stride_a: 15728640, stride_b: 81920,
      stride_c: 196608, stride_d: 196608, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x80x64_C1_FN1_GSU1_PG132_PP0_PE1_S11_SB2_WGMn16
    time_us: 15.8559
    gflops: 63486.334
    spread: 0.0111
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 16.672,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 16.576,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM4: 16.224,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGMn16: 16.16,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 16.0}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 7680, n: 128, k: 2560, batch: 1,
      lda: 2560, ldb: 2560, ldc: 7680, ldd: 7680, stride_a: 19660800, stride_b: 327680,
      stride_c: 983040, stride_d: 983040, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x64x64_C2_FN1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4
    time_us: 19.2921
    gflops: 260892.53
    spread: 0.01078
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM4: 19.52}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 8448, n: 48000, k: 2816, batch: 1,
      lda: 2816, ldb: 2816, ldc: 8448, ldd: 8448, stride_a: 23789568, stride_b: 135168000,
      stride_c: 405504000, stride_d: 405504000, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8
    time_us: 2906.8209
    gflops: 785668.81
    spread: 0.00168
    rivals: {Cij_Aki_Bkj_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM4: 2946.0659}
  - problem: {problem_type: Cij_Aki_Bkj_I4B_BS_BH_Block32H, m: 14336, n: 1, k: 4096,
      batch: 1, lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256,
      stride_b: 4096, stride_c: 14336, stride_d: 14336, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I4B_BS_BH_Block32H_packed_MT64x8x256_CU132_FR1_GSU1_MR128_RA2_2_TS2_TC1_TT8_2_VW4_WG8_4_8_WGM8
    time_us: 17.28
    gflops: 6796.3259
    spread: 0.00417
    rivals: {Cij_Aki_Bkj_I4B_BS_BH_Block32H_packed_MT32x8x512_CU132_FR1_GSU1_RA4_4_TS1_TC1_TT4_2_VW4_WG8_4_16_WGM8: 23.808,
      Cij_Aki_Bkj_I4B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_MR128_RA1_1_TS2_TC1_TT8_4_VW4_WG8_4_8_WGM8: 20.384}
  - problem: {problem_type: Cij_Aki_Bkj_I4B_BS_BH_Block32H, m: 14336, n: 16, k: 4096,
      batch: 1, lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256,
      stride_b: 65536, stride_c: 229376, stride_d: 229376, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I4B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_MR128_RA1_1_TS2_TC1_TT8_4_VW4_WG8_4_8_WGM8
    time_us: 21.3858
    gflops: 87864.293
    spread: 0.01008
    rivals: {Cij_Aki_Bkj_I4B_BS_BH_Block32H_packed_MT32x8x512_CU132_FR1_GSU1_RA4_4_TS1_TC1_TT4_2_VW4_WG8_4_16_WGM8: 36.384}
  - problem: {problem_type: Cij_Aki_Bkj_I4B_BS_BH_Block32H, m: 14336, n: 64, k: 4096,
      batch: 1, lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256,
      stride_b: 262144, stride_c: 917504, stride_d: 917504, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I4B_BS_BH_Block32H_wgmma_MT128x64x64_C2_FN1_GSU1_PG132_PP0_PE1_S14_SB2_WGM8
    time_us: 28.208
    gflops: 266456.07
    spread: 0.00454
    rivals: {Cij_Aki_Bkj_I4B_BS_BH_Block32H_wgmma_MT128x64x64_C2_FN1_GSU1_PG132_PP0_PE1_S14_SB2_TS1_WGM8: 29.038}
  - problem: {problem_type: Cij_Aki_Bkj_I4B_BS_BH_Block32H, m: 14336, n: 256, k: 4096,
      batch: 1, lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256,
      stride_b: 1048576, stride_c: 3670016, stride_d: 3670016, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I4B_BS_BH_Block32H_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_WGM8
    time_us: 45.4077
    gflops: 662107.33
    spread: 0.00387
  - problem: {problem_type: Cij_Aki_Bkj_I4B_BS_BH_Block32H, m: 14336, n: 2048, k: 4096,
      batch: 1, lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256,
      stride_b: 8388608, stride_c: 29360128, stride_d: 29360128, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I4B_BS_BH_Block32H_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_WGM8
    time_us: 302.8678
    gflops: 794135.82
    spread: 0.00024
  - problem: {problem_type: Cij_Aki_Bkj_I4B_BS_BH_Block32H, m: 4096, n: 1, k: 14336,
      batch: 1, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256,
      stride_b: 14336, stride_c: 4096, stride_d: 4096, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I4B_BS_BH_Block32H_packed_MT32x8x512_CU132_FR1_GSU1_RA4_4_TS1_TC1_TT4_2_VW4_WG8_4_16_WGM8
    time_us: 17.8926
    gflops: 6563.6359
    spread: 0.00805
    rivals: {Cij_Aki_Bkj_I4B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_MR128_RA1_1_TS2_TC1_TT8_4_VW4_WG8_4_8_WGM8: 20.5261,
      Cij_Aki_Bkj_I4B_BS_BH_Block32H_packed_MT64x8x256_CU132_FR1_GSU1_MR128_RA2_2_TS2_TC1_TT8_2_VW4_WG8_4_8_WGM8: 18.432}
  - problem: {problem_type: Cij_Aki_Bkj_I4B_BS_BH_Block32H, m: 4096, n: 16, k: 14336,
      batch: 1, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256,
      stride_b: 229376, stride_c: 65536, stride_d: 65536, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I4B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_MR128_RA1_1_TS2_TC1_TT8_4_VW4_WG8_4_8_WGM8
    time_us: 21.3168
    gflops: 88148.699
    spread: 0.0015
    rivals: {Cij_Aki_Bkj_I4B_BS_BH_Block32H_packed_MT32x8x512_CU132_FR1_GSU1_RA4_4_TS1_TC1_TT4_2_VW4_WG8_4_16_WGM8: 27.68,
      Cij_Aki_Bkj_I4B_BS_BH_Block32H_packed_MT64x8x256_CU132_FR1_GSU1_MR128_RA2_2_TS2_TC1_TT8_2_VW4_WG8_4_8_WGM8: 24.256}
  - problem: {problem_type: Cij_Aki_Bkj_I4B_BS_BH_Block32H, m: 4096, n: 64, k: 14336,
      batch: 1, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256,
      stride_b: 917504, stride_c: 262144, stride_d: 262144, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I4B_BS_BH_Block32H_wgmma_MT128x64x64_C2_FN1_GSU1_PG132_PP0_PE1_S14_SB2_TS1_WGM8
    time_us: 29.1876
    gflops: 257513.22
    spread: 0.00356
  - problem: {problem_type: Cij_Aki_Bkj_I4B_BS_BH_Block32H, m: 4096, n: 256, k: 14336,
      batch: 1, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256,
      stride_b: 3670016, stride_c: 1048576, stride_d: 1048576, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I4B_BS_BH_Block32H_wgmma_MT64x256x64_C1_FN1_GSU1_PG132_PP0_PE1_S6_SB1_TS1_WGM8
    time_us: 52.1636
    gflops: 576355.37
    spread: 0.00199
  - problem: {problem_type: Cij_Aki_Bkj_I4B_BS_BH_Block32H, m: 4096, n: 2048, k: 14336,
      batch: 1, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256,
      stride_b: 29360128, stride_c: 8388608, stride_d: 8388608, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I4B_BS_BH_Block32H_wgmma_MT128x256x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_WGM8
    time_us: 296.2536
    gflops: 811865.81
    spread: 0.00103
  - problem: {problem_type: Cij_Aki_Bkj_I8B_BS_BH_Block32H, m: 14336, n: 1, k: 4096,
      batch: 1, lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256,
      stride_b: 4096, stride_c: 14336, stride_d: 14336, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x8x256_CU132_FR1_GSU1_MR128_RA2_2_TS2_TC1_TT8_2_VW4_WG8_4_8_WGM8
    time_us: 25.6738
    gflops: 4574.3331
    spread: 0.00655
    rivals: {Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT32x8x512_CU132_FR1_GSU1_RA4_4_TS1_TC1_TT4_2_VW4_WG8_4_16_WGM8: 31.328,
      Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_RA2_2_TS1_TC1_TT4_4_VW4_WG16_4_8_WGM8: 28.128,
      Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_MR128_RA1_1_TS2_TC1_TT8_4_VW4_WG8_4_8_WGM8: 26.8821}
  - problem: {problem_type: Cij_Aki_Bkj_I8B_BS_BH_Block32H, m: 14336, n: 16, k: 4096,
      batch: 1, lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256,
      stride_b: 65536, stride_c: 229376, stride_d: 229376, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_MR128_RA1_1_TS2_TC1_TT8_4_VW4_WG8_4_8_WGM8
    time_us: 27.627
    gflops: 68014.92
    spread: 0.0029
    rivals: {Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT32x8x512_CU132_FR1_GSU1_RA4_4_TS1_TC1_TT4_2_VW4_WG8_4_16_WGM8: 45.648,
      Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x8x256_CU132_FR1_GSU1_MR128_RA2_2_TS2_TC1_TT8_2_VW4_WG8_4_8_WGM8: 37.312,
      Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_RA2_2_TS1_TC1_TT4_4_VW4_WG16_4_8_WGM8: 29.0087}
  - problem: {problem_type: Cij_Aki_Bkj_I8B_BS_BH_Block32H, m: 4096, n: 1, k: 14336,
      batch: 1, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256,
      stride_b: 14336, stride_c: 4096, stride_d: 4096, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT32x8x512_CU132_FR1_GSU1_RA4_4_TS1_TC1_TT4_2_VW4_WG8_4_16_WGM8
    time_us: 25.536
    gflops: 4599.0175
    spread: 0.00501
    rivals: {Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_MR128_RA1_1_TS2_TC1_TT8_4_VW4_WG8_4_8_WGM8: 27.584,
      Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_RA2_2_TS1_TC1_TT4_4_VW4_WG16_4_8_WGM8: 26.752,
      Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x8x256_CU132_FR1_GSU1_MR128_RA2_2_TS2_TC1_TT8_2_VW4_WG8_4_8_WGM8: 26.5362}
  - problem: {problem_type: Cij_Aki_Bkj_I8B_BS_BH_Block32H, m: 4096, n: 16, k: 14336,
      batch: 1, lda: 14336, ldb: 14336, ldc: 4096, ldd: 4096, stride_a: 58720256,
      stride_b: 229376, stride_c: 65536, stride_d: 65536, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_RA2_2_TS1_TC1_TT4_4_VW4_WG16_4_8_WGM8
    time_us: 27.0746
    gflops: 69402.621
    spread: 0.00295
    rivals: {Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT32x8x512_CU132_FR1_GSU1_RA4_4_TS1_TC1_TT4_2_VW4_WG8_4_16_WGM8: 34.976,
      Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x8x256_CU132_FR1_GSU1_MR128_RA2_2_TS2_TC1_TT8_2_VW4_WG8_4_8_WGM8: 32.64,
      Cij_Aki_Bkj_I8B_BS_BH_Block32H_packed_MT64x16x256_CU132_FR1_GSU1_MR128_RA1_1_TS2_TC1_TT8_4_VW4_WG8_4_8_WGM8: 28.2075}
  - problem: {problem_type: Cij_Aki_Bkj_F8F8_BS_BH_ScaleScalar, m: 14336, n: 16, k: 4096,
      batch: 1, lda: 4096, ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256,
      stride_b: 65536, stride_c: 229376, stride_d: 229376, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_F8F8_BS_BH_ScaleScalar_wgmma_MT128x32x128_C2_FN1_GSU1_PG132_PP0_PE1_S9_SB2_WGMn16
    time_us: 25.0841
    gflops: 74909.931
    spread: 0.01147
  - problem: {problem_type: Cij_Aki_Bkj_F8F8_BS_BH_ScaleScalar, m: 4096, n: 4096,
      k: 4096, batch: 1, lda: 4096, ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216,
      stride_b: 16777216, stride_c: 16777216, stride_d: 16777216, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_F8F8_BS_BH_ScaleScalar_wgmma_MT256x128x128_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGM16
    time_us: 99.168
    gflops: 1385920.4
    spread: 0.00323
  - problem: {problem_type: Cij_Aki_Bkj_F8F8_BS_BH_ScaleScalar, m: 8192, n: 8192,
      k: 8192, batch: 1, lda: 8192, ldb: 8192, ldc: 8192, ldd: 8192, stride_a: 67108864,
      stride_b: 67108864, stride_c: 67108864, stride_d: 67108864, offset_a: 0, offset_b: 0,
      offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_F8F8_BS_BH_ScaleScalar_wgmma_MT128x200x128_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_WGMn16
    time_us: 760.8121
    gflops: 1445181.6
    spread: 0.00161
    rivals: {Cij_Aki_Bkj_F8F8_BS_BH_ScaleScalar_wgmma_MT256x128x128_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGM16: 762.064}
  kernels: {}
