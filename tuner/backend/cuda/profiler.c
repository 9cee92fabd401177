// Achieved occupancy and SM imbalance from hardware counters, through CUPTI's range profiler.
#include "backend/cuda/cuda_backend.h"

#if __has_include(<cupti_range_profiler.h>)
#include <cupti_profiler_host.h>
#include <cupti_range_profiler.h>
#include <cupti_target.h>
#include <pthread.h>
#include <stdlib.h>

#include "backend/cuda/toolkit.h"
#include "base/memory.h"

// clang-format off
#define PROFILER_FUNCTIONS(X) \
  X(cuptiGetResultString) X(cuptiProfilerInitialize) X(cuptiDeviceGetChipName) \
  X(cuptiProfilerHostInitialize) X(cuptiProfilerHostConfigAddMetrics) X(cuptiProfilerHostGetConfigImageSize) \
  X(cuptiProfilerHostGetConfigImage) X(cuptiProfilerHostEvaluateToGpuValues) \
  X(cuptiRangeProfilerEnable) X(cuptiRangeProfilerDisable) X(cuptiRangeProfilerGetCounterDataSize) \
  X(cuptiRangeProfilerCounterDataImageInitialize) X(cuptiRangeProfilerSetConfig) \
  X(cuptiRangeProfilerStart) X(cuptiRangeProfilerStop) X(cuptiRangeProfilerDecodeData)
// clang-format on

static struct { PROFILER_FUNCTIONS(LIBRARY_FIELD) } cupti;

// Together they take one pass, so the kernel is not replayed.
static const char *metrics[] = {"sm__warps_active.avg.pct_of_peak_sustained_active", "sm__cycles_active.avg",
                                "sm__cycles_active.max", "gpu__time_duration.sum"};

struct Profiler {
  pthread_t setup;
  bool joined;
  int device_index;
  Error failure;  // of the setup
  CUpti_Profiler_Host_Object *host;
  CUpti_RangeProfiler_Object *session;
  uint8_t *config, *data;
  size_t config_bytes, data_bytes;
};

static bool check(CUptiResult result, Error *error) {
  if (result == CUPTI_SUCCESS) return true;
  if (result == CUPTI_ERROR_INSUFFICIENT_PRIVILEGES)
    return fail(error, ERROR_REFUSED,
                "the driver allows them to administrators only; sweep as root, or load it with "
                "NVreg_RestrictProfilingToAdminUsers=0");
  const char *text = "an unknown error";
  cupti.cuptiGetResultString(result, &text);
  return fail(error, ERROR_REFUSED, "CUPTI gave %s", text);
}

// Every call takes a struct that starts with its own size.
#define PARAMS(type, ...) ((type){.structSize = type##_STRUCT_SIZE, __VA_ARGS__})

static bool configure(Profiler *profiler, Error *error) {
#define SYMBOL(name) LIBRARY_SYMBOL(cupti, name)
  static const LibrarySymbol symbols[] = {PROFILER_FUNCTIONS(SYMBOL)};
  CUpti_Device_GetChipName_Params chip =
      PARAMS(CUpti_Device_GetChipName_Params, .deviceIndex = (size_t)profiler->device_index);
  // CUPTI would look for these on the loader's path, where wheels are not.
  toolkit_library("nvperf_host", error);
  toolkit_library("nvperf_target", error);
  *error = (Error){0};
  if (!library_bind(toolkit_library("cupti", error), symbols, COUNT_OF(symbols), error))
    return fail(error, ERROR_REFUSED, "they need the CUPTI of CUDA 12.6 or later: %s", error->text);
  if (!check(cupti.cuptiProfilerInitialize(&PARAMS(CUpti_Profiler_Initialize_Params, .pPriv = NULL)), error) ||
      !check(cupti.cuptiDeviceGetChipName(&chip), error))
    return false;
  CUpti_Profiler_Host_Initialize_Params host =
      PARAMS(CUpti_Profiler_Host_Initialize_Params, .profilerType = CUPTI_PROFILER_TYPE_RANGE_PROFILER,
             .pChipName = chip.pChipName);
  if (!check(cupti.cuptiProfilerHostInitialize(&host), error)) return false;
  profiler->host = host.pHostObject;
  CUpti_Profiler_Host_GetConfigImageSize_Params size =
      PARAMS(CUpti_Profiler_Host_GetConfigImageSize_Params, .pHostObject = profiler->host);
  if (!check(cupti.cuptiProfilerHostConfigAddMetrics(&PARAMS(CUpti_Profiler_Host_ConfigAddMetrics_Params,
                                                             .pHostObject = profiler->host, .ppMetricNames = metrics,
                                                             .numMetrics = COUNT_OF(metrics))),
             error) ||
      !check(cupti.cuptiProfilerHostGetConfigImageSize(&size), error))
    return false;
  profiler->config_bytes = size.configImageSize;
  profiler->config = NEW(uint8_t, profiler->config_bytes);
  return check(cupti.cuptiProfilerHostGetConfigImage(
                   &PARAMS(CUpti_Profiler_Host_GetConfigImage_Params, .pHostObject = profiler->host,
                           .configImageSize = profiler->config_bytes, .pConfigImage = profiler->config)),
               error);
}

static void *set_up(void *profiler) {
  configure(profiler, &((Profiler *)profiler)->failure);
  return NULL;
}

