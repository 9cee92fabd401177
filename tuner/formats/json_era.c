#include "formats/json_era.h"

#include <string.h>

#include "base/memory.h"
#include "formats/notes.h"
#include "formats/summary.h"

static Tuning tuning_from(Arena *arena, const json_t *object) {
  Tuning tuning = tuning_blank();
  record_from_json(tuning_fields, IN_ROW | IN_SELECTION, object, arena, &tuning);
  for (int role = 0; role < PICK_COUNT; role++) {
    const json_t *pick = json_object_get(json_object_get(object, "picks"), pick_roles[role]);
    if (!pick) continue;
    *(tuning.picks[role] = KEEP(arena, Pick, 1)) = pick_blank();
    record_from_json(pick_fields, IN_PICK, pick, arena, tuning.picks[role]);
  }
  return tuning;
}

bool summary_print(Store *store, const json_t *kernel, const json_t *tuning, FILE *out, Error *error) {
  Arena arena = {0};
  StatusCounts counts;
  const Tuning typed = tuning_from(&arena, tuning);
  bool ok = store_count_statuses(store, typed.id, &arena, &counts, error);
  if (ok)
    summary_write(&(Kernel){.name = json_text_at(kernel, "name"), .device = json_text_at(kernel, "device")}, &typed,
                  &counts, out);
  arena_free(&arena);
  return ok;
}

json_t *pick_of(const json_t *tuning, const char *role) {
  json_t *pick = json_object_get(json_object_get(tuning, "picks"), role);
  return strcmp(json_text_at(pick, "status"), "ok") == 0 ? pick : NULL;
}

double speedup_over(const json_t *tuning, const char *role) {
  return json_figure_at(pick_of(tuning, role), "median_ns") / json_figure_at(pick_of(tuning, "best"), "median_ns");
}

bool json_era_tuning_was_cut_short(const json_t *tuning) { return json_has(tuning, "tried"); }

json_t *tuning_shortfall(const json_t *tuning) {
  const Tuning typed = {.tried = json_int_at(tuning, "tried"),
                        .configurations = json_figure_at(tuning, "configurations")};
  return json_era_tuning_was_cut_short(tuning) ? json_string(tuning_shortfall_text(&typed).text) : NULL;
}

bool same_pick(const json_t *a, const json_t *b) {
  return a && b && json_equal(json_object_get(a, "params"), json_object_get(b, "params"));
}

const char *json_era_tuning_origin(const json_t *tuning) {
  return json_has(tuning, "origin") ? json_text_at(tuning, "origin") : "measured";
}

const char *tuning_marks(const json_t *tuning) {
  bool pinned = json_int_at(tuning, "pinned");
  if (strcmp(json_era_tuning_origin(tuning), "imported") == 0) return pinned ? "imported, pinned" : "imported";
  if (strcmp(json_era_tuning_origin(tuning), "edited") == 0) return pinned ? "edited, pinned" : "edited";
  return pinned ? "pinned" : "";
}

json_t *tuning_notes(const json_t *tuning) {
  Arena arena = {0};
  const Tuning typed = tuning_from(&arena, tuning);
  const Texts notes = notes_of(&arena, &typed);
  json_t *list = json_array();
  for (int k = 0; k < notes.count; k++) json_array_append_new(list, json_text(notes.of[k]));
  arena_free(&arena);
  return list;
}

void overview_add(Columns *columns, const json_t *kernel) {
  size_t k = 0;
  const json_t *packed = NULL;
  json_array_foreach (json_object_get(kernel, "tunings"), k, packed) {
    Arena arena = {0};
    json_t *tuning = tuning_unpack(packed);
    Tuning typed = tuning_from(&arena, tuning);
    summary_add_overview(columns, &(Kernel){.name = json_text_at(kernel, "name"), .tunings = {&typed, 1}},
                         json_text_at(kernel, "device"));
    json_decref(tuning);
    arena_free(&arena);
  }
}
