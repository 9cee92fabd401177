#include "formats/json_era.h"

#include <string.h>

#include "base/memory.h"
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
