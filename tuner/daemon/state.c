// What the daemon tells of itself: its log, and its state in the database, which `tuner status` prints.
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "daemon/parts.h"

static const char *const fate_names[FATE_COUNT] = {"received",   "tuned",         "failed",  "skipped",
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

void state_add_result(Daemon *daemon, const DeviceSlot *slot, const ChildMessage *message) {
  bool is_tuned = message->kind == SWEEP_SIZE_TUNED;
  JobResult result = {
      slot->status.job->kernel,          slot->status.id, slot->status.model, message->text,
      is_tuned ? JOB_TUNED : JOB_FAILED, message->sizes,  message->params,    is_tuned ? message->time_ms : NAN,
      is_tuned ? message->speedup : NAN, wall_clock_ms()};
  daemon_log("%s%s%s on %s: %s: %s", result.kernel, result.sizes.count ? " " : "", values_text(result.sizes).text,
             result.device_id, job_outcome_names[result.outcome], result.note);
  // They move to a new arena, so that the oldest goes with the old one.
  Arena arena = {0};
  JobResults recent = {KEEP(&arena, JobResult, MAX_RECENT), MIN(daemon->recent.count + 1, MAX_RECENT)};
  for (int k = 0; k < recent.count; k++) {
    record_clear(job_result_fields, &recent.of[k]);
    record_copy(job_result_fields, IN_ROW, k ? &daemon->recent.of[k - 1] : &result, &arena, &recent.of[k]);
  }
  arena_free(&daemon->recent_arena);
  daemon->recent_arena = arena;
  daemon->recent = recent;
  daemon->unsaved = true;
}

bool state_load(Daemon *daemon, Error *error) {
  QueuedRequests requests;
  DaemonState state;
  if (!store_load_daemon(daemon->store, &daemon->recent_arena, &requests, &state, error)) return false;
  EACH (const QueuedRequest, request, requests) queue_add(daemon, request);
  daemon->recent = state.recent;
  return true;
}

bool state_save(Daemon *daemon, Error *error) {
  Value counts[FATE_COUNT];
  DeviceStatus devices[MAX_DEVICES];
  SpecStatus *specs = NEW(SpecStatus, daemon->spec_count + 1);
  for (int k = 0; k < FATE_COUNT; k++) counts[k] = (Value){fate_names[k], daemon->fate_counts[k], NULL};
  for (int k = 0; k < daemon->slot_count; k++) devices[k] = daemon->slots[k].status;
  for (int k = 0; k < daemon->spec_count; k++) {
    specs[k] = daemon->specs[k].status;
    specs[k].due = daemon->specs[k].due | daemon->specs[k].failed;
  }
  const DaemonState state = {.pid = getpid(),
                             .started_at_ms = daemon->started_at_ms,
                             .socket = daemon->options->socket,
                             .devices = {devices, daemon->slot_count},
                             .specs = {specs, daemon->spec_count},
                             .requests = {counts, FATE_MALFORMED},
                             .dropped = {counts + FATE_MALFORMED, FATE_COUNT - FATE_MALFORMED},
                             .recent = daemon->recent};
  daemon->unsaved = !store_save_daemon(daemon->store, daemon->requests, &state, error);
  free(specs);
  return !daemon->unsaved;
}
