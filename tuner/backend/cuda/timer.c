// Timed spans of launches: by CUPTI's timestamps or by events.
#include <math.h>
#include <semaphore.h>
#include <time.h>

#include "backend/cuda/cuda_backend.h"
#include "backend/cuda/trace.h"
#include "base/clock.h"
#include "base/memory.h"

typedef struct {
  int first, end;  // launches, counted from the last collection
  CUevent before, after;
} Span;

struct Timer {
  bool can_trace, has_traced, traces, held;
  Error why_untraced;
  int launches, span_count;
  Span spans[MAX_SPANS];
  sem_t queued;
};

Timer *timer_open(bool events_only) {
  Timer *timer = NEW(Timer, 1);
  timer->traces = timer->can_trace = !events_only && trace_open(&timer->why_untraced);
  sem_init(&timer->queued, 0, 0);
  return timer;
}

void timer_set_tracing(Timer *timer, bool traces) {
  int count = 0;
  if (!timer->can_trace || traces == timer->traces) return;
  trace_enable(traces);
  trace_take(&count);
  timer->traces = traces;
  timer->span_count = timer->launches = 0;
}

// Tracing puts a gap after every kernel, which would count against a configuration for each launch that it
// makes. Events add the same to all.
const char *timer_choose(Device *device, bool several_launches) {
  profiler_rest(device);
  timer_set_tracing(device->timer, !several_launches);
  return device->timer->traces ? backend_traits(BACKEND_CUDA)->tracing_timer : backend_traits(BACKEND_CUDA)->timer;
}

const char *timer_why_untraced(Device *device) {
  return device->timer->why_untraced.kind != ERROR_NONE ? device->timer->why_untraced.text : NULL;
}

// Holds the stream until the span's launches are queued, so that the host's speed is not timed. It gives up
// after a while, as the host may itself be waiting for the stream: the driver's queue is not endless.
static void CUDA_CB hold_stream(void *queued) {
  int64_t until = (wall_clock_ms() + 50) * MILLISECOND;
  sem_timedwait(queued, &(struct timespec){until / SECOND, until % SECOND});
}

static void let_go(Timer *timer) {
  if (timer->held) sem_post(&timer->queued);
  timer->held = false;
}

void timer_count_launch(Timer *timer) {
  enum { QUEUE_DEPTH = 512 };
  timer->launches++;
  if (timer->held && timer->launches - timer->spans[timer->span_count].first >= QUEUE_DEPTH) let_go(timer);
}

static bool record(Device *device, CUevent *event, Error *error) {
  return device->timer->traces ||
         ((*event || driver_check(driver.cuEventCreate(event, CU_EVENT_DEFAULT), "making an event", error)) &&
          driver_check(driver.cuEventRecord(*event, device->stream), "recording an event", error));
}

bool timer_begin(Device *device, bool several_launches, Error *error) {
  Timer *timer = device->timer;
  if (timer->span_count == MAX_SPANS) return fail(error, ERROR_JOB, "too many timed runs are waiting");
  Span *span = &timer->spans[timer->span_count];
  span->first = timer->launches;
  timer->held = several_launches || !timer->traces;
  return (!timer->held || driver_check(driver.cuLaunchHostFunc(device->stream, hold_stream, &timer->queued),
                                       "holding the stream", error)) &&
         record(device, &span->before, error);
}

bool timer_end(Device *device, Error *error) {
  Timer *timer = device->timer;
  Span *span = &timer->spans[timer->span_count++];
  span->end = timer->launches;
  bool ok = record(device, &span->after, error);
  let_go(timer);
  return ok;
}

bool timer_wait(Device *device, Error *error) {
  let_go(device->timer);
  bool ok = driver_check(driver.cuStreamSynchronize(device->stream), "waiting for the GPU", error);
  while (sem_trywait(&device->timer->queued) == 0) continue;  // left by a hold that gave up
  return ok;
}

static bool read_traces(const Timer *timer, Timing *timings, Error *error) {
  int count = 0;
  const KernelTrace *traces = trace_take(&count);
  if (count != timer->launches)
    return fail(error, ERROR_JOB, "CUPTI recorded %d of %d launches; try --timer events", count, timer->launches);
  for (int k = 0; k < timer->span_count; k++) {
    const KernelTrace *first = &traces[timer->spans[k].first];
    const KernelTrace *last = &traces[timer->spans[k].end - 1];
    if (first->start_ns == 0 || last->end_ns < first->start_ns)
      return fail(error, ERROR_JOB, "CUPTI gave a launch no time; try --timer events");
    timings[k] = (Timing){(double)(last->end_ns - first->start_ns), NAN};
  }
  return true;
}

static bool read_events(const Timer *timer, Timing *timings, Error *error) {
  for (int k = 0; k < timer->span_count; k++) {
    float ms = 0;
    if (!driver_check(driver.cuEventElapsedTime(&ms, timer->spans[k].before, timer->spans[k].after), "reading events",
                      error))
      return false;
    timings[k] = (Timing){ms * 1e6, NAN};
  }
  return true;
}

// On some machines CUPTI starts, and then records nothing. The first launches, which are not timed, show that.
static void try_out_tracing(Timer *timer) {
  int count = 0;
  const KernelTrace *traces = trace_take(&count);
  timer->has_traced = count == timer->launches && traces[0].start_ns > 0 && traces[0].end_ns >= traces[0].start_ns;
  if (timer->has_traced) return;
  error_set(&timer->why_untraced, ERROR_JOB, "CUPTI starts here, but records no times");
  timer_set_tracing(timer, false);
  timer->can_trace = false;
}

bool timer_collect(Device *device, Timing *timings, int *count, Error *error) {
  Timer *timer = device->timer;
  bool ok = timer_wait(device, error);
  if (ok && timer->traces && !timer->has_traced && timer->launches > 0 && timer->span_count == 0)
    try_out_tracing(timer);
  else
    ok = ok && (timer->traces ? read_traces : read_events)(timer, timings, error);
  *count = timer->span_count;
  timer->span_count = timer->launches = 0;
  return ok;
}
