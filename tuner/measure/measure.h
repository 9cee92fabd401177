// The worker's jobs. As with trials, false means that the worker cannot go on.
#ifndef MEASURE_MEASURE_H
#define MEASURE_MEASURE_H

#include "measure/trial.h"

// prepare.c. Makes the buffers and runs the reference; `outcome` is the reference's.
bool measure_prepare(Workspace *workspace, const Request *request, Outcome *outcome, Gaps *gaps, Error *error);

// replay.c. For the recorded binary's trial: sees that it gives the program's results, and then has them poisoned.
bool replay_prove(Trial *trial, int64_t allowance_ns, Error *error);
// poison.c
bool poison_results(Trial *trial, int64_t run_ns, Error *error);

// sample.c. Each starts with a run that is verified; only then is the configuration timed or counted.
bool measure_verify(Trial *trial, const Request *request, Error *error);
bool measure_sample(Trial *trial, const Request *request, Error *error);
bool measure_counters(Trial *trial, const Request *request, Error *error);
// The time limit of a configuration's first run.
int64_t first_run_allowance(const Workspace *workspace, const Request *request);

// finals.c. Times all the trials in turns, verifying every run.
bool measure_finals(Trial *trials, int count, const Request *request, Error *error);

typedef struct {
  double time_ns[MAX_SAMPLES], queued_ns[MAX_SAMPLES];
  int count;
} Samples;

void samples_add(Samples *samples, const Timing *timing);
void samples_report(const Samples *samples, Outcome *outcome);

#endif