// Setting up takes most of a second on the host alone, so it runs beside the first measurements.
Profiler *profiler_open(const Device *device) {
  Profiler *profiler = NEW(Profiler, 1);
  profiler->device_index = device->info.index;
  profiler->joined = pthread_create(&profiler->setup, NULL, set_up, profiler) != 0;
  if (profiler->joined) error_set(&profiler->failure, ERROR_REFUSED, "no thread could be started for them");
  return profiler;
}

static bool make_room(Profiler *profiler, Error *error) {
  CUpti_RangeProfiler_GetCounterDataSize_Params size =
      PARAMS(CUpti_RangeProfiler_GetCounterDataSize_Params, .pRangeProfilerObject = profiler->session,
             .pMetricNames = metrics, .numMetrics = COUNT_OF(metrics), .maxNumOfRanges = 1, .maxNumRangeTreeNodes = 1);
  if (!check(cupti.cuptiRangeProfilerGetCounterDataSize(&size), error)) return false;
  profiler->data_bytes = size.counterDataSize;
  free(profiler->data);
  profiler->data = NEW(uint8_t, profiler->data_bytes);
  return true;
}

static bool open_session(Device *device, Error *error) {
  Profiler *profiler = device->profiler;
  CUpti_RangeProfiler_Enable_Params enable = PARAMS(CUpti_RangeProfiler_Enable_Params, .ctx = device->context);
  if (!check(cupti.cuptiRangeProfilerEnable(&enable), error)) return false;
  profiler->session = enable.pRangeProfilerObject;
  return make_room(profiler, error);
}

static bool start(Device *device, Error *error) {
  Profiler *profiler = device->profiler;
  return (profiler->session || open_session(device, error)) &&
         check(cupti.cuptiRangeProfilerCounterDataImageInitialize(&PARAMS(
                   CUpti_RangeProfiler_CounterDataImage_Initialize_Params, .pRangeProfilerObject = profiler->session,
                   .counterDataSize = profiler->data_bytes, .pCounterData = profiler->data)),
               error) &&
         check(cupti.cuptiRangeProfilerSetConfig(
                   &PARAMS(CUpti_RangeProfiler_SetConfig_Params, .pRangeProfilerObject = profiler->session,
                           .configSize = profiler->config_bytes, .pConfig = profiler->config,
                           .counterDataImageSize = profiler->data_bytes, .pCounterDataImage = profiler->data,
                           .range = CUPTI_AutoRange, .replayMode = CUPTI_UserReplay, .maxRangesPerPass = 1,
                           .numNestingLevels = 1, .minNestingLevel = 1, .targetNestingLevel = 1)),
               error) &&
         check(cupti.cuptiRangeProfilerStart(
                   &PARAMS(CUpti_RangeProfiler_Start_Params, .pRangeProfilerObject = profiler->session)),
               error);
}

void profiler_rest(Device *device) {
  Profiler *profiler = device->profiler;
  if (!profiler || !profiler->session) return;
  cupti.cuptiRangeProfilerDisable(
      &PARAMS(CUpti_RangeProfiler_Disable_Params, .pRangeProfilerObject = profiler->session));
  profiler->session = NULL;
}

bool profiler_begin(Device *device, Error *error) {
  Profiler *profiler = device->profiler;
  if (!profiler->joined) pthread_join(profiler->setup, NULL);
  profiler->joined = true;
  if (profiler->failure.kind != ERROR_NONE) return fail(error, ERROR_REFUSED, "%s", profiler->failure.text);
  if (!timer_wait(device, error)) return false;
  timer_set_tracing(device->timer, false);
  return start(device, error);
}

bool profiler_end(Device *device, Counters *counters, Error *error) {
  Profiler *profiler = device->profiler;
  double values[COUNT_OF(metrics)] = {0};
  CUpti_RangeProfiler_Stop_Params stop =
      PARAMS(CUpti_RangeProfiler_Stop_Params, .pRangeProfilerObject = profiler->session);
  bool ok = timer_wait(device, error) && check(cupti.cuptiRangeProfilerStop(&stop), error) &&
            (stop.isAllPassSubmitted || fail(error, ERROR_REFUSED, "this GPU needs several passes for them")) &&
            check(cupti.cuptiRangeProfilerDecodeData(
                      &PARAMS(CUpti_RangeProfiler_DecodeData_Params, .pRangeProfilerObject = profiler->session)),
                  error) &&
            check(cupti.cuptiProfilerHostEvaluateToGpuValues(
                      &PARAMS(CUpti_Profiler_Host_EvaluateToGpuValues_Params, .pHostObject = profiler->host,
                              .pCounterDataImage = profiler->data, .counterDataImageSize = profiler->data_bytes,
                              .ppMetricNames = metrics, .numMetrics = COUNT_OF(metrics), .pMetricValues = values)),
                  error);
  *counters = (Counters){values[0] / 100, 1 - values[1] / values[2], values[3]};
  return ok;
}

#else

void profiler_rest(Device *device) { (void)device; }

Profiler *profiler_open(const Device *device) {
  (void)device;
  return NULL;
}

bool profiler_begin(Device *device, Error *error) {
  (void)device;
  return fail(error, ERROR_REFUSED, "they need tuner built with CUDA 12.6 or later");
}

bool profiler_end(Device *device, Counters *counters, Error *error) {
  (void)counters;
  return profiler_begin(device, error);
}

#endif
