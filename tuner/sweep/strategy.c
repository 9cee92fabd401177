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
  job->exhausted = budget_is_spent(job);
  if (options->strategy == STRATEGY_EXHAUSTIVE || options->strategy == STRATEGY_RANDOM)
    start(job, options->strategy);
  else if ((options->strategy == STRATEGY_AUTO && covers_all) || job->recheck.is_all ||
           (!job->space.estimated && (double)job->listed_count >= job->space.configurations))
    start(job, STRATEGY_EXHAUSTIVE);
}

static bool is_cheap(const Job *job) {
  const double runs = 6;
  const Executor *executor = job->sweep->executor;
  if (job->sweep->options->strategy != STRATEGY_AUTO || job->expected < job->space.configurations) return false;
  Enumeration all = {.space = job->space,
                     .tried = job->listed_count,
                     .each_ns = runs * job->yardstick_ns + (executor->device->is_cpu ? 10e6 : 1.5e6),
                     .compile_ns = job->compile_ns,
                     .compilers = executor->pool.size};
  int64_t now = clock_ns();
  return effort_fits(&all, &job->pace, job->pace.started_at ? now - job->pace.started_at : 0,
                     job->budget_is_implied ? PATIENCE_NS : job->search_until - now);
}

static bool start_model(Job *job, Error *error) {
  enum { BORROWED = 8 };
  if (job->budget_is_implied && !job->workload->told_of_budget)
    sweep_note(job->sweep, "%s has %.3g configurations, so each size gets %s; choose with --budget", job->spec->name,
               job->space.configurations, duration_text((double)job->budget_ns).text);
  job->workload->told_of_budget |= job->budget_is_implied;
  start(job, STRATEGY_MODEL);
  if (!hint_from_relatives(job, error)) return false;
  for (const Entry *entry = job->entries; entry; entry = entry->hh.next)
    if (entry->measured) search_observe(&job->search, &entry->config, entry->result.median_ns);
  return borrow_neighbours_best(job, BORROWED, error);
}

bool strategy_start_late(Job *job, Error *error) {
  if (job->searching || job->exhausted) return true;
  if (!is_cheap(job)) return start_model(job, error);
  start(job, STRATEGY_EXHAUSTIVE);
  job->pace.started_at = clock_ns();
  if (job->budget_is_implied) job->budget_ns = job->search_until = 0;
  return true;
}

// Configurations that share a binary come together.
void strategy_observe(Job *job, const Entry *entry, const Order *order) {
  Pace *pace = &job->pace;
  if (!pace->started_at) return;
  pace->measured++;
  if (!order || order_compile_ns(order) == 0 || hash_equal(&pace->last_build, &entry->build)) return;
  pace->last_build = entry->build;
  pace->compiles++;
  pace->compile_ns += order_compile_ns(order);
}

bool strategy_reconsider(Job *job, Error *error) {
  if (!job->pace.started_at || is_cheap(job)) return true;
  job->pace = (Pace){0};
  // What waits is one corner of the space. The first few are probably being compiled.
  while (job->waiting_count > job->sweep->executor->pool.size) job_dequeue(job, job->waiting->prev);
  search_end(&job->search);
  job->exhausted = job->account.walked_all = false;
  job->recheck.next = 0;
  if (job->budget_is_implied) {
    job->budget_ns = IMPLIED_BUDGET_NS;
    job->search_until = clock_ns() + budget_search_ns(job);
  }
  return start_model(job, error);
}
