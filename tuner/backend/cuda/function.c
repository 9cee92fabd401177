// CUDA kernels: their resources, their occupancy and their launch.
#include <cuda_occupancy.h>

#include "backend/cuda/cuda_backend.h"

static int attribute(const Function *function, CUfunction_attribute which) {
  int value = 0;
  driver.cuFuncGetAttribute(&value, which, function->handle);
  return value;
}

bool cuda_function(Device *device, void *module, const char *name, Function *function, Error *error) {
  if (!driver_check(driver.cuModuleGetFunction((CUfunction *)&function->handle, module, name), "finding the kernel",
                    error))
    return false;
  function->registers = attribute(function, CU_FUNC_ATTRIBUTE_NUM_REGS);
  function->static_shared_bytes = attribute(function, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
  function->private_bytes = attribute(function, CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES);
  function->limits = (StepLimits){attribute(function, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
                                  device->info.facts.of[FACT_MAX_SHARED_BYTES] - function->static_shared_bytes};
  return true;
}

// Opts in only where needed, as an application would.
static void allow_shared(const Function *function, int64_t shared_bytes) {
  const CUfunction_attribute allowed = CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
  if (shared_bytes > 0 && shared_bytes > attribute(function, allowed))
    driver.cuFuncSetAttribute(function->handle, allowed, (int)shared_bytes);
}

// The driver says how many blocks fit; the toolkit's calculator says why no more do.
static unsigned binding_limits(const DeviceInfo *info, const Function *function, int threads, size_t shared_bytes) {
  const int64_t *facts = info->facts.of;
  const cudaOccDeviceProp device = {
      .computeMajor = (int)facts[FACT_COMPUTE_CAPABILITY] / 10,
      .computeMinor = (int)facts[FACT_COMPUTE_CAPABILITY] % 10,
      .maxThreadsPerBlock = (int)facts[FACT_MAX_THREADS],
      .maxThreadsPerMultiprocessor = driver_attribute(info->index, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR),
      .regsPerBlock = driver_attribute(info->index, CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK),
      .regsPerMultiprocessor = driver_attribute(info->index, CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR),
      .warpSize = (int)facts[FACT_WARP_SIZE],
      .sharedMemPerBlock = (size_t)driver_attribute(info->index, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK),
      .sharedMemPerMultiprocessor =
          (size_t)driver_attribute(info->index, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR),
      .numSms = (int)facts[FACT_SM_COUNT],
      .sharedMemPerBlockOptin = (size_t)facts[FACT_MAX_SHARED_BYTES],
      .reservedSharedMemPerBlock =
          (size_t)driver_attribute(info->index, CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK)};
  const cudaOccFuncAttributes kernel = {.maxThreadsPerBlock = (int)function->limits.max_threads,
                                        .numRegs = function->registers,
                                        .sharedSizeBytes = (size_t)function->static_shared_bytes,
                                        .shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN,
                                        .maxDynamicSharedSizeBytes = (size_t)function->limits.max_shared_bytes,
                                        .numBlockBarriers = 1};
  const cudaOccDeviceState state = {.carveoutConfig = SHAREDMEM_CARVEOUT_DEFAULT};
  cudaOccResult result;
  if (cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel, &state, threads, shared_bytes) !=
      CUDA_OCC_SUCCESS)
    return 0;
  return (result.limitingFactors & OCC_LIMIT_WARPS ? LIMIT_WARPS : 0U) |
         (result.limitingFactors & OCC_LIMIT_REGISTERS ? LIMIT_REGISTERS : 0U) |
         (result.limitingFactors & OCC_LIMIT_SHARED_MEMORY ? LIMIT_SHARED : 0U) |
         (result.limitingFactors & OCC_LIMIT_BLOCKS ? LIMIT_BLOCKS : 0U);
}

Occupancy cuda_occupancy(Device *device, const Function *function, int64_t threads, int64_t shared_bytes) {
  const DeviceInfo *info = &device->info;
  int blocks = 0;
  allow_shared(function, shared_bytes);
  driver.cuOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, function->handle, (int)threads, (size_t)shared_bytes);
  int64_t padded_threads = roundup(threads, info->facts.of[FACT_WARP_SIZE]);
  return (Occupancy){.resident_blocks = blocks * info->facts.of[FACT_SM_COUNT],
                     .fraction = (double)(blocks * padded_threads) /
                                 driver_attribute(info->index, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR),
                     .limits = binding_limits(info, function, (int)threads, (size_t)shared_bytes)};
}

int cuda_suggest_block(Device *device, const Function *function, size_t (*shared_bytes_for)(int threads)) {
  (void)device;
  int grid = 0;
  int block = 0;
  driver.cuOccupancyMaxPotentialBlockSize(&grid, &block, function->handle, shared_bytes_for, 0, 0);
  return block;
}

bool cuda_launch(Device *device, const Function *function, const Geometry *geometry, const Step *step, Packed *args,
                 Error *error) {
  const uint32_t *grid = geometry->grid;
  const uint32_t *block = geometry->block;
  allow_shared(function, geometry->shared_bytes);
  CUresult result =
      step && step->cooperative
          ? driver.cuLaunchCooperativeKernel(function->handle, grid[0], grid[1], grid[2], block[0], block[1], block[2],
                                             geometry->shared_bytes, device->stream, args->value)
          : driver.cuLaunchKernel(function->handle, grid[0], grid[1], grid[2], block[0], block[1], block[2],
                                  geometry->shared_bytes, device->stream, args->value, NULL);
  if (result == CUDA_SUCCESS) timer_count_launch(device->timer);
  return driver_check(result, "launching", error);
}
