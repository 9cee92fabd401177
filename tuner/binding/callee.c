// Opening a callee, and giving it tables.
#include "binding/callee.h"

#include <stdlib.h>
#include <string.h>

#include "client/places.h"

// One that a scalar carries is the caller's to say: an image's width, for one, cannot be told from its length.
static void read_assumed_sizes(Callee *callee, Tree only_values) {
  const Recipe *recipe = &callee->recipe;
  uint64_t carried = 0;
  for (const Arg *arg = recipe->args; arg < recipe->args + recipe->arg_count; arg++)
    if (arg->kind == ARG_SCALAR && binding_passing(callee, (int)(arg - recipe->args)) == PASSING_OPTIONAL)
      carried |= arg_value_uses(arg);
  for (int k = 0; k < recipe->size_count; k++) {
    Tree value = tree_get(only_values, recipe->sizes[k]);
    if (value.kind != TREE_INT || (carried & SLOT_BIT(SLOT_SIZES + k))) continue;
    callee->assumed |= SLOT_BIT(SLOT_SIZES + k);
    callee->assumed_values[k] = value.integer;
  }
}

Callee *binding_open(const void *description, size_t bytes) {
  Callee *callee = calloc(1, sizeof *callee);
  void *kept = callee ? arena_alloc(&callee->arena, bytes, 1) : NULL;
  Tree tree = kept ? tree_root(memcpy(kept, description, bytes), bytes) : (Tree){0};
  if (!kept || !recipe_read(tree, &callee->arena, &callee->recipe)) {
    binding_close(callee);
    return NULL;
  }
  int arg = 0;
  TREE_FOREACH (has_content, tree_get(tree, "initialised"))
    callee->initialised |= (uint64_t)tree_int(has_content, 0) << arg++;
  read_assumed_sizes(callee, tree_get(tree, "only_values"));
  callee->is_disabled = switch_is_on("TUNER_DISABLE");
  return callee;
}

static void table_free(CalleeTable *table) {
  kernel_clear(&table->best);
  kernel_clear(&table->untuned);
  listing_close(&table->listing);
  free(table);
}

void binding_close(Callee *callee) {
  if (!callee) return;
  for (CalleeTable *table = callee->tables, *next = NULL; table; table = next) {
    next = table->next;
    table_free(table);
  }
  arena_free(&callee->arena);
  free(callee);
}

// The same on every device.
static const char *fingerprint_of(const CalleeTable *table) {
  const Listing *listing = &table->listing;
  return listing->entries ? tree_text(tree_get(tree_get(listing->entries->tree, "recipe"), "fingerprint")) : "";
}

BindingStatus binding_add_table(Callee *callee, const char *signature, const void *table, size_t bytes) {
  CalleeTable *added = calloc(1, sizeof *added + bytes);
  if (!added) return binding_fail(BINDING_FAILED, "out of memory");
  bool logs = switch_is_on("TUNER_LOG");
  driver_watch_forks();
  const char *problem = listing_open(NULL, memcpy(added->bytes, table, bytes), bytes, &added->listing);
  if (!problem) problem = kernel_bind(&added->listing, &(Search){.signature = signature}, logs, &added->best);
  if (!problem)
    problem = kernel_bind(&added->listing, &(Search){signature, NULL, {.default_only = true}}, false, &added->untuned);
  const CalleeTable *earlier = callee->tables;
  if (!problem && earlier && strcmp(fingerprint_of(added), fingerprint_of(earlier)) != 0)
    problem = "its source or spec has changed since its first call; call tuner.kernel again";
  if (problem) {
    table_free(added);
    return binding_fail(BINDING_FAILED, "%s", problem);
  }
  added->next = callee->tables;
  while (!atomic_compare_exchange_weak(&callee->tables, &added->next, added)) continue;
  return BINDING_DONE;
}

// Scratch that must start with a content is the caller's to keep that way.
Passing binding_passing(const Callee *callee, int index) {
  const Arg *arg = &callee->recipe.args[index];
  if (arg->kind == ARG_BUFFER && arg->role == ROLE_SCRATCH && !(callee->initialised >> index & 1))
    return PASSING_SCRATCH;
  if (arg_must_be_given(&callee->recipe, index)) return PASSING_REQUIRED;
  if (arg->kind == ARG_BUFFER) return PASSING_BY_NAME;
  return arg->kind == ARG_SCALAR && !arg_is_made(&callee->recipe, arg) ? PASSING_OPTIONAL : PASSING_MADE;
}
