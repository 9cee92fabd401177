// One device's round: rest until there is work, wait for the device to fall idle, run one background sweep.
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/memory.h"
#include "daemon/parts.h"
#include "sweep/lock.h"

// Longer than one of NVML's usual windows.
#define LEAST_QUIET_NS (250 * MILLISECOND)
#define MOST_QUIET_NS (60 * SECOND)

bool slot_open(Daemon *daemon, const DeviceInfo *device, Error *error) {
  DeviceSlot *slot = &daemon->slots[daemon->slot_count++];
  const char *backend = backend_names[device->backend];
  *slot = (DeviceSlot){.device = device, .status.name = device->name, .quiet_ns = LEAST_QUIET_NS};
  slot->status.id = keep_text(&daemon->arena, "%s:%d", backend, device->index);
  slot->status.model =
      keep_text(&daemon->arena, "%s:%s (%" PRId64 " SMs)", backend, device->name, device->facts.of[FACT_SM_COUNT]);
  return lock_open(device, &slot->lock, error);
}

static void set_state(Daemon *daemon, DeviceSlot *slot, DeviceState state) {
  daemon->unsaved |= slot->status.state != state;
  slot->status.state = state;
}

static void rest(Daemon *daemon, DeviceSlot *slot, int64_t for_ns) {
  QueuedRequest *request = queue_request_of(daemon, slot);
  if (request) request->is_taken = false;
  child_stop(&slot->child);
  arena_free(&slot->arena);
  slot->status.job = NULL;
  slot->not_before = clock_ns() + for_ns;
  slot->kill_at = 0;
}

void slot_close(Daemon *daemon, DeviceSlot *slot) {
  rest(daemon, slot, 0);
  if (slot->lock >= 0) close(slot->lock);
}

void slot_recall(DeviceSlot *slot) {
  if (!slot->status.job || slot->kill_at) return;
  kill(slot->child.pid, SIGTERM);
  slot->kill_at = clock_ns() + 600 * MILLISECOND;
}

// A bit for each slot of this one's model. Each has a shard of every spec, which any of them may sweep.
static uint64_t peers_of(const Daemon *daemon, const DeviceSlot *slot) {
  uint64_t peers = 0;
  for (int k = 0; k < daemon->slot_count; k++)
    if (strcmp(daemon->slots[k].status.model, slot->status.model) == 0) peers |= UINT64_C(1) << k;
  return peers;
}

static WatchedSpec *next_due(const Daemon *daemon, const DeviceSlot *slot) {
  uint64_t peers = peers_of(daemon, slot);
  for (int k = 0; k < daemon->spec_count; k++)
    if (daemon->specs[k].due & peers) return &daemon->specs[k];
  return NULL;
}

static bool start_child(DeviceSlot *slot, ChildMessage *order) {
  Error error;
  if (!child_start(&slot->child, slot->status.job ? "_background_sweep" : "_idle_probe", NULL, -1, NULL, &error)) {
    daemon_log("%s", error.text);
    return false;
  }
  order->task.device = *slot->device;
  child_message_send(slot->child.socket, order);
  return true;
}

static int64_t memory_limit(const Daemon *daemon, const DeviceSlot *slot, int64_t free_bytes) {
  int64_t limit = daemon->options->memory_bytes ? daemon->options->memory_bytes : slot->device->memory_bytes / 4;
  return MAX(free_bytes < 0 ? limit : MIN(limit, free_bytes / 2), 1);
}

// The work is left as it was, to be taken up again.
static void give_back(Daemon *daemon, DeviceSlot *slot, int64_t rest_ns) {
  WatchedSpec *spec = specs_at(daemon, slot->status.job->path);
  if (spec && slot->purpose == FOR_BACKLOG) backlog_give_back(spec, slot->step);
  if (spec && slot->purpose == FOR_UPKEEP && !spec->status.problem[0] && spec->backend == slot->device->backend)
    spec->due |= UINT64_C(1) << slot->shard;
  rest(daemon, slot, rest_ns);
}

