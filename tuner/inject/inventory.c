// What the program holds: ranges of memory, streams, textures, and memory handles from other processes. What there is
// no memory to note is left out, and a capture that needed it then fails its proof.
#include <search.h>
#include <stdlib.h>

#include "inject/inject.h"

static void *range_tree;
static size_t range_count;

typedef struct {
  HandleKind kind;
  uint64_t handle;
  CUcontext context;
} Handle;

static Handle *handles;
static size_t handle_count;

// Ranges that overlap are equal.
static int by_address(const void *a, const void *b) {
  const HostRange *left = a;
  const HostRange *right = b;
  return left->start + left->bytes <= right->start ? -1 : right->start + right->bytes <= left->start;
}

static void drop_overlapping(const HostRange *key) {
  for (HostRange **found = NULL; (found = (HostRange **)tfind(key, &range_tree, by_address)); range_count--) {
    HostRange *range = *found;
    tdelete(range, &range_tree, by_address);
    free(range);
  }
}

void inventory_drop_ranges(uint64_t start, uint64_t bytes) {
  pthread_mutex_lock(&host.books);
  drop_overlapping(&(HostRange){.start = start, .bytes = bytes});
  pthread_mutex_unlock(&host.books);
}

void inventory_add_range(HostRange range) {
  HostRange *kept = range.bytes ? malloc(sizeof *kept) : NULL;
  if (!kept) return;
  *kept = range;
  pthread_mutex_lock(&host.books);
  drop_overlapping(kept);
  if (tsearch(kept, &range_tree, by_address))
    range_count++;
  else
    free(kept);
  pthread_mutex_unlock(&host.books);
}

// twalk's callback has no context argument.
static struct {
  HostRange *of;
  size_t count;
} listing;

// An allocator that maps memory piece by piece lays its arrays across the pieces.
static void list_range(const void *node, VISIT visit, int depth) {
  (void)depth;
  const HostRange *range = *(HostRange *const *)node;
  HostRange *last = &listing.of[listing.count ? listing.count - 1 : 0];
  if (visit != postorder && visit != leaf) return;
  if (listing.count && last->kind == RANGE_MAPPED && range->kind == RANGE_MAPPED &&
      last->start + last->bytes == range->start)
    last->bytes += range->bytes;
  else
    listing.of[listing.count++] = *range;
}

HostRange *inventory_ranges(size_t *count) {
  pthread_mutex_lock(&host.books);
  HostRange *ranges = listing.of = calloc(range_count + 1, sizeof *ranges);
  listing.count = 0;
  if (ranges) twalk(range_tree, list_range);
  *count = listing.count;
  pthread_mutex_unlock(&host.books);
  return ranges;
}

void inventory_add_handle(HandleKind kind, uint64_t handle, CUcontext context) {
  pthread_mutex_lock(&host.books);
  Handle *grown = reallocarray(handles, handle_count + 1, sizeof *handles);
  if (grown) (handles = grown)[handle_count++] = (Handle){kind, handle, context};
  pthread_mutex_unlock(&host.books);
}

static Handle *find_handle(HandleKind kind, uint64_t handle, CUcontext context) {
  for (size_t k = 0; k < handle_count; k++)
    if (handles[k].kind == kind && handles[k].handle == handle && (!context || handles[k].context == context))
      return &handles[k];
  return NULL;
}

void inventory_drop_handle(HandleKind kind, uint64_t handle, CUcontext context) {
  pthread_mutex_lock(&host.books);
  Handle *found = find_handle(kind, handle, context);
  if (found) *found = handles[--handle_count];
  pthread_mutex_unlock(&host.books);
}

bool inventory_has_handle(HandleKind kind, uint64_t handle, CUcontext context) {
  pthread_mutex_lock(&host.books);
  bool found = find_handle(kind, handle, context) != NULL;
  pthread_mutex_unlock(&host.books);
  return found;
}

bool inventory_stream(CUcontext context, size_t *cursor, CUstream *stream) {
  pthread_mutex_lock(&host.books);
  while (*cursor < handle_count && (handles[*cursor].kind != HANDLE_STREAM || handles[*cursor].context != context))
    ++*cursor;
  bool found = *cursor < handle_count;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it was one.
  if (found) *stream = (CUstream)(uintptr_t)handles[(*cursor)++].handle;
  pthread_mutex_unlock(&host.books);
  return found;
}

void inventory_drop_context(CUcontext context) {
  size_t count = 0;
  HostRange *ranges = inventory_ranges(&count);
  pthread_mutex_lock(&host.books);
  for (size_t k = 0; k < count; k++)
    if (ranges[k].context == context) drop_overlapping(&ranges[k]);
  for (size_t k = handle_count; k-- > 0;)
    if (handles[k].context == context) handles[k] = handles[--handle_count];
  pthread_mutex_unlock(&host.books);
  free(ranges);
}
