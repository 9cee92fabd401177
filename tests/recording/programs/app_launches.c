// Scenarios about the ways to load a kernel and to launch it.
#include <pthread.h>
#include <stdlib.h>

#include "recording/programs/app.h"

// The last argument has padding before it.
SCENARIO(extra) {
  Job job = usual_job("tell_launch");
  size_t bytes = offsetof(Job, kernel);
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  void *extra[] = {CU_LAUNCH_PARAM_BUFFER_SIZE, &bytes, CU_LAUNCH_PARAM_BUFFER_POINTER, &job, CU_LAUNCH_PARAM_END};
  CHECK(cuLaunchKernel(job.kernel, SIDES_OF(job), NULL, NULL, extra));
  print_ints(job.out, COUNT);
}

SCENARIO(clusters) {
  Job job = usual_job("tell_launch");
  CUlaunchAttribute attributes[] = {{.id = CU_LAUNCH_ATTRIBUTE_COOPERATIVE, .value.cooperative = 1},
                                    {.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, .value.clusterDim = {4, 1, 1}}};
  CHECK(cuLaunchKernelEx(&(CUlaunchConfig){SIDES_OF(job), NULL, attributes, 2}, job.kernel, ARGS_OF(job), NULL));
  print_ints(job.out, COUNT);
}

SCENARIO(cooperative) {
  Job job = usual_job("tell_launch");
  CHECK(cuLaunchCooperativeKernel(job.kernel, SIDES_OF(job), NULL, ARGS_OF(job)));
  print_ints(job.out, COUNT);
}

// A null stream means the thread's own here.
SCENARIO(per_thread) {
  Job job = usual_job("scale");
  CHECK(cuLaunchKernel_ptsz(job.kernel, SIDES_OF(job), NULL, ARGS_OF(job), NULL));
  print_ints(job.out, COUNT);
}

SCENARIO(refused) {
  Job job = usual_job("scale");
  CUresult result = cuLaunchKernel(job.kernel, 1, 1, 1, 2048, 1, 1, 0, NULL, ARGS_OF(job), NULL);
  CHECK(result == CUDA_ERROR_INVALID_VALUE ? CUDA_SUCCESS : CUDA_ERROR_UNKNOWN);
}

static void set_variable(CUmodule module, const char *name, const void *value) {
  CUdeviceptr at = 0;
  size_t bytes = 0;
  CHECK(cuModuleGetGlobal(&at, &bytes, module, name));
  write_ints(at, value, (int)(bytes / sizeof(int)));
}

// Of variables.cu.
static void set_variables(CUmodule module) {
  set_variable(module, "factor", &(int){11});
  set_variable(module, "_ZN3app5callsE", &(int){40});
  set_variable(module, "addends", &(CUdeviceptr){new_ints(COUNT, 300)});
}

static CUmodule perform_from(const void *image) {
  CUmodule module = NULL;
  CUfunction kernel = NULL;
  use_device(0);
  CHECK(cuModuleLoadData(&module, image));
  CHECK(cuModuleGetFunction(&kernel, module, "scale"));
  set_variables(module);
  perform(new_job(kernel, COUNT, USUAL_NS), 4);
  return module;
}

SCENARIO(variables) {
  static CUmodule volatile kept;
  kept = perform_from(image_named("variables.90", &(size_t){0}));
  (void)kept;
}

// The image and the module are gone long before the end.
SCENARIO(fat_binary) {
  FatHeader *image = fat_binary_of((const char *[]){"variables.80.cubin", "variables.90.cubin", NULL});
  CHECK(cuModuleUnload(perform_from(image)));
  free(image);
}

static CUfunction library_kernel(const char *image, CUlibrary *library) {
  CUkernel kernel = NULL;
  CHECK(cuLibraryLoadData(library, image_named(image, &(size_t){0}), NULL, NULL, 0, NULL, NULL, 0));
  CHECK(cuLibraryGetKernel(&kernel, *library, "scale"));
  return (CUfunction)kernel;
}

// As the runtime does. Both have a `scale`, and the first is loaded only by its launch.
SCENARIO(libraries) {
  CUlibrary library = NULL;
  CUmodule module = NULL;
  use_device(0);
  CUfunction plain = library_kernel("kernels.90", &library);
  CUfunction twin = library_kernel("variables.90", &library);
  perform(new_job(plain, COUNT, USUAL_NS), 4);
  CHECK(cuLibraryGetModule(&module, library));
  set_variables(module);
  perform(new_job(twin, COUNT, USUAL_NS), 4);
}

// Both modules are loaded before either kernel is launched, and the older one's comes first.
SCENARIO(early_libraries) {
  CUlibrary libraries[2];
  CUmodule module = NULL;
  use_device(0);
  CUfunction twin = library_kernel("variables.90", &libraries[0]);
  CUfunction plain = library_kernel("kernels.90", &libraries[1]);
  CHECK(cuLibraryGetModule(&module, libraries[0]));
  set_variables(module);
  CHECK(cuLibraryGetModule(&module, libraries[1]));
  perform(new_job(twin, COUNT, USUAL_NS), 4);
  perform(new_job(plain, COUNT, USUAL_NS), 4);
}

static void *launch_apart(void *given) {
  Job job = *(Job *)given;
  use_device(0);
  for (int k = 0; k < 10; k++) {
    CHECK(cuStreamCreate(&job.stream, CU_STREAM_NON_BLOCKING));
    CUdeviceptr scratch = new_ints(COUNT, 0);
    launch(job, 3);
    CHECK(cuStreamSynchronize(job.stream));
    CHECK(cuMemFree(scratch));
    CHECK(cuStreamDestroy(job.stream));
  }
  return NULL;
}

// Streams and allocations come and go while another thread's launch is captured.
SCENARIO(threads) {
  Job jobs[] = {usual_job("accumulate"), usual_job("accumulate"), usual_job("scale"), usual_job("scale")};
  pthread_t threads[COUNT_OF(jobs)];
  for (int k = 0; k < COUNT_OF(jobs); k++) pthread_create(&threads[k], NULL, launch_apart, &jobs[k]);
  for (int k = 0; k < COUNT_OF(jobs); k++) pthread_join(threads[k], NULL);
  for (int k = 0; k < COUNT_OF(jobs); k++) print_ints(jobs[k].out, COUNT);
}

SCENARIO(devices) {
  for (int device = 0; device < 2; device++) {
    use_device(device);
    perform(usual_job("scale"), 3 + device);
  }
}