// Requests go first, but a stream of them must not keep the specs' own sizes waiting for ever. NULL if there is no
// work.
static const WatchedSpec *take_work(Daemon *daemon, DeviceSlot *slot, ChildMessage *order) {
  enum { MOST_REQUESTS_IN_A_ROW = 8 };
  QueuedRequest *request = queue_most_wanted(daemon, slot);
  WatchedSpec *spec = next_due(daemon, slot);
  const BacklogItem *item = NULL;
  bool upkeeps_turn = spec && slot->requests_in_a_row >= MOST_REQUESTS_IN_A_ROW;
  slot->protected_until = upkeeps_turn ? clock_ns() + 10 * SECOND : 0;
  if (request && !upkeeps_turn) {
    spec = specs_named(daemon, request->kernel, slot->device->backend);
    request->is_taken = true;
    slot->purpose = FOR_REQUEST;
    slot->requests_in_a_row++;
    order->sizes = request->sizes;
    order->task.budget_ns = daemon->options->budget_ns;
  } else if (spec) {
    uint64_t peers = peers_of(daemon, slot);
    slot->purpose = FOR_UPKEEP;
    slot->shard = __builtin_ctzll(spec->due & peers);
    slot->requests_in_a_row = 0;
    spec->due &= ~(UINT64_C(1) << slot->shard);
    order->task.shard =
        (Shard){__builtin_popcountll(peers & ((UINT64_C(1) << slot->shard) - 1)), __builtin_popcountll(peers)};
  } else if ((item = backlog_next(daemon, slot))) {
    spec = specs_named(daemon, item->kernel, slot->device->backend);
    slot->purpose = FOR_BACKLOG;
    slot->step = backlog_take(spec, item);
    order->sizes = item->sizes;
    order->task.budget_ns = backlog_budget_ns(item);
  }
  return spec;
}

static void start_sweep(Daemon *daemon, DeviceSlot *slot, int64_t free_bytes) {
  const DaemonOptions *options = daemon->options;
  ChildMessage order = {CHILD_TASK, .task = {.compilers = options->compilers,
                                             .compile_limit_ns = options->compile_limit_ns,
                                             .timeout_ns = options->timeout_ns,
                                             .memory_bytes = memory_limit(daemon, slot, free_bytes)}};
  const WatchedSpec *spec = take_work(daemon, slot, &order);
  if (!spec) return;
  order.text = spec->status.path;
  snprintf(order.task.database, PATH_MAX, "%s", options->database);
  // The job may outlast the spec and the backlog.
  slot->status.job = KEEP(&slot->arena, JobStatus, 1);
  record_copy(job_status_fields, IN_ROW, &(JobStatus){spec->status.name, order.text, order.sizes, wall_clock_ms()},
              &slot->arena, slot->status.job);
  slot->status.job->path = keep_text(&slot->arena, "%s", order.text);  // which need not be UTF-8
  daemon->unsaved = true;
  if (start_child(slot, &order))
    set_state(daemon, slot, DEVICE_TUNING);
  else
    give_back(daemon, slot, 10 * SECOND);
}

static void hear_probe(Daemon *daemon, DeviceSlot *slot, const ChildMessage *message) {
  if (message->kind == PROBE_BUSY) {
    set_state(daemon, slot, DEVICE_BUSY);
  } else if (message->kind == PROBE_IDLE || (message->kind == PROBE_LOAD_UNKNOWN && daemon->options->assume_idle)) {
    rest(daemon, slot, 0);
    if (!lock_is_claimed(slot->lock)) start_sweep(daemon, slot, message->free_bytes);
  } else {
    if (slot->status.state != DEVICE_LOAD_UNKNOWN)
      daemon_log("not tuning on %s, since other processes' load on it cannot be known; --assume-idle tunes anyway",
                 slot->status.model);
    set_state(daemon, slot, DEVICE_LOAD_UNKNOWN);
    rest(daemon, slot, message->kind == PEER_GONE ? 10 * SECOND : 600 * SECOND);
  }
}

static void take_result(Daemon *daemon, DeviceSlot *slot, const ChildMessage *message) {
  WatchedSpec *spec = specs_at(daemon, slot->status.job->path);
  QueuedRequest *request = queue_request_of(daemon, slot);
  if (request) request->note = keep_text(&request->arena, "%s", message->text);
  if (spec && slot->purpose == FOR_UPKEEP && !slot->kill_at && message->kind == SWEEP_SIZE_FAILED)
    specs_retry_later(spec, slot->shard);
  state_add_result(daemon, slot, message);
}

