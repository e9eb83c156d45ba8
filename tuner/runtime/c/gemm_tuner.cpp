// The C interface, on the run-time and the tables of an exported header.
#include "gemm_tuner.h"

#include "tables.hpp"

namespace {

using namespace gemm_tuner_c;

// Of plain types, so that a destructor may still multiply while its thread ends.
thread_local char last_error[2048];
thread_local gemm_tuner_selection last_selection = {"", ""};

gemm_tuner_status failed(gemm_tuner_status status, const char *message) {
  std::snprintf(last_error, sizeof last_error, "%s", message);
  return status;
}

void require(bool holds, const char *complaint) {
  if (!holds) throw Error(std::string("gemm: ") + complaint, CL_INVALID_VALUE);
}

// The header's 0 and -1 for a dense matrix are not BLAS's, so here they become plainly wrong figures.
Matrix matrix(cl_mem buffer, Int offset, Int ld, Int stride) { return {buffer, ld ? ld : -1, offset, stride < 0 ? -2 : stride}; }

// A row-major A B lies in memory as the column-major B A does, with the same transposes.
detail::Request request(gemm_tuner_type type, gemm_tuner_layout layout, gemm_tuner_transpose trans_a, gemm_tuner_transpose trans_b,
                        Int m, Int n, Int k, Int batch, Scalar alpha, Matrix a, Matrix b, Scalar beta, Matrix c) {
  require(type >= 0 && std::size_t(type) < std::size(detail::c_types) / 9, "the type is not a gemm_tuner_type");
  require(layout == GEMM_TUNER_ROW_MAJOR || layout == GEMM_TUNER_COLUMN_MAJOR, "the layout is not a gemm_tuner_layout");
  for (const int each : {trans_a, trans_b}) {
    require(each >= GEMM_TUNER_NO_TRANS && each <= GEMM_TUNER_CONJ_TRANS, "a transpose is not a gemm_tuner_transpose");
  }
  const bool is_swapped = layout == GEMM_TUNER_ROW_MAJOR;
  if (is_swapped) std::swap(m, n), std::swap(a, b), std::swap(trans_a, trans_b);
  if (!(m && n && batch)) c = {};
  const Type of = detail::c_types[type * 9 + (trans_a - GEMM_TUNER_NO_TRANS) * 3 + trans_b - GEMM_TUNER_NO_TRANS];
  try {
    return {detail::library().tables, of, m, n, k, batch, alpha, beta, {{"a", a}, {"b", b}, {"c", c}, {"d", c}}};
  } catch (const Error &error) {
    std::string message = error.what();  // which starts with the matrix at fault, by the run-time's name for it
    if (message[1] == ':') message[0] = message[0] >= 'C' ? 'C' : (message[0] == 'A') != is_swapped ? 'A' : 'B';
    throw Error(message, error.status);
  }
}

gemm_tuner_scalar scalar(double value) { return {value, 0}; }
gemm_tuner_scalar scalar(gemm_tuner_scalar value) { return value; }

}  // namespace

gemm_tuner_status gemm_tuner_gemm_strided_batched(
    gemm_tuner_type type, gemm_tuner_layout layout, gemm_tuner_transpose trans_a, gemm_tuner_transpose trans_b,
    int64_t m, int64_t n, int64_t k, gemm_tuner_scalar alpha,
    cl_mem a, int64_t offset_a, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t offset_b, int64_t ldb, int64_t stride_b, gemm_tuner_scalar beta,
    cl_mem c, int64_t offset_c, int64_t ldc, int64_t stride_c, int64_t batch,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_for, cl_event *event) {
  last_error[0] = '\0', last_selection = {"", ""};
  bool are_arguments_good = false;
  try {
    require(queue != nullptr, "there is no queue");
    require(wait_for || !wait_count, "there are no events to wait for, though wait_count is not 0");
    auto checked = request(type, layout, trans_a, trans_b, m, n, k, batch, {alpha.real, alpha.imaginary}, matrix(a, offset_a, lda, stride_a),
                           matrix(b, offset_b, ldb, stride_b), {beta.real, beta.imaginary}, matrix(c, offset_c, ldc, stride_c));
    are_arguments_good = true;
    const Selection used = detail::library().state(queue)->run(std::move(checked), {wait_for, wait_for + wait_count}, event);
    last_selection = {used.kind, used.solution};
    return GEMM_TUNER_SUCCESS;
  } catch (const detail::NoKernel &error) {
    return failed(GEMM_TUNER_NO_KERNEL, error.what());
  } catch (const Error &error) {
    return failed(!are_arguments_good ? GEMM_TUNER_INVALID_ARGUMENT : error.status < 0 ? error.status : GEMM_TUNER_INTERNAL_ERROR, error.what());
  } catch (const std::bad_alloc &) {
    return failed(CL_OUT_OF_HOST_MEMORY, "gemm: the host is out of memory");
  } catch (const std::exception &error) {
    return failed(GEMM_TUNER_INTERNAL_ERROR, error.what());
  }
}

#define DEFINE(name, scalar_type, type)                                                                                   \
  GEMM_TUNER_GEMM(name, scalar_type) {                                                                                    \
    return gemm_tuner_gemm_strided_batched(type, layout, trans_a, trans_b, m, n, k, scalar(alpha), a, offset_a, lda, 0,   \
                                           b, offset_b, ldb, 0, scalar(beta), c, offset_c, ldc, 0, 1, queue, 0, nullptr, event); \
  }
DEFINE(gemm_tuner_sgemm, float, GEMM_TUNER_F32)
DEFINE(gemm_tuner_dgemm, double, GEMM_TUNER_F64)
DEFINE(gemm_tuner_cgemm, gemm_tuner_scalar, GEMM_TUNER_C32)
DEFINE(gemm_tuner_zgemm, gemm_tuner_scalar, GEMM_TUNER_C64)
DEFINE(gemm_tuner_hgemm, float, GEMM_TUNER_F16)

const char *gemm_tuner_last_error(void) { return last_error; }

gemm_tuner_selection gemm_tuner_last_selection(void) { return last_selection; }

void gemm_tuner_release(cl_command_queue queue) try {
  release(queue);
} catch (const std::exception &) {  // there was no memory for the library, which then holds nothing
}
