// What one pass over a tuning's measurements finds, in memory that does not grow with their number.
#ifndef EXPLAIN_SURVEY_H
#define EXPLAIN_SURVEY_H

#include "explain/factor.h"
#include "recipe/recipe.h"
#include "store/analysis.h"

enum { SURVEY_FASTEST = 9, OCCUPANCY_BANDS = 101 };

// Some of the valid configurations.
typedef struct {
  int64_t count;
  double fastest_ns;  // where there are any
} Tally;

typedef struct {
  int64_t tried;
  Tally valid, spilling, unspilled;
  double slowest_ns, log_sum;           // of the valid ones' times
  Tally by_occupancy[OCCUPANCY_BANDS];  // theoretical, in percent
  struct {
    int64_t id;
    double median_ns;
  } fastest[SURVEY_FASTEST];
  int factor_count;
  Factor factors[MAX_PARAMS];  // in the spec's order
  json_t *causes;
} Survey;

// An empty one, for a kernel of the catalog, which must outlive it.
Survey *survey_new(const json_t *kernel);
void survey_add(Survey *survey, const Attempt *attempt);
// NULL on failure.
Survey *survey_take(Store *store, const json_t *kernel, const json_t *tuning, Error *error);
void survey_free(Survey *survey);

// The factors with times for more than one value, those that matter most first. Gives their number.
int survey_rank_factors(const Survey *survey, const Factor *ranked[MAX_PARAMS]);
int occupancy_band(double occupancy);
// All with an occupancy from `first` percent up to, but without, `end`.
Tally survey_bands(const Survey *survey, int first, int end);

#endif
