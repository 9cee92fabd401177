// What one pass over a tuning's measurements finds, in memory that does not grow with their number.
#ifndef EXPLAIN_SURVEY_H
#define EXPLAIN_SURVEY_H

#include "explain/causes.h"
#include "explain/factor.h"

enum { SURVEY_FASTEST = 9, OCCUPANCY_BANDS = 101 };

// Some of the valid configurations.
typedef struct {
  int64_t count;
  double fastest_ns;  // where there are any
} Subset;

typedef struct {
  Arena *arena;
  int64_t tried;
  Subset valid, spilling, unspilled;
  double slowest_ns, log_sum;            // of the valid ones' times
  Subset by_occupancy[OCCUPANCY_BANDS];  // theoretical, in percent
  int64_t fastest_ids[SURVEY_FASTEST];
  double fastest_ns[SURVEY_FASTEST];
  int factor_count, ranked_count;
  Factor factors[MAX_PARAMS];        // in the spec's order
  const Factor *ranked[MAX_PARAMS];  // those with times for more than one value, the one that matters most first
  Causes causes;
} Survey;

// An empty one, in the arena. The kernel must outlive it.
Survey *survey_new(Arena *arena, const Kernel *kernel);
void survey_add(Survey *survey, const Measurement *tried);
// Ranks the factors and the causes.
void survey_finish(Survey *survey);

int occupancy_band(double occupancy);
// All with an occupancy from `first` percent up to, but without, `end`.
Subset survey_bands(const Survey *survey, int first, int end);

#endif
