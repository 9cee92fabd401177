// Results for people and for other programs. Each takes a catalog, or a part of one, from the store.
#ifndef FORMATS_FORMATS_H
#define FORMATS_FORMATS_H

#include <stdio.h>

#include "store/store.h"

#define EXPORT_FORMAT "tuner-export"
enum { EXPORT_VERSION = 1 };

// This one reads a kernel at a time, so it needs no more than store_kernels gives.
bool export_yaml(Store *store, const json_t *listed, FILE *out, Error *error);
bool export_csv(Store *store, const json_t *catalog, FILE *out, Error *error);
bool export_t4(Store *store, const json_t *catalog, FILE *out, Error *error);

// The catalog that an exported file holds, checked. Picks that were edited by hand are worked out anew, and each gets a
// line in its kernel's `notes`.
json_t *import_yaml(const char *path, Error *error);

// A tuned size: the winner beside its baselines, what to know before trusting it, and the failures.
bool summary_print(Store *store, const json_t *kernel, const json_t *tuning, FILE *out, Error *error);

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

// Adds a line for each of a kernel's tuned sizes, after headings if the columns are still zeroed.
void overview_add(Columns *columns, const json_t *kernel);

#endif
