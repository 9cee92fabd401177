// Waiting for the GPU, but never for good: its work may be waiting for something that the program does next.
#include <unistd.h>

#include "inject/inject.h"

// Each wait in vain shortens the later ones, so that such a program loses little in all.
static int waits_in_vain;

static int64_t deadline(void) {
  const int64_t shortest_ns = MIN(100000000, host.settings->patience_ns);
  return host_clock_ns() + MAX(host.settings->patience_ns >> MIN(2 * waits_in_vain, 40), shortest_ns);
}

static bool may_wait(CUresult result, int64_t until) {
  if (result != CUDA_ERROR_NOT_READY) return false;
  if (host_clock_ns() < until) return usleep(20), true;
  waits_in_vain++;
  return false;
}

// An event also waits for what the stream is bound to without being told, such as the default stream's work.
static bool await_stream(CUstream stream, int64_t until) {
  CUevent event = NULL;
  if (host.cuEventCreate(&event, CU_EVENT_DISABLE_TIMING)) return false;
  CUresult result = host.cuEventRecord(event, stream);
  if (result == CUDA_SUCCESS)
    while (may_wait(result = host.cuEventQuery(event), until)) continue;
  host.cuEventDestroy(event);
  return result == CUDA_SUCCESS;
}

// Other streams often work on other parts of the same allocations.
bool idle_await_context(const HostLaunch *launch) {
  int64_t until = deadline();
  if (!await_stream(launch->stream, until)) return false;
  CUstream stream = CU_STREAM_LEGACY;
  size_t cursor = 0;
  do {
    CUresult result = CUDA_SUCCESS;
    while (may_wait(result = host.cuStreamQuery(stream), until)) continue;
    if (result == CUDA_ERROR_NOT_READY) return false;
  } while (inventory_stream(launch->context, &cursor, &stream));
  return true;
}

bool idle_await_launch(const HostLaunch *launch) { return await_stream(launch->stream, deadline()); }
