#include "store/sql.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

bool sql_fail(Store *store, Error *error) {
  const char *advice = "";
  int code = sqlite3_errcode(store->db);
  if (code == SQLITE_READONLY || code == SQLITE_CANTOPEN || code == SQLITE_PERM)
    advice = "; it and its folder must be writable, or choose another with --db";
  if (code == SQLITE_NOTADB) advice = "; choose another file with --db";
  if (code == SQLITE_FULL || code == SQLITE_IOERR) advice = "; make room on the disk and sweep again to resume";
  if (store->is_foreign)
    advice = code == SQLITE_READONLY ? "; a write to it was cut short, which 'tuner show --db' on it mends" : "";
  bool is_transient = code == SQLITE_FULL || code == SQLITE_IOERR || code == SQLITE_BUSY;
  return fail(error, is_transient ? ERROR_JOB : ERROR_INPUT, "%s: %s%s", store->path, sqlite3_errmsg(store->db),
              advice);
}

bool sql_exec(Store *store, const char *sql, Error *error) {
  return sqlite3_exec(store->db, sql, NULL, NULL, NULL) == SQLITE_OK || sql_fail(store, error);
}

bool sql_finish(Store *store, bool ok, Error *error) {
  if (ok && sql_exec(store, "COMMIT", error)) return true;
  sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
  return false;
}

static void bind_value(sqlite3_stmt *statement, int index, const char *name, const json_t *value) {
  if (!value || json_is_null(value)) {
    sqlite3_bind_null(statement, index);
  } else if (json_is_string(value) && strcmp(name, "image") == 0) {
    sqlite3_bind_blob64(statement, index, json_string_value(value), json_string_length(value), SQLITE_STATIC);
  } else if (json_is_string(value)) {
    sqlite3_bind_text(statement, index, json_string_value(value), -1, SQLITE_STATIC);
  } else if (json_is_real(value)) {
    sqlite3_bind_double(statement, index, json_real_value(value));
  } else if (json_is_object(value) || json_is_array(value)) {
    Bytes text = {0};
    // Sizes are looked up by their text.
    json_append_text(&text, value, JSON_COMPACT | (strcmp(name, "sizes") == 0 ? JSON_SORT_KEYS : 0));
    sqlite3_bind_text(statement, index, text.data, -1, SQLITE_TRANSIENT);
    bytes_free(&text);
  } else {
    sqlite3_bind_int64(statement, index, json_is_true(value) ? 1 : json_integer_value(value));
  }
}

static bool holds_json(const char *column) {
  static const char *const columns[] = {"facts", "recipe", "sizes", "params", "grid",
                                        "block", "result", "steps", "pin",    "displaced"};
  for (int k = 0; k < COUNT_OF(columns); k++)
    if (strcmp(column, columns[k]) == 0) return true;
  return false;
}

static json_t *column_value(sqlite3_stmt *statement, int column) {
  switch (sqlite3_column_type(statement, column)) {
    case SQLITE_INTEGER: return json_integer(sqlite3_column_int64(statement, column));
    case SQLITE_FLOAT: return json_figure(sqlite3_column_double(statement, column));
    case SQLITE_NULL: return json_null();
    case SQLITE_BLOB: {
      // Elsewhere it is damage, which must not pass for text.
      if (strcmp(sqlite3_column_name(statement, column), "image") != 0) return json_pack("[n]");
      const char *bytes = sqlite3_column_blob(statement, column);
      return json_stringn_nocheck(bytes, (size_t)sqlite3_column_bytes(statement, column));
    }
    default: {
      const char *text = (const char *)sqlite3_column_text(statement, column);
      json_t *parsed = holds_json(sqlite3_column_name(statement, column)) ? json_loads(text, 0, NULL) : NULL;
      return parsed ? parsed : json_text(text);
    }
  }
}

