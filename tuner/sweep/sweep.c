// The jobs in turn. While the device works on one, the pool compiles for those after it.
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "sweep/job.h"
#include "sweep/lock.h"

void sweep_note(const Sweep *sweep, const char *format, ...) {
  char text[2048];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  sweep->observer->note(sweep->observer->context, text);
}

static bool is_open(Job *job) {
  if (!job->opened && job_open(job, &job->failure)) job->failure.kind = ERROR_NONE;
  return job->failure.kind == ERROR_NONE;
}

// Far enough ahead to keep every compiler busy, and no further, as a budget may end the search.
static void look_ahead(Sweep *sweep) {
  enum { MAX_WAITING = 2000, MAX_JOBS_AHEAD = 16, PROPOSALS_A_TURN = 256 };
  const Pool *pool = &sweep->crew->pool;
  int proposals = 0;
  for (int k = sweep->current; k < MIN(sweep->job_count, sweep->current + MAX_JOBS_AHEAD); k++) {
    Job *job = &sweep->jobs[k];
    if (k > sweep->current && (pool->queued >= 2 * pool->size || !sweep->crew->opened)) return;
    while (is_open(job) && !job->exhausted && job->waiting_count < MAX_WAITING &&
           (pool->queued < 2 * pool->size || !job->waiting)) {
      int before = job->waiting_count;
      if (job_propose(job, &job->failure)) job->failure.kind = ERROR_NONE;
      if (++proposals == PROPOSALS_A_TURN || (job->waiting_count == before && !job->exhausted)) return;
    }
    if (job->budget_ns && !job->exhausted) return;
  }
}

static double job_fraction(const Job *job) {
  double by_count = (double)job->listed_count / fmax(job->expected, 1);
  double by_time = job->search_until
                       ? (double)(clock_ns() - job->started_at) / (double)MAX(job->search_until - job->started_at, 1)
                       : 0;
  return 0.9 * fmin(fmax(by_count, by_time), 1);
}

static void report_progress(const Sweep *sweep) {
  const Job *job = &sweep->jobs[sweep->current];
  Pairs best = job->best ? config_text(&job->spec->recipe, &job->best->config) : (Pairs){""};
  double done = 0;
  double total = 0;
  for (int k = 0; k < sweep->job_count; k++) {
    double weight = fmin(sweep->jobs[k].expected, sweep->jobs[k].budget_ns ? 1000 : INFINITY) + 10;
    total += weight;
    done += weight * (k < sweep->current ? 1 : k == sweep->current ? job_fraction(job) : 0);
  }
  Progress progress = {job->spec->name,
                       job->sizes_text.text,
                       sweep->phase,
                       sweep->current,
                       sweep->job_count,
                       sweep->measured,
                       done / total,
                       job->best ? job->best->median_ns : NAN,
                       job->untuned ? job->untuned->median_ns : NAN,
                       best.text};
  sweep->observer->progress(sweep->observer->context, &progress);
}

bool sweep_turn(void *context, Error *error) {
  Sweep *sweep = context;
  Job *job = &sweep->jobs[sweep->current];
  int64_t now = clock_ns();
  if (crew_interrupted) return fail(error, ERROR_INTERRUPTED, "interrupted");
  look_ahead(sweep);
  if (now - sweep->reported_at > 100 * MILLISECOND || sweep->phase != sweep->reported_phase) {
    sweep->reported_at = now;
    sweep->reported_phase = sweep->phase;
    report_progress(sweep);
  }
  if (job->failure.kind != ERROR_NONE) {
    *error = job->failure;
    return false;
  }
  return now - sweep->flushed_at < 400 * MILLISECOND || json_array_size(job->measurements) == 0 ||
         record_flush(job, NULL, NULL, NULL, error);
}

// Under a deadline, what one job leaves unused goes to those after it.
static void set_clock(Job *job) {
  const Sweep *sweep = job->sweep;
  job->started_at = clock_ns();
  if (!job->budget_ns) return;
  int64_t share = job->budget_ns;
  if (sweep->options->deadline)
    share = (sweep->options->deadline - job->started_at) / (sweep->job_count - sweep->current);
  share -= job->spent_ns;
  int64_t for_finals = MIN(share / 5, 2 * SECOND);
  job->search_until = job->started_at + MAX(share - for_finals, 0);
}

