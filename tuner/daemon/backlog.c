// What the daemon does when nothing else is wanted: it goes on with searches that were cut short, and verifies again
// what an older check has passed.
#include "base/memory.h"
#include "daemon/parts.h"
#include "search/effort.h"

int64_t backlog_budget_ns(const BacklogItem *item) {
  if (item->has_older_check) return effort_next_budget_ns(0, 0, 1);
  return effort_next_budget_ns(MAX(item->search_ns, item->budget_ns), item->tried, item->configurations);
}

// It changes when the size gets new picks, so a step that fails is not taken over and over.
static Hash step_of(const BacklogItem *item) {
  Bytes text = {0};
  bytes_printf(&text, "%s %s %lld", item->device, item->tuned_at, (long long)item->budget_ns);
  EACH (const Value, size, item->sizes) bytes_printf(&text, " %s=%lld", size->name, (long long)size->number);
  return hash_consume(&text);
}

static Hash *find_taken(const WatchedSpec *spec, Hash step) {
  for (int k = 0; k < spec->step_count; k++)
    if (hash_equal(&spec->steps_taken[k], &step)) return &spec->steps_taken[k];
  return NULL;
}

void backlog_forget(Daemon *daemon) {
  arena_free(&daemon->backlog_arena);
  daemon->backlog = (Backlog){0};
}

const BacklogItem *backlog_next(Daemon *daemon, const DeviceSlot *slot) {
  Error unused;
  if (!daemon->backlog.of) store_backlog(daemon->store, &daemon->backlog_arena, &daemon->backlog, &unused);
  EACH (const BacklogItem, item, daemon->backlog) {
    if (strcmp(item->device, slot->status.model) != 0 || backlog_budget_ns(item) <= 0) continue;
    const WatchedSpec *spec = specs_named(daemon, item->kernel, slot->device->backend);
    if (spec && !find_taken(spec, step_of(item))) return item;
  }
  return NULL;
}

Hash backlog_take(WatchedSpec *spec, const BacklogItem *item) {
  return PUSH(spec->steps_taken, spec->step_count) = step_of(item);
}

void backlog_give_back(WatchedSpec *spec, Hash step) {
  Hash *taken = find_taken(spec, step);
  if (taken) *taken = spec->steps_taken[--spec->step_count];
}
