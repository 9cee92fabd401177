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
// side has it on one device. The JSON has the labels `a` and `b`, a count of the sizes that are the `same`, and the
// `differences`. In each of those a side is null, or has `device`, `params`, `plain`, `time_ms`, `pinned`, `edited` and
// `others_winner`.
bool compare_sides(const Side *a, const Side *b, bool as_json, FILE *out, Error *error);

#endif
