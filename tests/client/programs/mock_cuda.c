// A stand-in for libcuda.so.1 that runs nothing, and writes down what it is asked to do.
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "client/driver.h"

// The compiler holds the definitions below to the library's own declarations.
#define DECLARE(name, ...) int name(__VA_ARGS__);
CLIENT_DRIVER_FUNCTIONS(DECLARE)
CLIENT_OPTIONAL_FUNCTIONS(DECLARE)

enum { INVALID_VALUE = 1, INVALID_CONTEXT = 201, MAX_MODULES = 256, DEFAULT_SHARED = 48 * 1024 };

// Set by the tests.
const char *mock_devices[4] = {"A"};
const char *mock_arg_kinds = "";  // a letter for each kernel argument: pointer, int, float, struct of both, or map
int mock_launch_result, mock_capturing;
size_t mock_limits[3] = {1024, 0, 8 << 20};

static _Thread_local char calls[8192];
static _Thread_local int device;
static _Thread_local unsigned long long context;

typedef struct {
  char name[64];
  unsigned long long context;
  atomic_int shared_allowed, has_large_clusters;
} Module;

static Module modules[MAX_MODULES];
static atomic_int module_count;

// Context 0 is none.
void mock_enter(int new_device, int new_context) {
  device = new_device;
  context = (unsigned long long)new_context;
}

// This thread's calls since it last asked.
const char *mock_calls(void) {
  static _Thread_local char copy[sizeof calls];
  memcpy(copy, calls, sizeof calls);
  calls[0] = '\0';
  return copy;
}

static PRINTF_LIKE(1) int note(const char *format, ...) {
  va_list values;
  va_start(values, format);
  vsnprintf(calls + strlen(calls), sizeof calls - strlen(calls), format, values);
  va_end(values);
  return 0;
}

int cuInit(unsigned flags) { return note("init %u; ", flags); }

int cuCtxGetDevice(int *ordinal) {
  *ordinal = device;
  return context ? 0 : INVALID_CONTEXT;
}

int cuDeviceGetCount(int *count) {
  for (*count = 0; mock_devices[*count];) ++*count;
  return 0;
}

int cuDeviceGetName(char *name, int size, int ordinal) {
  return snprintf(name, (size_t)size, "%s", mock_devices[ordinal]) < 0;
}

int cuDeviceGetAttribute(int *value, int attribute, int ordinal) {
  *value = 132;
  return attribute != 16 || !mock_devices[ordinal];
}

// Every context has the same address, as one that is destroyed and made again may.
int cuCtxGetCurrent(void **current) {
  *current = context ? modules : NULL;
  return 0;
}

int cuCtxGetId(void *current, unsigned long long *id) {
  *id = context;
  return current ? 0 : INVALID_CONTEXT;
}

int cuThreadExchangeStreamCaptureMode(int *mode) { return *mode = 0; }

int cuStreamIsCapturing(void *stream, int *status) {
  *status = stream && mock_capturing;
  return 0;
}

int cuModuleLoadData(void **handle, const void *image) {
  Module *module = *handle = &modules[module_count++ % MAX_MODULES];
  snprintf(module->name, sizeof module->name, "%s", strncmp(image, "\177ELF", 4) == 0 ? "cubin" : (const char *)image);
  module->context = context;
  module->shared_allowed = DEFAULT_SHARED;
  return note("load %s; ", module->name);
}

int cuModuleUnload(void *module) { return note("unload %s; ", ((Module *)module)->name); }

int cuModuleGetFunction(void **function, void *module, const char *name) {
  *function = module;
  if (strcmp(((Module *)module)->name, "cubin") == 0) return note("find %s; ", name);
  return strcmp(((Module *)module)->name, name) != 0;
}

int cuModuleGetGlobal_v2(uint64_t *address, size_t *bytes, void *module, const char *name) {
  bool is_array = strcmp(name, "taps") == 0;
  *address = is_array ? 0xc100 : 0xc000;
  *bytes = is_array ? 16 : 4;
  return !module;
}

int cuFuncGetAttribute(int *value, int attribute, void *function) {
  *value = ((Module *)function)->shared_allowed;
  return attribute != DRIVER_MAX_DYNAMIC_SHARED;
}

int cuFuncSetAttribute(void *function, int attribute, int value) {
  if (attribute == DRIVER_MAX_DYNAMIC_SHARED) ((Module *)function)->shared_allowed = value;
  if (attribute == DRIVER_ALLOW_LARGE_CLUSTERS) ((Module *)function)->has_large_clusters = value;
  return attribute != DRIVER_MAX_DYNAMIC_SHARED && attribute != DRIVER_ALLOW_LARGE_CLUSTERS;
}

