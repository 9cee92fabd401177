// One device's round: rest until there is work, wait for the device to fall idle, run one errand.
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "daemon/parts.h"
#include "sweep/lock.h"

// Longer than one of NVML's usual windows.
#define LEAST_QUIET_NS (250 * MILLISECOND)
#define MOST_QUIET_NS (60 * SECOND)

static const char load_unknown[] = "load unknown";

bool post_open(Daemon *daemon, const DeviceInfo *device, Error *error) {
  Post *post = &daemon->posts[daemon->post_count++];
  *post = (Post){.device = device, .state = "idle", .quiet_ns = LEAST_QUIET_NS};
  snprintf(post->model, sizeof post->model, "%s:%s (%" PRId64 " SMs)", backend_names[device->backend], device->name,
           device->facts.of[FACT_SM_COUNT]);
  return lock_open(device, &post->lock, error);
}

static void set_state(Daemon *daemon, Post *post, const char *state) {
  daemon->unsaved |= strcmp(post->state, state) != 0;
  post->state = state;
}

static void rest(Post *post, int64_t for_ns) {
  child_stop(&post->child);
  json_object_del(post->request, "taken");
  json_decref(post->request);
  json_decref(post->job);
  json_decref(post->leftover);
  post->request = post->leftover = post->job = NULL;
  post->activity = POST_RESTING;
  post->not_before = clock_ns() + for_ns;
  post->kill_at = 0;
}

void post_close(Post *post) {
  rest(post, 0);
  if (post->lock >= 0) close(post->lock);
}

void post_recall(Post *post) {
  if (post->activity != POST_WORKING || post->kill_at) return;
  kill(post->child.pid, SIGTERM);
  post->kill_at = clock_ns() + 600 * MILLISECOND;
}

// A bit for each post of this one's model. Each has a shard of every spec, which any of them may sweep.
static uint64_t peers_of(const Daemon *daemon, const Post *post) {
  uint64_t peers = 0;
  for (int k = 0; k < daemon->post_count; k++)
    if (strcmp(daemon->posts[k].model, post->model) == 0) peers |= UINT64_C(1) << k;
  return peers;
}

static Watched *next_due(const Daemon *daemon, const Post *post) {
  uint64_t peers = peers_of(daemon, post);
  for (int k = 0; k < daemon->spec_count; k++)
    if (daemon->specs[k].due & peers) return &daemon->specs[k];
  return NULL;
}

// Takes `task`.
static bool start_child(Post *post, const char *role, Activity activity, json_t *task) {
  Error error;
  if (!child_start(&post->child, role, NULL, -1, NULL, &error)) {
    daemon_log("%s", error.text);
    json_decref(task);
    return false;
  }
  json_object_set_new(task, "uuid", json_text(post->device->uuid));
  // If it is gone, its socket says so next.
  json_send(post->child.socket, task);
  post->activity = activity;
  return true;
}

static int64_t memory_limit(const Daemon *daemon, const Post *post, int64_t free_bytes) {
  int64_t limit = daemon->options->memory_bytes ? daemon->options->memory_bytes : post->device->memory_bytes / 4;
  return MAX(free_bytes < 0 ? limit : MIN(limit, free_bytes / 2), 1);
}

static bool is_upkeep(const Post *post) { return !post->request && !post->leftover; }

static json_t *describe_task(const Daemon *daemon, const Post *post, int64_t free_bytes) {
  const DaemonOptions *options = daemon->options;
  uint64_t peers = is_upkeep(post) ? peers_of(daemon, post) : 0;
  int64_t budget_ns = post->request ? options->budget_ns : json_int_at(post->leftover, "next_budget_ns");
  json_t *task = json_pack(
      "{so si si si sI sI sI sI si si}", "database", json_text(options->database), "backend",
      (int)post->device->backend, "device", post->device->index, "compilers", options->compilers, "compile_limit_ns",
      (json_int_t)options->compile_limit_ns, "timeout_ns", (json_int_t)options->timeout_ns, "budget_ns",
      (json_int_t)budget_ns, "memory_bytes", (json_int_t)memory_limit(daemon, post, free_bytes), "shard",
      __builtin_popcountll(peers & ((UINT64_C(1) << post->shard) - 1)), "shards", __builtin_popcountll(peers));
  json_object_update(task, post->job);
  return task;
}

