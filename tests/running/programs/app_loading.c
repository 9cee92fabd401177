// Scenarios about how code is loaded and unloaded, and how the driver's functions are found.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "running/programs/app_ptx.h"

static CUmodule loaded(const void *image) {
  CUmodule module = NULL;
  use_device(0);
  CHECK(cuModuleLoadData(&module, image));
  return module;
}

// Gives the handle that the kernel had.
static CUfunction use_up(CUmodule module) {
  Job job = job_in(module, "scale");
  perform(job, 1);
  CHECK(cuModuleUnload(module));
  return job.kernel;
}

SCENARIO(rebuilt) { use_up(loaded(fat_binary(true))); }

SCENARIO(repackaged) {
  FatHeader *image = fat_binary_of((const char *[]){"kernels.90.ptx", "kernels.90.cubin", NULL});
  CUmodule module = loaded(image);
  free(image);
  perform(job_in(module, "scale"), 10);
  CHECK(cuModuleUnload(module));
}

SCENARIO(bare_cubin) { use_up(loaded(image_named("kernels.90", &(size_t){0}))); }

static const char *fat_file(void) {
  const FatHeader *image = fat_binary(false);
  FILE *file = fopen("kernels.fatbin", "we");
  if (!file) abort();
  fwrite(image, 1, image->header_bytes + image->bytes, file);
  fclose(file);
  return "kernels.fatbin";
}

SCENARIO(module_loaders) {
  CUmodule modules[3];
  use_device(0);
  CHECK(cuModuleLoad(&modules[0], fat_file()));
  CHECK(cuModuleLoadDataEx(&modules[1], fat_binary(false), 0, NULL, NULL));
  CHECK(cuModuleLoadFatBinary(&modules[2], fat_binary(false)));
  for (int k = 0; k < COUNT_OF(modules); k++) use_up(modules[k]);
}

static void insist_on_same(CUfunction a, CUfunction b) { CHECK(a == b ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE); }

// These two need the setting `reuses_handles`.
SCENARIO(module_swap) {
  CUfunction first = use_up(loaded(fat_binary(false)));
  insist_on_same(first, use_up(loaded(fat_binary(true))));
  insist_on_same(first, use_up(loaded(fat_binary(false))));
}

static CUfunction use_up_library(CUlibrary library) {
  CUkernel kernel = NULL;
  CHECK(cuLibraryGetKernel(&kernel, library, "scale"));
  perform(new_job((CUfunction)kernel, COUNT, USUAL_NS), 1);
  CHECK(cuLibraryUnload(library));
  return (CUfunction)kernel;
}

static CUlibrary loaded_library(bool is_rebuilt) {
  CUlibrary library = NULL;
  use_device(0);
  CHECK(cuLibraryLoadData(&library, fat_binary(is_rebuilt), NULL, NULL, 0, NULL, NULL, 0));
  return library;
}

SCENARIO(library_swap) {
  CUfunction first = use_up_library(loaded_library(false));
  insist_on_same(first, use_up_library(loaded_library(true)));
  insist_on_same(first, use_up_library(loaded_library(false)));
}

SCENARIO(library_file) {
  CUlibrary library = NULL;
  use_device(0);
  CHECK(cuLibraryLoadFromFile(&library, fat_file(), NULL, NULL, 0, NULL, NULL, 0));
  use_up_library(library);
}

// It launches each library's function, not its kernel. Both have a `scale`.
SCENARIO(twin_libraries) {
  CUlibrary libraries[] = {loaded_library(false), loaded_library(true)};
  for (int k = 0; k < COUNT_OF(libraries); k++) {
    CUmodule module = NULL;
    CHECK(cuLibraryGetModule(&module, libraries[k]));
    perform(job_in(module, "scale"), 1);
  }
}

// As a program that compiles code while it runs.
SCENARIO(passing_modules) {
  Job job = scale_job();
  for (int k = 0; k < 10; k++) {
    perform(job, 1);
    CHECK(cuModuleUnload(loaded(fat_binary(true))));
  }
}

static void *from_driver(const char *name) {
  void *function = dlsym(dlopen("libcuda.so.1", RTLD_NOW), name);
  if (!function || dlerror()) abort();
  return function;
}

#define AS(name, address) (__extension__(__typeof__(name) *)(address))

static void perform_through(void *launcher, Job job) {
  CHECK(AS(cuLaunchKernel, launcher)(job.kernel, SIDES_OF(job), NULL, ARGS_OF(job), NULL));
  print_ints(job.out, COUNT);
}

SCENARIO(by_dlsym) {
  CUmodule module = NULL;
  use_device(0);
  CHECK(AS(cuModuleLoadData, from_driver("cuModuleLoadData"))(&module, fat_binary(false)));
  perform_through(from_driver("cuLaunchKernel"), job_in(module, "scale"));
  CHECK(AS(cuModuleUnload, from_driver("cuModuleUnload"))(module));
}

SCENARIO(by_default_search) { perform_through(dlsym(RTLD_DEFAULT, "cuLaunchKernel"), scale_job()); }

SCENARIO(by_old_address) {
  void *finder = NULL;
  void *launcher = NULL;
  CHECK(cuGetProcAddress("cuGetProcAddress", &finder, 11030, 0));
  CHECK(AS(cuGetProcAddress, finder)("cuLaunchKernel", &launcher, 11030, 0));
  perform_through(launcher, scale_job());
}

// The runtime asks the first finder for the one that it then uses.
static void *address_of(const char *name, int version, cuuint64_t flags) {
  void *finder = NULL;
  void *function = NULL;
  CUdriverProcAddressQueryResult status = CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT;
  CHECK(AS(cuGetProcAddress_v2, from_driver("cuGetProcAddress_v2"))("cuGetProcAddress", &finder, 12000, 0, NULL));
  CHECK(AS(cuGetProcAddress_v2, finder)(name, &function, version, flags, &status));
  printf("%s: %d\n", name, status);
  return function;
}

SCENARIO(as_runtime) {
  static FatWrapper wrapper = {WRAPPER_MAGIC, 1, NULL};
  CUlibrary library = NULL;
  CUkernel kernel = NULL;
  wrapper.fat_binary = fat_binary(false);
  use_device(0);
  address_of("cuAbsent", 12000, 0);
  CHECK(AS(cuLibraryLoadData, address_of("cuLibraryLoadData", 12000, 0))(&library, &wrapper, NULL, NULL, 0, NULL, NULL,
                                                                         0));
  CHECK(AS(cuLibraryGetKernel, address_of("cuLibraryGetKernel", 12000, 0))(&kernel, library, "scale"));
  perform_through(address_of("cuLaunchKernel", 4000, 0), new_job((CUfunction)kernel, COUNT, USUAL_NS));
}

SCENARIO(by_address_per_thread) {
  const cuuint64_t flags = CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM;
  Job job = scale_job();
  CHECK(AS(cuLaunchKernelEx, address_of("cuLaunchKernelEx", 11060, flags))(
      &(CUlaunchConfig){SIDES_OF(job), NULL, NULL, 0}, job.kernel, ARGS_OF(job), NULL));
  perform_through(address_of("cuLaunchKernel", 7000, flags), job);
}

SCENARIO(by_future_address) { perform_through(address_of("cuLaunchKernel", 99000, 0), scale_job()); }
