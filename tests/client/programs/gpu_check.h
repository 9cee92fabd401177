// What the programs that launch on a real driver share.
#ifndef CLIENT_PROGRAMS_GPU_CHECK_H
#define CLIENT_PROGRAMS_GPU_CHECK_H

#include <cuda.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call) check(call, #call)

static inline void check(CUresult result, const char *call) {
  if (result == CUDA_SUCCESS) return;
  printf("FAILED: %s gave %d\n", call, (int)result);
  exit(1);
}

static inline void enter_context(void) {
  CUcontext context = NULL;
  CHECK(cuDevicePrimaryCtxRetain(&context, 0));
  CHECK(cuCtxSetCurrent(context));
}

#endif
