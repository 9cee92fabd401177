#include "formats/export_header_listing.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "formats/export_header.h"
#include "formats/export_header_macros.h"

static const StepCode *first_code(const Pick *pick) {
  EACH (const PickStep, step, pick->steps)
    if (step->code) return step->code;
  return NULL;
}

static bool same(Texts a, Texts b) {
  bool equal = a.count == b.count;
  for (int k = 0; equal && k < a.count; k++) equal = strcmp(a.of[k], b.of[k]) == 0;
  return equal;
}

static void admit(Listing *listing, const Pick *pick, bool is_default) {
  uint64_t build = pick_build(pick);
  if (!build) return;
  if (is_default && !listing->own) {
    listing->own = first_code(pick);
    listing->own_defines = true;
  }
  // Where a size reaches the compiler, the default has no single set of macros.
  if (is_default) listing->own_defines &= same(listing->own->defines, first_code(pick)->defines);
  for (int v = 0; v < listing->count; v++)
    if (listing->variants[v].build == build) return;
  PUSH(listing->variants, listing->count) = (ListedVariant){.pick = pick, .build = build};
}

static void gather(Listing *listing, Kernels entries) {
  static const PickRole roles[] = {PICK_DEFAULT, PICK_PLAIN, PICK_BEST};
  for (int r = 0; r < COUNT_OF(roles); r++)
    EACH (const Kernel, entry, entries)
      for (int t = 0; backend_traits(entry->backend)->has_header_variants && t < entry->tunings.count; t++)
        admit(listing, tuning_valid_pick(&entry->tunings.of[t], roles[r]), roles[r] == PICK_DEFAULT);
  if (!listing->own && listing->count > 0) listing->own = first_code(listing->variants[0].pick);
}

static bool has_symbols(const StoredRecipe *recipe) {
  json_t *document = json_loads(recipe->document, 0, NULL);
  bool found = false;
  size_t k = 0;
  const json_t *arg = NULL;
  json_array_foreach (json_object_get(document, "args"), k, arg) found |= json_has(arg, "symbol");
  json_decref(document);
  return found;
}

// The spec that was swept on this machine, which leads to the source.
static void find_spec(Listing *listing, const Kernel *entry) {
  Error unused;
  if (listing->has_spec) return;
  listing->has_spec = spec_load(entry->spec_path, &entry->facts, &listing->spec, &unused) &&
                      strcmp(listing->spec.name, entry->name) == 0;
  if (!listing->has_spec) spec_free(&listing->spec);
}

// NULL if they are not at hand.
static const Sources *sources_of(Listing *listing, const Pick *pick, int step) {
  const Spec *spec = &listing->spec;
  Config config;
  Error unused;
  if (!listing->has_spec || step >= spec->recipe.launch.step_count || spec->recipe.launch.steps[step].fill >= 0 ||
      !values_to_config(pick->result.params, &spec->recipe, &config))
    return NULL;
  Env env = spec_env(spec, &spec->points[0], &config);
  const Sources *sources = build_sources(spec, &listing->cache, &spec->step_code[step], &env, &unused);
  return sources && strcmp(basename(sources->files[0].path), pick->steps.of[step].code->source) == 0 ? sources : NULL;
}

// From NAME=VALUE, or NAME for 1. False if it cannot stand in generated C.
static bool add_macro(json_t *macros, const char *define) {
  size_t length = 0;
  while (is_word_character(define[length])) length++;
  if (!length || strchr("0123456789", define[0]) || !strchr("=", define[length]) || !c_is_contained(define))
    return false;
  char *macro = must(strndup(define, length));
  json_object_set_new(macros, macro, json_text(define[length] ? define + length + 1 : "1"));
  free(macro);
  return true;
}

// Those of the list that start with `flag`.
static bool add_macros(json_t *macros, Texts list, const char *flag) {
  bool all = true;
  EACH (const char *, text, list)
    if (has_prefix(*text, flag)) all &= add_macro(macros, *text + strlen(flag));
  return all;
}

