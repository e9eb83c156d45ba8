// A program to start from. It multiplies matrices of ones, on the first GPU or else on any device.
#include <gemm_tuner.h>

#include <stdio.h>

enum { M = 130, N = 293, K = 237 };
static float ones[N * K], result[M * N];

int main(void) {
  cl_platform_id platforms[16];
  cl_uint count = 0;
  cl_device_id device = NULL;
  clGetPlatformIDs(16, platforms, &count);
  for (cl_uint i = 0; i < count && i < 16 && !device; i++) clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_GPU, 1, &device, NULL);
  for (cl_uint i = 0; i < count && i < 16 && !device; i++) clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, NULL);
  if (!device) return puts("No OpenCL device was found. Install a driver for the system."), 1;
  const cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  const cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);

  for (int i = 0; i < N * K; i++) ones[i] = 1;
  const cl_mem a = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, M * K * sizeof(float), ones, NULL);
  const cl_mem b = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, K * N * sizeof(float), ones, NULL);
  const cl_mem c = clCreateBuffer(context, CL_MEM_READ_WRITE, sizeof result, NULL, NULL);

  if (gemm_tuner_sgemm(GEMM_TUNER_ROW_MAJOR, GEMM_TUNER_NO_TRANS, GEMM_TUNER_NO_TRANS, M, N, K,
                       1, a, 0, K, b, 0, N, 0, c, 0, N, queue, NULL)) {
    return puts(gemm_tuner_last_error()), 1;
  }
  printf("%s: %s\n", gemm_tuner_last_selection().kind, gemm_tuner_last_selection().solution);

  clEnqueueReadBuffer(queue, c, CL_TRUE, 0, sizeof result, result, 0, NULL, NULL);
  int wrong = 0;
  for (int i = 0; i < M * N; i++) wrong += result[i] != K;
  puts(wrong ? "The result is WRONG." : "The result is right.");
  gemm_tuner_release(NULL);
  return wrong != 0;
}
