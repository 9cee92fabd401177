// Copies to ordinary memory take turns in the driver, at a third of the speed. Freeing pinned memory waits for the
// whole GPU, so this stays until its context ends.
#include "inject/inject.h"

static struct {
  CUcontext owner;
  void *memory;
} staging;

char *staging_pinned(CUcontext context, bool may_allocate) {
  pthread_mutex_lock(&host.books);
  void *memory = staging.memory;
  bool is_own = staging.owner == context;
  pthread_mutex_unlock(&host.books);
  // Another context could end in the middle of a copy.
  if (memory || !may_allocate) return is_own ? memory : NULL;
  if (host.cuMemHostAlloc(&memory, (size_t)MOST_THREADS * CHUNK_BYTES, 0)) return NULL;
  pthread_mutex_lock(&host.books);
  staging.owner = context;
  staging.memory = memory;
  pthread_mutex_unlock(&host.books);
  return memory;
}

void staging_drop_context(CUcontext context) {
  pthread_mutex_lock(&host.books);
  if (staging.owner == context) staging.memory = staging.owner = NULL;
  pthread_mutex_unlock(&host.books);
}
