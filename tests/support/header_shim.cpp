// An exported header, for ctypes to call.
#include "gemm_tuner.hpp"

#include <sstream>

using namespace gemm_tuner;

namespace {
thread_local std::string answer;

// f holds m, n, k and batch, then the leading dimensions, the strides and the offsets.
Matrix matrix(const cl_mem *buffers, const Int *f, int i) { return {buffers[i], f[4 + i], f[12 + i], f[8 + i]}; }

template <class List>
void list(std::ostream &out, const List &numbers) {
  out << '[';
  for (const Int each : numbers) out << each << ',';
  out << "],";
}
}  // namespace

extern "C" const char *multiply(cl_command_queue queue, int type, const Int *f, const double *s, const cl_mem *buffers) {
  try {
    cl_event event;
    const Options options{f[3], buffers[4], {}, &event};
    const auto used = gemm(queue, Type(type), f[0], f[1], f[2], {s[0], s[1]}, matrix(buffers, f, 0), matrix(buffers, f, 1),
                           {s[2], s[3]}, matrix(buffers, f, 2), matrix(buffers, f, 3), options);
    clWaitForEvents(1, &event);
    clReleaseEvent(event);
    answer = std::string(used.kind) + ' ' + used.solution;
  } catch (const Error &error) {
    answer = std::string("error ") + error.what();
  }
  return answer.c_str();
}

extern "C" int build_all(cl_command_queue queue) { return build(queue); }
extern "C" void release_all() { release(); }

// A solution's launches, as a Python literal.
extern "C" const char *launches(int solution, const Int *f, const double *s) {
  const auto real = [](double re, double im) { return im != 0 ? std::nan("") : re; };
  const detail::Problem problem{f[0], f[1], s[0] != 0 || s[1] != 0 ? f[2] : 0, f[3], f[4], f[5], f[6], f[7], f[8], f[9], f[10], f[11],
                                f[12], f[13], f[14], f[15], real(s[0], s[1]), real(s[2], s[3]), {s[0], s[1]}, {s[2], s[3]}};
  const char *names[] = {"'A',", "'B',", "'C',", "'D',", "'BIAS',", "'WORKSPACE',", "'COUNTERS',"};
  detail::Call call;
  try {
    call = (problem.*detail::solutions[solution].call)();
  } catch (const detail::NoValue &) {
  }
  if (call.launches.empty()) return "None";
  std::ostringstream out;
  out << call.workspace_bytes << ',' << call.counters << ",[";
  for (const auto &launch : call.launches) {
    out << "('" << launch.kernel << "',";
    list(out, launch.global_size), list(out, launch.local_size), out << '[';
    for (const auto &argument : launch.arguments) {
      if (argument.buffer != detail::NO_BUFFER) {
        out << names[argument.buffer];
      } else if (argument.maps.empty()) {
        list(out, std::vector<unsigned char>(argument.value.begin(), argument.value.end()));
      } else {
        out << '[';
        for (const auto &map : argument.maps) {
          if (!map.is_used) continue;
          out << '[' << names[map.buffer] << map.offset_bytes << ',';
          list(out, map.sizes), list(out, map.stride_bytes), list(out, map.box), out << "],";
        }
        out << "],";
      }
    }
    out << "]),";
  }
  return (answer = out.str() + ']').c_str();
}
