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
  return calculator_limits(&residency);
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

void cuda_prefer_carveout(Device *device, const Function *function, int percent) {
  (void)device;
  const CUfunction_attribute carveout = CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT;
  if (attribute(function, carveout) != percent) driver.cuFuncSetAttribute(function->handle, carveout, percent);
}

int cuda_suggest_block(Device *device, const Function *function, size_t (*shared_bytes_for)(int threads)) {
  (void)device;
  int grid = 0;
  int block = 0;
  driver.cuOccupancyMaxPotentialBlockSize(&grid, &block, function->handle, shared_bytes_for, 0, 0);
  return block;
}

// The first of the two attributes is the cluster, and the second makes the launch cooperative.
static CUlaunchConfig cluster_config(const Device *device, const Function *function, const Geometry *geometry,
                                     CUlaunchAttribute attributes[2]) {
  const uint32_t *grid = geometry->grid;
  const uint32_t *block = geometry->block;
  const uint8_t *cluster = geometry->cluster;
  if (geometry_cluster_blocks(geometry) > PORTABLE_CLUSTER)
    driver.cuFuncSetAttribute(function->handle, CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, 1);
  attributes[0] = (CUlaunchAttribute){.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION,
                                      .value.clusterDim = {cluster[0], cluster[1], cluster[2]}};
  attributes[1] = (CUlaunchAttribute){.id = CU_LAUNCH_ATTRIBUTE_COOPERATIVE, .value.cooperative = 1};
  return (CUlaunchConfig){grid[0],        grid[1],    grid[2], block[0], block[1], block[2], geometry->shared_bytes,
                          device->stream, attributes, 1};
}

int64_t cuda_resident_clusters(Device *device, const Function *function, const Geometry *geometry) {
  Geometry one = *geometry;
  CUlaunchAttribute attributes[2];
  int clusters = 0;
  for (int d = 0; d < 3; d++) one.grid[d] = one.cluster[d];
  allow_shared(function, one.shared_bytes);
  CUlaunchConfig config = cluster_config(device, function, &one, attributes);
  if (driver.cuOccupancyMaxActiveClusters) driver.cuOccupancyMaxActiveClusters(&clusters, function->handle, &config);
  return clusters;
}

static CUresult launch_clusters(const Device *device, const Function *function, const Geometry *geometry,
                                bool is_cooperative, Packed *args) {
  CUlaunchAttribute attributes[2];
  CUlaunchConfig config = cluster_config(device, function, geometry, attributes);
  config.numAttrs += is_cooperative;
  return driver.cuLaunchKernelEx(&config, function->handle, args->value, NULL);
}

bool cuda_launch(Device *device, const Function *function, const Geometry *geometry, const Step *step, Packed *args,
                 Error *error) {
  const uint32_t *grid = geometry->grid;
  const uint32_t *block = geometry->block;
  allow_shared(function, geometry->shared_bytes);
  bool has_clusters = step && geometry_cluster_blocks(geometry) > 1;
  if (has_clusters && !DRIVER_HAS(cuLaunchKernelEx, error)) return false;
  CUresult result =
      has_clusters ? launch_clusters(device, function, geometry, step->cooperative, args)
      : step && step->cooperative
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
