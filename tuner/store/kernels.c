// Reading kernels, with their tunings and picks.
#include "base/memory.h"
#include "store/failures.h"
#include "store/sql.h"

typedef struct {
  Arena *arena;
  Kernel *kernels;
  Tuning *tunings;
  int count;
} Reading;

static void add_kernel(void *context, json_t *row) {
  Reading *reading = context;
  Kernel *kernel = &PUSH(reading->kernels, reading->count);
  *kernel = kernel_blank();
  record_from_json(kernel_fields, IN_ROW | IN_SELECTION, row, reading->arena, kernel);
}

static bool read_kernels(Store *store, const char *sql, json_t *values, Arena *arena, Kernels *kernels, Error *error) {
  Reading reading = {.arena = arena};
  bool ok = sql_each(store, sql, values, add_kernel, &reading, error);
  *kernels = (Kernels){keep_pushed(arena, reading.kernels, reading.count, sizeof(Kernel)), reading.count};
  json_decref(values);
  return ok;
}

// A tuning's picks are mostly one configuration, and then one record serves them all.
static void add_tuning(void *context, json_t *row) {
  Reading *reading = context;
  Tuning *tuning = &PUSH(reading->tunings, reading->count);
  *tuning = tuning_blank();
  record_from_json(tuning_fields, IN_ROW | IN_SELECTION, row, reading->arena, tuning);
  json_t *picks = json_loads(json_text_at(row, "packed_picks"), 0, NULL);
  for (int role = 0; role < PICK_COUNT; role++) {
    const json_t *stored = json_object_get(picks, pick_roles[role]);
    for (int earlier = 0; earlier < role; earlier++)
      if (json_equal(stored, json_object_get(picks, pick_roles[earlier]))) tuning->picks[role] = tuning->picks[earlier];
    if (!stored || tuning->picks[role]) continue;
    Pick *pick = tuning->picks[role] = KEEP(reading->arena, Pick, 1);
    *pick = pick_blank();
    record_from_json(pick_fields, IN_PICK, json_object_get(stored, "result"), reading->arena, pick);
    record_from_json(pick_fields, IN_STEPS, stored, reading->arena, pick);
  }
  json_decref(picks);
}

bool sql_read_tunings(Store *store, const char *which, json_t *values, Arena *arena, Tunings *tunings, Error *error) {
  Reading reading = {.arena = arena};
  const char *sql = keep_text(
      arena,
      "SELECT t.*, (SELECT '{' || group_concat(json_quote(role) || ':{\"result\":' || result || ',\"steps\":' || steps "
      "|| '}') || '}' FROM picks WHERE tuning_id = t.id) AS packed_picks FROM " KERNELS_ON_DEVICES
      " JOIN tunings t ON t.kernel_id = k.id WHERE %s ORDER BY t.id",
      which);
  bool ok = sql_each(store, sql, values, add_tuning, &reading, error);
  *tunings = (Tunings){keep_pushed(arena, reading.tunings, reading.count, sizeof(Tuning)), reading.count};
  json_decref(values);
  return ok;
}

bool store_list(Store *store, const char *name, bool also_outdated, Arena *arena, Kernels *kernels, Error *error) {
  return read_kernels(
      store,
      "SELECT k.id, k.name, d.backend, d.name AS device, d.sm_count FROM " KERNELS_ON_DEVICES
      " WHERE (:name IS NULL OR k.name = :name) AND EXISTS (SELECT 1 FROM tunings WHERE kernel_id = k.id "
      "AND (current OR :also_outdated)) ORDER BY k.name, d.backend, d.name, d.sm_count",
      json_pack("{so* sb}", "name", name ? json_text(name) : NULL, "also_outdated", also_outdated), arena, kernels,
      error);
}

bool sql_read_kernel(Store *store, const Kernel *identity, Arena *arena, Kernel *kernel, Error *error) {
  Kernels found;
  bool ok =
      read_kernels(store,
                   "SELECT k.*, d.backend, d.name AS device, d.sm_count, d.facts, d.peak_bytes_per_s, d.peak_flops "
                   "FROM " KERNELS_ON_DEVICES " WHERE " IS_THE_KERNEL,
                   sql_identity(identity, NULL), arena, &found, error);
  if (found.count > 0) *kernel = found.of[0];
  return ok;
}

bool store_load(Store *store, Arena *arena, Kernel *kernel, Error *error) {
  if (!sql_exec(store, "SAVEPOINT kernel", error)) return false;
  bool ok = sql_read_kernel(store, kernel, arena, kernel, error) &&
            sql_read_tunings(store, "t.current AND " IS_THE_KERNEL, sql_identity(kernel, NULL), arena, &kernel->tunings,
                             error) &&
            (kernel->tunings.count == 0 || failures_judge_default(store, kernel, error));
  sqlite3_exec(store->db, "RELEASE kernel", NULL, NULL, NULL);
  if (ok) kernel_sort_tunings(arena, kernel);
  return ok;
}

bool store_load_like(Store *store, Arena *arena, Kernel *kernel, Error *error) {
  Kernel stored = *kernel;
  if (!store_load(store, arena, &stored, error)) return false;
  if (stored.tunings.count > 0) *kernel = stored;
  return true;
}

bool store_load_all(Store *store, const char *name, Arena *arena, Kernels *kernels, Error *error) {
  if (!store_list(store, name, false, arena, kernels, error)) return false;
  EACH (Kernel, kernel, *kernels)
    if (!store_load(store, arena, kernel, error)) return false;
  return true;
}

bool store_tunings_of(Store *store, const Kernel *kernel, const Values *sizes, Arena *arena, Tunings *tunings,
                      Error *error) {
  return sql_read_tunings(store, sizes ? IS_THE_KERNEL " AND t.sizes = :sizes" : IS_THE_KERNEL,
                          sql_identity(kernel, sizes), arena, tunings, error);
}

bool store_spec_path_of(Store *store, const Kernel *kernel, Arena *arena, const char **path, Error *error) {
  Kernel stored = kernel_blank();
  bool ok = sql_read_kernel(store, kernel, arena, &stored, error);
  *path = stored.spec_path;
  return ok;
}

bool store_pin_at(Store *store, const Kernel *kernel, Values sizes, Arena *arena, Pin **pin, Error *error) {
  Tuning tuning = tuning_blank();
  json_t *rows =
      sql_rows(store,
               "SELECT pin FROM " KERNELS_ON_DEVICES " JOIN tunings t ON t.kernel_id = k.id WHERE " IS_THE_KERNEL
               " AND t.sizes = :sizes AND pin IS NOT NULL ORDER BY t.current DESC, t.tuned_at DESC, t.setup LIMIT 1",
               sql_identity(kernel, &sizes), error);
  record_from_json(tuning_fields, IN_ROW, json_array_get(rows, 0), arena, &tuning);
  *pin = tuning.pin;
  json_decref(rows);
  return rows != NULL;
}
