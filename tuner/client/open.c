// Opening a table and finding kernels in it: all of the library's file access and allocation.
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

tuner *tuner_open(const char *path, unsigned flags) {
  (void)flags;
  bool logs = is_set("TUNER_LOG");
  if (is_set("TUNER_DISABLE")) {
    if (logs) fprintf(stderr, "tuner: TUNER_DISABLE is set, so every query is a miss\n");
    return NULL;
  }
  int callers_errno = errno;
  char found[PATH_MAX + sizeof TABLE_SUFFIX];
  if (!path) path = default_table(found, sizeof found);
  tuner *table = calloc(1, sizeof *table);
  const char *problem = table ? table_open(path, &table->table) : "does not fit in memory";
  errno = callers_errno;
  if (table && !problem) {
    table->logs = logs;
    return table;
  }
  if (logs) fprintf(stderr, "tuner: %s %s, so every query is a miss\n", path, problem);
  free(table);
  return NULL;
}

static void free_kernel(tuner_kernel *kernel) {
  arena_free(&kernel->arena);
  free(kernel);
}

void tuner_close(tuner *table) {
  if (!table) return;
  for (tuner_kernel *kernel = table->kernels, *next = NULL; kernel; kernel = next) {
    next = kernel->next;
    free_kernel(kernel);
  }
  table_close(&table->table);
  free(table);
}

static size_t trimmed_length(const char *text, size_t length) {
  while (length > 0 && text[length - 1] == ' ') length--;
  return length;
}

static bool spells(const char *text, size_t length, const char *name) {
  length = trimmed_length(text, length);
  return name && strncmp(name, text, length) == 0 && name[length] == '\0';
}

// `list` is what follows the name in a signature.
static bool bind_sizes(const char *list, Binding *binding) {
  const Recipe *recipe = &binding->chooser.recipe;
  if (!list[0]) return recipe->size_count <= 1;
  unsigned bound = 0;
  for (int position = 0; position < recipe->size_count; position++) {
    if (*list++ != (position ? ',' : '(')) return false;
    list += strspn(list, " ");
    size_t length = strcspn(list, ",)");
    int size = 0;
    while (size < recipe->size_count && !spells(list, length, recipe->sizes[size])) size++;
    if (size == recipe->size_count || (bound >> size & 1)) return false;
    bound |= 1U << size;
    binding->position[size] = (uint8_t)position;
    list += length;
  }
  return strcmp(list, recipe->size_count ? ")" : "()") == 0;
}

static bool is_wanted(Tree entry, const char *signature, const char *device) {
  if (!spells(signature, strcspn(signature, "("), tree_text(tree_get(entry, "name")))) return false;
  const char *backend = tree_text(tree_get(entry, "backend"));
  return device ? table_entry_is_for(entry, device) : backend && strcmp(backend, "cuda") == 0;
}

// Returns NULL, or why the kernel cannot answer.
static const char *bind_all(const tuner *table, const char *signature, const char *device, bool plain,
                            tuner_kernel *kernel) {
  size_t count = 0;
  TREE_FOREACH (entry, table->table.kernels) count += is_wanted(entry, signature, device);
  if (count == 0) return "the table has no such kernel for this device";
  if (device && count > 1) return "several devices have this name; say cuda:NAME, opencl:NAME or NAME (N SMs)";
  kernel->bindings = arena_alloc(&kernel->arena, count, sizeof *kernel->bindings);
  if (table->logs) kernel->logged = arena_alloc(&kernel->arena, LOGGED_SLOTS, sizeof *kernel->logged);
  if (!kernel->bindings) return "out of memory";
  const char *problem = NULL;
  TREE_FOREACH (entry, table->table.kernels) {
    if (!is_wanted(entry, signature, device)) continue;
    Binding *binding = &kernel->bindings[kernel->binding_count];
    if (!chooser_build(entry, plain, &kernel->arena, &binding->chooser))
      problem = "its entry cannot be read";
    else if (!bind_sizes(signature + strcspn(signature, "("), binding))
      problem = "the names in parentheses must be the spec's sizes, each once";
    else
      kernel->binding_count++;
  }
  return kernel->binding_count ? NULL : problem;
}

static tuner_kernel *find(tuner *table, const char *signature, const char *device, bool plain) {
  tuner_kernel *kernel = table && signature ? calloc(1, sizeof *kernel) : NULL;
  if (!kernel) return NULL;
  const char *problem = bind_all(table, signature, device, plain, kernel);
  if (problem) {
    if (table->logs) fprintf(stderr, "tuner: %s: miss: %s\n", signature, problem);
    free_kernel(kernel);
    return NULL;
  }
  if (device)
    kernel->settled = kernel->bindings;
  else
    current_binding(kernel);  // With a context by now, no query has to ask the driver.
  kernel->next = table->kernels;
  while (!atomic_compare_exchange_weak(&table->kernels, &kernel->next, kernel)) continue;
  return kernel;
}

tuner_kernel *tuner_find(tuner *table, const char *signature, const char *device) {
  return find(table, signature, device, true);
}

tuner_kernel *tuner_find_any(tuner *table, const char *signature, const char *device) {
  return find(table, signature, device, false);
}
