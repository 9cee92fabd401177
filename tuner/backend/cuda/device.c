// CUDA devices, their memory and their modules.
#include <stdio.h>
#include <string.h>

#include "backend/cuda/cuda_backend.h"
#include "backend/cuda/toolkit.h"
#include "backend/monitor.h"
#include "base/memory.h"

// The library's name has the full version, and asking NVML for it would slow every start. Under WSL2 and on a Jetson
// the name ends in .1 or .1.1.
static void describe_driver(DeviceInfo *info) {
  Arena arena = {0};
  char release[MAX_DRIVER_VERSION] = "unknown";
  const char *file = strstr(library_file(&arena, (void (*)(void))driver.cuInit), "libcuda.so.");
  if (file && strspn(file += strlen("libcuda.so."), "0123456789") > 1)
    snprintf(release, sizeof release, "%s", file);
  else
    monitor_driver_version(release);
  info->driver_version = driver_version();
  snprintf(info->driver, sizeof info->driver, "%s (CUDA %d.%d)", release, info->driver_version / 100,
           info->driver_version % 100);
  arena_free(&arena);
}

static Architecture describe_architecture(int index, const DeviceFacts *facts) {
  return (Architecture){
      .capability = (int)facts->of[FACT_COMPUTE_CAPABILITY],
      .sm_warps = driver_attribute(index, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR) / WARP_THREADS,
      .sm_blocks = driver_attribute(index, CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR),
      .sm_shared_bytes = driver_attribute(index, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR),
      .block_registers = driver_attribute(index, CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK),
      .block_shared_bytes = (int)facts->of[FACT_MAX_SHARED_BYTES],
      .reserved_shared_bytes = driver_attribute(index, CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK)};
}

static void describe_peaks(int index, DeviceInfo *info) {
  int64_t capability = info->facts.of[FACT_COMPUTE_CAPABILITY];
  // The driver does not tell how many FP32 lanes an SM has.
  double lanes = capability == 60 || (capability >= 70 && capability <= 80) ? 64 : 128;
  double core_hz = 1e3 * driver_attribute(index, CU_DEVICE_ATTRIBUTE_CLOCK_RATE);
  double memory_hz = 1e3 * driver_attribute(index, CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE);
  // A GPU that shares the host's memory, as a Jetson's does, reports a clock that is not the memory's.
  if (driver_attribute(index, CU_DEVICE_ATTRIBUTE_INTEGRATED)) memory_hz = 0;
  // Two transfers a cycle, and two operations a fused multiply-add.
  info->peak_bytes_per_s = 2 * memory_hz * driver_attribute(index, CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH) / 8;
  info->peak_flops = 2 * core_hz * lanes * (double)info->facts.of[FACT_SM_COUNT];
}