// Fills in the step's macros, and returns those that differ from the program's.
static json_t *changed_macros(const Listing *listing, ListedStep *step, json_t *given) {
  json_t *own = json_object();
  json_t *changed = json_object();
  const char *macro = NULL;
  json_t *value = NULL;
  add_macros(own, listing->own->defines, "");
  json_object_foreach (own, macro, value)
    if (!json_has(given, macro)) json_object_set_new(step->macros, macro, json_null());
  json_object_foreach (step->macros, macro, value)
    if (!listing->own_defines || !json_equal(value, json_object_get(own, macro)))
      json_object_set(changed, macro, value);
  json_decref(own);
  return changed;
}

static Form examine_inclusion(Listing *listing, ListedVariant *variant, int s) {
  ListedStep *step = &variant->steps[s];
  const Sources *sources = sources_of(listing, variant->pick, s);
  json_t *given = json_copy(step->macros);
  json_t *resets = json_object();
  const char *macro = NULL;
  json_t *value = NULL;
  add_macros(given, step->code->options, "-D");
  json_t *changed = changed_macros(listing, step, given);
  const char *obstacle =
      sources ? macros_obstacle(&listing->arena, sources, step->code->kernel, changed, given, resets) : NULL;
  if (obstacle) variant->obstacle = obstacle;
  json_object_foreach (resets, macro, value) json_object_set_new(step->macros, macro, json_null());
  // Headers that the program has included already have seen its values of the others.
  json_object_foreach (listing->own_macros, macro, value)
    if (!json_object_get(changed, macro)) json_object_set(variant->relies_on, macro, value);
  json_decref(changed);
  json_decref(resets);
  json_decref(given);
  return obstacle ? FORM_UNAVAILABLE : sources ? FORM_INCLUDED : FORM_UNCHECKED;
}

static Form examine_step(Listing *listing, ListedVariant *variant, int s) {
  const StepCode *code = variant->steps[s].code;
  if (!c_is_contained(code->kernel) || !same(code->options, listing->own->options) ||
      strcmp(code->source, listing->own->source) != 0)
    return FORM_UNAVAILABLE;
  if (listing->own_defines ? same(code->defines, listing->own->defines) : code->defines.count == 0) {
    json_object_update(variant->relies_on, listing->own_macros);
    return FORM_OWN;
  }
  // Each inclusion would have symbols of its own, which the program does not set.
  if (listing->has_symbols || !add_macros(variant->steps[s].macros, code->defines, "")) return FORM_UNAVAILABLE;
  return examine_inclusion(listing, variant, s);
}

static void examine(Listing *listing, ListedVariant *variant) {
  variant->relies_on = json_object();
  variant->step_count = MIN(variant->pick->steps.count, MAX_STEPS);
  for (int s = 0; s < variant->step_count; s++) {
    ListedStep *step = &variant->steps[s];
    *step = (ListedStep){variant->pick->steps.of[s].code, FORM_OWN, json_object()};
    if (step->code && step->code == listing->own) listing->own_sources = sources_of(listing, variant->pick, s);
    if (step->code) step->form = examine_step(listing, variant, s);
    variant->form = MAX(variant->form, step->form);
  }
}

void header_listing_open(Listing *listing, Kernels entries) {
  *listing = (Listing){.own_macros = json_object()};
  gather(listing, entries);
  if (!listing->own) return;
  EACH (const Kernel, entry, entries) {
    if (!backend_traits(entry->backend)->has_header_variants) continue;
    listing->has_symbols |= has_symbols(&entry->recipe);
    find_spec(listing, entry);
  }
  add_macros(listing->own_macros, listing->own->options, "-D");
  if (listing->own_defines) add_macros(listing->own_macros, listing->own->defines, "");
  for (int v = 0; v < listing->count; v++) examine(listing, &listing->variants[v]);
}

void header_listing_close(Listing *listing) {
  for (int v = 0; v < listing->count; v++) {
    for (int s = 0; s < listing->variants[v].step_count; s++) json_decref(listing->variants[v].steps[s].macros);
    json_decref(listing->variants[v].relies_on);
  }
  free(listing->variants);
  json_decref(listing->own_macros);
  source_cache_free(&listing->cache);
  if (listing->has_spec) spec_free(&listing->spec);
  arena_free(&listing->arena);
}
