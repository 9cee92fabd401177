// What the daemon's files share.
#ifndef DAEMON_PARTS_H
#define DAEMON_PARTS_H

#include "base/child.h"
#include "base/clock.h"
#include "base/hash.h"
#include "daemon/daemon.h"
#include "daemon/served.h"
#include "store/queue.h"
#include "sweep/sweep.h"

enum { MAX_WAITING_REQUESTS = 1024, MAX_FAILED_REQUESTS = 256, MAX_RECENT = 20 };
#define MAX_REQUESTED_SIZE (INT64_C(1) << 40)

typedef enum {
  FATE_RECEIVED,
  FATE_TUNED,
  FATE_FAILED,
  FATE_SKIPPED,         // a neighbour serves it as well as tuning would
  FATE_MALFORMED,       // this and the rest are dropped
  FATE_TOO_LONG,        // over REQUEST_MAX_BYTES
  FATE_UNKNOWN,         // a kernel, a device or size names that the daemon does not have
  FATE_SIZE_TOO_LARGE,  // beyond MAX_REQUESTED_SIZE, either way
  FATE_QUEUE_FULL,      // MAX_WAITING_REQUESTS wait, so it or a less wanted one had to go
  FATE_TOO_MANY_SIZES,  // the kernel has MAX_TUNED_SIZES on this model
  FATE_COUNT,
} RequestFate;

// It differs after any change to a file, or to whether it is there.
typedef struct {
  int64_t inode, bytes, changed_ns;
} FileStamp;

typedef struct {
  DeviceInfo device;
  int64_t quiet_ns;  // a probe reads no further
  char database[PATH_MAX];
  Shard shard;
  int compilers;
  int64_t compile_limit_ns, timeout_ns, budget_ns, memory_bytes;
} ChildTask;

typedef enum {
  PEER_GONE,   // without a last word
  CHILD_TASK,  // all that the daemon says. A sweep's is for the spec `text`, at `sizes` if they are known
  PROBE_BUSY,
  PROBE_IDLE,  // this and the next end a probe, and have `free_bytes`
  PROBE_LOAD_UNKNOWN,
  SWEEP_READ_FILE,  // the spec depends on the file `text`, which had this `stamp`
  SWEEP_NOTE,       // for the log
  SWEEP_BAD_SPEC,
  SWEEP_SIZE_TUNED,   // with `sizes`, and the winner's `params`, `time_ms` and `speedup`
  SWEEP_SIZE_FAILED,  // with `sizes`, if they are known
  SWEEP_DONE,         // this and the rest end a sweep
  SWEEP_RECALLED,     // by a signal
  SWEEP_YIELDED,
  SWEEP_FAILED,
} ChildMessageKind;

// To or from a child.
typedef struct {
  ChildMessageKind kind;
  const char *text;
  Values sizes, params;
  double time_ms, speedup;
  FileStamp stamp;
  int64_t free_bytes;
  ChildTask task;
} ChildMessage;

typedef struct {
  const char *path;
  FileStamp stamp;
} WatchedFile;

// A spec's file.
typedef struct {
  SpecStatus status;   // as far as it could be read. All but its path lies in `arena`
  WatchedFile *files;  // that it depends on; none until it has been read
  Arena arena;
  BackendKind backend;
  uint64_t due;     // a bit for each slot whose shard has not been swept since the last change
  uint64_t failed;  // the same bits, for shards to be tried again at `retry_at`
  int64_t retry_at, retry_pause_ns;
  Values *points;                 // its own sizes
  int tuned_points[MAX_DEVICES];  // how many of them the table has, for each slot
  Hash *steps_taken;              // of the backlog, since the last change
  int file_count, point_count, step_count;
  bool seen;
} WatchedSpec;

// The upkeep of a spec sweeps its own sizes.
typedef enum { FOR_UPKEEP, FOR_REQUEST, FOR_BACKLOG } JobPurpose;

// A device, and what the daemon is doing on it.
typedef struct {
  const DeviceInfo *device;
  DeviceStatus status;  // its model is as the table knows it
  int lock;
  Child child;  // a sweep if the status has a job, and else an idle probe
  int64_t not_before;
  int64_t quiet_ns;  // how long the device must be idle first; it grows while others keep coming back
  int requests_in_a_row;

  // While it has a job.
  Arena arena;  // has the status's job
  JobPurpose purpose;
  int shard;  // of the upkeep: the slot whose shard it is
  Hash step;  // of the backlog
  int64_t protected_until, kill_at;
} DeviceSlot;

