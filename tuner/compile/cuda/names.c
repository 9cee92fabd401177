// The names and parameters of CUDA kernels, from their linkage names.
#include <stdlib.h>

#include "base/embed.h"
#include "compile/cuda/cuda_compiler.h"

EMBED_TEXT(probe_text, "tuner/compile/cuda/probe.cuh");
const char *const cuda_probe = probe_text;

// For each unit, two for each kernel, itself and its parameters, then one for each symbol.
Texts cuda_name_expressions(Compilation *batch, int count, const Texts *kernels) {
  Arena *arena = &batch->arena;
  size_t room = 0;
  for (int u = 0; u < count; u++) room += (size_t)(2 * batch[u].unit->kernels.count + batch[u].unit->symbols.count);
  Texts names = {KEEP(arena, const char *, room), 0};
  for (int u = 0; u < count; u++) {
    const Unit *unit = batch[u].unit;
    for (int k = 0; k < unit->kernels.count; k++) {
      const char *kernel = names.of[names.count++] = (kernels ? kernels[u] : unit->kernels).of[k];
      names.of[names.count++] = keep_text(arena, "&tuner_holder<decltype(tuner_of(%s))>", kernel);
    }
    for (int k = 0; k < unit->symbols.count; k++)
      names.of[names.count++] = keep_text(arena, "&%s", unit->symbols.of[k]);
  }
  return names;
}

// An int template argument is mangled as Li42E.
static void read_parameters(Arena *arena, const char *linkage_name, CompiledKernel *kernel) {
  kernel->parameters = KEEP(arena, int, strlen(linkage_name));
  for (const char *at = linkage_name; (at = strstr(at, "Li")); at++)
    kernel->parameters[kernel->parameter_count++] = (int)strtol(at + 2, NULL, 10);
}

// ptxas -v says "Function properties for NAME", then "0 bytes stack frame, 8 bytes spill stores, ...".
int64_t cuda_spill_bytes(Compilation *compilation, const char *function) {
  const char *at =
      strstr(bytes_text(&compilation->log), keep_text(&compilation->arena, "properties for %s\n", function));
  at = at ? strstr(at, "stack frame, ") : NULL;
  return at ? strtol(at + strlen("stack frame, "), NULL, 10) : -1;
}

void cuda_describe(Compilation *batch, int count, const char *const *linkage_names) {
  for (Compilation *one = batch; one < batch + count; one++) {
    Compiled *compiled = &one->compiled;
    for (int k = 0; k < compiled->kernel_count; k++, linkage_names += 2) {
      compiled->kernels[k].function = keep_text(&one->arena, "%s", linkage_names[0]);
      compiled->kernels[k].spill_bytes = cuda_spill_bytes(batch, linkage_names[0]);
      read_parameters(&one->arena, linkage_names[1], &compiled->kernels[k]);
    }
    compiled->linkage_names.of = KEEP(&one->arena, const char *, compiled->symbols.count);
    for (int k = 0; k < compiled->symbols.count; k++)
      compiled->linkage_names.of[k] = keep_text(&one->arena, "%s", *linkage_names++);
  }
}

static int occurrences(const char *text, const char *part) {
  int count = 0;
  for (; (text = strstr(text, part)); text++) count++;
  return count;
}

bool cuda_has_calls(const Bytes *log) {
  return occurrences(bytes_text(log), "Function properties for") >
         occurrences(bytes_text(log), "Compiling entry function");
}

bool cuda_settle_batching(Compilation *batch, int count, Batching batching, Error *error) {
  bool has_calls = cuda_has_calls(&batch->log);
  batch->batching = has_calls ? (Batching){0} : batching;
  return !has_calls || count == 1 || fail(error, ERROR_INPUT, "these variants may change each other's code");
}