static int launch(const char *how, Module *module, const unsigned *shape, void **args) {
  if (module->context != context) return INVALID_CONTEXT;
  if ((int)shape[6] > module->shared_allowed) return INVALID_VALUE;
  note("%s%s<<<%u,%u,%u>>>(", how, module->name, shape[0] * shape[1] * shape[2], shape[3] * shape[4] * shape[5],
       shape[6]);
  for (const char *kind = mock_arg_kinds; *kind; kind++, args++) {
    if (kind != mock_arg_kinds) note(" ");
    if (*kind == 'p' || *kind == 's') note("%lx", *(unsigned long *)*args);
    if (*kind == 's') note(":%d", ((int *)*args)[2]);
    if (*kind == 'm') note("%.127s", (char *)*args);
    if (*kind == 'i') note("%d", *(int *)*args);
    if (*kind == 'f') note("%g", *(float *)*args);
  }
  note("); ");
  return mock_launch_result;
}

int cuLaunchKernel(void *function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, unsigned bz,
                   unsigned shared, void *stream, void **args, void **extra) {
  return extra ? INVALID_VALUE
               : launch(stream ? "streamed " : "", function, (unsigned[]){gx, gy, gz, bx, by, bz, shared}, args);
}

int cuLaunchCooperativeKernel(void *function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                              unsigned bz, unsigned shared, void *stream, void **args) {
  return launch(stream ? "streamed cooperative " : "cooperative ", function,
                (unsigned[]){gx, gy, gz, bx, by, bz, shared}, args);
}

int cuLaunchKernelEx(const DriverLaunch *how, void *function, void **args, void **extra) {
  const unsigned *cluster = how->attributes[0].value;
  if (extra || how->attributes[0].id != DRIVER_ATTRIBUTE_CLUSTER ||
      (cluster[0] * cluster[1] * cluster[2] > 8 && !((Module *)function)->has_large_clusters))
    return INVALID_VALUE;
  bool is_cooperative = how->attribute_count == 2 && how->attributes[1].id == DRIVER_ATTRIBUTE_COOPERATIVE;
  note("cluster %ux%ux%u ", cluster[0], cluster[1], cluster[2]);
  const unsigned shape[] = {how->grid[0],  how->grid[1],  how->grid[2],     how->block[0],
                            how->block[1], how->block[2], how->shared_bytes};
  return launch(is_cooperative ? "cooperative " : "", function, shape, args);
}

int cuCtxGetLimit(size_t *bytes, int limit) {
  *bytes = mock_limits[limit];
  return 0;
}

// The map is a text that says what it was made from.
int cuTensorMapEncodeTiled(void *map, int type, uint32_t rank, uint64_t address, const uint64_t *shape,
                           const uint64_t *strides, const uint32_t *box, const uint32_t *steps, int interleave,
                           int swizzle, int l2_promotion, int fill) {
  if ((uintptr_t)map % 64 || address % 16 || rank != 2 || steps[0] != 1 || steps[1] != 1 || interleave || fill)
    return INVALID_VALUE;
  snprintf(map, 128, "{%lx type %d %lux%lu/%lu box %ux%u swizzle %d l2 %d}", address, type, shape[0], shape[1],
           strides[0], box[0], box[1], swizzle, l2_promotion);
  return 0;
}

static const char *end(void *stream) { return stream ? " streamed; " : "; "; }

int cuMemcpyAsync(uint64_t to, uint64_t from, size_t bytes, void *stream) {
  return note("copy %lx=%lx*%zu%s", to, from, bytes, end(stream));
}

int cuMemcpyHtoDAsync_v2(uint64_t to, const void *from, size_t bytes, void *stream) {
  return note("upload %lx=%d*%zu%s", to, *(const int *)from, bytes, end(stream));
}

int cuMemsetD8Async(uint64_t to, uint8_t value, size_t count, void *stream) {
  return note("set8 %lx=%x*%zu%s", to, value, count, end(stream));
}

int cuMemsetD16Async(uint64_t to, uint16_t value, size_t count, void *stream) {
  return note("set16 %lx=%x*%zu%s", to, value, count, end(stream));
}

int cuMemsetD32Async(uint64_t to, uint32_t value, size_t count, void *stream) {
  return note("set32 %lx=%x*%zu%s", to, value, count, end(stream));
}

int cuMemsetD2D32Async(uint64_t to, size_t pitch, uint32_t value, size_t width, size_t height, void *stream) {
  return note("column %lx/%zu=%x*%zu%s", to, pitch, value, width * height, end(stream));
}
