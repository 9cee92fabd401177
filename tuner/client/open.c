// Opening and closing a table.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/client.h"
#include "core/locations.h"

static bool is_set(const char *variable) {
  const char *value = secure_getenv(variable);
  return value && value[0] && strcmp(value, "0") != 0;
}

static const char *default_table(char *path, size_t size) {
  char database[PATH_MAX];
  const char *named = secure_getenv("TUNER_DB");
  if (locations_database(database)) {
    snprintf(path, size, "%s" TABLE_SUFFIX, database);
    if ((named && named[0]) || access(path, F_OK) == 0) return path;
  }
  return SYSTEM_DATABASE TABLE_SUFFIX;
}

static int by_name(const void *a, const void *b) { return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name); }

static bool list_entries(tuner *table) {
  table->entries = calloc((size_t)tree_count(table->table.kernels) + 1, sizeof(Entry));
  if (!table->entries) return false;
  TREE_FOREACH (tree, table->table.kernels) {
    const char *name = tree_text(tree_get(tree, "name"));
    if (name) table->entries[table->entry_count++] = (Entry){name, tree};
  }
  qsort(table->entries, table->entry_count, sizeof(Entry), by_name);
  return true;
}

static const char *read_into(tuner *table, const char *path, const void *bytes, size_t size) {
  const char *problem = NULL;
  if (table) problem = path ? table_open(path, &table->table) : table_open_memory(bytes, size, &table->table);
  return problem || (table && list_entries(table)) ? problem : "does not fit in memory";
}

// From `path`, or with NULL from `bytes`.
static tuner *open_table(const char *path, const void *bytes, size_t size) {
  bool logs = is_set("TUNER_LOG");
  if (is_set("TUNER_DISABLE")) {
    if (logs) fprintf(stderr, "tuner: TUNER_DISABLE is set, so every query is a miss\n");
    return NULL;
  }
  tuner *table = calloc(1, sizeof *table);
  const char *problem = read_into(table, path, bytes, size);
  if (table && !problem) {
    table->logs = logs;
    return table;
  }
  if (logs) fprintf(stderr, "tuner: %s %s, so every query is a miss\n", path ? path : "the table in memory", problem);
  tuner_close(table);
  return NULL;
}

tuner *tuner_open(const char *path, unsigned flags) {
  (void)flags;
  int callers_errno = errno;
  char found[PATH_MAX + sizeof TABLE_SUFFIX];
  tuner *table = open_table(path ? path : default_table(found, sizeof found), NULL, 0);
  errno = callers_errno;
  return table;
}

tuner *tuner_open_memory(const void *bytes, size_t size, unsigned flags) {
  (void)flags;
  return open_table(NULL, bytes, size);
}

void tuner_close(tuner *table) {
  if (!table) return;
  for (tuner_kernel *kernel = table->kernels, *next = NULL; kernel; kernel = next) {
    next = kernel->next;
    kernel_free(kernel);
  }
  table_close(&table->table);
  free(table->entries);
  free(table);
}
