// The YAML export (docs/formats.md), both ways.
#ifndef FORMATS_YAML_H
#define FORMATS_YAML_H

#include <stdio.h>

#include "store/store.h"

#define YAML_FORMAT "tuner-export"
enum { YAML_VERSION = 1 };

// It loads one of the listed kernels at a time.
bool yaml_export(Store *store, Kernels listed, FILE *out, Error *error);
// The kernels that an exported file holds, checked. Picks that were edited by hand are worked out anew, and each gets a
// line in its kernel's notes.
bool yaml_import(const char *path, Arena *arena, Kernels *kernels, Error *error);

#endif
