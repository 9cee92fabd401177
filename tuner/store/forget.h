// Dropping results.
#ifndef STORE_FORGET_H
#define STORE_FORGET_H

#include "store/store.h"

// Whether to drop a tuning. It has name, backend, device, sm_count, sizes, current, has_pin, age_s and measurements.
typedef bool Doomed(void *context, const json_t *tuning);

typedef enum { FORGET_NOTHING, FORGET_PINS, FORGET_RESULTS } Forgetting;

// Asks about every tuning, current or not, in the catalog's order, and gives those that were chosen.
json_t *store_forget(Store *store, Doomed *doomed, void *context, Forgetting what, Error *error);

#endif