static bool step_all(Store *store, sqlite3_stmt *statement, const json_t *values, const json_t *shared, RowVisit *visit,
                     void *context, Error *error) {
  for (int index = 1; index <= sqlite3_bind_parameter_count(statement); index++) {
    const char *name = sqlite3_bind_parameter_name(statement, index) + 1;
    const json_t *value = json_object_get(values, name);
    bind_value(statement, index, name, value ? value : json_object_get(shared, name));
  }
  int result = SQLITE_OK;
  while ((result = sqlite3_step(statement)) == SQLITE_ROW) {
    json_t *row = json_object();
    for (int column = 0; column < sqlite3_column_count(statement); column++)
      json_object_set_new(row, sqlite3_column_name(statement, column), column_value(statement, column));
    if (visit) visit(context, row);
    json_decref(row);
  }
  bool ok = result == SQLITE_DONE || sql_fail(store, error);
  sqlite3_reset(statement);
  return ok;
}

static sqlite3_stmt *prepare(Store *store, const char *sql, Error *error) {
  sqlite3_stmt *statement = NULL;
  if (sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL) != SQLITE_OK) sql_fail(store, error);
  return statement;
}

bool sql_each(Store *store, const char *sql, const json_t *values, RowVisit *visit, void *context, Error *error) {
  sqlite3_stmt *statement = prepare(store, sql, error);
  bool ok = statement && step_all(store, statement, values, NULL, visit, context, error);
  sqlite3_finalize(statement);
  return ok;
}

bool sql_for_all(Store *store, const char *sql, const json_t *list, const json_t *shared, Error *error) {
  sqlite3_stmt *statement = prepare(store, sql, error);
  bool ok = statement != NULL;
  for (size_t k = 0; ok && k < json_array_size(list); k++)
    ok = step_all(store, statement, json_array_get(list, k), shared, NULL, NULL, error);
  sqlite3_finalize(statement);
  return ok;
}

static void append_row(void *rows, json_t *row) { json_array_append(rows, row); }

json_t *sql_rows(Store *store, const char *sql, json_t *values, Error *error) {
  json_t *rows = json_array();
  bool ok = sql_each(store, sql, values, append_row, rows, error);
  json_decref(values);
  if (ok) return rows;
  json_decref(rows);
  return NULL;
}

static void keep_first_column(void *result, json_t *row) {
  *(int64_t *)result = json_integer_value(json_object_iter_value(json_object_iter(row)));
}

bool sql_integer(Store *store, const char *sql, const json_t *values, int64_t *result, Error *error) {
  *result = 0;
  return sql_each(store, sql, values, keep_first_column, result, error);
}

IdText id_key(int64_t id) {
  IdText key;
  snprintf(key.text, sizeof key.text, "%" PRId64, id);
  return key;
}

IdText id_text(const json_t *row, const char *column) { return id_key(json_int_at(row, column)); }

bool sql_find_id(Store *store, const char *sql, json_t *values, const char *key, Error *error) {
  int64_t id = 0;
  return sql_integer(store, sql, values, &id, error) && json_object_set_new(values, key, json_integer(id)) == 0;
}

json_t *sql_identity(const Kernel *kernel, const Values *sizes) {
  return json_pack("{so ss so sI so*}", "name", json_text(kernel->name), "backend", backend_names[kernel->backend],
                   "device", json_text(kernel->device), "sm_count", (json_int_t)kernel->sm_count, "sizes",
                   sizes ? values_to_json(*sizes) : NULL);
}

const char *sql_columns(Arena *arena, const Field *fields, const char *format) {
  Bytes list = {0};
  for (const Field *field = fields; field->name; field++) {
    if (!(field->in & IN_ROW)) continue;
    bytes_printf(&list, "%s", list.size ? ", " : "");
    bytes_printf(&list, format, field->name, field->name);
  }
  const char *text = keep_text(arena, "%s", list.data);
  bytes_free(&list);
  return text;
}