static bool run_job(Job *job, Error *error) {
  Sweep *sweep = job->sweep;
  Entry *baseline = NULL;
  sweep->phase = "measuring";
  sweep->flushed_at = clock_ns();
  do {
    if (!sweep_turn(sweep, error)) return false;
  } while (!job->waiting && !job->exhausted);
  if (job->settled && !job->waiting) return record_flush(job, NULL, NULL, NULL, error);
  job->settled = false;
  set_clock(job);
  if (job_explore(job, &baseline, error) && job_conclude(job, baseline, error)) return true;
  Error saving;
  if (error->kind != ERROR_STORE && json_array_size(job->measurements) > 0 &&
      !record_flush(job, NULL, NULL, NULL, &saving))
    *error = saving;
  return false;
}

static void plan_jobs(Sweep *sweep, Subject *subjects, int count) {
  // Above this, trying everything is no longer what someone who gave no budget expects.
  const double exhaustive_limit = 100000;
  const SweepOptions *options = sweep->options;
  for (Subject *subject = subjects; subject < subjects + count; subject++) {
    const Spec *spec = &subject->spec;
    int64_t budget_ns = options->budget_ns ? options->budget_ns : spec->budget_ns / spec->point_count;
    if (!budget_ns && !options->evals && options->strategy == STRATEGY_AUTO &&
        subject->space_sizes->configurations > exhaustive_limit) {
      budget_ns = 60 * SECOND;
      sweep_note(sweep, "%s has about %.2g configurations, so each size gets 60 s; choose with --budget", spec->name,
                 subject->space_sizes->configurations);
    }
    for (int k = 0; k < spec->point_count; k++) {
      double expected = subject->space_sizes[k].configurations;
      Job *job = &PUSH(sweep->jobs, sweep->job_count);
      *job = (Job){.sweep = sweep,
                   .subject = subject,
                   .spec = spec,
                   .sizes = spec->points[k],
                   .sizes_text = sizes_text(&spec->recipe, &spec->points[k]),
                   .expected = options->evals ? fmin(expected, (double)options->evals) : expected,
                   .budget_ns = budget_ns};
    }
  }
}

static bool take_lock(Sweep *sweep, int *lock, Error *error) {
  if (!lock_open(sweep->crew->device, lock, error)) return false;
  if (lock_try(*lock)) return true;
  sweep_note(sweep, "waiting for another sweep on %s to finish", sweep->crew->device->name);
  while (!lock_try(*lock))
    if (!crew_turn(sweep->crew, error)) return false;
  return true;
}

// False if the failure is the whole sweep's.
static bool give_up_job(Sweep *sweep, Job *job, Error *error) {
  if (error->kind == ERROR_INTERRUPTED || error->kind == ERROR_STORE || error->kind == ERROR_DEVICE) return false;
  if (error->kind != ERROR_INPUT)
    error_set(error, error->kind, "%s%s%s%s: %s", job->spec->name, job->sizes_text.text[0] ? " " : "",
              job->sizes_text.text, error->kind == ERROR_SKIPPED ? " is skipped" : "", error->text);
  sweep->observer->failed(sweep->observer->context, job->subject, error);
  while (error->kind == ERROR_INPUT && sweep->current + 1 < sweep->job_count &&
         sweep->jobs[sweep->current + 1].subject == job->subject)
    job_close(&sweep->jobs[++sweep->current]);
  return true;
}

bool sweep_run(Crew *crew, Store *store, Subject *subjects, int count, const SweepOptions *options,
               const Observer *observer, Error *error) {
  Sweep sweep = {.crew = crew, .store = store, .options = options, .observer = observer};
  int lock = -1;
  plan_jobs(&sweep, subjects, count);
  bool ok = take_lock(&sweep, &lock, error);
  crew->on_turn = sweep_turn;
  crew->context = &sweep;
  for (; sweep.current < sweep.job_count; sweep.current++) {
    Job *job = &sweep.jobs[sweep.current];
    if (ok && run_job(job, error))
      observer->finished(observer->context, job->subject, &job->sizes, job->measured_count);
    else
      ok = ok && give_up_job(&sweep, job, error);
    job_close(job);
  }
  crew->on_turn = NULL;
  crew->context = NULL;
  // Its kernels must be off the device before the next sweep has the lock.
  crew_dismiss_worker(crew);
  if (lock >= 0) close(lock);
  free(sweep.jobs);
  return ok;
}
