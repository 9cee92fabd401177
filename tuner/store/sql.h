// Statements whose :parameters come from a JSON object and whose rows are JSON objects.
#ifndef STORE_SQL_H
#define STORE_SQL_H

#include <sqlite3.h>

#include "core/arena.h"
#include "store/store.h"

struct Store {
  sqlite3 *db;
  Arena arena;
  const char *path, *table_path;
  sqlite3 *original;  // of an older database, whose migrated copy `db` is; else NULL
  bool exists, is_foreign;
  bool has_revived;  // a tuning, since the last changes were applied
  bool has_log;      // a write-ahead log, which tuner itself never turns on
};

typedef void RowVisit(void *context, json_t *row);

// Words SQLite's last failure.
bool sql_fail(Store *store, Error *error);
bool sql_exec(Store *store, const char *sql, Error *error);
// Objects and arrays are bound as their JSON text. `visit` may be NULL.
bool sql_each(Store *store, const char *sql, const json_t *values, RowVisit *visit, void *context, Error *error);
// The same, but it takes `values`, and gives the rows. NULL on failure.
json_t *sql_rows(Store *store, const char *sql, json_t *values, Error *error);
// Runs the statement for each object of a list, with `shared` for what they lack.
bool sql_for_all(Store *store, const char *sql, const json_t *list, const json_t *shared, Error *error);
// The first column of the first row, or 0.
bool sql_integer(Store *store, const char *sql, const json_t *values, int64_t *result, Error *error);
// Marks the table file as behind.
bool sql_restamp(Store *store, Error *error);
// Runs a statement that alters what is served only if it alters a row.
bool sql_run_served(Store *store, const char *sql, const json_t *values, Error *error);
bool sql_drop_unused_binaries(Store *store, Error *error);
// Commits if `ok`, else rolls back.
bool sql_finish(Store *store, bool ok, Error *error);
// Sets `key` in `values` to the first column of the first row.
bool sql_find_id(Store *store, const char *sql, json_t *values, const char *key, Error *error);

// The values of a statement about a kernel, with these sizes unless they are NULL.
json_t *sql_identity(const Kernel *kernel, const Values *sizes);
// All but its tunings. It leaves `kernel` alone if none is stored.
bool sql_read_kernel(Store *store, const Kernel *identity, Arena *arena, Kernel *kernel, Error *error);
// Every tuning that `which` selects among tunings t, kernels k and devices d, the oldest first. Takes `values`.
bool sql_read_tunings(Store *store, const char *which, json_t *values, Arena *arena, Tunings *tunings, Error *error);
// The format for each of the record's columns, with commas between. It may have the column's name up to twice.
const char *sql_columns(Arena *arena, const Field *fields, const char *format);

// Makes or replaces the measurement of :tuning_id that has its :key.
const char *sql_write_measurement(Arena *arena);
bool sql_replace_picks(Store *store, const Tuning *tuning, int64_t tuning_id, Error *error);
// For a statement whose only value is :id. One that alters a row alters what is served.
bool sql_run_with_id(Store *store, const char *sql, int64_t id, Error *error);

#define IS_THE_KERNEL "k.name = :name AND d.backend = :backend AND d.name = :device AND d.sm_count = :sm_count"
#define KERNELS_ON_DEVICES "kernels k JOIN devices d ON d.id = k.device_id"

// An id as the key of a JSON object.
typedef struct {
  char text[24];
} IdText;

IdText id_key(int64_t id);
IdText id_text(const json_t *row, const char *column);

#endif
