// Reading kernels, with their tunings and picks.
#include "store/catalog.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/sql.h"

void tuning_set_standing(json_t *tuning) {
  const json_t *picks = json_object_get(tuning, "picks");
  const json_t *best = json_object_get(picks, "best");
  bool edited = json_int_at(best, "edited") || json_int_at(json_object_get(picks, "plain"), "edited");
  // A pin that a sweep could not honour stays on record, but is not what is served.
  bool pinned = json_equal(json_object_get(json_object_get(tuning, "pin"), "best"), json_object_get(best, "params"));
  json_object_set_new(tuning, "pinned", json_integer(pinned));
  json_object_set_new(tuning, "origin",
                      json_string(edited                            ? "edited"
                                  : json_int_at(tuning, "imported") ? "imported"
                                                                    : "measured"));
}

// Rows are much like the one before, and one copy of a value serves both. What is not known is left out.
static json_t *compact_copy(json_t *row, const json_t *earlier) {
  json_t *copy = json_object();
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach (row, key, value) {
    json_t *same = json_object_get(earlier, key);
    if (!json_is_null(value)) json_object_set_nocheck(copy, key, json_equal(same, value) ? same : value);
  }
  return copy;
}

static void add_tuning(void *tunings, json_t *row) {
  json_array_append_new(tunings, compact_copy(row, json_array_get(tunings, json_array_size(tunings) - 1)));
}

// `earlier` is a tuning to share values with, or NULL.
static json_t *unpack(const json_t *packed, const json_t *earlier) {
  json_t *tuning = json_copy((json_t *)packed);
  json_t *rows = json_loads(json_text_at(packed, "packed_picks"), 0, NULL);
  json_t *picks = json_object();
  const char *role = NULL;
  json_t *row = NULL;
  json_object_foreach (rows, role, row) {
    json_object_set(json_array_get(row, 0), "steps", json_array_get(row, 1));
    json_t *pick = compact_copy(json_array_get(row, 0), json_object_get(json_object_get(earlier, "picks"), role));
    json_t *best = json_object_get(picks, "best");
    json_object_set(picks, role, json_equal(best, pick) ? best : pick);
    json_decref(pick);
  }
  json_decref(rows);
  json_object_del(tuning, "packed_picks");
  json_object_set_new(tuning, "picks", picks);
  tuning_set_standing(tuning);
  return tuning;
}

json_t *tuning_unpack(const json_t *tuning) {
  return json_has(tuning, "picks") ? json_incref((json_t *)tuning) : unpack(tuning, NULL);
}

static json_t *unpack_all(json_t *tunings) {
  for (size_t k = 0; k < json_array_size(tunings); k++)
    json_array_set_new(tunings, k, unpack(json_array_get(tunings, k), json_array_get(tunings, k - 1)));
  return tunings;
}

// `which` selects among tunings t, kernels k and devices d.
static json_t *read_packed(Store *store, const char *which, const json_t *values, Error *error) {
  Bytes sql = {0};
  bytes_printf(&sql,
               "SELECT t.*, d.name AS device, (SELECT '{' || group_concat(json_quote(role) || ':[' || result || ',' || "
               "steps || ']') || '}' FROM picks WHERE tuning_id = t.id) AS packed_picks FROM tunings t "
               "JOIN kernels k ON k.id = t.kernel_id JOIN devices d ON d.id = k.device_id WHERE %s ORDER BY t.id",
               which);
  json_t *tunings = json_array();
  bool ok = sql_each(store, sql.data, values, add_tuning, tunings, error);
  bytes_free(&sql);
  if (!ok) json_decref(tunings);
  return ok ? tunings : NULL;
}

#define ON_DEVICE "d.backend = :backend AND d.name = :device AND d.sm_count = :sm_count"

json_t *store_tunings(Store *store, const json_t *kernel, Error *error) {
  return unpack_all(read_packed(store, "k.name = :name AND (:device IS NULL OR " ON_DEVICE ")", kernel, error));
}

json_t *store_tunings_at(Store *store, const json_t *kernel, json_t *sizes, Error *error) {
  json_t *values = json_copy((json_t *)kernel);
  json_object_set(values, "sizes", sizes);
  json_t *tunings = read_packed(store, "k.name = :name AND " ON_DEVICE " AND t.sizes = :sizes", values, error);
  json_decref(values);
  return unpack_all(tunings);
}

json_t *sql_tunings(Store *store, const json_t *kernel, Error *error) {
  return unpack_all(read_packed(store, "k.id = :id", kernel, error));
}

json_t *store_spec_path(Store *store, const json_t *kernel, Error *error) {
  json_t *rows = sql_rows(
      store, "SELECT spec_path FROM kernels k JOIN devices d ON d.id = k.device_id WHERE k.name = :name AND " ON_DEVICE,
      json_copy((json_t *)kernel), error);
  json_t *path = json_incref(json_object_get(json_array_get(rows, 0), "spec_path"));
  json_decref(rows);
  return path;
}

json_t *store_picks(Store *store, int64_t tuning_id, Error *error) {
  return sql_rows(
      store, "SELECT role, key, json_extract(result, '$.params') AS params, steps FROM picks WHERE tuning_id = :id",
      json_pack("{sI}", "id", (json_int_t)tuning_id), error);
}

