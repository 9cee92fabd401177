// One tuning of an exported file, as the catalog has it.
#ifndef FORMATS_IMPORT_TUNING_H
#define FORMATS_IMPORT_TUNING_H

#include "formats/export_seal.h"
#include "store/admit.h"

// What a kernel's tunings share.
typedef struct {
  Blueprint blueprint;
  const json_t *written;  // the kernel in the file
  Seal recipe_seal;
  json_t *known_steps;    // of the picks whose code is intact, by the values that reach the compiler
  const json_t *sibling;  // the first tuning with fingerprints, for those that were written without
  json_t *notes;
} KernelReader;

// Checks the tuning's form, and learns from it what the others may need. For all of them before any is read.
bool tuning_survey(KernelReader *kernel, const json_t *written, Flaw *flaw);
json_t *tuning_read(KernelReader *kernel, const json_t *written, Flaw *flaw);

#endif
