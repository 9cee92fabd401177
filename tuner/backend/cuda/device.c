// CUDA devices, their memory and their modules.
#include <stdio.h>
#include <string.h>

#include "backend/cuda/cuda_backend.h"
#include "backend/cuda/toolkit.h"
#include "base/memory.h"

static void describe_driver(char *text, size_t size) {
  Arena arena = {0};
  int version = 0;
  driver.cuDriverGetVersion(&version);
  // The file's name has the full version, and asking NVML for it would slow every start.
  const char *release = strstr(library_file(&arena, (void (*)(void))driver.cuInit), "libcuda.so.");
  snprintf(text, size, "%s (CUDA %d.%d)", release ? release + strlen("libcuda.so.") : "unknown", version / 1000,
           version % 1000 / 10);
  arena_free(&arena);
}

static void describe_peaks(int index, DeviceInfo *info) {
  int64_t capability = info->facts.of[FACT_COMPUTE_CAPABILITY];
  // The driver does not tell how many FP32 lanes an SM has.
  double lanes = capability == 60 || (capability >= 70 && capability <= 80) ? 64 : 128;
  double core_hz = 1e3 * driver_attribute(index, CU_DEVICE_ATTRIBUTE_CLOCK_RATE);
  double memory_hz = 1e3 * driver_attribute(index, CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE);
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
  describe_driver(info->driver, sizeof info->driver);
  return true;
}

static bool list(DeviceInfo *devices, int *count, Error *error) {
  if (!driver_load(error) || !driver_check(driver.cuInit(0), "starting CUDA", error) ||
      !driver_check(driver.cuDeviceGetCount(count), "counting GPUs", error))
    return false;
  *count = MIN(*count, MAX_DEVICES);
  for (int k = 0; k < *count; k++)
    if (!describe(k, &devices[k], error)) return false;
  return true;
}

static bool finds_tracer(void) { return toolkit_library("cupti", &(Error){0}) != NULL; }

static bool open_device(const DeviceInfo *info, const DeviceOptions *options, Device **opened, Error *error) {
  Device *device = *opened = NEW(Device, 1);
  device->info = *info;

  device->timer = timer_open(options->events_only);
  if (!driver_check(driver.cuDevicePrimaryCtxRetain(&device->context, info->index), "opening the GPU", error) ||
      !driver_check(driver.cuCtxSetCurrent(device->context), "opening the GPU", error) ||
      !driver_check(driver.cuStreamCreate(&device->stream, CU_STREAM_NON_BLOCKING), "making a stream", error))
    return false;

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
  (void)device, (void)size;
  return driver_check(driver.cuModuleLoadData((CUmodule *)module, image), "loading the binary", error);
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
    .allocate = allocate_memory,
    .release = release,
    .upload = upload,
    .download = download,
    .copy = copy,
    .load = load,
    .unload = unload,
    .function = cuda_function,
    .symbol = symbol,
    .occupancy = cuda_occupancy,
    .suggest_block = cuda_suggest_block,
    .launch = cuda_launch,
    .span_begin = timer_begin,
    .span_end = timer_end,
    .wait = timer_wait,
    .collect = timer_collect,
    .counters_begin = profiler_begin,
    .counters_end = profiler_end,
};
