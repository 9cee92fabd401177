// Writing a sweep's changes.
#include "base/memory.h"
#include "store/failures.h"
#include "store/sql.h"

bool sql_restamp(Store *store, Error *error) {
  return sql_exec(store, "UPDATE publication SET stamp = random()", error);
}

bool sql_drop_unused_binaries(Store *store, Error *error) {
  return sql_exec(store,
                  "DELETE FROM binaries WHERE key NOT IN (SELECT coalesce(json_extract(step.value, '$.binary'), '') "
                  "FROM picks, json_each(picks.steps) step)",
                  error);
}

bool sql_run_served(Store *store, const char *sql, const json_t *values, Error *error) {
  return sql_each(store, sql, values, NULL, NULL, error) &&
         (sqlite3_changes(store->db) == 0 || sql_restamp(store, error));
}

bool sql_run_with_id(Store *store, const char *sql, int64_t id, Error *error) {
  json_t *values = json_pack("{sI}", "id", (json_int_t)id);
  bool ok = sql_run_served(store, sql, values, error);
  json_decref(values);
  return ok;
}

static bool write_kernel(Store *store, json_t *values, Error *error) {
  return sql_run_served(
             store,
             "INSERT INTO devices (backend, name, sm_count, facts) VALUES (:backend, :device, :sm_count, :facts) "
             "ON CONFLICT (backend, name, sm_count) DO UPDATE SET facts = :facts WHERE facts != :facts",
             values, error) &&
         sql_find_id(store,
                     "SELECT id FROM devices WHERE backend = :backend AND name = :device AND sm_count = :sm_count",
                     values, "device_id", error) &&
         sql_each(
             store,
             "UPDATE devices SET peak_bytes_per_s = :peak_bytes_per_s, peak_flops = :peak_flops WHERE id = :device_id "
             "AND (peak_bytes_per_s, peak_flops) IS NOT (:peak_bytes_per_s, :peak_flops)",
             values, NULL, NULL, error) &&
         sql_run_served(
             store,
             "INSERT INTO kernels (name, device_id, spec_path, recipe, code) "
             "VALUES (:name, :device_id, :spec_path, :recipe, :code) "
             "ON CONFLICT (name, device_id) DO UPDATE SET spec_path = :spec_path, recipe = :recipe, code = :code "
             "WHERE (spec_path, recipe, code) IS NOT (:spec_path, :recipe, :code)",
             values, error) &&
         sql_find_id(store, "SELECT id FROM kernels WHERE name = :name AND device_id = :device_id", values, "kernel_id",
                     error) &&
         // A sweep has the sources, so it settles what imports could only guess at.
         sql_each(store, "UPDATE tunings SET displaced = NULL WHERE kernel_id = :kernel_id AND displaced IS NOT NULL",
                  values, NULL, NULL, error);
}

// A pin belongs to the size, so it follows whichever of the size's rows is current.
static bool take_over_pin(Store *store, const json_t *values, Error *error) {
  return sql_run_served(
      store,
      "UPDATE tunings SET pin = CASE id WHEN :tuning_id THEN coalesce(pin, earlier) END FROM (SELECT pin AS earlier "
      "FROM tunings WHERE kernel_id = :kernel_id AND sizes = :sizes AND id != :tuning_id AND pin IS NOT NULL "
      "ORDER BY tuned_at DESC, setup LIMIT 1) WHERE kernel_id = :kernel_id AND sizes = :sizes",
      values, error);
}

