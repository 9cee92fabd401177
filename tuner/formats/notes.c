// Where a tuning comes from, and what to know before trusting it.
#include <string.h>

#include "formats/notes_check.h"
#include "formats/summary.h"
#include "spec/describe.h"

#define CUT_SHORT(count)                              \
  "The search was cut short: it tried %lld of " count \
  " configurations. To go on, sweep with a longer --budget or more --evals."

const char *json_era_tuning_origin(const json_t *tuning) {
  return json_has(tuning, "origin") ? json_text_at(tuning, "origin") : "measured";
}

static bool comes_from(const json_t *tuning, const char *origin) {
  return strcmp(json_era_tuning_origin(tuning), origin) == 0;
}

const char *tuning_marks(const json_t *tuning) {
  bool pinned = json_int_at(tuning, "pinned");
  if (comes_from(tuning, "imported")) return pinned ? "imported, pinned" : "imported";
  if (comes_from(tuning, "edited")) return pinned ? "edited, pinned" : "edited";
  return pinned ? "pinned" : "";
}

static bool is_unfinished(const json_t *tuning) {
  return comes_from(tuning, "measured") && !json_has(tuning, "settled");
}

const char *tuning_lack(const json_t *tuning) {
  if (is_unfinished(tuning)) return "(unfinished)";
  return json_era_tuning_was_cut_short(tuning) ? "(none was found)" : "(none is valid)";
}

static void note(json_t *notes, const char *sentence) { json_array_append_new(notes, json_string(sentence)); }

bool json_era_tuning_was_cut_short(const json_t *tuning) { return json_has(tuning, "tried"); }

json_t *tuning_shortfall(const json_t *tuning) {
  // A larger space is not counted, but sampled.
  const double surely_counted = 10000;
  double count = json_figure_at(tuning, "configurations");
  if (!json_era_tuning_was_cut_short(tuning)) return NULL;
  return json_sprintf(count <= surely_counted ? CUT_SHORT("%.0f") : CUT_SHORT("about %.3g"),
                      (long long)json_int_at(tuning, "tried"), count);
}

static const char *text_or(const json_t *row, const char *key, const char *otherwise) {
  return json_has(row, key) ? json_text_at(row, key) : otherwise;
}

static void note_serving(const json_t *tuning, json_t *notes) {
  const json_t *best = pick_of(tuning, "best");
  const json_t *untuned = json_object_get(json_object_get(tuning, "picks"), "default");
  const char *unchecked =
      comes_from(tuning, "measured") ? "the spec allows no other to check it at" : "it was not verified at others";
  if (best && !json_int_at(best, "any_size") && json_object_size(json_object_get(tuning, "sizes")) > 0)
    json_array_append_new(notes, json_sprintf("The best is served for this size alone: %s.",
                                              text_or(best, "any_size_message", unchecked)));
  if (best && same_pick(pick_of(tuning, "plain"), untuned) && !same_pick(best, untuned))
    note(notes, "An unchanged launch (tuner_find) keeps the default: the best needs other code, arguments or memory.");
  if (untuned && !pick_of(tuning, "default"))
    json_array_append_new(notes, json_sprintf("The default (%s) is itself %s, and is never served: %s.",
                                              pairs_text(json_object_get(untuned, "params")).text,
                                              json_text_at(untuned, "status"), json_text_at(untuned, "message")));
  else if (untuned && !json_int_at(tuning, "default_is_right"))
    json_array_append_new(notes, json_sprintf("The default is not served for untuned sizes: %s.",
                                              text_or(untuned, "any_size_message", unchecked)));
}

json_t *tuning_notes(const json_t *tuning) {
  const char *conditions = json_text_at(tuning, "conditions");
  const char *against = json_text_at(tuning, "checked_against");
  json_t *notes = json_array();
  if (comes_from(tuning, "imported")) note(notes, "It was imported, not measured here.");
  if (comes_from(tuning, "edited")) note(notes, "It was edited by hand, and is served as written.");
  if (json_int_at(tuning, "pinned")) note(notes, "It is pinned, so no sweep replaces it.");
  if (is_unfinished(tuning))
    note(notes, "Its last sweep did not finish; sweep again to resume it.");
  else if (!pick_of(tuning, "best"))
    note(notes,
         json_era_tuning_was_cut_short(tuning) ? "No valid configuration was found." : "No configuration is valid.");
  if (!is_unfinished(tuning) && json_era_tuning_was_cut_short(tuning))
    json_array_append_new(notes, tuning_shortfall(tuning));
  tuning_note_check(tuning, notes);
  note_serving(tuning, notes);
  if (strcmp(against, "default") == 0) note(notes, "Results are checked against the default only.");
  if (strcmp(against, "first") == 0) note(notes, "Results are checked against the first configuration only.");
  if (strstr(conditions, "throttled")) note(notes, "The GPU was throttling during the finals.");
  if (strstr(conditions, "busy")) note(notes, "Another process was using the GPU; the next sweep measures this again.");
  if (strstr(conditions, "load_unknown")) note(notes, "Other processes' load on this device cannot be known.");
  return notes;
}
