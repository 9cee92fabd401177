// Putting a catalog's items together, from whichever file they come.
#ifndef STORE_CATALOG_H
#define STORE_CATALOG_H

#include "base/json.h"

// Puts each tuning's sizes into the recipe's order, and the tunings into the order of their sizes.
void json_era_kernel_sort_tunings(json_t *kernel);
// Sets `pinned` and `origin` from the tuning's pin, picks and `imported`.
void tuning_set_standing(json_t *tuning);
// The members of `values` that `names` lists, in that order.
json_t *json_era_values_in_order(const json_t *values, const json_t *names);

#endif
