// The stand-in CUPTI's records of kernels.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "standin/programs/standin.h"

typedef CUpti_ActivityKernel9 Record;

static CUpti_BuffersCallbackRequestFunc request_buffer;
static CUpti_BuffersCallbackCompleteFunc complete_buffer;
static _Atomic CUpti_ActivityKind traced_kind;
// A flush holds the first throughout, so that one that returns has left nothing in another's hands.
static pthread_mutex_t flush_lock = PTHREAD_MUTEX_INITIALIZER, runs_lock = PTHREAD_MUTEX_INITIALIZER;
static KernelRun *runs;
static int run_count;

bool trace_is_on(void) { return traced_kind != CUPTI_ACTIVITY_KIND_INVALID; }

// A record outlives its kernel's module.
static const char *lasting(const char *name) {
  static char **names;
  static int count;
  for (int k = 0; k < count; k++)
    if (strcmp(names[k], name) == 0) return names[k];
  return PUSH(names, count) = must(strdup(name));
}

static void on_kernel(const KernelRun *run) {
  if (trace_is_on() && !setting_is_on("no_records")) {
    pthread_mutex_lock(&runs_lock);
    PUSH(runs, run_count) = *run;
    runs[run_count - 1].name = lasting(run->name);
    pthread_mutex_unlock(&runs_lock);
  }
  counters_note(run);
}

__attribute__((constructor)) static void attach(void) { standin_on_kernel = on_kernel; }

CUptiResult cuptiActivityRegisterCallbacks(CUpti_BuffersCallbackRequestFunc request,
                                           CUpti_BuffersCallbackCompleteFunc complete) {
  FAIL_IF_TOLD();
  request_buffer = request;
  complete_buffer = complete;
  return CUPTI_SUCCESS;
}

CUptiResult cuptiActivitySetAttribute(CUpti_ActivityAttribute attribute, size_t *size, void *value) {
  FAIL_IF_TOLD();
  return attribute == CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE && *size == sizeof(size_t) && value
             ? CUPTI_SUCCESS
             : CUPTI_ERROR_INVALID_PARAMETER;
}

CUptiResult cuptiActivityEnable(CUpti_ActivityKind kind) {
  FAIL_IF_TOLD();
  if (kind != CUPTI_ACTIVITY_KIND_KERNEL && kind != CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL)
    return CUPTI_ERROR_INVALID_KIND;
  traced_kind = kind;
  standin_serializes = kind == CUPTI_ACTIVITY_KIND_KERNEL;
  return CUPTI_SUCCESS;
}

CUptiResult cuptiActivityDisable(CUpti_ActivityKind kind) {
  if (kind == traced_kind) traced_kind = CUPTI_ACTIVITY_KIND_INVALID;
  standin_serializes = traced_kind == CUPTI_ACTIVITY_KIND_KERNEL;
  return CUPTI_SUCCESS;
}

static Record record_of(const KernelRun *run, bool is_timed) {
  return (Record){.kind = trace_is_on() ? traced_kind : CUPTI_ACTIVITY_KIND_KERNEL,
                  .name = run->name,
                  .start = is_timed ? run->start_ns : 0,
                  .end = is_timed ? run->end_ns : 0,
                  .gridX = (int32_t)run->grid.x,
                  .gridY = (int32_t)run->grid.y,
                  .gridZ = (int32_t)run->grid.z,
                  .blockX = (int32_t)run->block.x,
                  .blockY = (int32_t)run->block.y,
                  .blockZ = (int32_t)run->block.z,
                  .registersPerThread = (uint16_t)run->resources.registers,
                  .staticSharedMemory = run->resources.shared_bytes,
                  .dynamicSharedMemory = (int32_t)run->shared_bytes,
                  .contextId = run->context,
                  .correlationId = run->correlation,
                  .graphId = run->graph};
}

// The last comes first, as CUPTI promises no order.
CUptiResult cuptiActivityFlushAll(uint32_t flags) {
  (void)flags;
  FAIL_IF_TOLD();
  bool is_timed = !setting_is_on("no_timestamps");
  pthread_mutex_lock(&flush_lock);
  pthread_mutex_lock(&runs_lock);
  KernelRun *taken = runs;
  int count = run_count;
  runs = NULL;
  run_count = 0;
  pthread_mutex_unlock(&runs_lock);
  while (count > 0) {
    uint8_t *buffer = NULL;
    size_t size = 0;
    size_t used = 0;
    request_buffer(&buffer, &size, &(size_t){0});
    for (; count > 0 && used + sizeof(Record) <= size; used += sizeof(Record)) {
      Record record = record_of(&taken[--count], is_timed);
      memcpy(buffer + used, &record, sizeof record);
    }
    complete_buffer(NULL, 0, buffer, size, used);
  }
  free(taken);
  pthread_mutex_unlock(&flush_lock);
  return CUPTI_SUCCESS;
}

CUptiResult cuptiActivityGetNextRecord(uint8_t *buffer, size_t used, CUpti_Activity **record) {
  uint8_t *next = *record ? (uint8_t *)*record + sizeof(Record) : buffer;
  if (next >= buffer + used) return CUPTI_ERROR_MAX_LIMIT_REACHED;
  *record = (CUpti_Activity *)next;
  return CUPTI_SUCCESS;
}

CUptiResult cuptiGetResultString(CUptiResult result, const char **text) {
  *text = result == CUPTI_ERROR_INVALID_OPERATION ? "CUPTI_ERROR_INVALID_OPERATION"
          : result == CUPTI_ERROR_NOT_SUPPORTED   ? "CUPTI_ERROR_NOT_SUPPORTED"
                                                  : "CUPTI_ERROR_UNKNOWN";
  return CUPTI_SUCCESS;
}
