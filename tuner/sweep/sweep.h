// The engine: tunes specs on one device, and keeps the database and the table up to date.
#ifndef SWEEP_SWEEP_H
#define SWEEP_SWEEP_H

#include "executor/executor.h"
#include "search/search.h"
#include "store/store.h"
#include "sweep/workload.h"

typedef enum { COUNTERS_NONE, COUNTERS_BEST, COUNTERS_ALL, COUNTERS_MODE_COUNT } CountersMode;

typedef struct {
  Strategy strategy;
  uint64_t seed;
  int64_t budget_ns;   // for each size of each spec; 0: the spec's, or none
  int64_t deadline;    // on clock_ns, for the whole sweep; 0: none
  int64_t evals;       // for each size; 0: no limit
  int64_t timeout_ns;  // 0: by the default's time
  bool fresh;
  CountersMode counters;
} SweepOptions;

typedef struct {
  const char *name, *sizes;  // of what is being tuned
  const char *phase;
  double fraction;             // of the whole sweep
  double best_ns, default_ns;  // NaN: none yet
  const char *best;
} Progress;

// What is served at a size. It lasts for the call that it is passed to.
typedef struct {
  const Workload *workload;
  const Kernel *kernel;  // just what identifies it
  const Tuning *tuning;  // with its picks, and its sizes in the spec's order
  const StatusCounts *counts;
  int64_t measured;  // 0 if the results were all there
} SweptSize;

// Until `finished` goes: its users list the first five members in order.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

typedef struct {
  void (*progress)(void *context, const Progress *progress);
  void (*note)(void *context, const char *text);
  // A size has its results in the database. `measured` is 0 if they were all there. A size that gets time back
  // finishes again.
  void (*finished)(void *context, const Workload *workload, const Sizes *sizes, int64_t measured);
  // A size, or with ERROR_INPUT its whole spec, was given up. The sweep goes on.
  void (*failed)(void *context, const Workload *workload, const Error *error);
  void *context;
  // In place of `finished`. Any of the three may be NULL.
  void (*concluded)(void *context, const SweptSize *size);
  // Once for each size that was concluded, when the sweep has ended in whatever way. Later sizes may have narrowed its
  // winners' reach since.
  void (*summarize)(void *context, const SweptSize *size);
} Observer;

// False only if it could not go on at all. What was measured until then is stored.
bool sweep_run(Executor *executor, Store *store, Workload *workloads, int count, const SweepOptions *options,
               const Observer *observer, Error *error);

// How many sizes a budget is shared by: a range keeps some back for the points that it may get.
int sweep_planned_sizes(const Spec *spec);
// What the store knows a spec on a device by.
json_t *kernel_identity(const Spec *spec, const DeviceInfo *device);

#endif
