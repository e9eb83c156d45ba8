// An exported header, for ctypes to call. It is included after each header, with that one's namespace
// as EXPORTED, and with NAMED to tell its functions from those of the others.
#include <sstream>

namespace EXPORTED::shim {

thread_local std::string answer;

// f holds m, n, k and batch, then the leading dimensions, the strides and the offsets.
Matrix matrix(const cl_mem *buffers, const Int *f, int i) { return {buffers[i], f[4 + i], f[12 + i], f[8 + i]}; }

detail::Request request(int type, const Int *f, const double *s, const cl_mem *buffers) {
  return {detail::library().tables, Type(type), f[0], f[1], f[2], f[3], {s[0], s[1]}, {s[2], s[3]},
          {{"a", matrix(buffers, f, 0)}, {"b", matrix(buffers, f, 1)}, {"c", matrix(buffers, f, 2)},
           {"d", matrix(buffers, f, 3)}, {"bias", {buffers[4]}}}};
}

template <class List>
void list(std::ostream &out, const List &numbers) {
  out << '[';
  for (const auto each : numbers) out << Int(each) << ',';
  out << "],";
}

extern "C" const char *NAMED(multiply)(cl_command_queue queue, int type, const Int *f, const double *s, const cl_mem *buffers) {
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

extern "C" const char *NAMED(pack)(int type, int m, int k, const void *const *rows) {
  std::ostringstream out;
  try {
    const Weights packed = pack_weights(Type(type), m, k, rows[0], rows[1], rows[2]);
    out << '[', list(out, packed.codes), list(out, packed.scales), list(out, packed.offsets), out << ']';
  } catch (const Error &error) {
    out << '"' << error.what() << '"';
  }
  return (answer = out.str()).c_str();
}

extern "C" void NAMED(release)() { release(); }

// What a device would choose if every kernel built there.
extern "C" const char *NAMED(choose)(cl_device_type device, cl_ulong max_buffer_bytes, const char *vendor, int type, const Int *f,
                                     const double *s, const cl_mem *buffers) {
  const detail::Request asked = request(type, f, s, buffers);
  const detail::Tables &tables = detail::library().tables;
  for (const auto &[solution, kind] : detail::candidates(tables, asked, detail::is_built_alike(tables, device, vendor))) {
    if (detail::accepted(*solution, asked.problem, max_buffer_bytes).launches.empty()) continue;
    return (answer = std::string(kind) + ' ' + solution->name).c_str();
  }
  return "error none accepts it";
}

// A solution's launches, as a Python literal.
extern "C" const char *NAMED(launches)(int number, const Int *f, const double *s) {
  const auto real = [](double re, double im) { return im != 0 ? std::nan("") : re; };
  const detail::Problem problem{f[0], f[1], f[2], f[3], f[4], f[5], f[6], f[7], f[8], f[9], f[10], f[11],
                                f[12], f[13], f[14], f[15], real(s[0], s[1]), real(s[2], s[3]), {s[0], s[1]}, {s[2], s[3]}};
  const detail::Tables &tables = detail::library().tables;
  const detail::Solution &solution = tables.solutions[number];
  const detail::Call call = detail::accepted(solution, problem, UINT64_MAX);
  if (call.launches.empty()) return "None";
  const auto name = [&](std::size_t slot) {
    const auto &operands = tables.types[int(solution.type)].operands;
    const char *scratch = slot == operands.size() ? "workspace" : slot == operands.size() + 1 ? "counters" : "?";
    return "'" + (slot < operands.size() ? operands[slot].name : scratch) + "',";
  };
  std::ostringstream out;
  out << call.workspace_bytes << ',' << call.counters << ",[";
  for (const auto &launch : call.launches) {
    out << "('" << launch.kernel << "',";
    list(out, launch.global_size), list(out, launch.local_size), out << '[';
    for (const auto &argument : launch.arguments) {
      if (const auto *slot = std::get_if<detail::Slot>(&argument)) {
        out << name(int(*slot));
      } else if (const auto *value = std::get_if<std::string>(&argument)) {
        list(out, std::vector<unsigned char>(value->begin(), value->end()));
      } else {
        out << '[';
        for (const auto &map : std::get<std::vector<detail::TensorMap>>(argument)) {
          if (!map.is_used) continue;
          out << '[' << name(map.slot) << map.offset_bytes << ',';
          list(out, map.sizes), list(out, map.stride_bytes), list(out, map.box), out << map.swizzle << "],";
        }
        out << "],";
      }
    }
    out << "]),";
  }
  return (answer = out.str() + ']').c_str();
}

}  // namespace EXPORTED::shim
