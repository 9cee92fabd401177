// The CUDA driver API, opened at run time.
#ifndef BACKEND_CUDA_DRIVER_H
#define BACKEND_CUDA_DRIVER_H

#include <cuda.h>

#include "base/library.h"

// Newer headers rename it to a function that drivers before 12.8 lack. All of these are in every driver since 12.0.
#ifdef cuEventElapsedTime
#undef cuEventElapsedTime
CUresult CUDAAPI cuEventElapsedTime(float *ms, CUevent start, CUevent end);
#endif

// clang-format off
#define DRIVER_FUNCTIONS(X) \
  X(cuInit) X(cuDriverGetVersion) X(cuGetErrorName) X(cuGetErrorString) \
  X(cuDeviceGetCount) X(cuDeviceGetName) X(cuDeviceGetAttribute) X(cuDeviceGetUuid_v2) X(cuDeviceTotalMem) \
  X(cuDevicePrimaryCtxRetain) X(cuCtxSetCurrent) \
  X(cuStreamCreate) X(cuStreamSynchronize) X(cuStreamQuery) X(cuLaunchHostFunc) \
  X(cuMemAlloc) X(cuMemFree) X(cuMemcpyHtoDAsync) X(cuMemcpyDtoHAsync) X(cuMemcpyDtoDAsync) \
  X(cuModuleLoadData) X(cuModuleUnload) X(cuModuleGetFunction) X(cuModuleGetGlobal) \
  X(cuFuncGetAttribute) X(cuFuncSetAttribute) X(cuLaunchKernel) X(cuLaunchCooperativeKernel) \
  X(cuOccupancyMaxActiveBlocksPerMultiprocessor) X(cuOccupancyMaxPotentialBlockSize) \
  X(cuEventCreate) X(cuEventRecord) X(cuEventElapsedTime)

// Only some kernels need these, and the others run with a driver that lacks them.
#define OPTIONAL_DRIVER_FUNCTIONS(X) \
  X(cuCtxSetLimit) \
  X(cuMemAddressReserve) X(cuMemAddressFree) X(cuMemCreate) X(cuMemRelease) X(cuMemMap) X(cuMemUnmap) X(cuMemSetAccess) \
  X(cuLaunchKernelEx) X(cuOccupancyMaxActiveClusters) \
  X(cuTensorMapEncodeTiled) \
  X(cuTexObjectCreate) X(cuTexObjectDestroy) X(cuArray3DCreate) X(cuArrayDestroy) X(cuMemcpy3DAsync)
// clang-format on

#define DRIVER_HAS(name, error) (driver.name || fail(error, ERROR_REFUSED, "the driver has no " #name "; update it"))

typedef struct {
  DRIVER_FUNCTIONS(LIBRARY_FIELD)
  OPTIONAL_DRIVER_FUNCTIONS(LIBRARY_FIELD)
  CUstream stream;  // once a device is open
} Driver;

extern Driver driver;

// Loads and starts it. ERROR_DEVICE means that one is installed and cannot be used.
bool driver_start(Error *error);
// As 1204 for CUDA 12.4.
int driver_version(void);
// Sorts a failure into an ErrorKind, and words it.
bool driver_check(CUresult result, const char *doing, Error *error);
int driver_attribute(int device, CUdevice_attribute attribute);

#endif
