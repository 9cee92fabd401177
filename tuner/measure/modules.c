#include "measure/modules.h"

#include <stdlib.h>

#include "base/memory.h"
#include "compile/binary.h"

static void module_free(Module *module, Harness *harness) {
  if (module->handle) harness->backend->unload(harness->device, module->handle);
  json_decref(module->about);
  free(module);
}

static Module *module_load(Harness *harness, const Hash *key, const char *binary, size_t size, Error *error) {
  Module *module = NEW(Module, 1);
  *module = (Module){.key = *key, .about = binary_about(binary)};
  const char *image = binary_image(binary, size, &size);
  // The image lies anywhere in a message, and drivers read it as an aligned ELF file.
  char *aligned = memcpy(NEW(char, size + 1), image, size);
  void *handle = NULL;
  bool ok = harness->backend->load(harness->device, aligned, size, &handle, error);
  free(aligned);
  module->handle = ok ? handle : NULL;
  size_t k = 0;
  const json_t *kernel = NULL;
  json_array_foreach (json_object_get(module->about, "kernels"), k, kernel)
    ok = ok && harness->backend->function(harness->device, handle, json_text_at(kernel, "function"),
                                          &module->functions[k], error);
  if (ok) return module;
  module_free(module, harness);
  return NULL;
}

bool modules_read_candidate(Modules *modules, Harness *harness, const char **at, Candidate *candidate, Error *error) {
  memcpy(&candidate->header, *at, sizeof candidate->header);
  *at += sizeof candidate->header;
  for (int u = 0; u < candidate->header.unit_count; u++) {
    Hash key;
    uint64_t size = 0;
    memcpy(&key, *at, sizeof key);
    memcpy(&size, *at + sizeof key, sizeof size);
    *at += sizeof key + sizeof size + size;
    Module *module = NULL;
    for (int k = 0; k < modules->count && !module; k++)
      if (hash_equal(&modules->loaded[k]->key, &key)) module = modules->loaded[k];
    if (!module) {
      if (!(module = module_load(harness, &key, *at - size, size, error))) return false;
      PUSH(modules->loaded, modules->count) = module;
    }
    module->last_used = ++modules->clock;
    candidate->modules[u] = module;
  }
  return true;
}

static bool belongs_to(const Module *module, const Candidate *candidate) {
  for (int u = 0; u < candidate->header.unit_count; u++)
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
  int unit = candidate->header.unit_of[slot];
  return unit < 0 ? NULL : &candidate->modules[unit]->functions[candidate->header.kernel_of[slot]];
}
