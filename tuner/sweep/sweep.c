// The order of work. A spec's sizes are all explored before any is concluded, so that each size's pick can take
// its neighbours into account.
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "sweep/binaries.h"
#include "sweep/lock.h"

void sweep_note(const Sweep *sweep, const char *format, ...) {
  char text[2048];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  sweep->observer->note(sweep->observer->context, text);
}

// False if the failure is the whole sweep's.
static bool give_up(Sweep *sweep, Job *job, Error *error) {
  if (error->kind == ERROR_INTERRUPTED || error->kind == ERROR_STORE || error->kind == ERROR_DEVICE) return false;
  if (error->kind != ERROR_INPUT)
    error_set(error, error->kind, "%s%s%s%s: %s", job->spec->name, job->sizes_text.text[0] ? " " : "",
              job->sizes_text.text, error->kind == ERROR_SKIPPED ? " is skipped" : "", error->text);
  sweep->observer->failed(sweep->observer->context, job->workload, error);
  // No application has been built from a source that does not compile, so bad input leaves the old results alone.
  // Retiring reads every size, so it is not done again for each that is skipped.
  bool retires = error->kind != ERROR_INPUT && !(error->kind == ERROR_SKIPPED && job->workload->has_skipped);
  job->workload->has_skipped |= error->kind == ERROR_SKIPPED;
  Error saving;
  if (retires && !retire_outdated(job, &saving)) return fail(error, saving.kind, "%s", saving.text);
  for (int k = 0; k < sweep->job_count; k++)
    if (sweep->jobs[k] == job || (error->kind == ERROR_INPUT && sweep->jobs[k]->workload == job->workload))
      job_close(sweep->jobs[k]);
  return true;
}

// Whatever comes of the stage, what it measured is saved before another job has its turn.
static bool run_stage(Job *job, bool (*stage)(Job *, Error *), Error *error) {
  Sweep *sweep = job->sweep;
  if (job->closed) return true;
  sweep->job = job;
  sweep->phase = "measuring";
  sweep->flushed_at = job->started_at = clock_ns();
  bool ok = stage(job, error);
  job->spent_ns += job->settled ? 0 : clock_ns() - job->started_at;
  job->started_at = job->search_until = 0;
  Error saving;
  // Whatever else went wrong may have come of that.
  if (!job->concluded && !inputs_hold(job, &saving) && (ok || error->kind != ERROR_INTERRUPTED))
    ok = fail(error, saving.kind, "%s", saving.text);
  // Flags for load reach back into the turns of other jobs.
  for (int k = sweep->family; k < sweep->next && (ok || error->kind != ERROR_STORE); k++) {
    Job *one = sweep->jobs[k];
    bool is_unsaved = one->has_news || (!ok && one->unsaved_count + one->unlisted_count > 0);
    if (is_unsaved && !record_flush(one, NULL, &saving)) ok = fail(error, saving.kind, "%s", saving.text);
  }
  return ok || give_up(sweep, job, error);
}

// The store has the last word, as it confines winners that have failed at other sizes.
static bool hand_over(const Job *job, void (*receive)(void *context, const SweptSize *size), Error *error) {
  const Sweep *sweep = job->sweep;
  if (!receive) return true;
  Arena arena = {0};
  Kernel kernel = job_kernel(job);
  Values sizes = values_of_sizes(&arena, &job->spec->recipe, &job->sizes);
  Tunings tunings;
  StatusCounts counts;
  bool ok = store_tunings_of(sweep->store, &kernel, &sizes, &arena, &tunings, error);
  EACH (Tuning, tuning, tunings) {
    if (!ok || !tuning->current) continue;
    tuning->sizes = sizes;
    ok = store_count_statuses(sweep->store, tuning->id, &arena, &counts, error);
    if (ok)
      receive(sweep->observer->context, &(SweptSize){job->workload, &kernel, tuning, &counts, job->measured_count});
  }
  arena_free(&arena);
  return ok;
}

