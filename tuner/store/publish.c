// Keeping the table file in step with the database.
#include <stdio.h>

#include "base/file.h"
#include "base/memory.h"
#include "core/locations.h"
#include "store/encode.h"
#include "store/sql.h"
#include "table/table.h"

// A newer release's table cannot be judged further, and its applications need it.
static bool is_newer_and_in_step(const char *path, int64_t stamp) {
  TableHeader header = {0};
  FILE *file = is_regular_file(path) ? fopen(path, "re") : NULL;
  if (!file) return false;
  bool is_whole = fread(&header, sizeof header, 1, file) == 1;
  fclose(file);
  return is_whole && header.version > TABLE_VERSION && header.stamp == (uint64_t)stamp;
}

static bool is_behind(Store *store, const char *path, int64_t *stamp, bool *behind, Error *error) {
  if (!sql_integer(store, "SELECT stamp FROM publication", NULL, stamp, error)) return false;
  Table table;
  *behind = table_open(path, &table) ? !is_newer_and_in_step(path, *stamp) : table.header.stamp != (uint64_t)*stamp;
  table_close(&table);
  return true;
}

// One at a time, so that memory does not grow with their number.
static bool add_kernel(Store *store, Kernel kernel, TableEncoder *encoder, Error *error) {
  Arena arena = {0};
  Images images;
  bool ok = store_load(store, &arena, &kernel, error) && store_images_of(store, &kernel, &arena, &images, error);
  if (ok) table_encoder_add(encoder, &kernel, images);
  arena_free(&arena);
  return ok;
}

static bool write_table(Store *store, const char *path, int64_t stamp, Error *error) {
  Arena arena = {0};
  Kernels kernels = {0};
  TableEncoder encoder = {0};
  Bytes table = {0};
  bool ok = store_list(store, NULL, false, &arena, &kernels, error);
  EACH (const Kernel, kernel, kernels) ok = ok && add_kernel(store, *kernel, &encoder, error);
  table_encoder_finish(&encoder, (uint64_t)stamp, &table);
  // The write lock makes one temporary name enough, so a killed tuner leaves no more than one behind.
  ok = ok && file_replace(path, keep_text(&arena, "%s.new", path), &table, 0666, WRITE_DURABLY, error);
  bytes_free(&table);
  arena_free(&arena);
  return ok;
}

// An older database is read from a copy, but it is its own file that is locked and stamped.
static bool publish_at(Store *store, const char *path, Error *error) {
  Store file = {.db = store->original ? store->original : store->db, .path = store->path};
  int64_t stamp = 0;
  int64_t read_stamp = 0;
  bool behind = false;
  if (!is_behind(&file, path, &stamp, &behind, error)) return false;
  if (!behind) return true;
  // Under the lock, so that of two tuners the one with the newer results writes last.
  return sql_exec(&file, "BEGIN IMMEDIATE", error) &&
         sql_finish(&file,
                    is_behind(&file, path, &stamp, &behind, error) &&
                        sql_integer(store, "SELECT stamp FROM publication", NULL, &read_stamp, error) &&
                        (!behind || read_stamp != stamp || write_table(store, path, stamp, error)),
                    error);
}

// Where the path is a link, applications may be reading the table beside either end of it.
bool store_publish(Store *store, Error *error) {
  if (!store->exists) return true;
  Arena arena = {0};
  const char *beside_file = keep_text(&arena, "%s" TABLE_SUFFIX, path_resolved(&arena, store->path));
  bool ok = publish_at(store, store->table_path, error) &&
            (!is_regular_file(beside_file) || is_same_file(beside_file, store->table_path) ||
             publish_at(store, beside_file, error));
  arena_free(&arena);
  return ok;
}
