#include "backend/backend.h"

#include <stdio.h>

#include "backend/opencl/opencl.h"
#if HAVE_CUDA
#include "backend/cuda/cuda_backend.h"
#endif

void uuid_format(const uint8_t bytes[16], char text[64]) {
  for (int k = 0; k < 16; k++)
    text += snprintf(text, 4, "%s%02x", k >= 4 && k <= 10 && k % 2 == 0 ? "-" : "", bytes[k]);
}

const Backend *backend_of(BackendKind kind, Error *error) {
  if (kind == BACKEND_OPENCL) return &opencl_backend;
#if HAVE_CUDA
  (void)error;
  return &cuda_backend;
#else
  error_set(error, ERROR_JOB, "this build has no CUDA back end; install the CUDA Toolkit and build again");
  return NULL;
#endif
}
