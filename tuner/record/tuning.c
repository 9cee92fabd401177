#include "record/tuning.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

const char *const origin_names[ORIGIN_COUNT] = {"measured", "imported", "edited"};

const Field pin_fields[] = {
    {MEMBER(Pin, best, VALUES, IN_ALL), .required = IN_ALL}, {MEMBER(Pin, plain, VALUES, IN_ALL)}, {0}};

// Within each part of the export, the order is the export's.
const Field tuning_fields[] = {
    {MEMBER(Tuning, id, COUNT, IN_SELECTION)},
    {MEMBER(Tuning, sizes, VALUES, IN_ROW), .required = IN_ROW},
    {MEMBER(Tuning, ties, COUNT, IN_ROW | IN_EXPORT)},
    {MEMBER(Tuning, tried, COUNT, IN_ROW | IN_EXPORT)},
    {MEMBER(Tuning, configurations, AMOUNT, IN_ROW | IN_EXPORT)},
    {MEMBER(Tuning, bytes, AMOUNT, IN_ROW | IN_EXPORT)},
    {MEMBER(Tuning, flops, AMOUNT, IN_ROW | IN_EXPORT)},
    {MEMBER(Tuning, compiler, TEXT, IN_ROW | IN_PROVENANCE), .required = IN_ROW},
    {MEMBER(Tuning, driver, TEXT, IN_ROW | IN_PROVENANCE), .required = IN_ROW},
    {MEMBER(Tuning, checked_against, CHOICE, IN_ROW | IN_PROVENANCE), .required = IN_ROW, .choices = oracle_names},
    {MEMBER(Tuning, conditions, CONDITIONS, IN_ROW | IN_PROVENANCE)},
    {MEMBER(Tuning, tuned_at, TIME, IN_ROW | IN_PROVENANCE)},
    {MEMBER(Tuning, setup, NAME, IN_ROW | IN_FINGERPRINTS), .required = IN_ROW},
    {MEMBER(Tuning, oracle, NAME, IN_ROW | IN_FINGERPRINTS), .required = IN_ROW},
    {MEMBER(Tuning, given_code, TEXT, IN_ROW)},
    {MEMBER(Tuning, settled, SETTLED, IN_ROW | IN_FINGERPRINTS)},
    {MEMBER(Tuning, current, FLAG, IN_ROW), .required = IN_ROW},
    {MEMBER(Tuning, imported, FLAG, IN_ROW)},
    {MEMBER(Tuning, default_is_right, TRISTATE, IN_ROW)},
    {MEMBER(Tuning, search_ns, COUNT, IN_ROW), .required = IN_ROW},
    {MEMBER(Tuning, budget_ns, COUNT, IN_ROW)},
    {MEMBER(Tuning, pin, RECORD, IN_ROW), .members = pin_fields, .member_bytes = sizeof(Pin)},
    {MEMBER(Tuning, displaced, DOCUMENT, IN_ROW)},
    {0}};

const Field kernel_fields[] = {
    {MEMBER(Kernel, name, NAME, IN_ROW | IN_HEADING), .required = IN_ALL},
    {MEMBER(Kernel, backend, CHOICE, IN_ROW | IN_HEADING), .required = IN_ALL, .choices = backend_names},
    {MEMBER(Kernel, device, NAME, IN_ROW | IN_HEADING), .required = IN_ALL},
    {MEMBER(Kernel, sm_count, COUNT, IN_ROW)},
    {MEMBER(Kernel, id, COUNT, IN_SELECTION)},
    {MEMBER(Kernel, peak_bytes_per_s, AMOUNT, IN_ROW | IN_EXPORT)},
    {MEMBER(Kernel, peak_flops, AMOUNT, IN_ROW | IN_EXPORT)},
    {MEMBER(Kernel, facts, FACTS, IN_ROW | IN_EXPORT), .required = IN_ALL},
    {MEMBER(Kernel, recipe, RECIPE, IN_ROW | IN_EXPORT), .required = IN_ALL},
    {MEMBER(Kernel, code, TEXT, IN_ROW)},
    {MEMBER(Kernel, spec_path, TEXT, IN_ROW), .required = IN_ROW},
    {0}};

Tuning tuning_blank(void) {
  Tuning tuning = {0};
  record_clear(tuning_fields, &tuning);
  tuning.checked_against = ORACLE_NOTHING;
  tuning.search_ns = 0;
  return tuning;
}

