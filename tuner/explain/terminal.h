// An explained kernel as text.
#ifndef EXPLAIN_TERMINAL_H
#define EXPLAIN_TERMINAL_H

#include <stdio.h>

#include "base/json.h"

// Of more than a few sizes only the largest is in full, unless `every_size`; the others are condensed.
void terminal_print(const json_t *kernel, bool every_size, FILE *out);

#endif
