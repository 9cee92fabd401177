// What a size's results mean for the kernel's other sizes.
#ifndef STORE_REACH_H
#define STORE_REACH_H

#include "store/store.h"

// Calls `visit` with the `params` of each configuration that has passed a check that was not blind at other `sizes`
// than those in `kernel`, and has misbehaved at none.
bool json_era_store_passed_elsewhere(Store *store, const json_t *kernel, void (*visit)(void *context, json_t *row),
                                     void *context, Error *error);

// `pick` has tuning_id, role and key, and what is now known of it: any_size, with its reach or any_size_message. It
// does nothing if the pick has been replaced since it was read, with `old_reach`.
bool json_era_store_narrow_reach(Store *store, const json_t *pick, Error *error);

#endif
