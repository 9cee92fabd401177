// Which sizes are tuned, and how the time is shared among them.
#include <math.h>

#include "sweep/stages.h"

// Points that a range may gain, for each that it starts with.
enum { MOST_ADDED_FOR_EACH = 3 };

static Job *add_job(Sweep *sweep, int position, Target target) {
  Schedule *schedule = &sweep->schedule;
  target.session = &sweep->session;
  target.spec = &target.workload->spec;
  PUSH(target.workload->planned, target.workload->planned_count) = target.sizes;
  PUSH(schedule->jobs, schedule->count) = NULL;
  memmove(&schedule->jobs[position + 1], &schedule->jobs[position],
          (size_t)(schedule->count - 1 - position) * sizeof(Job *));
  return schedule->jobs[position] = job_make(sweep, &target);
}

static bool add_size(Sweep *sweep, int position, Target target) {
  enum { EFFORT = 200000 };
  Error unused;
  return !workload_plans(target.workload, &target.sizes) &&
         space_measure(&target.workload->spec, &target.sizes, EFFORT, &target.space, &unused) &&
         target.space.configurations > 0 && add_job(sweep, position, target);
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
  const char *compiler = pool_identity(&sweep->session.executor->pool, workload->spec.compiler, &error);
  return compiler && !tuning_staleness(&workload->spec, &workload->sources, tuning, compiler,
                                       sweep->session.executor->device->driver, &unused);
}

// Sizes that were edited or pinned, and points that earlier sweeps added to a range, are kept up like the spec's own.
// Clients of the daemon can ask for many more points, so only the oldest count.
static bool add_earlier_points(Sweep *sweep, const Target *first, Error *error) {
  Workload *workload = first->workload;
  const Spec *spec = first->spec;
  Arena arena = {0};
  Tunings tunings;
  bool ok = target_read_tunings(first, true, &arena, &tunings, error);
  EACH (const Tuning, tuning, tunings) {
    Target target = {.workload = workload};
    if (!values_to_sizes(tuning->sizes, &spec->recipe, &target.sizes)) continue;
    if (tuning_is_by_hand(tuning) && !workload->has_chosen_sizes) {
      add_size(sweep, sweep->schedule.count, target);
    } else if (spec->ranged_sizes && !sweep->session.options->fresh && tuning->current &&
               lies_in_range(spec, &target.sizes) && workload->added_sizes < MOST_ADDED_FOR_EACH * spec->point_count) {
      workload->added_sizes += add_size(sweep, sweep->schedule.count, target);
    } else if (!workload->has_chosen_sizes && is_served_by_older_check(sweep, workload, tuning)) {
      target.only_rechecks = true;
      add_size(sweep, sweep->schedule.count, target);
    }
  }
  arena_free(&arena);
  return ok;
}

bool plan_workload(Sweep *sweep, Workload *workload, Error *error) {
  const Spec *spec = &workload->spec;
  int first = sweep->schedule.count;
  for (int k = 0; k < spec->point_count; k++)
    if (!workload->left_out[k])
      add_job(sweep, sweep->schedule.count,
              (Target){.workload = workload, .sizes = spec->points[k], .space = workload->space_sizes[k]});
  // Of a spec that is split, the shard with its first size has these.
  return workload->left_out[0] || add_earlier_points(sweep, &sweep->schedule.jobs[first]->target, error);
}

static int sizes_left_to_add(const Job *job) {
  const Spec *spec = job->spec;
  return spec->ranged_sizes && !job->target.is_sequel
             ? MAX(spec->point_count * (job->budget.limit_ns ? 1 : MOST_ADDED_FOR_EACH) -
                       job->target.workload->added_sizes,
                   0)
             : 0;
}

// The one ranged size in which they differ, or -1.
static int axis_between(const Job *low, const Job *high) {
  int axis = -1;
  for (int k = 0; k < low->spec->recipe.size_count; k++) {
    if (low->target.sizes.of[k] == high->target.sizes.of[k]) continue;
    if (axis >= 0 || low->target.sizes.of[k] > high->target.sizes.of[k] ||
        !(low->spec->ranged_sizes & SLOT_BIT(SLOT_SIZES + k)))
      return -1;
    axis = k;
  }
  return axis;
}

static bool are_adjacent(const Sweep *sweep, const Job *low, const Job *high, int axis) {
  for (int k = sweep->schedule.family; k < sweep->schedule.next; k++)
    if (axis_between(low, sweep->schedule.jobs[k]) == axis && axis_between(sweep->schedule.jobs[k], high) == axis)
      return false;
  return true;
}

