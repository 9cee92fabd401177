// The order of work. A spec's sizes are all explored before any is concluded, so that each size's pick can take
// its neighbours into account.
#include <unistd.h>

#include "sweep/lock.h"
#include "sweep/retire.h"
#include "sweep/stages.h"

// False if the failure is the whole sweep's.
static bool give_up(Job *job, Error *error) {
  const Schedule *schedule = &job->sweep->schedule;
  const Observer *observer = job->session->observer;
  Workload *workload = job->target.workload;
  if (error->kind == ERROR_INTERRUPTED || error->kind == ERROR_STORE || error->kind == ERROR_DEVICE) return false;
  if (error->kind != ERROR_INPUT)
    error_set(error, error->kind, "%s%s: %s", target_name(&job->target).text,
              error->kind == ERROR_SKIPPED ? " is skipped" : "", error->text);
  observer->failed(observer->context, workload, error);
  // No application has been built from a source that does not compile, so bad input leaves the old results alone.
  // Retiring reads every size, so it is not done again for each that is skipped.
  bool retires = error->kind != ERROR_INPUT && !(error->kind == ERROR_SKIPPED && workload->has_skipped);
  workload->has_skipped |= error->kind == ERROR_SKIPPED;
  Error saving;
  if (retires && !retire_outdated(&job->target, &saving)) return fail(error, saving.kind, "%s", saving.text);
  for (int k = 0; k < schedule->count; k++)
    if (schedule->jobs[k] == job || (error->kind == ERROR_INPUT && schedule->jobs[k]->target.workload == workload))
      job_close(schedule->jobs[k]);
  return true;
}

// Whatever comes of the stage, what it measured is saved before another job has its turn.
static bool run_stage(Job *job, bool (*stage)(Job *, Error *), Error *error) {
  const Schedule *schedule = &job->sweep->schedule;
  if (job->phase == JOB_ABANDONED) return true;
  turn_announce(job, "measuring");
  budget_start_stage(&job->budget);
  bool ok = stage(job, error);
  budget_end_stage(&job->budget, !ledger_is_settled(&job->ledger));
  Error saving;
  // Whatever else went wrong may have come of that.
  if (job->phase != JOB_CONCLUDED && !configs_are_comparable(&job->configs, &saving) &&
      (ok || error->kind != ERROR_INTERRUPTED))
    ok = fail(error, saving.kind, "%s", saving.text);
  // Flags for load reach back into the turns of other jobs.
  for (int k = schedule->family; k < schedule->next && (ok || error->kind != ERROR_STORE); k++) {
    const ConfigTable *configs = &schedule->jobs[k]->configs;
    bool is_unsaved = configs->has_news || (!ok && configs->unsaved_count + configs->unlisted_count > 0);
    if (is_unsaved && !job_save(schedule->jobs[k], NULL, &saving)) ok = fail(error, saving.kind, "%s", saving.text);
  }
  return ok || give_up(job, error);
}

// The store has the last word, as it confines winners that have failed at other sizes.
static bool hand_over(const Job *job, void (*receive)(void *context, const SweptSize *size), Error *error) {
  const Target *target = &job->target;
  if (!receive) return true;
  Arena arena = {0};
  Kernel kernel = target_kernel(target);
  if (job->spec->recorded)
    kernel.recipe =
        fingerprinted_recipe(job->spec, &target->workload->sources, &target->sizes, &target->standard, &arena);
  Tunings tunings;
  StatusCounts counts;
  bool ok = target_read_tunings(target, false, &arena, &tunings, error);
  EACH (Tuning, tuning, tunings) {
    if (!ok || !tuning->current) continue;
    SweptSize size = {target->workload, &kernel, tuning, &counts, job->configs.measured_count};
    tuning->sizes = values_of_sizes(&arena, &job->spec->recipe, &target->sizes);
    ok = store_count_statuses(target->session->store, tuning->id, &arena, &counts, error);
    if (ok) receive(target->session->observer->context, &size);
  }
  arena_free(&arena);
  return ok;
}

static bool finish(Job *job, Error *error) {
  const Observer *observer = job->session->observer;
  if (!job_conclude(job, error)) return false;
  if (job->target.is_sequel && ledger_is_settled(&job->ledger)) return true;
  return hand_over(job, observer->concluded, error);
}

static bool explore_family(Sweep *sweep, Error *error) {
  Schedule *schedule = &sweep->schedule;
  // Their entries are all in memory at once.
  enum { MAX_FAMILY = 64 };
  const Workload *workload = schedule->jobs[schedule->family]->target.workload;
  do {
    while (schedule->next < MIN(schedule->count, schedule->family + MAX_FAMILY) &&
           schedule->jobs[schedule->next]->target.workload == workload) {
      Job *job = schedule->jobs[schedule->next++];
      if (!run_stage(job, job_explore, error)) return false;
    }
    for (int k = schedule->family; k < schedule->next; k++)
      if (!run_stage(schedule->jobs[k], job_try_neighbours_best, error)) return false;
  } while (schedule->next < schedule->family + MAX_FAMILY && plan_another_size(sweep));
  return true;
}

