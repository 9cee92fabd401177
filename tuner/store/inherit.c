// An export has less than the database that it came from. Importing it there must not lose the rest.
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "store/merge.h"

static bool same_measurement(const Pick *a, const Pick *b) {
  return strcmp(a->result.key, b->result.key) == 0 && picks_are_one_config(a, b);
}

static bool rounds_to(double stored, double exported, double step) {
  return isnan(stored) ? isnan(exported) : fabs(stored - exported) <= 0.501 * step;
}

static bool same_reach(Ranges a, Ranges b) {
  bool same = a.count == b.count;
  EACH (const NamedRange, range, a) {
    bool found = false;
    EACH (const NamedRange, other, b)
      found |= strcmp(range->name, other->name) == 0 && range->low == other->low && range->high == other->high;
    same &= found;
  }
  return same;
}

// Exported times are in whole nanoseconds, and fractions in thousandths. Timers are coarse, so two runs often share a
// median.
static bool is_original_of(const Pick *stored, const Pick *pick) {
  const Measurement *fine = &stored->result;
  const Measurement *rough = &pick->result;
  return rounds_to(fine->median_ns, rough->median_ns, 1) && rounds_to(fine->low_ns, rough->low_ns, 1) &&
         rounds_to(fine->high_ns, rough->high_ns, 1) &&
         rounds_to(fine->achieved_occupancy, rough->achieved_occupancy, 1e-3) &&
         rounds_to(fine->sm_imbalance, rough->sm_imbalance, 1e-3) && same_measurement(stored, pick) &&
         fine->status == rough->status && (fine->any_size == YES) == (rough->any_size == YES) &&
         same_reach(stored->reach, pick->reach);
}

// An edited pick has no key to tell by. With one setup and recipe, the parameters that reach the compiler decide.
static bool shares_binaries(Arena *arena, const Pick *stored, const Pick *pick, const StoredRecipe *recipe) {
  if (!pick_has_binaries(stored) || pick_build(stored) != pick_build(pick)) return false;
  if (!pick->edited) return same_measurement(stored, pick);
  return values_equal(values_in_order(arena, stored->result.params, recipe->compiled_params),
                      values_in_order(arena, pick->result.params, recipe->compiled_params));
}

static Pick *with_binaries_of(Arena *arena, const Pick *stored, const Pick *pick) {
  Pick *copy = pick_copy(arena, pick);
  for (int s = 0; s < MIN(copy->steps.count, stored->steps.count); s++) {
    PickStep *step = &copy->steps.of[s];
    if (!step->code) continue;
    step->binary = stored->steps.of[s].binary;
    step->function = stored->steps.of[s].function;
    step->symbols = stored->steps.of[s].symbols;
  }
  return copy;
}

static Pick *inherit_pick(Arena *arena, Pick *pick, const Tuning *stored, const StoredRecipe *recipe) {
  for (int role = 0; role < PICK_COUNT; role++)
    if (stored->picks[role] && is_original_of(stored->picks[role], pick)) return stored->picks[role];
  for (int role = 0; role < PICK_COUNT; role++)
    if (stored->picks[role] && shares_binaries(arena, stored->picks[role], pick, recipe))
      return with_binaries_of(arena, stored->picks[role], pick);
  return pick;
}

static bool take_same_arguments(const char *recipe, const char *other) {
  json_t *a = json_loads(recipe, 0, NULL);
  json_t *b = json_loads(other, 0, NULL);
  bool same = json_equal(json_object_get(a, "args"), json_object_get(b, "args"));
  json_decref(a);
  json_decref(b);
  return same;
}

void merge_inherit(Arena *arena, const StoredRecipe *recipe, Claim *offered, const Claim *stored) {
  Tuning *tuning = &offered->tuning;
  const Tuning *own = &stored->tuning;
  bool same_recipe = stored->recipe && strcmp(stored->recipe, recipe->document) == 0;
  // The stored measurements stay, and so does the time that they took.
  tuning->search_ns = own->search_ns;
  // An entry that was written by hand may leave the default out, which does not make that right.
  if (same_recipe && own->picks[PICK_DEFAULT] && !tuning->picks[PICK_DEFAULT] && own->default_is_right != YES) {
    tuning->picks[PICK_DEFAULT] = own->picks[PICK_DEFAULT];
    tuning->default_is_right = NO;
  }
  // Under another recipe the arguments may not be those that the binaries take.
  if (stored->recipe && !same_recipe && !take_same_arguments(recipe->document, stored->recipe)) return;
  bool same_picks = true;
  for (int role = 0; role < PICK_COUNT; role++) {
    if (tuning->picks[role]) tuning->picks[role] = inherit_pick(arena, tuning->picks[role], own, recipe);
    same_picks &= tuning->picks[role] == own->picks[role] || picks_equal(tuning->picks[role], own->picks[role]);
  }
  if (!own->tuned_at[0] || strcmp(tuning->tuned_at, own->tuned_at) != 0) return;
  // It is this database's own result, come back.
  tuning->imported = own->imported;
  if (same_picks && !tuning->pin && !tuning_is_pinned(own)) tuning->pin = own->pin;
}
