// Reading every measurement of a tuning, in memory that does not grow with their number.
#ifndef STORE_ANALYSIS_H
#define STORE_ANALYSIS_H

#include "store/store.h"

// The listed measurements, in the order in which they were first tried. For speed, each has only its id, params,
// status, occupancy, spill_bytes and finalist; and median_ns if it is valid, else its message.
bool store_each_tried(Store *store, int64_t tuning_id, MeasurementVisit *visit, void *context, Error *error);
// The whole measurements with these ids, in that order. `count` is lowered by any that are gone.
bool store_read_measurements(Store *store, const int64_t *ids, int *count, Arena *arena, Measurement *measurements,
                             Error *error);

#endif
