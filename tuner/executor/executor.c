#include "executor/executor.h"

#include <errno.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/shortage.h"
#include "measure/harness.h"

// The worker has one stream. With CUDA's usual eight queues, its context takes twice as long to make.
#define WORKER_SETTING "CUDA_DEVICE_MAX_CONNECTIONS=2"

volatile sig_atomic_t executor_interrupted;

static bool send_request(Executor *executor, const Request *request, Error *error) {
  // A new one may have said its last words already.
  if (executor->worker.pid) child_forget_messages(&executor->worker);
  if (!executor->worker.pid && !child_start(&executor->worker, "_worker", backend_names[executor->backend],
                                            executor->heartbeat_file, WORKER_SETTING, error))
    return false;
  executor->heartbeat->candidate = -1;
  executor->heartbeat->deadline_ns = clock_ns() + WORKER_PATIENCE_NS;
  // If the worker is gone, its socket says so next.
  wire_send(executor->worker.socket, request, sizeof *request, request_follow);
  executor->unanswered++;
  return true;
}

bool executor_open(Executor *executor, BackendKind backend, int compilers, int64_t compile_limit_ns, Error *error) {
  *executor = (Executor){.backend = backend, .heartbeat_file = memfd_create("tuner-heartbeat", MFD_CLOEXEC)};
  pool_open(&executor->pool, compilers, compile_limit_ns);
  void *heartbeat = ftruncate(executor->heartbeat_file, sizeof(Heartbeat)) == 0
                        ? mmap(NULL, sizeof(Heartbeat), PROT_READ | PROT_WRITE, MAP_SHARED, executor->heartbeat_file, 0)
                        : MAP_FAILED;
  if (heartbeat == MAP_FAILED) return fail(error, ERROR_JOB, "cannot share memory with a worker: %s", strerror(errno));
  executor->heartbeat = heartbeat;
  return send_request(executor, &(Request){.kind = REQUEST_LIST}, error);
}

static void stop_worker(Executor *executor) {
  executor->unanswered = executor->candidates_run = 0;
  executor->opened = executor->started = false;
  child_stop(&executor->worker);
  if (executor->heartbeat) executor->heartbeat->disturbed = false;
}

void executor_dismiss_worker(Executor *executor) { stop_worker(executor); }

void executor_close(Executor *executor) {
  child_kill(&executor->worker);
  pool_close(&executor->pool);
  stop_worker(executor);
  if (executor->heartbeat) munmap(executor->heartbeat, sizeof(Heartbeat));
  close(executor->heartbeat_file);
  arena_free(&executor->last_reply);
}

static bool turn(Executor *executor, bool *answered, Error *error) {
  enum { TURN_MS = 25 };
  struct pollfd sockets[MAX_COMPILERS + 1];
  Pool *pool = &executor->pool;
  pool_dispatch(pool, sockets);
  sockets[pool->size] = (struct pollfd){.fd = answered ? executor->worker.socket : -1, .events = POLLIN};
  if (!executor_interrupted) poll(sockets, (nfds_t)pool->size + 1, TURN_MS);
  if (answered) *answered = sockets[pool->size].revents;
  pool_collect(pool, sockets);
  pool_dispatch(pool, sockets);
  if (executor_interrupted) return fail(error, ERROR_INTERRUPTED, "interrupted");
  return !executor->on_turn || executor->on_turn(executor->context, error);
}

bool executor_turn(Executor *executor, Error *error) { return turn(executor, NULL, error); }

bool executor_make_room(Executor *executor, Error *error) {
  Pool *pool = &executor->pool;
  bool was_paused = pool->paused;
  bool ok = true;
  stop_worker(executor);
  pool->paused = true;
  while (ok && pool_is_busy(pool)) ok = executor_turn(executor, error);
  pool->paused = was_paused;
  if (ok) pool_shrink(pool);
  return ok;
}

bool executor_await(Executor *executor, const Order *order, Error *error) {
  order_hurry(order, &executor->pool);
  while (!order_is_done(order))
    if (!executor_turn(executor, error)) return false;
  return true;
}

