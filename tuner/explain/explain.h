// A tuning's explanation: one object, which `show --json` prints, and which the terminal and the report lay out.
// docs/results.md lists its members.
#ifndef EXPLAIN_EXPLAIN_H
#define EXPLAIN_EXPLAIN_H

#include <stdio.h>

#include "explain/survey.h"

// NULL on failure.
json_t *explain_tuning(Store *store, const json_t *kernel, const json_t *tuning, const Survey *survey, Error *error);
// A kernel of the catalog with its device, its `param_names`, and an empty list of `tunings`.
json_t *explain_heading(const json_t *kernel);
// That of a kernel's tuning at this place, which may be packed. NULL on failure.
json_t *explain_size(Store *store, const json_t *kernel, size_t place, Error *error);
// Writes the heading with each tuning's explanation, of which it holds one at a time.
bool explain_as_json(Store *store, const json_t *kernel, FILE *out, Error *error);

#endif
