#include "sweep/workload.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "sweep/vet.h"

bool workload_open(const char *path, const DeviceFacts *facts, const char *const *sizes, int size_count, Given given,
                   Workload *workload, Error *error) {
  *workload = (Workload){.has_chosen_sizes = size_count > 0};
  Spec *spec = &workload->spec;
  if (!spec_load(path, facts, spec, error) || !spec_override_sizes(spec, sizes, size_count, error) ||
      !spec_give(spec, given, error) || !(given.may_lack_inputs || spec_has_inputs(spec, error)))
    return false;
  workload->has_chosen_sizes |= spec->written != NULL;
  workload->space_sizes = NEW(SpaceSize, spec->point_count);
  workload->left_out = NEW(bool, spec->point_count);
  return vet_spec(spec, &workload->sources, workload->space_sizes, error);
}

void workload_free(Workload *workload) {
  spec_free(&workload->spec);
  source_cache_free(&workload->sources);
  free(workload->space_sizes);
  free(workload->left_out);
  free(workload->planned);
}

bool workload_plans(const Workload *workload, const Sizes *sizes) {
  for (int k = 0; k < workload->planned_count; k++)
    if (memcmp(&workload->planned[k], sizes, sizeof *sizes) == 0) return true;
  return false;
}

// Points that go to one shard together.
typedef struct {
  Workload *workload;
  int first, end;
  double weight;
} Share;

// In configurations, of which a second's budget is worth about a hundred.
static double point_weight(const Workload *workload, int point) {
  const Spec *spec = &workload->spec;
  double seconds = spec->budget_ns ? (double)spec->budget_ns / SECOND / spec->point_count : 60;
  return fmin(workload->space_sizes[point].configurations, 100 * seconds) + 10;
}

static int heaviest_first(const void *a, const void *b) {
  const Share *left = a;
  const Share *right = b;
  int by_name = strcmp(left->workload->spec.name, right->workload->spec.name);
  if (left->weight != right->weight) return left->weight > right->weight ? -1 : 1;
  return by_name ? by_name : left->first - right->first;
}

static Share *list_shares(Workload *workloads, int workload_count, int *count) {
  Share *shares = NULL;
  for (Workload *workload = workloads; workload != workloads + workload_count; workload++) {
    int span = workload->spec.ranged_sizes ? workload->spec.point_count : 1;
    for (int first = 0; first < workload->spec.point_count; first += span) {
      Share share = {workload, first, first + span, 0};
      for (int point = first; point < share.end; point++) share.weight += point_weight(workload, point);
      if (!workload->left_out[first]) PUSH(shares, *count) = share;
    }
  }
  return shares;
}

void workloads_keep_shard(Workload *workloads, int count, Shard shard) {
  int share_count = 0;
  Share *shares = shard.count > 1 ? list_shares(workloads, count, &share_count) : NULL;
  if (!shares) return;
  int used = MIN(shard.count, share_count);
  double *loads = NEW(double, used);
  qsort(shares, (size_t)share_count, sizeof *shares, heaviest_first);
  for (const Share *share = shares; share < shares + share_count; share++) {
    int lightest = 0;
    for (int k = 1; k < used; k++)
      if (loads[k] < loads[lightest]) lightest = k;
    loads[lightest] += share->weight;
    for (int point = share->first; point < share->end; point++)
      share->workload->left_out[point] = lightest != shard.index;
  }
  free(loads);
  free(shares);
}

int workload_sizes_left(const Workload *workload) {
  int count = 0;
  for (int k = 0; k < workload->spec.point_count; k++) count += !workload->left_out[k];
  return count;
}
