// The supervisor's hold on its processes for one back end: the compile pool, and a worker that it replaces
// when that crashes or hangs. Every wait keeps the pool full.
#ifndef SWEEP_CREW_H
#define SWEEP_CREW_H

#include <signal.h>

#include "sweep/order.h"

// Set by a signal handler. Every wait then fails with ERROR_INTERRUPTED.
extern volatile sig_atomic_t crew_interrupted;

typedef struct {
  BackendKind backend;
  Pool pool;
  DeviceInfo devices[MAX_DEVICES];
  int device_count;
  const DeviceInfo *device;  // once one is chosen
  DeviceOptions options;
  // Called in every wait, a few dozen times a second.
  bool (*on_turn)(void *context, Error *error);
  void *context;

  Child worker;
  int pulse_file;
  Pulse *pulse;
  int unanswered;  // requests that were sent ahead
  bool opened, started;
  Order service;  // tuner's own kernels

  int candidates_run;  // by this worker
  int culprit;         // after a call failed: the candidate that was running, or -1
} Crew;

// Starts listing the devices, in the background.
bool crew_open(Crew *crew, BackendKind backend, int compilers, int64_t compile_limit_ns, Error *error);
void crew_close(Crew *crew);
bool crew_list_devices(Crew *crew, Error *error);
void crew_choose(Crew *crew, int device, DeviceOptions options);

// Waits a moment for anything to happen.
bool crew_turn(Crew *crew, Error *error);
bool crew_await(Crew *crew, const Order *order, Error *error);
// Has the device opened and tuner's own kernels compiled in the background, as both take a while.
bool crew_wake(Crew *crew, Error *error);
// Waits until the worker can take REQUEST_PREPARE.
bool crew_ready(Crew *crew, Error *error);
// `body` follows the request, and the reply's rest goes to `answer`. After a fault or a timeout the worker is gone.
bool crew_call(Crew *crew, const Request *request, const Bytes *body, Reply *reply, Bytes *answer, Error *error);
void crew_dismiss_worker(Crew *crew);
// After the worker has run short: frees what it and the compilers hold.
bool crew_make_room(Crew *crew, Error *error);

#endif
