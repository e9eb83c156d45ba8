format_version: 3
devices:
- device: {index: 0, name: pthread-AMD EPYC, kind: cpu, vendor: AuthenticAMD, platform: Portable
      Computing Language, driver: 3.0-rc2, compute_units: 2, max_work_group_size: 4096,
    local_memory_bytes: 1048576, global_memory_bytes: 23126052864, max_buffer_bytes: 8589934592,
    vector_bytes: 64, has_double: true, shares_host_memory: true, pci_address: null,
    uuid: null, architecture: '', warp_size: 1, nvidia_sm: null}
  timing: {warmups: null, calls_per_sample: 1, samples: null, cache: warm}
  solutions:
    Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT32_12_SW16:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [64, 516]
        RegisterTile: [32, 12]
        SimdWidth: 16
      source_hash: 345f700776ebff07780f
    Cij_Aik_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 264]
        RegisterTile: [32, 12]
        SimdWidth: 16
      source_hash: eaa5f4ec7dd377bc362d
    Cij_Aik_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT48_8_SW16:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [144, 256]
        RegisterTile: [48, 8]
        SimdWidth: 16
      source_hash: 7e9f86d41ca168b8bb7a
    Cij_Aik_Bkj_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [128, 1032]
        RegisterTile: [32, 12]
        SimdWidth: 16
      source_hash: 137c01ab7e1c08b85833
    Cij_Aik_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [144, 1024]
        RegisterTile: [24, 4]
        SimdWidth: 8
      source_hash: 3cd7d89c7af021926407
    Cij_Aik_Bkj_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [144, 1024]
        RegisterTile: [48, 8]
        SimdWidth: 16
      source_hash: b7a19264131a15ff84de
    Cij_Aik_Bkj_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [72, 512]
        RegisterTile: [24, 4]
        SimdWidth: 8
      source_hash: bba01a83bc68a7785b5c
    Cij_Aki_Bkj_SB_blocked_MT64x516x256_CD256_CT64_516_RT32_12_SW16:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 516]
        RegisterTile: [32, 12]
        SimdWidth: 16
      source_hash: 6077bb6d9c3894c1b6a6
    Cij_Aki_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 264]
        RegisterTile: [32, 12]
        SimdWidth: 16
      source_hash: 368c3fa7e1ec8f2f78fe
    Cij_Aki_Bkj_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [144, 256]
        RegisterTile: [48, 8]
        SimdWidth: 16
      source_hash: 9a9d740785e39b9932a1
    Cij_Aki_Bkj_SB_blocked_MT144x256x512_CD512_CT144_256_RT24_4_SW8:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [144, 256]
        RegisterTile: [24, 4]
        SimdWidth: 8
      source_hash: efdb87f997b32325787b
    Cij_Aki_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [144, 1024]
        RegisterTile: [24, 4]
        SimdWidth: 8
      source_hash: 9e2a05e2cbe33a51833c
    Cij_Aki_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [144, 256]
        RegisterTile: [24, 4]
        SimdWidth: 8
      source_hash: e790f80f78389727da16
    Cij_Aik_Bjk_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [128, 1032]
        RegisterTile: [32, 12]
        SimdWidth: 16
      source_hash: 95b65a83fbc320ec930e
    Cij_Aik_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 264]
        RegisterTile: [32, 12]
        SimdWidth: 16
      source_hash: 9e2c12164ac21060c75b
    Cij_Aik_Bjk_SB_blocked_MT96x512x512_CD512_CT96_512_RT48_8_SW16:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [96, 512]
        RegisterTile: [48, 8]
        SimdWidth: 16
      source_hash: a322691d5b0827c40693
    Cij_Aik_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [144, 1024]
        RegisterTile: [48, 8]
        SimdWidth: 16
      source_hash: d7a91788a0fc5580863d
    Cij_Aik_Bjk_SB_blocked_MT128x264x512_CD512_CT128_264_RT32_12_SW16:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [128, 264]
        RegisterTile: [32, 12]
        SimdWidth: 16
      source_hash: cb636e7d6982ebfb21ae
    Cij_Aik_Bjk_SB_blocked_MT128x1032x512_CD512_CT128_1032_RT32_12_SW16:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [128, 1032]
        RegisterTile: [32, 12]
        SimdWidth: 16
      source_hash: 097b60768404432ab423
    Cij_Aki_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [128, 264]
        RegisterTile: [32, 12]
        SimdWidth: 16
      source_hash: d059ab23e7c22bfd335f
    Cij_Aki_Bjk_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [144, 256]
        RegisterTile: [48, 8]
        SimdWidth: 16
      source_hash: 93afbbc66ba9e1e4dcb0
    Cij_Aki_Bjk_SB_blocked_MT144x256x512_CD512_CT144_256_RT48_8_SW16:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [144, 256]
        RegisterTile: [48, 8]
        SimdWidth: 16
      source_hash: 010ee28bcd00f7e79174
    Cij_Aki_Bjk_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8:
      family: blocked
      parameters:
        CacheDepth: 1024
        CacheTile: [144, 256]
        RegisterTile: [24, 4]
        SimdWidth: 8
      source_hash: 0bea15eacb34d4875deb
    Cij_Aki_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT32_12_SW16:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [64, 516]
        RegisterTile: [32, 12]
        SimdWidth: 16
      source_hash: 25ae06b46fd366fb13f3
    Cij_Aki_Bjk_SB_blocked_MT144x1024x256_CD256_CT144_1024_RT24_4_SW8:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [144, 1024]
        RegisterTile: [24, 4]
        SimdWidth: 8
      source_hash: c7d3f938fe8ecdd8afb5
    Cij_Aki_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT24_4_SW8:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [144, 1024]
        RegisterTile: [24, 4]
        SimdWidth: 8
      source_hash: cea78f59da3dc84b9aee
    Cij_Aik_Bkj_DB_blocked_MT64x1032x512_CD512_CT64_1032_RT16_12_SW8:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [64, 1032]
        RegisterTile: [16, 12]
        SimdWidth: 8
      source_hash: c4c40770026c932b250f
    Cij_Aik_Bkj_DB_blocked_MT64x1032x256_CD256_CT64_1032_RT16_12_SW8:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [64, 1032]
        RegisterTile: [16, 12]
        SimdWidth: 8
      source_hash: 4f48da2feb6fef4d425c
    Cij_Aik_Bkj_DB_blocked_MT72x256x512_CD512_CT72_256_RT24_8_SW8:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [72, 256]
        RegisterTile: [24, 8]
        SimdWidth: 8
      source_hash: f72048f56848cea20bfc
    Cij_Aik_Bkj_DB_blocked_MT48x512x256_CD256_CT48_512_RT24_8_SW8:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [48, 512]
        RegisterTile: [24, 8]
        SimdWidth: 8
      source_hash: bfabcd4eaaab733ff6c4
    Cij_Aik_Bkj_DB_blocked_MT32x516x512_CD512_CT32_516_RT16_12_SW8:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [32, 516]
        RegisterTile: [16, 12]
        SimdWidth: 8
      source_hash: 963354d14f44c58e5a8b
    Cij_Aik_Bkj_DB_blocked_MT72x256x256_CD256_CT72_256_RT24_8_SW8:
      family: blocked
      parameters:
        CacheDepth: 256
        CacheTile: [72, 256]
        RegisterTile: [24, 8]
        SimdWidth: 8
      source_hash: d16ce4ac15154f16cb32
    Cij_Aik_Bkj_DB_blocked_MT36x512x512_CD512_CT36_512_RT12_4_SW4:
      family: blocked
      parameters:
        CacheDepth: 512
        CacheTile: [36, 512]
        RegisterTile: [12, 4]
        SimdWidth: 4
      source_hash: ad66ebab48c45a1d43a6
  entries:
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 128, n: 128, k: 128, batch: 1, lda: 128,
      ldb: 128, ldc: 128, ldd: 128, stride_a: 16384, stride_b: 16384, stride_c: 16384,
      stride_d: 16384, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT32_12_SW16
    time_us: 55.2014
    gflops: 75.981841
    spread: 0.13695
    rivals: {Cij_Aik_Bkj_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 174.73,
      Cij_Aik_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8: 92.6385,
      Cij_Aik_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 91.711, Cij_Aik_Bkj_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16: 89.0775,
      Cij_Aik_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT48_8_SW16: 80.8905,
      Cij_Aik_Bkj_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16: 55.482}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 512, n: 512, k: 512, batch: 1, lda: 512,
      ldb: 512, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16
    time_us: 2482.7442
    gflops: 108.12046
    spread: 0.28291
    rivals: {Cij_Aik_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8: 2615.479,
      Cij_Aik_Bkj_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 2329.27, Cij_Aik_Bkj_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16: 2315.5555,
      Cij_Aik_Bkj_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16: 2228.866,
      Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT32_12_SW16: 2162.672,
      Cij_Aik_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT48_8_SW16: 1695.414}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1536, n: 1536, k: 1536, batch: 1, lda: 1536,
      ldb: 1536, ldc: 1536, ldd: 1536, stride_a: 2359296, stride_b: 2359296, stride_c: 2359296,
      stride_d: 2359296, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT48_8_SW16
    time_us: 40493.363
    gflops: 178.9863
    spread: 0.04356
    rivals: {Cij_Aik_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8: 67064.943,
      Cij_Aik_Bkj_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16: 55879.026,
      Cij_Aik_Bkj_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16: 54123.27,
      Cij_Aik_Bkj_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 49254.416,
      Cij_Aik_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 45220.802,
      Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT32_12_SW16: 43472.326}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2048, n: 16, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 32768, stride_c: 32768,
      stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16
    time_us: 3290.0445
    gflops: 40.79511
    spread: 0.4602
    rivals: {Cij_Aik_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT48_8_SW16: 6171.032,
      Cij_Aik_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 5081.8965,
      Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT32_12_SW16: 3441.367,
      Cij_Aik_Bkj_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 2976.164, Cij_Aik_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8: 2716.137,
      Cij_Aik_Bkj_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16: 2109.202}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 16, n: 2048, k: 2048, batch: 1, lda: 16,
      ldb: 2048, ldc: 16, ldd: 16, stride_a: 32768, stride_b: 4194304, stride_c: 32768,
      stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8
    time_us: 4738.8826
    gflops: 28.322653
    spread: 0.49912
    rivals: {Cij_Aik_Bkj_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16: 8051.1005,
      Cij_Aik_Bkj_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16: 6797.26,
      Cij_Aik_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 4677.98,
      Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT32_12_SW16: 4395.304,
      Cij_Aik_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT48_8_SW16: 4114.781,
      Cij_Aik_Bkj_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 4061.121}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 2048, n: 1, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 2048, stride_c: 2048,
      stride_d: 2048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16
    time_us: 2181.3075
    gflops: 3.8456788
    spread: 0.65402
    rivals: {Cij_Aik_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 2441.658,
      Cij_Aik_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT48_8_SW16: 2109.664,
      Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT32_12_SW16: 2087.931,
      Cij_Aik_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8: 2048.803,
      Cij_Aik_Bkj_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16: 2040.81,
      Cij_Aik_Bkj_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8: 1853.161}
  - problem: {problem_type: Cij_Aik_Bkj_SB, m: 1, n: 2048, k: 2048, batch: 1, lda: 1,
      ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4194304, stride_c: 2048,
      stride_d: 2048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_SB_blocked_MT72x512x1024_CD1024_CT72_512_RT24_4_SW8
    time_us: 3476.7983
    gflops: 2.4127393
    spread: 0.66907
    rivals: {Cij_Aik_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT48_8_SW16: 7584.0,
      Cij_Aik_Bkj_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16: 7087.963,
      Cij_Aik_Bkj_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16: 6326.6815,
      Cij_Aik_Bkj_SB_blocked_MT64x516x1024_CD1024_CT64_516_RT32_12_SW16: 5212.937,
      Cij_Aik_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 4292.16,
      Cij_Aik_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8: 3294.5485}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 128, n: 128, k: 128, batch: 1, lda: 128,
      ldb: 128, ldc: 128, ldd: 128, stride_a: 16384, stride_b: 16384, stride_c: 16384,
      stride_d: 16384, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_blocked_MT64x516x256_CD256_CT64_516_RT32_12_SW16
    time_us: 65.9109
    gflops: 63.635969
    spread: 0.05936
    rivals: {Cij_Aki_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8: 110.094,
      Cij_Aki_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 99.2675,
      Cij_Aki_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8: 96.6735,
      Cij_Aki_Bkj_SB_blocked_MT144x256x512_CD512_CT144_256_RT24_4_SW8: 77.114, Cij_Aki_Bkj_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16: 62.523}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 512, n: 512, k: 512, batch: 1, lda: 512,
      ldb: 512, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16
    time_us: 2085.4917
    gflops: 128.71567
    spread: 0.44035
    rivals: {Cij_Aki_Bkj_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16: 3550.079,
      Cij_Aki_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8: 3169.202,
      Cij_Aki_Bkj_SB_blocked_MT64x516x256_CD256_CT64_516_RT32_12_SW16: 3075.052, Cij_Aki_Bkj_SB_blocked_MT144x256x512_CD512_CT144_256_RT24_4_SW8: 2659.803,
      Cij_Aki_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8: 2162.732}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1536, n: 1536, k: 1536, batch: 1, lda: 1536,
      ldb: 1536, ldc: 1536, ldd: 1536, stride_a: 2359296, stride_b: 2359296, stride_c: 2359296,
      stride_d: 2359296, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16
    time_us: 43164.809
    gflops: 167.90894
    spread: 0.07768
    rivals: {Cij_Aki_Bkj_SB_blocked_MT64x516x256_CD256_CT64_516_RT32_12_SW16: 73914.048,
      Cij_Aki_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8: 62485.861,
      Cij_Aki_Bkj_SB_blocked_MT144x256x512_CD512_CT144_256_RT24_4_SW8: 51019.166,
      Cij_Aki_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8: 46573.281,
      Cij_Aki_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 42284.952}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2048, n: 16, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 32768, stride_c: 32768,
      stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_blocked_MT144x256x512_CD512_CT144_256_RT24_4_SW8
    time_us: 5735.0961
    gflops: 23.402873
    spread: 0.31788
    rivals: {Cij_Aki_Bkj_SB_blocked_MT64x516x256_CD256_CT64_516_RT32_12_SW16: 11254.048,
      Cij_Aki_Bkj_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16: 9417.231,
      Cij_Aki_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 9124.25,
      Cij_Aki_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8: 7643.448,
      Cij_Aki_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8: 6045.6439}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 16, n: 2048, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 16, ldd: 16, stride_a: 32768, stride_b: 4194304, stride_c: 32768,
      stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8
    time_us: 3191.857
    gflops: 42.050044
    spread: 0.42825
    rivals: {Cij_Aki_Bkj_SB_blocked_MT64x516x256_CD256_CT64_516_RT32_12_SW16: 7953.621,
      Cij_Aki_Bkj_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16: 4319.15, Cij_Aki_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 3916.535,
      Cij_Aki_Bkj_SB_blocked_MT144x256x512_CD512_CT144_256_RT24_4_SW8: 3056.073, Cij_Aki_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8: 2717.181}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 2048, n: 1, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 2048, stride_c: 2048,
      stride_d: 2048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8
    time_us: 4187.2632
    gflops: 2.003363
    spread: 0.22999
    rivals: {Cij_Aki_Bkj_SB_blocked_MT64x516x256_CD256_CT64_516_RT32_12_SW16: 10571.671,
      Cij_Aki_Bkj_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16: 6568.955,
      Cij_Aki_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 4912.94,
      Cij_Aki_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8: 4304.0814,
      Cij_Aki_Bkj_SB_blocked_MT144x256x512_CD512_CT144_256_RT24_4_SW8: 3366.296}
  - problem: {problem_type: Cij_Aki_Bkj_SB, m: 1, n: 2048, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4194304, stride_c: 2048,
      stride_d: 2048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bkj_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8
    time_us: 2865.6833
    gflops: 2.9272628
    spread: 0.44214
    rivals: {Cij_Aki_Bkj_SB_blocked_MT64x516x256_CD256_CT64_516_RT32_12_SW16: 5912.65,
      Cij_Aki_Bkj_SB_blocked_MT144x1024x1024_CD1024_CT144_1024_RT24_4_SW8: 4791.481,
      Cij_Aki_Bkj_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 3676.728,
      Cij_Aki_Bkj_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16: 3628.096,
      Cij_Aki_Bkj_SB_blocked_MT144x256x512_CD512_CT144_256_RT24_4_SW8: 2608.4265}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 128, n: 128, k: 128, batch: 1, lda: 128,
      ldb: 128, ldc: 128, ldd: 128, stride_a: 16384, stride_b: 16384, stride_c: 16384,
      stride_d: 16384, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16
    time_us: 47.0778
    gflops: 89.093033
    spread: 0.06555
    rivals: {Cij_Aik_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 92.052,
      Cij_Aik_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16: 47.922,
      Cij_Aik_Bjk_SB_blocked_MT128x1032x512_CD512_CT128_1032_RT32_12_SW16: 47.271,
      Cij_Aik_Bjk_SB_blocked_MT96x512x512_CD512_CT96_512_RT48_8_SW16: 46.599, Cij_Aik_Bjk_SB_blocked_MT128x264x512_CD512_CT128_264_RT32_12_SW16: 45.488}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 512, n: 512, k: 512, batch: 1, lda: 512,
      ldb: 512, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16
    time_us: 1407.4492
    gflops: 190.72479
    spread: 0.16066
    rivals: {Cij_Aik_Bjk_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16: 2585.347,
      Cij_Aik_Bjk_SB_blocked_MT128x1032x512_CD512_CT128_1032_RT32_12_SW16: 2547.9085,
      Cij_Aik_Bjk_SB_blocked_MT128x264x512_CD512_CT128_264_RT32_12_SW16: 1538.752,
      Cij_Aik_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16: 1485.994,
      Cij_Aik_Bjk_SB_blocked_MT96x512x512_CD512_CT96_512_RT48_8_SW16: 1480.606}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 1536, n: 1536, k: 1536, batch: 1, lda: 1536,
      ldb: 1536, ldc: 1536, ldd: 1536, stride_a: 2359296, stride_b: 2359296, stride_c: 2359296,
      stride_d: 2359296, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT96x512x512_CD512_CT96_512_RT48_8_SW16
    time_us: 39824.159
    gflops: 181.99398
    spread: 0.05074
    rivals: {Cij_Aik_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16: 54888.13,
      Cij_Aik_Bjk_SB_blocked_MT128x1032x512_CD512_CT128_1032_RT32_12_SW16: 50611.378,
      Cij_Aik_Bjk_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16: 48493.563,
      Cij_Aik_Bjk_SB_blocked_MT128x264x512_CD512_CT128_264_RT32_12_SW16: 37294.637,
      Cij_Aik_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 36397.961}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2048, n: 16, k: 2048, batch: 1, lda: 2048,
      ldb: 16, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 32768, stride_c: 32768,
      stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16
    time_us: 2412.1114
    gflops: 55.643254
    spread: 0.22344
    rivals: {Cij_Aik_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 5372.024,
      Cij_Aik_Bjk_SB_blocked_MT128x264x512_CD512_CT128_264_RT32_12_SW16: 2634.455,
      Cij_Aik_Bjk_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16: 2582.803,
      Cij_Aik_Bjk_SB_blocked_MT128x1032x512_CD512_CT128_1032_RT32_12_SW16: 2521.507,
      Cij_Aik_Bjk_SB_blocked_MT96x512x512_CD512_CT96_512_RT48_8_SW16: 2473.11}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 16, n: 2048, k: 2048, batch: 1, lda: 16,
      ldb: 2048, ldc: 16, ldd: 16, stride_a: 32768, stride_b: 4194304, stride_c: 32768,
      stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT128x264x512_CD512_CT128_264_RT32_12_SW16
    time_us: 3357.8055
    gflops: 39.971859
    spread: 0.10502
    rivals: {Cij_Aik_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 4823.432,
      Cij_Aik_Bjk_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16: 3430.021,
      Cij_Aik_Bjk_SB_blocked_MT96x512x512_CD512_CT96_512_RT48_8_SW16: 3234.409, Cij_Aik_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16: 3194.059,
      Cij_Aik_Bjk_SB_blocked_MT128x1032x512_CD512_CT128_1032_RT32_12_SW16: 3135.166}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 2048, n: 1, k: 2048, batch: 1, lda: 2048,
      ldb: 1, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 2048, stride_c: 2048,
      stride_d: 2048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16
    time_us: 1642.9144
    gflops: 5.1059313
    spread: 0.56254
    rivals: {Cij_Aik_Bjk_SB_blocked_MT128x264x512_CD512_CT128_264_RT32_12_SW16: 3421.377,
      Cij_Aik_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 2475.037,
      Cij_Aik_Bjk_SB_blocked_MT128x1032x512_CD512_CT128_1032_RT32_12_SW16: 1988.933,
      Cij_Aik_Bjk_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16: 1909.515,
      Cij_Aik_Bjk_SB_blocked_MT96x512x512_CD512_CT96_512_RT48_8_SW16: 1654.125}
  - problem: {problem_type: Cij_Aik_Bjk_SB, m: 1, n: 2048, k: 2048, batch: 1, lda: 1,
      ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4194304, stride_c: 2048,
      stride_d: 2048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bjk_SB_blocked_MT128x1032x512_CD512_CT128_1032_RT32_12_SW16
    time_us: 3069.7376
    gflops: 2.7326792
    spread: 0.6012
    rivals: {Cij_Aik_Bjk_SB_blocked_MT96x512x512_CD512_CT96_512_RT48_8_SW16: 6321.929,
      Cij_Aik_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 3520.3705,
      Cij_Aik_Bjk_SB_blocked_MT128x1032x1024_CD1024_CT128_1032_RT32_12_SW16: 3463.6805,
      Cij_Aik_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT48_8_SW16: 3243.012,
      Cij_Aik_Bjk_SB_blocked_MT128x264x512_CD512_CT128_264_RT32_12_SW16: 2506.547}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 128, n: 128, k: 128, batch: 1, lda: 128,
      ldb: 128, ldc: 128, ldd: 128, stride_a: 16384, stride_b: 16384, stride_c: 16384,
      stride_d: 16384, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16
    time_us: 58.9438
    gflops: 71.157679
    spread: 0.12327
    rivals: {Cij_Aki_Bjk_SB_blocked_MT144x1024x256_CD256_CT144_1024_RT24_4_SW8: 101.2605,
      Cij_Aki_Bjk_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16: 99.408, Cij_Aki_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT24_4_SW8: 96.5385,
      Cij_Aki_Bjk_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8: 76.213, Cij_Aki_Bjk_SB_blocked_MT144x256x512_CD512_CT144_256_RT48_8_SW16: 64.786,
      Cij_Aki_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT32_12_SW16: 49.725}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 512, n: 512, k: 512, batch: 1, lda: 512,
      ldb: 512, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16
    time_us: 1930.0207
    gflops: 139.08424
    spread: 0.06873
    rivals: {Cij_Aki_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT24_4_SW8: 3412.8305,
      Cij_Aki_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT32_12_SW16: 3055.307, Cij_Aki_Bjk_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8: 2327.047,
      Cij_Aki_Bjk_SB_blocked_MT144x256x512_CD512_CT144_256_RT48_8_SW16: 2186.928,
      Cij_Aki_Bjk_SB_blocked_MT144x1024x256_CD256_CT144_1024_RT24_4_SW8: 2119.498,
      Cij_Aki_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 1705.601}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 1536, n: 1536, k: 1536, batch: 1, lda: 1536,
      ldb: 1536, ldc: 1536, ldd: 1536, stride_a: 2359296, stride_b: 2359296, stride_c: 2359296,
      stride_d: 2359296, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_blocked_MT144x256x512_CD512_CT144_256_RT48_8_SW16
    time_us: 39886.817
    gflops: 181.70809
    spread: 0.11827
    rivals: {Cij_Aki_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT24_4_SW8: 75741.586,
      Cij_Aki_Bjk_SB_blocked_MT144x1024x256_CD256_CT144_1024_RT24_4_SW8: 68509.826,
      Cij_Aki_Bjk_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8: 51366.523,
      Cij_Aki_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 44432.001,
      Cij_Aki_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT32_12_SW16: 44131.233,
      Cij_Aki_Bjk_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16: 40662.105}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2048, n: 16, k: 2048, batch: 1, lda: 2048,
      ldb: 16, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 32768, stride_c: 32768,
      stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8
    time_us: 5277.6558
    gflops: 25.431315
    spread: 0.28203
    rivals: {Cij_Aki_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 11903.728,
      Cij_Aki_Bjk_SB_blocked_MT144x1024x256_CD256_CT144_1024_RT24_4_SW8: 10949.119,
      Cij_Aki_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT32_12_SW16: 9441.807, Cij_Aki_Bjk_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16: 7887.612,
      Cij_Aki_Bjk_SB_blocked_MT144x256x512_CD512_CT144_256_RT48_8_SW16: 7589.172,
      Cij_Aki_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT24_4_SW8: 5521.547}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 16, n: 2048, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 16, ldd: 16, stride_a: 32768, stride_b: 4194304, stride_c: 32768,
      stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT32_12_SW16
    time_us: 3662.4568
    gflops: 36.646911
    spread: 0.16436
    rivals: {Cij_Aki_Bjk_SB_blocked_MT144x256x512_CD512_CT144_256_RT48_8_SW16: 6245.473,
      Cij_Aki_Bjk_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8: 6021.7825,
      Cij_Aki_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT24_4_SW8: 3648.406,
      Cij_Aki_Bjk_SB_blocked_MT144x1024x256_CD256_CT144_1024_RT24_4_SW8: 3572.112,
      Cij_Aki_Bjk_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16: 3562.674,
      Cij_Aki_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 3413.621}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 2048, n: 1, k: 2048, batch: 1, lda: 2048,
      ldb: 1, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 2048, stride_c: 2048,
      stride_d: 2048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_blocked_MT144x1024x256_CD256_CT144_1024_RT24_4_SW8
    time_us: 4620.3014
    gflops: 1.8155976
    spread: 0.21505
    rivals: {Cij_Aki_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT32_12_SW16: 7672.842,
      Cij_Aki_Bjk_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16: 7469.9495,
      Cij_Aki_Bjk_SB_blocked_MT144x256x512_CD512_CT144_256_RT48_8_SW16: 7326.907,
      Cij_Aki_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 6939.87,
      Cij_Aki_Bjk_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8: 5979.644,
      Cij_Aki_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT24_4_SW8: 5608.837}
  - problem: {problem_type: Cij_Aki_Bjk_SB, m: 1, n: 2048, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4194304, stride_c: 2048,
      stride_d: 2048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aki_Bjk_SB_blocked_MT144x1024x512_CD512_CT144_1024_RT24_4_SW8
    time_us: 4429.7487
    gflops: 1.8936984
    spread: 0.6056
    rivals: {Cij_Aki_Bjk_SB_blocked_MT144x256x1024_CD1024_CT144_256_RT24_4_SW8: 8248.029,
      Cij_Aki_Bjk_SB_blocked_MT144x1024x256_CD256_CT144_1024_RT24_4_SW8: 6462.2335,
      Cij_Aki_Bjk_SB_blocked_MT144x256x256_CD256_CT144_256_RT48_8_SW16: 4553.044,
      Cij_Aki_Bjk_SB_blocked_MT144x256x512_CD512_CT144_256_RT48_8_SW16: 3549.027,
      Cij_Aki_Bjk_SB_blocked_MT64x516x512_CD512_CT64_516_RT32_12_SW16: 3547.901, Cij_Aki_Bjk_SB_blocked_MT128x264x256_CD256_CT128_264_RT32_12_SW16: 3361.959}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 128, n: 128, k: 128, batch: 1, lda: 128,
      ldb: 128, ldc: 128, ldd: 128, stride_a: 16384, stride_b: 16384, stride_c: 16384,
      stride_d: 16384, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_blocked_MT64x1032x512_CD512_CT64_1032_RT16_12_SW8
    time_us: 90.0536
    gflops: 46.575639
    spread: 0.09926
    rivals: {Cij_Aik_Bkj_DB_blocked_MT48x512x256_CD256_CT48_512_RT24_8_SW8: 158.016,
      Cij_Aik_Bkj_DB_blocked_MT72x256x512_CD512_CT72_256_RT24_8_SW8: 149.603, Cij_Aik_Bkj_DB_blocked_MT36x512x512_CD512_CT36_512_RT12_4_SW4: 98.977,
      Cij_Aik_Bkj_DB_blocked_MT64x1032x256_CD256_CT64_1032_RT16_12_SW8: 89.814, Cij_Aik_Bkj_DB_blocked_MT32x516x512_CD512_CT32_516_RT16_12_SW8: 87.971,
      Cij_Aik_Bkj_DB_blocked_MT72x256x256_CD256_CT72_256_RT24_8_SW8: 86.429}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 512, n: 512, k: 512, batch: 1, lda: 512,
      ldb: 512, ldc: 512, ldd: 512, stride_a: 262144, stride_b: 262144, stride_c: 262144,
      stride_d: 262144, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_blocked_MT64x1032x256_CD256_CT64_1032_RT16_12_SW8
    time_us: 3399.5704
    gflops: 78.961582
    spread: 0.19124
    rivals: {Cij_Aik_Bkj_DB_blocked_MT36x512x512_CD512_CT36_512_RT12_4_SW4: 3222.947,
      Cij_Aik_Bkj_DB_blocked_MT48x512x256_CD256_CT48_512_RT24_8_SW8: 3024.3935, Cij_Aik_Bkj_DB_blocked_MT72x256x512_CD512_CT72_256_RT24_8_SW8: 2922.0715,
      Cij_Aik_Bkj_DB_blocked_MT32x516x512_CD512_CT32_516_RT16_12_SW8: 2920.073, Cij_Aik_Bkj_DB_blocked_MT64x1032x512_CD512_CT64_1032_RT16_12_SW8: 2892.5725,
      Cij_Aik_Bkj_DB_blocked_MT72x256x256_CD256_CT72_256_RT24_8_SW8: 2841.934}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 1536, n: 1536, k: 1536, batch: 1, lda: 1536,
      ldb: 1536, ldc: 1536, ldd: 1536, stride_a: 2359296, stride_b: 2359296, stride_c: 2359296,
      stride_d: 2359296, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_blocked_MT72x256x512_CD512_CT72_256_RT24_8_SW8
    time_us: 80527.054
    gflops: 90.004004
    spread: 0.0851
    rivals: {Cij_Aik_Bkj_DB_blocked_MT64x1032x512_CD512_CT64_1032_RT16_12_SW8: 146202.84,
      Cij_Aik_Bkj_DB_blocked_MT64x1032x256_CD256_CT64_1032_RT16_12_SW8: 124131.06,
      Cij_Aik_Bkj_DB_blocked_MT36x512x512_CD512_CT36_512_RT12_4_SW4: 105952.48, Cij_Aik_Bkj_DB_blocked_MT48x512x256_CD256_CT48_512_RT24_8_SW8: 99443.636,
      Cij_Aik_Bkj_DB_blocked_MT32x516x512_CD512_CT32_516_RT16_12_SW8: 87312.251, Cij_Aik_Bkj_DB_blocked_MT72x256x256_CD256_CT72_256_RT24_8_SW8: 81798.737}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 2048, n: 16, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 32768, stride_c: 32768,
      stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_blocked_MT48x512x256_CD256_CT48_512_RT24_8_SW8
    time_us: 5393.3763
    gflops: 24.88566
    spread: 0.13444
    rivals: {Cij_Aik_Bkj_DB_blocked_MT72x256x256_CD256_CT72_256_RT24_8_SW8: 8171.515,
      Cij_Aik_Bkj_DB_blocked_MT32x516x512_CD512_CT32_516_RT16_12_SW8: 7108.852, Cij_Aik_Bkj_DB_blocked_MT64x1032x512_CD512_CT64_1032_RT16_12_SW8: 6531.202,
      Cij_Aik_Bkj_DB_blocked_MT64x1032x256_CD256_CT64_1032_RT16_12_SW8: 6362.43, Cij_Aik_Bkj_DB_blocked_MT36x512x512_CD512_CT36_512_RT12_4_SW4: 6288.189,
      Cij_Aik_Bkj_DB_blocked_MT72x256x512_CD512_CT72_256_RT24_8_SW8: 5438.0039}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 16, n: 2048, k: 2048, batch: 1, lda: 16,
      ldb: 2048, ldc: 16, ldd: 16, stride_a: 32768, stride_b: 4194304, stride_c: 32768,
      stride_d: 32768, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_blocked_MT32x516x512_CD512_CT32_516_RT16_12_SW8
    time_us: 5665.4423
    gflops: 23.6906
    spread: 0.2186
    rivals: {Cij_Aik_Bkj_DB_blocked_MT36x512x512_CD512_CT36_512_RT12_4_SW4: 8206.277,
      Cij_Aik_Bkj_DB_blocked_MT72x256x256_CD256_CT72_256_RT24_8_SW8: 6530.02, Cij_Aik_Bkj_DB_blocked_MT48x512x256_CD256_CT48_512_RT24_8_SW8: 6262.296,
      Cij_Aik_Bkj_DB_blocked_MT72x256x512_CD512_CT72_256_RT24_8_SW8: 6063.344, Cij_Aik_Bkj_DB_blocked_MT64x1032x256_CD256_CT64_1032_RT16_12_SW8: 5753.8869,
      Cij_Aik_Bkj_DB_blocked_MT64x1032x512_CD512_CT64_1032_RT16_12_SW8: 5352.855}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 2048, n: 1, k: 2048, batch: 1, lda: 2048,
      ldb: 2048, ldc: 2048, ldd: 2048, stride_a: 4194304, stride_b: 2048, stride_c: 2048,
      stride_d: 2048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_blocked_MT72x256x256_CD256_CT72_256_RT24_8_SW8
    time_us: 4447.0105
    gflops: 1.8863477
    spread: 0.09652
    rivals: {Cij_Aik_Bkj_DB_blocked_MT64x1032x512_CD512_CT64_1032_RT16_12_SW8: 6215.295,
      Cij_Aik_Bkj_DB_blocked_MT36x512x512_CD512_CT36_512_RT12_4_SW4: 5180.848, Cij_Aik_Bkj_DB_blocked_MT64x1032x256_CD256_CT64_1032_RT16_12_SW8: 4494.467,
      Cij_Aik_Bkj_DB_blocked_MT48x512x256_CD256_CT48_512_RT24_8_SW8: 4315.209, Cij_Aik_Bkj_DB_blocked_MT32x516x512_CD512_CT32_516_RT16_12_SW8: 4234.871,
      Cij_Aik_Bkj_DB_blocked_MT72x256x512_CD512_CT72_256_RT24_8_SW8: 4115.291}
  - problem: {problem_type: Cij_Aik_Bkj_DB, m: 1, n: 2048, k: 2048, batch: 1, lda: 1,
      ldb: 2048, ldc: 1, ldd: 1, stride_a: 2048, stride_b: 4194304, stride_c: 2048,
      stride_d: 2048, offset_a: 0, offset_b: 0, offset_c: 0, offset_d: 0, alpha: 1.0,
      beta: 0.0}
    solution: Cij_Aik_Bkj_DB_blocked_MT36x512x512_CD512_CT36_512_RT12_4_SW4
    time_us: 5407.4376
    gflops: 1.5513093
    spread: 0.14331
    rivals: {Cij_Aik_Bkj_DB_blocked_MT72x256x256_CD256_CT72_256_RT24_8_SW8: 6071.616,
      Cij_Aik_Bkj_DB_blocked_MT72x256x512_CD512_CT72_256_RT24_8_SW8: 5915.254, Cij_Aik_Bkj_DB_blocked_MT48x512x256_CD256_CT48_512_RT24_8_SW8: 5747.073,
      Cij_Aik_Bkj_DB_blocked_MT64x1032x512_CD512_CT64_1032_RT16_12_SW8: 5656.869,
      Cij_Aik_Bkj_DB_blocked_MT32x516x512_CD512_CT32_516_RT16_12_SW8: 5420.126, Cij_Aik_Bkj_DB_blocked_MT64x1032x256_CD256_CT64_1032_RT16_12_SW8: 5261.84}
  kernels: {}
