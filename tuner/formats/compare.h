// Where the winners of two catalogs differ.
#ifndef FORMATS_COMPARE_H
#define FORMATS_COMPARE_H

#include "formats/formats.h"

typedef struct {
  const char *label;
  json_t *catalog;
  Store *store;  // that has its measurements; NULL for a file
} Side;

// As `tuner diff --json` prints it (docs/tables.md). Kernels are paired by name and device, or by name alone where each
// side has it on one device.
json_t *compare_sides(const Side *a, const Side *b, Error *error);
void comparison_print(const json_t *comparison, FILE *out);

#endif
