// Opening and closing a table.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/live.h"
#include "client/places.h"

static bool is_set(const char *variable) {
  const char *value = secure_getenv(variable);
  return value && value[0] && strcmp(value, "0") != 0;
}

static int by_name(const void *a, const void *b) { return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name); }

static bool list_entries(Listing *listing) {
  listing->entries = calloc((size_t)tree_count(listing->table.kernels) + 1, sizeof(Entry));
  if (!listing->entries) return false;
  TREE_FOREACH (tree, listing->table.kernels) {
    const char *name = tree_text(tree_get(tree, "name"));
    if (name) listing->entries[listing->entry_count++] = (Entry){name, tree};
  }
  qsort(listing->entries, listing->entry_count, sizeof(Entry), by_name);
  return true;
}

COLD const char *listing_open(const char *path, const void *bytes, size_t size, Listing *listing) {
  *listing = (Listing){0};
  const char *problem = path ? table_open(path, &listing->table) : table_open_memory(bytes, size, &listing->table);
  if (!problem && !list_entries(listing)) problem = "does not fit in memory";
  if (problem) listing_close(listing);
  return problem;
}

COLD void listing_close(Listing *listing) {
  table_close(&listing->table);
  free(listing->entries);
  *listing = (Listing){0};
}

// With an empty listing; NULL if tuning is switched off.
static tuner *table_new(void) {
  bool logs = is_set("TUNER_LOG");
  if (is_set("TUNER_DISABLE")) {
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
