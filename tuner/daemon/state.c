// What the daemon tells of itself: its log, and its state in the database, which `tuner status` prints.
#include <stdarg.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "daemon/parts.h"
#include "spec/describe.h"
#include "store/queue.h"

static const char *const tally_names[TALLY_COUNT] = {"received",   "tuned",         "failed",  "skipped",
                                                     "malformed",  "too_long",      "unknown", "size_too_large",
                                                     "queue_full", "too_many_sizes"};

void daemon_log(const char *format, ...) {
  char text[4096];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  fprintf(stderr, "tuner: %s\n", text);
}

int64_t wall_clock_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return now.tv_sec * 1000 + now.tv_nsec / MILLISECOND;
}

static json_t *device_id(const Post *post) {
  return json_sprintf("%s:%d", backend_names[post->device->backend], post->device->index);
}

void state_add_result(Daemon *daemon, const Post *post, json_t *result) {
  Pairs sizes = pairs_text(json_object_get(result, "sizes"));
  json_object_update_new(
      result, json_pack("{sO so so sI}", "kernel", json_object_get(post->job, "kernel"), "device_id", device_id(post),
                        "model", json_text(post->model), "at_ms", (json_int_t)wall_clock_ms()));
  daemon_log("%s%s%s on %s: %s: %s", json_text_at(result, "kernel"), sizes.text[0] ? " " : "", sizes.text,
             json_text_at(result, "device_id"), json_text_at(result, "outcome"), json_text_at(result, "note"));

  json_array_insert_new(daemon->recent, 0, result);
  json_array_remove(daemon->recent, MAX_RECENT);
  daemon->unsaved = true;
}

bool state_load(Daemon *daemon, Error *error) {
  json_t *requests = store_requests(daemon->store, error);
  json_t *state = requests ? store_daemon_state(daemon->store, error) : NULL;
  bool ok = state != NULL;
  size_t k = 0;
  json_t *request = NULL;
  json_array_foreach (requests, k, request) queue_restore(daemon, request);
  json_array_extend(daemon->recent, json_object_get(state, "recent"));
  json_decref(requests);
  json_decref(state);
  return ok;
}

static json_t *describe_tallies(const Daemon *daemon, Tally first, Tally end) {
  json_t *tallies = json_object();
  for (Tally k = first; k < end; k++) json_object_set_new(tallies, tally_names[k], json_integer(daemon->tallies[k]));
  return tallies;
}

bool state_save(Daemon *daemon, Error *error) {
  json_t *devices = json_array();
  json_t *specs = json_array();
  json_t *requests = json_array();
  const char *key = NULL;
  json_t *request = NULL;
  for (const Post *post = daemon->posts; post < daemon->posts + daemon->post_count; post++)
    json_array_append_new(devices,
                          json_pack("{so so so ss sO?}", "id", device_id(post), "model", json_text(post->model), "name",
                                    json_text(post->device->name), "state", post->state, "job", post->job));
  for (int k = 0; k < daemon->spec_count; k++) {
    json_object_set_new(daemon->specs[k].about, "due", json_boolean(daemon->specs[k].due | daemon->specs[k].failed));
    json_array_append(specs, daemon->specs[k].about);
  }
  json_object_foreach (daemon->requests, key, request) json_array_append(requests, request);
  json_t *state =
      json_pack("{si sI so so so so so sO}", "pid", (int)getpid(), "started_at_ms", (json_int_t)daemon->started_at_ms,
                "socket", json_text(daemon->options->socket), "devices", devices, "specs", specs, "requests",
                describe_tallies(daemon, 0, TALLY_MALFORMED), "dropped",
                describe_tallies(daemon, TALLY_MALFORMED, TALLY_COUNT), "recent", daemon->recent);
  daemon->unsaved = !store_save_daemon(daemon->store, requests, state, error);
  json_decref(state);
  json_decref(requests);
  return !daemon->unsaved;
}
