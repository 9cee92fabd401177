// What a call on arrays needs of the CUDA driver besides its launch. The arrays' library has loaded that already.
#include <pthread.h>

#include "binding/callee.h"

// CUmemPoolProps.
typedef struct {
  int allocation_type, handle_types, location_type, device;
  uint64_t unused[9];
} PoolProperties;

enum {
  ALLOCATION_PINNED = 1,
  LOCATION_DEVICE = 1,
  POOL_RELEASE_THRESHOLD = 4,
  POINTER_MEMORY_TYPE = 2,
  POINTER_DEVICE_ORDINAL = 9,
  EVENT_WITHOUT_TIMING = 2,
};

// clang-format off
#define GPU_FUNCTIONS(X) \
  X(cuGetErrorString, int result, const char **text) \
  X(cuCtxGetCurrent, void **context) \
  X(cuCtxSetCurrent, void *context) \
  X(cuCtxGetDevice, int *device) \
  X(cuCtxSynchronize, void) \
  X(cuDevicePrimaryCtxRetain, void **context, int device) \
  X(cuThreadExchangeStreamCaptureMode, int *mode) \
  X(cuPointerGetAttributes, unsigned count, const int *asked, void **answers, uint64_t address) \
  X(cuMemPoolCreate, void **pool, const PoolProperties *properties) \
  X(cuMemPoolSetAttribute, void *pool, int attribute, void *value) \
  X(cuMemAllocFromPoolAsync, uint64_t *address, size_t bytes, void *pool, void *stream) \
  X(cuMemFreeAsync, uint64_t address, void *stream) \
  X(cuMemcpyDtoDAsync_v2, uint64_t to, uint64_t from, size_t bytes, void *stream) \
  X(cuMemcpyDtoHAsync_v2, void *to, uint64_t from, size_t bytes, void *stream) \
  X(cuEventCreate, void **event, unsigned flags) \
  X(cuEventRecord, void *event, void *stream) \
  X(cuEventDestroy_v2, void *event) \
  X(cuStreamWaitEvent, void *stream, void *event, unsigned flags)
// clang-format on

static struct { GPU_FUNCTIONS(CLIENT_DRIVER_FIELD) } gpu;
static atomic_bool is_found;
// For `gpu` and these, which last as long as the process.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Atomic(void *) primary_contexts[MAX_ORDINALS], pools[MAX_ORDINALS];

static bool find_driver(void) {
  if (is_found) return true;
  bool has_all = true;
  pthread_mutex_lock(&lock);
#define FIND(name, ...) has_all &= gpu.name || (gpu.name = __extension__(int (*)(__VA_ARGS__)) driver_function(#name));
  GPU_FUNCTIONS(FIND)
#undef FIND
  pthread_mutex_unlock(&lock);
  is_found = has_all;
  return has_all;
}

BindingStatus device_status(int result, const char *what) {
  const char *text = NULL;
  if (result == 0) return BINDING_DONE;
  gpu.cuGetErrorString(result, &text);
  return binding_fail(BINDING_FAILED, "%s failed: %s (CUDA error %d)", what, text ? text : "no reason is given",
                      result);
}

BindingStatus device_enter(int device, DeviceScope *scope) {
  int current = -1;
  *scope = (DeviceScope){0};
  if (!find_driver()) return binding_fail(BINDING_FAILED, "the program has not loaded a driver for CUDA 12 or later");
  if (gpu.cuCtxGetDevice(&current) == 0 && current == device) return BINDING_DONE;
  if (device < 0 || device >= MAX_ORDINALS) return binding_fail(BINDING_FAILED, "there is no device %d", device);
  void *context = primary_contexts[device];
  int result = context ? 0 : gpu.cuDevicePrimaryCtxRetain(&context, device);
  if (!result) primary_contexts[device] = context;
  if (!result) result = gpu.cuCtxGetCurrent(&scope->before);
  if (!result) result = gpu.cuCtxSetCurrent(context);
  scope->has_switched = !result;
  return device_status(result, "switching to the arrays' device");
}

void device_leave(const DeviceScope *scope) {
  if (scope->has_switched) gpu.cuCtxSetCurrent(scope->before);
}

// The device's own pool gives its memory back at each wait, and would have to map it again for the next call.
static int make_pool(int device) {
  uint64_t kept_bytes = UINT64_C(1) << 30;
  const PoolProperties properties = {ALLOCATION_PINNED, 0, LOCATION_DEVICE, device, {0}};
  void *pool = NULL;
  int mode = DRIVER_CAPTURE_RELAXED;
  pthread_mutex_lock(&lock);
  gpu.cuThreadExchangeStreamCaptureMode(&mode);
  int result = pools[device] ? 0 : gpu.cuMemPoolCreate(&pool, &properties);
  if (pool && !(result = gpu.cuMemPoolSetAttribute(pool, POOL_RELEASE_THRESHOLD, &kept_bytes))) pools[device] = pool;
  gpu.cuThreadExchangeStreamCaptureMode(&mode);
  pthread_mutex_unlock(&lock);
  return result;
}

BindingStatus scratch_take(int device, size_t bytes, void *stream, uint64_t *address) {
  int result = pools[device] ? 0 : make_pool(device);
  return device_status(result ? result : gpu.cuMemAllocFromPoolAsync(address, bytes, pools[device], stream),
                       "allocating scratch");
}

void scratch_release(uint64_t address, void *stream) { gpu.cuMemFreeAsync(address, stream); }

BindingStatus device_copy(uint64_t to, uint64_t from, size_t bytes, void *stream) {
  return device_status(gpu.cuMemcpyDtoDAsync_v2(to, from, bytes, stream), "copying an output");
}

int binding_device_of(uint64_t address) {
  static const int asked[] = {POINTER_MEMORY_TYPE, POINTER_DEVICE_ORDINAL};
  unsigned type = 0;
  int device = -1;
  return find_driver() && gpu.cuPointerGetAttributes(2, asked, (void *[]){&type, &device}, address) == 0 && type
             ? device
             : -1;
}

BindingStatus binding_join(int device, uint64_t stream, uint64_t other) {
  DeviceScope scope;
  void *event = NULL;
  BindingStatus status = device_enter(device, &scope);
  if (status) return status;
  int result = gpu.cuEventCreate(&event, EVENT_WITHOUT_TIMING);
  if (!result) result = gpu.cuEventRecord(event, stream_handle(other));
  if (!result) result = gpu.cuStreamWaitEvent(stream_handle(stream), event, 0);
  if (event) gpu.cuEventDestroy_v2(event);
  device_leave(&scope);
  return device_status(result, "waiting for an array's stream");
}

BindingStatus binding_download(void *to, uint64_t address, size_t bytes, int device) {
  DeviceScope scope;
  BindingStatus status = device_enter(device, &scope);
  if (status) return status;
  int result = gpu.cuCtxSynchronize();
  if (!result) result = gpu.cuMemcpyDtoHAsync_v2(to, address, bytes, NULL);
  if (!result) result = gpu.cuCtxSynchronize();
  device_leave(&scope);
  return device_status(result, "copying an array from its device");
}
