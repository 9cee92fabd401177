// The exports for other programs. Each takes loaded kernels, in the store's order.
#ifndef FORMATS_EXPORTS_H
#define FORMATS_EXPORTS_H

#include <stdio.h>

#include "store/store.h"

bool csv_export(Store *store, Kernels kernels, FILE *out, Error *error);
// One size's rows of that, each as an object with its columns. NULL on failure.
json_t *csv_rows_as_json(Store *store, const Kernel *kernel, const Tuning *tuning, Error *error);
bool t4_export(Store *store, Kernels kernels, FILE *out, Error *error);
// It needs no store, which may be NULL.
bool header_export(Store *store, Kernels kernels, FILE *out, Error *error);
// With what tuner_launch needs, which is most of the bytes.
bool header_export_with_binaries(Store *store, Kernels kernels, FILE *out, Error *error);

#endif
