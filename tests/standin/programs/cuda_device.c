// The stand-in driver's devices, their contexts and its errors.
#include <stdio.h>
#include <string.h>

#include "standin/programs/standin.h"

static _Atomic bool started;
static _Thread_local CUcontext current;
static struct CUctx_st contexts[STANDIN_MAX_DEVICES];
static CUresult first_fault;

// A Hopper with two SMs and a small cache, so that the host gets through tuner's own kernels quickly.
#define ATTRIBUTE(name, value) \
  { #name, CU_DEVICE_ATTRIBUTE_##name, value }
static const struct {
  const char *name;
  CUdevice_attribute attribute;
  int value;
} attributes[] = {
    ATTRIBUTE(MULTIPROCESSOR_COUNT, 2),
    ATTRIBUTE(WARP_SIZE, 32),
    ATTRIBUTE(L2_CACHE_SIZE, 32 << 10),
    ATTRIBUTE(COMPUTE_CAPABILITY_MAJOR, 9),
    ATTRIBUTE(COMPUTE_CAPABILITY_MINOR, 0),
    ATTRIBUTE(MAX_THREADS_PER_BLOCK, 1024),
    ATTRIBUTE(MAX_BLOCK_DIM_X, 1024),
    ATTRIBUTE(MAX_BLOCK_DIM_Y, 1024),
    ATTRIBUTE(MAX_BLOCK_DIM_Z, 64),
    ATTRIBUTE(MAX_GRID_DIM_X, INT32_MAX),
    ATTRIBUTE(MAX_GRID_DIM_Y, 65535),
    ATTRIBUTE(MAX_GRID_DIM_Z, 65535),
    ATTRIBUTE(MAX_THREADS_PER_MULTIPROCESSOR, 2048),
    ATTRIBUTE(MAX_BLOCKS_PER_MULTIPROCESSOR, 32),
    ATTRIBUTE(MAX_REGISTERS_PER_BLOCK, 64 << 10),
    ATTRIBUTE(MAX_REGISTERS_PER_MULTIPROCESSOR, 64 << 10),
    ATTRIBUTE(MAX_SHARED_MEMORY_PER_BLOCK, 48 << 10),
    ATTRIBUTE(MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, 227 << 10),
    ATTRIBUTE(MAX_SHARED_MEMORY_PER_MULTIPROCESSOR, 228 << 10),
    ATTRIBUTE(RESERVED_SHARED_MEMORY_PER_BLOCK, 1 << 10),
    ATTRIBUTE(INTEGRATED, 0),
    ATTRIBUTE(TEXTURE_ALIGNMENT, 512),
    ATTRIBUTE(TEXTURE_PITCH_ALIGNMENT, 32),
    ATTRIBUTE(CLOCK_RATE, 1000000),
    ATTRIBUTE(MEMORY_CLOCK_RATE, 2000000),
    ATTRIBUTE(GLOBAL_MEMORY_BUS_WIDTH, 256),
};

// -1 for one that is not in the list.
int device_attribute(CUdevice_attribute attribute) {
  for (int k = 0; k < COUNT_OF(attributes); k++)
    if (attributes[k].attribute == attribute) return (int)setting_number(attributes[k].name, attributes[k].value);
  return -1;
}

static int count_devices(void) { return (int)MIN(setting_number("devices", 1), STANDIN_MAX_DEVICES); }

#define ENTER_DEVICE(device)                       \
  FAIL_IF_TOLD();                                  \
  if (!started) return CUDA_ERROR_NOT_INITIALIZED; \
  if ((device) < 0 || (device) >= count_devices()) return CUDA_ERROR_INVALID_DEVICE

CUresult cuInit(unsigned flags) {
  FAIL_IF_TOLD();
  started = !flags && count_devices() > 0;
  if (started) driver_inject();
  return started ? CUDA_SUCCESS : CUDA_ERROR_NO_DEVICE;
}

CUresult cuDriverGetVersion(int *version) {
  *version = (int)setting_number("driver_version", CUDA_VERSION);
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetCount(int *count) {
  ENTER_DEVICE(0);
  *count = count_devices();
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetName(char *name, int size, CUdevice device) {
  ENTER_DEVICE(device);
  snprintf(name, (size_t)size, "Stand-in %c", setting_is_on("one_model") ? 'A' : 'A' + device);
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetUuid_v2(CUuuid *uuid, CUdevice device) {
  ENTER_DEVICE(device);
  for (int k = 0; k < COUNT_OF(uuid->bytes); k++) uuid->bytes[k] = (char)(16 * device + k);
  return CUDA_SUCCESS;
}

CUresult cuDeviceTotalMem(size_t *bytes, CUdevice device) {
  ENTER_DEVICE(device);
  *bytes = memory_total_bytes();
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute attribute, CUdevice device) {
  ENTER_DEVICE(device);
  if (device_attribute(attribute) < 0) return CUDA_ERROR_INVALID_VALUE;
  *value = device_attribute(attribute);
  return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *retained, CUdevice device) {
  ENTER_DEVICE(device);
  *retained = &contexts[device];
  contexts[device].device = device;
  return CUDA_SUCCESS;
}

CUresult cuCtxSetCurrent(CUcontext chosen) {
  FAIL_IF_TOLD();
  current = chosen;
  return CUDA_SUCCESS;
}

CUresult cuCtxGetCurrent(CUcontext *context) {
  *context = current;
  return CUDA_SUCCESS;
}

CUresult cuCtxGetDevice(CUdevice *device) {
  ENTER_CONTEXT();
  *device = current->device;
  return CUDA_SUCCESS;
}

CUresult cuCtxGetId(CUcontext context, unsigned long long *id) {
  ENTER_CONTEXT();
  *id = context_id(context ? context : current);
  return CUDA_SUCCESS;
}

CUcontext context_current(void) { return current; }

uint32_t context_id(CUcontext context) { return context ? (uint32_t)context->device + 1 : 0; }

CUresult context_status(void) { return current ? first_fault : CUDA_ERROR_INVALID_CONTEXT; }

void context_spoil(CUresult fault) { first_fault = fault; }

#define ERROR(name, text) \
  { CUDA_ERROR_##name, "CUDA_ERROR_" #name, text }
static const struct {
  CUresult result;
  const char *name, *text;
} errors[] = {
    ERROR(INVALID_VALUE, "a value is not valid"),
    ERROR(OUT_OF_MEMORY, "out of memory"),
    ERROR(NOT_INITIALIZED, "the driver has not been started"),
    ERROR(NO_DEVICE, "there is no device"),
    ERROR(INVALID_DEVICE, "there is no such device"),
    ERROR(DEVICE_UNAVAILABLE, "the device is taken"),
    ERROR(INVALID_IMAGE, "the image is not valid"),
    ERROR(INVALID_CONTEXT, "there is no context"),
    ERROR(NO_BINARY_FOR_GPU, "the image has no code for the device"),
    ERROR(NOT_FOUND, "there is no such name"),
    ERROR(NOT_READY, "it has not happened yet"),
    ERROR(ILLEGAL_ADDRESS, "an address is illegal"),
    ERROR(LAUNCH_OUT_OF_RESOURCES, "the launch needs too much"),
    ERROR(LAUNCH_TIMEOUT, "the watchdog ended the launch"),
    ERROR(ILLEGAL_INSTRUCTION, "an instruction is illegal"),
    ERROR(MISALIGNED_ADDRESS, "an address is misaligned"),
    ERROR(LAUNCH_FAILED, "the launch failed"),
    ERROR(COOPERATIVE_LAUNCH_TOO_LARGE, "the grid does not fit at once"),
    ERROR(INVALID_CLUSTER_SIZE, "the cluster does not fit"),
    ERROR(STREAM_CAPTURE_INVALIDATED, "the stream's capture was disturbed"),
    ERROR(SYSTEM_DRIVER_MISMATCH, "the kernel's module is of another version"),
};

static CUresult describe(CUresult result, bool by_name, const char **text) {
  *text = NULL;
  for (int k = 0; k < COUNT_OF(errors); k++)
    if (errors[k].result == result) *text = by_name ? errors[k].name : errors[k].text;
  return *text ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuGetErrorName(CUresult result, const char **name) { return describe(result, true, name); }

CUresult cuGetErrorString(CUresult result, const char **text) { return describe(result, false, text); }
