// The OpenCL back end, and what its files and its compiler share.
#ifndef BACKEND_OPENCL_OPENCL_H
#define BACKEND_OPENCL_OPENCL_H

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include "backend/backend.h"
#include "base/library.h"

// clang-format off
#define OPENCL_FUNCTIONS(X) \
  X(clGetPlatformIDs) X(clGetDeviceIDs) X(clGetDeviceInfo) X(clCreateContext) X(clCreateCommandQueue) X(clFinish) \
  X(clCreateBuffer) X(clCreateSubBuffer) X(clReleaseMemObject) \
  X(clEnqueueWriteBuffer) X(clEnqueueReadBuffer) X(clEnqueueCopyBuffer) \
  X(clCreateProgramWithSource) X(clCreateProgramWithBinary) X(clBuildProgram) X(clGetProgramBuildInfo) \
  X(clGetProgramInfo) X(clReleaseProgram) \
  X(clCreateKernel) X(clReleaseKernel) X(clGetKernelInfo) X(clGetKernelArgInfo) X(clGetKernelWorkGroupInfo) \
  X(clSetKernelArg) X(clEnqueueNDRangeKernel) \
  X(clCreateUserEvent) X(clSetUserEventStatus) X(clGetEventProfilingInfo) X(clReleaseEvent)
// clang-format on

typedef struct {
  OPENCL_FUNCTIONS(LIBRARY_FIELD)
} OpenCL;

extern OpenCL cl;

// loader.c
bool opencl_check(cl_int result, const char *doing, Error *error);
// For a call with no kernel in flight, whose CL_OUT_OF_RESOURCES therefore means what it says.
bool opencl_check_idle(cl_int result, const char *doing, Error *error);
bool opencl_list(DeviceInfo *devices, int *count, Error *error);
// `index` is as in opencl_list.
bool opencl_context(int index, cl_device_id *id, cl_context *context, Error *error);

#endif
