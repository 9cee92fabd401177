#include "formats/export_header_listing.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "formats/export_header.h"
#include "formats/export_header_macros.h"
#include "spec/describe.h"
#include "store/encode.h"

static const json_t *step_code(const json_t *pick, size_t step) {
  return json_object_get(json_array_get(json_object_get(pick, "steps"), step), "code");
}

static size_t step_count(const json_t *pick) { return json_array_size(json_object_get(pick, "steps")); }

static const json_t *first_code(const json_t *pick) {
  for (size_t s = 0; s < step_count(pick); s++)
    if (step_code(pick, s)) return step_code(pick, s);
  return NULL;
}

static bool same(const json_t *a, const json_t *b, const char *key) {
  return json_equal(json_object_get(a, key), json_object_get(b, key));
}

static void admit(Listing *listing, json_t *pick, bool is_default) {
  if (!pick || !json_era_pick_build(pick)) return;
  if (is_default && !listing->own) {
    listing->own = first_code(pick);
    listing->own_defines = true;
  }
  // Where a size reaches the compiler, the default has no single set of macros.
  if (is_default) listing->own_defines &= same(listing->own, first_code(pick), "defines");
  for (int v = 0; v < listing->count; v++)
    if (json_era_pick_build(listing->variants[v].pick) == json_era_pick_build(pick)) return;
  PUSH(listing->variants, listing->count) = (ListedVariant){.pick = pick};
}

static void gather(Listing *listing, const json_t *entries) {
  static const char *const roles[] = {"default", "plain", "best"};
  size_t e = 0;
  size_t k = 0;
  const json_t *entry = NULL;
  const json_t *item = NULL;
  for (int r = 0; r < COUNT_OF(roles); r++) {
    json_array_foreach (entries, e, entry) {
      if (strcmp(json_text_at(entry, "backend"), "cuda") != 0) continue;
      json_array_foreach (json_object_get(entry, "tunings"), k, item) admit(listing, pick_of(item, roles[r]), r == 0);
      json_array_foreach (json_object_get(json_object_get(entry, "recipe"), "args"), k, item)
        listing->has_symbols |= json_has(item, "symbol");
    }
  }
  if (!listing->own && listing->count > 0) listing->own = first_code(listing->variants[0].pick);
}

// The spec that was swept on this machine, which leads to the source.
static void find_spec(Listing *listing, const json_t *entry) {
  Error unused;
  DeviceFacts facts = facts_from_json(json_object_get(entry, "facts"));
  if (listing->has_spec) return;
  listing->has_spec = spec_load(json_text_at(entry, "spec_path"), &facts, &listing->spec, &unused) &&
                      strcmp(listing->spec.name, json_text_at(entry, "name")) == 0;
  if (!listing->has_spec) spec_free(&listing->spec);
}

// NULL if they are not at hand.
static const Sources *sources_of(Listing *listing, const json_t *pick, size_t step) {
  const Spec *spec = &listing->spec;
  Config config;
  Error unused;
  if (!listing->has_spec || step >= (size_t)spec->recipe.launch.step_count ||
      spec->recipe.launch.steps[step].fill >= 0 ||
      !config_from_json(&spec->recipe, json_object_get(pick, "params"), &config))
    return NULL;
  Env env = spec_env(spec, &spec->points[0], &config);
  const Sources *sources = build_sources(spec, &listing->cache, &spec->step_code[step], &env, &unused);
  return sources && strcmp(basename(sources->files[0].path), json_text_at(step_code(pick, step), "source")) == 0
             ? sources
             : NULL;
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
static bool add_macros(json_t *macros, const json_t *list, const char *flag) {
  bool all = true;
  size_t k = 0;
  const json_t *item = NULL;
  json_array_foreach (list, k, item) {
    const char *text = json_is_string(item) ? json_string_value(item) : "";
    if (has_prefix(text, flag)) all &= add_macro(macros, text + strlen(flag));
  }
  return all;
}

// Fills in the step's macros, and returns those that differ from the program's.
static json_t *changed_macros(const Listing *listing, ListedStep *step, json_t *given) {
  json_t *own = json_object();
  json_t *changed = json_object();
  const char *macro = NULL;
  json_t *value = NULL;
  add_macros(own, json_object_get(listing->own, "defines"), "");
  json_object_foreach (own, macro, value)
    if (!json_has(given, macro)) json_object_set_new(step->macros, macro, json_null());
  json_object_foreach (step->macros, macro, value)
    if (!listing->own_defines || !json_equal(value, json_object_get(own, macro)))
      json_object_set(changed, macro, value);
  json_decref(own);
  return changed;
}

static Form examine_inclusion(Listing *listing, ListedVariant *variant, size_t s) {
  ListedStep *step = &variant->steps[s];
  const Sources *sources = sources_of(listing, variant->pick, s);
  json_t *given = json_copy(step->macros);
  json_t *resets = json_object();
  const char *macro = NULL;
  json_t *value = NULL;
  add_macros(given, json_object_get(step->code, "options"), "-D");
  json_t *changed = changed_macros(listing, step, given);
  const char *obstacle =
      sources ? macros_obstacle(&listing->arena, sources, json_text_at(step->code, "kernel"), changed, given, resets)
              : NULL;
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

static Form examine_step(Listing *listing, ListedVariant *variant, size_t s) {
  const json_t *code = variant->steps[s].code;
  const json_t *defines = json_object_get(code, "defines");
  if (!c_is_contained(json_text_at(code, "kernel")) || !same(code, listing->own, "options") ||
      !same(code, listing->own, "source"))
    return FORM_UNAVAILABLE;
  if (listing->own_defines ? same(code, listing->own, "defines") : json_array_size(defines) == 0) {
    json_object_update(variant->relies_on, listing->own_macros);
    return FORM_OWN;
  }
  // Each inclusion would have symbols of its own, which the program does not set.
  if (listing->has_symbols || !add_macros(variant->steps[s].macros, defines, "")) return FORM_UNAVAILABLE;
  return examine_inclusion(listing, variant, s);
}

static void examine(Listing *listing, ListedVariant *variant) {
  variant->relies_on = json_object();
  variant->step_count = (int)MIN(step_count(variant->pick), MAX_STEPS);
  for (size_t s = 0; s < (size_t)variant->step_count; s++) {
    ListedStep *step = &variant->steps[s];
    *step = (ListedStep){step_code(variant->pick, s), FORM_OWN, json_object()};
    if (step->code && step->code == listing->own) listing->own_sources = sources_of(listing, variant->pick, s);
    if (step->code) step->form = examine_step(listing, variant, s);
    variant->form = MAX(variant->form, step->form);
  }
}

void header_listing_open(Listing *listing, const json_t *entries) {
  size_t k = 0;
  const json_t *entry = NULL;
  *listing = (Listing){.own_macros = json_object()};
  gather(listing, entries);
  json_array_foreach (entries, k, entry)
    if (strcmp(json_text_at(entry, "backend"), "cuda") == 0) find_spec(listing, entry);
  add_macros(listing->own_macros, json_object_get(listing->own, "options"), "-D");
  if (listing->own_defines) add_macros(listing->own_macros, json_object_get(listing->own, "defines"), "");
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