// The lower end, or NULL, of the widest gap, weighed by what its ends' winners lose at each other's size. Each is
// served only up to the middle, so half of that loss is what a query would suffer.
static Job *worst_gap(const Sweep *sweep, Sizes *middle, int *worst_axis) {
  const double loss_that_matters = 0.04;
  const double narrowest_ratio = 1.5;
  double worst = 0;
  Job *worst_low = NULL;
  for (int a = sweep->schedule.family; a < sweep->schedule.next; a++) {
    for (int b = sweep->schedule.family; b < sweep->schedule.next; b++) {
      Job *low = sweep->schedule.jobs[a];
      const Job *high = sweep->schedule.jobs[b];
      int axis = axis_between(low, high);
      if (axis < 0 || !low->configs.best || !high->configs.best ||
          (ledger_is_settled(&low->ledger) && ledger_is_settled(&high->ledger)) || (low->unsplittable >> axis & 1) ||
          !are_adjacent(sweep, low, high, axis))
        continue;
      double ratio = (double)high->target.sizes.of[axis] / (double)low->target.sizes.of[axis];
      double loss = fmax(loss_elsewhere(&low->configs, &high->configs), loss_elsewhere(&high->configs, &low->configs));
      if (ratio < narrowest_ratio || loss < loss_that_matters || loss * log(ratio) <= worst) continue;
      worst = loss * log(ratio);
      worst_low = low;
      *worst_axis = axis;
      *middle = low->target.sizes;
      middle->of[axis] = round_size((double)low->target.sizes.of[axis] * sqrt(ratio));
    }
  }
  return worst_low;
}

bool plan_another_size(Sweep *sweep) {
  Job *low = NULL;
  Sizes middle;
  int axis = 0;
  while (sizes_left_to_add(sweep->schedule.jobs[sweep->schedule.family]) > 0 &&
         (low = worst_gap(sweep, &middle, &axis))) {
    if (add_size(sweep, sweep->schedule.next, (Target){.workload = low->target.workload, .sizes = middle})) {
      low->target.workload->added_sizes++;
      return true;
    }
    low->unsplittable |= 1U << axis;
  }
  return false;
}

int64_t plan_share_ns(const Job *job) {
  const Sweep *sweep = job->sweep;
  if (!sweep->session.options->deadline) return job->budget.limit_ns;
  int64_t left = sweep->session.options->deadline - job->budget.started_at;
  int sharing = 1;
  for (int k = sweep->schedule.family; k < sweep->schedule.count; k++) {
    const Job *other = sweep->schedule.jobs[k];
    if (other->phase == JOB_EXPLORED && !ledger_is_settled(&other->ledger)) left -= budget_reserve_ns(&other->budget);
    sharing += k >= sweep->schedule.next;
    if (k == sweep->schedule.family || other->target.workload != sweep->schedule.jobs[k - 1]->target.workload)
      sharing += sizes_left_to_add(other);
  }
  return left / sharing;
}

static void add_sequel(Sweep *sweep, const Job *job, int64_t extra_ns) {
  const Target *target = &job->target;
  Job *sequel = add_job(sweep, sweep->schedule.count,
                        (Target){.workload = target->workload,
                                 .sizes = target->sizes,
                                 .space = target->space,
                                 .is_sequel = true,
                                 .only_rechecks = target->only_rechecks});
  budget_carry_over(&sequel->budget, &job->budget, extra_ns);
}

static bool wants_more(const Job *job) { return job->phase == JOB_CONCLUDED && job->budget.wants_more; }

// Of the budget that the jobs share: the sweep's, or else their spec's. A search that goes on has had part of it
// before.
static int64_t time_left_ns(Job *const *jobs, int count, int64_t budget_ns) {
  int64_t deadline = jobs[0]->target.session->options->deadline;
  int64_t left_ns = deadline ? deadline - clock_ns() : budget_ns;
  for (int k = 0; k < count; k++) {
    if (wants_more(jobs[k])) left_ns -= jobs[k]->budget.earlier_ns;
    if (!deadline) left_ns -= MAX(jobs[k]->budget.spent_ns - jobs[k]->budget.earlier_ns, 0);
  }
  return left_ns;
}

// Those that get no more time are taken up too, as each size's pick heeds the others.
static void share_out(Sweep *sweep, int first, int end, int64_t budget_ns) {
  int64_t *overheads_ns = NEW(int64_t, end - first);
  int count = 0;
  for (int k = first; k < end; k++)
    if (wants_more(sweep->schedule.jobs[k])) overheads_ns[count++] = sweep->schedule.jobs[k]->budget.overhead_ns;
  int64_t left_ns = time_left_ns(sweep->schedule.jobs + first, end - first, budget_ns);
  int64_t extra_ns = effort_share_out(budget_ns, left_ns, overheads_ns, &count);
  free(overheads_ns);
  for (int k = first, rest = count; count > 0 && k < end; k++)
    if (sweep->schedule.jobs[k]->phase == JOB_CONCLUDED)
      add_sequel(sweep, sweep->schedule.jobs[k], wants_more(sweep->schedule.jobs[k]) && rest-- > 0 ? extra_ns : 0);
}

void plan_sequels(Sweep *sweep, int first) {
  const SweepOptions *options = sweep->session.options;
  int last = sweep->schedule.count;
  if (options->deadline) share_out(sweep, first, last, options->budget_ns * (last - first));
  for (int end = first; !options->budget_ns && first < last; first = end) {
    const Workload *workload = sweep->schedule.jobs[first]->target.workload;
    while (end < last && sweep->schedule.jobs[end]->target.workload == workload) end++;
    share_out(sweep, first, end, workload->spec.budget_ns / workload->spec.point_count * workload_sizes_left(workload));
  }
}
