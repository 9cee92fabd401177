// Results for people and for other programs. Each takes a catalog, or a part of one, from the store.
#ifndef FORMATS_FORMATS_H
#define FORMATS_FORMATS_H

#include <stdio.h>

#include "formats/columns.h"
#include "formats/json_era.h"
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

#endif