static void end_sweep(Daemon *daemon, DeviceSlot *slot, const ChildMessage *message) {
  bool yielded = message->kind == SWEEP_YIELDED;
  bool failed = message->kind == SWEEP_FAILED;
  daemon->unsaved = true;
  if (yielded || failed) daemon_log("%s waits on %s: %s", slot->status.job->kernel, slot->status.model, message->text);
  if (yielded && !lock_is_claimed(slot->lock)) slot->quiet_ns = MIN(4 * slot->quiet_ns, MOST_QUIET_NS);
  if (slot->kill_at || yielded || failed || message->kind == SWEEP_RECALLED) {
    set_state(daemon, slot, failed ? DEVICE_FAILING : DEVICE_WAITING);
    give_back(daemon, slot, failed ? 30 * SECOND : 0);
    return;
  }
  if (message->kind == PEER_GONE) {
    const char *note = keep_text(&slot->arena, "the sweep ended with %s", child_stop(&slot->child));
    take_result(daemon, slot, &(ChildMessage){SWEEP_SIZE_FAILED, note, .sizes = slot->status.job->sizes});
  }
  queue_review(daemon);
  QueuedRequest *request = queue_request_of(daemon, slot);
  if (request) queue_settle(daemon, request);
  slot->quiet_ns = LEAST_QUIET_NS;
  rest(daemon, slot, 0);
}

static void hear_sweep(Daemon *daemon, DeviceSlot *slot, const ChildMessage *message) {
  // One that was recalled may speak of the spec as it was before an edit.
  WatchedSpec *spec = slot->kill_at ? NULL : specs_at(daemon, slot->status.job->path);
  if (spec && message->kind == SWEEP_READ_FILE) specs_add_file(spec, message->text, message->stamp);
  if (spec && message->kind == SWEEP_BAD_SPEC) specs_skip(daemon, spec, message->text);
  if (message->kind == SWEEP_NOTE) daemon_log("%s", message->text);
  if (message->kind == SWEEP_SIZE_TUNED || message->kind == SWEEP_SIZE_FAILED) take_result(daemon, slot, message);
  if (message->kind == PEER_GONE || message->kind >= SWEEP_DONE) end_sweep(daemon, slot, message);
}

void slot_listen(Daemon *daemon, DeviceSlot *slot) {
  Arena arena = {0};
  ChildMessage message = child_message_receive(slot->child.socket, &arena);
  (slot->status.job ? hear_sweep : hear_probe)(daemon, slot, &message);
  arena_free(&arena);
}

// Among identical devices, one that is free gets the first chance.
static bool should_make_way(const Daemon *daemon, const DeviceSlot *slot) {
  if (slot->purpose == FOR_BACKLOG && next_due(daemon, slot)) return true;
  if (slot->purpose == FOR_REQUEST || slot->kill_at || clock_ns() < slot->protected_until) return false;
  const QueuedRequest *request = queue_most_wanted(daemon, slot);
  return request && (__builtin_popcountll(peers_of(daemon, slot)) == 1 || wall_clock_ms() - request->changed_at > 1000);
}

int64_t slot_turn(Daemon *daemon, DeviceSlot *slot) {
  if (slot->status.job) {
    if (should_make_way(daemon, slot)) slot_recall(slot);
    if (!slot->kill_at || clock_ns() < slot->kill_at) return slot->kill_at ? slot->kill_at : INT64_MAX;
    end_sweep(daemon, slot, &(ChildMessage){.kind = PEER_GONE});
  }
  if (!slot->child.pid && clock_ns() < slot->not_before) return slot->not_before;
  bool has_work = next_due(daemon, slot) || queue_most_wanted(daemon, slot) || backlog_next(daemon, slot);
  if (!has_work || lock_is_claimed(slot->lock)) {
    rest(daemon, slot, 0);
    set_state(daemon, slot, has_work ? DEVICE_FOREGROUND_SWEEP : DEVICE_IDLE);
  } else if (!slot->child.pid) {
    if (slot->status.state != DEVICE_LOAD_UNKNOWN) set_state(daemon, slot, DEVICE_WAITING);
    if (!start_child(slot, &(ChildMessage){CHILD_TASK, .task.quiet_ns = slot->quiet_ns}))
      rest(daemon, slot, 10 * SECOND);
  }
  return INT64_MAX;
}
