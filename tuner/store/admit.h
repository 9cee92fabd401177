// The checks that exported YAML and other databases have in common.
#ifndef STORE_ADMIT_H
#define STORE_ADMIT_H

#include "record/fields.h"
#include "record/tuning.h"
#include "record/words.h"

// What is needed to work out a kernel's launches.
typedef struct {
  Arena arena;
  Bytes tree;  // the recipe points into it
  Recipe recipe;
  DeviceFacts facts;
  uint64_t compiled_params;  // slots; all of them where that was not recorded
  json_t *described;         // the recipe as tuner writes it, whatever the order of the file's keys
} Blueprint;

// Checks and reads all of a kernel but its tunings. Free the blueprint even after a failure.
bool admit_kernel(const json_t *written, Arena *arena, Kernel *kernel, Blueprint *blueprint, Flaw *flaw);
void blueprint_free(Blueprint *blueprint);

// The member of that name must have the recipe's names and values.
bool admit_sizes(const Blueprint *blueprint, const json_t *tuning, Sizes *sizes, Flaw *flaw);
bool admit_params(const Blueprint *blueprint, const json_t *owner, const char *key, Config *config, Flaw *flaw);
bool admit_steps(const json_t *pick, Flaw *flaw);

// False if `seen` has had this identity before. Takes `identity`.
bool admit_once(json_t *seen, json_t *identity);
bool admit_kernel_once(json_t *seen, const Kernel *kernel);

#endif
