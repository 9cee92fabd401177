// Keeping the table file in step with the database.
#include "base/file.h"
#include "base/memory.h"
#include "store/encode.h"
#include "store/sql.h"
#include "table/table.h"

static bool is_behind(Store *store, int64_t *stamp, bool *behind, Error *error) {
  if (!sql_integer(store, "SELECT stamp FROM publication", NULL, stamp, error)) return false;
  Table table;
  *behind = table_open(store->table_path, &table) || table.header.stamp != (uint64_t)*stamp;
  table_close(&table);
  return true;
}

static void add_image(void *images, json_t *row) {
  json_object_set(images, json_text_at(row, "key"), json_object_get(row, "image"));
}

static bool write_table(Store *store, int64_t stamp, Error *error) {
  json_t *catalog = store_catalog(store, NULL, error);
  json_t *images = json_object();
  Bytes table = {0};
  bool ok =
      catalog && sql_each(store,
                          "SELECT key, image FROM binaries WHERE key IN (SELECT json_extract(step.value, '$.binary') "
                          "FROM picks JOIN tunings t ON t.id = tuning_id, json_each(picks.steps) step WHERE t.current)",
                          NULL, add_image, images, error);
  if (ok) table_encode(catalog, images, (uint64_t)stamp, &table);
  // The write lock makes one temporary name enough, so a killed tuner leaves no more than one behind.
  ok = ok && file_replace(store->table_path, keep_text(&store->arena, "%s.new", store->table_path), &table, 0666,
                          WRITE_DURABLY, error);
  bytes_free(&table);
  json_decref(images);
  json_decref(catalog);
  return ok;
}

bool store_publish(Store *store, Error *error) {
  int64_t stamp = 0;
  bool behind = false;
  if (!store->exists) return true;
  if (!is_behind(store, &stamp, &behind, error)) return false;
  if (!behind) return true;
  // Under the lock, so that of two tuners the one with the newer results writes last.
  return sql_exec(store, "BEGIN IMMEDIATE", error) &&
         sql_finish(store, is_behind(store, &stamp, &behind, error) && (!behind || write_table(store, stamp, error)),
                    error);
}
