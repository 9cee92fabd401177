// The stand-in driver's one queue, its clock and its events.
#include <stdlib.h>

#include "base/memory.h"
#include "standin/programs/standin.h"

typedef struct {
  void (*run)(void *data);
  void *data;
} Work;

static struct CUstream_st {
  Work *queue;
  int count;
  uint64_t now_ns;
  bool is_held;  // the host has been waited for since the last drain, so it is ahead
} stream = {.now_ns = 1000000000};

void stream_queue(void (*work)(void *data), void *data) { PUSH(stream.queue, stream.count) = (Work){work, data}; }

uint64_t stream_spend(uint64_t ns) {
  stream.now_ns += ns;
  return stream.now_ns - ns;
}

CUresult stream_drain(void) {
  enum { HOST_GAP_NS = 4000 };
  for (int k = 0; k < stream.count; k++) {
    if (!stream.is_held) stream_spend(HOST_GAP_NS);
    if (context_status() == CUDA_SUCCESS) stream.queue[k].run(stream.queue[k].data);
    free(stream.queue[k].data);
  }
  stream.count = 0;
  stream.is_held = false;
  return context_status();
}

CUresult cuStreamCreate(CUstream *made, unsigned flags) {
  (void)flags;
  ENTER_CONTEXT();
  *made = &stream;
  return CUDA_SUCCESS;
}

CUresult cuStreamSynchronize(CUstream awaited) {
  (void)awaited;
  ENTER_CONTEXT();
  return stream_drain();
}

CUresult cuStreamQuery(CUstream asked) {
  (void)asked;
  ENTER_CONTEXT();
  return stream.count > 0 ? CUDA_ERROR_NOT_READY : CUDA_SUCCESS;
}

static void run_on_host(void *data) {
  const Work *work = data;
  work->run(work->data);
  stream.is_held = true;
}

CUresult cuLaunchHostFunc(CUstream on, CUhostFn function, void *data) {
  (void)on;
  ENTER_CONTEXT();
  Work *work = NEW(Work, 1);
  *work = (Work){function, data};
  stream_queue(run_on_host, work);
  return CUDA_SUCCESS;
}

struct CUevent_st {
  uint64_t time_ns;  // 0 until the stream has reached it
};

CUresult cuEventCreate(CUevent *event, unsigned flags) {
  (void)flags;
  ENTER_CONTEXT();
  *event = NEW(struct CUevent_st, 1);
  return CUDA_SUCCESS;
}

static void reach_event(void *event) { (*(CUevent *)event)->time_ns = stream.now_ns; }

CUresult cuEventRecord(CUevent event, CUstream on) {
  (void)on;
  ENTER_CONTEXT();
  CUevent *kept = NEW(CUevent, 1);
  *kept = event;
  event->time_ns = 0;
  stream_queue(reach_event, kept);
  return CUDA_SUCCESS;
}

CUresult cuEventElapsedTime(float *ms, CUevent start, CUevent end) {
  ENTER_CONTEXT();
  if (!start->time_ns || !end->time_ns) return CUDA_ERROR_NOT_READY;
  *ms = (float)((double)(int64_t)(end->time_ns - start->time_ns) / 1e6);
  return CUDA_SUCCESS;
}