static bool describe(int index, DeviceInfo *info, Error *error) {
  static const CUdevice_attribute attributes[FACT_COUNT] = {CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT,
                                                            CU_DEVICE_ATTRIBUTE_WARP_SIZE,
                                                            CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE,
                                                            CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN,
                                                            CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
                                                            CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK,
                                                            CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X,
                                                            CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y,
                                                            CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z,
                                                            CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X,
                                                            CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y,
                                                            CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z};
  *info = (DeviceInfo){.backend = BACKEND_CUDA, .index = index, .has_double = true};
  CUuuid uuid;
  size_t memory = 0;
  if (!driver_check(driver.cuDeviceGetName(info->name, sizeof info->name - 1, index), "naming the GPU", error) ||
      !driver_check(driver.cuDeviceGetUuid_v2(&uuid, index), "identifying the GPU", error) ||
      !driver_check(driver.cuDeviceTotalMem(&memory, index), "sizing the GPU", error))
    return false;
  info->memory_bytes = (int64_t)memory;
  for (int k = 0; k < FACT_COUNT; k++) info->facts.of[k] = driver_attribute(index, attributes[k]);
  info->facts.of[FACT_COMPUTE_CAPABILITY] +=
      10L * driver_attribute(index, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
  describe_peaks(index, info);
  uuid_format((const uint8_t *)uuid.bytes, info->uuid);
  info->architecture = describe_architecture(index, &info->facts);
  describe_driver(info);
  return true;
}

static bool list(DeviceInfo *devices, int *count, Error *error) {
  if (!driver_start(error)) return false;
  bool ok = driver_check(driver.cuDeviceGetCount(count), "counting GPUs", error);
  *count = MIN(*count, MAX_DEVICES);
  for (int k = 0; ok && k < *count; k++) ok = describe(k, &devices[k], error);
  if (!ok) error->kind = ERROR_DEVICE;
  return ok;
}

static bool finds_tracer(void) { return toolkit_library("cupti", &(Error){0}) != NULL; }

static bool set_limits(const int64_t *limits, Error *error) {
  static const CUlimit names[CONTEXT_LIMIT_COUNT] = {CU_LIMIT_STACK_SIZE, CU_LIMIT_MALLOC_HEAP_SIZE};
  for (int k = 0; k < CONTEXT_LIMIT_COUNT; k++) {
    char doing[64];
    snprintf(doing, sizeof doing, "setting '%s' of the spec's limits", context_limit_names[k]);
    if (limits[k] && (!DRIVER_HAS(cuCtxSetLimit, error) ||
                      !driver_check(driver.cuCtxSetLimit(names[k], (size_t)limits[k]), doing, error)))
      return false;
  }
  return true;
}

static bool open_device(const DeviceInfo *info, const DeviceOptions *options, Device **opened, Error *error) {
  Device *device = *opened = NEW(Device, 1);
  device->info = *info;
  for (int k = 0; k < options->kept_free_count; k++) cuda_reserve(device, options->kept_free[k], &(Error){0});
  device->timer = timer_open(options->events_only);
  if (!driver_check(driver.cuDevicePrimaryCtxRetain(&device->context, info->index), "opening the GPU", error) ||
      !driver_check(driver.cuCtxSetCurrent(device->context), "opening the GPU", error) ||
      !set_limits(options->context_limits, error) ||
      !driver_check(driver.cuStreamCreate(&device->stream, CU_STREAM_NON_BLOCKING), "making a stream", error))
    return false;
  driver.stream = device->stream;
  if (options->wants_counters) device->profiler = profiler_open(device);
  return true;
}

static bool allocate_memory(Device *device, size_t bytes, Memory *memory, Error *error) {
  (void)device;
  CUdeviceptr whole = 0;
  if (!driver_check(driver.cuMemAlloc(&whole, bytes + 2L * GUARD_BYTES), "allocating a buffer", error)) return false;
  *memory = (Memory){whole, whole + GUARD_BYTES};
  return true;
}

static void release(Device *device, Memory *memory) {
  (void)device;
  if (memory->whole) driver.cuMemFree(memory->whole);
  *memory = (Memory){0};
}

static bool upload(Device *device, const Memory *to, const void *from, size_t bytes, Error *error) {
  return driver_check(driver.cuMemcpyHtoDAsync(to->view, from, bytes, device->stream), "uploading", error) &&
         timer_wait(device, error);
}

static bool download(Device *device, void *to, const Memory *from, size_t bytes, Error *error) {
  return driver_check(driver.cuMemcpyDtoHAsync(to, from->view, bytes, device->stream), "downloading", error) &&
         timer_wait(device, error);
}

static bool copy(Device *device, const Memory *to, const Memory *from, size_t bytes, Error *error) {
  return driver_check(driver.cuMemcpyDtoDAsync(to->view, from->view, bytes, device->stream), "copying", error);
}

static bool load(Device *device, const void *image, size_t size, void **module, Error *error) {
  (void)size;
  CUresult result = driver.cuModuleLoadData((CUmodule *)module, image);
  if (driver_check(result, "loading the binary", error)) return true;
  return result == CUDA_ERROR_NO_BINARY_FOR_GPU &&
         fail(error, error->kind, "%s. The GPU is an sm_%d; see whether the spec's options name another -arch",
              error->text, device->info.architecture.capability);
}

static void unload(Device *device, void *module) {
  (void)device;
  driver.cuModuleUnload(module);
}

static bool symbol(Device *device, void *module, const char *name, Memory *memory, size_t *bytes, Error *error) {
  (void)device;
  CUdeviceptr address = 0;
  bool found = driver_check(driver.cuModuleGetGlobal(&address, bytes, module, name), "finding a symbol", error);
  *memory = (Memory){.view = address};
  return found;
}

const Backend cuda_backend = {
    .list = list,
    .finds_tracer = finds_tracer,
    .open = open_device,
    .choose_timer = timer_choose,
    .why_untraced = timer_why_untraced,
    .allocate = allocate_memory,
    .release = release,
    .upload = upload,
    .download = download,
    .copy = copy,
    .reserve = cuda_reserve,
    .map = cuda_map,
    .unmap_all = cuda_unmap_all,
    .encode_tensor_map = cuda_encode_tensor_map,
    .make_texture = cuda_make_texture,
    .refresh_texture = cuda_refresh_texture,
    .release_texture = cuda_release_texture,
    .load = load,
    .unload = unload,
    .function = cuda_function,
    .symbol = symbol,
    .prefer_carveout = cuda_prefer_carveout,
    .occupancy = cuda_occupancy,
    .resident_clusters = cuda_resident_clusters,
    .suggest_block = cuda_suggest_block,
    .launch = cuda_launch,
    .span_begin = timer_begin,
    .span_end = timer_end,
    .wait = timer_wait,
    .collect = timer_collect,
    .counters_begin = profiler_begin,
    .counters_end = profiler_end,
};
