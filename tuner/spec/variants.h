// What a recorded spec without a source or a launch tunes: variants of the program's own PTX.
#ifndef SPEC_VARIANTS_H
#define SPEC_VARIANTS_H

#include "base/json.h"
#include "capture/capture.h"
#include "program/names.h"
#include "ptx/ptx.h"

typedef struct {
  const char *why_none;  // if so, the rest is unused
  PtxKernel kernel;
  Hash hash;      // of the kernel's PTX
  uint64_t code;  // as in ProgramKernel
  const char *why_fixed_block, *why_one_item;
  bool uses_shared;
  Texts patterns;                     // of the folded bytes, for each argument
  int variables[PTX_MAX_VARIABLES];   // their stretches
  int param_of[VARIANT_PARAM_COUNT];  // among the spec's; -1: it keeps the program's value
  int64_t original[VARIANT_PARAM_COUNT];
} Variants;

// `varying` has a bit for each argument that is not to be folded. Fails only if the recording is damaged.
bool variants_assess(const Capture *capture, int capability, uint64_t varying, Arena *arena, Variants *variants,
                     Error *error);
// The keys params, default, constraints and launch, as YAML.
void variants_write_space(const Capture *capture, const Variants *variants, Bytes *text);
// The recipe's `program` (formats/yaml.h).
json_t *variants_describe(const Capture *capture, const Variants *variants);

static inline int64_t variant_value(const Variants *variants, const Env *env, VariantParam param) {
  return variants->param_of[param] < 0 ? variants->original[param] : env->slot[SLOT_PARAMS + variants->param_of[param]];
}

#endif
