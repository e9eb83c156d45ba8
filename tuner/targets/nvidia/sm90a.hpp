// What kernels for Hopper's own instructions need of NVIDIA's driver. It loads libcuda at run time.
#ifndef GEMM_TUNER_SM90A_HPP
#define GEMM_TUNER_SM90A_HPP

#include "../../runtime/library.hpp"

#include <cstdio>
#include <cstring>
#include <dlfcn.h>

namespace gemm_tuner::detail {

// NVIDIA's compiler targets sm_90, where Hopper's own instructions do not assemble. So a kernel
// carries them as comments in its PTX, which is then uncommented, aimed at sm_90a and built again.
inline std::string retarget(cl_program program, cl_device_id device) {
  const std::string ptx = binary(program, device), mark = "//SM90A ", target = ".target sm_90";
  std::string result;
  int targets = 0, bounds = 0, marks = 0;
  for (std::size_t start = 0, end; start < ptx.size(); start = end) {
    end = (std::min)(ptx.find('\n', start), ptx.size() - 1) + 1;
    std::string line = ptx.substr(start, end - start);
    if (line.rfind(target, 0) == 0 && std::strchr(", \t\r\n", line[target.size()])) line.insert(target.size(), "a"), targets++;
    // setmaxnreg is ignored unless the registers at entry are fixed.
    if (line.rfind(".reqntid ", 0) == 0 || line.rfind(".maxntid ", 0) == 0) line += ".minnctapersm 1\n", bounds++;
    for (std::size_t at; (at = line.find(mark)) != std::string::npos; marks++) line.erase(at, mark.size());
    result += line;
  }
  if (targets != 1 || !bounds || !marks) throw Error("The driver's binary is not the PTX for sm_90 that was expected.", CL_INVALID_BINARY);
  return result;
}

// Descriptors for Hopper's copy engine. Their format is private, so libcuda encodes them.
struct alignas(128) Descriptors {
  char each[3][128] = {};
};

class Cuda {
 public:
  Cuda() : library(dlopen("libcuda.so.1", RTLD_NOW)) {
    if (!library) throw Error("This kernel needs NVIDIA's libcuda.so.1.", CL_INVALID_OPERATION);
    check(call("cuInit", 0u), "cuInit");
  }

  void encode(char *to, const TensorMap &map, cl_ulong address, cl_device_id device) const {
    const cl_ulong sizes[] = {cl_ulong(map.sizes[0]), cl_ulong(map.sizes[1]), cl_ulong(map.sizes[2])};
    const cl_ulong strides[] = {cl_ulong(map.stride_bytes[0]), cl_ulong(map.stride_bytes[1])};
    const cl_uint box[] = {cl_uint(map.box[0]), cl_uint(map.box[1]), 1}, steps[] = {1, 1, 1};
    const int no_interleave = 0, promote_128b = 2, fill_with_zeros = 0;
    const auto attempt = [&] {
      return call("cuTensorMapEncodeTiled", to, map.data_type, 3u, address + cl_ulong(map.offset_bytes),
                  sizes, strides, box, steps, no_interleave, map.swizzle, promote_128b, fill_with_zeros);
    };
    if (attempt() == 0) return;
    // Encoding touches no device, yet asks for a CUDA context on the calling thread.
    void *context = nullptr;
    check(call("cuCtxGetCurrent", &context), "cuCtxGetCurrent");
    if (!context) {
      const auto pci = ask<std::array<cl_uint, 4>>(clGetDeviceInfo, device, 0x410F);
      char bus[48];
      std::snprintf(bus, sizeof bus, "%04x:%02x:%02x.%x", pci[0], pci[1], pci[2], pci[3]);
      int ordinal = 0;
      check(call("cuDeviceGetByPCIBusId", &ordinal, bus), "cuDeviceGetByPCIBusId");
      check(call("cuDevicePrimaryCtxRetain", &context, ordinal), "cuDevicePrimaryCtxRetain");
      check(call("cuCtxSetCurrent", context), "cuCtxSetCurrent");
    }
    check(attempt(), "cuTensorMapEncodeTiled");
  }

 private:
  template <class... Arguments>
  int call(const char *name, Arguments... arguments) const {
    const auto function = reinterpret_cast<int (*)(Arguments...)>(dlsym(library, name));
    return function ? function(arguments...) : CL_INVALID_OPERATION;
  }

  void *library;
};

// OpenCL hides a buffer's device address from the host, but not from a kernel.
inline constexpr char address_source[] = "kernel void address(global char *buffer, global ulong *at) { *at = (ulong)buffer; }";
inline constexpr Program address_program = {{address_source, sizeof address_source - 1}, "", false};

struct Addresses {
  std::mutex mutex;
  std::map<cl_mem, cl_ulong> known;
};

inline Addresses &addresses() {
  static auto *all = new Addresses;
  return *all;
}

inline void CL_CALLBACK forget_address(cl_mem buffer, void *) {
  const std::lock_guard lock(addresses().mutex);
  addresses().known.erase(buffer);
}

// The first time for each buffer, it waits for the queue.
inline cl_ulong address(QueueState &state, cl_mem of) {
  {
    const std::lock_guard lock(addresses().mutex);
    if (const auto found = addresses().known.find(of); found != addresses().known.end()) return found->second;
  }
  // A sub-buffer moves when its parent is first used.
  if (const auto parent = ask<cl_mem>(clGetMemObjectInfo, of, CL_MEM_ASSOCIATED_MEMOBJECT)) address(state, parent);
  const cl_kernel reader = state.kernel(state.session->program(address_program), "address");
  const auto result = state.buffer(sizeof(cl_ulong), nullptr);
  const cl_mem arguments[] = {of, result.get()};
  for (const cl_uint i : {0u, 1u}) check(clSetKernelArg(reader, i, sizeof(cl_mem), &arguments[i]), "clSetKernelArg");
  const std::size_t one = 1;
  cl_event written = nullptr;
  check(clEnqueueNDRangeKernel(state.queue, reader, 1, nullptr, &one, nullptr, 0, nullptr, &written), "clEnqueueNDRangeKernel");
  const Owned<cl_event> held(written, clReleaseEvent);
  cl_ulong at = 0;
  check(clEnqueueReadBuffer(state.queue, result.get(), CL_TRUE, 0, sizeof at, &at, 1, &written, nullptr), "clEnqueueReadBuffer");
  check(clSetMemObjectDestructorCallback(of, forget_address, nullptr), "clSetMemObjectDestructorCallback");
  const std::lock_guard lock(addresses().mutex);
  return addresses().known[of] = at;
}

inline void set_maps(QueueState &state, cl_kernel to, cl_uint i, const std::vector<TensorMap> &maps, const cl_mem *slots) {
  static const Cuda cuda;
  Descriptors descriptors;
  int used = 0;
  for (const TensorMap &map : maps) {
    if (map.is_used) cuda.encode(descriptors.each[used++], map, address(state, slots[map.slot]), state.session->device);
  }
  check(clSetKernelArg(to, i, sizeof descriptors, &descriptors), "clSetKernelArg");
}

}  // namespace gemm_tuner::detail
#endif  // GEMM_TUNER_SM90A_HPP
