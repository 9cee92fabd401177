// Writing a sweep's changes.
#include "store/columns.h"
#include "store/failures.h"
#include "store/sql.h"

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
             "INSERT INTO kernels (name, device_id, spec_path, recipe) VALUES (:name, :device_id, :spec_path, :recipe) "
             "ON CONFLICT (name, device_id) DO UPDATE SET spec_path = :spec_path, recipe = :recipe "
             "WHERE recipe != :recipe OR spec_path != :spec_path",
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
                  "search_ns) "
                  "VALUES (:kernel_id, :sizes, :setup, :oracle, NOT :waits, :compiler, :driver, :checked_against, "
                  ":search_ns) "
                  "ON CONFLICT (kernel_id, sizes, setup) DO UPDATE SET oracle = :oracle, checked_against = "
                  ":checked_against, "
                  "search_ns = :search_ns, budget_ns = :granted_ns, settled = NULL "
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

static bool write_picks(Store *store, const JsonEraChanges *changes, const json_t *values, Error *error) {
  bool ok =
      sql_each(store, "DELETE FROM picks WHERE tuning_id = :tuning_id", values, NULL, NULL, error) &&
      sql_for_all(store, "INSERT INTO picks VALUES (:tuning_id, :role, :key, :result, :steps)", changes->picks, values,
                  error) &&
      sql_for_all(store, "INSERT OR IGNORE INTO binaries VALUES (:key, :image)", changes->binaries, NULL, error) &&
      sql_each(
          store,
          "UPDATE tunings SET imported = 0, settled = :settled, default_is_right = :default_is_right, ties = :ties, "
          "tried = :tried, configurations = :configurations, budget_ns = :budget_ns, "
          "conditions = :finals_conditions, tuned_at = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE id = :tuning_id",
          values, NULL, NULL, error);
  return ok && sql_restamp(store, error) && sql_drop_unused_binaries(store, error);
}

static bool restore_binaries(Store *store, const JsonEraChanges *changes, const json_t *values, Error *error) {
  return sql_for_all(store,
                     "UPDATE picks SET steps = :steps WHERE tuning_id = :tuning_id AND role = :role AND key = :key",
                     changes->restored, values, error) &&
         sql_for_all(store, "INSERT OR IGNORE INTO binaries VALUES (:key, :image)", changes->binaries, NULL, error) &&
         sql_restamp(store, error);
}

static bool distrust_default(Store *store, const json_t *values, Error *error) { return store && values && error; }

static bool write_all_changes(Store *store, const JsonEraChanges *changes, json_t *values, Error *error) {
  json_object_set(values, "retired", changes->retired);
  if (json_array_size(changes->retired) > 0 &&
      !sql_run_served(store,
                      "UPDATE tunings SET current = 0 WHERE current AND id IN (SELECT value FROM json_each(:retired))",
                      values, error))
    return false;
  if (!changes->kernel) return true;
  json_object_set(values, "revived", changes->revived);
  bool has_verdicts = json_array_size(changes->measurements) > 0;
  json_object_update(values, changes->tuning);
  json_object_set_new(values, "has_picks", json_boolean(json_array_size(changes->picks) > 0));
  return write_kernel(store, values, error) && write_tuning(store, values, error) &&
         sql_run_served(store, "UPDATE tunings SET current = 1 WHERE id IN (SELECT value FROM json_each(:revived))",
                        values, error) &&
         (!changes->forget ||
          sql_each(store, "DELETE FROM measurements WHERE tuning_id = :tuning_id", values, NULL, NULL, error)) &&
         sql_for_all(store, WRITE_MEASUREMENT, changes->measurements, values, error) &&
         sql_for_all(store,
                     "UPDATE measurements SET listed = coalesce(:listed, listed), conditions = coalesce(:conditions, "
                     "conditions), "
                     "achieved_occupancy = coalesce(:achieved_occupancy, achieved_occupancy), "
                     "profiled_ns = coalesce(:profiled_ns, profiled_ns), "
                     "sm_imbalance = coalesce(:sm_imbalance, sm_imbalance) WHERE tuning_id = :tuning_id AND key = :key",
                     changes->amendments, values, error) &&
         (json_array_size(changes->restored) == 0 || restore_binaries(store, changes, values, error)) &&
         (changes->picks ? write_picks(store, changes, values, error)
                         : !has_verdicts || (failures_drop_winners(store, json_int_at(values, "tuning_id"), error) &&
                                             distrust_default(store, values, error))) &&
         (!(has_verdicts || changes->picks || changes->revived) ||
          failures_confine_winners(store, json_int_at(values, "kernel_id"), error));
}

bool store_write(Store *store, JsonEraChanges *changes, Error *error) {
  static const char read_stamp[] = "SELECT stamp FROM publication";
  int64_t stamp = 0;
  if (!sql_exec(store, "BEGIN IMMEDIATE", error)) return false;
  json_t *values = changes->kernel ? json_deep_copy(changes->kernel) : json_object();
  bool ok =
      !changes->reconsider || (sql_integer(store, read_stamp, NULL, &stamp, error) &&
                               (stamp == *changes->stamp || changes->reconsider(changes->context, changes, error)));
  ok = ok && write_all_changes(store, changes, values, error) && sql_integer(store, read_stamp, NULL, &stamp, error);
  json_decref(values);
  ok = sql_finish(store, ok, error);
  if (ok && changes->stamp) *changes->stamp = stamp;
  return ok;
}
