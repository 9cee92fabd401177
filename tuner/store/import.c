// An import as one transaction, and the measurements that databases bring.
#include "base/memory.h"
#include "store/failures.h"
#include "store/foreign.h"
#include "store/merge.h"

// Of two measurements of a configuration the later stays. The other columns only break ties, in any order of files.
static const char *merge_measurement(Arena *arena) {
  return keep_text(arena, "%s WHERE (excluded.measured_at, excluded.finalist, %s) > (measured_at, finalist, %s)",
                   sql_write_measurement(arena), sql_columns(arena, pick_fields, "ifnull(excluded.%s, -1)"),
                   sql_columns(arena, pick_fields, "ifnull(%s, -1)"));
}

typedef struct {
  Merge *merge;
  const char *sql;
  json_t *batch;
} Carrier;

static bool write_batch(Carrier *carrier, Error *error) {
  Store *store = carrier->merge->store;
  int before = sqlite3_total_changes(store->db);
  bool ok = sql_for_all(store, carrier->sql, carrier->batch, NULL, error);
  carrier->merge->tally->measurements += sqlite3_total_changes(store->db) - before;
  json_array_clear(carrier->batch);
  return ok;
}

static bool carry_measurement(void *context, int64_t tuning_id, const Measurement *measurement, Error *error) {
  enum { BATCH_ROWS = 500 };
  Carrier *carrier = context;
  json_t *stored_id = json_object_get(carrier->merge->stored_ids, id_key(tuning_id).text);
  // Its kernel was not asked for.
  if (!stored_id) return true;
  json_t *row = record_to_json(pick_fields, IN_ROW, measurement);
  json_object_set(row, "tuning_id", stored_id);
  json_array_append_new(carrier->batch, row);
  return json_array_size(carrier->batch) < BATCH_ROWS || write_batch(carrier, error);
}

// A database is opened anew for its measurements: a job array has more shards than a process has descriptors.
static bool merge_source(Merge *merge, const Source *source, Error *error) {
  Arena arena = {0};
  Carrier carrier = {merge, merge_measurement(&arena), json_array()};
  Store *foreign = NULL;
  bool ok = true;
  json_object_clear(merge->stored_ids);
  EACH (const Kernel, kernel, source->kernels)
    ok = ok && (kernel->tunings.count == 0 || merge_kernel(merge, kernel, !source->is_database, error));
  if (ok && source->is_database)
    ok = (foreign = store_open(source->path, STORE_FOREIGN, error)) &&
         foreign_measurements(foreign, carry_measurement, &carrier, error) && write_batch(&carrier, error);
  store_close(foreign);
  json_decref(carrier.batch);
  arena_free(&arena);
  return ok;
}

bool store_import(Store *store, const Source *sources, int count, bool dry_run, ImportTally *tally, Error *error) {
  *tally = (ImportTally){0};
  if (!sql_exec(store, "BEGIN IMMEDIATE", error)) return false;
  Merge merge = {store, tally, json_object(), json_object()};
  int before = sqlite3_total_changes(store->db);
  bool ok = true;
  // Exports come last, as they have the last word.
  for (int databases = 1; databases >= 0; databases--)
    for (int k = 0; ok && k < count; k++)
      if (sources[k].is_database == databases) ok = merge_source(&merge, &sources[k], error);
  ok = ok && failures_refuse_winners(store, merge.asked, error) &&
       failures_heed_other_data(store, 0, &tally->barred, error) && failures_confine_winners(store, 0, error);
  bool changes = sqlite3_total_changes(store->db) != before && !dry_run;
  ok = ok && (!changes || (sql_restamp(store, error) && sql_drop_unused_binaries(store, error)));
  json_decref(merge.asked);
  json_decref(merge.stored_ids);
  return sql_finish(store, ok && changes, error) || (ok && !changes);
}
