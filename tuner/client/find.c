// Listing a table's kernels, and binding one: all that a query needs is allocated here.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/launch.h"

static int by_name(const void *a, const void *b) {
  return strcmp(((const ListedKernel *)a)->name, ((const ListedKernel *)b)->name);
}

static bool list_entries(Listing *listing) {
  listing->entries = calloc((size_t)tree_count(listing->table.kernels) + 1, sizeof(ListedKernel));
  if (!listing->entries) return false;
  TREE_FOREACH (tree, listing->table.kernels) {
    const char *name = tree_text(tree_get(tree, "name"));
    if (name) listing->entries[listing->entry_count++] = (ListedKernel){name, tree};
  }
  qsort(listing->entries, listing->entry_count, sizeof(ListedKernel), by_name);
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

static void programs_free(const Binding *binding) {
  for (int v = 0; v < binding->chooser.variant_count; v++) {
    for (Program *program = binding->programs[v], *next = NULL; program; program = next) {
      next = program->next;
      free(program);
    }
  }
}

COLD void kernel_clear(tuner_kernel *kernel) {
  for (int k = 0; k < kernel->binding_count; k++) programs_free(&kernel->bindings[k]);
  arena_free(&kernel->arena);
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

COLD const ListedKernel *listing_named(const Listing *listing, const char *signature, const ListedKernel **end) {
  size_t length = trimmed_length(signature, strcspn(signature, "("));
  size_t low = 0;
  for (size_t count = listing->entry_count; count > 0; count /= 2)
    if (strncmp(listing->entries[low + count / 2].name, signature, length) < 0) low += count - count / 2;
  size_t high = low;
  while (high < listing->entry_count && spells(signature, length, listing->entries[high].name)) high++;
  *end = high > low ? &listing->entries[high] : NULL;
  return high > low ? &listing->entries[low] : NULL;
}

COLD bool entry_is_wanted(const ListedKernel *entry, const char *device) {
  const char *backend = tree_text(tree_get(entry->tree, "backend"));
  return device ? table_entry_is_for(entry->tree, device) : backend && strcmp(backend, "cuda") == 0;
}

static const char *bind_all(const Listing *listing, const Search *search, tuner_kernel *kernel) {
  const char *signature = search->signature;
  const char *device = search->device;
  size_t count = 0;
  const ListedKernel *end = NULL;
  const ListedKernel *first = listing_named(listing, signature, &end);
  for (const ListedKernel *entry = first; entry != end; entry++) count += entry_is_wanted(entry, device);
  if (!first) return "the table has no such kernel";
  if (count == 0)
    return device ? "it was not tuned on this device; name the model as 'tuner show' does"
                  : "it has no CUDA results; for OpenCL, name the model as 'tuner show' does";
  if (device && count > 1) return "several devices have this name; say cuda:NAME, opencl:NAME or NAME (N SMs)";
  kernel->bindings = arena_alloc(&kernel->arena, count, sizeof *kernel->bindings);
  if (!kernel->bindings) return "out of memory";
  const char *problem = NULL;
  for (const ListedKernel *entry = first; entry != end; entry++) {
    if (!entry_is_wanted(entry, device)) continue;
    Binding *binding = &kernel->bindings[kernel->binding_count];
    if (!chooser_build_narrowed(entry->tree, search->narrowing, &kernel->arena, &binding->chooser))
      problem = table_entry_has_variants(entry->tree) ? "only 'tuner run' can launch it" : "its entry cannot be read";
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

COLD const char *kernel_bind(const Listing *listing, const Search *search, bool logs, tuner_kernel *kernel) {
  const char *problem = bind_all(listing, search, kernel);
  if (problem) {
    if (logs) fprintf(stderr, "tuner: %s: miss: %s\n", search->signature, problem);
    return problem;
  }
  if (logs) kernel->logged = arena_alloc(&kernel->arena, LOGGED_SLOTS, sizeof *kernel->logged);
  kernel->name = kernel->bindings->chooser.name;
  kernel->table = &listing->table;
  kernel->follows_context = !search->device;
  if (search->device)
    kernel->settled = kernel->bindings;
  else
    current_binding(kernel);  // With a context by now, no query has to ask the driver.
  return NULL;
}
