// The parts of a job's state that one file owns.
#ifndef SWEEP_PARTS_H
#define SWEEP_PARTS_H

#include "search/effort.h"

// budget.c: what a job has had of its budget.
typedef struct {
  int64_t granted_ns;   // the longest budget that has cut its search short
  int64_t earlier_ns;   // spent before this sweep
  int64_t overhead_ns;  // of the stages after its search
  int64_t extra_ns;     // a sequel's time to search
  bool is_sequel;       // it takes up a job of this same sweep
  bool walked_all;      // the search found nothing left to propose
  bool wants_more;      // it was cut short, by a budget that is new to it
} Account;

typedef struct {
  Config config;
  double median_ns;
} OlderVerdict;

// recheck.c: what is stored, but has to be shown again.
typedef struct {
  OlderVerdict *verdicts;  // of an older check; the fastest first
  int count, next;
  bool is_all;  // the size is not the spec's, so nothing else is tried
} Recheck;

// inputs.c: what a job's measurements depend on, and could change under them.
typedef struct {
  Hash data;       // the stamp of its data files, from before they were hashed
  char timer[16];  // of its times; "" while it has none
  bool mixes_timers;
} Inputs;

// And a sweep's timer for CUDA specs with one launch.
typedef struct {
  char name[16];
  bool is_known;  // from a worker, and not just from whether CUPTI is installed
} UsualTimer;

#endif
