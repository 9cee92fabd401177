// Choosing a job's strategy, and starting its search.
#include <math.h>

#include "base/clock.h"
#include "sweep/job.h"

bool space_is_small(const SpaceSize *space) { return space->configurations <= 5000 && space->binaries <= 1000; }

static void start(Job *job, Strategy strategy) {
  search_start(&job->search, job->spec, &job->sizes, strategy, job->sweep->options->seed);
  job->searching = true;
}

// A search that starts now has its binaries compiled while earlier jobs run. The model waits for their results, and
// `auto` for the default's time where that decides.
void strategy_start_early(Job *job) {
  const SweepOptions *options = job->sweep->options;
  bool covers_all = !job->budget_ns && job->expected >= job->space.configurations;
  job->exhausted = (job->budget_ns && job->spent_ns >= job->budget_ns && !(job->budget_is_implied && !job->settled)) ||
                   (options->evals && job->listed_count >= options->evals);
  if (options->strategy == STRATEGY_EXHAUSTIVE || options->strategy == STRATEGY_RANDOM)
    start(job, options->strategy);
  else if ((options->strategy == STRATEGY_AUTO && covers_all) ||
           (!job->space.estimated && (double)job->listed_count >= job->space.configurations))
    start(job, STRATEGY_EXHAUSTIVE);
}

static double exhaustive_cost_ns(const Job *job) {
  const double runs = 6;
  const double overhead_ns = job->sweep->crew->device->is_cpu ? 10e6 : 1.5e6;
  double share_left = 1 - (double)job->listed_count / job->space.configurations;
  double measuring = job->space.configurations * (runs * job->yardstick_ns + overhead_ns);
  double compiling = job->space.binaries * job->compile_ns / job->sweep->crew->pool.size;
  return share_left * (measuring + compiling);
}

static bool is_cheap(const Job *job) {
  const double patience_ns = 300.0 * SECOND;
  if (job->sweep->options->strategy != STRATEGY_AUTO || job->expected < job->space.configurations) return false;
  return exhaustive_cost_ns(job) < (job->budget_is_implied ? patience_ns : (double)(job->search_until - clock_ns()));
}

bool strategy_start_late(Job *job, Error *error) {
  enum { BORROWED = 8 };
  if (job->searching || job->exhausted) return true;
  if (is_cheap(job)) {
    start(job, STRATEGY_EXHAUSTIVE);
    if (job->budget_is_implied) job->budget_ns = job->search_until = 0;
    return true;
  }
  if (job->budget_is_implied && !job->subject->told_of_budget)
    sweep_note(job->sweep, "%s has %.3g configurations, so each size gets %s; choose with --budget", job->spec->name,
               job->space.configurations, duration_text((double)job->budget_ns).text);
  job->subject->told_of_budget |= job->budget_is_implied;
  start(job, STRATEGY_MODEL);
  if (!hint_from_relatives(job, error)) return false;
  for (const Entry *entry = job->entries; entry; entry = entry->hh.next)
    if (entry->measured) search_observe(&job->search, &entry->config, entry->median_ns);
  return borrow_neighbours_best(job, BORROWED, error);
}