static bool wait_for_answer(Executor *executor, Error *error) {
  for (bool answered = false; !answered;) {
    // Read first: a supervisor that was held up must not take a worker that has answered for hung.
    bool overdue = clock_ns() > executor->heartbeat->deadline_ns;
    if (!turn(executor, &answered, error)) return false;
    if (!answered && overdue && clock_ns() > executor->heartbeat->deadline_ns)
      return fail(error, ERROR_TIMEOUT, "the worker stopped answering");
  }
  return true;
}

// PoCL aborts, or calls the binary invalid, when it cannot write its files.
static bool may_be_pocls_cache(const Executor *executor, const Error *error) {
  return backend_traits(executor->backend)->may_be_pocl && (!executor->device || executor->device->is_cpu) &&
         (error->kind == ERROR_DIED || error->kind == ERROR_REFUSED || error->kind == ERROR_JOB);
}

static bool receive(Executor *executor, Reply *reply, Error *error) {
  arena_free(&executor->last_reply);
  bool ok = wait_for_answer(executor, error);
  executor->culprit = executor->heartbeat->candidate;
  executor->unanswered--;
  if (!ok) {
    stop_worker(executor);
  } else if (!wire_receive(executor->worker.socket, reply, sizeof *reply, reply_follow, &executor->last_reply)) {
    child_explain_end(&executor->worker, error);
    stop_worker(executor);
    ok = error->kind == ERROR_DIED && fail(error, ERROR_DIED, "the process that ran it ended with %s", error->text);
  } else {
    ok = reply->error.kind == ERROR_NONE;
    if (!ok) *error = reply->error;
    if (!ok && error->kind != ERROR_INPUT && error->kind != ERROR_DEVICE_MEMORY) stop_worker(executor);
  }
  if (!ok && may_be_pocls_cache(executor, error)) shortage_in_pocl_cache(error);
  return ok;
}

bool executor_call(Executor *executor, const Request *request, Reply *reply, Error *error) {
  return send_request(executor, request, error) && receive(executor, reply, error);
}

bool executor_list_devices(Executor *executor, Error *error) {
  Reply reply;
  if (!receive(executor, &reply, error)) return false;
  executor->has_tracer = reply.has_tracer;
  executor->device_count = reply.device_count;
  memcpy(executor->devices, reply.devices, (size_t)reply.device_count * sizeof *reply.devices);
  return reply.device_count > 0 || fail(error, ERROR_JOB, "the driver has no device");
}

void executor_choose(Executor *executor, int device, DeviceOptions options) {
  executor->device = &executor->devices[device];
  executor->options = options;
  pool_aim(&executor->pool, executor->device);
}

bool executor_wake(Executor *executor, Error *error) {
  if (executor->harness.count == 0) {
    if (!pool_identity(&executor->pool, backend_traits(executor->backend)->compiler, error)) return false;
    for (int part = 0; part < harness_parts(executor->device); part++) {
      Arena arena = {0};
      Unit unit = harness_unit(&arena, executor->device, part);
      executor->harness.binaries[executor->harness.count++] = pool_want(&executor->pool, &unit);
      arena_free(&arena);
    }
    order_hurry(&executor->harness, &executor->pool);
  }
  if (executor->opened) return true;
  executor->opened = send_request(
      executor, &(Request){.kind = REQUEST_OPEN, .device = executor->device->index, .options = executor->options},
      error);
  return executor->opened;
}

static bool start_worker(Executor *executor, Error *error) {
  Reply reply;
  Arena arena = {0};
  bool ok = executor_wake(executor, error) && (!executor->unanswered || receive(executor, &reply, error));
  ok = ok && executor_await(executor, &executor->harness, error) && order_compiled(&executor->harness, error);
  CandidateCode code = order_code(&executor->harness, &arena);
  executor->started =
      ok && executor_call(executor, &(Request){.kind = REQUEST_START, .count = 1, .candidates = &code}, &reply, error);
  arena_free(&arena);
  if (!executor->started && error->kind != ERROR_INTERRUPTED) stop_worker(executor);
  return executor->started;
}

bool executor_ready(Executor *executor, Error *error) {
  if (executor->started || start_worker(executor, error) ||
      (error->kind == ERROR_SHORTAGE && start_worker(executor, error)))
    return true;
  return error->kind != ERROR_INTERRUPTED &&
         fail(error, ERROR_DEVICE, "cannot use %s: %s", executor->device->name, error->text);
}
