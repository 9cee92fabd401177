// One configuration, set up to run in a workspace any number of times.
#ifndef MEASURE_TRIAL_H
#define MEASURE_TRIAL_H

#include "measure/workspace.h"

struct Trial {
  Workspace *workspace;
  const Candidate *candidate;
  int number;  // among its request's candidates
  Outcome *outcome;
  LaunchPlan plan;
  StepLimits limits[MAX_STEPS];
  Env env;
  Buffer *buffers[MAX_ARGS];  // by allocation: the workspace's, or its own scratch
  Buffer own[MAX_ARGS];
  uint8_t final_buffer_of[MAX_ARGS];
  int launches, main_launch;
  int passed_runs;
  uint64_t first_digest;
  bool holds_scratch;
  Leniency leniency;     // the least that its outputs have needed
  const Nudge *nudges;   // for each allocation, while rounding is being measured
  int64_t allowance_ns;  // as last watched
};

// The number of the reference's trial.
enum { REFERENCE_TRIAL = MAX_CANDIDATES };

// These return false only where the worker cannot go on. A configuration that fails gets its status and
// message in the outcome.

// Works out the launches, and fills in the outcome's geometry and occupancy. False if there is nothing to run.
bool trial_survey(Trial *trial, Workspace *workspace, const Candidate *candidate, const Launch *launch,
                  Outcome *outcome);
// The same, and finds its buffers.
bool trial_open(Trial *trial, Workspace *workspace, const Candidate *candidate, const Launch *launch, int number,
                Outcome *outcome, Error *error);
void trial_close(Trial *trial);
bool trial_give_up(Trial *trial, const char *why);

typedef enum {
  RUN_PLAIN,      // with dirt in shared and private memory
  RUN_REHEARSAL,  // not to be checked
  RUN_TIMED,      // as one span, with the cache as the spec says
  RUN_COUNTED,    // the same, but with hardware counters on the main launch instead
} RunKind;

// Restores the buffers and queues one run.
bool trial_run(Trial *trial, RunKind kind, Error *error);
// Gives what follows this long before the supervisor takes it for hung.
void trial_watch(Trial *trial, int64_t allowance_ns);

// scratch.c. Makes the scratch that depends on the configuration, unless the trial holds it. Others give theirs up if
// there is no room for both.
bool trial_hold_scratch(Trial *trial, Error *error);
void trial_release_scratch(Trial *trial);
// Has the other trials release theirs. False if none held any.
bool trial_make_room(const Trial *trial);

// check.c. Waits for the last run and checks it; for the reference, only guard zones and inputs.
bool trial_check(Trial *trial, bool compare_outputs, Error *error);
// Takes the last run's outputs as the right ones, where the spec has no `expect`.
bool trial_adopt_outputs(Trial *trial, Error *error);
// NULL where the argument is no buffer, or the trial has no use for it.
static inline Buffer *trial_buffer(const Trial *trial, int arg) {
  int allocation = trial->workspace->problem->views[arg].allocation;
  return allocation < 0 ? NULL : trial->buffers[allocation];
}
// The array that has the allocation's output after a run.
static inline const Array *trial_output(const Trial *trial, int allocation) {
  return &trial_buffer(trial, trial->final_buffer_of[trial->workspace->problem->allocations[allocation].arg])->live;
}

// layouts.c. Puts into packed arguments what only the back end can make: tensor maps, and views where there are no
// addresses.
bool trial_complete_args(const Trial *trial, const Step *step, const Env *env, const uint8_t *buffer_of, Packed *args,
                         Error *error);

// replay.c, where the problem has a capture. The first two stand in for the exchange of symbols.
bool replay_begin_run(Trial *trial, Error *error);
bool replay_end_run(Trial *trial, Error *error);
void replay_put_args(const Trial *trial, const Step *step, Packed *args);
// Before its occupancy is worked out, and before each run, as configurations share binaries.
void replay_set_carveout(const Trial *trial);
// After that: gives up a variant of which the device holds fewer blocks than of the original.
void replay_check_residency(Trial *trial);

// sort.c. Sorts the last run's outputs whose order is free, waiting for it if there are any.
bool trial_sort_outputs(Trial *trial, Error *error);

// rounding.c. Finds out how much rounding each element of the right answer can have. It overwrites the outputs.
bool rounding_measure(Trial *trial, Error *error);

// doubt.c. Tests the check itself.
bool doubt_assess(Workspace *workspace, Leniency leniency, const Doubt **doubt, Error *error);
// The same from the outputs' surveys at that leniency.
Doubt doubt_from(const Workspace *workspace, Leniency leniency, const Survey *surveys);

#endif
