// Kernels' start and end times from CUPTI's activity records. CUPTI has one tracer a process.
#ifndef BACKEND_CUDA_TRACE_H
#define BACKEND_CUDA_TRACE_H

#include "base/error.h"

typedef struct {
  uint64_t start_ns, end_ns;
  uint32_t order;
} KernelTrace;

// False where CUPTI is missing or will not trace.
bool trace_open(Error *error);
void trace_enable(bool enabled);
// The kernels that finished since the last call, in the order of their launch. Valid until the next launch.
const KernelTrace *trace_take(int *count);

#endif
