// A driver that understates the size of a work-group, or poses as a GPU's. It is included before any exported header.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <map>
#include <string>

inline std::map<cl_uint, std::string> posed;  // answers of clGetDeviceInfo

extern "C" {
size_t work_group_limits[2];  // the device's, and any kernel's. 0 leaves the driver's own answer

void pose(cl_uint what, const char *answer, size_t size) {
  if (answer) posed[what].assign(answer, size);
  else posed.clear();
}
}

inline cl_int device_info(cl_device_id device, cl_uint what, size_t size, void *value, size_t *length) {
  if (const auto found = posed.find(what); found != posed.end()) {
    if (value && size < found->second.size()) return CL_INVALID_VALUE;
    if (value) found->second.copy(static_cast<char *>(value), size);
    if (length) *length = found->second.size();
    return CL_SUCCESS;
  }
  const cl_int status = clGetDeviceInfo(device, what, size, value, length);
  if (what == CL_DEVICE_MAX_WORK_GROUP_SIZE && work_group_limits[0]) *static_cast<size_t *>(value) = work_group_limits[0];
  return status;
}

inline cl_int kernel_info(cl_kernel kernel, cl_device_id device, cl_uint what, size_t size, void *value, size_t *length) {
  const cl_int status = clGetKernelWorkGroupInfo(kernel, device, what, size, value, length);
  if (what == CL_KERNEL_WORK_GROUP_SIZE && work_group_limits[1]) *static_cast<size_t *>(value) = work_group_limits[1];
  return status;
}

#define clGetDeviceInfo device_info
#define clGetKernelWorkGroupInfo kernel_info
