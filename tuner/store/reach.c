#include "store/reach.h"

#include "store/sql.h"

bool json_era_store_passed_elsewhere(Store *store, const json_t *kernel, RowVisit *visit, void *context, Error *error) {
  return sql_each(store,
                  "SELECT m.params FROM tunings t JOIN kernels k ON k.id = t.kernel_id JOIN devices d ON d.id = "
                  "k.device_id CROSS JOIN measurements m ON m.tuning_id = t.id WHERE k.name = :name AND d.backend = "
                  ":backend AND d.name = :device AND d.sm_count = :sm_count AND t.current AND t.sizes != :sizes "
                  "AND m.listed GROUP BY m.params HAVING max(m.status = 'ok' AND m.check_version IS NOT NULL AND "
                  "m.blind IS NOT 1) AND NOT max(m.status IN ('wrong', 'out_of_bounds', 'unstable', 'crashed') OR "
                  "m.any_size IS 0)",
                  kernel, visit, context, error);
}

bool json_era_store_narrow_reach(Store *store, const json_t *pick, Error *error) {
  if (!sql_exec(store, "BEGIN IMMEDIATE", error)) return false;
  bool ok = sql_run_served(store,
                           "UPDATE picks SET result = json_patch(result, json_object('reach', json(:reach), "
                           "'any_size', json(CASE WHEN :any_size THEN 'true' WHEN NOT :any_size THEN 'false' END), "
                           "'any_size_message', :any_size_message)) WHERE tuning_id = :tuning_id AND role = :role AND "
                           "key = :key AND json_extract(result, '$.reach') = json(:old_reach)",
                           pick, error) &&
            sql_each(store,
                     "UPDATE measurements SET any_size = 0, any_size_message = :any_size_message "
                     "WHERE tuning_id = :tuning_id AND key = :key AND NOT :any_size",
                     pick, NULL, NULL, error);
  return sql_finish(store, ok, error);
}
