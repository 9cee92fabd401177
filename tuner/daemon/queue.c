// The sizes that clients have asked for: those that wait, and the latest that failed, so that they are not tried
// over and over.
#include <string.h>

#include "daemon/parts.h"

static bool is_waiting(const json_t *request) { return strcmp(json_text_at(request, "state"), "waiting") == 0; }

static Hash key_of(const json_t *request) {
  Bytes text = {0};
  bytes_add_field(&text, json_text_at(request, "kernel"));
  bytes_add_field(&text, json_text_at(request, "device"));
  json_append_text(&text, json_object_get(request, "sizes"), JSON_SORT_KEYS);
  return hash_consume(&text);
}

static void drop(Daemon *daemon, const json_t *request) {
  daemon->waiting_count -= is_waiting(request);
  daemon->unsaved = true;
  json_object_del(daemon->requests, key_of(request).text);
}

void queue_restore(Daemon *daemon, json_t *request) {
  json_object_set(daemon->requests, key_of(request).text, request);
  daemon->waiting_count += is_waiting(request);
  daemon->least_wanted = 0;
  daemon->unsaved = true;
}

// The waiting or the failed one with the least `column`; or NULL.
static json_t *least_by(const Daemon *daemon, bool waiting, const char *column) {
  const char *key = NULL;
  json_t *request = NULL;
  json_t *least = NULL;
  json_object_foreach (daemon->requests, key, request)
    if (is_waiting(request) == waiting && !json_has(request, "taken") &&
        (!least || json_int_at(request, column) < json_int_at(least, column)))
      least = request;
  return least;
}

// In a full queue, a size that is wanted more takes the place of the one that is wanted least.
static bool make_room(Daemon *daemon, int64_t wanted) {
  if (daemon->waiting_count < MAX_WAITING_REQUESTS) return true;
  daemon->tallies[TALLY_QUEUE_FULL]++;
  if (wanted <= daemon->least_wanted) return false;
  const json_t *least = least_by(daemon, true, "wanted");
  daemon->least_wanted = json_int_at(least, "wanted");
  if (!least || wanted <= daemon->least_wanted) return false;
  drop(daemon, least);
  return true;
}

static bool needs_tuning(Daemon *daemon, const json_t *request) {
  Serving serving = served_how(&daemon->served, json_text_at(request, "kernel"), json_text_at(request, "device"),
                               json_object_get(request, "sizes"));
  daemon->tallies[TALLY_SKIPPED] += serving == SERVED_BY_NEIGHBOUR;
  daemon->tallies[TALLY_TOO_MANY_SIZES] += serving == SERVED_ENOUGH_SIZES;
  return serving == SERVED_POORLY;
}

void queue_ask(Daemon *daemon, const char *kernel, const char *model, json_t *sizes, int64_t wanted) {
  // The cause may have passed, as when memory was short.
  const int64_t failure_lasts_ms = INT64_C(10) * 60 * 1000;
  json_t *request =
      json_pack("{so so so sI ss sI}", "kernel", json_text(kernel), "device", json_text(model), "sizes", sizes,
                "wanted", (json_int_t)wanted, "state", "waiting", "changed_at", (json_int_t)wall_clock_ms());
  json_t *known = json_object_get(daemon->requests, key_of(request).text);
  if (known && !is_waiting(known) && wall_clock_ms() - json_int_at(known, "changed_at") > failure_lasts_ms) {
    drop(daemon, known);
    known = NULL;
  }
  if (known)
    json_object_set_new(known, "wanted", json_integer(MIN(json_int_at(known, "wanted"), INT64_MAX - wanted) + wanted));
  else if (needs_tuning(daemon, request) && make_room(daemon, wanted))
    queue_restore(daemon, request);
  json_decref(request);
}

json_t *queue_most_wanted(const Daemon *daemon, const Post *post) {
  const char *key = NULL;
  json_t *request = NULL;
  json_t *most = NULL;
  json_object_foreach (daemon->requests, key, request)
    if (json_int_at(request, "wanted") > json_int_at(most, "wanted") && is_waiting(request) &&
        !json_has(request, "taken") && strcmp(json_text_at(request, "device"), post->model) == 0 &&
        specs_named(daemon, json_text_at(request, "kernel"), post->device->backend))
      most = request;
  return most;
}

void queue_end(Daemon *daemon, json_t *request, const char *failure) {
  daemon->tallies[failure ? TALLY_FAILED : TALLY_TUNED]++;
  drop(daemon, request);
  if (!failure) return;
  if ((int)json_object_size(daemon->requests) - daemon->waiting_count >= MAX_FAILED_REQUESTS)
    drop(daemon, least_by(daemon, false, "changed_at"));
  json_object_update_new(request, json_pack("{ss so sI}", "state", "failed", "note", json_text(failure), "changed_at",
                                            (json_int_t)wall_clock_ms()));
  queue_restore(daemon, request);
}

void queue_review(Daemon *daemon) {
  const char *path = store_table_path(daemon->store);
  const char *key = NULL;
  json_t *request = NULL;
  void *next = NULL;
  json_t *stamp = file_stamp(path);
  bool changed = !json_equal(stamp, daemon->table_stamp);
  json_decref(daemon->table_stamp);
  daemon->table_stamp = stamp;
  if (!changed) return;
  served_read(&daemon->served, path);
  specs_review(daemon);
  backlog_forget(daemon);
  json_object_foreach_safe(daemon->requests, next, key, request) {
    // Its spec or its device may be gone for good. A client that still wants it asks again.
    bool is_old = wall_clock_ms() - json_int_at(request, "changed_at") > INT64_C(7) * 24 * 3600 * 1000;
    if (!json_has(request, "taken") && (is_old || !needs_tuning(daemon, request))) drop(daemon, request);
  }
}

void queue_forgive(Daemon *daemon, const char *kernel) {
  const char *key = NULL;
  json_t *request = NULL;
  void *next = NULL;
  json_object_foreach_safe(daemon->requests, next, key, request) {
    if (!is_waiting(request) && strcmp(json_text_at(request, "kernel"), kernel) == 0) drop(daemon, request);
  }
}
