// The names and parameters of CUDA kernels, from their linkage names.
#include <stdlib.h>

#include "base/embed.h"
#include "base/file.h"
#include "compile/cuda/cuda_compiler.h"

EMBED_TEXT(probe_text, "tuner/compile/cuda/probe.cuh");
const char *const cuda_probe = probe_text;

// Two for each kernel, itself and its parameters, then one for each symbol.
const char **cuda_name_expressions(Compilation *compilation, int *count) {
  const json_t *unit = compilation->unit;
  Arena *arena = &compilation->arena;
  const char **names = KEEP(arena, const char *, 2 * unit_count(unit, "kernels") + unit_count(unit, "symbols"));
  *count = 0;
  for (int k = 0; k < unit_count(unit, "kernels"); k++) {
    names[(*count)++] = unit_text(unit, "kernels", k);
    names[(*count)++] = keep_text(arena, "&tuner_holder<decltype(tuner_of(%s))>", unit_text(unit, "kernels", k));
  }
  for (int k = 0; k < unit_count(unit, "symbols"); k++)
    names[(*count)++] = keep_text(arena, "&%s", unit_text(unit, "symbols", k));
  return names;
}

// An int template argument is mangled as Li42E.
static json_t *parameter_codes(const char *linkage_name) {
  json_t *codes = json_array();
  for (const char *at = linkage_name; (at = strstr(at, "Li")); at++)
    json_array_append_new(codes, json_integer(strtol(at + 2, NULL, 10)));
  return codes;
}

// ptxas -v says "Function properties for NAME", then "0 bytes stack frame, 8 bytes spill stores, ...".
static json_t *spill_bytes(Compilation *compilation, const char *function) {
  const char *at =
      strstr(bytes_text(&compilation->log), keep_text(&compilation->arena, "properties for %s\n", function));
  at = at ? strstr(at, "stack frame, ") : NULL;
  return at ? json_integer(strtol(at + strlen("stack frame, "), NULL, 10)) : json_null();
}

void cuda_describe(Compilation *compilation, const char *const *linkage_names) {
  const json_t *unit = compilation->unit;
  for (int k = 0; k < unit_count(unit, "kernels"); k++, linkage_names += 2)
    json_array_append_new(
        json_object_get(compilation->about, "kernels"),
        json_pack("{so so so}", "function", json_text(linkage_names[0]), "spill_bytes",
                  spill_bytes(compilation, linkage_names[0]), "parameters", parameter_codes(linkage_names[1])));
  for (int k = 0; k < unit_count(unit, "symbols"); k++)
    json_object_set_new(json_object_get(compilation->about, "symbols"), unit_text(unit, "symbols", k),
                        json_text(linkage_names[k]));
}

bool cuda_needs_architecture(const json_t *unit) {
  for (int k = 0; k < unit_count(unit, "options"); k++) {
    const char *option = unit_text(unit, "options", k);
    if (has_prefix(option, "-arch") || has_prefix(option, "--gpu-architecture") || has_prefix(option, "-gencode"))
      return false;
  }
  return true;
}
