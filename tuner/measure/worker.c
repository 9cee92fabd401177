// The worker process: the only one that runs kernels. It answers requests until its supervisor hangs up
// or kills it, as it does after a fault, from which no driver recovers.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/child.h"
#include "base/clock.h"
#include "base/memory.h"
#include "measure/measure.h"

typedef struct {
  BackendKind kind;
  Harness harness;
  Modules modules;
  Workspace workspace;
  Monitor *monitor, *watch;  // the second is a guest's other thread's
  bool is_guest;
  int64_t polled_at, rested_at;
  Request request;
  const char *at;  // the rest of the request
  Reply reply;
  Bytes answer;
} Worker;

// A thread, since one request can keep the device for many seconds.
static void *watch_for_others(void *context) {
  enum { STEP_US = 100000 };
  const Worker *worker = context;
  while (!(monitor_conditions(worker->watch) & CONDITION_BUSY)) usleep(STEP_US);
  worker->workspace.heartbeat->disturbed = true;
  return NULL;
}

static bool start_watching(Worker *worker, Error *error) {
  pthread_t thread;
  worker->watch = monitor_copy(worker->monitor);
  int failure = pthread_create(&thread, NULL, watch_for_others, worker);
  return !failure || fail(error, ERROR_JOB, "cannot start a thread: %s", strerror(failure));
}

static bool list_devices(Worker *worker, bool open, Error *error) {
  Harness *harness = &worker->harness;
  DeviceInfo devices[MAX_DEVICES];
  int count = 0;
  harness->backend = backend_of(worker->kind, error);
  if (!harness->backend || !harness->backend->list(devices, &count, error)) return false;
  if (!open) {
    worker->reply.has_tracer = harness->backend->finds_tracer && harness->backend->finds_tracer();
    bytes_add(&worker->answer, devices, (size_t)count * sizeof *devices);
    return true;
  }
  if (worker->request.device >= count) return fail(error, ERROR_JOB, "the device is gone");
  harness->info = devices[worker->request.device];
  harness->memory_limit_bytes = worker->request.options.memory_limit_bytes;
  worker->is_guest = worker->request.options.is_guest;
  worker->monitor = monitor_open(harness->info.uuid);
  if (!harness->backend->open(&harness->info, &worker->request.options, &harness->device, error)) return false;
  monitor_note_context(worker->monitor);
  worker->rested_at = clock_ns();
  return !worker->is_guest || start_watching(worker, error);
}

static const char *take_blob(Worker *worker, size_t *size) {
  uint64_t length = 0;
  memcpy(&length, worker->at, sizeof length);
  *size = length;
  worker->at += sizeof length + length;
  return worker->at - length;
}

static bool start_harness(Worker *worker, Error *error) {
  for (int part = 0; part < harness_parts(&worker->harness.info); part++) {
    size_t size = 0;
    const char *binary = take_blob(worker, &size);
    if (!harness_load(&worker->harness, part, binary, size, error)) return false;
  }
  return harness_start(&worker->harness, error);
}

static bool prepare(Worker *worker, Error *error) {
  Workspace *workspace = &worker->workspace;
  size_t size = 0;
  const char *path = take_blob(worker, &size);
  const char *text = take_blob(worker, &size);
  Outcome outcome;
  spec_free(&workspace->spec);
  workspace->sizes = worker->request.sizes;
  if (!spec_parse(path, text, size, &worker->harness.info.facts, &workspace->spec, error) ||
      !modules_read_candidate(&worker->modules, &worker->harness, &worker->at, &workspace->problem, error) ||
      !measure_prepare(workspace, &worker->request, &outcome, &worker->reply.gaps, error))
    return false;
  bytes_add(&worker->answer, &outcome, sizeof outcome);
  return true;
}

static bool run_trials(Worker *worker, const Candidate *candidates, Outcome *outcomes, Error *error) {
  Workspace *workspace = &worker->workspace;
  const Request *request = &worker->request;
  Trial *trials = NEW(Trial, request->count);
  Timing unused[MAX_SPANS];
  int count = 0;
  bool ok = true;
  for (int k = 0; ok && k < request->count; k++)
    ok = trial_open(&trials[k], workspace, &candidates[k], &workspace->spec.recipe.launch, k, &outcomes[k], error);
  if (request->kind == REQUEST_FINALS) ok = ok && measure_finals(trials, request->count, request, error);
  for (int k = 0; ok && request->kind != REQUEST_FINALS && k < request->count; k++)
    ok = (request->kind == REQUEST_MEASURE  ? measure_sample
          : request->kind == REQUEST_VERIFY ? measure_verify
                                            : measure_counters)(&trials[k], request, error);
  // The worker outlives a lack of memory, and nothing else.
  bool goes_on = ok || error->kind == ERROR_DEVICE_MEMORY;
  Error late;
  if (goes_on && !(ok && request->kind == REQUEST_MEASURE))
    ok &= worker->harness.backend->collect(worker->harness.device, unused, &count, ok ? error : &late);
  for (int k = 0; goes_on && k < request->count; k++) trial_close(&trials[k]);
  free(trials);
  return ok;
}