// A pinned row that is still served keeps its place until its successor has picks.
static bool write_tuning(Store *store, json_t *values, Error *error) {
  return sql_find_id(store,
                     "SELECT NOT :has_picks AND NOT :still_settled AND EXISTS (SELECT 1 FROM tunings WHERE kernel_id = "
                     ":kernel_id "
                     "AND sizes = :sizes AND current AND pin IS NOT NULL AND setup != :setup)",
                     values, "waits", error) &&
         sql_run_served(
             store,
             "UPDATE tunings SET current = (setup = :setup) "
             "WHERE kernel_id = :kernel_id AND sizes = :sizes AND current != (setup = :setup) AND NOT :waits",
             values, error) &&
         sql_each(store,
                  "INSERT INTO tunings (kernel_id, sizes, setup, oracle, current, compiler, driver, checked_against, "
                  "search_ns, given_code) "
                  "VALUES (:kernel_id, :sizes, :setup, :oracle, NOT :waits, :compiler, :driver, :checked_against, "
                  ":search_ns, :given_code) "
                  "ON CONFLICT (kernel_id, sizes, setup) DO UPDATE SET oracle = :oracle, checked_against = "
                  ":checked_against, "
                  "search_ns = :search_ns, budget_ns = :budget_ns, given_code = :given_code, settled = NULL "
                  "WHERE NOT :still_settled",
                  values, NULL, NULL, error) &&
         sql_find_id(store, "SELECT id FROM tunings WHERE kernel_id = :kernel_id AND sizes = :sizes AND setup = :setup",
                     values, "tuning_id", error) &&
         (json_int_at(values, "waits") || take_over_pin(store, values, error)) &&
         sql_each(store,
                  "UPDATE tunings SET bytes = :bytes, flops = :flops WHERE id = :tuning_id AND (bytes, flops) IS NOT "
                  "(:bytes, :flops)",
                  values, NULL, NULL, error);
}

static json_t *pick_rows(const Tuning *tuning) {
  json_t *rows = json_array();
  for (int role = 0; role < PICK_COUNT; role++) {
    const Pick *pick = tuning->picks[role];
    if (!pick) continue;
    json_t *row = record_to_json(pick_fields, IN_STEPS, pick);
    json_object_update_new(row, json_pack("{ss so so}", "role", pick_roles[role], "key", json_text(pick->result.key),
                                          "result", record_to_json(pick_fields, IN_PICK, pick)));
    json_array_append_new(rows, row);
  }
  return rows;
}

static bool for_each_pick(Store *store, const char *sql, const Tuning *tuning, int64_t tuning_id, Error *error) {
  json_t *rows = pick_rows(tuning);
  json_t *shared = json_pack("{sI}", "tuning_id", (json_int_t)tuning_id);
  bool ok = sql_for_all(store, sql, rows, shared, error);
  json_decref(shared);
  json_decref(rows);
  return ok;
}

bool sql_replace_picks(Store *store, const Tuning *tuning, int64_t tuning_id, Error *error) {
  return sql_run_with_id(store, "DELETE FROM picks WHERE tuning_id = :id", tuning_id, error) &&
         for_each_pick(store, "INSERT INTO picks VALUES (:tuning_id, :role, :key, :result, :steps)", tuning, tuning_id,
                       error);
}

static bool write_images(Store *store, const Changes *changes, Error *error) {
  sqlite3_stmt *statement = NULL;
  bool ok =
      sqlite3_prepare_v2(store->db, "INSERT OR IGNORE INTO binaries VALUES (?, ?)", -1, &statement, NULL) == SQLITE_OK;
  for (int k = 0; ok && k < changes->image_count; k++) {
    sqlite3_bind_text(statement, 1, changes->images[k].key, -1, SQLITE_STATIC);
    sqlite3_bind_blob64(statement, 2, changes->images[k].data, changes->images[k].size, SQLITE_STATIC);
    ok = sqlite3_step(statement) == SQLITE_DONE && sqlite3_reset(statement) == SQLITE_OK;
  }
  ok = ok || sql_fail(store, error);
  sqlite3_finalize(statement);
  return ok;
}

