// The stand-in CUPTI's range profiler. A kernel achieves three quarters of its theoretical occupancy, and the mean SM
// is active for nine tenths of the busiest one's cycles.
#include "standin/programs/standin.h"

static struct {
  bool enabled, started;
  int kernels;
  KernelRun run;
} session;

void counters_note(const KernelRun *run) {
  if (!session.started) return;
  session.run = *run;
  session.kernels++;
}

#if __has_include(<cupti_range_profiler.h>)
#include <cupti_profiler_host.h>
#include <cupti_range_profiler.h>
#include <cupti_target.h>
#include <string.h>

// Defines a function that does `action` if `condition` holds. CUPTI names a function and its parameters' type apart.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define CALL(function, type, condition, action)                                         \
  CUptiResult function(type *params) {                                                  \
    FAIL_IF_TOLD();                                                                     \
    if (params->structSize != type##_STRUCT_SIZE) return CUPTI_ERROR_INVALID_PARAMETER; \
    if (!(condition)) return CUPTI_ERROR_INVALID_OPERATION;                             \
    (void)(action);                                                                     \
    return CUPTI_SUCCESS;                                                               \
  }
// NOLINTEND(bugprone-macro-parentheses)

static bool evaluate(const char *const *names, size_t count, double *values) {
  double ns = (double)(session.run.end_ns - session.run.start_ns);
  const struct {
    const char *name;
    double value;
  } metrics[] = {{"sm__warps_active.avg.pct_of_peak_sustained_active", 75 * session.run.occupancy},
                 {"sm__cycles_active.avg", 0.9 * ns},
                 {"sm__cycles_active.max", ns},
                 {"gpu__time_duration.sum", ns}};
  size_t known = 0;
  for (size_t k = 0; k < count; k++) {
    for (int m = 0; m < COUNT_OF(metrics); m++) {
      if (strcmp(names[k], metrics[m].name) != 0) continue;
      values[k] = metrics[m].value;
      known++;
    }
  }
  return known == count;
}

CALL(cuptiProfilerInitialize, CUpti_Profiler_Initialize_Params, true, 0)
CALL(cuptiDeviceGetChipName, CUpti_Device_GetChipName_Params, true, params->pChipName = "GH100")
CALL(cuptiProfilerHostInitialize, CUpti_Profiler_Host_Initialize_Params, params->pChipName,
     params->pHostObject = (void *)&session)
CALL(cuptiProfilerHostConfigAddMetrics, CUpti_Profiler_Host_ConfigAddMetrics_Params, params->pHostObject, 0)
CALL(cuptiProfilerHostGetConfigImageSize, CUpti_Profiler_Host_GetConfigImageSize_Params, params->pHostObject,
     params->configImageSize = 64)
CALL(cuptiProfilerHostGetConfigImage, CUpti_Profiler_Host_GetConfigImage_Params, params->configImageSize == 64,
     memset(params->pConfigImage, 1, 64))
CALL(cuptiProfilerHostEvaluateToGpuValues, CUpti_Profiler_Host_EvaluateToGpuValues_Params,
     session.kernels == 1 && evaluate(params->ppMetricNames, params->numMetrics, params->pMetricValues), 0)

CALL(cuptiRangeProfilerEnable, CUpti_RangeProfiler_Enable_Params, params->ctx && !session.enabled,
     (session.enabled = true, params->pRangeProfilerObject = (void *)&session))
CALL(cuptiRangeProfilerDisable, CUpti_RangeProfiler_Disable_Params, session.enabled,
     session.enabled = session.started = false)
CALL(cuptiRangeProfilerGetCounterDataSize, CUpti_RangeProfiler_GetCounterDataSize_Params, session.enabled,
     params->counterDataSize = 128)
CALL(cuptiRangeProfilerCounterDataImageInitialize, CUpti_RangeProfiler_CounterDataImage_Initialize_Params,
     params->counterDataSize == 128, (session.kernels = 0, memset(params->pCounterData, 0, 128)))
CALL(cuptiRangeProfilerSetConfig, CUpti_RangeProfiler_SetConfig_Params, session.enabled && params->pConfig[0] == 1, 0)
CALL(cuptiRangeProfilerStart, CUpti_RangeProfiler_Start_Params, session.enabled && !trace_is_on(),
     session.started = true)
CALL(cuptiRangeProfilerStop, CUpti_RangeProfiler_Stop_Params, session.started,
     (session.started = false, params->isAllPassSubmitted = !setting_is_on("several_passes")))
CALL(cuptiRangeProfilerDecodeData, CUpti_RangeProfiler_DecodeData_Params, session.enabled && !session.started, 0)
#endif
