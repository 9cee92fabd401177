#include "search/effort.h"

#include <math.h>

bool effort_fits(const Enumeration *all, const Pace *pace, int64_t elapsed_ns, int64_t left_ns) {
  double rest = fmax(all->space.configurations - (double)all->tried, 0);
  double compile_ns = pace->compiles ? pace->compile_ns / (double)pace->compiles : all->compile_ns;
  double binaries = all->space.binaries * rest / all->space.configurations;
  double cost_ns = rest * all->each_ns + binaries * compile_ns / all->compilers;
  // The clock also sees compiles that fail and kernels that hang, but says little while the first compiles are running.
  if (elapsed_ns > left_ns / 4) cost_ns = fmax(cost_ns, rest * (double)elapsed_ns / (double)MAX(pace->measured, 1));
  return cost_ns < (double)left_ns;
}

int64_t effort_share_out(int64_t budget_ns, int64_t left_ns, const int64_t *overheads_ns, int *count) {
  int64_t overhead_ns = 0;
  int taken = 0;
  // At least half of the time is for searching.
  while (left_ns > budget_ns / 10 && taken < *count && overhead_ns + overheads_ns[taken] <= left_ns / 2)
    overhead_ns += overheads_ns[taken++];
  *count = taken;
  return taken ? (left_ns - overhead_ns) / taken : 0;
}

int64_t effort_next_budget_ns(int64_t spent_ns, int64_t tried, double configurations) {
  const int64_t hour_ns = 3600 * SECOND;
  bool can_finish = (double)spent_ns * configurations <= (double)hour_ns * (double)tried;
  int64_t most_ns = can_finish ? hour_ns : hour_ns / 6;
  // In steps, so that every size has its turn, and what is found is served early.
  return spent_ns >= most_ns ? 0 : MIN(MAX(4 * spent_ns, 10 * SECOND), most_ns);
}