static bool write_picks(Store *store, const Changes *changes, const json_t *values, int64_t tuning_id, Error *error) {
  if (!write_images(store, changes, error) || !sql_restamp(store, error)) return false;
  if (changes->picks == PICKS_RESTORE)
    return for_each_pick(store,
                         "UPDATE picks SET steps = :steps WHERE tuning_id = :tuning_id AND role = :role AND key = :key",
                         changes->tuning, tuning_id, error);
  return sql_replace_picks(store, changes->tuning, tuning_id, error) &&
         sql_each(store,
                  "UPDATE tunings SET imported = 0, settled = :settled, default_is_right = :default_is_right, "
                  "ties = :ties, tried = :tried, configurations = :configurations, budget_ns = :budget_ns, "
                  "conditions = :conditions, tuned_at = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE id = :tuning_id",
                  values, NULL, NULL, error) &&
         sql_drop_unused_binaries(store, error);
}

const char *sql_write_measurement(Arena *arena) {
  return keep_text(arena,
                   "INSERT INTO measurements (tuning_id, %s) VALUES (:tuning_id, %s) "
                   "ON CONFLICT (tuning_id, key) DO UPDATE SET %s",
                   sql_columns(arena, pick_fields, "%s"), sql_columns(arena, pick_fields, ":%s"),
                   sql_columns(arena, pick_fields, "%s = excluded.%s"));
}

static bool write_measurements(Store *store, const Changes *changes, const json_t *values, Error *error) {
  Arena arena = {0};
  json_t *unlisted = json_array();
  json_t *rows = json_array();
  for (int k = 0; k < changes->unlisted_count; k++)
    json_array_append_new(unlisted, json_pack("{so}", "key", json_text(changes->unlisted[k])));
  for (int k = 0; k < changes->measurement_count; k++)
    json_array_append_new(rows, record_to_json(pick_fields, IN_ROW, changes->measurements[k]));
  json_t *shared = json_pack("{sO}", "tuning_id", json_object_get(values, "tuning_id"));
  bool ok = (!changes->forget ||
             sql_each(store, "DELETE FROM measurements WHERE tuning_id = :tuning_id", shared, NULL, NULL, error)) &&
            (changes->unlisted_count == 0 ||
             sql_for_all(store, "UPDATE measurements SET listed = 0 WHERE tuning_id = :tuning_id AND key = :key",
                         unlisted, shared, error)) &&
            (changes->measurement_count == 0 || sql_for_all(store, sql_write_measurement(&arena), rows, shared, error));
  json_decref(shared);
  json_decref(unlisted);
  json_decref(rows);
  arena_free(&arena);
  return ok;
}

static bool read_stamp(Store *store, int64_t *stamp, Error *error) {
  return sql_integer(store, "SELECT stamp FROM publication", NULL, stamp, error);
}

bool store_begin(Store *store, int64_t *stamp, Error *error) {
  return sql_exec(store, "BEGIN IMMEDIATE", error) &&
         (read_stamp(store, stamp, error) || sql_finish(store, false, error));
}

bool store_end(Store *store, bool ok, int64_t *stamp, Error *error) {
  int64_t now = 0;
  ok = sql_finish(store, ok && read_stamp(store, &now, error), error);
  if (ok) *stamp = now;
  return ok;
}

bool store_set_current(Store *store, int64_t tuning_id, bool current, Error *error) {
  store->has_revived |= current;
  return sql_run_with_id(store,
                         current ? "UPDATE tunings SET current = 1 WHERE id = :id AND NOT current"
                                 : "UPDATE tunings SET current = 0 WHERE id = :id AND current",
                         tuning_id, error);
}

