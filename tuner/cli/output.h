// Where a command's -o goes.
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <stdio.h>

#include "store/store.h"

typedef bool KernelWriter(Store *store, Kernels kernels, FILE *out, Error *error);

// NULL and "-" are standard output. A file is replaced only by a whole result, and never if it is the database or a
// spec.
bool output_kernels(const char *path, KernelWriter *writer, Store *store, Kernels kernels, Error *error);

#endif
