// Sharing a budget among jobs, and keeping account of it.
#include <math.h>

#include "base/memory.h"
#include "sweep/job.h"

int64_t budget_reserve_ns(const Job *job) { return MIN(job->budget_ns / 5, 2 * SECOND); }

// Under a deadline, what one job leaves unused goes to those after it.
int64_t budget_search_ns(const Job *job) {
  const Sweep *sweep = job->sweep;
  int64_t share = job->budget_ns;
  if (job->account.is_sequel) return job->account.extra_ns;
  if (sweep->options->deadline) {
    int64_t left = sweep->options->deadline - job->started_at;
    int sharing = 1;
    for (int k = sweep->family; k < sweep->job_count; k++) {
      const Job *other = sweep->jobs[k];
      if (other->explored && !other->closed && !other->settled) left -= budget_reserve_ns(other);
      sharing += k >= sweep->next;
      if (k == sweep->family || other->workload != sweep->jobs[k - 1]->workload)
        sharing += plan_sizes_left_to_add(other);
    }
    share = left / sharing;
  }
  return MAX(share - job->spent_ns - budget_reserve_ns(job), 0);
}

static bool is_out_of_evals(const Job *job) {
  return job->sweep->options->evals && job->listed_count >= job->sweep->options->evals;
}

// A job that is not settled may turn out cheap, and then no budget is implied.
bool budget_is_spent(const Job *job) {
  if (job->account.is_sequel) return job->account.extra_ns == 0;
  return is_out_of_evals(job) || (job->budget_ns && MAX(job->spent_ns, job->account.granted_ns) >= job->budget_ns &&
                                  (job->settled || !job->budget_is_implied));
}

// The default counts even where the spec does not list its values.
static double configurations_of(const Job *job) {
  double count = job->space.configurations + (job->untuned && !space_lists(job->spec, &job->untuned->config));
  return job->space.estimated ? fmax(round(count), (double)job->listed_count + 1) : count;
}

static bool is_cut_short(const Job *job) {
  return (double)job->listed_count < configurations_of(job) && !(job->space.estimated && job->account.walked_all);
}

static bool ran_out_of_time(const Job *job) {
  return is_cut_short(job) && job->budget_ns && !is_out_of_evals(job) && !job->recheck.is_all;
}

void budget_describe(const Job *job, Tuning *tuning) {
  if (!is_cut_short(job)) return;
  tuning->tried = job->listed_count;
  tuning->configurations = configurations_of(job);
  tuning->budget_ns = MAX(job->account.granted_ns, ran_out_of_time(job) ? job->budget_ns : 0);
}

void budget_close_account(Job *job) {
  Account *account = &job->account;
  // A sequel that got nowhere waits for a compile or a run that is longer than the time there is.
  bool is_owed = account->is_sequel ? account->wants_more && (!account->extra_ns || job->measured_count > 0)
                                    : job->budget_ns > account->granted_ns;
  account->wants_more = is_owed && ran_out_of_time(job) && !job->budget_is_implied;
  if (!job->settled)
    account->overhead_ns = job->borrowing_ns + clock_ns() - job->started_at;
  else if (!account->overhead_ns)
    account->overhead_ns = budget_reserve_ns(job);
}

static bool wants_more(const Job *job) { return job->concluded && job->account.wants_more; }

// Of the budget that the jobs share: the sweep's, or else their spec's. A search that goes on has had part of it
// before.
static int64_t time_left_ns(Job *const *jobs, int count, int64_t budget_ns) {
  int64_t deadline = jobs[0]->sweep->options->deadline;
  int64_t left_ns = deadline ? deadline - clock_ns() : budget_ns;
  for (int k = 0; k < count; k++) {
    if (wants_more(jobs[k])) left_ns -= jobs[k]->account.earlier_ns;
    if (!deadline) left_ns -= MAX(jobs[k]->spent_ns - jobs[k]->account.earlier_ns, 0);
  }
  return left_ns;
}

// Those that get no more time are taken up too, as each size's pick heeds the others.
static void share_out(Sweep *sweep, int first, int end, int64_t budget_ns) {
  int64_t *overheads_ns = NEW(int64_t, end - first);
  int count = 0;
  for (int k = first; k < end; k++)
    if (wants_more(sweep->jobs[k])) overheads_ns[count++] = sweep->jobs[k]->account.overhead_ns;
  int64_t left_ns = time_left_ns(sweep->jobs + first, end - first, budget_ns);
  int64_t extra_ns = effort_share_out(budget_ns, left_ns, overheads_ns, &count);
  free(overheads_ns);
  for (int k = first, rest = count; count > 0 && k < end; k++)
    if (sweep->jobs[k]->concluded)
      plan_sequel(sweep, sweep->jobs[k], wants_more(sweep->jobs[k]) && rest-- > 0 ? extra_ns : 0);
}

void budget_hand_back(Sweep *sweep, int first) {
  const SweepOptions *options = sweep->options;
  int last = sweep->job_count;
  if (options->deadline) share_out(sweep, first, last, options->budget_ns * (last - first));
  for (int end = first; !options->budget_ns && first < last; first = end) {
    const Workload *workload = sweep->jobs[first]->workload;
    while (end < last && sweep->jobs[end]->workload == workload) end++;
    share_out(sweep, first, end, workload->spec.budget_ns / workload->spec.point_count * workload_sizes_left(workload));
  }
}
