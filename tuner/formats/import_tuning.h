// One tuning of an exported file.
#ifndef FORMATS_IMPORT_TUNING_H
#define FORMATS_IMPORT_TUNING_H

#include "formats/export_seal.h"
#include "store/admit.h"

// What a kernel's tunings share.
typedef struct {
  Blueprint blueprint;
  Arena *arena;
  Kernel *kernel;  // its notes are on the heap while it is read
  Seal recipe_seal;
  json_t *known_steps;    // the written picks whose code is intact, by the values that reach the compiler
  const json_t *sibling;  // the first tuning with fingerprints, for those that were written without
} KernelReader;

// Checks the tuning's form, and learns from it what the others may need. For all of them before any is read.
bool tuning_survey(KernelReader *kernel, const json_t *written, Flaw *flaw);
bool tuning_read(KernelReader *kernel, const json_t *written, Tuning *tuning, Flaw *flaw);

#endif
