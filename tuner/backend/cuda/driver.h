// The CUDA driver API, opened at run time.
#ifndef BACKEND_CUDA_DRIVER_H
#define BACKEND_CUDA_DRIVER_H

#include <cuda.h>

#include "base/library.h"

// clang-format off
#define DRIVER_FUNCTIONS(X) \
  X(cuInit) X(cuDriverGetVersion) X(cuGetErrorName) X(cuGetErrorString) \
  X(cuDeviceGetCount) X(cuDeviceGetName) X(cuDeviceGetAttribute) X(cuDeviceGetUuid_v2) X(cuDeviceTotalMem) \
  X(cuDevicePrimaryCtxRetain) X(cuCtxSetCurrent) \
  X(cuStreamCreate) X(cuStreamSynchronize) X(cuLaunchHostFunc) \
  X(cuMemAlloc) X(cuMemFree) X(cuMemcpyHtoDAsync) X(cuMemcpyDtoHAsync) X(cuMemcpyDtoDAsync) \
  X(cuModuleLoadData) X(cuModuleUnload) X(cuModuleGetFunction) X(cuModuleGetGlobal) \
  X(cuFuncGetAttribute) X(cuFuncSetAttribute) X(cuLaunchKernel) X(cuLaunchCooperativeKernel) \
  X(cuOccupancyMaxActiveBlocksPerMultiprocessor) X(cuOccupancyMaxPotentialBlockSize) \
  X(cuEventCreate) X(cuEventRecord) X(cuEventElapsedTime)
// clang-format on

typedef struct {
  DRIVER_FUNCTIONS(LIBRARY_FIELD)
} Driver;

extern Driver driver;

bool driver_load(Error *error);
// Sorts a failure into an ErrorKind, and words it.
bool driver_check(CUresult result, const char *doing, Error *error);
int driver_attribute(int device, CUdevice_attribute attribute);

#endif
