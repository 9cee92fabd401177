#include "support/limited_run.h"

#include <stdlib.h>

#include "backend/opencl/opencl.h"
#include "support/test.h"

// They last as long as the test's process.
static cl_context context;
static cl_command_queue queue;
static cl_program program;
static cl_kernel kernel;

#define assert_cl(status) ck_assert_int_eq(status, CL_SUCCESS)

static void build_kernel(void) {
  Error error;
  cl_device_id device = NULL;
  cl_int status = CL_SUCCESS;
  const char *source = read_file("limited.cl", NULL);
  ck_assert_msg(opencl_context(0, &device, &context, &error), "%s", error.text);
  queue = cl.clCreateCommandQueue(context, device, 0, &status);
  assert_cl(status);
  program = cl.clCreateProgramWithSource(context, 1, &source, NULL, &status);
  assert_cl(status);
  assert_cl(cl.clBuildProgram(program, 1, &device, "", NULL, NULL));
  kernel = cl.clCreateKernel(program, "limited", &status);
  assert_cl(status);
}

static void launch(const Limited *limited, const Shape *shape, const tuner_config *config, int path, cl_mem out) {
  const int64_t scalars[] = {shape->of[0],
                             shape->of[1],
                             shape->of[2],
                             limited->axis == VOLUME,
                             shape_extent(shape, limited->axis),
                             limited_least(limited, path),
                             path == PATH_EAGER,
                             0};
  assert_cl(cl.clSetKernelArg(kernel, 0, sizeof(cl_mem), &out));
  assert_cl(cl.clSetKernelArg(kernel, 1, sizeof(cl_mem), NULL));
  for (int k = 0; k < COUNT_OF(scalars); k++)
    assert_cl(cl.clSetKernelArg(kernel, (cl_uint)k + 2, sizeof(cl_int), &(cl_int){(cl_int)scalars[k]}));
  const size_t local[] = {config->block.x, config->block.y, config->block.z};
  const size_t global[] = {local[0] * config->grid.x, local[1] * config->grid.y, local[2] * config->grid.z};
  assert_cl(cl.clEnqueueNDRangeKernel(queue, kernel, 3, NULL, global, local, 0, NULL, NULL));
}

int64_t count_wrong_cells(const Limited *limited, const Shape *shape, const tuner_config *config, int path) {
  if (!kernel) build_kernel();
  int64_t count = shape_extent(shape, VOLUME);
  size_t bytes = (size_t)count * sizeof(cl_int);
  cl_int *cells = memset(NEW(cl_int, count), 0xff, bytes);
  cl_int status = CL_SUCCESS;
  cl_mem out = cl.clCreateBuffer(context, CL_MEM_USE_HOST_PTR, bytes, cells, &status);
  assert_cl(status);
  launch(limited, shape, config, path, out);
  assert_cl(cl.clEnqueueReadBuffer(queue, out, CL_TRUE, 0, bytes, cells, 0, NULL, NULL));
  assert_cl(cl.clReleaseMemObject(out));
  int64_t wrong = 0;
  for (int64_t i = 0; i < count; i++) wrong += cells[i] != i;
  free(cells);
  return wrong;
}
