#include "sweep/subject.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "sweep/vet.h"

bool subject_open(const char *path, const DeviceFacts *facts, const char *const *sizes, int size_count,
                  Subject *subject, Error *error) {
  *subject = (Subject){.has_chosen_sizes = size_count > 0};
  Spec *spec = &subject->spec;
  if (!spec_load(path, facts, spec, error) || !spec_override_sizes(spec, sizes, size_count, error)) return false;
  subject->space_sizes = NEW(SpaceSize, spec->point_count);
  subject->left_out = NEW(bool, spec->point_count);
  return vet_spec(spec, &subject->sources, subject->space_sizes, error);
}

void subject_free(Subject *subject) {
  spec_free(&subject->spec);
  source_cache_free(&subject->sources);
  free(subject->space_sizes);
  free(subject->left_out);
}

// Points that go to one shard together.
typedef struct {
  Subject *subject;
  int first, end;
  double weight;
} Share;

// In configurations, of which a second's budget is worth about a hundred.
static double point_weight(const Subject *subject, int point) {
  const Spec *spec = &subject->spec;
  double seconds = spec->budget_ns ? (double)spec->budget_ns / SECOND / spec->point_count : 60;
  return fmin(subject->space_sizes[point].configurations, 100 * seconds) + 10;
}

static int heaviest_first(const void *a, const void *b) {
  const Share *left = a;
  const Share *right = b;
  int by_name = strcmp(left->subject->spec.name, right->subject->spec.name);
  if (left->weight != right->weight) return left->weight > right->weight ? -1 : 1;
  return by_name ? by_name : left->first - right->first;
}

static Share *list_shares(Subject *subjects, int subject_count, int *count) {
  Share *shares = NULL;
  for (Subject *subject = subjects; subject != subjects + subject_count; subject++) {
    int span = subject->spec.ranged_sizes ? subject->spec.point_count : 1;
    for (int first = 0; first < subject->spec.point_count; first += span) {
      Share share = {subject, first, first + span, 0};
      for (int point = first; point < share.end; point++) share.weight += point_weight(subject, point);
      if (!subject->left_out[first]) PUSH(shares, *count) = share;
    }
  }
  return shares;
}

void subjects_keep_shard(Subject *subjects, int count, Shard shard) {
  int share_count = 0;
  Share *shares = shard.count > 1 ? list_shares(subjects, count, &share_count) : NULL;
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
      share->subject->left_out[point] = lightest != shard.index;
  }
  free(loads);
  free(shares);
}

int subject_sizes_left(const Subject *subject) {
  int count = 0;
  for (int k = 0; k < subject->spec.point_count; k++) count += !subject->left_out[k];
  return count;
}
