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

// Not by sql_each, as making an object of each row would take most of the time. The subquery has the table read from
// front to back, where a plain ORDER BY would jump about in it and then sort whole rows.
bool store_attempts(Store *store, int64_t tuning_id, AttemptVisit *visit, void *context, Error *error) {
  const char *sql =
      "SELECT id, params, status, message, CASE WHEN status = 'ok' AND median_ns > 0 THEN median_ns END, occupancy, "
      "spill_bytes, finalist FROM measurements "
      "WHERE id IN (SELECT id FROM measurements WHERE tuning_id = ?) AND listed ORDER BY id";
  sqlite3_stmt *statement = NULL;
  if (sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL) != SQLITE_OK) return sql_fail(store, error);
  sqlite3_bind_int64(statement, 1, tuning_id);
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
