// The check of a solution before its first use, for one that was not confirmed in tuning. It knows only the plain types.
#ifndef GEMM_TUNER_FIRST_USE_HPP
#define GEMM_TUNER_FIRST_USE_HPP

#include "library.hpp"

#include <random>

namespace gemm_tuner::detail {

// A whole number that the format holds exactly. Of a complex format, this is one part.
inline std::string encoded(std::string_view format, int value) {
  std::uint32_t single;
  std::memcpy(&single, bytes(float(value)).data(), sizeof single);
  if (format == "float16") return bytes(std::uint16_t(value ? (single >> 16 & 0x8000) | (((single & 0x7fffffff) >> 13) - (112 << 10)) : 0));
  if (format == "bfloat16") return bytes(std::uint16_t(single >> 16));
  if (format == "int8") return bytes(std::int8_t(value));
  if (format == "int32") return bytes(std::int32_t(value));
  return format == "float64" || format == "complex128" ? bytes(double(value)) : bytes(single);
}

struct Probe {
  Int m, n, k, batch, padding;
  int beta;
};

// Ragged and misaligned, then aligned and with no C, then thin along a K that can be split.
inline constexpr Probe probes[] = {{67, 45, 37, 2, 3, -1}, {144, 80, 96, 1, 0, 0}, {5, 3, 1100, 1, 1, 1}};

// Elements are -1, 0 or 1, so that every format holds the sums, and any order of summing gives the same.
class ProbeMatrix {
 public:
  ProbeMatrix(const Operand &of, const Probe &probe, bool is_complex, std::minstd_rand &random) : operand(of), parts(1 + is_complex) {
    const auto size = [&](char axis) { return axis == 'm' ? probe.m : axis == 'n' ? probe.n : probe.k; };
    at.offset = probe.padding, at.ld = size(of.axes[0]) + probe.padding, at.stride = at.ld * size(of.axes[1]) + probe.padding;
    values.resize(std::size_t(at.offset + at.stride * probe.batch + 64));
    for (auto &each : values) each = {int(random() % 3) - 1, is_complex ? int(random() % 3) - 1 : 0};
  }

  // By its indices along m, n and k, of which it has two.
  std::array<int, 2> &operator()(Int batch, Int m, Int n, Int k) {
    const auto index = [&](char axis) { return axis == 'm' ? m : axis == 'n' ? n : k; };
    return values[std::size_t(at.offset + batch * at.stride + index(operand.axes[0]) + index(operand.axes[1]) * at.ld)];
  }

  std::string stored() const {
    std::string content;
    std::map<int, std::string> known;
    for (const auto &each : values) {
      for (int part = 0; part < parts; part++) {
        std::string &code = known[each[part]];
        content += code.empty() ? code = encoded(operand.format, each[part]) : code;
      }
    }
    return content;
  }

  // Whether a result is its values, where a zero may have either sign.
  bool is_stored_in(std::string result) const {
    const std::size_t size = std::size_t(operand.bits / 8 / parts);
    const std::string zero(size, '\0'), negative_zero = zero.substr(1) + '\x80';
    for (std::size_t i = 0; i < result.size() && operand.format != std::string_view("int32"); i += size) {
      if (result.compare(i, size, negative_zero) == 0) result.replace(i, size, zero);
    }
    return result == stored();
  }

  const Operand &operand;
  Matrix at;

 private:
  int parts;
  std::vector<std::array<int, 2>> values;
};

// True too if the solution does not accept the probe. What lies around D must stay as it was. Throws Error.
inline bool passes(QueueState &state, const Solution &solution, const Probe &probe) {
  const Tables &tables = state.session->tables;
  const ProblemType &type = tables.types[std::size_t(solution.type)];
  std::minstd_rand random;
  ProbeMatrix d(type.operands[0], probe, type.is_complex, random), a(type.operands[1], probe, type.is_complex, random),
      b(type.operands[2], probe, type.is_complex, random);
  std::vector<Owned<cl_mem>> buffers;
  for (ProbeMatrix *each : {&a, &b, &d}) {
    std::string content = each->stored();
    each->at.buffer = buffers.emplace_back(state.buffer(content.size(), content.data())).get();
  }
  const int alpha = probe.beta ? 1 : 2, sign_a = a.operand.is_conjugate ? -1 : 1, sign_b = b.operand.is_conjugate ? -1 : 1;
  Request request(tables, solution.type, probe.m, probe.n, probe.k, probe.batch, alpha, probe.beta, {{"a", a.at}, {"b", b.at}, {"c", d.at}, {"d", d.at}});
  const Call call = accepted(solution, request.problem, cl_ulong(1) << 27);
  if (call.launches.empty()) return true;
  state.enqueue({{}, state.session->program(tables.programs[solution.program]), call}, request, {}, nullptr);
  for (Int i = 0; i < probe.batch * probe.n * probe.m; i++) {
    const Int m = i % probe.m, n = i / probe.m % probe.n, batch = i / probe.m / probe.n;
    int real = 0, imaginary = 0;
    for (Int k = 0; k < probe.k; k++) {
      const auto x = a(batch, m, n, k), y = b(batch, m, n, k);
      real += x[0] * y[0] - sign_a * x[1] * sign_b * y[1], imaginary += x[0] * sign_b * y[1] + sign_a * x[1] * y[0];
    }
    auto &sum = d(batch, m, n, 0);
    sum = {alpha * real + probe.beta * sum[0], alpha * imaginary + probe.beta * sum[1]};
  }
  std::string result(ask<std::size_t>(clGetMemObjectInfo, d.at.buffer, CL_MEM_SIZE), '\0');
  check(clEnqueueReadBuffer(state.queue, d.at.buffer, CL_TRUE, 0, result.size(), result.data(), 0, nullptr, nullptr), "clEnqueueReadBuffer");
  return d.is_stored_in(result);
}

// On a queue of its own, since the caller's may be waiting for something that the caller has yet to do.
inline bool passes_first_use(const std::shared_ptr<Session> &session, const Solution &solution) {
  const auto queue = create("clCreateCommandQueue", clCreateCommandQueue, clReleaseCommandQueue, session->context, session->device, 0);
  QueueState state(session, queue.get());
  std::string fault = "its result is wrong";
  try {
    if (std::all_of(std::begin(probes), std::end(probes), [&](const Probe &each) { return passes(state, solution, each); })) return true;
  } catch (const Error &error) {
    if (is_passing(error)) throw;
    fault = error.what();
  }
  std::fprintf(stderr, "gemm-tuner: %s is not used on this device: %s.\n", solution.name, fault.c_str());
  return false;
}

// For a header, whose winners were confirmed.
inline bool passes_if_default(const std::shared_ptr<Session> &session, const Solution &solution) {
  return !solution.is_default || passes_first_use(session, solution);
}

}  // namespace gemm_tuner::detail
#endif  // GEMM_TUNER_FIRST_USE_HPP
