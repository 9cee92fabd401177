// The OpenCL loader, opened at run time, and the devices of all its platforms.
#include <stdio.h>
#include <string.h>

#include "backend/opencl/opencl.h"
#include "base/hash.h"

enum { DEVICE_UUID_KHR = 0x106A, DEVICE_WARP_SIZE_NV = 0x4003, DEVICE_WAVEFRONT_WIDTH_AMD = 0x4043 };

OpenCL cl;

bool opencl_check(cl_int result, const char *doing, Error *error) {
  // NVIDIA's driver reports a kernel's fault as one of these.
  enum { NVIDIA_ILLEGAL_ACCESS = -9999 };
  switch (result) {
    case CL_SUCCESS: return true;
    case CL_MEM_OBJECT_ALLOCATION_FAILURE:
    case CL_INVALID_BUFFER_SIZE:
      return fail(error, ERROR_DEVICE_MEMORY, "%s: out of memory (OpenCL error %d)", doing, result);
    case CL_OUT_OF_HOST_MEMORY:
      return fail(error, ERROR_SHORTAGE, "%s: out of memory on the host (OpenCL error %d)", doing, result);
    case CL_INVALID_WORK_GROUP_SIZE:
    case CL_INVALID_WORK_ITEM_SIZE:
      return fail(error, ERROR_REFUSED,
                  "%s: the block is too large for the kernel, or not its reqd_work_group_size (OpenCL error %d)", doing,
                  result);
    case CL_INVALID_GLOBAL_WORK_SIZE:
      return fail(error, ERROR_REFUSED, "%s: the grid is too large (OpenCL error %d)", doing, result);
    case CL_INVALID_ARG_SIZE:
    case CL_INVALID_ARG_VALUE:
      return fail(error, ERROR_REFUSED, "%s: an argument has the wrong size or value (OpenCL error %d)", doing, result);
    case CL_OUT_OF_RESOURCES:
    case CL_INVALID_COMMAND_QUEUE:
    case CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST:
    case NVIDIA_ILLEGAL_ACCESS: return fail(error, ERROR_FAULT, "the kernel faulted (OpenCL error %d)", result);
    default: return fail(error, ERROR_JOB, "%s: OpenCL error %d", doing, result);
  }
}

static bool device_ids(cl_device_id *ids, int *count, Error *error) {
#define SYMBOL(name) LIBRARY_SYMBOL(cl, name)
  static const LibrarySymbol symbols[] = {OPENCL_FUNCTIONS(SYMBOL)};
  const char *const advice = "install your GPU's OpenCL driver, or pocl-opencl-icd for the CPU";
  if (!library_bind(library_open((const char *const[]){"libOpenCL.so.1", NULL}, error), symbols, COUNT_OF(symbols),
                    error))
    return fail(error, ERROR_JOB, "%s; %s", error->text, advice);
  cl_platform_id platforms[MAX_DEVICES];
  cl_uint platform_count = 0;
  cl.clGetPlatformIDs(MAX_DEVICES, platforms, &platform_count);
  *count = 0;
  for (cl_uint p = 0; p < MIN(platform_count, MAX_DEVICES) && *count < MAX_DEVICES; p++) {
    cl_uint found = 0;
    if (cl.clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, (cl_uint)(MAX_DEVICES - *count), ids + *count, &found) ==
        CL_SUCCESS)
      *count = MIN(*count + (int)found, MAX_DEVICES);
  }
  return *count > 0 || fail(error, ERROR_JOB, "OpenCL has no device; %s", advice);
}

// Values narrower than 64 bits land in the low bytes.
static int64_t number(cl_device_id id, cl_device_info what) {
  int64_t value = 0;
  cl.clGetDeviceInfo(id, what, sizeof value, &value, NULL);
  return value;
}

static void text(cl_device_id id, cl_device_info what, char *value, size_t size) {
  cl.clGetDeviceInfo(id, what, size - 1, value, NULL);
  for (size_t end = strlen(value); end > 0 && value[end - 1] == ' ';) value[--end] = '\0';
}

static void describe(cl_device_id id, DeviceInfo *info) {
  size_t sides[16] = {0};
  cl.clGetDeviceInfo(id, CL_DEVICE_MAX_WORK_ITEM_SIZES, sizeof sides, sides, NULL);
  text(id, CL_DEVICE_NAME, info->name, sizeof info->name);
  text(id, CL_DRIVER_VERSION, info->driver, sizeof info->driver);
  info->memory_bytes = number(id, CL_DEVICE_GLOBAL_MEM_SIZE);
  info->is_cpu = number(id, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU;
  info->has_double = number(id, CL_DEVICE_DOUBLE_FP_CONFIG) != 0;
  int64_t warp = number(id, DEVICE_WARP_SIZE_NV) + number(id, DEVICE_WAVEFRONT_WIDTH_AMD);
  info->facts = (DeviceFacts){{number(id, CL_DEVICE_MAX_COMPUTE_UNITS), warp ? warp : 32,
                               number(id, CL_DEVICE_GLOBAL_MEM_CACHE_SIZE), number(id, CL_DEVICE_LOCAL_MEM_SIZE), 0,
                               number(id, CL_DEVICE_MAX_WORK_GROUP_SIZE), (int64_t)sides[0], (int64_t)sides[1],
                               (int64_t)sides[2], INT32_MAX, INT32_MAX, INT32_MAX}};
  uint8_t uuid[16];
  // All of a machine's CPU devices are the same processor, but two GPUs of one name are not.
  if (info->is_cpu || cl.clGetDeviceInfo(id, DEVICE_UUID_KHR, sizeof uuid, uuid, NULL) != CL_SUCCESS)
    snprintf(info->uuid, sizeof info->uuid, "%s-%d", hash_of(info->name, strlen(info->name)).text,
             info->is_cpu ? 0 : info->index);
  else
    uuid_format(uuid, info->uuid);
}

bool opencl_check_idle(cl_int result, const char *doing, Error *error) {
  if (result != CL_OUT_OF_RESOURCES) return opencl_check(result, doing, error);
  return fail(error, ERROR_SHORTAGE, "%s: out of memory or other resources (OpenCL error %d)", doing, result);
}

bool opencl_list(DeviceInfo *devices, int *count, Error *error) {
  cl_device_id ids[MAX_DEVICES];
  if (!device_ids(ids, count, error)) return false;
  for (int k = 0; k < *count; k++) {
    devices[k] = (DeviceInfo){.backend = BACKEND_OPENCL, .index = k};
    describe(ids[k], &devices[k]);
  }
  return true;
}

bool opencl_context(int index, cl_device_id *id, cl_context *context, Error *error) {
  cl_device_id ids[MAX_DEVICES];
  int count = 0;
  cl_int result = CL_SUCCESS;
  if (!device_ids(ids, &count, error)) return false;
  if (index >= count) return fail(error, ERROR_JOB, "the device opencl:%d is gone", index);
  *id = ids[index];
  *context = cl.clCreateContext(NULL, 1, id, NULL, NULL, &result);
  return opencl_check_idle(result, "opening the device", error);
}
