// The calls that take tunings as JSON. They go as their callers move to records.
#ifndef FORMATS_JSON_ERA_H
#define FORMATS_JSON_ERA_H

#include "formats/columns.h"
#include "store/store.h"

bool summary_print(Store *store, const json_t *kernel, const json_t *tuning, FILE *out, Error *error);
// NULL if the tuning has no such pick, or that is not ok.
json_t *pick_of(const json_t *tuning, const char *role);
double speedup_over(const json_t *tuning, const char *role);
bool json_era_tuning_was_cut_short(const json_t *tuning);
// NULL unless it was cut short.
json_t *tuning_shortfall(const json_t *tuning);

#endif
