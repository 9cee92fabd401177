// Figures in words, the same in the terminal and in the report. A figure that is NaN gives "".
#ifndef EXPLAIN_PHRASES_H
#define EXPLAIN_PHRASES_H

#include <stdio.h>

#include "backend/calculator.h"
#include "record/tuning.h"

typedef struct {
  char text[512];
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1);
// With `between` only if both are there.
Phrase phrase_join(Phrase first, const char *between, Phrase second);
Phrase phrase_time(double ns);
Phrase phrase_ratio(double ratio);
Phrase phrase_percent(double fraction);
// "1 block", "2 blocks".
Phrase phrase_count(int64_t count, const char *noun);
// "2.95 TB/s" for the unit "B/s".
Phrase phrase_rate(double per_second, const char *unit);
static inline bool sides_are_known(const uint32_t *sides) { return sides[0] || sides[1] || sides[2]; }
// A grid or a block as "16x16", without trailing ones.
Phrase phrase_sides(const uint32_t *sides);
// A parameter's value: a number or a name. It takes NULL.
Phrase phrase_value(const Value *value);
// The kernel's device with its SM count, which tells the slices of one GPU apart.
Phrase phrase_device(const Kernel *kernel);
// "132 SMs", in the words of its back end.
Phrase phrase_processors(const Kernel *kernel);
// "registers and shared memory" for a `limited_by`.
Phrase phrase_resources(unsigned limited_by);
// The same for a text with their resource_names.
Phrase phrase_limits(const char *names);
// What was lowered to get from one to the other: "at most 32 registers a thread".
Phrase phrase_savings(Demand from, Demand to);

// Breaks the text at spaces to fit a terminal, under a hanging `lead`. Control characters become spaces.
void print_wrapped(const char *lead, const char *text, FILE *out);

#endif
