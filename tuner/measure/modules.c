#include "measure/modules.h"

#include <stdlib.h>

#include "base/memory.h"

static void module_free(Module *module, Harness *harness) {
  harness->backend->unload(harness->device, module->handle);
  arena_free(&module->arena);
  free(module);
}

static Module *module_load(Harness *harness, const Compiled *compiled, Error *error) {
  void *handle = NULL;
  if (!harness->backend->load(harness->device, compiled->image, compiled->image_bytes, &handle, error)) return NULL;
  Module *module = NEW(Module, 1);
  *module = (Module){.compiled = *compiled, .handle = handle};
  module->compiled.image = NULL;
  wire_keep(&module->compiled, compiled_follow, &module->arena);
  bool ok = true;
  for (int k = 0; ok && k < compiled->kernel_count; k++)
    ok = harness->backend->function(harness->device, handle, compiled->kernels[k].function, &module->functions[k],
                                    error);
  if (ok) return module;
  module_free(module, harness);
  return NULL;
}

bool modules_load(Modules *modules, Harness *harness, const CandidateCode *code, Candidate *candidate, Error *error) {
  candidate->code = code;
  for (int u = 0; u < code->unit_count; u++) {
    Module *module = NULL;
    for (int k = 0; k < modules->count && !module; k++)
      if (hash_equal(&modules->loaded[k]->compiled.key, &code->units[u].key)) module = modules->loaded[k];
    if (!module) {
      if (!(module = module_load(harness, &code->units[u], error))) return false;
      PUSH(modules->loaded, modules->count) = module;
    }
    module->last_used = ++modules->clock;
    candidate->modules[u] = module;
  }
  return true;
}

static bool belongs_to(const Module *module, const Candidate *candidate) {
  for (int u = 0; u < candidate->code->unit_count; u++)
    if (candidate->modules[u] == module) return true;
  return false;
}

void modules_trim(Modules *modules, Harness *harness, const Candidate *kept) {
  enum { KEPT_LOADED = 2 * MAX_UNITS };
  while (modules->count > KEPT_LOADED) {
    int oldest = -1;
    for (int k = 0; k < modules->count; k++)
      if (!belongs_to(modules->loaded[k], kept) &&
          (oldest < 0 || modules->loaded[k]->last_used < modules->loaded[oldest]->last_used))
        oldest = k;
    module_free(modules->loaded[oldest], harness);
    modules->loaded[oldest] = modules->loaded[--modules->count];
  }
}

const Function *candidate_function(const Candidate *candidate, int slot) {
  int unit = candidate->code->slots.unit_of[slot];
  return unit < 0 ? NULL : &candidate->modules[unit]->functions[candidate->code->slots.kernel_of[slot]];
}
