// Finding a kernel in a table: all that a query needs is allocated here.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/client.h"

void kernel_free(tuner_kernel *kernel) {
  for (int k = 0; k < kernel->binding_count; k++) programs_free(&kernel->bindings[k]);
  arena_free(&kernel->arena);
  free(kernel);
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

static const Entry *first_named(const tuner *table, const char *name, size_t length) {
  const Entry *low = table->entries;
  for (size_t count = table->entry_count; count > 0; count /= 2)
    if (strncmp(low[count / 2].name, name, length) < 0) low += count - count / 2;
  return low;
}

static bool is_wanted(Tree entry, const char *device) {
  const char *backend = tree_text(tree_get(entry, "backend"));
  return device ? table_entry_is_for(entry, device) : backend && strcmp(backend, "cuda") == 0;
}

// Returns NULL, or why the kernel cannot answer.
static const char *bind_all(const tuner *table, const char *signature, const char *device, Narrowing narrowing,
                            tuner_kernel *kernel) {
  size_t count = 0;
  size_t length = trimmed_length(signature, strcspn(signature, "("));
  const Entry *first = first_named(table, signature, length);
  const Entry *end = first;
  for (; end < table->entries + table->entry_count && spells(signature, length, end->name); end++)
    count += is_wanted(end->tree, device);
  if (count == 0) return "the table has no such kernel for this device";
  if (device && count > 1) return "several devices have this name; say cuda:NAME, opencl:NAME or NAME (N SMs)";
  kernel->bindings = arena_alloc(&kernel->arena, count, sizeof *kernel->bindings);
  if (table->logs) kernel->logged = arena_alloc(&kernel->arena, LOGGED_SLOTS, sizeof *kernel->logged);
  if (!kernel->bindings) return "out of memory";
  const char *problem = NULL;
  for (const Entry *entry = first; entry < end; entry++) {
    if (!is_wanted(entry->tree, device)) continue;
    Binding *binding = &kernel->bindings[kernel->binding_count];
    if (!chooser_build_narrowed(entry->tree, narrowing, &kernel->arena, &binding->chooser))
      problem = "its entry cannot be read";
    else if (!bind_sizes(signature + strcspn(signature, "("), binding))
      problem = "the names in parentheses must be the spec's sizes, each once";
    else if (!(binding->programs =
                   arena_alloc(&kernel->arena, (size_t)binding->chooser.variant_count, sizeof *binding->programs)))
      problem = "out of memory";
    else
      kernel->binding_count++;
  }
  return kernel->binding_count ? NULL : problem;
}

static tuner_kernel *find(tuner *table, const char *signature, const char *device, Narrowing narrowing) {
  tuner_kernel *kernel = table && signature ? calloc(1, sizeof *kernel) : NULL;
  if (!kernel) return NULL;
  const char *problem = bind_all(table, signature, device, narrowing, kernel);
  if (problem) {
    if (table->logs) fprintf(stderr, "tuner: %s: miss: %s\n", signature, problem);
    kernel_free(kernel);
    return NULL;
  }
  kernel->table = &table->table;
  kernel->follows_context = !device;
  driver_watch_forks();
  if (device)
    kernel->settled = kernel->bindings;
  else
    current_binding(kernel);  // With a context by now, no query has to ask the driver.
  kernel->next = table->kernels;
  while (!atomic_compare_exchange_weak(&table->kernels, &kernel->next, kernel)) continue;
  return kernel;
}

tuner_kernel *tuner_find(tuner *table, const char *signature, const char *device) {
  return find(table, signature, device, (Narrowing){.plain = true});
}

tuner_kernel *tuner_find_any(tuner *table, const char *signature, const char *device) {
  return find(table, signature, device, (Narrowing){0});
}

tuner_kernel *tuner_find_among(tuner *table, const char *signature, const char *device, const uint64_t *builds,
                               size_t build_count) {
  return builds ? find(table, signature, device, (Narrowing){.builds = builds, .build_count = build_count}) : NULL;
}

tuner_kernel *tuner_find_default(tuner *table, const char *signature, const char *device) {
  return find(table, signature, device, (Narrowing){.default_only = true});
}
