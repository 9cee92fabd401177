// One spec at one size, and what the files that tune it share.
#ifndef SWEEP_JOB_H
#define SWEEP_JOB_H

#include "spec/describe.h"
#include "sweep/fingerprint.h"
#include "sweep/parts.h"
#include "sweep/sweep.h"

// A configuration that has been measured, or is waiting to be.
typedef struct Entry Entry;
struct Entry {
  Config config;
  Hash key, build;
  Measurement result;  // but for its key and params. It stands only if `measured`
  bool measured, listed, counted, unsaved;
  bool vouched;         // it has passed a check that was not blind at another size
  int64_t measured_at;  // 0 unless in this sweep
  Order *order;         // while it waits
  Entry *prev, *next;
  UT_hash_handle hh;
};

typedef struct Sweep Sweep;

typedef struct {
  Sweep *sweep;
  Workload *workload;
  const Spec *spec;
  Sizes sizes;
  Pairs sizes_text;
  SpaceSize space;
  double expected;  // configurations
  bool opened, explored, concluded, closed;
  unsigned unsplittable;  // ranged sizes along which no point can be added above this one
  Error failure;          // from opening it ahead of its turn

  Config standard;  // the default, or what stands in for it
  Fingerprint fingerprint;
  const char *compiler;
  Order problem;
  Search search;
  bool searching, exhausted, budget_is_implied;
  int64_t budget_ns;                 // 0: none
  int64_t spent_ns;                  // by earlier sweeps and stages
  int64_t borrowing_ns;              // spent on other sizes' winners
  int64_t started_at, search_until;  // of the stage that is running
  Account account;
  Pace pace;  // strategy.c's
  Recheck recheck;

  Entry *entries, *waiting;
  int waiting_count;
  int64_t listed_count, measured_count;
  Entry *untuned, *baseline;  // the default's, and the occupancy API's
  Entry *best, *winner;       // the fastest so far, and the pick
  double yardstick_ns;        // what time limits are multiples of; 0: not known
  double reference_ns, compile_ns;
  uint64_t unwritten;  // as in Gaps, at the job's own sizes

  Arena arena;
  Tuning stored;       // as it was when the job was opened; its id is 0 if there was none
  bool settled;        // the stored picks are those that this sweep would make
  bool doubts_oracle;  // the stored verdicts were made against another reference or default
  bool stale_picks, forget, may_write, pin_has_changed;
  Inputs inputs;
  Entry **unsaved;
  const char **unlisted;  // the keys of stored measurements that no entry has
  int unsaved_count, unlisted_count;
  bool has_news;  // some of the unsaved are new measurements, and not just amended
  Pin *pin;       // as it was read for the finals
} Job;

struct Sweep {
  Executor *executor;
  Store *store;
  const SweepOptions *options;
  const Observer *observer;
  int lock;
  Job **jobs;
  int job_count;
  int family, next;  // the jobs from `family` to before `next` are sizes of one spec that are tuned together
  Job *job;          // whose turn it is
  const char *phase;
  const char *reported_phase;
  int64_t choosing_ns, flushed_at, polled_at, reported_at;
  const Job *prepared;  // whose buffers the worker holds, at `prepared_sizes`
  Sizes prepared_sizes;
  Gaps gaps;
  unsigned conditions;  // as last polled
  char timer[16];       // of the last timings
  UsualTimer usual_timer;
  bool counters_denied;
};

static inline bool entry_competes(const Entry *entry) {
  return entry->measured && entry->listed && entry->result.status == STATUS_OK;
}

Kernel job_kernel(const Job *job);

// sweep.c and turn.c
void sweep_note(const Sweep *sweep, const char *format, ...) PRINTF_LIKE(2);
// Fails with ERROR_INTERRUPTED after a signal, or if this is a guest and another sweep wants the device.
bool sweep_may_go_on(const Sweep *sweep, Error *error);
// What is done in every wait: proposing, saving and reporting progress.
bool sweep_turn(void *sweep, Error *error);

// plan.c
bool plan_workload(Sweep *sweep, Workload *workload, Error *error);
bool plan_has_job(const Sweep *sweep, const Workload *workload, const Sizes *sizes);
// Adds a job inside a range of sizes, between two whose winners differ by enough to matter. False if there are none.
bool plan_another_size(Sweep *sweep);
// Adds a job that takes up a concluded one, as a later sweep would.
void plan_sequel(Sweep *sweep, const Job *job, int64_t extra_ns);
int plan_sizes_left_to_add(const Job *job);

// budget.c
// Of a budget: the time for the search, and what is kept back for the stages after it.
int64_t budget_search_ns(const Job *job);
int64_t budget_reserve_ns(const Job *job);
// Whether its time or its evaluations were used up before it began.
bool budget_is_spent(const Job *job);
// Sets the tuning's columns that say how far the search went.
void budget_describe(const Job *job, Tuning *tuning);
void budget_close_account(Job *job);
// Gives what the jobs from `first` on have left of a budget to those that it cut short, by adding their sequels.
void budget_hand_back(Sweep *sweep, int first);

