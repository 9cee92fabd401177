// Holding picks against the failures that the database has on record, so that what has failed is not served.
#ifndef STORE_FAILURES_H
#define STORE_FAILURES_H

#include "store/store.h"

// A winner that has failed at another of its kernel's sizes stops answering for its neighbours. `kernel` has
// `kernel_id`; NULL is every kernel.
bool failures_confine_winners(Store *store, const json_t *kernel, Error *error);
// Drops the winners of `tuning_id` if one of them has since failed at its own size.
bool failures_drop_winners(Store *store, const json_t *tuning, Error *error);

// For imports. Fails if a winner that would be served is known to fail at its size.
bool failures_refuse_winners(Store *store, Error *error);
// The same for an edited pick that is yet to be stored. It has no setup of its own to tell by, so it is held against
// the size's current row too. `kernel` has `name` and `kernel_id`.
bool failures_refuse_edit(Store *store, const json_t *kernel, const json_t *tuning, const json_t *pick, Error *error);

#endif
