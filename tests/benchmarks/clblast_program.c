// A program that knows only CLBlast: clblast_program gpu|cpu (TRANSPOSES M N K)...
// For each product, it checks the result and prints the microseconds that a call takes when it is waited for.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Declared here, so that only CLBlast's library need be installed.
int CLBlastSgemm(int layout, int trans_a, int trans_b, size_t m, size_t n, size_t k, float alpha, cl_mem a, size_t offset_a, size_t lda,
                 cl_mem b, size_t offset_b, size_t ldb, float beta, cl_mem c, size_t offset_c, size_t ldc, cl_command_queue *, cl_event *);

enum { COLUMN_MAJOR = 102, NO_TRANS = 111, MOST_CALLS = 101, CHECKED = 200 };

static void require(int holds, const char *complaint) {
  if (!holds) fprintf(stderr, "%s\n", complaint), exit(1);
}

static double now_us(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

static int ascending(const void *x, const void *y) { return (*(const double *)x > *(const double *)y) - (*(const double *)x < *(const double *)y); }

// Whole numbers, whose sums are exact.
static float *filled(size_t count) {
  float *values = malloc(count * sizeof *values);
  require(values != NULL, "The host is out of memory.");
  static unsigned long long state = 1;  // since `rand` would take longer than all the products
  for (size_t i = 0; i < count; i++) values[i] = (int)((state = state * 6364136223846793005ULL + 1) >> 33) % 15 - 7;
  return values;
}

static double time_us(cl_context context, cl_command_queue queue, int trans_a, int trans_b, size_t m, size_t n, size_t k) {
  const size_t counts[] = {m * k, k * n, m * n};
  float *host[3];
  cl_mem buffers[3];
  for (int i = 0; i < 3; i++) buffers[i] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, counts[i] * sizeof(float), host[i] = filled(counts[i]), NULL);
  double times[MOST_CALLS], total = 0;
  int calls = -1;  // the first builds the kernels
  for (; calls < 5 || (calls < MOST_CALLS && total < 1e6); calls++) {
    const double start = now_us();
    const int status = CLBlastSgemm(COLUMN_MAJOR, NO_TRANS + trans_a, NO_TRANS + trans_b, m, n, k, 1, buffers[0], 0, trans_a ? k : m,
                                    buffers[1], 0, trans_b ? n : k, 0, buffers[2], 0, m, &queue, NULL);
    require(!status && !clFinish(queue), "The call failed.");
    if (calls >= 0) total += times[calls] = now_us() - start;
  }
  require(!clEnqueueReadBuffer(queue, buffers[2], CL_TRUE, 0, m * n * sizeof(float), host[2], 0, NULL, NULL), "The result cannot be read.");
  for (int sample = 0; sample < CHECKED; sample++) {
    const size_t i = sample ? rand() % m : m - 1, j = sample ? rand() % n : n - 1;
    double sum = 0;
    for (size_t l = 0; l < k; l++) sum += host[0][trans_a ? l + i * k : i + l * m] * host[1][trans_b ? j + l * n : l + j * k];
    require(host[2][i + j * m] == sum, "The result is wrong.");
  }
  for (int i = 0; i < 3; i++) clReleaseMemObject(buffers[i]), free(host[i]);
  qsort(times, calls, sizeof *times, ascending);
  return times[calls / 2];
}

int main(int count, char **words) {
  require(count % 4 == 2, "Give gpu or cpu, then the transposes, M, N and K of each product.");
  cl_platform_id platforms[16];
  cl_uint found = 0;
  cl_device_id device = NULL;
  clGetPlatformIDs(16, platforms, &found);
  const cl_device_type kind = words[1][0] == 'g' ? CL_DEVICE_TYPE_GPU : CL_DEVICE_TYPE_CPU;
  for (cl_uint i = 0; i < found && i < 16 && !device; i++) clGetDeviceIDs(platforms[i], kind, 1, &device, NULL);
  require(device != NULL, "There is no such device.");
  const cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  const cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  for (char **each = words + 2; *each; each += 4) {
    printf("%.1f\n", time_us(context, queue, each[0][0] == 'T', each[0][1] == 'T', atol(each[1]), atol(each[2]), atol(each[3])));
  }
  return 0;
}
