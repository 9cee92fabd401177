// Which sizes are tuned.
#include <math.h>

#include "base/clock.h"
#include "base/memory.h"
#include "sweep/pins.h"

// Points that a range may gain, for each that it starts with.
enum { MOST_ADDED_FOR_EACH = 3 };

int sweep_planned_sizes(const Spec *spec) { return spec->point_count * (spec->ranged_sizes ? 2 : 1); }

static void add_job(Sweep *sweep, int position, Workload *workload, const Sizes *sizes, SpaceSize space) {
  const SweepOptions *options = sweep->options;
  const Spec *spec = &workload->spec;
  Job *job = NEW(Job, 1);
  *job = (Job){.sweep = sweep,
               .workload = workload,
               .spec = spec,
               .sizes = *sizes,
               .sizes_text = sizes_text(&spec->recipe, sizes),
               .space = space,
               .expected = options->evals ? fmin(space.configurations, (double)options->evals) : space.configurations,
               .budget_ns = options->budget_ns ? options->budget_ns : spec->budget_ns / sweep_planned_sizes(spec)};
  job->budget_is_implied =
      !job->budget_ns && !options->evals && options->strategy == STRATEGY_AUTO && !space_is_small(&space);
  if (job->budget_is_implied) job->budget_ns = IMPLIED_BUDGET_NS;
  PUSH(sweep->jobs, sweep->job_count) = job;
  memmove(&sweep->jobs[position + 1], &sweep->jobs[position],
          (size_t)(sweep->job_count - 1 - position) * sizeof(Job *));
  sweep->jobs[position] = job;
}

void plan_sequel(Sweep *sweep, const Job *job, int64_t extra_ns) {
  add_job(sweep, sweep->job_count, job->workload, &job->sizes, job->space);
  Job *sequel = sweep->jobs[sweep->job_count - 1];
  sequel->recheck.is_all = job->recheck.is_all;
  sequel->account = job->account;
  sequel->account.is_sequel = true;
  sequel->account.extra_ns = extra_ns;
}

bool plan_has_job(const Sweep *sweep, const Workload *workload, const Sizes *sizes) {
  for (int k = 0; k < sweep->job_count; k++)
    if (sweep->jobs[k]->workload == workload && memcmp(&sweep->jobs[k]->sizes, sizes, sizeof *sizes) == 0) return true;
  return false;
}

static bool add_size(Sweep *sweep, int position, Workload *workload, const Sizes *sizes) {
  enum { EFFORT = 200000 };
  SpaceSize space;
  Error unused;
  if (plan_has_job(sweep, workload, sizes) || !space_measure(&workload->spec, sizes, EFFORT, &space, &unused) ||
      space.configurations == 0)
    return false;
  add_job(sweep, position, workload, sizes, space);

  return true;
}

static bool lies_in_range(const Spec *spec, const Sizes *sizes) {
  for (const Sizes *point = spec->points; point < spec->points + spec->point_count; point++) {
    bool fits = true;
    for (int k = 0; k < spec->recipe.size_count; k++)
      fits &= spec->ranged_sizes & SLOT_BIT(SLOT_SIZES + k)
                  ? sizes->of[k] >= spec->range_low.of[k] && sizes->of[k] <= spec->range_high.of[k]
                  : sizes->of[k] == point->of[k];
    if (fits) return true;
  }
  return false;
}

static bool is_served_by_older_check(const Sweep *sweep, Workload *workload, const Tuning *tuning) {
  if (!tuning->current || !tuning_has_older_check(tuning)) return false;
  Error error;
  Fingerprint unused;
  const char *compiler = pool_identity(&sweep->executor->pool, workload->spec.compiler, &error);
  return compiler && !tuning_staleness(&workload->spec, &workload->sources, tuning, compiler,
                                       sweep->executor->device->driver, &unused);
}

