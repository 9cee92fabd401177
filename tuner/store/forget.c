#include "store/forget.h"

#include "store/catalog.h"
#include "store/sql.h"

typedef struct {
  Doomed *doomed;
  void *context;
  json_t *chosen;
} Selection;

static void consider(void *context, json_t *row) {
  Selection *selection = context;
  json_t *sizes = json_object_get(row, "sizes");
  json_t *ordered = json_era_values_in_order(sizes, json_object_get(json_object_get(row, "recipe"), "sizes"));
  // Those of an earlier recipe may have other names.
  json_object_update_missing(ordered, sizes);
  json_object_set_new(row, "sizes", ordered);
  json_object_del(row, "recipe");
  if (selection->doomed(selection->context, row)) json_array_append(selection->chosen, row);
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

json_t *store_forget(Store *store, Doomed *doomed, void *context, Forgetting what, Error *error) {
  // A sweep that did not finish is as old as its last measurement.
  static const char list[] =
      "SELECT t.id, k.recipe, k.name, d.backend, d.name AS device, d.sm_count, t.sizes, t.current, t.pin IS NOT NULL "
      "AS has_pin, "
      "strftime('%s', 'now') - strftime('%s', CASE WHEN t.settled IS NOT NULL THEN t.tuned_at ELSE "
      "coalesce((SELECT max(measured_at) FROM measurements WHERE tuning_id = t.id), t.tuned_at) END) AS age_s, "
      "(SELECT count(*) FROM measurements WHERE tuning_id = t.id) AS measurements "
      "FROM tunings t JOIN kernels k ON k.id = t.kernel_id JOIN devices d ON d.id = k.device_id "
      "ORDER BY k.name, d.backend, d.name, d.sm_count, length(t.sizes), t.sizes, t.current DESC";
  if (!sql_exec(store, what == FORGET_NOTHING ? "BEGIN" : "BEGIN IMMEDIATE", error)) return NULL;
  Selection selection = {doomed, context, json_array()};
  bool ok = sql_each(store, list, NULL, consider, &selection, error);
  bool changes = ok && what != FORGET_NOTHING && json_array_size(selection.chosen) > 0;
  if (changes)
    ok = (what == FORGET_PINS
              ? sql_for_all(store, "UPDATE tunings SET pin = NULL WHERE id = :id", selection.chosen, NULL, error)
              : drop_results(store, selection.chosen, error)) &&
         sql_restamp(store, error);
  if (!sql_finish(store, ok, error)) {
    json_decref(selection.chosen);
    return NULL;
  }
  // This gives the room back. Where it fails, for want of room to copy in, later results take it up instead.
  if (changes && what == FORGET_RESULTS) sqlite3_exec(store->db, "VACUUM", NULL, NULL, NULL);
  return selection.chosen;
}
