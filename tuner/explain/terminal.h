// A kernel's results, explained in text.
#ifndef EXPLAIN_TERMINAL_H
#define EXPLAIN_TERMINAL_H

#include <stdio.h>

#include "store/store.h"

// Of many sizes all but the largest make one list, unless `in_full`.
bool terminal_print(Store *store, const Kernel *kernel, bool in_full, FILE *out, Error *error);

#endif
