// The daemon's loop.
#include <poll.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "daemon/parts.h"

typedef struct {
  int64_t scan_at, save_at;
  bool saving_fails;
  Error *fatal;  // its kind is set when the daemon cannot go on
} Chores;

static int64_t cpu_ns(void) {
  struct timespec used;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return used.tv_sec * SECOND + used.tv_nsec;
}

// Returns when the next is due.
static int64_t do_chores(Daemon *daemon, Chores *chores) {
  // However many files there are, looking at them takes about this part of a core, or once a minute.
  enum { SCANNING_PART = 2000 };
  Error error;
  if (clock_ns() >= chores->scan_at) {
    int64_t before = cpu_ns();
    if (!store_is_in_place(daemon->store, chores->fatal) || !inbox_mend(daemon, chores->fatal)) return 0;
    specs_scan(daemon);
    int64_t pause_ns = daemon->unsaved ? 0 : SCANNING_PART * (cpu_ns() - before);
    chores->scan_at = clock_ns() + MIN(MAX(pause_ns, SECOND), 60 * SECOND);
    queue_review(daemon);
  }
  int64_t next = chores->scan_at;
  for (int k = 0; k < daemon->slot_count; k++) {
    int64_t wanted_at = slot_turn(daemon, &daemon->slots[k]);
    next = MIN(next, wanted_at);
  }
  if (daemon->unsaved && clock_ns() >= chores->save_at) {
    bool failed = !state_save(daemon, &error);
    if (failed && !chores->saving_fails) daemon_log("cannot save the queue just now: %s", error.text);
    chores->saving_fails = failed;
    chores->save_at = clock_ns() + 250 * MILLISECOND;
  }
  return daemon->unsaved ? MIN(next, chores->save_at) : next;
}

static void listen_until(Daemon *daemon, int64_t until, bool stopping) {
  struct pollfd sockets[MAX_DEVICES + 1] = {{.fd = stopping ? -1 : daemon->socket, .events = POLLIN}};
  for (int k = 0; k < daemon->slot_count; k++)
    sockets[k + 1] =
        (struct pollfd){.fd = daemon->slots[k].child.pid ? daemon->slots[k].child.socket : -1, .events = POLLIN};
  int64_t wait_ns = MAX(until - clock_ns(), 0);
  // Blocked between the test and the wait, so that no signal is slept through.
  sigset_t all;
  sigset_t usual;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, &usual);
  if (stopping || !executor_interrupted)
    ppoll(sockets, (nfds_t)daemon->slot_count + 1, &(struct timespec){wait_ns / SECOND, wait_ns % SECOND}, &usual);
  sigprocmask(SIG_SETMASK, &usual, NULL);
  if (sockets[0].revents) inbox_read(daemon);
  for (int k = 0; k < daemon->slot_count; k++)
    if (sockets[k + 1].revents) slot_listen(daemon, &daemon->slots[k]);
}

// Sweeps get a moment to save what they have measured.
static void stop(Daemon *daemon) {
  Error error;
  int64_t until = 0;
  for (DeviceSlot *slot = daemon->slots; slot < daemon->slots + daemon->slot_count; slot++) {
    slot_recall(slot);
    if (!slot->status.job) child_stop(&slot->child);
    until = MAX(until, slot->kill_at);
  }
  for (const DeviceSlot *slot = daemon->slots; slot < daemon->slots + daemon->slot_count; slot++)
    while (slot->child.pid && clock_ns() < until) listen_until(daemon, until, true);
  if (!state_save(daemon, &error)) daemon_log("cannot save the queue: %s", error.text);
  daemon_log("stopped");
}

static bool start(Daemon *daemon, int *lock, Error *error) {
  const DaemonOptions *options = daemon->options;
  if (!store_claim_for_daemon(daemon->store, lock, error) || !state_load(daemon, error)) return false;
  for (int k = 0; k < options->device_count; k++)
    if (!slot_open(daemon, &options->devices[k], error)) return false;
  if (!inbox_open(daemon, error)) return false;
  for (const DeviceSlot *slot = daemon->slots; slot < daemon->slots + daemon->slot_count; slot++)
    daemon_log("serving %s, %s", slot->status.id, slot->status.name);
  daemon_log("listening on %s; the table is %s", options->socket, store_table_path(daemon->store));
  return true;
}

bool daemon_run(Store *store, const DaemonOptions *options, Error *error) {
  Daemon *daemon = NEW(Daemon, 1);
  Chores chores = {.fatal = error};
  int lock = -1;
  // No file has this stamp, so the table is read whether or not it is there.
  *daemon = (Daemon){.options = options,
                     .store = store,
                     .socket = -1,
                     .table_stamp.bytes = -1,
                     .started_at_ms = wall_clock_ms(),
                     .unsaved = true};
  bool ok = start(daemon, &lock, error);
  if (ok) error->kind = ERROR_NONE;
  while (ok && !executor_interrupted && error->kind == ERROR_NONE)
    listen_until(daemon, do_chores(daemon, &chores), false);
  inbox_close(daemon);
  if (ok) stop(daemon);
  for (int k = 0; k < daemon->slot_count; k++) slot_close(daemon, &daemon->slots[k]);
  specs_free(daemon);
  served_read(&daemon->served, NULL);
  backlog_forget(daemon);
  EACH (QueuedRequest, request, daemon->requests) arena_free(&request->arena);
  free(daemon->requests.of);
  arena_free(&daemon->recent_arena);
  arena_free(&daemon->arena);
  free(daemon);
  if (lock >= 0) close(lock);
  return ok && error->kind == ERROR_NONE;
}
