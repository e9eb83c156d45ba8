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
    Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8:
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
      source_hash: 8a786dde55e8605099d1
    Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 32]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 7
        TailSplit: 2
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 6d39dd6dcded7e82c406
    Cij_Aik_Bkj_BBS_BH_wgmma_MT192x176x64_C3_FN1_GSU1_PG132_PP0_PE1_S4_SB1_WGM16:
      family: wgmma
      parameters:
        Consumers: 3
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [192, 176]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 1ee9c0f8a81376eef1f6
    Cij_Aik_Bkj_BBS_BH_wgmma_MT128x144x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB1_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 144]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 19960f12ebc82af891b3
    Cij_Aik_Bkj_BBS_BH_wgmma_MT128x120x64_C2_FN1_GSU1_PG132_PP1_PE1_S6_SB2_WGM16:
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
        WorkGroupMapping: 16
      source_hash: 5ff53b3c29b25c727ee2
    Cij_Aik_Bkj_BBS_BH_wgmma_MT128x192x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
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
      source_hash: 827f1fd554d981efb93a
    Cij_Aik_Bjk_BBS_BH_wgmma_MT64x96x64_C1_FN1_GSU1_PG132_PP0_PE1_S8_SB2_WGMn16:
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
        Stages: 8
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: 7e507b5aa01873e960d5
    Cij_Aik_Bjk_BBS_BH_wgmma_MT128x224x64_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 224]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: a8383e1516c779dda3da
    Cij_Aik_Bjk_BBS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [128, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 84afc4934461c170d725
    Cij_Aik_Bjk_BBS_BH_wgmma_MT64x128x64_C2_FN1_GSU1_PG132_PP1_PE1_S8_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: f7b7a3f2ec9ec66d6130
    Cij_Aki_Bkj_BBS_BH_wgmma_MT144x128x64_C2_GSU1_PG132_PP0_PE1_S6_SB1_TS1_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [144, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 1
        TailSplit: 1
        WorkGroupMapping: -16
      source_hash: 257ff8a508fef5c3c904
    Cij_Aki_Bkj_BBS_BH_wgmma_MT64x64x64_C2_GSU1_PG132_PP1_PE1_S12_SB2_WGM4:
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
      source_hash: e90f3524d95ac0372048
    Cij_Aki_Bkj_BBS_BH_wgmma_MT112x192x64_C2_GSU1_PG132_PP1_PE1_S5_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [112, 192]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: 4a46c36bf77095ee0dc6
    Cij_Aki_Bkj_BBS_BH_wgmma_MT128x144x64_C2_FN1_GSU1_PG132_PP1_PE1_S6_SB1_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 144]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: 53e8d8830625a4ef2686
    Cij_Aki_Bjk_BBS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGMn8:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [32, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 16
        StoreBuffers: 0
        TailSplit: 0
        WorkGroupMapping: -8
      source_hash: a34aa23048c3350f5c8c
    Cij_Aki_Bjk_BBS_BH_wgmma_MT144x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB1_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [144, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 8a998517dd0f8b969dd4
    Cij_Aki_Bjk_BBS_BH_wgmma_MT192x192x64_C3_FN1_GSU1_PG132_PP0_PE1_S4_SB1_WGM16:
      family: wgmma
      parameters:
        Consumers: 3
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [192, 192]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 2ae8b8ef2c50ea0c0b8a
    Cij_Aki_Bjk_BBS_BH_wgmma_MT176x192x64_C3_GSU1_PG132_PP0_PE1_S4_SB1_WGM4:
      family: wgmma
      parameters:
        Consumers: 3
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [176, 192]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 0636083eb4f987d4ccc5
    Cij_Aik_Bkj_HHS_BH_wgmma_MT128x144x64_C2_FN1_GSU1_PG132_PP1_PE1_S6_SB1_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 144]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: b410a585c962ddf6c001
    Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP1_PE1_S6_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 96]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 36ac4b1c46ab57fcf0a7
    Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM16:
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
        WorkGroupMapping: 16
      source_hash: fc9914643e4b9b0c42f3
    Cij_Aik_Bkj_HHS_BH_wgmma_MT192x128x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGM4:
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
        WorkGroupMapping: 4
      source_hash: 980c9b7850de5f740643
    Cij_Aik_Bjk_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 160]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: 7473efe67b794a4c8494
    Cij_Aik_Bjk_HHS_BH_wgmma_MT128x128x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: e4a67cdf00c145b48e1b
    Cij_Aik_Bjk_HHS_BH_wgmma_MT256x192x64_C2_FN1_GSU1_PG132_PP0_PE1_S3_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [256, 192]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 3
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: cc84fd1493574fc82501
    Cij_Aik_Bjk_HHS_BH_wgmma_MT192x256x64_C2_GSU1_PG132_PP0_PE1_S3_SB2_WGMn16:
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
        WorkGroupMapping: -16
      source_hash: c8533f1e0fd6b55a5350
    Cij_Aki_Bkj_HHS_BH_wgmma_MT144x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB1_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [144, 256]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: 04aacfafc3381f536b8d
    Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGM4:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [32, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 16
        StoreBuffers: 0
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: c82c1c039d907ff89094
    Cij_Aki_Bkj_HHS_BH_wgmma_MT160x64x64_C1_GSU1_PG132_PP0_PE1_S7_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [160, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 7
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 9945e08453bdfdecbd33
    Cij_Aki_Bkj_HHS_BH_wgmma_MT224x64x64_C1_GSU1_PG132_PP0_PE1_S6_SB1_WGM16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [224, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 3691245227dd962fa9ee
    Cij_Aki_Bjk_HHS_BH_wgmma_MT192x128x64_C3_FN1_GSU1_PG132_PP0_PE1_S5_SB1_WGM16:
      family: wgmma
      parameters:
        Consumers: 3
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [192, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 7c32ffd3bab8eb43e407
    Cij_Aki_Bjk_HHS_BH_wgmma_MT240x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [240, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 2
        TailSplit: 1
        WorkGroupMapping: -16
      source_hash: fc804cd667fe993b9111
    Cij_Aki_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8:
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
        Stages: 13
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 8
      source_hash: 7d15c6b42c291dba51d0
    Cij_Aki_Bjk_HHS_BH_wgmma_MT192x144x64_C3_FN1_GSU1_PG132_PP0_PE1_S4_SB1_WGM4:
      family: wgmma
      parameters:
        Consumers: 3
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [192, 144]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 4
        StoreBuffers: 1
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 3fbb14640cf55875dc23
    Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8:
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
      source_hash: 5db43edc599a9b3704f3
    Cij_Aik_Bjk_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S5_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 0
        GlobalSplitU: 1
        MacroTile: [64, 32]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 5
        TailSplit: 0
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 38a4e5fba79c2663e936
    Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8:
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
      source_hash: 7b9f44cbdd1f568359a6
    Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [32, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 7
        TailSplit: 1
        Warps: [1, 4]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: dce24963a62eb80792c3
    Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [128, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 4
        TailSplit: 1
        Warps: [4, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 848955fae1993fac154a
    Cijk_Alik_Bljk_DB_batched_MT3x3x1_LKB16_NT128_TT3_3_VW1:
      family: batched
      parameters:
        LocalKiB: 16
        NumThreads: 128
        ThreadTile: [3, 3]
        VectorWidth: 1
      source_hash: 211144e6d36051a2c815
    Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 7
        TailSplit: 1
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: f352cc07c88a6f87af84
    Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8:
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
      source_hash: 523c498a0a3b85dff1be
    Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 32]
        PrefetchLocalRead: 0
        PromoteEvery: 1
        Stages: 5
        TailSplit: 1
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: a105aef7060afa622577
    Cij_Aik_Bjk_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 0
        GlobalSplitU: 1
        MacroTile: [64, 32]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 0
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 114ef5819e2379f43071
    Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PrefetchLocalRead: 0
        PromoteEvery: 1
        Stages: 3
        TailSplit: 1
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 485bfccfefcc9c882e7d
    Cijk_Ailk_Bjlk_HHS_BH_batched_MT3x3x1_LKB16_NT64_TT3_3_VW1:
      family: batched
      parameters:
        LocalKiB: 16
        NumThreads: 64
        ThreadTile: [3, 3]
        VectorWidth: 1
      source_hash: d430a2b6d4be4e0ceb69
    Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x1_LKB16_NT64_TT4_4_VW1:
      family: batched
      parameters:
        LocalKiB: 16
        NumThreads: 64
        ThreadTile: [4, 4]
        VectorWidth: 1
      source_hash: f398c7ebbacc0f2487e9
    Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x4_LKB16_NT64_TT4_4_VW4:
      family: batched
      parameters:
        LocalKiB: 16
        NumThreads: 64
        ThreadTile: [4, 4]
        VectorWidth: 4
      source_hash: bbe4aa455fd5114ee747
    Cijk_Ailk_Bljk_SB_batched_MT2x2x1_LKB32_NT128_TT2_2_VW1:
      family: batched
      parameters:
        LocalKiB: 32
        NumThreads: 128
        ThreadTile: [2, 2]
        VectorWidth: 1
      source_hash: 69f618fd3a6f9c69f9e6
    Cijk_Ailk_Bljk_SB_batched_MT4x4x1_LKB16_NT128_TT4_4_VW1:
      family: batched
      parameters:
        LocalKiB: 16
        NumThreads: 128
        ThreadTile: [4, 4]
        VectorWidth: 1
      source_hash: c689cfb7d46c47a2e98c
    Cijk_Ailk_Bljk_SB_batched_MT4x4x4_LKB16_NT64_TT4_4_VW4:
      family: batched
      parameters:
        LocalKiB: 16
        NumThreads: 64
        ThreadTile: [4, 4]
        VectorWidth: 4
      source_hash: 96aa1667caa4d1a5da6d
    Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG8_1_32:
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
      source_hash: 7dd958f5ab24e2e1923d
    Cij_Aik_Bkj_SB_skinny_MT4x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8:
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
        ThreadTile: [4, 4]
        WorkGroup: [1, 32, 8]
      source_hash: bd14751f9b62485b6805
    Cij_Aik_Bjk_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8:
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
      source_hash: 5e7bb39a0ce9af9172ee
    Cij_Aik_Bjk_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8:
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
      source_hash: e6c4df1adb45c78faaad
    Cij_Aik_Bjk_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32:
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
        WorkGroup: [8, 1, 32]
      source_hash: 8402532cc462899583ed
    Cij_Aik_Bjk_SB_skinny_MT4x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8:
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
        ThreadTile: [4, 4]
        WorkGroup: [1, 32, 8]
      source_hash: fb2894f42a52fb455efa
    Cij_Aik_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8:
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
      source_hash: e6e52aea2868b7a4c493
    Cij_Aik_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [32, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 2
        Warps: [1, 4]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: f73f1ce5a749b8795e8d
    Cij_Aki_Bkj_SB_skinny_MT32x4x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG8_1_32:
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
      source_hash: 81e1e5ceaba9918961f6
    Cij_Aki_Bkj_SB_skinny_MT4x32x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG1_8_32:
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
        WorkGroup: [1, 8, 32]
      source_hash: 683c2e229b54cbca3897
    Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [32, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 7
        TailSplit: 2
        Warps: [1, 4]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 855f21de7aa6a5d494b7
    Cij_Aki_Bjk_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8:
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
      source_hash: 613125a6e0919333112e
    Cij_Aki_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8:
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
      source_hash: 39477a08a3e8af34bc8c
    Cij_Aki_Bjk_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32:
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
        WorkGroup: [8, 1, 32]
      source_hash: 8792dd81182fb5a4ffb4
    Cij_Aki_Bjk_SB_skinny_MT4x32x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG1_8_32:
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
        WorkGroup: [1, 8, 32]
      source_hash: 13f11d7b43e6c15edcd3
    Cij_Aki_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8:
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
      source_hash: 33d5371b37e7584bf9cb
    Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [32, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 3
        TailSplit: 2
        Warps: [1, 4]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 534c7f6a965cf7b8e558
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGM16:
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
        WorkGroupMapping: 16
      source_hash: 7bae8334acc1f8b487cb
    Cij_Aik_Bkj_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT2_8_WG8_8_4:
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
        TensorCores: 1
        ThreadTile: [2, 8]
        WorkGroup: [8, 8, 4]
      source_hash: 5789a5f6c46325d61ffc
    Cij_Aik_Bkj_HHS_BH_wgmma_MT64x80x64_C1_FN1_GSU1_PG132_PP0_PE1_S11_SB2_WGM4:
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
        WorkGroupMapping: 4
      source_hash: 59468de5e46cd7f11690
    Cij_Aik_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB0_WGM16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [32, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 13
        StoreBuffers: 0
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 4f8a6f7c61859a487be8
    Cij_Aik_Bjk_HHS_BH_skinny_MT32x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_8:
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
        ThreadTile: [4, 2]
        WorkGroup: [8, 4, 8]
      source_hash: c481441d1c8d7c7494ac
    Cij_Aik_Bjk_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT2_8_WG8_8_4:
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
      source_hash: c782894e180c3d7d350e
    Cij_Aik_Bjk_HHS_BH_wgmma_MT128x32x64_C2_FN1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM4:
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
        Stages: 8
        StoreBuffers: 2
        TailSplit: 1
        WorkGroupMapping: 4
      source_hash: 083cc29a184bf6ef215e
    Cij_Aik_Bjk_HHS_BH_wgmma_MT32x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB0_TS1_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [32, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 8
        StoreBuffers: 0
        TailSplit: 1
        WorkGroupMapping: 4
      source_hash: 35419348b79c3d8b7d8e
    Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16:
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
      source_hash: a26933ef0fcc7817b75a
    Cij_Aki_Bkj_HHS_BH_wgmma_MT64x48x64_C2_FN1_GSU1_PG132_PP1_PE1_S13_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 48]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 13
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: a8ce48396b1683982500
    Cij_Aki_Bkj_HHS_BH_wgmma_MT64x80x64_C1_FN1_GSU1_PG132_PP0_PE1_S11_SB2_WGM16:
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
        WorkGroupMapping: 16
      source_hash: 4aec1f2064c52de9aab1
    Cij_Aki_Bkj_HHS_BH_wgmma_MT64x56x64_C2_FN1_GSU1_PG132_PP1_PE1_S12_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 56]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 12
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: f08abf573d1237e08947
    Cij_Aki_Bjk_HHS_BH_skinny_MT16x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16:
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
      source_hash: 8c2eb47da831c6d2c83b
    Cij_Aki_Bjk_HHS_BH_wgmma_MT80x64x64_C1_GSU1_PG132_PP0_PE1_S11_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [80, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 11
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: 9924e686164f2b807fb9
    Cij_Aki_Bjk_HHS_BH_wgmma_MT96x64x64_C1_GSU1_PG132_PP0_PE1_S10_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [96, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 10
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 2bff86a7575d9003fed1
    Cij_Aik_Bkj_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8:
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
      source_hash: eb1c883dbdde30ea13ee
    Cij_Aik_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_4_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [128, 128]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 4
        TailSplit: 1
        Warps: [2, 4]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 9444c8cdb9f64285c6f3
    Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8:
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
      source_hash: 2b89c7c8d5fcd736c31c
    Cij_Aik_Bkj_DB_skinny_MT8x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG2_8_16:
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
        ThreadTile: [4, 4]
        WorkGroup: [2, 8, 16]
      source_hash: f6771544e84aa18d75fe
    Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [32, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 7
        TailSplit: 1
        Warps: [1, 4]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: e047adfe2749608445c6
    Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 7
        TailSplit: 1
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 2e0c21238e104e27b313
    Cij_Aik_Bjk_DB_tiled_MT64x8x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8:
      family: tiled
      parameters:
        AsyncCopy: 1
        ComputeUnits: 132
        DepthU: 16
        FuseReduction: 1
        GlobalReadVectorWidth: 1
        GlobalSplitU: 1
        InnerOrder: 1
        InnerUnroll: 8
        LdsPadA: 0
        LdsPadB: 0
        MaxRegisters: 0
        PrefetchGlobalRead: 1
        PrefetchLocalRead: 1
        TailSplit: 3
        ThreadTile: [4, 2]
        VectorWidth: 2
        WarpShape: [4, 4]
        WorkGroup: [16, 4, 2]
        WorkGroupMapping: 8
      source_hash: 72b3e29fbd96ec20abfa
    Cij_Aik_Bjk_DB_skinny_MT4x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8:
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
        ThreadTile: [4, 4]
        WorkGroup: [1, 32, 8]
      source_hash: 38abdf765c8a8455c2dd
    Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8:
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
      source_hash: c7a2dd5382064405a9a2
    Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8:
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
      source_hash: 34a8fbda2b56451e0527
    Cij_Aki_Bkj_DB_skinny_MT16x4x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG4_1_64:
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
        ThreadTile: [4, 4]
        WorkGroup: [4, 1, 64]
      source_hash: 76d31125be04b6974559
    Cij_Aki_Bkj_DB_skinny_MT8x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG2_8_16:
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
        ThreadTile: [4, 4]
        WorkGroup: [2, 8, 16]
      source_hash: 696dea58e8ed9addd3b8
    Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 32]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 7
        TailSplit: 2
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 523c498a0a3b85dff1be
    Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [32, 64]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 7
        TailSplit: 2
        Warps: [1, 4]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: a8183a07fde79b92fcbb
    Cij_Aki_Bjk_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8:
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
      source_hash: e29c1c70535bd32fe152
    Cij_Aki_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8:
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
      source_hash: d5f66866c51869b07a0f
    Cij_Aki_Bjk_DB_skinny_MT32x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32:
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
        ThreadTile: [4, 4]
        WorkGroup: [8, 1, 32]
      source_hash: 0fbfbfcd3d690efcbe4b
    Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8:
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
      source_hash: 9d4d3f1e8bc7e883cc0a
    Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8:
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
      source_hash: be897041b47ff1e60b6c
    Cij_Aik_Bkj_I8II_BH_wgmma_MT128x112x128_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 112]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: fe8326c35fccde759f20
    Cij_Aik_Bkj_I8II_BH_wgmma_MT128x176x128_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 176]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 373fb3815d01e134506f
    Cij_Aik_Bkj_I8II_BH_skinny_MT128x16x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8:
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
        ThreadTile: [8, 8]
        WorkGroup: [16, 2, 8]
      source_hash: b2c99acb5e46678636b7
    Cij_Aik_Bkj_I8II_BH_skinny_MT16x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG2_16_8:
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
        ThreadTile: [8, 8]
        WorkGroup: [2, 16, 8]
      source_hash: 3c6682412c4b90ecf262
    Cij_Aik_Bjk_I8II_BH_wgmma_MT128x112x128_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 112]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: fe8326c35fccde759f20
    Cij_Aik_Bjk_I8II_BH_wgmma_MT128x176x128_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 176]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 373fb3815d01e134506f
    Cij_Aik_Bjk_I8II_BH_skinny_MT128x16x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8:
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
        ThreadTile: [8, 8]
        WorkGroup: [16, 2, 8]
      source_hash: a251b3d7c77fa7c339ec
    Cij_Aik_Bjk_I8II_BH_skinny_MT16x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG2_16_8:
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
        ThreadTile: [8, 8]
        WorkGroup: [2, 16, 8]
      source_hash: 20abfbb2421bc0f82744
    Cij_Aki_Bkj_I8II_BH_wgmma_MT112x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM16:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 0
        GlobalSplitU: 1
        MacroTile: [112, 128]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 16
      source_hash: 80d86932216c1c5bbf81
    Cij_Aki_Bkj_I8II_BH_wgmma_MT128x176x128_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 176]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 6721607b3f0ab5e13341
    Cij_Aki_Bkj_I8II_BH_wgmma_MT64x64x128_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 64]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 13
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: -16
      source_hash: 22ac357b597bc7ce3677
    Cij_Aki_Bkj_I8II_BH_wgmma_MT64x48x128_C2_FN1_GSU1_PG132_PP1_PE1_S13_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [64, 48]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 13
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 0d8d82d14275dffd6d9b
    Cij_Aki_Bjk_I8II_BH_wgmma_MT128x112x128_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 112]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 0
        PromoteEvery: 1
        Stages: 6
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: fe8326c35fccde759f20
    Cij_Aki_Bjk_I8II_BH_wgmma_MT128x176x128_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 2
        FlexibleN: 1
        GlobalSplitU: 1
        MacroTile: [128, 176]
        NarrowCorrections: 0
        PersistentGroups: 132
        PingPong: 1
        PromoteEvery: 1
        Stages: 5
        StoreBuffers: 2
        TailSplit: 0
        WorkGroupMapping: 4
      source_hash: 373fb3815d01e134506f
    Cij_Aki_Bjk_I8II_BH_skinny_MT128x16x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8:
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
        ThreadTile: [8, 8]
        WorkGroup: [16, 2, 8]
      source_hash: b86e174e8fd98ffad3e5
    Cij_Aki_Bjk_I8II_BH_skinny_MT16x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG2_16_8:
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
        ThreadTile: [8, 8]
        WorkGroup: [2, 16, 8]
      source_hash: 9ca23dd982119586dd6a
    Cij_Aik_Bkj_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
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
      source_hash: 8126f26f67428674259d
    Cij_Aik_Bkj_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGM8:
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
        WorkGroupMapping: 8
      source_hash: 4139108c249b0c5a67bf
    Cij_Aik_Bjk_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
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
      source_hash: 8126f26f67428674259d
    Cij_Aik_Bjk_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGM8:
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
        WorkGroupMapping: 8
      source_hash: 4139108c249b0c5a67bf
    Cij_Aki_Bkj_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4:
      family: wgmma
      parameters:
        Consumers: 1
        FlexibleN: 0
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
      source_hash: e782599f546ab32749ec
    Cij_Aki_Bkj_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGM8:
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
        WorkGroupMapping: 8
      source_hash: 7a5fcd13d1e96ef63f8a
    Cij_Aki_Bjk_XB_wgmma_MT128x64x32_C2_FN1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4:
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
      source_hash: 3a7ef5bd30503829eddd
    Cij_Aki_Bjk_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGM8:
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
        WorkGroupMapping: 8
      source_hash: 4139108c249b0c5a67bf
    Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S5_TS2_W1_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [32, 32]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 5
        TailSplit: 2
        Warps: [1, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: ad825d865c6860094235
    Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8:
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
      source_hash: 5db43edc599a9b3704f3
    Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8:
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
      source_hash: d2c54d3c1d80f346f232
    Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8:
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
      source_hash: fe42511d131ac5ed773d
    Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 32]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 5
        TailSplit: 1
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: d1eaeed12dd9e4790295
    Cij_Aki_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [32, 32]
        PrefetchLocalRead: 0
        PromoteEvery: 1
        Stages: 3
        TailSplit: 2
        Warps: [1, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: f2b6f1a9afc1791f481c
    Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 32]
        PrefetchLocalRead: 1
        PromoteEvery: 1
        Stages: 5
        TailSplit: 1
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 909ea2fa51eb54aa2cab
    Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8:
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
      source_hash: 1369c730612aa282f487
    Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8:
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
      source_hash: da232efb314cad33a57e
    Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 32]
        PrefetchLocalRead: 0
        PromoteEvery: 1
        Stages: 3
        TailSplit: 2
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: b212614e78a1721c1f30
    Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8:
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
      source_hash: 87df6f5a81284722811b
    Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 32]
        PrefetchLocalRead: 0
        PromoteEvery: 1
        Stages: 5
        TailSplit: 2
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 336f89613420d377abfa
    Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 64]
        PrefetchLocalRead: 0
        PromoteEvery: 1
        Stages: 3
        TailSplit: 2
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: 485bfccfefcc9c882e7d
    Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8:
      family: mma
      parameters:
        ComputeUnits: 132
        GlobalSplitU: 1
        MacroTile: [64, 32]
        PrefetchLocalRead: 0
        PromoteEvery: 1
        Stages: 5
        TailSplit: 2
        Warps: [2, 2]
        WideDoubles: 1
        WorkGroupMapping: 8
      source_hash: ebbdf65109aaa76858be
    Cij_Aki_Bjk_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8:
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
      source_hash: f7da5c4570c3918c8321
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
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 4096, n: 16, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 4096, ldd: 4096, stride_a: 16777216, stride_b: 65536, stride_c: 65536,
      stride_d: 65536, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 32.2351
    gflops: 16654.855
    spread: 0.00323
    rivals: {Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 58.832,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 50.112,
      Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 49.472,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 49.152,
      Cij_Aki_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_8: 44.96,
      Cij_Aki_Bkj_SB_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS3_TC0_TT4_4_WG4_4_16: 44.32,
      Cij_Aki_Bkj_SB_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS1_TC0_TT4_4_WG4_4_16: 41.728,
      Cij_Aki_Bkj_SB_skinny_MT16x16x128_AC1_DU128_FR1_GSU1_SAK0_S5_TC0_TT4_4_WG4_4_16: 41.6,
      Cij_Aki_Bkj_SB_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS2_TC0_TT4_4_WG4_4_16: 41.312,
      Cij_Aki_Bkj_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 40.768,
      Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_8_WG16_2_8: 40.352,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 40.256,
      Cij_Aki_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 40.128,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS3_TC0_TT4_8_WG8_2_16: 39.712,
      Cij_Aki_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 39.584,
      Cij_Aki_Bkj_SB_skinny_MT64x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG8_4_8: 39.552,
      Cij_Aki_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_4: 39.488,
      Cij_Aki_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 38.752,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 37.952,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT8_8_WG16_2_4: 37.76,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT4_8_WG32_2_2: 37.44,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 37.088,
      Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_8: 36.544,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT8_8_WG16_2_4: 35.168,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 34.976,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC0_TT4_8_WG8_2_16: 34.912,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT4_8_WG32_2_2: 34.464,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT8_8_WG16_2_4: 34.304,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT4_8_WG32_2_2: 33.6,
      Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8: 33.3199,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 33.1761,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC0_TT4_8_WG8_2_16: 32.9086,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16: 32.608}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 14336, n: 8, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 32768, stride_c: 114688,
      stride_d: 114688, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16
    time_us: 88.6516
    gflops: 10597.937
    spread: 0.00054
    rivals: {Cij_Aki_Bkj_SB_skinny_MT32x4x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG8_1_32: 154.032,
      Cij_Aki_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32: 153.808,
      Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 151.664,
      Cij_Aki_Bkj_SB_skinny_MT16x4x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG4_1_64: 151.248,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 150.976,
      Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 150.976,
      Cij_Aki_Bkj_SB_skinny_MT16x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG4_1_64: 150.608,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 150.592,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 114.24,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT4_8_WG32_2_2: 114.112,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT4_8_WG32_2_2: 113.952,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 113.248,
      Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_8_WG16_2_8: 106.592,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 105.568,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 104.768,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 104.128,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 104.0,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT8_8_WG16_2_4: 102.336,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT8_8_WG16_2_4: 101.984,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT8_8_WG16_2_4: 101.536,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_DU32_FR1_GSU1_SAK1_S3_TC0_TT8_8_WG16_2_4: 100.96,
      Cij_Aki_Bkj_SB_skinny_MT16x16x128_AC1_DU128_FR1_GSU1_SAK0_S5_TC0_TT4_4_WG4_4_16: 100.544,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_DU32_FR1_GSU1_SAK1_S3_TC0_TT4_8_WG32_2_2: 100.352,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT4_8_WG32_2_2: 100.352,
      Cij_Aki_Bkj_SB_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS1_TC0_TT4_4_WG4_4_16: 100.16,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC0_TT4_8_WG8_2_16: 99.712,
      Cij_Aki_Bkj_SB_skinny_MT128x8x32_AC1_DU32_FR1_GSU1_SAK0_S3_TC0_TT4_8_WG32_1_4: 97.856,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 97.664,
      Cij_Aki_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 97.472,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16: 96.928,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 96.768,
      Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_8: 96.736,
      Cij_Aki_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_4: 96.576,
      Cij_Aki_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_8: 96.512,
      Cij_Aki_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 96.288,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC0_TT4_8_WG8_2_16: 96.256,
      Cij_Aki_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 96.192,
      Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8: 96.032,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS3_TC0_TT4_8_WG8_2_16: 95.36,
      Cij_Aki_Bkj_SB_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS2_TC0_TT4_4_WG4_4_16: 94.816,
      Cij_Aki_Bkj_SB_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS3_TC0_TT4_4_WG4_4_16: 94.752,
      Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_DU64_FR1_GSU1_SAK0_S3_TC0_TT8_8_WG16_2_8: 94.72,
      Cij_Aki_Bkj_SB_skinny_MT32x8x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_2_16: 92.928,
      Cij_Aki_Bkj_SB_skinny_MT128x8x64_AC1_DU64_FR1_GSU1_SAK0_S3_TC0_TT4_8_WG32_1_8: 92.128,
      Cij_Aki_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 91.776,
      Cij_Aki_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_2_16: 90.752,
      Cij_Aki_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_2_16: 90.016}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 14336, n: 32, k: 4096, batch: 1, lda: 4096,
      ldb: 4096, ldc: 14336, ldd: 14336, stride_a: 58720256, stride_b: 131072, stride_c: 458752,
      stride_d: 458752, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8
    time_us: 98.4023
    gflops: 38191.144
    spread: 0.00341
    rivals: {Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 153.744,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 152.448,
      Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 152.368,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 152.192,
      Cij_Aki_Bkj_SB_skinny_MT48x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS1_TC0_TT8_8_WG6_4_8: 137.824,
      Cij_Aki_Bkj_SB_skinny_MT128x32x64_AC1_DU64_FR1_GSU1_SAK0_S3_TC0_TT8_8_WG16_4_4: 129.536,
      Cij_Aki_Bkj_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 129.248,
      Cij_Aki_Bkj_SB_skinny_MT64x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG8_4_8: 128.768,
      Cij_Aki_Bkj_SB_skinny_MT48x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS2_TC0_TT8_8_WG6_4_8: 123.36,
      Cij_Aki_Bkj_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS2_TC0_TT8_8_WG16_4_2: 120.8,
      Cij_Aki_Bkj_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS3_TC0_TT8_8_WG16_4_2: 120.384,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 116.992,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 114.08,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 107.7458,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 106.176,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 105.7858,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 104.832,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 98.304}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1024, n: 16, k: 500000, batch: 1, lda: 500000,
      ldb: 500000, ldc: 1024, ldd: 1024, stride_a: 512000000, stride_b: 8000000, stride_c: 16384,
      stride_d: 16384, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8
    time_us: 699.4863
    gflops: 23422.903
    spread: 0.00058
    rivals: {Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1400.784,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1379.952,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1283.072,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1279.072,
      Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1274.272,
      Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1267.504,
      Cij_Aki_Bkj_SB_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS3_TC0_TT4_4_WG4_4_16: 1017.92,
      Cij_Aki_Bkj_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS1_TC0_TT8_8_WG16_4_2: 969.024,
      Cij_Aki_Bkj_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS2_TC0_TT8_8_WG16_4_2: 968.928,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT4_8_WG32_2_2: 966.048,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT8_8_WG16_2_4: 947.456,
      Cij_Aki_Bkj_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_8_WG16_4_4: 934.848,
      Cij_Aki_Bkj_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 922.208,
      Cij_Aki_Bkj_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_4_4: 920.704,
      Cij_Aki_Bkj_SB_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS1_TC0_TT4_4_WG4_4_16: 920.512,
      Cij_Aki_Bkj_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS3_TC0_TT8_8_WG16_4_2: 895.712,
      Cij_Aki_Bkj_SB_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS2_TC0_TT4_4_WG4_4_16: 884.368,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 801.888,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT4_8_WG32_2_2: 784.736,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT8_8_WG16_2_4: 783.872,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT4_8_WG32_2_2: 783.648,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT8_8_WG16_2_4: 780.544,
      Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_8_WG16_2_8: 768.128,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC0_TT4_8_WG8_2_16: 766.704,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS3_TC0_TT4_8_WG8_2_16: 765.008,
      Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_8: 764.336,
      Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8: 762.32,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16: 758.928,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 708.678,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 708.48,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 704.6754,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 699.6127}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 8, k: 500000, batch: 1, lda: 512,
      ldb: 500000, ldc: 512, ldd: 512, stride_a: 256000000, stride_b: 4000000, stride_c: 4096,
      stride_d: 4096, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8
    time_us: 350.1484
    gflops: 11697.897
    spread: 0.00105
    rivals: {Cij_Aik_Bkj_SB_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS2_TC0_TT4_4_WG4_4_16: 447.008,
      Cij_Aik_Bkj_SB_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS3_TC0_TT4_4_WG4_4_16: 446.08,
      Cij_Aik_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 422.784,
      Cij_Aik_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 416.736,
      Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32: 413.696,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 400.768,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 399.68,
      Cij_Aik_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16: 391.488,
      Cij_Aik_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS3_TC0_TT4_8_WG8_2_16: 390.976,
      Cij_Aik_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC0_TT4_8_WG8_2_16: 390.816,
      Cij_Aik_Bkj_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS3_TC0_TT8_8_WG16_4_2: 388.864,
      Cij_Aik_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 385.6,
      Cij_Aik_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 384.736,
      Cij_Aik_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_8: 384.608,
      Cij_Aik_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_2_16: 382.912,
      Cij_Aik_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_2_16: 382.912,
      Cij_Aik_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 382.368,
      Cij_Aik_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT8_8_WG16_2_4: 380.384,
      Cij_Aik_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT4_8_WG32_2_2: 380.192,
      Cij_Aik_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_4: 377.44,
      Cij_Aik_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_8_WG16_2_8: 374.72,
      Cij_Aik_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT8_8_WG16_2_4: 374.688,
      Cij_Aik_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_8: 374.144,
      Cij_Aik_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 374.112,
      Cij_Aik_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT4_8_WG32_2_2: 374.048,
      Cij_Aik_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8: 373.344,
      Cij_Aik_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 372.832,
      Cij_Aik_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 367.008,
      Cij_Aik_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 364.96,
      Cij_Aik_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT8_8_WG16_2_4: 363.936,
      Cij_Aik_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT4_8_WG32_2_2: 362.208,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 356.2916,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 356.0,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 353.6136,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 353.5214,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 349.664}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 35, n: 8457, k: 4096, batch: 1, lda: 35,
      ldb: 4096, ldc: 35, ldd: 35, stride_a: 143360, stride_b: 34639872, stride_c: 295995,
      stride_d: 295995, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8
    time_us: 101.5278
    gflops: 23883.026
    spread: 0.00457
    rivals: {Cij_Aik_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 193.376,
      Cij_Aik_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 190.992,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 150.784,
      Cij_Aik_Bkj_SB_skinny_MT48x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS1_TC0_TT8_8_WG6_4_8: 148.352,
      Cij_Aik_Bkj_SB_skinny_MT48x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS2_TC0_TT8_8_WG6_4_8: 148.224,
      Cij_Aik_Bkj_SB_skinny_MT36x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S4_TS2_TC0_TT12_4_WG3_16_8: 133.536,
      Cij_Aik_Bkj_SB_skinny_MT36x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S4_TS3_TC0_TT12_4_WG3_16_8: 133.376,
      Cij_Aik_Bkj_SB_skinny_MT48x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG4_16_4: 129.28,
      Cij_Aik_Bkj_SB_skinny_MT36x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT12_4_WG3_16_8: 126.944,
      Cij_Aik_Bkj_SB_skinny_MT36x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT12_4_WG3_16_8: 126.432,
      Cij_Aik_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 121.632,
      Cij_Aik_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 121.216,
      Cij_Aik_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 119.872,
      Cij_Aik_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 119.68,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 119.296,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 118.784,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 113.76,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 113.6,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 113.408,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 112.832,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 111.008,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 110.272,
      Cij_Aik_Bkj_SB_skinny_MT36x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS3_TC0_TT12_4_WG3_32_2: 109.312,
      Cij_Aik_Bkj_SB_skinny_MT36x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT12_4_WG3_32_2: 109.248,
      Cij_Aik_Bkj_SB_skinny_MT36x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT12_4_WG3_32_2: 109.248,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 108.576,
      Cij_Aik_Bkj_SB_skinny_MT36x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S4_TS1_TC0_TT12_4_WG3_16_8: 108.352,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 107.712,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 107.584,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 107.424,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 106.496,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 106.24,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 105.9953,
      Cij_Aik_Bkj_SB_skinny_MT36x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG3_16_8: 103.9135,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 102.3672}
  - problem: {problem_type: Cij_Aik_Bkj_BBS_BH, m: 3920, n: 1024, k: 1080, batch: 1,
      lda: 3920, ldb: 1080, ldc: 3920, ldd: 3920, stride_a: 4233600, stride_b: 1105920,
      stride_c: 4014080, stride_d: 4014080, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_BBS_BH_wgmma_MT192x176x64_C3_FN1_GSU1_PG132_PP0_PE1_S4_SB1_WGM16
    time_us: 18.9851
    gflops: 456695.66
    spread: 0.0105
    rivals: {Cij_Aik_Bkj_BBS_BH_tiled_MT128x64x16_AC0_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 330.384,
      Cij_Aik_Bkj_BBS_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 207.184,
      Cij_Aik_Bkj_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 80.624,
      Cij_Aik_Bkj_BBS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 79.536,
      Cij_Aik_Bkj_BBS_BH_mma_MT128x128x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 31.728,
      Cij_Aik_Bkj_BBS_BH_mma_MT256x128x64_GSU1_PLR1_PE1_S3_W4_2_WD0_WGM8: 31.136,
      Cij_Aik_Bkj_BBS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 30.784,
      Cij_Aik_Bkj_BBS_BH_mma_MT128x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 30.528,
      Cij_Aik_Bkj_BBS_BH_mma_MT128x128x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 30.48,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn8: 21.728,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8: 21.344,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn8: 21.28,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8: 21.088,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGM8: 21.088,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM8: 21.024,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM8: 19.648,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGM8: 19.296}
  - problem: {problem_type: Cij_Aik_Bkj_BBS_BH, m: 4096, n: 576, k: 576, batch: 1,
      lda: 4096, ldb: 576, ldc: 4096, ldd: 4096, stride_a: 2359296, stride_b: 331776,
      stride_c: 2359296, stride_d: 2359296, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_BBS_BH_wgmma_MT128x144x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB1_WGM16
    time_us: 10.2804
    gflops: 264377.75
    spread: 0.01398
    rivals: {? Cij_Aik_Bkj_BBS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 105.888, ? Cij_Aik_Bkj_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 97.792, Cij_Aik_Bkj_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 32.608,
      Cij_Aik_Bkj_BBS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 32.544,
      Cij_Aik_Bkj_BBS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 17.872,
      Cij_Aik_Bkj_BBS_BH_mma_MT128x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 17.824, Cij_Aik_Bkj_BBS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_TS1_WGM8: 10.656,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_TS1_WGMn8: 10.56,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_WGMn8: 10.528,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_WGM8: 10.496}
  - problem: {problem_type: Cij_Aik_Bkj_BBS_BH, m: 9344, n: 832, k: 6400, batch: 1,
      lda: 9344, ldb: 6400, ldc: 9344, ldd: 9344, stride_a: 59801600, stride_b: 5324800,
      stride_c: 7774208, stride_d: 7774208, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_BBS_BH_wgmma_MT128x120x64_C2_FN1_GSU1_PG132_PP1_PE1_S6_SB2_WGM16
    time_us: 129.7919
    gflops: 766687.77
    spread: 0.0042
    rivals: {Cij_Aik_Bkj_BBS_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 2225.952,
      ? Cij_Aik_Bkj_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 2190.56, Cij_Aik_Bkj_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 640.576,
      Cij_Aik_Bkj_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG16_8_2: 639.744,
      Cij_Aik_Bkj_BBS_BH_mma_MT256x128x64_GSU1_PLR1_PE1_S3_W4_2_WD0_WGM8: 276.784,
      Cij_Aik_Bkj_BBS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 263.36,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGMn8: 210.112,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGMn8: 208.688,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGM8: 166.432,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM8: 160.224,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn8: 150.304,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8: 138.528,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGM8: 133.024,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM8: 132.832}
  - problem: {problem_type: Cij_Aik_Bkj_BBS_BH, m: 18432, n: 2096, k: 256, batch: 1,
      lda: 18432, ldb: 256, ldc: 18432, ldd: 18432, stride_a: 4718592, stride_b: 536576,
      stride_c: 38633472, stride_d: 38633472, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_BBS_BH_wgmma_MT128x192x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16
    time_us: 40.3923
    gflops: 489705.65
    spread: 0.00238
    rivals: {Cij_Aik_Bkj_BBS_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 591.952,
      Cij_Aik_Bkj_BBS_BH_tiled_MT128x64x16_AC0_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 512.256,
      Cij_Aik_Bkj_BBS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 226.416,
      Cij_Aik_Bkj_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 226.288,
      Cij_Aik_Bkj_BBS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 104.464,
      Cij_Aik_Bkj_BBS_BH_mma_MT256x128x64_GSU1_PLR1_PE1_S3_W4_2_WD0_WGM8: 103.12,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM8: 44.544,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGM8: 44.384,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 43.84,
      Cij_Aik_Bkj_BBS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGMn8: 43.744}
  - problem: {problem_type: Cij_Aik_Bjk_BBS_BH, m: 256, n: 3008, k: 768, batch: 1,
      lda: 256, ldb: 3008, ldc: 256, ldd: 256, stride_a: 196608, stride_b: 2310144,
      stride_c: 770048, stride_d: 770048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_BBS_BH_wgmma_MT64x96x64_C1_FN1_GSU1_PG132_PP0_PE1_S8_SB2_WGMn16
    time_us: 7.9201
    gflops: 149340.76
    spread: 0.01717
    rivals: {? Cij_Aik_Bjk_BBS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 48.8, ? Cij_Aik_Bjk_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 38.24, Cij_Aik_Bjk_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG16_8_2: 16.4,
      Cij_Aik_Bjk_BBS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 16.272,
      Cij_Aik_Bjk_BBS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 12.0,
      Cij_Aik_Bjk_BBS_BH_mma_MT128x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 11.968, Cij_Aik_Bjk_BBS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 11.904,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM8: 8.736,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x64x64_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8: 8.288,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8: 8.16,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT64x128x64_C2_FN1_GSU1_PG132_PP1_PE1_S8_SB2_WGM4: 8.128,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x64x64_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGM8: 8.096,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x64x64_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGMn8: 8.032,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x64x64_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGMn8: 8.032,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGMn8: 7.968,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGMn8: 7.872,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGMn8: 7.776}
  - problem: {problem_type: Cij_Aik_Bjk_BBS_BH, m: 768, n: 4864, k: 1280, batch: 1,
      lda: 768, ldb: 4864, ldc: 768, ldd: 768, stride_a: 983040, stride_b: 6225920,
      stride_c: 3735552, stride_d: 3735552, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_BBS_BH_wgmma_MT128x224x64_C2_FN1_GSU1_PG132_PP0_PE1_S4_SB2_WGMn16
    time_us: 18.34
    gflops: 521429.29
    spread: 0.00698
    rivals: {? Cij_Aik_Bjk_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 246.4, Cij_Aik_Bjk_BBS_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 227.728,
      Cij_Aik_Bjk_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 72.304,
      Cij_Aik_Bjk_BBS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 72.176,
      Cij_Aik_Bjk_BBS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 33.92,
      Cij_Aik_Bjk_BBS_BH_mma_MT256x128x64_GSU1_PLR1_PE1_S3_W4_2_WD0_WGM8: 33.2, Cij_Aik_Bjk_BBS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM8: 19.68,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn8: 19.584,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn8: 19.456,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8: 19.424,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM8: 19.36,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8: 19.136}
  - problem: {problem_type: Cij_Aik_Bjk_BBS_BH, m: 1856, n: 1024, k: 16128, batch: 1,
      lda: 1856, ldb: 1024, ldc: 1856, ldd: 1856, stride_a: 29933568, stride_b: 16515072,
      stride_c: 1900544, stride_d: 1900544, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_BBS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGM4
    time_us: 83.2159
    gflops: 736685.5
    spread: 0.00259
    rivals: {Cij_Aik_Bjk_BBS_BH_tiled_MT128x64x16_AC0_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 1887.648,
      ? Cij_Aik_Bjk_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 1829.728, Cij_Aik_Bjk_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 393.104,
      Cij_Aik_Bjk_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG16_8_2: 369.632,
      Cij_Aik_Bjk_BBS_BH_mma_MT128x128x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 179.536,
      Cij_Aik_Bjk_BBS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 174.512,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGMn8: 84.192,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_TS1_WGMn8: 84.064,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGMn8: 84.064,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGMn8: 84.064,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM8: 84.0,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGM8: 83.712,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGM8: 83.584,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_TS1_WGM8: 83.392}
  - problem: {problem_type: Cij_Aik_Bjk_BBS_BH, m: 3072, n: 256, k: 5680, batch: 1,
      lda: 3072, ldb: 256, ldc: 3072, ldd: 3072, stride_a: 17448960, stride_b: 1454080,
      stride_c: 786432, stride_d: 786432, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_BBS_BH_wgmma_MT64x128x64_C2_FN1_GSU1_PG132_PP1_PE1_S8_SB2_WGM4
    time_us: 20.856
    gflops: 428359.59
    spread: 0.01228
    rivals: {? Cij_Aik_Bjk_BBS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 326.912, ? Cij_Aik_Bjk_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 213.088, Cij_Aik_Bjk_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG16_8_2: 76.864,
      Cij_Aik_Bjk_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 62.192,
      Cij_Aik_Bjk_BBS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 38.032,
      Cij_Aik_Bjk_BBS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 36.24,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x64x64_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGMn8: 29.088,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x64x64_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGMn8: 28.192,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGMn8: 22.88,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGMn8: 21.792,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_TS1_WGM8: 21.28,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8: 21.248,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT64x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM8: 21.088,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x64x64_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8: 21.056,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x64x64_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8: 20.992,
      Cij_Aik_Bjk_BBS_BH_wgmma_MT128x64x64_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGM8: 20.832}
  - problem: {problem_type: Cij_Aki_Bkj_BBS_BH, m: 704, n: 1024, k: 8400, batch: 1,
      lda: 8400, ldb: 8400, ldc: 704, ldd: 704, stride_a: 5913600, stride_b: 8601600,
      stride_c: 720896, stride_d: 720896, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_BBS_BH_wgmma_MT144x128x64_C2_GSU1_PG132_PP0_PE1_S6_SB1_TS1_WGMn16
    time_us: 30.0512
    gflops: 403013.95
    spread: 0.00986
    rivals: {? Cij_Aki_Bkj_BBS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 580.144, ? Cij_Aki_Bkj_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 306.176, Cij_Aki_Bkj_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 101.792,
      Cij_Aki_Bkj_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG16_8_2: 91.408,
      Cij_Aki_Bkj_BBS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 63.312,
      Cij_Aki_Bkj_BBS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 62.688,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT64x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S6_SB2_TS1_WGMn8: 45.152,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn8: 41.568,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGM8: 41.088,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGM8: 40.224,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn8: 39.648,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT192x128x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGM8: 38.112,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGM8: 37.664,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGMn8: 37.504,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT192x128x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGMn8: 37.28,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_TS1_WGM8: 37.024,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_TS1_WGMn8: 35.84}
  - problem: {problem_type: Cij_Aki_Bkj_BBS_BH, m: 768, n: 400, k: 4416, batch: 1,
      lda: 4416, ldb: 4416, ldc: 768, ldd: 768, stride_a: 3391488, stride_b: 1766400,
      stride_c: 307200, stride_d: 307200, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_BBS_BH_wgmma_MT64x64x64_C2_GSU1_PG132_PP1_PE1_S12_SB2_WGM4
    time_us: 13.2548
    gflops: 204694.93
    spread: 0.08354
    rivals: {? Cij_Aki_Bkj_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 95.392, ? Cij_Aki_Bkj_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 92.48, Cij_Aki_Bkj_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 29.808,
      Cij_Aki_Bkj_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG16_8_2: 29.344,
      Cij_Aki_Bkj_BBS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 22.0,
      Cij_Aki_Bkj_BBS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 20.032,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 15.36,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT128x64x64_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGMn8: 14.816,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT128x64x64_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8: 13.824}
  - problem: {problem_type: Cij_Aki_Bkj_BBS_BH, m: 1056, n: 2496, k: 18432, batch: 1,
      lda: 18432, ldb: 18432, ldc: 1056, ldd: 1056, stride_a: 19464192, stride_b: 46006272,
      stride_c: 2635776, stride_d: 2635776, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_BBS_BH_wgmma_MT112x192x64_C2_GSU1_PG132_PP1_PE1_S5_SB2_WGMn16
    time_us: 126.036
    gflops: 770932.48
    spread: 0.00203
    rivals: {? Cij_Aki_Bkj_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 2609.344, Cij_Aki_Bkj_BBS_BH_tiled_MT128x64x16_AC0_DU16_GRVW4_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 2420.832,
      Cij_Aki_Bkj_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 672.72,
      Cij_Aki_Bkj_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG16_8_2: 598.096,
      Cij_Aki_Bkj_BBS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 290.464,
      Cij_Aki_Bkj_BBS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 287.92,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_TS1_WGM8: 209.84,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_TS1_WGMn8: 194.8}
  - problem: {problem_type: Cij_Aki_Bkj_BBS_BH, m: 1384, n: 6656, k: 768, batch: 1,
      lda: 768, ldb: 768, ldc: 1384, ldd: 1384, stride_a: 1062912, stride_b: 5111808,
      stride_c: 9211904, stride_d: 9211904, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_BBS_BH_wgmma_MT128x144x64_C2_FN1_GSU1_PG132_PP1_PE1_S6_SB1_WGMn16
    time_us: 24.5154
    gflops: 577167.19
    spread: 0.01599
    rivals: {? Cij_Aki_Bkj_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 347.216, Cij_Aki_Bkj_BBS_BH_tiled_MT128x64x16_AC0_DU16_GRVW4_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 326.368,
      Cij_Aki_Bkj_BBS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 106.128,
      Cij_Aki_Bkj_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG16_8_2: 105.872,
      Cij_Aki_Bkj_BBS_BH_mma_MT128x128x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 68.16, Cij_Aki_Bkj_BBS_BH_mma_MT128x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 62.112,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 25.536,
      Cij_Aki_Bkj_BBS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM8: 24.768}
  - problem: {problem_type: Cij_Aki_Bjk_BBS_BH, m: 1280, n: 128, k: 408, batch: 1,
      lda: 408, ldb: 128, ldc: 1280, ldd: 1280, stride_a: 522240, stride_b: 52224,
      stride_c: 163840, stride_d: 163840, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_BBS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGMn8
    time_us: 5.9162
    gflops: 22597.857
    spread: 0.02297
    rivals: {Cij_Aki_Bjk_BBS_BH_tiled_MT64x64x16_AC0_DU16_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TT4_4_VW4_WS8_4_WG16_16_1_WGM8: 25.44,
      ? Cij_Aki_Bjk_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 20.16, Cij_Aki_Bjk_BBS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 10.144,
      Cij_Aki_Bjk_BBS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 9.984,
      Cij_Aki_Bjk_BBS_BH_mma_MT128x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 9.696, Cij_Aki_Bjk_BBS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT4_8_WG8_8_4: 8.48,
      Cij_Aki_Bjk_BBS_BH_skinny_MT32x64x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT4_8_WG8_8_4: 8.416,
      Cij_Aki_Bjk_BBS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT4_8_WG8_8_4: 8.416,
      Cij_Aki_Bjk_BBS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 7.808,
      Cij_Aki_Bjk_BBS_BH_mma_MT64x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 7.776, Cij_Aki_Bjk_BBS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 7.776,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 6.528,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGM8: 6.144,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 6.144,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 6.048,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 5.984,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGM8: 5.952,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_TS1_WGMn8: 5.888,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_TS1_WGM8: 5.856}
  - problem: {problem_type: Cij_Aki_Bjk_BBS_BH, m: 2824, n: 8192, k: 2560, batch: 1,
      lda: 2560, ldb: 8192, ldc: 2824, ldd: 2824, stride_a: 7229440, stride_b: 20971520,
      stride_c: 23134208, stride_d: 23134208, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_BBS_BH_wgmma_MT144x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB1_WGM4
    time_us: 152.2328
    gflops: 778065.86
    spread: 0.00152
    rivals: {Cij_Aki_Bjk_BBS_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 2686.56,
      ? Cij_Aki_Bjk_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 2409.408, Cij_Aki_Bjk_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG16_8_2: 727.424,
      Cij_Aki_Bjk_BBS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 726.672,
      Cij_Aki_Bjk_BBS_BH_mma_MT128x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 353.872,
      Cij_Aki_Bjk_BBS_BH_mma_MT256x128x64_GSU1_PLR1_PE1_S3_W4_2_WD0_WGM8: 335.584,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT192x192x64_C3_FN1_GSU1_PG132_PP0_PE1_S4_SB1_WGM16: 157.824}
  - problem: {problem_type: Cij_Aki_Bjk_BBS_BH, m: 3984, n: 1064, k: 768, batch: 1,
      lda: 768, ldb: 1064, ldc: 3984, ldd: 3984, stride_a: 3059712, stride_b: 817152,
      stride_c: 4238976, stride_d: 4238976, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_BBS_BH_wgmma_MT192x192x64_C3_FN1_GSU1_PG132_PP0_PE1_S4_SB1_WGM16
    time_us: 16.0638
    gflops: 405325.46
    spread: 0.00896
    rivals: {Cij_Aki_Bjk_BBS_BH_tiled_MT128x64x16_AC0_DU16_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 268.384,
      ? Cij_Aki_Bjk_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 186.896, Cij_Aki_Bjk_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 63.616,
      Cij_Aki_Bjk_BBS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 61.968,
      Cij_Aki_Bjk_BBS_BH_mma_MT128x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 33.504, Cij_Aki_Bjk_BBS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 33.44}
  - problem: {problem_type: Cij_Aki_Bjk_BBS_BH, m: 11264, n: 320, k: 2232, batch: 1,
      lda: 2232, ldb: 320, ldc: 11264, ldd: 11264, stride_a: 25141248, stride_b: 714240,
      stride_c: 3604480, stride_d: 3604480, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_BBS_BH_wgmma_MT176x192x64_C3_GSU1_PG132_PP0_PE1_S4_SB1_WGM4
    time_us: 33.0152
    gflops: 487363.36
    spread: 0.00582
    rivals: {Cij_Aki_Bjk_BBS_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 398.944,
      ? Cij_Aki_Bjk_BBS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 371.44, Cij_Aki_Bjk_BBS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 136.256,
      Cij_Aki_Bjk_BBS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 134.56,
      Cij_Aki_Bjk_BBS_BH_mma_MT256x128x64_GSU1_PLR1_PE1_S3_W4_2_WD0_WGM8: 55.264,
      Cij_Aki_Bjk_BBS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 52.784,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM8: 46.592,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8: 40.704,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn8: 39.904,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGM8: 38.08,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM8: 36.896,
      Cij_Aki_Bjk_BBS_BH_wgmma_MT192x192x64_C3_FN1_GSU1_PG132_PP0_PE1_S4_SB1_WGM16: 33.36}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1280, n: 9472, k: 1536, batch: 1,
      lda: 1280, ldb: 1536, ldc: 1280, ldd: 1280, stride_a: 1966080, stride_b: 14548992,
      stride_c: 12124160, stride_d: 12124160, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x144x64_C2_FN1_GSU1_PG132_PP1_PE1_S6_SB1_WGMn16
    time_us: 51.7913
    gflops: 719144.33
    spread: 0.0037
    rivals: {Cij_Aik_Bkj_HHS_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 826.288,
      ? Cij_Aik_Bkj_HHS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 822.752, Cij_Aik_Bkj_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 242.896,
      Cij_Aik_Bkj_HHS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 241.824,
      Cij_Aik_Bkj_HHS_BH_mma_MT256x128x64_GSU1_PLR1_PE1_S3_W4_2_WD0_WGM8: 113.248,
      Cij_Aik_Bkj_HHS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 110.4,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn8: 58.048,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8: 56.288,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM8: 56.064,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM8: 56.0,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGM8: 55.744,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8: 55.264,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x120x64_C2_FN1_GSU1_PG132_PP1_PE1_S6_SB2_WGM4: 53.6294,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x184x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16: 52.6393}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 6272, n: 768, k: 1536, batch: 1,
      lda: 6272, ldb: 1536, ldc: 6272, ldd: 6272, stride_a: 9633792, stride_b: 1179648,
      stride_c: 4816896, stride_d: 4816896, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP1_PE1_S6_SB2_WGM16
    time_us: 24.976
    gflops: 592468.95
    spread: 0.01089
    rivals: {? Cij_Aik_Bkj_HHS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 434.672, Cij_Aik_Bkj_HHS_BH_tiled_MT128x64x16_AC0_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 389.536,
      Cij_Aik_Bkj_HHS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 110.512,
      Cij_Aik_Bkj_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 109.744,
      Cij_Aik_Bkj_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 56.688,
      Cij_Aik_Bkj_HHS_BH_mma_MT128x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 55.056, Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGMn8: 30.368,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGMn8: 30.24,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM4: 27.296,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_WGM8: 26.56,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGM8: 26.112,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM8: 25.92,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM16: 25.472}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 8960, n: 256, k: 256, batch: 1,
      lda: 8960, ldb: 256, ldc: 8960, ldd: 8960, stride_a: 2293760, stride_b: 65536,
      stride_c: 2293760, stride_d: 2293760, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM16
    time_us: 8.961
    gflops: 131057.37
    spread: 0.01601
    rivals: {? Cij_Aik_Bkj_HHS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 52.72, Cij_Aik_Bkj_HHS_BH_tiled_MT128x64x16_AC0_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 48.08,
      Cij_Aik_Bkj_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 21.072,
      Cij_Aik_Bkj_HHS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 20.976,
      Cij_Aik_Bkj_HHS_BH_mma_MT256x128x64_GSU1_PLR1_PE1_S3_W4_2_WD0_WGM8: 14.304,
      Cij_Aik_Bkj_HHS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD0_WGM8: 13.76,
      Cij_Aik_Bkj_HHS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 13.728,
      Cij_Aik_Bkj_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 12.768,
      Cij_Aik_Bkj_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 12.544,
      Cij_Aik_Bkj_HHS_BH_mma_MT128x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 12.256, Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM8: 9.0911,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM4: 9.0037}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 17024, n: 512, k: 256, batch: 1,
      lda: 17024, ldb: 256, ldc: 17024, ldd: 17024, stride_a: 4358144, stride_b: 131072,
      stride_c: 8716288, stride_d: 8716288, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT192x128x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGM4
    time_us: 15.1759
    gflops: 294067.53
    spread: 0.0116
    rivals: {? Cij_Aik_Bkj_HHS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 137.376, Cij_Aik_Bkj_HHS_BH_tiled_MT128x64x16_AC0_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 131.952,
      Cij_Aik_Bkj_HHS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 58.032,
      Cij_Aik_Bkj_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 57.808,
      Cij_Aik_Bkj_HHS_BH_mma_MT128x128x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 30.896,
      Cij_Aik_Bkj_HHS_BH_mma_MT128x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 28.944,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT192x128x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGMn8: 15.936,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT192x128x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 15.616,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT192x128x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGM8: 15.2275,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT192x128x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGM8: 14.912}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 512, n: 4864, k: 1728, batch: 1,
      lda: 512, ldb: 4864, ldc: 512, ldd: 512, stride_a: 884736, stride_b: 8404992,
      stride_c: 2490368, stride_d: 2490368, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_WGMn16
    time_us: 17.472
    gflops: 492600.26
    spread: 0.01053
    rivals: {? Cij_Aik_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 304.72, ? Cij_Aik_Bjk_HHS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 249.072, Cij_Aik_Bjk_HHS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 67.184,
      Cij_Aik_Bjk_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 67.184,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 37.648, Cij_Aik_Bjk_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 32.256,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_TS1_WGM8: 20.864,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_WGM8: 19.424,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_TS1_WGMn8: 17.5277,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_WGMn8: 17.408}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 512, n: 7456, k: 128, batch: 1,
      lda: 512, ldb: 7456, ldc: 512, ldd: 512, stride_a: 65536, stride_b: 954368,
      stride_c: 3817472, stride_d: 3817472, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_wgmma_MT128x128x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM4
    time_us: 8.6042
    gflops: 113580.91
    spread: 0.01955
    rivals: {Cij_Aik_Bjk_HHS_BH_tiled_MT128x64x16_AC0_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 57.424,
      Cij_Aik_Bjk_HHS_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 42.8,
      Cij_Aik_Bjk_HHS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 23.808,
      Cij_Aik_Bjk_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 23.632,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 13.216,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 13.152,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 12.8, Cij_Aik_Bjk_HHS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD0_WGM8: 12.16,
      Cij_Aik_Bjk_HHS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 12.032,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 11.84,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x128x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 11.808,
      Cij_Aik_Bjk_HHS_BH_mma_MT256x128x64_GSU1_PLR1_PE1_S3_W4_2_WD0_WGM8: 11.52, Cij_Aik_Bjk_HHS_BH_mma_MT128x128x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 11.392,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8: 9.504,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8: 9.184,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM8: 9.056,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM8: 9.056,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGMn8: 8.66}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 1256, n: 15056, k: 4416, batch: 1,
      lda: 1256, ldb: 15056, ldc: 1256, ldd: 1256, stride_a: 5546496, stride_b: 66487296,
      stride_c: 18910336, stride_d: 18910336, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_wgmma_MT256x192x64_C2_FN1_GSU1_PG132_PP0_PE1_S3_SB2_WGMn16
    time_us: 235.6111
    gflops: 708863.41
    spread: 0.00183
    rivals: {Cij_Aik_Bjk_HHS_BH_tiled_MT128x64x16_AC0_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 4243.552,
      Cij_Aik_Bjk_HHS_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 3728.608,
      Cij_Aik_Bjk_HHS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 1202.208,
      Cij_Aik_Bjk_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 1200.128,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 525.968,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x128x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 523.296,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGM8: 300.576,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM8: 298.048,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn16: 297.92,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 278.176,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGMn8: 277.696,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn8: 246.4269,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGM8: 244.96}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 2328, n: 4440, k: 552, batch: 1,
      lda: 2328, ldb: 4440, ldc: 2328, ldd: 2328, stride_a: 1285056, stride_b: 2450880,
      stride_c: 10336320, stride_d: 10336320, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_wgmma_MT192x256x64_C2_GSU1_PG132_PP0_PE1_S3_SB2_WGMn16
    time_us: 33.0116
    gflops: 345675.38
    spread: 0.00995
    rivals: {? Cij_Aik_Bjk_HHS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 363.648, Cij_Aik_Bjk_HHS_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 332.768,
      Cij_Aik_Bjk_HHS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 122.624,
      Cij_Aik_Bjk_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 122.432,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 72.88,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 72.832,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 72.512, Cij_Aik_Bjk_HHS_BH_mma_MT128x128x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 60.768,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 60.432,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x128x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 60.032,
      Cij_Aik_Bjk_HHS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 56.432,
      Cij_Aik_Bjk_HHS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD0_WGM8: 55.776,
      Cij_Aik_Bjk_HHS_BH_mma_MT256x128x64_GSU1_PLR1_PE1_S3_W4_2_WD0_WGM8: 54.608,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn8: 40.256,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8: 39.808,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGM8: 38.72,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGM8: 38.592,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT256x192x64_C2_FN1_GSU1_PG132_PP0_PE1_S3_SB2_WGMn16: 33.824}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 280, n: 13560, k: 10256, batch: 1,
      lda: 10256, ldb: 10256, ldc: 280, ldd: 280, stride_a: 2871680, stride_b: 139071360,
      stride_c: 3796800, stride_d: 3796800, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT144x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB1_WGMn16
    time_us: 132.1908
    gflops: 589148.12
    spread: 0.00218
    rivals: {? Cij_Aki_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 3020.64, Cij_Aki_Bkj_HHS_BH_tiled_MT32x32x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TT4_4_VW4_WS8_1_WG8_8_1_WGM8: 2968.064,
      Cij_Aki_Bkj_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 543.584,
      Cij_Aki_Bkj_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG16_8_2: 542.944,
      Cij_Aki_Bkj_HHS_BH_mma_MT128x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 313.6,
      Cij_Aki_Bkj_HHS_BH_mma_MT128x128x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 287.424,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_WGM8: 250.336,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_TS1_WGM8: 248.112,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_TS1_WGMn8: 231.632,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB2_WGMn8: 229.136}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 1024, n: 128, k: 256, batch: 1,
      lda: 256, ldb: 256, ldc: 1024, ldd: 1024, stride_a: 262144, stride_b: 32768,
      stride_c: 131072, stride_d: 131072, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGM4
    time_us: 5.4405
    gflops: 12335.054
    spread: 0.03509
    rivals: {? Cij_Aki_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 10.112, ? Cij_Aki_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 9.616, Cij_Aki_Bkj_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 7.936,
      Cij_Aki_Bkj_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 7.84,
      Cij_Aki_Bkj_HHS_BH_mma_MT128x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 7.744, Cij_Aki_Bkj_HHS_BH_skinny_MT32x64x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT4_8_WG8_8_4: 7.104,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT4_8_WG8_8_4: 7.104,
      Cij_Aki_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 7.104,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT4_8_WG8_8_4: 7.072,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x64x128_AC1_DU128_FR1_GSU1_SAK0_S5_TC1_TT2_8_WG8_8_4: 7.04,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS2_TC1_TT2_8_WG8_8_4: 7.04,
      Cij_Aki_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 7.04,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x32x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG8_4_4: 6.976,
      Cij_Aki_Bkj_HHS_BH_skinny_MT128x16x64_AC1_DU64_FR1_GSU1_SAK0_S5_TC1_TT4_4_WG32_4_2: 6.976,
      Cij_Aki_Bkj_HHS_BH_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS2_TC1_TT4_4_WG32_4_2: 6.944,
      Cij_Aki_Bkj_HHS_BH_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS1_TC1_TT4_4_WG32_4_2: 6.944,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG8_4_4: 6.912,
      Cij_Aki_Bkj_HHS_BH_skinny_MT64x16x128_AC1_DU128_FR1_GSU1_SAK0_S5_TC1_TT4_4_WG16_4_4: 6.912,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG8_4_4: 6.912,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS1_TC1_TT2_8_WG8_8_4: 6.912,
      Cij_Aki_Bkj_HHS_BH_skinny_MT64x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS2_TC1_TT4_4_WG16_4_4: 6.88,
      Cij_Aki_Bkj_HHS_BH_skinny_MT64x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS1_TC1_TT4_4_WG16_4_4: 6.848,
      Cij_Aki_Bkj_HHS_BH_mma_MT64x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 6.592, Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 5.664,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGM8: 5.6,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 5.6,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM4: 5.6,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 5.568,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C2_FN1_GSU1_PG132_PP1_PE1_S16_SB2_WGM16: 5.536,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM8: 5.504,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 5.472,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 5.44,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 5.44,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGMn8: 5.376,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C2_GSU1_PG132_PP1_PE1_S16_SB0_WGM16: 5.376}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 4864, n: 256, k: 2304, batch: 1,
      lda: 2304, ldb: 2304, ldc: 4864, ldd: 4864, stride_a: 11206656, stride_b: 589824,
      stride_c: 1245184, stride_d: 1245184, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT160x64x64_C1_GSU1_PG132_PP0_PE1_S7_SB2_WGM16
    time_us: 15.8199
    gflops: 362695.58
    spread: 0.0081
    rivals: {? Cij_Aki_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 244.0, ? Cij_Aki_Bkj_HHS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 161.44, Cij_Aki_Bkj_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 49.328,
      Cij_Aki_Bkj_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG16_8_2: 47.776,
      Cij_Aki_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 28.768,
      Cij_Aki_Bkj_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 26.88,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGMn8: 18.496,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGMn8: 18.4,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGM8: 17.344,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT128x96x64_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM8: 16.864}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 9344, n: 152, k: 5376, batch: 1,
      lda: 5376, ldb: 5376, ldc: 9344, ldd: 9344, stride_a: 50233344, stride_b: 817152,
      stride_c: 1420288, stride_d: 1420288, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT224x64x64_C1_GSU1_PG132_PP0_PE1_S6_SB1_WGM16
    time_us: 43.1137
    gflops: 354201.49
    spread: 0.00854
    rivals: {? Cij_Aki_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 660.624, ? Cij_Aki_Bkj_HHS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 425.36, Cij_Aki_Bkj_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 140.512,
      Cij_Aki_Bkj_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG16_8_2: 134.032,
      Cij_Aki_Bkj_HHS_BH_mma_MT128x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 72.176, Cij_Aki_Bkj_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 72.176,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT256x64x64_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGM4: 44.352,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT224x64x64_C2_GSU1_PG132_PP1_PE1_S5_SB2_WGM4: 43.328}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 176, n: 10920, k: 2304, batch: 1,
      lda: 2304, ldb: 10920, ldc: 176, ldd: 176, stride_a: 405504, stride_b: 25159680,
      stride_c: 1921920, stride_d: 1921920, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_wgmma_MT192x128x64_C3_FN1_GSU1_PG132_PP0_PE1_S5_SB1_WGM16
    time_us: 25.5158
    gflops: 347087.19
    spread: 0.00847
    rivals: {? Cij_Aki_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 352.24, Cij_Aki_Bjk_HHS_BH_tiled_MT64x64x16_AC0_DU16_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TT4_4_VW4_WS8_4_WG16_16_1_WGM8: 303.568,
      Cij_Aki_Bjk_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 81.712,
      Cij_Aki_Bjk_HHS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 81.552,
      Cij_Aki_Bjk_HHS_BH_mma_MT64x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 50.384, Cij_Aki_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 49.936}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 240, n: 19968, k: 17792, batch: 1,
      lda: 17792, ldb: 19968, ldc: 240, ldd: 240, stride_a: 4270080, stride_b: 355270656,
      stride_c: 4792320, stride_d: 4792320, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_wgmma_MT240x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn16
    time_us: 270.24
    gflops: 631031.36
    spread: 0.00109
    rivals: {Cij_Aki_Bjk_HHS_BH_tiled_MT128x64x16_AC0_DU16_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 5186.752,
      ? Cij_Aki_Bjk_HHS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 4434.176, Cij_Aki_Bjk_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 1104.736,
      Cij_Aki_Bjk_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG16_8_2: 1057.888,
      Cij_Aki_Bjk_HHS_BH_mma_MT128x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 488.64,
      Cij_Aki_Bjk_HHS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 431.776,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_TS1_WGM8: 423.728,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_WGM8: 418.688,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGM8: 392.0,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGM8: 390.848,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_TS1_WGM8: 387.52,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_TS1_WGMn8: 362.112,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT128x160x64_C2_FN1_GSU1_PG132_PP0_PE1_S5_SB1_WGMn8: 336.288,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT128x192x64_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGMn8: 305.088,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGM8: 299.552,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP1_PE1_S6_SB2_TS1_WGMn8: 285.056,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT128x128x64_C2_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGMn8: 283.808,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn8: 275.776,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn8: 272.0631,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT256x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGM8: 271.9552}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 256, n: 336, k: 1280, batch: 1,
      lda: 1280, ldb: 336, ldc: 256, ldd: 256, stride_a: 327680, stride_b: 430080,
      stride_c: 86016, stride_d: 86016, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8
    time_us: 7.2038
    gflops: 30567.334
    spread: 0.00556
    rivals: {? Cij_Aki_Bjk_HHS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 21.104, ? Cij_Aki_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 19.552, Cij_Aki_Bjk_HHS_BH_skinny_MT16x64x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT2_8_WG8_8_4: 10.24,
      Cij_Aki_Bjk_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT2_8_WG8_8_4: 10.176,
      Cij_Aki_Bjk_HHS_BH_skinny_MT64x16x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT4_4_WG16_4_4: 10.048,
      Cij_Aki_Bjk_HHS_BH_skinny_MT64x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT4_4_WG16_4_4: 9.984,
      Cij_Aki_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 9.44,
      Cij_Aki_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 9.44,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x32x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG8_4_4: 9.312,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG8_4_4: 9.12,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGMn8: 7.424,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGM8: 7.328,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGM8: 7.296,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_TS1_WGM8: 7.296,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGMn8: 7.296,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 7.232,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_TS1_WGMn8: 7.2,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 7.168}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 1696, n: 1920, k: 752, batch: 1,
      lda: 752, ldb: 1920, ldc: 1696, ldd: 1696, stride_a: 1275392, stride_b: 1443840,
      stride_c: 3256320, stride_d: 3256320, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_wgmma_MT192x144x64_C3_FN1_GSU1_PG132_PP0_PE1_S4_SB1_WGM4
    time_us: 13.784
    gflops: 355303.63
    spread: 0.01626
    rivals: {Cij_Aki_Bjk_HHS_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 142.768,
      ? Cij_Aki_Bjk_HHS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 136.768, Cij_Aki_Bjk_HHS_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG16_8_2: 47.248,
      Cij_Aki_Bjk_HHS_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC1_TT4_8_WG16_8_2: 46.352,
      Cij_Aki_Bjk_HHS_BH_mma_MT256x128x64_GSU1_PLR1_PE1_S3_W4_2_WD0_WGM8: 23.584,
      Cij_Aki_Bjk_HHS_BH_mma_MT256x128x64_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 23.376,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT240x128x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_TS1_WGMn16: 15.488,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT128x256x64_C2_GSU1_PG132_PP0_PE1_S4_SB2_WGMn8: 14.72}
  - problem: {problem_type: Cij_Aik_Bkj_CB, m: 1328, n: 1648, k: 1696, batch: 1, lda: 1328,
      ldb: 1696, ldc: 1328, ldd: 1328, stride_a: 2252288, stride_b: 2795008, stride_c: 2188544,
      stride_d: 2188544, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 510.6837
    gflops: 58145.903
    spread: 0.00287
    rivals: {Cij_Aik_Bkj_CB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 828.032,
      Cij_Aik_Bkj_CB_tiled_MT128x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 697.632,
      Cij_Aik_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 599.168,
      Cij_Aik_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 592.192,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 591.36, Cij_Aik_Bkj_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 589.12,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 588.256,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 580.768,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 578.208,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 575.136,
      Cij_Aik_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W4_2_WD1_WGM8: 571.712,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 567.808, Cij_Aik_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W4_2_WD1_WGM8: 565.44,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W1_2_WD1_WGM8: 560.672,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S5_TS2_W1_2_WD1_WGM8: 560.416,
      Cij_Aik_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 557.088,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 555.808,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 554.464, Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 553.568,
      Cij_Aik_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 553.28,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 551.968,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W1_2_WD1_WGM8: 550.688,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 550.624,
      Cij_Aik_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 549.728,
      Cij_Aik_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 547.2,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S5_TS2_W1_2_WD1_WGM8: 546.336,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 544.576,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 544.352,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 544.288,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 542.432,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 534.88,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 531.488,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 531.264,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 526.048,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 523.616,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 523.52,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 521.44,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 512.4676,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 510.656,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 510.464,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 510.176}
  - problem: {problem_type: Cij_Aik_Bjk_CB, m: 1760, n: 1944, k: 2752, batch: 1, lda: 1760,
      ldb: 1944, ldc: 1760, ldd: 1760, stride_a: 4843520, stride_b: 5349888, stride_c: 3421440,
      stride_d: 3421440, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S5_W2_2_WD1_WGM8
    time_us: 1281.1454
    gflops: 58796.155
    spread: 0.00369
    rivals: {Cij_Aik_Bjk_CB_tiled_MT128x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 1610.656,
      Cij_Aik_Bjk_CB_tiled_MT128x32x8_AC1_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 1604.96,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_GSU1_PLR0_PE1_S3_W2_4_WD1_WGM8: 1528.64, Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 1477.28,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 1476.96,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1475.936,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1475.872,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_4_WD1_WGM8: 1461.728, Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1438.208,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1438.112,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 1437.728,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 1437.6,
      Cij_Aik_Bjk_CB_mma_MT64x128x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1437.056,
      Cij_Aik_Bjk_CB_mma_MT128x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W4_2_WD1_WGM8: 1418.896,
      Cij_Aik_Bjk_CB_mma_MT128x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W4_2_WD1_WGM8: 1410.768,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W1_2_WD1_WGM8: 1393.264,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W1_2_WD1_WGM8: 1385.68,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 1384.464,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 1384.256,
      Cij_Aik_Bjk_CB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1377.68,
      Cij_Aik_Bjk_CB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1374.064,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 1369.168,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 1368.976, Cij_Aik_Bjk_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 1368.8,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 1366.832,
      Cij_Aik_Bjk_CB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1364.496,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 1347.76,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 1341.584,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S5_W2_2_WD1_WGM8: 1332.832, Cij_Aik_Bjk_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 1326.752,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 1319.392,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 1313.952,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 1313.776,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 1313.488,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 1307.792,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 1305.952,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1298.064,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1291.86,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1287.68,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1287.296,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1281.072}
  - problem: {problem_type: Cij_Aki_Bkj_CB, m: 1488, n: 1520, k: 1984, batch: 1, lda: 1984,
      ldb: 1984, ldc: 1488, ldd: 1488, stride_a: 2952192, stride_b: 3015680, stride_c: 2261760,
      stride_d: 2261760, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8
    time_us: 604.9837
    gflops: 59338.218
    spread: 0.00172
    rivals: {Cij_Aki_Bkj_CB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 953.088,
      Cij_Aki_Bkj_CB_tiled_MT128x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 865.776,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 705.728,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 704.288,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 701.216,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 700.928,
      Cij_Aki_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W4_2_WD1_WGM8: 679.872,
      Cij_Aki_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 678.4,
      Cij_Aki_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W4_2_WD1_WGM8: 675.776,
      Cij_Aki_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 672.8,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 668.352, Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W1_2_WD1_WGM8: 668.16,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 666.112, Cij_Aki_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 665.44,
      Cij_Aki_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 663.456,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 663.232,
      Cij_Aki_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 663.136,
      Cij_Aki_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 660.512,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S5_TS2_W1_2_WD1_WGM8: 658.944,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W1_2_WD1_WGM8: 657.056,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 656.576, Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 656.16,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 655.52,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 650.816,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 650.752,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S5_TS2_W1_2_WD1_WGM8: 648.16,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 647.52,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 643.552, Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 636.128,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 636.0,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 630.784,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 630.208,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 629.152,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 628.768,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 628.032,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 626.752,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 623.648,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 623.488,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 619.6082,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 618.848,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 611.008}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 22, n: 62, k: 99214, batch: 1, lda: 22,
      ldb: 62, ldc: 22, ldd: 22, stride_a: 2182708, stride_b: 6151268, stride_c: 1364,
      stride_d: 1364, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8
    time_us: 37.6394
    gflops: 7190.7573
    spread: 0.00574
    rivals: {Cij_Aik_Bjk_DB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 61.984,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 52.384,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 51.616,
      Cij_Aik_Bjk_DB_tiled_MT32x32x8_AC1_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 50.624,
      Cij_Aik_Bjk_DB_skinny_MT24x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT12_4_WG2_16_8: 45.44,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 44.448,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 42.56,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 42.496,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 42.432,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 42.016,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 41.504,
      Cij_Aik_Bjk_DB_skinny_MT24x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG2_16_8: 41.504,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 41.056,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 40.8,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 40.704,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 39.968,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 39.392,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 39.2886,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 39.232,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 39.0448,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 38.08}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 94, n: 46, k: 275884, batch: 1, lda: 94,
      ldb: 46, ldc: 94, ldd: 94, stride_a: 25933096, stride_b: 12690664, stride_c: 4324,
      stride_d: 4324, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8
    time_us: 124.9575
    gflops: 19093.25
    spread: 0.00109
    rivals: {Cij_Aik_Bjk_DB_tiled_MT32x32x16_AC1_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 275.168,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 254.96,
      Cij_Aik_Bjk_DB_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 250.464,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 213.408,
      Cij_Aik_Bjk_DB_skinny_MT48x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT12_4_WG4_16_4: 211.616,
      Cij_Aik_Bjk_DB_skinny_MT48x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG4_16_4: 207.04,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 189.664,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 178.784,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 173.472,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 156.48,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 155.712,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 147.68,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 146.24,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 141.216,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 140.288,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 136.512,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 133.152,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 132.864,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 132.672,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 131.776,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 129.376,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 128.384,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 127.584,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 127.4202,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 126.24,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 125.824}
  - problem: {problem_type: Cijk_Alik_Bljk_DB, m: 5, n: 13, k: 14, batch: 78864, lda: 14,
      ldb: 14, ldc: 5, ldd: 5, stride_a: 70, stride_b: 182, stride_c: 65, stride_d: 65,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cijk_Alik_Bljk_DB_batched_MT3x3x1_LKB16_NT128_TT3_3_VW1
    time_us: 71.48
    gflops: 2008.009
    spread: 0.0019
    rivals: {Cijk_Alik_Bljk_DB_skinny_MT16x16x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG4_4_16: 759.536,
      Cijk_Alik_Bljk_DB_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG4_4_16: 759.248,
      Cijk_Alik_Bljk_DB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 417.2,
      Cijk_Alik_Bljk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 220.624,
      Cijk_Alik_Bljk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 220.4,
      Cijk_Alik_Bljk_DB_tiled_MT16x16x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR1_PLR1_TT2_4_VW2_WS8_1_WG8_4_1_WGM8: 109.616,
      Cijk_Alik_Bljk_DB_batched_MT8x4x1_LKB16_NT128_TT8_4_VW1: 94.912, Cijk_Alik_Bljk_DB_batched_MT8x4x1_LKB16_NT64_TT8_4_VW1: 75.744,
      Cijk_Alik_Bljk_DB_batched_MT8x4x1_LKB56_NT256_TT8_4_VW1: 74.88, Cijk_Alik_Bljk_DB_batched_MT2x2x1_LKB56_NT256_TT2_2_VW1: 74.816,
      Cijk_Alik_Bljk_DB_batched_MT8x4x1_LKB32_NT128_TT8_4_VW1: 74.464, Cijk_Alik_Bljk_DB_batched_MT3x3x1_LKB56_NT256_TT3_3_VW1: 74.176,
      Cijk_Alik_Bljk_DB_batched_MT2x2x1_LKB16_NT64_TT2_2_VW1: 73.504, Cijk_Alik_Bljk_DB_batched_MT4x4x1_LKB56_NT256_TT4_4_VW1: 73.44,
      Cijk_Alik_Bljk_DB_batched_MT3x3x1_LKB32_NT128_TT3_3_VW1: 73.376, Cijk_Alik_Bljk_DB_batched_MT3x3x1_LKB16_NT64_TT3_3_VW1: 72.128,
      Cijk_Alik_Bljk_DB_batched_MT2x2x1_LKB32_NT128_TT2_2_VW1: 72.128, Cijk_Alik_Bljk_DB_batched_MT4x4x1_LKB16_NT128_TT4_4_VW1: 72.064,
      Cijk_Alik_Bljk_DB_batched_MT4x4x1_LKB16_NT64_TT4_4_VW1: 72.032, Cijk_Alik_Bljk_DB_batched_MT4x4x1_LKB32_NT128_TT4_4_VW1: 71.936,
      Cijk_Alik_Bljk_DB_batched_MT2x2x1_LKB16_NT128_TT2_2_VW1: 71.6483}
  - problem: {problem_type: Cijk_Alik_Bljk_DB, m: 10, n: 10, k: 10, batch: 83333,
      lda: 10, ldb: 10, ldc: 10, ldd: 10, stride_a: 100, stride_b: 100, stride_c: 100,
      stride_d: 100, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cijk_Alik_Bljk_DB_batched_MT3x3x1_LKB16_NT128_TT3_3_VW1
    time_us: 71.8405
    gflops: 2319.9449
    spread: 0.002
    rivals: {Cijk_Alik_Bljk_DB_skinny_MT16x16x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG4_4_16: 796.816,
      Cijk_Alik_Bljk_DB_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG4_4_16: 796.384,
      Cijk_Alik_Bljk_DB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 410.752,
      Cijk_Alik_Bljk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 231.328,
      Cijk_Alik_Bljk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 230.72,
      Cijk_Alik_Bljk_DB_tiled_MT16x16x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR1_PLR1_TT2_4_VW2_WS8_1_WG8_4_1_WGM8: 109.696,
      Cijk_Alik_Bljk_DB_batched_MT8x4x1_LKB16_NT128_TT8_4_VW1: 98.4, Cijk_Alik_Bljk_DB_batched_MT8x4x1_LKB56_NT256_TT8_4_VW1: 80.512,
      Cijk_Alik_Bljk_DB_batched_MT4x4x2_LKB56_NT256_TT4_4_VW2: 76.864, Cijk_Alik_Bljk_DB_batched_MT4x4x2_LKB16_NT128_TT4_4_VW2: 76.704,
      Cijk_Alik_Bljk_DB_batched_MT8x4x1_LKB32_NT128_TT8_4_VW1: 76.704, Cijk_Alik_Bljk_DB_batched_MT2x2x2_LKB56_NT256_TT2_2_VW2: 75.936,
      Cijk_Alik_Bljk_DB_batched_MT4x4x1_LKB56_NT256_TT4_4_VW1: 75.744, Cijk_Alik_Bljk_DB_batched_MT8x4x1_LKB16_NT64_TT8_4_VW1: 75.648,
      Cijk_Alik_Bljk_DB_batched_MT4x4x2_LKB32_NT128_TT4_4_VW2: 75.616, Cijk_Alik_Bljk_DB_batched_MT4x4x1_LKB32_NT128_TT4_4_VW1: 75.392,
      Cijk_Alik_Bljk_DB_batched_MT2x2x1_LKB56_NT256_TT2_2_VW1: 75.328, Cijk_Alik_Bljk_DB_batched_MT2x2x2_LKB32_NT128_TT2_2_VW2: 74.944,
      Cijk_Alik_Bljk_DB_batched_MT2x2x2_LKB16_NT64_TT2_2_VW2: 74.72, Cijk_Alik_Bljk_DB_batched_MT2x2x1_LKB32_NT128_TT2_2_VW1: 74.368,
      Cijk_Alik_Bljk_DB_batched_MT2x2x1_LKB16_NT64_TT2_2_VW1: 74.112, Cijk_Alik_Bljk_DB_batched_MT4x4x1_LKB16_NT128_TT4_4_VW1: 73.728,
      Cijk_Alik_Bljk_DB_batched_MT4x4x2_LKB16_NT64_TT4_4_VW2: 73.6, Cijk_Alik_Bljk_DB_batched_MT3x3x1_LKB56_NT256_TT3_3_VW1: 73.376,
      Cijk_Alik_Bljk_DB_batched_MT4x4x1_LKB16_NT64_TT4_4_VW1: 73.344, Cijk_Alik_Bljk_DB_batched_MT2x2x1_LKB16_NT128_TT2_2_VW1: 73.0321,
      Cijk_Alik_Bljk_DB_batched_MT3x3x1_LKB32_NT128_TT3_3_VW1: 72.908, Cijk_Alik_Bljk_DB_batched_MT2x2x2_LKB16_NT128_TT2_2_VW2: 72.576,
      Cijk_Alik_Bljk_DB_batched_MT3x3x1_LKB16_NT64_TT3_3_VW1: 72.0561}
  - problem: {problem_type: Cijk_Alik_Bljk_DB, m: 27, n: 12, k: 7, batch: 41876, lda: 7,
      ldb: 7, ldc: 27, ldd: 27, stride_a: 189, stride_b: 84, stride_c: 324, stride_d: 324,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cijk_Alik_Bljk_DB_batched_MT3x3x1_LKB16_NT128_TT3_3_VW1
    time_us: 74.214
    gflops: 2559.4839
    spread: 0.00291
    rivals: {Cijk_Alik_Bljk_DB_skinny_MT128x16x32_AC1_DU32_FR1_GSU1_SAK1_S3_TC0_TT4_8_WG32_2_2: 1012.352,
      Cijk_Alik_Bljk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT4_8_WG32_2_2: 1012.096,
      Cijk_Alik_Bljk_DB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 229.568,
      Cijk_Alik_Bljk_DB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 229.376,
      Cijk_Alik_Bljk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 227.136,
      Cijk_Alik_Bljk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 227.056,
      Cijk_Alik_Bljk_DB_batched_MT8x4x1_LKB16_NT128_TT8_4_VW1: 113.712, Cijk_Alik_Bljk_DB_batched_MT8x4x1_LKB56_NT256_TT8_4_VW1: 93.312,
      Cijk_Alik_Bljk_DB_batched_MT3x3x1_LKB16_NT64_TT3_3_VW1: 92.064, Cijk_Alik_Bljk_DB_batched_MT2x2x1_LKB56_NT256_TT2_2_VW1: 89.12,
      Cijk_Alik_Bljk_DB_batched_MT3x3x1_LKB56_NT256_TT3_3_VW1: 84.256, Cijk_Alik_Bljk_DB_batched_MT8x4x1_LKB16_NT64_TT8_4_VW1: 83.456,
      Cijk_Alik_Bljk_DB_batched_MT3x3x1_LKB32_NT128_TT3_3_VW1: 81.152, Cijk_Alik_Bljk_DB_batched_MT4x4x1_LKB16_NT128_TT4_4_VW1: 80.416,
      Cijk_Alik_Bljk_DB_batched_MT4x4x1_LKB56_NT256_TT4_4_VW1: 78.912, Cijk_Alik_Bljk_DB_batched_MT2x2x1_LKB32_NT128_TT2_2_VW1: 78.688,
      Cijk_Alik_Bljk_DB_batched_MT8x4x1_LKB32_NT128_TT8_4_VW1: 77.184, Cijk_Alik_Bljk_DB_batched_MT2x2x1_LKB16_NT64_TT2_2_VW1: 75.264,
      Cijk_Alik_Bljk_DB_batched_MT4x4x1_LKB32_NT128_TT4_4_VW1: 74.464, Cijk_Alik_Bljk_DB_batched_MT4x4x1_LKB16_NT64_TT4_4_VW1: 74.208}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 94, n: 38, k: 135268, batch: 1, lda: 135268,
      ldb: 135268, ldc: 94, ldd: 94, stride_a: 12715192, stride_b: 5140184, stride_c: 3572,
      stride_d: 3572, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8
    time_us: 65.9631
    gflops: 14649.927
    spread: 0.00376
    rivals: {Cij_Aki_Bkj_DB_tiled_MT64x8x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 248.624,
      Cij_Aki_Bkj_DB_tiled_MT64x8x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 245.056,
      Cij_Aki_Bkj_DB_skinny_MT48x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT12_4_WG4_16_4: 119.376,
      Cij_Aki_Bkj_DB_skinny_MT48x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG4_16_4: 110.528,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 93.568,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 92.832,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 82.912,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 81.376,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 78.656,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 77.632,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 77.472,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 76.512,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 75.072,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 74.784,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 73.216,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 72.0,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 71.36,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 71.264,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 70.176,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 70.016,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 69.472,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 69.248,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 68.256,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 68.244,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 67.925,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 66.848}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 122, n: 18, k: 331656, batch: 1, lda: 331656,
      ldb: 331656, ldc: 122, ldd: 122, stride_a: 40462032, stride_b: 5969808, stride_c: 2196,
      stride_d: 2196, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8
    time_us: 139.0882
    gflops: 10472.73
    spread: 0.00351
    rivals: {Cij_Aki_Bkj_DB_tiled_MT64x8x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 367.872,
      Cij_Aki_Bkj_DB_tiled_MT64x8x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 365.2,
      Cij_Aki_Bkj_DB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 220.176,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 177.536,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 169.792,
      Cij_Aki_Bkj_DB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS2_TC0_TT8_8_WG16_4_2: 169.568,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 168.896,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 164.448,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 159.616,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 157.632,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 157.376,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 155.424,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 153.44,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 152.832,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 151.936,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 151.36,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 150.112,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 149.28,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 147.744,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 147.232,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 145.824,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 144.704,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 142.304,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 142.08,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 141.856,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 141.664,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 138.144}
  - problem: {problem_type: Cij_Aik_Bkj_ZB, m: 1400, n: 1088, k: 1968, batch: 1, lda: 1400,
      ldb: 1968, ldc: 1400, ldd: 1400, stride_a: 2755200, stride_b: 2141184, stride_c: 1523200,
      stride_d: 1523200, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8
    time_us: 431.544
    gflops: 55570.836
    spread: 0.00095
    rivals: {Cij_Aik_Bkj_ZB_tiled_MT64x64x16_AC2_DU16_GRVW1_GSU1_IO1_IU16_LPA0_LPB1_MR0_PGR1_PLR1_TT4_8_VW1_WS8_4_WG16_8_1_WGM8: 1185.952,
      Cij_Aik_Bkj_ZB_tiled_MT64x64x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB1_MR0_PGR1_PLR1_TT4_8_VW1_WS8_4_WG16_8_1_WGM8: 1152.016,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 555.36,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 549.504,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 543.36,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S5_W2_4_WD1_WGM8: 541.088, Cij_Aik_Bkj_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S3_W2_4_WD1_WGM8: 536.96,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 536.128,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S3_W2_4_WD1_WGM8: 533.952, Cij_Aik_Bkj_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S5_W2_4_WD1_WGM8: 533.76,
      Cij_Aik_Bkj_ZB_mma_MT128x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W4_2_WD1_WGM8: 517.568,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 509.28,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 505.056,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 500.512,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 492.768,
      Cij_Aik_Bkj_ZB_mma_MT64x128x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 486.208,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 483.552, Cij_Aik_Bkj_ZB_mma_MT64x128x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 482.176,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 480.256,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 478.336,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 472.96, Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W1_2_WD1_WGM8: 472.32,
      Cij_Aik_Bkj_ZB_mma_MT128x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 471.168,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 467.776, Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S5_TS2_W1_2_WD1_WGM8: 463.456,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 461.44,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 461.312, Cij_Aik_Bkj_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 459.232,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 451.136,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 450.432, Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 449.952,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 449.216,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 447.936,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 444.448,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 443.104,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 438.976,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 437.76,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 435.5512,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 435.456,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 435.04,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 432.704}
  - problem: {problem_type: Cij_Aik_Bjk_ZB, m: 1984, n: 1872, k: 1208, batch: 1, lda: 1984,
      ldb: 1872, ldc: 1984, ldd: 1984, stride_a: 2396672, stride_b: 2261376, stride_c: 3714048,
      stride_d: 3714048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8
    time_us: 644.1028
    gflops: 55724.893
    spread: 0.00125
    rivals: {Cij_Aik_Bjk_ZB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW1_WS8_1_WG8_8_2_WGM8: 1572.064,
      Cij_Aik_Bjk_ZB_tiled_MT32x32x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW1_WS8_1_WG8_8_2_WGM8: 1520.544,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 835.408,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 813.824,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 796.48,
      Cij_Aik_Bjk_ZB_mma_MT128x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W4_2_WD1_WGM8: 790.08,
      Cij_Aik_Bjk_ZB_mma_MT64x128x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 787.872,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 777.088,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 773.408,
      Cij_Aik_Bjk_ZB_mma_MT128x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 763.168,
      Cij_Aik_Bjk_ZB_mma_MT64x128x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 763.008,
      Cij_Aik_Bjk_ZB_mma_MT64x128x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 761.696,
      Cij_Aik_Bjk_ZB_mma_MT128x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W4_2_WD1_WGM8: 760.112,
      Cij_Aik_Bjk_ZB_mma_MT64x128x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 737.28,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 734.0,
      Cij_Aik_Bjk_ZB_mma_MT128x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 732.512,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S5_W1_2_WD1_WGM8: 694.528, Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S5_TS2_W1_2_WD1_WGM8: 692.992,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 681.376,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 678.816,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 676.832,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 676.8,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 675.648, Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 671.936,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 670.656,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 669.728,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 661.312,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 661.056,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 661.056,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 659.968,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 659.2, Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 658.88,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S5_W2_2_WD1_WGM8: 657.952, Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 657.76,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 657.312,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 654.56,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 654.336,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 653.28, Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 650.176,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S5_W2_2_WD1_WGM8: 643.968, Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 641.344}
  - problem: {problem_type: Cij_Aki_Bkj_ZB, m: 1328, n: 1608, k: 1320, batch: 1, lda: 1320,
      ldb: 1320, ldc: 1328, ldd: 1328, stride_a: 1752960, stride_b: 2122560, stride_c: 2135424,
      stride_d: 2135424, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8
    time_us: 423.7184
    gflops: 53219.491
    spread: 0.00567
    rivals: {Cij_Aki_Bkj_ZB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA1_LPB1_MR0_PGR1_PLR1_TS2_TT4_4_VW1_WS8_1_WG8_8_2_WGM8: 1401.472,
      Cij_Aki_Bkj_ZB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA1_LPB1_MR0_PGR1_PLR1_TS2_TT4_4_VW1_WS8_1_WG8_8_2_WGM8: 1192.288,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 533.28,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 528.832,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 504.48,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 502.016,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 486.368, Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 484.608,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 481.92,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 481.824, Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 481.728,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 478.88,
      Cij_Aki_Bkj_ZB_mma_MT128x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W4_2_WD1_WGM8: 476.448,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 474.88, Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 470.464,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 469.888, Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 466.336,
      Cij_Aki_Bkj_ZB_mma_MT128x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W4_2_WD1_WGM8: 463.808,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W1_2_WD1_WGM8: 462.432,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S5_TS2_W1_2_WD1_WGM8: 461.504,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W1_2_WD1_WGM8: 459.904,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W1_2_WD1_WGM8: 458.016,
      Cij_Aki_Bkj_ZB_mma_MT64x128x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 457.344,
      Cij_Aki_Bkj_ZB_mma_MT128x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 449.952,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 449.888,
      Cij_Aki_Bkj_ZB_mma_MT64x128x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 449.44,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 447.936,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 441.856,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 440.736,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 440.48,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 438.848,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 438.816,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 437.952,
      Cij_Aki_Bkj_ZB_mma_MT128x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 437.888,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 437.408,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 436.608,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 435.648,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 435.584,
      Cij_Aki_Bkj_ZB_mma_MT64x128x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 435.296,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 428.3184,
      Cij_Aki_Bkj_ZB_mma_MT64x128x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 426.912}
  - problem: {problem_type: Cijk_Ailk_Bjlk_HHS_BH, m: 3, n: 9, k: 29, batch: 266666,
      lda: 3, ldb: 9, ldc: 3, ldd: 3, stride_a: 87, stride_b: 261, stride_c: 27, stride_d: 27,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cijk_Ailk_Bjlk_HHS_BH_batched_MT3x3x1_LKB16_NT64_TT3_3_VW1
    time_us: 77.1127
    gflops: 5415.4368
    spread: 0.00156
    rivals: {Cijk_Ailk_Bjlk_HHS_BH_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S10_TS1_TC0_TT4_4_WG4_4_16: 3087.328,
      Cijk_Ailk_Bjlk_HHS_BH_skinny_MT16x16x128_AC1_DU128_FR1_GSU1_SAK0_S10_TC0_TT4_4_WG4_4_16: 3086.688,
      Cijk_Ailk_Bjlk_HHS_BH_mma_MT64x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 2403.072,
      Cijk_Ailk_Bjlk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 2143.424,
      ? Cijk_Ailk_Bjlk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 1321.792, Cijk_Ailk_Bjlk_HHS_BH_tiled_MT16x16x8_AC0_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TT2_4_VW2_WS8_1_WG8_4_1_WGM8: 358.336,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x1_LKB56_NT256_TT4_4_VW1: 94.784, Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x1_LKB16_NT128_TT4_4_VW1: 90.88,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT3x3x1_LKB56_NT256_TT3_3_VW1: 87.5553, Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x1_LKB32_NT128_TT4_4_VW1: 86.4271,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT3x3x1_LKB32_NT128_TT3_3_VW1: 79.796, Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x1_LKB16_NT64_TT4_4_VW1: 79.616,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT3x3x1_LKB16_NT128_TT3_3_VW1: 79.584}
  - problem: {problem_type: Cijk_Ailk_Bjlk_HHS_BH, m: 7, n: 7, k: 7, batch: 680272,
      lda: 7, ldb: 7, ldc: 7, ldd: 7, stride_a: 49, stride_b: 49, stride_c: 49, stride_d: 49,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x1_LKB16_NT64_TT4_4_VW1
    time_us: 74.6601
    gflops: 6250.5487
    spread: 0.00129
    rivals: {Cijk_Ailk_Bjlk_HHS_BH_mma_MT64x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 5075.52,
      Cijk_Ailk_Bjlk_HHS_BH_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 5045.952,
      Cijk_Ailk_Bjlk_HHS_BH_skinny_MT128x8x32_AC1_DU32_FR1_GSU1_SAK0_S3_TC0_TT4_8_WG32_1_4: 5039.456,
      Cijk_Ailk_Bjlk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 4394.688,
      Cijk_Ailk_Bjlk_HHS_BH_tiled_MT16x16x8_AC0_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TT2_4_VW2_WS8_1_WG8_4_1_WGM8: 571.12,
      Cijk_Ailk_Bjlk_HHS_BH_tiled_MT8x8x4_AC0_DU4_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TT1_2_VW1_WS8_1_WG8_4_1_WGM8: 414.048,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT8x4x1_LKB16_NT128_TT8_4_VW1: 114.688, Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x1_LKB56_NT256_TT4_4_VW1: 79.04,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x1_LKB16_NT128_TT4_4_VW1: 78.0497, Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x1_LKB32_NT128_TT4_4_VW1: 76.6121,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT8x4x1_LKB32_NT128_TT8_4_VW1: 76.1568, Cijk_Ailk_Bjlk_HHS_BH_batched_MT8x4x1_LKB16_NT64_TT8_4_VW1: 76.0424,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT8x4x1_LKB56_NT256_TT8_4_VW1: 75.936}
  - problem: {problem_type: Cijk_Ailk_Bjlk_HHS_BH, m: 12, n: 12, k: 12, batch: 231481,
      lda: 12, ldb: 12, ldc: 12, ldd: 12, stride_a: 144, stride_b: 144, stride_c: 144,
      stride_d: 144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x4_LKB16_NT64_TT4_4_VW4
    time_us: 73.3041
    gflops: 10913.419
    spread: 0.00284
    rivals: {Cijk_Ailk_Bjlk_HHS_BH_skinny_MT16x16x128_AC1_DU128_FR1_GSU1_SAK0_S10_TC0_TT4_4_WG4_4_16: 1937.152,
      Cijk_Ailk_Bjlk_HHS_BH_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S10_TS1_TC0_TT4_4_WG4_4_16: 1935.936,
      Cijk_Ailk_Bjlk_HHS_BH_mma_MT64x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 1750.976,
      Cijk_Ailk_Bjlk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 1515.488,
      ? Cijk_Ailk_Bjlk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 991.536, Cijk_Ailk_Bjlk_HHS_BH_tiled_MT16x16x8_AC0_DU8_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TT2_4_VW2_WS8_1_WG8_4_1_WGM8: 242.576,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT8x4x1_LKB56_NT256_TT8_4_VW1: 96.448, Cijk_Ailk_Bjlk_HHS_BH_batched_MT8x4x1_LKB32_NT128_TT8_4_VW1: 92.288,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT8x4x4_LKB16_NT128_TT8_4_VW4: 90.656, Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x1_LKB56_NT256_TT4_4_VW1: 87.232,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x1_LKB32_NT128_TT4_4_VW1: 84.8, Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x1_LKB16_NT64_TT4_4_VW1: 84.192,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x1_LKB16_NT128_TT4_4_VW1: 82.88, Cijk_Ailk_Bjlk_HHS_BH_batched_MT8x4x4_LKB16_NT64_TT8_4_VW4: 81.6,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT8x4x4_LKB56_NT256_TT8_4_VW4: 81.12, Cijk_Ailk_Bjlk_HHS_BH_batched_MT8x4x4_LKB32_NT128_TT8_4_VW4: 79.872,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x2_LKB56_NT256_TT4_4_VW2: 76.896, Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x2_LKB32_NT128_TT4_4_VW2: 75.744,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x4_LKB56_NT256_TT4_4_VW4: 75.1243, Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x2_LKB16_NT64_TT4_4_VW2: 74.6831,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x4_LKB32_NT128_TT4_4_VW4: 74.144, Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x2_LKB16_NT128_TT4_4_VW2: 73.472,
      Cijk_Ailk_Bjlk_HHS_BH_batched_MT4x4x4_LKB16_NT128_TT4_4_VW4: 73.408}
  - problem: {problem_type: Cijk_Ailk_Bljk_SB, m: 6, n: 2, k: 13, batch: 431034, lda: 6,
      ldb: 13, ldc: 6, ldd: 6, stride_a: 78, stride_b: 26, stride_c: 12, stride_d: 12,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cijk_Ailk_Bljk_SB_batched_MT2x2x1_LKB32_NT128_TT2_2_VW1
    time_us: 73.2639
    gflops: 1835.5917
    spread: 0.00109
    rivals: {Cijk_Ailk_Bljk_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 3494.88,
      Cijk_Ailk_Bljk_SB_skinny_MT128x8x32_AC1_DU32_FR1_GSU1_SAK0_S3_TC0_TT4_8_WG32_1_4: 3082.624,
      Cijk_Ailk_Bljk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 1854.912,
      Cijk_Ailk_Bljk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 1854.432,
      Cijk_Ailk_Bljk_SB_tiled_MT16x16x8_AC2_DU8_GRVW2_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TT2_4_VW2_WS8_1_WG8_4_1_WGM8: 432.128,
      Cijk_Ailk_Bljk_SB_tiled_MT8x8x4_AC2_DU4_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR1_PLR1_TT1_2_VW1_WS8_1_WG8_4_1_WGM8: 304.336,
      Cijk_Ailk_Bljk_SB_batched_MT8x4x1_LKB16_NT128_TT8_4_VW1: 105.76, Cijk_Ailk_Bljk_SB_batched_MT8x4x1_LKB56_NT256_TT8_4_VW1: 87.84,
      Cijk_Ailk_Bljk_SB_batched_MT2x2x1_LKB56_NT256_TT2_2_VW1: 85.184, Cijk_Ailk_Bljk_SB_batched_MT4x4x1_LKB16_NT128_TT4_4_VW1: 83.552,
      Cijk_Ailk_Bljk_SB_batched_MT4x4x1_LKB56_NT256_TT4_4_VW1: 82.464, Cijk_Ailk_Bljk_SB_batched_MT8x4x1_LKB16_NT64_TT8_4_VW1: 78.88,
      Cijk_Ailk_Bljk_SB_batched_MT3x3x1_LKB56_NT256_TT3_3_VW1: 78.208, Cijk_Ailk_Bljk_SB_batched_MT2x2x1_LKB16_NT64_TT2_2_VW1: 75.264,
      Cijk_Ailk_Bljk_SB_batched_MT3x3x1_LKB16_NT128_TT3_3_VW1: 74.88, Cijk_Ailk_Bljk_SB_batched_MT2x2x1_LKB16_NT128_TT2_2_VW1: 74.464,
      Cijk_Ailk_Bljk_SB_batched_MT8x4x1_LKB32_NT128_TT8_4_VW1: 74.208, Cijk_Ailk_Bljk_SB_batched_MT4x4x1_LKB32_NT128_TT4_4_VW1: 73.92,
      Cijk_Ailk_Bljk_SB_batched_MT4x4x1_LKB16_NT64_TT4_4_VW1: 73.9, Cijk_Ailk_Bljk_SB_batched_MT3x3x1_LKB32_NT128_TT3_3_VW1: 73.2959,
      Cijk_Ailk_Bljk_SB_batched_MT3x3x1_LKB16_NT64_TT3_3_VW1: 73.28}
  - problem: {problem_type: Cijk_Ailk_Bljk_SB, m: 13, n: 13, k: 13, batch: 98619,
      lda: 13, ldb: 13, ldc: 13, ldd: 13, stride_a: 169, stride_b: 169, stride_c: 169,
      stride_d: 169, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cijk_Ailk_Bljk_SB_batched_MT4x4x1_LKB16_NT128_TT4_4_VW1
    time_us: 72.888
    gflops: 5945.1746
    spread: 0.00198
    rivals: {Cijk_Ailk_Bljk_SB_skinny_MT16x16x128_AC1_DU128_FR1_GSU1_SAK0_S5_TC0_TT4_4_WG4_4_16: 862.576,
      Cijk_Ailk_Bljk_SB_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS1_TC0_TT4_4_WG4_4_16: 862.4,
      Cijk_Ailk_Bljk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 466.496,
      Cijk_Ailk_Bljk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 466.176,
      Cijk_Ailk_Bljk_SB_tiled_MT32x32x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TT4_4_VW4_WS8_1_WG8_8_1_WGM8: 266.048,
      Cijk_Ailk_Bljk_SB_tiled_MT16x16x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TT2_4_VW2_WS8_1_WG8_4_1_WGM8: 115.488,
      Cijk_Ailk_Bljk_SB_batched_MT2x2x1_LKB56_NT256_TT2_2_VW1: 98.272, Cijk_Ailk_Bljk_SB_batched_MT2x2x1_LKB16_NT128_TT2_2_VW1: 94.624,
      Cijk_Ailk_Bljk_SB_batched_MT2x2x1_LKB32_NT128_TT2_2_VW1: 92.32, Cijk_Ailk_Bljk_SB_batched_MT3x3x1_LKB16_NT128_TT3_3_VW1: 89.792,
      Cijk_Ailk_Bljk_SB_batched_MT3x3x1_LKB32_NT128_TT3_3_VW1: 88.928, Cijk_Ailk_Bljk_SB_batched_MT2x2x1_LKB16_NT64_TT2_2_VW1: 87.744,
      Cijk_Ailk_Bljk_SB_batched_MT3x3x1_LKB16_NT64_TT3_3_VW1: 82.496, Cijk_Ailk_Bljk_SB_batched_MT4x4x1_LKB56_NT256_TT4_4_VW1: 78.432,
      Cijk_Ailk_Bljk_SB_batched_MT8x4x1_LKB16_NT128_TT8_4_VW1: 78.208, Cijk_Ailk_Bljk_SB_batched_MT3x3x1_LKB56_NT256_TT3_3_VW1: 77.952,
      Cijk_Ailk_Bljk_SB_batched_MT8x4x1_LKB56_NT256_TT8_4_VW1: 74.9435, Cijk_Ailk_Bljk_SB_batched_MT4x4x1_LKB16_NT64_TT4_4_VW1: 74.5123,
      Cijk_Ailk_Bljk_SB_batched_MT4x4x1_LKB32_NT128_TT4_4_VW1: 74.4, Cijk_Ailk_Bljk_SB_batched_MT8x4x1_LKB16_NT64_TT8_4_VW1: 74.1082,
      Cijk_Ailk_Bljk_SB_batched_MT8x4x1_LKB32_NT128_TT8_4_VW1: 73.888}
  - problem: {problem_type: Cijk_Ailk_Bljk_SB, m: 32, n: 32, k: 32, batch: 16276,
      lda: 32, ldb: 32, ldc: 32, ldd: 32, stride_a: 1024, stride_b: 1024, stride_c: 1024,
      stride_d: 1024, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cijk_Ailk_Bljk_SB_batched_MT4x4x4_LKB16_NT64_TT4_4_VW4
    time_us: 72.044
    gflops: 14805.729
    spread: 0.00267
    rivals: {Cijk_Ailk_Bljk_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS1_TC0_TT8_8_WG16_4_2: 275.616,
      Cijk_Ailk_Bljk_SB_skinny_MT128x32x32_AC1_DU32_FR1_GSU1_SAK1_S2_TC0_TT8_8_WG16_4_2: 275.072,
      Cijk_Ailk_Bljk_SB_batched_MT8x4x1_LKB16_NT128_TT8_4_VW1: 139.552, Cijk_Ailk_Bljk_SB_batched_MT8x4x1_LKB16_NT64_TT8_4_VW1: 108.08,
      Cijk_Ailk_Bljk_SB_batched_MT8x4x1_LKB56_NT256_TT8_4_VW1: 105.696, Cijk_Ailk_Bljk_SB_batched_MT8x4x4_LKB16_NT128_TT8_4_VW4: 103.104,
      Cijk_Ailk_Bljk_SB_batched_MT8x4x1_LKB32_NT128_TT8_4_VW1: 100.48, Cijk_Ailk_Bljk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 99.936,
      Cijk_Ailk_Bljk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 99.328,
      Cijk_Ailk_Bljk_SB_batched_MT8x4x4_LKB16_NT64_TT8_4_VW4: 87.264, Cijk_Ailk_Bljk_SB_batched_MT2x2x2_LKB56_NT256_TT2_2_VW2: 86.336,
      Cijk_Ailk_Bljk_SB_batched_MT2x2x2_LKB32_NT128_TT2_2_VW2: 81.664, Cijk_Ailk_Bljk_SB_batched_MT8x4x4_LKB56_NT256_TT8_4_VW4: 81.024,
      Cijk_Ailk_Bljk_SB_batched_MT4x4x1_LKB56_NT256_TT4_4_VW1: 80.928, Cijk_Ailk_Bljk_SB_batched_MT2x2x2_LKB16_NT64_TT2_2_VW2: 79.68,
      Cijk_Ailk_Bljk_SB_batched_MT8x4x4_LKB32_NT128_TT8_4_VW4: 78.912, Cijk_Ailk_Bljk_SB_batched_MT4x4x1_LKB32_NT128_TT4_4_VW1: 77.952,
      Cijk_Ailk_Bljk_SB_batched_MT4x4x4_LKB16_NT128_TT4_4_VW4: 76.832, Cijk_Ailk_Bljk_SB_batched_MT4x4x1_LKB16_NT64_TT4_4_VW1: 76.832,
      Cijk_Ailk_Bljk_SB_batched_MT4x4x2_LKB16_NT128_TT4_4_VW2: 76.672, Cijk_Ailk_Bljk_SB_tiled_MT32x32x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TT4_4_VW4_WS8_1_WG8_8_1_WGM8: 76.32,
      Cijk_Ailk_Bljk_SB_tiled_MT32x32x8_AC2_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TT4_4_VW4_WS8_1_WG8_8_1_WGM8: 75.552,
      Cijk_Ailk_Bljk_SB_batched_MT4x4x2_LKB56_NT256_TT4_4_VW2: 75.52, Cijk_Ailk_Bljk_SB_batched_MT4x4x4_LKB56_NT256_TT4_4_VW4: 74.688,
      Cijk_Ailk_Bljk_SB_batched_MT4x4x2_LKB32_NT128_TT4_4_VW2: 73.8215, Cijk_Ailk_Bljk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 73.3757,
      Cijk_Ailk_Bljk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 73.344,
      Cijk_Ailk_Bljk_SB_batched_MT4x4x4_LKB32_NT128_TT4_4_VW4: 73.088, Cijk_Ailk_Bljk_SB_batched_MT4x4x2_LKB16_NT64_TT4_4_VW2: 72.5084}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 640, n: 640, k: 640, batch: 1, lda: 640,
      ldb: 640, ldc: 640, ldd: 640, stride_a: 409600, stride_b: 409600, stride_c: 409600,
      stride_d: 409600, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8
    time_us: 18.2763
    gflops: 28686.769
    spread: 0.00219
    rivals: {Cij_Aik_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 30.56,
      Cij_Aik_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 30.528,
      Cij_Aik_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 29.632,
      Cij_Aik_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_4_WD1_WGM8: 28.576,
      Cij_Aik_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 28.576,
      Cij_Aik_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 28.48,
      Cij_Aik_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 28.064,
      Cij_Aik_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 27.872,
      Cij_Aik_Bkj_SB_skinny_MT64x64x32_AC1_DU32_FR1_GSU1_SAK0_S2_TC0_TT4_8_WG16_8_2: 27.696,
      Cij_Aik_Bkj_SB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 27.696,
      Cij_Aik_Bkj_SB_skinny_MT128x32x64_AC1_DU64_FR1_GSU1_SAK0_S3_TC0_TT8_8_WG16_4_4: 27.232,
      Cij_Aik_Bkj_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 27.232,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 25.984,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 25.12,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 24.576,
      Cij_Aik_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 23.872,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 23.68,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 23.68,
      Cij_Aik_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 23.68,
      Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 23.648,
      Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 23.424,
      Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 22.848,
      Cij_Aik_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 22.816,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 22.784,
      Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 22.784,
      Cij_Aik_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 22.688,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 22.656,
      Cij_Aik_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 22.432,
      Cij_Aik_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 22.112,
      Cij_Aik_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 22.08,
      Cij_Aik_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 21.856,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 20.32,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 20.224,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 20.192,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 20.064,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 19.968,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 19.808,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 19.68,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 19.424,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 19.392,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 19.392,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 19.36,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 19.328,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 19.232,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 19.04,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 19.008,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 18.9756,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 18.688,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 18.624,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 18.528, Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 18.464}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2999, n: 2999, k: 2999, batch: 1, lda: 2999,
      ldb: 2999, ldc: 2999, ldd: 2999, stride_a: 8994001, stride_b: 8994001, stride_c: 8994001,
      stride_d: 8994001, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8
    time_us: 991.2575
    gflops: 54421.801
    spread: 0.00056
    rivals: {Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_DU16_GRVW1_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 2063.088,
      Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC0_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1984.144,
      Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC0_DU16_GRVW1_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1884.208,
      Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC0_DU16_GRVW1_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1797.376,
      Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1783.392,
      Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1733.744,
      Cij_Aik_Bkj_SB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 1688.592,
      Cij_Aik_Bkj_SB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT4_8_WG16_8_2: 1688.144,
      Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC0_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1677.6,
      ? Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
      : 1575.104, Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TS1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1511.024,
      ? Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
      : 1510.432, Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TS2_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1509.328,
      Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1458.928,
      Cij_Aik_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1448.576,
      Cij_Aik_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1446.304,
      Cij_Aik_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1427.648,
      ? Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
      : 1423.072, Cij_Aik_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1417.776,
      Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1402.256,
      ? Cij_Aik_Bkj_SB_tiled_MT128x128x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO0_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS1_TT8_16_VW4_WS8_4_WG16_8_1_WGM8
      : 1399.856, ? Cij_Aik_Bkj_SB_tiled_MT128x128x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO0_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_16_VW4_WS8_4_WG16_8_1_WGM8
      : 1399.552, Cij_Aik_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1395.52,
      Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1360.448,
      Cij_Aik_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1356.112,
      ? Cij_Aik_Bkj_SB_tiled_MT256x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT16_8_VW4_WS4_8_WG16_8_2_WGM8
      : 1351.6, ? Cij_Aik_Bkj_SB_tiled_MT256x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS1_TT16_8_VW4_WS4_8_WG16_8_2_WGM8
      : 1328.336, ? Cij_Aik_Bkj_SB_tiled_MT256x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT16_8_VW4_WS4_8_WG16_8_2_WGM8
      : 1327.44, Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1307.184,
      Cij_Aik_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1305.904,
      Cij_Aik_Bkj_SB_tiled_MT256x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT16_8_VW4_WS4_8_WG16_8_2_WGM8: 1283.408,
      Cij_Aik_Bkj_SB_tiled_MT128x128x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TS1_TT8_16_VW4_WS8_4_WG16_8_1_WGM8: 1275.632,
      Cij_Aik_Bkj_SB_tiled_MT128x128x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TS2_TT8_16_VW4_WS8_4_WG16_8_1_WGM8: 1275.184,
      Cij_Aik_Bkj_SB_tiled_MT128x128x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT8_16_VW4_WS8_4_WG16_8_1_WGM8: 1263.472,
      Cij_Aik_Bkj_SB_tiled_MT256x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS2_TT16_8_VW4_WS4_8_WG16_8_2_WGM8: 1235.104,
      Cij_Aik_Bkj_SB_tiled_MT256x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS1_TT16_8_VW4_WS4_8_WG16_8_2_WGM8: 1234.304,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 1234.048,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 1230.24,
      Cij_Aik_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1221.76,
      Cij_Aik_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1219.072,
      Cij_Aik_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1212.832,
      Cij_Aik_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1212.736,
      Cij_Aik_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1210.944,
      Cij_Aik_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1210.656,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 1197.6, Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1155.584,
      Cij_Aik_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_4_WD1_WGM8: 1120.16,
      Cij_Aik_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_4_WD1_WGM8: 1119.552,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1118.784,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 1118.4,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1115.36,
      Cij_Aik_Bkj_SB_mma_MT64x128x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 1110.208, Cij_Aik_Bkj_SB_mma_MT64x128x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1104.816,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 1103.184,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 1097.312,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 1094.72,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1090.144,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1089.456,
      Cij_Aik_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1088.016,
      Cij_Aik_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1087.728,
      Cij_Aik_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1085.264,
      Cij_Aik_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1084.592,
      Cij_Aik_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 1080.608,
      Cij_Aik_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 1080.496,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W4_2_WD1_WGM8: 1047.296, Cij_Aik_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 1047.168,
      Cij_Aik_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 1047.008,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 1042.672, Cij_Aik_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1041.584,
      Cij_Aik_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1040.688,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1026.784,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1026.688,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 1024.032,
      Cij_Aik_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 1022.96,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 1014.56, Cij_Aik_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1005.312,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 1000.5889,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 1000.352,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 994.5247,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 994.336,
      Cij_Aik_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 991.3951}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 5120, n: 3, k: 3072, batch: 1, lda: 5120,
      ldb: 3072, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 9216, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG8_1_32
    time_us: 25.3925
    gflops: 3716.5242
    spread: 0.0063
    rivals: {Cij_Aik_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 39.008,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 38.368,
      Cij_Aik_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 38.304,
      Cij_Aik_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_2_16: 37.664,
      Cij_Aik_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_2_16: 37.248,
      Cij_Aik_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT8_8_WG16_2_4: 35.616,
      Cij_Aik_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT4_8_WG32_2_2: 35.488,
      Cij_Aik_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_8: 34.912,
      Cij_Aik_Bkj_SB_skinny_MT32x8x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_2_16: 34.72,
      Cij_Aik_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT8_8_WG16_2_4: 33.696,
      Cij_Aik_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT4_8_WG32_2_2: 33.056,
      Cij_Aik_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_8: 32.96,
      Cij_Aik_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8: 32.8,
      Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_1_32: 32.352,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 32.064,
      Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_1_32: 31.808,
      Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_1_32: 31.776,
      Cij_Aik_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_4: 31.584,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 31.328,
      Cij_Aik_Bkj_SB_skinny_MT128x4x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG32_1_8: 30.976,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 30.944,
      Cij_Aik_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 30.72,
      Cij_Aik_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 30.656,
      Cij_Aik_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 30.272,
      Cij_Aik_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16: 30.176,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 30.176,
      Cij_Aik_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 30.08,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 29.856,
      Cij_Aik_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT8_8_WG16_2_4: 29.824,
      Cij_Aik_Bkj_SB_skinny_MT128x4x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG32_1_8: 29.728,
      Cij_Aik_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT4_8_WG32_2_2: 29.728,
      Cij_Aik_Bkj_SB_skinny_MT128x4x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG32_1_8: 28.928,
      Cij_Aik_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 28.8,
      Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32: 28.224,
      Cij_Aik_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32: 28.0236,
      Cij_Aik_Bkj_SB_skinny_MT16x4x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG4_1_64: 27.9682,
      Cij_Aik_Bkj_SB_skinny_MT16x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG4_1_64: 27.744}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 3, n: 5120, k: 3072, batch: 1, lda: 3,
      ldb: 3072, ldc: 3, ldd: 3, stride_a: 9216, stride_b: 15728640, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_skinny_MT4x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8
    time_us: 28.4932
    gflops: 3312.0829
    spread: 0.00477
    rivals: {Cij_Aik_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 136.88,
      Cij_Aik_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 136.656,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 44.576,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 39.904,
      Cij_Aik_Bkj_SB_skinny_MT8x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG2_8_16: 37.28,
      Cij_Aik_Bkj_SB_skinny_MT8x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG2_8_16: 37.056,
      Cij_Aik_Bkj_SB_skinny_MT16x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG2_16_8: 35.488,
      Cij_Aik_Bkj_SB_skinny_MT8x32x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG2_8_16: 34.304,
      Cij_Aik_Bkj_SB_skinny_MT8x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_4_WG1_32_8: 33.856,
      Cij_Aik_Bkj_SB_skinny_MT16x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG2_16_8: 32.032,
      Cij_Aik_Bkj_SB_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT8_4_WG2_8_16: 31.296,
      Cij_Aik_Bkj_SB_skinny_MT4x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG1_32_8: 31.008,
      Cij_Aik_Bkj_SB_skinny_MT8x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_4_WG1_32_8: 30.496,
      Cij_Aik_Bkj_SB_skinny_MT8x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG1_32_8: 29.728,
      Cij_Aik_Bkj_SB_skinny_MT8x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG2_8_16: 29.5476,
      Cij_Aik_Bkj_SB_skinny_MT4x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG1_32_8: 28.928}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 5120, n: 24, k: 3072, batch: 1, lda: 5120,
      ldb: 3072, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 73728, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8
    time_us: 30.6163
    gflops: 24659.241
    spread: 0.00392
    rivals: {Cij_Aik_Bkj_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_4_4: 46.224,
      Cij_Aik_Bkj_SB_skinny_MT64x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG8_4_8: 46.096,
      Cij_Aik_Bkj_SB_skinny_MT64x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG8_4_8: 45.728,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 45.024,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 44.544,
      Cij_Aik_Bkj_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS1_TC0_TT8_8_WG16_4_2: 44.512,
      Cij_Aik_Bkj_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS3_TC0_TT8_8_WG16_4_2: 43.776,
      Cij_Aik_Bkj_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS2_TC0_TT8_8_WG16_4_2: 41.728,
      Cij_Aik_Bkj_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 40.64,
      Cij_Aik_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 40.352,
      Cij_Aik_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 40.16,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 39.776,
      Cij_Aik_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 39.2,
      Cij_Aik_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 38.496,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 31.904,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 31.84,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 31.776,
      Cij_Aik_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 30.6163}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 24, n: 5120, k: 3072, batch: 1, lda: 24,
      ldb: 3072, ldc: 24, ldd: 24, stride_a: 73728, stride_b: 15728640, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8
    time_us: 32.464
    gflops: 23255.752
    spread: 0.0069
    rivals: {Cij_Aik_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 80.592,
      Cij_Aik_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 79.68,
      Cij_Aik_Bkj_SB_skinny_MT24x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT12_4_WG2_16_8: 48.704,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 48.0,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 46.368,
      Cij_Aik_Bkj_SB_skinny_MT24x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT12_4_WG2_16_8: 44.224,
      Cij_Aik_Bkj_SB_skinny_MT24x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG2_16_8: 43.904,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 40.832,
      Cij_Aik_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 34.176,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 33.1282,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 32.896,
      Cij_Aik_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 32.512}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 640, n: 640, k: 640, batch: 1, lda: 640,
      ldb: 640, ldc: 640, ldd: 640, stride_a: 409600, stride_b: 409600, stride_c: 409600,
      stride_d: 409600, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8
    time_us: 18.5314
    gflops: 28291.872
    spread: 0.00907
    rivals: {Cij_Aik_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 28.576,
      Cij_Aik_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 28.512,
      Cij_Aik_Bjk_SB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 28.496,
      Cij_Aik_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_4_WD1_WGM8: 28.448,
      Cij_Aik_Bjk_SB_skinny_MT64x64x32_AC1_DU32_FR1_GSU1_SAK0_S2_TC0_TT4_8_WG16_8_2: 28.416,
      Cij_Aik_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 28.288,
      Cij_Aik_Bjk_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 26.56,
      Cij_Aik_Bjk_SB_skinny_MT128x32x64_AC1_DU64_FR1_GSU1_SAK0_S3_TC0_TT8_8_WG16_4_4: 26.496,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 24.768,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 24.704,
      Cij_Aik_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 24.288,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 24.256,
      Cij_Aik_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 24.256,
      Cij_Aik_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 24.16,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 23.68,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 23.552,
      Cij_Aik_Bjk_SB_tiled_MT128x64x8_AC1_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 23.392,
      Cij_Aik_Bjk_SB_tiled_MT128x64x8_AC1_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 23.296,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 22.784,
      Cij_Aik_Bjk_SB_tiled_MT128x32x8_AC1_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 22.784,
      Cij_Aik_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 22.752,
      Cij_Aik_Bjk_SB_tiled_MT128x32x8_AC1_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 22.528,
      Cij_Aik_Bjk_SB_tiled_MT128x64x16_AC1_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 22.528,
      Cij_Aik_Bjk_SB_tiled_MT128x64x16_AC1_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 22.496,
      Cij_Aik_Bjk_SB_tiled_MT64x64x8_AC1_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 22.4,
      Cij_Aik_Bjk_SB_tiled_MT64x64x8_AC1_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 22.24,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 22.112,
      Cij_Aik_Bjk_SB_tiled_MT128x32x16_AC1_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 22.112,
      Cij_Aik_Bjk_SB_tiled_MT128x32x16_AC1_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 22.016,
      Cij_Aik_Bjk_SB_tiled_MT64x64x16_AC1_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 21.856,
      Cij_Aik_Bjk_SB_tiled_MT64x64x16_AC1_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 21.824,
      Cij_Aik_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 20.288,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 20.192,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 20.192,
      Cij_Aik_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 19.968,
      Cij_Aik_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 19.904,
      Cij_Aik_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 19.68,
      Cij_Aik_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 19.552,
      Cij_Aik_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 19.52,
      Cij_Aik_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 19.456,
      Cij_Aik_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 19.424,
      Cij_Aik_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 19.424,
      Cij_Aik_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 19.36,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 19.36,
      Cij_Aik_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 19.328,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 19.232,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 19.136,
      Cij_Aik_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 18.9963,
      Cij_Aik_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 18.9687,
      Cij_Aik_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 18.8887,
      Cij_Aik_Bjk_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 18.5682}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2999, n: 2999, k: 2999, batch: 1, lda: 2999,
      ldb: 2999, ldc: 2999, ldd: 2999, stride_a: 8994001, stride_b: 8994001, stride_c: 8994001,
      stride_d: 8994001, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8
    time_us: 1016.0099
    gflops: 53095.957
    spread: 0.00105
    rivals: {Cij_Aik_Bjk_SB_tiled_MT128x64x16_AC1_DU16_GRVW1_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 2053.856,
      Cij_Aik_Bjk_SB_tiled_MT128x64x8_AC0_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1772.08,
      Cij_Aik_Bjk_SB_tiled_MT128x64x16_AC0_DU16_GRVW1_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1684.24,
      Cij_Aik_Bjk_SB_tiled_MT128x64x16_AC0_DU16_GRVW1_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1684.128,
      Cij_Aik_Bjk_SB_tiled_MT128x64x8_AC1_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1645.84,
      Cij_Aik_Bjk_SB_tiled_MT128x64x8_AC0_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1641.392,
      Cij_Aik_Bjk_SB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 1587.04,
      Cij_Aik_Bjk_SB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT4_8_WG16_8_2: 1586.64,
      Cij_Aik_Bjk_SB_tiled_MT128x64x8_AC1_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1576.912,
      ? Cij_Aik_Bjk_SB_tiled_MT128x64x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
      : 1574.128, ? Cij_Aik_Bjk_SB_tiled_MT128x64x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
      : 1570.944, Cij_Aik_Bjk_SB_tiled_MT128x32x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1548.304,
      Cij_Aik_Bjk_SB_tiled_MT128x32x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1514.688,
      ? Cij_Aik_Bjk_SB_tiled_MT128x64x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
      : 1502.016, Cij_Aik_Bjk_SB_tiled_MT128x64x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1428.352,
      Cij_Aik_Bjk_SB_tiled_MT128x32x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1420.032,
      Cij_Aik_Bjk_SB_tiled_MT128x32x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1399.504,
      Cij_Aik_Bjk_SB_tiled_MT128x32x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1398.72,
      Cij_Aik_Bjk_SB_tiled_MT128x64x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1397.968,
      Cij_Aik_Bjk_SB_tiled_MT128x64x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TS1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1379.872,
      ? Cij_Aik_Bjk_SB_tiled_MT256x64x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT16_8_VW4_WS4_8_WG16_8_2_WGM8
      : 1329.2, ? Cij_Aik_Bjk_SB_tiled_MT256x64x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS1_TT16_8_VW4_WS4_8_WG16_8_2_WGM8
      : 1318.88, Cij_Aik_Bjk_SB_tiled_MT128x64x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1315.808,
      ? Cij_Aik_Bjk_SB_tiled_MT256x64x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT16_8_VW4_WS4_8_WG16_8_2_WGM8
      : 1315.008, ? Cij_Aik_Bjk_SB_tiled_MT128x128x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO0_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_16_VW4_WS8_4_WG16_8_1_WGM8
      : 1301.616, ? Cij_Aik_Bjk_SB_tiled_MT128x128x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO0_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS1_TT8_16_VW4_WS8_4_WG16_8_1_WGM8
      : 1299.952, Cij_Aik_Bjk_SB_tiled_MT128x64x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1297.248,
      Cij_Aik_Bjk_SB_tiled_MT128x64x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1297.248,
      Cij_Aik_Bjk_SB_tiled_MT64x64x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1293.888,
      Cij_Aik_Bjk_SB_tiled_MT256x64x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT16_8_VW4_WS4_8_WG16_8_2_WGM8: 1292.112,
      Cij_Aik_Bjk_SB_tiled_MT64x64x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1288.848,
      Cij_Aik_Bjk_SB_tiled_MT64x64x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1288.608,
      Cij_Aik_Bjk_SB_tiled_MT128x64x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1280.56,
      Cij_Aik_Bjk_SB_tiled_MT128x64x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1272.688,
      Cij_Aik_Bjk_SB_tiled_MT64x64x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1272.496,
      Cij_Aik_Bjk_SB_tiled_MT128x128x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT8_16_VW4_WS8_4_WG16_8_1_WGM8: 1259.2,
      Cij_Aik_Bjk_SB_tiled_MT64x64x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1257.552,
      Cij_Aik_Bjk_SB_tiled_MT64x64x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1256.144,
      Cij_Aik_Bjk_SB_tiled_MT128x128x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT8_16_VW4_WS8_4_WG16_8_1_WGM8: 1247.136,
      Cij_Aik_Bjk_SB_tiled_MT256x64x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT16_8_VW4_WS4_8_WG16_8_2_WGM8: 1244.288,
      Cij_Aik_Bjk_SB_tiled_MT256x64x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS1_TT16_8_VW4_WS4_8_WG16_8_2_WGM8: 1243.936,
      Cij_Aik_Bjk_SB_tiled_MT128x128x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TS1_TT8_16_VW4_WS8_4_WG16_8_1_WGM8: 1230.112,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 1151.424, Cij_Aik_Bjk_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1142.592,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 1138.08,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 1138.048,
      Cij_Aik_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 1127.584,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1127.2,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1127.136,
      Cij_Aik_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 1127.008,
      Cij_Aik_Bjk_SB_mma_MT64x128x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 1124.96, Cij_Aik_Bjk_SB_mma_MT64x128x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1119.2,
      Cij_Aik_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1115.776,
      Cij_Aik_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1115.776,
      Cij_Aik_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1110.304,
      Cij_Aik_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1109.248,
      Cij_Aik_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1098.464,
      Cij_Aik_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1098.288,
      Cij_Aik_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_4_WD1_WGM8: 1098.112,
      Cij_Aik_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_4_WD1_WGM8: 1097.312,
      Cij_Aik_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 1089.936,
      Cij_Aik_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 1089.504,
      Cij_Aik_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 1085.136,
      Cij_Aik_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 1083.856,
      Cij_Aik_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1081.824,
      Cij_Aik_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1081.664,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 1075.712,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 1060.24,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W4_2_WD1_WGM8: 1054.384, Cij_Aik_Bjk_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 1049.424,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1028.512,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1027.344,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 1022.912,
      Cij_Aik_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 1022.512,
      Cij_Aik_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 1019.36,
      Cij_Aik_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 1019.152,
      Cij_Aik_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 1018.56,
      Cij_Aik_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 1018.5224,
      Cij_Aik_Bjk_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 1017.13, Cij_Aik_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1017.056,
      Cij_Aik_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1016.9001}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 5120, n: 3, k: 3072, batch: 1, lda: 5120,
      ldb: 3, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 9216, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32
    time_us: 27.4884
    gflops: 3433.1514
    spread: 0.00524
    rivals: {Cij_Aik_Bjk_SB_tiled_MT128x32x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 53.712,
      Cij_Aik_Bjk_SB_tiled_MT128x32x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 52.048,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 42.016,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 39.424,
      Cij_Aik_Bjk_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_2_16: 36.416,
      Cij_Aik_Bjk_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_2_16: 36.288,
      Cij_Aik_Bjk_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_8_WG16_2_4: 36.096,
      Cij_Aik_Bjk_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_2_2: 35.648,
      Cij_Aik_Bjk_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_8: 35.296,
      Cij_Aik_Bjk_SB_skinny_MT32x8x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_2_16: 34.848,
      Cij_Aik_Bjk_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_4: 33.472,
      Cij_Aik_Bjk_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_8: 33.088,
      Cij_Aik_Bjk_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_2_2: 33.024,
      Cij_Aik_Bjk_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8: 32.736,
      Cij_Aik_Bjk_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_4: 31.584,
      Cij_Aik_Bjk_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16: 31.584,
      Cij_Aik_Bjk_SB_skinny_MT128x4x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG32_1_8: 30.816,
      Cij_Aik_Bjk_SB_skinny_MT32x4x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_1_32: 30.816,
      Cij_Aik_Bjk_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_1_32: 30.784,
      Cij_Aik_Bjk_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_1_32: 30.592,
      Cij_Aik_Bjk_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 30.528,
      Cij_Aik_Bjk_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 30.08,
      Cij_Aik_Bjk_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_4: 29.984,
      Cij_Aik_Bjk_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 29.92,
      Cij_Aik_Bjk_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_2_2: 29.6526,
      Cij_Aik_Bjk_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 29.584,
      Cij_Aik_Bjk_SB_skinny_MT128x4x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG32_1_8: 28.864,
      Cij_Aik_Bjk_SB_skinny_MT128x4x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG32_1_8: 28.608,
      Cij_Aik_Bjk_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 27.781}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 3, n: 5120, k: 3072, batch: 1, lda: 3,
      ldb: 5120, ldc: 3, ldd: 3, stride_a: 9216, stride_b: 15728640, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_skinny_MT4x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8
    time_us: 28.7152
    gflops: 3286.4768
    spread: 0.00613
    rivals: {Cij_Aik_Bjk_SB_tiled_MT64x64x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 133.968,
      Cij_Aik_Bjk_SB_tiled_MT64x64x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 112.656,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 43.232,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 38.72,
      Cij_Aik_Bjk_SB_skinny_MT8x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG2_8_16: 36.704,
      Cij_Aik_Bjk_SB_skinny_MT8x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG2_8_16: 36.608,
      Cij_Aik_Bjk_SB_skinny_MT16x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG2_16_8: 35.84,
      Cij_Aik_Bjk_SB_skinny_MT8x32x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG2_8_16: 35.168,
      Cij_Aik_Bjk_SB_skinny_MT8x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_4_WG1_32_8: 33.312,
      Cij_Aik_Bjk_SB_skinny_MT16x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG2_16_8: 32.8,
      Cij_Aik_Bjk_SB_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT8_4_WG2_8_16: 31.776,
      Cij_Aik_Bjk_SB_skinny_MT4x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG1_32_8: 30.9112,
      Cij_Aik_Bjk_SB_skinny_MT8x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_4_WG1_32_8: 30.688,
      Cij_Aik_Bjk_SB_skinny_MT8x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG1_32_8: 29.92,
      Cij_Aik_Bjk_SB_skinny_MT8x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG2_8_16: 29.92,
      Cij_Aik_Bjk_SB_skinny_MT4x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG1_32_8: 29.3315}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 5120, n: 24, k: 3072, batch: 1, lda: 5120,
      ldb: 24, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 73728, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8
    time_us: 31.1921
    gflops: 24204.036
    spread: 0.00539
    rivals: {Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 47.616,
      Cij_Aik_Bjk_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_4_4: 46.016,
      Cij_Aik_Bjk_SB_skinny_MT64x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG8_4_8: 45.568,
      Cij_Aik_Bjk_SB_skinny_MT64x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG8_4_8: 45.536,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 44.48,
      Cij_Aik_Bjk_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS3_TC0_TT8_8_WG16_4_2: 44.0,
      Cij_Aik_Bjk_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT8_8_WG16_4_2: 43.424,
      Cij_Aik_Bjk_SB_tiled_MT128x32x8_AC1_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 42.144,
      Cij_Aik_Bjk_SB_tiled_MT128x32x16_AC1_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 41.92,
      Cij_Aik_Bjk_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT8_8_WG16_4_2: 41.472,
      Cij_Aik_Bjk_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 40.096,
      Cij_Aik_Bjk_SB_tiled_MT128x32x16_AC1_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 39.808,
      Cij_Aik_Bjk_SB_tiled_MT128x32x8_AC1_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 39.456,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 39.264,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 33.6646,
      Cij_Aik_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 32.6149,
      Cij_Aik_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 32.224,
      Cij_Aik_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 31.104}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 24, n: 5120, k: 3072, batch: 1, lda: 24,
      ldb: 5120, ldc: 24, ldd: 24, stride_a: 73728, stride_b: 15728640, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8
    time_us: 31.232
    gflops: 24173.115
    spread: 0.00461
    rivals: {Cij_Aik_Bjk_SB_tiled_MT64x64x16_AC1_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 77.024,
      Cij_Aik_Bjk_SB_tiled_MT64x64x8_AC1_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 76.672,
      Cij_Aik_Bjk_SB_skinny_MT24x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT12_4_WG2_16_8: 49.312,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 47.616,
      Cij_Aik_Bjk_SB_skinny_MT24x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT12_4_WG2_16_8: 44.864,
      Cij_Aik_Bjk_SB_skinny_MT24x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG2_16_8: 44.64,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 44.64,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 39.904,
      Cij_Aik_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 33.952,
      Cij_Aik_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 32.448,
      Cij_Aik_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 32.16,
      Cij_Aik_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 31.248}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 640, n: 640, k: 640, batch: 1, lda: 640,
      ldb: 640, ldc: 640, ldd: 640, stride_a: 409600, stride_b: 409600, stride_c: 409600,
      stride_d: 409600, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 18.6122
    gflops: 28169.05
    spread: 0.00387
    rivals: {Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 34.368,
      Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 34.064,
      Cij_Aki_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 33.04,
      Cij_Aki_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 32.512,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 32.208,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 32.0,
      Cij_Aki_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 31.36,
      Cij_Aki_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 30.416,
      Cij_Aki_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 28.128,
      Cij_Aki_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_4_WD1_WGM8: 28.064,
      Cij_Aki_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 28.064,
      Cij_Aki_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 28.064,
      Cij_Aki_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 28.032,
      Cij_Aki_Bkj_SB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 27.968,
      Cij_Aki_Bkj_SB_skinny_MT64x64x32_AC1_DU32_FR1_GSU1_SAK0_S2_TC0_TT4_8_WG16_8_2: 27.936,
      Cij_Aki_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 27.84,
      Cij_Aki_Bkj_SB_skinny_MT128x32x64_AC1_DU64_FR1_GSU1_SAK0_S3_TC0_TT8_8_WG16_4_4: 26.976,
      Cij_Aki_Bkj_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 26.784,
      Cij_Aki_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 26.144,
      Cij_Aki_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 25.984,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 24.448,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 24.288,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 24.16,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 24.096,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 23.84,
      Cij_Aki_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 23.776,
      Cij_Aki_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 23.712,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 22.112,
      Cij_Aki_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 21.984,
      Cij_Aki_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 21.76,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 21.728,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 20.896,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 20.736,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 20.352,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 20.288,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 20.288,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 19.808,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 19.744,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 19.712,
      Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 19.52,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 19.488,
      Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 19.424,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 19.328,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 19.2,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 19.168, Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 19.136,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 18.912,
      Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 18.816,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 18.784, Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 18.656,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 18.6199}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2999, n: 2999, k: 2999, batch: 1, lda: 2999,
      ldb: 2999, ldc: 2999, ldd: 2999, stride_a: 8994001, stride_b: 8994001, stride_c: 8994001,
      stride_d: 8994001, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8
    time_us: 972.6395
    gflops: 55463.528
    spread: 0.00049
    rivals: {Cij_Aki_Bkj_SB_tiled_MT128x64x16_AC0_DU16_GRVW1_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 2031.2,
      Cij_Aki_Bkj_SB_tiled_MT128x64x16_AC0_DU16_GRVW1_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1776.848,
      Cij_Aki_Bkj_SB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT4_8_WG16_8_2: 1704.832,
      Cij_Aki_Bkj_SB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 1704.48,
      Cij_Aki_Bkj_SB_tiled_MT128x64x16_AC2_DU16_GRVW1_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1693.312,
      Cij_Aki_Bkj_SB_tiled_MT128x64x8_AC0_DU8_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1685.616,
      Cij_Aki_Bkj_SB_tiled_MT128x64x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1593.952,
      Cij_Aki_Bkj_SB_tiled_MT128x64x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1581.44,
      Cij_Aki_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1471.52,
      Cij_Aki_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1450.144,
      Cij_Aki_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1446.88,
      Cij_Aki_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1445.728,
      Cij_Aki_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1440.576,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1406.0,
      Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1404.656,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1399.12,
      Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1397.904,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1394.592,
      Cij_Aki_Bkj_SB_tiled_MT128x64x8_AC0_DU8_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1391.104,
      ? Cij_Aki_Bkj_SB_tiled_MT256x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS3_TT16_8_VW4_WS4_8_WG16_8_2_WGM8
      : 1384.32, ? Cij_Aki_Bkj_SB_tiled_MT128x128x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO0_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_16_VW4_WS8_4_WG16_8_1_WGM8
      : 1366.48, ? Cij_Aki_Bkj_SB_tiled_MT256x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT16_8_VW4_WS4_8_WG16_8_2_WGM8
      : 1364.864, ? Cij_Aki_Bkj_SB_tiled_MT256x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS1_TT16_8_VW4_WS4_8_WG16_8_2_WGM8
      : 1364.432, ? Cij_Aki_Bkj_SB_tiled_MT128x128x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO0_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS1_TT8_16_VW4_WS8_4_WG16_8_1_WGM8
      : 1364.24, ? Cij_Aki_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS3_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
      : 1361.776, Cij_Aki_Bkj_SB_tiled_MT256x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT16_8_VW4_WS4_8_WG16_8_2_WGM8: 1339.488,
      ? Cij_Aki_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
      : 1333.216, ? Cij_Aki_Bkj_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
      : 1331.76, Cij_Aki_Bkj_SB_tiled_MT256x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS1_TT16_8_VW4_WS4_8_WG16_8_2_WGM8: 1320.576,
      Cij_Aki_Bkj_SB_tiled_MT256x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT16_8_VW4_WS4_8_WG16_8_2_WGM8: 1320.272,
      Cij_Aki_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1281.968,
      Cij_Aki_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1274.72,
      Cij_Aki_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1274.16,
      Cij_Aki_Bkj_SB_tiled_MT128x128x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA4_LPB4_MR0_PGR2_PLR1_TS1_TT8_16_VW4_WS8_4_WG16_8_1_WGM8: 1259.52,
      Cij_Aki_Bkj_SB_tiled_MT128x128x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_16_VW4_WS8_4_WG16_8_1_WGM8: 1258.624,
      Cij_Aki_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1253.712,
      Cij_Aki_Bkj_SB_tiled_MT128x128x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT8_16_VW4_WS8_4_WG16_8_1_WGM8: 1250.048,
      Cij_Aki_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1244.832,
      Cij_Aki_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1234.336,
      Cij_Aki_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1233.984,
      Cij_Aki_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR2_PLR1_TS1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1175.648,
      Cij_Aki_Bkj_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1174.688,
      Cij_Aki_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 1086.64,
      Cij_Aki_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 1086.4,
      Cij_Aki_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1085.152,
      Cij_Aki_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1084.848,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W4_2_WD1_WGM8: 1083.616, Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 1066.304,
      Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 1065.888,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 1065.84,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1065.152,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1065.104,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 1065.008,
      Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 1063.136,
      Cij_Aki_Bkj_SB_mma_MT64x128x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 1062.352, Cij_Aki_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1061.216,
      Cij_Aki_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1060.88,
      Cij_Aki_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_4_WD1_WGM8: 1059.12,
      Cij_Aki_Bkj_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_4_WD1_WGM8: 1058.96,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 1053.52, Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 1050.464,
      Cij_Aki_Bkj_SB_mma_MT64x128x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1048.992, Cij_Aki_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 1038.672,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1036.032, Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 1034.288,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 1033.584,
      Cij_Aki_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1032.528,
      Cij_Aki_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1032.112,
      Cij_Aki_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 1022.8,
      Cij_Aki_Bkj_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 1022.72,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1018.912,
      Cij_Aki_Bkj_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1017.984,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1015.92,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1015.264,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 991.904,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 991.488,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 986.5779,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 986.4863,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 986.4619, Cij_Aki_Bkj_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 977.7794,
      Cij_Aki_Bkj_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 972.64}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 5120, n: 3, k: 3072, batch: 1, lda: 3072,
      ldb: 3072, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 9216, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_skinny_MT32x4x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG8_1_32
    time_us: 26.3395
    gflops: 3582.9017
    spread: 0.00395
    rivals: {Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 47.232,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 46.336,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 40.576,
      Cij_Aki_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_2_16: 36.192,
      Cij_Aki_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_2_16: 36.0,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT8_8_WG16_2_4: 35.616,
      Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_8: 35.392,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT4_8_WG32_2_2: 35.392,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT8_8_WG16_2_4: 34.176,
      Cij_Aki_Bkj_SB_skinny_MT32x8x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_2_16: 33.504,
      Cij_Aki_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_8: 33.312,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT4_8_WG32_2_2: 33.088,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT8_8_WG16_2_4: 32.96,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 32.64,
      Cij_Aki_Bkj_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8: 32.416,
      Cij_Aki_Bkj_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT4_8_WG32_2_2: 32.32,
      Cij_Aki_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_4: 31.808,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 31.776,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 31.52,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 31.456,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 31.232,
      Cij_Aki_Bkj_SB_skinny_MT128x4x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG32_1_8: 31.2,
      Cij_Aki_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 30.912,
      Cij_Aki_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 30.784,
      Cij_Aki_Bkj_SB_skinny_MT32x4x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_1_32: 30.752,
      Cij_Aki_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_1_32: 30.72,
      Cij_Aki_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_1_32: 30.592,
      Cij_Aki_Bkj_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 30.4,
      Cij_Aki_Bkj_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 29.952,
      Cij_Aki_Bkj_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16: 29.664,
      Cij_Aki_Bkj_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 29.376,
      Cij_Aki_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32: 29.088,
      Cij_Aki_Bkj_SB_skinny_MT128x4x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG32_1_8: 28.896,
      Cij_Aki_Bkj_SB_skinny_MT128x4x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG32_1_8: 28.3289,
      Cij_Aki_Bkj_SB_skinny_MT16x4x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG4_1_64: 27.776,
      Cij_Aki_Bkj_SB_skinny_MT16x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG4_1_64: 27.4249,
      Cij_Aki_Bkj_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32: 27.232}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 3, n: 5120, k: 3072, batch: 1, lda: 3072,
      ldb: 3072, ldc: 3, ldd: 3, stride_a: 9216, stride_b: 15728640, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_skinny_MT4x32x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG1_8_32
    time_us: 26.8376
    gflops: 3516.4039
    spread: 0.00685
    rivals: {Cij_Aki_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 74.352,
      Cij_Aki_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 71.152,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 41.152,
      Cij_Aki_Bkj_SB_skinny_MT16x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG2_16_8: 35.616,
      Cij_Aki_Bkj_SB_skinny_MT8x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG2_8_16: 35.072,
      Cij_Aki_Bkj_SB_skinny_MT8x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG2_8_16: 34.944,
      Cij_Aki_Bkj_SB_skinny_MT8x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_4_WG1_32_8: 33.632,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 33.12,
      Cij_Aki_Bkj_SB_skinny_MT8x32x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG2_8_16: 33.024,
      Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 32.352,
      Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 32.192,
      Cij_Aki_Bkj_SB_skinny_MT16x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG2_16_8: 32.16,
      Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 32.16,
      Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 31.904,
      Cij_Aki_Bkj_SB_skinny_MT4x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG1_32_8: 31.072,
      Cij_Aki_Bkj_SB_skinny_MT8x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_4_WG1_32_8: 30.56,
      Cij_Aki_Bkj_SB_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT8_4_WG2_8_16: 29.888,
      Cij_Aki_Bkj_SB_skinny_MT8x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG1_32_8: 29.792,
      Cij_Aki_Bkj_SB_skinny_MT8x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG2_8_16: 29.3614,
      Cij_Aki_Bkj_SB_skinny_MT4x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG1_8_32: 29.248,
      Cij_Aki_Bkj_SB_skinny_MT4x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG1_32_8: 28.8,
      Cij_Aki_Bkj_SB_skinny_MT4x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8: 28.4974}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 5120, n: 24, k: 3072, batch: 1, lda: 3072,
      ldb: 3072, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 73728, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 32.064
    gflops: 23545.868
    spread: 0.0025
    rivals: {Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 63.056,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 58.832,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 53.392,
      Cij_Aki_Bkj_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 48.16,
      Cij_Aki_Bkj_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 47.584,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 47.36,
      Cij_Aki_Bkj_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS1_TC0_TT8_8_WG16_4_2: 46.848,
      Cij_Aki_Bkj_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_4_4: 46.432,
      Cij_Aki_Bkj_SB_skinny_MT64x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG8_4_8: 45.056,
      Cij_Aki_Bkj_SB_skinny_MT64x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG8_4_8: 44.768,
      Cij_Aki_Bkj_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS2_TC0_TT8_8_WG16_4_2: 43.84,
      Cij_Aki_Bkj_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS3_TC0_TT8_8_WG16_4_2: 43.744,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 41.056,
      Cij_Aki_Bkj_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 40.448,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 33.088,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 32.7999,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 32.576,
      Cij_Aki_Bkj_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 32.112}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 24, n: 5120, k: 3072, batch: 1, lda: 3072,
      ldb: 3072, ldc: 24, ldd: 24, stride_a: 73728, stride_b: 15728640, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8
    time_us: 32.6002
    gflops: 23158.592
    spread: 0.01178
    rivals: {Cij_Aki_Bkj_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB4_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 76.384,
      Cij_Aki_Bkj_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 74.656,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 53.408,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 47.52,
      Cij_Aki_Bkj_SB_skinny_MT24x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT12_4_WG2_16_8: 45.664,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 41.408,
      Cij_Aki_Bkj_SB_skinny_MT24x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT12_4_WG2_16_8: 40.128,
      Cij_Aki_Bkj_SB_skinny_MT24x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG2_16_8: 39.968,
      Cij_Aki_Bkj_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 33.3107,
      Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 32.736,
      Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 32.72,
      Cij_Aki_Bkj_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 32.608}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 640, n: 640, k: 640, batch: 1, lda: 640,
      ldb: 640, ldc: 640, ldd: 640, stride_a: 409600, stride_b: 409600, stride_c: 409600,
      stride_d: 409600, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8
    time_us: 17.9082
    gflops: 29276.421
    spread: 0.00446
    rivals: {Cij_Aki_Bjk_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 35.824,
      Cij_Aki_Bjk_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 33.856,
      Cij_Aki_Bjk_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 32.48,
      Cij_Aki_Bjk_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 31.136,
      Cij_Aki_Bjk_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 30.048,
      Cij_Aki_Bjk_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 29.952,
      Cij_Aki_Bjk_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 28.704,
      Cij_Aki_Bjk_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 28.64,
      Cij_Aki_Bjk_SB_skinny_MT64x64x32_AC1_DU32_FR1_GSU1_SAK0_S2_TC0_TT4_8_WG16_8_2: 28.56,
      Cij_Aki_Bjk_SB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 28.512,
      Cij_Aki_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_4_WD1_WGM8: 28.128,
      Cij_Aki_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 28.064,
      Cij_Aki_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 27.92,
      Cij_Aki_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 27.648,
      Cij_Aki_Bjk_SB_skinny_MT128x32x64_AC1_DU64_FR1_GSU1_SAK0_S3_TC0_TT8_8_WG16_4_4: 27.136,
      Cij_Aki_Bjk_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 27.008,
      Cij_Aki_Bjk_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 26.912,
      Cij_Aki_Bjk_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 25.632,
      Cij_Aki_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 24.96,
      Cij_Aki_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 24.896,
      Cij_Aki_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 24.736,
      Cij_Aki_Bjk_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 24.608,
      Cij_Aki_Bjk_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 24.352,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 23.648,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 23.648,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 23.488,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 23.36,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 23.264,
      Cij_Aki_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 23.232,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 22.72,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 22.304,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 20.064,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 19.968,
      Cij_Aki_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 19.968,
      Cij_Aki_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 19.68,
      Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 19.584,
      Cij_Aki_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 19.552,
      Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 19.488,
      Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 19.456,
      Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 19.424,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 19.328,
      Cij_Aki_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 19.168,
      Cij_Aki_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 19.168,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 18.784,
      Cij_Aki_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 18.752,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 18.752,
      Cij_Aki_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 18.664,
      Cij_Aki_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 18.5802,
      Cij_Aki_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 18.528,
      Cij_Aki_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 18.4037,
      Cij_Aki_Bjk_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 17.9489}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2999, n: 2999, k: 2999, batch: 1, lda: 2999,
      ldb: 2999, ldc: 2999, ldd: 2999, stride_a: 8994001, stride_b: 8994001, stride_c: 8994001,
      stride_d: 8994001, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 980.0219
    gflops: 55045.727
    spread: 0.00065
    rivals: {Cij_Aki_Bjk_SB_tiled_MT128x64x8_AC0_DU8_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1879.152,
      Cij_Aki_Bjk_SB_tiled_MT128x64x8_AC0_DU8_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1764.352,
      Cij_Aki_Bjk_SB_tiled_MT128x64x16_AC0_DU16_GRVW1_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1726.528,
      Cij_Aki_Bjk_SB_tiled_MT128x64x16_AC0_DU16_GRVW1_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1726.112,
      Cij_Aki_Bjk_SB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT4_8_WG16_8_2: 1707.472,
      Cij_Aki_Bjk_SB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 1706.336,
      Cij_Aki_Bjk_SB_tiled_MT128x64x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR2_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1601.824,
      Cij_Aki_Bjk_SB_tiled_MT128x64x16_AC2_DU16_GRVW1_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1598.08,
      Cij_Aki_Bjk_SB_tiled_MT128x64x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1572.64,
      Cij_Aki_Bjk_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1395.952,
      Cij_Aki_Bjk_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1383.136,
      Cij_Aki_Bjk_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1379.504,
      Cij_Aki_Bjk_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1376.944,
      Cij_Aki_Bjk_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_8_2_WGM8: 1373.744,
      Cij_Aki_Bjk_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1371.056,
      Cij_Aki_Bjk_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1368.72,
      Cij_Aki_Bjk_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1366.016,
      Cij_Aki_Bjk_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1364.656,
      Cij_Aki_Bjk_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 1363.392,
      ? Cij_Aki_Bjk_SB_tiled_MT128x128x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO0_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS1_TT8_16_VW4_WS8_4_WG16_8_1_WGM8
      : 1348.592, ? Cij_Aki_Bjk_SB_tiled_MT128x128x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO0_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_16_VW4_WS8_4_WG16_8_1_WGM8
      : 1346.592, ? Cij_Aki_Bjk_SB_tiled_MT256x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS3_TT16_8_VW4_WS4_8_WG16_8_2_WGM8
      : 1346.4, Cij_Aki_Bjk_SB_tiled_MT256x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS3_TT16_8_VW4_WS4_8_WG16_8_2_WGM8: 1337.504,
      ? Cij_Aki_Bjk_SB_tiled_MT256x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT16_8_VW4_WS4_8_WG16_8_2_WGM8
      : 1329.936, ? Cij_Aki_Bjk_SB_tiled_MT256x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS1_TT16_8_VW4_WS4_8_WG16_8_2_WGM8
      : 1328.88, Cij_Aki_Bjk_SB_tiled_MT256x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS1_TT16_8_VW4_WS4_8_WG16_8_2_WGM8: 1317.6,
      Cij_Aki_Bjk_SB_tiled_MT256x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS2_TT16_8_VW4_WS4_8_WG16_8_2_WGM8: 1317.072,
      ? Cij_Aki_Bjk_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS3_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
      : 1288.336, ? Cij_Aki_Bjk_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
      : 1262.144, ? Cij_Aki_Bjk_SB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT16_8_VW4_WS4_8_WG8_8_1_WGM8
      : 1261.552, Cij_Aki_Bjk_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR2_PLR1_TS3_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1252.432,
      Cij_Aki_Bjk_SB_tiled_MT128x128x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA4_LPB0_MR0_PGR2_PLR1_TS2_TT8_16_VW4_WS8_4_WG16_8_1_WGM8: 1243.888,
      Cij_Aki_Bjk_SB_tiled_MT128x128x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA4_LPB0_MR0_PGR2_PLR1_TS1_TT8_16_VW4_WS8_4_WG16_8_1_WGM8: 1241.84,
      Cij_Aki_Bjk_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1238.368,
      Cij_Aki_Bjk_SB_tiled_MT128x128x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO0_IU8_LPA4_LPB0_MR0_PGR2_PLR1_TS3_TT8_16_VW4_WS8_4_WG16_8_1_WGM8: 1234.272,
      Cij_Aki_Bjk_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS1_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1233.632,
      Cij_Aki_Bjk_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1233.568,
      Cij_Aki_Bjk_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1229.568,
      Cij_Aki_Bjk_SB_mma_MT64x128x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 1226.176, Cij_Aki_Bjk_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS1_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1221.664,
      Cij_Aki_Bjk_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 1221.344,
      Cij_Aki_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 1179.616,
      Cij_Aki_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 1178.816,
      Cij_Aki_Bjk_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR2_PLR1_TS2_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1175.744,
      Cij_Aki_Bjk_SB_tiled_MT128x64x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR2_PLR1_TS1_TT16_8_VW4_WS4_8_WG8_8_1_WGM8: 1175.264,
      Cij_Aki_Bjk_SB_mma_MT64x128x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1168.224, Cij_Aki_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 1165.696,
      Cij_Aki_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 1165.056,
      Cij_Aki_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1164.384,
      Cij_Aki_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1164.384,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 1105.344, Cij_Aki_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1104.256,
      Cij_Aki_Bjk_SB_mma_MT64x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1103.232,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1092.48, Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 1086.544,
      Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 1072.272,
      Cij_Aki_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_4_WD1_WGM8: 1070.208,
      Cij_Aki_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_4_WD1_WGM8: 1069.76,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 1066.912,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 1063.664,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 1063.28,
      Cij_Aki_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1053.072,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 1052.688,
      Cij_Aki_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1051.952,
      Cij_Aki_Bjk_SB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1051.648,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1048.992,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1048.88,
      Cij_Aki_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1040.352,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W4_2_WD1_WGM8: 1036.512, Cij_Aki_Bjk_SB_mma_MT128x64x32_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 1028.688,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1008.016,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1007.696,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 1004.24,
      Cij_Aki_Bjk_SB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 1003.44,
      Cij_Aki_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 984.288,
      Cij_Aki_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 984.032,
      Cij_Aki_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 982.048,
      Cij_Aki_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 981.504,
      Cij_Aki_Bjk_SB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 980.096,
      Cij_Aki_Bjk_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 979.872, Cij_Aki_Bjk_SB_mma_MT64x64x32_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 979.52}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 5120, n: 3, k: 3072, batch: 1, lda: 3072,
      ldb: 3, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 9216, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32
    time_us: 27.1707
    gflops: 3473.2944
    spread: 0.01237
    rivals: {Cij_Aki_Bjk_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 57.328,
      Cij_Aki_Bjk_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 54.88,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 44.4,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 39.36,
      Cij_Aki_Bjk_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_8_WG16_2_4: 36.192,
      Cij_Aki_Bjk_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_2_16: 35.84,
      Cij_Aki_Bjk_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_2_16: 35.744,
      Cij_Aki_Bjk_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_8: 35.456,
      Cij_Aki_Bjk_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_2_2: 35.392,
      Cij_Aki_Bjk_SB_skinny_MT32x8x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_2_16: 34.08,
      Cij_Aki_Bjk_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_4: 34.048,
      Cij_Aki_Bjk_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_8: 33.12,
      Cij_Aki_Bjk_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_2_2: 33.088,
      Cij_Aki_Bjk_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_4: 32.992,
      Cij_Aki_Bjk_SB_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8: 32.512,
      Cij_Aki_Bjk_SB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_2_2: 32.448,
      Cij_Aki_Bjk_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_4: 31.968,
      Cij_Aki_Bjk_SB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT4_8_WG8_2_16: 31.584,
      Cij_Aki_Bjk_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 31.104,
      Cij_Aki_Bjk_SB_skinny_MT128x4x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG32_1_8: 30.848,
      Cij_Aki_Bjk_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 30.56,
      Cij_Aki_Bjk_SB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 30.368,
      Cij_Aki_Bjk_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_1_32: 30.336,
      Cij_Aki_Bjk_SB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_1_32: 30.24,
      Cij_Aki_Bjk_SB_skinny_MT32x4x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_1_32: 29.726,
      Cij_Aki_Bjk_SB_skinny_MT128x8x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 29.696,
      Cij_Aki_Bjk_SB_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 28.96,
      Cij_Aki_Bjk_SB_skinny_MT128x4x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG32_1_8: 28.64,
      Cij_Aki_Bjk_SB_skinny_MT128x4x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG32_1_8: 28.16}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 3, n: 5120, k: 3072, batch: 1, lda: 3072,
      ldb: 5120, ldc: 3, ldd: 3, stride_a: 9216, stride_b: 15728640, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_skinny_MT4x32x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG1_8_32
    time_us: 25.9157
    gflops: 3641.493
    spread: 0.00586
    rivals: {Cij_Aki_Bjk_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 60.224,
      Cij_Aki_Bjk_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 60.192,
      Cij_Aki_Bjk_SB_skinny_MT8x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG2_8_16: 36.64,
      Cij_Aki_Bjk_SB_skinny_MT8x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG2_8_16: 36.544,
      Cij_Aki_Bjk_SB_skinny_MT16x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG2_16_8: 35.904,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 34.976,
      Cij_Aki_Bjk_SB_skinny_MT8x32x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG2_8_16: 34.336,
      Cij_Aki_Bjk_SB_skinny_MT8x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_4_WG1_32_8: 33.664,
      Cij_Aki_Bjk_SB_skinny_MT16x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG2_16_8: 33.024,
      Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 31.936,
      Cij_Aki_Bjk_SB_skinny_MT4x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG1_32_8: 31.552,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 31.488,
      Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 31.424,
      Cij_Aki_Bjk_SB_skinny_MT8x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_4_WG1_32_8: 31.136,
      Cij_Aki_Bjk_SB_skinny_MT8x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG2_8_16: 30.816,
      Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 30.592,
      Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 30.528,
      Cij_Aki_Bjk_SB_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC0_TT8_4_WG2_8_16: 30.144,
      Cij_Aki_Bjk_SB_skinny_MT8x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG1_32_8: 30.1332,
      Cij_Aki_Bjk_SB_skinny_MT4x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG1_32_8: 29.7119,
      Cij_Aki_Bjk_SB_skinny_MT4x128x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8: 29.152,
      Cij_Aki_Bjk_SB_skinny_MT4x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG1_8_32: 28.192}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 5120, n: 24, k: 3072, batch: 1, lda: 3072,
      ldb: 24, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 73728, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8
    time_us: 32.408
    gflops: 23295.937
    spread: 0.00519
    rivals: {Cij_Aki_Bjk_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 65.504,
      Cij_Aki_Bjk_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 61.856,
      Cij_Aki_Bjk_SB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 48.928,
      Cij_Aki_Bjk_SB_tiled_MT128x32x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_4_2_WGM8: 47.84,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 47.584,
      Cij_Aki_Bjk_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_4_4: 47.328,
      Cij_Aki_Bjk_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT8_8_WG16_4_2: 46.208,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 46.048,
      Cij_Aki_Bjk_SB_skinny_MT64x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG8_4_8: 45.632,
      Cij_Aki_Bjk_SB_skinny_MT64x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG8_4_8: 45.568,
      Cij_Aki_Bjk_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS3_TC0_TT8_8_WG16_4_2: 45.344,
      Cij_Aki_Bjk_SB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT8_8_WG16_4_2: 44.864,
      Cij_Aki_Bjk_SB_skinny_MT128x32x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 41.792,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 40.16,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 33.696,
      Cij_Aki_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 33.0318,
      Cij_Aki_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 32.9517,
      Cij_Aki_Bjk_SB_mma_MT64x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 32.352}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 24, n: 5120, k: 3072, batch: 1, lda: 3072,
      ldb: 5120, ldc: 24, ldd: 24, stride_a: 73728, stride_b: 15728640, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8
    time_us: 30.8386
    gflops: 24481.485
    spread: 0.00596
    rivals: {Cij_Aki_Bjk_SB_tiled_MT64x64x8_AC2_CU132_DU8_FR1_GRVW4_GSU1_IO1_IU4_LPA4_LPB0_MR0_PGR2_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 60.0,
      Cij_Aki_Bjk_SB_tiled_MT64x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS3_TT8_8_VW4_WS8_1_WG8_8_2_WGM8: 60.0,
      Cij_Aki_Bjk_SB_skinny_MT24x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT12_4_WG2_16_8: 46.944,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 45.824,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 44.32,
      Cij_Aki_Bjk_SB_skinny_MT24x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT12_4_WG2_16_8: 41.472,
      Cij_Aki_Bjk_SB_skinny_MT24x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG2_16_8: 40.992,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 35.3136,
      Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 31.9224,
      Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 31.8561,
      Cij_Aki_Bjk_SB_mma_MT32x32x32_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 31.7764,
      Cij_Aki_Bjk_SB_mma_MT32x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 30.8833}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 5120, n: 3, k: 3072, batch: 1,
      lda: 5120, ldb: 3072, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 9216,
      stride_c: 15360, stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGM16
    time_us: 15.6083
    gflops: 6046.26
    spread: 0.01126
    rivals: {? Cij_Aik_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 48.416, ? Cij_Aik_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 43.904, Cij_Aik_Bkj_HHS_BH_skinny_MT16x16x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS2_TC1_TT2_4_WG8_4_8: 25.44,
      Cij_Aik_Bkj_HHS_BH_skinny_MT16x16x512_AC1_DU512_FR1_GSU1_SAK0_S3_TC1_TT2_4_WG8_4_8: 24.128,
      Cij_Aik_Bkj_HHS_BH_skinny_MT32x4x512_AC1_DU512_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_1_32: 23.616,
      Cij_Aik_Bkj_HHS_BH_skinny_MT16x16x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS1_TC1_TT2_4_WG8_4_8: 23.456,
      Cij_Aik_Bkj_HHS_BH_skinny_MT128x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG32_1_8: 22.144,
      Cij_Aik_Bkj_HHS_BH_skinny_MT16x16x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_4_WG8_4_16: 21.792,
      Cij_Aik_Bkj_HHS_BH_skinny_MT32x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_1_32: 21.6,
      Cij_Aik_Bkj_HHS_BH_skinny_MT32x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_1_32: 21.504,
      Cij_Aik_Bkj_HHS_BH_skinny_MT16x8x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16: 21.44,
      Cij_Aik_Bkj_HHS_BH_skinny_MT32x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32: 20.288,
      Cij_Aik_Bkj_HHS_BH_skinny_MT128x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 19.936,
      Cij_Aik_Bkj_HHS_BH_skinny_MT128x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG32_4_2: 19.616,
      Cij_Aik_Bkj_HHS_BH_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S4_TS2_TC1_TT4_2_WG8_4_4: 19.552,
      Cij_Aik_Bkj_HHS_BH_skinny_MT32x16x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT4_4_WG8_4_16: 19.488,
      Cij_Aik_Bkj_HHS_BH_skinny_MT128x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG32_1_8: 19.264,
      Cij_Aik_Bkj_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 19.2,
      Cij_Aik_Bkj_HHS_BH_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 19.168,
      Cij_Aik_Bkj_HHS_BH_skinny_MT32x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_16: 19.136,
      Cij_Aik_Bkj_HHS_BH_skinny_MT64x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_2_WG16_4_4: 19.04,
      Cij_Aik_Bkj_HHS_BH_skinny_MT64x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_2_WG16_4_4: 18.848,
      Cij_Aik_Bkj_HHS_BH_skinny_MT128x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG32_1_8: 18.784,
      Cij_Aik_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 18.688,
      Cij_Aik_Bkj_HHS_BH_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS2_TC1_TT4_4_WG32_4_2: 18.656,
      Cij_Aik_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 18.528,
      Cij_Aik_Bkj_HHS_BH_skinny_MT32x8x256_AC1_DU256_FR1_GSU1_SAK0_S4_TC1_TT4_2_WG8_4_4: 18.432,
      Cij_Aik_Bkj_HHS_BH_skinny_MT64x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT4_4_WG16_4_4: 18.08,
      Cij_Aik_Bkj_HHS_BH_skinny_MT64x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT4_4_WG16_4_4: 18.048,
      Cij_Aik_Bkj_HHS_BH_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS1_TC1_TT4_4_WG32_4_2: 17.888,
      Cij_Aik_Bkj_HHS_BH_skinny_MT32x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_8: 17.728,
      Cij_Aik_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8: 17.28,
      Cij_Aik_Bkj_HHS_BH_skinny_MT64x16x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT4_4_WG16_4_4: 17.056,
      Cij_Aik_Bkj_HHS_BH_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S4_TS1_TC1_TT4_2_WG8_4_4: 16.64,
      Cij_Aik_Bkj_HHS_BH_skinny_MT64x8x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC1_TT4_2_WG16_4_4: 16.64,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGMn8: 16.64,
      Cij_Aik_Bkj_HHS_BH_skinny_MT16x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16: 16.48,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM8: 16.384,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM4: 16.288,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 16.16,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM8: 16.032,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 16.0,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 15.968,
      Cij_Aik_Bkj_HHS_BH_skinny_MT32x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_8: 15.84,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 15.808,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 15.552,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x56x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16: 15.52}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 3, n: 5120, k: 3072, batch: 1,
      lda: 3, ldb: 3072, ldc: 3, ldd: 3, stride_a: 9216, stride_b: 15728640, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT2_8_WG8_8_4
    time_us: 18.9665
    gflops: 4975.7119
    spread: 0.00717
    rivals: {Cij_Aik_Bkj_HHS_BH_tiled_MT64x64x16_AC0_DU16_GRVW1_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TT4_4_VW4_WS8_4_WG16_16_1_WGM8: 151.712,
      ? Cij_Aik_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 48.608, Cij_Aik_Bkj_HHS_BH_skinny_MT16x64x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT2_8_WG8_8_4: 28.768,
      Cij_Aik_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 26.912,
      Cij_Aik_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 26.72,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGM16: 26.016,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x56x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16: 25.728,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 25.568,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 25.472,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB0_WGMn8: 24.928,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB0_WGM8: 24.8,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB0_WGM16: 24.544,
      Cij_Aik_Bkj_HHS_BH_skinny_MT8x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG1_32_8: 23.136,
      Cij_Aik_Bkj_HHS_BH_skinny_MT4x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG1_32_8: 22.563,
      Cij_Aik_Bkj_HHS_BH_skinny_MT8x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_4_WG1_32_8: 22.496,
      Cij_Aik_Bkj_HHS_BH_skinny_MT4x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8: 19.776,
      Cij_Aik_Bkj_HHS_BH_skinny_MT4x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG1_32_8: 19.638,
      Cij_Aik_Bkj_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT2_8_WG8_8_4: 18.816}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 5120, n: 24, k: 3072, batch: 1,
      lda: 5120, ldb: 3072, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 73728,
      stride_c: 122880, stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT64x80x64_C1_FN1_GSU1_PG132_PP0_PE1_S11_SB2_WGM4
    time_us: 15.7441
    gflops: 47952.866
    spread: 0.01272
    rivals: {? Cij_Aik_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 49.056, ? Cij_Aik_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 46.576, Cij_Aik_Bkj_HHS_BH_skinny_MT128x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG32_4_2: 23.52,
      Cij_Aik_Bkj_HHS_BH_skinny_MT32x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG8_4_4: 21.6,
      Cij_Aik_Bkj_HHS_BH_skinny_MT128x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG32_4_2: 20.16,
      Cij_Aik_Bkj_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 19.776,
      Cij_Aik_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 18.72,
      Cij_Aik_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 18.688,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 16.672,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 16.544,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 16.512,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM8: 16.512,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x56x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16: 16.256,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGM16: 15.936,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 15.936,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 15.904}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 24, n: 5120, k: 3072, batch: 1,
      lda: 24, ldb: 3072, ldc: 24, ldd: 24, stride_a: 73728, stride_b: 15728640, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB0_WGM16
    time_us: 19.2365
    gflops: 39246.99
    spread: 0.01165
    rivals: {? Cij_Aik_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 48.8, ? Cij_Aik_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 46.656, Cij_Aik_Bkj_HHS_BH_skinny_MT32x64x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT4_8_WG8_8_4: 24.384,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x56x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16: 24.064,
      Cij_Aik_Bkj_HHS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT4_8_WG8_8_4: 23.584,
      Cij_Aik_Bkj_HHS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT4_8_WG8_8_4: 23.552,
      Cij_Aik_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 22.912,
      Cij_Aik_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 22.816,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 22.592,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 22.528,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB0_WGM8: 19.3131,
      Cij_Aik_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB0_WGMn8: 19.136}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 5120, n: 3, k: 3072, batch: 1,
      lda: 5120, ldb: 3, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 9216,
      stride_c: 15360, stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_skinny_MT32x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_8
    time_us: 16.8069
    gflops: 5615.0652
    spread: 0.00856
    rivals: {? Cij_Aik_Bjk_HHS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 70.96, ? Cij_Aik_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 47.648, Cij_Aik_Bjk_HHS_BH_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 39.616,
      Cij_Aik_Bjk_HHS_BH_skinny_MT64x16x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT4_4_WG16_4_4: 30.016,
      Cij_Aik_Bjk_HHS_BH_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 29.024,
      Cij_Aik_Bjk_HHS_BH_skinny_MT128x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 27.264,
      Cij_Aik_Bjk_HHS_BH_skinny_MT128x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG32_4_2: 27.136,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 26.912,
      Cij_Aik_Bjk_HHS_BH_skinny_MT32x8x256_AC1_DU256_FR1_GSU1_SAK0_S4_TC1_TT4_2_WG8_4_4: 26.272,
      Cij_Aik_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 26.176,
      Cij_Aik_Bjk_HHS_BH_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS1_TC1_TT4_4_WG32_4_2: 25.216,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGM8: 25.12,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 25.056,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGMn8: 25.024,
      Cij_Aik_Bjk_HHS_BH_skinny_MT64x8x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC1_TT4_2_WG16_4_4: 24.928,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGMn8: 24.928,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 24.8,
      Cij_Aik_Bjk_HHS_BH_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S4_TS2_TC1_TT4_2_WG8_4_4: 24.704,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 24.704,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGM8: 24.64,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 24.128,
      Cij_Aik_Bjk_HHS_BH_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S4_TS1_TC1_TT4_2_WG8_4_4: 24.096,
      Cij_Aik_Bjk_HHS_BH_skinny_MT128x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG32_1_8: 24.0,
      Cij_Aik_Bjk_HHS_BH_skinny_MT32x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_1_32: 23.776,
      Cij_Aik_Bjk_HHS_BH_skinny_MT32x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_1_32: 23.648,
      Cij_Aik_Bjk_HHS_BH_skinny_MT16x8x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16: 23.648,
      Cij_Aik_Bjk_HHS_BH_skinny_MT128x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG32_1_8: 23.136,
      Cij_Aik_Bjk_HHS_BH_skinny_MT128x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 22.976,
      Cij_Aik_Bjk_HHS_BH_skinny_MT64x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_2_WG16_4_4: 22.848,
      Cij_Aik_Bjk_HHS_BH_skinny_MT64x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_2_WG16_4_4: 22.816,
      Cij_Aik_Bjk_HHS_BH_skinny_MT32x4x512_AC1_DU512_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_1_32: 22.304,
      Cij_Aik_Bjk_HHS_BH_skinny_MT32x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_8: 21.184,
      Cij_Aik_Bjk_HHS_BH_skinny_MT32x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_16: 20.64,
      Cij_Aik_Bjk_HHS_BH_skinny_MT32x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32: 20.448,
      Cij_Aik_Bjk_HHS_BH_skinny_MT128x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG32_1_8: 20.384,
      Cij_Aik_Bjk_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8: 20.384,
      Cij_Aik_Bjk_HHS_BH_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS2_TC1_TT4_4_WG32_4_2: 19.712,
      Cij_Aik_Bjk_HHS_BH_skinny_MT64x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT4_4_WG16_4_4: 19.488,
      Cij_Aik_Bjk_HHS_BH_skinny_MT64x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT4_4_WG16_4_4: 19.328,
      Cij_Aik_Bjk_HHS_BH_skinny_MT16x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16: 17.113}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 3, n: 5120, k: 3072, batch: 1,
      lda: 3, ldb: 5120, ldc: 3, ldd: 3, stride_a: 9216, stride_b: 15728640, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT2_8_WG8_8_4
    time_us: 19.016
    gflops: 4962.7598
    spread: 0.00883
    rivals: {Cij_Aik_Bjk_HHS_BH_tiled_MT64x64x16_AC0_DU16_GRVW1_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TT4_4_VW4_WS8_4_WG16_16_1_WGM8: 120.432,
      ? Cij_Aik_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 46.704, Cij_Aik_Bjk_HHS_BH_skinny_MT16x64x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT2_8_WG8_8_4: 29.056,
      Cij_Aik_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 26.144,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGMn8: 26.112,
      Cij_Aik_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 25.824,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGM8: 25.696,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 25.344,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 25.12,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB0_TS1_WGM8: 24.896,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB0_WGM8: 24.704,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB0_TS1_WGMn8: 24.64,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB0_WGMn8: 24.544,
      Cij_Aik_Bjk_HHS_BH_skinny_MT8x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG1_32_8: 23.552,
      Cij_Aik_Bjk_HHS_BH_skinny_MT4x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG1_32_8: 22.912,
      Cij_Aik_Bjk_HHS_BH_skinny_MT8x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_4_WG1_32_8: 22.72,
      Cij_Aik_Bjk_HHS_BH_skinny_MT4x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG1_32_8: 19.776,
      Cij_Aik_Bjk_HHS_BH_skinny_MT4x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8: 19.648,
      Cij_Aik_Bjk_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT2_8_WG8_8_4: 18.848}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 5120, n: 24, k: 3072, batch: 1,
      lda: 5120, ldb: 24, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 73728,
      stride_c: 122880, stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_wgmma_MT128x32x64_C2_FN1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM4
    time_us: 18.3434
    gflops: 41157.84
    spread: 0.01308
    rivals: {? Cij_Aik_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 47.472, ? Cij_Aik_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 45.728, Cij_Aik_Bjk_HHS_BH_skinny_MT32x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG8_4_4: 29.632,
      Cij_Aik_Bjk_HHS_BH_mma_MT64x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 28.224, Cij_Aik_Bjk_HHS_BH_skinny_MT128x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG32_4_2: 24.608,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 22.4,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 22.4,
      Cij_Aik_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 22.336,
      Cij_Aik_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 22.272,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 21.984,
      Cij_Aik_Bjk_HHS_BH_skinny_MT128x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG32_4_2: 21.568,
      Cij_Aik_Bjk_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 21.152,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 19.2,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 19.072}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 24, n: 5120, k: 3072, batch: 1,
      lda: 24, ldb: 5120, ldc: 24, ldd: 24, stride_a: 73728, stride_b: 15728640, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_wgmma_MT32x128x64_C2_GSU1_PG132_PP0_PE1_S8_SB0_TS1_WGM4
    time_us: 18.5802
    gflops: 40633.294
    spread: 0.00992
    rivals: {? Cij_Aik_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 47.088, ? Cij_Aik_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 46.256, Cij_Aik_Bjk_HHS_BH_skinny_MT32x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG8_4_4: 30.576,
      Cij_Aik_Bjk_HHS_BH_mma_MT64x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 28.416, Cij_Aik_Bjk_HHS_BH_skinny_MT32x64x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT4_8_WG8_8_4: 24.672,
      Cij_Aik_Bjk_HHS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT4_8_WG8_8_4: 24.32,
      Cij_Aik_Bjk_HHS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT4_8_WG8_8_4: 23.616,
      Cij_Aik_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 22.848,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 22.624,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 22.56,
      Cij_Aik_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 22.304,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB0_WGMn8: 19.392,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB0_WGM8: 19.328,
      Cij_Aik_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB0_TS1_WGM8: 19.2}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 5120, n: 3, k: 3072, batch: 1,
      lda: 3072, ldb: 3072, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 9216,
      stride_c: 15360, stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16
    time_us: 15.3264
    gflops: 6157.4695
    spread: 0.00888
    rivals: {? Cij_Aki_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 49.728, ? Cij_Aki_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 49.088, Cij_Aki_Bkj_HHS_BH_skinny_MT128x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG32_1_8: 21.568,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_1_32: 21.056,
      Cij_Aki_Bkj_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 20.992,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_1_32: 20.96,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x4x512_AC1_DU512_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_1_32: 20.16,
      Cij_Aki_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 20.128,
      Cij_Aki_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 20.064,
      Cij_Aki_Bkj_HHS_BH_skinny_MT128x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 19.808,
      Cij_Aki_Bkj_HHS_BH_skinny_MT128x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG32_4_2: 19.744,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x512_AC1_DU512_FR1_GSU1_SAK0_S3_TC1_TT2_4_WG8_4_8: 19.552,
      Cij_Aki_Bkj_HHS_BH_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS2_TC1_TT4_4_WG32_4_2: 19.328,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S5_TS2_TC1_TT4_2_WG8_4_4: 19.168,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS1_TC1_TT2_4_WG8_4_8: 18.944,
      Cij_Aki_Bkj_HHS_BH_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS1_TC1_TT4_4_WG32_4_2: 18.688,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS2_TC1_TT2_4_WG8_4_8: 18.656,
      Cij_Aki_Bkj_HHS_BH_skinny_MT128x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG32_1_8: 18.624,
      Cij_Aki_Bkj_HHS_BH_skinny_MT128x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG32_1_8: 18.464,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_4_WG8_4_16: 18.368,
      Cij_Aki_Bkj_HHS_BH_skinny_MT64x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS1_TC1_TT4_4_WG16_4_4: 17.984,
      Cij_Aki_Bkj_HHS_BH_skinny_MT64x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS2_TC1_TT4_4_WG16_4_4: 17.984,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x16x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT4_4_WG8_4_16: 17.92,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32: 17.824,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16: 17.6,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x8x256_AC1_DU256_FR1_GSU1_SAK0_S5_TC1_TT4_2_WG8_4_4: 17.568,
      Cij_Aki_Bkj_HHS_BH_skinny_MT64x16x128_AC1_DU128_FR1_GSU1_SAK0_S5_TC1_TT4_4_WG16_4_4: 17.472,
      Cij_Aki_Bkj_HHS_BH_skinny_MT64x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_2_WG16_4_4: 17.44,
      Cij_Aki_Bkj_HHS_BH_skinny_MT64x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_2_WG16_4_4: 17.376,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_16: 17.248,
      Cij_Aki_Bkj_HHS_BH_skinny_MT64x8x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC1_TT4_2_WG16_4_4: 17.024,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C2_FN1_GSU1_PG132_PP1_PE1_S16_SB2_WGM16: 16.48,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM8: 16.384,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S5_TS1_TC1_TT4_2_WG8_4_4: 16.352,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 16.32,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 16.288,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 16.256,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 16.224,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGMn16: 16.032,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 16.032,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_8: 16.0,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 15.968,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM4: 15.936,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_8: 15.5801,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8: 15.424}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 3, n: 5120, k: 3072, batch: 1,
      lda: 3072, ldb: 3072, ldc: 3, ldd: 3, stride_a: 9216, stride_b: 15728640, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x48x64_C2_FN1_GSU1_PG132_PP1_PE1_S13_SB2_WGMn16
    time_us: 16.1878
    gflops: 5829.8126
    spread: 0.01189
    rivals: {? Cij_Aki_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 49.68, ? Cij_Aki_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 48.816, Cij_Aki_Bkj_HHS_BH_skinny_MT4x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG1_32_8: 21.632,
      Cij_Aki_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 20.544,
      Cij_Aki_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 20.512,
      Cij_Aki_Bkj_HHS_BH_skinny_MT8x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG1_32_8: 20.064,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x512_AC1_DU512_FR1_GSU1_SAK0_S3_TC1_TT2_4_WG8_4_8: 19.904,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT4_8_WG8_8_4: 19.712,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT4_8_WG8_8_4: 19.52,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS1_TC1_TT2_4_WG8_4_8: 19.424,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_4_WG8_4_16: 19.296,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x16x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS2_TC1_TT2_4_WG8_4_8: 19.264,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x64x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT4_8_WG8_8_4: 18.88,
      Cij_Aki_Bkj_HHS_BH_skinny_MT4x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8: 18.816,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16: 18.784,
      Cij_Aki_Bkj_HHS_BH_skinny_MT4x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG1_32_8: 18.784,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x32x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_8_WG8_4_16: 18.464,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS1_TC1_TT2_8_WG8_8_4: 18.208,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS2_TC1_TT2_8_WG8_8_4: 18.144,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x64x128_AC1_DU128_FR1_GSU1_SAK0_S5_TC1_TT2_8_WG8_8_4: 17.728,
      Cij_Aki_Bkj_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8: 16.896,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGM4: 16.576,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGM8: 16.576,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGMn8: 16.544,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 16.544,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C2_GSU1_PG132_PP1_PE1_S16_SB0_WGM16: 16.48,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 16.416,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGMn16: 16.32,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM4: 16.16,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 16.064}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 5120, n: 24, k: 3072, batch: 1,
      lda: 3072, ldb: 3072, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 73728,
      stride_c: 122880, stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x80x64_C1_FN1_GSU1_PG132_PP0_PE1_S11_SB2_WGM16
    time_us: 16.316
    gflops: 46272.047
    spread: 0.00881
    rivals: {? Cij_Aki_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 51.504, ? Cij_Aki_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 51.456, Cij_Aki_Bkj_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 21.312,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG8_4_4: 21.248,
      Cij_Aki_Bkj_HHS_BH_skinny_MT128x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG32_4_2: 20.416,
      Cij_Aki_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 20.16,
      Cij_Aki_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 20.032,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM8: 16.896,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM4: 16.832,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 16.8,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 16.704,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn16: 16.608,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x80x64_C1_FN1_GSU1_PG132_PP0_PE1_S11_SB2_WGMn16: 16.48,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM4: 16.384,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGMn16: 16.352,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 16.32,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 16.16}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 24, n: 5120, k: 3072, batch: 1,
      lda: 3072, ldb: 3072, ldc: 24, ldd: 24, stride_a: 73728, stride_b: 15728640,
      stride_c: 122880, stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_wgmma_MT64x56x64_C2_FN1_GSU1_PG132_PP1_PE1_S12_SB2_WGM16
    time_us: 16.32
    gflops: 46260.706
    spread: 0.01224
    rivals: {? Cij_Aki_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 51.392, ? Cij_Aki_Bkj_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 51.376, Cij_Aki_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 20.64,
      Cij_Aki_Bkj_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 20.608,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT4_8_WG8_8_4: 20.448,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x64x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT4_8_WG8_8_4: 20.416,
      Cij_Aki_Bkj_HHS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT4_8_WG8_8_4: 20.256,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGM4: 17.344,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGM8: 17.312,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT48x64x64_C1_GSU1_PG132_PP0_PE1_S15_SB0_WGM16: 17.28,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGMn8: 16.736,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 16.64,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 16.448,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x72x64_C1_FN1_GSU1_PG132_PP0_PE1_S12_SB2_WGMn16: 16.416,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x48x64_C2_FN1_GSU1_PG132_PP1_PE1_S13_SB2_WGMn16: 16.16,
      Cij_Aki_Bkj_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM4: 16.16}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 5120, n: 3, k: 3072, batch: 1,
      lda: 3072, ldb: 3, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 9216,
      stride_c: 15360, stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_skinny_MT16x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16
    time_us: 15.8195
    gflops: 5965.5387
    spread: 0.01567
    rivals: {? Cij_Aki_Bjk_HHS_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 74.704, ? Cij_Aki_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 48.016, Cij_Aki_Bjk_HHS_BH_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 35.712,
      Cij_Aki_Bjk_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 29.344,
      Cij_Aki_Bjk_HHS_BH_skinny_MT64x16x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT4_4_WG16_4_4: 27.632,
      Cij_Aki_Bjk_HHS_BH_skinny_MT128x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG32_4_2: 27.456,
      Cij_Aki_Bjk_HHS_BH_skinny_MT128x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 26.88,
      Cij_Aki_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 26.688,
      Cij_Aki_Bjk_HHS_BH_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 26.08,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGMn8: 25.536,
      Cij_Aki_Bjk_HHS_BH_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS1_TC1_TT4_4_WG32_4_2: 25.312,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 25.28,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGM8: 25.024,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 24.832,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGM8: 24.768,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 24.768,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x8x256_AC1_DU256_FR1_GSU1_SAK0_S5_TC1_TT4_2_WG8_4_4: 24.64,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 24.448,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGMn8: 24.416,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S5_TS2_TC1_TT4_2_WG8_4_4: 23.808,
      Cij_Aki_Bjk_HHS_BH_skinny_MT64x8x256_AC1_DU256_FR1_GSU1_SAK0_S3_TC1_TT4_2_WG16_4_4: 23.52,
      Cij_Aki_Bjk_HHS_BH_skinny_MT128x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 23.424,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S5_TS1_TC1_TT4_2_WG8_4_4: 23.104,
      Cij_Aki_Bjk_HHS_BH_skinny_MT128x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG32_1_8: 22.88,
      Cij_Aki_Bjk_HHS_BH_skinny_MT128x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG32_1_8: 22.848,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_1_32: 21.984,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_1_32: 21.792,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x4x512_AC1_DU512_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_1_32: 20.832,
      Cij_Aki_Bjk_HHS_BH_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S5_TS2_TC1_TT4_4_WG32_4_2: 20.416,
      Cij_Aki_Bjk_HHS_BH_skinny_MT128x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG32_1_8: 20.128,
      Cij_Aki_Bjk_HHS_BH_skinny_MT64x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT4_4_WG16_4_4: 19.968,
      Cij_Aki_Bjk_HHS_BH_skinny_MT64x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT4_4_WG16_4_4: 19.648,
      Cij_Aki_Bjk_HHS_BH_skinny_MT16x8x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16: 19.392,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32: 19.2,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_16: 19.136,
      Cij_Aki_Bjk_HHS_BH_skinny_MT64x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_2_WG16_4_4: 18.3574,
      Cij_Aki_Bjk_HHS_BH_skinny_MT64x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_2_WG16_4_4: 18.344,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_8: 18.08,
      Cij_Aki_Bjk_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8: 17.12,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_8: 16.256}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 3, n: 5120, k: 3072, batch: 1,
      lda: 3072, ldb: 5120, ldc: 3, ldd: 3, stride_a: 9216, stride_b: 15728640, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_wgmma_MT80x64x64_C1_GSU1_PG132_PP0_PE1_S11_SB2_WGMn16
    time_us: 15.8119
    gflops: 5968.4061
    spread: 0.00507
    rivals: {? Cij_Aki_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 47.424, ? Cij_Aki_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 44.56, Cij_Aki_Bjk_HHS_BH_skinny_MT16x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_8: 28.16,
      Cij_Aki_Bjk_HHS_BH_skinny_MT16x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT2_2_WG8_4_16: 27.104,
      Cij_Aki_Bjk_HHS_BH_skinny_MT16x16x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS2_TC1_TT2_4_WG8_4_8: 25.12,
      Cij_Aki_Bjk_HHS_BH_skinny_MT16x16x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS1_TC1_TT2_4_WG8_4_8: 23.936,
      Cij_Aki_Bjk_HHS_BH_skinny_MT16x16x512_AC1_DU512_FR1_GSU1_SAK0_S3_TC1_TT2_4_WG8_4_8: 23.872,
      Cij_Aki_Bjk_HHS_BH_skinny_MT16x16x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_4_WG8_4_16: 23.104,
      Cij_Aki_Bjk_HHS_BH_skinny_MT4x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG1_32_8: 22.592,
      Cij_Aki_Bjk_HHS_BH_skinny_MT16x32x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_8_WG8_4_16: 20.16,
      Cij_Aki_Bjk_HHS_BH_skinny_MT8x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG1_32_8: 20.0,
      Cij_Aki_Bjk_HHS_BH_skinny_MT4x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG1_32_8: 19.712,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT4_8_WG8_8_4: 19.648,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT4_8_WG8_8_4: 19.456,
      Cij_Aki_Bjk_HHS_BH_skinny_MT4x128x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8: 19.232,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x64x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT4_8_WG8_8_4: 18.912,
      Cij_Aki_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 18.816,
      Cij_Aki_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 18.624,
      Cij_Aki_Bjk_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT2_8_WG8_8_4: 18.208,
      Cij_Aki_Bjk_HHS_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT2_8_WG8_8_4: 17.92,
      Cij_Aki_Bjk_HHS_BH_skinny_MT16x64x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT2_8_WG8_8_4: 17.184,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGMn8: 16.512,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_TS1_WGMn8: 16.48,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGMn8: 16.256,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGM8: 16.192,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGM8: 16.192,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_TS1_WGM8: 16.192,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 16.0,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 15.872}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 5120, n: 24, k: 3072, batch: 1,
      lda: 3072, ldb: 24, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 73728,
      stride_c: 122880, stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8
    time_us: 19.158
    gflops: 39407.805
    spread: 0.0071
    rivals: {? Cij_Aki_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 48.56, ? Cij_Aki_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 45.824, Cij_Aki_Bjk_HHS_BH_mma_MT64x64x64_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 29.248,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG8_4_4: 28.416,
      Cij_Aki_Bjk_HHS_BH_skinny_MT128x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC1_TT4_8_WG32_4_2: 25.12,
      Cij_Aki_Bjk_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 23.232,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 22.848,
      Cij_Aki_Bjk_HHS_BH_mma_MT128x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 22.816,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 22.368,
      Cij_Aki_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 22.208,
      Cij_Aki_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 22.08,
      Cij_Aki_Bjk_HHS_BH_skinny_MT128x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG32_4_2: 21.248,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x32x64_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 19.136}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 24, n: 5120, k: 3072, batch: 1,
      lda: 3072, ldb: 5120, ldc: 24, ldd: 24, stride_a: 73728, stride_b: 15728640,
      stride_c: 122880, stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_wgmma_MT96x64x64_C1_GSU1_PG132_PP0_PE1_S10_SB2_WGM4
    time_us: 15.8039
    gflops: 47771.418
    spread: 0.01215
    rivals: {? Cij_Aki_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 48.128, ? Cij_Aki_Bjk_HHS_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 46.656, Cij_Aki_Bjk_HHS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS2_TC1_TT4_8_WG8_8_4: 20.192,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x64x128_AC1_DU128_FR1_GSU1_SAK0_S4_TC1_TT4_8_WG8_8_4: 20.128,
      Cij_Aki_Bjk_HHS_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S4_TS1_TC1_TT4_8_WG8_8_4: 20.064,
      Cij_Aki_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 18.88,
      Cij_Aki_Bjk_HHS_BH_mma_MT64x64x64_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 18.88,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_TS1_WGMn8: 16.704,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_TS1_WGM8: 16.64,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGM8: 16.64,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT32x64x64_C1_GSU1_PG132_PP0_PE1_S16_SB0_WGMn8: 16.608,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGM8: 16.352,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_TS1_WGMn8: 16.192,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 16.16,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT64x64x64_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 16.064,
      Cij_Aki_Bjk_HHS_BH_wgmma_MT80x64x64_C1_GSU1_PG132_PP0_PE1_S11_SB2_WGMn16: 15.84}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 640, n: 640, k: 640, batch: 1, lda: 640,
      ldb: 640, ldc: 640, ldd: 640, stride_a: 409600, stride_b: 409600, stride_c: 409600,
      stride_d: 409600, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8
    time_us: 17.6014
    gflops: 29786.722
    spread: 0.00273
    rivals: {Cij_Aik_Bkj_DB_skinny_MT64x64x32_AC1_DU32_FR1_GSU1_SAK0_S2_TC0_TT4_8_WG16_8_2: 45.792,
      Cij_Aik_Bkj_DB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 45.776,
      Cij_Aik_Bkj_DB_tiled_MT128x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 45.376,
      Cij_Aik_Bkj_DB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 41.696,
      Cij_Aik_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 25.024,
      Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 24.768,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 24.704,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 24.64,
      Cij_Aik_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 23.744,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 21.76,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 21.632,
      Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 21.376,
      Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 21.28,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 21.216,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 21.088,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 21.088,
      Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 21.056,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 20.864,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 20.704,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 20.704, Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 20.672,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 20.512,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 20.448,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 19.616,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 19.584,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 18.912,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 18.8953,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 18.144,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 17.92}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 2560, n: 2560, k: 2560, batch: 1, lda: 2560,
      ldb: 2560, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 6553600, stride_c: 6553600,
      stride_d: 6553600, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_4_WD1_WGM8
    time_us: 568.2269
    gflops: 59051.115
    spread: 0.00303
    rivals: {Cij_Aik_Bkj_DB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT4_8_WG16_8_2: 1900.896,
      Cij_Aik_Bkj_DB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 1898.432,
      Cij_Aik_Bkj_DB_tiled_MT128x64x8_AC0_DU8_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR1_PLR1_TT8_8_VW2_WS8_4_WG16_8_1_WGM8: 1636.912,
      Cij_Aik_Bkj_DB_tiled_MT128x64x8_AC2_DU8_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR1_PLR1_TT8_8_VW2_WS8_4_WG16_8_1_WGM8: 1525.008,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 754.8,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 751.024,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 744.336,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 743.536,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 727.088,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 710.272, Cij_Aik_Bkj_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 708.096,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 698.688,
      Cij_Aik_Bkj_DB_mma_MT64x128x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 673.696, Cij_Aik_Bkj_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 672.8,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S3_W4_2_WD1_WGM8: 671.136, Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 668.992,
      Cij_Aik_Bkj_DB_mma_MT64x128x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 668.8, Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 665.344,
      Cij_Aik_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 663.584,
      Cij_Aik_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 659.2,
      Cij_Aik_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 655.808,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 652.448,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 651.072,
      Cij_Aik_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_4_WD1_WGM8: 647.936,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 637.248, Cij_Aik_Bkj_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 635.616,
      Cij_Aik_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 623.84,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 622.784,
      Cij_Aik_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 620.032,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 619.232,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 618.368,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 615.712,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 610.816,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 609.024,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 599.872,
      Cij_Aik_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 597.472,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 596.448,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 595.168,
      Cij_Aik_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 591.9905,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 590.592,
      Cij_Aik_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 581.888,
      Cij_Aik_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 579.68,
      Cij_Aik_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 568.0}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 5120, n: 3, k: 3072, batch: 1, lda: 5120,
      ldb: 3072, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 9216, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8
    time_us: 48.5962
    gflops: 1941.9592
    spread: 0.00658
    rivals: {Cij_Aik_Bkj_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT4_8_WG32_2_2: 67.552,
      Cij_Aik_Bkj_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT8_8_WG16_2_4: 67.104,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 66.528,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 64.384,
      Cij_Aik_Bkj_DB_skinny_MT32x8x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_2_16: 63.584,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 63.2,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 60.736,
      Cij_Aik_Bkj_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_8: 60.16,
      Cij_Aik_Bkj_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT8_8_WG16_2_4: 59.872,
      Cij_Aik_Bkj_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT4_8_WG32_2_2: 58.944,
      Cij_Aik_Bkj_DB_skinny_MT32x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_2_16: 58.848,
      Cij_Aik_Bkj_DB_skinny_MT32x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_2_16: 58.592,
      Cij_Aik_Bkj_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_8: 58.304,
      Cij_Aik_Bkj_DB_skinny_MT32x4x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_1_32: 58.272,
      Cij_Aik_Bkj_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_4: 58.048,
      Cij_Aik_Bkj_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8: 56.608,
      Cij_Aik_Bkj_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT8_8_WG16_2_4: 56.512,
      Cij_Aik_Bkj_DB_skinny_MT32x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_1_32: 56.128,
      Cij_Aik_Bkj_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT4_8_WG32_2_2: 56.128,
      Cij_Aik_Bkj_DB_skinny_MT32x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_1_32: 56.0,
      Cij_Aik_Bkj_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 55.584,
      Cij_Aik_Bkj_DB_skinny_MT128x4x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG32_1_8: 55.552,
      Cij_Aik_Bkj_DB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG8_2_16: 55.136,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 54.784,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 54.592,
      Cij_Aik_Bkj_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 54.24,
      Cij_Aik_Bkj_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 53.984,
      Cij_Aik_Bkj_DB_tiled_MT64x8x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB2_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 53.856,
      Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 53.344,
      Cij_Aik_Bkj_DB_tiled_MT64x8x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB2_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 53.056,
      Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 52.896,
      Cij_Aik_Bkj_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 52.768,
      Cij_Aik_Bkj_DB_skinny_MT128x4x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG32_1_8: 52.544,
      Cij_Aik_Bkj_DB_skinny_MT32x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 52.224,
      Cij_Aik_Bkj_DB_tiled_MT64x8x16_AC2_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 52.192,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 52.16,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 51.616,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 51.52,
      Cij_Aik_Bkj_DB_skinny_MT16x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG4_1_64: 51.488,
      Cij_Aik_Bkj_DB_skinny_MT128x4x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG32_1_8: 51.328,
      Cij_Aik_Bkj_DB_tiled_MT64x8x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB2_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 51.04,
      Cij_Aik_Bkj_DB_tiled_MT64x8x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB2_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 50.88,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 50.88,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 50.816,
      Cij_Aik_Bkj_DB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32: 50.752,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 50.752,
      Cij_Aik_Bkj_DB_skinny_MT32x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32: 50.56,
      Cij_Aik_Bkj_DB_tiled_MT64x8x16_AC2_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 50.208,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 50.016,
      Cij_Aik_Bkj_DB_skinny_MT16x4x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG4_1_64: 49.984,
      Cij_Aik_Bkj_DB_skinny_MT32x4x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG8_1_32: 49.696,
      Cij_Aik_Bkj_DB_tiled_MT64x8x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 49.3715,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 49.312,
      Cij_Aik_Bkj_DB_tiled_MT64x8x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 49.08,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 48.928,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 48.928}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 3, n: 5120, k: 3072, batch: 1, lda: 3,
      ldb: 3072, ldc: 3, ldd: 3, stride_a: 9216, stride_b: 15728640, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_skinny_MT8x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG2_8_16
    time_us: 50.5609
    gflops: 1866.4984
    spread: 0.00332
    rivals: {Cij_Aik_Bkj_DB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 179.248,
      Cij_Aik_Bkj_DB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 148.608,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 77.648,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 63.296,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 62.976,
      Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 62.816,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 62.816,
      Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 62.528,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 62.528,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 62.08,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 61.632,
      Cij_Aik_Bkj_DB_skinny_MT8x32x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG2_8_16: 60.672,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 60.416,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 60.384,
      Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 59.968,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 59.456,
      Cij_Aik_Bkj_DB_skinny_MT16x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG2_16_8: 59.264,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 59.232,
      Cij_Aik_Bkj_DB_skinny_MT8x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG2_8_16: 58.336,
      Cij_Aik_Bkj_DB_skinny_MT8x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG2_8_16: 58.272,
      Cij_Aik_Bkj_DB_skinny_MT8x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_4_WG1_32_8: 57.92,
      Cij_Aik_Bkj_DB_skinny_MT16x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG2_16_8: 55.712,
      Cij_Aik_Bkj_DB_skinny_MT8x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_4_WG1_32_8: 54.848,
      Cij_Aik_Bkj_DB_skinny_MT4x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG1_32_8: 54.2064,
      Cij_Aik_Bkj_DB_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG2_8_16: 54.0139,
      Cij_Aik_Bkj_DB_skinny_MT8x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG1_32_8: 52.5609,
      Cij_Aik_Bkj_DB_skinny_MT4x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG1_32_8: 51.136,
      Cij_Aik_Bkj_DB_skinny_MT4x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8: 50.688}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 5120, n: 24, k: 3072, batch: 1, lda: 5120,
      ldb: 3072, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 73728, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8
    time_us: 50.6051
    gflops: 14918.945
    spread: 0.00601
    rivals: {Cij_Aik_Bkj_DB_tiled_MT64x8x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB2_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 116.544,
      Cij_Aik_Bkj_DB_tiled_MT64x8x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB2_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 105.744,
      Cij_Aik_Bkj_DB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 72.64,
      Cij_Aik_Bkj_DB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS2_TC0_TT8_8_WG16_4_2: 70.496,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 70.272,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 67.424,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 67.136,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 65.472,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 64.992,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 63.36,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 58.784,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 57.184,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 55.488,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 55.424,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 55.104,
      Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 54.816,
      Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 54.08,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 53.152,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 52.48,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 52.096,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 51.84,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 51.552,
      Cij_Aik_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 51.36,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 51.3402,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 51.232,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 50.656,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 50.464}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 24, n: 5120, k: 3072, batch: 1, lda: 24,
      ldb: 3072, ldc: 24, ldd: 24, stride_a: 73728, stride_b: 15728640, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8
    time_us: 53.0983
    gflops: 14218.435
    spread: 0.00692
    rivals: {Cij_Aik_Bkj_DB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 100.464,
      Cij_Aik_Bkj_DB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 98.288,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 72.576,
      Cij_Aik_Bkj_DB_skinny_MT24x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT12_4_WG2_16_8: 70.592,
      Cij_Aik_Bkj_DB_skinny_MT24x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG2_16_8: 69.504,
      Cij_Aik_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 65.92,
      Cij_Aik_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 65.6,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 65.504,
      Cij_Aik_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 63.968,
      Cij_Aik_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 59.872,
      Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 57.184,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 57.088,
      Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 57.024,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 56.928,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 56.704,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 56.064,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 55.552,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 55.488,
      Cij_Aik_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 55.456,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 54.3493,
      Cij_Aik_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 54.336,
      Cij_Aik_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 54.144,
      Cij_Aik_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 53.12}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 640, n: 640, k: 640, batch: 1, lda: 640,
      ldb: 640, ldc: 640, ldd: 640, stride_a: 409600, stride_b: 409600, stride_c: 409600,
      stride_d: 409600, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8
    time_us: 18.2329
    gflops: 28755.053
    spread: 0.00923
    rivals: {Cij_Aik_Bjk_DB_tiled_MT128x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 46.816,
      Cij_Aik_Bjk_DB_skinny_MT64x64x32_AC1_DU32_FR1_GSU1_SAK0_S2_TC0_TT4_8_WG16_8_2: 46.24,
      Cij_Aik_Bjk_DB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 46.16,
      Cij_Aik_Bjk_DB_tiled_MT128x32x8_AC1_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 39.6,
      Cij_Aik_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 25.728,
      Cij_Aik_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 25.568,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 25.44,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 25.248,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 25.152,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 22.688,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 22.56,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 22.496,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 22.048,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 21.792,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 21.312,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 21.312, Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 21.28,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 21.28,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 20.928,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 20.864,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 20.672,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 20.672,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 20.64,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 20.032,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 19.8596,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 19.7495,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 19.6715,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 18.656,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 18.5746}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 2560, n: 2560, k: 2560, batch: 1, lda: 2560,
      ldb: 2560, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 6553600, stride_c: 6553600,
      stride_d: 6553600, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8
    time_us: 597.6495
    gflops: 56143.997
    spread: 0.00041
    rivals: {Cij_Aik_Bjk_DB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 1892.512,
      Cij_Aik_Bjk_DB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT4_8_WG16_8_2: 1887.232,
      Cij_Aik_Bjk_DB_tiled_MT128x64x8_AC0_DU8_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TT8_8_VW2_WS8_4_WG16_8_1_WGM8: 1574.656,
      Cij_Aik_Bjk_DB_tiled_MT128x64x8_AC1_DU8_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TT8_8_VW2_WS8_4_WG16_8_1_WGM8: 1476.288,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 758.448,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 756.464,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 749.856,
      Cij_Aik_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 747.2,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 745.648,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 743.84,
      Cij_Aik_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 738.864,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 736.288,
      Cij_Aik_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 701.696,
      Cij_Aik_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_4_WD1_WGM8: 695.328,
      Cij_Aik_Bjk_DB_mma_MT64x128x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 686.368, Cij_Aik_Bjk_DB_mma_MT64x128x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 683.168,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 680.384, Cij_Aik_Bjk_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S3_W4_2_WD1_WGM8: 679.904,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 675.232,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 675.136,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 674.88,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 672.928,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 668.16, Cij_Aik_Bjk_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 666.176,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 661.632,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 661.568,
      Cij_Aik_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 659.904,
      Cij_Aik_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 659.68,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 652.992, Cij_Aik_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 648.416,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 648.352, Cij_Aik_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 643.776,
      Cij_Aik_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 640.832,
      Cij_Aik_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 638.336,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 628.416,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 628.352,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 624.0,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 623.488,
      Cij_Aik_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 611.328,
      Cij_Aik_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_4_WD1_WGM8: 610.944,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 604.0,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 600.256,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 600.1208}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 5120, n: 3, k: 3072, batch: 1, lda: 5120,
      ldb: 3, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 9216, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_tiled_MT64x8x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8
    time_us: 48.9877
    gflops: 1926.4395
    spread: 0.00882
    rivals: {Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 69.248,
      Cij_Aik_Bjk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_8_WG16_2_4: 67.104,
      Cij_Aik_Bjk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_2_2: 66.528,
      Cij_Aik_Bjk_DB_skinny_MT32x8x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_2_16: 63.52,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 61.536,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 61.376,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 61.216,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 61.184,
      Cij_Aik_Bjk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_4: 60.032,
      Cij_Aik_Bjk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_8: 59.968,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 59.584,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 59.328,
      Cij_Aik_Bjk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_2_2: 58.592,
      Cij_Aik_Bjk_DB_skinny_MT32x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_2_16: 58.112,
      Cij_Aik_Bjk_DB_skinny_MT32x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_2_16: 57.984,
      Cij_Aik_Bjk_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_8: 57.76,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 57.728,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 57.696,
      Cij_Aik_Bjk_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_4: 57.344,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 56.64,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 56.48,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 56.384,
      Cij_Aik_Bjk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_4: 56.288,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 56.0,
      Cij_Aik_Bjk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8: 55.872,
      Cij_Aik_Bjk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_2_2: 55.712,
      Cij_Aik_Bjk_DB_skinny_MT128x4x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG32_1_8: 55.52,
      Cij_Aik_Bjk_DB_skinny_MT32x4x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_1_32: 55.52,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 55.36,
      Cij_Aik_Bjk_DB_skinny_MT32x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_1_32: 54.88,
      Cij_Aik_Bjk_DB_skinny_MT32x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_1_32: 54.72,
      Cij_Aik_Bjk_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 54.688,
      Cij_Aik_Bjk_DB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG8_2_16: 53.696,
      Cij_Aik_Bjk_DB_tiled_MT64x8x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 53.664,
      Cij_Aik_Bjk_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 53.664,
      Cij_Aik_Bjk_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 52.96,
      Cij_Aik_Bjk_DB_tiled_MT64x8x8_AC0_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 52.8,
      Cij_Aik_Bjk_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 52.064,
      Cij_Aik_Bjk_DB_tiled_MT64x8x16_AC1_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 51.872,
      Cij_Aik_Bjk_DB_skinny_MT128x4x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG32_1_8: 51.776,
      Cij_Aik_Bjk_DB_skinny_MT32x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 51.232,
      Cij_Aik_Bjk_DB_tiled_MT64x8x8_AC0_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 51.168,
      Cij_Aik_Bjk_DB_tiled_MT64x8x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 51.026,
      Cij_Aik_Bjk_DB_skinny_MT128x4x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG32_1_8: 50.944,
      Cij_Aik_Bjk_DB_tiled_MT64x8x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 49.28,
      Cij_Aik_Bjk_DB_skinny_MT32x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32: 49.152,
      Cij_Aik_Bjk_DB_tiled_MT64x8x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 48.9911}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 3, n: 5120, k: 3072, batch: 1, lda: 3,
      ldb: 5120, ldc: 3, ldd: 3, stride_a: 9216, stride_b: 15728640, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_skinny_MT4x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8
    time_us: 50.8481
    gflops: 1855.9561
    spread: 0.00645
    rivals: {Cij_Aik_Bjk_DB_tiled_MT32x32x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 135.856,
      Cij_Aik_Bjk_DB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 80.992,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 70.496,
      Cij_Aik_Bjk_DB_skinny_MT8x32x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG2_8_16: 62.496,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 61.888,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 61.664,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 61.44,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 61.376,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 60.608,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 60.416,
      Cij_Aik_Bjk_DB_skinny_MT16x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG2_16_8: 59.936,
      Cij_Aik_Bjk_DB_skinny_MT8x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_4_WG1_32_8: 59.68,
      Cij_Aik_Bjk_DB_skinny_MT8x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG2_8_16: 58.592,
      Cij_Aik_Bjk_DB_skinny_MT8x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG2_8_16: 58.368,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 58.016,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 57.792,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 57.792,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 57.472,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 57.472,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 57.216,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 57.152,
      Cij_Aik_Bjk_DB_skinny_MT16x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG2_16_8: 56.128,
      Cij_Aik_Bjk_DB_skinny_MT4x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG1_32_8: 55.552,
      Cij_Aik_Bjk_DB_skinny_MT8x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_4_WG1_32_8: 54.7949,
      Cij_Aik_Bjk_DB_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG2_8_16: 53.984,
      Cij_Aik_Bjk_DB_skinny_MT8x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG1_32_8: 52.928,
      Cij_Aik_Bjk_DB_skinny_MT4x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG1_32_8: 52.032,
      Cij_Aik_Bjk_DB_skinny_MT8x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG2_8_16: 51.2697}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 5120, n: 24, k: 3072, batch: 1, lda: 5120,
      ldb: 24, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 73728, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 51.7321
    gflops: 14593.931
    spread: 0.00433
    rivals: {Cij_Aik_Bjk_DB_tiled_MT64x8x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 108.912,
      Cij_Aik_Bjk_DB_tiled_MT64x8x8_AC1_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 99.408,
      Cij_Aik_Bjk_DB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT8_8_WG16_4_2: 70.88,
      Cij_Aik_Bjk_DB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 70.048,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 67.168,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 66.24,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 65.856,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 65.728,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 65.248,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 63.424,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 60.064,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 57.824,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 57.312,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 56.48,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 56.224,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 56.032,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 54.208,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 54.016,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 53.792,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 53.6,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 52.672,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 52.48,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 51.968,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 51.904,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 51.872,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 51.712,
      Cij_Aik_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 51.552}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 24, n: 5120, k: 3072, batch: 1, lda: 24,
      ldb: 5120, ldc: 24, ldd: 24, stride_a: 73728, stride_b: 15728640, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8
    time_us: 51.8362
    gflops: 14564.623
    spread: 0.00463
    rivals: {Cij_Aik_Bjk_DB_tiled_MT32x32x8_AC1_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 79.696,
      Cij_Aik_Bjk_DB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 79.696,
      Cij_Aik_Bjk_DB_skinny_MT24x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG2_16_8: 70.624,
      Cij_Aik_Bjk_DB_skinny_MT24x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT12_4_WG2_16_8: 70.08,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 65.664,
      Cij_Aik_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 65.44,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 64.928,
      Cij_Aik_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 64.128,
      Cij_Aik_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 61.472,
      Cij_Aik_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 59.872,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 56.864,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 56.704,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 55.712,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 55.712,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 54.24,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 53.984,
      Cij_Aik_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 53.472,
      Cij_Aik_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 52.512,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 52.04,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 52.0321,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 52.0,
      Cij_Aik_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 51.84,
      Cij_Aik_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 51.776}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 640, n: 640, k: 640, batch: 1, lda: 640,
      ldb: 640, ldc: 640, ldd: 640, stride_a: 409600, stride_b: 409600, stride_c: 409600,
      stride_d: 409600, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8
    time_us: 17.7499
    gflops: 29537.519
    spread: 0.00948
    rivals: {Cij_Aki_Bkj_DB_tiled_MT128x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 52.592,
      Cij_Aki_Bkj_DB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 47.872,
      Cij_Aki_Bkj_DB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 46.016,
      Cij_Aki_Bkj_DB_skinny_MT64x64x32_AC1_DU32_FR1_GSU1_SAK0_S2_TC0_TT4_8_WG16_8_2: 45.84,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 25.44,
      Cij_Aki_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 24.544,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 24.224,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 24.16,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 23.712,
      Cij_Aki_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 23.68,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 22.08,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 22.048,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 21.536,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 21.44, Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 21.28,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 21.184,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 21.088,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 20.832,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 20.704,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 20.672,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 20.64,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 20.608,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 20.544,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 20.512,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 20.0162,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 19.0445,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 19.0097,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 17.8727,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 17.664}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 2560, n: 2560, k: 2560, batch: 1, lda: 2560,
      ldb: 2560, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 6553600, stride_c: 6553600,
      stride_d: 6553600, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8
    time_us: 557.568
    gflops: 60179.982
    spread: 0.00102
    rivals: {Cij_Aki_Bkj_DB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 1955.904,
      Cij_Aki_Bkj_DB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT4_8_WG16_8_2: 1946.144,
      Cij_Aki_Bkj_DB_tiled_MT128x64x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR1_PLR1_TT8_8_VW2_WS8_4_WG16_8_1_WGM8: 1789.408,
      Cij_Aki_Bkj_DB_tiled_MT128x64x8_AC0_DU8_GRVW2_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR1_PLR1_TT8_8_VW2_WS8_4_WG16_8_1_WGM8: 1781.984,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 762.656,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 760.416,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 740.544,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 740.016,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 729.792,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 703.056,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 683.264, Cij_Aki_Bkj_DB_mma_MT64x128x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 677.28,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 672.512, Cij_Aki_Bkj_DB_mma_MT64x128x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 668.192,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S3_W4_2_WD1_WGM8: 650.656, Cij_Aki_Bkj_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 648.96,
      Cij_Aki_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_4_WD1_WGM8: 648.768,
      Cij_Aki_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 648.704,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 642.816,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 642.464,
      Cij_Aki_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 637.92,
      Cij_Aki_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 634.368,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 628.768,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 628.32,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 621.568,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 619.552, Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 618.912,
      Cij_Aki_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 611.008,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 608.64, Cij_Aki_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 606.304,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 603.392,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 601.12,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 599.712,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 599.584,
      Cij_Aki_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 598.656,
      Cij_Aki_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 596.288,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 589.312,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 586.176,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 584.2962,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 582.6142,
      Cij_Aki_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_4_WD1_WGM8: 566.784,
      Cij_Aki_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 564.672,
      Cij_Aki_Bkj_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 557.76}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 5120, n: 3, k: 3072, batch: 1, lda: 3072,
      ldb: 3072, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 9216, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_skinny_MT16x4x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG4_1_64
    time_us: 48.9411
    gflops: 1928.2738
    spread: 0.00343
    rivals: {Cij_Aki_Bkj_DB_tiled_MT64x8x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 75.872,
      Cij_Aki_Bkj_DB_tiled_MT64x8x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 75.856,
      Cij_Aki_Bkj_DB_tiled_MT64x8x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 74.336,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 71.776,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 70.72,
      Cij_Aki_Bkj_DB_tiled_MT64x8x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 69.792,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 68.288,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 63.232,
      Cij_Aki_Bkj_DB_tiled_MT64x8x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 62.944,
      Cij_Aki_Bkj_DB_skinny_MT32x8x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_2_16: 61.312,
      Cij_Aki_Bkj_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT8_8_WG16_2_4: 60.512,
      Cij_Aki_Bkj_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_8: 60.128,
      Cij_Aki_Bkj_DB_tiled_MT64x8x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 59.264,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 58.4,
      Cij_Aki_Bkj_DB_tiled_MT64x8x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 58.272,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 58.112,
      Cij_Aki_Bkj_DB_skinny_MT32x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_2_16: 57.92,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 57.824,
      Cij_Aki_Bkj_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_8: 57.76,
      Cij_Aki_Bkj_DB_skinny_MT32x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_2_16: 57.76,
      Cij_Aki_Bkj_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_4: 57.536,
      Cij_Aki_Bkj_DB_tiled_MT64x8x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 57.184,
      Cij_Aki_Bkj_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8: 56.928,
      Cij_Aki_Bkj_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT8_8_WG16_2_4: 56.576,
      Cij_Aki_Bkj_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT4_8_WG32_2_2: 56.288,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 55.648,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 55.52,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 55.072,
      Cij_Aki_Bkj_DB_skinny_MT128x4x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG32_1_8: 54.688,
      Cij_Aki_Bkj_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 54.688,
      Cij_Aki_Bkj_DB_skinny_MT32x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_1_32: 54.656,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 54.528,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 54.528,
      Cij_Aki_Bkj_DB_skinny_MT32x4x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_1_32: 54.432,
      Cij_Aki_Bkj_DB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG8_2_16: 54.016,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 53.92,
      Cij_Aki_Bkj_DB_skinny_MT32x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_1_32: 53.792,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 53.728,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 53.568,
      Cij_Aki_Bkj_DB_skinny_MT32x4x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG8_1_32: 53.536,
      Cij_Aki_Bkj_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 53.376,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 53.248,
      Cij_Aki_Bkj_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 52.896,
      Cij_Aki_Bkj_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 52.768,
      Cij_Aki_Bkj_DB_skinny_MT128x4x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG32_1_8: 51.296,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 51.296,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 51.008,
      Cij_Aki_Bkj_DB_skinny_MT128x4x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG32_1_8: 50.976,
      Cij_Aki_Bkj_DB_skinny_MT32x4x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG8_1_32: 50.816,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 50.752,
      Cij_Aki_Bkj_DB_skinny_MT32x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 50.6448,
      Cij_Aki_Bkj_DB_skinny_MT16x4x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG4_1_64: 50.56,
      Cij_Aki_Bkj_DB_skinny_MT32x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32: 49.2059}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 3, n: 5120, k: 3072, batch: 1, lda: 3072,
      ldb: 3072, ldc: 3, ldd: 3, stride_a: 9216, stride_b: 15728640, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_skinny_MT8x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG2_8_16
    time_us: 50.6072
    gflops: 1864.7908
    spread: 0.003
    rivals: {Cij_Aki_Bkj_DB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 162.848,
      Cij_Aki_Bkj_DB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 110.48,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 70.432,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 64.832,
      Cij_Aki_Bkj_DB_skinny_MT16x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG2_16_8: 59.904,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 59.168,
      Cij_Aki_Bkj_DB_skinny_MT8x32x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG2_8_16: 59.072,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 58.944,
      Cij_Aki_Bkj_DB_skinny_MT8x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_4_WG1_32_8: 58.208,
      Cij_Aki_Bkj_DB_skinny_MT8x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG2_8_16: 57.76,
      Cij_Aki_Bkj_DB_skinny_MT8x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG2_8_16: 57.376,
      Cij_Aki_Bkj_DB_skinny_MT16x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG2_16_8: 56.608,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 55.776,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 55.648,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 55.616,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 55.488,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 55.36,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 55.168,
      Cij_Aki_Bkj_DB_skinny_MT8x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_4_WG1_32_8: 54.88,
      Cij_Aki_Bkj_DB_skinny_MT4x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG1_32_8: 54.624,
      Cij_Aki_Bkj_DB_skinny_MT4x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG1_8_32: 54.336,
      Cij_Aki_Bkj_DB_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG2_8_16: 54.304,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 53.856,
      Cij_Aki_Bkj_DB_skinny_MT4x32x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG1_8_32: 53.6,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 53.536,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 52.768,
      Cij_Aki_Bkj_DB_skinny_MT8x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG1_32_8: 52.64,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 52.192,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 52.128,
      Cij_Aki_Bkj_DB_skinny_MT4x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG1_32_8: 50.976,
      Cij_Aki_Bkj_DB_skinny_MT4x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8: 50.848}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 5120, n: 24, k: 3072, batch: 1, lda: 3072,
      ldb: 3072, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 73728, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8
    time_us: 52.8841
    gflops: 14276.025
    spread: 0.00711
    rivals: {Cij_Aki_Bkj_DB_tiled_MT64x8x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 168.912,
      Cij_Aki_Bkj_DB_tiled_MT64x8x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 147.072,
      Cij_Aki_Bkj_DB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 82.176,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 72.736,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 72.384,
      Cij_Aki_Bkj_DB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS2_TC0_TT8_8_WG16_4_2: 72.16,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 68.8,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 66.144,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 65.92,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 65.76,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 63.328,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 59.2,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 58.848,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 58.496,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 58.304,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 57.024,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 56.576,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 56.512,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 56.16,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 56.128,
      Cij_Aki_Bkj_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 55.424,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 55.136,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 55.008,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 53.876,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 53.792,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 52.96,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 52.704}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 24, n: 5120, k: 3072, batch: 1, lda: 3072,
      ldb: 3072, ldc: 24, ldd: 24, stride_a: 73728, stride_b: 15728640, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8
    time_us: 53.1008
    gflops: 14217.765
    spread: 0.00783
    rivals: {Cij_Aki_Bkj_DB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 172.32,
      Cij_Aki_Bkj_DB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 110.08,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 70.624,
      Cij_Aki_Bkj_DB_skinny_MT24x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG2_16_8: 67.456,
      Cij_Aki_Bkj_DB_skinny_MT24x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT12_4_WG2_16_8: 67.2,
      Cij_Aki_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 65.824,
      Cij_Aki_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 65.664,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 64.896,
      Cij_Aki_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 64.288,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 59.616,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 59.424,
      Cij_Aki_Bkj_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 58.24,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 56.576,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 56.448,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 56.416,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 56.384,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 56.064,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 55.936,
      Cij_Aki_Bkj_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 55.3443,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 53.9449,
      Cij_Aki_Bkj_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 53.9132,
      Cij_Aki_Bkj_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 53.561,
      Cij_Aki_Bkj_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 53.1651}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 640, n: 640, k: 640, batch: 1, lda: 640,
      ldb: 640, ldc: 640, ldd: 640, stride_a: 409600, stride_b: 409600, stride_c: 409600,
      stride_d: 409600, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8
    time_us: 17.7658
    gflops: 29511.083
    spread: 0.00631
    rivals: {Cij_Aki_Bjk_DB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB0_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 50.96,
      Cij_Aki_Bjk_DB_tiled_MT128x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB0_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 50.064,
      Cij_Aki_Bjk_DB_skinny_MT64x64x32_AC1_DU32_FR1_GSU1_SAK0_S2_TC0_TT4_8_WG16_8_2: 45.936,
      Cij_Aki_Bjk_DB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 45.872,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 25.6,
      Cij_Aki_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 25.536,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 25.344,
      Cij_Aki_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 25.344,
      Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 24.384,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 22.336,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 21.952,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 21.248,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 21.152,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 20.96,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 20.768,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 20.736,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 20.672, Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 20.576,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 20.544,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 20.48,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 20.448,
      Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 20.384,
      Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 20.32,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 19.872,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 19.847,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 19.744,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 19.616,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 18.144,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 17.888}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 2560, n: 2560, k: 2560, batch: 1, lda: 2560,
      ldb: 2560, ldc: 2560, ldd: 2560, stride_a: 6553600, stride_b: 6553600, stride_c: 6553600,
      stride_d: 6553600, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8
    time_us: 577.6764
    gflops: 58085.17
    spread: 0.00127
    rivals: {Cij_Aki_Bjk_DB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT4_8_WG16_8_2: 1906.048,
      Cij_Aki_Bjk_DB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 1901.888,
      Cij_Aki_Bjk_DB_tiled_MT128x64x8_AC0_DU8_GRVW2_GSU1_IO1_IU8_LPA2_LPB0_MR0_PGR1_PLR1_TT8_8_VW2_WS8_4_WG16_8_1_WGM8: 1749.28,
      Cij_Aki_Bjk_DB_tiled_MT128x64x8_AC2_DU8_GRVW2_GSU1_IO1_IU8_LPA2_LPB0_MR0_PGR1_PLR1_TT8_8_VW2_WS8_4_WG16_8_1_WGM8: 1652.24,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 754.64,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 752.784,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 741.456,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 739.888,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 732.928,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 726.816,
      Cij_Aki_Bjk_DB_mma_MT64x128x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 715.28, Cij_Aki_Bjk_DB_mma_MT64x128x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 713.456,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 710.208, Cij_Aki_Bjk_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 703.968,
      Cij_Aki_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_4_WD1_WGM8: 690.4,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S4_W4_2_WD1_WGM8: 681.184, Cij_Aki_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 677.28,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_GSU1_PLR1_PE1_S3_W4_2_WD1_WGM8: 673.76, Cij_Aki_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 670.176,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 668.16,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 668.032,
      Cij_Aki_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 662.08,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 661.888,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 659.264,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S4_W2_2_WD1_WGM8: 643.52, Cij_Aki_Bjk_DB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 636.736,
      Cij_Aki_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 634.56,
      Cij_Aki_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 633.312,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 630.912,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 628.448,
      Cij_Aki_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 628.352,
      Cij_Aki_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 628.256,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 627.456,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 626.816,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 625.28,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 622.72,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 608.64,
      Cij_Aki_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_4_WD1_WGM8: 607.872,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 603.612,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 597.5187,
      Cij_Aki_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 595.616,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 593.8277,
      Cij_Aki_Bjk_DB_mma_MT128x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 592.9194}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 5120, n: 3, k: 3072, batch: 1, lda: 3072,
      ldb: 3, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 9216, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_skinny_MT32x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_1_32
    time_us: 49.2
    gflops: 1918.1268
    spread: 0.00943
    rivals: {Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 78.544,
      Cij_Aki_Bjk_DB_tiled_MT64x8x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB0_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 75.968,
      Cij_Aki_Bjk_DB_tiled_MT64x8x8_AC0_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB0_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 75.504,
      Cij_Aki_Bjk_DB_tiled_MT64x8x8_AC0_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB0_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 74.336,
      Cij_Aki_Bjk_DB_tiled_MT64x8x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB0_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 70.304,
      Cij_Aki_Bjk_DB_tiled_MT64x8x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA2_LPB0_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 63.776,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 63.744,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 63.552,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 62.624,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 61.856,
      Cij_Aki_Bjk_DB_skinny_MT32x8x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_2_16: 61.344,
      Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 61.312,
      Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 61.088,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 60.48,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 60.352,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 60.128,
      Cij_Aki_Bjk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_4: 60.0,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 59.776,
      Cij_Aki_Bjk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_8: 59.2,
      Cij_Aki_Bjk_DB_tiled_MT64x8x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA2_LPB0_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 58.976,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 58.592,
      Cij_Aki_Bjk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_2_2: 58.464,
      Cij_Aki_Bjk_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_8: 58.432,
      Cij_Aki_Bjk_DB_tiled_MT64x8x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA2_LPB0_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 58.304,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 58.272,
      Cij_Aki_Bjk_DB_skinny_MT32x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_2_16: 58.176,
      Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 58.176,
      Cij_Aki_Bjk_DB_skinny_MT32x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_2_16: 57.952,
      Cij_Aki_Bjk_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_4: 57.088,
      Cij_Aki_Bjk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_4: 56.448,
      Cij_Aki_Bjk_DB_tiled_MT64x8x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA2_LPB0_MR0_PGR2_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 56.384,
      Cij_Aki_Bjk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8: 56.16,
      Cij_Aki_Bjk_DB_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_2_2: 55.616,
      Cij_Aki_Bjk_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 55.008,
      Cij_Aki_Bjk_DB_skinny_MT128x4x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG32_1_8: 54.528,
      Cij_Aki_Bjk_DB_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG8_2_16: 54.112,
      Cij_Aki_Bjk_DB_skinny_MT32x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_1_32: 53.856,
      Cij_Aki_Bjk_DB_skinny_MT32x4x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_1_32: 53.696,
      Cij_Aki_Bjk_DB_skinny_MT32x4x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_1_32: 53.568,
      Cij_Aki_Bjk_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 53.44,
      Cij_Aki_Bjk_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 52.768,
      Cij_Aki_Bjk_DB_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 52.5565,
      Cij_Aki_Bjk_DB_skinny_MT128x4x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG32_1_8: 51.2429,
      Cij_Aki_Bjk_DB_skinny_MT128x4x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG32_1_8: 50.688,
      Cij_Aki_Bjk_DB_skinny_MT32x8x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 50.3646}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 3, n: 5120, k: 3072, batch: 1, lda: 3072,
      ldb: 5120, ldc: 3, ldd: 3, stride_a: 9216, stride_b: 15728640, stride_c: 15360,
      stride_d: 15360, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8
    time_us: 50.224
    gflops: 1879.0188
    spread: 0.00414
    rivals: {Cij_Aki_Bjk_DB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 122.72,
      Cij_Aki_Bjk_DB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 95.456,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 63.52,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 63.36,
      Cij_Aki_Bjk_DB_skinny_MT8x32x128_AC1_DU128_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG2_8_16: 62.176,
      Cij_Aki_Bjk_DB_skinny_MT16x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG2_16_8: 60.448,
      Cij_Aki_Bjk_DB_skinny_MT8x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG2_8_16: 58.752,
      Cij_Aki_Bjk_DB_skinny_MT8x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG2_8_16: 58.72,
      Cij_Aki_Bjk_DB_skinny_MT8x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_4_WG1_32_8: 58.368,
      Cij_Aki_Bjk_DB_skinny_MT16x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG2_16_8: 56.512,
      Cij_Aki_Bjk_DB_skinny_MT8x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_4_WG1_32_8: 55.648,
      Cij_Aki_Bjk_DB_skinny_MT4x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG1_32_8: 55.456,
      Cij_Aki_Bjk_DB_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG2_8_16: 54.944,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 54.176,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 54.08,
      Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 53.728,
      Cij_Aki_Bjk_DB_skinny_MT8x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG1_32_8: 53.696,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 53.216,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 53.024,
      Cij_Aki_Bjk_DB_skinny_MT4x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG1_32_8: 52.96,
      Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 52.64,
      Cij_Aki_Bjk_DB_skinny_MT8x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG2_8_16: 52.576,
      Cij_Aki_Bjk_DB_skinny_MT4x128x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG1_32_8: 51.584,
      Cij_Aki_Bjk_DB_skinny_MT4x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S0_TS2_TC0_TT4_4_WG1_8_32: 51.488,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 50.976,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 50.976,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 50.816,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 50.7641,
      Cij_Aki_Bjk_DB_skinny_MT4x32x256_AC1_DU256_FR1_GSU1_SAK0_S0_TC0_TT4_4_WG1_8_32: 50.736,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 50.72,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 50.176}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 5120, n: 24, k: 3072, batch: 1, lda: 3072,
      ldb: 24, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 73728, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8
    time_us: 53.0999
    gflops: 14218.006
    spread: 0.00211
    rivals: {Cij_Aki_Bjk_DB_tiled_MT64x8x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB0_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 152.768,
      Cij_Aki_Bjk_DB_tiled_MT64x8x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB0_MR0_PGR1_PLR1_TS3_TT4_2_VW2_WS4_4_WG16_4_2_WGM8: 136.16,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 73.92,
      Cij_Aki_Bjk_DB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_4_4: 72.352,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 72.288,
      Cij_Aki_Bjk_DB_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT8_8_WG16_4_2: 71.328,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W4_2_WD1_WGM8: 68.544,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 67.328,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 66.976,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 66.048,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 64.832,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 61.184,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 59.136,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 57.216,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 57.184,
      Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 56.992,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 56.832,
      Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 56.64,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 56.352,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 56.192,
      Cij_Aki_Bjk_DB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W4_2_WD1_WGM8: 55.488,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 55.104,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 55.0684,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 54.656,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 54.5529,
      Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 53.728,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 52.96}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 24, n: 5120, k: 3072, batch: 1, lda: 3072,
      ldb: 5120, ldc: 24, ldd: 24, stride_a: 73728, stride_b: 15728640, stride_c: 122880,
      stride_d: 122880, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8
    time_us: 50.7845
    gflops: 14866.243
    spread: 0.00252
    rivals: {Cij_Aki_Bjk_DB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 130.784,
      Cij_Aki_Bjk_DB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 96.4,
      Cij_Aki_Bjk_DB_skinny_MT24x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS2_TC0_TT12_4_WG2_16_8: 68.64,
      Cij_Aki_Bjk_DB_skinny_MT24x64x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG2_16_8: 68.48,
      Cij_Aki_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 66.464,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 64.448,
      Cij_Aki_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 64.288,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 63.968,
      Cij_Aki_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 60.576,
      Cij_Aki_Bjk_DB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 58.048,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 55.36,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W2_2_WD1_WGM8: 55.264,
      Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_2_WD1_WGM8: 54.624,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 53.728,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 53.376,
      Cij_Aki_Bjk_DB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_2_WD1_WGM8: 53.216,
      Cij_Aki_Bjk_DB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S7_TS1_W2_2_WD1_WGM8: 52.992,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS1_W1_4_WD1_WGM8: 52.224,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S7_TS2_W1_4_WD1_WGM8: 51.936,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_4_WD1_WGM8: 51.26,
      Cij_Aki_Bjk_DB_mma_MT32x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_4_WD1_WGM8: 51.212,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS1_W2_2_WD1_WGM8: 51.072,
      Cij_Aki_Bjk_DB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S4_TS2_W2_2_WD1_WGM8: 51.04}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 1280, n: 1280, k: 1280, batch: 1,
      lda: 1280, ldb: 1280, ldc: 1280, ldd: 1280, stride_a: 1638400, stride_b: 1638400,
      stride_c: 1638400, stride_d: 1638400, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_wgmma_MT128x112x128_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM4
    time_us: 18.092
    gflops: 231831.97
    spread: 0.01366
    rivals: {? Cij_Aik_Bkj_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 163.936, ? Cij_Aik_Bkj_I8II_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 162.48, Cij_Aik_Bkj_I8II_BH_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS3_TC0_TT8_8_WG16_4_2: 107.28,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS1_TC0_TT8_8_WG16_4_2: 105.776,
      Cij_Aik_Bkj_I8II_BH_mma_MT128x128x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 25.76,
      Cij_Aik_Bkj_I8II_BH_mma_MT128x128x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 24.864,
      Cij_Aik_Bkj_I8II_BH_mma_MT128x128x128_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 24.64,
      Cij_Aik_Bkj_I8II_BH_mma_MT128x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 23.136,
      Cij_Aik_Bkj_I8II_BH_mma_MT128x64x128_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 22.976,
      Cij_Aik_Bkj_I8II_BH_mma_MT128x64x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 22.4, Cij_Aik_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM8: 18.528,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGMn8: 18.4}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 3840, n: 3840, k: 3840, batch: 1,
      lda: 3840, ldb: 3840, ldc: 3840, ldd: 3840, stride_a: 14745600, stride_b: 14745600,
      stride_c: 14745600, stride_d: 14745600, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_wgmma_MT128x176x128_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB2_WGM4
    time_us: 95.9295
    gflops: 1180514.9
    spread: 0.00358
    rivals: {Cij_Aik_Bkj_I8II_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 3715.872,
      ? Cij_Aik_Bkj_I8II_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 3642.784, Cij_Aik_Bkj_I8II_BH_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS3_TC0_TT8_8_WG16_4_2: 2211.168,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S2_TS1_TC0_TT8_8_WG16_4_2: 2210.528,
      Cij_Aik_Bkj_I8II_BH_mma_MT128x128x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 195.856,
      Cij_Aik_Bkj_I8II_BH_mma_MT128x128x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 182.768,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGMn8: 113.312,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGM8: 109.952,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGMn8: 109.536,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM8: 108.96,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGM8: 107.296,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_TS1_WGMn8: 104.832,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_TS1_WGM8: 104.384,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGMn8: 104.032}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 5120, n: 16, k: 3072, batch: 1,
      lda: 5120, ldb: 3072, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 49152,
      stride_c: 81920, stride_d: 81920, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_skinny_MT128x16x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8
    time_us: 17.8074
    gflops: 28264.456
    spread: 0.00449
    rivals: {? Cij_Aik_Bkj_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 59.056, ? Cij_Aik_Bkj_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 54.88, Cij_Aik_Bkj_I8II_BH_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT4_8_WG32_2_2: 43.856,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS1_TC0_TT8_8_WG16_2_4: 39.536,
      Cij_Aik_Bkj_I8II_BH_mma_MT128x64x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 37.184,
      Cij_Aik_Bkj_I8II_BH_mma_MT64x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 35.136,
      Cij_Aik_Bkj_I8II_BH_mma_MT64x64x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 33.056,
      Cij_Aik_Bkj_I8II_BH_mma_MT128x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 32.4,
      Cij_Aik_Bkj_I8II_BH_mma_MT64x64x128_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 32.16,
      Cij_Aik_Bkj_I8II_BH_skinny_MT32x8x1024_AC1_CU132_DU1024_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_2_16: 31.104,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT4_8_WG32_2_2: 30.448,
      Cij_Aik_Bkj_I8II_BH_skinny_MT32x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_2_16: 30.24,
      Cij_Aik_Bkj_I8II_BH_skinny_MT32x8x1024_AC1_CU132_DU1024_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_2_16: 30.144,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT4_8_WG32_2_2: 29.664,
      Cij_Aik_Bkj_I8II_BH_skinny_MT32x8x1024_AC1_CU132_DU1024_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 29.024,
      Cij_Aik_Bkj_I8II_BH_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS2_TC0_TT4_4_WG4_4_16: 28.592,
      Cij_Aik_Bkj_I8II_BH_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS3_TC0_TT4_4_WG4_4_16: 28.432,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM8: 28.304,
      Cij_Aik_Bkj_I8II_BH_skinny_MT16x16x128_AC1_DU128_FR1_GSU1_SAK0_S12_TC0_TT4_4_WG4_4_16: 27.856,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS2_TC0_TT8_8_WG16_2_4: 27.68,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 27.664,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGMn8: 27.632,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 27.568,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM8: 27.488,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 27.072,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK1_S3_TS3_TC0_TT8_8_WG16_2_4: 25.28,
      Cij_Aik_Bkj_I8II_BH_skinny_MT32x16x128_AC1_DU128_FR1_GSU1_SAK0_S12_TC0_TT4_8_WG8_2_16: 25.056,
      Cij_Aik_Bkj_I8II_BH_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS1_TC0_TT4_4_WG4_4_16: 24.608,
      Cij_Aik_Bkj_I8II_BH_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS2_TC0_TT4_8_WG8_2_16: 22.496,
      Cij_Aik_Bkj_I8II_BH_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS3_TC0_TT4_8_WG8_2_16: 22.496,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x16x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_8_WG16_2_8: 22.144,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_8: 20.928,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 19.456,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 19.36,
      Cij_Aik_Bkj_I8II_BH_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS1_TC0_TT4_8_WG8_2_16: 18.9964,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 18.7512,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 18.72,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x16x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_8: 18.528,
      Cij_Aik_Bkj_I8II_BH_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_4: 18.1751}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 16, n: 5120, k: 3072, batch: 1,
      lda: 16, ldb: 3072, ldc: 16, ldd: 16, stride_a: 49152, stride_b: 15728640, stride_c: 81920,
      stride_d: 81920, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_skinny_MT16x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG2_16_8
    time_us: 16.9524
    gflops: 29689.984
    spread: 0.00472
    rivals: {? Cij_Aik_Bkj_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 55.472, ? Cij_Aik_Bkj_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 50.56, Cij_Aik_Bkj_I8II_BH_mma_MT64x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 24.32,
      Cij_Aik_Bkj_I8II_BH_mma_MT64x64x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 23.072,
      Cij_Aik_Bkj_I8II_BH_mma_MT64x64x128_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 21.376,
      Cij_Aik_Bkj_I8II_BH_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S11_TS1_TC0_TT8_4_WG2_8_16: 18.976,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGMn8: 18.784,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM8: 18.336,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_WGM8: 18.208,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 18.176,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 17.856,
      Cij_Aik_Bkj_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 17.76}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 1280, n: 1280, k: 1280, batch: 1,
      lda: 1280, ldb: 1280, ldc: 1280, ldd: 1280, stride_a: 1638400, stride_b: 1638400,
      stride_c: 1638400, stride_d: 1638400, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_wgmma_MT128x112x128_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGMn16
    time_us: 25.7806
    gflops: 162692.26
    spread: 0.01396
    rivals: {? Cij_Aik_Bjk_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 168.368, ? Cij_Aik_Bjk_I8II_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 161.136, Cij_Aik_Bjk_I8II_BH_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS3_TC0_TT8_8_WG16_4_2: 119.184,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT8_8_WG16_4_2: 96.192,
      Cij_Aik_Bjk_I8II_BH_mma_MT64x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 34.368,
      Cij_Aik_Bjk_I8II_BH_mma_MT64x64x128_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 34.368,
      Cij_Aik_Bjk_I8II_BH_mma_MT128x128x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 33.888,
      Cij_Aik_Bjk_I8II_BH_mma_MT128x128x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 32.512,
      Cij_Aik_Bjk_I8II_BH_mma_MT128x128x128_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 32.512,
      Cij_Aik_Bjk_I8II_BH_mma_MT64x64x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 32.352,
      Cij_Aik_Bjk_I8II_BH_mma_MT128x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 30.912,
      Cij_Aik_Bjk_I8II_BH_mma_MT128x64x128_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 30.656,
      Cij_Aik_Bjk_I8II_BH_mma_MT128x64x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 30.272,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM8: 25.952,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGMn8: 25.952}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 3840, n: 3840, k: 3840, batch: 1,
      lda: 3840, ldb: 3840, ldc: 3840, ldd: 3840, stride_a: 14745600, stride_b: 14745600,
      stride_c: 14745600, stride_d: 14745600, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_wgmma_MT128x176x128_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB2_WGM4
    time_us: 115.2782
    gflops: 982373.15
    spread: 0.00208
    rivals: {Cij_Aik_Bjk_I8II_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 3677.92,
      ? Cij_Aik_Bjk_I8II_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 3609.728, Cij_Aik_Bjk_I8II_BH_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT8_8_WG16_4_2: 1953.056,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS3_TC0_TT8_8_WG16_4_2: 1952.48,
      Cij_Aik_Bjk_I8II_BH_mma_MT128x128x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 212.992,
      Cij_Aik_Bjk_I8II_BH_mma_MT128x128x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 199.376,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM8: 133.216,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGM8: 132.224,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGM8: 128.768,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGMn8: 126.464,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_TS1_WGM8: 126.304,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGMn8: 126.176,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGMn8: 123.968,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_TS1_WGMn8: 120.416}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 5120, n: 16, k: 3072, batch: 1,
      lda: 5120, ldb: 16, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 49152,
      stride_c: 81920, stride_d: 81920, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_skinny_MT128x16x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8
    time_us: 20.0565
    gflops: 25094.931
    spread: 0.00399
    rivals: {? Cij_Aik_Bjk_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 56.288, ? Cij_Aik_Bjk_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 52.832, Cij_Aik_Bjk_I8II_BH_mma_MT64x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 40.8,
      Cij_Aik_Bjk_I8II_BH_mma_MT64x64x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 38.848,
      Cij_Aik_Bjk_I8II_BH_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS2_TC0_TT4_4_WG4_4_16: 37.504,
      Cij_Aik_Bjk_I8II_BH_skinny_MT32x8x1024_AC1_CU132_DU1024_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG8_2_16: 37.376,
      Cij_Aik_Bjk_I8II_BH_skinny_MT32x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG8_2_16: 37.28,
      Cij_Aik_Bjk_I8II_BH_skinny_MT32x8x1024_AC1_CU132_DU1024_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG8_2_16: 37.12,
      Cij_Aik_Bjk_I8II_BH_skinny_MT16x16x128_AC1_DU128_FR1_GSU1_SAK0_S12_TC0_TT4_4_WG4_4_16: 35.696,
      Cij_Aik_Bjk_I8II_BH_skinny_MT32x8x1024_AC1_CU132_DU1024_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG8_2_16: 35.392,
      Cij_Aik_Bjk_I8II_BH_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS3_TC0_TT4_4_WG4_4_16: 34.464,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 33.264,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 33.168,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 33.088,
      Cij_Aik_Bjk_I8II_BH_skinny_MT32x16x128_AC1_DU128_FR1_GSU1_SAK0_S12_TC0_TT4_8_WG8_2_16: 32.928,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM8: 32.896,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGMn8: 32.848,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM8: 32.832,
      Cij_Aik_Bjk_I8II_BH_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS1_TC0_TT4_4_WG4_4_16: 31.616,
      Cij_Aik_Bjk_I8II_BH_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS2_TC0_TT4_8_WG8_2_16: 28.32,
      Cij_Aik_Bjk_I8II_BH_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS3_TC0_TT4_8_WG8_2_16: 28.128,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_2_2: 27.008,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_8: 26.272,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_4: 26.08,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_4: 25.952,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_4: 25.216,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_2_2: 25.12,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_2_2: 24.544,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x16x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_8_WG16_2_8: 24.352,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_8_WG32_1_8: 24.256,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x8x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_8_WG32_1_4: 24.096,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x8x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_8_WG32_1_8: 24.032,
      Cij_Aik_Bjk_I8II_BH_skinny_MT32x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS1_TC0_TT4_8_WG8_2_16: 23.4174,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_8_WG16_2_4: 21.9726,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_4: 21.664,
      Cij_Aik_Bjk_I8II_BH_skinny_MT128x16x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG16_2_8: 21.1327}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 16, n: 5120, k: 3072, batch: 1,
      lda: 16, ldb: 5120, ldc: 16, ldd: 16, stride_a: 49152, stride_b: 15728640, stride_c: 81920,
      stride_d: 81920, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_skinny_MT16x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG2_16_8
    time_us: 20.4994
    gflops: 24552.742
    spread: 0.00663
    rivals: {? Cij_Aik_Bjk_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 56.912, ? Cij_Aik_Bjk_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 53.92, Cij_Aik_Bjk_I8II_BH_mma_MT64x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 40.544,
      Cij_Aik_Bjk_I8II_BH_mma_MT64x64x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 38.032,
      Cij_Aik_Bjk_I8II_BH_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS2_TC0_TT4_4_WG4_4_16: 37.328,
      Cij_Aik_Bjk_I8II_BH_skinny_MT8x32x1024_AC1_DU1024_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG2_8_16: 36.496,
      Cij_Aik_Bjk_I8II_BH_skinny_MT8x32x1024_AC1_CU132_DU1024_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG2_8_16: 36.432,
      Cij_Aik_Bjk_I8II_BH_skinny_MT8x32x1024_AC1_CU132_DU1024_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG2_8_16: 36.4,
      Cij_Aik_Bjk_I8II_BH_skinny_MT16x16x128_AC1_DU128_FR1_GSU1_SAK0_S12_TC0_TT4_4_WG4_4_16: 35.6,
      Cij_Aik_Bjk_I8II_BH_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS3_TC0_TT4_4_WG4_4_16: 34.432,
      Cij_Aik_Bjk_I8II_BH_skinny_MT8x32x1024_AC1_CU132_DU1024_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG2_8_16: 34.288,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGMn8: 33.472,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM8: 33.296,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_WGM8: 33.168,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 33.168,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 33.088,
      Cij_Aik_Bjk_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 33.024,
      Cij_Aik_Bjk_I8II_BH_skinny_MT16x32x128_AC1_DU128_FR1_GSU1_SAK0_S12_TC0_TT8_4_WG2_8_16: 32.8,
      Cij_Aik_Bjk_I8II_BH_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS1_TC0_TT4_4_WG4_4_16: 31.856,
      Cij_Aik_Bjk_I8II_BH_skinny_MT24x64x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS2_TC0_TT12_4_WG2_16_8: 31.696,
      Cij_Aik_Bjk_I8II_BH_skinny_MT24x64x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG2_16_8: 31.68,
      Cij_Aik_Bjk_I8II_BH_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS3_TC0_TT8_4_WG2_8_16: 28.128,
      Cij_Aik_Bjk_I8II_BH_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS2_TC0_TT8_4_WG2_8_16: 28.096,
      Cij_Aik_Bjk_I8II_BH_skinny_MT8x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_4_WG1_32_8: 27.392,
      Cij_Aik_Bjk_I8II_BH_skinny_MT8x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG1_32_8: 25.344,
      Cij_Aik_Bjk_I8II_BH_skinny_MT8x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_4_WG1_32_8: 25.344,
      Cij_Aik_Bjk_I8II_BH_skinny_MT16x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_8_WG2_16_8: 24.4873,
      Cij_Aik_Bjk_I8II_BH_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS1_TC0_TT8_4_WG2_8_16: 23.232,
      Cij_Aik_Bjk_I8II_BH_skinny_MT16x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG2_16_8: 21.4336}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 1280, n: 1280, k: 1280, batch: 1,
      lda: 1280, ldb: 1280, ldc: 1280, ldd: 1280, stride_a: 1638400, stride_b: 1638400,
      stride_c: 1638400, stride_d: 1638400, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_wgmma_MT112x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM16
    time_us: 9.8562
    gflops: 425549.81
    spread: 0.0138
    rivals: {? Cij_Aki_Bkj_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 170.368, ? Cij_Aki_Bkj_I8II_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 160.16, Cij_Aki_Bkj_I8II_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS1_TC1_TT4_8_WG16_8_2: 25.168,
      Cij_Aki_Bkj_I8II_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S5_TC1_TT4_8_WG16_8_2: 25.104,
      Cij_Aki_Bkj_I8II_BH_mma_MT128x128x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 16.752,
      Cij_Aki_Bkj_I8II_BH_mma_MT128x128x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 15.552,
      Cij_Aki_Bkj_I8II_BH_mma_MT128x128x128_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 15.488,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT256x64x128_C1_GSU1_PG132_PP0_PE1_S5_SB2_WGM4: 10.624,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM8: 10.496,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGMn8: 10.464}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 3840, n: 3840, k: 3840, batch: 1,
      lda: 3840, ldb: 3840, ldc: 3840, ldd: 3840, stride_a: 14745600, stride_b: 14745600,
      stride_c: 14745600, stride_d: 14745600, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_wgmma_MT128x176x128_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB2_WGM4
    time_us: 75.1718
    gflops: 1506498.6
    spread: 0.00447
    rivals: {Cij_Aki_Bkj_I8II_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 3671.488,
      ? Cij_Aki_Bkj_I8II_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 3665.792, Cij_Aki_Bkj_I8II_BH_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S5_TS1_TC1_TT4_8_WG16_8_2: 365.6,
      Cij_Aki_Bkj_I8II_BH_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S5_TC1_TT4_8_WG16_8_2: 365.104,
      Cij_Aki_Bkj_I8II_BH_mma_MT128x128x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 177.6,
      Cij_Aki_Bkj_I8II_BH_mma_MT128x128x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 163.52,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM8: 94.048,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGMn8: 93.504,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGMn8: 92.288,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGM8: 92.128,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGM8: 90.688,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_TS1_WGM8: 90.592,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGMn8: 89.824,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_TS1_WGMn8: 89.376}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 5120, n: 16, k: 3072, batch: 1,
      lda: 3072, ldb: 3072, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 49152,
      stride_c: 81920, stride_d: 81920, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_wgmma_MT64x64x128_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16
    time_us: 10.672
    gflops: 47162.339
    spread: 0.00898
    rivals: {? Cij_Aki_Bkj_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 54.48, ? Cij_Aki_Bkj_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 50.72, Cij_Aki_Bkj_I8II_BH_mma_MT64x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 16.368,
      Cij_Aki_Bkj_I8II_BH_mma_MT64x64x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 15.648,
      Cij_Aki_Bkj_I8II_BH_skinny_MT16x16x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S5_TS1_TC1_TT2_4_WG8_4_8: 15.008,
      Cij_Aki_Bkj_I8II_BH_skinny_MT16x16x512_AC1_DU512_FR1_GSU1_SAK0_S5_TC1_TT2_4_WG8_4_8: 14.944,
      Cij_Aki_Bkj_I8II_BH_skinny_MT128x32x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC1_TT4_8_WG32_4_2: 14.112,
      Cij_Aki_Bkj_I8II_BH_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S7_TS2_TC1_TT4_4_WG32_4_2: 13.824,
      Cij_Aki_Bkj_I8II_BH_skinny_MT128x16x64_AC1_CU132_DU64_FR1_GSU1_SAK0_S7_TS1_TC1_TT4_4_WG32_4_2: 13.312,
      Cij_Aki_Bkj_I8II_BH_skinny_MT64x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S7_TS2_TC1_TT4_4_WG16_4_4: 13.312,
      Cij_Aki_Bkj_I8II_BH_skinny_MT32x8x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_8: 13.184,
      Cij_Aki_Bkj_I8II_BH_skinny_MT64x16x128_AC1_DU128_FR1_GSU1_SAK0_S7_TC1_TT4_4_WG16_4_4: 12.832,
      Cij_Aki_Bkj_I8II_BH_skinny_MT64x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S7_TS1_TC1_TT4_4_WG16_4_4: 12.768,
      Cij_Aki_Bkj_I8II_BH_skinny_MT32x8x512_AC1_DU512_FR1_GSU1_SAK0_S0_TC1_TT4_2_WG8_4_8: 12.224,
      Cij_Aki_Bkj_I8II_BH_skinny_MT16x16x2048_AC1_DU2048_FR1_GSU1_SAK0_S0_TC1_TT2_4_WG8_4_16: 11.936,
      Cij_Aki_Bkj_I8II_BH_skinny_MT32x16x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT4_4_WG8_4_16: 11.488,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGMn8: 11.232,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM8: 11.136,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 10.88,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 10.848,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 10.752,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM8: 10.72}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 16, n: 5120, k: 3072, batch: 1,
      lda: 3072, ldb: 3072, ldc: 16, ldd: 16, stride_a: 49152, stride_b: 15728640,
      stride_c: 81920, stride_d: 81920, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_wgmma_MT64x48x128_C2_FN1_GSU1_PG132_PP1_PE1_S13_SB2_WGM4
    time_us: 10.5559
    gflops: 47681.058
    spread: 0.00909
    rivals: {? Cij_Aki_Bkj_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 54.784, ? Cij_Aki_Bkj_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 50.944, Cij_Aki_Bkj_I8II_BH_mma_MT64x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 16.704,
      Cij_Aki_Bkj_I8II_BH_mma_MT64x64x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 16.128,
      Cij_Aki_Bkj_I8II_BH_skinny_MT16x16x512_AC1_DU512_FR1_GSU1_SAK0_S5_TC1_TT2_4_WG8_4_8: 15.168,
      Cij_Aki_Bkj_I8II_BH_skinny_MT16x16x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S5_TS1_TC1_TT2_4_WG8_4_8: 15.136,
      Cij_Aki_Bkj_I8II_BH_skinny_MT32x64x128_AC1_DU128_FR1_GSU1_SAK0_S6_TC1_TT4_8_WG8_8_4: 13.824,
      Cij_Aki_Bkj_I8II_BH_skinny_MT32x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S6_TS1_TC1_TT4_8_WG8_8_4: 13.792,
      Cij_Aki_Bkj_I8II_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S7_TS2_TC1_TT2_8_WG8_8_4: 13.28,
      Cij_Aki_Bkj_I8II_BH_skinny_MT16x64x128_AC1_DU128_FR1_GSU1_SAK0_S7_TC1_TT2_8_WG8_8_4: 12.96,
      Cij_Aki_Bkj_I8II_BH_skinny_MT16x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S7_TS1_TC1_TT2_8_WG8_8_4: 12.832,
      Cij_Aki_Bkj_I8II_BH_skinny_MT16x32x1024_AC1_DU1024_FR1_GSU1_SAK0_S0_TC1_TT2_8_WG8_4_16: 11.264,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGMn8: 11.104,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM8: 11.072,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 10.944,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 10.784,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 10.752,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_WGM8: 10.72,
      Cij_Aki_Bkj_I8II_BH_wgmma_MT64x64x128_C1_FN1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn16: 10.72}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 1280, n: 1280, k: 1280, batch: 1,
      lda: 1280, ldb: 1280, ldc: 1280, ldd: 1280, stride_a: 1638400, stride_b: 1638400,
      stride_c: 1638400, stride_d: 1638400, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_wgmma_MT128x112x128_C2_FN1_GSU1_PG132_PP0_PE1_S6_SB2_WGM4
    time_us: 17.9918
    gflops: 233123.09
    spread: 0.00667
    rivals: {? Cij_Aki_Bjk_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 163.04, ? Cij_Aki_Bjk_I8II_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 162.416, Cij_Aki_Bjk_I8II_BH_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS3_TC0_TT8_8_WG16_4_2: 69.072,
      Cij_Aki_Bjk_I8II_BH_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT8_8_WG16_4_2: 68.528,
      Cij_Aki_Bjk_I8II_BH_mma_MT128x128x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 25.696,
      Cij_Aki_Bjk_I8II_BH_mma_MT128x128x128_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 24.864,
      Cij_Aki_Bjk_I8II_BH_mma_MT128x128x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 24.832,
      Cij_Aki_Bjk_I8II_BH_mma_MT128x64x128_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 23.584,
      Cij_Aki_Bjk_I8II_BH_mma_MT128x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 23.04,
      Cij_Aki_Bjk_I8II_BH_mma_MT128x64x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 22.24,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM8: 18.592,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGMn8: 18.304}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 3840, n: 3840, k: 3840, batch: 1,
      lda: 3840, ldb: 3840, ldc: 3840, ldd: 3840, stride_a: 14745600, stride_b: 14745600,
      stride_c: 14745600, stride_d: 14745600, offset_a: 0, offset_b: 0, offset_c: 0,
      offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_wgmma_MT128x176x128_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB2_WGM4
    time_us: 95.5771
    gflops: 1184867.6
    spread: 0.0026
    rivals: {Cij_Aki_Bjk_I8II_BH_tiled_MT128x128x8_AC0_DU8_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TT16_8_VW4_WS4_8_WG8_16_1_WGM8: 3633.376,
      ? Cij_Aki_Bjk_I8II_BH_tiled_MT128x64x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 3628.832, Cij_Aki_Bjk_I8II_BH_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS3_TC0_TT8_8_WG16_4_2: 1350.656,
      Cij_Aki_Bjk_I8II_BH_skinny_MT128x32x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT8_8_WG16_4_2: 1348.576,
      Cij_Aki_Bjk_I8II_BH_mma_MT128x128x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 193.344,
      Cij_Aki_Bjk_I8II_BH_mma_MT128x128x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 179.712,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGM8: 111.296,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGM8: 110.56,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_TS1_WGM8: 109.472,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_TS1_WGMn8: 109.472,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGM8: 108.64,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP0_PE1_S6_SB2_WGMn8: 107.456,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_WGMn8: 105.632,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT128x128x128_C2_GSU1_PG132_PP1_PE1_S6_SB2_TS1_WGMn8: 104.448}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 5120, n: 16, k: 3072, batch: 1,
      lda: 3072, ldb: 16, ldc: 5120, ldd: 5120, stride_a: 15728640, stride_b: 49152,
      stride_c: 81920, stride_d: 81920, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_skinny_MT128x16x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_8
    time_us: 16.8996
    gflops: 29782.745
    spread: 0.00854
    rivals: {? Cij_Aki_Bjk_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 53.168, ? Cij_Aki_Bjk_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 49.52, Cij_Aki_Bjk_I8II_BH_mma_MT64x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 23.648,
      Cij_Aki_Bjk_I8II_BH_mma_MT64x64x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 22.816,
      Cij_Aki_Bjk_I8II_BH_mma_MT128x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 22.304,
      Cij_Aki_Bjk_I8II_BH_skinny_MT128x16x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG16_2_4: 22.048,
      Cij_Aki_Bjk_I8II_BH_mma_MT64x64x128_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 21.44,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 18.336,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGMn8: 18.336,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM8: 18.304,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 18.24,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 18.048,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT64x32x128_C1_FN1_GSU1_PG132_PP0_PE1_S16_SB2_WGM8: 17.92}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 16, n: 5120, k: 3072, batch: 1,
      lda: 3072, ldb: 5120, ldc: 16, ldd: 16, stride_a: 49152, stride_b: 15728640,
      stride_c: 81920, stride_d: 81920, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_skinny_MT16x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_8_WG2_16_8
    time_us: 18.5511
    gflops: 27131.355
    spread: 0.00733
    rivals: {? Cij_Aki_Bjk_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 58.928, ? Cij_Aki_Bjk_I8II_BH_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU8_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW4_WS8_1_WG8_8_2_WGM8
      : 54.832, Cij_Aki_Bjk_I8II_BH_mma_MT128x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 37.024,
      Cij_Aki_Bjk_I8II_BH_mma_MT128x64x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 36.464,
      Cij_Aki_Bjk_I8II_BH_mma_MT64x64x128_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 33.808,
      Cij_Aki_Bjk_I8II_BH_mma_MT64x64x128_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 32.256,
      Cij_Aki_Bjk_I8II_BH_mma_MT64x64x128_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 31.296,
      Cij_Aki_Bjk_I8II_BH_skinny_MT8x32x1024_AC1_CU132_DU1024_FR1_GSU1_SAK0_S3_TS2_TC0_TT4_4_WG2_8_16: 30.816,
      Cij_Aki_Bjk_I8II_BH_skinny_MT8x32x1024_AC1_CU132_DU1024_FR1_GSU1_SAK0_S3_TS3_TC0_TT4_4_WG2_8_16: 30.08,
      Cij_Aki_Bjk_I8II_BH_skinny_MT8x32x1024_AC1_DU1024_FR1_GSU1_SAK0_S3_TC0_TT4_4_WG2_8_16: 29.968,
      Cij_Aki_Bjk_I8II_BH_skinny_MT8x32x1024_AC1_CU132_DU1024_FR1_GSU1_SAK0_S3_TS1_TC0_TT4_4_WG2_8_16: 29.088,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGMn8: 28.96,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_WGMn8: 28.8,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_TS1_WGM8: 28.768,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGMn8: 28.736,
      Cij_Aki_Bjk_I8II_BH_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS2_TC0_TT4_4_WG4_4_16: 28.656,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT64x64x128_C1_GSU1_PG132_PP0_PE1_S13_SB2_WGM8: 28.64,
      Cij_Aki_Bjk_I8II_BH_wgmma_MT32x64x128_C1_GSU1_PG132_PP0_PE1_S16_SB2_WGM8: 28.384,
      Cij_Aki_Bjk_I8II_BH_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS3_TC0_TT4_4_WG4_4_16: 27.936,
      Cij_Aki_Bjk_I8II_BH_skinny_MT16x16x128_AC1_DU128_FR1_GSU1_SAK0_S12_TC0_TT4_4_WG4_4_16: 27.712,
      Cij_Aki_Bjk_I8II_BH_skinny_MT16x32x128_AC1_DU128_FR1_GSU1_SAK0_S12_TC0_TT8_4_WG2_8_16: 24.736,
      Cij_Aki_Bjk_I8II_BH_skinny_MT24x64x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS2_TC0_TT12_4_WG2_16_8: 24.672,
      Cij_Aki_Bjk_I8II_BH_skinny_MT24x64x512_AC1_CU132_DU512_FR1_GSU1_SAK0_S3_TS1_TC0_TT12_4_WG2_16_8: 24.544,
      Cij_Aki_Bjk_I8II_BH_skinny_MT16x16x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS1_TC0_TT4_4_WG4_4_16: 24.352,
      Cij_Aki_Bjk_I8II_BH_skinny_MT8x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_4_WG1_32_8: 23.2,
      Cij_Aki_Bjk_I8II_BH_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS2_TC0_TT8_4_WG2_8_16: 23.04,
      Cij_Aki_Bjk_I8II_BH_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS3_TC0_TT8_4_WG2_8_16: 22.912,
      Cij_Aki_Bjk_I8II_BH_skinny_MT16x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS3_TC0_TT8_8_WG2_16_8: 22.5315,
      Cij_Aki_Bjk_I8II_BH_skinny_MT8x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS1_TC0_TT8_4_WG1_32_8: 20.064,
      Cij_Aki_Bjk_I8II_BH_skinny_MT8x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_4_WG1_32_8: 20.032,
      Cij_Aki_Bjk_I8II_BH_skinny_MT16x32x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S12_TS1_TC0_TT8_4_WG2_8_16: 18.8344,
      Cij_Aki_Bjk_I8II_BH_skinny_MT16x128x256_AC1_CU132_DU256_FR1_GSU1_SAK0_S3_TS2_TC0_TT8_8_WG2_16_8: 18.72}
  - problem: {problem_type: Cij_Aik_Bkj_XB, m: 1024, n: 1024, k: 1024, batch: 1, lda: 1024,
      ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576, stride_c: 1048576,
      stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4
    time_us: 20.376
    gflops: 105392.8
    spread: 0.00983
    rivals: {Cij_Aik_Bkj_XB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 65.6,
      Cij_Aik_Bkj_XB_skinny_MT64x64x32_AC1_DU32_FR1_GSU1_SAK0_S2_TC0_TT4_8_WG16_8_2: 65.424,
      ? Cij_Aik_Bkj_XB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 58.528, Cij_Aik_Bkj_XB_tiled_MT128x64x16_AC2_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 57.056,
      Cij_Aik_Bkj_XB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 51.68, Cij_Aik_Bkj_XB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 47.632,
      Cij_Aik_Bkj_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8: 22.656,
      Cij_Aik_Bkj_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM8: 21.952,
      Cij_Aik_Bkj_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGMn8: 21.728,
      Cij_Aik_Bkj_XB_wgmma_MT128x64x32_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGMn8: 21.728,
      Cij_Aik_Bkj_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGMn8: 21.6,
      Cij_Aik_Bkj_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGMn8: 21.44,
      Cij_Aik_Bkj_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8: 21.44,
      Cij_Aik_Bkj_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGM8: 21.024,
      Cij_Aik_Bkj_XB_wgmma_MT128x64x32_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8: 20.8, Cij_Aik_Bkj_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGMn8: 20.608}
  - problem: {problem_type: Cij_Aik_Bkj_XB, m: 3072, n: 3072, k: 3072, batch: 1, lda: 3072,
      ldb: 3072, ldc: 3072, ldd: 3072, stride_a: 9437184, stride_b: 9437184, stride_c: 9437184,
      stride_d: 9437184, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGM8
    time_us: 171.2764
    gflops: 338529.18
    spread: 0.00425
    rivals: {Cij_Aik_Bkj_XB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT4_8_WG16_8_2: 1591.424,
      Cij_Aik_Bkj_XB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 1567.936,
      Cij_Aik_Bkj_XB_tiled_MT128x64x16_AC2_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 1158.72,
      ? Cij_Aik_Bkj_XB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 1150.08, Cij_Aik_Bkj_XB_mma_MT256x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 485.984,
      Cij_Aik_Bkj_XB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 403.968,
      Cij_Aik_Bkj_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 173.696,
      Cij_Aik_Bkj_XB_wgmma_MT128x192x32_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGMn8: 171.872,
      Cij_Aik_Bkj_XB_wgmma_MT128x192x32_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 171.296,
      Cij_Aik_Bkj_XB_wgmma_MT128x192x32_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM8: 171.072,
      Cij_Aik_Bkj_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGM8: 170.848}
  - problem: {problem_type: Cij_Aik_Bjk_XB, m: 1024, n: 1024, k: 1024, batch: 1, lda: 1024,
      ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576, stride_c: 1048576,
      stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4
    time_us: 28.7359
    gflops: 74731.734
    spread: 0.00975
    rivals: {Cij_Aik_Bjk_XB_skinny_MT64x64x32_AC1_DU32_FR1_GSU1_SAK0_S2_TC0_TT4_8_WG16_8_2: 65.808,
      Cij_Aik_Bjk_XB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 65.616,
      Cij_Aik_Bjk_XB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 62.528, ? Cij_Aik_Bjk_XB_tiled_MT128x64x16_AC1_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 56.208, Cij_Aik_Bjk_XB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 55.808,
      Cij_Aik_Bjk_XB_tiled_MT128x64x16_AC1_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 54.72,
      Cij_Aik_Bjk_XB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 51.92,
      Cij_Aik_Bjk_XB_mma_MT64x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 51.232,
      Cij_Aik_Bjk_XB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 46.048,
      Cij_Aik_Bjk_XB_mma_MT64x64x32_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 45.312, Cij_Aik_Bjk_XB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 43.808,
      Cij_Aik_Bjk_XB_wgmma_MT128x64x32_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGMn8: 30.944,
      Cij_Aik_Bjk_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8: 30.784,
      Cij_Aik_Bjk_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGMn8: 30.752,
      Cij_Aik_Bjk_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM8: 30.656,
      Cij_Aik_Bjk_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGMn8: 30.496,
      Cij_Aik_Bjk_XB_wgmma_MT128x64x32_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8: 29.728,
      Cij_Aik_Bjk_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8: 29.408,
      Cij_Aik_Bjk_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGMn8: 29.376,
      Cij_Aik_Bjk_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGM8: 29.088,
      Cij_Aik_Bjk_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGMn8: 28.864}
  - problem: {problem_type: Cij_Aik_Bjk_XB, m: 3072, n: 3072, k: 3072, batch: 1, lda: 3072,
      ldb: 3072, ldc: 3072, ldd: 3072, stride_a: 9437184, stride_b: 9437184, stride_c: 9437184,
      stride_d: 9437184, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGM8
    time_us: 204.3638
    gflops: 283719.81
    spread: 0.00223
    rivals: {Cij_Aik_Bjk_XB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT4_8_WG16_8_2: 1398.144,
      Cij_Aik_Bjk_XB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 1381.984,
      Cij_Aik_Bjk_XB_tiled_MT128x64x16_AC1_DU16_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 1114.656,
      ? Cij_Aik_Bjk_XB_tiled_MT128x64x16_AC1_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 1073.76, Cij_Aik_Bjk_XB_mma_MT256x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 516.784,
      Cij_Aik_Bjk_XB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 436.832,
      Cij_Aik_Bjk_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 205.536,
      Cij_Aik_Bjk_XB_wgmma_MT128x192x32_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 205.472,
      Cij_Aik_Bjk_XB_wgmma_MT128x192x32_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM8: 205.44,
      Cij_Aik_Bjk_XB_wgmma_MT128x192x32_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGMn8: 204.704,
      Cij_Aik_Bjk_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGM8: 204.452}
  - problem: {problem_type: Cij_Aki_Bkj_XB, m: 1024, n: 1024, k: 1024, batch: 1, lda: 1024,
      ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576, stride_c: 1048576,
      stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4
    time_us: 11.9836
    gflops: 179201.88
    spread: 0.01867
    rivals: {? Cij_Aki_Bkj_XB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 65.552, Cij_Aki_Bkj_XB_tiled_MT128x64x16_AC2_DU16_GRVW1_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 64.768,
      Cij_Aki_Bkj_XB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 44.464, Cij_Aki_Bkj_XB_skinny_MT64x64x128_AC1_DU128_FR1_GSU1_SAK0_S2_TC1_TT4_8_WG16_8_2: 42.24,
      Cij_Aki_Bkj_XB_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S2_TS1_TC1_TT4_8_WG16_8_2: 42.0,
      Cij_Aki_Bkj_XB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 39.92,
      Cij_Aki_Bkj_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGMn8: 13.312,
      Cij_Aki_Bkj_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGMn8: 13.184,
      Cij_Aki_Bkj_XB_wgmma_MT128x64x32_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGMn8: 13.184,
      Cij_Aki_Bkj_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM8: 12.864,
      Cij_Aki_Bkj_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8: 12.832,
      Cij_Aki_Bkj_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGM8: 12.672,
      Cij_Aki_Bkj_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8: 12.48,
      Cij_Aki_Bkj_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGMn8: 12.416,
      Cij_Aki_Bkj_XB_wgmma_MT128x64x32_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8: 12.416,
      Cij_Aki_Bkj_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGMn8: 12.064}
  - problem: {problem_type: Cij_Aki_Bkj_XB, m: 3072, n: 3072, k: 3072, batch: 1, lda: 3072,
      ldb: 3072, ldc: 3072, ldd: 3072, stride_a: 9437184, stride_b: 9437184, stride_c: 9437184,
      stride_d: 9437184, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGM8
    time_us: 140.4755
    gflops: 412755.67
    spread: 0.00256
    rivals: {Cij_Aki_Bkj_XB_tiled_MT128x64x16_AC2_DU16_GRVW1_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 1278.944,
      ? Cij_Aki_Bkj_XB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU16_LPA4_LPB4_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 1238.432, Cij_Aki_Bkj_XB_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S2_TS2_TC1_TT4_8_WG16_8_2: 891.376,
      Cij_Aki_Bkj_XB_skinny_MT64x64x128_AC1_CU132_DU128_FR1_GSU1_SAK0_S2_TS1_TC1_TT4_8_WG16_8_2: 876.288,
      Cij_Aki_Bkj_XB_mma_MT256x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 453.424,
      Cij_Aki_Bkj_XB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 370.384,
      Cij_Aki_Bkj_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 143.968,
      Cij_Aki_Bkj_XB_wgmma_MT128x192x32_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM8: 141.824,
      Cij_Aki_Bkj_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGM8: 140.544,
      Cij_Aki_Bkj_XB_wgmma_MT128x192x32_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGMn8: 140.448,
      Cij_Aki_Bkj_XB_wgmma_MT128x192x32_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 140.288}
  - problem: {problem_type: Cij_Aki_Bjk_XB, m: 1024, n: 1024, k: 1024, batch: 1, lda: 1024,
      ldb: 1024, ldc: 1024, ldd: 1024, stride_a: 1048576, stride_b: 1048576, stride_c: 1048576,
      stride_d: 1048576, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_XB_wgmma_MT128x64x32_C2_FN1_GSU1_PG132_PP0_PE1_S8_SB2_WGM4
    time_us: 20.4039
    gflops: 105248.69
    spread: 0.01098
    rivals: {Cij_Aki_Bjk_XB_skinny_MT64x64x32_AC1_DU32_FR1_GSU1_SAK0_S2_TC0_TT4_8_WG16_8_2: 65.888,
      Cij_Aki_Bjk_XB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 65.632,
      ? Cij_Aki_Bjk_XB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 62.688, Cij_Aki_Bjk_XB_tiled_MT128x64x16_AC2_DU16_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 62.256,
      Cij_Aki_Bjk_XB_mma_MT128x64x32_GSU1_PLR1_PE1_S3_W2_2_WD0_WGM8: 52.432, Cij_Aki_Bjk_XB_mma_MT128x64x32_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD0_WGM8: 47.536,
      Cij_Aki_Bjk_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGMn8: 23.072,
      Cij_Aki_Bjk_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGMn8: 22.912,
      Cij_Aki_Bjk_XB_wgmma_MT128x64x32_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGMn8: 22.688,
      Cij_Aki_Bjk_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8: 21.984,
      Cij_Aki_Bjk_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGM8: 21.856,
      Cij_Aki_Bjk_XB_wgmma_MT128x64x32_C2_GSU1_PG132_PP1_PE1_S8_SB2_WGM8: 21.344,
      Cij_Aki_Bjk_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGM8: 21.024,
      Cij_Aki_Bjk_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_TS1_WGMn8: 20.864,
      Cij_Aki_Bjk_XB_wgmma_MT128x64x32_C1_GSU1_PG132_PP0_PE1_S8_SB2_WGM8: 20.768,
      Cij_Aki_Bjk_XB_wgmma_MT64x128x32_C2_GSU1_PG132_PP0_PE1_S8_SB2_WGMn8: 20.512}
  - problem: {problem_type: Cij_Aki_Bjk_XB, m: 3072, n: 3072, k: 3072, batch: 1, lda: 3072,
      ldb: 3072, ldc: 3072, ldd: 3072, stride_a: 9437184, stride_b: 9437184, stride_c: 9437184,
      stride_d: 9437184, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGM8
    time_us: 171.3317
    gflops: 338419.91
    spread: 0.00266
    rivals: {Cij_Aki_Bjk_XB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS2_TC0_TT4_8_WG16_8_2: 1506.272,
      Cij_Aki_Bjk_XB_skinny_MT64x64x32_AC1_CU132_DU32_FR1_GSU1_SAK0_S2_TS1_TC0_TT4_8_WG16_8_2: 1488.896,
      Cij_Aki_Bjk_XB_tiled_MT128x64x16_AC2_DU16_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TT8_8_VW4_WS8_4_WG16_8_1_WGM8: 1234.112,
      ? Cij_Aki_Bjk_XB_tiled_MT128x64x16_AC2_CU132_DU16_FR1_GRVW4_GSU1_IO1_IU16_LPA4_LPB0_MR0_PGR1_PLR1_TS2_TT8_8_VW4_WS8_4_WG16_8_1_WGM8
      : 1199.616, Cij_Aki_Bjk_XB_mma_MT256x128x32_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD0_WGM8: 488.816,
      Cij_Aki_Bjk_XB_mma_MT128x128x32_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD0_WGM8: 405.2,
      Cij_Aki_Bjk_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 173.536,
      Cij_Aki_Bjk_XB_wgmma_MT128x192x32_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGM8: 172.608,
      Cij_Aki_Bjk_XB_wgmma_MT128x192x32_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGMn8: 172.608,
      Cij_Aki_Bjk_XB_wgmma_MT192x128x32_C2_GSU1_PG132_PP1_PE1_S5_SB1_TS1_WGM8: 171.584,
      Cij_Aki_Bjk_XB_wgmma_MT128x192x32_C2_FN1_GSU1_PG132_PP1_PE1_S5_SB1_WGMn8: 171.168}
  - problem: {problem_type: Cij_Aik_Bkj_CB, m: 400, n: 400, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 160000, stride_c: 160000,
      stride_d: 160000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S5_TS2_W1_2_WD1_WGM8
    time_us: 19.2711
    gflops: 26568.281
    spread: 0.00498
    rivals: {Cij_Aik_Bkj_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S5_W1_2_WD1_WGM8: 26.592,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 26.4, Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W1_2_WD1_WGM8: 25.952,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 25.856,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 25.792,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 25.76,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 25.728,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 25.6,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 25.44,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 25.408,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W1_2_WD1_WGM8: 25.376,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 25.312,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 25.216, Cij_Aik_Bkj_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S5_W1_2_WD1_WGM8: 25.152,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 24.992, Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 24.992,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S5_W2_2_WD1_WGM8: 24.864, Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 24.832,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 24.8,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 24.8,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S5_W2_2_WD1_WGM8: 24.48, Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 24.48,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 24.384,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 24.288, Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 23.04,
      Cij_Aik_Bkj_CB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB2_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 22.944,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 22.912,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 22.88,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 22.72,
      Cij_Aik_Bkj_CB_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 22.496,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 22.4,
      Cij_Aik_Bkj_CB_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 22.4,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 22.272,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 22.272,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 22.144,
      Cij_Aik_Bkj_CB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 22.048,
      Cij_Aik_Bkj_CB_tiled_MT32x32x16_AC2_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 21.92,
      Cij_Aik_Bkj_CB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 21.888,
      Cij_Aik_Bkj_CB_tiled_MT32x32x16_AC2_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 21.28,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 21.152,
      Cij_Aik_Bkj_CB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB2_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 21.024,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 20.896,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 20.8,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 20.48,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S5_TS2_W1_2_WD1_WGM8: 19.6632,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 19.5073,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 19.3862}
  - problem: {problem_type: Cij_Aik_Bkj_CB, m: 1920, n: 1920, k: 1920, batch: 1, lda: 1920,
      ldb: 1920, ldc: 1920, ldd: 1920, stride_a: 3686400, stride_b: 3686400, stride_c: 3686400,
      stride_d: 3686400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8
    time_us: 941.2529
    gflops: 60157.163
    spread: 0.00294
    rivals: {Cij_Aik_Bkj_CB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 1219.2,
      Cij_Aik_Bkj_CB_tiled_MT128x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB2_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 1182.912,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 1087.376,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 1080.624,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1079.808,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_GSU1_PLR0_PE1_S3_W2_4_WD1_WGM8: 1075.648, Cij_Aik_Bkj_CB_mma_MT64x64x16_GSU1_PLR0_PE1_S5_W2_4_WD1_WGM8: 1073.92,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1068.88,
      Cij_Aik_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1068.848,
      Cij_Aik_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1063.168,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 1049.296,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 1036.352,
      Cij_Aik_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1033.872,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_GSU1_PLR1_PE1_S5_W2_4_WD1_WGM8: 1028.512, Cij_Aik_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1027.264,
      Cij_Aik_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1027.008,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 1025.776,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1023.952,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 1020.4, Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 1020.272,
      Cij_Aik_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1018.336,
      Cij_Aik_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W4_2_WD1_WGM8: 1018.24,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1017.664,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 1016.88,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_4_WD1_WGM8: 1015.248, Cij_Aik_Bkj_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 1014.928,
      Cij_Aik_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W4_2_WD1_WGM8: 1012.0,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1001.568,
      Cij_Aik_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 993.408,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 981.504, Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 977.856,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 975.904,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 970.048, Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 968.672,
      Cij_Aik_Bkj_CB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 968.0, Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 967.552,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 961.856,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 960.288, Cij_Aik_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 944.992,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 942.2827,
      Cij_Aik_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 940.544}
  - problem: {problem_type: Cij_Aik_Bjk_CB, m: 400, n: 400, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 160000, stride_c: 160000,
      stride_d: 160000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8
    time_us: 19.3471
    gflops: 26463.914
    spread: 0.00414
    rivals: {Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 26.336,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S5_W2_2_WD1_WGM8: 26.144, Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 26.048,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S5_W1_2_WD1_WGM8: 26.016, Cij_Aik_Bjk_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S5_W1_2_WD1_WGM8: 25.984,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 25.952, Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 25.792,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 25.76, Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 25.664,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 25.632,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 25.632,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 25.6,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 25.568,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 25.44,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 25.408,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W1_2_WD1_WGM8: 25.408,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 25.408,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W1_2_WD1_WGM8: 25.376,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 25.376, Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 25.184,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 25.184,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 25.184,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 24.352, Cij_Aik_Bjk_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S5_W2_2_WD1_WGM8: 24.352,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 22.656,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 22.56,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 22.528,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 22.4,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 22.336,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 22.24,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 22.208,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 22.144,
      Cij_Aik_Bjk_CB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 22.144,
      Cij_Aik_Bjk_CB_tiled_MT32x32x8_AC1_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 22.048,
      Cij_Aik_Bjk_CB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 21.504,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 21.216,
      Cij_Aik_Bjk_CB_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 21.216,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 21.088,
      Cij_Aik_Bjk_CB_tiled_MT32x32x16_AC1_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 20.96,
      Cij_Aik_Bjk_CB_tiled_MT32x32x16_AC1_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 20.96,
      Cij_Aik_Bjk_CB_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 20.928,
      Cij_Aik_Bjk_CB_tiled_MT32x32x8_AC1_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 20.896,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 20.864,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 20.832,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 19.552,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S5_TS2_W1_2_WD1_WGM8: 19.52,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S5_TS2_W1_2_WD1_WGM8: 19.52}
  - problem: {problem_type: Cij_Aik_Bjk_CB, m: 1920, n: 1920, k: 1920, batch: 1, lda: 1920,
      ldb: 1920, ldc: 1920, ldd: 1920, stride_a: 3686400, stride_b: 3686400, stride_c: 3686400,
      stride_d: 3686400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 943.7119
    gflops: 60000.413
    spread: 0.0011
    rivals: {Cij_Aik_Bjk_CB_tiled_MT128x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 1189.6,
      Cij_Aik_Bjk_CB_tiled_MT128x32x8_AC1_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 1183.872,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1093.376,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 1093.12,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 1082.912,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1081.968,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_GSU1_PLR0_PE1_S5_W2_4_WD1_WGM8: 1075.984, Cij_Aik_Bjk_CB_mma_MT64x64x16_GSU1_PLR0_PE1_S3_W2_4_WD1_WGM8: 1075.632,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 1062.416,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1062.0,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1054.768,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 1054.048,
      Cij_Aik_Bjk_CB_mma_MT128x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W4_2_WD1_WGM8: 1040.144,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 1038.8,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 1038.384,
      Cij_Aik_Bjk_CB_mma_MT64x128x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1034.448,
      Cij_Aik_Bjk_CB_mma_MT128x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W4_2_WD1_WGM8: 1032.544,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 1029.76, Cij_Aik_Bjk_CB_mma_MT64x128x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1026.352,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_4_WD1_WGM8: 1024.448, Cij_Aik_Bjk_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 1023.008,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_GSU1_PLR1_PE1_S5_W2_4_WD1_WGM8: 1020.096, Cij_Aik_Bjk_CB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1008.656,
      Cij_Aik_Bjk_CB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1003.072,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 1000.528,
      Cij_Aik_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 999.648,
      Cij_Aik_Bjk_CB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 997.792,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 996.608, Cij_Aik_Bjk_CB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 991.968,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 984.128,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 983.104, Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 981.184,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 978.56,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 974.624, Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 971.328,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 962.56, Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 957.92,
      Cij_Aik_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 954.1294,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 951.04,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 947.0874,
      Cij_Aik_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 944.8}
  - problem: {problem_type: Cij_Aki_Bkj_CB, m: 400, n: 400, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 160000, stride_c: 160000,
      stride_d: 160000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8
    time_us: 18.8012
    gflops: 27232.304
    spread: 0.0034
    rivals: {Cij_Aki_Bkj_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S5_W1_2_WD1_WGM8: 26.848,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 26.752, Cij_Aki_Bkj_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 26.624,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W1_2_WD1_WGM8: 26.432,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 25.888,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 25.888,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S5_W2_2_WD1_WGM8: 25.824, Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 25.728,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 25.632,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 25.568,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 25.504, Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 25.472,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S5_W1_2_WD1_WGM8: 25.184, Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W1_2_WD1_WGM8: 25.152,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 25.12,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 25.088,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 24.608,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 24.608,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 24.512,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 24.512,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 24.448,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 24.416,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S5_W2_2_WD1_WGM8: 24.096, Cij_Aki_Bkj_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 24.064,
      Cij_Aki_Bkj_CB_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 23.328,
      Cij_Aki_Bkj_CB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 23.2,
      Cij_Aki_Bkj_CB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 23.136,
      Cij_Aki_Bkj_CB_tiled_MT32x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 22.912,
      Cij_Aki_Bkj_CB_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 22.88,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 22.592,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 22.56,
      Cij_Aki_Bkj_CB_tiled_MT32x32x16_AC2_CU132_DU16_FR1_GRVW1_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 22.56,
      Cij_Aki_Bkj_CB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 22.496,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 22.432,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 22.432,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 22.4,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 22.304,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 22.24,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 22.208,
      Cij_Aki_Bkj_CB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA2_LPB2_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 21.952,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 21.024,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 20.928,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 20.798,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 20.736,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S5_TS2_W1_2_WD1_WGM8: 19.4447,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 19.232,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S5_TS2_W1_2_WD1_WGM8: 18.9811}
  - problem: {problem_type: Cij_Aki_Bkj_CB, m: 1920, n: 1920, k: 1920, batch: 1, lda: 1920,
      ldb: 1920, ldc: 1920, ldd: 1920, stride_a: 3686400, stride_b: 3686400, stride_c: 3686400,
      stride_d: 3686400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8
    time_us: 928.837
    gflops: 60961.292
    spread: 0.0039
    rivals: {Cij_Aki_Bkj_CB_tiled_MT128x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 1271.536,
      Cij_Aki_Bkj_CB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU8_LPA2_LPB2_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 1226.304,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_GSU1_PLR0_PE1_S5_W2_4_WD1_WGM8: 1112.16, Cij_Aki_Bkj_CB_mma_MT64x64x16_GSU1_PLR0_PE1_S3_W2_4_WD1_WGM8: 1102.336,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 1072.896,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1066.368,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 1063.744,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1056.928,
      Cij_Aki_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W4_2_WD1_WGM8: 1032.288,
      Cij_Aki_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1029.808,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_4_WD1_WGM8: 1025.296, Cij_Aki_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W4_2_WD1_WGM8: 1025.072,
      Cij_Aki_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1022.112,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_GSU1_PLR1_PE1_S5_W2_4_WD1_WGM8: 1015.216, Cij_Aki_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1010.544,
      Cij_Aki_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1008.88,
      Cij_Aki_Bkj_CB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1004.352,
      Cij_Aki_Bkj_CB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1002.08,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 993.44,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 992.848, Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 987.904,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 987.616,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 984.448,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 984.0, Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 982.464,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 981.696, Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 980.896,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 973.76, Cij_Aki_Bkj_CB_mma_MT64x64x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 973.152,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 971.392,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 967.296,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 954.656, Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 954.048,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 948.224,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 944.192,
      Cij_Aki_Bkj_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 942.944,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 942.464,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 938.944,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 938.848,
      Cij_Aki_Bkj_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 934.4349,
      Cij_Aki_Bkj_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 926.88}
  - problem: {problem_type: Cij_Aki_Bjk_CB, m: 400, n: 400, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 160000, stride_c: 160000,
      stride_d: 160000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8
    time_us: 19.1482
    gflops: 26738.806
    spread: 0.00836
    rivals: {Cij_Aki_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 25.856,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W1_2_WD1_WGM8: 25.792,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 25.696,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 25.568,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 25.536,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 25.472,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W1_2_WD1_WGM8: 25.44,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 25.408,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 25.28, Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 25.216,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 25.152, Cij_Aki_Bjk_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S5_W1_2_WD1_WGM8: 25.12,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 25.088,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S5_W1_2_WD1_WGM8: 25.088, Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 25.024,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 24.928, Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 24.864,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 24.832,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S5_W2_2_WD1_WGM8: 24.736, Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 24.352,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 24.256,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 24.192,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S5_W2_2_WD1_WGM8: 24.032, Cij_Aki_Bjk_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 23.968,
      Cij_Aki_Bjk_CB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB0_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 22.944,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 22.656,
      Cij_Aki_Bjk_CB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 22.592,
      Cij_Aki_Bjk_CB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 22.592,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 22.56,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 22.528,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 22.528,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 22.464,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 22.24,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 22.24,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 22.112,
      Cij_Aki_Bjk_CB_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB0_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 22.112,
      Cij_Aki_Bjk_CB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU4_LPA2_LPB0_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 21.696,
      Cij_Aki_Bjk_CB_tiled_MT32x32x16_AC0_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 21.664,
      Cij_Aki_Bjk_CB_tiled_MT32x32x16_AC2_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB0_MR0_PGR2_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 21.664,
      Cij_Aki_Bjk_CB_tiled_MT32x32x16_AC2_CU132_DU16_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW2_WS8_1_WG8_8_2_WGM8: 21.344,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 20.8,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 20.768,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 20.64,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 20.608,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S5_TS2_W1_2_WD1_WGM8: 19.3867,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S5_TS2_W1_2_WD1_WGM8: 19.2958,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 19.1994}
  - problem: {problem_type: Cij_Aki_Bjk_CB, m: 1920, n: 1920, k: 1920, batch: 1, lda: 1920,
      ldb: 1920, ldc: 1920, ldd: 1920, stride_a: 3686400, stride_b: 3686400, stride_c: 3686400,
      stride_d: 3686400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8
    time_us: 933.972
    gflops: 60626.126
    spread: 0.00356
    rivals: {Cij_Aki_Bjk_CB_tiled_MT128x32x8_AC2_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB0_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 1217.952,
      Cij_Aki_Bjk_CB_tiled_MT128x32x8_AC0_CU132_DU8_FR1_GRVW2_GSU1_IO1_IU8_LPA2_LPB0_MR0_PGR1_PLR1_TS2_TT8_4_VW2_WS4_8_WG16_8_1_WGM8: 1183.136,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_GSU1_PLR0_PE1_S5_W2_4_WD1_WGM8: 1082.352, Cij_Aki_Bjk_CB_mma_MT64x64x16_GSU1_PLR0_PE1_S3_W2_4_WD1_WGM8: 1076.704,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 1068.752,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1064.096,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 1059.888,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1058.624,
      Cij_Aki_Bjk_CB_mma_MT128x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W4_2_WD1_WGM8: 1040.496,
      Cij_Aki_Bjk_CB_mma_MT128x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W4_2_WD1_WGM8: 1033.728,
      Cij_Aki_Bjk_CB_mma_MT64x128x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1029.408,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 1025.04,
      Cij_Aki_Bjk_CB_mma_MT64x128x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1021.968,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 1009.584,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 1006.768,
      Cij_Aki_Bjk_CB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1005.264,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 1003.168,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 1003.088, Cij_Aki_Bjk_CB_mma_MT128x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1000.064,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 994.096, Cij_Aki_Bjk_CB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 994.048,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 993.536, Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 987.68,
      Cij_Aki_Bjk_CB_mma_MT64x128x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 987.424,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_4_WD1_WGM8: 985.6, Cij_Aki_Bjk_CB_mma_MT64x64x16_GSU1_PLR1_PE1_S5_W2_4_WD1_WGM8: 982.656,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 980.96,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 980.256,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 978.624, Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 973.824,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 972.832,
      Cij_Aki_Bjk_CB_mma_MT32x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 966.976,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 962.272,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 960.736,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 957.6,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 956.416, Cij_Aki_Bjk_CB_mma_MT64x32x16_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 954.2934,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 953.3343,
      Cij_Aki_Bjk_CB_mma_MT64x64x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 941.728,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 937.088,
      Cij_Aki_Bjk_CB_mma_MT64x32x16_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 936.1299}
  - problem: {problem_type: Cij_Aik_Bkj_ZB, m: 400, n: 400, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 160000, stride_c: 160000,
      stride_d: 160000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 22.3331
    gflops: 22925.613
    spread: 0.01037
    rivals: {Cij_Aik_Bkj_ZB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB1_MR0_PGR1_PLR1_TS2_TT4_4_VW1_WS8_1_WG8_8_2_WGM8: 40.944,
      Cij_Aik_Bkj_ZB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB1_MR0_PGR1_PLR1_TS2_TT4_4_VW1_WS8_1_WG8_8_2_WGM8: 38.768,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 32.064,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 31.616,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 30.688,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 29.92,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 28.544,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 28.192,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 28.192,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 28.192,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 28.16, Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 28.032,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 27.968,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 27.936, Cij_Aik_Bkj_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S5_W2_2_WD1_WGM8: 27.936,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S5_W1_2_WD1_WGM8: 27.744, Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W1_2_WD1_WGM8: 27.648,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 27.616,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 27.456,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 27.2,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 27.136,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 27.04,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 26.816,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 26.816,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 26.464,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 26.432,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S5_W2_2_WD1_WGM8: 25.952, Cij_Aik_Bkj_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 25.76,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 25.696,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 25.6,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 25.568,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W1_2_WD1_WGM8: 25.504,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S5_W1_2_WD1_WGM8: 25.344, Cij_Aik_Bkj_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 25.312,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W1_2_WD1_WGM8: 24.832,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 24.544,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S5_TS2_W1_2_WD1_WGM8: 24.0097,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 23.9058,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 22.592,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 22.4917,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 22.3935}
  - problem: {problem_type: Cij_Aik_Bkj_ZB, m: 1920, n: 1920, k: 1920, batch: 1, lda: 1920,
      ldb: 1920, ldc: 1920, ldd: 1920, stride_a: 3686400, stride_b: 3686400, stride_c: 3686400,
      stride_d: 3686400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 973.8775
    gflops: 58141.916
    spread: 0.00033
    rivals: {Cij_Aik_Bkj_ZB_tiled_MT64x64x16_AC2_DU16_GRVW1_GSU1_IO1_IU16_LPA0_LPB1_MR0_PGR1_PLR1_TT4_8_VW1_WS8_4_WG16_8_1_WGM8: 2653.6,
      Cij_Aik_Bkj_ZB_tiled_MT64x64x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB1_MR0_PGR1_PLR1_TT4_8_VW1_WS8_4_WG16_8_1_WGM8: 2589.2,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 1262.512,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 1261.408,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S5_W2_4_WD1_WGM8: 1238.208, Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1222.016,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S5_W2_4_WD1_WGM8: 1220.288, Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1219.392,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S3_W2_4_WD1_WGM8: 1215.04, Cij_Aik_Bkj_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S3_W2_4_WD1_WGM8: 1212.128,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 1155.232,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 1152.736,
      Cij_Aik_Bkj_ZB_mma_MT128x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W4_2_WD1_WGM8: 1147.936,
      Cij_Aik_Bkj_ZB_mma_MT128x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W4_2_WD1_WGM8: 1144.064,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1120.032,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1114.304,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 1086.224, Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 1079.744,
      Cij_Aik_Bkj_ZB_mma_MT64x128x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1078.464,
      Cij_Aik_Bkj_ZB_mma_MT64x128x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1074.048,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 1070.064,
      Cij_Aik_Bkj_ZB_mma_MT64x128x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1069.184,
      Cij_Aik_Bkj_ZB_mma_MT64x128x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1065.2,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 1058.512, Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 1054.8,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 1047.616, Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 1044.224,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 1041.968,
      Cij_Aik_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 1040.336,
      Cij_Aik_Bkj_ZB_mma_MT128x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1039.424,
      Cij_Aik_Bkj_ZB_mma_MT128x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1035.36,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1031.04, Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 1018.512,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1017.792,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 1017.024,
      Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1015.44,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 1013.6, Cij_Aik_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 1005.824,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 1001.808,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 987.3217,
      Cij_Aik_Bkj_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 983.8551}
  - problem: {problem_type: Cij_Aik_Bjk_ZB, m: 400, n: 400, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 160000, stride_c: 160000,
      stride_d: 160000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 22.0639
    gflops: 23205.326
    spread: 0.00507
    rivals: {Cij_Aik_Bjk_ZB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW1_WS8_1_WG8_8_2_WGM8: 35.6,
      Cij_Aik_Bjk_ZB_tiled_MT32x32x8_AC1_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA0_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW1_WS8_1_WG8_8_2_WGM8: 34.576,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 31.328,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 31.2,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 31.168,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 30.304,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 29.056,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 28.96,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 28.608,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 28.576,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 27.936, Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 27.68,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S5_W2_2_WD1_WGM8: 27.584, Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 27.584,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 27.168, Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 27.136,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 27.072,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 27.072,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 27.008,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 26.976,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 26.944,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 26.944,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 26.912,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 26.784,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 26.784,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 26.4,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 26.304,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W1_2_WD1_WGM8: 26.304,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S5_W1_2_WD1_WGM8: 25.824, Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W1_2_WD1_WGM8: 25.312,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 25.28, Cij_Aik_Bjk_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S5_W2_2_WD1_WGM8: 25.184,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 24.736,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S5_TS2_W1_2_WD1_WGM8: 24.352,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 24.224,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W1_2_WD1_WGM8: 23.808,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S5_W1_2_WD1_WGM8: 23.3348, Cij_Aik_Bjk_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 23.328,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 22.4146,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 22.24,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 21.824}
  - problem: {problem_type: Cij_Aik_Bjk_ZB, m: 1920, n: 1920, k: 1920, batch: 1, lda: 1920,
      ldb: 1920, ldc: 1920, ldd: 1920, stride_a: 3686400, stride_b: 3686400, stride_c: 3686400,
      stride_d: 3686400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 971.9186
    gflops: 58259.101
    spread: 0.00042
    rivals: {Cij_Aik_Bjk_ZB_tiled_MT64x64x16_AC1_DU16_GRVW1_GSU1_IO1_IU16_LPA0_LPB0_MR0_PGR1_PLR1_TT4_8_VW1_WS8_4_WG16_8_1_WGM8: 2362.16,
      Cij_Aik_Bjk_ZB_tiled_MT64x64x8_AC1_DU8_GRVW1_GSU1_IO1_IU8_LPA0_LPB0_MR0_PGR1_PLR1_TT4_8_VW1_WS8_4_WG16_8_1_WGM8: 2341.696,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S5_W2_4_WD1_WGM8: 1271.6, Cij_Aik_Bjk_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S3_W2_4_WD1_WGM8: 1253.536,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1227.04,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1222.112,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 1204.288,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 1198.304,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S3_W2_4_WD1_WGM8: 1194.88, Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1191.456,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1185.056,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S5_W2_4_WD1_WGM8: 1137.408, Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 1135.072,
      Cij_Aik_Bjk_ZB_mma_MT128x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W4_2_WD1_WGM8: 1130.208,
      Cij_Aik_Bjk_ZB_mma_MT64x128x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1127.712,
      Cij_Aik_Bjk_ZB_mma_MT128x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W4_2_WD1_WGM8: 1127.456,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 1127.104,
      Cij_Aik_Bjk_ZB_mma_MT64x128x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1123.616,
      Cij_Aik_Bjk_ZB_mma_MT128x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1089.024,
      Cij_Aik_Bjk_ZB_mma_MT64x128x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1085.184,
      Cij_Aik_Bjk_ZB_mma_MT128x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1085.168,
      Cij_Aik_Bjk_ZB_mma_MT64x128x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1081.696,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 1073.312, Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 1071.44,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 1064.96,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 1047.104, Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 1040.288,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 1038.608, Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 1038.176,
      Cij_Aik_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 1035.552,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 1016.848,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1016.432, Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1016.384,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 1013.52,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1012.72,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 1008.992,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 1005.728,
      Cij_Aik_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 1001.824,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 997.136,
      Cij_Aik_Bjk_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 995.5368, Cij_Aik_Bjk_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 981.9177}
  - problem: {problem_type: Cij_Aki_Bkj_ZB, m: 400, n: 400, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 160000, stride_c: 160000,
      stride_d: 160000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8
    time_us: 22.4802
    gflops: 22775.598
    spread: 0.01458
    rivals: {Cij_Aki_Bkj_ZB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA1_LPB1_MR0_PGR1_PLR1_TS2_TT4_4_VW1_WS8_1_WG8_8_2_WGM8: 52.08,
      Cij_Aki_Bkj_ZB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA1_LPB1_MR0_PGR1_PLR1_TS2_TT4_4_VW1_WS8_1_WG8_8_2_WGM8: 41.088,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 31.808,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 31.232,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 30.656,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 30.176,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 30.112,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 29.952,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 29.408,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 28.768, Cij_Aki_Bkj_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S5_W2_2_WD1_WGM8: 28.768,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S5_W1_2_WD1_WGM8: 28.512, Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 28.256,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 27.904,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 27.744, Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 27.584,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 27.552,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 27.424,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 27.36,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 27.264,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 27.072,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W1_2_WD1_WGM8: 27.04,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 26.88,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 26.848,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 26.848,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 26.72,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 26.464,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 26.304,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 26.272,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W1_2_WD1_WGM8: 26.112,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 25.632, Cij_Aki_Bkj_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S5_W2_2_WD1_WGM8: 25.6,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W1_2_WD1_WGM8: 25.28,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S5_TS2_W1_2_WD1_WGM8: 25.216,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 25.216, Cij_Aki_Bkj_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S5_W1_2_WD1_WGM8: 25.056,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 24.48,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 24.384,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 22.624,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 22.528,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 22.304}
  - problem: {problem_type: Cij_Aki_Bkj_ZB, m: 1920, n: 1920, k: 1920, batch: 1, lda: 1920,
      ldb: 1920, ldc: 1920, ldd: 1920, stride_a: 3686400, stride_b: 3686400, stride_c: 3686400,
      stride_d: 3686400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8
    time_us: 982.8432
    gflops: 57611.534
    spread: 0.00081
    rivals: {Cij_Aki_Bkj_ZB_tiled_MT64x64x16_AC2_DU16_GRVW1_GSU1_IO1_IU16_LPA1_LPB1_MR0_PGR1_PLR1_TT4_8_VW1_WS8_4_WG16_8_1_WGM8: 2968.192,
      Cij_Aki_Bkj_ZB_tiled_MT64x64x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA1_LPB1_MR0_PGR1_PLR1_TT4_8_VW1_WS8_4_WG16_8_1_WGM8: 2889.312,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 1254.048,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 1252.048,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S5_W2_4_WD1_WGM8: 1231.104, Cij_Aki_Bkj_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S3_W2_4_WD1_WGM8: 1212.256,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S5_W2_4_WD1_WGM8: 1208.0, Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1178.784,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1171.84,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S3_W2_4_WD1_WGM8: 1139.904, Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1130.08,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 1128.448,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 1123.712,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1122.816,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1103.776,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 1101.552, Cij_Aki_Bkj_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 1081.888,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1079.536,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 1075.936,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 1073.104,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1065.632, Cij_Aki_Bkj_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 1064.784,
      Cij_Aki_Bkj_ZB_mma_MT64x128x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1062.48,
      Cij_Aki_Bkj_ZB_mma_MT64x128x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1058.72,
      Cij_Aki_Bkj_ZB_mma_MT128x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W4_2_WD1_WGM8: 1057.824,
      Cij_Aki_Bkj_ZB_mma_MT128x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W4_2_WD1_WGM8: 1054.16,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1051.296, Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 1046.864,
      Cij_Aki_Bkj_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 1044.32,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 1038.64,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 1038.464,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 1035.616,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1034.496,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1031.392,
      Cij_Aki_Bkj_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 1026.032,
      Cij_Aki_Bkj_ZB_mma_MT64x128x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1007.728,
      Cij_Aki_Bkj_ZB_mma_MT64x128x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1003.024,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 999.0887,
      Cij_Aki_Bkj_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 998.982, Cij_Aki_Bkj_ZB_mma_MT128x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 998.8105,
      Cij_Aki_Bkj_ZB_mma_MT128x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 994.448}
  - problem: {problem_type: Cij_Aki_Bjk_ZB, m: 400, n: 400, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 160000, stride_c: 160000,
      stride_d: 160000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8
    time_us: 22.5439
    gflops: 22711.243
    spread: 0.01028
    rivals: {Cij_Aki_Bjk_ZB_tiled_MT32x32x8_AC2_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA1_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW1_WS8_1_WG8_8_2_WGM8: 39.984,
      Cij_Aki_Bjk_ZB_tiled_MT32x32x8_AC0_CU132_DU8_FR1_GRVW1_GSU1_IO1_IU4_LPA1_LPB0_MR0_PGR1_PLR1_TS2_TT4_4_VW1_WS8_1_WG8_8_2_WGM8: 37.76,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 31.584,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 31.392,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 29.92,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 29.728,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 28.864,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 28.8,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 28.672,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 28.544,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 28.288,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 28.032,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 27.68,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 27.616,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 27.488,
      Cij_Aki_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 27.392,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 27.328,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_2_WD1_WGM8: 27.328,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S5_W2_2_WD1_WGM8: 27.2, Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 27.2,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 26.88,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 26.816,
      Cij_Aki_Bjk_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 26.752, Cij_Aki_Bjk_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 26.496,
      Cij_Aki_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W1_2_WD1_WGM8: 26.432,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 26.144,
      Cij_Aki_Bjk_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S5_W1_2_WD1_WGM8: 25.504, Cij_Aki_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 25.376,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 25.28,
      Cij_Aki_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W1_2_WD1_WGM8: 25.248,
      Cij_Aki_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S5_TS2_W1_2_WD1_WGM8: 24.32,
      Cij_Aki_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S5_TS2_W1_2_WD1_WGM8: 24.224,
      Cij_Aki_Bjk_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S5_W1_2_WD1_WGM8: 24.096, Cij_Aki_Bjk_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 24.032,
      Cij_Aki_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 23.872,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 23.648, Cij_Aki_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 23.36,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_2_WD1_WGM8: 23.0321,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S5_W2_2_WD1_WGM8: 22.944, Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 22.6935,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 22.688}
  - problem: {problem_type: Cij_Aki_Bjk_ZB, m: 1920, n: 1920, k: 1920, batch: 1, lda: 1920,
      ldb: 1920, ldc: 1920, ldd: 1920, stride_a: 3686400, stride_b: 3686400, stride_c: 3686400,
      stride_d: 3686400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8
    time_us: 993.4944
    gflops: 56993.883
    spread: 0.0062
    rivals: {Cij_Aki_Bjk_ZB_tiled_MT64x64x16_AC2_DU16_GRVW1_GSU1_IO1_IU16_LPA1_LPB0_MR0_PGR1_PLR1_TT4_8_VW1_WS8_4_WG16_8_1_WGM8: 2674.688,
      Cij_Aki_Bjk_ZB_tiled_MT64x64x8_AC2_DU8_GRVW1_GSU1_IO1_IU8_LPA1_LPB0_MR0_PGR1_PLR1_TT4_8_VW1_WS8_4_WG16_8_1_WGM8: 2641.872,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S5_W2_4_WD1_WGM8: 1247.152, Cij_Aki_Bjk_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S3_W2_4_WD1_WGM8: 1237.792,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS2_W2_4_WD1_WGM8: 1219.872,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_4_WD1_WGM8: 1218.4,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1196.864,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1193.44,
      Cij_Aki_Bjk_ZB_mma_MT64x128x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1149.728,
      Cij_Aki_Bjk_ZB_mma_MT64x128x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1146.528,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S5_W2_4_WD1_WGM8: 1136.736, Cij_Aki_Bjk_ZB_mma_MT64x128x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_4_WD1_WGM8: 1124.448,
      Cij_Aki_Bjk_ZB_mma_MT128x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W4_2_WD1_WGM8: 1123.456,
      Cij_Aki_Bjk_ZB_mma_MT128x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W4_2_WD1_WGM8: 1122.08,
      Cij_Aki_Bjk_ZB_mma_MT64x128x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_4_WD1_WGM8: 1121.92,
      Cij_Aki_Bjk_ZB_mma_MT128x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W4_2_WD1_WGM8: 1112.64,
      Cij_Aki_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W1_2_WD1_WGM8: 1111.84,
      Cij_Aki_Bjk_ZB_mma_MT128x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W4_2_WD1_WGM8: 1110.784,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_4_WD1_WGM8: 1107.456,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_4_WD1_WGM8: 1105.152,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS2_W2_4_WD1_WGM8: 1075.536,
      Cij_Aki_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W1_2_WD1_WGM8: 1075.008,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_4_WD1_WGM8: 1070.4,
      Cij_Aki_Bjk_ZB_mma_MT32x32x8_GSU1_PLR0_PE1_S3_W1_2_WD1_WGM8: 1070.32, Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S5_TS1_W2_2_WD1_WGM8: 1061.472,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 1059.152,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 1058.784,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S3_TS1_W2_2_WD1_WGM8: 1055.664,
      Cij_Aki_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W1_2_WD1_WGM8: 1052.352,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 1051.84, Cij_Aki_Bjk_ZB_mma_MT32x32x8_GSU1_PLR1_PE1_S3_W1_2_WD1_WGM8: 1050.928,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1047.232,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_GSU1_PLR0_PE1_S3_W2_2_WD1_WGM8: 1046.4, Cij_Aki_Bjk_ZB_mma_MT64x64x8_GSU1_PLR1_PE1_S3_W2_4_WD1_WGM8: 1045.296,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1043.424,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_CU132_GSU1_PLR0_PE1_S5_TS1_W2_2_WD1_WGM8: 1038.08,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR0_PE1_S3_TS2_W2_2_WD1_WGM8: 1037.136,
      Cij_Aki_Bjk_ZB_mma_MT32x32x8_CU132_GSU1_PLR1_PE1_S3_TS2_W1_2_WD1_WGM8: 1029.056,
      Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS1_W2_2_WD1_WGM8: 1018.512,
      Cij_Aki_Bjk_ZB_mma_MT64x32x8_GSU1_PLR1_PE1_S3_W2_2_WD1_WGM8: 1011.488, Cij_Aki_Bjk_ZB_mma_MT64x64x8_CU132_GSU1_PLR1_PE1_S3_TS2_W2_2_WD1_WGM8: 1000.768}
  kernels: {}
