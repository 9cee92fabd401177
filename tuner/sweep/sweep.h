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
  const Kernel *kernel;  // just what identifies it, and for a recorded spec its recipe
  const Tuning *tuning;  // with its picks, and its sizes in the spec's order
  const StatusCounts *counts;
  int64_t measured;  // 0 if the results were all there
} SweptSize;

typedef struct {
  void (*progress)(void *context, const Progress *progress);
  void (*note)(void *context, const char *text);
  // A size has its results in the database, but perhaps not yet its counters. One that gets time back is concluded
  // again.
  void (*concluded)(void *context, const SweptSize *size);
  // Once for each size that was concluded, when the sweep has ended in whatever way: later sizes may have narrowed its
  // winners' reach. It may be NULL.
  void (*summarize)(void *context, const SweptSize *size);
  // A size, or with ERROR_INPUT its whole spec, was given up. The sweep goes on.
  void (*failed)(void *context, const Workload *workload, const Error *error);
  void *context;
} Observer;

// False only if it could not go on at all. What was measured until then is stored.
bool sweep_run(Executor *executor, Store *store, Workload *workloads, int count, const SweepOptions *options,
               const Observer *observer, Error *error);

// How many sizes a budget is shared by: a range keeps some back for the points that it may get.
static inline int sweep_planned_sizes(const Spec *spec) { return spec->point_count * (spec->ranged_sizes ? 2 : 1); }

#endif
