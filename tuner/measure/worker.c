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
  Reply reply;
  Arena arena, problem_arena;  // of those two, and of the last REQUEST_PREPARE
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
  DeviceInfo *devices = KEEP(&worker->arena, DeviceInfo, MAX_DEVICES);
  int count = 0;
  harness->backend = backend_of(worker->kind, error);
  if (!harness->backend || !harness->backend->list(devices, &count, error)) return false;
  if (!open) {
    worker->reply.has_tracer = harness->backend->finds_tracer && harness->backend->finds_tracer();
    worker->reply.devices = devices;
    worker->reply.device_count = count;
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

static bool start_harness(Worker *worker, Error *error) {
  const CandidateCode *code = worker->request.candidates;
  for (int part = 0; part < code->unit_count; part++)
    if (!harness_load(&worker->harness, part, &code->units[part], error)) return false;
  // Collecting these first launches shows whether the timer works.
  Timing unused[MAX_SPANS];
  return harness_start(&worker->harness, error) &&
         worker->harness.backend->collect(worker->harness.device, unused, &(int){0}, error);
}

static Outcome *make_outcomes(Worker *worker) {
  worker->reply.outcome_count = worker->request.count;
  return worker->reply.outcomes = KEEP(&worker->arena, Outcome, worker->request.count);
}

static bool prepare(Worker *worker, Error *error) {
  Workspace *workspace = &worker->workspace;
  arena_free(&worker->problem_arena);
  worker->problem_arena = worker->arena;
  worker->arena = (Arena){0};
  workspace->problem = worker->request.problem;
  return modules_load(&worker->modules, &worker->harness, worker->request.candidates, &workspace->given, error) &&
         measure_prepare(workspace, &worker->request, make_outcomes(worker), &worker->reply.gaps, error);
}

static bool survey(Worker *worker, Error *error) {
  Workspace *empty = KEEP(&worker->arena, Workspace, 1);
  Candidate candidate;
  empty->harness = &worker->harness;
  empty->problem = worker->request.problem;
  if (!modules_load(&worker->modules, &worker->harness, worker->request.candidates, &candidate, error)) return false;
  trial_survey(KEEP(&worker->arena, Trial, 1), empty, &candidate, &empty->problem->recipe.launch,
               make_outcomes(worker));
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
    ok = trial_open(&trials[k], workspace, &candidates[k], &workspace->problem->recipe.launch, k, &outcomes[k], error);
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
  bool several_launches = !launch_is_single(&worker->workspace.problem->recipe.launch);
  snprintf(worker->reply.timer, sizeof worker->reply.timer, "%s",
           harness->backend->choose_timer(harness->device, several_launches));
  const char *why = harness->backend->why_untraced ? harness->backend->why_untraced(harness->device) : NULL;
  if (why && !several_launches) snprintf(worker->reply.why_untraced, sizeof worker->reply.why_untraced, "%s", why);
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
  Candidate *candidates = KEEP(&worker->arena, Candidate, count);
  Outcome *outcomes = make_outcomes(worker);
  bool ok = true;
  if (worker->request.kind == REQUEST_MEASURE || worker->request.kind == REQUEST_FINALS) choose_timer(worker);
  modules_trim(&worker->modules, &worker->harness, &worker->workspace.given);
  for (int k = 0; ok && k < count; k++) {
    worker->workspace.heartbeat->candidate = k;
    ok = modules_load(&worker->modules, &worker->harness, &worker->request.candidates[k], &candidates[k], error);
    if (!ok && error->kind != ERROR_FAULT && error->kind != ERROR_DEVICE_MEMORY && error->kind != ERROR_SHORTAGE)
      error->kind = ERROR_REFUSED;
  }
  ok = ok && run_trials(worker, candidates, outcomes, error);
  worker->workspace.heartbeat->deadline_ns = clock_ns() + WORKER_PATIENCE_NS;
  ok = ok && check_goldens(worker, outcomes, error);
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
    case REQUEST_SURVEY: return survey(worker, error);
    case REQUEST_LOOK: poll_conditions(worker); return true;
    default: return run_candidates(worker, error);
  }
}

int worker_serve(BackendKind kind) {
  Worker *worker = NEW(Worker, 1);
  worker->kind = kind;
  worker->workspace.harness = &worker->harness;
  worker->workspace.heartbeat = mmap(NULL, sizeof(Heartbeat), PROT_READ | PROT_WRITE, MAP_SHARED, CHILD_SHARED_FILE, 0);
  while (worker->workspace.heartbeat != MAP_FAILED &&
         wire_receive(CHILD_SOCKET, &worker->request, sizeof worker->request, request_follow, &worker->arena)) {
    worker->reply = (Reply){0};
    if (handle(worker, &worker->reply.error)) worker->reply.error.kind = ERROR_NONE;
    if (!wire_send(CHILD_SOCKET, &worker->reply, sizeof worker->reply, reply_follow)) break;
    arena_free(&worker->arena);
  }
  // Drivers' exit handlers can wait for a kernel that never ends.
  _exit(0);
}
