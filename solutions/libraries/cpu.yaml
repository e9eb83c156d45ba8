format_version: 3
devices:
- device: {index: 0, name: pthread-Intel(R) Xeon(R) Processor, kind: cpu, vendor: GenuineIntel,
    platform: Portable Computing Language, driver: 3.0-rc2, compute_units: 2, max_work_group_size: 4096,
    local_memory_bytes: 2097152, global_memory_bytes: 23174811648, max_buffer_bytes: 8589934592,
    vector_bytes: 64, has_double: true, shares_host_memory: true, pci_address: null,
    uuid: null, architecture: '', warp_size: 1, nvidia_sm: null}
  timing: {warmups: null, calls_per_sample: 1, samples: null, cache: warm}
  solutions:
    Cij_Aik_Bkj_SB_unpacked_MT32x32x256_CD256_CT32_32_PA1_PB0_PL2_RT32_8_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [32, 32]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [32, 8]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: f1b93ba024f768dfaf9e
    Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [48, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: b8ba0b4e266dc13efcdb
    Cij_Aik_Bkj_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [256, 256]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 0835665dc7e4468c0396
    Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [64, 768]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 174e5d1cc9e4f17499bc
    Cij_Aik_Bkj_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 768]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 33d3b958e34c0bf4690b
    Cij_Aik_Bkj_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL2_RT128_1_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [128, 1]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: c35aecd880b4ef530e70
    Cij_Aik_Bkj_SB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 060e04979bf80b421ea5
    Cij_Aik_Bkj_SB_unpacked_MT4128x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT96_4_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 8]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [96, 4]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: ea06c33e894ce492aa89
    Cij_Aik_Bkj_SB_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: a6b8947191b7a6a83ef0
    Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [48, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 8bfc7d82c191be15709c
    Cij_Aik_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [64, 1024]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 197fd936ea241333270e
    Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 32]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [48, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 552fbbb758a636642538
    Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [48, 8]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 8bfc7d82c191be15709c
    Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [32, 480]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 2c56a36493c0482fbbf0
    Cij_Aik_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [256, 256]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 47a360b19da8dd7dac11
    Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 32]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [48, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 97f78c94d28b40976203
    Cij_Aik_Bkj_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT64_5_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 64]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [64, 5]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 67007fb7303fcf4e2787
    Cij_Aik_Bkj_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT128_1_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [128, 1]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: bb538c058b9a1773d875
    Cij_Aik_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_8_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [32, 480]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [32, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 057b8a0237784addaba5
    Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [48, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 2b7f7ee119a03fc0ff62
    Cij_Aik_Bjk_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL2_RT64_5_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 64]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [64, 5]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 328f6a8f3aa56149434b
    Cij_Aik_Bjk_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [64, 768]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: fbed2dad83e73c824d6c
    Cij_Aik_Bjk_SB_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB0_PL2_RT96_4_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [96, 4]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 489c23c8292dde7d5109
    Cij_Aik_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL0_RT1_128_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 128]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 3ab54e6b621ab99710ef
    Cij_Aik_Bjk_SB_unpacked_MT4128x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT96_4_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 8]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [96, 4]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: d57f50a9d2e128dc003e
    Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [64, 1024]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [5, 80]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: dbd84f5cbf0e118f1501
    Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [48, 8]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 2a15aa5203dfb234d657
    Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [32, 2048]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [8, 48]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 1384b1fe307bdcd7036c
    Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 32]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [48, 8]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 336abb0c96ef0efdd6c7
    Cij_Aik_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [16, 2048]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [8, 48]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 6ba55184e31bb602fba3
    Cij_Aik_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [16, 2048]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [8, 48]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 6ba55184e31bb602fba3
    Cij_Aik_Bjk_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 768]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 774fe5aaad6bd6bb4e9b
    Cij_Aik_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL2_RT6_64_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [768, 64]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [6, 64]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: cfe7e1e88fcdb25bd04e
    Cij_Aik_Bjk_SB_blocked_MT128x1032x256_CD256_CT128_1032_RT32_12_SW16:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 1032]
        RegisterTile: [32, 12]
        SimdWidth: 16
      source_hash: 2f3282872d270f07ee6f
    Cij_Aik_Bjk_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT128_1_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [128, 1]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 259f4947a45f383736d0
    Cij_Aki_Bkj_SB_unpacked_MT32x32x256_CD256_CT32_32_PA1_PB0_PL0_RT32_8_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [32, 32]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 8]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: b86aeb2732f08bfac5f7
    Cij_Aki_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [32, 480]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 77b1995b378584b55671
    Cij_Aki_Bkj_SB_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [128, 512]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 65bc1d4cf49d3cce278f
    Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [480, 32]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [8, 32]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 2d23623d4899adc2ff80
    Cij_Aki_Bkj_SB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB0_PL0_RT8_1_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [8, 1]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 5bd0edc233548b0de890
    Cij_Aki_Bkj_SB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA0_PB0_PL0_RT1_8_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [1, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 519d11fc1c568c728887
    Cij_Aki_Bkj_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [2048, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 97fba8b30aaaa27f26ec
    Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [64, 1024]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 944fa0e05111cab1bda3
    Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [1024, 64]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: f708714b5fd183667dff
    Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [32, 2048]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 4fd3146b1912b13f01b5
    Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [1024, 64]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: f708714b5fd183667dff
    Cij_Aki_Bkj_SB_unpacked_MT16x2052x1024_CD1024_CT16_2048_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [16, 2048]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 094203297df2cac944bd
    Cij_Aki_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [256, 256]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 6f64421d1e3a987fdf7a
    Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [64, 768]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 198680958f47ed65af11
    Cij_Aki_Bkj_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [512, 128]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 64]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 8212c3b9ee36d80d3fe9
    Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [64, 1024]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 944fa0e05111cab1bda3
    Cij_Aki_Bkj_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [144, 1024]
        RegisterTile: [48, 8]
        SimdWidth: 16
      source_hash: 3c246ee0a3a3723bc883
    Cij_Aki_Bjk_SB_unpacked_MT32x32x256_CD256_CT32_32_PA1_PB1_PL0_RT32_8_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [32, 32]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [32, 8]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 485185ade1a3ed4142e3
    Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [16, 2048]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [8, 48]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 7ff59bc5f1dab88d8770
    Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [768, 64]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 64]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: bc925cb69588266a10e9
    Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [480, 32]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [8, 32]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 40b58221d61580f56962
    Cij_Aki_Bjk_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [512, 128]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 64]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 041defe3d60c572830da
    Cij_Aki_Bjk_SB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [8, 1]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 58dcd979ee8d1efcde54
    Cij_Aki_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_128_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [1, 128]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 63009404989c205dc689
    Cij_Aki_Bjk_SB_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: d0b9348c168e5ea5a703
    Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [8, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 96]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 8b6a7c52422dead578d9
    Cij_Aki_Bjk_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [2048, 16]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 806eaaa7fa6a37b41760
    Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [8, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 96]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 8b6a7c52422dead578d9
    Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL0_RT8_48_SW16_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [16, 2048]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [8, 48]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 7eeea1cd1d1017368561
    Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [768, 64]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 64]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 1d5a272286908f9adc59
    Cij_Aki_Bjk_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [256, 256]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 941e357c10941ffc9531
    Cij_Aki_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL0_RT8_48_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [32, 2048]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [8, 48]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: ec8ccfe7401c845ed6f4
    Cij_Aki_Bjk_SB_unpacked_MT2052x32x1024_CD1024_CT2048_32_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [2048, 32]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: ddea278bb3d4d638ce62
    Cij_Aki_Bjk_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [256, 256]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: a57e354f1194d3a92740
    Cij_Aki_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL0_RT1_128_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 128]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: fe76df665b5f987a73e6
    Cij_Aik_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 128
        CacheTile: [128, 192]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 6]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 440cb8b8373f4daf2128
    Cij_Aik_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 128
        CacheTile: [64, 384]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 6]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 66a31656ea1a03e21227
    Cij_Aik_Bkj_DB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL2_RT64_1_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [64, 1]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 69ec6082bb1c3c44de18
    Cij_Aik_Bkj_DB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 8]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 1736265398a4c3a2ff4f
    Cij_Aik_Bkj_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL2_RT24_8_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [1024, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [24, 8]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 3c48d0fee0c78b9533c0
    Cij_Aik_Bkj_DB_unpacked_MT16x1026x1024_CD1024_CT16_1024_PA1_PB0_PL0_RT4_6_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [16, 1024]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: be72ea3fc81d7875a3bd
    Cij_Aik_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 192]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 6]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 1f7334abf3be4be43742
    Cij_Aik_Bkj_DB_unpacked_MT768x32x256_CD256_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [768, 32]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [48, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: b2c801e531a6e0e1e76a
    Cij_Aik_Bkj_DB_unpacked_MT768x32x128_CD128_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 128
        CacheTile: [768, 32]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [48, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 51f7ef417a76001ddab8
    Cij_Aik_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL0_RT8_24_SW8_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [16, 1024]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [8, 24]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 802cf341c91207a3c74e
    Cij_Aik_Bjk_DB_blocked_MT72x1024x512_CD512_CT72_1024_RT24_8_SW8:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [72, 1024]
        RegisterTile: [24, 8]
        SimdWidth: 8
      source_hash: 594971114657d5c65778
    Cij_Aik_Bjk_DB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT64_1_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [64, 1]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: e1b3e7fe06d87c2abf04
    Cij_Aik_Bjk_DB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_64_SW8_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [1, 64]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 26c799d7d6a69657a437
    Cij_Aik_Bjk_DB_unpacked_MT2064x8x16_CD16_CT2048_8_PA0_PB0_PL2_RT48_4_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 8]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [48, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 579dcae58049cb293712
    Cij_Aik_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [32, 1024]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [8, 24]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 113da3cbaf9e078da42d
    Cij_Aik_Bjk_DB_unpacked_MT1032x32x16_CD16_CT1024_32_PA0_PB0_PL2_RT24_8_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [1024, 32]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [24, 8]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 985f3c1c3d779dd66825
    Cij_Aik_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL2_RT8_24_SW8_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [16, 1024]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [8, 24]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 143996f836c702f39cf7
    Cij_Aki_Bkj_DB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT32_5_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 64]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 5]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: b70f45245106ff57b9be
    Cij_Aki_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 128
        CacheTile: [128, 192]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 6]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 2d1fba660cac08b8f7f8
    Cij_Aki_Bkj_DB_unpacked_MT2052x8x1024_CD1024_CT2048_8_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [2048, 8]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 30e834b0db6b04e9a5fa
    Cij_Aki_Bkj_DB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA0_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [1, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 8]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: d3b3e635ecc055fdda10
    Cij_Aki_Bkj_DB_unpacked_MT2052x8x1024_CD1024_CT2048_8_PA0_PB0_PL0_RT6_4_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [2048, 8]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 30e834b0db6b04e9a5fa
    Cij_Aki_Bkj_DB_unpacked_MT32x1026x1024_CD1024_CT32_1024_PA0_PB0_PL0_RT4_6_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [32, 1024]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 24a80aa0c695b658a8ba
    Cij_Aki_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 192]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 6]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: bc46012130173e29cc23
    Cij_Aki_Bkj_DB_unpacked_MT1026x16x1024_CD1024_CT1024_16_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [1024, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 9168e8566888e5e13ac8
    Cij_Aki_Bkj_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [1024, 32]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 95f8e5380160e42b9fce
    Cij_Aki_Bjk_DB_unpacked_MT16x480x256_CD256_CT16_480_PA0_PB0_PL2_RT4_48_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [16, 480]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 48]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 51c9d52a29d253068046
    Cij_Aki_Bjk_DB_blocked_MT48x512x512_CD512_CT48_512_RT24_8_SW8:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [48, 512]
        RegisterTile: [24, 8]
        SimdWidth: 8
      source_hash: 86b65ea2d73a6da8b271
    Cij_Aki_Bjk_DB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [8, 1]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 6dfd92ef02d9bc12b270
    Cij_Aki_Bjk_DB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL0_RT1_64_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 64]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 4ddfcf2e92ec5f96f6ee
    Cij_Aki_Bjk_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB1_PL0_RT6_4_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [1024, 32]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 8313e7dc83014ecb9db5
    Cij_Aki_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [32, 1024]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [8, 24]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 65a955d1238bb47985e5
    Cij_Aki_Bjk_DB_unpacked_MT32x768x128_CD128_CT32_768_PA0_PB0_PL2_RT4_48_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 128
        CacheTile: [32, 768]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 48]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: c7e312d98f21280c894d
    Cij_Aki_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [16, 1024]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [8, 24]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 37bb11e20f2f1fcb58e7
    Cij_Aik_Bkj_HHS_BH_unpacked_MT2064x16x16_CD16_CT2048_16_PA1_PB1_PL0_RT48_8_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 16]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [48, 8]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 00058097357c282d6bf9
    Cij_Aik_Bkj_HHS_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [256, 256]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 2f17017d22a7c2c4d8c7
    Cij_Aik_Bkj_HHS_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL0_RT128_1_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [128, 1]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: f125112a9752888c7522
    Cij_Aik_Bkj_HHS_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: a0123968f3d0d104e16e
    Cij_Aik_Bkj_HHS_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [96, 4]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: e1fd2911c8a0b799a166
    Cij_Aik_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 1918a9ec56a329034dc9
    Cij_Aik_Bkj_HHS_BH_unpacked_MT1040x65x16_CD16_CT1024_64_PA1_PB1_PL2_RT80_5_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [1024, 64]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [80, 5]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 289aa460a55bd9740edf
    Cij_Aik_Bkj_HHS_BH_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA1_PB1_PL0_RT4_6_SW16_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [32, 2048]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 88459524b797e8e307b8
    Cij_Aik_Bkj_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL0_RT48_8_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 32]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [48, 8]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 9de5e49c4f9da3c8ba7f
    Cij_Aik_Bjk_HHS_BH_unpacked_MT2064x16x16_CD16_CT2048_16_PA1_PB1_PL2_RT48_8_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 16]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [48, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 2b7ab212dac189e37b2a
    Cij_Aik_Bjk_HHS_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [256, 256]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: f126c30b91748b3a13ac
    Cij_Aik_Bjk_HHS_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL2_RT128_1_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [128, 1]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 903917f7d758a1ba9f2c
    Cij_Aik_Bjk_HHS_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL2_RT1_128_SW16_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [1, 128]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: d9e2e381fd9e166391f7
    Cij_Aik_Bjk_HHS_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [96, 4]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: c39cc50c15426606f9e8
    Cij_Aik_Bjk_HHS_BH_unpacked_MT4x4128x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 96]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: fe993f06b272a1dba845
    Cij_Aik_Bjk_HHS_BH_unpacked_MT65x1040x16_CD16_CT64_1024_PA1_PB1_PL0_RT5_80_SW16_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [64, 1024]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [5, 80]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 280497fbb3211f8d78c2
    Cij_Aik_Bjk_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL0_RT48_8_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 32]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [48, 8]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: d98b87603b3936f1101c
    Cij_Aki_Bkj_HHS_BH_unpacked_MT128x516x256_CD256_CT128_512_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 512]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: b4f82ed5a88b218fee12
    Cij_Aki_Bkj_HHS_BH_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [128, 512]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: be3b36695eb44d655c2c
    Cij_Aki_Bkj_HHS_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [8, 1]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: e1bc3826a62a6419cf9b
    Cij_Aki_Bkj_HHS_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: fc14f692bebf3e0f4d63
    Cij_Aki_Bkj_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: fe2ce3ecfe72bc97ac1f
    Cij_Aki_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: ce57b3b7a35ccd589278
    Cij_Aki_Bkj_HHS_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [1024, 64]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 29063fe32760e88c16d9
    Cij_Aki_Bkj_HHS_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [1024, 64]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 29063fe32760e88c16d9
    Cij_Aki_Bjk_HHS_BH_unpacked_MT516x128x256_CD256_CT512_128_PA1_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [512, 128]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 64]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 83ce118d8611b075825b
    Cij_Aki_Bjk_HHS_BH_unpacked_MT516x128x512_CD512_CT512_128_PA1_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [512, 128]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 64]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: bacb06ce1d4ef0cb0d43
    Cij_Aki_Bjk_HHS_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [8, 1]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: c0b4af5eed216b84c160
    Cij_Aki_Bjk_HHS_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL2_RT1_128_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [1, 128]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: aef3785fef0ecae99265
    Cij_Aki_Bjk_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 986ed9f4fd7cfdbda6f5
    Cij_Aki_Bjk_HHS_BH_unpacked_MT4x4128x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 96]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: fde778a6585a8682cf87
    Cij_Aki_Bjk_HHS_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [1024, 64]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 8fee01aa880e1c803521
    Cij_Aki_Bjk_HHS_BH_unpacked_MT65x1040x16_CD16_CT64_1024_PA1_PB1_PL0_RT5_80_SW16_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [64, 1024]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [5, 80]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 15b8bb6157bfbb486db7
    Cij_Aki_Bjk_HHS_BH_unpacked_MT32x2064x16_CD16_CT32_2048_PA1_PB1_PL0_RT8_48_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [32, 2048]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [8, 48]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 2f06891c89d9e5432c44
    Cij_Aik_Bkj_I8II_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT48_8_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 32]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [48, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 2e8e8787d6f5992563e3
    Cij_Aik_Bkj_I8II_BH_unpacked_MT128x516x256_CD256_CT128_512_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 512]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: c2fc188ef2913b601354
    Cij_Aik_Bkj_I8II_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL2_RT128_1_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [128, 1]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: aa8ebd8c943b25cb2f37
    Cij_Aik_Bkj_I8II_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: d29274e93ba09537bc02
    Cij_Aik_Bkj_I8II_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [96, 4]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: b7735c243bf16245d400
    Cij_Aik_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: e17f8dbf497cc8cf8a7d
    Cij_Aik_Bkj_I8II_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [256, 256]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 3643582d087b82ef6fec
    Cij_Aik_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: e17f8dbf497cc8cf8a7d
    Cij_Aik_Bjk_I8II_BH_unpacked_MT2064x16x16_CD16_CT2048_16_PA1_PB1_PL0_RT48_8_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 16]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [48, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 01ef46da816ba8d80c2c
    Cij_Aik_Bjk_I8II_BH_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [256, 256]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 8931854f87d83ba0b46d
    Cij_Aik_Bjk_I8II_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL2_RT128_1_SW16_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [128, 1]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 9cefe7ccb65fb10b6da8
    Cij_Aik_Bjk_I8II_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL0_RT1_128_SW16_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 128]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: e080d64bb34094d07cd7
    Cij_Aik_Bjk_I8II_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [96, 4]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 1f0f3f71dcf09b2613a6
    Cij_Aik_Bjk_I8II_BH_unpacked_MT4x4128x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 96]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 7b978282c49991492655
    Cij_Aik_Bjk_I8II_BH_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [128, 512]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [64, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: fd6cb0608a40056e9b27
    Cij_Aik_Bjk_I8II_BH_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL2_RT6_64_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [768, 64]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [6, 64]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 3b90bbfaa957f4b598db
    Cij_Aik_Bjk_I8II_BH_unpacked_MT32x2064x16_CD16_CT32_2048_PA1_PB1_PL0_RT8_48_SW16_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [32, 2048]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [8, 48]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 602a4e4212470b27be66
    Cij_Aki_Bkj_I8II_BH_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [32, 480]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: c7de79dedf1624c07d6e
    Cij_Aki_Bkj_I8II_BH_blocked_MT144x1024x1024_CD1024_CT144_1024_RT48_8_SW16:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [144, 1024]
        RegisterTile: [48, 8]
        SimdWidth: 16
      source_hash: 0cef562cc25f292a0ad7
    Cij_Aki_Bkj_I8II_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [8, 1]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 0e7b28876feca94b0075
    Cij_Aki_Bkj_I8II_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 8]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: afaec711842a81cc3d03
    Cij_Aki_Bkj_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: a649e7fa4bf00ef0dc7c
    Cij_Aki_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 65a4b5adb85aa5b27125
    Cij_Aki_Bkj_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: a649e7fa4bf00ef0dc7c
    Cij_Aki_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 6]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 65a4b5adb85aa5b27125
    Cij_Aki_Bjk_I8II_BH_unpacked_MT16x2064x16_CD16_CT16_2048_PA1_PB1_PL0_RT8_48_SW16_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [16, 2048]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [8, 48]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 29022131ff795f701eb2
    Cij_Aki_Bjk_I8II_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [1024, 64]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: b97c577e1dbe4d0ec7e8
    Cij_Aki_Bjk_I8II_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [8, 1]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 64cb0b5dd1a6382fb247
    Cij_Aki_Bjk_I8II_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL2_RT1_128_SW16_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [1, 128]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 5ecb7d6c70d3c8ce6eba
    Cij_Aki_Bjk_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 8ea96b4b6a1380670db4
    Cij_Aki_Bjk_I8II_BH_unpacked_MT4x4128x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_96_SW16_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 96]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: df7e16bdef756cd62afd
    Cij_Aki_Bjk_I8II_BH_unpacked_MT32x2064x16_CD16_CT32_2048_PA1_PB1_PL2_RT8_48_SW16_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [32, 2048]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [8, 48]
        SimdWidth: 16
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 3f8c4696794d95ca6e56
    Cij_Aki_Bjk_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [6, 4]
        SimdWidth: 16
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 8ea96b4b6a1380670db4
    Cij_Aik_Bkj_CB_blocked_MT48x512x512_CD512_CT48_512_RT24_8_SW8:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [48, 512]
        RegisterTile: [24, 8]
        SimdWidth: 8
      source_hash: 341d53d5c5717cf629b7
    Cij_Aik_Bkj_CB_blocked_MT64x1030x256_CD256_CT64_1030_RT16_10_SW8:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 1030]
        RegisterTile: [16, 10]
        SimdWidth: 8
      source_hash: b4ccc4013bdfabf2d85d
    Cij_Aik_Bjk_CB_blocked_MT64x1030x256_CD256_CT64_1030_RT16_10_SW8:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 1030]
        RegisterTile: [16, 10]
        SimdWidth: 8
      source_hash: 8c9763a07655a8b87292
    Cij_Aki_Bkj_CB_blocked_MT64x260x256_CD256_CT64_260_RT16_10_SW8:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 260]
        RegisterTile: [16, 10]
        SimdWidth: 8
      source_hash: 7b613cfdb0fecbdc6b2a
    Cij_Aki_Bkj_CB_blocked_MT64x1030x256_CD256_CT64_1030_RT16_10_SW8:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 1030]
        RegisterTile: [16, 10]
        SimdWidth: 8
      source_hash: 86865cf667d006c65a17
    Cij_Aki_Bjk_CB_blocked_MT48x512x512_CD512_CT48_512_RT24_8_SW8:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [48, 512]
        RegisterTile: [24, 8]
        SimdWidth: 8
      source_hash: 5d5f47b45fc9ab13d05c
    Cij_Aki_Bjk_CB_blocked_MT64x1030x256_CD256_CT64_1030_RT16_10_SW8:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 1030]
        RegisterTile: [16, 10]
        SimdWidth: 8
      source_hash: c76c645fbac04d44a76d
    Cij_Aik_Bkj_ZB_blocked_MT32x520x128_CD128_CT32_520_RT8_10_SW4:
      family: blocked
      parameters:
        CacheDepth: 128
        CacheTile: [32, 520]
        RegisterTile: [8, 10]
        SimdWidth: 4
      source_hash: a1d3b4caa1bf89c6f826
    Cij_Aik_Bkj_ZB_blocked_MT64x130x256_CD256_CT64_130_RT8_10_SW4:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 130]
        RegisterTile: [8, 10]
        SimdWidth: 4
      source_hash: ac24a62313bb63122ad4
    Cij_Aik_Bjk_ZB_blocked_MT32x260x256_CD256_CT32_260_RT8_10_SW4:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [32, 260]
        RegisterTile: [8, 10]
        SimdWidth: 4
      source_hash: a365ff0e5753c9adcdd4
    Cij_Aik_Bjk_ZB_blocked_MT64x130x128_CD128_CT64_130_RT8_10_SW4:
      family: blocked
      parameters:
        CacheDepth: 128
        CacheTile: [64, 130]
        RegisterTile: [8, 10]
        SimdWidth: 4
      source_hash: fc44e983202427a473b7
    Cij_Aki_Bkj_ZB_blocked_MT64x130x128_CD128_CT64_130_RT8_10_SW4:
      family: blocked
      parameters:
        CacheDepth: 128
        CacheTile: [64, 130]
        RegisterTile: [8, 10]
        SimdWidth: 4
      source_hash: 1dcd6b38b020694d09f5
    Cij_Aki_Bkj_ZB_blocked_MT64x130x256_CD256_CT64_130_RT8_10_SW4:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 130]
        RegisterTile: [8, 10]
        SimdWidth: 4
      source_hash: 5b24f0a44d773897e793
    Cij_Aki_Bjk_ZB_blocked_MT36x516x256_CD256_CT36_516_RT12_6_SW4:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [36, 516]
        RegisterTile: [12, 6]
        SimdWidth: 4
      source_hash: e72eea7dc8ac711833b9
    Cij_Aki_Bjk_ZB_blocked_MT64x130x128_CD128_CT64_130_RT8_10_SW4:
      family: blocked
      parameters:
        CacheDepth: 128
        CacheTile: [64, 130]
        RegisterTile: [8, 10]
        SimdWidth: 4
      source_hash: 58cc8b581d0718d72662
  entries:
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 32, n: 32, k: 32, batch: 1, lda: 32,
      ldb: 32, ldc: 32, ldd: 32, stride_a: 1024, stride_b: 1024, stride_c: 1024, stride_d: 1024,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT32x32x256_CD256_CT32_32_PA1_PB0_PL2_RT32_8_SW16_SK1_UPC1_VA0
    time_us: 3.3635
    gflops: 19.484466
    spread: 0.41158
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 9.7675,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 7.086,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 6.9805,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 6.7065,
      Cij_Aik_Bkj_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT64_5_SW16_SK1_UPC1_VA0: 6.449,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 6.276,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 2.648}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0
    time_us: 16.5084
    gflops: 107.18616
    spread: 0.36233
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 47.241,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 31.6585,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 31.1785,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 28.701,
      Cij_Aik_Bkj_SB_unpacked_MT32x32x256_CD256_CT32_32_PA1_PB0_PL2_RT32_8_SW16_SK1_UPC1_VA0: 28.0505,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 26.054,
      Cij_Aik_Bkj_SB_unpacked_MT4128x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT96_4_SW16_SK1_UPC1_VA0: 25.334,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 22.355,
      Cij_Aik_Bkj_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT64_5_SW16_SK1_UPC1_VA0: 20.7235,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 19.672,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 16.98,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 12.062}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 250, n: 250, k: 250, batch: 1, lda: 250,
      ldb: 250, ldc: 250, ldd: 250, stride_a: 62500, stride_b: 62500, stride_c: 62500,
      stride_d: 62500, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 202.2908
    gflops: 154.48058
    spread: 0.26066
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 295.821,
      Cij_Aik_Bkj_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT64_5_SW16_SK1_UPC1_VA0: 285.723,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 251.294,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 220.954,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 181.124}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 512, k: 512, batch: 1, lda: 512,
      ldb: 512, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 1578.7554
    gflops: 170.02979
    spread: 0.6418
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 2890.089,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 2130.956,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 2092.05,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 1942.6275,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 1372.578,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 1173.9295}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1200, n: 1200, k: 1200, batch: 1, lda: 1200,
      ldb: 1200, ldc: 1200, ldd: 1200, stride_a: 1440000, stride_b: 1440000, stride_c: 1440000,
      stride_d: 1440000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 18685.299
    gflops: 184.95824
    spread: 0.36975
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 31187.735,
      Cij_Aik_Bkj_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT64_5_SW16_SK1_UPC1_VA0: 27790.799,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 25364.587,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 22368.331,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 20415.698,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 19457.564,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 17366.213,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 14348.633}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL2_RT128_1_SW16_SK1_UPC1_VA0
    time_us: 416.4709
    gflops: 19.670042
    spread: 0.19321
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT4128x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT96_4_SW16_SK1_UPC1_VA0: 1138.85,
      Cij_Aik_Bkj_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT128_1_SW16_SK0_UPC1_VA0: 331.058}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1, n: 2000, k: 2048, batch: 1, lda: 1,
      ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW16_SK0_UPC1_VA2
    time_us: 436.2965
    gflops: 18.776222
    spread: 0.11312
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 1249.596,
      Cij_Aik_Bkj_SB_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 712.8535}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2000, n: 3, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 6144, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT4128x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT96_4_SW16_SK1_UPC1_VA0
    time_us: 441.3405
    gflops: 55.684896
    spread: 0.232
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 1395.687,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 1157.225,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 909.699,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 801.9245,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 711.566}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 3, n: 2000, k: 2048, batch: 1, lda: 3,
      ldb: 2048, ldc: 3, ldd: 3, stride_a: 6144, stride_b: 4096000, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2
    time_us: 509.7017
    gflops: 48.216437
    spread: 0.22577
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 543.1025}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0
    time_us: 618.3423
    gflops: 105.9866
    spread: 0.16383
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 1049.108,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 1019.3515,
      Cij_Aik_Bkj_SB_unpacked_MT4128x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT96_4_SW16_SK1_UPC1_VA0: 1007.522,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 724.362,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 437.102}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 8, n: 2000, k: 2048, batch: 1, lda: 8,
      ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2
    time_us: 809.4714
    gflops: 80.961477
    spread: 0.20292
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2000, n: 16, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 32768, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0
    time_us: 1199.0934
    gflops: 109.30925
    spread: 0.31531
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 1532.7395,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 1489.225,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 1449.596,
      Cij_Aik_Bkj_SB_unpacked_MT4128x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT96_4_SW16_SK1_UPC1_VA0: 1378.8445,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 796.463}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 16, n: 2000, k: 2048, batch: 1, lda: 16,
      ldb: 2048, ldc: 16, ldd: 16, stride_a: 32768, stride_b: 4096000, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2
    time_us: 1232.2226
    gflops: 106.37039
    spread: 0.08968
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2000, n: 32, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 65536, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0
    time_us: 2398.0538
    gflops: 109.31531
    spread: 0.22457
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 5058.498,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 3430.0205,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 3339.255,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 2710.182,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 2420.4895,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 1522.592}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 32, n: 2000, k: 2048, batch: 1, lda: 32,
      ldb: 2048, ldc: 32, ldd: 32, stride_a: 65536, stride_b: 4096000, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0
    time_us: 1939.8372
    gflops: 135.13711
    spread: 0.05723
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 2570.5685}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2000, n: 64, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 131072, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 4349.3113
    gflops: 120.54506
    spread: 0.22776
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 6005.4095,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 5637.282,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 5037.2415,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 5025.887,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 4914.533,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 4853.7195,
      Cij_Aik_Bkj_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT64_5_SW16_SK1_UPC1_VA0: 4734.231,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 4652.979,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 4477.5465,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 4092.551}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 64, n: 2000, k: 2048, batch: 1, lda: 64,
      ldb: 2048, ldc: 64, ldd: 64, stride_a: 131072, stride_b: 4096000, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 3442.6463
    gflops: 152.29215
    spread: 0.38901
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 5041.1165,
      Cij_Aik_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 4799.776,
      Cij_Aik_Bkj_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT64_5_SW16_SK1_UPC1_VA0: 3934.6985,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 3823.748,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 3756.448,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 3699.144}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2000, n: 200, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 409600, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0
    time_us: 10512.602
    gflops: 155.85104
    spread: 0.20732
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 16775.134,
      Cij_Aik_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 15037.862,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 11594.838,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 10090.626,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 8731.655}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 200, n: 2000, k: 2048, batch: 1, lda: 200,
      ldb: 2048, ldc: 200, ldd: 200, stride_a: 409600, stride_b: 4096000, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0
    time_us: 13525.749
    gflops: 121.13192
    spread: 0.3655
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 16882.454,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 15063.482,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 14567.282,
      Cij_Aik_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 14559.156,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 14385.291,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 13130.009,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 10257.918}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 48, n: 48, k: 40000, batch: 1, lda: 48,
      ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0
    time_us: 1586.4196
    gflops: 116.18616
    spread: 0.13433
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 3204.41,
      Cij_Aik_Bkj_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT64_5_SW16_SK1_UPC1_VA0: 2366.8555}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 110, n: 110, k: 20000, batch: 1, lda: 110,
      ldb: 20000, ldc: 110, ldd: 110, stride_a: 2200000, stride_b: 2200000, stride_c: 12100,
      stride_d: 12100, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 4545.7984
    gflops: 106.47195
    spread: 0.2028
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 6817.027,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 5174.468,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 4935.532,
      Cij_Aik_Bkj_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT64_5_SW16_SK1_UPC1_VA0: 4325.217,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 4031.575,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 3321.3015}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1000, n: 1000, k: 64, batch: 1, lda: 1000,
      ldb: 64, ldc: 1000, ldd: 1000, stride_a: 64000, stride_b: 64000, stride_c: 1000000,
      stride_d: 1000000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT64_5_SW16_SK1_UPC1_VA0
    time_us: 1174.6412
    gflops: 108.96945
    spread: 0.2556
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 1832.1605,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 1421.0585,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 1277.718,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 1274.135,
      Cij_Aik_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 1086.808,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 831.254,
      Cij_Aik_Bkj_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK0_UPC1_VA0: 771.533}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 400, n: 1, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 400, stride_c: 400,
      stride_d: 400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT128_1_SW16_SK0_UPC1_VA0
    time_us: 13.6049
    gflops: 23.520937
    spread: 0.24145
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT4128x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT96_4_SW16_SK1_UPC1_VA0: 45.617,
      Cij_Aik_Bkj_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL2_RT128_1_SW16_SK1_UPC1_VA0: 12.255}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1, n: 400, k: 400, batch: 1, lda: 1,
      ldb: 400, ldc: 1, ldd: 1, stride_a: 400, stride_b: 160000, stride_c: 400, stride_d: 400,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW16_SK0_UPC1_VA2
    time_us: 14.2884
    gflops: 22.39579
    spread: 0.18437
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 43.5595,
      Cij_Aik_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 20.177}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 32, n: 32, k: 32, batch: 1, lda: 32,
      ldb: 32, ldc: 32, ldd: 32, stride_a: 1024, stride_b: 1024, stride_c: 1024, stride_d: 1024,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_8_SW16_SK0_UPC1_VA0
    time_us: 3.8748
    gflops: 16.913389
    spread: 0.33815
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 7.302,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 2.987}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0
    time_us: 16.833
    gflops: 105.11923
    spread: 0.34006
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 44.923,
      Cij_Aik_Bjk_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 37.933,
      Cij_Aik_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_8_SW16_SK0_UPC1_VA0: 32.176,
      Cij_Aik_Bjk_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL2_RT64_5_SW16_SK1_UPC1_VA0: 29.9325,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 20.764,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 18.052,
      Cij_Aik_Bjk_SB_unpacked_MT4128x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT96_4_SW16_SK0_UPC1_VA0: 12.411}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 250, n: 250, k: 250, batch: 1, lda: 250,
      ldb: 250, ldc: 250, ldd: 250, stride_a: 62500, stride_b: 62500, stride_c: 62500,
      stride_d: 62500, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL2_RT64_5_SW16_SK1_UPC1_VA0
    time_us: 222.2918
    gflops: 140.58098
    spread: 0.43111
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 361.791,
      Cij_Aik_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL2_RT6_64_SW16_SK0_UPC1_VA1: 278.778,
      Cij_Aik_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_8_SW16_SK0_UPC1_VA0: 274.205,
      Cij_Aik_Bjk_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 271.864,
      Cij_Aik_Bjk_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 264.374}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 512, n: 512, k: 512, batch: 1, lda: 512,
      ldb: 512, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 1990.7678
    gflops: 134.84016
    spread: 0.08071
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 2847.72,
      Cij_Aik_Bjk_SB_blocked_MT128x1032x256_CD256_CT128_1032_RT32_12_SW16: 2626.3115,
      Cij_Aik_Bjk_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 2528.628,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 2497.266,
      Cij_Aik_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL2_RT6_64_SW16_SK0_UPC1_VA1: 1471.203,
      Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1: 1405.77}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 1200, n: 1200, k: 1200, batch: 1, lda: 1200,
      ldb: 1200, ldc: 1200, ldd: 1200, stride_a: 1440000, stride_b: 1440000, stride_c: 1440000,
      stride_d: 1440000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 23749.218
    gflops: 145.52058
    spread: 0.1982
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK1_UPC1_VA1: 32935.414,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 31393.697,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 30806.594,
      Cij_Aik_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_8_SW16_SK0_UPC1_VA0: 30556.661,
      Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1: 29625.851,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 28802.071,
      Cij_Aik_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 28628.774,
      Cij_Aik_Bjk_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL2_RT64_5_SW16_SK1_UPC1_VA0: 27208.755,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 26217.073,
      Cij_Aik_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL2_RT6_64_SW16_SK0_UPC1_VA1: 22902.631,
      Cij_Aik_Bjk_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 22702.062}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2000,
      ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB0_PL2_RT96_4_SW16_SK0_UPC1_VA0
    time_us: 439.5364
    gflops: 18.637819
    spread: 0.1391
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT128_1_SW16_SK0_UPC1_VA0: 525.666,
      Cij_Aik_Bjk_SB_unpacked_MT4128x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT96_4_SW16_SK0_UPC1_VA0: 396.562}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 1, n: 2000, k: 2048, batch: 1, lda: 1,
      ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL0_RT1_128_SW16_SK0_UPC1_VA1
    time_us: 466.0102
    gflops: 17.579014
    spread: 0.21686
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1: 809.5435}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2000, n: 3, k: 2048, batch: 1, lda: 2000,
      ldb: 3, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 6144, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT4128x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT96_4_SW16_SK0_UPC1_VA0
    time_us: 439.609
    gflops: 55.904224
    spread: 0.30389
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 899.9915,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 845.477,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 832.0455,
      Cij_Aik_Bjk_SB_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB0_PL2_RT96_4_SW16_SK0_UPC1_VA0: 462.2018}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 3, n: 2000, k: 2048, batch: 1, lda: 3,
      ldb: 2000, ldc: 3, ldd: 3, stride_a: 6144, stride_b: 4096000, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1
    time_us: 471.615
    gflops: 52.110302
    spread: 0.10893
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK1_UPC1_VA1: 814.159,
      Cij_Aik_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 716.4645,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 683.8355}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2000,
      ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0
    time_us: 565.8527
    gflops: 115.81813
    spread: 0.25619
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT4128x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT96_4_SW16_SK0_UPC1_VA0: 856.056,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 753.264,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 443.733}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 8, n: 2000, k: 2048, batch: 1, lda: 8,
      ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1
    time_us: 589.66
    gflops: 111.14201
    spread: 0.35982
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1: 797.8205,
      Cij_Aik_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK1_UPC1_VA1: 694.0032,
      Cij_Aik_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 649.4994}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2000, n: 16, k: 2048, batch: 1, lda: 2000,
      ldb: 16, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 32768, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0
    time_us: 1202.143
    gflops: 109.03195
    spread: 0.1504
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT4128x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT96_4_SW16_SK0_UPC1_VA0: 1328.6695,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 1323.74,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 1160.965}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 16, n: 2000, k: 2048, batch: 1, lda: 16,
      ldb: 2000, ldc: 16, ldd: 16, stride_a: 32768, stride_b: 4096000, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1
    time_us: 1192.7741
    gflops: 109.88837
    spread: 0.0689
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1: 1493.264,
      Cij_Aik_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK1_UPC1_VA1: 1260.4514,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 1204.6614}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2000, n: 32, k: 2048, batch: 1, lda: 2000,
      ldb: 32, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 65536, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0
    time_us: 2423.4147
    gflops: 108.17133
    spread: 0.14835
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 2612.773,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 1735.8125}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 32, n: 2000, k: 2048, batch: 1, lda: 32,
      ldb: 2000, ldc: 32, ldd: 32, stride_a: 65536, stride_b: 4096000, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK1_UPC1_VA1
    time_us: 2288.5043
    gflops: 114.54818
    spread: 0.19387
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 3838.153,
      Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1: 2549.843,
      Cij_Aik_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_8_SW16_SK0_UPC1_VA0: 2373.0135,
      Cij_Aik_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 2345.5504}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2000, n: 64, k: 2048, batch: 1, lda: 2000,
      ldb: 64, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 131072, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 2353.4159
    gflops: 222.77745
    spread: 0.27969
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL2_RT6_64_SW16_SK0_UPC1_VA1: 5602.011,
      Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1: 4995.6085,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 4947.409,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 4687.341,
      Cij_Aik_Bjk_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 2606.006,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 2458.619,
      Cij_Aik_Bjk_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL2_RT64_5_SW16_SK1_UPC1_VA0: 2325.51}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 64, n: 2000, k: 2048, batch: 1, lda: 64,
      ldb: 2000, ldc: 64, ldd: 64, stride_a: 131072, stride_b: 4096000, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1
    time_us: 2108.0028
    gflops: 248.71314
    spread: 0.05489
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 3944.2,
      Cij_Aik_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_8_SW16_SK0_UPC1_VA0: 3724.0515,
      Cij_Aik_Bjk_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 3634.494,
      Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1: 3600.338,
      Cij_Aik_Bjk_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL2_RT64_5_SW16_SK1_UPC1_VA0: 2600.729,
      Cij_Aik_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL2_RT6_64_SW16_SK0_UPC1_VA1: 2286.635,
      Cij_Aik_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK1_UPC1_VA1: 2129.735,
      Cij_Aik_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 2083.737}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2000, n: 200, k: 2048, batch: 1, lda: 2000,
      ldb: 200, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 409600, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 6512.8688
    gflops: 251.56349
    spread: 0.04228
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 10121.442,
      Cij_Aik_Bjk_SB_blocked_MT128x1032x256_CD256_CT128_1032_RT32_12_SW16: 9126.754,
      Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1: 8925.59,
      Cij_Aik_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL2_RT6_64_SW16_SK0_UPC1_VA1: 8512.332,
      Cij_Aik_Bjk_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 6475.232}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 200, n: 2000, k: 2048, batch: 1, lda: 200,
      ldb: 2000, ldc: 200, ldd: 200, stride_a: 409600, stride_b: 4096000, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL2_RT6_64_SW16_SK0_UPC1_VA1
    time_us: 6573.7974
    gflops: 249.2319
    spread: 0.06717
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 11116.068,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 8708.545,
      Cij_Aik_Bjk_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 7711.522,
      Cij_Aik_Bjk_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 7598.786,
      Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1: 7010.424}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 48, n: 48, k: 40000, batch: 1, lda: 48,
      ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0
    time_us: 1421.8883
    gflops: 129.63044
    spread: 0.377
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1: 2270.4,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 1522.528}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 110, n: 110, k: 20000, batch: 1, lda: 110,
      ldb: 110, ldc: 110, ldd: 110, stride_a: 2200000, stride_b: 2200000, stride_c: 12100,
      stride_d: 12100, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 4312.1003
    gflops: 112.24229
    spread: 0.21176
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 5836.787,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 5174.6895,
      Cij_Aik_Bjk_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL2_RT64_5_SW16_SK1_UPC1_VA0: 4665.897,
      Cij_Aik_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL2_RT6_64_SW16_SK0_UPC1_VA1: 4232.95,
      Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1: 3123.827,
      Cij_Aik_Bjk_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 2355.953}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 1000, n: 1000, k: 64, batch: 1, lda: 1000,
      ldb: 1000, ldc: 1000, ldd: 1000, stride_a: 64000, stride_b: 64000, stride_c: 1000000,
      stride_d: 1000000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT128x1032x256_CD256_CT128_1032_RT32_12_SW16
    time_us: 658.2607
    gflops: 194.45183
    spread: 0.33221
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT48_8_SW16_SK0_UPC1_VA0: 1235.1045,
      Cij_Aik_Bjk_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 1116.594,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 1091.763,
      Cij_Aik_Bjk_SB_unpacked_MT64x768x256_CD256_CT64_768_PA1_PB0_PL2_RT64_6_SW16_SK0_UPC1_VA0: 1070.1905,
      Cij_Aik_Bjk_SB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL2_RT64_5_SW16_SK1_UPC1_VA0: 727.282,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT48_8_SW16_SK1_UPC1_VA0: 631.82}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 400, n: 1, k: 400, batch: 1, lda: 400,
      ldb: 1, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 400, stride_c: 400,
      stride_d: 400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT128_1_SW16_SK0_UPC1_VA0
    time_us: 12.9967
    gflops: 24.621635
    spread: 0.21216
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 1, n: 400, k: 400, batch: 1, lda: 1,
      ldb: 400, ldc: 1, ldd: 1, stride_a: 400, stride_b: 160000, stride_c: 400, stride_d: 400,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL0_RT1_128_SW16_SK0_UPC1_VA1
    time_us: 13.1875
    gflops: 24.265403
    spread: 0.30554
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT65x1040x16_CD16_CT64_1024_PA0_PB0_PL2_RT5_80_SW16_SK1_UPC1_VA1: 82.973}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 32, n: 32, k: 32, batch: 1, lda: 32,
      ldb: 32, ldc: 32, ldd: 32, stride_a: 1024, stride_b: 1024, stride_c: 1024, stride_d: 1024,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT32x32x256_CD256_CT32_32_PA1_PB0_PL0_RT32_8_SW16_SK1_UPC1_VA0
    time_us: 3.392
    gflops: 19.320755
    spread: 0.40112
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 8.4905}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0
    time_us: 21.8662
    gflops: 80.922703
    spread: 0.16705
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 40.2195,
      Cij_Aki_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 37.0595,
      Cij_Aki_Bkj_SB_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 34.454,
      Cij_Aki_Bkj_SB_unpacked_MT32x32x256_CD256_CT32_32_PA1_PB0_PL0_RT32_8_SW16_SK1_UPC1_VA0: 28.0415}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 250, n: 250, k: 250, batch: 1, lda: 250,
      ldb: 250, ldc: 250, ldd: 250, stride_a: 62500, stride_b: 62500, stride_c: 62500,
      stride_d: 62500, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 198.6387
    gflops: 157.3208
    spread: 0.4866
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 332.889,
      Cij_Aki_Bkj_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 311.6345,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 295.887,
      Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 207.742}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 512, n: 512, k: 512, batch: 1, lda: 512,
      ldb: 512, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0
    time_us: 1721.9518
    gflops: 155.89023
    spread: 0.55901
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 6622.936,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 2692.884,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 2470.997,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 2279.726,
      Cij_Aki_Bkj_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16: 1745.1355,
      Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 1729.0454,
      Cij_Aki_Bkj_SB_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 1570.421,
      Cij_Aki_Bkj_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 1149.166,
      Cij_Aki_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 1015.287}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1200, n: 1200, k: 1200, batch: 1, lda: 1200,
      ldb: 1200, ldc: 1200, ldd: 1200, stride_a: 1440000, stride_b: 1440000, stride_c: 1440000,
      stride_d: 1440000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1
    time_us: 22023.196
    gflops: 156.92545
    spread: 0.29999
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 39067.491,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 33119.492,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 30988.847,
      Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 29903.861,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 28366.044,
      Cij_Aki_Bkj_SB_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 26593.434,
      Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 22992.776,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 22976.346,
      Cij_Aki_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 22042.734,
      Cij_Aki_Bkj_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 20939.107}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB0_PL0_RT8_1_SW16_SK0_UPC1_VA2
    time_us: 423.0792
    gflops: 19.362805
    spread: 0.27207
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 508.766,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 451.779,
      Cij_Aki_Bkj_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 429.492}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA0_PB0_PL0_RT1_8_SW16_SK0_UPC1_VA2
    time_us: 374.7462
    gflops: 21.860128
    spread: 0.17553
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT16x2052x1024_CD1024_CT16_2048_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 1019.47,
      Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 885.7465,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 450.1803,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 412.2188}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2000, n: 3, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 6144, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2
    time_us: 443.6644
    gflops: 55.393221
    spread: 0.1626
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 819.671,
      Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 763.705,
      Cij_Aki_Bkj_SB_unpacked_MT16x2052x1024_CD1024_CT16_2048_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 630.722,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 525.059,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 522.718,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 379.776}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 3, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 3, ldd: 3, stride_a: 6144, stride_b: 4096000, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2
    time_us: 500.7941
    gflops: 49.074061
    spread: 0.20391
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 1647.519,
      Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 1215.3815,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 968.8895,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 965.625,
      Cij_Aki_Bkj_SB_unpacked_MT16x2052x1024_CD1024_CT16_2048_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 519.7425,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 504.666}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2
    time_us: 796.6899
    gflops: 82.260363
    spread: 0.21037
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 1872.564,
      Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 1117.9075,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 920.1985,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 916.974,
      Cij_Aki_Bkj_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 570.097}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 8, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2
    time_us: 809.879
    gflops: 80.92073
    spread: 0.29938
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT16x2052x1024_CD1024_CT16_2048_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 1685.265,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 1681.864,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 1472.357,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 869.3695,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 698.6795}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2000, n: 16, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 32768, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2
    time_us: 1246.6175
    gflops: 105.14211
    spread: 0.13944
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 1746.679,
      Cij_Aki_Bkj_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 1433.87,
      Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 1394.0475,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 1386.001,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 1027.926}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 16, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 16, ldd: 16, stride_a: 32768, stride_b: 4096000, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT16x2052x1024_CD1024_CT16_2048_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2
    time_us: 1264.3386
    gflops: 103.66843
    spread: 0.24688
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 3631.251,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 1334.5225,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 1162.39,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 1128.0745,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 1092.921}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2000, n: 32, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 65536, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1
    time_us: 2010.1027
    gflops: 130.41324
    spread: 0.15365
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 6471.936,
      Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 2998.612,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 2783.4865,
      Cij_Aki_Bkj_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 2606.129,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 2577.2455,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 2503.771}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 32, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 32, ldd: 32, stride_a: 65536, stride_b: 4096000, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0
    time_us: 2152.7892
    gflops: 121.76947
    spread: 0.0449
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 7822.955,
      Cij_Aki_Bkj_SB_unpacked_MT16x2052x1024_CD1024_CT16_2048_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 6962.458,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 3034.6485,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 2805.394,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 2683.395,
      Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 2320.44}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2000, n: 64, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 131072, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1
    time_us: 3628.3921
    gflops: 144.49596
    spread: 0.31846
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 7784.33,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 5134.58,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 4589.8635,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 4423.164,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 4320.9895,
      Cij_Aki_Bkj_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 2193.603}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 64, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 64, ldd: 64, stride_a: 131072, stride_b: 4096000, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 3704.0943
    gflops: 141.54283
    spread: 0.17685
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 14274.826,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 10516.864,
      Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 7182.919,
      Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 4701.2665,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 3866.334,
      Cij_Aki_Bkj_SB_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 2847.3565,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 2488.773,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 2232.321}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2000, n: 200, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 409600, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 10998.407
    gflops: 148.96703
    spread: 0.22797
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 18462.785,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 16633.826,
      Cij_Aki_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 15579.298,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 15439.039,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 15161.299,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 14823.441,
      Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 14113.819,
      Cij_Aki_Bkj_SB_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 13956.693,
      Cij_Aki_Bkj_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16: 12417.282,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 12338.029,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1: 9026.976}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 200, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 200, ldd: 200, stride_a: 409600, stride_b: 4096000, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1
    time_us: 11096.515
    gflops: 147.64996
    spread: 0.19169
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 20920.904,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 14994.53,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 14056.825,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 13686.576,
      Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 13130.237,
      Cij_Aki_Bkj_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 12941.949,
      Cij_Aki_Bkj_SB_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 11752.352,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 11538.261,
      Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 10812.597,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 10384.545,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1: 9122.403}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 48, n: 48, k: 40000, batch: 1, lda: 40000,
      ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2
    time_us: 1533.048
    gflops: 120.23107
    spread: 0.17963
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 1831.719,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 1721.325,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 1700.931,
      Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 1064.541}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 110, n: 110, k: 20000, batch: 1, lda: 20000,
      ldb: 20000, ldc: 110, ldd: 110, stride_a: 2200000, stride_b: 2200000, stride_c: 12100,
      stride_d: 12100, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2
    time_us: 3532.4841
    gflops: 137.01406
    spread: 0.34104
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 12333.697,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 6605.527,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 5114.338,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK1_UPC1_VA2: 4825.842,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1: 4495.943,
      Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 4433.681,
      Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 2491.717}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1000, n: 1000, k: 64, batch: 1, lda: 64,
      ldb: 64, ldc: 1000, ldd: 1000, stride_a: 64000, stride_b: 64000, stride_c: 1000000,
      stride_d: 1000000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16
    time_us: 1327.7948
    gflops: 96.400438
    spread: 0.37034
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0: 1452.068,
      Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 997.7885,
      Cij_Aki_Bkj_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 993.624,
      Cij_Aki_Bkj_SB_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB0_PL0_RT64_6_SW16_SK0_UPC1_VA0: 741.871}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 400, n: 1, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 400, stride_c: 400,
      stride_d: 400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB0_PL0_RT8_1_SW16_SK0_UPC1_VA2
    time_us: 10.9659
    gflops: 29.181371
    spread: 0.15751
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 66.1365,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT6_4_SW16_SK0_UPC1_VA2: 15.062}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1, n: 400, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 1, ldd: 1, stride_a: 400, stride_b: 160000, stride_c: 400, stride_d: 400,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA0_PB0_PL0_RT1_8_SW16_SK0_UPC1_VA2
    time_us: 10.7898
    gflops: 29.65764
    spread: 0.16074
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 49.6765,
      Cij_Aki_Bkj_SB_unpacked_MT64x1026x1024_CD1024_CT64_1024_PA0_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 42.3295}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 32, n: 32, k: 32, batch: 1, lda: 32,
      ldb: 32, ldc: 32, ldd: 32, stride_a: 1024, stride_b: 1024, stride_c: 1024, stride_d: 1024,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT32x32x256_CD256_CT32_32_PA1_PB1_PL0_RT32_8_SW16_SK1_UPC1_VA0
    time_us: 3.8611
    gflops: 16.973401
    spread: 0.24848
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 15.974,
      Cij_Aki_Bjk_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 15.094,
      Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK1_UPC1_VA1: 13.2185,
      Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 11.7185,
      Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1: 9.552,
      Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL0_RT8_48_SW16_SK1_UPC1_VA1: 8.2025,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1: 7.096,
      Cij_Aki_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL0_RT8_48_SW16_SK0_UPC1_VA1: 3.128}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1
    time_us: 21.6412
    gflops: 81.764043
    spread: 0.38729
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL0_RT8_48_SW16_SK0_UPC1_VA1: 46.7435,
      Cij_Aki_Bjk_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 38.8305,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 36.859,
      Cij_Aki_Bjk_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 34.228,
      Cij_Aki_Bjk_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 31.8575,
      Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK1_UPC1_VA1: 30.1475,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 27.418,
      Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1: 23.9695,
      Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL0_RT8_48_SW16_SK1_UPC1_VA1: 21.645}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 250, n: 250, k: 250, batch: 1, lda: 250,
      ldb: 250, ldc: 250, ldd: 250, stride_a: 62500, stride_b: 62500, stride_c: 62500,
      stride_d: 62500, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1
    time_us: 286.4088
    gflops: 109.10978
    spread: 0.13049
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 392.9305,
      Cij_Aki_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL0_RT8_48_SW16_SK0_UPC1_VA1: 358.74,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1: 307.39,
      Cij_Aki_Bjk_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 297.8605,
      Cij_Aki_Bjk_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 167.025,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 151.995}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 512, n: 512, k: 512, batch: 1, lda: 512,
      ldb: 512, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1
    time_us: 1821.0857
    gflops: 147.40408
    spread: 0.61617
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 2660.087,
      Cij_Aki_Bjk_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 2442.6925,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 2219.661,
      Cij_Aki_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL0_RT8_48_SW16_SK0_UPC1_VA1: 2205.185,
      Cij_Aki_Bjk_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 2197.891,
      Cij_Aki_Bjk_SB_unpacked_MT2052x32x1024_CD1024_CT2048_32_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 2143.2005,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 1855.4228}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 1200, n: 1200, k: 1200, batch: 1, lda: 1200,
      ldb: 1200, ldc: 1200, ldd: 1200, stride_a: 1440000, stride_b: 1440000, stride_c: 1440000,
      stride_d: 1440000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1
    time_us: 24021.08
    gflops: 143.87363
    spread: 0.25104
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT2052x32x1024_CD1024_CT2048_32_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 37424.971,
      Cij_Aki_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL0_RT8_48_SW16_SK0_UPC1_VA1: 26826.637,
      Cij_Aki_Bjk_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 26540.217,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 25710.245,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1: 24358.502,
      Cij_Aki_Bjk_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 21516.944,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 20184.849}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2048,
      ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW16_SK0_UPC1_VA2
    time_us: 365.2038
    gflops: 22.431311
    spread: 0.15005
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT2052x32x1024_CD1024_CT2048_32_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 889.12,
      Cij_Aki_Bjk_SB_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 870.482,
      Cij_Aki_Bjk_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 405.157}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 1, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_128_SW16_SK0_UPC1_VA1
    time_us: 436.155
    gflops: 18.782314
    spread: 0.35916
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK1_UPC1_VA1: 788.1435,
      Cij_Aki_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL0_RT1_128_SW16_SK0_UPC1_VA1: 484.066,
      Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1: 402.273}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2000, n: 3, k: 2048, batch: 1, lda: 2048,
      ldb: 3, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 6144, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2
    time_us: 484.4231
    gflops: 50.73251
    spread: 0.4002
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT2052x32x1024_CD1024_CT2048_32_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 677.432,
      Cij_Aki_Bjk_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 574.318}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 3, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 3, ldd: 3, stride_a: 6144, stride_b: 4096000, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1
    time_us: 470.231
    gflops: 52.263675
    spread: 0.31197
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK1_UPC1_VA1: 1515.136,
      Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL0_RT8_48_SW16_SK1_UPC1_VA1: 1463.899,
      Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 693.5505,
      Cij_Aki_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL0_RT8_48_SW16_SK0_UPC1_VA1: 648.828}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2048,
      ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2
    time_us: 760.1
    gflops: 86.220234
    spread: 0.32605
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT2052x32x1024_CD1024_CT2048_32_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 1180.3265}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 8, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1
    time_us: 534.2588
    gflops: 122.66714
    spread: 0.45282
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL0_RT8_48_SW16_SK1_UPC1_VA1: 1434.495,
      Cij_Aki_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL0_RT8_48_SW16_SK0_UPC1_VA1: 1243.457,
      Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1: 1049.942,
      Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK1_UPC1_VA1: 842.751}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2000, n: 16, k: 2048, batch: 1, lda: 2048,
      ldb: 16, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 32768, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2
    time_us: 1471.5115
    gflops: 89.073038
    spread: 0.36845
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT2052x32x1024_CD1024_CT2048_32_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 1521.711}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 16, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 16, ldd: 16, stride_a: 32768, stride_b: 4096000, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK1_UPC1_VA1
    time_us: 1305.6759
    gflops: 100.38632
    spread: 0.13592
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 1836.631,
      Cij_Aki_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL0_RT8_48_SW16_SK0_UPC1_VA1: 1521.2095,
      Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL0_RT8_48_SW16_SK1_UPC1_VA1: 1330.6246,
      Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1: 1275.34}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2000, n: 32, k: 2048, batch: 1, lda: 2048,
      ldb: 32, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 65536, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1
    time_us: 1949.2042
    gflops: 134.48771
    spread: 0.37404
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT2052x32x1024_CD1024_CT2048_32_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 4604.798,
      Cij_Aki_Bjk_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 3929.348}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 32, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 32, ldd: 32, stride_a: 65536, stride_b: 4096000, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL0_RT8_48_SW16_SK1_UPC1_VA1
    time_us: 2454.0143
    gflops: 106.82252
    spread: 0.33779
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL0_RT8_48_SW16_SK0_UPC1_VA1: 2701.876,
      Cij_Aki_Bjk_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 2542.8995,
      Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 2535.1355}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2000, n: 64, k: 2048, batch: 1, lda: 2048,
      ldb: 64, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 131072, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1
    time_us: 3522.0962
    gflops: 148.85681
    spread: 0.24537
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT2052x32x1024_CD1024_CT2048_32_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 5611.39,
      Cij_Aki_Bjk_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 3726.5145,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1: 3100.143,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 2008.281}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 64, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 64, ldd: 64, stride_a: 131072, stride_b: 4096000, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1
    time_us: 4123.9421
    gflops: 127.13273
    spread: 0.28695
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 6526.8595,
      Cij_Aki_Bjk_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 6288.884,
      Cij_Aki_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL0_RT8_48_SW16_SK0_UPC1_VA1: 5558.047,
      Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL0_RT8_48_SW16_SK1_UPC1_VA1: 5325.4595,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1: 5027.772,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 5020.7825,
      Cij_Aki_Bjk_SB_unpacked_MT16x2064x16_CD16_CT16_2048_PA0_PB0_PL2_RT8_48_SW16_SK0_UPC1_VA1: 5001.393,
      Cij_Aki_Bjk_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 2441.175}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2000, n: 200, k: 2048, batch: 1, lda: 2048,
      ldb: 200, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 409600, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 14433.5
    gflops: 113.5137
    spread: 0.16941
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL0_RT8_48_SW16_SK0_UPC1_VA1: 18555.031,
      Cij_Aki_Bjk_SB_unpacked_MT2052x32x1024_CD1024_CT2048_32_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 18169.693,
      Cij_Aki_Bjk_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 15225.132,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 14602.33,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 14517.794,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1: 13583.867,
      Cij_Aki_Bjk_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 7225.905}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 200, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 200, ldd: 200, stride_a: 409600, stride_b: 4096000, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1
    time_us: 12125.431
    gflops: 135.12097
    spread: 0.47207
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT2052x32x1024_CD1024_CT2048_32_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 18602.428,
      Cij_Aki_Bjk_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 15347.033,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 14222.773,
      Cij_Aki_Bjk_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 14018.673,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1: 13165.442,
      Cij_Aki_Bjk_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 13005.927}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 48, n: 48, k: 40000, batch: 1, lda: 40000,
      ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL0_RT8_48_SW16_SK0_UPC1_VA1
    time_us: 1975.0542
    gflops: 93.324021
    spread: 0.41859
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 110, n: 110, k: 20000, batch: 1, lda: 20000,
      ldb: 110, ldc: 110, ldd: 110, stride_a: 2200000, stride_b: 2200000, stride_c: 12100,
      stride_d: 12100, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT2052x32x1024_CD1024_CT2048_32_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2
    time_us: 4231.2422
    gflops: 114.38721
    spread: 0.39297
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 7108.195,
      Cij_Aki_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL0_RT8_48_SW16_SK0_UPC1_VA1: 7035.718,
      Cij_Aki_Bjk_SB_unpacked_MT516x128x256_CD256_CT512_128_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 5604.417,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT8_32_SW16_SK0_UPC1_VA1: 5142.359,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 4237.139}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 1000, n: 1000, k: 64, batch: 1, lda: 64,
      ldb: 1000, ldc: 1000, ldd: 1000, stride_a: 64000, stride_b: 64000, stride_c: 1000000,
      stride_d: 1000000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 1247.6408
    gflops: 102.59363
    spread: 0.19084
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 1317.63}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 400, n: 1, k: 400, batch: 1, lda: 400,
      ldb: 1, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 400, stride_c: 400,
      stride_d: 400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW16_SK0_UPC1_VA2
    time_us: 12.4417
    gflops: 25.719958
    spread: 0.15451
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT2052x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 40.2655,
      Cij_Aki_Bjk_SB_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 15.294}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 1, n: 400, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 1, ldd: 1, stride_a: 400, stride_b: 160000, stride_c: 400, stride_d: 400,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL0_RT1_128_SW16_SK0_UPC1_VA1
    time_us: 13.3318
    gflops: 24.00276
    spread: 0.28851
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT8x4128x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_96_SW16_SK1_UPC1_VA1: 50.0985,
      Cij_Aki_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_128_SW16_SK0_UPC1_VA1: 17.3303}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0
    time_us: 33.4508
    gflops: 52.897748
    spread: 0.22537
    rivals: {Cij_Aik_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 73.949,
      Cij_Aik_Bkj_DB_unpacked_MT768x32x128_CD128_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0: 53.7945,
      Cij_Aik_Bkj_DB_unpacked_MT768x32x256_CD256_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0: 52.98,
      Cij_Aik_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 51.5445,
      Cij_Aik_Bkj_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL2_RT24_8_SW8_SK1_UPC1_VA0: 49.1015}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 800, n: 800, k: 800, batch: 1, lda: 800,
      ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000, stride_c: 640000,
      stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0
    time_us: 14539.256
    gflops: 70.430014
    spread: 0.27959
    rivals: {Cij_Aik_Bkj_DB_unpacked_MT16x1026x1024_CD1024_CT16_1024_PA1_PB0_PL0_RT4_6_SW8_SK1_UPC1_VA2: 20882.855,
      Cij_Aik_Bkj_DB_unpacked_MT768x32x128_CD128_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0: 19369.288,
      Cij_Aik_Bkj_DB_unpacked_MT768x32x256_CD256_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0: 14016.492,
      Cij_Aik_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 13963.461,
      Cij_Aik_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 12051.414}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL2_RT64_1_SW8_SK1_UPC1_VA0
    time_us: 838.1977
    gflops: 9.7733506
    spread: 0.19093
    rivals: {Cij_Aik_Bkj_DB_unpacked_MT768x32x128_CD128_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0: 1785.9795,
      Cij_Aik_Bkj_DB_unpacked_MT768x32x256_CD256_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0: 1714.247}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 1, n: 2000, k: 2048, batch: 1, lda: 1,
      ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2
    time_us: 912.0084
    gflops: 8.9823734
    spread: 0.39323
    rivals: {Cij_Aik_Bkj_DB_unpacked_MT16x1026x1024_CD1024_CT16_1024_PA1_PB0_PL0_RT4_6_SW8_SK1_UPC1_VA2: 1525.3695}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL2_RT24_8_SW8_SK1_UPC1_VA0
    time_us: 1850.3213
    gflops: 35.418713
    spread: 0.7536
    rivals: {Cij_Aik_Bkj_DB_unpacked_MT768x32x256_CD256_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0: 2942.1005,
      Cij_Aik_Bkj_DB_unpacked_MT768x32x128_CD128_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0: 1963.0385}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 8, n: 2000, k: 2048, batch: 1, lda: 8,
      ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT16x1026x1024_CD1024_CT16_1024_PA1_PB0_PL0_RT4_6_SW8_SK1_UPC1_VA2
    time_us: 1498.3245
    gflops: 43.739524
    spread: 0.51315
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 2000, n: 40, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0
    time_us: 6917.7598
    gflops: 47.367935
    spread: 0.26406
    rivals: {Cij_Aik_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 7194.996,
      Cij_Aik_Bkj_DB_unpacked_MT768x32x128_CD128_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0: 6689.837,
      Cij_Aik_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 6166.011,
      Cij_Aik_Bkj_DB_unpacked_MT768x32x256_CD256_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0: 5870.465,
      Cij_Aik_Bkj_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL2_RT24_8_SW8_SK1_UPC1_VA0: 3607.486}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 40, n: 2000, k: 2048, batch: 1, lda: 40,
      ldb: 2048, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT768x32x256_CD256_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0
    time_us: 5553.596
    gflops: 59.003212
    spread: 0.42487
    rivals: {Cij_Aik_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 8281.557,
      Cij_Aik_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 7706.3695,
      Cij_Aik_Bkj_DB_unpacked_MT16x1026x1024_CD1024_CT16_1024_PA1_PB0_PL0_RT4_6_SW8_SK1_UPC1_VA2: 6852.114,
      Cij_Aik_Bkj_DB_unpacked_MT768x32x128_CD128_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0: 4502.67,
      Cij_Aik_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 4438.143}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 48, n: 48, k: 40000, batch: 1, lda: 48,
      ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT768x32x128_CD128_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0
    time_us: 3858.7094
    gflops: 47.767266
    spread: 0.15518
    rivals: {Cij_Aik_Bkj_DB_unpacked_MT768x32x256_CD256_CT768_32_PA0_PB0_PL2_RT48_4_SW8_SK0_UPC1_VA0: 7602.044,
      Cij_Aik_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 4221.355,
      Cij_Aik_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 3008.8665,
      Cij_Aik_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 2502.487}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL0_RT8_24_SW8_SK1_UPC1_VA1
    time_us: 27.531
    gflops: 64.271984
    spread: 0.57227
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT1032x32x16_CD16_CT1024_32_PA0_PB0_PL2_RT24_8_SW8_SK1_UPC1_VA0: 44.799,
      Cij_Aik_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL2_RT8_24_SW8_SK1_UPC1_VA1: 43.9095}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 800, n: 800, k: 800, batch: 1, lda: 800,
      ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000, stride_c: 640000,
      stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_blocked_MT72x1024x512_CD512_CT72_1024_RT24_8_SW8
    time_us: 15345.675
    gflops: 66.728899
    spread: 0.40706
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL2_RT8_24_SW8_SK1_UPC1_VA1: 20450.221,
      Cij_Aik_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL0_RT8_24_SW8_SK1_UPC1_VA1: 16292.505,
      Cij_Aik_Bjk_DB_unpacked_MT1032x32x16_CD16_CT1024_32_PA0_PB0_PL2_RT24_8_SW8_SK1_UPC1_VA0: 11498.508,
      Cij_Aik_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1: 9406.983}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2000,
      ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT64_1_SW8_SK1_UPC1_VA0
    time_us: 778.5372
    gflops: 10.522297
    spread: 0.20455
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT2064x8x16_CD16_CT2048_8_PA0_PB0_PL2_RT48_4_SW8_SK1_UPC1_VA0: 743.662}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 1, n: 2000, k: 2048, batch: 1, lda: 1,
      ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_64_SW8_SK1_UPC1_VA1
    time_us: 872.4287
    gflops: 9.3898791
    spread: 0.14215
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2000,
      ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT2064x8x16_CD16_CT2048_8_PA0_PB0_PL2_RT48_4_SW8_SK1_UPC1_VA0
    time_us: 1111.2957
    gflops: 58.972603
    spread: 0.32424
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT1032x32x16_CD16_CT1024_32_PA0_PB0_PL2_RT24_8_SW8_SK1_UPC1_VA0: 1576.479}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 8, n: 2000, k: 2048, batch: 1, lda: 8,
      ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1
    time_us: 1320.1162
    gflops: 49.644115
    spread: 0.41865
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL2_RT8_24_SW8_SK1_UPC1_VA1: 1344.815,
      Cij_Aik_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL0_RT8_24_SW8_SK1_UPC1_VA1: 1016.132}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 2000, n: 40, k: 2048, batch: 1, lda: 2000,
      ldb: 40, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT1032x32x16_CD16_CT1024_32_PA0_PB0_PL2_RT24_8_SW8_SK1_UPC1_VA0
    time_us: 5281.759
    gflops: 62.039938
    spread: 0.77819
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL0_RT8_24_SW8_SK1_UPC1_VA1: 13740.614,
      Cij_Aik_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1: 11694.29,
      Cij_Aik_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL2_RT8_24_SW8_SK1_UPC1_VA1: 9960.119}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 40, n: 2000, k: 2048, batch: 1, lda: 40,
      ldb: 2000, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL2_RT8_24_SW8_SK1_UPC1_VA1
    time_us: 5880.696
    gflops: 55.721296
    spread: 0.20962
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT1032x32x16_CD16_CT1024_32_PA0_PB0_PL2_RT24_8_SW8_SK1_UPC1_VA0: 15416.835,
      Cij_Aik_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL0_RT8_24_SW8_SK1_UPC1_VA1: 7813.521,
      Cij_Aik_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1: 6818.001}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 48, n: 48, k: 40000, batch: 1, lda: 48,
      ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1
    time_us: 5154.0091
    gflops: 35.762451
    spread: 0.29889
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT1032x32x16_CD16_CT1024_32_PA0_PB0_PL2_RT24_8_SW8_SK1_UPC1_VA0: 5658.291}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT32_5_SW8_SK1_UPC1_VA0
    time_us: 33.9363
    gflops: 52.140982
    spread: 0.23374
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 70.317,
      Cij_Aki_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 33.327}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 800, n: 800, k: 800, batch: 1, lda: 800,
      ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000, stride_c: 640000,
      stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0
    time_us: 15353.331
    gflops: 66.695625
    spread: 0.47295
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2: 18791.32,
      Cij_Aki_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 17348.859,
      Cij_Aki_Bkj_DB_unpacked_MT32x1026x1024_CD1024_CT32_1024_PA0_PB0_PL0_RT4_6_SW8_SK1_UPC1_VA2: 16518.424,
      Cij_Aki_Bkj_DB_unpacked_MT1026x16x1024_CD1024_CT1024_16_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2: 15650.547,
      Cij_Aki_Bkj_DB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT32_5_SW8_SK1_UPC1_VA0: 13968.391}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT2052x8x1024_CD1024_CT2048_8_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2
    time_us: 954.2732
    gflops: 8.5845437
    spread: 0.20978
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2: 2700.664,
      Cij_Aki_Bkj_DB_unpacked_MT1026x16x1024_CD1024_CT1024_16_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2: 2672.642,
      Cij_Aki_Bkj_DB_unpacked_MT2052x8x1024_CD1024_CT2048_8_PA0_PB0_PL0_RT6_4_SW8_SK1_UPC1_VA2: 875.6255}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 1, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA0_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2
    time_us: 924.7064
    gflops: 8.8590281
    spread: 0.17608
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT32x1026x1024_CD1024_CT32_1024_PA0_PB0_PL0_RT4_6_SW8_SK1_UPC1_VA2: 2040.304}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT2052x8x1024_CD1024_CT2048_8_PA0_PB0_PL0_RT6_4_SW8_SK1_UPC1_VA2
    time_us: 1735.7496
    gflops: 37.756598
    spread: 0.41068
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT2052x8x1024_CD1024_CT2048_8_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2: 3800.557,
      Cij_Aki_Bkj_DB_unpacked_MT32x1026x1024_CD1024_CT32_1024_PA0_PB0_PL0_RT4_6_SW8_SK1_UPC1_VA2: 2935.5015,
      Cij_Aki_Bkj_DB_unpacked_MT1026x16x1024_CD1024_CT1024_16_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2: 2080.053,
      Cij_Aki_Bkj_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2: 2043.519}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 8, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT32x1026x1024_CD1024_CT32_1024_PA0_PB0_PL0_RT4_6_SW8_SK1_UPC1_VA2
    time_us: 1602.2043
    gflops: 40.903648
    spread: 0.29066
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2: 1925.616}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 2000, n: 40, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0
    time_us: 6309.325
    gflops: 51.935825
    spread: 0.18572
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT1026x16x1024_CD1024_CT1024_16_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2: 10502.595,
      Cij_Aki_Bkj_DB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT32_5_SW8_SK1_UPC1_VA0: 8430.4055,
      Cij_Aki_Bkj_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2: 7958.729,
      Cij_Aki_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 7265.617,
      Cij_Aki_Bkj_DB_unpacked_MT32x1026x1024_CD1024_CT32_1024_PA0_PB0_PL0_RT4_6_SW8_SK1_UPC1_VA2: 4950.233}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 40, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT1026x16x1024_CD1024_CT1024_16_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2
    time_us: 6490.9263
    gflops: 50.482779
    spread: 0.14627
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 7267.556,
      Cij_Aki_Bkj_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2: 7141.544,
      Cij_Aki_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT32_6_SW8_SK0_UPC1_VA0: 6694.649,
      Cij_Aki_Bkj_DB_unpacked_MT32x1026x1024_CD1024_CT32_1024_PA0_PB0_PL0_RT4_6_SW8_SK1_UPC1_VA2: 4915.255}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 48, n: 48, k: 40000, batch: 1, lda: 40000,
      ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB0_PL0_RT6_4_SW8_SK0_UPC1_VA2
    time_us: 3578.0641
    gflops: 51.51389
    spread: 0.21341
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT64x65x256_CD256_CT64_64_PA1_PB0_PL0_RT32_5_SW8_SK1_UPC1_VA0: 4722.993,
      Cij_Aki_Bkj_DB_unpacked_MT32x1026x1024_CD1024_CT32_1024_PA0_PB0_PL0_RT4_6_SW8_SK1_UPC1_VA2: 2175.471}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT16x480x256_CD256_CT16_480_PA0_PB0_PL2_RT4_48_SW8_SK0_UPC1_VA1
    time_us: 34.3942
    gflops: 51.446814
    spread: 0.41732
    rivals: {Cij_Aki_Bjk_DB_blocked_MT48x512x512_CD512_CT48_512_RT24_8_SW8: 88.654,
      Cij_Aki_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1: 31.691}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 800, n: 800, k: 800, batch: 1, lda: 800,
      ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000, stride_c: 640000,
      stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_blocked_MT48x512x512_CD512_CT48_512_RT24_8_SW8
    time_us: 17853.64
    gflops: 57.355251
    spread: 0.25218
    rivals: {Cij_Aki_Bjk_DB_unpacked_MT32x768x128_CD128_CT32_768_PA0_PB0_PL2_RT4_48_SW8_SK0_UPC1_VA1: 23429.257,
      Cij_Aki_Bjk_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB1_PL0_RT6_4_SW8_SK1_UPC1_VA2: 19143.043,
      Cij_Aki_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1: 18601.266,
      Cij_Aki_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1: 17467.063}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2048,
      ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW8_SK0_UPC1_VA2
    time_us: 833.3301
    gflops: 9.8304381
    spread: 0.19067
    rivals: {Cij_Aki_Bjk_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB1_PL0_RT6_4_SW8_SK1_UPC1_VA2: 928.946}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 1, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL0_RT1_64_SW8_SK0_UPC1_VA1
    time_us: 880.7089
    gflops: 9.3015978
    spread: 0.35388
    rivals: {Cij_Aki_Bjk_DB_unpacked_MT16x480x256_CD256_CT16_480_PA0_PB0_PL2_RT4_48_SW8_SK0_UPC1_VA1: 1833.8985,
      Cij_Aki_Bjk_DB_unpacked_MT32x768x128_CD128_CT32_768_PA0_PB0_PL2_RT4_48_SW8_SK0_UPC1_VA1: 1644.7905}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2048,
      ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB1_PL0_RT6_4_SW8_SK1_UPC1_VA2
    time_us: 1657.229
    gflops: 39.545531
    spread: 0.19096
    rivals: {Cij_Aki_Bjk_DB_blocked_MT48x512x512_CD512_CT48_512_RT24_8_SW8: 6107.28}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 8, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1
    time_us: 1383.7298
    gflops: 47.361848
    spread: 0.24291
    rivals: {Cij_Aki_Bjk_DB_unpacked_MT32x768x128_CD128_CT32_768_PA0_PB0_PL2_RT4_48_SW8_SK0_UPC1_VA1: 1709.2895,
      Cij_Aki_Bjk_DB_unpacked_MT16x480x256_CD256_CT16_480_PA0_PB0_PL2_RT4_48_SW8_SK0_UPC1_VA1: 1564.4405,
      Cij_Aki_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1: 1385.0881}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 2000, n: 40, k: 2048, batch: 1, lda: 2048,
      ldb: 40, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT32x768x128_CD128_CT32_768_PA0_PB0_PL2_RT4_48_SW8_SK0_UPC1_VA1
    time_us: 6721.4607
    gflops: 48.751308
    spread: 0.22482
    rivals: {Cij_Aki_Bjk_DB_blocked_MT48x512x512_CD512_CT48_512_RT24_8_SW8: 11231.896,
      Cij_Aki_Bjk_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB1_PL0_RT6_4_SW8_SK1_UPC1_VA2: 7102.817,
      Cij_Aki_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1: 5051.668}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 40, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT16x1032x16_CD16_CT16_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1
    time_us: 6636.877
    gflops: 49.372619
    spread: 0.15351
    rivals: {Cij_Aki_Bjk_DB_blocked_MT48x512x512_CD512_CT48_512_RT24_8_SW8: 9462.67,
      Cij_Aki_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1: 8500.465,
      Cij_Aki_Bjk_DB_unpacked_MT32x768x128_CD128_CT32_768_PA0_PB0_PL2_RT4_48_SW8_SK0_UPC1_VA1: 7710.238,
      Cij_Aki_Bjk_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB1_PL0_RT6_4_SW8_SK1_UPC1_VA2: 7296.135}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 48, n: 48, k: 40000, batch: 1, lda: 40000,
      ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT32x768x128_CD128_CT32_768_PA0_PB0_PL2_RT4_48_SW8_SK0_UPC1_VA1
    time_us: 4078.9733
    gflops: 45.187842
    spread: 0.16827
    rivals: {Cij_Aki_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL2_RT8_24_SW8_SK0_UPC1_VA1: 10006.514,
      Cij_Aki_Bjk_DB_unpacked_MT1026x32x1024_CD1024_CT1024_32_PA0_PB1_PL0_RT6_4_SW8_SK1_UPC1_VA2: 5376.61}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT2064x16x16_CD16_CT2048_16_PA1_PB1_PL0_RT48_8_SW16_SK1_UPC1_VA0
    time_us: 36.7141
    gflops: 48.195979
    spread: 0.51101
    rivals: {Cij_Aik_Bkj_HHS_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK1_UPC1_VA0: 83.659,
      Cij_Aik_Bkj_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL0_RT48_8_SW16_SK1_UPC1_VA0: 73.168,
      Cij_Aik_Bkj_HHS_BH_unpacked_MT1040x65x16_CD16_CT1024_64_PA1_PB1_PL2_RT80_5_SW16_SK0_UPC1_VA0: 69.7895,
      Cij_Aik_Bkj_HHS_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0: 54.7}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 9004.5217
    gflops: 113.72064
    spread: 0.42728
    rivals: {Cij_Aik_Bkj_HHS_BH_unpacked_MT1040x65x16_CD16_CT1024_64_PA1_PB1_PL2_RT80_5_SW16_SK0_UPC1_VA0: 10720.578}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2000, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL0_RT128_1_SW16_SK1_UPC1_VA0
    time_us: 326.778
    gflops: 25.069007
    spread: 0.17329
    rivals: {Cij_Aik_Bkj_HHS_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK1_UPC1_VA0: 608.529}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 1, ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW16_SK0_UPC1_VA2
    time_us: 275.3515
    gflops: 29.751064
    spread: 0.67976
    rivals: {Cij_Aik_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 381.2114}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2000, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK1_UPC1_VA0
    time_us: 890.5168
    gflops: 73.593221
    spread: 0.11743
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 8, ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2
    time_us: 688.732
    gflops: 95.154574
    spread: 0.50897
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2000, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT1040x65x16_CD16_CT1024_64_PA1_PB1_PL2_RT80_5_SW16_SK0_UPC1_VA0
    time_us: 2673.1969
    gflops: 122.57982
    spread: 0.47867
    rivals: {Cij_Aik_Bkj_HHS_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0: 3521.104}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 40, ldb: 2048, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA1_PB1_PL0_RT4_6_SW16_SK1_UPC1_VA2
    time_us: 1866.6636
    gflops: 175.54315
    spread: 0.23604
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 48, ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000,
      stride_c: 2304, stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL0_RT48_8_SW16_SK1_UPC1_VA0
    time_us: 1461.0845
    gflops: 126.15287
    spread: 0.58415
    rivals: {Cij_Aik_Bkj_HHS_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0: 2017.8635,
      Cij_Aik_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 1758.6235,
      Cij_Aik_Bkj_HHS_BH_unpacked_MT32x2052x1024_CD1024_CT32_2048_PA1_PB1_PL0_RT4_6_SW16_SK1_UPC1_VA2: 1589.77}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT2064x16x16_CD16_CT2048_16_PA1_PB1_PL2_RT48_8_SW16_SK0_UPC1_VA0
    time_us: 46.7487
    gflops: 37.850721
    spread: 0.35996
    rivals: {Cij_Aik_Bjk_HHS_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK1_UPC1_VA0: 86.3235,
      Cij_Aik_Bjk_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL0_RT48_8_SW16_SK1_UPC1_VA0: 63.486,
      Cij_Aik_Bjk_HHS_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 34.009}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 6934.532
    gflops: 147.66678
    spread: 0.38728
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2000, ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL2_RT128_1_SW16_SK1_UPC1_VA0
    time_us: 219.1072
    gflops: 37.388091
    spread: 0.4303
    rivals: {Cij_Aik_Bjk_HHS_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK1_UPC1_VA0: 495.898}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 1, ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL2_RT1_128_SW16_SK1_UPC1_VA1
    time_us: 325.4981
    gflops: 25.167582
    spread: 0.14622
    rivals: {Cij_Aik_Bjk_HHS_BH_unpacked_MT4x4128x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1: 329.8825}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2000, ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK1_UPC1_VA0
    time_us: 903.4139
    gflops: 72.542608
    spread: 0.15086
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 8, ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT4x4128x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1
    time_us: 975.2532
    gflops: 67.198959
    spread: 0.40237
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2000, ldb: 40, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 3050.214
    gflops: 107.42853
    spread: 0.35362
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 40, ldb: 2000, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT65x1040x16_CD16_CT64_1024_PA1_PB1_PL0_RT5_80_SW16_SK1_UPC1_VA1
    time_us: 2330.8567
    gflops: 140.5835
    spread: 0.45037
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 48, ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL0_RT48_8_SW16_SK1_UPC1_VA0
    time_us: 2170.9823
    gflops: 84.901659
    spread: 0.26678
    rivals: {Cij_Aik_Bjk_HHS_BH_unpacked_MT65x1040x16_CD16_CT64_1024_PA1_PB1_PL0_RT5_80_SW16_SK1_UPC1_VA1: 2490.753,
      Cij_Aik_Bjk_HHS_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 1881.762}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT128x516x256_CD256_CT128_512_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 63.5509
    gflops: 27.843382
    spread: 0.09753
    rivals: {Cij_Aki_Bkj_HHS_BH_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0: 58.295}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 6875.1821
    gflops: 148.94151
    spread: 0.42878
    rivals: {Cij_Aki_Bkj_HHS_BH_unpacked_MT128x516x256_CD256_CT128_512_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0: 9940.55,
      Cij_Aki_Bkj_HHS_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 9899.497,
      Cij_Aki_Bkj_HHS_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 6131.083}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW16_SK0_UPC1_VA2
    time_us: 229.0734
    gflops: 35.761463
    spread: 0.2818
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW16_SK0_UPC1_VA2
    time_us: 215.9011
    gflops: 37.943299
    spread: 0.17325
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2
    time_us: 765.7674
    gflops: 85.582123
    spread: 0.2075
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2
    time_us: 729.8838
    gflops: 89.789635
    spread: 0.27028
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2
    time_us: 3050.7509
    gflops: 107.40962
    spread: 0.20034
    rivals: {Cij_Aki_Bkj_HHS_BH_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0: 3991.3185,
      Cij_Aki_Bkj_HHS_BH_unpacked_MT128x516x256_CD256_CT128_512_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0: 3155.5425,
      Cij_Aki_Bkj_HHS_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 2317.686}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2
    time_us: 2301.4005
    gflops: 142.38287
    spread: 0.57341
    rivals: {Cij_Aki_Bkj_HHS_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 2717.1142}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 40000, ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000,
      stride_c: 2304, stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2
    time_us: 1753.2305
    gflops: 105.13164
    spread: 0.13042
    rivals: {Cij_Aki_Bkj_HHS_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 1900.633}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT516x128x256_CD256_CT512_128_PA1_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1
    time_us: 47.4832
    gflops: 37.265222
    spread: 0.23444
    rivals: {Cij_Aki_Bjk_HHS_BH_unpacked_MT516x128x512_CD512_CT512_128_PA1_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 35.399}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT516x128x512_CD512_CT512_128_PA1_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1
    time_us: 9029.6814
    gflops: 113.40378
    spread: 0.41401
    rivals: {Cij_Aki_Bjk_HHS_BH_unpacked_MT516x128x256_CD256_CT512_128_PA1_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 10430.169,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 9686.248}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2048, ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW16_SK0_UPC1_VA2
    time_us: 274.5265
    gflops: 29.840471
    spread: 0.03589
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL2_RT1_128_SW16_SK0_UPC1_VA1
    time_us: 331.7886
    gflops: 24.69042
    spread: 0.10067
    rivals: {Cij_Aki_Bjk_HHS_BH_unpacked_MT4x4128x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1: 680.198}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2048, ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2
    time_us: 814.663
    gflops: 80.445534
    spread: 0.10397
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT4x4128x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1
    time_us: 864.4728
    gflops: 75.810367
    spread: 0.10237
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2048, ldb: 40, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2
    time_us: 2965.6208
    gflops: 110.49289
    spread: 0.47031
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2000, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT65x1040x16_CD16_CT64_1024_PA1_PB1_PL0_RT5_80_SW16_SK1_UPC1_VA1
    time_us: 3097.2895
    gflops: 105.79573
    spread: 0.44033
    rivals: {Cij_Aki_Bjk_HHS_BH_unpacked_MT516x128x256_CD256_CT512_128_PA1_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 3123.2425,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT516x128x512_CD512_CT512_128_PA1_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 2575.573}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 40000, ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000,
      stride_c: 2304, stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT32x2064x16_CD16_CT32_2048_PA1_PB1_PL0_RT8_48_SW16_SK0_UPC1_VA1
    time_us: 1817.8926
    gflops: 101.39213
    spread: 0.13035
    rivals: {Cij_Aki_Bjk_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 3004.0665,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 2719.5505,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT65x1040x16_CD16_CT64_1024_PA1_PB1_PL0_RT5_80_SW16_SK1_UPC1_VA1: 2313.2215,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT516x128x512_CD512_CT512_128_PA1_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 2178.199,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT516x128x256_CD256_CT512_128_PA1_PB1_PL0_RT6_64_SW16_SK0_UPC1_VA1: 2152.181}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT48_8_SW16_SK0_UPC1_VA0
    time_us: 28.1756
    gflops: 62.801573
    spread: 0.43812
    rivals: {Cij_Aik_Bkj_I8II_BH_unpacked_MT128x516x256_CD256_CT128_512_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0: 54.375,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK1_UPC1_VA0: 41.615,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0: 40.658}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT128x516x256_CD256_CT128_512_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 14971.079
    gflops: 68.398544
    spread: 0.24882
    rivals: {Cij_Aik_Bkj_I8II_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0: 15644.737}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2000, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL2_RT128_1_SW16_SK1_UPC1_VA0
    time_us: 309.1853
    gflops: 26.495438
    spread: 0.51582
    rivals: {Cij_Aik_Bkj_I8II_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK1_UPC1_VA0: 646.9235}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 1, ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW16_SK0_UPC1_VA2
    time_us: 250.3493
    gflops: 32.72228
    spread: 0.42525
    rivals: {Cij_Aik_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 644.889}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2000, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK1_UPC1_VA0
    time_us: 1337.4779
    gflops: 48.999688
    spread: 0.53588
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 8, ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2
    time_us: 971.8815
    gflops: 67.432089
    spread: 0.49812
    rivals: {Cij_Aik_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 1056.0881}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2000, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 4624.4436
    gflops: 70.858254
    spread: 0.38019
    rivals: {Cij_Aik_Bkj_I8II_BH_unpacked_MT128x516x256_CD256_CT128_512_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0: 5728.46,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK1_UPC1_VA0: 4722.983}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 40, ldb: 2048, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2
    time_us: 4533.1143
    gflops: 72.285846
    spread: 0.41346
    rivals: {Cij_Aik_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 5105.4542}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 48, ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000,
      stride_c: 2304, stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT256x258x256_CD256_CT256_256_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 3054.8271
    gflops: 60.337294
    spread: 0.20412
    rivals: {Cij_Aik_Bkj_I8II_BH_unpacked_MT128x516x256_CD256_CT128_512_PA1_PB1_PL0_RT64_6_SW16_SK0_UPC1_VA0: 4152.1675,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT48_8_SW16_SK0_UPC1_VA0: 4139.568,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 3224.8225,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 2959.044}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT2064x16x16_CD16_CT2048_16_PA1_PB1_PL0_RT48_8_SW16_SK0_UPC1_VA0
    time_us: 28.2751
    gflops: 62.580574
    spread: 0.43728
    rivals: {Cij_Aik_Bjk_I8II_BH_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 62.4965,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK0_UPC1_VA0: 51.924,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 31.695}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 10227.689
    gflops: 100.12037
    spread: 0.02692
    rivals: {Cij_Aik_Bjk_I8II_BH_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 17239.719,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL2_RT6_64_SW16_SK0_UPC1_VA1: 11050.918}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2000, ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL2_RT128_1_SW16_SK1_UPC1_VA0
    time_us: 254.244
    gflops: 32.221016
    spread: 0.31908
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 1, ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL0_RT1_128_SW16_SK1_UPC1_VA1
    time_us: 247.6049
    gflops: 33.084967
    spread: 0.50356
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2000, ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK0_UPC1_VA0
    time_us: 1491.1521
    gflops: 43.94991
    spread: 0.16479
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 8, ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT4x4128x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1
    time_us: 1449.3471
    gflops: 45.217602
    spread: 0.36325
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2000, ldb: 40, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0
    time_us: 5348.9572
    gflops: 61.260539
    spread: 0.42427
    rivals: {Cij_Aik_Bjk_I8II_BH_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 7844.022,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT4128x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT96_4_SW16_SK0_UPC1_VA0: 6781.638}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 40, ldb: 2000, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL2_RT6_64_SW16_SK0_UPC1_VA1
    time_us: 6207.477
    gflops: 52.787952
    spread: 0.35965
    rivals: {Cij_Aik_Bjk_I8II_BH_unpacked_MT32x2064x16_CD16_CT32_2048_PA1_PB1_PL0_RT8_48_SW16_SK1_UPC1_VA1: 6438.112,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT4x4128x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_96_SW16_SK0_UPC1_VA1: 4234.299}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 48, ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT32x2064x16_CD16_CT32_2048_PA1_PB1_PL0_RT8_48_SW16_SK1_UPC1_VA1
    time_us: 3369.4759
    gflops: 54.702869
    spread: 0.4952
    rivals: {Cij_Aik_Bjk_I8II_BH_unpacked_MT128x516x512_CD512_CT128_512_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 6589.5265,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL2_RT6_64_SW16_SK0_UPC1_VA1: 5302.3785,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT256x258x512_CD512_CT256_256_PA1_PB1_PL2_RT64_6_SW16_SK0_UPC1_VA0: 4011.2485}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_8_SW16_SK0_UPC1_VA0
    time_us: 41.1795
    gflops: 42.96973
    spread: 0.33256
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_blocked_MT144x1024x1024_CD1024_CT144_1024_RT48_8_SW16
    time_us: 17789.46
    gflops: 57.562174
    spread: 0.21396
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW16_SK0_UPC1_VA2
    time_us: 204.4905
    gflops: 40.060541
    spread: 0.14945
    rivals: {Cij_Aki_Bkj_I8II_BH_blocked_MT144x1024x1024_CD1024_CT144_1024_RT48_8_SW16: 3242.728,
      Cij_Aki_Bkj_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 437.313}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW16_SK0_UPC1_VA2
    time_us: 229.0002
    gflops: 35.772895
    spread: 0.27616
    rivals: {Cij_Aki_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 588.1135}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2
    time_us: 1150.8466
    gflops: 56.945904
    spread: 0.24666
    rivals: {Cij_Aki_Bkj_I8II_BH_blocked_MT144x1024x1024_CD1024_CT144_1024_RT48_8_SW16: 3956.236,
      Cij_Aki_Bkj_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 1192.5168}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2
    time_us: 1369.68
    gflops: 47.847672
    spread: 0.19189
    rivals: {Cij_Aki_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 1378.8749}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2
    time_us: 4497.7797
    gflops: 72.853724
    spread: 0.35539
    rivals: {Cij_Aki_Bkj_I8II_BH_blocked_MT144x1024x1024_CD1024_CT144_1024_RT48_8_SW16: 7123.119,
      Cij_Aki_Bkj_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 6003.412}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2
    time_us: 5279.4157
    gflops: 62.067475
    spread: 0.42979
    rivals: {Cij_Aki_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2: 6740.677}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 40000, ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000,
      stride_c: 2304, stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK1_UPC1_VA2
    time_us: 3259.816
    gflops: 56.543069
    spread: 0.33087
    rivals: {Cij_Aki_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_6_SW16_SK0_UPC1_VA2: 3835.4605,
      Cij_Aki_Bkj_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 3669.1015,
      Cij_Aki_Bkj_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 2376.131}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT16x2064x16_CD16_CT16_2048_PA1_PB1_PL0_RT8_48_SW16_SK1_UPC1_VA1
    time_us: 36.068
    gflops: 49.059332
    spread: 0.49149
    rivals: {Cij_Aki_Bjk_I8II_BH_unpacked_MT4x4128x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_96_SW16_SK1_UPC1_VA1: 53.5375}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2
    time_us: 12676.784
    gflops: 80.777585
    spread: 0.52421
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2048, ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW16_SK0_UPC1_VA2
    time_us: 190.6911
    gflops: 42.95953
    spread: 0.44811
    rivals: {Cij_Aki_Bjk_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 577.3805}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL2_RT1_128_SW16_SK1_UPC1_VA1
    time_us: 187.5112
    gflops: 43.688057
    spread: 0.77363
    rivals: {Cij_Aki_Bjk_I8II_BH_unpacked_MT4x4128x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_96_SW16_SK1_UPC1_VA1: 472.751}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2048, ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2
    time_us: 1290.2827
    gflops: 50.79197
    spread: 0.45103
    rivals: {Cij_Aki_Bjk_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 1273.258}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT4x4128x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_96_SW16_SK1_UPC1_VA1
    time_us: 1191.419
    gflops: 55.006677
    spread: 0.45246
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2048, ldb: 40, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2
    time_us: 3826.8492
    gflops: 85.626578
    spread: 0.47453
    rivals: {Cij_Aki_Bjk_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 7717.928,
      Cij_Aki_Bjk_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2: 7346.37}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2000, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT32x2064x16_CD16_CT32_2048_PA1_PB1_PL2_RT8_48_SW16_SK0_UPC1_VA1
    time_us: 5095.8268
    gflops: 64.303598
    spread: 0.65475
    rivals: {Cij_Aki_Bjk_I8II_BH_unpacked_MT4x4128x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_96_SW16_SK1_UPC1_VA1: 7029.588}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 40000, ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000,
      stride_c: 2304, stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK1_UPC1_VA2
    time_us: 3679.9015
    gflops: 50.088297
    spread: 0.43243
    rivals: {Cij_Aki_Bjk_I8II_BH_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA1_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 6219.8445,
      Cij_Aki_Bjk_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT6_4_SW16_SK0_UPC1_VA2: 4708.8675,
      Cij_Aki_Bjk_I8II_BH_unpacked_MT32x2064x16_CD16_CT32_2048_PA1_PB1_PL2_RT8_48_SW16_SK0_UPC1_VA1: 4405.58}
  - problem: {problem_type: Cij_Aik_Bkj_CB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_CB_blocked_MT48x512x512_CD512_CT48_512_RT24_8_SW8
    time_us: 101.2449
    gflops: 69.908588
    spread: 0.16876
    rivals: {Cij_Aik_Bkj_CB_blocked_MT64x1030x256_CD256_CT64_1030_RT16_10_SW8: 207.3745}
  - problem: {problem_type: Cij_Aik_Bkj_CB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_CB_blocked_MT64x1030x256_CD256_CT64_1030_RT16_10_SW8
    time_us: 25261.57
    gflops: 68.404299
    spread: 0.1875
  - problem: {problem_type: Cij_Aik_Bjk_CB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_CB_blocked_MT64x1030x256_CD256_CT64_1030_RT16_10_SW8
    time_us: 111.6383
    gflops: 63.400177
    spread: 0.08849
  - problem: {problem_type: Cij_Aik_Bjk_CB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_CB_blocked_MT64x1030x256_CD256_CT64_1030_RT16_10_SW8
    time_us: 25938.106
    gflops: 66.62013
    spread: 0.13572
  - problem: {problem_type: Cij_Aki_Bkj_CB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_CB_blocked_MT64x260x256_CD256_CT64_260_RT16_10_SW8
    time_us: 132.4676
    gflops: 53.431088
    spread: 0.2519
    rivals: {Cij_Aki_Bkj_CB_blocked_MT64x1030x256_CD256_CT64_1030_RT16_10_SW8: 277.263}
  - problem: {problem_type: Cij_Aki_Bkj_CB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_CB_blocked_MT64x1030x256_CD256_CT64_1030_RT16_10_SW8
    time_us: 21629.934
    gflops: 79.889287
    spread: 0.27586
    rivals: {Cij_Aki_Bkj_CB_blocked_MT64x260x256_CD256_CT64_260_RT16_10_SW8: 22452.248}
  - problem: {problem_type: Cij_Aki_Bjk_CB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_CB_blocked_MT48x512x512_CD512_CT48_512_RT24_8_SW8
    time_us: 108.0217
    gflops: 65.522835
    spread: 0.66232
    rivals: {Cij_Aki_Bjk_CB_blocked_MT64x1030x256_CD256_CT64_1030_RT16_10_SW8: 106.34}
  - problem: {problem_type: Cij_Aki_Bjk_CB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_CB_blocked_MT64x1030x256_CD256_CT64_1030_RT16_10_SW8
    time_us: 22576.756
    gflops: 76.538897
    spread: 0.35093
  - problem: {problem_type: Cij_Aik_Bkj_ZB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_ZB_blocked_MT32x520x128_CD128_CT32_520_RT8_10_SW4
    time_us: 194.8956
    gflops: 36.316305
    spread: 0.33006
    rivals: {Cij_Aik_Bkj_ZB_blocked_MT64x130x256_CD256_CT64_130_RT8_10_SW4: 234.3885}
  - problem: {problem_type: Cij_Aik_Bkj_ZB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_ZB_blocked_MT64x130x256_CD256_CT64_130_RT8_10_SW4
    time_us: 33170.504
    gflops: 52.094475
    spread: 0.19836
  - problem: {problem_type: Cij_Aik_Bjk_ZB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_ZB_blocked_MT32x260x256_CD256_CT32_260_RT8_10_SW4
    time_us: 136.4021
    gflops: 51.889876
    spread: 0.1767
    rivals: {Cij_Aik_Bjk_ZB_blocked_MT64x130x128_CD128_CT64_130_RT8_10_SW4: 138.012}
  - problem: {problem_type: Cij_Aik_Bjk_ZB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_ZB_blocked_MT64x130x128_CD128_CT64_130_RT8_10_SW4
    time_us: 25470.214
    gflops: 67.843953
    spread: 0.25592
    rivals: {Cij_Aik_Bjk_ZB_blocked_MT32x260x256_CD256_CT32_260_RT8_10_SW4: 42193.534}
  - problem: {problem_type: Cij_Aki_Bkj_ZB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_ZB_blocked_MT64x130x128_CD128_CT64_130_RT8_10_SW4
    time_us: 132.1818
    gflops: 53.546615
    spread: 0.18773
    rivals: {Cij_Aki_Bkj_ZB_blocked_MT64x130x256_CD256_CT64_130_RT8_10_SW4: 229.659}
  - problem: {problem_type: Cij_Aki_Bkj_ZB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_ZB_blocked_MT64x130x256_CD256_CT64_130_RT8_10_SW4
    time_us: 30430.096
    gflops: 56.785887
    spread: 0.23595
    rivals: {Cij_Aki_Bkj_ZB_blocked_MT64x130x128_CD128_CT64_130_RT8_10_SW4: 32827.769}
  - problem: {problem_type: Cij_Aki_Bjk_ZB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_ZB_blocked_MT36x516x256_CD256_CT36_516_RT12_6_SW4
    time_us: 212.362
    gflops: 33.329353
    spread: 0.30044
    rivals: {Cij_Aki_Bjk_ZB_blocked_MT64x130x128_CD128_CT64_130_RT8_10_SW4: 303.3695}
  - problem: {problem_type: Cij_Aki_Bjk_ZB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_ZB_blocked_MT64x130x128_CD128_CT64_130_RT8_10_SW4
    time_us: 33632.118
    gflops: 51.379458
    spread: 0.4334
  kernels: {}
