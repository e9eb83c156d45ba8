// The functions that a caller of an exported header sees.
#ifndef GEMM_TUNER_GEMM_HPP
#define GEMM_TUNER_GEMM_HPP

#include "library.hpp"
#include "packing.hpp"

namespace gemm_tuner {
namespace detail {
Library &library();  // the export defines it, from its tables
}

// Enqueues D = activation(alpha * op(A) * op(B) + beta * C + bias). C may be D, and with a beta of 0
// it may be {}. A kernel is built at its first use. Threads may call it at once. Throws Error.
inline Selection gemm(cl_command_queue queue, Type type, Int m, Int n, Int k, Scalar alpha, Matrix a,
                      Matrix b, Scalar beta, Matrix c, Matrix d, const Options &options = {}) {
  detail::Request request(detail::library().tables, type, m, n, k, options.batch, alpha, beta,
                          {{"a", a}, {"b", b}, {"c", c}, {"d", d}, {"bias", {options.bias}},
                           {"scale_a", {options.scale_a}}, {"scale_b", {options.scale_b}},
                           {"scales", {options.scales}}, {"offsets", {options.offsets}}});
  return detail::library().state(queue)->run(std::move(request), options.wait_for, options.event);
}

// For a type with packed weights. Each array has m rows, one after another. A row has k codes, with a
// byte for each of 4 bits, or a scale or an offset for each block. A is then {codes}, with no ld or offset.
// Throws Error.
inline Weights pack_weights(Type type, Int m, Int k, const void *codes, const void *scales = nullptr, const void *offsets = nullptr) {
  return detail::pack(detail::library().tables.types[std::size_t(type)], m, k, {{"a", codes}, {"scales", scales}, {"offsets", offsets}});
}

// Builds every kernel for a queue's device ahead of the first call. Returns how many could be built.
inline int build(cl_command_queue queue) {
  const auto session = detail::library().state(queue)->session;
  int built = 0;
  for (const auto &program : session->tables.programs) built += session->program(program) != nullptr;
  return built;
}

// Why a kernel last failed to build for a queue's device, and so gave way. Empty if none has.
inline std::string build_failure(cl_command_queue queue) { return detail::library().state(queue)->session->failure(); }

// Frees a queue's scratch memory, and lets go of the queue. With none, it lets go of everything.
inline void release(cl_command_queue queue = nullptr) { detail::library().release(queue); }

}  // namespace gemm_tuner
#endif  // GEMM_TUNER_GEMM_HPP
