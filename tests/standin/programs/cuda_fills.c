// The stand-in driver's ways to set memory.
#include <string.h>

#include "base/memory.h"
#include "standin/programs/standin.h"

typedef struct {
  char *to;
  uint32_t value;
  size_t width, pitch, count;
} Fill;

static bool run_fill(void *data) {
  const Fill *fill = data;
  for (size_t k = 0; k < fill->count; k++) memcpy(fill->to + k * fill->pitch, &fill->value, fill->width);
  return true;
}

static CUresult queue_fill(CUdeviceptr to, uint32_t value, size_t width, size_t pitch, size_t count, CUstream stream) {
  ENTER_CONTEXT();
  char *start = count ? memory_on_host(to, (count - 1) * pitch + width) : NULL;
  if (!start) return CUDA_ERROR_INVALID_VALUE;
  Fill *fill = NEW(Fill, 1);
  *fill = (Fill){start, value, width, pitch, count};
  stream_queue(stream, run_fill, fill);
  return CUDA_SUCCESS;
}

CUresult cuMemsetD8Async(CUdeviceptr to, unsigned char value, size_t count, CUstream stream) {
  return queue_fill(to, value, 1, 1, count, stream);
}

CUresult cuMemsetD16Async(CUdeviceptr to, unsigned short value, size_t count, CUstream stream) {
  return queue_fill(to, value, 2, 2, count, stream);
}

CUresult cuMemsetD32Async(CUdeviceptr to, unsigned value, size_t count, CUstream stream) {
  return queue_fill(to, value, 4, 4, count, stream);
}

// Only a single column.
CUresult cuMemsetD2D32Async(CUdeviceptr to, size_t pitch, unsigned value, size_t width, size_t height,
                            CUstream stream) {
  return width == 1 ? queue_fill(to, value, 4, pitch, height, stream) : CUDA_ERROR_NOT_SUPPORTED;
}
