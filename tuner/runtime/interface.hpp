// The types that a caller sees.
#ifndef GEMM_TUNER_INTERFACE_HPP
#define GEMM_TUNER_INTERFACE_HPP

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#ifdef __APPLE__
#include <OpenCL/opencl.h>
#else
#include <CL/cl.h>
#endif

#include <complex>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace gemm_tuner {

using Int = std::int64_t;
using Scalar = std::complex<double>;

enum class Type;  // the data types, the transposes of A and B, and whatever is fused

// Column-major. Figures count elements.
struct Matrix {
  cl_mem buffer = nullptr;
  Int ld = 0;  // 0: the columns are dense
  Int offset = 0;
  Int stride = -1;  // between batches. -1: they are dense. 0: they share one matrix
};

struct Options {
  Int batch = 1;
  cl_mem bias = nullptr;  // for a type that has one
  std::vector<cl_event> wait_for;
  cl_event *event = nullptr;  // receives one that ends the call, for the caller to release
  // These too are for the types that have them. The last two go with packed weights.
  cl_mem scale_a = nullptr, scale_b = nullptr, scales = nullptr, offsets = nullptr;
};

// Each part is to be copied into a buffer of its own. One that the type lacks is empty.
struct Weights {
  std::vector<unsigned char> codes, scales, offsets;
};

struct Selection {
  const char *kind;  // "exact", "nearest" or "default"
  const char *solution;
};

struct Error : std::runtime_error {
  Error(const std::string &what, cl_int code) : std::runtime_error(what), status(code) {}
  cl_int status;
};

}  // namespace gemm_tuner
#endif  // GEMM_TUNER_INTERFACE_HPP
