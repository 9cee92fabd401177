// A tuning's explanation: one object, which `show --json` prints, and which the terminal and the report lay out.
// docs/results.md lists its members.
#ifndef EXPLAIN_EXPLAIN_H
#define EXPLAIN_EXPLAIN_H

#include "explain/survey.h"

// NULL on failure.
json_t *explain_tuning(Store *store, const json_t *kernel, const json_t *tuning, const Survey *survey, Error *error);
// A kernel of the catalog with its device, the names of its `params`, and an empty list of `tunings`.
json_t *explain_heading(const json_t *kernel);
// The same, with each tuning's explanation. The first `condensed` have only what a list of sizes needs.
json_t *explain_kernel(Store *store, const json_t *kernel, size_t condensed, Error *error);

#endif
