format_version: 3
devices:
- device: {index: 0, name: pthread-AMD EPYC, kind: cpu, vendor: AuthenticAMD, platform: Portable
      Computing Language, driver: 3.0-rc2, compute_units: 2, max_work_group_size: 4096,
    local_memory_bytes: 524288, global_memory_bytes: 23126052864, max_buffer_bytes: 8589934592,
    vector_bytes: 32, has_double: true, shares_host_memory: true, pci_address: null,
    uuid: null, architecture: '', warp_size: 1, nvidia_sm: null}
  timing: {warmups: null, calls_per_sample: 1, samples: null, cache: warm}
  solutions:
    Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 64]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 9776fe2f2165951887c3
    Cij_Aik_Bkj_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [32, 32]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: da26f8051f86f000e127
    Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 512]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: bfd3b5cc0e4ffe3986fa
    Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [64, 516]
        RegisterTile: [16, 6]
        SimdWidth: 8
      source_hash: 94f5c98728f9cebdf493
    Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [64, 768]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: ab5d884135f2186aef89
    Cij_Aik_Bkj_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL2_RT64_1_SW8_SK1_UPC1_VA0:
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
      source_hash: 06517f396ad4f3100a6d
    Cij_Aik_Bkj_SB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2:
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
      source_hash: adbc6d3566a82cb42211
    Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 8]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: b8a494a2fcec4a7e8982
    Cij_Aik_Bkj_SB_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 179a4014227f703af113
    Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: f330a72f570fcb4f1bab
    Cij_Aik_Bkj_SB_unpacked_MT16x2049x1024_CD1024_CT16_2048_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [16, 2048]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 80ad81b1cf2d0e9cf008
    Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 8]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: b8a494a2fcec4a7e8982
    Cij_Aik_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [32, 2048]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: b36342461ad8740e63ba
    Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [1024, 64]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: c2d3d6953345f2c7807f
    Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 128]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 983673f2d207c3762563
    Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [32, 480]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 6fc38991ad057c3d22aa
    Cij_Aik_Bkj_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [128, 258]
        RegisterTile: [16, 6]
        SimdWidth: 8
      source_hash: 0df3cb86d371c6f52362
    Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 8]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: f555322bac26b6a3625f
    Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [32, 480]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: e6b3724c3124040d98f5
    Cij_Aik_Bkj_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL2_RT64_1_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [64, 1]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 06517f396ad4f3100a6d
    Cij_Aik_Bjk_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL2_RT32_3_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [32, 32]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 1e2f134656a88c22b303
    Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: d69e8a66609ee180adf2
    Cij_Aik_Bjk_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [128, 258]
        RegisterTile: [16, 6]
        SimdWidth: 8
      source_hash: fd5429c4bf4537c9d1bc
    Cij_Aik_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT16_6_SW8:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [64, 516]
        RegisterTile: [16, 6]
        SimdWidth: 8
      source_hash: 5d3fefda68c8b60b8c11
    Cij_Aik_Bjk_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT64_1_SW8_SK1_UPC1_VA0:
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
      source_hash: 9b07a93d0f246953a5b6
    Cij_Aik_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_64_SW8_SK1_UPC1_VA1:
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
      source_hash: c92fb8417a9571c13ee0
    Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: aa3fda6cda08274c9bfd
    Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [64, 1024]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 24]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: e5115fd24091854e0cd5
    Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 8]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: ff578bbd76d209293041
    Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [32, 2048]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 24]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 9525e0d6d5d23cd27303
    Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 8]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: ff578bbd76d209293041
    Cij_Aik_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [8, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 24]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 8dd38471e420398fef33
    Cij_Aik_Bjk_SB_blocked_MT128x1026x1024_CD1024_CT128_1026_RT16_6_SW8:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [128, 1026]
        RegisterTile: [16, 6]
        SimdWidth: 8
      source_hash: 1592a9755b757d4c4017
    Cij_Aik_Bjk_SB_blocked_MT72x512x512_CD512_CT72_512_RT24_4_SW8:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [72, 512]
        RegisterTile: [24, 4]
        SimdWidth: 8
      source_hash: 6018f6198ecc78c3f089
    Cij_Aik_Bjk_SB_blocked_MT128x258x512_CD512_CT128_258_RT16_6_SW8:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [128, 258]
        RegisterTile: [16, 6]
        SimdWidth: 8
      source_hash: fded9325258e941be7ca
    Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 32]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 2dc4e7ea5d5ff467a450
    Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [1024, 64]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 3ebcb7dd9cc718a1b5a6
    Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [72, 512]
        RegisterTile: [24, 4]
        SimdWidth: 8
      source_hash: 5886a78591aa071b6641
    Cij_Aik_Bjk_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT64_1_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [64, 1]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 9b07a93d0f246953a5b6
    Cij_Aik_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL0_RT1_64_SW8_SK0_UPC1_VA1:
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
      source_hash: 6eeb6d2b71f4b598ce4e
    Cij_Aki_Bkj_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [32, 32]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 857f81ed7f1dad72c720
    Cij_Aki_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [32, 480]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 2e341af86d00397524ef
    Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [64, 768]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: a69cff1f94d938f2c705
    Cij_Aki_Bkj_SB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB0_PL0_RT8_1_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [8, 1]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 17b56feebbf78d48f874
    Cij_Aki_Bkj_SB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA0_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2:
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
      source_hash: dc627da95c7e9ec26f6e
    Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [32, 2048]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 8c0e4d1ea404dbfce40e
    Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [2048, 32]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [3, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 5bec494284799c9cf14c
    Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [2048, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [3, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: d1627745390c17aeb684
    Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [32, 2048]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 8c0e4d1ea404dbfce40e
    Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [1024, 64]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [3, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 92868c82baf7586a72be
    Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [480, 32]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 2e432a63e5b5bc33f112
    Cij_Aki_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 128]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 465cac148283d948d08f
    Cij_Aki_Bkj_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [480, 32]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 484c235a20a65317cb66
    Cij_Aki_Bkj_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [768, 64]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: d957279d8499f2124e76
    Cij_Aki_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [32, 480]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 7e4e370d489b1f45c8d1
    Cij_Aki_Bjk_SB_unpacked_MT513x128x256_CD256_CT512_128_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [512, 128]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 89d81129bb8df66e35a3
    Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [768, 64]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: e7a6e4f13ecf8b6ab9bb
    Cij_Aki_Bjk_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [64, 516]
        RegisterTile: [16, 6]
        SimdWidth: 8
      source_hash: 11348f4bb7559160b848
    Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [480, 32]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 1b74b256e4716a1bf5c8
    Cij_Aki_Bjk_SB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW8_SK0_UPC1_VA2:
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
      source_hash: e1a9c0049d3e795a64d4
    Cij_Aki_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_64_SW8_SK1_UPC1_VA1:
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
      source_hash: 7427804912b9de5fcbfb
    Cij_Aki_Bjk_SB_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 1cc87124cc20d8fdffe7
    Cij_Aki_Bjk_SB_unpacked_MT4x4104x16_CD16_CT4_4096_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 24]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 116d5a69468198c9cfcb
    Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [64, 1024]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 24]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 13fe6135451297861a1d
    Cij_Aki_Bjk_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [2048, 16]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: fb33c71147b1f614f580
    Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [8, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 24]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 16b7523426685f6e5ee0
    Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [768, 64]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: e5a2fbc67d86bbd8b247
    Cij_Aki_Bjk_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [32, 480]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 401ef7e523964b826e6d
    Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [480, 32]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: d8621f8b2ea4900ce145
    Cij_Aki_Bjk_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL2_RT32_3_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 128]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 53aeec3cdfbc3d878453
    Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [8, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 24]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 16b7523426685f6e5ee0
    Cij_Aki_Bjk_SB_blocked_MT128x1026x256_CD256_CT128_1026_RT16_6_SW8:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 1026]
        RegisterTile: [16, 6]
        SimdWidth: 8
      source_hash: b1658626219098043c89
    Cij_Aki_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL0_RT1_64_SW8_SK0_UPC1_VA1:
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
      source_hash: c02872beffd63ef0c104
    Cij_Aik_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 128
        CacheTile: [64, 384]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [16, 3]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 26daa9cba37a03b2fb9c
    Cij_Aik_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 192]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [16, 3]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: e685aec243b28c16f442
    Cij_Aik_Bkj_DB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL2_RT32_1_SW4_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [32, 1]
        SimdWidth: 4
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 9409398fae3bcbfe5b54
    Cij_Aik_Bkj_DB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW4_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 8]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 299416710fea3096de44
    Cij_Aik_Bkj_DB_unpacked_MT768x32x256_CD256_CT768_32_PA0_PB0_PL2_RT12_4_SW4_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [768, 32]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [12, 4]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 2811a0b1551ad8cc4f39
    Cij_Aik_Bkj_DB_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW4_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 3]
        SimdWidth: 4
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 9548d1fadd248d2e87df
    Cij_Aik_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 128
        CacheTile: [128, 192]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [16, 3]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 564eea8bb539d12a5b6e
    Cij_Aik_Bkj_DB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT16_3_SW4_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 128]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [16, 3]
        SimdWidth: 4
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 19026396e25f84afcecc
    Cij_Aik_Bjk_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL0_RT12_4_SW4_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [1024, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [12, 4]
        SimdWidth: 4
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 69dd65a89ef1a36a27c2
    Cij_Aik_Bjk_DB_blocked_MT72x1024x512_CD512_CT72_1024_RT12_4_SW4:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [72, 1024]
        RegisterTile: [12, 4]
        SimdWidth: 4
      source_hash: 6b2ee7364f29f6798792
    Cij_Aik_Bjk_DB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT32_1_SW4_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [32, 1]
        SimdWidth: 4
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: f87d30e153e53178d3b4
    Cij_Aik_Bjk_DB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_32_SW4_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [1, 32]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: eb59fa149d1e458ca358
    Cij_Aik_Bjk_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL2_RT12_4_SW4_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [1024, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [12, 4]
        SimdWidth: 4
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 5cfebaec6f1c22e321d7
    Cij_Aik_Bjk_DB_unpacked_MT8x2052x16_CD16_CT8_2048_PA0_PB0_PL2_RT4_12_SW4_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [8, 2048]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 12]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 73f96bd68b80c4d5b197
    Cij_Aik_Bjk_DB_unpacked_MT384x64x128_CD128_CT384_64_PA1_PB1_PL2_RT3_16_SW4_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 128
        CacheTile: [384, 64]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [3, 16]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 2e272661c06fae709863
    Cij_Aik_Bjk_DB_unpacked_MT64x384x256_CD256_CT64_384_PA1_PB1_PL2_RT16_3_SW4_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 384]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [16, 3]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 948f2fe4aac22f704838
    Cij_Aik_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL0_RT4_12_SW4_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [32, 1024]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 12]
        SimdWidth: 4
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 93d67f56c44efcd964b9
    Cij_Aki_Bkj_DB_unpacked_MT384x64x256_CD256_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [384, 64]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 16]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: b580c8ea867f8aead461
    Cij_Aki_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 128
        CacheTile: [64, 384]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [16, 3]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: caab69a98f05288a02ef
    Cij_Aki_Bkj_DB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB0_PL0_RT8_1_SW4_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [8, 1]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 40c24d0587363fa6ffce
    Cij_Aki_Bkj_DB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA0_PB0_PL0_RT1_8_SW4_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [1, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 8]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 6454f33b507f8d1d1360
    Cij_Aki_Bkj_DB_unpacked_MT1026x16x1024_CD1024_CT1024_16_PA0_PB0_PL0_RT3_4_SW4_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [1024, 16]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [3, 4]
        SimdWidth: 4
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 53235d5aa5e5928a6c69
    Cij_Aki_Bkj_DB_unpacked_MT16x1026x1024_CD1024_CT16_1024_PA0_PB0_PL0_RT4_3_SW4_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [16, 1024]
        PackA: 0
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 3]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: abfb3aa4f5e26e41a673
    Cij_Aki_Bkj_DB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT16_3_SW4_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 64]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [16, 3]
        SimdWidth: 4
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 355f2da77e1c347dcedb
    Cij_Aki_Bjk_DB_unpacked_MT384x64x128_CD128_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 128
        CacheTile: [384, 64]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 16]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: e38fe9318cbfa5b84381
    Cij_Aki_Bjk_DB_unpacked_MT384x64x256_CD256_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [384, 64]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 16]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 955941497c6adde1df38
    Cij_Aki_Bjk_DB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW4_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [8, 1]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: f50057d18ffd6b01b7f8
    Cij_Aki_Bjk_DB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_32_SW4_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [1, 32]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: fb158591b4cd5d573e81
    Cij_Aki_Bjk_DB_unpacked_MT2049x8x1024_CD1024_CT2048_8_PA0_PB1_PL0_RT3_4_SW4_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [2048, 8]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 4]
        SimdWidth: 4
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 65d08f106d1300394525
    Cij_Aki_Bjk_DB_unpacked_MT8x2052x16_CD16_CT8_2048_PA0_PB0_PL2_RT4_12_SW4_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [8, 2048]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 12]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: b9bcac26dc92eb20a922
    Cij_Aki_Bjk_DB_unpacked_MT32x768x128_CD128_CT32_768_PA0_PB0_PL2_RT4_12_SW4_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 128
        CacheTile: [32, 768]
        PackA: 0
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 12]
        SimdWidth: 4
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: f984fb9b1c7407845598
    Cij_Aik_Bkj_HHS_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 512]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 0c8ec123111b4a2db246
    Cij_Aik_Bkj_HHS_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL0_RT64_1_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [64, 1]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: aea073ca3965e1f10042
    Cij_Aik_Bkj_HHS_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2:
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
      source_hash: ae09eb8edee7d92cf31a
    Cij_Aik_Bkj_HHS_BH_unpacked_MT4104x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 998946dbff0749dee911
    Cij_Aik_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 6729e886c85dee98fca3
    Cij_Aik_Bkj_HHS_BH_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL0_RT32_3_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 128]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: fc99c712bdaecfce8cb5
    Cij_Aik_Bkj_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 32]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 1f11670ad4e1afbe05f9
    Cij_Aik_Bjk_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL2_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [512, 128]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: e80595055d237e323e30
    Cij_Aik_Bjk_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 32]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 5cbddce671259eea54aa
    Cij_Aik_Bjk_HHS_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL2_RT64_1_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [64, 1]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: d20773b8c577b2ceac9f
    Cij_Aik_Bjk_HHS_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL0_RT1_64_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 64]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 74f0c3901f4fdcfa4d18
    Cij_Aik_Bjk_HHS_BH_unpacked_MT4104x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: e333704d9bbb3755933c
    Cij_Aik_Bjk_HHS_BH_unpacked_MT4x4104x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 24]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 1611f019e9825575675d
    Cij_Aik_Bjk_HHS_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [1024, 64]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 6144ea90c8856afee085
    Cij_Aik_Bjk_HHS_BH_unpacked_MT64x1032x16_CD16_CT64_1024_PA1_PB1_PL2_RT4_24_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [64, 1024]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [4, 24]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 062be37fee9997e55ab8
    Cij_Aik_Bjk_HHS_BH_unpacked_MT129x128x256_CD256_CT128_128_PA1_PB1_PL2_RT3_4_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 128]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [3, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: aaaf572eafae0e756fef
    Cij_Aki_Bkj_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [512, 128]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: b18748289fefa0772504
    Cij_Aki_Bkj_HHS_BH_unpacked_MT768x64x512_CD512_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [768, 64]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 14b4e050d6550e9a4d21
    Cij_Aki_Bkj_HHS_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW8_SK0_UPC1_VA2:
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
      source_hash: 09c85ec75b25bd77728f
    Cij_Aki_Bkj_HHS_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2:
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
      source_hash: 8a878c87f4078a05bad6
    Cij_Aki_Bkj_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 79a19de8c92dd7bae905
    Cij_Aki_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 4e6fffb06fde7c702fa3
    Cij_Aki_Bkj_HHS_BH_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA1_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 1024
        CacheTile: [2048, 32]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: e24631f6afbdcb440578
    Cij_Aki_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 4e6fffb06fde7c702fa3
    Cij_Aki_Bjk_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [512, 128]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 94bff6cedcd97bcc9e80
    Cij_Aki_Bjk_HHS_BH_unpacked_MT768x64x512_CD512_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 512
        CacheTile: [768, 64]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 810722f98e8fd3754aa4
    Cij_Aki_Bjk_HHS_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW8_SK0_UPC1_VA2:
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
      source_hash: 56e6b1703de5d21e3fd5
    Cij_Aki_Bjk_HHS_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL2_RT1_64_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [1, 64]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: c5e5099a3b089eca338d
    Cij_Aki_Bjk_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 1a294a61dbdc2ff4229a
    Cij_Aki_Bjk_HHS_BH_unpacked_MT4x4104x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 2
        RegisterTile: [4, 24]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 0a7eb8b16e111a90f324
    Cij_Aki_Bjk_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 1a294a61dbdc2ff4229a
    Cij_Aki_Bjk_HHS_BH_unpacked_MT768x64x256_CD256_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [768, 64]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 00b7ddb283f75b2e99d3
    Cij_Aik_Bkj_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [1024, 64]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 1eda8c5c1e6ebd792d23
    Cij_Aik_Bkj_I8II_BH_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [144, 1024]
        RegisterTile: [24, 4]
        SimdWidth: 8
      source_hash: fe81824c695842edc58c
    Cij_Aik_Bkj_I8II_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL2_RT64_1_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [64, 1]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: ed0a58b749983dd0aa9d
    Cij_Aik_Bkj_I8II_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2:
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
      source_hash: 039414ed452420e3e846
    Cij_Aik_Bkj_I8II_BH_unpacked_MT4104x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 1982f71777a98f0f00ce
    Cij_Aik_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 47c86f261b101609aefe
    Cij_Aik_Bkj_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 512]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: e30ffae1ea1be8373f6c
    Cij_Aik_Bkj_I8II_BH_unpacked_MT4104x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 1982f71777a98f0f00ce
    Cij_Aik_Bjk_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [1024, 64]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: a079b997b4e93bd4bc7f
    Cij_Aik_Bjk_I8II_BH_blocked_MT144x1024x256_CD256_CT144_1024_RT24_4_SW8:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [144, 1024]
        RegisterTile: [24, 4]
        SimdWidth: 8
      source_hash: 0753786d83f377ac9f65
    Cij_Aik_Bjk_I8II_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL2_RT64_1_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [4096, 1]
        PackA: 0
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [64, 1]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: a8c379518b1b4072c579
    Cij_Aik_Bjk_I8II_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL0_RT1_64_SW8_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 64]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 2545f912170442826e86
    Cij_Aik_Bjk_I8II_BH_unpacked_MT4104x8x16_CD16_CT4096_8_PA1_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4096, 8]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 7b466110ca067de70e08
    Cij_Aik_Bjk_I8II_BH_unpacked_MT4x4104x16_CD16_CT4_4096_PA1_PB0_PL0_RT4_24_SW8_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 24]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 9b9075c71ea0e384501e
    Cij_Aik_Bjk_I8II_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [2048, 32]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 3b2e73874e086f7949d5
    Cij_Aik_Bjk_I8II_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL2_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [512, 128]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 95d465fe4946a3e8eddc
    Cij_Aik_Bjk_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL0_RT24_4_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [1024, 64]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [24, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 6b117b7665fe0206a86d
    Cij_Aki_Bkj_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 512]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 0249a5d9944bac35ff29
    Cij_Aki_Bkj_I8II_BH_blocked_MT144x1024x512_CD512_CT144_1024_RT24_4_SW8:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [144, 1024]
        RegisterTile: [24, 4]
        SimdWidth: 8
      source_hash: 2dea04e5c5e66b160358
    Cij_Aki_Bkj_I8II_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW8_SK0_UPC1_VA2:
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
      source_hash: 4b80728d84724f61ce19
    Cij_Aki_Bkj_I8II_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2:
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
      source_hash: fbd4150f4f8f1caa1a2c
    Cij_Aki_Bkj_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: a04dc68c74ba9eed1d20
    Cij_Aki_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: b9be5ab7ff3b79aa37eb
    Cij_Aki_Bkj_I8II_BH_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL0_RT32_3_SW8_SK1_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 128]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: 172bcaa013f04db467bd
    Cij_Aki_Bjk_I8II_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [512, 128]
        PackA: 1
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 32]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: 2147fb7aa8544fd788ca
    Cij_Aki_Bjk_I8II_BH_blocked_MT144x1024x256_CD256_CT144_1024_RT24_4_SW8:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [144, 1024]
        RegisterTile: [24, 4]
        SimdWidth: 8
      source_hash: 2a09c475e3d59c9d1c56
    Cij_Aki_Bjk_I8II_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW8_SK0_UPC1_VA2:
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
      source_hash: f41d5ac11c1acfa351e6
    Cij_Aki_Bjk_I8II_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL0_RT1_64_SW8_SK0_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 8
        CacheTile: [1, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [1, 64]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: e2b4317d87976de37782
    Cij_Aki_Bjk_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2:
      family: unpacked
      parameters:
        CacheDepth: 4096
        CacheTile: [4096, 4]
        PackA: 0
        PackB: 1
        PrefetchLines: 0
        RegisterTile: [3, 4]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 2
      source_hash: 0f176522887f14e0c6db
    Cij_Aki_Bjk_I8II_BH_unpacked_MT64x1032x16_CD16_CT64_1024_PA1_PB1_PL2_RT4_24_SW8_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [64, 1024]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [4, 24]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: b9fdbcede14b31ed205a
    Cij_Aki_Bjk_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL2_RT32_3_SW8_SK0_UPC1_VA0:
      family: unpacked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 512]
        PackA: 1
        PackB: 1
        PrefetchLines: 2
        RegisterTile: [32, 3]
        SimdWidth: 8
        SplitK: 0
        UnitsPerCore: 1
        VectorAxis: 0
      source_hash: f41d74b8e853d1fd62be
    Cij_Aki_Bjk_I8II_BH_unpacked_MT4x4104x16_CD16_CT4_4096_PA1_PB0_PL0_RT4_24_SW8_SK1_UPC1_VA1:
      family: unpacked
      parameters:
        CacheDepth: 16
        CacheTile: [4, 4096]
        PackA: 1
        PackB: 0
        PrefetchLines: 0
        RegisterTile: [4, 24]
        SimdWidth: 8
        SplitK: 1
        UnitsPerCore: 1
        VectorAxis: 1
      source_hash: f20604b69d4a3efb99c5
    Cij_Aik_Bkj_CB_blocked_MT64x256x256_CD256_CT64_256_RT8_4_SW4:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 256]
        RegisterTile: [8, 4]
        SimdWidth: 4
      source_hash: 518aaf1327d3bf07754a
    Cij_Aik_Bjk_CB_blocked_MT64x256x256_CD256_CT64_256_RT8_4_SW4:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 256]
        RegisterTile: [8, 4]
        SimdWidth: 4
      source_hash: 11064e9efde34eba9c94
    Cij_Aik_Bjk_CB_blocked_MT64x1024x256_CD256_CT64_1024_RT8_4_SW4:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 1024]
        RegisterTile: [8, 4]
        SimdWidth: 4
      source_hash: 11ddd16cec82dae4d318
    Cij_Aki_Bkj_CB_blocked_MT64x256x512_CD512_CT64_256_RT8_4_SW4:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [64, 256]
        RegisterTile: [8, 4]
        SimdWidth: 4
      source_hash: e552518ad75a3e1c1a64
    Cij_Aki_Bkj_CB_blocked_MT64x1024x256_CD256_CT64_1024_RT8_4_SW4:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 1024]
        RegisterTile: [8, 4]
        SimdWidth: 4
      source_hash: d1128e8ce686453caf11
    Cij_Aki_Bjk_CB_blocked_MT64x256x512_CD512_CT64_256_RT8_4_SW4:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [64, 256]
        RegisterTile: [8, 4]
        SimdWidth: 4
      source_hash: 3b7d4e7c58f9025b9c35
    Cij_Aki_Bjk_CB_blocked_MT64x1024x256_CD256_CT64_1024_RT8_4_SW4:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 1024]
        RegisterTile: [8, 4]
        SimdWidth: 4
      source_hash: 062876371f36ebfc553b
    Cij_Aik_Bkj_ZB_blocked_MT64x128x256_CD256_CT64_128_RT4_4_SW2:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 128]
        RegisterTile: [4, 4]
        SimdWidth: 2
      source_hash: 433cc20023286ca47e02
    Cij_Aik_Bkj_ZB_blocked_MT64x128x128_CD128_CT64_128_RT4_4_SW2:
      family: blocked
      parameters:
        CacheDepth: 128
        CacheTile: [64, 128]
        RegisterTile: [4, 4]
        SimdWidth: 2
      source_hash: 7b84642f7f36ebe8f7d9
    Cij_Aik_Bjk_ZB_blocked_MT64x128x128_CD128_CT64_128_RT4_4_SW2:
      family: blocked
      parameters:
        CacheDepth: 128
        CacheTile: [64, 128]
        RegisterTile: [4, 4]
        SimdWidth: 2
      source_hash: ab55d293606892287f47
    Cij_Aki_Bkj_ZB_blocked_MT32x512x128_CD128_CT32_512_RT4_4_SW2:
      family: blocked
      parameters:
        CacheDepth: 128
        CacheTile: [32, 512]
        RegisterTile: [4, 4]
        SimdWidth: 2
      source_hash: 94169c47a4d54fcc5619
    Cij_Aki_Bkj_ZB_blocked_MT64x128x128_CD128_CT64_128_RT4_4_SW2:
      family: blocked
      parameters:
        CacheDepth: 128
        CacheTile: [64, 128]
        RegisterTile: [4, 4]
        SimdWidth: 2
      source_hash: 272d7811a0b00d473af2
    Cij_Aki_Bjk_ZB_blocked_MT64x128x128_CD128_CT64_128_RT4_4_SW2:
      family: blocked
      parameters:
        CacheDepth: 128
        CacheTile: [64, 128]
        RegisterTile: [4, 4]
        SimdWidth: 2
      source_hash: 601b1bb2a42b93bcb327
  entries:
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 32, n: 32, k: 32, batch: 1, lda: 32,
      ldb: 32, ldc: 32, ldd: 32, stride_a: 1024, stride_b: 1024, stride_c: 1024, stride_d: 1024,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0
    time_us: 2.8774
    gflops: 22.776117
    spread: 0.13518
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 8.6815,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 7.895,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 7.6445,
      Cij_Aik_Bkj_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 6.903,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 6.728,
      Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 6.281,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 4.078,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 3.877,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 3.2759,
      Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 2.985,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 2.866}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0
    time_us: 17.8806
    gflops: 98.960438
    spread: 0.32845
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 52.017,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 42.9305,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 42.8355,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 41.1475,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 37.756,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 34.435,
      Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 33.182,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 33.072,
      Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 31.299,
      Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 18.7023}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 250, n: 250, k: 250, batch: 1, lda: 250,
      ldb: 250, ldc: 250, ldd: 250, stride_a: 62500, stride_b: 62500, stride_c: 62500,
      stride_d: 62500, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 186.62
    gflops: 167.45258
    spread: 0.01515
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 553.452,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 492.6925,
      Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 455.7835, Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 407.643,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 394.704,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 377.4425,
      Cij_Aik_Bkj_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8: 369.3215,
      Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 351.6335}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 512, k: 512, batch: 1, lda: 512,
      ldb: 512, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8
    time_us: 1646.4991
    gflops: 163.03407
    spread: 0.02318
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 4053.7815,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 3847.0645,
      Cij_Aik_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 3554.1005,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 2962.1175,
      Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 2122.545,
      Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 2114.831,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 2026.826,
      Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 1995.908,
      Cij_Aik_Bkj_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8: 1971.492}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1200, n: 1200, k: 1200, batch: 1, lda: 1200,
      ldb: 1200, ldc: 1200, ldd: 1200, stride_a: 1440000, stride_b: 1440000, stride_c: 1440000,
      stride_d: 1440000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 20017.194
    gflops: 172.65157
    spread: 0.04059
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 49930.719,
      Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 29394.495,
      Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 26316.241,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 24739.418,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 24662.324,
      Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 23402.145,
      Cij_Aik_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 23341.33,
      Cij_Aik_Bkj_SB_unpacked_MT16x2049x1024_CD1024_CT16_2048_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 23257.584,
      Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 22427.8,
      Cij_Aik_Bkj_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8: 21514.389}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL2_RT64_1_SW8_SK1_UPC1_VA0
    time_us: 204.6543
    gflops: 40.028477
    spread: 0.25494
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL2_RT64_1_SW8_SK0_UPC1_VA0: 558.5155}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1, n: 2000, k: 2048, batch: 1, lda: 1,
      ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2
    time_us: 207.1026
    gflops: 39.555274
    spread: 0.21561
    rivals: {Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 1836.98,
      Cij_Aik_Bkj_SB_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 473.1005}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2000, n: 3, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 6144, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0
    time_us: 253.9853
    gflops: 96.761505
    spread: 0.06413
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 621.484,
      Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 534.8165,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 520.775,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 495.9135}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 3, n: 2000, k: 2048, batch: 1, lda: 3,
      ldb: 2048, ldc: 3, ldd: 3, stride_a: 6144, stride_b: 4096000, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2
    time_us: 259.7888
    gflops: 94.599921
    spread: 0.04549
    rivals: {Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 1954.309,
      Cij_Aik_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 1024.037,
      Cij_Aik_Bkj_SB_unpacked_MT16x2049x1024_CD1024_CT16_2048_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 627.6655}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0
    time_us: 478.5463
    gflops: 136.94809
    spread: 0.06312
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 742.305,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 540.392,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 493.965,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 493.274}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 8, n: 2000, k: 2048, batch: 1, lda: 8,
      ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT16x2049x1024_CD1024_CT16_2048_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2
    time_us: 549.4636
    gflops: 119.27269
    spread: 0.15477
    rivals: {Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 1874.1,
      Cij_Aik_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 649.572,
      Cij_Aik_Bkj_SB_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 564.6195}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2000, n: 16, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 32768, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0
    time_us: 931.1715
    gflops: 140.76032
    spread: 0.02622
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 1587.2325,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 1435.258,
      Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 1418.386,
      Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 1373.823,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 1358.584,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 1307.924,
      Cij_Aik_Bkj_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 1304.864,
      Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 1300.921,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 1279.546,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 962.407,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 934.9954}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 16, n: 2000, k: 2048, batch: 1, lda: 16,
      ldb: 2048, ldc: 16, ldd: 16, stride_a: 32768, stride_b: 4096000, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2
    time_us: 1016.0855
    gflops: 128.99702
    spread: 0.06085
    rivals: {Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 1815.57,
      Cij_Aik_Bkj_SB_unpacked_MT16x2049x1024_CD1024_CT16_2048_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 928.699}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2000, n: 32, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 65536, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0
    time_us: 2188.5107
    gflops: 119.78191
    spread: 0.05744
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 4886.942,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 4277.2195,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 4273.107,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 2908.0505,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 2887.9985,
      Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 2820.9325,
      Cij_Aik_Bkj_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 2724.667,
      Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 2422.907,
      Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 2361.4675,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 2317.169,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 2178.91}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 32, n: 2000, k: 2048, batch: 1, lda: 32,
      ldb: 2048, ldc: 32, ldd: 32, stride_a: 65536, stride_b: 4096000, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0
    time_us: 2122.8567
    gflops: 123.48643
    spread: 0.24081
    rivals: {Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 3108.7265,
      Cij_Aik_Bkj_SB_unpacked_MT16x2049x1024_CD1024_CT16_2048_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 2784.5995,
      Cij_Aik_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 2698.8895,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 2682.8895,
      Cij_Aik_Bkj_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 2314.214,
      Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 2279.8315,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 2204.208,
      Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 1964.239,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 1938.611}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2000, n: 64, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 131072, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 4134.8784
    gflops: 126.79647
    spread: 0.04966
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 8735.258,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 6879.262,
      Cij_Aik_Bkj_SB_unpacked_MT16x2049x1024_CD1024_CT16_2048_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 6866.9395,
      Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 6859.565,
      Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 6805.825,
      Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 6716.007,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 6468.6735,
      Cij_Aik_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 6420.0075,
      Cij_Aik_Bkj_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 5740.4,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 3782.453}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 64, n: 2000, k: 2048, batch: 1, lda: 64,
      ldb: 2048, ldc: 64, ldd: 64, stride_a: 131072, stride_b: 4096000, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 3242.7212
    gflops: 161.68149
    spread: 0.03783
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT16x2049x1024_CD1024_CT16_2048_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 4714.634,
      Cij_Aik_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 4561.4865,
      Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 4555.0605,
      Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 3829.631,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 3472.4627,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 3430.996,
      Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 3384.4189,
      Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 3251.5511}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2000, n: 200, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 409600, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 12518.127
    gflops: 130.8822
    spread: 0.27267
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 20757.712,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 19688.029,
      Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 19142.232,
      Cij_Aik_Bkj_SB_unpacked_MT16x2049x1024_CD1024_CT16_2048_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 14613.576,
      Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 11604.401,
      Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 11365.414,
      Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 11214.812,
      Cij_Aik_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 11009.988,
      Cij_Aik_Bkj_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8: 11008.936,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 10320.277}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 200, n: 2000, k: 2048, batch: 1, lda: 200,
      ldb: 2048, ldc: 200, ldd: 200, stride_a: 409600, stride_b: 4096000, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8
    time_us: 14139.402
    gflops: 115.87477
    spread: 0.11293
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT16x2049x1024_CD1024_CT16_2048_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 26494.791,
      Cij_Aik_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 24981.432,
      Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 23742.306,
      Cij_Aik_Bkj_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 23565.069,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 16301.227,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 15346.127,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 15193.513,
      Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 15110.167,
      Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 14578.58,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 14574.794,
      Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 11737.741,
      Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 10829.049}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 48, n: 48, k: 40000, batch: 1, lda: 48,
      ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0
    time_us: 2499.023
    gflops: 73.756824
    spread: 0.26891
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 3578.171,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 3109.2825,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 3001.7015,
      Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 2999.2615,
      Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 2963.1785,
      Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 2931.0395,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 2534.6261,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 2533.2687}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 110, n: 110, k: 20000, batch: 1, lda: 110,
      ldb: 20000, ldc: 110, ldd: 110, stride_a: 2200000, stride_b: 2200000, stride_c: 12100,
      stride_d: 12100, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 4511.5272
    gflops: 107.28075
    spread: 0.19194
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 7116.076,
      Cij_Aik_Bkj_SB_unpacked_MT16x2049x1024_CD1024_CT16_2048_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 6825.8075,
      Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 6568.38,
      Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 6112.817,
      Cij_Aik_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 5926.799,
      Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 4982.501, Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 4720.8354,
      Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 4612.397,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 4549.54}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1000, n: 1000, k: 64, batch: 1, lda: 1000,
      ldb: 64, ldc: 1000, ldd: 1000, stride_a: 64000, stride_b: 64000, stride_c: 1000000,
      stride_d: 1000000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0
    time_us: 1160.8194
    gflops: 110.26694
    spread: 0.05334
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 1789.191,
      Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 1749.927,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 1704.1915,
      Cij_Aik_Bkj_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8: 1433.855,
      Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 1406.3085,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 1331.764,
      Cij_Aik_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 1147.805,
      Cij_Aik_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 1092.1755,
      Cij_Aik_Bkj_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 892.081}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 400, n: 1, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 400, stride_c: 400,
      stride_d: 400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL2_RT64_1_SW8_SK0_UPC1_VA0
    time_us: 19.5199
    gflops: 16.393527
    spread: 0.25984
    rivals: {Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 50.67,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 49.2875,
      Cij_Aik_Bkj_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 45.25,
      Cij_Aik_Bkj_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 33.0925,
      Cij_Aik_Bkj_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL2_RT64_1_SW8_SK1_UPC1_VA0: 27.4863,
      Cij_Aik_Bkj_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 24.576}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1, n: 400, k: 400, batch: 1, lda: 1,
      ldb: 400, ldc: 1, ldd: 1, stride_a: 400, stride_b: 160000, stride_c: 400, stride_d: 400,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_SB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2
    time_us: 17.4354
    gflops: 18.353465
    spread: 0.21544
    rivals: {Cij_Aik_Bkj_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8: 142.066}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 32, n: 32, k: 32, batch: 1, lda: 32,
      ldb: 32, ldc: 32, ldd: 32, stride_a: 1024, stride_b: 1024, stride_c: 1024, stride_d: 1024,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL2_RT32_3_SW8_SK1_UPC1_VA0
    time_us: 3.6317
    gflops: 18.045543
    spread: 0.50903
    rivals: {Cij_Aik_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT16_6_SW8: 41.7985,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 21.26,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 11.482,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 7.2285,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 5.826,
      Cij_Aik_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1: 4.208,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 3.737}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0
    time_us: 26.6217
    gflops: 66.46728
    spread: 0.14231
    rivals: {Cij_Aik_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT16_6_SW8: 48.451,
      Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 34.986,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 34.334,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 31.158,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 28.594,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 28.033,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 26.84}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 250, n: 250, k: 250, batch: 1, lda: 250,
      ldb: 250, ldc: 250, ldd: 250, stride_a: 62500, stride_b: 62500, stride_c: 62500,
      stride_d: 62500, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8
    time_us: 289.8968
    gflops: 107.79698
    spread: 0.49849
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 740.812,
      Cij_Aik_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT16_6_SW8: 625.5665, Cij_Aik_Bjk_SB_blocked_MT128x258x512_CD512_CT128_258_RT16_6_SW8: 601.391,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 532.1865,
      Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 511.6035, Cij_Aik_Bjk_SB_blocked_MT72x512x512_CD512_CT72_512_RT24_4_SW8: 504.3645,
      Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 487.6235,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 463.944,
      Cij_Aik_Bjk_SB_blocked_MT128x1026x1024_CD1024_CT128_1026_RT16_6_SW8: 427.771,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 357.8702,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 313.157}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 512, n: 512, k: 512, batch: 1, lda: 512,
      ldb: 512, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT16_6_SW8
    time_us: 1637.4729
    gflops: 163.93276
    spread: 0.07543
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 4790.5705,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 3603.1575,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 3533.1565,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 3496.367,
      Cij_Aik_Bjk_SB_blocked_MT128x1026x1024_CD1024_CT128_1026_RT16_6_SW8: 2422.396,
      Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 2414.942, Cij_Aik_Bjk_SB_blocked_MT72x512x512_CD512_CT72_512_RT24_4_SW8: 2408.691,
      Cij_Aik_Bjk_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8: 2271.243,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 2263.239,
      Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 2223.334,
      Cij_Aik_Bjk_SB_blocked_MT128x258x512_CD512_CT128_258_RT16_6_SW8: 1660.5558}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 1200, n: 1200, k: 1200, batch: 1, lda: 1200,
      ldb: 1200, ldc: 1200, ldd: 1200, stride_a: 1440000, stride_b: 1440000, stride_c: 1440000,
      stride_d: 1440000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8
    time_us: 27559.211
    gflops: 125.40272
    spread: 0.02537
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL2_RT32_3_SW8_SK1_UPC1_VA0: 47414.622,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 45769.045,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 41103.808,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 40430.382,
      Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 40273.984,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 40087.435,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 39874.561,
      Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 33894.072,
      Cij_Aik_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT16_6_SW8: 32112.015, Cij_Aik_Bjk_SB_blocked_MT72x512x512_CD512_CT72_512_RT24_4_SW8: 32081.117,
      Cij_Aik_Bjk_SB_blocked_MT128x258x512_CD512_CT128_258_RT16_6_SW8: 25543.384}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2000,
      ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT64_1_SW8_SK1_UPC1_VA0
    time_us: 262.233
    gflops: 31.239394
    spread: 0.16683
    rivals: {Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 1927.269,
      Cij_Aik_Bjk_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT64_1_SW8_SK0_UPC1_VA0: 421.179}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 1, n: 2000, k: 2048, batch: 1, lda: 1,
      ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_64_SW8_SK1_UPC1_VA1
    time_us: 287.5185
    gflops: 28.49208
    spread: 0.10716
    rivals: {Cij_Aik_Bjk_SB_blocked_MT128x1026x1024_CD1024_CT128_1026_RT16_6_SW8: 2613.344,
      Cij_Aik_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL0_RT1_64_SW8_SK0_UPC1_VA1: 520.6805}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2000, n: 3, k: 2048, batch: 1, lda: 2000,
      ldb: 3, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 6144, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0
    time_us: 516.7733
    gflops: 47.556637
    spread: 0.02366
    rivals: {Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 2884.952,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 836.8825,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 713.786,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 711.9185,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 445.514,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 400.229}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 3, n: 2000, k: 2048, batch: 1, lda: 3,
      ldb: 2000, ldc: 3, ldd: 3, stride_a: 6144, stride_b: 4096000, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1
    time_us: 532.5429
    gflops: 46.148395
    spread: 0.02895
    rivals: {Cij_Aik_Bjk_SB_blocked_MT128x1026x1024_CD1024_CT128_1026_RT16_6_SW8: 3657.119,
      Cij_Aik_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1: 916.496,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 536.599}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2000,
      ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0
    time_us: 666.075
    gflops: 98.391322
    spread: 0.03056
    rivals: {Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 3366.234,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 1492.1945,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 1480.187,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 990.174,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 706.7874,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 668.6061}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 8, n: 2000, k: 2048, batch: 1, lda: 8,
      ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1
    time_us: 953.3616
    gflops: 68.742018
    spread: 0.04728
    rivals: {Cij_Aik_Bjk_SB_blocked_MT128x1026x1024_CD1024_CT128_1026_RT16_6_SW8: 3472.864,
      Cij_Aik_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1: 744.524,
      Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 644.167}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2000, n: 16, k: 2048, batch: 1, lda: 2000,
      ldb: 16, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 32768, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0
    time_us: 1841.1608
    gflops: 71.189871
    spread: 0.03484
    rivals: {Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 4194.095,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 4141.936,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 2615.713,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 2064.1855,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 1799.3095,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 1375.055}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 16, n: 2000, k: 2048, batch: 1, lda: 16,
      ldb: 2000, ldc: 16, ldd: 16, stride_a: 32768, stride_b: 4096000, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1
    time_us: 1310.2757
    gflops: 100.03391
    spread: 0.12626
    rivals: {Cij_Aik_Bjk_SB_blocked_MT128x1026x1024_CD1024_CT128_1026_RT16_6_SW8: 4052.589,
      Cij_Aik_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1: 1368.8832,
      Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 1331.3115}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2000, n: 32, k: 2048, batch: 1, lda: 2000,
      ldb: 32, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 65536, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0
    time_us: 1930.4908
    gflops: 135.79137
    spread: 0.16172
    rivals: {Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 3655.761,
      Cij_Aik_Bjk_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL2_RT32_3_SW8_SK1_UPC1_VA0: 3238.9355,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 3194.973,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 2989.198,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 2756.6375,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 2711.9235,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 2118.1077}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 32, n: 2000, k: 2048, batch: 1, lda: 32,
      ldb: 2000, ldc: 32, ldd: 32, stride_a: 65536, stride_b: 4096000, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1
    time_us: 3783.8956
    gflops: 69.278867
    spread: 0.04885
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL2_RT32_3_SW8_SK1_UPC1_VA0: 3658.9065,
      Cij_Aik_Bjk_SB_blocked_MT128x1026x1024_CD1024_CT128_1026_RT16_6_SW8: 3319.6565,
      Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 1978.6905,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 1855.9855}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2000, n: 64, k: 2048, batch: 1, lda: 2000,
      ldb: 64, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 131072, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0
    time_us: 7922.8919
    gflops: 66.173817
    spread: 0.13734
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 8200.5265,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 7603.91,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 7536.053,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 7434.403,
      Cij_Aik_Bjk_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL2_RT32_3_SW8_SK1_UPC1_VA0: 7433.866,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 5874.942,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 5834.616,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 5434.486,
      Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 5213.313, Cij_Aik_Bjk_SB_blocked_MT72x512x512_CD512_CT72_512_RT24_4_SW8: 4969.657}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 64, n: 2000, k: 2048, batch: 1, lda: 64,
      ldb: 2000, ldc: 64, ldd: 64, stride_a: 131072, stride_b: 4096000, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT128x1026x1024_CD1024_CT128_1026_RT16_6_SW8
    time_us: 5907.7327
    gflops: 88.74606
    spread: 0.28338
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 10845.55,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 9167.4225,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 8619.722,
      Cij_Aik_Bjk_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL2_RT32_3_SW8_SK1_UPC1_VA0: 8485.38,
      Cij_Aik_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT16_6_SW8: 8259.582, Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 8006.924,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 7679.541,
      Cij_Aik_Bjk_SB_blocked_MT128x258x512_CD512_CT128_258_RT16_6_SW8: 7672.9935,
      Cij_Aik_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1: 6115.151,
      Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 6076.941,
      Cij_Aik_Bjk_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8: 5263.407}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2000, n: 200, k: 2048, batch: 1, lda: 2000,
      ldb: 200, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 409600, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT72x512x512_CD512_CT72_512_RT24_4_SW8
    time_us: 13667.044
    gflops: 119.87962
    spread: 0.19407
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 35220.465,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 32573.609,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 19997.69,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 19595.987,
      Cij_Aik_Bjk_SB_blocked_MT128x1026x1024_CD1024_CT128_1026_RT16_6_SW8: 13725.573,
      Cij_Aik_Bjk_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8: 13246.626,
      Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 12554.05,
      Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 11419.826,
      Cij_Aik_Bjk_SB_blocked_MT128x258x512_CD512_CT128_258_RT16_6_SW8: 11334.686,
      Cij_Aik_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT16_6_SW8: 11117.89}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 200, n: 2000, k: 2048, batch: 1, lda: 200,
      ldb: 2000, ldc: 200, ldd: 200, stride_a: 409600, stride_b: 4096000, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT128x258x512_CD512_CT128_258_RT16_6_SW8
    time_us: 11546.608
    gflops: 141.89449
    spread: 0.08982
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 13712.84,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 13420.371,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 13320.214,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 12444.214,
      Cij_Aik_Bjk_SB_blocked_MT72x512x512_CD512_CT72_512_RT24_4_SW8: 12156.856, Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 12010.992,
      Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 11531.725,
      Cij_Aik_Bjk_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8: 11013.925,
      Cij_Aik_Bjk_SB_blocked_MT128x1026x1024_CD1024_CT128_1026_RT16_6_SW8: 10907.386,
      Cij_Aik_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT16_6_SW8: 10885.044}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 48, n: 48, k: 40000, batch: 1, lda: 48,
      ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0
    time_us: 1460.686
    gflops: 126.18728
    spread: 0.47319
    rivals: {Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 3493.5065,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 2537.692,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 2403.511,
      Cij_Aik_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1: 2233.6175,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 1326.0735,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 1269.407,
      Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 1264.017}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 110, n: 110, k: 20000, batch: 1, lda: 110,
      ldb: 110, ldc: 110, ldd: 110, stride_a: 2200000, stride_b: 2200000, stride_c: 12100,
      stride_d: 12100, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0
    time_us: 4938.5795
    gflops: 98.00389
    spread: 0.2254
    rivals: {Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 9860.425,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 9328.544,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 8735.363,
      Cij_Aik_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT16_6_SW8: 6225.198, Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 6016.607,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 5983.685,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 5652.245,
      Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 5587.463}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 1000, n: 1000, k: 64, batch: 1, lda: 1000,
      ldb: 1000, ldc: 1000, ldd: 1000, stride_a: 64000, stride_b: 64000, stride_c: 1000000,
      stride_d: 1000000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8
    time_us: 961.7397
    gflops: 133.09215
    spread: 0.08647
    rivals: {Cij_Aik_Bjk_SB_blocked_MT72x512x512_CD512_CT72_512_RT24_4_SW8: 1598.7545,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 1582.463,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 1485.016,
      Cij_Aik_Bjk_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8: 1379.9995,
      Cij_Aik_Bjk_SB_blocked_MT128x258x512_CD512_CT128_258_RT16_6_SW8: 1225.495, Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 1174.99,
      Cij_Aik_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT16_6_SW8: 1121.861, Cij_Aik_Bjk_SB_blocked_MT128x1026x1024_CD1024_CT128_1026_RT16_6_SW8: 1101.923,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 994.883}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 400, n: 1, k: 400, batch: 1, lda: 400,
      ldb: 1, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 400, stride_c: 400,
      stride_d: 400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT64_1_SW8_SK0_UPC1_VA0
    time_us: 13.7449
    gflops: 23.281363
    spread: 0.05314
    rivals: {Cij_Aik_Bjk_SB_blocked_MT72x512x512_CD512_CT72_512_RT24_4_SW8: 62.2115,
      Cij_Aik_Bjk_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 49.6725, Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 42.8505,
      Cij_Aik_Bjk_SB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT64_1_SW8_SK1_UPC1_VA0: 41.0265,
      Cij_Aik_Bjk_SB_unpacked_MT4104x8x16_CD16_CT4096_8_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 40.8515,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL0_RT24_4_SW8_SK1_UPC1_VA0: 35.0805,
      Cij_Aik_Bjk_SB_unpacked_MT1032x64x16_CD16_CT1024_64_PA0_PB0_PL0_RT24_4_SW8_SK0_UPC1_VA0: 33.448,
      Cij_Aik_Bjk_SB_unpacked_MT2064x32x16_CD16_CT2048_32_PA0_PB0_PL2_RT24_4_SW8_SK1_UPC1_VA0: 33.272,
      Cij_Aik_Bjk_SB_unpacked_MT2064x16x16_CD16_CT2048_16_PA0_PB0_PL2_RT24_4_SW8_SK0_UPC1_VA0: 19.8379}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 1, n: 400, k: 400, batch: 1, lda: 1,
      ldb: 400, ldc: 1, ldd: 1, stride_a: 400, stride_b: 160000, stride_c: 400, stride_d: 400,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL0_RT1_64_SW8_SK0_UPC1_VA1
    time_us: 15.5285
    gflops: 20.607271
    spread: 0.15813
    rivals: {Cij_Aik_Bjk_SB_blocked_MT128x258x512_CD512_CT128_258_RT16_6_SW8: 155.6965,
      Cij_Aik_Bjk_SB_blocked_MT128x258x1024_CD1024_CT128_258_RT16_6_SW8: 148.6235,
      Cij_Aik_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1: 44.759,
      Cij_Aik_Bjk_SB_unpacked_MT32x2064x16_CD16_CT32_2048_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 33.2925,
      Cij_Aik_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 30.4825,
      Cij_Aik_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_64_SW8_SK1_UPC1_VA1: 27.632}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 32, n: 32, k: 32, batch: 1, lda: 32,
      ldb: 32, ldc: 32, ldd: 32, stride_a: 1024, stride_b: 1024, stride_c: 1024, stride_d: 1024,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0
    time_us: 2.8502
    gflops: 22.993474
    spread: 0.08797
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 18.124,
      Cij_Aki_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 12.228,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 9.633,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 7.9445,
      Cij_Aki_Bkj_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 7.6645,
      Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 5.4305}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT32x33x256_CD256_CT32_32_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0
    time_us: 19.3042
    gflops: 91.66254
    spread: 0.31806
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 38.882,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 21.4177}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 250, n: 250, k: 250, batch: 1, lda: 250,
      ldb: 250, ldc: 250, ldd: 250, stride_a: 62500, stride_b: 62500, stride_c: 62500,
      stride_d: 62500, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 190.4687
    gflops: 164.06895
    spread: 0.64568
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 440.8505,
      Cij_Aki_Bkj_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 432.6105,
      Cij_Aki_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 425.657,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 384.565,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 366.5965}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 512, n: 512, k: 512, batch: 1, lda: 512,
      ldb: 512, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 1497.6252
    gflops: 179.24074
    spread: 0.00563
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 3474.111,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 3435.203,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3082.0665,
      Cij_Aki_Bkj_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3069.1775,
      Cij_Aki_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 3063.096,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3000.3835,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 2970.4875,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 2391.9295,
      Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 2287.288}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1200, n: 1200, k: 1200, batch: 1, lda: 1200,
      ldb: 1200, ldc: 1200, ldd: 1200, stride_a: 1440000, stride_b: 1440000, stride_c: 1440000,
      stride_d: 1440000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 19419.793
    gflops: 177.96276
    spread: 0.03619
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 30681.762,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 30259.997,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 29355.272,
      Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 29223.125,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 24544.503,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 24404.822,
      Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 23166.593,
      Cij_Aki_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 22582.66,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 20385.023,
      Cij_Aki_Bkj_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 20079.746}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB0_PL0_RT8_1_SW8_SK0_UPC1_VA2
    time_us: 157.9709
    gflops: 51.857652
    spread: 0.15546
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 230.1405,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 211.4264}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA0_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2
    time_us: 141.4312
    gflops: 57.922156
    spread: 0.07296
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 420.357,
      Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 201.3203,
      Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 194.9459}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2000, n: 3, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 6144, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2
    time_us: 210.2398
    gflops: 116.89509
    spread: 0.06516
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 734.065,
      Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 606.1455,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 556.432,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 210.978}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 3, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 3, ldd: 3, stride_a: 6144, stride_b: 4096000, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2
    time_us: 239.8325
    gflops: 102.47152
    spread: 0.05912
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 568.5995,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 538.3585,
      Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 393.928,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 242.2064}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2
    time_us: 689.2314
    gflops: 95.085627
    spread: 0.19464
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 1616.878,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 1368.4075,
      Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 539.22,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 527.097}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 8, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2
    time_us: 528.9888
    gflops: 123.8892
    spread: 0.02771
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 698.749,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 647.853,
      Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 615.1092,
      Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 601.5015}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2000, n: 16, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 32768, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2
    time_us: 941.3042
    gflops: 139.2451
    spread: 0.0532
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 1199.331,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 1179.529,
      Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 1001.6006,
      Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 966.6526}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 16, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 16, ldd: 16, stride_a: 32768, stride_b: 4096000, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2
    time_us: 919.1835
    gflops: 142.59612
    spread: 0.02488
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 1427.423,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 1331.764,
      Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 1290.036,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 977.465}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2000, n: 32, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 65536, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 2012.1122
    gflops: 130.28299
    spread: 0.09326
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 2722.759,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 2466.469,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 2411.346,
      Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 2394.043,
      Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 2205.831,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1844.439,
      Cij_Aki_Bkj_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1789.071}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 32, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 32, ldd: 32, stride_a: 65536, stride_b: 4096000, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0
    time_us: 3161.5528
    gflops: 82.916218
    spread: 0.40319
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 5940.1985,
      Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 4783.7435,
      Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 4668.618,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 4426.941,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 4272.04,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 3189.9677,
      Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 2987.5095}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2000, n: 64, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 131072, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 3815.5827
    gflops: 137.40706
    spread: 0.14523
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 5011.124,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 4939.72,
      Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 4646.081,
      Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 4624.851,
      Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 4559.578,
      Cij_Aki_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 4302.376,
      Cij_Aki_Bkj_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 4057.949,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 3976.677,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 3840.402,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3701.081}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 64, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 64, ldd: 64, stride_a: 131072, stride_b: 4096000, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 3229.6763
    gflops: 162.33453
    spread: 0.22625
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 5401.019,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 5391.271,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 5341.648,
      Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 4720.42,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 4550.431,
      Cij_Aki_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 4297.908,
      Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 4138.72,
      Cij_Aki_Bkj_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3706.6315}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2000, n: 200, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 409600, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 10159.282
    gflops: 161.27124
    spread: 0.0413
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 33191.116,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 23685.79,
      Cij_Aki_Bkj_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 22098.188,
      Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 16718.788,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 15136.937,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 14354.671,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 13664.939,
      Cij_Aki_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 13396.858,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 12520.487,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 10216.292}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 200, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 200, ldd: 200, stride_a: 409600, stride_b: 4096000, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 12109.903
    gflops: 135.29423
    spread: 0.04034
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 27795.582,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 20189.368,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 19690.153,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 19188.499,
      Cij_Aki_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 16309.672,
      Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 15766.145,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 15633.145,
      Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 14266.015,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 14190.704,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 13847.592}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 48, n: 48, k: 40000, batch: 1, lda: 40000,
      ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2
    time_us: 1688.492
    gflops: 109.1625
    spread: 0.07002
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 1885.43,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 1740.635,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 1626.736}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 110, n: 110, k: 20000, batch: 1, lda: 20000,
      ldb: 20000, ldc: 110, ldd: 110, stride_a: 2200000, stride_b: 2200000, stride_c: 12100,
      stride_d: 12100, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 4302.926
    gflops: 112.4816
    spread: 0.0538
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 5244.802,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 4858.358,
      Cij_Aki_Bkj_SB_unpacked_MT32x2049x1024_CD1024_CT32_2048_PA0_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 4737.772,
      Cij_Aki_Bkj_SB_unpacked_MT1026x64x1024_CD1024_CT1024_64_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 4647.112,
      Cij_Aki_Bkj_SB_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA0_PB0_PL0_RT3_4_SW8_SK1_UPC1_VA2: 4482.074,
      Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 4424.025,
      Cij_Aki_Bkj_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 4372.829,
      Cij_Aki_Bkj_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 4316.704,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 4293.72,
      Cij_Aki_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 4139.863}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1000, n: 1000, k: 64, batch: 1, lda: 64,
      ldb: 64, ldc: 1000, ldd: 1000, stride_a: 64000, stride_b: 64000, stride_c: 1000000,
      stride_d: 1000000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT64x768x512_CD512_CT64_768_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 1162.2615
    gflops: 110.13012
    spread: 0.05727
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT32_3_SW8_SK1_UPC1_VA0: 1122.512,
      Cij_Aki_Bkj_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL0_RT32_3_SW8_SK0_UPC1_VA0: 1083.674}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 400, n: 1, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 400, stride_c: 400,
      stride_d: 400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB0_PL0_RT8_1_SW8_SK0_UPC1_VA2
    time_us: 15.5549
    gflops: 20.572296
    spread: 0.11426
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1, n: 400, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 1, ldd: 1, stride_a: 400, stride_b: 160000, stride_c: 400, stride_d: 400,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_SB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA0_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2
    time_us: 19.6999
    gflops: 16.243737
    spread: 0.14449
    rivals: {Cij_Aki_Bkj_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB0_PL0_RT3_4_SW8_SK0_UPC1_VA2: 20.548}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 32, n: 32, k: 32, batch: 1, lda: 32,
      ldb: 32, ldc: 32, ldd: 32, stride_a: 1024, stride_b: 1024, stride_c: 1024, stride_d: 1024,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 3.3082
    gflops: 19.810169
    spread: 0.44288
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL2_RT32_3_SW8_SK1_UPC1_VA0: 16.411,
      Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1: 11.206,
      Cij_Aki_Bjk_SB_unpacked_MT4x4104x16_CD16_CT4_4096_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 9.448,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 7.965,
      Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 7.729,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 7.5835,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 7.394,
      Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 6.387,
      Cij_Aki_Bjk_SB_unpacked_MT513x128x256_CD256_CT512_128_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3.6306,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3.337,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 2.715}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT513x128x256_CD256_CT512_128_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 20.7325
    gflops: 85.347739
    spread: 0.23163
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 42.274,
      Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 38.1465,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 36.192,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 34.034,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 33.503,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 32.636,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 32.161,
      Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 29.656,
      Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1: 22.0313}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 250, n: 250, k: 250, batch: 1, lda: 250,
      ldb: 250, ldc: 250, ldd: 250, stride_a: 62500, stride_b: 62500, stride_c: 62500,
      stride_d: 62500, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 234.0865
    gflops: 133.49766
    spread: 0.23126
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 525.4795,
      Cij_Aki_Bjk_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 442.589, Cij_Aki_Bjk_SB_blocked_MT128x1026x256_CD256_CT128_1026_RT16_6_SW8: 441.612,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 397.6605,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 378.7435,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 366.266,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 359.563,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 344.585,
      Cij_Aki_Bjk_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL2_RT32_3_SW8_SK1_UPC1_VA0: 314.1835,
      Cij_Aki_Bjk_SB_unpacked_MT513x128x256_CD256_CT512_128_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 217.879}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 512, n: 512, k: 512, batch: 1, lda: 512,
      ldb: 512, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8
    time_us: 1586.1042
    gflops: 169.24201
    spread: 0.04535
    rivals: {Cij_Aki_Bjk_SB_blocked_MT128x1026x256_CD256_CT128_1026_RT16_6_SW8: 3131.7945,
      Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 3048.1025,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 2729.912,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 2557.8195,
      Cij_Aki_Bjk_SB_unpacked_MT513x128x256_CD256_CT512_128_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1913.463,
      Cij_Aki_Bjk_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL2_RT32_3_SW8_SK1_UPC1_VA0: 1899.547,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1878.623,
      Cij_Aki_Bjk_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 1851.668,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1725.346,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1663.295,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1588.4746}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 1200, n: 1200, k: 1200, batch: 1, lda: 1200,
      ldb: 1200, ldc: 1200, ldd: 1200, stride_a: 1440000, stride_b: 1440000, stride_c: 1440000,
      stride_d: 1440000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 21547.702
    gflops: 160.38833
    spread: 0.53631
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 30206.987,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 28756.782,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 28181.013,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 25561.277,
      Cij_Aki_Bjk_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 25129.038,
      Cij_Aki_Bjk_SB_unpacked_MT513x128x256_CD256_CT512_128_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 24744.568,
      Cij_Aki_Bjk_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL2_RT32_3_SW8_SK1_UPC1_VA0: 24450.307,
      Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 23487.414,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 23436.899,
      Cij_Aki_Bjk_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 23147.788}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2048,
      ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW8_SK0_UPC1_VA2
    time_us: 212.2746
    gflops: 38.591522
    spread: 0.10348
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 593.9325}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 1, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_64_SW8_SK1_UPC1_VA1
    time_us: 203.3456
    gflops: 40.286094
    spread: 0.12891
    rivals: {Cij_Aki_Bjk_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 2275.491,
      Cij_Aki_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL0_RT1_64_SW8_SK0_UPC1_VA1: 216.295}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2000, n: 3, k: 2048, batch: 1, lda: 2048,
      ldb: 3, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 6144, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2
    time_us: 350.0649
    gflops: 70.204125
    spread: 0.16834
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 767.392}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 3, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 3, ldd: 3, stride_a: 6144, stride_b: 4096000, stride_c: 6000,
      stride_d: 6000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT4x4104x16_CD16_CT4_4096_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1
    time_us: 264.3037
    gflops: 92.983942
    spread: 0.28947
    rivals: {Cij_Aki_Bjk_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 2048.927,
      Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1: 599.933,
      Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 571.0795,
      Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 496.429}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2048,
      ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2
    time_us: 663.1779
    gflops: 98.821146
    spread: 0.24373
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 873.806}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 8, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1
    time_us: 493.1618
    gflops: 132.88945
    spread: 0.04267
    rivals: {Cij_Aki_Bjk_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 3505.846,
      Cij_Aki_Bjk_SB_unpacked_MT4x4104x16_CD16_CT4_4096_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 1319.982,
      Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1: 1209.7755,
      Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 985.8415}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2000, n: 16, k: 2048, batch: 1, lda: 2048,
      ldb: 16, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 32768, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2
    time_us: 901.9483
    gflops: 145.32097
    spread: 0.01541
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 16, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 16, ldd: 16, stride_a: 32768, stride_b: 4096000, stride_c: 32000,
      stride_d: 32000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1
    time_us: 951.8456
    gflops: 137.70301
    spread: 0.01587
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 2121.703,
      Cij_Aki_Bjk_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 2000.2405,
      Cij_Aki_Bjk_SB_unpacked_MT513x128x256_CD256_CT512_128_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1822.718,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1733.817,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1661.1665,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1626.2455,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1535.361,
      Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 956.0655}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2000, n: 32, k: 2048, batch: 1, lda: 2048,
      ldb: 32, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 65536, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 1466.6575
    gflops: 178.73566
    spread: 0.03975
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 1705.238,
      Cij_Aki_Bjk_SB_unpacked_MT513x128x256_CD256_CT512_128_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1539.723,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1532.059,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1520.543,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1472.1515}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 32, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 32, ldd: 32, stride_a: 65536, stride_b: 4096000, stride_c: 64000,
      stride_d: 64000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 2750.8831
    gflops: 95.294489
    spread: 0.09075
    rivals: {Cij_Aki_Bjk_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 3748.71,
      Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1: 3438.119,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3177.2595,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3031.958,
      Cij_Aki_Bjk_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL2_RT32_3_SW8_SK1_UPC1_VA0: 3031.2565,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 2946.2025,
      Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 2934.9665,
      Cij_Aki_Bjk_SB_unpacked_MT513x128x256_CD256_CT512_128_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 2602.158,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 2402.699,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 2281.553,
      Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 2225.9335}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2000, n: 64, k: 2048, batch: 1, lda: 2048,
      ldb: 64, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 131072, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 4013.3751
    gflops: 130.63519
    spread: 0.20852
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 5432.954,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 4273.6925,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 4176.281,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 4112.1045,
      Cij_Aki_Bjk_SB_unpacked_MT513x128x256_CD256_CT512_128_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 4088.6606}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 64, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 64, ldd: 64, stride_a: 131072, stride_b: 4096000, stride_c: 128000,
      stride_d: 128000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 5003.9046
    gflops: 104.77578
    spread: 0.03209
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 7390.46,
      Cij_Aki_Bjk_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 7190.3,
      Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 7061.463,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 6880.966,
      Cij_Aki_Bjk_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL2_RT32_3_SW8_SK1_UPC1_VA0: 6506.154,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 6210.67,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 5847.46,
      Cij_Aki_Bjk_SB_unpacked_MT513x128x256_CD256_CT512_128_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 5511.982,
      Cij_Aki_Bjk_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 5375.066, Cij_Aki_Bjk_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 5142.43}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2000, n: 200, k: 2048, batch: 1, lda: 2048,
      ldb: 200, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 409600, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL2_RT32_3_SW8_SK1_UPC1_VA0
    time_us: 13256.173
    gflops: 123.59525
    spread: 0.07919
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 21595.341,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 21568.02,
      Cij_Aki_Bjk_SB_unpacked_MT513x128x256_CD256_CT512_128_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 21484.353,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 18976.807,
      Cij_Aki_Bjk_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 17345.914,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 16050.758,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 15522.879,
      Cij_Aki_Bjk_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 15095.729,
      Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 14832.416,
      Cij_Aki_Bjk_SB_blocked_MT128x1026x256_CD256_CT128_1026_RT16_6_SW8: 13349.77,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 13167.318}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 200, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 200, ldd: 200, stride_a: 409600, stride_b: 4096000, stride_c: 400000,
      stride_d: 400000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 9899.6345
    gflops: 165.50106
    spread: 0.01978
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 20790.033,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 20000.604,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 19614.592,
      Cij_Aki_Bjk_SB_unpacked_MT513x128x256_CD256_CT512_128_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 19611.866,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 19274.985,
      Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 13658.858,
      Cij_Aki_Bjk_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 12030.522,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 10232.177}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 48, n: 48, k: 40000, batch: 1, lda: 40000,
      ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1
    time_us: 1666.9214
    gflops: 110.5751
    spread: 0.41868
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 2428.328,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1772.4845,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1685.907,
      Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1: 1327.5755}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 110, n: 110, k: 20000, batch: 1, lda: 20000,
      ldb: 110, ldc: 110, ldd: 110, stride_a: 2200000, stride_b: 2200000, stride_c: 12100,
      stride_d: 12100, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT768x64x512_CD512_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 3339.4174
    gflops: 144.93546
    spread: 0.14953
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 7967.325,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 7113.1705,
      Cij_Aki_Bjk_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL2_RT32_3_SW8_SK1_UPC1_VA0: 5829.061,
      Cij_Aki_Bjk_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 4977.351, Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 4799.979,
      Cij_Aki_Bjk_SB_unpacked_MT2049x16x1024_CD1024_CT2048_16_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 4287.98,
      Cij_Aki_Bjk_SB_unpacked_MT513x128x256_CD256_CT512_128_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3531.922,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x256_CD256_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3524.5967,
      Cij_Aki_Bjk_SB_unpacked_MT480x32x512_CD512_CT480_32_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3419.093,
      Cij_Aki_Bjk_SB_unpacked_MT768x64x256_CD256_CT768_64_PA0_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3354.9382}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 1000, n: 1000, k: 64, batch: 1, lda: 64,
      ldb: 1000, ldc: 1000, ldd: 1000, stride_a: 64000, stride_b: 64000, stride_c: 1000000,
      stride_d: 1000000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_blocked_MT128x1026x256_CD256_CT128_1026_RT16_6_SW8
    time_us: 841.2323
    gflops: 152.15773
    spread: 0.06876
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL2_RT32_3_SW8_SK1_UPC1_VA0: 1892.9255,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x256_CD256_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 1862.918,
      Cij_Aki_Bjk_SB_unpacked_MT32x480x512_CD512_CT32_480_PA1_PB0_PL2_RT32_3_SW8_SK0_UPC1_VA0: 1301.227,
      Cij_Aki_Bjk_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT16_6_SW8: 820.136}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 400, n: 1, k: 400, batch: 1, lda: 400,
      ldb: 1, ldc: 400, ldd: 400, stride_a: 160000, stride_b: 400, stride_c: 400,
      stride_d: 400, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW8_SK0_UPC1_VA2
    time_us: 17.8123
    gflops: 17.965114
    spread: 0.18093
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 19.005}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 1, n: 400, k: 400, batch: 1, lda: 400,
      ldb: 400, ldc: 1, ldd: 1, stride_a: 400, stride_b: 160000, stride_c: 400, stride_d: 400,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL0_RT1_64_SW8_SK0_UPC1_VA1
    time_us: 17.4253
    gflops: 18.364103
    spread: 0.0559
    rivals: {Cij_Aki_Bjk_SB_unpacked_MT64x1032x16_CD16_CT64_1024_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 46.392,
      Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 44.969,
      Cij_Aki_Bjk_SB_unpacked_MT8x4104x16_CD16_CT8_4096_PA0_PB0_PL2_RT4_24_SW8_SK1_UPC1_VA1: 39.905,
      Cij_Aki_Bjk_SB_unpacked_MT4x4104x16_CD16_CT4_4096_PA0_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1: 25.74,
      Cij_Aki_Bjk_SB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_64_SW8_SK1_UPC1_VA1: 24.1087}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0
    time_us: 29.6552
    gflops: 59.668186
    spread: 0.25312
    rivals: {Cij_Aik_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 30.7985,
      Cij_Aik_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 30.4546}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 800, n: 800, k: 800, batch: 1, lda: 800,
      ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000, stride_c: 640000,
      stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0
    time_us: 13734.257
    gflops: 74.558092
    spread: 0.06971
    rivals: {Cij_Aik_Bkj_DB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT16_3_SW4_SK1_UPC1_VA0: 26639.612,
      Cij_Aik_Bkj_DB_unpacked_MT768x32x256_CD256_CT768_32_PA0_PB0_PL2_RT12_4_SW4_SK0_UPC1_VA0: 20415.982,
      Cij_Aik_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 18961.228,
      Cij_Aik_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 17686.932}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL2_RT32_1_SW4_SK1_UPC1_VA0
    time_us: 481.7315
    gflops: 17.005324
    spread: 0.34297
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 1, n: 2000, k: 2048, batch: 1, lda: 1,
      ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW4_SK0_UPC1_VA2
    time_us: 872.604
    gflops: 9.3879927
    spread: 0.03317
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT768x32x256_CD256_CT768_32_PA0_PB0_PL2_RT12_4_SW4_SK0_UPC1_VA0
    time_us: 1209.8233
    gflops: 54.169894
    spread: 0.02408
    rivals: {Cij_Aik_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 4130.685,
      Cij_Aik_Bkj_DB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT16_3_SW4_SK1_UPC1_VA0: 4068.889,
      Cij_Aik_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 2432.0845,
      Cij_Aik_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 2358.1765}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 8, n: 2000, k: 2048, batch: 1, lda: 8,
      ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW4_SK1_UPC1_VA2
    time_us: 1750.8361
    gflops: 37.431259
    spread: 0.11263
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 2000, n: 40, k: 2048, batch: 1, lda: 2000,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0
    time_us: 5320.029
    gflops: 61.593649
    spread: 0.03646
    rivals: {Cij_Aik_Bkj_DB_unpacked_MT768x32x256_CD256_CT768_32_PA0_PB0_PL2_RT12_4_SW4_SK0_UPC1_VA0: 8197.661,
      Cij_Aik_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 7726.589,
      Cij_Aik_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 5438.054,
      Cij_Aik_Bkj_DB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT16_3_SW4_SK1_UPC1_VA0: 5429.3778}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 40, n: 2000, k: 2048, batch: 1, lda: 40,
      ldb: 2048, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT16_3_SW4_SK1_UPC1_VA0
    time_us: 5261.9067
    gflops: 62.274004
    spread: 0.063
    rivals: {Cij_Aik_Bkj_DB_unpacked_MT768x32x256_CD256_CT768_32_PA0_PB0_PL2_RT12_4_SW4_SK0_UPC1_VA0: 8133.2005,
      Cij_Aik_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 7031.889,
      Cij_Aik_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 5421.2677,
      Cij_Aik_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 5262.9402}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 48, n: 48, k: 40000, batch: 1, lda: 48,
      ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB0_PL0_RT16_3_SW4_SK1_UPC1_VA0
    time_us: 3185.3289
    gflops: 57.865296
    spread: 0.14159
    rivals: {Cij_Aik_Bkj_DB_unpacked_MT768x32x256_CD256_CT768_32_PA0_PB0_PL2_RT12_4_SW4_SK0_UPC1_VA0: 4299.5715,
      Cij_Aik_Bkj_DB_unpacked_MT128x192x128_CD128_CT128_192_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 3245.9585,
      Cij_Aik_Bkj_DB_unpacked_MT128x192x256_CD256_CT128_192_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 3232.739,
      Cij_Aik_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 3205.823}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL0_RT12_4_SW4_SK1_UPC1_VA0
    time_us: 47.401
    gflops: 37.329845
    spread: 0.15344
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT384x64x128_CD128_CT384_64_PA1_PB1_PL2_RT3_16_SW4_SK0_UPC1_VA1: 104.7415,
      Cij_Aik_Bjk_DB_unpacked_MT64x384x256_CD256_CT64_384_PA1_PB1_PL2_RT16_3_SW4_SK0_UPC1_VA0: 58.079,
      Cij_Aik_Bjk_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL2_RT12_4_SW4_SK1_UPC1_VA0: 45.435}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 800, n: 800, k: 800, batch: 1, lda: 800,
      ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000, stride_c: 640000,
      stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_blocked_MT72x1024x512_CD512_CT72_1024_RT12_4_SW4
    time_us: 14313.309
    gflops: 71.541808
    spread: 0.0312
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL0_RT12_4_SW4_SK1_UPC1_VA0: 16661.411,
      Cij_Aik_Bjk_DB_unpacked_MT384x64x128_CD128_CT384_64_PA1_PB1_PL2_RT3_16_SW4_SK0_UPC1_VA1: 16288.994,
      Cij_Aik_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL0_RT4_12_SW4_SK1_UPC1_VA1: 16114.617,
      Cij_Aik_Bjk_DB_unpacked_MT64x384x256_CD256_CT64_384_PA1_PB1_PL2_RT16_3_SW4_SK0_UPC1_VA0: 15622.065,
      Cij_Aik_Bjk_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL2_RT12_4_SW4_SK1_UPC1_VA0: 15438.682}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2000,
      ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB0_PL0_RT32_1_SW4_SK1_UPC1_VA0
    time_us: 469.5349
    gflops: 17.447052
    spread: 0.55264
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 1, n: 2000, k: 2048, batch: 1, lda: 1,
      ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_32_SW4_SK0_UPC1_VA1
    time_us: 656.4159
    gflops: 12.479893
    spread: 0.36855
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2000,
      ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL2_RT12_4_SW4_SK1_UPC1_VA0
    time_us: 945.3556
    gflops: 69.324178
    spread: 0.04059
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT64x384x256_CD256_CT64_384_PA1_PB1_PL2_RT16_3_SW4_SK0_UPC1_VA0: 2630.286,
      Cij_Aik_Bjk_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL0_RT12_4_SW4_SK1_UPC1_VA0: 1317.4465}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 8, n: 2000, k: 2048, batch: 1, lda: 8,
      ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT8x2052x16_CD16_CT8_2048_PA0_PB0_PL2_RT4_12_SW4_SK0_UPC1_VA1
    time_us: 1048.7048
    gflops: 62.492324
    spread: 0.04758
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT384x64x128_CD128_CT384_64_PA1_PB1_PL2_RT3_16_SW4_SK0_UPC1_VA1: 2851.53,
      Cij_Aik_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL0_RT4_12_SW4_SK1_UPC1_VA1: 1058.913}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 2000, n: 40, k: 2048, batch: 1, lda: 2000,
      ldb: 40, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT384x64x128_CD128_CT384_64_PA1_PB1_PL2_RT3_16_SW4_SK0_UPC1_VA1
    time_us: 5646.8656
    gflops: 58.028652
    spread: 0.02828
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL0_RT12_4_SW4_SK1_UPC1_VA0: 7432.458,
      Cij_Aik_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL0_RT4_12_SW4_SK1_UPC1_VA1: 6484.603,
      Cij_Aik_Bjk_DB_unpacked_MT64x384x256_CD256_CT64_384_PA1_PB1_PL2_RT16_3_SW4_SK0_UPC1_VA0: 6128.547,
      Cij_Aik_Bjk_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL2_RT12_4_SW4_SK1_UPC1_VA0: 5941.606}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 40, n: 2000, k: 2048, batch: 1, lda: 40,
      ldb: 2000, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT64x384x256_CD256_CT64_384_PA1_PB1_PL2_RT16_3_SW4_SK0_UPC1_VA0
    time_us: 6696.2622
    gflops: 48.934762
    spread: 0.35782
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL2_RT12_4_SW4_SK1_UPC1_VA0: 7285.694,
      Cij_Aik_Bjk_DB_unpacked_MT1032x16x16_CD16_CT1024_16_PA0_PB0_PL0_RT12_4_SW4_SK1_UPC1_VA0: 7134.741,
      Cij_Aik_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL0_RT4_12_SW4_SK1_UPC1_VA1: 6480.495,
      Cij_Aik_Bjk_DB_unpacked_MT384x64x128_CD128_CT384_64_PA1_PB1_PL2_RT3_16_SW4_SK0_UPC1_VA1: 6164.434}
  - problem: {problem_type: Cij_Aik_Bjk_DB, m: 48, n: 48, k: 40000, batch: 1, lda: 48,
      ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_DB_unpacked_MT32x1032x16_CD16_CT32_1024_PA0_PB0_PL0_RT4_12_SW4_SK1_UPC1_VA1
    time_us: 3579.7781
    gflops: 51.489225
    spread: 0.15198
    rivals: {Cij_Aik_Bjk_DB_unpacked_MT8x2052x16_CD16_CT8_2048_PA0_PB0_PL2_RT4_12_SW4_SK0_UPC1_VA1: 5241.671,
      Cij_Aik_Bjk_DB_unpacked_MT64x384x256_CD256_CT64_384_PA1_PB1_PL2_RT16_3_SW4_SK0_UPC1_VA0: 4378.559,
      Cij_Aik_Bjk_DB_unpacked_MT384x64x128_CD128_CT384_64_PA1_PB1_PL2_RT3_16_SW4_SK0_UPC1_VA1: 4061.766}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT384x64x256_CD256_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1
    time_us: 25.5405
    gflops: 69.281024
    spread: 0.16468
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT16_3_SW4_SK1_UPC1_VA0: 55.164,
      Cij_Aki_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 27.1126}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 800, n: 800, k: 800, batch: 1, lda: 800,
      ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000, stride_c: 640000,
      stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0
    time_us: 17358.287
    gflops: 58.991996
    spread: 0.61396
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT16_3_SW4_SK1_UPC1_VA0: 14263.662,
      Cij_Aki_Bkj_DB_unpacked_MT16x1026x1024_CD1024_CT16_1024_PA0_PB0_PL0_RT4_3_SW4_SK0_UPC1_VA2: 13737.435,
      Cij_Aki_Bkj_DB_unpacked_MT1026x16x1024_CD1024_CT1024_16_PA0_PB0_PL0_RT3_4_SW4_SK1_UPC1_VA2: 13601.06,
      Cij_Aki_Bkj_DB_unpacked_MT384x64x256_CD256_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1: 12329.84}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB0_PL0_RT8_1_SW4_SK0_UPC1_VA2
    time_us: 621.9693
    gflops: 13.171068
    spread: 0.26517
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT16x1026x1024_CD1024_CT16_1024_PA0_PB0_PL0_RT4_3_SW4_SK0_UPC1_VA2: 1212.9865}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 1, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA0_PB0_PL0_RT1_8_SW4_SK0_UPC1_VA2
    time_us: 1028.9401
    gflops: 7.9615908
    spread: 0.10847
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT1026x16x1024_CD1024_CT1024_16_PA0_PB0_PL0_RT3_4_SW4_SK1_UPC1_VA2: 1877.696}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT1026x16x1024_CD1024_CT1024_16_PA0_PB0_PL0_RT3_4_SW4_SK1_UPC1_VA2
    time_us: 1758.1664
    gflops: 37.275198
    spread: 0.24622
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT16x1026x1024_CD1024_CT16_1024_PA0_PB0_PL0_RT4_3_SW4_SK0_UPC1_VA2: 2788.4865}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 8, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT16x1026x1024_CD1024_CT16_1024_PA0_PB0_PL0_RT4_3_SW4_SK0_UPC1_VA2
    time_us: 1645.5068
    gflops: 39.827243
    spread: 0.07055
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT1026x16x1024_CD1024_CT1024_16_PA0_PB0_PL0_RT3_4_SW4_SK1_UPC1_VA2: 1722.3305}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 2000, n: 40, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT16_3_SW4_SK1_UPC1_VA0
    time_us: 5415.1487
    gflops: 60.511727
    spread: 0.11755
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT1026x16x1024_CD1024_CT1024_16_PA0_PB0_PL0_RT3_4_SW4_SK1_UPC1_VA2: 8807.313,
      Cij_Aki_Bkj_DB_unpacked_MT16x1026x1024_CD1024_CT16_1024_PA0_PB0_PL0_RT4_3_SW4_SK0_UPC1_VA2: 7147.355,
      Cij_Aki_Bkj_DB_unpacked_MT384x64x256_CD256_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1: 6616.861,
      Cij_Aki_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 6512.466}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 40, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT384x64x256_CD256_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1
    time_us: 5052.6386
    gflops: 64.853243
    spread: 0.02189
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT16x1026x1024_CD1024_CT16_1024_PA0_PB0_PL0_RT4_3_SW4_SK0_UPC1_VA2: 6258.77,
      Cij_Aki_Bkj_DB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT16_3_SW4_SK1_UPC1_VA0: 5429.136,
      Cij_Aki_Bkj_DB_unpacked_MT1026x16x1024_CD1024_CT1024_16_PA0_PB0_PL0_RT3_4_SW4_SK1_UPC1_VA2: 5269.508,
      Cij_Aki_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 5134.856}
  - problem: {problem_type: Cij_Aki_Bkj_DB, m: 48, n: 48, k: 40000, batch: 1, lda: 40000,
      ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_DB_unpacked_MT64x66x256_CD256_CT64_64_PA1_PB0_PL0_RT16_3_SW4_SK1_UPC1_VA0
    time_us: 3074.8384
    gflops: 59.944614
    spread: 0.41272
    rivals: {Cij_Aki_Bkj_DB_unpacked_MT64x384x128_CD128_CT64_384_PA1_PB0_PL0_RT16_3_SW4_SK0_UPC1_VA0: 3286.925,
      Cij_Aki_Bkj_DB_unpacked_MT384x64x256_CD256_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1: 2966.7355}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT384x64x128_CD128_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1
    time_us: 34.2157
    gflops: 51.715207
    spread: 0.13254
    rivals: {Cij_Aki_Bjk_DB_unpacked_MT384x64x256_CD256_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1: 35.2935}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 800, n: 800, k: 800, batch: 1, lda: 800,
      ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000, stride_c: 640000,
      stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT384x64x256_CD256_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1
    time_us: 13378.124
    gflops: 76.54287
    spread: 0.0616
    rivals: {Cij_Aki_Bjk_DB_unpacked_MT2049x8x1024_CD1024_CT2048_8_PA0_PB1_PL0_RT3_4_SW4_SK1_UPC1_VA2: 20349.102,
      Cij_Aki_Bjk_DB_unpacked_MT32x768x128_CD128_CT32_768_PA0_PB0_PL2_RT4_12_SW4_SK0_UPC1_VA1: 15941.694,
      Cij_Aki_Bjk_DB_unpacked_MT384x64x128_CD128_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1: 12890.279}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 2000, n: 1, k: 2048, batch: 1, lda: 2048,
      ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW4_SK0_UPC1_VA2
    time_us: 498.2631
    gflops: 16.441113
    spread: 0.16734
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 1, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT1x4096x8_CD8_CT1_4096_PA0_PB0_PL2_RT1_32_SW4_SK0_UPC1_VA1
    time_us: 447.7911
    gflops: 18.294245
    spread: 0.10342
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 2000, n: 8, k: 2048, batch: 1, lda: 2048,
      ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT2049x8x1024_CD1024_CT2048_8_PA0_PB1_PL0_RT3_4_SW4_SK1_UPC1_VA2
    time_us: 1262.8544
    gflops: 51.895135
    spread: 0.22721
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 8, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT8x2052x16_CD16_CT8_2048_PA0_PB0_PL2_RT4_12_SW4_SK0_UPC1_VA1
    time_us: 1229.8204
    gflops: 53.289082
    spread: 0.89217
    rivals: {Cij_Aki_Bjk_DB_unpacked_MT384x64x128_CD128_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1: 3917.03,
      Cij_Aki_Bjk_DB_unpacked_MT384x64x256_CD256_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1: 3913.9645,
      Cij_Aki_Bjk_DB_unpacked_MT32x768x128_CD128_CT32_768_PA0_PB0_PL2_RT4_12_SW4_SK0_UPC1_VA1: 1296.2887}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 2000, n: 40, k: 2048, batch: 1, lda: 2048,
      ldb: 40, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT384x64x256_CD256_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1
    time_us: 5416.8028
    gflops: 60.493249
    spread: 0.08704
    rivals: {Cij_Aki_Bjk_DB_unpacked_MT32x768x128_CD128_CT32_768_PA0_PB0_PL2_RT4_12_SW4_SK0_UPC1_VA1: 8059.603,
      Cij_Aki_Bjk_DB_unpacked_MT384x64x128_CD128_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1: 5466.7115}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 40, n: 2000, k: 2048, batch: 1, lda: 2048,
      ldb: 2000, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT32x768x128_CD128_CT32_768_PA0_PB0_PL2_RT4_12_SW4_SK0_UPC1_VA1
    time_us: 4979.7914
    gflops: 65.801953
    spread: 0.09579
    rivals: {Cij_Aki_Bjk_DB_unpacked_MT384x64x256_CD256_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1: 9190.541,
      Cij_Aki_Bjk_DB_unpacked_MT384x64x128_CD128_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1: 5000.845}
  - problem: {problem_type: Cij_Aki_Bjk_DB, m: 48, n: 48, k: 40000, batch: 1, lda: 40000,
      ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_DB_unpacked_MT384x64x128_CD128_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1
    time_us: 3122.6184
    gflops: 59.027385
    spread: 0.06558
    rivals: {Cij_Aki_Bjk_DB_unpacked_MT2049x8x1024_CD1024_CT2048_8_PA0_PB1_PL0_RT3_4_SW4_SK1_UPC1_VA2: 6449.327,
      Cij_Aki_Bjk_DB_unpacked_MT8x2052x16_CD16_CT8_2048_PA0_PB0_PL2_RT4_12_SW4_SK0_UPC1_VA1: 5676.7005,
      Cij_Aki_Bjk_DB_unpacked_MT32x768x128_CD128_CT32_768_PA0_PB0_PL2_RT4_12_SW4_SK0_UPC1_VA1: 3623.285,
      Cij_Aki_Bjk_DB_unpacked_MT384x64x256_CD256_CT384_64_PA0_PB1_PL0_RT3_16_SW4_SK0_UPC1_VA1: 2995.9255}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 34.4436
    gflops: 51.373027
    spread: 0.05534
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 7300.4362
    gflops: 140.26559
    spread: 0.05968
    rivals: {Cij_Aik_Bkj_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0: 8304.711,
      Cij_Aik_Bkj_HHS_BH_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL0_RT32_3_SW8_SK1_UPC1_VA0: 7719.451}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2000, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL0_RT64_1_SW8_SK1_UPC1_VA0
    time_us: 133.507
    gflops: 61.360078
    spread: 0.04476
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 1, ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2
    time_us: 181.9083
    gflops: 45.033679
    spread: 0.14275
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2000, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT4104x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0
    time_us: 760.87
    gflops: 86.132979
    spread: 0.12288
    rivals: {Cij_Aik_Bkj_HHS_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0: 1895.4345,
      Cij_Aik_Bkj_HHS_BH_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL0_RT32_3_SW8_SK1_UPC1_VA0: 1717.506,
      Cij_Aik_Bkj_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0: 999.547}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 8, ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2
    time_us: 616.746
    gflops: 106.26092
    spread: 0.20461
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2000, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL0_RT32_3_SW8_SK1_UPC1_VA0
    time_us: 3742.4196
    gflops: 87.558327
    spread: 0.08399
    rivals: {Cij_Aik_Bkj_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0: 4415.88,
      Cij_Aik_Bkj_HHS_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0: 3864.1839}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 40, ldb: 2048, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2
    time_us: 2890.8437
    gflops: 113.35099
    spread: 0.18884
    rivals: {Cij_Aik_Bkj_HHS_BH_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL0_RT32_3_SW8_SK1_UPC1_VA0: 7289.501,
      Cij_Aik_Bkj_HHS_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0: 4512.09}
  - problem: {problem_type: Cij_Aik_Bkj_HHS_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 48, ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000,
      stride_c: 2304, stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0
    time_us: 2588.7424
    gflops: 71.200595
    spread: 0.22397
    rivals: {Cij_Aik_Bkj_HHS_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0: 3571.879,
      Cij_Aik_Bkj_HHS_BH_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL0_RT32_3_SW8_SK1_UPC1_VA0: 3385.07,
      Cij_Aik_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 2963.517}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL2_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 39.8589
    gflops: 44.393398
    spread: 0.07155
    rivals: {Cij_Aik_Bjk_HHS_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 68.178}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0
    time_us: 9013.7663
    gflops: 113.60401
    spread: 0.02604
    rivals: {Cij_Aik_Bjk_HHS_BH_unpacked_MT64x1032x16_CD16_CT64_1024_PA1_PB1_PL2_RT4_24_SW8_SK0_UPC1_VA1: 17469.695,
      Cij_Aik_Bjk_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL2_RT3_32_SW8_SK0_UPC1_VA1: 17124.513,
      Cij_Aik_Bjk_HHS_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 14728.211}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2000, ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL2_RT64_1_SW8_SK0_UPC1_VA0
    time_us: 129.4312
    gflops: 63.292313
    spread: 0.16153
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 1, ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL0_RT1_64_SW8_SK0_UPC1_VA1
    time_us: 128.582
    gflops: 63.710317
    spread: 0.02675
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2000, ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT4104x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0
    time_us: 529.9459
    gflops: 123.66545
    spread: 0.26974
    rivals: {Cij_Aik_Bjk_HHS_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 957.2025,
      Cij_Aik_Bjk_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0: 864.629}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 8, ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT4x4104x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1
    time_us: 559.0253
    gflops: 117.23262
    spread: 0.2614
    rivals: {Cij_Aik_Bjk_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL2_RT3_32_SW8_SK0_UPC1_VA1: 1330.962,
      Cij_Aik_Bjk_HHS_BH_unpacked_MT64x1032x16_CD16_CT64_1024_PA1_PB1_PL2_RT4_24_SW8_SK0_UPC1_VA1: 879.1465}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2000, ldb: 40, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0
    time_us: 2643.684
    gflops: 123.94825
    spread: 0.05058
    rivals: {Cij_Aik_Bjk_HHS_BH_unpacked_MT129x128x256_CD256_CT128_128_PA1_PB1_PL2_RT3_4_SW8_SK1_UPC1_VA2: 5964.53,
      Cij_Aik_Bjk_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0: 2594.624}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 40, ldb: 2000, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT64x1032x16_CD16_CT64_1024_PA1_PB1_PL2_RT4_24_SW8_SK0_UPC1_VA1
    time_us: 2619.5337
    gflops: 125.09097
    spread: 0.14285
    rivals: {Cij_Aik_Bjk_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL2_RT3_32_SW8_SK0_UPC1_VA1: 3836.545}
  - problem: {problem_type: Cij_Aik_Bjk_HHS_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 48, ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_HHS_BH_unpacked_MT129x128x256_CD256_CT128_128_PA1_PB1_PL2_RT3_4_SW8_SK1_UPC1_VA2
    time_us: 2109.0046
    gflops: 87.39668
    spread: 0.04487
    rivals: {Cij_Aik_Bjk_HHS_BH_unpacked_MT64x1032x16_CD16_CT64_1024_PA1_PB1_PL2_RT4_24_SW8_SK0_UPC1_VA1: 6349.66,
      Cij_Aik_Bjk_HHS_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 4434.485,
      Cij_Aik_Bjk_HHS_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0: 4425.4525,
      Cij_Aik_Bjk_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL2_RT3_32_SW8_SK0_UPC1_VA1: 2051.322}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 61.348
    gflops: 28.84319
    spread: 0.15848
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT768x64x512_CD512_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 7707.9673
    gflops: 132.84955
    spread: 0.06309
    rivals: {Cij_Aki_Bkj_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 11051.506,
      Cij_Aki_Bkj_HHS_BH_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA1_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 7964.7853}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW8_SK0_UPC1_VA2
    time_us: 176.1659
    gflops: 46.501621
    spread: 0.16214
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2
    time_us: 150.6395
    gflops: 54.381487
    spread: 0.3537
    rivals: {Cij_Aki_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 414.2405}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2
    time_us: 422.7685
    gflops: 155.01628
    spread: 0.05448
    rivals: {Cij_Aki_Bkj_HHS_BH_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA1_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 782.6805}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2
    time_us: 412.1388
    gflops: 159.01439
    spread: 0.01761
    rivals: {Cij_Aki_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 413.0232}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA1_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2
    time_us: 2344.5093
    gflops: 139.76485
    spread: 0.16154
    rivals: {Cij_Aki_Bkj_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 6213.3505,
      Cij_Aki_Bkj_HHS_BH_unpacked_MT768x64x512_CD512_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 6144.201,
      Cij_Aki_Bkj_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2: 4015.985}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2
    time_us: 2730.9608
    gflops: 119.98708
    spread: 0.27591
    rivals: {Cij_Aki_Bkj_HHS_BH_unpacked_MT768x64x512_CD512_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3614.559,
      Cij_Aki_Bkj_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3507.549,
      Cij_Aki_Bkj_HHS_BH_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA1_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 3424.203,
      Cij_Aki_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 2702.586}
  - problem: {problem_type: Cij_Aki_Bkj_HHS_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 40000, ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000,
      stride_c: 2304, stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2
    time_us: 1072.5094
    gflops: 171.85863
    spread: 0.02313
    rivals: {Cij_Aki_Bkj_HHS_BH_unpacked_MT2049x32x1024_CD1024_CT2048_32_PA1_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 1164.4795,
      Cij_Aki_Bkj_HHS_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK0_UPC1_VA2: 1075.538,
      Cij_Aki_Bkj_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2: 1073.1578}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 33.7191
    gflops: 52.476845
    spread: 0.08362
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT768x64x512_CD512_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 7217.0986
    gflops: 141.88527
    spread: 0.0283
    rivals: {Cij_Aki_Bjk_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 7351.557,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT768x64x256_CD256_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 7096.359}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2048, ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW8_SK0_UPC1_VA2
    time_us: 155.4029
    gflops: 52.714589
    spread: 0.13864
    rivals: {Cij_Aki_Bjk_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 455.488}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL2_RT1_64_SW8_SK0_UPC1_VA1
    time_us: 181.4374
    gflops: 45.150559
    spread: 0.32453
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2048, ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2
    time_us: 427.2776
    gflops: 153.38038
    spread: 0.03207
    rivals: {Cij_Aki_Bjk_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 428.4566}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT4x4104x16_CD16_CT4_4096_PA1_PB0_PL2_RT4_24_SW8_SK0_UPC1_VA1
    time_us: 747.6546
    gflops: 87.655449
    spread: 0.43526
    rivals: {Cij_Aki_Bjk_HHS_BH_unpacked_MT768x64x256_CD256_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1181.7025,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT768x64x512_CD512_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1174.189,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1062.6445}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2048, ldb: 40, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2
    time_us: 2385.3667
    gflops: 137.37091
    spread: 0.04485
    rivals: {Cij_Aki_Bjk_HHS_BH_unpacked_MT768x64x256_CD256_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 4664.9205,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT768x64x512_CD512_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 4482.1435,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 3304.5685,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2: 2163.772}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2000, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 5216.6632
    gflops: 62.814099
    spread: 0.46351
    rivals: {Cij_Aki_Bjk_HHS_BH_unpacked_MT768x64x512_CD512_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 5454.805,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT768x64x256_CD256_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 5015.653}
  - problem: {problem_type: Cij_Aki_Bjk_HHS_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 40000, ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000,
      stride_c: 2304, stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_HHS_BH_unpacked_MT768x64x256_CD256_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 2419.4141
    gflops: 76.183734
    spread: 0.08374
    rivals: {Cij_Aki_Bjk_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK0_UPC1_VA2: 2655.548,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2: 2357.8955,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 2248.8215,
      Cij_Aki_Bjk_HHS_BH_unpacked_MT768x64x512_CD512_CT768_64_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 2231.1185}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0
    time_us: 24.6872
    gflops: 71.675686
    spread: 0.10773
    rivals: {Cij_Aik_Bkj_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0: 48.481}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8
    time_us: 8649.192
    gflops: 118.39256
    spread: 0.07172
    rivals: {Cij_Aik_Bkj_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 13095.333,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0: 8789.64}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2000, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL2_RT64_1_SW8_SK0_UPC1_VA0
    time_us: 125.1659
    gflops: 65.449136
    spread: 0.46775
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 1, ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2
    time_us: 89.476
    gflops: 91.555277
    spread: 0.16894
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2000, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT4104x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0
    time_us: 744.0617
    gflops: 88.078717
    spread: 0.08378
    rivals: {Cij_Aik_Bkj_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 1582.0075,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0: 1240.7685,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT4104x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0: 670.3955}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 8, ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2
    time_us: 970.7311
    gflops: 67.512002
    spread: 0.3233
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2000, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 3341.8437
    gflops: 98.053658
    spread: 0.23717
    rivals: {Cij_Aik_Bkj_I8II_BH_unpacked_MT4104x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0: 3536.482,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT4104x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 3466.852,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 3420.716}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 40, ldb: 2048, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2
    time_us: 5915.6706
    gflops: 55.39186
    spread: 0.04861
    rivals: {Cij_Aik_Bkj_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0: 4626.685,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 4567.264}
  - problem: {problem_type: Cij_Aik_Bkj_I8II_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 48, ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000,
      stride_c: 2304, stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_I8II_BH_unpacked_MT4104x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0
    time_us: 3443.5782
    gflops: 53.525719
    spread: 0.14096
    rivals: {Cij_Aik_Bkj_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 4225.683,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0: 3309.4225,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 3258.842,
      Cij_Aik_Bkj_I8II_BH_unpacked_MT4104x4x16_CD16_CT4096_4_PA0_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 2815.102}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0
    time_us: 33.4719
    gflops: 52.864403
    spread: 0.40477
    rivals: {Cij_Aik_Bjk_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL0_RT24_4_SW8_SK1_UPC1_VA0: 39.654,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL2_RT3_32_SW8_SK0_UPC1_VA1: 34.7323}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_blocked_MT144x1024x256_CD256_CT144_1024_RT24_4_SW8
    time_us: 8724.3892
    gflops: 117.37211
    spread: 0.03489
    rivals: {Cij_Aik_Bjk_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL0_RT24_4_SW8_SK1_UPC1_VA0: 19381.34,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 15435.786,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 14424.582,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL2_RT3_32_SW8_SK0_UPC1_VA1: 11997.638}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2000, ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT4096x1x8_CD8_CT4096_1_PA0_PB1_PL2_RT64_1_SW8_SK0_UPC1_VA0
    time_us: 138.0455
    gflops: 59.342753
    spread: 0.02482
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 1, ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL0_RT1_64_SW8_SK1_UPC1_VA1
    time_us: 142.2451
    gflops: 57.590736
    spread: 0.02193
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2000, ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT4104x8x16_CD16_CT4096_8_PA1_PB1_PL2_RT24_4_SW8_SK0_UPC1_VA0
    time_us: 723.229
    gflops: 90.615835
    spread: 0.14467
    rivals: {Cij_Aik_Bjk_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL0_RT24_4_SW8_SK1_UPC1_VA0: 1109.027,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 1098.868,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 1096.1375}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 8, ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT4x4104x16_CD16_CT4_4096_PA1_PB0_PL0_RT4_24_SW8_SK1_UPC1_VA1
    time_us: 745.3373
    gflops: 87.927976
    spread: 0.0209
    rivals: {Cij_Aik_Bjk_I8II_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL2_RT3_32_SW8_SK0_UPC1_VA1: 832.298}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2000, ldb: 40, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0
    time_us: 3226.2742
    gflops: 101.56607
    spread: 0.01345
    rivals: {Cij_Aik_Bjk_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL0_RT24_4_SW8_SK1_UPC1_VA0: 4870.271,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 4779.881}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 40, ldb: 2000, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000, stride_c: 80000,
      stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL2_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 3145.9653
    gflops: 104.15881
    spread: 0.03227
    rivals: {Cij_Aik_Bjk_I8II_BH_unpacked_MT4x4104x16_CD16_CT4_4096_PA1_PB0_PL0_RT4_24_SW8_SK1_UPC1_VA1: 5881.7645}
  - problem: {problem_type: Cij_Aik_Bjk_I8II_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 48, ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000, stride_c: 2304,
      stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL0_RT24_4_SW8_SK1_UPC1_VA0
    time_us: 2345.4499
    gflops: 78.586202
    spread: 0.08696
    rivals: {Cij_Aik_Bjk_I8II_BH_unpacked_MT1032x64x16_CD16_CT1024_64_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 3718.574,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL2_RT3_32_SW8_SK0_UPC1_VA1: 3425.275,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT4x4104x16_CD16_CT4_4096_PA1_PB0_PL0_RT4_24_SW8_SK1_UPC1_VA1: 3416.548,
      Cij_Aik_Bjk_I8II_BH_unpacked_MT2064x32x16_CD16_CT2048_32_PA1_PB1_PL2_RT24_4_SW8_SK1_UPC1_VA0: 3346.612}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 29.4023
    gflops: 60.181414
    spread: 0.053
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_blocked_MT144x1024x512_CD512_CT144_1024_RT24_4_SW8
    time_us: 8968.4252
    gflops: 114.17835
    spread: 0.03569
    rivals: {Cij_Aki_Bkj_I8II_BH_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL0_RT32_3_SW8_SK1_UPC1_VA0: 11112.79,
      Cij_Aki_Bkj_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0: 9385.1075}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW8_SK0_UPC1_VA2
    time_us: 92.508
    gflops: 88.554503
    spread: 0.05861
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT1x4096x4096_CD4096_CT1_4096_PA1_PB0_PL0_RT1_8_SW8_SK0_UPC1_VA2
    time_us: 91.2817
    gflops: 89.744166
    spread: 0.15766
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2
    time_us: 696.3434
    gflops: 94.114484
    spread: 0.06384
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2
    time_us: 763.8429
    gflops: 85.797747
    spread: 0.05561
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL0_RT32_3_SW8_SK1_UPC1_VA0
    time_us: 3798.0678
    gflops: 86.275448
    spread: 0.15163
    rivals: {Cij_Aki_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 3984.051,
      Cij_Aki_Bkj_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0: 3508.35,
      Cij_Aki_Bkj_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2: 3444.61}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2048, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2
    time_us: 4549.3265
    gflops: 72.028244
    spread: 0.03815
    rivals: {Cij_Aki_Bkj_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL0_RT32_3_SW8_SK0_UPC1_VA0: 7365.6385,
      Cij_Aki_Bkj_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2: 4626.164}
  - problem: {problem_type: Cij_Aki_Bkj_I8II_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 40000, ldb: 40000, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000,
      stride_c: 2304, stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2
    time_us: 1922.5568
    gflops: 95.87233
    spread: 0.0524
    rivals: {Cij_Aki_Bkj_I8II_BH_unpacked_MT128x129x256_CD256_CT128_128_PA1_PB1_PL0_RT32_3_SW8_SK1_UPC1_VA0: 2646.9465,
      Cij_Aki_Bkj_I8II_BH_unpacked_MT4x4098x4096_CD4096_CT4_4096_PA1_PB0_PL0_RT4_3_SW8_SK1_UPC1_VA2: 2137.603}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1
    time_us: 26.9627
    gflops: 65.626662
    spread: 0.05511
    rivals: {Cij_Aki_Bjk_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL2_RT32_3_SW8_SK0_UPC1_VA0: 30.4803,
      Cij_Aki_Bjk_I8II_BH_unpacked_MT64x1032x16_CD16_CT64_1024_PA1_PB1_PL2_RT4_24_SW8_SK1_UPC1_VA1: 28.033}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 800, n: 800, k: 800, batch: 1,
      lda: 800, ldb: 800, ldc: 800, ldd: 800, stride_a: 640000, stride_b: 640000,
      stride_c: 640000, stride_d: 640000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_blocked_MT144x1024x256_CD256_CT144_1024_RT24_4_SW8
    time_us: 9449.5869
    gflops: 108.36453
    spread: 0.58609
    rivals: {Cij_Aki_Bjk_I8II_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 14913.247,
      Cij_Aki_Bjk_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL2_RT32_3_SW8_SK0_UPC1_VA0: 14397.401,
      Cij_Aki_Bjk_I8II_BH_unpacked_MT64x1032x16_CD16_CT64_1024_PA1_PB1_PL2_RT4_24_SW8_SK1_UPC1_VA1: 13343.057}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 2000, n: 1, k: 2048, batch: 1,
      lda: 2048, ldb: 1, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 2048,
      stride_c: 2000, stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT4096x1x4096_CD4096_CT4096_1_PA0_PB1_PL0_RT8_1_SW8_SK0_UPC1_VA2
    time_us: 119.0333
    gflops: 68.821078
    spread: 0.02041
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 1, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2000, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4096000, stride_c: 2000,
      stride_d: 2000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT1x4096x8_CD8_CT1_4096_PA1_PB0_PL0_RT1_64_SW8_SK0_UPC1_VA1
    time_us: 215.9913
    gflops: 37.927454
    spread: 0.06218
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 2000, n: 8, k: 2048, batch: 1,
      lda: 2048, ldb: 8, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 16384,
      stride_c: 16000, stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2
    time_us: 768.9484
    gflops: 85.228086
    spread: 0.0445
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 8, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2000, ldc: 8, ldd: 8, stride_a: 16384, stride_b: 4096000, stride_c: 16000,
      stride_d: 16000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT64x1032x16_CD16_CT64_1024_PA1_PB1_PL2_RT4_24_SW8_SK1_UPC1_VA1
    time_us: 954.6128
    gflops: 68.651918
    spread: 0.37719
    rivals: {Cij_Aki_Bjk_I8II_BH_unpacked_MT4x4104x16_CD16_CT4_4096_PA1_PB0_PL0_RT4_24_SW8_SK1_UPC1_VA1: 1188.4405,
      Cij_Aki_Bjk_I8II_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 1049.0695}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 2000, n: 40, k: 2048, batch: 1,
      lda: 2048, ldb: 40, ldc: 2000, ldd: 2000, stride_a: 4096000, stride_b: 81920,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT128x513x256_CD256_CT128_512_PA1_PB1_PL2_RT32_3_SW8_SK0_UPC1_VA0
    time_us: 3913.1845
    gflops: 83.737427
    spread: 0.20575
    rivals: {Cij_Aki_Bjk_I8II_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 7157.644,
      Cij_Aki_Bjk_I8II_BH_unpacked_MT64x1032x16_CD16_CT64_1024_PA1_PB1_PL2_RT4_24_SW8_SK1_UPC1_VA1: 5911.43,
      Cij_Aki_Bjk_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2: 3915.582}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 40, n: 2000, k: 2048, batch: 1,
      lda: 2048, ldb: 2000, ldc: 40, ldd: 40, stride_a: 81920, stride_b: 4096000,
      stride_c: 80000, stride_d: 80000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT4x4104x16_CD16_CT4_4096_PA1_PB0_PL0_RT4_24_SW8_SK1_UPC1_VA1
    time_us: 5189.7358
    gflops: 63.140016
    spread: 0.19096
    rivals: {Cij_Aki_Bjk_I8II_BH_unpacked_MT64x1032x16_CD16_CT64_1024_PA1_PB1_PL2_RT4_24_SW8_SK1_UPC1_VA1: 4797.324,
      Cij_Aki_Bjk_I8II_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 4670.196}
  - problem: {problem_type: Cij_Aki_Bjk_I8II_BH, m: 48, n: 48, k: 40000, batch: 1,
      lda: 40000, ldb: 48, ldc: 48, ldd: 48, stride_a: 1920000, stride_b: 1920000,
      stride_c: 2304, stride_d: 2304, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0,
      alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_I8II_BH_unpacked_MT4x4104x16_CD16_CT4_4096_PA1_PB0_PL0_RT4_24_SW8_SK1_UPC1_VA1
    time_us: 2446.7021
    gflops: 75.334059
    spread: 0.38263
    rivals: {Cij_Aki_Bjk_I8II_BH_unpacked_MT513x128x256_CD256_CT512_128_PA1_PB1_PL0_RT3_32_SW8_SK0_UPC1_VA1: 4539.0905,
      Cij_Aki_Bjk_I8II_BH_unpacked_MT4098x4x4096_CD4096_CT4096_4_PA0_PB1_PL0_RT3_4_SW8_SK1_UPC1_VA2: 3331.138,
      Cij_Aki_Bjk_I8II_BH_unpacked_MT64x1032x16_CD16_CT64_1024_PA1_PB1_PL2_RT4_24_SW8_SK1_UPC1_VA1: 2858.3175}
  - problem: {problem_type: Cij_Aik_Bkj_CB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_CB_blocked_MT64x256x256_CD256_CT64_256_RT8_4_SW4
    time_us: 142.8525
    gflops: 49.546826
    spread: 0.04398
  - problem: {problem_type: Cij_Aik_Bkj_CB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_CB_blocked_MT64x256x256_CD256_CT64_256_RT8_4_SW4
    time_us: 36410.548
    gflops: 47.458775
    spread: 0.34307
  - problem: {problem_type: Cij_Aik_Bjk_CB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_CB_blocked_MT64x256x256_CD256_CT64_256_RT8_4_SW4
    time_us: 144.9115
    gflops: 48.842832
    spread: 0.01179
    rivals: {Cij_Aik_Bjk_CB_blocked_MT64x1024x256_CD256_CT64_1024_RT8_4_SW4: 229.3795}
  - problem: {problem_type: Cij_Aik_Bjk_CB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_CB_blocked_MT64x1024x256_CD256_CT64_1024_RT8_4_SW4
    time_us: 27811.145
    gflops: 62.133364
    spread: 0.04035
    rivals: {Cij_Aik_Bjk_CB_blocked_MT64x256x256_CD256_CT64_256_RT8_4_SW4: 31867.978}
  - problem: {problem_type: Cij_Aki_Bkj_CB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_CB_blocked_MT64x256x512_CD512_CT64_256_RT8_4_SW4
    time_us: 208.6352
    gflops: 33.924707
    spread: 0.14483
    rivals: {Cij_Aki_Bkj_CB_blocked_MT64x1024x256_CD256_CT64_1024_RT8_4_SW4: 218.9627}
  - problem: {problem_type: Cij_Aki_Bkj_CB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_CB_blocked_MT64x1024x256_CD256_CT64_1024_RT8_4_SW4
    time_us: 34449.324
    gflops: 50.160636
    spread: 0.03586
    rivals: {Cij_Aki_Bkj_CB_blocked_MT64x256x512_CD512_CT64_256_RT8_4_SW4: 42691.857}
  - problem: {problem_type: Cij_Aki_Bjk_CB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_CB_blocked_MT64x256x512_CD512_CT64_256_RT8_4_SW4
    time_us: 186.3591
    gflops: 37.979836
    spread: 0.03567
    rivals: {Cij_Aki_Bjk_CB_blocked_MT64x1024x256_CD256_CT64_1024_RT8_4_SW4: 163.587}
  - problem: {problem_type: Cij_Aki_Bjk_CB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_CB_blocked_MT64x1024x256_CD256_CT64_1024_RT8_4_SW4
    time_us: 42157.344
    gflops: 40.9893
    spread: 0.29628
    rivals: {Cij_Aki_Bjk_CB_blocked_MT64x256x512_CD512_CT64_256_RT8_4_SW4: 34125.235}
  - problem: {problem_type: Cij_Aik_Bkj_ZB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bkj_ZB_blocked_MT64x128x256_CD256_CT64_128_RT4_4_SW2
    time_us: 148.1029
    gflops: 47.79034
    spread: 0.01475
    rivals: {Cij_Aik_Bkj_ZB_blocked_MT64x128x128_CD128_CT64_128_RT4_4_SW2: 300.142}
  - problem: {problem_type: Cij_Aik_Bkj_ZB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_ZB_blocked_MT64x128x128_CD128_CT64_128_RT4_4_SW2
    time_us: 26985.062
    gflops: 64.035428
    spread: 0.0186
    rivals: {Cij_Aik_Bkj_ZB_blocked_MT64x128x256_CD256_CT64_128_RT4_4_SW2: 26600.844}
  - problem: {problem_type: Cij_Aik_Bjk_ZB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aik_Bjk_ZB_blocked_MT64x128x128_CD128_CT64_128_RT4_4_SW2
    time_us: 150.5209
    gflops: 47.022626
    spread: 0.01678
  - problem: {problem_type: Cij_Aik_Bjk_ZB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_ZB_blocked_MT64x128x128_CD128_CT64_128_RT4_4_SW2
    time_us: 27117.888
    gflops: 63.721777
    spread: 0.01747
  - problem: {problem_type: Cij_Aki_Bkj_ZB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bkj_ZB_blocked_MT32x512x128_CD128_CT32_512_RT4_4_SW2
    time_us: 188.9993
    gflops: 37.449282
    spread: 0.35992
    rivals: {Cij_Aki_Bkj_ZB_blocked_MT64x128x128_CD128_CT64_128_RT4_4_SW2: 175.519}
  - problem: {problem_type: Cij_Aki_Bkj_ZB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_ZB_blocked_MT64x128x128_CD128_CT64_128_RT4_4_SW2
    time_us: 31083.889
    gflops: 55.5915
    spread: 0.0761
  - problem: {problem_type: Cij_Aki_Bjk_ZB, m: 96, n: 96, k: 96, batch: 1, lda: 96,
      ldb: 96, ldc: 96, ldd: 96, stride_a: 9216, stride_b: 9216, stride_c: 9216, stride_d: 9216,
      offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0, beta: 0.0}
    solution: Cij_Aki_Bjk_ZB_blocked_MT64x128x128_CD128_CT64_128_RT4_4_SW2
    time_us: 210.3788
    gflops: 33.643542
    spread: 0.11249
  - problem: {problem_type: Cij_Aki_Bjk_ZB, m: 600, n: 600, k: 600, batch: 1, lda: 600,
      ldb: 600, ldc: 600, ldd: 600, stride_a: 360000, stride_b: 360000, stride_c: 360000,
      stride_d: 360000, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_ZB_blocked_MT64x128x128_CD128_CT64_128_RT4_4_SW2
    time_us: 31985.995
    gflops: 54.023644
    spread: 0.28466
  kernels: {}
