// Where the winners of two sets of kernels differ.
#ifndef FORMATS_COMPARE_H
#define FORMATS_COMPARE_H

#include <stdio.h>

#include "store/store.h"

typedef struct {
  const char *label;
  Kernels kernels;
  Store *store;  // that has its measurements; NULL for a file
} Side;

// Prints it as text, or as JSON (docs/tables.md). Kernels are paired by name and device, or by name alone where each
// side has it on one device.
bool compare_sides(const Side *a, const Side *b, bool as_json, FILE *out, Error *error);

#endif
