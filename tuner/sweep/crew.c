#include "sweep/crew.h"

#include <errno.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/shortage.h"
#include "measure/service.h"

volatile sig_atomic_t crew_interrupted;

static bool send_request(Crew *crew, const Request *request, const Bytes *body, Error *error) {
  // A new one may have said its last words already.
  if (crew->worker.pid) child_forget_messages(&crew->worker);
  if (!crew->worker.pid &&
      !child_start(&crew->worker, "_worker", backend_names[crew->backend], crew->pulse_file, NULL, error))
    return false;
  Bytes message = {0};
  bytes_add(&message, request, sizeof *request);
  if (body) bytes_add(&message, body->data, body->size);
  crew->pulse->candidate = -1;
  crew->pulse->deadline_ns = clock_ns() + WORKER_PATIENCE_NS;
  // If the worker is gone, its socket says so next.
  message_send(crew->worker.socket, &message);
  bytes_free(&message);
  crew->unanswered++;
  return true;
}

bool crew_open(Crew *crew, BackendKind backend, int compilers, int64_t compile_limit_ns, Error *error) {
  *crew = (Crew){.backend = backend, .pulse_file = memfd_create("tuner-pulse", MFD_CLOEXEC)};
  pool_open(&crew->pool, compilers, compile_limit_ns);
  void *pulse = ftruncate(crew->pulse_file, sizeof(Pulse)) == 0
                    ? mmap(NULL, sizeof(Pulse), PROT_READ | PROT_WRITE, MAP_SHARED, crew->pulse_file, 0)
                    : MAP_FAILED;
  if (pulse == MAP_FAILED) return fail(error, ERROR_JOB, "cannot share memory with a worker: %s", strerror(errno));
  crew->pulse = pulse;
  return send_request(crew, &(Request){.kind = REQUEST_LIST}, NULL, error);
}

static void stop_worker(Crew *crew) {
  crew->unanswered = crew->candidates_run = 0;
  crew->opened = crew->started = false;
  child_stop(&crew->worker);
  if (crew->pulse) crew->pulse->disturbed = false;
}

void crew_dismiss_worker(Crew *crew) { stop_worker(crew); }

void crew_close(Crew *crew) {
  child_kill(&crew->worker);
  pool_close(&crew->pool);
  stop_worker(crew);
  if (crew->pulse) munmap(crew->pulse, sizeof(Pulse));
  close(crew->pulse_file);
}

static bool turn(Crew *crew, bool *answered, Error *error) {
  enum { TURN_MS = 25 };
  struct pollfd sockets[MAX_COMPILERS + 1];
  Pool *pool = &crew->pool;
  pool_dispatch(pool, sockets);
  sockets[pool->size] = (struct pollfd){.fd = answered ? crew->worker.socket : -1, .events = POLLIN};
  if (!crew_interrupted) poll(sockets, (nfds_t)pool->size + 1, TURN_MS);
  if (answered) *answered = sockets[pool->size].revents;
  pool_collect(pool, sockets);
  pool_dispatch(pool, sockets);
  if (crew_interrupted) return fail(error, ERROR_INTERRUPTED, "interrupted");
  return !crew->on_turn || crew->on_turn(crew->context, error);
}

bool crew_turn(Crew *crew, Error *error) { return turn(crew, NULL, error); }

bool crew_make_room(Crew *crew, Error *error) {
  Pool *pool = &crew->pool;
  bool was_paused = pool->paused;
  bool ok = true;
  stop_worker(crew);
  pool->paused = true;
  while (ok && pool_is_busy(pool)) ok = crew_turn(crew, error);
  pool->paused = was_paused;
  if (ok) pool_shrink(pool);
  return ok;
}

bool crew_await(Crew *crew, const Order *order, Error *error) {
  order_hurry(order, &crew->pool);
  while (!order_is_done(order))
    if (!crew_turn(crew, error)) return false;
  return true;
}

static bool wait_for_answer(Crew *crew, Error *error) {
  for (bool answered = false; !answered;) {
    // Read first: a supervisor that was held up must not take a worker that has answered for hung.
    bool overdue = clock_ns() > crew->pulse->deadline_ns;
    if (!turn(crew, &answered, error)) return false;
    if (!answered && overdue && clock_ns() > crew->pulse->deadline_ns)
      return fail(error, ERROR_TIMEOUT, "the worker stopped answering");
  }
  return true;
}

