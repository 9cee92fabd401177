// A spec that has been vetted for a device, and the part of it that a sweep is to do.
#ifndef SWEEP_WORKLOAD_H
#define SWEEP_WORKLOAD_H

#include "search/space.h"
#include "spec/build.h"
#include "spec/given.h"

typedef struct {
  Spec spec;
  SourceCache sources;
  SpaceSize *space_sizes;  // one for each point
  bool *left_out;          // likewise: it is another shard's
  Sizes *planned;          // that the sweep has a job for
  int planned_count;
  int added_sizes;        // to its ranges
  bool has_chosen_sizes;  // in place of the spec's
  bool told_of_budget, told_of_gaps, told_of_alignment, told_of_own_data;
  bool has_skipped;  // a size, for which its outdated results were retired
  int64_t stamp;     // the database's, when no outdated results of it were last known to be current
} Workload;

// `sizes` are as for spec_override_sizes. Free it even after a failure.
bool workload_open(const char *path, const DeviceFacts *facts, const char *const *sizes, int size_count, Given given,
                   Workload *workload, Error *error);
void workload_free(Workload *workload);
bool workload_plans(const Workload *workload, const Sizes *sizes);

typedef struct {
  int index, count;  // from 0. A count of 0 or 1 is everything
} Shard;

// Leaves out the other shards' sizes, of those that are still in. The split depends on the specs alone, not on their
// order or paths. A spec with a range stays whole, since its points are chosen together.
void workloads_keep_shard(Workload *workloads, int count, Shard shard);
int workload_sizes_left(const Workload *workload);

#endif
