#include "store/queue.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "store/sql.h"

static const char *const request_states[] = {"waiting", "failed", NULL};
static const char *const device_states[] = {"idle",   "waiting",      "busy",    "foreground sweep",
                                            "tuning", "load unknown", "failing", NULL};
const char *const job_outcome_names[] = {"tuned", "failed", NULL};

const Field request_fields[] = {{MEMBER(QueuedRequest, kernel, TEXT, IN_ROW), .required = IN_ROW},
                                {MEMBER(QueuedRequest, device, TEXT, IN_ROW), .required = IN_ROW},
                                {MEMBER(QueuedRequest, sizes, VALUES, IN_ROW)},
                                {MEMBER(QueuedRequest, wanted, COUNT, IN_ROW)},
                                {MEMBER(QueuedRequest, state, CHOICE, IN_ROW), .choices = request_states},
                                {MEMBER(QueuedRequest, note, TEXT, IN_ROW)},
                                {MEMBER(QueuedRequest, changed_at, COUNT, IN_ROW)},
                                {0}};

static const Field backlog_fields[] = {
    {MEMBER(BacklogItem, kernel, TEXT, IN_ROW)},          {MEMBER(BacklogItem, device, TEXT, IN_ROW)},
    {MEMBER(BacklogItem, sizes, VALUES, IN_ROW)},         {MEMBER(BacklogItem, tuned_at, TEXT, IN_ROW)},
    {MEMBER(BacklogItem, search_ns, COUNT, IN_ROW)},      {MEMBER(BacklogItem, budget_ns, COUNT, IN_ROW)},
    {MEMBER(BacklogItem, tried, COUNT, IN_ROW)},          {MEMBER(BacklogItem, configurations, AMOUNT, IN_ROW)},
    {MEMBER(BacklogItem, has_older_check, FLAG, IN_ROW)}, {0}};

const Field job_status_fields[] = {{MEMBER(JobStatus, kernel, TEXT, IN_ROW)},
                                   {MEMBER(JobStatus, path, TEXT, IN_ROW)},
                                   {MEMBER(JobStatus, sizes, VALUES, IN_ROW)},
                                   {MEMBER(JobStatus, started_at_ms, COUNT, IN_ROW)},
                                   {0}};

static const Field device_fields[] = {
    {MEMBER(DeviceStatus, id, TEXT, IN_ROW)},
    {MEMBER(DeviceStatus, model, TEXT, IN_ROW)},
    {MEMBER(DeviceStatus, name, TEXT, IN_ROW), .required = IN_ROW},
    {MEMBER(DeviceStatus, state, CHOICE, IN_ROW), .choices = device_states},
    {MEMBER(DeviceStatus, job, RECORD, IN_ROW), .members = job_status_fields, .member_bytes = sizeof(JobStatus)},
    {0}};

static const Field spec_fields[] = {
    {MEMBER(SpecStatus, path, TEXT, IN_ROW)},   {MEMBER(SpecStatus, name, TEXT, IN_ROW)},
    {MEMBER(SpecStatus, sizes, TEXTS, IN_ROW)}, {MEMBER(SpecStatus, problem, TEXT, IN_ROW)},
    {MEMBER(SpecStatus, due, FLAG, IN_ROW)},    {0}};

const Field job_result_fields[] = {{MEMBER(JobResult, outcome, CHOICE, IN_ROW), .choices = job_outcome_names},
                                   {MEMBER(JobResult, note, TEXT, IN_ROW), .required = IN_ROW},
                                   {MEMBER(JobResult, params, VALUES, IN_ROW)},
                                   {MEMBER(JobResult, time_ms, AMOUNT, IN_ROW)},
                                   {MEMBER(JobResult, speedup, AMOUNT, IN_ROW)},
                                   {MEMBER(JobResult, sizes, VALUES, IN_ROW)},
                                   {MEMBER(JobResult, kernel, TEXT, IN_ROW)},
                                   {MEMBER(JobResult, device_id, TEXT, IN_ROW)},
                                   {MEMBER(JobResult, model, TEXT, IN_ROW)},
                                   {MEMBER(JobResult, at_ms, COUNT, IN_ROW)},
                                   {0}};

