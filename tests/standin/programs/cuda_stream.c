// The stand-in driver's streams, its clock and its events. No stream waits for another, not even for the default one.
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "standin/programs/standin.h"

typedef struct {
  bool (*run)(void *data);
  void *data;
} Work;

struct CUstream_st {
  CUstream next;
  Work *queue;
  int done, count;
  bool is_held;     // the host has been waited for since the last drain, so it is ahead
  bool is_asked;    // whether its work has ended, since the last was queued
  bool is_started;  // and its work is waiting, so it goes on as soon as it can
  bool is_destroyed;
};

static CUstream streams;
static uint64_t now_ns = 1000000000;

static CUstream new_stream(void) {
  CUstream stream = NEW(struct CUstream_st, 1);
  stream->next = streams;
  return streams = stream;
}

static CUstream stream_of(CUstream handle) {
  static CUstream of_device[STANDIN_MAX_DEVICES];
  static _Thread_local CUstream of_thread;
  CUstream *stream = handle == CU_STREAM_PER_THREAD          ? &of_thread
                     : !handle || handle == CU_STREAM_LEGACY ? &of_device[context_current()->device]
                                                             : &handle;
  if (!*stream) *stream = new_stream();
  // NVIDIA's driver may crash on one.
  if ((*stream)->is_destroyed) abort();
  return *stream;
}

void stream_queue(CUstream stream, bool (*work)(void *data), void *data) {
  stream = stream_of(stream);
  PUSH(stream->queue, stream->count) = (Work){work, data};
  stream->is_asked = false;
}

uint64_t stream_spend(uint64_t ns) {
  now_ns += ns;
  return now_ns - ns;
}

static CUstream running;
static bool reach_event(void *data);

static void run_queue(CUstream stream) {
  enum { HOST_GAP_NS = 4000 };
  running = stream;
  stream->is_started = true;
  for (; stream->done < stream->count; stream->done++) {
    const Work *work = &stream->queue[stream->done];
    if (!stream->is_held) stream_spend(HOST_GAP_NS);
    // After a fault, only to let go of events.
    if ((context_status() == CUDA_SUCCESS || work->run == reach_event) && !work->run(work->data)) return;
    free(work->data);
  }
  stream->done = stream->count = 0;
  stream->is_held = stream->is_started = false;
}

static void advance(CUstream stream) {
  run_queue(stream);
  for (CUstream other = streams; other; other = other->next)
    if (other != stream && other->is_started) run_queue(other);
}

static CUresult drain(CUstream stream) {
  graph_disturb();
  for (advance(stream); stream->count > 0; advance(stream)) {
    driver_unlock(NULL);
    usleep(1000);
    driver_lock();
  }
  return context_status();
}

// All start first, as one may be waiting for another.
CUresult streams_drain(void) {
  for (CUstream stream = streams; stream; stream = stream->next) advance(stream);
  for (CUstream stream = streams; stream; stream = stream->next) drain(stream);
  return context_status();
}

// Asking once is no wait, but asking again is.
static CUresult ask(CUstream stream) {
  graph_disturb();
  if (stream->is_asked) advance(stream);
  stream->is_asked = true;
  return stream->count > 0 ? CUDA_ERROR_NOT_READY : context_status();
}

CUresult cuStreamCreate(CUstream *made, unsigned flags) {
  TRACE(cuStreamCreate, (*made = new_stream(), CUDA_SUCCESS), made, flags);
}

CUresult cuStreamDestroy(CUstream stream) {
  TRACE(cuStreamDestroy_v2, (stream->is_destroyed = true, CUDA_SUCCESS), stream);
}

CUresult cuStreamSynchronize(CUstream stream) {
  ENTER_CONTEXT();
  return drain(stream_of(stream));
}

CUresult cuCtxSynchronize(void) {
  ENTER_CONTEXT();
  return streams_drain();
}

CUresult cuStreamQuery(CUstream stream) {
  ENTER_CONTEXT();
  return ask(stream_of(stream));
}

typedef struct {
  CUhostFn function;
  void *data;
} HostWork;

static bool run_on_host(void *data) {
  const HostWork *work = data;
  work->function(work->data);
  return running->is_held = true;
}

CUresult cuLaunchHostFunc(CUstream stream, CUhostFn function, void *data) {
  ENTER_CONTEXT();
  HostWork *work = NEW(HostWork, 1);
  *work = (HostWork){function, data};
  stream_queue(stream, run_on_host, work);
  return CUDA_SUCCESS;
}

struct CUevent_st {
  uint64_t time_ns;  // 0 until the stream has reached it
  CUstream stream;
  int holders;  // the program, and the streams that are yet to reach it
};

CUresult cuEventCreate(CUevent *event, unsigned flags) {
  (void)flags;
  ENTER_CONTEXT();
  *event = NEW(struct CUevent_st, 1);
  (*event)->holders = 1;
  return CUDA_SUCCESS;
}

CUresult cuEventDestroy(CUevent event) {
  ENTER_DRIVER();
  if (--event->holders == 0) free(event);
  return CUDA_SUCCESS;
}

static bool reach_event(void *data) {
  CUevent event = *(CUevent *)data;
  event->time_ns = now_ns;
  if (--event->holders == 0) free(event);
  return true;
}

CUresult cuEventRecord(CUevent event, CUstream stream) {
  ENTER_CONTEXT();
  CUevent *kept = NEW(CUevent, 1);
  *kept = event;
  *event = (struct CUevent_st){.stream = stream_of(stream), .holders = event->holders + 1};
  stream_queue(stream, reach_event, kept);
  return CUDA_SUCCESS;
}

// The event's stream runs at once, which puts its work first.
CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags) {
  (void)stream, (void)flags;
  ENTER_CONTEXT();
  return event->stream ? drain(event->stream) : CUDA_SUCCESS;
}

CUresult cuEventQuery(CUevent event) {
  ENTER_CONTEXT();
  CUresult result = event->stream ? ask(event->stream) : CUDA_SUCCESS;
  return event->time_ns ? context_status() : result;
}

CUresult cuEventElapsedTime(float *ms, CUevent start, CUevent end) {
  ENTER_CONTEXT();
  if (!start->time_ns || !end->time_ns) return CUDA_ERROR_NOT_READY;
  *ms = (float)((double)(int64_t)(end->time_ns - start->time_ns) / 1e6);
  return CUDA_SUCCESS;
}