static bool any_owes_counters(const Schedule *schedule, int first) {
  for (int k = first; k < schedule->next; k++)
    if (schedule->jobs[k]->owes_counters) return true;
  return false;
}

// Goes back through the families from `first` on, as a job that picks again heeds its neighbours.
static bool close_families(Sweep *sweep, int first, Error *error) {
  Schedule *schedule = &sweep->schedule;
  for (int end = schedule->next; first < end; first = schedule->next) {
    schedule->family = schedule->next = first;
    while (schedule->next < end && schedule->jobs[schedule->next]->family == first) schedule->next++;
    for (int k = first; k < schedule->next; k++)
      if (schedule->jobs[k]->owes_counters && !run_stage(schedule->jobs[k], job_pay_counters, error)) return false;
    for (int k = first; k < schedule->next; k++) job_close(schedule->jobs[k]);
  }
  return true;
}

// Counters that are owed wait for those of later families, unless a deadline has set aside time for them now.
static bool run_families(Sweep *sweep, Error *error) {
  const int64_t longest_wait_ns = sweep->session.options->deadline ? 0 : 10 * SECOND;
  Schedule *schedule = &sweep->schedule;
  int first_open = schedule->family;
  int64_t opened_at = clock_ns();
  for (; schedule->family < schedule->count; schedule->family = schedule->next) {
    if (!explore_family(sweep, error)) return false;
    for (int k = schedule->family; k < schedule->next; k++) {
      schedule->jobs[k]->family = schedule->family;
      if (!run_stage(schedule->jobs[k], finish, error)) return false;
    }
    if (schedule->next < schedule->count && clock_ns() - opened_at < longest_wait_ns &&
        any_owes_counters(schedule, first_open))
      continue;
    if (!close_families(sweep, first_open, error)) return false;
    first_open = schedule->next;
    opened_at = clock_ns();
  }
  return true;
}

static bool take_lock(Session *session, Error *error) {
  Executor *executor = session->executor;
  int64_t tell_at = clock_ns() + SECOND / 2;  // a guest has left by then
  if (!lock_open(executor->device, &session->lock, error)) return false;
  if (!executor->options.is_guest) lock_claim(session->lock);
  while (!lock_try(session->lock)) {
    if (clock_ns() > tell_at) {
      session_note(session, "waiting for another sweep on %s to finish", executor->device->name);
      tell_at = INT64_MAX;
    }
    if (!executor_turn(executor, error) || !session_may_go_on(session, error)) return false;
  }
  return true;
}

static void summarize_jobs(const Sweep *sweep, int64_t elapsed_ns) {
  const Observer *observer = sweep->session.observer;
  int64_t choosing_ns = 0;
  for (int k = 0; k < sweep->schedule.count; k++) {
    const Job *job = sweep->schedule.jobs[k];
    Error error;
    choosing_ns += job->proposer.choosing_ns;
    if (job->phase == JOB_CONCLUDED && !job->target.is_sequel && !hand_over(job, observer->summarize, &error))
      observer->failed(observer->context, job->target.workload, &error);
  }
  if (choosing_ns > 0)
    session_note(&sweep->session, "the model took %.1f%% of the time to choose configurations",
                 100 * (double)choosing_ns / (double)elapsed_ns);
}

bool sweep_run(Executor *executor, Store *store, Workload *workloads, int count, const SweepOptions *options,
               const Observer *observer, Error *error) {
  Sweep sweep = {.session = {executor, store, options, observer, .lock = -1}};
  Schedule *schedule = &sweep.schedule;
  int64_t started_at = clock_ns();
  bool ok = take_lock(&sweep.session, error);
  for (int k = 0; ok && k < count; k++) ok = plan_workload(&sweep, &workloads[k], error);
  executor->on_turn = turn_take;
  executor->context = &sweep;
  while (ok && schedule->family < schedule->count) {
    int first = schedule->family;
    ok = run_families(&sweep, error);
    if (ok) plan_sequels(&sweep, first);
  }
  executor->on_turn = NULL;
  executor->context = NULL;
  // Its kernels must be off the device before the next sweep has the lock.
  executor_dismiss_worker(executor);
  if (sweep.session.lock >= 0) close(sweep.session.lock);
  summarize_jobs(&sweep, clock_ns() - started_at);
  for (int k = 0; k < schedule->count; k++) {
    job_close(schedule->jobs[k]);
    free(schedule->jobs[k]);
  }
  free(schedule->jobs);
  return ok;
}
