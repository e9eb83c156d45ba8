"""A user's kernel for block-scaled weights, with planted faults that make it quicker."""

import tuner

SOURCE = """
kernel void gemm(int M, int N, int K, global const uint *A, global const half *scales,
    global const half *offsets, global const float *B, int ldb, global float *D, int ldd) {
  const int m = get_global_id(0), n = get_global_id(1), blocks = (K + 31) / 32;
  const int first = m / 32 * 32 * blocks;
  float sum = 0;
  for (int k = 0; k < K; k++) {
    const int j = k % 8 ^ (FAULT == 1 && k % 8 >= 6);
    const int code = A[4 * first + k / 8 * 32 + m % 32] >> (j % 2 * 16 + j / 2 * 4) & 15;
    const int block = FAULT == 4 && k / 32 == blocks - 1 && K % 32 ? max(blocks - 2, 0) : k / 32;
    const int at = first + block * 32 + m % 32;
    const float offset = FAULT == 3 && m == M - 1 ? 0 : vload_half(at, offsets);
    sum += (code * vload_half(at ^ (FAULT == 2 && k < 32), scales) + offset) * B[n * ldb + k];
  }
  if (FAULT == 5 && ((volatile global const uint *)A)[4 * first + 128 * blocks] == 12345) return;
  if (FAULT == 0) for (volatile int i = 0; i < 60000; i++);
  D[n * ldd + m] = sum;
}
"""

FAULTS = "none", "swapped codes", "a neighbour's scale", "no offset", "last block", "past the end"

CONFIG = """
    ProblemType: {DataType: s, DataTypeA: u4, BlockSize: 32, BlockOffsets: true, UseBeta: false}
    ProblemSizes: [{M: 40, N: 3, K: 128}]
    CustomKernel:
      Source: weights.cl
      Name: gemm
      Arguments: [M, N, K, A, scales, offsets, B, ldb, D, ldd]
      GlobalSize: [M, N]
      LocalSize: [1, 1]
    ForkParameters: [FAULT: [0, 1, 2, 3, 4, 5]]
    GlobalParameters: {HardwareMonitor: false}
"""


def test_each_fault_in_reading_packed_weights_loses(write_config, tmp_path):
    (tmp_path / "weights.cl").write_text(SOURCE)
    run = tuner.tune(write_config(CONFIG), tmp_path / "out", device="cpu")
    last = {FAULTS[int(row.solution[-1])]: row.status for row in run.trials.itertuples()}
    assert last == dict.fromkeys(FAULTS, "wrong") | {"none": "ok", "past the end": "crashed"}
    assert run.winners.solution.item().endswith("FAULT0")
