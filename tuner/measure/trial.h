// One configuration, set up to run in a workspace any number of times.
#ifndef MEASURE_TRIAL_H
#define MEASURE_TRIAL_H

#include "measure/workspace.h"

typedef struct {
  Workspace *workspace;
  const Candidate *candidate;
  int number;  // among its request's candidates
  Outcome *outcome;
  Course course;
  StepLimits limits[MAX_STEPS];
  Env env;
  Buffer *buffers[MAX_ARGS];  // the workspace's, or its own scratch
  Buffer own[MAX_ARGS];
  uint8_t final_buffer_of[MAX_ARGS];
  int main_launch;
  int passed_runs;
  uint64_t first_digest;
} Trial;

// These return false only where the worker cannot go on. A configuration that fails gets its status and
// message in the outcome.

// Works out the launches, and fills in the outcome's geometry and occupancy.
bool trial_open(Trial *trial, Workspace *workspace, const Candidate *candidate, const Launch *launch, int number,
                Outcome *outcome, Error *error);
void trial_close(Trial *trial);

typedef enum {
  RUN_PLAIN,
  RUN_TIMED,    // as one span, with the cache as the spec says
  RUN_COUNTED,  // the same, but with hardware counters on the main launch instead
} RunKind;

// Restores the buffers and queues one run.
bool trial_run(Trial *trial, RunKind kind, Error *error);
// Gives what follows this long before the supervisor takes it for hung.
void trial_watch(const Trial *trial, int64_t allowance_ns);

// check.c. Waits for the last run and checks it; for the reference, only guard zones and inputs.
bool trial_check(Trial *trial, bool compare_outputs, Error *error);
// Takes the last run's outputs as the right ones, where the spec has no `expect`.
bool trial_adopt_outputs(Trial *trial, Error *error);
// A value as a person reads it.
void format_value(Type type, uint64_t bits, char *text, size_t size);

#endif
