// An import as one transaction, and the measurements that databases bring.
#include <string.h>

#include "store/catalog.h"
#include "store/columns.h"
#include "store/failures.h"
#include "store/foreign.h"
#include "store/merge.h"

#define AS_OFFERED(name) ", ifnull(excluded." #name ", -1)"
#define AS_STORED(name) ", ifnull(" #name ", -1)"

// Of two measurements of a configuration the later stays. The other columns only break ties, in any order of files.
// clang-format off
static const char merge_measurement[] = WRITE_MEASUREMENT
    " WHERE (excluded.measured_at, excluded.finalist" MEASUREMENT_COLUMNS(AS_OFFERED) ")"
    " > (measured_at, finalist" MEASUREMENT_COLUMNS(AS_STORED) ")";
// clang-format on

void json_era_tuning_pin(json_t *tuning) {
  const json_t *best = json_object_get(json_object_get(tuning, "picks"), "best");
  const json_t *plain = json_object_get(json_object_get(tuning, "picks"), "plain");
  if (strcmp(json_text_at(best, "status"), "ok") != 0) return;
  json_object_set_new(
      tuning, "pin",
      json_pack("{sO sO*}", "best", json_object_get(best, "params"), "plain", json_object_get(plain, "params")));
  tuning_set_standing(tuning);
}

typedef struct {
  Merge *merge;
  json_t *stored_ids;  // by the source's own
  json_t *batch;
} Carrier;

static bool write_batch(Carrier *carrier, Error *error) {
  Store *store = carrier->merge->store;
  int before = sqlite3_total_changes(store->db);
  bool ok = sql_for_all(store, merge_measurement, carrier->batch, NULL, error);
  carrier->merge->tally->measurements += sqlite3_total_changes(store->db) - before;
  json_array_clear(carrier->batch);
  return ok;
}

static bool carry_measurement(void *context, json_t *row, Error *error) {
  enum { BATCH_ROWS = 500 };
  Carrier *carrier = context;
  IdText id = id_text(row, "tuning_id");
  // Its kernel was not asked for.
  if (!json_has(carrier->stored_ids, id.text)) return true;
  json_object_set(row, "tuning_id", json_object_get(carrier->stored_ids, id.text));
  json_array_append(carrier->batch, row);
  return json_array_size(carrier->batch) < BATCH_ROWS || write_batch(carrier, error);
}

static bool merge_from(const Source *source, json_t *kernel, Carrier *carrier, Error *error) {
  const json_t *tunings = json_object_get(kernel, "tunings");
  size_t k = 0;
  json_t *tuning = NULL;
  if (json_array_size(tunings) == 0) return true;
  json_array_foreach (tunings, k, tuning) json_object_set(tuning, "own_id", json_object_get(tuning, "id"));
  if (!merge_kernel(carrier->merge, kernel, !source->is_database, error)) return false;
  json_array_foreach (tunings, k, tuning) {
    IdText id = id_text(tuning, "own_id");
    json_object_set(carrier->stored_ids, id.text, json_object_get(tuning, "stored_id"));
  }
  return true;
}

// A database is opened anew for its measurements: a job array has more shards than a process has descriptors.
static bool merge_source(Merge *merge, const Source *source, Error *error) {
  Carrier carrier = {merge, json_object(), json_array()};
  Store *foreign = NULL;
  bool ok = true;
  for (size_t k = 0; ok && k < json_array_size(source->catalog); k++)
    ok = merge_from(source, json_array_get(source->catalog, k), &carrier, error);
  if (ok && source->is_database)
    ok = (foreign = store_open(source->path, STORE_FOREIGN, error)) &&
         foreign_measurements(foreign, carry_measurement, &carrier, error) && write_batch(&carrier, error);
  store_close(foreign);
  json_decref(carrier.stored_ids);
  json_decref(carrier.batch);
  return ok;
}

bool store_import(Store *store, const Source *sources, int count, bool dry_run, ImportTally *tally, Error *error) {
  *tally = (ImportTally){0};
  if (!sql_exec(store, "BEGIN IMMEDIATE", error)) return false;
  Merge merge = {store, tally, json_object()};
  int before = sqlite3_total_changes(store->db);
  bool ok = true;
  // Exports come last, as they have the last word.
  for (int databases = 1; databases >= 0; databases--)
    for (int k = 0; ok && k < count; k++)
      if (sources[k].is_database == databases) ok = merge_source(&merge, &sources[k], error);
  ok = ok && failures_refuse_winners(store, error) && failures_confine_winners(store, NULL, error);
  bool changes = sqlite3_total_changes(store->db) != before && !dry_run;
  ok = ok && (!changes || (sql_restamp(store, error) && sql_drop_unused_binaries(store, error)));
  json_decref(merge.asked);
  return sql_finish(store, ok && changes, error) || (ok && !changes);
}
