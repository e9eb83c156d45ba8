// What launch formulas are written in: their functions, their variables, and the calls that they give.
#ifndef GEMM_TUNER_FORMULAS_HPP
#define GEMM_TUNER_FORMULAS_HPP

#include "interface.hpp"

#include <array>
#include <cmath>
#include <type_traits>
#include <variant>

namespace gemm_tuner::detail {

// The functions round as Python does.

struct NoValue {};  // a solution whose formulas have none does not accept the problem

template <class X, class Y>
using Number = std::common_type_t<X, Y, Int>;

template <class X, class Y>
Number<X, Y> floor_div(X x, Y y) {
  if (y == 0) throw NoValue{};
  if constexpr (std::is_integral_v<Number<X, Y>>) {
    const Int a = x, b = y;
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
  } else {
    return std::floor(static_cast<double>(x) / static_cast<double>(y));
  }
}

template <class X> Number<X, X> negative(X x) { return -static_cast<Number<X, X>>(x); }
template <class X, class Y> Number<X, Y> ceil_div(X x, Y y) { return -floor_div(negative(x), y); }
template <class X, class Y> Number<X, Y> mod(X x, Y y) { return x - floor_div(x, y) * y; }
template <class X, class Y> Number<X, Y> minimum(X x, Y y) { return x < y ? x : y; }
template <class X, class Y> Number<X, Y> maximum(X x, Y y) { return x < y ? y : x; }
template <class C, class X, class Y> std::common_type_t<X, Y> where(C c, X x, Y y) { return c ? x : y; }
inline bool both(bool x, bool y) { return x && y; }
inline bool either(bool x, bool y) { return x || y; }

inline double ratio(double x, double y) { return y == 0 ? throw NoValue{} : x / y; }
inline Int whole(double x, double lowest, double highest) {
  return x >= lowest && x <= highest && x == std::floor(x) ? static_cast<Int>(x) : throw NoValue{};
}
inline double power(double x, double y) { return std::pow(x, y); }
inline Int bits(double x) { return whole(x, -0x1p53, 0x1p53); }
inline Int shift_left(double x, double y) { return bits(bits(x) * power(2, whole(y, 0, 64))); }
inline Int shift_right(double x, double y) { return bits(x) >> minimum(whole(y, 0, 0x1p53), 63); }
inline Int bit_and(double x, double y) { return bits(x) & bits(y); }
inline Int bit_or(double x, double y) { return bits(x) | bits(y); }
inline Int bit_xor(double x, double y) { return bits(x) ^ bits(y); }

template <class Cost>
Int cheapest(Int most, Cost cost) {
  Int best = 1;
  auto least = cost(best);
  for (Int choice = 2; choice <= most; choice++) {
    if (const auto each = cost(choice); each < least) best = choice, least = each;
  }
  return best;
}

// The variables of the launch formulas.
struct Problem {
  Int m, n, k, batch, lda, ldb, ldc, ldd;
  Int stride_a, stride_b, stride_c, stride_d, offset_a, offset_b, offset_c, offset_d;
  double alpha, beta;  // NaN, for one that has an imaginary part
  Scalar complex_alpha, complex_beta;
};

struct TensorMap {
  Int is_used;
  int slot, data_type;
  Int offset_bytes;
  std::array<Int, 3> sizes;
  std::array<Int, 2> stride_bytes, box;
};

enum class Slot;  // in a call's list of buffers: its type's operands, then the workspace and the counters

using Argument = std::variant<Slot, std::vector<TensorMap>, std::string>;  // a scalar is kept as its bytes

template <class T>
std::string bytes(T value) { return {reinterpret_cast<const char *>(&value), sizeof value}; }

template <class T>
Argument argument(T value) {
  if constexpr (std::is_constructible_v<Argument, T>) return value;
  else return bytes(value);
}

// A list of arguments in each solution's own code would take twice as long to compile.
template <class... Values>
std::vector<Argument> arguments(Values... values) { return {argument(values)...}; }

struct Launch {
  const char *kernel;
  std::vector<std::size_t> global_size, local_size;
  std::vector<Argument> arguments;
};

struct Call {
  Int workspace_bytes = 0, counters = 0;
  std::vector<Launch> launches;  // none, if the solution does not accept the problem
};

}  // namespace gemm_tuner::detail
#endif  // GEMM_TUNER_FORMULAS_HPP
