// CLBlast's GEMM and strided batched GEMM, on the C library. Loaded ahead of CLBlast, these take the place of its own.
#include "gemm_tuner.h"

#include <cmath>
#include <complex>
#include <cstdio>
#include <dlfcn.h>
#include <type_traits>

#define EXPORTED __attribute__((visibility("default")))

// The names of the namespace, the types and the functions are part of the symbols, so they are CLBlast's.
namespace clblast {
enum class EXPORTED StatusCode {};
enum class EXPORTED Layout {};  // these two have CBLAS's values, as the C library's do
enum class EXPORTED Transpose {};
}  // namespace clblast

namespace {

using clblast::Layout, clblast::StatusCode, clblast::Transpose;
using std::size_t;

// CLBlast's own statuses. Those for B and C follow A's.
enum {
  not_implemented = -1024,
  invalid_matrix_a = -1022,
  invalid_dimension = -1017,
  invalid_leading_dimension_a = -1016,
  insufficient_memory_a = -1011,
  invalid_batch_count = -2049,
  no_double_precision = -2044,
  unknown_error = -2040,
};

template <class T> constexpr gemm_tuner_type type_of = GEMM_TUNER_F16;
template <> constexpr gemm_tuner_type type_of<float> = GEMM_TUNER_F32;
template <> constexpr gemm_tuner_type type_of<double> = GEMM_TUNER_F64;
template <> constexpr gemm_tuner_type type_of<std::complex<float>> = GEMM_TUNER_C32;
template <> constexpr gemm_tuner_type type_of<std::complex<double>> = GEMM_TUNER_C64;

template <class T>
gemm_tuner_scalar scalar(T value) { return {std::real(value), std::imag(value)}; }

gemm_tuner_scalar scalar(cl_half bits) {
  const int exponent = bits >> 10 & 31, fraction = bits & 1023;
  const double size = exponent == 31 ? (fraction ? NAN : INFINITY) : exponent ? std::ldexp(1024 + fraction, exponent - 25) : std::ldexp(fraction, -24);
  return {bits >> 15 ? -size : size, 0};
}

struct Matrix {
  cl_mem buffer;
  size_t offset, ld, stride;
};

// CLBlast's checks, in its order, so that a call with two faults gets the same status. Sums wrap as they do there.
template <class T>
int checked(Layout layout, Transpose trans_a, Transpose trans_b, size_t m, size_t n, size_t k, const Matrix (&matrices)[3], size_t batch,
            const cl_command_queue *queue) {
  cl_device_id device = nullptr;
  if (!queue) return CL_INVALID_COMMAND_QUEUE;
  if (const cl_int status = clGetCommandQueueInfo(*queue, CL_QUEUE_DEVICE, sizeof device, &device, nullptr)) return status;
  if (type_of<T> == GEMM_TUNER_F64 || type_of<T> == GEMM_TUNER_C64) {
    cl_device_fp_config doubles = 0;
    clGetDeviceInfo(device, CL_DEVICE_DOUBLE_FP_CONFIG, sizeof doubles, &doubles, nullptr);
    if (!doubles) return no_double_precision;
  }
  if (!batch) return invalid_batch_count;
  if (!(m && n && k && matrices[2].stride)) return invalid_dimension;
  const size_t shapes[3][2] = {{m, k}, {k, n}, {m, n}};
  const int transposes[] = {int(trans_a), int(trans_b), GEMM_TUNER_NO_TRANS};
  for (int i = 0; i < 3; i++) {
    const Matrix &at = matrices[i];
    const bool is_by_rows = (int(layout) == GEMM_TUNER_ROW_MAJOR) == (transposes[i] == GEMM_TUNER_NO_TRANS);
    const size_t length = shapes[i][is_by_rows], lines = shapes[i][!is_by_rows];
    size_t room_bytes = 0;
    if (at.ld < length) return invalid_leading_dimension_a + i;
    if (clGetMemObjectInfo(at.buffer, CL_MEM_SIZE, sizeof room_bytes, &room_bytes, nullptr)) return invalid_matrix_a + i;
    if (room_bytes < (at.offset + (batch - 1) * at.stride + (lines - 1) * at.ld + length) * sizeof(T)) return insufficient_memory_a + i;
  }
  return CL_SUCCESS;
}

// CLBlast's function of the same name as ours, or null. A program may have loaded it privately, or not at all.
template <class Function>
Function *original(Function *ours) {
  Dl_info about;
  if (!dladdr(reinterpret_cast<void *>(ours), &about) || !about.dli_sname) return nullptr;
  void *found = dlsym(RTLD_NEXT, about.dli_sname);
  if (void *library = found ? nullptr : dlopen("libclblast.so.1", RTLD_LAZY)) found = dlsym(library, about.dli_sname);
  return found == reinterpret_cast<void *>(ours) ? nullptr : reinterpret_cast<Function *>(found);
}

// A call that passes CLBlast's checks and that we cannot take, such as one whose batches overlap, goes on to CLBlast.
template <class T, class PassOn>
StatusCode multiply(Layout layout, Transpose trans_a, Transpose trans_b, size_t m, size_t n, size_t k, T alpha, Matrix a, Matrix b, T beta,
                    Matrix c, size_t batch, cl_command_queue *queue, cl_event *event, PassOn pass_on) {
  if (const int fault = checked<T>(layout, trans_a, trans_b, m, n, k, {a, b, c}, batch, queue)) return StatusCode(fault);
  const gemm_tuner_status status = gemm_tuner_gemm_strided_batched(
      type_of<T>, int(layout), int(trans_a), int(trans_b), m, n, k, scalar(alpha), a.buffer, a.offset, a.ld, a.stride,
      b.buffer, b.offset, b.ld, b.stride, scalar(beta), c.buffer, c.offset, c.ld, c.stride, batch, *queue, 0, nullptr, event);
  if (status == GEMM_TUNER_INVALID_ARGUMENT || status == GEMM_TUNER_NO_KERNEL) return pass_on();
  if (status) std::fprintf(stderr, "gemm-tuner: %s\n", gemm_tuner_last_error());
  return StatusCode(status > 0 ? unknown_error : status);
}

template <class Function, class... Arguments>
StatusCode passed_on(Function *ours, Arguments... arguments) {
  if (Function *theirs = original(ours)) return theirs(arguments...);
  std::fprintf(stderr, "gemm-tuner: %s, and there is no CLBlast to take the call.\n", gemm_tuner_last_error());
  return StatusCode(not_implemented);
}

}  // namespace