// The work is left as it was, to be taken up again.
static void give_back(Daemon *daemon, Post *post, int64_t rest_ns) {
  Watched *spec = specs_at(daemon, json_text_at(post->job, "path"));
  if (spec && post->leftover) backlog_mark(spec, post->leftover, false);
  if (spec && is_upkeep(post) && !json_has(spec->about, "problem") && spec->backend == post->device->backend)
    spec->due |= UINT64_C(1) << post->shard;
  rest(post, rest_ns);
}

// Requests go first, but a stream of them must not keep the specs' own sizes waiting for ever.
static void start_errand(Daemon *daemon, Post *post, int64_t free_bytes) {
  enum { MOST_REQUESTS_IN_A_ROW = 8 };
  json_t *request = queue_most_wanted(daemon, post);
  Watched *spec = next_due(daemon, post);
  bool upkeeps_turn = spec && post->requests_in_a_row >= MOST_REQUESTS_IN_A_ROW;
  post->protected_until = upkeeps_turn ? clock_ns() + 10 * SECOND : 0;
  if (request && !upkeeps_turn) {
    spec = specs_named(daemon, json_text_at(request, "kernel"), post->device->backend);
    json_object_set_new(post->request = json_incref(request), "taken", json_true());
    post->requests_in_a_row++;
  } else if (spec) {
    post->shard = __builtin_ctzll(spec->due & peers_of(daemon, post));
    spec->due &= ~(UINT64_C(1) << post->shard);
    post->requests_in_a_row = 0;
  } else if ((post->leftover = json_incref(backlog_next(daemon, post)))) {
    spec = specs_named(daemon, json_text_at(post->leftover, "kernel"), post->device->backend);
    backlog_mark(spec, post->leftover, true);
  } else {
    return;
  }
  post->job = json_pack("{sO sO sO* sI}", "kernel", json_object_get(spec->about, "name"), "path",
                        json_object_get(spec->about, "path"), "sizes",
                        json_object_get(post->request ? post->request : post->leftover, "sizes"), "started_at_ms",
                        (json_int_t)wall_clock_ms());
  daemon->unsaved = true;
  if (start_child(post, "_errand", POST_WORKING, describe_task(daemon, post, free_bytes)))
    set_state(daemon, post, "tuning");
  else
    give_back(daemon, post, 10 * SECOND);
}

static void hear_lookout(Daemon *daemon, Post *post, const json_t *message) {
  const char *load = json_text_at(message, "load");
  if (strcmp(load, "busy") == 0) {
    set_state(daemon, post, "busy");
  } else if (strcmp(load, "idle") == 0 || (message && daemon->options->assume_idle)) {
    rest(post, 0);
    if (!lock_is_claimed(post->lock)) start_errand(daemon, post, json_int_at(message, "free_bytes"));
  } else {
    if (post->state != load_unknown)
      daemon_log("not tuning on %s, since other processes' load on it cannot be known; --assume-idle tunes anyway",
                 post->model);
    set_state(daemon, post, load_unknown);
    rest(post, message ? 600 * SECOND : 10 * SECOND);
  }
}

static void settle_request(Daemon *daemon, Post *post) {
  json_t *request = post->request;
  const char *failure = json_has(request, "note") ? json_text_at(request, "note") : "the table has no answer for it";
  Serving serving =
      served_how(&daemon->served, json_text_at(request, "kernel"), post->model, json_object_get(request, "sizes"));
  json_object_del(request, "taken");
  queue_end(daemon, request, serving == SERVED_EXACTLY ? NULL : failure);
}

// Takes `result`.
static void take_result(Daemon *daemon, Post *post, json_t *result) {
  Watched *spec = specs_at(daemon, json_text_at(post->job, "path"));
  if (post->request)
    json_object_set(post->request, "note", json_object_get(result, "note"));
  else if (spec && is_upkeep(post) && !post->kill_at && strcmp(json_text_at(result, "outcome"), "failed") == 0)
    specs_retry_later(spec, post->shard);
  state_add_result(daemon, post, result);
}

