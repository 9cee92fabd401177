// Results for people and for other programs. Each takes a catalog, or a part of one, from the store.
#ifndef FORMATS_FORMATS_H
#define FORMATS_FORMATS_H

#include <stdio.h>

#include "store/store.h"

enum { EXPORT_VERSION = 1 };

bool export_yaml(Store *store, const json_t *catalog, FILE *out, Error *error);
bool export_csv(Store *store, const json_t *catalog, FILE *out, Error *error);

// Any YAML reader gets the same values back. Lists and maps of a few plain values go on one line.
bool yaml_write(json_t *document, FILE *out);

// A tuned size: the winner beside its baselines, what to know before trusting it, and the failures.
// `runners_up` is how many of the next fastest to list.
bool summary_print(Store *store, const json_t *kernel, const json_t *tuning, int runners_up, FILE *out, Error *error);
// A line for each tuned size.
void overview_print(const json_t *catalog, FILE *out);

// NULL if the tuning has no such pick, or that is not ok.
json_t *pick_of(const json_t *tuning, const char *role);
// How many times faster the winner is than that pick; NaN without both.
double speedup_over(const json_t *tuning, const char *role);

// Rows of cells, printed with each column as wide as its widest.
typedef struct {
  json_t *rows;
  const char *alignment;  // an l or an r for each column
} Columns;

void columns_start_row(Columns *columns);
void columns_add(Columns *columns, const char *format, ...) PRINTF_LIKE(2);
// Also frees the rows.
void columns_print(Columns *columns, const char *indent, FILE *out);

#endif
