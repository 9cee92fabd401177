#include "compile/binary.h"

#include "base/file.h"
#include "base/memory.h"

static void kernel_follow(Wire *wire, void *record) {
  CompiledKernel *kernel = record;
  wire_text(wire, (void *)&kernel->function);
  WIRE_ITEMS(wire, kernel->parameters, kernel->parameter_count, NULL);
}

void compiled_follow(Wire *wire, void *record) {
  Compiled *compiled = record;
  WIRE_ITEMS(wire, compiled->image, compiled->image_bytes, NULL);
  WIRE_ITEMS(wire, compiled->kernels, compiled->kernel_count, kernel_follow);
  text_list_follow(wire, &compiled->symbols);
  text_list_follow(wire, &compiled->linkage_names);
}

Compiled compiled_as_named(Arena *arena, const Unit *unit, Hash key) {
  CompiledKernel *kernels = KEEP(arena, CompiledKernel, unit->kernels.count);
  for (int k = 0; k < unit->kernels.count; k++)
    kernels[k] = (CompiledKernel){.function = unit->kernels.of[k], .spill_bytes = -1};
  return (Compiled){key,
                    unit->image,
                    unit->image_bytes,
                    kernels,
                    unit->kernels.count,
                    unit->symbols,
                    unit->linkage_names.of ? unit->linkage_names : unit->symbols,
                    0};
}

const char *compiled_symbol(const Compiled *compiled, const char *name) {
  int index = index_of_name(name, compiled->symbols.of, compiled->symbols.count);
  return index < 0 ? NULL : compiled->linkage_names.of[index];
}

const char *unit_architecture_option(const Unit *unit) {
  for (int k = 0; k < unit->options.count; k++) {
    const char *option = unit->options.of[k];
    if (has_prefix(option, "-arch") || has_prefix(option, "--gpu-architecture") || has_prefix(option, "-gencode"))
      return option;
  }
  return NULL;
}