// A write that jumps the guard zones can land in the right answer, and then everything after it looks
// wrong. So a mismatch counts only if that is intact; if not, this worker makes way for a fresh one.
static bool check_goldens(Worker *worker, const Outcome *outcomes, Error *error) {
  int first = 0;
  while (first < worker->request.count &&
         (outcomes[first].status < STATUS_WRONG || outcomes[first].status > STATUS_UNSTABLE))
    first++;
  if (first == worker->request.count) return true;
  uint64_t digest = 0;
  worker->workspace.heartbeat->candidate = first;
  return workspace_digest(&worker->workspace, &digest, error) &&
         (digest == worker->workspace.golden_digest ||
          fail(error, ERROR_STRAY_WRITE, "the kernel wrote far outside its buffers"));
}

static void choose_timer(Worker *worker) {
  const Harness *harness = &worker->harness;
  bool several_launches = !launch_is_single(&worker->workspace.spec.recipe.launch);
  snprintf(worker->reply.timer, sizeof worker->reply.timer, "%s",
           harness->backend->choose_timer(harness->device, several_launches));
}

// Where processes cannot be told apart, a guest stops every second to see whether the device falls idle.
static void poll_conditions(Worker *worker) {
  Reply *reply = &worker->reply;
  reply->polled = true;
  reply->conditions = monitor_conditions(worker->monitor);
  if (worker->request.kind == REQUEST_LOOK ||
      (worker->is_guest && (reply->conditions & CONDITION_UNKNOWN) && clock_ns() - worker->rested_at > SECOND)) {
    reply->conditions |= monitor_conditions_at_rest(worker->monitor);
    worker->rested_at = clock_ns();
  }
  worker->polled_at = clock_ns();
}

static bool run_candidates(Worker *worker, Error *error) {
  int count = worker->request.count;
  Candidate *candidates = NEW(Candidate, count);
  Outcome *outcomes = NEW(Outcome, count);
  bool ok = true;
  if (worker->request.kind == REQUEST_MEASURE || worker->request.kind == REQUEST_FINALS) choose_timer(worker);
  modules_trim(&worker->modules, &worker->harness, &worker->workspace.problem);
  for (int k = 0; ok && k < count; k++) {
    worker->workspace.heartbeat->candidate = k;
    ok = modules_read_candidate(&worker->modules, &worker->harness, &worker->at, &candidates[k], error);
    if (!ok && error->kind != ERROR_FAULT && error->kind != ERROR_DEVICE_MEMORY && error->kind != ERROR_SHORTAGE)
      error->kind = ERROR_REFUSED;
  }
  ok = ok && run_trials(worker, candidates, outcomes, error);
  worker->workspace.heartbeat->deadline_ns = clock_ns() + WORKER_PATIENCE_NS;
  ok = ok && check_goldens(worker, outcomes, error);
  bytes_add(&worker->answer, outcomes, (size_t)count * sizeof *outcomes);
  free(candidates);
  free(outcomes);
  if (ok && (worker->request.poll_conditions || clock_ns() - worker->polled_at > 200 * MILLISECOND))
    poll_conditions(worker);
  return ok;
}

static bool handle(Worker *worker, Error *error) {
  switch (worker->request.kind) {
    case REQUEST_LIST: return list_devices(worker, false, error);
    case REQUEST_OPEN: return list_devices(worker, true, error);
    case REQUEST_START: return start_harness(worker, error);
    case REQUEST_PREPARE: return prepare(worker, error);
    case REQUEST_LOOK: poll_conditions(worker); return true;
    default: return run_candidates(worker, error);
  }
}

int worker_serve(BackendKind kind) {
  Worker *worker = NEW(Worker, 1);
  Bytes message = {0};
  worker->kind = kind;
  worker->workspace.harness = &worker->harness;
  worker->workspace.heartbeat = mmap(NULL, sizeof(Heartbeat), PROT_READ | PROT_WRITE, MAP_SHARED, CHILD_SHARED_FILE, 0);
  while (worker->workspace.heartbeat != MAP_FAILED && message_receive(CHILD_SOCKET, &message)) {
    memcpy(&worker->request, message.data, sizeof worker->request);
    worker->at = message.data + sizeof worker->request;
    worker->reply = (Reply){0};
    worker->answer.size = 0;
    bytes_extend(&worker->answer, sizeof worker->reply);
    if (handle(worker, &worker->reply.error)) worker->reply.error.kind = ERROR_NONE;
    memcpy(worker->answer.data, &worker->reply, sizeof worker->reply);
    if (!message_send(CHILD_SOCKET, &worker->answer)) break;
  }
  bytes_free(&message);
  // Drivers' exit handlers can wait for a kernel that never ends.
  _exit(0);
}