namespace clblast {

// We keep scratch memory of our own, so the caller's is not used.
template <class T>
EXPORTED StatusCode Gemm(Layout layout, Transpose trans_a, Transpose trans_b, size_t m, size_t n, size_t k, T alpha,
                         cl_mem a, size_t offset_a, size_t lda, cl_mem b, size_t offset_b, size_t ldb, T beta,
                         cl_mem c, size_t offset_c, size_t ldc, cl_command_queue *queue, cl_event *event, cl_mem scratch) {
  return multiply(layout, trans_a, trans_b, m, n, k, alpha, {a, offset_a, lda, 0}, {b, offset_b, ldb, 0}, beta, {c, offset_c, ldc, 1}, 1, queue, event, [&] {
    return passed_on(&Gemm<T>, layout, trans_a, trans_b, m, n, k, alpha, a, offset_a, lda, b, offset_b, ldb, beta, c, offset_c, ldc, queue, event, scratch);
  });
}

template <class T>
EXPORTED StatusCode GemmStridedBatched(Layout layout, Transpose trans_a, Transpose trans_b, size_t m, size_t n, size_t k, T alpha,
                                       cl_mem a, size_t offset_a, size_t lda, size_t stride_a,
                                       cl_mem b, size_t offset_b, size_t ldb, size_t stride_b, T beta,
                                       cl_mem c, size_t offset_c, size_t ldc, size_t stride_c, size_t batch, cl_command_queue *queue, cl_event *event) {
  return multiply(layout, trans_a, trans_b, m, n, k, alpha, {a, offset_a, lda, stride_a}, {b, offset_b, ldb, stride_b}, beta,
                  {c, offset_c, ldc, stride_c}, batch, queue, event, [&] {
    return passed_on(&GemmStridedBatched<T>, layout, trans_a, trans_b, m, n, k, alpha, a, offset_a, lda, stride_a, b, offset_b, ldb, stride_b,
                     beta, c, offset_c, ldc, stride_c, batch, queue, event);
  });
}

// A program calls it so that its contexts can go.
EXPORTED StatusCode ClearCache() {
  gemm_tuner_release(nullptr);
  const auto theirs = original(&ClearCache);
  return theirs ? theirs() : StatusCode(CL_SUCCESS);
}

}  // namespace clblast

