#include "store/queue.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "store/sql.h"

// Every path to the database must lead to one lock.
static const char *lock_path(Store *store) {
  return keep_text(&store->arena, "%s.daemon", path_resolved(&store->arena, store->path));
}

bool store_claim_for_daemon(Store *store, int *fd, Error *error) {
  enum { PATIENCE_MS = 100 };
  struct flock lock = {.l_type = F_WRLCK};
  const char *path = lock_path(store);
  sqlite3_busy_timeout(store->db, PATIENCE_MS);
  *fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (*fd < 0) return fail(error, ERROR_INPUT, "cannot open %s: %s", path, strerror(errno));
  if (fcntl(*fd, F_SETLK, &lock) == 0) return true;
  if (errno != EAGAIN && errno != EACCES) return fail(error, ERROR_JOB, "cannot lock %s: %s", path, strerror(errno));
  fcntl(*fd, F_GETLK, &lock);
  return fail(error, ERROR_JOB, "a daemon is already running on %s, as process %d", store->path, (int)lock.l_pid);
}

bool store_is_in_place(Store *store, Error *error) {
  int moved = 0;
  sqlite3_file_control(store->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return !moved || fail(error, ERROR_JOB, "%s has been removed or replaced; start the daemon again", store->path);
}

bool store_has_daemon(Store *store) {
  struct flock lock = {.l_type = F_WRLCK};
  int fd = store->exists ? open(lock_path(store), O_RDONLY | O_CLOEXEC) : -1;
  bool is_held = fd >= 0 && fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
  if (fd >= 0) close(fd);
  return is_held;
}

json_t *store_requests(Store *store, Error *error) {
  return sql_rows(store, "SELECT * FROM requests ORDER BY wanted DESC, changed_at, rowid", NULL, error);
}

json_t *store_backlog(Store *store, Error *error) {
  return sql_rows(store,
                  "SELECT k.name AS kernel, d.backend || ':' || d.name || ' (' || d.sm_count || ' SMs)' AS device, "
                  "sizes, tuned_at, search_ns, budget_ns, tried, configurations, EXISTS (SELECT 1 FROM picks WHERE "
                  "tuning_id = t.id AND role = 'best' AND json_extract(result, '$.edited') IS NOT 1 AND "
                  "coalesce(json_extract(result, '$.check_version'), 0) < :version) AS has_older_check "
                  "FROM tunings t JOIN kernels k ON k.id = t.kernel_id JOIN devices d ON d.id = k.device_id "
                  "WHERE current AND (tried IS NOT NULL OR has_older_check) ORDER BY has_older_check DESC, search_ns",
                  json_pack("{si}", "version", CHECK_VERSION), error);
}

json_t *store_daemon_state(Store *store, Error *error) {
  json_t *rows = sql_rows(store, "SELECT state FROM daemon", NULL, error);
  if (!rows) return NULL;
  json_t *state = json_loads(json_text_at(json_array_get(rows, 0), "state"), 0, NULL);
  json_decref(rows);
  return state ? state : json_object();
}

bool store_save_daemon(Store *store, const json_t *requests, json_t *state, Error *error) {
  if (!sql_exec(store, "BEGIN IMMEDIATE", error)) return false;
  json_t *values = json_pack("{sO}", "state", state);
  bool ok =
      sql_exec(store, "DELETE FROM requests", error) &&
      sql_for_all(store, "INSERT INTO requests VALUES (:kernel, :device, :sizes, :wanted, :state, :note, :changed_at)",
                  requests, NULL, error) &&
      sql_each(store, "INSERT OR REPLACE INTO daemon VALUES (1, :state)", values, NULL, NULL, error);
  json_decref(values);
  return sql_finish(store, ok, error);
}
