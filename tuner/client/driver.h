// The part of the CUDA driver API that tuner_launch uses, declared here so that libtuner builds without a
// toolkit. Each function returns a CUresult.
#ifndef CLIENT_DRIVER_H
#define CLIENT_DRIVER_H

#include "core/common.h"

enum {
  DRIVER_MAX_DYNAMIC_SHARED = 8,
  DRIVER_ALLOW_LARGE_CLUSTERS = 14,
  DRIVER_CAPTURE_RELAXED = 2,
  DRIVER_LIMIT_STACK = 0,
  DRIVER_LIMIT_HEAP = 2,
  DRIVER_ATTRIBUTE_COOPERATIVE = 2,
  DRIVER_ATTRIBUTE_CLUSTER = 4,
};

// CUlaunchAttribute and CUlaunchConfig.
typedef struct {
  int id;
  _Alignas(8) unsigned value[16];
} DriverAttribute;

typedef struct {
  unsigned grid[3], block[3], shared_bytes;
  void *stream;
  const DriverAttribute *attributes;
  unsigned attribute_count;
} DriverLaunch;

#define LAUNCH_SHAPE unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned

// clang-format off
#define CLIENT_DRIVER_FUNCTIONS(X) \
  X(cuCtxGetId, void *context, unsigned long long *id) \
  X(cuCtxGetCurrent, void **context) \
  X(cuThreadExchangeStreamCaptureMode, int *mode) \
  X(cuStreamIsCapturing, void *stream, int *status) \
  X(cuModuleLoadData, void **module, const void *image) \
  X(cuModuleUnload, void *module) \
  X(cuModuleGetFunction, void **function, void *module, const char *name) \
  X(cuModuleGetGlobal_v2, uint64_t *address, size_t *bytes, void *module, const char *name) \
  X(cuFuncGetAttribute, int *value, int attribute, void *function) \
  X(cuFuncSetAttribute, void *function, int attribute, int value) \
  X(cuLaunchKernel, void *function, LAUNCH_SHAPE, void *stream, void **args, void **extra) \
  X(cuLaunchCooperativeKernel, void *function, LAUNCH_SHAPE, void *stream, void **args) \
  X(cuMemcpyAsync, uint64_t to, uint64_t from, size_t bytes, void *stream) \
  X(cuMemcpyHtoDAsync_v2, uint64_t to, const void *from, size_t bytes, void *stream) \
  X(cuMemsetD8Async, uint64_t to, uint8_t value, size_t count, void *stream) \
  X(cuMemsetD16Async, uint64_t to, uint16_t value, size_t count, void *stream) \
  X(cuMemsetD32Async, uint64_t to, uint32_t value, size_t count, void *stream) \
  X(cuMemsetD2D32Async, uint64_t to, size_t pitch, uint32_t value, size_t width, size_t height, void *stream)

// A driver that lacks one of these still launches the kernels that do not need it.
#define CLIENT_OPTIONAL_FUNCTIONS(X) \
  X(cuCtxGetLimit, size_t *bytes, int limit) \
  X(cuLaunchKernelEx, const DriverLaunch *launch, void *function, void **args, void **extra) \
  X(cuTensorMapEncodeTiled, void *map, int type, uint32_t rank, uint64_t address, const uint64_t *shape, \
    const uint64_t *strides, const uint32_t *box, const uint32_t *steps, int interleave, int swizzle, \
    int l2_promotion, int fill)
// clang-format on

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define CLIENT_DRIVER_FIELD(name, ...) int (*name)(__VA_ARGS__);
typedef struct {
  CLIENT_DRIVER_FUNCTIONS(CLIENT_DRIVER_FIELD)
  CLIENT_OPTIONAL_FUNCTIONS(CLIENT_DRIVER_FIELD)
} ClientDriver;

#endif
