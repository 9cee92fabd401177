// The daemon's part of the database: its requests, what it says of itself, and the lock that keeps it to one.
#ifndef STORE_QUEUE_H
#define STORE_QUEUE_H

#include "store/store.h"

typedef enum { REQUEST_WAITING, REQUEST_FAILED } RequestState;

// A row of `requests`, which db/*.sql explains.
typedef struct {
  const char *kernel, *device, *note;
  Values sizes;
  int64_t wanted, changed_at;
  RequestState state;
  // The rest is the daemon's own, and is not stored.
  bool is_taken;
  uint64_t key;  // equal for equal sizes
  Arena arena;
} QueuedRequest;

typedef struct {
  QueuedRequest *of;
  int count;
} QueuedRequests;

// A served tuning whose search was cut short, or whose winner passed an older check.
typedef struct {
  const char *kernel, *device;  // as in a request
  const char *tuned_at;
  Values sizes;
  int64_t search_ns, budget_ns, tried;
  double configurations;
  bool has_older_check;
} BacklogItem;

typedef struct {
  BacklogItem *of;
  int count;
} Backlog;

// The records from here to DaemonState are what `tuner status --json` prints, under these members' names. Moments are
// in milliseconds since 1970. It adds `running`, and the requests as `queue` and `failed`, each with `kernel`, `model`,
// `sizes`, `wanted`, `at_ms` and a failure's `note`.
typedef struct {
  const char *kernel, *path;
  Values sizes;  // not known where it sweeps the spec's own
  int64_t started_at_ms;
} JobStatus;

typedef enum {
  DEVICE_IDLE,
  DEVICE_WAITING,
  DEVICE_BUSY,
  DEVICE_FOREGROUND_SWEEP,
  DEVICE_TUNING,
  DEVICE_LOAD_UNKNOWN,
  DEVICE_FAILING,
} DeviceState;

typedef struct {
  const char *id, *model, *name;
  DeviceState state;
  JobStatus *job;  // or NULL
} DeviceStatus;

typedef struct {
  const char *path, *name, *problem;  // the last says why it is being skipped
  Texts sizes;                        // their names
  bool due;                           // a sweep of it is waiting
} SpecStatus;

typedef enum { JOB_TUNED, JOB_FAILED } JobOutcome;
extern const char *const job_outcome_names[];

typedef struct {
  const char *kernel, *device_id, *model, *note;
  JobOutcome outcome;
  Values sizes, params;
  double time_ms, speedup;  // of the winner, like `params`
  int64_t at_ms;
} JobResult;

typedef struct {
  JobResult *of;
  int count;
} JobResults;

typedef struct {
  int64_t pid, started_at_ms;
  const char *socket;
  struct {
    DeviceStatus *of;
    int count;
  } devices;
  struct {
    SpecStatus *of;
    int count;
  } specs;
  Values requests, dropped;  // counts since the daemon started, by RequestFate (daemon/parts.h)
  JobResults recent;         // the latest first
} DaemonState;

extern const Field request_fields[], job_status_fields[], job_result_fields[], daemon_state_fields[];

// As it is stored, and as `tuner status --json` gives it.
json_t *daemon_state_to_json(const DaemonState *state);

// The lock goes with the descriptor. From here on the store gives up soon where another process is writing.
bool store_claim_for_daemon(Store *store, int *fd, Error *error);
// Fails if the file has been removed or replaced since it was opened.
bool store_is_in_place(Store *store, Error *error);
// Whether another process has that lock.
bool store_has_daemon(Store *store);

// The most wanted request comes first. Nothing is known of the state if no daemon has run.
bool store_load_daemon(Store *store, Arena *arena, QueuedRequests *requests, DaemonState *state, Error *error);
// Replaces both.
bool store_save_daemon(Store *store, QueuedRequests requests, const DaemonState *state, Error *error);
// Those that have had least time come first.
bool store_backlog(Store *store, Arena *arena, Backlog *backlog, Error *error);

#endif