static bool finish(Job *job, Error *error) {
  const Observer *observer = job->sweep->observer;
  do {
    if (job->settled ? !binaries_restore(job, error) : !job_conclude(job, error)) return false;
  } while (job->pin_has_changed);
  job->concluded = true;
  budget_close_account(job);
  if (job->account.is_sequel && job->settled) return true;
  if (observer->finished) observer->finished(observer->context, job->workload, &job->sizes, job->measured_count);
  return hand_over(job, observer->concluded, error);
}

static bool explore_family(Sweep *sweep, Error *error) {
  // Their entries are all in memory at once.
  enum { MAX_FAMILY = 64 };
  const Workload *workload = sweep->jobs[sweep->family]->workload;
  do {
    while (sweep->next < MIN(sweep->job_count, sweep->family + MAX_FAMILY) &&
           sweep->jobs[sweep->next]->workload == workload) {
      Job *job = sweep->jobs[sweep->next++];
      if (!run_stage(job, job_explore, error)) return false;
    }
    for (int k = sweep->family; k < sweep->next; k++)
      if (!run_stage(sweep->jobs[k], job_try_neighbours_best, error)) return false;
  } while (sweep->next < sweep->family + MAX_FAMILY && plan_another_size(sweep));
  return true;
}

static bool run_families(Sweep *sweep, Error *error) {
  for (; sweep->family < sweep->job_count; sweep->family = sweep->next) {
    if (!explore_family(sweep, error)) return false;
    for (int k = sweep->family; k < sweep->next; k++)
      if (!run_stage(sweep->jobs[k], finish, error)) return false;
    for (int k = sweep->family; k < sweep->next; k++) job_close(sweep->jobs[k]);
  }
  return true;
}

bool sweep_may_go_on(const Sweep *sweep, Error *error) {
  if (executor_interrupted) return fail(error, ERROR_INTERRUPTED, "interrupted");
  return !sweep->executor->options.is_guest || !lock_is_claimed(sweep->lock) ||
         fail(error, ERROR_INTERRUPTED, "a sweep in the foreground goes first");
}

static bool take_lock(Sweep *sweep, Error *error) {
  Executor *executor = sweep->executor;
  int64_t tell_at = clock_ns() + SECOND / 2;  // a guest has left by then
  if (!lock_open(executor->device, &sweep->lock, error)) return false;
  if (!executor->options.is_guest) lock_claim(sweep->lock);
  while (!lock_try(sweep->lock)) {
    if (clock_ns() > tell_at) {
      sweep_note(sweep, "waiting for another sweep on %s to finish", executor->device->name);
      tell_at = INT64_MAX;
    }
    if (!executor_turn(executor, error) || !sweep_may_go_on(sweep, error)) return false;
  }
  return true;
}

bool sweep_run(Executor *executor, Store *store, Workload *workloads, int count, const SweepOptions *options,
               const Observer *observer, Error *error) {
  Sweep sweep = {.executor = executor, .store = store, .options = options, .observer = observer, .lock = -1};
  int64_t started_at = clock_ns();
  bool ok = take_lock(&sweep, error);
  for (int k = 0; ok && k < count; k++) ok = plan_workload(&sweep, &workloads[k], error);
  executor->on_turn = sweep_turn;
  executor->context = &sweep;
  while (ok && sweep.family < sweep.job_count) {
    int first = sweep.family;
    ok = run_families(&sweep, error);
    if (ok) budget_hand_back(&sweep, first);
  }
  executor->on_turn = NULL;
  executor->context = NULL;
  if (sweep.choosing_ns > 0)
    sweep_note(&sweep, "the model took %.1f%% of the time to choose configurations",
               100 * (double)sweep.choosing_ns / (double)(clock_ns() - started_at));
  for (int k = 0; k < sweep.job_count; k++) {
    Error reading;
    if (sweep.jobs[k]->concluded && !sweep.jobs[k]->account.is_sequel &&
        !hand_over(sweep.jobs[k], observer->summarize, &reading))
      observer->failed(observer->context, sweep.jobs[k]->workload, &reading);
    job_close(sweep.jobs[k]);
    free(sweep.jobs[k]);
  }
  // Its kernels must be off the device before the next sweep has the lock.
  executor_dismiss_worker(executor);
  if (sweep.lock >= 0) close(sweep.lock);
  free(sweep.jobs);
  return ok;
}
