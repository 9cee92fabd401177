// The stand-in CUPTI's records of kernels.
#include <cupti_activity.h>
#include <string.h>

#include "base/memory.h"
#include "standin/programs/standin.h"

typedef CUpti_ActivityKernel9 Record;

static CUpti_BuffersCallbackRequestFunc request_buffer;
static CUpti_BuffersCallbackCompleteFunc complete_buffer;
static bool enabled;
static KernelRun *runs;
static int run_count;

bool trace_is_on(void) { return enabled; }

static void on_kernel(const KernelRun *run) {
  if (enabled && !setting_is_on("no_records")) PUSH(runs, run_count) = *run;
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
  enabled = kind == CUPTI_ACTIVITY_KIND_KERNEL;
  return enabled ? CUPTI_SUCCESS : CUPTI_ERROR_INVALID_KIND;
}

CUptiResult cuptiActivityDisable(CUpti_ActivityKind kind) {
  enabled &= kind != CUPTI_ACTIVITY_KIND_KERNEL;
  return CUPTI_SUCCESS;
}

// The last comes first, as CUPTI promises no order.
CUptiResult cuptiActivityFlushAll(uint32_t flags) {
  (void)flags;
  FAIL_IF_TOLD();
  bool timed = !setting_is_on("no_timestamps");
  while (run_count > 0) {
    uint8_t *buffer = NULL;
    size_t size = 0;
    size_t used = 0;
    request_buffer(&buffer, &size, &(size_t){0});
    for (; run_count > 0 && used + sizeof(Record) <= size; used += sizeof(Record)) {
      const KernelRun *run = &runs[--run_count];
      Record record = {.kind = CUPTI_ACTIVITY_KIND_KERNEL,
                       .start = timed ? run->start_ns : 0,
                       .end = timed ? run->end_ns : 0,
                       .correlationId = run->order};
      memcpy(buffer + used, &record, sizeof record);
    }
    complete_buffer(NULL, 0, buffer, size, used);
  }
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
