// D = alpha * A * B + beta * C, column-major. TILE and COLUMNS come from custom.yaml.
// A work-group computes a square tile, and each of its work-items COLUMNS elements of one row.
#define STEP (TILE / COLUMNS)

kernel void gemm(int M, int N, int K, float alpha, global const float *A, int lda,
                 global const float *B, int ldb, float beta, global const float *C, int ldc,
                 global float *D, int ldd) {
  local float a[TILE][TILE], b[TILE][TILE];
  const int x = get_local_id(0), y = get_local_id(1);
  const long m = get_global_id(0), first_n = get_group_id(1) * TILE;

  float sums[COLUMNS];
  for (int j = 0; j < COLUMNS; j++) sums[j] = 0;
  for (long first_k = 0; first_k < K; first_k += TILE) {
    for (int j = y; j < TILE; j += STEP) {
      a[j][x] = m < M && first_k + j < K ? A[(first_k + j) * lda + m] : 0;
      b[j][x] = first_k + x < K && first_n + j < N ? B[(first_n + j) * ldb + first_k + x] : 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < TILE; k++)
      for (int j = 0; j < COLUMNS; j++) sums[j] += a[k][x] * b[y + j * STEP][k];
    barrier(CLK_LOCAL_MEM_FENCE);
  }

  for (int j = 0; j < COLUMNS; j++) {
    const long n = first_n + y + j * STEP;
    // As in BLAS, C is not read when beta is 0: it may hold NaN.
    if (m < M && n < N) D[n * ldd + m] = alpha * sums[j] + (beta != 0 ? beta * C[n * ldc + m] : 0);
  }
}
