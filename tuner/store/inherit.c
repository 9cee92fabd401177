// An export has less than the database that it came from. Importing it there must not lose the rest.
#include <math.h>
#include <string.h>

#include "base/file.h"
#include "store/catalog.h"
#include "store/encode.h"
#include "store/merge.h"

static bool same_member(const json_t *a, const json_t *b, const char *key) {
  return json_equal(json_object_get(a, key), json_object_get(b, key));
}

// Exported times are in whole nanoseconds, and fractions in thousandths. Timers are coarse, so two runs often share a
// median.
static bool is_original_of(const json_t *stored, const json_t *pick) {
  static const char *const figures[] = {"median_ns", "low_ns", "high_ns", "achieved_occupancy", "sm_imbalance"};
  for (int k = 0; k < COUNT_OF(figures); k++)
    if (json_has(stored, figures[k]) != json_has(pick, figures[k]) ||
        fabs(json_figure_at(stored, figures[k]) - json_figure_at(pick, figures[k])) >
            (has_suffix(figures[k], "_ns") ? 0.501 : 0.000501))
      return false;
  return same_member(stored, pick, "key") && same_member(stored, pick, "params") &&
         same_member(stored, pick, "status") && json_int_at(stored, "any_size") == json_int_at(pick, "any_size") &&
         (json_has(stored, "reach") ? same_member(stored, pick, "reach") : !json_has(pick, "reach"));
}

// An edited pick has no key to tell by. With one setup and recipe, the parameters that reach the compiler decide.
static bool shares_binaries(const json_t *stored, const json_t *pick, const json_t *recipe) {
  if (json_era_pick_build(stored) != json_era_pick_build(pick)) return false;
  if (!json_int_at(pick, "edited")) return same_member(stored, pick, "key") && same_member(stored, pick, "params");
  size_t k = 0;
  const json_t *name = NULL;
  json_array_foreach (json_object_get(recipe, json_has(recipe, "compiled_params") ? "compiled_params" : "params"), k,
                      name)
    if (!same_member(json_object_get(stored, "params"), json_object_get(pick, "params"), json_string_value(name)))
      return false;
  return true;
}

static json_t *with_binaries_of(const json_t *stored, const json_t *pick) {
  static const char *const lent[] = {"binary", "function", "symbols"};
  json_t *copy = json_deep_copy(pick);
  size_t s = 0;
  json_t *step = NULL;
  json_array_foreach (json_object_get(copy, "steps"), s, step)
    for (int k = 0; json_has(step, "code") && k < COUNT_OF(lent); k++)
      json_object_set(step, lent[k], json_object_get(json_array_get(json_object_get(stored, "steps"), s), lent[k]));
  return copy;
}

static json_t *inherit_pick(json_t *pick, const json_t *stored_picks, const json_t *recipe) {
  const char *role = NULL;
  json_t *stored = NULL;
  json_object_foreach ((json_t *)stored_picks, role, stored)
    if (is_original_of(stored, pick)) return json_incref(stored);
  json_object_foreach ((json_t *)stored_picks, role, stored)
    if (json_era_pick_has_binaries(stored) && shares_binaries(stored, pick, recipe))
      return with_binaries_of(stored, pick);
  return json_incref(pick);
}

// An entry that was written by hand may leave the default out, which does not make that right.
static void keep_verdict_on_default(json_t *tuning, const json_t *stored) {
  json_t *picks = json_object_get(tuning, "picks");
  json_t *untuned = json_object_get(json_object_get(stored, "picks"), "default");
  if (!untuned || json_has(picks, "default") || json_int_at(stored, "default_is_right") ||
      !same_member(tuning, stored, "recipe"))
    return;
  json_object_set(picks, "default", untuned);
  json_object_set_new(tuning, "default_is_right", json_false());
}

void merge_inherit(json_t *tuning, const json_t *stored) {
  // The stored measurements stay, and so does the time that they took.
  if (json_int_at(stored, "search_ns") > 0) json_object_set(tuning, "search_ns", json_object_get(stored, "search_ns"));
  keep_verdict_on_default(tuning, stored);
  // Under another recipe the arguments may not be those that the binaries take.
  const json_t *recipe = json_object_get(tuning, "recipe");
  if (json_has(stored, "recipe") && !same_member(recipe, json_object_get(stored, "recipe"), "args")) return;
  const char *role = NULL;
  json_t *pick = NULL;
  json_object_foreach (json_object_get(tuning, "picks"), role, pick)
    json_object_set_new(json_object_get(tuning, "picks"), role,
                        inherit_pick(pick, json_object_get(stored, "picks"), recipe));
  if (!same_member(tuning, stored, "tuned_at")) return;
  // It is this database's own result, come back.
  json_object_set(tuning, "imported", json_object_get(stored, "imported"));
  bool has_idle_pin = json_has(stored, "pin") && !json_int_at(stored, "pinned");
  if (has_idle_pin && !json_has(tuning, "pin") && same_member(tuning, stored, "picks"))
    json_object_set(tuning, "pin", json_object_get(stored, "pin"));
  tuning_set_standing(tuning);
}
