// A kernel's results, explained for `show --json`. docs/results.md lists the members.
#ifndef EXPLAIN_AS_JSON_H
#define EXPLAIN_AS_JSON_H

#include <stdio.h>

#include "store/store.h"

// It holds one size's explanation at a time.
bool explain_as_json(Store *store, const Kernel *kernel, FILE *out, Error *error);

#endif
