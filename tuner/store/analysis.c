#include "store/analysis.h"

#include <math.h>

#include "store/sql.h"

static double figure_in(sqlite3_stmt *statement, int column) {
  double value = sqlite3_column_double(statement, column);
  return sqlite3_column_type(statement, column) != SQLITE_NULL && isfinite(value) ? value : NAN;
}

static const char *text_in(sqlite3_stmt *statement, int column) {
  const char *text = (const char *)sqlite3_column_text(statement, column);
  return text ? text : "";
}

#define ATTEMPTS                                                                                                  \
  "SELECT id, params, status, message, CASE WHEN status = 'ok' AND median_ns > 0 THEN median_ns END, occupancy, " \
  "spill_bytes, finalist FROM measurements WHERE +listed AND "

// A tuning's rows mostly lie together, and reading that stretch of the table takes linear time. Going by the index
// means sorting, and is only for rows that are scattered among other tunings'.
static sqlite3_stmt *prepare_attempts(Store *store, int64_t tuning_id, Error *error) {
  enum { SCATTERED = 16 };
  json_t *rows = sql_rows(
      store, "SELECT min(id) AS first, max(id) AS last, count(*) AS count FROM measurements WHERE tuning_id = :id",
      json_pack("{sI}", "id", (json_int_t)tuning_id), error);
  if (!rows) return NULL;
  int64_t first = json_int_at(json_array_get(rows, 0), "first");
  int64_t last = json_int_at(json_array_get(rows, 0), "last");
  bool is_scattered = last / SCATTERED - first / SCATTERED > json_int_at(json_array_get(rows, 0), "count");
  json_decref(rows);
  const char *sql = is_scattered ? ATTEMPTS
                        "id IN (SELECT id FROM measurements WHERE tuning_id = ?1 AND id BETWEEN ?2 AND ?3) ORDER BY id"
                                 : ATTEMPTS "+tuning_id = ?1 AND id BETWEEN ?2 AND ?3 ORDER BY id";
  sqlite3_stmt *statement = NULL;
  if (sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL) != SQLITE_OK) {
    sql_fail(store, error);
    return NULL;
  }
  sqlite3_bind_int64(statement, 1, tuning_id);
  sqlite3_bind_int64(statement, 2, first);
  sqlite3_bind_int64(statement, 3, last);
  return statement;
}

// Not by sql_each, as making an object of each row would take most of the time.
bool store_attempts(Store *store, int64_t tuning_id, AttemptVisit *visit, void *context, Error *error) {
  sqlite3_stmt *statement = prepare_attempts(store, tuning_id, error);
  if (!statement) return false;
  int result = SQLITE_OK;
  while ((result = sqlite3_step(statement)) == SQLITE_ROW) {
    Attempt attempt = {.id = sqlite3_column_int64(statement, 0),
                       .params = json_loads(text_in(statement, 1), 0, NULL),
                       .status = text_in(statement, 2),
                       .message = text_in(statement, 3),
                       .median_ns = figure_in(statement, 4),
                       .occupancy = figure_in(statement, 5),
                       .spill_bytes = figure_in(statement, 6),
                       .finalist = sqlite3_column_int(statement, 7)};
    visit(context, &attempt);
    json_decref(attempt.params);
  }
  bool ok = result == SQLITE_DONE || sql_fail(store, error);
  sqlite3_finalize(statement);
  return ok;
}

json_t *store_measurements_by_id(Store *store, json_t *ids, Error *error) {
  return sql_rows(
      store, "SELECT m.* FROM json_each(:ids) wanted JOIN measurements m ON m.id = wanted.value ORDER BY wanted.key",
      json_pack("{so}", "ids", ids), error);
}