// PoCL aborts, or calls the binary invalid, when it cannot write its files.
static bool may_be_pocls_cache(const Crew *crew, const Error *error) {
  return crew->backend == BACKEND_OPENCL && (!crew->device || crew->device->is_cpu) &&
         (error->kind == ERROR_DIED || error->kind == ERROR_REFUSED || error->kind == ERROR_JOB);
}

static bool receive(Crew *crew, Reply *reply, Bytes *answer, Error *error) {
  Bytes message = {0};
  bool ok = wait_for_answer(crew, error);
  crew->culprit = crew->pulse->candidate;
  crew->unanswered--;
  if (!ok) {
    stop_worker(crew);
  } else if (!message_receive(crew->worker.socket, &message)) {
    child_explain_end(&crew->worker, error);
    stop_worker(crew);
    ok = error->kind == ERROR_DIED && fail(error, ERROR_DIED, "the process that ran it ended with %s", error->text);
  } else {
    memcpy(reply, message.data, sizeof *reply);
    if (answer) bytes_add(answer, message.data + sizeof *reply, message.size - sizeof *reply);
    ok = reply->error.kind == ERROR_NONE;
    if (!ok) *error = reply->error;
    if (!ok && error->kind != ERROR_INPUT && error->kind != ERROR_DEVICE_MEMORY) stop_worker(crew);
  }
  if (!ok && may_be_pocls_cache(crew, error)) shortage_in_pocl_cache(error);
  bytes_free(&message);
  return ok;
}

bool crew_call(Crew *crew, const Request *request, const Bytes *body, Reply *reply, Bytes *answer, Error *error) {
  return send_request(crew, request, body, error) && receive(crew, reply, answer, error);
}

bool crew_list_devices(Crew *crew, Error *error) {
  Reply reply;
  Bytes answer = {0};
  bool ok = receive(crew, &reply, &answer, error);
  crew->device_count = (int)(answer.size / sizeof(DeviceInfo));
  memcpy(crew->devices, bytes_text(&answer), answer.size);
  bytes_free(&answer);
  return ok && (crew->device_count > 0 || fail(error, ERROR_JOB, "the driver has no device"));
}

void crew_choose(Crew *crew, int device, DeviceOptions options) {
  crew->device = &crew->devices[device];
  crew->options = options;
  pool_aim(&crew->pool, crew->device);
}

bool crew_wake(Crew *crew, Error *error) {
  if (crew->service.count == 0) {
    CompilerKind compiler = crew->backend == BACKEND_CUDA ? COMPILER_NVRTC : COMPILER_OPENCL;
    if (!pool_identity(&crew->pool, compiler, error)) return false;
    for (int part = 0; part < service_parts(crew->device); part++) {
      json_t *unit = service_unit(crew->device, compiler, part);
      crew->service.binaries[crew->service.count++] = pool_want(&crew->pool, unit);
      json_decref(unit);
    }
    order_hurry(&crew->service, &crew->pool);
  }
  if (crew->opened) return true;
  crew->opened = send_request(
      crew, &(Request){.kind = REQUEST_OPEN, .device = crew->device->index, .options = crew->options}, NULL, error);
  return crew->opened;
}

static bool start_worker(Crew *crew, Error *error) {
  Reply reply;
  Bytes body = {0};
  bool ok = crew_wake(crew, error) && (!crew->unanswered || receive(crew, &reply, NULL, error));
  ok = ok && crew_await(crew, &crew->service, error) && order_compiled(&crew->service, error);
  for (int part = 0; ok && part < crew->service.count; part++)
    message_add_blob(&body, crew->service.binaries[part]->bytes.data, crew->service.binaries[part]->bytes.size);
  crew->started = ok && crew_call(crew, &(Request){.kind = REQUEST_START}, &body, &reply, NULL, error);
  bytes_free(&body);
  if (!crew->started && error->kind != ERROR_INTERRUPTED) stop_worker(crew);
  return crew->started;
}

bool crew_ready(Crew *crew, Error *error) {
  if (crew->started || start_worker(crew, error) || (error->kind == ERROR_SHORTAGE && start_worker(crew, error)))
    return true;
  return error->kind != ERROR_INTERRUPTED &&
         fail(error, ERROR_DEVICE, "cannot use %s: %s", crew->device->name, error->text);
}
