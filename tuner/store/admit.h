// The checks that exported YAML and other databases have in common.
#ifndef STORE_ADMIT_H
#define STORE_ADMIT_H

#include "record/fields.h"
#include "record/words.h"
#include "spec/spec.h"

extern const char *const stored_oracles[];

// What is needed to work out a kernel's launches.
typedef struct {
  Arena arena;
  Bytes tree;  // the recipe points into it
  Recipe recipe;
  DeviceFacts facts;
  uint64_t compiled_params;  // slots; all of them where that was not recorded
  json_t *described;         // the recipe as tuner writes it, whatever the order of the file's keys
} Blueprint;

// Checks the kernel's name, device, facts and recipe. Free the blueprint even after a failure.
bool admit_kernel(const json_t *kernel, Blueprint *blueprint, Flaw *flaw);
void blueprint_free(Blueprint *blueprint);

// The member of that name must have the recipe's names and values.
bool admit_sizes(const Blueprint *blueprint, const json_t *tuning, Sizes *sizes, Flaw *flaw);
bool admit_params(const Blueprint *blueprint, const json_t *owner, const char *key, Config *config, Flaw *flaw);
bool admit_steps(const json_t *pick, Flaw *flaw);

// False if `seen` has had this identity before. Takes `identity`.
bool admit_once(json_t *seen, json_t *identity);

// What travels of a pick's steps: their limits and how they are compiled, but no binary.
json_t *steps_portable(const json_t *steps);

#endif
