// Any export or database is refused with a reason, or merges into results whose table can be read and whose export
// imports again. Changing a database's bytes would mostly try SQLite, so an input that starts with byte 1 is a list of
// edits to the cells of a sound one.
#include "store/import.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "formats/source.h"
#include "formats/yaml.h"
#include "fuzz/fuzzer.h"
#include "support/tables.h"

static Bytes sound;  // a release's database, migrated
static Error error;
// In memory, as each input is several commits.
static char folder[] = "/dev/shm/tuner-fuzz-XXXXXX";

static void require(bool holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "%s: %s\n", what, error.text);
  abort();
}

static void put(const char *path, const void *data, size_t size) {
  FILE *file = fopen(path, "we");
  require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0, "cannot write");
}

static void clean_up(void) { remove_folder(folder); }

static const char *in_folder(Arena *arena, const char *name) { return path_join(arena, folder, name); }

// A column, a row, a place in the cell's text and how much goes from there, and then a line to put in.
enum { COLUMN, ROW, PLACE_HIGH, PLACE_LOW, REMOVED, HEAD_BYTES };

static void edit_cell(sqlite3 *db, const uint8_t *head, const uint8_t *text, size_t size) {
  static const char *const values[] = {"NULL", "?1", "CAST(?1 AS BLOB)", "(SELECT max(rowid) FROM picks)",
                                       "substr(%s, 1, ?2) || ?1 || substr(%s, ?2 + ?3 + 1)"};
  sqlite3_stmt *columns = NULL;
  sqlite3_stmt *update = NULL;
  Arena arena = {0};
  sqlite3_prepare_v2(db,
                     "SELECT t.name, '\"' || c.name || '\"' FROM sqlite_master t, pragma_table_info(t.name) c "
                     "WHERE t.type = 'table' LIMIT 1 OFFSET ?",
                     -1, &columns, NULL);
  sqlite3_bind_int(columns, 1, head[COLUMN] % 128);
  if (sqlite3_step(columns) == SQLITE_ROW) {
    const unsigned char *table = sqlite3_column_text(columns, 0);
    const unsigned char *column = sqlite3_column_text(columns, 1);
    const char *value = keep_text(&arena, values[MIN((255 - head[REMOVED]) / 16, 4)], column, column);
    sqlite3_prepare_v2(db,
                       keep_text(&arena,
                                 "UPDATE %s SET %s = %s WHERE rowid = (SELECT rowid FROM %s LIMIT 1 OFFSET "
                                 "%d %% (SELECT max(count(*), 1) FROM %s))",
                                 table, column, value, table, head[ROW], table),
                       -1, &update, NULL);
    sqlite3_bind_text(update, 1, (const char *)text, (int)size, SQLITE_STATIC);
    sqlite3_bind_int(update, 2, head[PLACE_HIGH] % 8 * 256 + head[PLACE_LOW]);
    sqlite3_bind_int(update, 3, head[REMOVED] % 16);
    sqlite3_step(update);
  }
  sqlite3_finalize(update);
  sqlite3_finalize(columns);
  arena_free(&arena);
}

static void put_edited(const char *path, const uint8_t *at, const uint8_t *end) {
  enum { MAX_EDITS = 8 };
  sqlite3 *db = NULL;
  put(path, sound.data, sound.size);
  require(sqlite3_open(path, &db) == SQLITE_OK, "cannot open the copy");
  for (int k = 0; k < MAX_EDITS && end - at >= HEAD_BYTES; k++) {
    const uint8_t *text = at + HEAD_BYTES;
    const uint8_t *line_end = memchr(text, '\n', (size_t)(end - text));
    edit_cell(db, at, text, (size_t)((line_end ? line_end : end) - text));
    at = line_end ? line_end + 1 : end;
  }
  sqlite3_close(db);
}

static void check_results(Store *store, Arena *arena, const char *export_path) {
  Bytes table = {0};
  require(store_publish(store, &error) && file_read(store_table_path(store), SIZE_MAX, &table, &error), "no table");
  require(table_exercise(table.data, table.size) >= 0, "the table is refused");
  bytes_free(&table);
  FILE *file = must(fopen(export_path, "we"));
  Kernels kernels;
  require(store_list(store, NULL, false, arena, &kernels, &error) && yaml_export(store, kernels, file, &error) &&
              fclose(file) == 0,
          "no export");
  require(yaml_import(export_path, arena, &kernels, &error), "the export is refused");
}

static void set_up(Arena *arena) {
  require(mkdtemp(folder) && atexit(clean_up) == 0, "cannot make a folder");
  require(file_read("tests/data/stored/0.1.0/tuning.db", SIZE_MAX, &sound, &error), "no database to start from");
  const char *path = in_folder(arena, "sound.db");
  put(path, sound.data, sound.size);
  store_close(store_open(path, STORE_WRITE, &error));
  sound.size = 0;
  require(file_read(path, SIZE_MAX, &sound, &error), "cannot migrate");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Arena arena = {0};
  if (!sound.data) set_up(&arena);
  const char *source_path = in_folder(&arena, "source");
  Source source;
  error.text[0] = '\0';
  if (size > 0 && data[0] == 1)
    put_edited(source_path, data + 1, data + size);
  else
    put(source_path, data, size);
  bool is_read = source_open(source_path, &arena, &source, &error);
  require(is_read || error.text[0], "a refusal has no reason");
  if (is_read) {
    // Into the same results, or into none.
    const char *path = in_folder(&arena, "tuning.db");
    unlink(in_folder(&arena, "tuning.db.table"));
    put(path, sound.data, size % 2 ? sound.size : 0);
    Store *store = store_open(path, STORE_WRITE, &error);
    require(store, "cannot open the database");
    if (store_import(store, &source, 1, false, &(ImportTally){0}, &error))
      check_results(store, &arena, in_folder(&arena, "export.yaml"));
    else
      require(error.text[0], "a refusal has no reason");
    store_close(store);
  }
  arena_free(&arena);
  return 0;
}
