// What the daemon's files share.
#ifndef DAEMON_PARTS_H
#define DAEMON_PARTS_H

#include "base/child.h"
#include "base/clock.h"
#include "base/hash.h"
#include "daemon/daemon.h"
#include "daemon/served.h"

enum { MAX_WAITING_REQUESTS = 1024, MAX_FAILED_REQUESTS = 256, MAX_RECENT = 20 };
#define MAX_REQUESTED_SIZE (INT64_C(1) << 40)

typedef enum {
  TALLY_RECEIVED,
  TALLY_TUNED,
  TALLY_FAILED,
  TALLY_SKIPPED,
  TALLY_MALFORMED,  // this and the rest are dropped
  TALLY_TOO_LONG,
  TALLY_UNKNOWN,
  TALLY_SIZE_TOO_LARGE,
  TALLY_QUEUE_FULL,
  TALLY_TOO_MANY_SIZES,
  TALLY_COUNT,
} Tally;

// A spec's file.
typedef struct {
  char *path;
  json_t *files;  // the stamp of each file that it depends on, by path
  json_t *about;  // name and sizes, as far as it could be read; `problem` while it is skipped
  BackendKind backend;
  uint64_t due;     // a bit for each post whose shard has not been swept since the last change
  uint64_t failed;  // the same bits, for shards to be tried again at `retry_at`
  int64_t retry_at, retry_pause_ns;
  json_t *points;                 // its own sizes
  int tuned_points[MAX_DEVICES];  // how many of them the table has, for each post
  json_t *steps_taken;            // of the backlog, since the last change
  bool seen;
} Watched;

typedef enum { POST_RESTING, POST_LOOKING, POST_WORKING } Activity;

// A device, and what the daemon is doing on it.
typedef struct {
  const DeviceInfo *device;
  char model[320];  // as the table knows it
  int lock;
  Activity activity;
  const char *state;  // for `tuner status`
  Child child;
  int64_t not_before;
  int64_t quiet_ns;  // how long the device must be idle first; it grows while others keep coming back
  int requests_in_a_row;

  // While it is working.
  json_t *job;                 // kernel, path, started_at and, but for the upkeep of a spec, sizes
  json_t *request, *leftover;  // a request, an item of the backlog, or for the upkeep neither
  int shard;                   // of the upkeep: the post whose shard it is
  int64_t protected_until, kill_at;
} Post;

typedef struct {
  const DaemonOptions *options;
  Store *store;
  int socket;
  ino_t socket_inode;
  Watched *specs;
  int spec_count;
  Post posts[MAX_DEVICES];
  int post_count;
  Served served;
  json_t *table_stamp;
  json_t *requests;  // rows of the table, by key; `taken` is set while a post has one
  int waiting_count;
  int64_t least_wanted;  // no waiting request is wanted less, while the queue is full
  json_t *backlog;       // NULL: it is to be read again
  int64_t tallies[TALLY_COUNT];
  json_t *recent;
  int64_t started_at_ms;
  bool unsaved;
} Daemon;

// state.c
void daemon_log(const char *format, ...) PRINTF_LIKE(1);
int64_t wall_clock_ms(void);
// Logs it too. Takes `result`, which has sizes, outcome and note.
void state_add_result(Daemon *daemon, const Post *post, json_t *result);
bool state_load(Daemon *daemon, Error *error);
bool state_save(Daemon *daemon, Error *error);

// specs.c
// Differs after any change to the file, or to whether it is there.
json_t *file_stamp(const char *path);
void specs_scan(Daemon *daemon);
void specs_free(Daemon *daemon);
Watched *specs_at(const Daemon *daemon, const char *path);
// One that is not being skipped; or NULL.
Watched *specs_named(const Daemon *daemon, const char *name, BackendKind backend);
void specs_skip(Daemon *daemon, Watched *spec, const char *problem);

// For a shard whose sweep has failed, in whole or at a size, for what may be a passing cause.
void specs_retry_later(Watched *spec, int shard);
// Has specs swept again whose own sizes have left the table, as after `tuner forget` or an import.
void specs_review(Daemon *daemon);

// inbox.c
bool inbox_open(Daemon *daemon, Error *error);
// Listens anew if the socket's file has been removed.
bool inbox_mend(Daemon *daemon, Error *error);
void inbox_read(Daemon *daemon);
void inbox_close(Daemon *daemon);

// queue.c
// Takes `sizes`.
void queue_ask(Daemon *daemon, const char *kernel, const char *model, json_t *sizes, int64_t wanted);
void queue_restore(Daemon *daemon, json_t *request);
// Of those that wait for this post's model, and that a spec can serve; or NULL.
json_t *queue_most_wanted(const Daemon *daemon, const Post *post);
// With NULL it is done.
void queue_end(Daemon *daemon, json_t *request, const char *failure);
// Reads the table if it has changed, and ends the requests that it serves.
void queue_review(Daemon *daemon);
// Its failures may be asked for again.
void queue_forgive(Daemon *daemon, const char *kernel);

// backlog.c
// The next for this post, with `kernel`, `sizes` and `next_budget_ns`; or NULL. It lasts until backlog_forget.
json_t *backlog_next(Daemon *daemon, const Post *post);
// One that is taken is not offered again.
void backlog_mark(Watched *spec, const json_t *item, bool taken);
// For when the results have changed.
void backlog_forget(Daemon *daemon);

// post.c
bool post_open(Daemon *daemon, const DeviceInfo *device, Error *error);
// Starts or stops its child as the work demands. Returns when it next wants a turn, on clock_ns.
int64_t post_turn(Daemon *daemon, Post *post);
// Its child has something to say.
void post_listen(Daemon *daemon, Post *post);
// Asks its errand to stop. The work is taken up again later.
void post_recall(Post *post);
void post_close(Post *post);

#endif
