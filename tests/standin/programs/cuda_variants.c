// How the stand-in driver runs a variant of a program's kernel. tuner/ptx/ptx.h says how one must be launched.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "program/names.h"
#include "standin/programs/standin.h"

HostEntry variant_entry(const HostModule *module, const VariantFacts *variant) {
  char name[sizeof variant->name];
  snprintf(name, sizeof name, "%.*s", (int)(strstr(variant->name, VARIANT_MARK) - variant->name), variant->name);
  const HostEntry *original = host_find(module, name);
  if (!original) abort();
  HostEntry entry = *original;
  entry.name = variant->name;
  for (int k = 0; k < 3 + variant->variable_count; k++, entry.arg_count++)
    entry.arg_bytes[entry.arg_count] = entry.arg_alignments[entry.arg_count] =
        k < 3 ? sizeof(uint32_t) : sizeof(void *);
  return entry;
}

static void **variable_args(CUfunction function, void **args) {
  return args + function->entry->arg_count - function->variant->variable_count;
}

HostIndex variant_logical_grid(CUfunction function, void **args) {
  void **sides = variable_args(function, args) - 3;
  return (HostIndex){*(unsigned *)sides[0], *(unsigned *)sides[1], *(unsigned *)sides[2]};
}

bool variant_fits(CUfunction function, HostIndex grid, HostIndex block, void **args) {
  const VariantFacts *variant = function->variant;
  const HostIndex logical = variant_logical_grid(function, args);
  return memcmp(&block, &variant->block, sizeof block) == 0 &&
         grid.x == howmany(logical.x * LOGICAL_BLOCK.x, block.x * (unsigned)variant->items) &&
         grid.y == howmany(logical.y * LOGICAL_BLOCK.y, block.y) &&
         grid.z == howmany(logical.z * LOGICAL_BLOCK.z, block.z);
}

// The kernel must use the module's first variables, and in their order.
static bool exchange_variables(CUfunction function, void **args, bool before_run) {
  const HostEntry *own = function->module->entries;
  for (int k = 0; k < function->variant->variable_count; k++, own++) {
    while (own->name && !own->address) own++;
    char *given = own->name ? memory_on_host(*(CUdeviceptr *)variable_args(function, args)[k], own->bytes) : NULL;
    if (!given) return false;
    memcpy(before_run ? own->address : given, before_run ? given : own->address, own->bytes);
  }
  return true;
}

HostFault variant_launch(CUfunction function, size_t shared_bytes, void **args) {
  if (!exchange_variables(function, args, true)) return HOST_ILLEGAL_ADDRESS;
  HostFault fault = host_launch(function->module, function->entry, variant_logical_grid(function, args), LOGICAL_BLOCK,
                                shared_bytes, args);
  exchange_variables(function, args, false);
  return fault;
}

uint64_t variant_time_ns(const VariantFacts *variant, uint64_t original_ns) {
  uint64_t ns = original_ns * (uint64_t)setting_number("variant_percent", 100) / 100;
  if (variant->block.x == 256) ns = ns * 4 / 5;
  if (variant->items == 2) ns = ns * 5 / 8;
  return variant->folded_args ? ns * (uint64_t)setting_number("folded_percent", 80) / 100 : ns;
}