Kernel kernel_blank(void) {
  Kernel kernel = {0};
  record_clear(kernel_fields, &kernel);
  return kernel;
}

StoredRecipe stored_recipe_from_json(Arena *arena, const json_t *document) {
  StoredRecipe recipe = {.document = keep_json(arena, document),
                         .sizes = texts_from_json(arena, json_object_get(document, "sizes")),
                         .exact = texts_from_json(arena, json_object_get(document, "exact")),
                         .compiled_sizes = texts_from_json(arena, json_object_get(document, "compiled_sizes")),
                         .params = texts_from_json(arena, json_object_get(document, "params")),
                         .compiled_params = texts_from_json(arena, json_object_get(document, "compiled_params")),
                         .untuned = values_from_json(arena, json_object_get(document, "default"))};
  recipe.is_of_program = json_has(document, "program");
  recipe.has_variants = json_has(json_object_get(document, "program"), "code");
  if (!recipe.compiled_params.of) recipe.compiled_params = recipe.params;
  return recipe;
}

void *keep_pushed(Arena *arena, void *items, int count, size_t item_bytes) {
  void *kept = must(arena_alloc(arena, (size_t)count + 1, item_bytes));
  if (items) memcpy(kept, items, (size_t)count * item_bytes);
  free(items);
  return kept;
}

static int by_size(const void *a, const void *b) {
  return values_compare(((const Tuning *)a)->sizes, ((const Tuning *)b)->sizes);
}

void kernel_sort_tunings(Arena *arena, Kernel *kernel) {
  EACH (Tuning, tuning, kernel->tunings) tuning->sizes = values_in_order(arena, tuning->sizes, kernel->recipe.sizes);
  if (kernel->tunings.of) qsort(kernel->tunings.of, (size_t)kernel->tunings.count, sizeof(Tuning), by_size);
}

Origin tuning_origin(const Tuning *tuning) {
  for (PickRole role = PICK_BEST; role <= PICK_PLAIN; role++)
    if (tuning->picks[role] && tuning->picks[role]->edited) return ORIGIN_EDITED;
  return tuning->imported ? ORIGIN_IMPORTED : ORIGIN_MEASURED;
}

bool tuning_is_pinned(const Tuning *tuning) {
  const Pick *best = tuning->picks[PICK_BEST];
  return tuning->pin && best && values_equal(tuning->pin->best, best->result.params);
}

void tuning_pin(Arena *arena, Tuning *tuning) {
  const Pick *plain = tuning->picks[PICK_PLAIN];
  if (!pick_is_ok(tuning->picks[PICK_BEST])) return;
  tuning->pin = KEEP(arena, Pin, 1);
  *tuning->pin = (Pin){tuning->picks[PICK_BEST]->result.params, plain ? plain->result.params : (Values){0}};
}

bool tuning_has_picks(const Tuning *tuning) {
  for (int role = 0; role < PICK_COUNT; role++)
    if (tuning->picks[role]) return true;
  return false;
}

bool tuning_has_older_check(const Tuning *tuning) {
  for (int role = 0; role < PICK_COUNT; role++)
    if (tuning->picks[role] && !tuning->picks[role]->edited && verdict_is_older(&tuning->picks[role]->result))
      return true;
  return false;
}

double tuning_speedup(const Tuning *tuning, PickRole role) {
  const Pick *other = tuning_valid_pick(tuning, role);
  const Pick *best = tuning_valid_pick(tuning, PICK_BEST);
  return other && best ? other->result.median_ns / best->result.median_ns : NAN;
}

#define CUT_SHORT(count)                                     \
  "The search was cut short: it tried %" PRId64 " of " count \
  " configurations. To go on, sweep with a longer --budget or more --evals."

Pairs tuning_shortfall_text(const Tuning *tuning) {
  // A larger space is not counted, but sampled.
  const double surely_counted = 10000;
  Pairs sentence = {""};
  if (tuning_was_cut_short(tuning))
    snprintf(sentence.text, sizeof sentence.text,
             tuning->configurations <= surely_counted ? CUT_SHORT("%.0f") : CUT_SHORT("about %.3g"), tuning->tried,
             tuning->configurations);
  return sentence;
}
