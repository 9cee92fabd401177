// Reading every measurement of a tuning, in memory that does not grow with their number.
#ifndef STORE_ANALYSIS_H
#define STORE_ANALYSIS_H

#include "store/store.h"

// The columns that analyses read. It lasts for one visit. What is not known is NaN or "".
typedef struct {
  int64_t id;
  json_t *params;
  const char *status, *message;
  double median_ns;  // NaN unless it is ok
  double occupancy, spill_bytes;
  bool finalist;
} Attempt;

typedef void AttemptVisit(void *context, const Attempt *attempt);

// The listed measurements, in the order in which they were first tried.
bool store_attempts(Store *store, int64_t tuning_id, AttemptVisit *visit, void *context, Error *error);
// A list of the whole measurements with these ids, in that order. Takes `ids`.
json_t *store_measurements_by_id(Store *store, json_t *ids, Error *error);

#endif
