// Reading results.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/sql.h"

static void add_pick(void *picks, json_t *row) {
  json_t *pick = json_object_get(row, "result");
  json_object_set(pick, "steps", json_object_get(row, "steps"));
  json_object_set(picks, json_text_at(row, "role"), pick);
}

static json_t *with_picks(Store *store, json_t *tunings, Error *error) {
  size_t k = 0;
  json_t *tuning = NULL;
  json_array_foreach (tunings, k, tuning) {
    json_t *picks = json_object();
    json_object_set_new(tuning, "picks", picks);
    if (sql_each(store, "SELECT * FROM picks WHERE tuning_id = :id ORDER BY role", tuning, add_pick, picks, error))
      continue;
    json_decref(tunings);
    return NULL;
  }
  return tunings;
}

json_t *store_tunings(Store *store, const json_t *kernel, Error *error) {
  const char *sql =
      "SELECT t.*, d.name AS device FROM tunings t JOIN kernels k ON k.id = t.kernel_id JOIN devices d ON d.id = "
      "k.device_id "
      "WHERE k.name = :name AND (:device IS NULL OR d.backend = :backend AND d.name = :device AND d.sm_count = "
      ":sm_count) "
      "ORDER BY t.id";
  return with_picks(store, sql_rows(store, sql, json_deep_copy(kernel), error), error);
}

static bool each_of_tuning(Store *store, const char *sql, int64_t tuning_id, int limit, RowVisit *visit, void *context,
                           Error *error) {
  json_t *values = json_pack("{sI si}", "id", (json_int_t)tuning_id, "limit", limit);
  bool ok = sql_each(store, sql, values, visit, context, error);
  json_decref(values);
  return ok;
}

bool store_measurements(Store *store, int64_t tuning_id, RowVisit *visit, void *context, Error *error) {
  return each_of_tuning(store, "SELECT * FROM measurements WHERE tuning_id = :id", tuning_id, -1, visit, context,
                        error);
}

bool store_ranking(Store *store, int64_t tuning_id, int limit, RowVisit *visit, void *context, Error *error) {
  return each_of_tuning(store,
                        "SELECT * FROM measurements WHERE tuning_id = :id AND listed "
                        "ORDER BY median_ns IS NULL, median_ns, params LIMIT :limit",
                        tuning_id, limit, visit, context, error);
}

json_t *store_statuses(Store *store, int64_t tuning_id, Error *error) {
  return sql_rows(store,
                  "SELECT status, count(*) AS count, min(id), message, params FROM measurements "
                  "WHERE tuning_id = :id AND listed GROUP BY status ORDER BY count DESC, status",
                  json_pack("{sI}", "id", (json_int_t)tuning_id), error);
}

static int by_size(const void *a, const void *b) {
  json_t *left = json_object_get(*(json_t *const *)a, "sizes");
  const json_t *right = json_object_get(*(json_t *const *)b, "sizes");
  const char *name = NULL;
  json_t *size = NULL;
  json_object_foreach (left, name, size)
    if (json_integer_value(size) != json_int_at(right, name))
      return json_integer_value(size) < json_int_at(right, name) ? -1 : 1;
  return 0;
}

// Sizes go back into the spec's order, and tunings into the order of their sizes. Takes `tunings`.
static json_t *in_order(json_t *tunings, const json_t *size_names) {
  size_t count = json_array_size(tunings);
  json_t **items = NEW(json_t *, count);
  for (size_t k = 0; k < count; k++) {
    items[k] = json_array_get(tunings, k);
    json_t *sizes = json_object();
    for (size_t n = 0; n < json_array_size(size_names); n++) {
      const char *name = json_string_value(json_array_get(size_names, n));
      json_object_set(sizes, name, json_object_get(json_object_get(items[k], "sizes"), name));
    }
    json_object_set_new(items[k], "sizes", sizes);
  }
  qsort(items, count, sizeof(json_t *), by_size);
  json_t *sorted = json_array();
  for (size_t k = 0; k < count; k++) json_array_append(sorted, items[k]);
  free(items);
  json_decref(tunings);
  return sorted;
}

static json_t *read_catalog(Store *store, const char *name, Error *error) {
  json_t *kernels = sql_rows(
      store,
      "SELECT k.id, k.name, d.backend, d.name AS device, d.sm_count, d.facts, d.peak_bytes_per_s, d.peak_flops, "
      "k.spec_path, k.recipe "
      "FROM kernels k JOIN devices d ON d.id = k.device_id "
      "WHERE (:name IS NULL OR k.name = :name) AND EXISTS (SELECT 1 FROM tunings WHERE kernel_id = k.id AND current) "
      "ORDER BY k.name, d.backend, d.name, d.sm_count",
      json_pack("{so*}", "name", name ? json_text(name) : NULL), error);
  size_t k = 0;
  json_t *kernel = NULL;
  json_array_foreach (kernels, k, kernel) {
    json_t *tunings = with_picks(
        store, sql_rows(store, "SELECT * FROM tunings WHERE kernel_id = :id AND current", json_incref(kernel), error),
        error);
    if (!tunings) {
      json_decref(kernels);
      return NULL;
    }
    json_object_set_new(kernel, "tunings",
                        in_order(tunings, json_object_get(json_object_get(kernel, "recipe"), "sizes")));
  }
  return kernels;
}

json_t *store_catalog(Store *store, const char *name, Error *error) {
  // One view of the database, whatever other tuners write meanwhile.
  if (!sql_exec(store, "SAVEPOINT catalog", error)) return NULL;
  json_t *catalog = read_catalog(store, name, error);
  sqlite3_exec(store->db, "RELEASE catalog", NULL, NULL, NULL);
  return catalog;
}
