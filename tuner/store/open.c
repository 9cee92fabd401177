// Opening the database: telling ours from other files, and migrating it.
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/embed.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/requirements.h"
#include "core/locations.h"
#include "store/sql.h"

EMBED_TEXT(migration_001, "db/001_initial.sql");
EMBED_TEXT(migration_002, "db/002_daemon.sql");
EMBED_TEXT(migration_003, "db/003_imports.sql");
EMBED_TEXT(migration_004, "db/004_checks.sql");
EMBED_TEXT(migration_005, "db/005_given.sql");

// A database's user_version is how many of these it has had.
static const char *const migrations[] = {migration_001, migration_002, migration_003, migration_004, migration_005};

enum { APPLICATION_ID = 0x54554e52, BUSY_TIMEOUT_MS = 60000 };  // "TUNR"

static uint32_t big_endian(const char *bytes) {
  uint32_t value = 0;
  for (int k = 0; k < 4; k++) value = value << 8 | (uint8_t)bytes[k];
  return value;
}

static bool check_identity(const Store *store, int64_t application, int64_t version, Error *error) {
  const char *path = store->path;
  if (application != APPLICATION_ID)
    return fail(error, ERROR_INPUT, "%s is not a tuner database%s", path,
                store->is_foreign ? "" : "; choose another file with --db");
  return version <= COUNT_OF(migrations) ||
         fail(error, ERROR_INPUT,
              "%s is from a newer release of tuner (format %d; this one reads up to %d); upgrade tuner", path,
              (int)version, COUNT_OF(migrations));
}

// From the bytes, since SQLite may recover or checkpoint a file just by opening it.
static bool check_header(Store *store, Error *error) {
  enum { HEADER_BYTES = 100, JOURNAL_AT = 18, VERSION_AT = 60, APPLICATION_AT = 68 };
  Mapping file;
  if (access(store->path, F_OK) != 0) return true;
  if (!file_map(store->path, &file, error)) return false;
  store->exists = true;
  bool has_header = file.size >= HEADER_BYTES && has_prefix(file.data, "SQLite format 3");
  store->has_log = has_header && file.data[JOURNAL_AT] == 2;
  bool ok = file.size == 0 || (has_header ? check_identity(store, big_endian(file.data + APPLICATION_AT),
                                                           big_endian(file.data + VERSION_AT), error)
                                          : check_identity(store, 0, 0, error));
  file_unmap(&file);
  return ok;
}

static bool read_version(Store *store, int64_t *version, Error *error) {
  return sql_integer(store, "PRAGMA user_version", NULL, version, error) &&
         check_identity(store, APPLICATION_ID, *version, error);
}

// The write lock is taken even where there is nothing to migrate, so that a database that cannot be written
// is refused before any work is done.
static bool migrate(Store *store, Error *error) {
  int64_t version = 0;
  if (!sql_exec(store, "BEGIN IMMEDIATE", error)) return false;
  bool ok = read_version(store, &version, error);
  bool changes = version < COUNT_OF(migrations);
  for (; ok && version < COUNT_OF(migrations); version++) ok = sql_exec(store, migrations[MAX(version, 0)], error);
  ok = ok && sql_exec(store,
                      keep_text(&store->arena, "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID,
                                COUNT_OF(migrations)),
                      error);
  return sql_finish(store, ok && changes, error) || (ok && !changes);
}

static bool connect_to(Store *store, const char *path, int flags, Error *error) {
  sqlite3_close(store->db);
  if (sqlite3_open_v2(path, &store->db, SQLITE_OPEN_READWRITE | flags, NULL) != SQLITE_OK)
    return sql_fail(store, error);
  sqlite3_busy_timeout(store->db, BUSY_TIMEOUT_MS);
  return sql_exec(store, "PRAGMA foreign_keys = ON", error);
}

// Merely reading must not lock an older release out, or need the file to be writable.
static bool switch_to_copy(Store *store, Error *error) {
  store->original = store->db;
  store->db = NULL;
  bool ok = connect_to(store, "", SQLITE_OPEN_CREATE, error);
  sqlite3_backup *backup = ok ? sqlite3_backup_init(store->db, "main", store->original, "main") : NULL;
  int copied = backup ? sqlite3_backup_step(backup, -1) : SQLITE_ERROR;
  sqlite3_backup_finish(backup);
  return ok &&
         (copied == SQLITE_DONE || fail(error, ERROR_JOB, "cannot read %s: %s", store->path, sqlite3_errstr(copied)));
}

