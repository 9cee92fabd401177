// An OpenCL program that builds its kernel from the answer's parameters, and launches it with the answer's shape.
//
//   tuner sweep suite/saxpy --device opencl
//   cc saxpy_opencl.c $(pkg-config --cflags --libs tuner) -lOpenCL && ./a.out ../kernels/opencl/saxpy.cl [N]
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <tuner.h>

enum { ROUNDS = 31, MAX_PLATFORMS = 16, MAX_SOURCE_BYTES = 1 << 16 };

typedef struct {
  cl_device_id device;
  cl_context context;
  cl_command_queue queue;
  cl_mem x, y;
  cl_int n;
  float *host;
  char source[MAX_SOURCE_BYTES];
} Problem;

typedef struct {
  tuner_config config;
  cl_kernel kernel;
  double times_us[ROUNDS];
} Launch;

static void check(cl_int status) {
  if (status == CL_SUCCESS) return;
  fprintf(stderr, "OpenCL: error %d\n", status);
  exit(1);
}

// The first GPU, or else the first device, as `tuner sweep` chooses.
static cl_device_id choose_device(void) {
  cl_platform_id platforms[MAX_PLATFORMS];
  cl_uint count = 0;
  cl_device_id device = NULL;
  check(clGetPlatformIDs(MAX_PLATFORMS, platforms, &count));
  for (int any = 0; any < 2; any++)
    for (cl_uint k = 0; k < count && k < MAX_PLATFORMS; k++)
      if (clGetDeviceIDs(platforms[k], any ? CL_DEVICE_TYPE_ALL : CL_DEVICE_TYPE_GPU, 1, &device, NULL) == CL_SUCCESS)
        return device;
  check(CL_DEVICE_NOT_FOUND);
  return NULL;
}

static void set_up(Problem *p) {
  cl_int status = CL_SUCCESS;
  size_t bytes = (size_t)p->n * sizeof(float);
  p->device = choose_device();
  p->context = clCreateContext(NULL, 1, &p->device, NULL, NULL, &status);
  check(status);
  p->queue = clCreateCommandQueue(p->context, p->device, CL_QUEUE_PROFILING_ENABLE, &status);
  check(status);
  if (!(p->host = malloc(bytes))) check(CL_OUT_OF_HOST_MEMORY);
  for (int i = 0; i < p->n; i++) p->host[i] = (float)(i % 1000 + 1);
  p->x = clCreateBuffer(p->context, CL_MEM_COPY_HOST_PTR, bytes, p->host, &status);
  check(status);
  p->y = clCreateBuffer(p->context, 0, bytes, NULL, &status);
  check(status);
}

static void tear_down(const Problem *p) {
  check(clReleaseMemObject(p->x));
  check(clReleaseMemObject(p->y));
  check(clReleaseCommandQueue(p->queue));
  check(clReleaseContext(p->context));
  free(p->host);
}

static cl_kernel build(const Problem *p, int items) {
  const char *source = p->source;
  const float a = 2;
  char options[32];
  cl_int status = CL_SUCCESS;
  snprintf(options, sizeof options, "-DITEMS=%d", items);
  cl_program program = clCreateProgramWithSource(p->context, 1, &source, NULL, &status);
  check(status);
  check(clBuildProgram(program, 1, &p->device, options, NULL, NULL));
  cl_kernel kernel = clCreateKernel(program, "saxpy", &status);
  check(status);
  check(clReleaseProgram(program));
  check(clSetKernelArg(kernel, 0, sizeof(cl_mem), &p->y));
  check(clSetKernelArg(kernel, 1, sizeof(cl_mem), &p->x));
  check(clSetKernelArg(kernel, 2, sizeof a, &a));
  check(clSetKernelArg(kernel, 3, sizeof p->n, &p->n));
  return kernel;
}

static double run_us(const Problem *p, const Launch *launch) {
  size_t local = launch->config.block.x;
  size_t global = local * launch->config.grid.x;  // the grid counts work-groups
  cl_event event = NULL;
  cl_ulong start = 0;
  cl_ulong end = 0;
  check(clEnqueueNDRangeKernel(p->queue, launch->kernel, 1, NULL, &global, &local, 0, NULL, &event));
  check(clWaitForEvents(1, &event));
  check(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL));
  check(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL));
  check(clReleaseEvent(event));
  return (double)(end - start) / 1000;
}

static int is_right(const Problem *p, const Launch *launch) {
  size_t bytes = (size_t)p->n * sizeof(float);
  check(clEnqueueCopyBuffer(p->queue, p->x, p->y, 0, 0, bytes, 0, NULL, NULL));
  run_us(p, launch);
  check(clEnqueueReadBuffer(p->queue, p->y, CL_TRUE, 0, bytes, p->host, 0, NULL, NULL));
  for (int i = 0; i < p->n; i++)
    if (p->host[i] != 3 * (float)(i % 1000 + 1)) return 0;
  return 1;
}

static int by_value(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static int compare(const Problem *p, Launch *untuned, Launch *tuned) {
  if (!is_right(p, untuned) || !is_right(p, tuned)) {
    puts("the result is WRONG");
    return 1;
  }
  for (int round = 0; round < ROUNDS; round++) {
    untuned->times_us[round] = run_us(p, untuned);
    tuned->times_us[round] = run_us(p, tuned);
  }
  qsort(untuned->times_us, ROUNDS, sizeof(double), by_value);
  qsort(tuned->times_us, ROUNDS, sizeof(double), by_value);
  double before = untuned->times_us[ROUNDS / 2];
  double after = tuned->times_us[ROUNDS / 2];
  printf("result correct; untuned %.1f us, tuned %.1f us, speed-up %.2fx\n", before, after, before / after);
  return 0;
}

int main(int argc, char **argv) {
  static Problem p;
  long n = argc > 2 ? strtol(argv[2], NULL, 0) : 1 << 20;
  FILE *file = fopen(argc > 1 ? argv[1] : "kernels/opencl/saxpy.cl", "r");
  if (!file || !fread(p.source, 1, sizeof p.source - 1, file) || n < 1 || n > 1 << 30) {
    fprintf(stderr, "usage: %s [PATH/saxpy.cl [N]], with N from 1 to 2^30\n", argv[0]);
    return 2;
  }
  fclose(file);
  p.n = (cl_int)n;
  set_up(&p);

  char name[256] = "opencl:";
  check(clGetDeviceInfo(p.device, CL_DEVICE_NAME, sizeof name - 7, name + 7, NULL));
  tuner *table = tuner_open(NULL, 0);
  tuner_kernel *kernel = tuner_find_any(table, "suite/saxpy(n)", name);
  Launch untuned = {.config = {.grid = {(uint32_t)(n + 255) / 256, 1, 1}, .block = {256, 1, 1}}};
  Launch tuned = untuned;
  int64_t size[] = {n};
  tuner_match match = tuner_query(kernel, size, 1, &tuned.config);
  int items = (int)tuner_param(kernel, &tuned.config, "items", 1);
  tuner_close(table);

  untuned.kernel = build(&p, 1);
  tuned.kernel = build(&p, items);
  int status = compare(&p, &untuned, &tuned);
  const char *const matches[] = {"miss", "default", "nearest", "exact"};
  printf("n=%ld: %s, %u work-groups of %u, items=%d\n", n, matches[match], tuned.config.grid.x, tuned.config.block.x,
         items);
  check(clReleaseKernel(untuned.kernel));
  check(clReleaseKernel(tuned.kernel));
  tear_down(&p);
  return status;
}
