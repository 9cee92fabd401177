#include "backend/cuda/trace.h"

#include <cupti_activity.h>
#include <pthread.h>
#include <stdlib.h>

#include "backend/cuda/toolkit.h"
#include "base/library.h"
#include "base/memory.h"

#define TRACE_FUNCTIONS(X)          \
  X(cuptiGetResultString)           \
  X(cuptiActivitySetAttribute)      \
  X(cuptiActivityRegisterCallbacks) \
  X(cuptiActivityEnable) X(cuptiActivityDisable) X(cuptiActivityFlushAll) X(cuptiActivityGetNextRecord)

// The concurrent kind adds code to every kernel, which slows a grid of many short blocks by several percent and so
// changes the ranking. This one adds the same small cost of launching to all (docs/benchmarks.md).
#define TRACED_KIND CUPTI_ACTIVITY_KIND_KERNEL

static struct { TRACE_FUNCTIONS(LIBRARY_FIELD) } cupti;

// CUPTI calls back from a thread of its own, with no context argument.
static struct {
  pthread_mutex_t lock;
  KernelTrace *traces;
  int count;
} finished = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void CUPTIAPI lend_buffer(uint8_t **buffer, size_t *size, size_t *max_records) {
  *size = 64 << 10;
  *buffer = NEW(uint8_t, *size);
  *max_records = 0;
}

static void CUPTIAPI read_buffer(CUcontext context, uint32_t stream, uint8_t *buffer, size_t size, size_t used) {
  (void)context, (void)stream, (void)size;
  pthread_mutex_lock(&finished.lock);
  for (CUpti_Activity *record = NULL; cupti.cuptiActivityGetNextRecord(buffer, used, &record) == CUPTI_SUCCESS;) {
    if (record->kind != TRACED_KIND) continue;
    // Later versions of the record only add to this one.
    const CUpti_ActivityKernel9 *kernel = (const CUpti_ActivityKernel9 *)record;
    PUSH(finished.traces, finished.count) = (KernelTrace){kernel->start, kernel->end, kernel->correlationId};
  }
  pthread_mutex_unlock(&finished.lock);
  free(buffer);
}

// Each flush has CUPTI copy its buffer on the device and clear it, however little it holds. This one has room for 2,000
// kernels, and CUPTI adds up to 250 as it needs them. A refusal only costs time.
static void shrink_device_buffers(void) {
  cupti.cuptiActivitySetAttribute(CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE, &(size_t){sizeof(size_t)}, &(size_t){64000});
}

bool trace_open(Error *error) {
#define SYMBOL(name) LIBRARY_SYMBOL(cupti, name)
  static const LibrarySymbol symbols[] = {TRACE_FUNCTIONS(SYMBOL)};
  if (!library_bind(toolkit_library("cupti", error), symbols, COUNT_OF(symbols), error)) return false;
  shrink_device_buffers();
  CUptiResult result = cupti.cuptiActivityRegisterCallbacks(lend_buffer, read_buffer);
  if (result == CUPTI_SUCCESS) result = cupti.cuptiActivityEnable(TRACED_KIND);
  const char *name = "an unknown error";
  cupti.cuptiGetResultString(result, &name);
  return result == CUPTI_SUCCESS || fail(error, ERROR_JOB, "CUPTI will not trace this GPU (%s)", name);
}

void trace_enable(bool enabled) { (enabled ? cupti.cuptiActivityEnable : cupti.cuptiActivityDisable)(TRACED_KIND); }

static int by_order(const void *a, const void *b) {
  return (int32_t)(((const KernelTrace *)a)->order - ((const KernelTrace *)b)->order);
}

const KernelTrace *trace_take(int *count) {
  cupti.cuptiActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED);
  pthread_mutex_lock(&finished.lock);
  *count = finished.count;
  finished.count = 0;
  if (*count) qsort(finished.traces, (size_t)*count, sizeof *finished.traces, by_order);
  pthread_mutex_unlock(&finished.lock);
  return finished.traces;
}
