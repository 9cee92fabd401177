// CUDA kernels: their resources, their occupancy and their launch.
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

// The driver says how many blocks fit; the calculator says why no more do.
static unsigned binding_limits(const DeviceInfo *info, const Function *function, int threads, int shared_bytes) {
  Demand demand = {threads, function->registers, function->static_shared_bytes + shared_bytes};
  SmResidency residency = calculator_residency(&info->architecture, demand);
  unsigned limits = 0;
  for (Resource r = 0; r < RESOURCE_COUNT; r++) limits |= (residency.allowed[r] == residency.blocks ? 1U : 0U) << r;
  return limits;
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
                     .limits = binding_limits(info, function, (int)threads, (int)shared_bytes)};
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
  if (driver_check(result, "launching", error)) return true;
  // The context has survived it, so other configurations can still run.
  if (error->kind == ERROR_JOB) error->kind = ERROR_REFUSED;
  return false;
}