// Sizes that were edited or pinned, and points that earlier sweeps added to a range, are kept up like the spec's own.
// Clients of the daemon can ask for many more points, so only the oldest count.
static bool add_earlier_points(Sweep *sweep, Workload *workload, Error *error) {
  Arena arena = {0};
  Kernel kernel = job_kernel(sweep->jobs[sweep->job_count - 1]);
  Tunings tunings;
  Sizes sizes;
  bool ok = store_tunings_of(sweep->store, &kernel, NULL, &arena, &tunings, error);
  EACH (const Tuning, tuning, tunings) {
    if (!values_to_sizes(tuning->sizes, &workload->spec.recipe, &sizes)) continue;
    if (tuning_is_by_hand(tuning) && !workload->has_chosen_sizes)
      add_size(sweep, sweep->job_count, workload, &sizes);
    else if (workload->spec.ranged_sizes && !sweep->options->fresh && tuning->current &&
             lies_in_range(&workload->spec, &sizes) &&
             workload->added_sizes < MOST_ADDED_FOR_EACH * workload->spec.point_count)
      workload->added_sizes += add_size(sweep, sweep->job_count, workload, &sizes);
    else if (!workload->has_chosen_sizes && is_served_by_older_check(sweep, workload, tuning) &&
             add_size(sweep, sweep->job_count, workload, &sizes))
      sweep->jobs[sweep->job_count - 1]->recheck.is_all = true;
  }
  arena_free(&arena);
  return ok;
}

bool plan_workload(Sweep *sweep, Workload *workload, Error *error) {
  const Spec *spec = &workload->spec;
  for (int k = 0; k < spec->point_count; k++)
    if (!workload->left_out[k]) add_job(sweep, sweep->job_count, workload, &spec->points[k], workload->space_sizes[k]);
  // Of a spec that is split, the shard with its first size has these.
  return workload->left_out[0] || add_earlier_points(sweep, workload, error);
}

int plan_sizes_left_to_add(const Job *job) {
  const Spec *spec = job->spec;
  return spec->ranged_sizes && !job->account.is_sequel
             ? MAX(spec->point_count * (job->budget_ns ? 1 : MOST_ADDED_FOR_EACH) - job->workload->added_sizes, 0)
             : 0;
}

// The one ranged size in which they differ, or -1.
static int axis_between(const Job *low, const Job *high) {
  int axis = -1;
  for (int k = 0; k < low->spec->recipe.size_count; k++) {
    if (low->sizes.of[k] == high->sizes.of[k]) continue;
    if (axis >= 0 || low->sizes.of[k] > high->sizes.of[k] || !(low->spec->ranged_sizes & SLOT_BIT(SLOT_SIZES + k)))
      return -1;
    axis = k;
  }
  return axis;
}

static bool are_adjacent(const Sweep *sweep, const Job *low, const Job *high, int axis) {
  for (int k = sweep->family; k < sweep->next; k++)
    if (axis_between(low, sweep->jobs[k]) == axis && axis_between(sweep->jobs[k], high) == axis) return false;
  return true;
}

// The lower end, or NULL, of the widest gap, weighed by what its ends' winners lose at each other's size. Each is
// served only up to the middle, so half of that loss is what a query would suffer.
static Job *worst_gap(const Sweep *sweep, Sizes *middle, int *worst_axis) {
  const double loss_that_matters = 0.04;
  const double narrowest_ratio = 1.5;
  double worst = 0;
  Job *worst_low = NULL;
  for (int a = sweep->family; a < sweep->next; a++) {
    for (int b = sweep->family; b < sweep->next; b++) {
      Job *low = sweep->jobs[a];
      const Job *high = sweep->jobs[b];
      int axis = axis_between(low, high);
      if (axis < 0 || !low->best || !high->best || (low->settled && high->settled) || (low->unsplittable >> axis & 1) ||
          !are_adjacent(sweep, low, high, axis))
        continue;
      double ratio = (double)high->sizes.of[axis] / (double)low->sizes.of[axis];
      double loss = fmax(loss_elsewhere(low, high), loss_elsewhere(high, low));
      if (ratio < narrowest_ratio || loss < loss_that_matters || loss * log(ratio) <= worst) continue;
      worst = loss * log(ratio);
      worst_low = low;
      *worst_axis = axis;
      *middle = low->sizes;
      middle->of[axis] = round_size((double)low->sizes.of[axis] * sqrt(ratio));
    }
  }
  return worst_low;
}

bool plan_another_size(Sweep *sweep) {
  Job *low = NULL;
  Sizes middle;
  int axis = 0;
  while (plan_sizes_left_to_add(sweep->jobs[sweep->family]) > 0 && (low = worst_gap(sweep, &middle, &axis))) {
    if (add_size(sweep, sweep->next, low->workload, &middle)) {
      low->workload->added_sizes++;
      return true;
    }
    low->unsplittable |= 1U << axis;
  }
  return false;
}