typedef struct {
  const DaemonOptions *options;
  Store *store;
  int socket;
  int64_t socket_inode;
  WatchedSpec *specs;
  DeviceSlot slots[MAX_DEVICES];
  int spec_count, slot_count, waiting_count;
  Served served;
  FileStamp table_stamp;
  QueuedRequests requests;
  int64_t least_wanted;  // no waiting request is wanted less, while the queue is full
  Backlog backlog;       // not known: it is to be read again
  int64_t fate_counts[FATE_COUNT];
  JobResults recent;
  Arena arena, backlog_arena, recent_arena;
  int64_t started_at_ms;
  bool unsaved;
} Daemon;

// messages.c. If the other end is gone, the next message from it says so.
void child_message_send(int socket, const ChildMessage *message);
ChildMessage child_message_receive(int socket, Arena *arena);
static inline void tell_daemon(const ChildMessage *message) { child_message_send(CHILD_SOCKET, message); }

// state.c
// Logs it too.
void state_add_result(Daemon *daemon, const DeviceSlot *slot, const ChildMessage *message);
bool state_load(Daemon *daemon, Error *error);
bool state_save(Daemon *daemon, Error *error);

// specs.c
FileStamp file_stamp(const char *path);
static inline bool stamps_equal(FileStamp a, FileStamp b) { return memcmp(&a, &b, sizeof a) == 0; }
// If it has the file already, the first stamp stands.
void specs_add_file(WatchedSpec *spec, const char *path, FileStamp stamp);
void specs_scan(Daemon *daemon);
void specs_free(Daemon *daemon);
WatchedSpec *specs_at(const Daemon *daemon, const char *path);
// One that is not being skipped; or NULL.
WatchedSpec *specs_named(const Daemon *daemon, const char *name, BackendKind backend);
void specs_skip(Daemon *daemon, WatchedSpec *spec, const char *problem);
// For a shard whose sweep has failed, in whole or at a size, for what may be a passing cause.
void specs_retry_later(WatchedSpec *spec, int shard);
// Has specs swept again whose own sizes have left the table, as after `tuner forget` or an import.
void specs_review(Daemon *daemon);

// inbox.c
bool inbox_open(Daemon *daemon, Error *error);
// Listens anew if the socket's file has been removed.
bool inbox_mend(Daemon *daemon, Error *error);
void inbox_read(Daemon *daemon);
void inbox_close(Daemon *daemon);

// queue.c. It copies what it is given. A pointer to a request lasts until the queue next changes.
void queue_ask(Daemon *daemon, const QueuedRequest *request);
void queue_add(Daemon *daemon, const QueuedRequest *request);
// Of those that wait for this slot's model, and that a spec can serve; or NULL.
QueuedRequest *queue_most_wanted(const Daemon *daemon, const DeviceSlot *slot);
// The one that its job is for; or NULL.
QueuedRequest *queue_request_of(const Daemon *daemon, const DeviceSlot *slot);
// After its sweep: it is done if the table now has its answer, and else has failed.
void queue_settle(Daemon *daemon, QueuedRequest *request);
// Reads the table if it has changed, and ends the requests that it serves.
void queue_review(Daemon *daemon);
// Its failures may be asked for again.
void queue_forgive(Daemon *daemon, const char *kernel);

// backlog.c
// The next for this slot; or NULL. It lasts until backlog_forget.
const BacklogItem *backlog_next(Daemon *daemon, const DeviceSlot *slot);
int64_t backlog_budget_ns(const BacklogItem *item);
// A step that is taken is not offered again, unless it is given back.
Hash backlog_take(WatchedSpec *spec, const BacklogItem *item);
void backlog_give_back(WatchedSpec *spec, Hash step);
// For when the results have changed.
void backlog_forget(Daemon *daemon);

// slot.c
bool slot_open(Daemon *daemon, const DeviceInfo *device, Error *error);
// Starts or stops its child as the work demands. Returns when it next wants a turn, on clock_ns.
int64_t slot_turn(Daemon *daemon, DeviceSlot *slot);
// Its child has something to say.
void slot_listen(Daemon *daemon, DeviceSlot *slot);
// Asks its sweep to stop. The work is taken up again later.
void slot_recall(DeviceSlot *slot);
void slot_close(Daemon *daemon, DeviceSlot *slot);

#endif