// `message` is NULL if it died.
static void end_errand(Daemon *daemon, Post *post, const json_t *message) {
  const char *ending = json_text_at(message, "ending");
  const char *kernel = json_text_at(post->job, "kernel");
  bool yielded = strcmp(ending, "yielded") == 0;
  daemon->unsaved = true;
  if (yielded || strcmp(ending, "failed") == 0)
    daemon_log("%s waits on %s: %s", kernel, post->model, json_text_at(message, "why"));
  if (yielded && !lock_is_claimed(post->lock)) post->quiet_ns = MIN(4 * post->quiet_ns, MOST_QUIET_NS);
  if (post->kill_at || (message && strcmp(ending, "done") != 0)) {
    set_state(daemon, post, strcmp(ending, "failed") == 0 ? "failing" : "waiting");
    give_back(daemon, post, strcmp(ending, "failed") == 0 ? 30 * SECOND : 0);
    return;
  }
  if (!message)
    take_result(daemon, post,
                json_pack("{sO* ss so}", "sizes", json_object_get(post->job, "sizes"), "outcome", "failed", "note",
                          json_sprintf("the sweep ended with %s", child_stop(&post->child))));
  queue_review(daemon);
  if (post->request) settle_request(daemon, post);
  post->quiet_ns = LEAST_QUIET_NS;
  rest(post, 0);
}

static void hear_errand(Daemon *daemon, Post *post, json_t *message) {
  // One that was recalled may speak of the spec as it was before an edit.
  Watched *spec = post->kill_at ? NULL : specs_at(daemon, json_text_at(post->job, "path"));
  if (spec && json_has(message, "files")) json_object_update_missing(spec->files, json_object_get(message, "files"));
  if (spec && json_has(message, "problem")) specs_skip(daemon, spec, json_text_at(message, "problem"));
  if (json_has(message, "note")) daemon_log("%s", json_text_at(message, "note"));
  if (json_has(message, "result")) take_result(daemon, post, json_incref(json_object_get(message, "result")));
  if (!message || json_has(message, "ending")) end_errand(daemon, post, message);
}

void post_listen(Daemon *daemon, Post *post) {
  json_t *message = json_receive(post->child.socket);
  if (post->activity == POST_LOOKING)
    hear_lookout(daemon, post, message);
  else
    hear_errand(daemon, post, message);
  json_decref(message);
}

// Among identical devices, one that is free gets the first chance.
static bool should_make_way(const Daemon *daemon, const Post *post) {
  if (post->leftover && next_due(daemon, post)) return true;
  const json_t *request =
      post->request || post->kill_at || clock_ns() < post->protected_until ? NULL : queue_most_wanted(daemon, post);
  return request && (__builtin_popcountll(peers_of(daemon, post)) == 1 ||
                     wall_clock_ms() - json_int_at(request, "changed_at") > 1000);
}

int64_t post_turn(Daemon *daemon, Post *post) {
  if (post->activity == POST_WORKING) {
    if (should_make_way(daemon, post)) post_recall(post);
    if (!post->kill_at || clock_ns() < post->kill_at) return post->kill_at ? post->kill_at : INT64_MAX;
    end_errand(daemon, post, NULL);
  }
  if (post->activity == POST_RESTING && clock_ns() < post->not_before) return post->not_before;
  bool has_work = next_due(daemon, post) || queue_most_wanted(daemon, post) || backlog_next(daemon, post);
  if (!has_work || lock_is_claimed(post->lock)) {
    rest(post, 0);
    set_state(daemon, post, has_work ? "foreground sweep" : "idle");
  } else if (post->activity == POST_RESTING) {
    if (post->state != load_unknown) set_state(daemon, post, "waiting");
    if (!start_child(post, "_lookout", POST_LOOKING, json_pack("{sI}", "quiet_ns", (json_int_t)post->quiet_ns)))
      rest(post, 10 * SECOND);
  }
  return INT64_MAX;
}
