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

#define TRIED                                                                                                     \
  "SELECT id, params, status, message, CASE WHEN status = 'ok' AND median_ns > 0 THEN median_ns END, occupancy, " \
  "spill_bytes, finalist FROM measurements WHERE +listed AND "

// A tuning's rows mostly lie together, and reading that stretch of the table takes linear time. Going by the index
// means sorting, and is only for rows that are scattered among other tunings'.
static sqlite3_stmt *prepare_tried(Store *store, int64_t tuning_id, Error *error) {
  enum { SCATTERED = 16 };
  json_t *rows = sql_rows(
      store, "SELECT min(id) AS first, max(id) AS last, count(*) AS count FROM measurements WHERE tuning_id = :id",
      json_pack("{sI}", "id", (json_int_t)tuning_id), error);
  if (!rows) return NULL;
  int64_t first = json_int_at(json_array_get(rows, 0), "first");
  int64_t last = json_int_at(json_array_get(rows, 0), "last");
  bool is_scattered = last / SCATTERED - first / SCATTERED > json_int_at(json_array_get(rows, 0), "count");
  json_decref(rows);
  const char *sql = is_scattered ? TRIED
                        "id IN (SELECT id FROM measurements WHERE tuning_id = ?1 AND id BETWEEN ?2 AND ?3) ORDER BY id"
                                 : TRIED "+tuning_id = ?1 AND id BETWEEN ?2 AND ?3 ORDER BY id";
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

static void visit_tried(sqlite3_stmt *statement, Measurement *tried, MeasurementVisit *visit, void *context) {
  Value values[MAX_PARAMS];
  json_t *params = json_loads(text_in(statement, 1), 0, NULL);
  const char *name = NULL;
  const json_t *value = NULL;
  tried->params = (Values){values, 0};
  json_object_foreach (params, name, value)
    if (tried->params.count < MAX_PARAMS)
      values[tried->params.count++] = (Value){name, json_integer_value(value), json_string_value(value)};
  int status = index_of_name(text_in(statement, 2), status_names, STATUS_COUNT);
  tried->id = sqlite3_column_int64(statement, 0);
  tried->status = status < 0 ? STATUS_COUNT - 1 : (Status)status;
  tried->median_ns = figure_in(statement, 4);
  tried->occupancy = figure_in(statement, 5);
  tried->spill_bytes = isnan(figure_in(statement, 6)) ? UNKNOWN : sqlite3_column_int64(statement, 6);
  tried->finalist = sqlite3_column_int(statement, 7);
  json_t *message = isnan(tried->median_ns) ? json_text(text_in(statement, 3)) : NULL;
  tried->message = message ? json_string_value(message) : "";
  visit(context, tried);
  tried->params = (Values){0};
  json_decref(message);
  json_decref(params);
}

// Not by sql_each and the table of fields, as making an object of each row would take most of the time.
bool store_each_tried(Store *store, int64_t tuning_id, MeasurementVisit *visit, void *context, Error *error) {
  sqlite3_stmt *statement = prepare_tried(store, tuning_id, error);
  if (!statement) return false;
  Measurement tried = measurement_blank();
  int result = SQLITE_OK;
  while ((result = sqlite3_step(statement)) == SQLITE_ROW) visit_tried(statement, &tried, visit, context);
  bool ok = result == SQLITE_DONE || sql_fail(store, error);
  sqlite3_finalize(statement);
  return ok;
}

bool store_read_measurements(Store *store, const int64_t *ids, int *count, Arena *arena, Measurement *measurements,
                             Error *error) {
  json_t *wanted = json_array();
  for (int k = 0; k < *count; k++) json_array_append_new(wanted, json_integer(ids[k]));
  json_t *rows = sql_rows(
      store, "SELECT m.* FROM json_each(:ids) wanted JOIN measurements m ON m.id = wanted.value ORDER BY wanted.key",
      json_pack("{so}", "ids", wanted), error);
  *count = (int)json_array_size(rows);
  for (int k = 0; k < *count; k++) {
    measurements[k] = measurement_blank();
    record_from_json(pick_fields, IN_ROW | IN_SELECTION, json_array_get(rows, (size_t)k), arena, &measurements[k]);
  }
  json_decref(rows);
  return rows != NULL;
}
