// A live table's life, and its chores.
#include "client/live.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/un.h>
#include <unistd.h>

#include "client/caller.h"

// A handle may just miss the table's turn, so a new file takes at most two periods to be seen.
enum { PERIOD_NS = 100000000, BUSY_PAUSE_NS = 1000000 };

static bool try_lock(tuner *table) {
  LiveTable *shared = table->live;
  int self = getpid();
  int owner = shared->owner;
  if (owner == self || !atomic_compare_exchange_strong(&shared->owner, &owner, self)) return false;
  if (owner) {
    // That was a thread of the parent's, which the fork has left behind, perhaps with the table half replaced.
    table->listing = (Listing){0};
    shared->watch.retry_ns = 1;
    shared->due_ns = 0;
  }
  return true;
}

static void look_and_send(tuner *table, int64_t now_ns) {
  LiveTable *shared = table->live;
  shared->due_ns = now_ns + PERIOD_NS;
  watch_look(&shared->watch, now_ns, table->logs, &table->listing);
  wants_flush(&shared->wants, shared->watch.generation, now_ns);
}

static Edition *current_edition(LiveKernel *live) { return live->snapshots.of[live->snapshots.current].editions[0]; }

static void renew_edition(LiveKernel *live, uint32_t generation) {
  const tuner *table = live->table;
  const Edition *old = current_edition(live);
  Edition *edition = edition_new(&table->listing, &live->search, table->logs);
  if (!edition) return;
  // The table's own checksum does not cover its binaries.
  if (edition->lacks_binaries && old && old->kernel.binding_count && !old->lacks_binaries) {
    if (table->logs) fprintf(stderr, "tuner: %s: a new binary is damaged\n", live->signature.kernel);
    edition_free(edition);
  } else {
    memo_forget(&live->memo);
    if (!snapshot_publish(&live->snapshots, edition, generation)) return;
  }
  live->generation = generation;
}

// Under the lock.
static void catch_up(LiveKernel *live) {
  uint32_t generation = live->table->live->watch.generation;
  if (live->generation != generation || !current_edition(live)) renew_edition(live, generation);
  snapshot_tidy(&live->snapshots);
  if (current_edition(live)) memo_fill(&live->memo, current_edition(live));
}

COLD void live_do_chores(LiveKernel *live, int64_t now_ns) {
  LiveTable *shared = live->table->live;
  Caller caller = caller_save();
  live->due_ns = now_ns + BUSY_PAUSE_NS;
  if (try_lock(live->table)) {
    if (now_ns >= shared->due_ns) look_and_send(live->table, now_ns);
    catch_up(live);
    live->due_ns = now_ns + PERIOD_NS;
    shared->owner = 0;
  }
  caller_restore(caller);
}

COLD bool live_open(tuner *table, const char *path) {
  LiveTable *shared = table->live = calloc(1, sizeof *shared);
  if (!shared) return false;
  places_of_table(path, &shared->watch.places);
  places_anchor(&shared->watch.places, PATH_MAX);
  places_of_socket(&shared->wants.daemon);
  places_anchor(&shared->wants.daemon, sizeof((struct sockaddr_un){0}.sun_path));
  look_and_send(table, live_now_ns());
  return true;
}

static void *keep(Arena *arena, const void *bytes, size_t size) {
  void *copy = arena_alloc(arena, size, 1);
  return copy ? memcpy(copy, bytes, size) : NULL;
}

// Each new table is searched again, when the caller's arguments are long gone.
static bool keep_search(const Search *search, Arena *arena, LiveKernel *live) {
  Search *kept = &live->search;
  const Narrowing *narrowing = &search->narrowing;
  *kept = *search;
  char *words = keep(arena, search->signature, strlen(search->signature) + 1);
  return words && (kept->signature = keep(arena, words, strlen(words) + 1)) &&
         (!search->device || (kept->device = keep(arena, search->device, strlen(search->device) + 1))) &&
         (!narrowing->builds ||
          (kept->narrowing.builds = keep(arena, narrowing->builds, narrowing->build_count * sizeof(uint64_t)))) &&
         signature_parse(words, kept->device, &live->signature);
}

COLD bool live_bind(tuner *table, const Search *search, tuner_kernel *kernel) {
  LiveKernel *live = kernel->live = arena_alloc(&kernel->arena, 1, sizeof *live);
  if (!live || !keep_search(search, &kernel->arena, live)) {
    if (table->logs) fprintf(stderr, "tuner: %s: miss: %s\n", search->signature, "it is not NAME(SIZE, ...)");
    return false;
  }
  live->table = table;
  kernel->name = live->signature.kernel;
  if (table->logs) kernel->logged = arena_alloc(&kernel->arena, LOGGED_SLOTS, sizeof *kernel->logged);
  Caller caller = caller_save();
  // Unlike a query, a find cannot do without the table.
  while (!try_lock(table)) nanosleep(&(struct timespec){.tv_nsec = BUSY_PAUSE_NS / 10}, NULL);
  look_and_send(table, live_now_ns());
  catch_up(live);
  table->live->owner = 0;
  caller_restore(caller);
  return current_edition(live) != NULL;
}

COLD void live_close(tuner *table) {
  LiveTable *shared = table->live;
  // A short program may never have come to a second turn.
  wants_flush(&shared->wants, shared->watch.generation, live_now_ns());
  for (tuner_kernel *kernel = table->kernels; kernel; kernel = kernel->next) {
    snapshot_free_all(&kernel->live->snapshots);
    arena_free(&kernel->live->memo.arena);
    for (KeptText *kept = kernel->live->texts, *next = NULL; kept; kept = next) {
      next = kept->next;
      free(kept);
    }
  }
  free(shared);
}
