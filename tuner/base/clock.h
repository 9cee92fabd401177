// The clocks, and durations for people.
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include "core/common.h"

#define MILLISECOND INT64_C(1000000)
#define SECOND INT64_C(1000000000)

typedef struct {
  char text[24];
} DurationText;

int64_t clock_ns(void);
int64_t wall_clock_ms(void);
// How many decimals give three significant digits.
static inline int decimals_for(double value) { return (value < 9.995) + (value < 99.95); }
// Three significant digits and a unit, as "25.4 us".
DurationText duration_text(double ns);
// Reads "30s", "500ms", "2m", "1h", or seconds as a bare number.
bool duration_parse(const char *text, int64_t *ns);

#endif
