// What samples say, and when there are enough of them. Pure functions.
#ifndef MEASURE_STATS_H
#define MEASURE_STATS_H

#include "core/common.h"

enum { MAX_SAMPLES = 320, FIRST_SAMPLES = 3, FINALS_BLOCK = 8 };

typedef struct {
  int samples;
  double median_ns;
  double spread_ns;        // from the 10th to the 90th percentile
  double low_ns, high_ns;  // the median's 99% confidence interval; NaN below 8 samples
} Summary;

Summary summarize(const double *samples_ns, int count);
// How many more samples the first pass should take, given the best median so far (NaN: none).
int samples_wanted(const double *samples_ns, int count, double best_ns);
// Whether `a` is really faster: the intervals are apart, and by more than a timer's tick or drift.
bool beats(const Summary *a, const Summary *b);
// Whether more samples of a finalist could change its standing against the leader.
bool needs_more_rounds(const Summary *finalist, const Summary *leader);

#endif
