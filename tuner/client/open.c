// Opening and closing a table and its handles, frozen or live.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/live.h"

// With an empty listing; NULL if tuning is switched off.
static tuner *table_new(void) {
  bool logs = switch_is_on("TUNER_LOG");
  if (switch_is_on("TUNER_DISABLE")) {
    if (logs) fprintf(stderr, "tuner: TUNER_DISABLE is set, so every query is a miss\n");
    return NULL;
  }
  tuner *table = calloc(1, sizeof *table);
  if (table) table->logs = logs;
  return table;
}

static tuner *open_frozen(const char *path, const void *bytes, size_t size) {
  tuner *table = table_new();
  const char *problem = table ? listing_open(path, bytes, size, &table->listing) : NULL;
  if (!problem) return table;
  if (table->logs)
    fprintf(stderr, "tuner: %s %s, so every query is a miss\n", path ? path : "the table in memory", problem);
  free(table);
  return NULL;
}

static tuner *open_live(const char *path) {
  tuner *table = table_new();
  if (table && live_open(table, path)) return table;
  free(table);
  return NULL;
}

COLD tuner *tuner_open(const char *path, unsigned flags) {
  if (flags & ~TUNER_LIVE) return NULL;
  int callers_errno = errno;
  tuner *table = NULL;
  if (flags & TUNER_LIVE) {
    table = open_live(path);
  } else {
    Places places;
    places_of_table(path, &places);
    table = open_frozen(places_choose(&places), NULL, 0);
  }
  errno = callers_errno;
  return table;
}

COLD tuner *tuner_open_memory(const void *bytes, size_t size, unsigned flags) {
  return flags & ~TUNER_LIVE ? NULL : open_frozen(NULL, bytes, size);
}

static COLD tuner_kernel *find(tuner *table, const char *signature, const char *device, Narrowing narrowing) {
  tuner_kernel *kernel = table && signature ? calloc(1, sizeof *kernel) : NULL;
  if (!kernel) return NULL;
  driver_watch_forks();
  const Search search = {signature, device, narrowing};
  if (table->live ? !live_bind(table, &search, kernel) : !!kernel_bind(&table->listing, &search, table->logs, kernel)) {
    kernel_clear(kernel);
    free(kernel);
    return NULL;
  }
  kernel->next = table->kernels;
  while (!atomic_compare_exchange_weak(&table->kernels, &kernel->next, kernel)) continue;
  return kernel;
}

COLD tuner_kernel *tuner_find(tuner *table, const char *signature, const char *device) {
  return find(table, signature, device, (Narrowing){.plain = true});
}

COLD tuner_kernel *tuner_find_any(tuner *table, const char *signature, const char *device) {
  return find(table, signature, device, (Narrowing){0});
}

COLD tuner_kernel *tuner_find_among(tuner *table, const char *signature, const char *device, const uint64_t *builds,
                                    size_t build_count) {
  return builds ? find(table, signature, device, (Narrowing){.builds = builds, .build_count = build_count}) : NULL;
}

COLD tuner_kernel *tuner_find_default(tuner *table, const char *signature, const char *device) {
  return find(table, signature, device, (Narrowing){.default_only = true});
}

COLD void tuner_close(tuner *table) {
  if (!table) return;
  int callers_errno = errno;
  if (table->live) live_close(table);
  for (tuner_kernel *kernel = table->kernels, *next = NULL; kernel; kernel = next) {
    next = kernel->next;
    kernel_clear(kernel);
    free(kernel);
  }
  listing_close(&table->listing);
  free(table);
  errno = callers_errno;
}
