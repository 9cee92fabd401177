// An explained kernel as text.
#ifndef EXPLAIN_TERMINAL_H
#define EXPLAIN_TERMINAL_H

#include <stdio.h>

#include "base/json.h"

// Of that many sizes, how many are condensed into one list unless all are asked for.
size_t terminal_condenses(size_t count);
// `kernel` and `condensed` are explain_kernel's.
void terminal_print(const json_t *kernel, size_t condensed, FILE *out);

#endif
