// TUNER_LIVE. There is no thread: now and then a query also does the chores, which are to look for a new table
// (watch.h), to build the handle's edition of it (edition.h, snapshot.h, memo.h) and to send requests (wants.h).
#ifndef CLIENT_LIVE_H
#define CLIENT_LIVE_H

#include <time.h>

#include "client/memo.h"
#include "client/snapshot.h"
#include "client/wants.h"
#include "client/watch.h"

struct LiveTable {
  // The process whose thread is doing chores, or 0. A query that finds it taken goes on without them.
  atomic_int owner;
  int64_t due_ns;
  Watch watch;
  Wants wants;
};

typedef struct KeptText KeptText;
struct KeptText {
  KeptText *next;
  char text[];
};

struct LiveKernel {
  _Atomic int64_t due_ns;
  Memo memo;
  tuner *table;
  Search search;
  Signature signature;
  uint32_t generation;  // of the last table that was considered
  _Atomic(KeptText *) texts;
  Snapshots snapshots;
};

// Both are false without memory; live_bind also for a signature that no table could match.
bool live_open(tuner *table, const char *path);
bool live_bind(tuner *table, const Search *search, tuner_kernel *kernel);
// Frees all that is live in the table and its kernels.
void live_close(tuner *table);
void live_do_chores(LiveKernel *live, int64_t now_ns);

tuner_match live_query(LiveKernel *live, const int64_t *sizes, size_t size_count, tuner_config *config);
Answer live_recall(LiveKernel *live, const tuner_config *config);
// A copy that lives as long as the handle, made once for each text. NULL without memory.
const char *live_keep_text(LiveKernel *live, const char *text);

// The coarse clock is read from memory, without a system call or the processor's counter.
static inline int64_t live_now_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
  return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

#endif
