#include "program/program.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "table/chooser.h"

#define PARAM_NAME(NAME, name) #name,
const char *const variant_param_names[VARIANT_PARAM_COUNT] = {VARIANT_PARAMS(PARAM_NAME)};

static Tree program_of(Tree entry) { return tree_get(tree_get(entry, "recipe"), "program"); }

const char *program_function(Tree entry) {
  return table_entry_has_variants(entry) ? tree_text(tree_get(program_of(entry), "function")) : NULL;
}

bool pattern_byte(const char *pattern, size_t byte, uint8_t *value) {
  const char digits[] = {pattern[2 * byte], pattern[2 * byte + 1], '\0'};
  *value = (uint8_t)strtol(digits, NULL, 16);
  return isxdigit((unsigned char)digits[0]) && isxdigit((unsigned char)digits[1]);
}

static bool read_sides(Tree list, uint32_t *sides) {
  for (int d = 0; d < 3; d++) {
    Tree side;
    if (!tree_next(&list, &side) || tree_int(side, 0) < 1 || side.integer > INT32_MAX) return false;
    sides[d] = (uint32_t)side.integer;
  }
  return true;
}

// A pattern is as long as its argument, so comparing never reads past that.
static bool read_folded(Tree patterns, const Recipe *recipe, Arena *arena, ProgramKernel *kernel) {
  uint8_t *values = arena_alloc(arena, patterns.bytes + 1, 1);
  if (!values || !(kernel->folded = arena_alloc(arena, patterns.bytes / 4 + MAX_ARGS, sizeof *kernel->folded)))
    return false;
  TREE_FOREACH (item, patterns) {
    const char *pattern = tree_text(item);
    int arg = kernel->arg_count++;
    if (!pattern || arg >= recipe->arg_count || strlen(pattern) != 2 * (size_t)recipe->args[arg].bytes) return false;
    FoldedBytes *run = NULL;
    for (size_t byte = 0; byte < recipe->args[arg].bytes; byte++, values++) {
      bool is_folded = pattern_byte(pattern, byte, values);
      if (is_folded && !run)
        *(run = &kernel->folded[kernel->folded_count++]) = (FoldedBytes){arg, (uint16_t)byte, 0, values};
      if (is_folded) run->bytes++;
      if (!is_folded) run = NULL;
    }
  }
  return kernel->arg_count == recipe->launch.steps[0].arg_count &&
         kernel->arg_count + 3 + kernel->variable_count <= MAX_ARGS;
}

static int64_t param_value(const Variant *variant, VariantParam param, int64_t absent) {
  const Recipe *recipe = variant->plan.recipe;
  for (int p = 0; p < recipe->param_count; p++)
    if (strcmp(recipe->params[p].name, variant_param_names[param]) == 0) return variant->env.slot[SLOT_PARAMS + p];
  return absent;
}

static bool is_default(const Chooser *chooser, const Variant *variant) {
  return chooser->untuned >= 0 &&
         memcmp(&variant->env.slot[SLOT_PARAMS], &chooser->variants[chooser->untuned].env.slot[SLOT_PARAMS],
                (size_t)chooser->recipe.param_count * sizeof *variant->env.slot) == 0;
}

// An imported winner has no binary until a sweep has made it, and the original runs meanwhile.
static ProgramVariant read_winner(const Chooser *chooser) {
  Tree step = {0};
  const Point *point = chooser->point_count == 1 ? chooser->points : NULL;
  if (!point) return (ProgramVariant){.is_original = true};
  const Variant *variant = &chooser->variants[point->variant];
  Tree steps = tree_get(variant->stored, "steps");
  tree_next(&steps, &step);
  ProgramVariant read = {.items = (int)MIN(MAX(param_value(variant, VARIANT_ITEMS, 1), 1), UINT8_MAX),
                         .carveout = (int)param_value(variant, VARIANT_CARVEOUT, -1),
                         .is_folded = param_value(variant, VARIANT_FOLD, 0) != 0,
                         .binary = tree_int(tree_get(step, "binary"), -1),
                         .function = tree_text(tree_get(step, "function"))};
  memcpy(read.block, point->geometry.block, sizeof read.block);
  read.lacks_binary = read.binary < 0 && !is_default(chooser, variant);
  read.is_original = read.binary < 0 || !read.function || !strstr(read.function, VARIANT_MARK);
  return read;
}