bool store_narrow_reach(Store *store, int64_t tuning_id, PickRole role, const Pick *old, const Pick *pick,
                        Error *error) {
  json_t *values = record_to_json(pick_fields, IN_PICK, pick);
  json_t *before = record_to_json(pick_fields, IN_PICK, old);
  json_object_update_new(
      values, json_pack("{sI ss sO? so}", "tuning_id", (json_int_t)tuning_id, "role", pick_roles[role], "old_reach",
                        json_object_get(before, "reach"), "result", json_copy(values)));
  bool ok = sql_run_served(store,
                           "UPDATE picks SET result = :result WHERE tuning_id = :tuning_id AND role = :role AND "
                           "key = :key AND json_extract(result, '$.reach') = json(:old_reach)",
                           values, error) &&
            sql_each(store,
                     "UPDATE measurements SET any_size = 0, any_size_message = :any_size_message "
                     "WHERE tuning_id = :tuning_id AND key = :key AND NOT :any_size",
                     values, NULL, NULL, error);
  json_decref(before);
  json_decref(values);
  return ok;
}

static json_t *settled_text(Settled settled) {
  Tuning tuning = tuning_blank();
  tuning.settled = settled;
  json_t *row = record_to_json(tuning_fields, IN_ROW, &tuning);
  json_t *text = json_incref(json_object_get(row, "settled"));
  json_decref(row);
  return text;
}

static json_t *counters_row(const Measurement *measurement) {
  json_t *counters =
      json_pack("{so? so? so?}", "achieved_occupancy", json_real(measurement->achieved_occupancy), "sm_imbalance",
                json_real(measurement->sm_imbalance), "profiled_ns", json_real(measurement->profiled_ns));
  json_t *row = json_pack("{so so}", "key", json_text(measurement->key), "counters", counters);
  json_object_update(row, counters);
  return row;
}

bool store_add_counters(Store *store, int64_t tuning_id, const Measurement *const *measurements, int count,
                        Settled before, int counters, Error *error) {
  json_t *rows = json_array();
  for (int k = 0; k < count; k++) json_array_append_new(rows, counters_row(measurements[k]));
  json_t *shared = json_pack("{sI so so}", "tuning_id", (json_int_t)tuning_id, "before", settled_text(before), "after",
                             settled_text((Settled){before.space, before.is_overruled, counters}));
  bool ok =
      sql_for_all(store,
                  "UPDATE measurements SET achieved_occupancy = :achieved_occupancy, sm_imbalance = :sm_imbalance, "
                  "profiled_ns = :profiled_ns WHERE tuning_id = :tuning_id AND key = :key",
                  rows, shared, error) &&
      sql_for_all(store,
                  "UPDATE picks SET result = json_patch(result, :counters) WHERE tuning_id = :tuning_id AND key = :key",
                  rows, shared, error) &&
      sql_each(store, "UPDATE tunings SET settled = :after WHERE id = :tuning_id AND settled = :before", shared, NULL,
               NULL, error);
  json_decref(shared);
  json_decref(rows);
  return ok;
}

bool store_apply(Store *store, const Changes *changes, int64_t *tuning_id, Error *error) {
  bool replaces_picks = changes->picks == PICKS_REPLACE;
  bool has_verdicts = changes->measurement_count > 0;
  json_t *values = record_to_json(kernel_fields, IN_ROW, changes->kernel);
  json_object_update_new(values, record_to_json(tuning_fields, IN_ROW, changes->tuning));
  json_object_update_new(values, json_pack("{sb sb}", "still_settled", changes->still_settled, "has_picks",
                                           replaces_picks && tuning_has_picks(changes->tuning)));
  bool ok = write_kernel(store, values, error) && write_tuning(store, values, error);
  int64_t kernel_id = json_int_at(values, "kernel_id");
  *tuning_id = json_int_at(values, "tuning_id");
  ok = ok && write_measurements(store, changes, values, error) &&
       (changes->picks == PICKS_KEEP || write_picks(store, changes, values, *tuning_id, error)) &&
       (replaces_picks || !has_verdicts || failures_drop_winners(store, *tuning_id, error)) &&
       (!(has_verdicts || replaces_picks || store->has_revived) ||
        (failures_heed_other_data(store, kernel_id, NULL, error) && failures_confine_winners(store, kernel_id, error)));
  store->has_revived = false;
  json_decref(values);
  return ok;
}