static bool open_for(Store *store, StoreAccess access, Error *error) {
  // SQLite gives some names a meaning of their own, such as :memory: and file:x.
  const char *file = path_join(&store->arena, ".", store->path);
  int64_t version = 0;
  if (!check_header(store, error)) return false;
  if (access == STORE_WRITE) {
    store->exists = true;
    return make_parents(store->path, 0777, error) && connect_to(store, file, SQLITE_OPEN_CREATE, error) &&
           migrate(store, error);
  }
  if (store->exists && (!connect_to(store, file, 0, error) || !read_version(store, &version, error))) return false;
  store->exists = version > 0;
  if (version == COUNT_OF(migrations)) return true;
  return (store->exists ? access == STORE_AMEND || switch_to_copy(store, error)
                        : connect_to(store, ":memory:", 0, error)) &&
         migrate(store, error);
}

// The only way to read a database that has a write-ahead log without making files beside it is to ignore the log.
static const char *foreign_uri(Store *store) {
  const char *uri = store->path[0] == '/' ? "file://" : "file:./";
  for (const char *at = store->path; *at; at++)
    uri = keep_text(&store->arena, strchr("%?#", *at) ? "%s%%%02x" : "%s%c", uri, *at);
  return keep_text(&store->arena, "%s?mode=ro%s", uri, store->has_log ? "&immutable=1" : "");
}

// SQLite's own advice for files from strangers: https://sqlite.org/security.html
static bool open_foreign(Store *store, Error *error) {
  static const int switched_off[] = {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER,
                                     SQLITE_DBCONFIG_ENABLE_VIEW};
  struct stat log;
  int64_t version = 0;
  store->is_foreign = true;
  if (!check_header(store, error)) return false;
  if (store->has_log && stat(keep_text(&store->arena, "%s-wal", store->path), &log) == 0 && log.st_size > 0)
    return fail(error, ERROR_INPUT, "%s has results that are still in %s-wal; close the program that has it open",
                store->path, store->path);
  if (sqlite3_open_v2(foreign_uri(store), &store->db, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL) != SQLITE_OK)
    return sql_fail(store, error);
  sqlite3_busy_timeout(store->db, BUSY_TIMEOUT_MS);
  sqlite3_db_config(store->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
  for (int k = 0; k < COUNT_OF(switched_off); k++) sqlite3_db_config(store->db, switched_off[k], 0, NULL);
  sqlite3_drop_modules(store->db, NULL);
  sqlite3_limit(store->db, SQLITE_LIMIT_LENGTH, FOREIGN_MAX_ROW_BYTES);
  // The transaction lasts until it is closed, so that all reads see one state.
  return sql_exec(store, "PRAGMA cell_size_check = ON; PRAGMA mmap_size = 0; BEGIN", error) &&
         read_version(store, &version, error);
}

static sqlite3_mem_methods own_memory;

static void *allocate_for_sqlite(int bytes) { return must(own_memory.xMalloc(bytes)); }

static void *resize_for_sqlite(void *block, int bytes) { return must(own_memory.xRealloc(block, bytes)); }

// Without memory SQLite binds NULL, and gives NULL for a column's text or name, which would pass for data.
__attribute__((constructor)) static void end_without_memory(void) {
  sqlite3_config(SQLITE_CONFIG_GETMALLOC, &own_memory);
  sqlite3_mem_methods memory = own_memory;
  memory.xMalloc = allocate_for_sqlite;
  memory.xRealloc = resize_for_sqlite;
  sqlite3_config(SQLITE_CONFIG_MALLOC, &memory);
}

const char *store_engine_version(void) { return sqlite3_libversion(); }

Store *store_open(const char *path, StoreAccess access, Error *error) {
  if (sqlite3_libversion_number() < OLDEST_SQLITE) {
    error_set(error, ERROR_JOB, "this machine has SQLite %s, and tuner needs 3.34 or later; build it with STATIC=1",
              sqlite3_libversion());
    return NULL;
  }
  Store *store = NEW(Store, 1);
  store->path = keep_text(&store->arena, "%s", path);
  store->table_path = keep_text(&store->arena, "%s" TABLE_SUFFIX, path);
  if (access == STORE_FOREIGN ? open_foreign(store, error) : open_for(store, access, error)) return store;
  store_close(store);
  return NULL;
}

void store_close(Store *store) {
  if (!store) return;
  sqlite3_close(store->db);
  sqlite3_close(store->original);
  arena_free(&store->arena);
  free(store);
}

const char *store_table_path(const Store *store) { return store->table_path; }

bool store_owns(const Store *store, const char *path) {
  return is_same_file(path, store->path) || is_same_file(path, store->table_path);
}