json_t *store_pin(Store *store, const json_t *kernel, json_t *sizes, Error *error) {
  json_t *values = json_copy((json_t *)kernel);
  json_object_set(values, "sizes", sizes);
  json_t *rows =
      sql_rows(store,
               "SELECT pin FROM tunings t JOIN kernels k ON k.id = t.kernel_id JOIN devices d ON d.id = k.device_id "
               "WHERE k.name = :name AND " ON_DEVICE
               " AND t.sizes = :sizes AND pin IS NOT NULL "
               "ORDER BY t.current DESC, t.tuned_at DESC, t.setup LIMIT 1",
               values, error);
  json_t *pin = json_incref(json_object_get(json_array_get(rows, 0), "pin"));
  if (rows && !pin) pin = json_object();
  json_decref(rows);
  return pin;
}

json_t *store_idle_pins(Store *store, Error *error) {
  return sql_rows(store,
                  "SELECT k.name, d.backend, d.name AS device, d.sm_count, t.sizes FROM tunings t "
                  "JOIN kernels k ON k.id = t.kernel_id JOIN devices d ON d.id = k.device_id WHERE pin IS NOT NULL "
                  "GROUP BY t.kernel_id, t.sizes HAVING NOT max(t.current AND EXISTS (SELECT 1 FROM picks, "
                  "json_each(pin, '$.best') p WHERE tuning_id = t.id AND role = 'best' GROUP BY role "
                  "HAVING min(p.value IS json_extract(result, '$.params.' || p.key))))",
                  NULL, error);
}

json_t *json_era_values_in_order(const json_t *values, const json_t *names) {
  json_t *ordered = json_object();
  size_t k = 0;
  const json_t *name = NULL;
  json_array_foreach (names, k, name)
    json_object_set(ordered, json_string_value(name), json_object_get(values, json_string_value(name)));
  return ordered;
}

static int tuning_compare_sizes(const json_t *a, const json_t *b) {
  const json_t *right = json_object_get(b, "sizes");
  const char *name = NULL;
  json_t *size = NULL;
  json_object_foreach (json_object_get(a, "sizes"), name, size)
    if (json_integer_value(size) != json_int_at(right, name))
      return json_integer_value(size) < json_int_at(right, name) ? -1 : 1;
  return 0;
}

static int by_size(const void *a, const void *b) {
  return tuning_compare_sizes(*(json_t *const *)a, *(json_t *const *)b);
}

void json_era_kernel_sort_tunings(json_t *kernel) {
  const json_t *names = json_object_get(json_object_get(kernel, "recipe"), "sizes");
  const json_t *tunings = json_object_get(kernel, "tunings");
  size_t count = json_array_size(tunings);
  json_t **items = NEW(json_t *, count);
  for (size_t k = 0; k < count; k++) {
    items[k] = json_array_get(tunings, k);
    json_object_set_new(items[k], "sizes", json_era_values_in_order(json_object_get(items[k], "sizes"), names));
  }
  qsort(items, count, sizeof(json_t *), by_size);
  json_t *sorted = json_array();
  for (size_t k = 0; k < count; k++) json_array_append(sorted, items[k]);
  free(items);
  json_object_set_new(kernel, "tunings", sorted);
}

json_t *store_kernels(Store *store, const char *name, Error *error) {
  return sql_rows(
      store,
      "SELECT k.id, k.name, d.backend, d.name AS device, d.sm_count FROM kernels k JOIN devices d ON d.id = "
      "k.device_id "
      "WHERE (:name IS NULL OR k.name = :name) AND EXISTS (SELECT 1 FROM tunings WHERE kernel_id = k.id AND current) "
      "ORDER BY k.name, d.backend, d.name, d.sm_count",
      json_pack("{so*}", "name", name ? json_text(name) : NULL), error);
}

json_t *store_kernel_packed(Store *store, const json_t *listed, Error *error) {
  if (!sql_exec(store, "SAVEPOINT kernel", error)) return NULL;
  json_t *kernel = json_copy((json_t *)listed);
  json_t *rows = sql_rows(store,
                          "SELECT d.facts, d.peak_bytes_per_s, d.peak_flops, k.spec_path, k.recipe "
                          "FROM kernels k JOIN devices d ON d.id = k.device_id WHERE k.id = :id",
                          json_incref(kernel), error);
  json_t *tunings = rows ? read_packed(store, "k.id = :id AND t.current", listed, error) : NULL;
  sqlite3_exec(store->db, "RELEASE kernel", NULL, NULL, NULL);
  json_object_update(kernel, json_array_get(rows, 0));
  json_decref(rows);
  if (!tunings) {
    json_decref(kernel);
    return NULL;
  }
  json_object_set_new(kernel, "tunings", tunings);
  json_era_kernel_sort_tunings(kernel);
  return kernel;
}

json_t *store_kernel(Store *store, const json_t *listed, Error *error) {
  json_t *kernel = store_kernel_packed(store, listed, error);
  unpack_all(json_object_get(kernel, "tunings"));
  return kernel;
}

json_t *store_catalog_of(Store *store, const json_t *listed, Error *error) {
  json_t *catalog = json_array();
  for (size_t k = 0; k < json_array_size(listed); k++) {
    if (json_array_append_new(catalog, store_kernel(store, json_array_get(listed, k), error)) == 0) continue;
    json_decref(catalog);
    return NULL;
  }
  return catalog;
}

json_t *store_catalog(Store *store, const char *name, Error *error) {
  json_t *listed = store_kernels(store, name, error);
  json_t *catalog = listed ? store_catalog_of(store, listed, error) : NULL;
  json_decref(listed);
  return catalog;
}
