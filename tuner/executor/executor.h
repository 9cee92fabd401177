// The supervisor's hold on its processes for one back end: the compile pool, and a worker that it replaces
// when that crashes or hangs. Every wait keeps the pool full.
#ifndef EXECUTOR_EXECUTOR_H
#define EXECUTOR_EXECUTOR_H

#include <signal.h>

#include "executor/order.h"

// Set by a signal handler. Every wait then fails with ERROR_INTERRUPTED.
extern volatile sig_atomic_t executor_interrupted;

typedef struct {
  BackendKind backend;
  Pool pool;
  DeviceInfo devices[MAX_DEVICES];
  int device_count;
  bool has_tracer;
  const DeviceInfo *device;  // once one is chosen
  DeviceOptions options;
  // Called in every wait, a few dozen times a second.
  bool (*on_turn)(void *context, Error *error);
  void *context;

  Child worker;
  Arena last_reply;
  int heartbeat_file;
  Heartbeat *heartbeat;
  int unanswered;  // requests that were sent ahead
  bool opened, started;
  Order harness;  // tuner's own kernels

  int candidates_run;  // by this worker
  int culprit;         // after a call failed: the candidate that was running, or -1
} Executor;

// Starts listing the devices, in the background.
bool executor_open(Executor *executor, BackendKind backend, int compilers, int64_t compile_limit_ns, Error *error);
void executor_close(Executor *executor);
bool executor_list_devices(Executor *executor, Error *error);
void executor_choose(Executor *executor, int device, DeviceOptions options);

// Waits a moment for anything to happen.
bool executor_turn(Executor *executor, Error *error);
bool executor_await(Executor *executor, const Order *order, Error *error);
// Has the device opened and tuner's own kernels compiled in the background, as both take a while.
bool executor_wake(Executor *executor, Error *error);
// Waits until the worker can take REQUEST_PREPARE.
bool executor_ready(Executor *executor, Error *error);
// What the reply points to lasts until the next call. After a fault or a timeout the worker is gone.
bool executor_call(Executor *executor, const Request *request, Reply *reply, Error *error);
// Has the worker make the buffers and the right answer, for an order of the kind BUILD_PROBLEM.
bool executor_prepare(Executor *executor, const Order *order, const Sizes *sizes, int64_t limit_ns, Outcome *reference,
                      Gaps *gaps, Error *error);
// Gives an outcome for each of the request's orders.
bool executor_run(Executor *executor, const Request *request, const Order *const *orders, Outcome *outcomes,
                  Reply *reply, Error *error);
// What an order's launches would be, from a worker that has done nothing else. It needs no data, and runs no kernel.
bool executor_survey(Executor *executor, const Order *order, const Sizes *sizes, Outcome *outcome, Error *error);
// The device's conditions while the worker rests.
bool executor_look(Executor *executor, unsigned *conditions, Error *error);
// The timer that a worker would use. Where `*is_certain` is false, only a worker can tell whether that one works.
const char *executor_likely_timer(Executor *executor, bool several_launches, bool *is_certain);
// Whether a worker says which block size has the best occupancy.
bool executor_suggests_blocks(const Executor *executor);
void executor_dismiss_worker(Executor *executor);
// After the worker has run short: frees what it and the compilers hold.
bool executor_make_room(Executor *executor, Error *error);

#endif
