#include "measure/stats.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double quantile(const double *sorted, int count, double fraction) {
  double place = fraction * (count - 1);
  int below = (int)place;
  return sorted[below] + (place - below) * (sorted[MIN(below + 1, count - 1)] - sorted[below]);
}

// How many samples can be dropped from each end. The number that lie below the true median is binomial,
// whatever the noise looks like, so nothing is assumed of its shape.
static int trimmed_for_interval(int count) {
  double term = pow(0.5, count);
  double tail = term;
  int trimmed = -1;
  while (tail <= 0.005) {
    trimmed++;
    term *= (double)(count - trimmed) / (trimmed + 1);
    tail += term;
  }
  return trimmed;
}

Summary summarize(const double *samples_ns, int count) {
  if (count == 0) return (Summary){0, NAN, NAN, NAN, NAN};
  double sorted[MAX_SAMPLES];
  memcpy(sorted, samples_ns, (size_t)count * sizeof *sorted);
  qsort(sorted, (size_t)count, sizeof *sorted, ascending);
  int trimmed = trimmed_for_interval(count);
  return (Summary){count, quantile(sorted, count, 0.5), quantile(sorted, count, 0.9) - quantile(sorted, count, 0.1),
                   trimmed < 0 ? NAN : sorted[trimmed], trimmed < 0 ? NAN : sorted[count - 1 - trimmed]};
}

int samples_wanted(const double *samples_ns, int count, double best_ns) {
  enum { CONTENDER_SAMPLES = 9, NOISY_SAMPLES = 21 };
  const double slow_ns = 20e6;
  const double allowance_ns = 100e6;
  double fastest = INFINITY;
  double total = 0;
  for (int k = 0; k < count; k++) {
    fastest = fmin(fastest, samples_ns[k]);
    total += samples_ns[k];
  }
  // Noise is small beside a long run, so one sample shows that it lost by half.
  if (count > 0 && fastest > slow_ns && fastest > 1.5 * best_ns) return 0;
  if (count < FIRST_SAMPLES) return FIRST_SAMPLES - count;
  Summary summary = summarize(samples_ns, count);
  if (fastest - best_ns > fmax(0.02 * best_ns, 2 * summary.spread_ns)) return 0;
  int wanted =
      count >= CONTENDER_SAMPLES && summary.spread_ns > 0.03 * summary.median_ns ? NOISY_SAMPLES : CONTENDER_SAMPLES;
  return (int)fmax(0, fmin(wanted - count, (allowance_ns - total) / fmax(summary.median_ns, 1)));
}

// A GPU's timestamps tick every 32 ns, and equal binaries differ by a few in a thousand by where they are loaded.
static double margin_ns(const Summary *summary) { return fmax(0.003 * summary->median_ns, 32); }

bool beats(const Summary *a, const Summary *b) {
  return a->high_ns < b->low_ns && b->median_ns - a->median_ns > margin_ns(a);
}

bool needs_more_rounds(const Summary *finalist, const Summary *leader) {
  return !beats(leader, finalist) &&
         fmax(finalist->high_ns - finalist->low_ns, leader->high_ns - leader->low_ns) > margin_ns(leader);
}
