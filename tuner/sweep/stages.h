// What a sweep's stages share: its state, each part of which one module writes, and those modules' functions. A module
// calls only those that come before it here.
#ifndef SWEEP_STAGES_H
#define SWEEP_STAGES_H

#include "sweep/job.h"

// plan.c adds the jobs, and sweep.c goes through them.
typedef struct {
  Job **jobs;
  int count;
  int family, next;  // the jobs from `family` to before `next` are sizes of one spec that are tuned together
} Schedule;

// turn.c's.
typedef struct {
  Job *job;  // whose turn it is
  const char *activity, *reported_activity;
  int64_t reported_at, polled_at;
  unsigned conditions;  // as last polled
} Turn;

// runner.c's: what is known of the worker.
typedef struct {
  const Job *prepared;  // whose buffers it holds, at `prepared_sizes`
  Sizes prepared_sizes;
  Gaps gaps;
  char timer[16];        // of the last timings
  char usual_timer[16];  // for specs with one launch
  bool has_shown_timer;  // else that is only the likely one
  bool has_explained_timer;
  bool denies_counters;
} WorkerState;

struct Sweep {
  Session session;
  Schedule schedule;
  Turn turn;
  WorkerState worker;
};

// neighbours.c. A loss is a time over the best's, less 1.
// The least that a configuration level with the best of `configs` loses at the other's size.
double loss_elsewhere(const ConfigTable *configs, const ConfigTable *other);
// What it loses at the other sizes, the nearer counting more.
double neighbourly_loss(const Job *job, const Config *config);
bool wins_elsewhere(const Job *job, const Config *config);
// Queues the nearest sizes' fastest few.
bool borrow_neighbours_best(Job *job, int limit, Error *error);
// The nearest finished tuning of this name, and of those the newest: at another size, on another device, or from
// before an edit. `*found` is left alone if there is none.
bool find_relative(const Job *job, double within, Arena *arena, const Tuning **found, Error *error);
bool hint_from_relatives(Job *job, Error *error);

// plan.c
bool plan_workload(Sweep *sweep, Workload *workload, Error *error);
// Adds a job inside a range of sizes, between two whose winners differ by enough to matter. False if there are none.
bool plan_another_size(Sweep *sweep);
// The job's share of the time. Under a deadline, what one job leaves unused goes to those after it.
int64_t plan_share_ns(const Job *job);
// Gives what the jobs from `first` on have left of a budget to those that it cut short, by adding their sequels.
void plan_sequels(Sweep *sweep, int first);

// turn.c
void turn_announce(Job *job, const char *activity);
// Opens the next few jobs, so that waits can compile for them. It takes a moment at most.
void turn_open_ahead(Sweep *sweep);
// For Executor.on_turn: keeps the compilers busy, reports progress and sees whether to go on. It opens no job. It does
// save, as a kernel that hangs must not hold back what was measured before it.
bool turn_take(void *sweep, Error *error);
// Flags what was measured in a stretch that was disturbed. A guest that finds the device busy fails with
// ERROR_INTERRUPTED.
bool turn_heed(Sweep *sweep, unsigned conditions, Error *error);

// runner.c
// Places the order, and waits until it has compiled.
bool runner_build(Job *job, const Config *config, Order *order, Error *error);
// Fails with ERROR_REFERENCE, and its outcome, if the reference does.
bool runner_prepare(Job *job, const Sizes *sizes, Outcome *reference, Error *error);
// The same at the job's own sizes, before its first run.
bool runner_begin(Job *job, Outcome *reference, Error *error);
// Gives each order an outcome, crashes and hangs included. After one of those the others are STATUS_OK with no samples.
bool runner_run(Job *job, Request request, const Order *const *orders, Outcome *outcomes, Error *error);
// Builds and runs one that is known to compile, at the job's sizes, and records nothing.
bool runner_run_config(Job *job, RequestKind kind, const Config *config, Outcome *outcome, Error *error);
// `order` may be NULL.
void runner_record(Job *job, ConfigEntry *entry, const Outcome *outcome, const Order *order);
// The same for a failure of one that has passed before.
void runner_record_relapse(Job *job, ConfigEntry *entry, Outcome *outcome);
// Measures one entry now, and records it. `outcome` may be NULL.
bool runner_measure(Job *job, ConfigEntry *entry, Outcome *outcome, Error *error);
// Reads and records its hardware counters, unless it has them or there are none.
bool runner_count(Job *job, ConfigEntry *entry, Error *error);
// The timer that the job's measurements would get.
bool runner_timer(Job *job, const char **timer, Error *error);
int64_t runner_limit(const Job *job);
// For a guest: fails with ERROR_INTERRUPTED if another process has been using the device.
bool runner_confirm_alone(Job *job, Error *error);

// explore.c: the first pass. conclude.c: finals, counters, awkward sizes and picks.
bool job_explore(Job *job, Error *error);
bool job_try_neighbours_best(Job *job, Error *error);
bool job_conclude(Job *job, Error *error);
// For a job that owes them. If a configuration fails in that run, the picks are made again.
bool job_pay_counters(Job *job, Error *error);

#endif