const Field daemon_state_fields[] = {
    {MEMBER(DaemonState, pid, COUNT, IN_ROW)},
    {MEMBER(DaemonState, started_at_ms, COUNT, IN_ROW)},
    {MEMBER(DaemonState, socket, TEXT, IN_ROW)},
    {MEMBER(DaemonState, devices, RECORDS, IN_ROW), .members = device_fields, .member_bytes = sizeof(DeviceStatus)},
    {MEMBER(DaemonState, specs, RECORDS, IN_ROW), .members = spec_fields, .member_bytes = sizeof(SpecStatus)},
    {MEMBER(DaemonState, requests, VALUES, IN_ROW)},
    {MEMBER(DaemonState, dropped, VALUES, IN_ROW)},
    {MEMBER(DaemonState, recent, RECORDS, IN_ROW), .members = job_result_fields, .member_bytes = sizeof(JobResult)},
    {0}};

// A table of fields leaves out what is not known, but readers are promised null for some of it.
json_t *daemon_state_to_json(const DaemonState *state) {
  json_t *object = record_to_json(daemon_state_fields, IN_ROW, state);
  size_t k = 0;
  json_t *item = NULL;
  json_array_foreach (json_object_get(object, "devices"), k, item)
    json_object_update_missing_new(item, json_pack("{sn}", "job"));
  json_array_foreach (json_object_get(object, "specs"), k, item)
    if (!state->specs.of[k].name[0]) json_object_del(item, "sizes");
  json_array_foreach (json_object_get(object, "recent"), k, item)
    if (state->recent.of[k].outcome == JOB_TUNED)
      json_object_update_missing_new(item, json_pack("{sn sn}", "time_ms", "speedup"));
  return object;
}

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

// Fills a list of records from `rows`, which it takes. False if that is NULL, as after a failure.
static bool read_rows(json_t *rows, const Field *fields, size_t record_bytes, Arena *arena, void *list) {
  field_from_json(&(Field){.kind = FIELD_RECORDS, .members = fields, .member_bytes = record_bytes}, IN_ROW, rows, arena,
                  list);
  bool ok = rows != NULL;
  json_decref(rows);
  return ok;
}

bool store_backlog(Store *store, Arena *arena, Backlog *backlog, Error *error) {
  json_t *rows =
      sql_rows(store,
               "SELECT k.name AS kernel, d.backend || ':' || d.name || ' (' || d.sm_count || ' SMs)' AS device, "
               "sizes, tuned_at, search_ns, budget_ns, tried, configurations, EXISTS (SELECT 1 FROM picks WHERE "
               "tuning_id = t.id AND role = 'best' AND json_extract(result, '$.edited') IS NOT 1 AND "
               "coalesce(json_extract(result, '$.check_version'), 0) < :version) AS has_older_check "
               "FROM tunings t JOIN kernels k ON k.id = t.kernel_id JOIN devices d ON d.id = k.device_id "
               "WHERE current AND (tried IS NOT NULL OR has_older_check) ORDER BY has_older_check DESC, search_ns",
               json_pack("{si}", "version", CHECK_VERSION), error);
  return read_rows(rows, backlog_fields, sizeof(BacklogItem), arena, backlog);
}

bool store_load_daemon(Store *store, Arena *arena, QueuedRequests *requests, DaemonState *state, Error *error) {
  json_t *rows = sql_rows(store, "SELECT * FROM requests ORDER BY wanted DESC, changed_at, rowid", NULL, error);
  if (!read_rows(rows, request_fields, sizeof(QueuedRequest), arena, requests) ||
      !(rows = sql_rows(store, "SELECT state FROM daemon", NULL, error)))
    return false;
  json_t *object = json_loads(json_text_at(json_array_get(rows, 0), "state"), 0, NULL);
  *state = (DaemonState){0};
  record_clear(daemon_state_fields, state);
  record_from_json(daemon_state_fields, IN_ROW, object, arena, state);
  json_decref(object);
  json_decref(rows);
  return true;
}

bool store_save_daemon(Store *store, QueuedRequests requests, const DaemonState *state, Error *error) {
  if (!sql_exec(store, "BEGIN IMMEDIATE", error)) return false;
  json_t *values = json_pack("{so}", "state", daemon_state_to_json(state));
  json_t *rows = json_array();
  EACH (const QueuedRequest, request, requests)
    json_array_append_new(rows, record_to_json(request_fields, IN_ROW, request));
  bool ok =
      sql_exec(store, "DELETE FROM requests", error) &&
      sql_for_all(
          store,
          "INSERT OR REPLACE INTO requests VALUES (:kernel, :device, :sizes, :wanted, :state, :note, :changed_at)",
          rows, NULL, error) &&
      sql_each(store, "INSERT OR REPLACE INTO daemon VALUES (1, :state)", values, NULL, NULL, error);
  json_decref(values);
  json_decref(rows);
  return sql_finish(store, ok, error);
}