bool program_read(Tree entry, Arena *arena, ProgramKernel *kernel) {
  Tree program = program_of(entry);
  Chooser *choosers = arena_alloc(arena, 2, sizeof *choosers);
  *kernel = (ProgramKernel){.function = program_function(entry),
                            .recorded.shared_bytes = (uint32_t)tree_int(tree_get(program, "shared"), 0)};
  if (!kernel->function || !choosers || !chooser_build(entry, false, arena, &choosers[0]) ||
      !chooser_build(entry, true, arena, &choosers[1]) ||
      !read_sides(tree_get(program, "grid"), kernel->recorded.grid) ||
      !read_sides(tree_get(program, "block"), kernel->recorded.block))
    return false;
  kernel->name = choosers->name;
  kernel->device = choosers->device;
  kernel->sm_count = (int)tree_int(tree_get(tree_get(entry, "facts"), "sm_count"), 0);
  kernel->code = strtoull(tree_text(tree_get(program, "code")), NULL, 16);
  TREE_FOREACH (name, tree_get(program, "variables"))
    if (kernel->variable_count == VARIANT_MAX_VARIABLES ||
        !(kernel->variables[kernel->variable_count++] = tree_text(name)))
      return false;
  kernel->best = read_winner(&choosers[0]);
  kernel->unfolded = read_winner(&choosers[1]);
  kernel->unfolded.is_original |= kernel->unfolded.is_folded;
  return read_folded(tree_get(program, "folded"), &choosers->recipe, arena, kernel);
}

double program_distance(const ProgramKernel *kernel, const Geometry *launch) {
  const Geometry *recorded = &kernel->recorded;
  double distance = 1;
  if (memcmp(launch->block, recorded->block, sizeof launch->block) != 0 ||
      launch->shared_bytes != recorded->shared_bytes)
    return 0;
  for (int d = 0; d < 3; d++) {
    if (launch->grid[d] == 0) return 0;
    if (launch->grid[d] != recorded->grid[d])
      distance *= (double)MAX(launch->grid[d], recorded->grid[d]) / MIN(launch->grid[d], recorded->grid[d]);
  }
  return distance <= NEAREST_MAX_RATIO ? distance : 0;
}

const ProgramVariant *program_choose(const ProgramKernel *kernel, const Geometry *launch, void *const *args) {
  if (!kernel->best.is_folded) return &kernel->best;
  if (kernel->best.is_original || memcmp(launch->grid, kernel->recorded.grid, sizeof launch->grid) != 0)
    return &kernel->unfolded;
  for (const FoldedBytes *run = kernel->folded; run < kernel->folded + kernel->folded_count; run++)
    if (memcmp((const char *)args[run->arg] + run->offset, run->value, run->bytes) != 0) return &kernel->unfolded;
  return &kernel->best;
}

bool variant_geometry(const ProgramVariant *variant, const Geometry *launch, Geometry *geometry) {
  *geometry = *launch;
  if (variant->items == 1 && memcmp(variant->block, launch->block, sizeof launch->block) == 0) return true;
  for (int d = 0; d < 3; d++) {
    uint64_t threads = (uint64_t)launch->grid[d] * launch->block[d];
    if (threads > INT32_MAX) return false;
    uint32_t step = variant->block[d] * (d == 0 ? (uint32_t)variant->items : 1);
    geometry->block[d] = variant->block[d];
    geometry->grid[d] = ((uint32_t)threads + step - 1) / step;
  }
  return geometry->grid[1] <= UINT16_MAX && geometry->grid[2] <= UINT16_MAX;
}
