// What the supervisor does while it waits. As the device works on one job, the pool compiles for those after it.
#include <math.h>

#include "base/clock.h"
#include "sweep/job.h"

static bool is_open(Job *job) {
  if (!job->opened && !job->closed && job_open(job, &job->failure)) job->failure.kind = ERROR_NONE;
  return !job->closed && job->failure.kind == ERROR_NONE;
}

// Enough to keep every compiler busy. A model learns from each result, so it gets no further ahead than that.
static bool has_room(const Job *job) {
  enum { MAX_WAITING = 2000, MODEL_BATCH = 8 };
  const Pool *pool = &job->sweep->executor->pool;
  if (job->search.strategy != STRATEGY_MODEL)
    return job->waiting_count < MAX_WAITING && (pool->queued < 2 * pool->size || !job->waiting);
  int ready = 0;
  for (const Entry *entry = job->waiting; entry; entry = entry->next) ready += order_is_done(entry->order);
  return ready < MODEL_BATCH && job->waiting_count < pool->size + MODEL_BATCH;
}

// False where later jobs should wait.
static bool top_up(Job *job, int64_t until) {
  while (is_open(job) && job->searching && !job->exhausted && has_room(job)) {
    if (job_propose(job, &job->failure)) job->failure.kind = ERROR_NONE;
    if (clock_ns() > until) return false;
  }
  return job->closed || job->exhausted || !job->budget_ns;
}

static void look_ahead(Sweep *sweep) {
  enum { MAX_JOBS_AHEAD = 16 };
  const Pool *pool = &sweep->executor->pool;
  int64_t until = clock_ns() + 5 * MILLISECOND;
  bool more = top_up(sweep->job, until) && sweep->executor->opened;
  for (int k = sweep->next; more && k < MIN(sweep->job_count, sweep->next + MAX_JOBS_AHEAD); k++)
    more = pool->queued < 2 * pool->size && clock_ns() < until && top_up(sweep->jobs[k], until);
}

static double fraction_done(const Job *job) {
  if (job->closed || job->concluded) return 1;
  double by_count = (double)job->listed_count / fmax(job->expected, 1);
  double by_time = job->search_until
                       ? (double)(clock_ns() - job->started_at) / (double)MAX(job->search_until - job->started_at, 1)
                       : 0;
  return 0.8 * (job->explored ? 1 : fmin(fmax(by_count, by_time), 1));
}

static void report_progress(const Sweep *sweep) {
  const Job *job = sweep->job;
  Pairs best = job->best ? config_text(&job->spec->recipe, &job->best->config) : (Pairs){""};
  double done = 0;
  double total = 0;
  for (int k = 0; k < sweep->job_count; k++) {
    // In configurations, of which a second's budget is worth about a hundred.
    const Job *other = sweep->jobs[k];
    double weight = fmin(other->expected, other->budget_ns ? 100 * (double)other->budget_ns / SECOND : INFINITY) + 10;
    total += weight;
    done += weight * fraction_done(other);
  }
  Progress progress = {.name = job->spec->name,
                       .sizes = job->sizes_text.text,
                       .phase = sweep->phase,
                       .fraction = done / total,
                       .best_ns = job->best ? job->best->result.median_ns : NAN,
                       .default_ns = job->untuned && job->untuned->measured ? job->untuned->result.median_ns : NAN,
                       .best = best.text};
  sweep->observer->progress(sweep->observer->context, &progress);
}

bool sweep_turn(void *context, Error *error) {
  Sweep *sweep = context;
  Job *job = sweep->job;
  int64_t now = clock_ns();
  if (!sweep_may_go_on(sweep, error)) return false;
  if (sweep->executor->heartbeat->disturbed) return runner_heed(job, CONDITION_BUSY, error);
  look_ahead(sweep);
  if (now - sweep->reported_at > 100 * MILLISECOND || sweep->phase != sweep->reported_phase) {
    sweep->reported_at = now;
    sweep->reported_phase = sweep->phase;
    report_progress(sweep);
    if (!inputs_hold(job, error)) return false;
  }
  if (job->failure.kind != ERROR_NONE) {
    *error = job->failure;
    return false;
  }
  return now - sweep->flushed_at < 400 * MILLISECOND || !job->has_news || record_flush(job, NULL, error);
}
