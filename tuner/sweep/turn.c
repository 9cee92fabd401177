// What the supervisor does while it waits. As the device works on one job, the pool compiles for those after it.
#include <math.h>

#include "sweep/stages.h"

enum { MAX_JOBS_AHEAD = 16 };
#define MOMENT_NS (5 * MILLISECOND)

void turn_announce(Job *job, const char *activity) {
  job->sweep->turn.job = job;
  job->sweep->turn.activity = activity;
}

// A sweep that has nothing to do opens no device, and has no waits to fill.
static int end_of_jobs_ahead(const Sweep *sweep) {
  const Schedule *schedule = &sweep->schedule;
  bool looks_ahead = sweep->session.executor->opened && job_lets_others_compile(sweep->turn.job);
  return looks_ahead ? MIN(schedule->count, schedule->next + MAX_JOBS_AHEAD) : 0;
}

void turn_open_ahead(Sweep *sweep) {
  int64_t until = clock_ns() + MOMENT_NS;
  for (int k = sweep->schedule.next; k < end_of_jobs_ahead(sweep) && clock_ns() < until; k++)
    job_open(sweep->schedule.jobs[k]);
}

static bool top_up(Job *job, int64_t until) {
  job_start(job);
  return job->phase != JOB_PLANNED && job_top_up(job, until) && job_lets_others_compile(job);
}

static void compile_ahead(Sweep *sweep) {
  const Pool *pool = &sweep->session.executor->pool;
  int64_t until = clock_ns() + MOMENT_NS;
  bool more = top_up(sweep->turn.job, until);
  for (int k = sweep->schedule.next; more && k < end_of_jobs_ahead(sweep); k++)
    more = pool_wants_more(pool) && clock_ns() < until && top_up(sweep->schedule.jobs[k], until);
}

static double fraction_done(const Job *job) {
  const Budget *budget = &job->budget;
  if (job->phase == JOB_ABANDONED || job->phase == JOB_CONCLUDED) return 1;
  double by_count = (double)job->configs.listed_count / fmax(target_expected(&job->target), 1);
  double by_time = budget->search_until ? (double)(clock_ns() - budget->started_at) /
                                              (double)MAX(budget->search_until - budget->started_at, 1)
                                        : 0;
  return 0.8 * (job->phase == JOB_EXPLORED ? 1 : fmin(fmax(by_count, by_time), 1));
}

static void report_progress(const Sweep *sweep) {
  const Job *job = sweep->turn.job;
  const ConfigTable *configs = &job->configs;
  Pairs sizes = sizes_text(&job->spec->recipe, &job->target.sizes);
  Pairs best = configs->best ? config_text(&job->spec->recipe, &configs->best->config) : (Pairs){""};
  double done = 0;
  double total = 0;
  for (int k = 0; k < sweep->schedule.count; k++) {
    // In configurations, of which a second's budget is worth about a hundred.
    const Job *other = sweep->schedule.jobs[k];
    double limit_ns = other->budget.limit_ns ? (double)other->budget.limit_ns : INFINITY;
    double weight = fmin(target_expected(&other->target), 100 * limit_ns / SECOND) + 10;
    total += weight;
    done += weight * fraction_done(other);
  }
  Progress progress = {.name = job->spec->name,
                       .sizes = sizes.text,
                       .phase = sweep->turn.activity,
                       .fraction = done / total,
                       .best_ns = configs->best ? configs->best->result.median_ns : NAN,
                       .default_ns = entry_is_ok(configs->untuned) ? configs->untuned->result.median_ns : NAN,
                       .best = best.text};
  sweep->session.observer->progress(sweep->session.observer->context, &progress);
}

bool turn_heed(Sweep *sweep, unsigned conditions, Error *error) {
  Turn *turn = &sweep->turn;
  // Another process's load shows in NVML up to a second late.
  int64_t since = turn->polled_at - (conditions & CONDITION_BUSY ? SECOND : 0);
  unsigned news = conditions & ~(turn->conditions & CONDITION_UNKNOWN);
  turn->conditions = conditions;
  turn->polled_at = clock_ns();
  for (int k = sweep->schedule.family; news && k < sweep->schedule.next; k++)
    if (sweep->schedule.jobs[k]->phase != JOB_CONCLUDED)
      configs_flag(&sweep->schedule.jobs[k]->configs, since, conditions);
  if (!sweep->session.executor->options.is_guest || !(conditions & CONDITION_BUSY)) return true;
  budget_refund(&turn->job->budget, 3 * SECOND / 2);
  return fail(error, ERROR_INTERRUPTED, "another process is using the device");
}

bool turn_take(void *context, Error *error) {
  Sweep *sweep = context;
  Turn *turn = &sweep->turn;
  int64_t now = clock_ns();
  if (!session_may_go_on(&sweep->session, error)) return false;
  if (sweep->session.executor->heartbeat->disturbed) return turn_heed(sweep, CONDITION_BUSY, error);
  compile_ahead(sweep);
  if (now - turn->reported_at > 100 * MILLISECOND || turn->activity != turn->reported_activity) {
    turn->reported_at = now;
    turn->reported_activity = turn->activity;
    report_progress(sweep);
    if (!configs_are_comparable(&turn->job->configs, error)) return false;
  }
  if (turn->job->phase != JOB_FAILED) return job_save_if_due(turn->job, error);
  *error = turn->job->failure;
  return false;
}
