// The sizes that clients have asked for: those that wait, and the latest that failed, so that they are not tried
// over and over.
#include "base/memory.h"
#include "daemon/parts.h"

static bool is_waiting(const QueuedRequest *request) { return request->state == REQUEST_WAITING; }

// It spares a flood of requests nearly all comparisons of text. The order of the sizes does not count.
static uint64_t key_of(Values sizes) {
  uint64_t key = 0;
  EACH (const Value, size, sizes) key += random_next(&(uint64_t){(uint64_t)size->number});
  return key;
}

static QueuedRequest *find(const Daemon *daemon, const char *kernel, const char *model, Values sizes) {
  uint64_t key = key_of(sizes);
  EACH (QueuedRequest, request, daemon->requests)
    if (request->key == key && values_equal(request->sizes, sizes) && strcmp(request->kernel, kernel) == 0 &&
        strcmp(request->device, model) == 0)
      return request;
  return NULL;
}

// The rest keep their order, which decides among equals.
static void drop(Daemon *daemon, QueuedRequest *request) {
  daemon->waiting_count -= is_waiting(request);
  daemon->unsaved = true;
  arena_free(&request->arena);
  memmove(request, request + 1, (size_t)(daemon->requests.of + --daemon->requests.count - request) * sizeof *request);
}

void queue_add(Daemon *daemon, const QueuedRequest *request) {
  QueuedRequest copy = {.note = "", .key = key_of(request->sizes)};
  record_copy(request_fields, IN_ROW, request, &copy.arena, &copy);
  PUSH(daemon->requests.of, daemon->requests.count) = copy;
  daemon->waiting_count += is_waiting(&copy);
  daemon->least_wanted = 0;
  daemon->unsaved = true;
}

// The least wanted of those that wait, or the oldest failure; or NULL.
static QueuedRequest *first_to_go(const Daemon *daemon, RequestState state) {
  QueuedRequest *first = NULL;
  EACH (QueuedRequest, request, daemon->requests)
    if (request->state == state && !request->is_taken &&
        (!first || (is_waiting(request) ? request->wanted < first->wanted : request->changed_at < first->changed_at)))
      first = request;
  return first;
}

// In a full queue, a size that is wanted more takes the place of the one that is wanted least.
static bool make_room(Daemon *daemon, int64_t wanted) {
  if (daemon->waiting_count < MAX_WAITING_REQUESTS) return true;
  daemon->fate_counts[FATE_QUEUE_FULL]++;
  if (wanted <= daemon->least_wanted) return false;
  QueuedRequest *least = first_to_go(daemon, REQUEST_WAITING);
  daemon->least_wanted = least ? least->wanted : 0;
  if (!least || wanted <= least->wanted) return false;
  drop(daemon, least);
  return true;
}

static bool needs_tuning(Daemon *daemon, const QueuedRequest *request) {
  Serving serving = served_how(&daemon->served, request->kernel, request->device, request->sizes);
  daemon->fate_counts[FATE_SKIPPED] += serving == SERVED_BY_NEIGHBOUR;
  daemon->fate_counts[FATE_TOO_MANY_SIZES] += serving == SERVED_ENOUGH_SIZES;
  return serving == SERVED_POORLY;
}

void queue_ask(Daemon *daemon, const QueuedRequest *request) {
  // The cause may have passed, as when memory was short.
  const int64_t failure_lasts_ms = INT64_C(10) * 60 * 1000;
  QueuedRequest *known = find(daemon, request->kernel, request->device, request->sizes);
  if (known && !is_waiting(known) && wall_clock_ms() - known->changed_at > failure_lasts_ms) {
    drop(daemon, known);
    known = NULL;
  }
  if (known)
    known->wanted = MIN(known->wanted, INT64_MAX - request->wanted) + request->wanted;
  else if (needs_tuning(daemon, request) && make_room(daemon, request->wanted))
    queue_add(daemon, request);
}

QueuedRequest *queue_most_wanted(const Daemon *daemon, const DeviceSlot *slot) {
  QueuedRequest *most = NULL;
  EACH (QueuedRequest, request, daemon->requests)
    if (request->wanted > (most ? most->wanted : 0) && is_waiting(request) && !request->is_taken &&
        strcmp(request->device, slot->status.model) == 0 && specs_named(daemon, request->kernel, slot->device->backend))
      most = request;
  return most;
}

QueuedRequest *queue_request_of(const Daemon *daemon, const DeviceSlot *slot) {
  const JobStatus *job = slot->status.job;
  return job && slot->purpose == FOR_REQUEST ? find(daemon, job->kernel, slot->status.model, job->sizes) : NULL;
}

void queue_settle(Daemon *daemon, QueuedRequest *request) {
  bool is_tuned = served_how(&daemon->served, request->kernel, request->device, request->sizes) == SERVED_EXACTLY;
  daemon->fate_counts[is_tuned ? FATE_TUNED : FATE_FAILED]++;
  if (is_tuned) {
    drop(daemon, request);
    return;
  }
  if (!request->note[0]) request->note = "the table has no answer for it";
  request->state = REQUEST_FAILED;
  request->changed_at = wall_clock_ms();
  // It is still taken, so it is not the one to go.
  if (daemon->requests.count - --daemon->waiting_count > MAX_FAILED_REQUESTS)
    drop(daemon, first_to_go(daemon, REQUEST_FAILED));
}

void queue_review(Daemon *daemon) {
  const char *path = store_table_path(daemon->store);
  FileStamp stamp = file_stamp(path);
  if (stamps_equal(stamp, daemon->table_stamp)) return;
  daemon->table_stamp = stamp;
  served_read(&daemon->served, path);
  specs_review(daemon);
  backlog_forget(daemon);
  for (int k = daemon->requests.count - 1; k >= 0; k--) {
    QueuedRequest *request = &daemon->requests.of[k];
    // Its spec or its device may be gone for good. A client that still wants it asks again.
    bool is_old = wall_clock_ms() - request->changed_at > INT64_C(7) * 24 * 3600 * 1000;
    if (!request->is_taken && (is_old || !needs_tuning(daemon, request))) drop(daemon, request);
  }
}

void queue_forgive(Daemon *daemon, const char *kernel) {
  for (int k = daemon->requests.count - 1; k >= 0; k--) {
    QueuedRequest *request = &daemon->requests.of[k];
    if (!is_waiting(request) && strcmp(request->kernel, kernel) == 0) drop(daemon, request);
  }
}
