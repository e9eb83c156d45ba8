// C = alpha * op(A) * op(B) + beta * C, on OpenCL buffers. This interface is the same in every export.
// Threads may call it at once, on any queues. Sizes, offsets, leading dimensions and strides count elements.
#ifndef GEMM_TUNER_H
#define GEMM_TUNER_H

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#include <CL/cl.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// One of these, or else the negative status of an OpenCL call that failed.
typedef int gemm_tuner_status;
enum {
  GEMM_TUNER_SUCCESS = 0,
  GEMM_TUNER_INVALID_ARGUMENT = 1,  // nothing was enqueued
  GEMM_TUNER_NO_KERNEL = 2,         // none can run the problem on this device, and nothing was enqueued
  GEMM_TUNER_INTERNAL_ERROR = 3
};

// These two have CBLAS's values.
typedef int gemm_tuner_layout;
enum { GEMM_TUNER_ROW_MAJOR = 101, GEMM_TUNER_COLUMN_MAJOR = 102 };

typedef int gemm_tuner_transpose;
enum { GEMM_TUNER_NO_TRANS = 111, GEMM_TUNER_TRANS = 112, GEMM_TUNER_CONJ_TRANS = 113 };

// The format of A and B, then that of C if it differs. Formats of 16 bits are summed in single precision.
typedef int gemm_tuner_type;
enum {
  GEMM_TUNER_F32,
  GEMM_TUNER_F64,
  GEMM_TUNER_C32,  // pairs of floats
  GEMM_TUNER_C64,  // pairs of doubles
  GEMM_TUNER_F16,
  GEMM_TUNER_F16_F32,
  GEMM_TUNER_BF16,
  GEMM_TUNER_BF16_F32,
  GEMM_TUNER_I8_I32,
  GEMM_TUNER_TF32,      // floats, which may be rounded to TF32
  GEMM_TUNER_F32_SPLIT  // floats, which may be multiplied as two TF32 parts each
};

typedef struct {
  double real, imaginary;
} gemm_tuner_scalar;

typedef struct {
  const char *kind;  // "exact", "nearest" or "default"
  const char *solution;
} gemm_tuner_selection;

// Each enqueues the product and returns. If `event` is not NULL, it receives one that ends the call, for the
// caller to release. As in BLAS, C is not read where beta is 0, nor A and B where alpha or k is.
#define GEMM_TUNER_GEMM(name, scalar)                                                                         \
  gemm_tuner_status name(gemm_tuner_layout layout, gemm_tuner_transpose trans_a, gemm_tuner_transpose trans_b, \
                         int64_t m, int64_t n, int64_t k, scalar alpha,                                        \
                         cl_mem a, int64_t offset_a, int64_t lda,                                              \
                         cl_mem b, int64_t offset_b, int64_t ldb, scalar beta,                                 \
                         cl_mem c, int64_t offset_c, int64_t ldc, cl_command_queue queue, cl_event *event)
GEMM_TUNER_GEMM(gemm_tuner_sgemm, float);
GEMM_TUNER_GEMM(gemm_tuner_dgemm, double);
GEMM_TUNER_GEMM(gemm_tuner_cgemm, gemm_tuner_scalar);
GEMM_TUNER_GEMM(gemm_tuner_zgemm, gemm_tuner_scalar);
GEMM_TUNER_GEMM(gemm_tuner_hgemm, float);

// For any type, and any batch. With a stride of 0, the batches share A or B. It waits for `wait_count` events.
gemm_tuner_status gemm_tuner_gemm_strided_batched(
    gemm_tuner_type type, gemm_tuner_layout layout, gemm_tuner_transpose trans_a, gemm_tuner_transpose trans_b,
    int64_t m, int64_t n, int64_t k, gemm_tuner_scalar alpha,
    cl_mem a, int64_t offset_a, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t offset_b, int64_t ldb, int64_t stride_b, gemm_tuner_scalar beta,
    cl_mem c, int64_t offset_c, int64_t ldc, int64_t stride_c, int64_t batch,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_for, cl_event *event);

// Why this thread's last product failed, or "" if it did not. The text lasts until its next one.
const char *gemm_tuner_last_error(void);

// The kernel that this thread's last product used. Both texts are empty if it failed.
gemm_tuner_selection gemm_tuner_last_selection(void);

// Frees a queue's scratch memory, and lets go of the queue. With NULL, it lets go of every queue and context.
void gemm_tuner_release(cl_command_queue queue);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif  // GEMM_TUNER_H
