#include "store/forget.h"

#include "base/memory.h"
#include "store/failures.h"
#include "store/sql.h"

#define BARRING_ROWS                                                                                            \
  "SELECT there.id FROM tunings there CROSS JOIN measurements m ON m.tuning_id = there.id WHERE " WAS_GIVEN_TO( \
      STORED_CODE) " AND " IS_EVIDENCE

typedef struct {
  Doomed *doomed;
  void *context;
  json_t *rows;  // of those that were chosen
} Selection;

static TuningBrief brief_of(const json_t *row, Arena *arena) {
  TuningBrief brief = {kernel_blank(),
                       values_from_json(arena, json_object_get(row, "sizes")),
                       json_int_at(row, "current"),
                       json_int_at(row, "has_pin"),
                       json_int_at(row, "bars"),
                       json_figure_at(row, "age_s"),
                       json_int_at(row, "measurements")};
  record_from_json(kernel_fields, IN_ROW, row, arena, &brief.kernel);
  return brief;
}

// Takes `rows`.
static TuningBriefs briefs_of(json_t *rows, Arena *arena) {
  TuningBriefs briefs = {KEEP(arena, TuningBrief, json_array_size(rows)), (int)json_array_size(rows)};
  for (int k = 0; k < briefs.count; k++) briefs.of[k] = brief_of(json_array_get(rows, (size_t)k), arena);
  json_decref(rows);
  return briefs;
}

static void consider(void *context, json_t *row) {
  Selection *selection = context;
  Arena arena = {0};
  json_t *sizes = json_object_get(row, "sizes");
  Texts names = texts_from_json(&arena, json_object_get(json_object_get(row, "recipe"), "sizes"));
  json_t *ordered = values_to_json(values_in_order(&arena, values_from_json(&arena, sizes), names));
  // Those of an earlier recipe may have other names.
  json_object_update_missing(ordered, sizes);
  json_object_set_new(row, "sizes", ordered);
  json_object_del(row, "recipe");
  TuningBrief brief = brief_of(row, &arena);
  if (selection->doomed(selection->context, &brief)) json_array_append(selection->rows, row);
  arena_free(&arena);
}

static bool drop_results(Store *store, const json_t *tunings, Error *error) {
  return sql_for_all(store, "DELETE FROM measurements WHERE tuning_id = :id", tunings, NULL, error) &&
         sql_for_all(store, "DELETE FROM picks WHERE tuning_id = :id", tunings, NULL, error) &&
         sql_for_all(store, "DELETE FROM tunings WHERE id = :id", tunings, NULL, error) &&
         sql_exec(store,
                  "DELETE FROM kernels WHERE id NOT IN (SELECT kernel_id FROM tunings); "
                  "DELETE FROM devices WHERE id NOT IN (SELECT device_id FROM kernels)",
                  error) &&
         sql_drop_unused_binaries(store, error);
}

bool store_forget(Store *store, Doomed *doomed, void *context, Forgetting what, Arena *arena, TuningBriefs *chosen,
                  Error *error) {
  // A sweep that did not finish is as old as its last measurement.
  static const char list[] =
      "SELECT t.id, k.recipe, k.name, d.backend, d.name AS device, d.sm_count, t.sizes, t.current, t.pin IS NOT NULL "
      "AS has_pin, "
      "t.id IN (" BARRING_ROWS
      ") AS bars, "
      "strftime('%s', 'now') - strftime('%s', CASE WHEN t.settled IS NOT NULL THEN t.tuned_at ELSE "
      "coalesce((SELECT max(measured_at) FROM measurements WHERE tuning_id = t.id), t.tuned_at) END) AS age_s, "
      "(SELECT count(*) FROM measurements WHERE tuning_id = t.id) AS measurements "
      "FROM tunings t JOIN kernels k ON k.id = t.kernel_id JOIN devices d ON d.id = k.device_id "
      "ORDER BY k.name, d.backend, d.name, d.sm_count, length(t.sizes), t.sizes, t.current DESC";
  if (!sql_exec(store, what == FORGET_NOTHING ? "BEGIN" : "BEGIN IMMEDIATE", error)) return false;
  Selection selection = {doomed, context, json_array()};
  bool ok = sql_each(store, list, NULL, consider, &selection, error);
  bool changes = ok && what != FORGET_NOTHING && json_array_size(selection.rows) > 0;
  if (changes)
    ok = (what == FORGET_PINS
              ? sql_for_all(store, "UPDATE tunings SET pin = NULL WHERE id = :id", selection.rows, NULL, error)
              : drop_results(store, selection.rows, error)) &&
         sql_restamp(store, error);
  ok = sql_finish(store, ok, error);
  *chosen = briefs_of(selection.rows, arena);
  // This gives the room back. Where it fails, for want of room to copy in, later results take it up instead.
  if (ok && changes && what == FORGET_RESULTS) sqlite3_exec(store->db, "VACUUM", NULL, NULL, NULL);
  return ok;
}

bool store_list_idle_pins(Store *store, Arena *arena, TuningBriefs *pins, Error *error) {
  json_t *rows =
      sql_rows(store,
               "SELECT k.name, d.backend, d.name AS device, d.sm_count, t.sizes FROM tunings t "
               "JOIN kernels k ON k.id = t.kernel_id JOIN devices d ON d.id = k.device_id WHERE pin IS NOT NULL "
               "GROUP BY t.kernel_id, t.sizes HAVING NOT max(t.current AND EXISTS (SELECT 1 FROM picks, "
               "json_each(pin, '$.best') p WHERE tuning_id = t.id AND role = 'best' GROUP BY role "
               "HAVING min(p.value IS json_extract(result, '$.params.' || p.key))))",
               NULL, error);
  bool ok = rows != NULL;
  *pins = briefs_of(rows, arena);
  return ok;
}