// recheck.c
void recheck_add(Recheck *recheck, const Config *config, double median_ns);
// False when there are no more.
bool recheck_next(Recheck *recheck, Config *config);
// Measures the stored winners that have no standing verdict, however short the budget.
bool recheck_winners(Job *job, Error *error);

// inputs.c
void inputs_stamp_data(Job *job);
void inputs_note_timer(Inputs *inputs, const char *timer);
// Starts the job anew if its stored times are not by the timer that this sweep has.
bool inputs_settle_timer(Job *job, Error *error);
// Fails, and drops what has not been saved, if a data file or the timer has changed since the job was opened.
bool inputs_hold(Job *job, Error *error);

// strategy.c
bool space_is_small(const SpaceSize *space);
void strategy_start_early(Job *job);
bool strategy_start_late(Job *job, Error *error);
// Takes note of what a new measurement's binaries took to compile.
void strategy_observe(Job *job, const Entry *entry, const Order *order);
// Where `auto` chose to try everything, turns to the model once that no longer fits.
bool strategy_reconsider(Job *job, Error *error);

// neighbours.c. A loss is a time over the best's, less 1.
// The least that a configuration level with the job's best loses at the other's size.
double loss_elsewhere(const Job *job, const Job *other);
// What it loses at the other sizes, the nearer counting more.
double neighbourly_loss(const Job *job, const Config *config);
bool wins_elsewhere(const Job *job, const Config *config);
// Queues the nearest sizes' fastest few.
bool borrow_neighbours_best(Job *job, int limit, Error *error);
bool hint_from_relatives(Job *job, Error *error);
// Measures what the nearest stored size serves, however short the budget: a size of its own must be no worse.
bool measure_incumbents(Job *job, Error *error);

// job.c and resume.c
bool job_open(Job *job, Error *error);
bool job_resume(Job *job, Error *error);
void job_close(Job *job);
// Drops all measurements, stored ones too, and starts the search anew.
bool job_restart(Job *job, Error *error);
// The configuration's entry, made if need be.
Entry *job_entry(Job *job, const Config *config, Error *error);
Entry *job_find(const Job *job, const Config *config);
// Those that compete, fastest first. The caller frees the list.
Entry **job_ranking(const Job *job, int *count);
bool job_enqueue(Job *job, Entry *entry, Error *error);
void job_dequeue(Job *job, Entry *entry);
// Puts the search's next unmeasured configuration in the queue, if it finds one in a moment.
bool job_propose(Job *job, Error *error);
bool job_order(Job *job, const Config *config, Order *order, Error *error);
void job_rank(Job *job, Entry *entry);

// record.c
void record_outcome(Job *job, Entry *entry, const Outcome *outcome, const Order *order);
void record_amendment(Job *job, Entry *entry);
void record_drop_unsaved(Job *job);
// With no reach and no steps.
Pick *record_pick(const Job *job, const Entry *entry, Arena *arena);
// Flags what was measured in a stretch that NVML has just found disturbed.
void record_conditions(Sweep *sweep, unsigned conditions);

// A size's picks, and what goes with them.
typedef struct {
  Arena arena;
  PickChange change;
  Tuning tuning;
  Image images[PICK_COUNT * MAX_STEPS];
  int image_count;
} Conclusion;

// With NULL it writes just measurements.
bool record_flush(Job *job, const Conclusion *conclusion, Error *error);

// retire.c
// Under the write lock.
bool retire_and_revive(Job *job, Error *error);
// For a job that is given up, and so writes nothing else.
bool retire_outdated(Job *job, Error *error);

// runner.c
// Fails with ERROR_REFERENCE, and its outcome, if the reference does.
bool runner_prepare(Job *job, const Sizes *sizes, Outcome *reference, Error *error);
// Gives each order an outcome, crashes and hangs included. After one of those the others are STATUS_OK with no samples.
bool runner_run(Job *job, Request request, const Order *const *orders, Outcome *outcomes, Error *error);
// Builds and runs one that is known to compile, at the job's sizes, and records nothing.
bool runner_run_config(Job *job, RequestKind kind, const Config *config, Outcome *outcome, Error *error);
// Measures one entry now, and records it. `outcome` may be NULL.
bool runner_measure(Job *job, Entry *entry, Outcome *outcome, Error *error);
int64_t runner_limit(const Job *job);
// Records the conditions. A guest that finds the device busy fails with ERROR_INTERRUPTED.
bool runner_heed(Job *job, unsigned conditions, Error *error);
// For a guest: fails with ERROR_INTERRUPTED if another process has been using the device.
bool runner_confirm_alone(Job *job, Error *error);

// explore.c: the first pass. conclude.c: finals, awkward sizes, counters and picks.
bool job_explore(Job *job, Error *error);
bool job_try_neighbours_best(Job *job, Error *error);
bool job_conclude(Job *job, Error *error);

#endif