namespace {
template <class T> T unpacked(T value) { return value; }
std::complex<float> unpacked(cl_float2 value) { return {value.s[0], value.s[1]}; }
std::complex<double> unpacked(cl_double2 value) { return {value.s[0], value.s[1]}; }
}  // namespace

// For one precision: the C++ entry points, whose scalars are T, and the C ones, whose scalars are S.
#define ENTRY_POINTS(X, T, S)                                                                                                          \
  template StatusCode clblast::Gemm<T>(Layout, Transpose, Transpose, size_t, size_t, size_t, T, cl_mem, size_t, size_t, cl_mem, size_t, \
                                       size_t, T, cl_mem, size_t, size_t, cl_command_queue *, cl_event *, cl_mem);                     \
  template StatusCode clblast::GemmStridedBatched<T>(Layout, Transpose, Transpose, size_t, size_t, size_t, T, cl_mem, size_t, size_t,  \
                                                     size_t, cl_mem, size_t, size_t, size_t, T, cl_mem, size_t, size_t, size_t, size_t, \
                                                     cl_command_queue *, cl_event *);                                                  \
  extern "C" EXPORTED StatusCode CLBlast##X##gemmWithTempBuffer(                                                                       \
      Layout layout, Transpose trans_a, Transpose trans_b, size_t m, size_t n, size_t k, S alpha, cl_mem a, size_t offset_a, size_t lda, \
      cl_mem b, size_t offset_b, size_t ldb, S beta, cl_mem c, size_t offset_c, size_t ldc, cl_command_queue *queue, cl_event *event,  \
      cl_mem scratch) {                                                                                                                \
    return clblast::Gemm(layout, trans_a, trans_b, m, n, k, unpacked(alpha), a, offset_a, lda, b, offset_b, ldb, unpacked(beta),       \
                         c, offset_c, ldc, queue, event, scratch);                                                                     \
  }                                                                                                                                    \
  extern "C" EXPORTED StatusCode CLBlast##X##gemm(                                                                                     \
      Layout layout, Transpose trans_a, Transpose trans_b, size_t m, size_t n, size_t k, S alpha, cl_mem a, size_t offset_a, size_t lda, \
      cl_mem b, size_t offset_b, size_t ldb, S beta, cl_mem c, size_t offset_c, size_t ldc, cl_command_queue *queue, cl_event *event) { \
    return clblast::Gemm(layout, trans_a, trans_b, m, n, k, unpacked(alpha), a, offset_a, lda, b, offset_b, ldb, unpacked(beta),       \
                         c, offset_c, ldc, queue, event, nullptr);                                                                     \
  }                                                                                                                                    \
  extern "C" EXPORTED StatusCode CLBlast##X##gemmStridedBatched(                                                                       \
      Layout layout, Transpose trans_a, Transpose trans_b, size_t m, size_t n, size_t k, S alpha, cl_mem a, size_t offset_a, size_t lda, \
      size_t stride_a, cl_mem b, size_t offset_b, size_t ldb, size_t stride_b, S beta, cl_mem c, size_t offset_c, size_t ldc,          \
      size_t stride_c, size_t batch, cl_command_queue *queue, cl_event *event) {                                                       \
    return clblast::GemmStridedBatched(layout, trans_a, trans_b, m, n, k, unpacked(alpha), a, offset_a, lda, stride_a, b, offset_b,    \
                                       ldb, stride_b, unpacked(beta), c, offset_c, ldc, stride_c, batch, queue, event);                \
  }

ENTRY_POINTS(S, float, float)
ENTRY_POINTS(D, double, double)
ENTRY_POINTS(C, std::complex<float>, cl_float2)
ENTRY_POINTS(Z, std::complex<double>, cl_double2)
ENTRY_POINTS(H, cl_half, cl_half)

extern "C" EXPORTED StatusCode CLBlastClearCache() { return clblast::ClearCache(); }
